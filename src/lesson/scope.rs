//! The results that have been computed. A scope over another holds only what differs from it.

use std::collections::HashMap;

use super::names::Owner;
use super::resolved::{Id, Resolved};
use super::secrecy::Secrecy;
use crate::directives::api::{Bindings, Computed, Reading, Subject, Trace};
use crate::value::Value;

pub(super) struct Evaluated {
    pub computed: Computed,
    /// What its name means in an expression.
    pub value: Value,
    pub trace: Trace,
    /// Its options and its body, if evals in them were filled in.
    pub filled: Option<Reading>,
    /// If it has values that are not among its givens.
    pub hidden: Option<Hidden>,
}

#[derive(Clone, Copy)]
pub(super) struct Hidden {
    /// The figure that hides them, which may be one that they were computed from.
    pub by: Id,
    /// Only a place that is at least this secret may read them.
    pub secrecy: Secrecy,
}

impl Evaluated {
    pub(super) fn of(computed: Computed) -> Self {
        Self { value: computed.value(), computed, trace: Trace::default(), filled: None, hidden: None }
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
    /// The names of one round of a `:for:`.
    pub bindings: &'a Bindings,
}

impl<'a> Scope<'a> {
    pub(super) fn over(parent: &'a Scope<'a>) -> Self {
        Self { parent: Some(parent), bindings: parent.bindings, ..Self::default() }
    }

    pub(super) fn result(&self, id: Id) -> Option<&Evaluated> {
        self.results.get(&id).or_else(|| self.parent?.result(id))
    }

    pub(super) fn provided_by(&self, id: Id) -> Option<&Provided> {
        self.provided.get(&id).or_else(|| self.parent?.provided_by(id))
    }

    pub(super) fn named(&self, lesson: &Resolved, owner: Owner, name: &str) -> Option<&Evaluated> {
        self.result(lesson.names.get(owner, name)?)
    }

    /// What a name means in a directive's options or in its Markdown, or else at the top of the lesson.
    pub(super) fn value(&self, lesson: &Resolved, place: Option<Id>, owner: Owner, name: &str) -> Option<Value> {
        if let Some((_, value)) = self.bindings.iter().rfind(|(bound, _)| bound == name) {
            return Some(value.clone());
        }
        match lesson.part_answered(place, name) {
            Some(part) => {
                Some(self.result(part)?.computed.fields.iter().find(|field| field.name == name)?.value.clone())
            }
            None => Some(self.named(lesson, owner, name)?.value.clone()),
        }
    }
}
