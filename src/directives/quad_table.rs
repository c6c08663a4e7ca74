//! `quad-table`: D(l, q), the smallest deck in which l cards hold exactly q quads.

use super::api::{Call, Computed, Kind, Numbers, Opt, Switch};
use super::shared::hands::per_row;
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use crate::codes::quad_search::{MOST_TABLE_CARDS, quad_table};
use crate::diagnostic::Checked;
use crate::figure::quad_cards::{Labels, QuadCards, STANDARD_DECK};
use crate::figure::{Figure, Table};
use crate::locale::say;
use crate::value::Value;

const CARDS: Opt<Numbers> = Opt::new("cards", Numbers(1, MOST_TABLE_CARDS)).default("4-8");
const EXAMPLES: Opt<Switch> = Opt::switch("examples");

pub(super) static KIND: Kind = Kind { options: &[&CARDS, &EXAMPLES, &REVEAL], ..Kind::table("quad-table", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let sizes = call.value(&CARDS);
    let tables: Vec<_> = sizes.into_iter().map(|cards| (cards, quad_table(cards))).collect();
    let mut out = Computed::default();
    out.set(
        "deck",
        Value::map(
            tables
                .iter()
                .map(|(cards, table)| (*cards, Value::map(table.iter().map(|(quads, (deck, _))| (*quads, *deck))))),
        ),
    );
    out.set("possible", Value::map(tables.iter().map(|(cards, table)| (*cards, Value::list(table.keys().copied())))));
    let hands = tables.iter().map(|(cards, table)| {
        (*cards, Value::map(table.iter().map(|(quads, (_, hand))| (*quads, Value::list(hand.iter().copied())))))
    });
    out.set("example", Value::map(hands));

    let cells = || {
        tables
            .iter()
            .flat_map(|(cards, table)| table.iter().map(move |(quads, (deck, hand))| (*cards, *quads, *deck, hand)))
    };
    let listed = |hand: &[usize]| hand.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    out.show(Figure::Table(Table {
        is_left_to_right: false,
        head: ["cards", "quads", "deck", "example"].map(|name| words.name("quad-table", name).into_owned()).into(),
        rows: cells()
            .map(|(cards, quads, deck, hand)| {
                vec![cards.to_string(), quads.to_string(), words.number(deck), listed(hand)]
            })
            .collect(),
        numeric: vec![true, true, true, false],
    }));
    out.show(Figure::Note(say!(words, "quad-table-note")));
    if call.flag(&EXAMPLES) {
        let drawings = cells().map(|(cards, quads, deck, hand)| {
            let style = QuadCards { deck: deck.max(STANDARD_DECK), labels: Labels::Decimal, words };
            style.hand(hand, per_row(hand), &[]).titled(say!(words, "quad-table-hand", cards = cards, quads = quads))
        });
        out.show(Figure::Drawings(drawings.collect()));
    }
    conceal(call, &mut out, &["possible"], |figures| tables_to_fill(figures, 2));
    Ok(out)
}
