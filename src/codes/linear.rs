//! Binary linear codes of up to 128 bits. A word is a `u128` whose bit i is its i-th position.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::counting::{binomials, krawtchouk};
use super::hamming;

/// The longest code.
pub const LONGEST: usize = 128;
/// The largest dimension whose words are listed one by one.
pub const MOST_LISTED: usize = 26;

/// A word from its bits.
pub fn pack(bits: &[u8]) -> u128 {
    bits.iter().rev().fold(0, |word, &bit| word << 1 | u128::from(bit & 1))
}

/// A word's first `length` bits.
pub fn unpack(word: u128, length: usize) -> Vec<u8> {
    (0..length.min(LONGEST)).map(|bit| (word >> bit & 1) as u8).collect()
}

/// A binary linear code. Two are equal exactly when they have the same words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    length: usize,
    /// In reduced row echelon form, which is unique.
    basis: Vec<u128>,
}

/// The result of syndrome decoding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nearest {
    /// A nearest codeword.
    pub word: u128,
    /// Whether no other codeword is as near.
    pub unique: bool,
}

impl Code {
    /// The smallest code that holds these words.
    ///
    /// # Panics
    /// If `length` is past [`LONGEST`].
    pub fn span(length: usize, words: impl IntoIterator<Item = u128>) -> Self {
        assert!(length <= LONGEST, "a code of at most {LONGEST} bits");
        let mut code = Self { length, basis: Vec::new() };
        for word in words {
            let new = code.reduce(word & low_bits(length));
            if new != 0 {
                code.basis.iter_mut().filter(|row| **row & pivot(new) != 0).for_each(|row| *row ^= new);
                code.basis.push(new);
            }
        }
        code.basis.sort_by_key(|&row| pivot(row));
        code
    }

    /// Hamming's code of this length, shortened unless the length is one less than a power of two.
    pub fn hamming(length: usize) -> Self {
        let check = |check: usize| (1..=length).filter(|at| at & check != 0).fold(0, |row, at| row | 1 << (at - 1));
        Self::span(length, hamming::check_positions(length).map(check)).dual()
    }

    /// Golay's code of length 23: the shifts of x^11 + x^10 + x^6 + x^5 + x^4 + x^2 + 1.
    pub fn golay() -> Self {
        Self::span(23, (0..12).map(|shift| 0b1100_0111_0101 << shift))
    }

    /// The layouts of this whole size whose lines are all even, read row by row.
    pub fn parity_grid(rows: usize, columns: usize) -> Self {
        let row = |r: usize| low_bits(columns) << (r * columns);
        let column = |c: usize| (0..rows).fold(0, |word, r| word | 1 << (r * columns + c));
        Self::span(rows * columns, (0..rows).map(row).chain((0..columns).map(column))).dual()
    }

    /// Bits a word.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The rank of any generator matrix.
    pub fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// The rows of the reduced generator matrix.
    pub fn basis(&self) -> &[u128] {
        &self.basis
    }

    /// Whether this is a codeword.
    pub fn contains(&self, word: u128) -> bool {
        self.reduce(word) == 0
    }

    /// The words orthogonal to every word of this code.
    pub fn dual(&self) -> Self {
        let pivots = self.basis.iter().fold(0, |all, &row| all | pivot(row));
        let free = (0..self.length).map(|bit| 1u128 << bit).filter(|bit| pivots & bit == 0);
        let solve =
            |bit: u128| self.basis.iter().filter(|&row| row & bit != 0).fold(bit, |word, &row| word | pivot(row));
        Self::span(self.length, free.map(solve))
    }

    /// The code with one position removed, or `None` if there is no such position.
    pub fn puncture(&self, position: usize) -> Option<Self> {
        let close_up = |row: &u128| row & low_bits(position) | (row >> 1) & !low_bits(position);
        (position < self.length).then(|| Self::span(self.length - 1, self.basis.iter().map(close_up)))
    }

    /// The code with an overall even check added, or `None` if that is too long.
    pub fn extend(&self) -> Option<Self> {
        let checked = |row: &u128| row | u128::from(row.count_ones() % 2) << self.length;
        (self.length < LONGEST).then(|| Self::span(self.length + 1, self.basis.iter().map(checked)))
    }

