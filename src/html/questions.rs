//! Questions and puzzles as HTML: printed, and to answer in the page.

use serde::Serialize;

use super::Writer;
use crate::document::{AnswerPlaces, Block, ItemFrame, Practice, PracticeVariant, Shown, Task, part_letter};
use crate::figure::{AnswerInput, Figure, Widget};
use crate::locale::say;
use crate::markdown::Node;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
struct PracticeSettings<'a> {
    group: &'a str,
    decimal: &'a str,
    variants: Vec<VariantSettings<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct VariantSettings<'a> {
    question: String,
    working: String,
    answer: &'a str,
    entries: Vec<AnswerInput>,
    /// If it is the first part of a question, the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<VariantSettings<'a>>,
}

impl Writer<'_> {
    pub(super) fn total(&mut self, marks: usize) {
        if marks > 0 {
            self.text("<p class=\"marks-total\">", &say!(self.words, "marks-total", count = marks), "</p>\n");
        }
    }

    pub(super) fn question(&mut self, frame: &ItemFrame, children: &[Node<Shown>]) {
        self.raw("<section class=\"question\"><p class=\"question-head\">");
        self.text("<span class=\"question-number\">", &frame.number.to_string(), "</span>");
        if frame.marks > 0 {
            self.text(" <span class=\"question-marks\">", &say!(self.words, "marks", count = frame.marks), "</span>");
        }
        self.wrap("</p>\n", children, "");
        self.answer_places(&frame.places);
        self.raw("</section>\n");
    }

    pub(super) fn part(&mut self, frame: &ItemFrame, children: &[Node<Shown>]) {
        let label = format!("({})", part_letter(frame.number));
        self.text("<div class=\"question-part\"><p class=\"part-letter\">", &label, "</p>\n");
        self.wrap("<div class=\"part-body\">", children, "");
        self.answer_places(&frame.places);
        self.raw("</div>");
        if frame.marks > 0 {
            self.text("<p class=\"question-marks\">", &say!(self.words, "marks", count = frame.marks), "</p>");
        }
        self.raw("</div>\n");
    }

    pub(super) fn puzzles(&mut self, task: &Task, frames: &[ItemFrame]) {
        self.text("<p>", &task.text, "");
        if frames[0].marks > 0 {
            let marks = say!(self.words, "marks-each", count = frames[0].marks, items = frames.len());
            self.text(" <span class=\"question-marks\">", &marks, "</span>");
        }
        self.raw("</p>\n");
        self.figures(&task.shared);
        let mut drawings = Vec::new();
        for ItemFrame { number, places, .. } in frames {
            let own = places.figures.iter().flat_map(Figure::drawings);
            drawings.extend(own.map(|drawing| drawing.clone().titled(format!("{number}."))));
        }
        self.figures(&[Figure::Drawings(drawings)]);
    }

    pub(super) fn choices(&mut self, choices: &[Vec<Node<Shown>>]) {
        self.raw("<ol class=\"question-choices\" type=\"A\">");
        choices.iter().for_each(|choice| self.wrap("<li>", choice, "</li>"));
        self.raw("</ol>\n");
    }

    fn answer_places(&mut self, places: &AnswerPlaces) {
        self.figures(&places.figures);
        // Choices that are drawn have no words.
        if places.choices.iter().any(|choice| !choice.is_empty()) {
            let (list, letters) = if places.is_lettered { ("ol", " type=\"A\"") } else { ("ul", "") };
            self.out.extend(["<", list, " class=\"question-choices\"", letters, ">"]);
            places.choices.iter().for_each(|choice| self.text("<li>", choice, "</li>"));
            self.out.extend(["</", list, ">\n"]);
        }
        if !places.blanks.is_empty() {
            self.raw(if places.is_short {
                "<p class=\"question-blanks short\">"
            } else {
                "<p class=\"question-blanks\">"
            });
            let [before, after] = &places.unit;
            for label in &places.blanks {
                self.text("<span class=\"question-blank\">", format!("{label} {before}").trim_end(), "");
                if !after.is_empty() {
                    self.text("<span class=\"question-unit\">", after, "</span>");
                }
                self.raw("</span>");
            }
            self.raw("</p>\n");
        }
    }

    pub(super) fn practice(&mut self, practice: &Practice<Shown>) {
        let variants = practice.variants.iter().map(|variant| self.variant(variant)).collect();
        let settings =
            PracticeSettings { group: self.words.group_mark(), decimal: self.words.decimal_mark(), variants };
        self.open_widget(&Widget { is_bulky: true, ..Widget::new("practice", &settings, Vec::new()) });
        if let Some(number) = practice.number {
            self.text(" data-number=\"", &number.to_string(), "\"");
        }
        self.wrap("><div class=\"widget-static\">", &practice.printed, "</div></div>\n");
    }

    fn variant<'v>(&mut self, variant: &'v PracticeVariant<Shown>) -> VariantSettings<'v> {
        let mut question = &variant.question[..];
        let mut entries = variant.inputs.clone();
        // Each choice goes beside the button that chooses it.
        if let [before @ .., Node::Special(Shown::Block(Block::Choices(choices)))] = question
            && let [AnswerInput::Choice { options, .. }] = &mut entries[..]
        {
            question = before;
            for (option, choice) in options.iter_mut().zip(choices) {
                option.html = Some(self.deferred(choice));
            }
        }
        let question = self.deferred(question);
        let working = self.deferred(&variant.working);
        let later = variant.later.iter().map(|part| self.variant(part)).collect();
        VariantSettings { question, working, answer: &variant.answer, entries, later }
    }

    /// Markup for a script to add to the page.
    fn deferred(&mut self, nodes: &[Node<Shown>]) -> String {
        // It may be shown without the rest of the page, so it needs its own styles.
        let was_styled = std::mem::take(&mut self.drawings.is_styled);
        self.is_deferred = true;
        let markup = self.apart(nodes);
        self.is_deferred = false;
        self.drawings.is_styled = was_styled;
        markup
    }
}
