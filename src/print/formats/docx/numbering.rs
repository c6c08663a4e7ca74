//! Word's own numbering, so that when a teacher removes a question the others follow.

use std::fmt::Write;

use indexmap::IndexSet;

/// One level of indenting, which is 10 mm.
pub(super) const STEP: usize = 567;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Series {
    Questions,
    Bullets,
    Numbers,
    Choices,
}

/// What a paragraph starts with.
#[derive(Clone, Copy)]
pub(super) struct Marker {
    pub style: &'static str,
    list: usize,
    level: usize,
}

#[derive(Default)]
pub(super) struct Numbering {
    /// Each with its place in `counters` and its first number. A list's id is its place here, from 1.
    lists: Vec<(usize, u64)>,
    /// Lists of one series share a counter, unless one stands in another.
    counters: IndexSet<(Series, usize)>,
    /// How many lists are being written.
    pub depth: usize,
    /// The list that questions are in, and the number that it gives next.
    questions: Option<(usize, usize)>,
}

impl Marker {
    pub(super) fn property(self) -> String {
        format!(r#"<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="{}"/></w:numPr>"#, self.level, self.list)
    }

    pub(super) fn width(self) -> usize {
        if self.style == "Choice" { 2 * STEP } else { STEP }
    }
}

impl Series {
    /// For each: its style, how it counts, what it shows, and its indent and its own width in steps.
    fn levels(self) -> &'static [(&'static str, &'static str, &'static str, usize, usize)] {
        match self {
            Self::Questions => &[("Question", "decimal", "%1.", 1, 1), ("Part", "lowerLetter", "(%2)", 2, 1)],
            Self::Bullets => &[("ListBullet", "bullet", "•", 1, 1)],
            Self::Numbers => &[("ListNumber", "decimal", "%1.", 1, 1)],
            Self::Choices => &[("Choice", "upperLetter", "☐  %1", 3, 2)],
        }
    }
}

impl Numbering {
    /// The marker of each item of a new list.
    pub(super) fn list(&mut self, series: Series, first: u64) -> Marker {
        let (counter, _) = self.counters.insert_full((series, self.depth));
        let shared = self.lists.iter().position(|(own, _)| *own == counter && series == Series::Bullets);
        let place = shared.unwrap_or_else(|| {
            self.lists.push((counter, first));
            self.lists.len() - 1
        });
        Marker { style: series.levels()[0].0, list: place + 1, level: 0 }
    }

    /// For a new sheet.
    pub(super) fn start_again(&mut self) {
        self.questions = None;
    }

    pub(super) fn question(&mut self, number: usize) -> Marker {
        let list = match self.questions {
            Some((list, next)) if next == number => list,
            _ => self.list(Series::Questions, number as u64).list,
        };
        self.questions = Some((list, number + 1));
        Marker { style: "Question", list, level: 0 }
    }

    /// The next of the last question's.
    pub(super) fn part(&self) -> Marker {
        Marker { style: "Part", list: self.questions.map_or(0, |(list, _)| list), level: 1 }
    }

    pub(super) fn definitions(&self) -> String {
        let mut out = String::new();
        for (counter, (series, _)) in self.counters.iter().enumerate() {
            let _ = write!(out, r#"<w:abstractNum w:abstractNumId="{counter}"><w:multiLevelType w:val="multilevel"/>"#);
            for (level, (_, format, shown, indent, width)) in series.levels().iter().enumerate() {
                let bold = u8::from(matches!(series, Series::Questions));
                let _ = write!(
                    out,
                    "<w:lvl w:ilvl=\"{level}\"><w:start w:val=\"1\"/><w:numFmt w:val=\"{format}\"/>\
                    <w:lvlText w:val=\"{shown}\"/><w:lvlJc w:val=\"left\"/>\
                    <w:pPr><w:ind w:left=\"{}\" w:hanging=\"{}\"/></w:pPr>\
                    <w:rPr><w:b w:val=\"{bold}\"/></w:rPr></w:lvl>",
                    indent * STEP,
                    width * STEP,
                );
            }
            out += "</w:abstractNum>";
        }
        for ((counter, first), id) in self.lists.iter().zip(1..) {
            let _ = write!(
                out,
                "<w:num w:numId=\"{id}\"><w:abstractNumId w:val=\"{counter}\"/><w:lvlOverride w:ilvl=\"0\">\
                <w:startOverride w:val=\"{first}\"/></w:lvlOverride></w:num>"
            );
        }
        out
    }
}
