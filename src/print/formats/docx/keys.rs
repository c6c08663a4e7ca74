//! The answer key, and the slips that give each pupil their own answers.

use indexmap::IndexMap;

use super::blocks::GAP;
use super::tables::{Grid, whole_row};
use super::writer::Writer;
use crate::print::data::{Emphasis, Flow, Inline, PaperTable, Side, emphasised, strong, text};
use crate::print::key::{AnswerData, KeyData, SheetAnswers};

/// More answers than this on a sheet are too many for one line of a table.
const MOST_IN_A_LINE: usize = 12;
const LONGEST_IN_A_CELL: usize = 60;

/// A sheet, with the names of all who were given it.
type Given<'a> = (&'a SheetAnswers, Vec<&'a str>);

impl AnswerData {
    fn label(&self) -> String {
        format!("{}{}", self.number, String::from_iter(self.part))
    }

    /// Whether a cell of the marking table can hold it.
    fn is_short(&self) -> bool {
        (1..=LONGEST_IN_A_CELL).contains(&self.text.chars().count())
    }

    /// Its drawings and its working: those that it has in common with every other sheet's, and its own.
    fn parted(&self) -> [Flow; 2] {
        let Some(common) = &self.common else { return [Vec::new(), [&self.c[..], &self.working].concat()] };
        [true, false].map(|is_common| {
            let working = self.working.iter().enumerate().filter(|(at, _)| common.working.contains(at) == is_common);
            self.c.iter().filter(|_| common.c == is_common).chain(working.map(|(_, node)| node)).cloned().collect()
        })
    }
}

