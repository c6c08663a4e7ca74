//! Filters, as in `VALUE | round`, and tests, as in `VALUE is even`.

mod collections;
mod numbers;
mod predicates;
mod text;

use super::arguments::Builtin;

pub(super) fn filters() -> impl Iterator<Item = &'static Builtin> {
    [numbers::FILTERS, collections::FILTERS, text::FILTERS].into_iter().flatten()
}

pub(super) fn tests() -> impl Iterator<Item = &'static Builtin> {
    predicates::TESTS.iter()
}
