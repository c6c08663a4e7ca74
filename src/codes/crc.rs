//! Cyclic redundancy checks: long division of bits, with XOR in place of subtraction.

use num_bigint::BigUint;

/// The bits that a message is divided by, the highest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polynomial(Vec<u8>);

/// A long division.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Division {
    /// Each XOR, from the left.
    pub steps: Vec<Step>,
    /// One bit shorter than the polynomial.
    pub remainder: Vec<u8>,
}

/// One XOR of a long division.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the polynomial's first bit stands.
    pub at: usize,
    /// All the bits afterwards.
    pub left: Vec<u8>,
}

/// The bursts of one length, each of which starts and ends with a wrong bit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bursts {
    /// How many there are.
    pub tried: BigUint,
    /// How many leave no remainder.
    pub missed: BigUint,
}

impl Polynomial {
    /// `None` unless these are two bits or more, and the first is 1.
    pub fn new(bits: &[u8]) -> Option<Self> {
        (bits.len() >= 2 && bits[0] == 1 && bits.iter().all(|&bit| bit <= 1)).then(|| Self(bits.into()))
    }

    /// As they were given.
    pub fn bits(&self) -> &[u8] {
        &self.0
    }

    /// The number of check bits.
    pub fn degree(&self) -> usize {
        self.0.len() - 1
    }

    /// Divides these bits as they are.
    pub fn divide(&self, bits: &[u8]) -> Division {
        let mut left = bits.to_vec();
        let mut steps = Vec::new();
        let quotient_length = bits.len().saturating_sub(self.degree());
        for at in 0..quotient_length {
            if left[at] == 1 {
                left[at..].iter_mut().zip(&self.0).for_each(|(bit, divisor)| *bit ^= divisor);
                steps.push(Step { at, left: left.clone() });
            }
        }
        let mut remainder = vec![0; self.degree().saturating_sub(bits.len())];
        remainder.extend(&left[quotient_length..]);
        Division { steps, remainder }
    }

    /// The message with a zero for each check bit, which is what the sender divides.
    pub fn pad(&self, message: &[u8]) -> Vec<u8> {
        [message, &vec![0; self.degree()]].concat()
    }

    /// The message and then its check bits.
    pub fn encode(&self, message: &[u8]) -> Vec<u8> {
        [message, &self.divide(&self.pad(message)).remainder].concat()
    }

    /// Whether a word leaves no remainder.
    pub fn accepts(&self, word: &[u8]) -> bool {
        !self.divide(word).remainder.contains(&1)
    }

    /// Counts the bursts of this length, at every place in a word of `word_length` bits.
    pub fn bursts(&self, length: usize, word_length: usize) -> Bursts {
        // How many runs of bits of this length start and end with 1.
        let runs =
            |length: usize| if length == 0 { BigUint::ZERO } else { BigUint::from(1u8) << length.saturating_sub(2) };
        let places = (word_length + 1).saturating_sub(length);
        // A burst is missed when it is such a run times the polynomial, whose final zeros only keep it from the end.
        let zeros = self.0.iter().rev().take_while(|&&bit| bit == 0).count();
        let missed = runs(length.saturating_sub(self.degree() - zeros)) * places.saturating_sub(zeros);
        Bursts { tried: runs(length) * places, missed }
    }
}
