//! Why an expression has no value. A fault's span is within the expression until `expression.rs` places it in a file.

use std::ops::Range;

use crate::diagnostic::{Checked, Problem};

pub(super) fn wrong<T>(range: &Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Checked<T> {
    at(range, refuse(message, hint))
}

/// What a filter, a function or an operator gives, which does not know where it stands.
pub(super) type Applied<T> = Result<T, Problem>;

pub(super) fn refuse<T>(message: impl Into<String>, hint: impl Into<String>) -> Applied<T> {
    Err(Problem::new(message, hint))
}

pub(super) fn at<T>(range: &Range<usize>, applied: Applied<T>) -> Checked<T> {
    applied.map_err(|problem| vec![problem.at(range.clone())])
}
