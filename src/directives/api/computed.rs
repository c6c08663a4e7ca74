//! What a directive gives back.

use std::any::Any;
use std::sync::Arc;

use crate::diagnostic::Fault;
use crate::document::{Answer, PanelStyle, SheetFormat};
use crate::figure::deck::{Deck, Paper};
use crate::figure::{Figure, Question};
use crate::python::Run;
use crate::value::Value;

/// What other directives can build on. They ask for it by its type.
pub(crate) type Subject = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub(crate) struct Computed {
    pub fields: Vec<Field>,
    pub shape: Shape,
    pub figures: Vec<Figure>,
    /// What `figures` leave for a pupil to work out. Only teachers see it.
    pub answer: Vec<Figure>,
    pub subject: Option<Subject>,
    pub run: Option<Run>,
    /// Warnings and notes.
    pub remarks: Vec<Fault>,
}

/// One of a result's values.
#[derive(Clone)]
pub(crate) struct Field {
    pub name: String,
    pub value: Value,
    /// The value when counting from 0, as Python does, if that is different.
    from_zero: Option<Value>,
    pub recording: Recording,
    /// The first record format that held it. An older record is not blamed for lacking it.
    pub since: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recording {
    Whole,
    /// It holds grids, whose rows are written as digits.
    Digits,
    /// It repeats another value.
    Never,
}

/// What takes a directive's place in the lesson.
#[derive(Default)]
pub(crate) enum Shape {
    /// Its `figures`, with its caption.
    #[default]
    Figure,
    Nothing,
    /// Its Markdown, under its title.
    Panel(PanelStyle),
    Puzzles(PuzzleSet),
    Printout(Printout),
    Space(usize),
    PageBreak,
}

/// Numbered puzzles under one task, for each copy of a worksheet.
pub(crate) struct PuzzleSet {
    pub task: String,
    pub shared: Vec<Figure>,
    pub copies: Vec<PuzzleCopy>,
    /// How many different puzzles there were, if they ran out.
    pub used_up: Option<usize>,
}

pub(crate) struct PuzzleCopy {
    pub questions: Vec<Question>,
    pub answers: Arc<[Answer]>,
}

/// Something that becomes a PDF of its own.
#[derive(Clone)]
pub(crate) struct Printout {
    /// What its file is called if the directive has no name.
    pub usual_name: String,
    pub title: Option<String>,
    /// Unless it is printed on each of the site's papers.
    pub paper: Option<Paper>,
    pub stationery: Stationery,
    /// Whether the page shows the first copy.
    pub has_preview: bool,
}

#[derive(Clone)]
pub(crate) enum Stationery {
    /// The directive's Markdown, once for each copy of the [`super::Dealing`] that it provides.
    Sheets(SheetFormat),
    Cards(Deck),
}

impl Computed {
    pub(crate) fn shaped(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }

    pub(crate) fn set(&mut self, name: &str, value: impl Into<Value>) -> &mut Field {
        let recording = Recording::Whole;
        self.fields.push_mut(Field { name: name.into(), value: value.into(), from_zero: None, recording, since: 1 })
    }

    pub(crate) fn set_grid(&mut self, name: &str, rows: Value) {
        self.set(name, rows).recording = Recording::Digits;
    }

    /// A value that holds positions, given as a function of the first position's number.
    pub(crate) fn set_counted(&mut self, name: &str, first: usize, value: impl Fn(usize) -> Value) -> &mut Field {
        let field = self.set(name, value(first));
        if first != 0 {
            field.from_zero = Some(value(0));
        }
        field
    }

    pub(crate) fn show(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    pub(crate) fn offer(&mut self, subject: impl Any + Send + Sync) {
        self.subject = Some(Arc::new(subject));
    }

    pub(crate) fn subject<T: Any>(&self) -> Option<&T> {
        self.subject.as_ref()?.downcast_ref()
    }

    /// What its name means in an expression.
    pub(crate) fn value(&self) -> Value {
        Value::map(self.fields.iter().map(|field| (field.name.as_str(), field.value.clone())))
    }

    pub(crate) fn value_from_zero(&self) -> Value {
        let value = |field: &Field| field.from_zero.as_ref().unwrap_or(&field.value).clone();
        Value::map(self.fields.iter().map(|field| (field.name.as_str(), value(field))))
    }
}
