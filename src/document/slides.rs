//! A lesson as slides: the author's own, or else its prose cut into pieces. Each is shown in stages, so that an answer
//! follows its question.

use super::{Audience, Block, Document, Edition, Nodes, Panel, PanelStyle, Part, Practice};
use crate::diagnostic::Span;
use crate::figure::{Figure, Formula};
use crate::markdown::{Leaf, Node, Tag};

pub(crate) struct Slide {
    /// Empty before the lesson's first heading.
    pub title: Edition,
    /// The question, with its hints, and with its answers. One may be the same as the one before.
    pub stages: [Edition; 3],
    /// What the last two stages add, for when that does not fit beside the question. Empty if an answer fills in the
    /// question itself.
    pub additions: [Edition; 2],
    /// Its figures with their working, which the last stage adds too.
    pub worked: Edition,
    pub notes: Edition,
    /// If its author wrote it.
    pub span: Option<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    Hinted,
    Answered,
}

/// Reads one slide's nodes at one stage.
struct Stager {
    stage: Stage,
    audience: Audience,
    /// Outputs wait for the answer, as they do where the author has written no slides.
    holds_results: bool,
    has_held: bool,
    added: Nodes,
    worked: Nodes,
    notes: Nodes,
}

impl Document {
    pub(crate) fn has_slides(&self) -> bool {
        self.body.iter().any(|node| matches!(node, Node::Special(Part::Block(Block::Slide { .. }))))
    }

    pub(crate) fn slides(&self, audience: Audience) -> Vec<Slide> {
        if !self.has_slides() {
            return cut(&self.body)
                .into_iter()
                .map(|[title, nodes]| self.slide(title, nodes, None, audience))
                .collect();
        }
        let written = self.body.iter().filter_map(|node| match node {
            Node::Special(Part::Block(Block::Slide { title, content, span })) => {
                Some(self.slide(title, content, Some(*span), audience))
            }
            _ => None,
        });
        written.collect()
    }

    fn slide(&self, title: &[Node<Part>], nodes: &[Node<Part>], span: Option<Span>, audience: Audience) -> Slide {
        let [asked, hinted, answered] = [Stage::Asked, Stage::Hinted, Stage::Answered].map(|stage| {
            let holds_results = span.is_none();
            let mut stager = Stager {
                stage,
                audience,
                holds_results,
                has_held: false,
                added: Vec::new(),
                worked: Vec::new(),
                notes: Vec::new(),
            };
            (stager.nodes(nodes), stager)
        });
        let extract = |nodes: &[Node<Part>]| self.extract(nodes, audience);
        let apart = |nodes: &[Node<Part>]| extract(if asked.1.has_held { &[] } else { nodes });
        Slide {
            title: extract(title),
            stages: [&asked, &hinted, &answered].map(|(nodes, _)| extract(nodes)),
            additions: [extract(&hinted.1.added), apart(&answered.1.added)],
            worked: apart(&answered.1.worked),
            notes: extract(&answered.1.notes),
            span,
        }
    }
}

/// Runs of a lesson's blocks, each under its heading. One ends after a figure or a task, and what belongs to that.
fn cut(body: &[Node<Part>]) -> Vec<[&[Node<Part>]; 2]> {
    let mut runs = Vec::new();
    let (mut title, mut start) = (&body[..0], 0);
    let mut has_ended = false;
    for (at, node) in body.iter().enumerate() {
        let is_divider = matches!(node, Node::Element(Tag::Heading { .. }, _) | Node::Leaf(Leaf::Rule));
        let is_task = matches!(node, Node::Special(Part::Block(block)) if is_task(block));
        if is_divider || is_task || has_ended && !follows_on(node) {
            runs.push([title, &body[start..at]]);
            (start, has_ended) = (at + usize::from(is_divider), false);
        }
        match node {
            Node::Element(Tag::Heading { .. }, words) => title = words,
            Node::Special(Part::Block(Block::Anchor(_))) => {}
            Node::Special(_) => has_ended = true,
            _ => {}
        }
    }
    runs.push([title, &body[start..]]);
    runs
}

fn is_task(block: &Block<Part>) -> bool {
    use Block::{Practice, Puzzles, Question};
    matches!(
        block,
        Practice(_) | Puzzles { .. } | Question(..) | Block::Panel(Panel { style: PanelStyle::Task { .. }, .. }, _)
    )
}

