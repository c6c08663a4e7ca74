//! Parting a question's content into its two sides, and reading each.

use std::hash::{Hash, Hasher};

use super::{Block, Nodes, Part, Private, Sides};
use crate::markdown::{Leaf, Node, Tag};

impl Sides {
    pub(crate) fn of(nodes: &[Node<Part>]) -> Self {
        let mut private = Vec::new();
        Self { public: without_private(nodes, &mut private), private }
    }

    /// The worked solution, which a pupil's slip and practice show. It may hold notes to the teacher.
    pub(crate) fn working(&self) -> Nodes {
        self.private.iter().filter(|private| private.is_working).flat_map(Private::for_key).cloned().collect()
    }

    /// That and the teacher's notes, which the key shows.
    pub(crate) fn with_notes(&self) -> Nodes {
        self.private.iter().flat_map(Private::for_key).cloned().collect()
    }

    /// The values in the text that pupils see, with none of the words around them.
    pub(crate) fn values(&self) -> Vec<String> {
        let mut values = Vec::new();
        gather_values(&self.public, &mut values);
        values
    }

    /// Tells apart any two that differ to a pupil.
    pub(crate) fn hash_public(&self, state: &mut impl Hasher) {
        hash_nodes(&self.public, state);
    }
}

fn without_private(nodes: &[Node<Part>], taken: &mut Vec<Private>) -> Nodes {
    let mut kept = Vec::with_capacity(nodes.len());
    for node in nodes {
        match node {
            Node::Special(Part::Private(private)) => taken.push(private.clone()),
            Node::Special(Part::Block(block)) => kept.push(block.map(|inside| without_private(inside, taken)).into()),
            Node::Element(tag, children) => kept.push(Node::Element(tag.clone(), without_private(children, taken))),
            other => kept.push(other.clone()),
        }
    }
    kept
}

fn gather_values(nodes: &[Node<Part>], values: &mut Vec<String>) {
    for node in nodes {
        match node {
            Node::Element(Tag::Image(image), _) => values.push(image.url.clone()),
            Node::Special(Part::Block(Block::Value(text))) => values.push(text.clone()),
            Node::Special(Part::Block(Block::Formula(formula))) => {
                values.push(formula.latex.matches(|c: char| c.is_ascii_digit() || c == '-').collect());
            }
            Node::Special(Part::Block(Block::Panel(_, children) | Block::Captioned(children, _))) => {
                gather_values(children, values);
            }
            _ => gather_values(node.children(), values),
        }
    }
}

fn hash_nodes(nodes: &[Node<Part>], state: &mut impl Hasher) {
    for node in nodes {
        match node {
            Node::Leaf(Leaf::Text(text, _) | Leaf::Code(text)) => text.hash(state),
            Node::Element(Tag::Link(destination) | Tag::Image(destination), _) => destination.url.hash(state),
            Node::Special(Part::Block(block)) => hash_block(block, state),
            _ => {}
        }
        hash_nodes(node.children(), state);
    }
}

fn hash_block(block: &Block<Part>, state: &mut impl Hasher) {
    block.words().hash(state);
    match block {
        Block::Figure { figures, caption, .. } => {
            figures.hash(state);
            hash_nodes(caption, state);
        }
        Block::Captioned(children, caption) => [children, caption].into_iter().for_each(|part| hash_nodes(part, state)),
        Block::Panel(panel, children) => {
            panel.title.hash(state);
            hash_nodes(children, state);
        }
        _ => {}
    }
}
