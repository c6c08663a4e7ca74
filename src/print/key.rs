//! What the layout of an answer key is given.

use serde::Serialize;

use super::data::{Flow, Inline, PaperNode, paragraph, text};
use super::figures::figures;
use super::nodes::Typesetter;
use crate::document::{ClassSet, KeyAnswer};
use crate::locale::{Words, say};

#[derive(Serialize)]
pub(super) struct KeyData<'a> {
    notes: Flow,
    copies: Vec<SheetAnswers<'a>>,
}

#[derive(Serialize)]
struct SheetAnswers<'a> {
    id: &'a str,
    name: Option<&'a str>,
    answers: Vec<AnswerData>,
}

#[derive(Serialize)]
struct AnswerData {
    number: usize,
    marks: Option<String>,
    text: String,
    c: Flow,
    working: Flow,
}

impl<'a> KeyData<'a> {
    pub(super) fn of(set: &'a ClassSet, names: &'a [String], typesetter: &mut Typesetter) -> Self {
        let (words, mut notes) = (typesetter.words, typesetter.body(&set.notes));
        for answer in set.sheets.iter().take(1).flat_map(|sheet| &sheet.answers) {
            let said = |count| say!(words, "print-used-up", number = answer.number, count = count);
            notes.extend(answer.used_up.map(|count| paragraph(said(count))));
        }
        let copies = set.sheets.iter().filter(|sheet| !sheet.answers.is_empty()).map(|sheet| SheetAnswers {
            id: &sheet.id,
            name: sheet.name_in(names),
            answers: sheet.answers.iter().map(|answer| AnswerData::of(answer, typesetter)).collect(),
        });
        let mut key = Self { notes, copies: copies.collect() };
        if let [first, _, ..] = &key.copies[..] {
            (0..first.answers.len()).for_each(|place| key.move_common_working(place, words));
        }
        key
    }

    /// Working that is the same on every sheet is printed once, among the notes. So is a panel in it that is.
    fn move_common_working(&mut self, place: usize, words: &Words) {
        let AnswerData { number, working: first, .. } = &self.copies[0].answers[place];
        let workings = || self.copies.iter().map(|copy| &copy.answers[place].working);
        let is_all_common = workings().all(|working| working == first);
        let is_common_panel = |node: &Inline| {
            matches!(node, Inline::Node(PaperNode::Panel { .. })) && workings().all(|working| working.contains(node))
        };
        let common: Flow = first.iter().filter(|node| is_all_common || is_common_panel(node)).cloned().collect();
        if common.is_empty() {
            return;
        }
        let title = PaperNode::Strong { c: text(say!(words, "print-common-working", number = *number)) };
        self.notes.push(PaperNode::P { c: vec![title.into()] }.into());
        self.notes.extend_from_slice(&common);
        for answer in self.copies.iter_mut().map(|copy| &mut copy.answers[place]) {
            answer.working.retain(|node| !common.contains(node));
            if answer.text.is_empty() && answer.c.is_empty() && answer.working.is_empty() {
                answer.text = say!(words, "print-see-above");
            }
        }
    }
}

impl AnswerData {
    fn of(answer: &KeyAnswer, typesetter: &mut Typesetter) -> Self {
        Self {
            number: answer.number,
            marks: typesetter.marks("marks", answer.marks),
            text: answer.text.clone(),
            c: figures(&answer.figures),
            working: typesetter.body(&answer.working),
        }
    }
}
