//! Puzzles and questions, which share one numbering, as one copy shows them.
//!
//! `copy` counts from 0. `numbered` is how many items stand before these, and grows by their number.

use crate::directives::api::{PuzzleSet, QuestionSet, Shape};
use crate::document::{Answers, Block, Nodes, Part, Private, QuestionFrame};
use crate::figure::{Figure, Puzzles};
use crate::markdown::Node;

/// Any other shape gives nothing.
pub(super) fn nodes(class: &'static str, shape: &Shape, copy: usize, numbered: &mut usize, caption: Nodes) -> Nodes {
    match shape {
        Shape::Puzzles(set) => puzzles(class, set, copy, numbered, caption),
        Shape::Questions(set) => questions(set, copy, numbered),
        Shape::OtherLevel { panel, numbered, shape } => {
            let inside = nodes(class, shape, copy, &mut numbered.clone(), caption);
            vec![not_in_key(vec![Block::Panel(panel.clone(), inside).into()])]
        }
        _ => Vec::new(),
    }
}

fn not_in_key(on_page: Nodes) -> Node<Part> {
    Private { on_page, in_key: Some(Vec::new()), is_working: false }.into()
}

fn puzzles(class: &'static str, set: &PuzzleSet, copy: usize, numbered: &mut usize, caption: Nodes) -> Nodes {
    let (copy, first_number, marks) = (&set.copies[copy], *numbered + 1, set.marks);
    *numbered += copy.questions.len();
    let puzzles = Puzzles {
        task: set.task.clone(),
        shared: set.shared.clone(),
        first_number,
        marks,
        questions: copy.questions.clone(),
    };
    vec![
        Block::Figure { class, figures: [Figure::Puzzles(puzzles)].into(), caption }.into(),
        Node::Special(Part::Answers(Answers {
            first_number,
            marks,
            items: copy.answers.clone(),
            used_up: set.used_up,
        })),
    ]
}

fn questions(set: &QuestionSet, copy: usize, numbered: &mut usize) -> Nodes {
    let (mut nodes, mut used_up, marks) = (Vec::new(), set.used_up, set.marks);
    for question in &set.copies[copy] {
        *numbered += 1;
        let frame = QuestionFrame { number: *numbered, marks, places: question.places.clone() };
        let items = [question.answer.clone()].into();
        nodes.extend([
            Block::Question(frame, question.content.clone()).into(),
            Node::Special(Part::Answers(Answers { first_number: *numbered, marks, items, used_up: used_up.take() })),
            // A key has these under each copy's answer, and not among its notes.
            not_in_key(question.notes.clone()),
        ]);
    }
    nodes
}
