//! `space`: room to write or to draw on a worksheet.

use super::api::{Call, Computed, Kind, Opt, Pattern, Placement, Shape, Whole};
use super::shared::cards::size;
use super::{question, worksheet};
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::figure::squares::empty_cards;

const LONGEST_SIDE: usize = 40;

const LINES: Opt<Whole> = Opt::new("lines", Whole(1, 20)).default("3");
const GRID: Opt<Pattern<(usize, usize)>> = Opt::new(
    "grid",
    Pattern {
        expected: "write rows x columns, as `4x6`, up to the limit of 40 x 40",
        parse: |typed| size(typed).filter(|(rows, columns)| *rows.max(columns) <= LONGEST_SIDE),
    },
);

pub(super) static KIND: Kind = Kind {
    options: &[&LINES, &GRID.excludes(&["lines"])],
    placement: Placement::Inside(&[&worksheet::KIND, &question::KIND]),
    ..Kind::plain("space", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    Ok(match call.get(&GRID) {
        Some(size) => {
            Computed { figures: vec![Figure::drawing(empty_cards(size, None, call.words()))], ..Computed::default() }
        }
        None => Computed::shaped(Shape::Space(call.value(&LINES))),
    })
}
