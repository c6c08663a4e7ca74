//! Hamming's code, as a figure and as a puzzle.

use crate::codes::hamming::{Decoding, check_positions};
use crate::directives::api::{Digits, Opt, Switch};
use crate::locale::{Words, say};
use crate::typing::joined;

pub(crate) const MOST_DATA_BITS: usize = 120;

pub(crate) const BITS: Opt<Digits> = Opt::new("bits", Digits { base: 2, most: MOST_DATA_BITS });
pub(crate) const EXTENDED: Opt<Switch> = Opt::switch("extended");

/// The positions of a plain codeword that a check looks at, its own first.
pub(crate) fn covered(check: usize, length: usize) -> impl Iterator<Item = usize> {
    (check..=length).filter(move |position| position & check != 0)
}

pub(crate) fn ones(word: &[u8], positions: impl Iterator<Item = usize>) -> usize {
    positions.filter(|position| word[position - 1] == 1).count()
}

pub(crate) fn checking_steps(received: &[u8], decoding: &Decoding, extended: bool, words: &Words) -> Vec<String> {
    let length = received.len() - usize::from(extended);
    let verdict = |ones: usize| if ones % 2 == 1 { "fails" } else { "passes" };
    let mut steps = Vec::new();
    for check in check_positions(length) {
        let ones = ones(received, covered(check, length));
        let positions = words.list(covered(check, length));
        let verdict = verdict(ones);
        steps.push(say!(words, "hamming-check", check = check, positions = positions, ones = ones, verdict = verdict));
    }
    if extended {
        let ones = ones(received, 1..=received.len());
        steps.push(say!(words, "hamming-check-overall", ones = ones, verdict = verdict(ones)));
    }
    let failing: Vec<usize> = check_positions(length).filter(|check| decoding.syndrome & check != 0).collect();
    let sum = joined(&failing, " + ");
    steps.push(say!(words, "hamming-syndrome", count = failing.len(), sum = sum, syndrome = decoding.syndrome));
    steps
}
