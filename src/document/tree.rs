//! A lesson with its values and figures in place, for every audience at once.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Block, Numbered};
use crate::figure::Figure;
use crate::markdown::Node;

pub(crate) type Nodes = Vec<Node<Part>>;

#[derive(Clone)]
pub(crate) enum Part {
    Block(Block<Part>),
    Private(Private),
    /// For teachers only: the answers to the numbered items before it, on this copy.
    Answers(Vec<Numbered>),
}

/// For teachers only.
#[derive(Clone, Default)]
pub(crate) struct Private {
    pub on_page: Nodes,
    /// What pupils get in its place.
    pub stand_in: Nodes,
    /// If its worksheet's key shows it another way.
    pub in_key: Option<Nodes>,
    /// It works a problem out, and is not a note to the teacher.
    pub is_working: bool,
}

impl Private {
    pub(crate) fn for_key(&self) -> &[Node<Part>] {
        self.in_key.as_ref().unwrap_or(&self.on_page)
    }
}

/// A whole lesson, or one copy of a worksheet.
#[derive(Default)]
pub(crate) struct Document {
    pub body: Nodes,
    /// Materials, outcomes, standards and credits.
    pub lists: [Vec<Nodes>; 4],
    pub footnotes: HashMap<String, Nodes>,
}

impl Part {
    /// The words that it adds to a title or a text alternative.
    pub(crate) fn words(&self) -> &str {
        if let Self::Block(block) = self { block.words() } else { "" }
    }
}

impl From<Block<Part>> for Node<Part> {
    fn from(block: Block<Part>) -> Self {
        Self::Special(Part::Block(block))
    }
}

impl From<Private> for Node<Part> {
    fn from(private: Private) -> Self {
        Self::Special(Part::Private(private))
    }
}

/// Answers in words, and then those that are drawn, side by side.
pub(super) fn answer_figures(items: &[Numbered]) -> Arc<[Figure]> {
    let mut figures = Vec::new();
    let mut drawings = Vec::new();
    for Numbered { number, item, .. } in items {
        let answer = &item.answer;
        let label = format!("{number}. {}", answer.text);
        match answer.figures.first() {
            Some(Figure::Drawings(own)) => drawings.extend(own.iter().map(|drawing| drawing.clone().titled(&label))),
            _ if answer.text.is_empty() => {}
            _ => figures.push(Figure::Note(label)),
        }
    }
    if !drawings.is_empty() {
        figures.push(Figure::Drawings(drawings));
    }
    figures.into()
}
