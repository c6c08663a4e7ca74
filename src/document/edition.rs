//! What one audience may see of a document.

use std::collections::HashMap;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::tree::answer_figures;
use super::{Block, Document, Nodes, Part};
use crate::markdown::{Leaf, Node, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Audience {
    Pupil,
    Teacher,
}

impl Audience {
    pub(crate) const BOTH: [Self; 2] = [Self::Pupil, Self::Teacher];

    /// What the paths of its edition's files start with, in a build's output.
    pub(crate) fn folder(self) -> &'static str {
        if self == Self::Teacher { "teacher/" } else { "" }
    }
}

/// What stands in an edition besides plain Markdown.
pub(crate) enum Shown {
    Block(Block<Shown>),
    /// A number in the edition's footnotes, from 1.
    Footnote(usize),
}

#[derive(Default)]
pub(crate) struct Edition {
    pub body: Vec<Node<Shown>>,
    pub lists: [Vec<Vec<Node<Shown>>>; 4],
    /// Only those that this edition refers to, in order.
    pub footnotes: Vec<Vec<Node<Shown>>>,
}

impl Shown {
    /// The words that it adds to a title or a text alternative.
    pub(crate) fn words(&self) -> &str {
        if let Self::Block(block) = self { block.words() } else { "" }
    }
}

impl Document {
    pub(crate) fn edition(&self, audience: Audience) -> Edition {
        self.edition_of(&self.body, audience)
    }

    /// With these nodes in place of its body.
    pub(crate) fn edition_of(&self, body: &[Node<Part>], audience: Audience) -> Edition {
        let mut pruner = Pruner::new(&self.footnotes, audience);
        let body = pruner.nodes(body);
        let lists = self.lists.each_ref().map(|list| list.iter().map(|line| pruner.nodes(line)).collect());
        Edition { body, lists, footnotes: pruner.cited_footnotes() }
    }

    /// Some of its nodes as an edition of their own.
    pub(crate) fn extract(&self, nodes: &[Node<Part>], audience: Audience) -> Edition {
        Pruner::new(&self.footnotes, audience).extract(nodes)
    }

    /// A solution for a pupil, without the notes to the teacher that it or its footnotes hold.
    pub(crate) fn extract_working(&self, nodes: &[Node<Part>]) -> Edition {
        Pruner { drops_notes: true, ..Pruner::new(&self.footnotes, Audience::Teacher) }.extract(nodes)
    }
}

fn is_blank(node: &Node<Part>) -> bool {
    match node {
        Node::Leaf(Leaf::Text(text, _)) | Node::Special(Part::Block(Block::Value(text))) => text.trim().is_empty(),
        _ => false,
    }
}

struct Pruner<'a> {
    footnotes: &'a HashMap<String, Nodes>,
    audience: Audience,
    /// Of what is private, only solutions are kept.
    drops_notes: bool,
    /// The typed levels of the headings that are still open.
    levels: Vec<u8>,
    cited: IndexSet<&'a str>,
}

impl<'a> Pruner<'a> {
    fn new(footnotes: &'a HashMap<String, Nodes>, audience: Audience) -> Self {
        Self { footnotes, audience, drops_notes: false, levels: Vec::new(), cited: IndexSet::new() }
    }

    fn extract(mut self, nodes: &[Node<Part>]) -> Edition {
        Edition { body: self.nodes(nodes), footnotes: self.cited_footnotes(), ..Edition::default() }
    }

    /// A footnote may cite another, so the list can grow while it is read.
    fn cited_footnotes(mut self) -> Vec<Vec<Node<Shown>>> {
        let mut notes = Vec::new();
        while let Some(&label) = self.cited.get_index(notes.len()) {
            notes.push(self.nodes(&self.footnotes[label]));
        }
        notes
    }

    fn nodes(&mut self, nodes: &[Node<Part>]) -> Vec<Node<Shown>> {
        let mut kept = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Leaf(leaf) => kept.push(self.leaf(leaf)),
                Node::Element(Tag::Heading { .. }, children) if children.iter().all(is_blank) => {}
                Node::Element(tag, children) => kept.push(Node::Element(self.tag(tag), self.nodes(children))),
                Node::Special(Part::Block(block)) => kept.push(self.block(block)),
                Node::Special(Part::Private(private)) if self.audience == Audience::Pupil => {
                    kept.extend(self.nodes(&private.stand_in));
                }
                Node::Special(_) if self.audience == Audience::Pupil => {}
                Node::Special(Part::Private(private)) if self.drops_notes && !private.is_working => {}
                Node::Special(Part::Private(private)) => kept.extend(self.nodes(&private.on_page)),
                Node::Special(Part::Answers(answers)) => {
                    let figures = Some(answer_figures(answers)).filter(|figures| !figures.is_empty());
                    kept.extend(figures.map(|figures| self.block(&Block::Answer(figures))));
                }
            }
        }
        kept
    }

    fn leaf(&mut self, leaf: &Leaf) -> Node<Shown> {
        let Leaf::FootnoteMark(label, _) = leaf else { return Node::Leaf(leaf.clone()) };
        match self.footnotes.get_key_value(label) {
            Some((label, _)) => Node::Special(Shown::Footnote(self.cited.insert_full(label).0 + 1)),
            None => Node::text(format!("[^{label}]")),
        }
    }

    /// Heading levels never skip. The title is level 1, so they start at 2.
    fn tag(&mut self, tag: &Tag) -> Tag {
        let mut tag = tag.clone();
        if let Tag::Heading { level, .. } = &mut tag {
            self.levels.retain(|open| open < level);
            self.levels.push(*level);
            *level = (self.levels.len() as u8 + 1).min(6);
        }
        tag
    }

    /// Headings inside a block do not change the levels of those after it.
    fn block(&mut self, block: &Block<Part>) -> Node<Shown> {
        let outside = self.levels.clone();
        let kept = block.map(|nodes| self.nodes(nodes));
        self.levels = outside;
        Node::Special(Shown::Block(kept))
    }
}
