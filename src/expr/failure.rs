//! Why an expression has no value.

use std::ops::Range;

use crate::diagnostic::Problem;

/// The range is within the expression's text.
#[derive(Debug)]
pub(super) enum Failure {
    Wrong {
        range: Range<usize>,
        message: String,
        hint: String,
    },
    /// It uses a result whose own fault has been reported.
    AlreadyReported,
}

pub(super) type Outcome<T> = Result<T, Failure>;

pub(super) fn wrong<T>(range: &Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Outcome<T> {
    Err(Failure::Wrong { range: range.clone(), message: message.into(), hint: hint.into() })
}

/// What a filter, a function or an operator gives, which does not know where it stands.
pub(super) type Applied<T> = Result<T, Problem>;

pub(super) fn refuse<T>(message: impl Into<String>, hint: impl Into<String>) -> Applied<T> {
    Err(Problem::new(message, hint))
}

pub(super) fn at<T>(range: &Range<usize>, applied: Applied<T>) -> Outcome<T> {
    applied.or_else(|problem| wrong(range, problem.message, problem.hint))
}
