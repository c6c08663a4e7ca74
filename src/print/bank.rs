//! What a quiz's bank of questions holds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::data::{Flow, Inline, PaperNode};
use super::figures::figures;
use super::nodes::Converter;
use crate::diagnostic::Span;
use crate::document::{Bank, BankPart, BankQuestion};
use crate::figure::AnswerInput;
use crate::locale::{fill_in, say};

#[derive(Serialize)]
pub(super) struct BankData {
    /// The `quiz-*` messages.
    pub quiz_words: BTreeMap<String, String>,
    /// What the sheet has besides its questions.
    pub introduction: Flow,
    pub questions: Vec<QuestionData>,
}

#[derive(Serialize)]
pub(super) struct QuestionData {
    /// Its number, name, levels and marks.
    pub title: String,
    #[serde(skip)]
    pub span: Span,
    /// Each as its parts.
    pub variants: Vec<Vec<PartData>>,
}

/// As a [`BankPart`].
#[derive(Serialize)]
pub(super) struct PartData {
    pub question: Flow,
    pub choices: Vec<Flow>,
    pub figures: Flow,
    pub inputs: Vec<AnswerInput>,
    /// At least 1.
    pub marks: usize,
    pub allows_follow_through: bool,
    pub answer: String,
    pub working: Flow,
    pub with_notes: Flow,
}

impl BankData {
    pub(super) fn of(bank: &Bank, converter: &mut Converter) -> Self {
        let words = converter.words.with_prefix("quiz-").into_iter().map(|(key, text)| (key.into(), text));
        let questions = bank.questions.iter().map(|own| QuestionData::of(own, converter));
        Self {
            quiz_words: words.collect(),
            questions: questions.collect(),
            introduction: without_items(converter.body(&bank.sheet)),
        }
    }

    /// `key` lacks its `quiz-`.
    pub(super) fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        fill_in(&self.quiz_words[&format!("quiz-{key}")], values)
    }
}

impl QuestionData {
    fn of(question: &BankQuestion, converter: &mut Converter) -> Self {
        let words = converter.words;
        // A bank sorts its categories by their names.
        let mut facts = vec![say!(words, "quiz-question", number = format!("{:02}", question.number))];
        facts.extend(question.name.clone());
        facts.extend((!question.levels.is_empty()).then(|| words.list(&question.levels)));
        facts.extend(converter.marks("marks", question.variants[0].iter().map(|part| part.marks).sum()));
        facts.extend((question.count > 1).then(|| say!(words, "quiz-draw", count = question.count.to_string())));
        let variants =
            question.variants.iter().map(|parts| parts.iter().map(|part| PartData::of(part, converter)).collect());
        Self { title: facts.join(" · "), span: question.span, variants: variants.collect() }
    }
}

impl PartData {
    fn of(part: &BankPart, converter: &mut Converter) -> Self {
        Self {
            question: converter.body(&part.question),
            choices: part.choices.iter().map(|choice| converter.body(choice)).collect(),
            figures: figures(&part.figures),
            inputs: part.inputs.clone(),
            marks: part.marks.max(1),
            allows_follow_through: part.allows_follow_through,
            answer: part.answer.clone(),
            working: converter.body(&part.working),
            with_notes: converter.body(&part.with_notes),
        }
    }
}

fn without_items(mut flow: Flow) -> Flow {
    use PaperNode::{PageBreak, Panel, Puzzles, Question, Space};
    flow.retain_mut(|part| match part {
        Inline::Node(Panel { c, .. }) => {
            *c = without_items(std::mem::take(c));
            !c.is_empty()
        }
        other => !matches!(other, Inline::Node(Question { .. } | Puzzles { .. } | Space { .. } | PageBreak)),
    });
    flow
}
