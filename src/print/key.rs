//! What the layouts of an answer key and of answer slips are given.

use std::collections::HashSet;

use serde::Serialize;

use super::data::{Flow, paragraph};
use super::figures::figures;
use super::nodes::Converter;
use crate::document::{ClassSet, Edition, KeyAnswer, Numbered};
use crate::locale::say;

#[derive(Serialize)]
pub(super) struct KeyData<'a> {
    large: bool,
    notes: Flow,
    copies: Vec<SheetAnswers<'a>>,
}

#[derive(Serialize)]
struct SheetAnswers<'a> {
    id: &'a str,
    name: Option<&'a str>,
    level: Option<&'a str>,
    total: usize,
    answers: Vec<AnswerData>,
}

#[derive(Serialize)]
pub(super) struct AnswerData {
    item: usize,
    number: usize,
    marks: Option<String>,
    points: usize,
    text: String,
    c: Flow,
    working: Flow,
}

impl<'a> KeyData<'a> {
    pub(super) fn for_teacher(set: &'a ClassSet, converter: &mut Converter) -> Self {
        let mut notes = converter.body(&set.notes);
        let mut said = HashSet::new();
        for answer in set.sheets.iter().flat_map(|sheet| &sheet.answers) {
            if let Some(count) = answer.used_up.filter(|_| said.insert(answer.numbered.position)) {
                notes.push(paragraph(say!(
                    converter.words,
                    "print-used-up",
                    number = answer.numbered.number,
                    count = count
                )));
            }
        }
        Self { large: false, notes, copies: sheets(set, |answer| &answer.with_notes, converter) }
    }

    /// Pupils get these, so they have worked solutions and none of the teacher's notes.
    pub(super) fn for_slips(set: &'a ClassSet, large: bool, converter: &mut Converter) -> Self {
        Self { large, notes: Vec::new(), copies: sheets(set, |answer| &answer.working, converter) }
    }
}

fn sheets<'a>(
    set: &'a ClassSet,
    working: fn(&KeyAnswer) -> &Edition,
    converter: &mut Converter,
) -> Vec<SheetAnswers<'a>> {
    let sheets = set.sheets.iter().filter(|sheet| !sheet.answers.is_empty()).map(|sheet| SheetAnswers {
        id: &sheet.id,
        name: sheet.name.as_deref(),
        level: sheet.level.as_deref(),
        total: sheet.marks(),
        answers: sheet.answers.iter().map(|answer| AnswerData::of(answer, working(answer), converter)).collect(),
    });
    sheets.collect()
}

impl AnswerData {
    pub(super) fn of(answer: &KeyAnswer, working: &Edition, converter: &mut Converter) -> Self {
        let Numbered { position, number, item } = &answer.numbered;
        Self {
            item: *position,
            number: *number,
            marks: converter.marks("marks", item.marks),
            points: item.marks,
            text: item.answer.text.clone(),
            c: figures(&item.answer.figures),
            working: converter.body(working),
        }
    }
}