impl Writer<'_> {
    pub(super) fn key(&mut self, key: &KeyData) {
        let words = &self.document.shared;
        let mut levels: IndexMap<Option<&str>, IndexMap<&str, Given>> = IndexMap::new();
        for sheet in &key.copies {
            let given =
                levels.entry(sheet.level.as_deref()).or_default().entry(&sheet.id).or_insert((sheet, Vec::new()));
            given.1.extend(sheet.name.as_deref());
        }
        self.paragraph("Title", "", &text(&self.document.title));
        if !key.notes.is_empty() {
            self.paragraph("Heading1", "", &text(words.say("key-notes", &[])));
            self.flow(&key.notes);
        }
        if key.copies.iter().flat_map(|sheet| &sheet.answers).any(|answer| answer.follows.is_some()) {
            self.paragraph("BodyText", "", &text(words.say("key-follow-through", &[])));
        }
        for (level, sheets) in &levels {
            let heading =
                level.map_or_else(|| words.say("key-scheme", &[]), |own| words.say("key-level", &[("level", own)]));
            self.paragraph("Heading1", "", &text(heading));
            let sheets: Vec<&Given> = sheets.values().collect();
            if sheets.len() > 1 {
                self.marking_table(&sheets);
                self.common_working(sheets[0].0);
            }
            for (sheet, names) in &sheets {
                self.answers(sheet, names, sheets.len() == 1);
            }
        }
        self.end_document(true);
    }

    pub(super) fn slips(&mut self, slips: &KeyData) {
        for sheet in &slips.copies {
            self.together(|writer| {
                writer.paragraph("Legend", "", &text(&writer.document.title));
                writer.answers(sheet, &Vec::from_iter(sheet.name.as_deref()), true);
                writer.paragraph("CutLine", "", &[]);
            });
        }
        self.end_document(false);
    }

    /// A line for each sheet, with its answers in words.
    fn marking_table(&mut self, sheets: &[&Given]) {
        let first = &sheets[0].0.answers;
        if first.len() > MOST_IN_A_LINE || !first.iter().any(AnswerData::is_short) {
            return;
        }
        let head = [self.document.shared.say("key-sheet", &[])].into_iter().chain(first.iter().map(AnswerData::label));
        let rows = sheets.iter().map(|(sheet, names)| {
            let answers = sheet.answers.iter().map(|answer| text(if answer.is_short() { &answer.text } else { "↓" }));
            [text([&[&*sheet.id], &names[..]].concat().join(" · "))].into_iter().chain(answers).collect()
        });
        let align = vec![Side::Left; first.len() + 1];
        self.data_table(&PaperTable {
            align,
            head: head.map(text).collect(),
            rows: rows.collect(),
            ..Default::default()
        });
    }

    fn common_working(&mut self, sheet: &SheetAnswers) {
        for answer in &sheet.answers {
            let [common, _] = answer.parted();
            if !common.is_empty() {
                let title = self.document.shared.say("common-working", &[("number", &answer.label())]);
                self.paragraph("PanelTitle", "", &text(title));
                self.flow(&common);
            }
        }
    }

    /// Unless it `is_whole`, what all the sheets have in common is left out.
    fn answers(&mut self, sheet: &SheetAnswers, names: &[&str], is_whole: bool) {
        let words = &self.document.shared;
        let id = words.say("sheet", &[("id", &sheet.id)]);
        let score = (sheet.total > 0).then(|| format!("{} ____ / {}", words.say("key-score", &[]), sheet.total));
        let heading: Vec<&str> = [&*id].into_iter().chain(names.iter().copied()).chain(score.as_deref()).collect();
        self.paragraph("Heading2", "", &text(heading.join(" · ")));
        let working = |answer: &AnswerData| {
            if is_whole {
                return [&answer.c[..], &answer.working].concat();
            }
            let [_, mut own] = answer.parted();
            own.retain(|node| !(answer.illustrated && answer.c.contains(node)));
            own
        };
        let mut answers = Vec::from_iter(sheet.answers.iter().map(|answer| (answer, working(answer))));
        answers.retain(|(answer, working)| !answer.text.is_empty() || !working.is_empty() || answer.points > 0);
        let is_drawn = |(answer, working): &(&AnswerData, Flow)| !working.is_empty() && *working == answer.c;
        for alike in answers.chunk_by(|one, next| is_drawn(one) == is_drawn(next)) {
            if alike.len() > 1 && is_drawn(&alike[0]) {
                self.side_by_side(alike)
            } else {
                self.in_rows(alike, sheet.total > 0)
            }
        }
    }

    fn said(&self, answer: &AnswerData) -> Flow {
        let follows =
            answer.follows.map(|part| self.document.shared.say("key-follows", &[("part", &part.to_string())]));
        let follows = follows.map(|own| emphasised(Emphasis::Italic, text(format!("\u{2003}{own}"))));
        (!answer.text.is_empty()).then(|| strong(text(&answer.text))).into_iter().chain(follows).collect()
    }

    /// Each answer has its drawings.
    fn side_by_side(&mut self, answers: &[(&AnswerData, Flow)]) {
        let drawings = answers.iter().flat_map(|(_, drawn)| drawn).flat_map(Inline::drawings);
        let widest = drawings.map(|drawing| drawing.width).max().unwrap_or(0) as f64 * self.place.pixel;
        let widths = self.columns(widest.max(9.0 * self.size) + GAP, answers.len());
        self.grid("TableGrid", &widths, answers.len(), |writer, at| {
            let (answer, drawn) = &answers[at];
            let marks = answer.marks.iter().flat_map(|marks| text(format!(" [{marks}]"))).collect();
            writer.flow(&[text(format!("{}. ", answer.label())), writer.said(answer), marks, drawn.clone()].concat());
        });
    }

    /// Each answer has its working.
    fn in_rows(&mut self, answers: &[(&AnswerData, Flow)], has_marks: bool) {
        let beside = [3.2 * self.size, if has_marks { 5.5 * self.size } else { 0.0 }];
        let widths = [beside[0], self.place.room() - beside[0] - beside[1], beside[1]];
        let widths = &widths[..if has_marks { 3 } else { 2 }];
        let mut rows = String::new();
        for (answer, working) in answers {
            let flows = [
                vec![strong(text(answer.label()))],
                [&self.said(answer)[..], working].concat(),
                Vec::from_iter(answer.marks.iter().flat_map(text)),
            ];
            let cells =
                widths.iter().zip(&flows).map(|(width, flow)| self.cell(*width, "", "TableText", |own| own.flow(flow)));
            rows += &whole_row(&cells.collect::<String>(), widths.len());
        }
        self.table(Grid { style: "TableGrid", widths, has_head: false, is_left_to_right: false }, &rows);
    }
}
