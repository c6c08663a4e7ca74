//! What pupils may know of a figure that hides its working.

use super::{Labels, Opt, Switch};
use crate::diagnostic::Span;
use crate::expr::{Handling, Step};
use crate::value::Key;

pub(crate) const REVEAL: Opt<Switch> = Opt::switch("reveal").default("true").cosmetic();
/// The hidden values that the author tells pupils after all.
pub(super) const PUBLIC: Opt<Labels> = Opt::new("public", Labels).cosmetic().prose();

/// The values that pupils are given. All others are hidden, so a value that is added later starts as private.
#[derive(Default)]
pub(crate) struct Givens(Vec<Vec<Step>>);

/// An input of which a directive shows pupils only some parts.
pub(crate) struct PartlyShown {
    /// Where it is typed.
    pub span: Span,
    /// The paths to those parts, in the result that it names.
    pub paths: Vec<Vec<Step>>,
    /// Its answer or its values come from the other parts.
    pub uses_the_rest: bool,
}

/// A part of a figure's values that goes into the answer to a question that it stands in, or on a sheet with.
pub(crate) struct AnswerPart {
    pub path: Vec<Step>,
    pub handling: Handling,
}

impl AnswerPart {
    /// Whether a pupil who saw this part would have the answer, with nothing to work out.
    pub(crate) fn is_telling(&self) -> bool {
        self.handling >= Handling::Tested
    }

    pub(crate) fn is_in(&self, field: &str) -> bool {
        self.path.first() == Some(&Some(field.into()))
    }
}

impl PartlyShown {
    /// An input of which only this value is used.
    pub(crate) fn only(span: Span, field: &str) -> Self {
        Self { span, paths: vec![vec![Some(field.into())]], uses_the_rest: false }
    }

    /// An input that goes only into the directive's answer.
    pub(crate) fn for_answer(span: Span) -> Self {
        Self { span, paths: Vec::new(), uses_the_rest: true }
    }
}

impl Givens {
    pub(crate) fn fields(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| vec![Some(name.into())]).collect())
    }

    pub(crate) fn add(&mut self, path: impl Into<Vec<Step>>) {
        let path = path.into();
        if !self.0.contains(&path) {
            self.0.push(path);
        }
    }

    /// Whether all that this path leads to is given.
    pub(crate) fn cover(&self, path: &[Step]) -> bool {
        let agrees = |(given, step): (&Step, &Step)| given.is_none() || given == step;
        self.0.iter().any(|given| given.len() <= path.len() && given.iter().zip(path).all(agrees))
    }

    /// As expressions on the result of this name, for a message.
    pub(crate) fn listed(&self, name: &str, is_value: impl Fn(&Key) -> bool) -> Option<String> {
        let spelt = self.0.iter().filter_map(|path| match &path[..] {
            [Some(field)] if is_value(field) => Some(format!("`{name}.{field}`")),
            [Some(field), Some(key)] => Some(format!("`{name}.{field}[\"{key}\"]`")),
            _ => None,
        });
        Some(spelt.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
    }
}
