//! What pupils may know of a figure that hides its working.

use super::{Labels, Opt, Switch};
use crate::diagnostic::Span;
use crate::value::Key;

pub(crate) const REVEAL: Opt<Switch> = Opt::switch("reveal").default("true").cosmetic();
pub(crate) const BLANK: Opt<Labels> = Opt::new("blank", Labels).cosmetic();
/// The hidden values that the author tells pupils after all.
pub(super) const PUBLIC: Opt<Labels> = Opt::new("public", Labels).cosmetic().prose();

/// The values that pupils are given. All others are hidden, so a value that is added later starts as private.
#[derive(Default)]
pub(crate) struct Givens(Vec<Vec<Step>>);

/// A key on the way into a value, or `None` for any.
pub(crate) type Step = Option<Key>;

/// An input of which a directive shows pupils only some parts.
pub(crate) struct PartlyShown {
    /// Where it is typed.
    pub span: Span,
    /// The paths to those parts, in the result that it names.
    pub paths: Vec<Vec<Key>>,
    /// Its answer or its values come from the other parts.
    pub uses_the_rest: bool,
}

/// A part of a figure's values that goes into its question's answer.
pub(crate) struct AnswerPart {
    /// `None` for all of its values.
    pub field: Option<String>,
    /// It is not worked on any further.
    pub is_copied: bool,
}

impl PartlyShown {
    /// An input of which only this value is used.
    pub(crate) fn only(span: Span, field: &str) -> Self {
        Self { span, paths: vec![vec![field.into()]], uses_the_rest: false }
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
    pub(crate) fn cover(&self, path: &[Key]) -> bool {
        let agrees = |(step, key): (&Step, &Key)| step.as_ref().is_none_or(|step| step == key);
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

/// Whether a directive's inputs, as a record holds them, tell it to hide something.
pub(crate) fn is_concealing(inputs: &[(&str, String)]) -> bool {
    inputs.iter().any(|(name, value)| *name == "blank" || *name == "reveal" && value == "false")
}
