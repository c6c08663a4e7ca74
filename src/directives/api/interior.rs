//! How a directive with a scope of its own has its contents computed, again and again.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Blank, Computed};
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault, Span};
use crate::document::Nodes;
use crate::expr::{Context, Expression};
use crate::markdown::Excerpt;
use crate::value::Value;

/// A directive inside another.
pub(crate) struct Inner<'a> {
    /// As its own [`Call::id`].
    pub id: usize,
    /// That of the directive straight around it.
    pub parent: usize,
    pub kind: &'static str,
    pub span: Span,
    pub body: &'a Excerpt,
    /// The kinds of the directives between the two, from the outside in.
    pub path: Vec<&'static str>,
    /// If it has been computed.
    pub result: Option<&'a Computed>,
}

/// What everything inside one such directive draws from.
pub(crate) struct Stream {
    pub draws: RefCell<Draws>,
    /// The work done so far, in an expression's steps.
    pub work: Cell<usize>,
}

impl Stream {
    /// Where expressions are evaluated, inside such a directive or outside any.
    pub(crate) fn context<'a>(stream: Option<&'a Self>, values: &'a dyn Fn(&str) -> Option<Value>) -> Context<'a> {
        Context { values, draws: stream.map(|stream| &stream.draws), meter: stream.map(|stream| &stream.work) }
    }
}

/// Its contents are computed in the order of the text, what is private last, and each only once it is needed.
pub(crate) trait Interior {
    fn stream(&self) -> &Stream;

    /// Forgets all that has been computed.
    fn restart(&mut self);

    /// Computes as far as the last of the expression's names, and then the expression.
    fn evaluate(&mut self, expression: &Expression) -> Checked<Value>;

    fn compute_public(&mut self) -> Checked<()>;

    /// The directives inside it, with their results so far.
    fn inside(&self) -> Vec<Inner<'_>>;

    /// What goes into each gap of the directive or of one of its parts, and where that is typed.
    fn gaps(&self, asker: usize) -> Checked<Vec<(Value, Span)>>;

    /// That of the directive or of one of its parts. See [`super::Scoping::own_value`].
    fn set_own_value(&mut self, asker: usize, value: Value);

    /// Computes the rest.
    fn finish(&mut self) -> Checked<Contents>;

    /// What has been computed so far, in order.
    fn results(&self) -> Vec<Local>;
}

/// A stretch of a directive's Markdown, as it is shown.
#[derive(Default)]
pub(crate) struct Section {
    /// The directive that it is the whole of, if that asks for a section of its own.
    pub directive: Option<usize>,
    pub nodes: Nodes,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub sections: Vec<Section>,
    /// What has been computed in it, in order.
    pub results: Vec<Local>,
    /// Those of links and pictures, if they are computed.
    pub addresses: Vec<(String, Span)>,
    /// By their expressions.
    pub evals: Vec<(String, Value)>,
    /// A claim, or an equation that is true, depends on its answer.
    pub is_guarded: bool,
    /// As in a [`super::Trace`].
    pub settings: BTreeMap<&'static str, String>,
    pub remarks: Vec<Fault>,
}

/// A result inside the scope.
pub(crate) struct Local {
    /// Its name, or else its kind's.
    pub name: String,
    pub value: Value,
    /// As in a [`super::Computed`].
    pub is_single: bool,
    /// It is a figure that pupils see.
    pub is_seen: bool,
    /// The ids of the question, or of its parts, whose answer it has something to do with.
    pub bears_on: Vec<usize>,
    /// It is no answer, and stands in no private panel.
    pub is_given: bool,
    /// If pupils see it.
    pub blank: Option<Blank>,
}
