//! Check digit schemes, and which typing mistakes each one catches.
//!
//! Every scheme is a little machine that reads one digit at a time and accepts a number when it ends
//! in state 0. A digit is 0 to 9, or 10 for the X that may end an ISBN.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use num_integer::Integer;

pub use super::barcode::barcode;

/// A way to choose a check digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scheme {
    /// Barcodes of 13 digits.
    Ean13,
    /// Barcodes of 12 digits.
    Upc,
    /// Book numbers of 10 digits.
    Isbn10,
    /// Bank cards.
    Luhn,
    /// Verhoeff's scheme, on the symmetries of a pentagon.
    Verhoeff,
    /// Damm's scheme, on a quasigroup.
    Damm,
    /// Book numbers of 13 digits, which are barcodes that start with 978 or 979.
    Isbn13,
    /// Barcodes of 8 digits.
    Ean8,
}

/// A scheme, or an author's own weighted sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Named(Scheme),
    /// A weight for each digit from the left, the check digit too.
    Weighted {
        weights: Vec<usize>,
        modulus: usize,
    },
}

/// What a rule makes of every mistake of one kind.
pub(crate) struct Census {
    pub tried: usize,
    pub caught: usize,
    /// What was meant and what was typed, for each mistake that passes in some situation.
    pub missed: Vec<(Vec<u8>, Vec<u8>)>,
}

/// A kind of typing mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// a for b.
    Single,
    /// ab for ba.
    Swap,
    /// aa for bb.
    Twin,
    /// abc for cba.
    Jump,
}

/// One digit's part in the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the digit counts as: its product, its doubled digit sum, or its permuted value.
    pub term: usize,
    /// The machine's state once the digit is read.
    pub state: usize,
}

/// The quasigroup of Damm's 2004 thesis, which defines the scheme.
const DAMM: [&[u8; 10]; 10] = [
    b"0317598642",
    b"7092154863",
    b"4206871359",
    b"1750983426",
    b"6123045978",
    b"3674209581",
    b"5869720134",
    b"8945362017",
    b"9438617205",
    b"2581436790",
];
/// The permutation that Verhoeff applies once more for each place from the right.
const VERHOEFF: [usize; 10] = [1, 5, 7, 6, 2, 8, 3, 0, 9, 4];

impl Scheme {
    /// The length of a whole number, where the scheme fixes it.
    pub fn length(self) -> Option<usize> {
        match self {
            Self::Ean13 | Self::Isbn13 => Some(13),
            Self::Ean8 => Some(8),
            Self::Upc => Some(12),
            Self::Isbn10 => Some(10),
            Self::Luhn | Self::Verhoeff | Self::Damm => None,
        }
    }

    /// The number of states, which is the modulus in the schemes that add.
    pub fn modulus(self) -> usize {
        if self == Self::Isbn10 { 11 } else { 10 }
    }

    /// The multiplier at this place from the right, in the schemes that add. The check digit is at place 0.
    pub fn weight(self, place: usize) -> Option<usize> {
        match self {
            Self::Ean13 | Self::Upc | Self::Isbn13 | Self::Ean8 => Some(1 + 2 * (place % 2)),
            Self::Isbn10 => Some(place + 1),
            Self::Luhn => Some(1 + place % 2),
            Self::Verhoeff | Self::Damm => None,
        }
    }

    /// The check digit that completes these digits.
    ///
    /// # Panics
    /// If a digit is past 9.
    pub fn check_digit(self, digits: &[u8]) -> u8 {
        Rule::Named(self).check_digit(digits)
    }

    /// The working for a whole number, digit by digit from the left, or `None` if a digit is out of range.
    pub fn working(self, number: &[u8]) -> Option<Vec<Step>> {
        Rule::Named(self).working(number)
    }

    /// Whether a whole number passes.
    pub fn accepts(self, number: &[u8]) -> bool {
        Rule::Named(self).accepts(number)
    }

    /// How many mistakes of one kind there are, over all digits, and how many of them are caught.
    ///
    /// Mostly that is the same wherever they are made, and one place is counted. Where it depends on the
    /// place (ISBN) or on the digits before (Damm), every such situation is counted.
    pub fn census(self, mistake: Mistake) -> (usize, usize) {
        let census = Rule::Named(self).census(mistake);
        (census.tried, census.caught)
    }

    /// The tables needed to work the scheme by hand: Damm's one, by state and digit, or Verhoeff's two, by
    /// place and digit and then by permuted digit and state.
    pub fn tables(self) -> Vec<Vec<Vec<u8>>> {
        let table = |rows: usize, cell: &dyn Fn(usize, u8) -> usize| {
            (0..rows).map(|row| (0..10).map(|column| cell(row, column) as u8).collect()).collect()
        };
        let rule = Rule::Named(self);
        match self {
            Self::Damm => vec![table(10, &|state, digit| rule.read(state, digit, 0).state)],
            Self::Verhoeff => vec![
                table(8, &|place, digit| rule.read(0, digit, place).term),
                table(10, &|term, state| pentagon(term, state.into())),
            ],
            _ => Vec::new(),
        }
    }
}

impl Rule {
    /// `None` if some totals could not be put right by any check digit.
    pub(crate) fn weighted(weights: Vec<usize>, modulus: usize) -> Option<Self> {
        (weights.last()?.gcd(&modulus) == 1).then_some(Self::Weighted { weights, modulus })
    }

    pub(crate) fn modulus(&self) -> usize {
        match self {
            Self::Named(scheme) => scheme.modulus(),
            Self::Weighted { modulus, .. } => *modulus,
        }
    }

    fn length(&self) -> Option<usize> {
        match self {
            Self::Named(scheme) => scheme.length(),
            Self::Weighted { weights, .. } => Some(weights.len()),
        }
    }

