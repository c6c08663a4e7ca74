//! Choosing the variants that a pupil can practise. Their answers are public, so no sheet may have them.

use std::collections::HashSet;
use std::hash::Hash;

use super::deal::{Dealt, seed, tag_of};
use crate::codes::draws::{Draws, seed_of};
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Dealing, PRACTICE, Practice, REPEAT};

/// How many variants a pupil can practise, and from how many seeds they are sought.
const MOST_PRACTISED: usize = 20;
const PRACTICE_SEEDS: usize = 500;
/// With fewer others than this, practice also takes those of the item's own copies that it may.
const FEWEST_PRACTISED: usize = 5;

/// Gives the variants to practise, and tells `out` of those and of the sheets'. `draw` gives `None` if its seed gives
/// nothing.
pub(crate) fn choose<T: Clone + Eq + Hash>(
    call: &Call,
    dealt: &Dealt<T>,
    out: &mut Computed,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
) -> Checked<Vec<T>> {
    out.variants.on_sheets = dealt.on_sheets.clone();
    let practice = call.value(&PRACTICE);
    if practice == Practice::Off || call.provided::<Dealing>().is_some_and(|dealing| dealing.is_for_paper) {
        return Ok(Vec::new());
    }
    let on_own_sheets: HashSet<u64> = dealt.on_sheets.iter().flatten().copied().collect();
    let is_barred =
        |tag: u64| practice == Practice::On && (on_own_sheets.contains(&tag) || call.lesson.is_on_a_sheet(tag));
    let written: HashSet<&T> = dealt.copies.iter().flatten().collect();
    let mut fresh = Vec::new();
    let mut spare = Vec::new();
    let mut unwritten = HashSet::new();
    for number in 1..=PRACTICE_SEEDS {
        let seed = seed_of(&format!("{}/{}/practice/{number}", seed(call), call.key));
        // The record holds the draws that the written copies alone call for, so the size of the maker cannot change it.
        let is_recorded = unwritten.len() < MOST_PRACTISED;
        let drawn = if is_recorded { call.draw_from(seed, &mut draw) } else { draw(&mut Draws::new(seed)) };
        let Some(item) = drawn? else { continue };
        let is_written = written.contains(&item);
        unwritten.extend((!is_written).then(|| tag_of(&item)));
        let pile = if is_written { &mut spare } else { &mut fresh };
        if !is_barred(tag_of(&item)) && !pile.contains(&item) {
            pile.push(item);
        }
        if fresh.len() == MOST_PRACTISED {
            break;
        }
    }
    spare.truncate(FEWEST_PRACTISED.saturating_sub(fresh.len()));
    fresh.append(&mut spare);
    if practice == Practice::On {
        out.variants.practised = fresh.iter().map(tag_of).collect();
    }
    out.remarks.extend(fresh.is_empty().then(|| nothing_to_practise(call)));
    Ok(fresh)
}

/// As many of them as one copy has, for the page to show in the place of a sheet's. `None` outside a worksheet.
pub(crate) fn previewed<'v, T>(call: &Call, practised: &'v [T]) -> Option<impl Iterator<Item = &'v T> + use<'v, T>> {
    let has_preview = !practised.is_empty() && call.provided::<Dealing>().is_some();
    has_preview.then(|| practised.iter().cycle().take(call.value(&REPEAT)))
}

fn nothing_to_practise(call: &Call) -> Fault {
    let sheets = match call.setup.offered_copies {
        0 => "a sheet".into(),
        copies => format!("a sheet, counting the worksheet maker's {copies} copies"),
    };
    Fault::warning(call.span_of(&PRACTICE), format!("this has no practice, since each of its variants is on {sheets}"))
        .hint("practice shows its answers to everyone; draw from wider ranges, so that some variants are left")
        .hint("or write `:practice: shared`, if pupils may see the answers to their sheets")
}
