//! From one variety of puzzle to a set of them for every copy.

use std::hash::Hash;

use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Opt, PuzzleCopy, PuzzleSet, REPEAT, Recording, Shape, Text};
use crate::directives::shared::cards::DATA;
use crate::directives::shared::deal::{copy_count, deal, tag_of};
use crate::directives::shared::items;
use crate::directives::shared::paper::wording;
use crate::directives::shared::practice;
use crate::document::{Answer, Block, Nodes, Part, PracticeVariant};
use crate::figure::{AnswerInput, Figure, Question};
use crate::markdown::{Node, Tag};

pub(super) const TASK: Opt<Text> = Opt::new("task", Text).cosmetic().prose();

/// The most cards or digits in all the copies of one directive, which keeps a class set printable.
const MOST_SYMBOLS: usize = 2_000_000;
const MOST_FIRST_TRIES: usize = 2000;

pub(super) struct Puzzle {
    pub question: Question,
    pub answer: Answer,
    /// How it is answered in the page.
    pub entries: Vec<AnswerInput>,
}

/// What all the puzzles of one directive have in common.
pub(super) struct Maker {
    pub task: String,
    /// For practice, if `task` asks for something that takes a pencil.
    pub task_in_page: Option<String>,
    /// Figures that they all need, such as an alphabet's table.
    pub shared: Vec<Figure>,
    /// The cards or digits in one puzzle.
    pub symbols: usize,
    pub recording: Recording,
}

impl Maker {
    pub(super) fn new(task: String, symbols: usize) -> Self {
        Self { task, task_in_page: None, shared: Vec::new(), symbols, recording: Recording::Whole }
    }

    /// `T` is what tells one puzzle from another. `draw` gives `None` if it does not have exactly one answer.
    pub(super) fn make<T: Clone + Eq + Hash>(
        self,
        call: &Call,
        draw: impl Fn(&mut Draws) -> Option<T>,
        build: impl Fn(&T) -> Puzzle,
    ) -> Checked<Computed> {
        self.make_tagged(call, draw, tag_of, build)
    }

    /// Puzzles with the same `tag` count as one under a worksheet's `:distinct:`.
    pub(super) fn make_tagged<T: Clone + Eq + Hash>(
        mut self,
        call: &Call,
        draw: impl Fn(&mut Draws) -> Option<T>,
        tag: impl Fn(&T) -> u64,
        build: impl Fn(&T) -> Puzzle,
    ) -> Checked<Computed> {
        if let Some(own) = wording(call, &TASK) {
            (self.task, self.task_in_page) = (own, None);
        }
        if self.symbols * call.value(&REPEAT) * copy_count(call) > MOST_SYMBOLS {
            let message = format!("these puzzles come to more than the limit of {MOST_SYMBOLS} cards");
            return call.refuse(&DATA, message, "use smaller puzzles or fewer copies");
        }
        let first_tries = MOST_FIRST_TRIES.min(MOST_SYMBOLS / self.symbols);
        let Some(drawn) = deal(call, first_tries, |draws| Ok(draw(draws)), tag)? else {
            let message = "these options give no puzzle with exactly one right answer";
            return call.fail(message, "change fewer cards, or deal a smaller hand");
        };
        let dealt = drawn.map(&build);
        let mut out = Computed::default();
        out.set("answer", dealt.by_copy(|puzzle| puzzle.answer.value.clone())).recording = self.recording;
        if let Some(count) = dealt.used_up {
            let note =
                Fault::note(call.span, format!("these options allow only {count} different puzzles, so some repeat"));
            out.remarks.push(note.hint("for more variety use a larger grid, more words or more cards"));
        }
        let copies = dealt.copies.into_iter().map(split).collect();
        let practised =
            practice::choose(call, &drawn, &mut out, |draws| Ok((0..first_tries).find_map(|_| draw(draws))))?;
        out.practice = practised.iter().map(|drawn| self.to_practise(build(drawn))).collect();
        let shape = |copies, used_up| {
            let task = self.task.clone();
            let shared = self.shared.clone();
            Shape::Puzzles(PuzzleSet { task, shared, marks: items::marks(call), copies, used_up }.into())
        };
        let previewed = practice::previewed(call, &practised);
        out.preview = previewed.map(|previewed| shape(vec![split(previewed.map(&build).collect())], None));
        items::place(call, &mut out, shape(copies, dealt.used_up), dealt.tags)?;
        Ok(out)
    }

    fn to_practise(&self, Puzzle { question, answer, entries }: Puzzle) -> PracticeVariant<Part> {
        let task = Node::Element(Tag::Paragraph, vec![Node::text(self.task_in_page.as_ref().unwrap_or(&self.task))]);
        let own = if entries.iter().any(AnswerInput::shows_cards) { Vec::new() } else { question.figures };
        PracticeVariant {
            question: [vec![task], shown([&self.shared[..], &own].concat())].concat(),
            entries,
            answer: answer.text,
            working: shown(answer.figures),
        }
    }
}

fn shown(figures: Vec<Figure>) -> Nodes {
    if figures.is_empty() {
        return Vec::new();
    }
    vec![Block::Figure { class: "puzzle", figures: figures.into(), caption: Vec::new() }.into()]
}

fn split(puzzles: Vec<Puzzle>) -> PuzzleCopy {
    let (questions, answers): (Vec<_>, Vec<_>) =
        puzzles.into_iter().map(|puzzle| (puzzle.question, puzzle.answer)).unzip();
    PuzzleCopy { questions, answers: answers.into() }
}
