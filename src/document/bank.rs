//! A worksheet's questions as a bank: each with its variants, for a quiz to draw from.

use super::{Audience, Block, Document, Edition, Item, Nodes, Part, Task};
use crate::diagnostic::Span;
use crate::figure::{AnswerInput, Figure};
use crate::markdown::{Node, Tag};

pub(crate) struct Bank {
    /// The first copy, for what it has besides its questions.
    pub sheet: Edition,
    pub questions: Vec<BankQuestion>,
}

pub(crate) struct BankQuestion {
    /// On the sheets of its first level, as references give it.
    pub number: usize,
    pub name: Option<String>,
    /// Unless it is at every level.
    pub levels: Vec<String>,
    pub span: Span,
    /// How many of it a sheet has.
    pub count: usize,
    /// Each as its parts. One with no parts is one itself.
    pub variants: Vec<Vec<BankPart>>,
}

pub(crate) struct BankPart {
    /// With no places for the answer.
    pub question: Edition,
    /// Those that are written in Markdown.
    pub choices: Vec<Edition>,
    /// What paper gives a pupil to look at, mark or choose from.
    pub figures: Vec<Figure>,
    pub inputs: Vec<AnswerInput>,
    pub marks: usize,
    pub allows_follow_through: bool,
    pub answer: String,
    /// The answer's drawings, and the worked solution.
    pub working: Edition,
    /// The same with the teacher's notes, for whoever marks it by hand.
    pub with_notes: Edition,
}

impl BankPart {
    /// `sheet` has the footnotes that the item may cite.
    pub(crate) fn all_of(item: &Item, task: Option<&Task>, sheet: &Document) -> Vec<Self> {
        if item.parts.is_empty() {
            return vec![Self::of(item, task, &[], sheet)];
        }
        let is_part = |node: &Node<Part>| matches!(node, Node::Special(Part::Block(Block::Part(..))));
        let ending = item.sides.public.rsplit(is_part).next().unwrap_or_default();
        let after = |place: usize| if place + 1 == item.parts.len() { ending } else { &[] };
        item.parts.iter().enumerate().map(|(place, part)| Self::of(part, None, after(place), sheet)).collect()
    }

    fn of(item: &Item, task: Option<&Task>, after: &[Node<Part>], sheet: &Document) -> Self {
        let Item { sides, answer, .. } = item;
        let mut question = sides.public.clone();
        let choices = match question.pop_if(|last| matches!(last, Node::Special(Part::Block(Block::Choices(_))))) {
            Some(Node::Special(Part::Block(Block::Choices(choices)))) => choices,
            _ => Vec::new(),
        };
        if let Some(task) = task {
            // Practice has cards to press, which a quiz has not.
            let words = task.in_page.as_ref().filter(|_| !item.inputs.iter().any(AnswerInput::shows_cards));
            question.push(Node::Element(Tag::Paragraph, vec![Node::text(words.unwrap_or(&task.text))]));
            question.extend(figure(&task.shared));
        }
        question.extend_from_slice(after);
        let solved = |nodes: Nodes| Vec::from_iter(figure(&answer.with_steps()).into_iter().chain(nodes));
        Self {
            question: sheet.extract(&question, Audience::Pupil),
            choices: choices.iter().map(|choice| sheet.extract(choice, Audience::Pupil)).collect(),
            figures: item.places.figures.clone(),
            inputs: item.inputs.clone(),
            marks: item.marks,
            allows_follow_through: item.follows.is_some(),
            answer: answer.in_page.as_ref().unwrap_or(&answer.text).clone(),
            working: sheet.extract_working(&solved(sides.working())),
            with_notes: sheet.extract(&solved(sides.with_notes()), Audience::Teacher),
        }
    }
}

fn figure(figures: &[Figure]) -> Option<Node<Part>> {
    (!figures.is_empty()).then(|| Block::Figure { class: "", figures: figures.into(), caption: Vec::new() }.into())
}
