//! `no-quads`: the most cards that hold no quad.

use super::api::{Call, Computed, Kind};
use super::shared::hands::{LABELS, deck_of_at_most, per_row, style};
use super::shared::reveal::{REVEAL, conceal};
use crate::codes::quad_search::no_quads;
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::locale::say;
use crate::value::Value;

pub(super) static KIND: Kind =
    Kind { options: &[&deck_of_at_most(4096), &LABELS, &REVEAL], ..Kind::figure("no-quads", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let style = style(call);
    let found = no_quads(style.deck.trailing_zeros() as usize);
    let key = if found.proved { "no-quads-proved" } else { "no-quads-bounded" };
    let mut out = Computed::default();
    out.show(Figure::drawing(style.hand(&found.cards, per_row(&found.cards), &[])));
    let deck = words.number(style.deck);
    out.show(Figure::Note(say!(words, key, size = found.cards.len(), deck = &deck, bound = found.bound)));
    conceal(call, &mut out, &[], |_| vec![Figure::Statement(say!(words, "no-quads-to-find", deck = deck))]);
    out.set("size", found.cards.len());
    out.set("cards", Value::list(found.cards));
    out.set("proved", found.proved);
    out.set("bound", found.bound);
    Ok(out)
}
