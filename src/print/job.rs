//! One PDF, ready for its layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::diagnostic::Fault;
use crate::figure::deck::{Paper, Sides};

/// Each has a file of its name under `templates/print/`.
#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Layout {
    Worksheet,
    Key,
    Slips,
    Handout,
    Deck,
    Plan,
}

pub(crate) struct PrintJob {
    pub layout: Layout,
    pub title: String,
    pub paper: Paper,
    /// `None` for one side of the paper, with nothing to fold.
    pub sides: Option<Sides>,
    pub copies: usize,
    /// The page, from 0, that best shows what it is. `None` asks for no thumbnail.
    pub shown_page: Option<usize>,
    pub faults: Vec<Fault>,
    pub(super) data: serde_json::Value,
    pub(super) images: BTreeMap<String, Vec<u8>>,
}

impl Layout {
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Worksheet => "print/worksheet.typ",
            Self::Key => "print/key.typ",
            Self::Slips => "print/slips.typ",
            Self::Handout => "print/handout.typ",
            Self::Deck => "print/deck.typ",
            Self::Plan => "print/plan.typ",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.path().trim_start_matches("print/").trim_end_matches(".typ")
    }
}

impl PrintJob {
    /// Whether it would print the same as another, but for its title.
    pub(crate) fn has_content_of(&self, other: &Self) -> bool {
        ["c", "credits"].iter().all(|part| self.data[part] == other.data[part])
    }

    /// All that its PDF is made from, besides the layouts and fonts.
    pub(crate) fn inputs(&self) -> impl std::hash::Hash {
        (self.layout, self.shown_page, &self.data, &self.images)
    }

    /// Pieces of paper, for this many pages.
    pub(crate) fn sheets(&self, pages: usize) -> usize {
        if matches!(self.sides, Some(Sides::DuplexLong | Sides::DuplexShort)) { pages.div_ceil(2) } else { pages }
    }

    /// As the page templates know it.
    pub(crate) fn sides_name(&self) -> &'static str {
        self.sides.map_or("single", Sides::name)
    }
}
