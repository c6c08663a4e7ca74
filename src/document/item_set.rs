//! All that one question or puzzle has dealt.

use std::sync::Arc;

use super::{Item, Panel, Task};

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
    /// What teachers see its items in, at a level that is not its own.
    pub other_level: Panel,
    /// For each copy, what may not stand on that sheet again under `:distinct:`.
    pub tags: Vec<Vec<u64>>,
    /// The variants that sheets have, if they are being surveyed for practice.
    pub surveyed: Vec<Fingerprints>,
}

/// The hashes by which a variant is known.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fingerprints {
    /// Two variants share one of these if the solution to one gives away an answer to the other.
    pub gists: Vec<u64>,
    /// These leave out its words, so a translation of the variant has at least one of them too.
    pub wordless: Vec<u64>,
}