    /// Every codeword, or `None` past [`MOST_LISTED`].
    pub fn words(&self) -> Option<impl Iterator<Item = u128>> {
        // Gray code order: each word is the last plus one row.
        let step = |word: &mut u128, count: u32| {
            *word ^= self.basis[count.trailing_zeros() as usize];
            Some(*word)
        };
        (self.dimension() <= MOST_LISTED).then(|| std::iter::once(0).chain((1..1u32 << self.dimension()).scan(0, step)))
    }

    /// The number of words of each weight, or `None` if both the code and its dual are too large to list.
    pub fn weights(&self) -> Option<Vec<BigInt>> {
        if 2 * self.dimension() > self.length {
            return Some(mac_williams(&self.dual().weights()?).into_iter().map(|(count, _)| count).collect());
        }
        let mut counts = vec![0u32; self.length + 1];
        self.words()?.for_each(|word| counts[word.count_ones() as usize] += 1);
        Some(counts.into_iter().map(BigInt::from).collect())
    }

    /// One bit for each row of the dual's basis: set where that check fails.
    pub fn syndrome(&self, received: u128) -> Vec<u8> {
        self.dual().basis.iter().map(|check| ((check & received).count_ones() % 2) as u8).collect()
    }

    /// The codeword left when the lightest error with the same syndrome is removed, or `None` if the
    /// search for that error would be too long.
    pub fn decode(&self, received: u128) -> Option<Nearest> {
        let columns: Vec<u128> = (0..self.length).map(|bit| self.reduce(1 << bit)).collect();
        let mut patterns = BigInt::zero();
        for (weight, count) in binomials(self.length, self.length).into_iter().enumerate() {
            patterns += count;
            if patterns > BigInt::one() << MOST_LISTED {
                break;
            }
            let mut errors = Vec::new();
            errors_of_weight(&columns, weight, self.reduce(received), 0, &mut errors);
            if let Some(error) = errors.first() {
                return Some(Nearest { word: received ^ error, unique: errors.len() == 1 });
            }
        }
        None
    }

    /// The word's coset, as its one member that is zero at every pivot.
    fn reduce(&self, word: u128) -> u128 {
        self.basis.iter().fold(word, |word, &row| if word & pivot(row) == 0 { word } else { word ^ row })
    }
}

/// Collects up to two errors of this weight whose columns sum to `wanted`.
fn errors_of_weight(columns: &[u128], weight: usize, wanted: u128, chosen: u128, found: &mut Vec<u128>) {
    if weight == 0 {
        if wanted == 0 && found.len() < 2 {
            found.push(chosen);
        }
        return;
    }
    for last in weight - 1..columns.len() {
        errors_of_weight(&columns[..last], weight - 1, wanted ^ columns[last], chosen | 1 << last, found);
    }
}

/// The least weight of a word other than zero, from a code's weights.
pub fn distance(weights: &[BigInt]) -> Option<usize> {
    (1..weights.len()).find(|&weight| !weights[weight].is_zero())
}

/// Whether the spheres that a code with these weights corrects fill the whole space.
pub fn is_perfect(weights: &[BigInt]) -> bool {
    let length = weights.len().saturating_sub(1);
    let radius = distance(weights).map_or(length, |distance| (distance - 1) / 2);
    binomials(length, radius).iter().sum::<BigInt>() * weights.iter().sum::<BigInt>() == BigInt::one() << length
}

/// The dual's weights, each as a numerator and a denominator in lowest terms. For a code that exists
/// every denominator is 1 and no numerator is negative.
///
/// # Panics
/// If the weights sum to zero.
pub fn mac_williams(weights: &[BigInt]) -> Vec<(BigInt, BigInt)> {
    let length = weights.len().saturating_sub(1);
    let mut sums = vec![BigInt::zero(); length + 1];
    for (weight, count) in weights.iter().enumerate().filter(|(_, count)| !count.is_zero()) {
        for (sum, term) in sums.iter_mut().zip(krawtchouk(length, weight, 2, length)) {
            *sum += term * count;
        }
    }
    let size: BigInt = weights.iter().sum();
    sums.into_iter().map(|sum| BigRational::new(sum, size.clone()).into_raw()).collect()
}

fn pivot(row: u128) -> u128 {
    row & row.wrapping_neg()
}

fn low_bits(count: usize) -> u128 {
    1u128.checked_shl(count as u32).map_or(u128::MAX, |bit| bit - 1)
}
