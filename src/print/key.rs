//! What an answer key and answer slips hold.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::data::{Flow, Inline, PaperNode, paragraph, strong, text};
use super::figures::figures;
use super::nodes::Converter;
use crate::document::{ClassSet, Edition, KeyAnswer, Numbered, part_letter};
use crate::locale::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
pub(super) struct KeyData {
    pub large: bool,
    pub notes: Flow,
    pub copies: Vec<SheetAnswers>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct SheetAnswers {
    pub id: String,
    pub name: Option<String>,
    pub level: Option<String>,
    pub total: usize,
    pub answers: Vec<AnswerData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct AnswerData {
    /// The position of its directive in the worksheet.
    pub item: usize,
    pub number: usize,
    /// Its letter, if it is one part of what has that number.
    pub part: Option<char>,
    /// The letter of the part from which it allows follow-through.
    pub follows: Option<char>,
    /// In words.
    pub marks: Option<String>,
    /// Its marks, as a number.
    pub points: usize,
    pub text: String,
    /// Its drawings.
    pub c: Flow,
    /// Its drawings show no more than its text says, so a key for several sheets leaves them out.
    pub illustrated: bool,
    pub working: Flow,
    pub common: Option<Common>,
}

/// The parts of an answer that are the same on every sheet, so that a key need print them only once.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct Common {
    /// Which of its directive's `:repeat:` items it is, from 0.
    pub repeat: usize,
    /// Whether its drawings are among them.
    pub c: bool,
    /// Places in its working.
    pub working: Vec<usize>,
}

impl KeyData {
    pub(super) fn for_teacher(set: &ClassSet, converter: &mut Converter) -> Self {
        let mut notes = notes_of(set, converter);
        let mut said = HashSet::new();
        for KeyAnswer { numbered, .. } in set.sheets.iter().flat_map(|sheet| &sheet.answers) {
            if let Some(count) = numbered.used_up.filter(|_| said.insert(numbered.position)) {
                notes.push(paragraph(say!(converter.words, "print-used-up", number = numbered.number, count = count)));
            }
        }
        let mut copies = sheets(set, |answer| &answer.with_notes, converter);
        mark_common(copies.iter_mut().map(|sheet| sheet.answers.iter_mut().collect()));
        Self { large: false, notes, copies }
    }

    /// Pupils get these, so they have worked solutions and none of the teacher's notes.
    pub(super) fn for_slips(set: &ClassSet, large: bool, converter: &mut Converter) -> Self {
        Self { large, notes: Vec::new(), copies: sheets(set, |answer| &answer.working, converter) }
    }
}

/// What all levels are told, and then under each level's name what only it is. `keyNotes` in the maker does the same.
pub(super) fn notes_of(set: &ClassSet, converter: &mut Converter) -> Flow {
    let by_level = Vec::from_iter(set.notes.iter().map(|(level, notes)| (level, converter.body(notes))));
    let is_common = |block: &Inline| by_level.iter().all(|(_, notes)| notes.contains(block));
    let mut flow = by_level.first().map(|(_, notes)| notes.clone()).unwrap_or_default();
    flow.retain(is_common);
    for (level, notes) in by_level.iter().filter(|(_, notes)| !notes.iter().all(is_common)) {
        let title = say!(converter.words, "paper-key-level", level = level.as_deref().unwrap_or_default());
        flow.push(PaperNode::P { c: vec![strong(text(title))] }.into());
        flow.extend(notes.iter().filter(|block| !is_common(block)).cloned());
    }
    flow
}

fn sheets(set: &ClassSet, working: fn(&KeyAnswer) -> &Edition, converter: &mut Converter) -> Vec<SheetAnswers> {
    let sheets = set.sheets.iter().filter(|sheet| !sheet.answers.is_empty()).map(|sheet| SheetAnswers {
        id: sheet.id.clone(),
        name: sheet.name.clone(),
        level: sheet.level.clone(),
        total: sheet.marks(),
        answers: sheet.answers.iter().map(|answer| AnswerData::of(answer, working(answer), converter)).collect(),
    });
    sheets.collect()
}

impl AnswerData {
    pub(super) fn of(answer: &KeyAnswer, working: &Edition, converter: &mut Converter) -> Self {
        let Numbered { position, number, part, item, .. } = &answer.numbered;
        Self {
            item: *position,
            number: *number,
            part: part.map(part_letter),
            follows: item.follows.map(part_letter),
            marks: converter.marks("marks", item.marks),
            points: item.marks,
            text: converter.words.isolated(item.answer.in_brief.as_ref().unwrap_or(&item.answer.text)),
            c: converter.within_budget(|_| figures(&item.answer.figures)),
            illustrated: item.answer.in_brief.is_some(),
            working: converter.body(working),
            common: None,
        }
    }
}

/// Marks what each question's answers have in common on all these sheets: their drawings, and their whole working or
/// else the panels in it.
pub(super) fn mark_common<'a>(sheets: impl Iterator<Item = Vec<&'a mut AnswerData>>) {
    let mut by_question: HashMap<_, Vec<&mut AnswerData>> = HashMap::new();
    for answers in sheets {
        let mut repeats: HashMap<_, usize> = HashMap::new();
        for answer in answers {
            let repeat = repeats.entry((answer.item, answer.part)).or_default();
            by_question.entry((answer.item, answer.part, *repeat)).or_default().push(answer);
            *repeat += 1;
        }
    }
    for ((_, _, repeat), answers) in by_question {
        let first = &answers[0];
        let c = !first.c.is_empty() && answers.iter().all(|other| other.c == first.c);
        let mut shared = first.working.clone();
        if answers.iter().any(|other| other.working != shared) {
            shared.retain(|node| is_panel(node) && answers.iter().all(|other| other.working.contains(node)));
        }
        for answer in answers.into_iter().filter(|_| c || !shared.is_empty()) {
            let working = (0..answer.working.len()).filter(|&at| shared.contains(&answer.working[at])).collect();
            answer.common = Some(Common { repeat, c, working });
        }
    }
}

fn is_panel(node: &Inline) -> bool {
    matches!(node, Inline::Node(PaperNode::Panel { .. }))
}
