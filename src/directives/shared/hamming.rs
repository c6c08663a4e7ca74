//! Hamming's code, as a figure and as a puzzle.

use crate::directives::api::{Digits, Opt, Switch};

pub(crate) const MOST_DATA_BITS: usize = 120;

pub(crate) const BITS: Opt<Digits> = Opt::new("bits", Digits { base: 2, most: MOST_DATA_BITS });
pub(crate) const EXTENDED: Opt<Switch> = Opt::switch("extended");

/// The positions of a plain codeword that a check looks at, its own first.
pub(crate) fn covered(check: usize, length: usize) -> impl Iterator<Item = usize> {
    (check..=length).filter(move |position| position & check != 0)
}