/// Whether it belongs with the figure or the task before it, as a question about it does.
fn follows_on(node: &Node<Part>) -> bool {
    match node {
        Node::Element(Tag::Paragraph, words) => Node::plain(words, &Part::words).contains(['?', '？', '؟']),
        Node::Special(Part::Block(Block::Panel(Panel { style, .. }, _))) => matches!(style, PanelStyle::Folded),
        Node::Special(Part::Block(block)) => matches!(block, Block::Unworked(_)),
        other => matches!(other, Node::Special(_)),
    }
}

impl Stager {
    fn nodes(&mut self, nodes: &[Node<Part>]) -> Nodes {
        let mut kept = Vec::new();
        for node in nodes {
            match node {
                Node::Leaf(_) => kept.push(node.clone()),
                Node::Element(tag, children) => kept.push(Node::Element(tag.clone(), self.nodes(children))),
                Node::Special(Part::Block(block)) => self.block(block, &mut kept),
                Node::Special(Part::Private(private)) if self.audience == Audience::Pupil => {
                    kept.extend(self.nodes(&private.stand_in));
                }
                Node::Special(_) if self.audience == Audience::Pupil => {}
                Node::Special(Part::Private(private)) if private.is_working => self.answer(&private.on_page, &mut kept),
                // It is the teachers' form of something public.
                Node::Special(Part::Private(private)) if !private.stand_in.is_empty() => {
                    kept.extend(self.nodes(&private.on_page));
                }
                Node::Special(Part::Private(private)) => self.notes.extend_from_slice(&private.on_page),
                Node::Special(Part::Answers(_)) => self.answer(std::slice::from_ref(node), &mut kept),
            }
        }
        kept
    }

    fn block(&mut self, block: &Block<Part>, kept: &mut Nodes) {
        let is_holding = self.holds_results && self.stage != Stage::Answered;
        match block {
            Block::Printable { .. } | Block::Space(_) => {}
            Block::Practice(Practice { printed, .. }) => kept.extend(self.nodes(printed)),
            Block::Panel(Panel { style: PanelStyle::Folded, .. }, _) => {
                let hint: Node<Part> = block.map(|inside| self.nodes(inside)).into();
                if self.stage == Stage::Hinted {
                    self.added.push(hint.clone());
                    kept.push(hint);
                }
            }
            Block::Result(_) | Block::Formula(Formula { is_result: true, .. }) if is_holding => {
                self.hold(Block::Gap, kept)
            }
            Block::Unworked(figures) if is_holding => {
                kept.pop();
                self.hold(Block::Figure { class: "", figures: figures.clone(), caption: Vec::new() }, kept);
            }
            Block::Figure { class, figures, caption }
                if is_holding && let Some(program) = Figure::without_output(figures) =>
            {
                let caption = self.nodes(caption);
                self.hold(Block::Figure { class, figures: program.into(), caption }, kept);
            }
            _ => kept.push(block.map(|inside| self.nodes(inside)).into()),
        }
    }

    fn hold(&mut self, stand_in: Block<Part>, kept: &mut Nodes) {
        self.has_held = true;
        kept.push(stand_in.into());
    }

    /// A figure's own answer takes its place.
    fn answer(&mut self, nodes: &[Node<Part>], kept: &mut Nodes) {
        if self.stage != Stage::Answered {
            return;
        }
        if let [Node::Special(Part::Block(Block::Answer(answer)))] = nodes
            && let Some(Node::Special(Part::Block(Block::Figure { figures, .. }))) = kept.last_mut()
        {
            *figures = answer.clone();
            self.worked.extend(kept.last().cloned());
            return;
        }
        // The wall is no place for the notes that a solution holds.
        let nodes: Nodes = nodes.iter().map(|node| self.without_notes(node)).collect();
        self.added.extend_from_slice(&nodes);
        kept.extend(nodes);
    }

    fn without_notes(&mut self, node: &Node<Part>) -> Node<Part> {
        let Node::Special(Part::Block(block)) = node else { return node.clone() };
        let added = self.added.len();
        let node = block.map(|inside| self.nodes(inside)).into();
        self.added.truncate(added);
        node
    }
}
