//! `quad-table`: D(l, q), the smallest deck in which l cards hold exactly q quads.

use super::api::{Call, Computed, Kind, Numbers, Opt, Switch};
use super::shared::hands::per_row;
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use crate::codes::quad_search::{MOST_TABLE_CARDS, quad_table};
use crate::diagnostic::Checked;
use crate::figure::quad_cards::{Labels, QuadCards, STANDARD_DECK};
use crate::figure::{Figure, Table};
use crate::locale::say;
use crate::typing::joined;
use crate::value::Value;

const CARDS: Opt<Numbers> = Opt::new("cards", Numbers(1, MOST_TABLE_CARDS)).default("4-8");
const EXAMPLES: Opt<Switch> = Opt::switch("examples");

pub(super) static KIND: Kind = Kind { options: &[&CARDS, &EXAMPLES, &REVEAL], ..Kind::table("quad-table", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let mut decks = Vec::new();
    let mut possible = Vec::new();
    let mut examples = Vec::new();
    let mut rows = Vec::new();
    let mut drawings = Vec::new();
    for cards in call.value(&CARDS) {
        let table = quad_table(cards);
        decks.push((cards, Value::map(table.iter().map(|(quads, (deck, _))| (*quads, *deck)))));
        possible.push((cards, Value::list(table.keys().copied())));
        examples.push((cards, Value::map(table.iter().map(|(quads, (_, hand))| (*quads, Value::list(hand.clone()))))));
        for (quads, (deck, hand)) in table {
            rows.push(vec![cards.to_string(), quads.to_string(), words.number(deck), joined(&hand, ", ")]);
            if call.flag(&EXAMPLES) {
                let style = QuadCards { deck: deck.max(STANDARD_DECK), labels: Labels::Decimal, words };
                let title = say!(words, "quad-table-hand", cards = cards, quads = quads);
                drawings.push(style.hand(&hand, per_row(&hand), &[]).titled(title));
            }
        }
    }
    let mut out = Computed::default();
    out.set("deck", Value::map(decks));
    out.set("possible", Value::map(possible));
    out.set("example", Value::map(examples));
    let head = ["cards", "quads", "deck", "example"].map(|name| words.name("quad-table", name).into_owned()).into();
    out.show(Figure::Table(Table::of_text(head, rows, |column| column < 3)));
    out.show(Figure::Note(say!(words, "quad-table-note")));
    if call.flag(&EXAMPLES) {
        out.show(Figure::Drawings(drawings));
    }
    conceal(call, &mut out, &["possible"], |figures| tables_to_fill(figures, 2));
    Ok(out)
}
