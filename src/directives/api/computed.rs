//! What a directive gives back.

use std::any::Any;
use std::sync::Arc;

use super::{AnswerPart, Givens, PartlyShown};
use crate::diagnostic::{Fault, Span};
use crate::document::{ItemSet, Nodes, PanelStyle, SheetFormat};
use crate::expr::Step;
use crate::figure::deck::{Deck, Paper};
use crate::figure::{AnswerInput, Figure};
use crate::locale::Words;
use crate::python::Run;
use crate::value::Value;

/// What other directives can build on. They ask for it by its type.
pub(crate) type Subject = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub(crate) struct Computed {
    pub fields: Vec<Field>,
    /// Its name means its one field, and not a map of them.
    pub is_single: bool,
    pub shape: Shape,
    /// What a theme styles it by, if not its kind.
    pub class: Option<&'static str>,
    pub figures: Vec<Figure>,
    /// What `figures` leave for a pupil to work out. Only teachers see it.
    pub answer: Vec<Figure>,
    /// If it shows its working, and stands in no question.
    pub unworked: Option<Unworked>,
    /// If it hides any of its values from pupils.
    pub givens: Option<Givens>,
    /// Its other inputs are taken to be shown whole.
    pub partly_shown: Vec<PartlyShown>,
    /// Advice for an author whose directive would show what another hides.
    pub how_to_conceal: Option<&'static str>,
    /// What the blanks in `figures` are for, if that is one value.
    pub blank: Option<Blank>,
    pub subject: Option<Subject>,
    pub run: Option<Run>,
    pub variation: Option<Variation>,
    /// Those that are computed for the links and pictures of the variants that `check` has tried.
    pub addresses: Vec<(String, Span)>,
    /// Text that its author's expressions have made, in which an equation must be true.
    pub statements: Vec<String>,
    /// Warnings and notes.
    pub remarks: Vec<Fault>,
}

/// A figure as a problem, for a class to try before it sees the working.
pub(crate) struct Unworked {
    /// Empty if the figure is a problem as it stands.
    pub figures: Vec<Figure>,
    /// Its other values are results.
    pub givens: Givens,
    /// It is shown first even where the author has not asked for that.
    pub comes_first: bool,
}

impl Unworked {
    pub(crate) fn new(figures: Vec<Figure>, givens: &[&str]) -> Self {
        Self { figures, givens: Givens::fields(givens), comes_first: true }
    }

    /// Whether the figure, with its working, tells pupils an answer that is made from these parts of it.
    pub(crate) fn is_needed_for(&self, answer: &[AnswerPart]) -> bool {
        !self.figures.is_empty() && answer.iter().any(|part| !self.givens.cover(&part.path))
    }
}

/// A place for an answer in a figure. A question that has this answer needs no other.
#[derive(Clone)]
pub(crate) struct Blank {
    pub value: Value,
    /// How it is answered in the page, if that is not as any such value is.
    pub input: Option<AnswerInput>,
}

/// What `check` found on trying many variants of a question.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Variation {
    /// The different variants that it saw.
    pub variants: usize,
    /// Whether it stopped because no new one turned up.
    pub exhausted: bool,
    /// The share of draws that the question's conditions accept, from 0 to 1.
    pub acceptance: f64,
    /// As an expression spells it. An open question has none.
    pub commonest_answer: Option<String>,
    /// The share of the variants that have that answer.
    pub commonest_share: f64,
    /// It has an answer, and no claim or checked equation depends on that.
    pub unguarded: bool,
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
#[derive(Clone, Default)]
pub(crate) enum Shape {
    /// Its `figures`, with its caption.
    #[default]
    Figure,
    Nothing,
    /// Its Markdown, under its title.
    Panel(PanelStyle),
    Slide,
    /// Its Markdown, with its caption.
    Captioned,
    /// Content that it has made itself, with its caption.
    Made(Nodes),
    /// Its Markdown, which the directive around it gets as a [`super::Section`] of its own.
    Section,
    /// The terms of its body.
    Terms,
    Items(Arc<ItemSet>),
    Printout(Box<Printout>),
    Space(usize),
    PageBreak,
}

/// Something that becomes a PDF of its own.
#[derive(Clone)]
pub(crate) struct Printout {
    /// What its file is called if the directive has no name.
    pub usual_name: String,
    pub title: Option<String>,
    /// Unless it is printed on each of the site's papers.
    pub paper: Option<Paper>,
    pub format: PrintFormat,
    /// Whether the page shows the first copy.
    pub has_preview: bool,
    /// The total for a copy, or 0.
    pub marks: usize,
    pub copies: usize,
    pub levels: Vec<String>,
}

impl Printout {
    /// What tells it from its lesson's others: its title, or else a deck's kind.
    pub(crate) fn name(&self, words: &Words) -> Option<String> {
        self.title.clone().or_else(|| match &self.format {
            PrintFormat::Cards(deck, _) => Some(deck.kind.title(words)),
            PrintFormat::Sheets(_) => None,
        })
    }
}

#[derive(Clone)]
pub(crate) enum PrintFormat {
    /// The directive's Markdown, once for each copy of the [`super::Dealing`] that it provides.
    Sheets(SheetFormat),
    /// A deck of the author's own has the front and the back of each card.
    Cards(Deck, Arc<[[Nodes; 2]]>),
}

impl Computed {
    pub(crate) fn shaped(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }

    /// It shows nothing, and its name means this value.
    pub(crate) fn single(value: Value) -> Self {
        let mut single = Self { is_single: true, ..Self::shaped(Shape::Nothing) };
        single.set("value", value);
        single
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

    pub(crate) fn is_shown(&self) -> bool {
        !matches!(self.shape, Shape::Nothing)
    }

    /// Whether the value at this path is something that it has worked out, and not something that it was given.
    pub(crate) fn is_result(&self, path: &[Step]) -> bool {
        let is_listing = |figure: &Figure| matches!(figure, Figure::Listing { .. } | Figure::Widget(_));
        let shows_program = self.run.is_some() && self.figures.iter().any(is_listing);
        shows_program || self.unworked.as_ref().is_some_and(|own| own.comes_first && !own.givens.cover(path))
    }

    /// Unless it is hidden.
    pub(crate) fn items(&self) -> Option<&ItemSet> {
        if let Shape::Items(set) = &self.shape { Some(set) } else { None }
    }

    /// The values that pupils are given, as expressions on this name, for a message.
    pub(crate) fn listed_givens(&self, name: &str) -> Option<String> {
        self.givens.as_ref()?.listed(name, |key| self.fields.iter().any(|field| field.name == key.to_string()))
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
        self.gathered(|field| Some(&field.value))
    }

    /// What a cell is given, less the fields that are not `wanted`. Python counts from 0.
    pub(crate) fn value_for_cell(&self, wanted: impl Fn(&Field) -> bool) -> Value {
        self.gathered(|field| wanted(field).then(|| field.from_zero.as_ref().unwrap_or(&field.value)))
    }

    fn gathered(&self, value: impl Fn(&Field) -> Option<&Value>) -> Value {
        match &self.fields[..] {
            [only] if self.is_single => value(only).cloned().into(),
            fields => Value::map(fields.iter().filter_map(|field| Some((field.name.as_str(), value(field)?.clone())))),
        }
    }
}
