//! `quads`: a hand of EvenQuads cards, its quads and its code.

use std::collections::BTreeSet;

use serde::Serialize;

use super::api::{Body, Call, Computed, Givens, Kind, LEGEND, Opt, SEED, Switch, Text, Unworked, Whole};
use super::shared::codes::{self, OF};
use super::shared::hands::{self, CARDS, DECK, LABELS, listed_cards, per_row};
use super::shared::reveal::{REVEAL, is_revealed};
use crate::codes::linear::{Code, LONGEST};
use crate::codes::quads::{AffineMap, Unrealisable, deck_bits, quad_code, quads, quads_in_deck, realise};
use crate::diagnostic::{Checked, Fault};
use crate::figure::quad_cards::QuadCards;
use crate::figure::{Drawing, Figure, Widget};
use crate::locale::say;
use crate::typing::tidy;
use crate::value::Value;

const DEAL: Opt<Whole> = Opt::new("deal", Whole(1, LONGEST));
const MAP: Opt<Text> = Opt::new("map", Text);
const PLAY: Opt<Switch> = Opt::switch("play");
const ALL: Opt<Switch> = Opt::switch("all");

pub(super) static KIND: Kind = Kind {
    options: &[
        &DECK,
        &CARDS.excludes(&["deal", "seed"]),
        &DEAL,
        &SEED,
        &OF.excludes(&["cards", "deal", "seed"]),
        &MAP.excludes(&["play", "reveal"]),
        &LABELS,
        &REVEAL,
        &PLAY,
        &ALL.excludes(&["cards", "deal", "seed", "of", "map", "play"]),
    ],
    body: Body::Rows { excludes: &["cards", "deal", "seed", "of", "all"] },
    ..Kind::figure("quads", compute)
};

/// The largest deck that is drawn whole, or handed to the game.
const LARGEST_SHOWN: usize = 256;
const MOST_QUADS_DRAWN: usize = 14;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts", rename = "FindQuadSettings"))]
struct GameSettings<'a> {
    hand: &'a [usize],
    cards: Vec<GameCard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct GameCard {
    svg: String,
    name: String,
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let mut style = hands::style(call);
    if call.flag(&ALL) {
        return whole_deck(call, &style);
    }
    let hand = hand(call, &mut style)?;
    let found = quads(&hand);
    let code = quad_code(&hand);
    let smallest_deck = 1u128 << deck_bits(&code);
    let mut out = Computed::default();
    out.set("cards", Value::list(hand.iter().copied()));
    out.set("count", found.len());
    out.set("quads", Value::list(found.iter().map(|quad| Value::list(BTreeSet::from(quad.map(|place| hand[place]))))));
    out.set("dimension", code.dimension());
    out.set("weights", codes::by_weight(&codes::weights(call, &code)?));
    out.set("smallest_deck", smallest_deck);
    out.set_grid("generator", codes::generator_value(&code));

    let unmarked = Figure::drawing(style.hand(&hand, per_row(&hand), &[]));
    let mut marked = marked_hand(&style, &hand, &found);
    let count = found.len();
    let deck = words.number(smallest_deck);
    marked.push(Figure::Note(say!(words, "quads-summary", count = count, dimension = code.dimension(), deck = deck)));
    if let Some(map) = affine_map(call, style.deck)? {
        let mapped: Vec<usize> = hand.iter().map(|&card| map.apply(card)).collect();
        let first_quad = found.first().map_or(&[][..], |quad| &quad[..]);
        let drawing = |cards: &[usize], key| style.hand(cards, per_row(cards), first_quad).titled(say!(words, key));
        out.show(Figure::Drawings(vec![drawing(&hand, "quads-before-map"), drawing(&mapped, "quads-after-map")]));
        out.show(Figure::Note(say!(words, "quads-map-note", count = quads(&mapped).len())));
        out.set("mapped", Value::list(mapped));
    } else if call.flag(&PLAY) {
        out.show(game(call, &style, &hand, unmarked)?);
        out.answer = marked;
    } else if is_revealed(call) {
        out.figures = marked;
        out.unworked = Some(Unworked::new(vec![unmarked], &["cards"]));
    } else {
        out.show(unmarked);
        // With no legend either, these are just cards to look at.
        if call.flag(&LEGEND) {
            out.answer = marked;
        }
    }
    if !is_revealed(call) && !call.has(&MAP) {
        out.givens = Some(Givens::fields(&["cards"]));
    }
    out.offer(code);
    Ok(out)
}

/// For an option that draws every card of the deck, which may have grown to suit a code.
fn check_deck_size(call: &Call, option: &Opt<Switch>, style: &QuadCards) -> Checked<()> {
    if style.deck <= LARGEST_SHOWN {
        return Ok(());
    }
    let message = format!("a deck of {} is larger than the limit of {LARGEST_SHOWN} cards for this option", style.deck);
    call.refuse(option, message, "use a smaller `:deck:`, or a code that fits one")
}

