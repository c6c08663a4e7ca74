//! The shapes themselves.

use super::{Drawing, Formula};
use crate::markdown::Align;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Figure {
    /// Side by side.
    Drawings(Vec<Drawing>),
    /// What the figure is about, said before it.
    Statement(String),
    /// Its legend, which `:legend: false` leaves out.
    Note(String),
    Table(Table),
    Listing {
        language: String,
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

/// `C` is what a cell holds.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Table<C = Vec<Phrase>> {
    /// May be empty.
    pub head: Vec<C>,
    pub rows: Vec<Vec<C>>,
    /// For each column.
    pub aligns: Vec<Align>,
    /// Each row starts with its heading.
    pub is_across: bool,
    /// Its empty cells are to be written in.
    pub is_writable: bool,
    /// Its columns are the digits of a number, and so run left to right in every language.
    pub is_left_to_right: bool,
}

impl Table {
    /// The columns that hold numbers line up on the right.
    pub(crate) fn new(head: Vec<Vec<Phrase>>, rows: Vec<Vec<Vec<Phrase>>>, is_numeric: impl Fn(usize) -> bool) -> Self {
        let columns = rows.first().map_or(head.len(), Vec::len);
        let aligns = (0..columns).map(|column| if is_numeric(column) { Align::End } else { Align::Start }).collect();
        Self { head, rows, aligns, ..Self::default() }
    }

    pub(crate) fn of_text(head: Vec<String>, rows: Vec<Vec<String>>, is_numeric: impl Fn(usize) -> bool) -> Self {
        let cells = |row: Vec<String>| Vec::from_iter(row.into_iter().map(|text| vec![Phrase::Text(text)]));
        Self::new(cells(head), rows.into_iter().map(cells).collect(), is_numeric)
    }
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

    /// With each widget's fallback in its place.
    pub(crate) fn without_widgets(figures: &[Self]) -> Vec<Self> {
        let plain = |figure: &Self| match figure {
            Self::Widget(widget) => Self::without_widgets(&widget.fallback),
            other => vec![other.clone()],
        };
        figures.iter().flat_map(plain).collect()
    }

    /// A program without what it prints. `None` if these are not both.
    pub(crate) fn without_output(figures: &[Self]) -> Option<Vec<Self>> {
        let (output, rest): (Vec<Self>, Vec<Self>) =
            Self::without_widgets(figures).into_iter().partition(|figure| matches!(figure, Self::Output { .. }));
        (!output.is_empty() && !rest.is_empty()).then_some(rest)
    }

    /// A table with only its first `kept` columns filled in. Any other figure gives `None`.
    pub(crate) fn left_to_fill(&self, kept: usize) -> Option<Self> {
        let Self::Table(table) = self else { return None };
        let mut table = Table { is_writable: true, ..table.clone() };
        for row in &mut table.rows {
            row.iter_mut().skip(kept).for_each(Vec::clear);
        }
        Some(Self::Table(table))
    }

    /// A table whose columns all hold numbers.
    pub(crate) fn numbers(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self::Table(Table::of_text(head, rows, |_| true))
    }

    /// A table with labels in its first column and numbers in the rest.
    pub(crate) fn labelled(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self::Table(Table::of_text(head, rows, |column| column > 0))
    }

    /// A labelled table with a column for each digit.
    pub(crate) fn by_digit(head: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self::Table(Table { is_left_to_right: true, ..Table::of_text(head, rows, |column| column > 0) })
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
