//! A directive's items, as one copy shows them.

use std::sync::Arc;

use crate::document::{Block, Item, ItemSet, Nodes, Numbered, Part, Practice, PracticeVariant, Private};
use crate::figure::{AnswerInput, Figure};
use crate::lesson::numbering::Numbering;
use crate::lesson::resolved::Id;
use crate::markdown::{Node, Tag};

/// One directive, which is not left out, on one copy.
pub(super) struct Placed<'a> {
    pub numbering: Numbering<'a>,
    pub id: Id,
    pub set: &'a ItemSet,
    /// From 0, unless it is on the lesson's page.
    pub copy: Option<usize>,
    pub caption: Nodes,
}

impl Placed<'_> {
    pub(super) fn nodes(&self) -> Nodes {
        let Self { numbering, id, set, .. } = *self;
        let items = &set.copies[self.copy.unwrap_or(0)];
        let Some(first_number) = self.first_number() else {
            // Teachers see the items of other levels, each numbered as on a sheet that has it.
            let level = numbering.levels_of(id).next().unwrap_or(0);
            let inside = self.numbered(items, numbering.first_number(id, level));
            return vec![not_in_key(vec![Block::Panel(set.other_level.clone(), inside).into()]).into()];
        };
        let nodes = self.numbered(items, first_number);
        let starts_practice = items.iter().zip(&set.practice).all(|(own, first)| own.fingerprint == first.fingerprint);
        if self.copy.is_some() || starts_practice && (set.practice.is_empty() || set.practice.len() >= items.len()) {
            return nodes;
        }
        // Teachers see the first sheet, which their notes may cite. Pupils see what their practice starts with.
        let preview: Vec<_> = set.practice.iter().cycle().take(items.len()).cloned().collect();
        vec![Private { on_page: nodes, stand_in: self.numbered(&preview, first_number), ..Private::default() }.into()]
    }

    /// `None` if the sheets that are being made are of another level.
    pub(super) fn first_number(&self) -> Option<usize> {
        let level = self.numbering.level(self.id);
        self.numbering.is_at(self.id, level).then(|| self.numbering.first_number(self.id, level))
    }

    fn numbered(&self, items: &[Arc<Item>], first_number: usize) -> Nodes {
        let position = self.numbering.lesson.position(self.id);
        let needed = (self.copy.unwrap_or(0) + 1) * items.len();
        let mut used_up = self.set.used_up.filter(|different| needed > *different);
        let items = (items.iter().cloned().zip(first_number..)).map(|(item, number)| Numbered {
            position,
            number,
            part: None,
            item,
            used_up: used_up.take(),
        });
        if let Some(task) = self.set.task.clone() {
            let items: Vec<Numbered> = items.collect();
            let frames = items.iter().map(Numbered::frame).collect();
            let puzzles = Block::Puzzles { class: self.class(), task, frames, caption: self.caption.clone() };
            return vec![puzzles.into(), Node::Special(Part::Answers(items))];
        }
        let mut nodes = Vec::new();
        for numbered in items {
            let notes = numbered.item.sides.private.iter().map(|private| {
                Private { is_working: private.is_working, ..not_in_key(private.on_page.clone()) }.into()
            });
            let notes: Nodes = notes.collect();
            nodes.push(question(&numbered).into());
            nodes.push(Node::Special(Part::Answers(vec![numbered])));
            // A key has these under each copy's answer, and not among its notes.
            nodes.extend(notes);
        }
        nodes
    }

    /// The variants to answer in the page, with nothing yet to stand in for them. Sheets have none.
    pub(super) fn practice(&self) -> Option<Practice<Part>> {
        if self.copy.is_some() || self.set.practice.is_empty() {
            return None;
        }
        let variants = self.set.practice.iter().map(|item| self.to_practise(item)).collect();
        Some(Practice { number: self.first_number(), printed: Vec::new(), variants })
    }

    fn to_practise(&self, Item { sides, places, inputs, answer, parts, .. }: &Item) -> PracticeVariant<Part> {
        if let [first, later @ ..] = &parts[..] {
            let later = later.iter().map(|part| self.to_practise(part)).collect();
            return PracticeVariant { later, ..self.to_practise(first) };
        }
        let mut question = sides.public.clone();
        if let Some(task) = &self.set.task {
            question.push(Node::Element(Tag::Paragraph, vec![Node::text(task.in_page.as_ref().unwrap_or(&task.text))]));
            let own = if inputs.iter().any(AnswerInput::shows_cards) { &[][..] } else { &places.figures };
            question.extend(self.figure(&[&task.shared, own].concat()));
        }
        PracticeVariant {
            question,
            inputs: inputs.clone(),
            answer: if answer.value.is_some() {
                answer.in_page.as_ref().unwrap_or(&answer.text).clone()
            } else {
                String::new()
            },
            working: self.figure(&answer.with_steps()).into_iter().chain(sides.working()).collect(),
            later: Vec::new(),
        }
    }

    fn figure(&self, figures: &[Figure]) -> Option<Node<Part>> {
        let block = Block::Figure { class: self.class(), figures: figures.into(), caption: Vec::new() };
        (!figures.is_empty()).then(|| block.into())
    }

    fn class(&self) -> &'static str {
        self.numbering.lesson.declarations[self.id].kind.name
    }
}

fn question(numbered: &Numbered) -> Block<Part> {
    let mut frame = numbered.frame();
    let mut content = numbered.item.sides.public.clone();
    // Cards to shade are easier to compare with a pattern beside them than above them, and take less of the page.
    if !frame.places.is_lettered
        && let Some(Node::Special(Part::Block(Block::Figure { figures, caption, .. }))) = content.last_mut()
        && let ([Figure::Drawings(pattern)], [Figure::Drawings(empty)]) = (&figures[..], &frame.places.figures[..])
        && caption.is_empty()
    {
        *figures = [Figure::Drawings([&pattern[..], empty].concat())].into();
        frame.places.figures.clear();
    }
    Block::Question(frame, content)
}

fn not_in_key(on_page: Nodes) -> Private {
    Private { on_page, in_key: Some(Vec::new()), ..Private::default() }
}
