//! Choosing the variants that a pupil can practise. Their answers are public, so no sheet may have them.

use std::collections::HashSet;

use super::deal::{Dealt, Variant, sheet_seed, tag_of};
use crate::codes::draws::{Draws, seed_of};
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Dealing, PRACTICE, Practice, Purpose};

/// How many variants a pupil can practise, and from how many seeds they are sought.
const MOST_PRACTISED: usize = 20;
const PRACTICE_SEEDS: usize = 500;
/// With fewer others than this, practice also takes those of the item's own copies that it may.
const FEWEST_PRACTISED: usize = 5;

/// The variants to practise. `draw` gives `None` if its seed gives nothing.
pub(crate) fn choose<T: Variant>(
    call: &Call,
    dealt: &Dealt<T>,
    out: &mut Computed,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
) -> Checked<Vec<T>> {
    let practice = call.value(&PRACTICE);
    let (Practice::On | Practice::Shared, Purpose::Page(on_sheets)) = (practice, call.setup.purpose) else {
        return Ok(Vec::new());
    };
    let written: HashSet<&T> = dealt.copies.iter().flatten().collect();
    let is_free = |item: &T| {
        practice == Practice::Shared
            || !item.wordless().into_iter().chain(item.gists()).any(|own| on_sheets.contains(&own))
    };
    let mut fresh = Vec::new();
    let mut spare = Vec::new();
    let mut unwritten = HashSet::new();
    for number in 1..=PRACTICE_SEEDS {
        let seed = seed_of(&format!("{}/{}/practice/{number}", sheet_seed(call), call.key));
        // The record holds the draws that the written copies alone call for, so the size of the maker cannot change it.
        let is_recorded = unwritten.len() < MOST_PRACTISED;
        let drawn = if is_recorded { call.draw_from(seed, &mut draw) } else { draw(&mut Draws::new(seed)) };
        let Some(item) = drawn? else { continue };
        let is_written = written.contains(&item);
        unwritten.extend((!is_written).then(|| tag_of(&item)));
        let pile = if is_written { &mut spare } else { &mut fresh };
        if is_free(&item) && !pile.contains(&item) {
            pile.push(item);
        }
        if fresh.len() == MOST_PRACTISED {
            break;
        }
    }
    spare.truncate(FEWEST_PRACTISED.saturating_sub(fresh.len()));
    fresh.append(&mut spare);
    // Outside a worksheet, practice starts with what the page shows.
    let shown = &dealt.copies[0];
    if call.provided::<Dealing>().is_none() && shown.iter().all(is_free) {
        fresh.retain(|item| !shown.contains(item));
        fresh.splice(..0, shown.iter().cloned());
        fresh.truncate(MOST_PRACTISED.max(shown.len()));
    }
    out.remarks.extend(fresh.is_empty().then(|| nothing_to_practise(call)));
    Ok(fresh)
}

fn nothing_to_practise(call: &Call) -> Fault {
    let sheets = match call.setup.offered_copies {
        0 => "a sheet".into(),
        copies => format!("a sheet, counting the worksheet maker's {copies} copies"),
    };
    Fault::warning(call.span_of(&PRACTICE), format!("this has no practice, since each of its variants is on {sheets}"))
        .hint("practice shows its answers to everyone; draw from wider ranges, so that some variants are left")
        .hint("in a question with parts, each part that varies needs enough variants of its own")
        .hint("or write `:practice: shared`, if pupils may see the answers to their sheets")
}
