//! A document for paper, whole and typed. A layout's data is this as JSON, so the manual lists its fields.

use std::collections::BTreeMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::data::Flow;
use super::decks::DeckData;
use super::key::KeyData;
use crate::diagnostic::Fault;
use crate::figure::deck::{Paper, Sides};

#[derive(Serialize)]
pub(crate) struct PaperDocument {
    #[serde(flatten)]
    pub(super) content: Content,
    pub title: String,
    #[serde(serialize_with = "typst_name")]
    pub paper: Paper,
    #[serde(flatten)]
    pub(super) shared: SharedData,
    /// By the `src` of the nodes that show them.
    #[serde(skip)]
    pub(super) images: BTreeMap<String, Vec<u8>>,
    /// The page, from 0, that best shows what it is. `None` asks for no thumbnail.
    #[serde(skip)]
    pub shown_page: Option<usize>,
    #[serde(skip)]
    pub faults: Vec<Fault>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Content {
    Worksheet { header: Option<String>, duplex: bool, large: bool, copies: Vec<SheetData> },
    Key(KeyData),
    Slips(KeyData),
    Handout { summary: Option<String>, c: Flow, credits: Vec<Flow>, has_answers: bool },
    Plan { facts: Vec<String>, lists: Vec<TitledList>, c: Flow },
    Deck(DeckData),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DocumentKind {
    #[default]
    Worksheet,
    Key,
    Slips,
    Handout,
    Deck,
    Plan,
}

/// What all of a lesson's documents have alike.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct SharedData {
    pub site: String,
    pub lesson: String,
    pub language: String,
    pub region: Option<String>,
    pub direction: &'static str,
    /// The `paper-*` messages.
    pub words: BTreeMap<String, String>,
}

/// One pupil's sheet.
#[derive(Serialize)]
pub(super) struct SheetData {
    pub id: String,
    pub name: Option<String>,
    pub level: Option<String>,
    /// Its total, in words.
    pub marks: Option<String>,
    pub c: Flow,
}

#[derive(Serialize)]
pub(super) struct TitledList {
    pub title: String,
    pub items: Vec<Flow>,
}

fn typst_name<S: serde::Serializer>(paper: &Paper, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(paper.typst_name())
}

impl DocumentKind {
    /// As page templates know it.
    pub(crate) fn name(self) -> &'static str {
        self.layout().trim_start_matches("print/").trim_end_matches(".typ")
    }

    /// Its path under `templates/`.
    pub(super) fn layout(self) -> &'static str {
        match self {
            Self::Worksheet => "print/worksheet.typ",
            Self::Key => "print/key.typ",
            Self::Slips => "print/slips.typ",
            Self::Handout => "print/handout.typ",
            Self::Deck => "print/deck.typ",
            Self::Plan => "print/plan.typ",
        }
    }
}

impl PaperDocument {
    pub(crate) fn kind(&self) -> DocumentKind {
        match self.content {
            Content::Worksheet { .. } => DocumentKind::Worksheet,
            Content::Key(_) => DocumentKind::Key,
            Content::Slips(_) => DocumentKind::Slips,
            Content::Handout { .. } => DocumentKind::Handout,
            Content::Deck(_) => DocumentKind::Deck,
            Content::Plan { .. } => DocumentKind::Plan,
        }
    }

    /// How many pupils' sheets it has, or answers.
    pub(crate) fn copies(&self) -> usize {
        match &self.content {
            Content::Worksheet { copies, .. } => copies.len(),
            Content::Key(key) | Content::Slips(key) => key.copies.len().max(1),
            _ => 1,
        }
    }

    /// `None` for one side of the paper, with nothing to fold.
    pub(crate) fn sides(&self) -> Option<Sides> {
        match &self.content {
            Content::Worksheet { duplex, .. } => duplex.then_some(Sides::DuplexLong),
            Content::Deck(deck) => Some(deck.sides),
            _ => None,
        }
    }

    pub(super) fn pages_on_a_sheet(&self) -> usize {
        if matches!(self.sides(), Some(Sides::DuplexLong | Sides::DuplexShort)) { 2 } else { 1 }
    }

    /// Whether two handouts would print the same, but for their titles.
    pub(crate) fn has_content_of(&self, other: &Self) -> bool {
        matches!(
            (&self.content, &other.content),
            (Content::Handout { c, credits, .. }, Content::Handout { c: other_c, credits: other_credits, .. })
                if c == other_c && credits == other_credits
        )
    }

    pub(super) fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("a document is plain data")
    }

    /// All that its file is made from, besides the site's templates and fonts.
    pub(crate) fn inputs(&self) -> impl Hash {
        (self.kind(), self.shown_page, serde_json::to_vec(self).ok(), &self.images)
    }
}
