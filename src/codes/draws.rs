//! Seeded draws that agree with CPython's `random.seed(n)` and `randint`.
//!
//! `rand`'s samplers may change between its releases and a lesson's cards must not, so only the raw
//! generator is borrowed.

use num_bigint::BigUint;
use rand::Rng;
use rand_mt::Mt;
use sha2::{Digest, Sha256};

/// The seed that stands for `key`: the first eight bytes, big-endian, of its SHA-256.
pub fn seed_of(key: &str) -> BigUint {
    BigUint::from_bytes_be(&Sha256::digest(key)[..8])
}

/// One step of the FNV-1a hash, on a whole number at a time.
pub(crate) fn mix(checksum: u64, number: u64) -> u64 {
    (checksum ^ number.wrapping_add(1)).wrapping_mul(0x0100_0000_01b3)
}

/// A longer run of draws is too unlikely to come again to be worth noting.
const LONGEST_TRAIL: usize = 32;

/// A stream of draws.
#[derive(Clone)]
pub struct Draws {
    generator: Mt,
    checksum: u64,
    trail: Option<Vec<Draw>>,
    /// Normal numbers are made in pairs.
    spare_normal: Option<f64>,
}

/// A number, and the bound that it was drawn below.
#[derive(Clone, Hash)]
pub(crate) struct Draw {
    pub bound: usize,
    pub number: usize,
}

impl Draws {
    /// The stream after `random.seed(seed)`.
    pub fn new(seed: impl Into<BigUint>) -> Self {
        let mut key = seed.into().to_u32_digits();
        if key.is_empty() {
            key.push(0);
        }
        // The generator clones this iterator hundreds of times, so it must not own the key.
        let generator = Mt::new_with_key(key.iter().copied());
        Self { generator, checksum: 0, trail: None, spare_normal: None }
    }

    /// Changes with every number drawn. Records hold it, so how it is made must not change.
    pub(crate) fn checksum(&self) -> u64 {
        self.checksum
    }

    /// Notes what is drawn from now on.
    pub(crate) fn start_trail(&mut self) {
        self.trail = Some(Vec::new());
    }

    /// What has been noted, unless the draws were too many or too large.
    pub(crate) fn take_trail(&mut self) -> Option<Vec<Draw>> {
        self.trail.take()
    }

    /// `randint(0, bound - 1)`.
    ///
    /// # Panics
    /// If `bound` is 0 or past 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("a bound of at most 32 bits");
        assert!(bound > 0, "nothing to draw from");
        loop {
            let drawn = Rng::next_u32(&mut self.generator) >> bound.leading_zeros();
            if drawn < bound {
                self.checksum = mix(self.checksum, drawn.into());
                self.note(Draw { bound: bound as usize, number: drawn as usize });
                return drawn as usize;
            }
        }
    }

    fn note(&mut self, draw: Draw) {
        match &mut self.trail {
            Some(trail) if trail.len() < LONGEST_TRAIL => trail.push(draw),
            _ => self.trail = None,
        }
    }

    /// `randrange(bound)`, for a bound of any size but 0.
    pub(crate) fn below_any(&mut self, bound: &BigUint) -> BigUint {
        if let Ok(small) = u32::try_from(bound) {
            return self.below(small as usize).into();
        }
        self.trail = None;
        loop {
            // `getrandbits` fills the low word first, and shortens the last.
            let word = |filled: u64| Rng::next_u32(&mut self.generator) >> 32u64.saturating_sub(bound.bits() - filled);
            let drawn = BigUint::new((0..bound.bits()).step_by(32).map(word).collect());
            if drawn < *bound {
                self.checksum = drawn.iter_u64_digits().fold(self.checksum, mix);
                return drawn;
            }
        }
    }

    /// `gauss(0, 1)`.
    pub(crate) fn normal(&mut self) -> f64 {
        let normal = self.spare_normal.take().unwrap_or_else(|| {
            let angle = self.fraction() * std::f64::consts::TAU;
            let radius = (-2.0 * libm::log(1.0 - self.fraction())).sqrt();
            self.spare_normal = Some(libm::sin(angle) * radius);
            libm::cos(angle) * radius
        });
        self.trail = None;
        self.checksum = mix(self.checksum, normal.to_bits());
        normal
    }

    /// `random()`, which has 53 bits.
    fn fraction(&mut self) -> f64 {
        let [high, low] = [5, 6].map(|unused| u64::from(Rng::next_u32(&mut self.generator) >> unused));
        (high << 26 | low) as f64 / (1u64 << 53) as f64
    }

    /// `shuffle(items)`.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `sample(range(size), count)`, where `count` is at most `size`.
    pub(crate) fn sample(&mut self, size: usize, count: usize) -> Vec<usize> {
        // CPython draws again on a repeat only when a list of what is left would be larger than a set of what is taken.
        let table = if count > 5 { 4usize.pow((3 * count - 1).ilog(4) + 1) } else { 0 };
        if size > 21 + table {
            return self.distinct(count, size);
        }
        let mut left: Vec<usize> = (0..size).collect();
        (0..count).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }

    /// `count` digits, each below `base`.
    pub fn digits(&mut self, count: usize, base: u8) -> Vec<u8> {
        (0..count).map(|_| self.below(base.into()) as u8).collect()
    }

    /// Up to `count` different numbers below `bound`, drawing again on a repeat.
    pub fn distinct(&mut self, count: usize, bound: usize) -> Vec<usize> {
        self.without_repeats(count.min(bound), |draws| draws.below(bound))
    }

    /// Up to `count` different positions, each as a row and then a column, drawing again on a repeat.
    pub fn positions(&mut self, count: usize, rows: usize, columns: usize) -> Vec<(usize, usize)> {
        self.without_repeats(count.min(rows * columns), |draws| (draws.below(rows), draws.below(columns)))
    }

    fn without_repeats<T: Eq + std::hash::Hash>(&mut self, count: usize, draw: impl Fn(&mut Self) -> T) -> Vec<T> {
        let mut drawn = indexmap::IndexSet::with_capacity(count);
        while drawn.len() < count {
            drawn.insert(draw(self));
        }
        drawn.into_iter().collect()
    }
}
