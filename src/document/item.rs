//! Items: the numbered questions and puzzles. Sheets, keys, slips, practice, records and the maker all read these.

use std::sync::Arc;

use super::{AnswerPlaces, ItemFrame, Sides, Task};
use crate::figure::{AnswerInput, Figure};
use crate::value::Value;

/// One variant of a question or a puzzle.
#[derive(Default)]
pub(crate) struct Item {
    /// Its Markdown, and the solution and notes that are kept back. A puzzle has none.
    pub sides: Sides,
    /// Where it is answered on paper.
    pub places: AnswerPlaces,
    /// Where it is answered in the page, and what is marked right there.
    pub inputs: Vec<AnswerInput>,
    pub answer: Answer,
    /// 0 if it has none.
    pub marks: usize,
    /// Equal for two variants that look the same to a pupil.
    pub fingerprint: u64,
}

#[derive(Default)]
pub(crate) struct Answer {
    /// An open question has none.
    pub value: Option<Value>,
    /// As the key prints it.
    pub text: String,
    pub figures: Vec<Figure>,
}

impl Answer {
    pub(crate) fn new(value: impl Into<Value>, text: String, figures: Vec<Figure>) -> Self {
        Self { value: Some(value.into()), text, figures }
    }
}

/// All the items of one directive.
pub(crate) struct ItemSet {
    /// Puzzles stand together under one. Each question stands by itself.
    pub task: Option<Task>,
    /// For each copy of the worksheet, as many as `:repeat:` says.
    pub copies: Vec<Vec<Arc<Item>>>,
    /// How many different items there were, if they ran out.
    pub used_up: Option<usize>,
    /// Variants to answer in the page.
    pub practice: Vec<Arc<Item>>,
    /// The author lets practice use the sheets' variants.
    pub is_practice_shared: bool,
    /// For each copy, what may not stand on that sheet again under `:distinct:`.
    pub tags: Vec<Vec<u64>>,
    /// The variants that sheets have, if they are being surveyed for practice.
    pub surveyed: Vec<Fingerprints>,
}

/// The hashes by which a variant is known.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fingerprints {
    /// As in an [`Item`].
    pub exact: u64,
    /// These leave out its words, so a translation of the variant has at least one of them too.
    pub wordless: Vec<u64>,
}

/// An item in its place on one copy.
#[derive(Clone)]
pub(crate) struct Numbered {
    /// The position of its directive among its worksheet's, from 1, or 0. No level or omission changes it.
    pub position: usize,
    /// As it is printed.
    pub number: usize,
    pub item: Arc<Item>,
    /// On the first of a directive's items: how many different ones there are, if they have run out by this copy.
    pub used_up: Option<usize>,
}

impl Numbered {
    pub(crate) fn frame(&self) -> ItemFrame {
        let Self { position, number, item, .. } = self;
        ItemFrame { position: *position, number: *number, marks: item.marks, places: item.places.clone() }
    }
}