fn whole_deck(call: &Call, style: &QuadCards) -> Checked<Computed> {
    check_deck_size(call, &ALL, style)?;
    let cards: Vec<usize> = (0..style.deck).collect();
    let mut out = Computed::default();
    out.show(Figure::drawing(style.hand(&cards, 8, &[])));
    out.set("cards", Value::list(cards));
    out.set("count", quads_in_deck(style.deck));
    Ok(out)
}

fn game(call: &Call, style: &QuadCards, hand: &[usize], fallback: Figure) -> Checked<Figure> {
    check_deck_size(call, &PLAY, style)?;
    if quads(hand).is_empty() {
        return call.refuse(&PLAY, "this hand has no quad to find", "deal more cards, or change the `:seed:`");
    }
    let cards =
        (0..style.deck).map(|card| GameCard { svg: style.single(card, false).for_widget(), name: style.name(card) });
    Ok(Figure::Widget(Widget::new("find-quad", &GameSettings { hand, cards: cards.collect() }, vec![fallback])))
}

fn hand(call: &Call, style: &mut QuadCards) -> Checked<Vec<usize>> {
    if let Some(given) = codes::given(call)? {
        return hand_with_code(call, &given.code, style);
    }
    if let Some(cards) = listed_cards(call, style.deck)? {
        return Ok(cards);
    }
    match call.within(&DEAL, Whole(1, style.deck.min(LONGEST)))? {
        Some(count) => Ok(call.draw(|draws| draws.distinct(count, style.deck))),
        None => call.fail("`quads` needs `:cards:`", "add a line such as `:cards: [0, 1, 2, 3]` or `:deal: 8`"),
    }
}

/// The deck grows to suit the code, unless its size was given.
fn hand_with_code(call: &Call, code: &Code, style: &mut QuadCards) -> Checked<Vec<usize>> {
    let span = if call.has(&OF) { call.span_of(&OF) } else { call.body.whole() };
    let hand = realise(code).map_err(|why| match why {
        Unrealisable::OddWord => Fault::error(span, "this is not a quad code: it has a word of odd weight")
            .hint("give every row an even number of ones"),
        Unrealisable::SameCard(a, b) => {
            let a = a + call.count_from();
            let b = b + call.count_from();
            Fault::error(span, format!("this is not a quad code: cards {a} and {b} would be the same card"))
                .hint("no sum of rows may have weight 2")
        }
        Unrealisable::TooLarge => Fault::error(span, "this code needs a deck past the limit of 2^31 cards")
            .hint("add rows, or use fewer cards"),
    })?;
    let needed = 1 << deck_bits(code);
    if needed > style.deck && call.has(&DECK) {
        let message = format!("this code cannot be realised with {} cards", style.deck);
        return call.refuse(&DECK, message, format!("its smallest deck has {needed}"));
    }
    style.deck = style.deck.max(needed);
    Ok(hand)
}

/// The hand with its one quad marked, or with each of its quads drawn under it.
fn marked_hand(style: &QuadCards, hand: &[usize], found: &[[usize; 4]]) -> Vec<Figure> {
    let first = found.first().map_or(&[][..], |quad| &quad[..]);
    let mut figures = vec![Figure::drawing(style.hand(hand, per_row(hand), first))];
    if found.len() > 1 {
        let drawing = |(quad, number): (&[usize; 4], usize)| {
            let title = say!(style.words, "quads-number", number = number);
            style.hand(&quad.map(|place| hand[place]), 4, &[]).titled(title)
        };
        let drawings: Vec<Drawing> = found.iter().zip(1..=MOST_QUADS_DRAWN).map(drawing).collect();
        let note = say!(style.words, "quads-drawn", left_out = found.len() - drawings.len());
        figures.extend([Figure::Drawings(drawings), Figure::Note(note)]);
    }
    figures
}

fn affine_map(call: &Call, deck: usize) -> Checked<Option<AffineMap>> {
    let Some(typed) = call.get(&MAP) else { return Ok(None) };
    let Some(map) = parse_map(&tidy(&typed), deck) else {
        let bits = deck.trailing_zeros();
        let hint = format!(
            "write the {bits} rows of a matrix, each of {bits} bits, and then perhaps `+` and a card to add, \
             as in `10 11 + 1`"
        );
        return call.cannot_be(&MAP, hint);
    };
    if let Some(card) = map.collision() {
        let message = format!("this matrix is singular: it sends cards 0 and {card} to the same card");
        return call.refuse(&MAP, message, "change it so that no row is a sum of other rows");
    }
    Ok(Some(map))
}

/// `ROW ROW ... + CARD`, each row in as many bits as a card of this deck has.
fn parse_map(typed: &str, deck: usize) -> Option<AffineMap> {
    let bits = deck.trailing_zeros() as usize;
    let (matrix, shift) = typed.split_once('+').unwrap_or((typed, "0"));
    let cells: String = matrix.chars().filter(|c| !" ,;[]".contains(*c)).collect();
    let rows = cells.as_bytes().chunks(bits).map(|row| usize::from_str_radix(str::from_utf8(row).ok()?, 2).ok());
    let shift = shift.trim().parse().ok().filter(|shift| *shift < deck && cells.len() == bits * bits)?;
    Some(AffineMap::new(rows.collect::<Option<_>>()?, shift))
}
