//! From one variety of puzzle to a set of them for every copy.

use std::hash::Hash;

use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, PuzzleCopy, PuzzleSet, Recording, Shape};
use crate::directives::shared::cards::DATA;
use crate::directives::shared::deal::{REPEAT, copy_count, deal};
use crate::document::Answer;
use crate::figure::{Figure, Question};

/// The most cards or digits in all the copies of one directive, which keeps a class set printable.
const MOST_SYMBOLS: usize = 2_000_000;
const MOST_FIRST_TRIES: usize = 2000;

pub(super) struct Puzzle {
    pub question: Question,
    pub answer: Answer,
}

/// What all the puzzles of one directive have in common.
pub(super) struct Maker {
    pub task: String,
    /// Figures that they all need, such as an alphabet's table.
    pub shared: Vec<Figure>,
    /// The cards or digits in one puzzle.
    pub symbols: usize,
    pub recording: Recording,
}

impl Maker {
    pub(super) fn new(task: String, symbols: usize) -> Self {
        Self { task, shared: Vec::new(), symbols, recording: Recording::Whole }
    }

    /// `T` is what tells one puzzle from another. `draw` gives `None` if it does not have exactly one answer.
    pub(super) fn make<T: Clone + Eq + Hash>(
        self,
        call: &Call,
        draw: impl Fn(&mut Draws) -> Option<T>,
        build: impl Fn(&T) -> Puzzle,
    ) -> Checked<Computed> {
        if self.symbols * call.value(&REPEAT) * copy_count(call) > MOST_SYMBOLS {
            let message = format!("these puzzles come to more than the limit of {MOST_SYMBOLS} cards");
            return call.refuse(&DATA, message, "use smaller puzzles or fewer copies");
        }
        let first_tries = MOST_FIRST_TRIES.min(MOST_SYMBOLS / self.symbols);
        let Some(drawn) = deal(call, first_tries, |draws| Ok(draw(draws)))? else {
            let message = "these options give no puzzle with exactly one right answer";
            return call.fail(message, "change fewer cards, or deal a smaller hand");
        };
        let dealt = drawn.map(build);
        let mut out = Computed::default();
        out.set("answer", dealt.by_copy(|puzzle| puzzle.answer.value.clone())).recording = self.recording;
        if let Some(count) = dealt.used_up {
            let note =
                Fault::note(call.span, format!("these options allow only {count} different puzzles, so some repeat"));
            out.remarks.push(note.hint("for more variety use a larger grid, more words or more cards"));
        }
        let copies = dealt.copies.into_iter().map(split).collect();
        out.shape = Shape::Puzzles(PuzzleSet { task: self.task, shared: self.shared, copies, used_up: dealt.used_up });
        Ok(out)
    }
}

fn split(puzzles: Vec<Puzzle>) -> PuzzleCopy {
    let (questions, answers): (Vec<_>, Vec<_>) =
        puzzles.into_iter().map(|puzzle| (puzzle.question, puzzle.answer)).unzip();
    PuzzleCopy { questions, answers: answers.into() }
}
