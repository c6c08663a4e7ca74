use std::collections::BTreeSet;

use oddrow::codes::draws::Draws;
use oddrow::codes::linear::{Code, pack};
use oddrow::codes::quad_search::{no_quads, quad_table};
use oddrow::codes::quad_square::Square;
use oddrow::codes::quads::{AffineMap, deck_bits, quad_code, quads, realise};

/// The game's own rule: each attribute is all the same, all different, or half and half.
fn is_quad(cards: [usize; 4]) -> bool {
    (0..6).all(|attribute| {
        let mut values = cards.map(|card| card >> (2 * attribute) & 3);
        values.sort_unstable();
        values == [0, 1, 2, 3] || values[0] == values[1] && values[2] == values[3]
    })
}

fn count_quads(hand: &[usize]) -> usize {
    let pairs = |below: usize| (0..below).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs(hand.len())
        .flat_map(|(c, d)| pairs(c).map(move |(a, b)| [a, b, c, d]))
        .filter(|places| is_quad(places.map(|place| hand[place])))
        .count()
}

#[test]
fn quads_codes_and_maps_agree_with_the_rule_of_the_game() {
    assert_eq!(quads(&Vec::from_iter(0..64)).len(), 10416);
    let mut draws = Draws::new(5u8);
    for size in (4..14).cycle().take(100) {
        let hand = draws.distinct(size, 64);
        let code = quad_code(&hand);
        assert_eq!(
            (quads(&hand).len(), code.weights().unwrap()[4].clone()),
            (count_quads(&hand), count_quads(&hand).into())
        );
        let smallest = realise(&code).unwrap();
        assert!(quad_code(&smallest) == code && smallest.iter().all(|card| card >> deck_bits(&code) == 0));
        let map = AffineMap::new((0..6).map(|_| draws.below(64)).collect(), draws.below(64));
        let is_invertible = (0..64).map(|card| map.apply(card)).collect::<BTreeSet<_>>().len() == 64;
        assert_eq!(map.collision().is_none(), is_invertible);
        assert!(!is_invertible || quad_code(&Vec::from_iter(hand.iter().map(|&card| map.apply(card)))) == code);
    }
    assert!(realise(&Code::span(4, [0b0011])).is_err() && realise(&Code::span(4, [0b0111])).is_err());
}

#[test]
fn the_table_of_smallest_decks_is_the_published_one() {
    // "EvenQuads Game and Error-Correcting Codes", arXiv 2310.01257.
    let published: [&[(usize, usize)]; 5] = [
        &[(0, 8), (1, 4)],
        &[(0, 16), (1, 8)],
        &[(0, 16), (1, 16), (3, 8)],
        &[(0, 32), (1, 32), (2, 16), (3, 16), (7, 8)],
        &[(0, 64), (1, 32), (2, 32), (3, 32), (5, 16), (6, 16), (7, 16), (14, 8)],
    ];
    for (cards, row) in (4..).zip(published) {
        assert_eq!(Vec::from_iter(quad_table(cards).iter().map(|(quads, (deck, _))| (*quads, *deck))), row);
    }
    for (quads, (deck, hand)) in quad_table(9) {
        assert!(
            count_quads(&hand) == quads
                && hand.iter().collect::<BTreeSet<_>>().len() == 9
                && hand.iter().all(|&card| card < deck)
        );
    }
}

#[test]
fn hands_with_no_quad_are_proved_or_kept_apart_from_their_bound() {
    // OEIS A394031.
    for (bits, most) in (1..).zip([2, 3, 4, 6, 7, 9, 12, 18, 24, 34]) {
        let found = no_quads(bits);
        assert!(
            count_quads(&found.cards) == 0
                && found.cards.windows(2).all(|pair| pair[0] < pair[1] && pair[1] >> bits == 0)
        );
        assert_eq!(found.proved, bits <= 7);
        assert!(found.cards.len() <= most && most <= found.bound && found.cards.len() + 3 >= most, "{bits}: {found:?}");
        assert!(!found.proved || found.cards.len() == found.bound);
    }
}

#[test]
fn squares_have_their_published_codes() {
    let published: [(Square, usize, &[usize]); 3] = [
        (Square::Semimagic, 7, &[1, 159, 2531, 2823, 112]),
        (Square::Magic, 8, &[1, 43, 85, 10]),
        (Square::StronglyMagic, 11, &[1]),
    ];
    for (square, dimension, codes) in published {
        assert_eq!(Vec::from_iter(square.codes()), Vec::from_iter((dimension..).zip(codes.iter().copied())));
        for seed in 0..10u8 {
            let cards = square.deal(&mut Draws::new(seed));
            let holds = |cells: [usize; 4]| is_quad(cells.map(|cell| cards[cell]));
            assert!((0..4).all(|row| holds([0, 1, 2, 3].map(|at| 4 * row + at))));
            assert!((0..4).all(|column| holds([0, 4, 8, 12].map(|at| column + at))));
            assert_eq!(holds([0, 5, 10, 15]) && holds([3, 6, 9, 12]), square != Square::Semimagic);
            assert_eq!(count_quads(&cards) == 140, square == Square::StronglyMagic);
        }
    }
    let word = |bits: &str| pack(&Vec::from_iter(bits.bytes().map(|bit| bit - b'0')));
    assert_eq!(
        BTreeSet::from_iter(Square::Magic.unasked()),
        [word("0010000110000100"), word("0100100000010010")].into()
    );
    assert_eq!(Square::Semimagic.smallest_code(), Code::parity_grid(4, 4).dual());
}
