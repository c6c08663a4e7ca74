//! `grid`: cards, with their parity row and column.

use super::api::{
    Blank, Body, Call, Choice, Computed, HIDDEN, Kind, Opt, PartlyShown, Recording, SEED, Switch, Unworked,
};
use super::shared::cards::{self, COLOURS, COUNTS, DATA, DIGITS, Layout, OF, PALETTE, PARITY, grid_value};
use super::shared::reveal::{REVEAL, withhold};
use crate::codes::grid::Grid;
use crate::diagnostic::Checked;
use crate::figure::cards::{Cards, Look};
use crate::figure::squares::pixels;
use crate::figure::{AnswerInput, Figure};
use crate::value::Value;

const COMPLETE: Opt<Switch> = Opt::switch("complete");
const AS_PIXELS: Opt<Choice<bool>> =
    Opt::new("style", Choice(&[("cards", false), ("pixels", true)])).cosmetic().default("cards");

pub(super) static KIND: Kind = Kind {
    options: &[
        &DATA.excludes(&["complete"]),
        &SEED,
        &OF.excludes(&["data", "seed", "complete"]),
        &PARITY,
        &COLOURS,
        &COMPLETE,
        &COUNTS,
        &DIGITS.cosmetic(),
        &PALETTE,
        &AS_PIXELS,
        &REVEAL,
    ],
    body: Body::Rows { excludes: &["data", "seed", "of"] },
    ..Kind::figure("grid", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    let complete = call.flag(&COMPLETE);
    let typed = match (cards::given(call, complete)?, call.get(&DATA)) {
        (Some(grid), _) => grid,
        (None, Some(size)) => call.draw(|draws| cards::random(size, cards::colours(call).unwrap_or(2), draws)),
        (None, None) => {
            return call.fail("this grid has no cards", "write a row a line, as `1 0 1`, or add `:data: 5x5`");
        }
    };
    let look = cards::look(call, typed.colours())?;
    let (data, layout) = match (look.parity, complete) {
        (None, false) => (typed.clone(), typed),
        (Some(parity), false) => (typed.clone(), cards::encode(call, &typed, parity)?),
        (None, true) => {
            return call.refuse(&COMPLETE, "a whole layout has parity cards", "remove `:complete:` or `:parity: none`");
        }
        (Some(_), true) => (data_of(call, &typed)?, typed),
    };
    let (rows, columns) = layout.size();
    let mut out = Computed::default();
    out.set_grid("data", grid_value(&data));
    out.set_grid("bits", grid_value(&layout));
    out.set_counted("card", look.first, |first| numbered_from(first, &layout)).recording = Recording::Never;
    out.set("rows", rows);
    out.set("columns", columns);
    out.set("cards", rows * columns);
    out.set("added", rows * columns - data.size().0 * data.size().1);
    out.set("corner", look.parity.and(layout.rows().last()).map(|row| row[columns - 1]));
    out.set("row_counts", Value::list(layout.row_sums()));
    out.set("column_counts", Value::list(layout.column_sums()));
    out.figures = figures(call, &look, &layout)?;
    if look.parity.is_none() && !look.counts && !call.flag(&REVEAL) {
        let message = "with no parity cards and no counts, this grid leaves nothing to work out";
        return call.refuse(&REVEAL, message, "remove `:reveal:`, or use `:hidden:` to draw nothing");
    }
    // In a whole layout the parity cards are given, and only the counts are worked out.
    let has_parity_to_add = look.parity.is_some() && !(complete && look.counts);
    let asked = asked_for(call, &look, complete)?;
    let is_concealed = asked != Asked::Nothing || !call.flag(&REVEAL);
    let is_parity_asked = has_parity_to_add && asked != Asked::Counts;
    let blank_parity = is_concealed && is_parity_asked;
    let problem = || {
        let plain = Look { counts: false, ..look.clone() };
        let cards = Cards { blank_parity: is_parity_asked, ..plain.cards(&layout) };
        vec![Figure::drawing(cards.draw(call.words())), look.legend(layout.colours(), false, call.words())]
    };
    let cards: &[&str] = if is_parity_asked { &[] } else { &["bits", "card", "corner"] };
    let givens = [&["data", "rows", "columns", "cards", "added"], cards].concat();
    if is_concealed {
        withhold(&mut out, &givens, |_| problem());
    } else if call.stream.is_none() && (look.parity.is_some() || look.counts) {
        // A grid is mostly what a lesson goes on to ask about.
        out.unworked = Some(Unworked { comes_first: false, ..Unworked::new(problem(), &givens) });
    }
    if blank_parity || look.parity.is_none() {
        out.partly_shown.push(PartlyShown::only(call.span_of(&OF), "data"));
    }
    out.blank = blank_parity
        .then(|| Blank { value: grid_value(&layout), input: Some(AnswerInput::cards(&layout, &look, call.words())) });
    let sent = look.parity.map_or_else(|| layout.clone(), |parity| layout.repair(parity));
    out.offer(Layout { now: layout, sent, look });
    Ok(out)
}

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Nothing,
    Counts,
    Parity,
}

/// A grid is something for a question to read, unless its parity cards or its counts are the answer.
fn asked_for(call: &Call, look: &Look, complete: bool) -> Checked<Asked> {
    let is_answer = |fields: &[&str]| {
        call.in_answer.iter().any(|part| part.is_telling() && fields.iter().any(|field| part.is_in(field)))
    };
    let uses_corner = call.in_answer.iter().any(|part| part.is_in("corner"));
    let asked = if call.has(&REVEAL) || call.flag(&HIDDEN) {
        Asked::Nothing
    } else if look.parity.is_some() && (uses_corner || is_answer(&["bits", "card"])) {
        Asked::Parity
    } else if look.counts && is_answer(&["row_counts", "column_counts"]) {
        Asked::Counts
    } else {
        Asked::Nothing
    };
    // Other questions may need a grid that stands outside this one, and typed parity cards cannot be worked out.
    if asked != Asked::Nothing && !call.is_posed || asked == Asked::Parity && complete {
        return call.prints_answer();
    }
    Ok(asked)
}

fn figures(call: &Call, look: &Look, layout: &Grid) -> Checked<Vec<Figure>> {
    let cards = Cards { mark_odd_lines: look.counts, ..look.cards(layout) }.draw(call.words());
    if !call.value(&AS_PIXELS) {
        return Ok(vec![Figure::drawing(cards), look.legend(layout.colours(), false, call.words())]);
    }
    if look.counts || look.digits {
        return call.refuse(&AS_PIXELS, "pixels have no room for counts or digits", "remove `:counts:` and `:digits:`");
    }
    Ok(vec![Figure::drawing(pixels(layout, &look.palette, true, cards.alt))])
}

fn data_of(call: &Call, layout: &Grid) -> Checked<Grid> {
    layout.data().or_else(|_| {
        let message = "a whole layout has at least two rows and two columns";
        call.refuse(&COMPLETE, message, "add the parity cards, or remove `:complete:`")
    })
}

fn numbered_from(first: usize, layout: &Grid) -> Value {
    if first == 0 {
        return grid_value(layout);
    }
    Value::map((first..).zip(layout.rows().map(|row| Value::map((first..).zip(row.iter().copied())))))
}
