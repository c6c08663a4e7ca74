//! Questions and puzzles, with the places for their answers.

use super::blocks::GAP;
use super::numbering::{STEP, Series};
use super::writer::{Place, Writer, tab, twips};
use crate::document::choice_letter;
use crate::figure::sketch::text_width;
use crate::print::data::{Flow, Inline, PaperAsked, PaperNode, PaperPuzzle, text};

/// In points, for a puzzle's blanks.
const NARROWEST_PUZZLE: f64 = 125.0;

impl Writer<'_> {
    pub(super) fn question(&mut self, number: usize, total: Option<&str>, asked: &PaperAsked) {
        let marker = self.numbering.question(number);
        let place = self.place.indented("QuestionText", 1);
        let Some(first_part) = asked.c.iter().position(|own| matches!(own, Inline::Node(PaperNode::Part { .. })))
        else {
            return self.together(|writer| {
                writer.marked(marker, Place { keeps_together: true, ..place }, |writer| writer.asked(asked));
            });
        };
        // A page may end between two parts.
        let (opening, parts) = asked.c.split_at(first_part);
        self.marked(marker, Place { keeps_together: true, ..place }, |writer| writer.flow(opening));
        self.at(place, |writer| writer.flow(parts));
        total.iter().for_each(|total| self.paragraph("Total", "", &text(*total)));
    }

    pub(super) fn part(&mut self, asked: &PaperAsked) {
        let marker = self.numbering.part();
        self.together(|writer| {
            writer.marked(marker, writer.place.indented("PartText", 1), |writer| writer.asked(asked))
        });
    }

    fn asked(&mut self, asked: &PaperAsked) {
        self.flow(&asked.c);
        self.choices(&asked.choices, asked.lettered);
        let marks = asked.marks.as_ref().map(|marks| format!("[{marks}]"));
        let length = twips(if asked.short { 15.0 } else { 60.0 });
        self.blanks(&asked.blanks, &asked.unit, length, marks.as_deref());
        marks.iter().filter(|_| asked.blanks.is_empty()).for_each(|marks| self.paragraph("Marks", "", &text(marks)));
    }

    /// Short ones share a line, unless Latin letters in right-to-left text would part them from their boxes.
    fn choices(&mut self, choices: &[String], is_lettered: bool) {
        let is_right_to_left = self.document.shared.direction == "rtl";
        let boxed = choices.iter().enumerate().map(|(place, choice)| match is_lettered {
            true => format!("☐\u{a0}{}\u{2002}{choice}", choice_letter(place)),
            false => format!("☐\u{a0}{choice}"),
        });
        let boxed: Vec<String> = boxed.collect();
        let line = boxed.join("\u{2003}\u{2003}");
        match choices {
            [] => {}
            _ if !is_right_to_left && self.size * text_width(&line, false) <= self.place.room() => {
                self.paragraph("TickBoxes", "", &text(line))
            }
            _ if is_lettered => self.list(Series::Choices, 1, &Vec::from_iter(choices.iter().map(text))),
            _ => boxed.iter().for_each(|choice| self.paragraph("TickBoxes", "", &text(choice))),
        }
    }

    /// Each is a label and a tab that draws a line. The marks end the last.
    fn blanks(&mut self, labels: &[String], [before, after]: &[String; 2], length: usize, marks: Option<&str>) {
        let width_of = |text: &str| (20.0 * self.size * text_width(text, false)) as usize;
        let Place { indent, width, .. } = self.place;
        let start = indent + labels.iter().map(|label| width_of(label)).max().unwrap_or(0) + width_of(before);
        let end =
            (start + length).min(width.saturating_sub(width_of(after) + marks.map_or(0, |own| width_of(own) + STEP)));
        let stop_for_marks = marks.map(|_| tab("right", "none", width)).unwrap_or_default();
        let stops = format!("<w:tabs>{}{stop_for_marks}</w:tabs>", tab("left", "underscore", end));
        for (place, label) in labels.iter().enumerate() {
            let marks =
                marks.filter(|_| place + 1 == labels.len()).map(|marks| format!("\t{marks}")).unwrap_or_default();
            let unit = if after.is_empty() { String::new() } else { format!(" {after}") };
            self.paragraph("AnswerLine", &stops, &text(format!("{label} {before}\t{unit}{marks}")));
        }
    }

    pub(super) fn puzzles(&mut self, task: &str, marks: Option<&str>, shared: &Flow, puzzles: &[PaperPuzzle]) {
        self.at(Place { keeps_together: true, ..self.place }, |writer| {
            writer.paragraph("Task", "", &text(marks.map_or(task.into(), |marks| format!("{task} [{marks}]"))));
            writer.flow(shared);
        });
        let drawn = |puzzle: &PaperPuzzle| {
            let widths =
                puzzle.c.iter().flat_map(Inline::drawings).map(|own| own.width as f64 * self.place.pixel + GAP);
            widths.sum::<f64>()
        };
        let wanted = puzzles.iter().map(drawn).fold(NARROWEST_PUZZLE * self.size / 12.0, f64::max);
        let widths = self.columns(wanted, puzzles.len());
        self.grid("Layout", &widths, puzzles.len(), |writer, at| {
            let puzzle = &puzzles[at];
            let marker = writer.numbering.question(puzzle.number);
            writer.marked(marker, writer.place.indented("QuestionText", 1), |_| {});
            writer.flow(&puzzle.c);
            writer.choices(&puzzle.choices, false);
            writer.blanks(&puzzle.blanks, &Default::default(), writer.place.width, None);
        });
    }
}
