//! What stands in a computed lesson besides plain Markdown.

use std::sync::Arc;

use crate::figure::{Figure, Formula};
use crate::markdown::Node;

/// `X` is what the nodes inside it may hold. A class is the name that a theme styles it by.
#[derive(Clone)]
pub(crate) enum Block<X> {
    Value(String),
    Formula(Formula),
    Figure {
        class: &'static str,
        figures: Arc<[Figure]>,
        caption: Vec<Node<X>>,
    },
    /// What the figure before it asked for.
    Answer(Arc<[Figure]>),
    Panel(Panel, Vec<Node<X>>),
    /// An index into the lesson's printables, with its first copy if the page shows that.
    Printable {
        index: usize,
        class: &'static str,
        preview: Vec<Node<X>>,
        caption: Vec<Node<X>>,
    },
    /// Ruled lines to write on.
    Space(usize),
    PageBreak,
}

#[derive(Clone)]
pub(crate) struct Panel {
    pub class: &'static str,
    pub title: String,
    pub style: PanelStyle,
}

#[derive(Clone, Copy)]
pub(crate) enum PanelStyle {
    Open,
    Folded,
    /// Something to do, with its difficulty from 1 to 3, or 0.
    Task {
        stars: usize,
    },
}

impl<X> Block<X> {
    /// The words that it adds to a title or a text alternative.
    pub(super) fn words(&self) -> &str {
        match self {
            Self::Value(text) => text,
            Self::Formula(formula) => &formula.latex,
            _ => "",
        }
    }

    /// The same block around other nodes.
    pub(super) fn map<Y>(&self, mut convert: impl FnMut(&[Node<X>]) -> Vec<Node<Y>>) -> Block<Y> {
        match self {
            Self::Value(text) => Block::Value(text.clone()),
            Self::Formula(formula) => Block::Formula(formula.clone()),
            Self::Figure { class, figures, caption } => {
                Block::Figure { class, figures: figures.clone(), caption: convert(caption) }
            }
            Self::Answer(figures) => Block::Answer(figures.clone()),
            Self::Panel(panel, children) => Block::Panel(panel.clone(), convert(children)),
            Self::Printable { index, class, preview, caption } => {
                Block::Printable { index: *index, class, preview: convert(preview), caption: convert(caption) }
            }
            Self::Space(lines) => Block::Space(*lines),
            Self::PageBreak => Block::PageBreak,
        }
    }
}
