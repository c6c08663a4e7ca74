//! Four-by-four squares of EvenQuads cards. Cells are numbered row by row, 0 to 15.

use std::collections::BTreeMap;

use super::draws::Draws;
use super::linear::Code;
use super::quads::{AffineMap, deck_bits, quad_code, quads, realise};

/// Which sets of cells must hold quads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// The rows and the columns.
    Semimagic,
    /// Those and both diagonals.
    Magic,
    /// Any four cells whose own numbers are a quad.
    StronglyMagic,
}

impl Square {
    /// The sets of cells that must hold quads, as words.
    pub fn required(self) -> Vec<u128> {
        let word = |cells: [usize; 4]| cells.iter().fold(0, |word, cell| word | 1 << cell);
        let lines = (0..4).flat_map(|line| [0xf << (4 * line), 0x1111 << line]);
        match self {
            Self::Semimagic => lines.collect(),
            Self::Magic => lines.chain([word([0, 5, 10, 15]), word([3, 6, 9, 12])]).collect(),
            Self::StronglyMagic => quads(&Vec::from_iter(0..16)).into_iter().map(word).collect(),
        }
    }

    /// The code that every such square's quad code contains.
    pub fn smallest_code(self) -> Code {
        Code::span(16, self.required())
    }

    /// The quads that every such square has without being asked.
    pub fn unasked(self) -> Vec<u128> {
        let code = self.smallest_code();
        let required = self.required();
        let words = code.words().into_iter().flatten();
        let mut extra: Vec<u128> = words.filter(|word| word.count_ones() == 4 && !required.contains(word)).collect();
        extra.sort_unstable();
        extra
    }

    /// How many quad codes such squares can have, by dimension.
    pub fn codes(self) -> BTreeMap<usize, usize> {
        // A larger code is a space of differences between cards that may be made zero: any that holds
        // no difference of two of the square's own cards.
        let code = self.smallest_code();
        let cards = self.freest_cards();
        let mut forbidden = vec![false; 1 << deck_bits(&code)];
        cards.iter().for_each(|a| cards.iter().for_each(|b| forbidden[a ^ b] = true));
        let mut counts = BTreeMap::new();
        count_spaces(&[0], 1, code.dimension(), &forbidden, &mut counts);
        counts
    }

    /// A square of this kind, and of no stronger kind, from the deck of 64.
    pub fn deal(self, draws: &mut Draws) -> Vec<usize> {
        let freest = self.freest_cards();
        let bits = deck_bits(&self.smallest_code());
        let stronger = match self {
            Self::Semimagic => Some(Self::Magic.required()),
            Self::Magic => Some(Self::StronglyMagic.required()),
            Self::StronglyMagic => None,
        };
        loop {
            let map = AffineMap::new((0..6).map(|_| draws.below(1 << bits)).collect(), draws.below(64));
            let cards: Vec<usize> = freest.iter().map(|&card| map.apply(card)).collect();
            let code = quad_code(&cards);
            let too_strong = stronger.as_ref().is_some_and(|words| words.iter().all(|&word| code.contains(word)));
            if realise(&code).is_ok() && !too_strong {
                return cards;
            }
        }
    }

    fn freest_cards(self) -> Vec<usize> {
        realise(&self.smallest_code()).expect("each kind of square exists")
    }
}

/// Counts each space once, by adding only vectors that are the least of their coset and lead with a higher bit.
fn count_spaces(
    space: &[usize],
    from: usize,
    dimension: usize,
    forbidden: &[bool],
    counts: &mut BTreeMap<usize, usize>,
) {
    *counts.entry(dimension).or_default() += 1;
    for vector in from..forbidden.len() {
        if space.iter().all(|member| !forbidden[member ^ vector] && member ^ vector >= vector) {
            let larger: Vec<usize> = space.iter().flat_map(|&member| [member, member ^ vector]).collect();
            count_spaces(&larger, (vector + 1).next_power_of_two(), dimension + 1, forbidden, counts);
        }
    }
}
