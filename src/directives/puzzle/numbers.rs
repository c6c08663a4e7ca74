//! Puzzles on check digits, Hamming's code and quads.

use super::maker::{make, puzzle};
use crate::codes::check_digit::{Rule, Scheme};
use crate::codes::draws::Draws;
use crate::codes::hamming::{check_bits, check_positions, decode, encode};
use crate::codes::quads::quads;
use crate::diagnostic::Checked;
use crate::directives::api::{Body, Call, Computed, Opt, Variety, Whole};
use crate::directives::shared::cards::{PALETTE, palette};
use crate::directives::shared::deal::{Variant, tag_of};
use crate::directives::shared::hamming::{BITS, EXTENDED, MOST_DATA_BITS, checking_steps, covered};
use crate::directives::shared::hands::{CARDS, LABELS, deck_of_at_most, listed_cards, per_row, style};
use crate::directives::shared::schemes::{DIGITS, SCHEME, known_digits, rule_in_words, tables};
use crate::document::{Answer, Task};
use crate::figure::bars::digit_boxes;
use crate::figure::hamming::strip;
use crate::figure::quad_cards::Labels;
use crate::figure::{AnswerInput, Figure, Pick, Table, digits};
use crate::locale::say;
use crate::value::Value;

const DIGIT_COUNT: Opt<Whole> = Opt::new("length", Whole(2, 20));
const DATA_BITS: Opt<Whole> = Opt::new("length", Whole(1, MOST_DATA_BITS)).default("4");
const AT: Opt<Whole> = Opt::new("at", Whole::ANY);
const DEAL: Opt<Whole> = Opt::new("deal", Whole(4, 12)).default("6");

pub(super) const CHECK_DIGIT: Variety = Variety {
    options: &[&SCHEME.default("ean13"), &DIGITS.excludes(&["length"]), &DIGIT_COUNT],
    body: Body::Nothing,
    compute: check_digit,
};
pub(super) const HAMMING: Variety = Variety {
    options: &[&BITS.excludes(&["length"]), &DATA_BITS, &EXTENDED, &AT, &PALETTE],
    body: Body::Nothing,
    compute: hamming,
};
pub(super) const FIND_QUAD: Variety = Variety {
    options: &[&deck_of_at_most(1024), &CARDS.excludes(&["deal"]), &DEAL, &LABELS],
    body: Body::Nothing,
    compute: find_quad,
};

impl Variant for Vec<u8> {}
impl Variant for Vec<usize> {}

fn check_digit(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let scheme = call.value(&SCHEME);
    let fixed = known_digits(call, scheme)?;
    let length = match scheme.length() {
        Some(length) => call.within(&DIGIT_COUNT, Whole(length, length))?.unwrap_or(length),
        None => call.get(&DIGIT_COUNT).unwrap_or(7),
    };
    let prefix: &[u8] = if scheme == Scheme::Isbn13 { &[9, 7, 8] } else { &[] };
    let draw = |draws: &mut Draws| {
        let known = fixed.clone().unwrap_or_else(|| [prefix, &draws.digits(length - 1 - prefix.len(), 10)].concat());
        let endings = (0..=10).filter(|&digit| scheme.accepts(&[&known[..], &[digit]].concat()));
        (endings.count() == 1).then_some(known)
    };
    let build = |known: &Vec<u8>| {
        let digit = digits(&[scheme.check_digit(known)], "");
        let text = format!("{digit} ({}{digit})", digits(known, ""));
        let input = AnswerInput::typed(None, &digit.as_str().into());
        puzzle(vec![Figure::drawing(digit_boxes(known, words))], vec![input], Answer::new(digit, text, Vec::new()))
    };
    let text = format!("{} {}", say!(words, "puzzle-check-digit"), rule_in_words(&Rule::Named(scheme), words));
    make(call, Task { text, in_page: None, shared: tables(scheme, words) }, length, draw, tag_of, build)
}

