//! Why an expression has no value.

use std::ops::Range;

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
