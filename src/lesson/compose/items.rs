//! Puzzles and questions, which share one numbering, as one copy shows them.

use crate::directives::api::{PuzzleSet, QuestionSet, Shape};
use crate::document::{Answers, Block, Nodes, Part, Private, QuestionFrame};
use crate::figure::{Figure, Puzzles};
use crate::markdown::Node;

/// One directive on one copy.
#[derive(Clone)]
pub(super) struct OnCopy {
    pub class: &'static str,
    /// Among its worksheet's items, from 1, or 0.
    pub position: usize,
    /// From 0.
    pub copy: usize,
    pub caption: Nodes,
}

impl OnCopy {
    /// `numbered` is how many items stand before these, and grows by their number. Any other shape gives nothing.
    pub(super) fn nodes(self, shape: &Shape, numbered: &mut usize) -> Nodes {
        match shape {
            Shape::Puzzles(set) => self.puzzles(set, numbered),
            Shape::Questions(set) => self.questions(set, numbered),
            Shape::OtherLevel { panel, numbered, shape } => {
                let inside = self.nodes(shape, &mut numbered.clone());
                vec![not_in_key(vec![Block::Panel(panel.clone(), inside).into()])]
            }
            _ => Vec::new(),
        }
    }

    /// For a lesson's page: teachers see the first sheet, which their notes may cite, and pupils the `preview`.
    pub(super) fn previewed(self, shape: &Shape, preview: &Shape, numbered: &mut usize) -> Nodes {
        let stand_in = self.clone().nodes(preview, &mut numbered.clone());
        vec![Private { on_page: self.nodes(shape, numbered), stand_in, ..Private::default() }.into()]
    }

    /// How many different items there are, if this copy and those before it need more.
    fn used_up(&self, different: Option<usize>, on_each: usize) -> Option<usize> {
        different.filter(|different| (self.copy + 1) * on_each > *different)
    }

    fn puzzles(self, set: &PuzzleSet, numbered: &mut usize) -> Nodes {
        let copy = &set.copies[self.copy];
        let item = self.position;
        let first_number = *numbered + 1;
        let marks = set.marks;
        *numbered += copy.questions.len();
        let used_up = self.used_up(set.used_up, copy.questions.len());
        let puzzles = Puzzles {
            task: set.task.clone(),
            shared: set.shared.clone(),
            item,
            first_number,
            marks,
            questions: copy.questions.clone(),
        };
        vec![
            Block::Figure { class: self.class, figures: [Figure::Puzzles(puzzles)].into(), caption: self.caption }
                .into(),
            Node::Special(Part::Answers(Answers { item, first_number, marks, items: copy.answers.clone(), used_up })),
        ]
    }

    fn questions(self, set: &QuestionSet, numbered: &mut usize) -> Nodes {
        let copy = &set.copies[self.copy];
        let item = self.position;
        let marks = set.marks;
        let mut nodes = Vec::new();
        let mut used_up = self.used_up(set.used_up, copy.len());
        for question in copy {
            *numbered += 1;
            let frame = QuestionFrame { item, number: *numbered, marks, places: question.places.clone() };
            let items = [question.answer.clone()].into();
            let answers = Answers { item, first_number: *numbered, marks, items, used_up: used_up.take() };
            nodes.extend([
                Block::Question(frame, question.content.clone()).into(),
                Node::Special(Part::Answers(answers)),
                // A key has these under each copy's answer, and not among its notes.
                not_in_key(question.notes.clone()),
            ]);
        }
        nodes
    }
}

fn not_in_key(on_page: Nodes) -> Node<Part> {
    Private { on_page, in_key: Some(Vec::new()), ..Private::default() }.into()
}
