//! A lesson with its values and figures in place, for every audience at once.

use std::collections::HashMap;
use std::sync::Arc;

use super::Block;
use crate::figure::Figure;
use crate::markdown::Node;
use crate::value::Value;

pub(crate) type Nodes = Vec<Node<Part>>;

#[derive(Clone)]
pub(crate) enum Part {
    Block(Block<Part>),
    /// For teachers only: `on_page` where it stands, and `in_key` at the top of its worksheet's key.
    Private {
        on_page: Nodes,
        in_key: Option<Nodes>,
    },
    /// For teachers only: the answers to the numbered items before it, on this copy.
    Answers(Answers),
}

#[derive(Clone)]
pub(crate) struct Answers {
    pub first_number: usize,
    pub items: Arc<[Answer]>,
    /// How many different items there were, if they ran out.
    pub used_up: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Answer {
    pub value: Value,
    pub text: String,
    pub figures: Vec<Figure>,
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

impl Answers {
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &Answer)> {
        (self.first_number..).zip(self.items.iter())
    }

    /// Answers in words, and then those that are drawn, side by side.
    pub(super) fn figures(&self) -> Arc<[Figure]> {
        let (mut figures, mut drawings) = (Vec::new(), Vec::new());
        for (number, answer) in self.numbered() {
            let label = format!("{number}. {}", answer.text);
            match answer.figures.first() {
                Some(Figure::Drawings(own)) => {
                    drawings.extend(own.iter().map(|drawing| drawing.clone().titled(&label)))
                }
                _ => figures.push(Figure::Note(label)),
            }
        }
        if !drawings.is_empty() {
            figures.push(Figure::Drawings(drawings));
        }
        figures.into()
    }
}