    pub(crate) fn weight(&self, place: usize) -> Option<usize> {
        match self {
            Self::Named(scheme) => scheme.weight(place),
            Self::Weighted { weights, .. } => weights.iter().rev().nth(place).copied(),
        }
    }

    fn read(&self, state: usize, digit: u8, place: usize) -> Step {
        let digit = usize::from(digit);
        match self {
            Self::Named(Scheme::Damm) => Step { term: digit, state: usize::from(DAMM[state][digit] - b'0') },
            Self::Named(Scheme::Verhoeff) => {
                // Verhoeff multiplies from the right-hand end, so each digit read goes in front.
                let term = (0..place % 8).fold(digit, |digit, _| VERHOEFF[digit]);
                Step { term, state: pentagon(term, state) }
            }
            _ => {
                let product = digit * self.weight(place).unwrap_or(0);
                let term =
                    if matches!(self, Self::Named(Scheme::Luhn)) { product / 10 + product % 10 } else { product };
                Step { term, state: (state + term) % self.modulus() }
            }
        }
    }

    /// The state after these digits, the first of which stands at `place`.
    fn after(&self, state: usize, digits: &[u8], place: usize) -> usize {
        digits.iter().zip((0..=place).rev()).fold(state, |state, (&digit, at)| self.read(state, digit, at).state)
    }

    pub(crate) fn check_digit(&self, digits: &[u8]) -> u8 {
        assert!(digits.iter().all(|&digit| digit <= 9), "decimal digits");
        let state = self.after(0, digits, digits.len());
        (0..self.modulus() as u8)
            .find(|&digit| self.read(state, digit, 0).state == 0)
            .expect("one digit suits each state")
    }

    pub(crate) fn working(&self, number: &[u8]) -> Option<Vec<Step>> {
        let mut state = 0;
        let step = |(&digit, place): (&u8, usize)| {
            let digits = if place == 0 { self.modulus().max(10) } else { 10 };
            let step = (usize::from(digit) < digits).then(|| self.read(state, digit, place))?;
            state = step.state;
            Some(step)
        };
        number.iter().zip((0..number.len()).rev()).map(step).collect()
    }

    pub(crate) fn accepts(&self, number: &[u8]) -> bool {
        let ends_well =
            self.working(number).and_then(|steps| steps.last().copied()).is_some_and(|last| last.state == 0);
        ends_well && self.length().is_none_or(|length| length == number.len())
    }

    /// The digits that make a number pass when they stand at this index, from the left.
    pub(crate) fn candidates(&self, number: &[u8], index: usize) -> Vec<u8> {
        (0..=10).filter(|&digit| self.accepts(&[&number[..index], &[digit], &number[index + 1..]].concat())).collect()
    }

    pub(crate) fn census(&self, mistake: Mistake) -> Arc<Census> {
        // Every variant of a question asks again. Its weights may be drawn, so only so many are kept.
        static KNOWN: Mutex<Vec<(Rule, Mistake, Arc<Census>)>> = Mutex::new(Vec::new());
        const MOST_KNOWN: usize = 100;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., census)) = known.iter().find(|(rule, own, _)| rule == self && *own == mistake) {
            return Arc::clone(census);
        }
        let census = Arc::new(self.try_all(mistake));
        known.insert(0, (self.clone(), mistake, Arc::clone(&census)));
        known.truncate(MOST_KNOWN);
        census
    }

    fn try_all(&self, mistake: Mistake) -> Census {
        let pairs = mistake.pairs();
        // Every later step is one-to-one, so states that differ here still differ at the end.
        let missed_at = |place: usize, state: usize| -> Vec<usize> {
            let after = |digits: &[u8]| self.after(state, digits, place);
            (0..pairs.len()).filter(|&pair| after(&pairs[pair].0) == after(&pairs[pair].1)).collect()
        };
        let first_place = pairs[0].0.len() - 1;
        let situations: Vec<Vec<usize>> = match self {
            Self::Named(Scheme::Damm) => (0..self.modulus()).map(|state| missed_at(first_place, state)).collect(),
            _ => (first_place..self.length().unwrap_or(10)).map(|place| missed_at(place, 0)).collect(),
        };
        let are_alike = situations.iter().all(|missed| missed.len() == situations[0].len());
        let counted = &situations[..if are_alike { situations.len().min(1) } else { situations.len() }];
        let tried = pairs.len() * counted.len();
        let missed: BTreeSet<usize> = situations.iter().flatten().copied().collect();
        Census {
            tried,
            caught: tried - counted.iter().map(Vec::len).sum::<usize>(),
            missed: missed.into_iter().map(|pair| pairs[pair].clone()).collect(),
        }
    }
}

impl Mistake {
    /// Every run of digits that can suffer this mistake, with what it becomes.
    fn pairs(self) -> Vec<(Vec<u8>, Vec<u8>)> {
        let different = (0..10).flat_map(|a| (0..10).map(move |b| (a, b))).filter(|(a, b)| a != b);
        let with = |(a, b): (u8, u8)| match self {
            Self::Single => vec![(vec![a], vec![b])],
            Self::Swap => vec![(vec![a, b], vec![b, a])],
            Self::Twin => vec![(vec![a, a], vec![b, b])],
            Self::Jump => (0..10).map(|middle| (vec![a, middle, b], vec![b, middle, a])).collect(),
        };
        different.flat_map(with).collect()
    }
}

/// The product of two symmetries of a pentagon: 0 to 4 are turns and 5 to 9 are reflections.
fn pentagon(a: usize, b: usize) -> usize {
    let turn = if a < 5 { a + b } else { a + 10 - b } % 5;
    if (a < 5) == (b < 5) { turn } else { turn + 5 }
}