fn hamming(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let extended = call.flag(&EXTENDED);
    let palette = palette(call, 2)?;
    let fixed = call.get(&BITS);
    let data_bits = fixed.as_ref().map_or_else(|| call.value(&DATA_BITS), Vec::len);
    let plain = data_bits + check_bits(data_bits);
    let length = plain + usize::from(extended);
    let at = call.within(&AT, Whole(1, length))?;
    let draw = |draws: &mut Draws| {
        let sent = encode(&fixed.clone().unwrap_or_else(|| draws.digits(data_bits, 2)), extended);
        let mut received = sent.clone();
        received[at.map_or_else(|| draws.below(length), |position| position - 1)] ^= 1;
        // One odd bit among all zeros, or all ones, can be seen without any checking.
        let is_giveaway = fixed.is_none() && data_bits > 1 && sent.iter().all(|bit| *bit == sent[0]);
        (!is_giveaway && decode(&received, extended).repaired == sent).then_some(received)
    };
    let build = |received: &Vec<u8>| {
        let decoding = decode(received, extended);
        let position = decoding.blamed.unwrap_or_default();
        let message: Vec<u8> =
            (1..=plain).filter(|at| !at.is_power_of_two()).map(|at| decoding.repaired[at - 1]).collect();
        let parts = [("position", Value::from(position)), ("message", digits(&message, "").into())];
        let drawing = |ringed: &[usize]| vec![Figure::drawing(strip(received, extended, ringed, &palette, words))];
        let inputs = parts
            .iter()
            .map(|(name, right)| AnswerInput::typed(Some(words.name("puzzle", name).into()), right))
            .collect();
        let text = say!(words, "puzzle-hamming-answer", position = position, message = digits(&message, ""));
        let mut item = puzzle(drawing(&[]), inputs, Answer::new(Value::map(parts), text, drawing(&[position])));
        item.answer.steps = checking_steps(received, &decoding, extended, words);
        item.places.blanks = ["puzzle-position", "puzzle-message"].map(|key| say!(words, key)).into();
        item
    };
    let head = ["puzzle-check", "puzzle-check-covers"].map(|key| say!(words, key)).into();
    let rows = check_positions(plain).map(|check| vec![check.to_string(), words.list(covered(check, plain))]).collect();
    let shared = vec![Figure::Table(Table::of_text(head, rows, |column| column == 0))];
    let text = say!(words, if extended { "puzzle-extended-hamming" } else { "puzzle-hamming" });
    make(call, Task { text, in_page: None, shared }, length, draw, tag_of, build)
}

fn find_quad(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let style = style(call);
    let size = call.value(&DEAL);
    let fixed = listed_cards(call, style.deck)?;
    let draw = |draws: &mut Draws| {
        let mut hand = fixed.clone().unwrap_or_else(|| planted(size, style.deck, draws));
        hand.sort_unstable();
        (hand.len() == fixed.as_ref().map_or(size, Vec::len) && quads(&hand).len() == 1).then_some(hand)
    };
    let build = |sorted: &Vec<usize>| {
        // In order, a quad's cards tend to stand side by side.
        let order = Draws::new(sorted.iter().sum::<usize>()).distinct(sorted.len(), sorted.len());
        let hand: Vec<usize> = order.into_iter().map(|place| sorted[place]).collect();
        let drawing = |marked: &[usize]| vec![Figure::drawing(style.hand(&hand, per_row(&hand), marked))];
        let cards = quads(sorted)[0].map(|place| sorted[place]);
        let places = quads(&hand)[0];
        let picks = hand.iter().map(|&card| Pick {
            text: style.name(card),
            svg: Some(style.single(card, false).for_widget()),
            ..Pick::default()
        });
        let names = cards.map(|card| if style.labels == Labels::None { style.name(card) } else { style.label(card) });
        let choice = AnswerInput::Choice {
            label: None,
            options: picks.collect(),
            right: places.into(),
            is_lettered: false,
            is_multiple: true,
        };
        let answer = Answer::new(Value::list(cards), words.list(names), drawing(&places));
        // Four cards' names are too long to mark from.
        let counted = || say!(words, "puzzle-quad-places", places = words.list(places.map(|at| (at + 1).to_string())));
        let in_brief = (style.labels == Labels::None).then(counted);
        puzzle(drawing(&[]), vec![choice], Answer { steps: style.why_quad(cards), in_brief, ..answer })
    };
    let text = say!(words, "puzzle-find-quad");
    let in_page = Some(say!(words, "puzzle-find-quad-in-page"));
    make(call, Task { text, in_page, shared: Vec::new() }, size, draw, tag_of, build)
}

/// One quad, and then as many cards, up to `size`, as add no other.
fn planted(size: usize, deck: usize, draws: &mut Draws) -> Vec<usize> {
    let mut hand = draws.distinct(3, deck);
    hand.push(hand.iter().fold(0, |fourth, card| fourth ^ card));
    for card in draws.distinct(64, deck) {
        if hand.len() < size && !hand.contains(&card) {
            hand.push(card);
            if quads(&hand).len() > 1 {
                hand.pop();
            }
        }
    }
    hand
}
