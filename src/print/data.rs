//! The nodes that the layouts read, as the manual's page on layouts lists them.
//!
//! A site's own layouts read them too, so a field or a kind of node that the manual lists is never removed.

use serde::Serialize;

use crate::figure::Drawing;

pub(super) type Flow = Vec<Inline>;

/// Text, or a node.
#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) enum Inline {
    Text(String),
    Node(PaperNode),
}

/// `c` holds a node's children.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "t", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) enum PaperNode {
    P {
        c: Flow,
    },
    Em {
        style: Emphasis,
        c: Flow,
    },
    Strong {
        c: Flow,
    },
    Del {
        c: Flow,
    },
    Quote {
        /// It is only indented, as a definition is.
        plain: bool,
        c: Flow,
    },
    Footnote {
        number: usize,
        c: Flow,
    },
    H {
        level: u8,
        c: Flow,
    },
    Br,
    Rule,
    PageBreak,
    Code {
        text: String,
    },
    Note {
        text: String,
    },
    Task {
        done: bool,
    },
    Link {
        url: String,
        /// A table's head is repeated on each page, where PDF/UA allows no link.
        clickable: bool,
        c: Flow,
    },
    List {
        start: Option<u64>,
        items: Vec<Flow>,
    },
    Table(PaperTable),
    Image(PaperImage),
    Math {
        mathml: String,
        alt: String,
        block: bool,
    },
    Listing {
        language: String,
        text: String,
    },
    Output {
        text: String,
        error: bool,
    },
    Panel {
        kind: PanelKind,
        title: String,
        stars: usize,
        /// On the page, until it is opened.
        #[serde(skip)]
        is_folded: bool,
        c: Flow,
    },
    Space {
        lines: usize,
    },
    Figure {
        c: Flow,
        caption: Flow,
    },
    Drawings {
        items: Vec<PaperDrawing>,
    },
    Steps {
        items: Vec<String>,
    },
    Puzzles {
        item: usize,
        task: String,
        shared: Flow,
        items: Vec<PaperPuzzle>,
        marks: Option<String>,
        caption: Flow,
    },
    /// Lettered, each with a box to tick.
    Choices {
        items: Vec<Flow>,
    },
    /// Only in a pool. The maker puts the item's number into the text, which then takes its place.
    Mention {
        item: usize,
        text: String,
    },
    /// Only in a pool. The maker puts the sheet's total of marks in its place.
    Total,
    Question {
        item: usize,
        number: usize,
        /// For a question with parts, in place of `marks`.
        total: Option<String>,
        #[serde(flatten)]
        asked: PaperAsked,
    },
    Part {
        letter: char,
        #[serde(flatten)]
        asked: PaperAsked,
    },
    /// A blank in a line of text.
    Gap,
}

/// What a question or a part asks, and the places for its answer.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct PaperAsked {
    pub marks: Option<String>,
    pub c: Flow,
    pub blanks: Vec<String>,
    /// What stands before each blank's line, and after it.
    pub unit: [String; 2],
    /// The blanks take only a letter.
    pub short: bool,
    pub choices: Vec<String>,
    pub lettered: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) enum Emphasis {
    Italic,
    Raised,
    Lowered,
    Underlined,
    Marked,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct PaperTable {
    pub align: Vec<Side>,
    pub head: Vec<Flow>,
    pub rows: Vec<Vec<Flow>>,
    pub writable: bool,
    /// Its columns run left to right in every language.
    pub ltr: bool,
    pub spans: Vec<CellSpan>,
}

/// A cell that covers others. `y` counts the head too.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct CellSpan {
    pub x: usize,
    pub y: usize,
    pub columns: usize,
    pub rows: usize,
}

/// At most one of its measures is given.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct PaperImage {
    pub src: String,
    pub alt: String,
    /// The words that are drawn in it, for which fonts must be found.
    pub labels: String,
    /// In pixels.
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Its width, as a percentage of the room.
    pub share: Option<f64>,
    /// Its file's width and height, in pixels.
    #[serde(skip)]
    pub natural: [f64; 2],
}

/// What a layout styles a panel by.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) enum PanelKind {
    /// The front matter's lists.
    Note,
    /// A figure's answer.
    Solution,
    #[serde(untagged)]
    Class(&'static str),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) enum Side {
    Left,
    Center,
    Right,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct PaperDrawing {
    pub svg: String,
    pub alt: String,
    pub title: Option<String>,
    pub width: usize,
    pub height: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub narrow: Option<Box<PaperDrawing>>,
    /// For a format that is shown on a screen.
    #[serde(skip)]
    pub source: Drawing,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(super) struct PaperPuzzle {
    pub number: usize,
    pub c: Flow,
    pub blanks: Vec<String>,
    pub choices: Vec<String>,
}

impl From<PaperNode> for Inline {
    fn from(node: PaperNode) -> Self {
        Self::Node(node)
    }
}

impl Inline {
    /// Its own, or its figure's.
    pub(super) fn drawings(&self) -> Vec<&PaperDrawing> {
        match self {
            Self::Node(PaperNode::Drawings { items }) => items.iter().collect(),
            Self::Node(PaperNode::Figure { c, .. }) => c.iter().flat_map(Self::drawings).collect(),
            _ => Vec::new(),
        }
    }
}

impl PaperTable {
    /// The cell that covers this place.
    pub(super) fn span_over(&self, x: usize, y: usize) -> CellSpan {
        let covers = |span: &&CellSpan| {
            (span.x..span.x + span.columns).contains(&x) && (span.y..span.y + span.rows).contains(&y)
        };
        self.spans.iter().find(covers).cloned().unwrap_or(CellSpan { x, y, columns: 1, rows: 1 })
    }
}

pub(super) fn text(words: impl Into<String>) -> Flow {
    vec![Inline::Text(words.into())]
}

pub(super) fn emphasised(style: Emphasis, c: Flow) -> Inline {
    PaperNode::Em { style, c }.into()
}

pub(super) fn strong(c: Flow) -> Inline {
    PaperNode::Strong { c }.into()
}

pub(super) fn paragraph(words: impl Into<String>) -> Inline {
    PaperNode::P { c: text(words) }.into()
}
