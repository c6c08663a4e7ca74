//! The shapes themselves.

use super::{Drawing, Formula};

#[derive(Clone, Debug, Hash)]
pub(crate) enum Figure {
    /// Side by side.
    Drawings(Vec<Drawing>),
    /// What the figure is about, said before it.
    Statement(String),
    /// Its legend, which `:legend: false` leaves out.
    Note(String),
    Table(Table),
    RichTable(RichTable),
    Listing {
        language: &'static str,
        code: String,
    },
    Output {
        pieces: Vec<Piece>,
        error: bool,
    },
    Steps(Vec<String>),
    Formula(Formula),
    Widget(Widget),
}

/// Something to play in the page.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Widget {
    /// What the page's script knows it as.
    pub name: &'static str,
    pub settings: serde_json::Value,
    /// The cell that it edits, after those that this continues, each as JSON. The widget must be bulky.
    pub cells: Vec<std::sync::Arc<str>>,
    /// Its settings are large, so they wait in a file of their own until it is used.
    pub is_bulky: bool,
    /// The widget whose runtimes it uses.
    pub needs: Option<&'static str>,
    /// Stands in on paper and with no JavaScript.
    pub fallback: Vec<Figure>,
}

impl Widget {
    pub(crate) fn new(name: &'static str, settings: &impl serde::Serialize, fallback: Vec<Figure>) -> Self {
        let settings = serde_json::to_value(settings).expect("settings are plain data");
        Self { name, settings, cells: Vec::new(), is_bulky: false, needs: None, fallback }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Table {
    /// May be empty.
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// For each column, whether it holds numbers and so lines up on the right.
    pub numeric: Vec<bool>,
    /// Its columns are the digits of a number, and so run left to right in every language.
    pub is_left_to_right: bool,
}

/// A table that may hold maths, stand on its side, or have cells for a pupil to fill in.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct RichTable {
    /// May be empty.
    pub head: Vec<Vec<Phrase>>,
    pub rows: Vec<Vec<Vec<Phrase>>>,
    pub numeric: Vec<bool>,
    /// Each row starts with its heading.
    pub is_across: bool,
    /// Its empty cells are to be written in.
    pub is_writable: bool,
    pub is_left_to_right: bool,
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Phrase {
    Text(String),
    Formula(Formula),
}

/// A stretch of a program's output.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Piece {
    pub text: String,
    /// Typed in answer to `input()`, and not printed.
    pub typed: bool,
}

impl Figure {
    pub(crate) fn drawing(drawing: Drawing) -> Self {
        Self::Drawings(vec![drawing])
    }

    /// Empty for any other kind of figure.
    pub(crate) fn drawings(&self) -> &[Drawing] {
        if let Self::Drawings(drawings) = self { drawings } else { &[] }
    }

    /// In square pixels.
    pub(crate) fn drawn_area(&self) -> usize {
        self.drawings().iter().map(|drawing| drawing.width * drawing.height).sum()
    }

    pub(crate) fn remove_notes(figures: &mut Vec<Self>) {
        figures.retain(|figure| !matches!(figure, Self::Note(_)));
        for figure in figures {
            if let Self::Widget(widget) = figure {
                Self::remove_notes(&mut widget.fallback);
            }
        }
    }

    /// A table with only its first `kept` columns filled in. Any other figure gives `None`.
    pub(crate) fn left_to_fill(&self, kept: usize) -> Option<Self> {
        let Self::Table(Table { head, rows, numeric, is_left_to_right }) = self else { return None };
        let cell = |text: &String| vec![Phrase::Text(text.clone())];
        let row = |row: &Vec<String>| {
            row.iter().enumerate().map(|(column, text)| if column < kept { cell(text) } else { Vec::new() }).collect()
        };
        Some(Self::RichTable(RichTable {
            head: head.iter().map(cell).collect(),
            rows: rows.iter().map(row).collect(),
            numeric: numeric.clone(),
            is_across: false,
            is_writable: true,
            is_left_to_right: *is_left_to_right,
        }))
    }

    /// A table whose columns all hold numbers.
    pub(crate) fn numbers(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        let columns = rows.first().map_or(head.len(), Vec::len);
        Self::Table(Table { head, rows, numeric: vec![true; columns], is_left_to_right: false })
    }

    /// A table with labels in its first column and numbers in the rest.
    pub(crate) fn labelled(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        let numeric = (0..rows.first().map_or(head.len(), Vec::len)).map(|column| column > 0).collect();
        Self::Table(Table { head, rows, numeric, is_left_to_right: false })
    }

    /// A labelled table with a column for each digit.
    pub(crate) fn by_digit(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        match Self::labelled(head, rows) {
            Self::Table(table) => Self::Table(Table { is_left_to_right: true, ..table }),
            other => other,
        }
    }
}

/// Digits written one after another, with `between` among them.
pub(crate) fn digits(digits: &[u8], between: &str) -> String {
    let mut written = String::with_capacity(digits.len() * (1 + between.len()));
    for &digit in digits {
        written.push_str(if written.is_empty() { "" } else { between });
        written.push(char::from_digit(digit.into(), 10).unwrap_or('X'));
    }
    written
}
