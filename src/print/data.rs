//! The nodes that the layouts read, as the manual's page on layouts lists them.
//!
//! A site may hold layouts copied out of an earlier release, so a field or a kind of node is never removed.

use serde::Serialize;

pub(super) type Flow = Vec<Inline>;

/// Text, or a node.
#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Inline {
    Text(String),
    Node(PaperNode),
}

/// `c` holds a node's children.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "t", rename_all = "lowercase")]
pub(super) enum PaperNode {
    P {
        c: Flow,
    },
    Em {
        c: Flow,
    },
    Strong {
        c: Flow,
    },
    Del {
        c: Flow,
    },
    Quote {
        c: Flow,
    },
    Footnote {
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
        c: Flow,
    },
    List {
        start: Option<u64>,
        items: Vec<Flow>,
    },
    Table {
        align: Vec<Side>,
        head: Vec<Flow>,
        rows: Vec<Vec<Flow>>,
        writable: bool,
    },
    Image {
        src: String,
        alt: String,
    },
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
    /// Only in a pool. The maker puts the item's number into the text, which then takes its place.
    Mention {
        item: usize,
        text: String,
    },
    Question {
        item: usize,
        number: usize,
        marks: Option<String>,
        c: Flow,
        blanks: Vec<String>,
        choices: Vec<String>,
        lettered: bool,
    },
}

/// What a layout styles a panel by.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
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
pub(super) enum Side {
    Left,
    Center,
    Right,
}

#[derive(Clone, PartialEq, Serialize)]
pub(super) struct PaperDrawing {
    pub svg: String,
    pub alt: String,
    pub title: Option<String>,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, PartialEq, Serialize)]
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

pub(super) fn text(words: impl Into<String>) -> Flow {
    vec![Inline::Text(words.into())]
}

pub(super) fn paragraph(words: impl Into<String>) -> Inline {
    PaperNode::P { c: text(words) }.into()
}
