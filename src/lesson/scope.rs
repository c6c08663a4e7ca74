//! The results that have been computed. A scope over another holds only what differs from it.

use std::collections::HashMap;

use super::resolved::{Id, Resolved};
use crate::directives::api::{Computed, Shape, Subject, Trace};
use crate::value::Value;

pub(super) struct Evaluated {
    pub computed: Computed,
    /// What its name means in an expression.
    pub value: Value,
    pub trace: Trace,
}

impl Evaluated {
    pub(super) fn is_shown(&self) -> bool {
        !matches!(self.computed.shape, Shape::Nothing)
    }
}

pub(super) struct Provided {
    pub subject: Subject,
    pub trace: Trace,
}

/// A directive that has failed has no entry.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub parent: Option<&'a Scope<'a>>,
    pub results: HashMap<Id, Evaluated>,
    pub provided: HashMap<Id, Provided>,
}

impl<'a> Scope<'a> {
    pub(super) fn over(parent: &'a Scope<'a>) -> Self {
        Self { parent: Some(parent), ..Self::default() }
    }

    pub(super) fn result(&self, id: Id) -> Option<&Evaluated> {
        self.results.get(&id).or_else(|| self.parent?.result(id))
    }

    pub(super) fn provided_by(&self, id: Id) -> Option<&Provided> {
        self.provided.get(&id).or_else(|| self.parent?.provided_by(id))
    }

    pub(super) fn named(&self, lesson: &Resolved, name: &str) -> Option<&Evaluated> {
        self.result(lesson.names.get(name)?)
    }

    pub(super) fn value(&self, lesson: &Resolved, name: &str) -> Option<Value> {
        Some(self.named(lesson, name)?.value.clone())
    }
}
