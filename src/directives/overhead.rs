//! `overhead`: the cards that a square adds, against the bits that Hamming's code needs.

use super::api::{Call, Computed, Kind, Numbers, Opt};
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use crate::codes::hamming::{check_bits, square_check_bits};
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::value::Value;

const SIZES: Opt<Numbers> = Opt::new("sizes", Numbers(1, 10_000)).default("[3, 5, 8, 10, 20]");

pub(super) static KIND: Kind = Kind { options: &[&SIZES, &REVEAL], ..Kind::table("overhead", compute) };

type Column = (&'static str, fn(usize) -> usize);
const COLUMNS: [Column; 3] =
    [("data", |side| side * side), ("square", square_check_bits), ("hamming", |side| check_bits(side * side))];

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let sides = call.value(&SIZES);
    let mut out = Computed::default();
    for (name, count) in COLUMNS {
        out.set(name, Value::map(sides.iter().map(|&side| (side, count(side)))));
    }
    let head =
        ["size"].into_iter().chain(COLUMNS.map(|(name, _)| name)).map(|name| words.name("overhead", name).into_owned());
    let row = |&side: &usize| {
        [format!("{side}\u{a0}×\u{a0}{side}")]
            .into_iter()
            .chain(COLUMNS.map(|(_, count)| words.number(count(side))))
            .collect()
    };
    out.show(Figure::labelled(head.collect(), sides.iter().map(row).collect()));
    conceal(call, &mut out, &[], |figures| tables_to_fill(figures, 1));
    Ok(out)
}
