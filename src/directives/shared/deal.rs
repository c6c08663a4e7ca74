//! Dealing a different item to every copy of a worksheet.
//!
//! Copies are dealt in order, each from its own seed, so copy n never depends on how many follow it.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use num_bigint::BigUint;
use xxhash_rust::xxh3::Xxh3;

use crate::codes::draws::{Draws, seed_of};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Dealing, Purpose, REPEAT, SEED};
use crate::document::{Fingerprints, ItemSet};
use crate::typing::short_hash;

/// What a directive draws for one item. Two are equal if they look the same to a pupil.
pub(crate) trait Variant: Clone + Eq + Hash {
    /// As in [`Fingerprints`].
    fn gists(&self) -> Vec<u64> {
        vec![tag_of(self)]
    }

    /// As in [`Fingerprints`]. A puzzle has no words of its own.
    fn wordless(&self) -> Vec<u64> {
        vec![tag_of(self)]
    }

    /// A hash of the values that it shows and of its answer, but not of its wording. Sheets' ids are made from it.
    fn shown_values(&self) -> u64 {
        tag_of(self)
    }

    /// Whatever a record must hold of it that does not follow from its draws and its options.
    fn recorded(&self) -> String {
        String::new()
    }
}

/// The variants of one directive. The fields are as in an [`ItemSet`].
pub(crate) struct Dealt<T> {
    pub copies: Vec<Vec<T>>,
    pub used_up: Option<usize>,
    pub tags: Vec<Vec<u64>>,
    pub surveyed: Vec<Fingerprints>,
}

pub(crate) fn copy_count(call: &Call) -> usize {
    call.provided::<Dealing>().map_or(1, |dealing| dealing.copies)
}

pub(crate) fn tag_of(item: &impl Hash) -> u64 {
    let mut hasher = Xxh3::new();
    item.hash(&mut hasher);
    hasher.finish()
}

pub(crate) fn sheet_seed(call: &Call) -> BigUint {
    let sheets_seed = call.provided::<Dealing>().map(|dealing| dealing.seed.clone());
    call.get(&SEED).or(sheets_seed).unwrap_or_else(|| seed_of(call.key))
}

/// `copy` counts from 1.
pub(crate) fn seed_of_copy(call: &Call, seed: &BigUint, copy: usize) -> BigUint {
    seed_of(&format!("{seed}/{}/{copy}", call.key))
}

/// Items that are equal are not repeated until no other can be found. `draw` gives `None` for a draw that will not
/// do, and the whole is `None` if that is all that it gives in `first_tries`. Under `:distinct:`, no two items on a
/// sheet have the same `tag`.
pub(crate) fn deal<T: Variant>(
    call: &Call,
    first_tries: usize,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
    tag: impl Fn(&T) -> u64,
) -> Checked<Option<Dealt<T>>> {
    let dealing = call.provided::<Dealing>();
    let is_distinct = dealing.is_some_and(|dealing| dealing.is_distinct);
    let earlier = if is_distinct { call.lesson.earlier() } else { Vec::new() };
    let seed = sheet_seed(call);
    let mut dealer = Dealer { seen: HashSet::new(), used_up: None, first_tries };
    let mut dealt = Dealt { copies: Vec::new(), used_up: None, tags: Vec::new(), surveyed: Vec::new() };
    let is_surveyed = matches!(call.setup.purpose, Purpose::Survey) && dealing.is_some();
    let is_recorded = call.setup.is_checking && dealing.is_some();
    let offered_copies = if is_surveyed || is_recorded { call.setup.offered_copies } else { 0 };
    let mut offered = String::new();
    for copy in 0..copy_count(call).max(offered_copies) {
        let others = earlier.iter().filter_map(|result| result.subject::<ItemSet>()?.tags.get(copy));
        let mut on_sheet: Vec<u64> = others.flatten().copied().collect();
        let first_own = on_sheet.len();
        let mut deal_copy = |draws: &mut Draws| -> Checked<Vec<T>> {
            let mut items = Vec::new();
            while items.len() < call.value(&REPEAT) {
                let is_allowed = |item: &T| !is_distinct || !on_sheet.contains(&tag(item));
                let Some(item) = dealer.next(|| draw(draws), is_allowed)? else { break };
                on_sheet.extend(is_distinct.then(|| tag(&item)));
                items.push(item);
                call.check_memory()?;
            }
            if is_recorded && copy < offered_copies {
                offered.extend(items.iter().map(Variant::recorded).chain([draws.checksum().to_string()]));
            }
            Ok(items)
        };
        let seed = seed_of_copy(call, &seed, copy + 1);
        // A fault in one of the maker's further copies is reported with the maker's pool.
        let is_wanted = copy < copy_count(call);
        let items = if is_wanted {
            call.draw_from(seed, deal_copy)?
        } else {
            deal_copy(&mut Draws::new(seed)).unwrap_or_default()
        };
        if items.len() < call.value(&REPEAT) {
            return match (is_wanted, on_sheet.is_empty()) {
                (false, _) => Ok(Some(dealt)),
                (true, true) => Ok(None),
                (true, false) => nothing_left(call, copy + 1),
            };
        }
        dealt.tags.push(on_sheet.split_off(first_own));
        if is_surveyed {
            let fingerprints = items.iter().map(|item| Fingerprints { gists: item.gists(), wordless: item.wordless() });
            dealt.surveyed.extend(fingerprints);
        }
        if is_wanted {
            dealt.copies.push(items);
            dealt.used_up = dealer.used_up;
        }
    }
    if !offered.is_empty() {
        call.trace.borrow_mut().offered = Some(format!("{offered_copies} copies, {}", short_hash(&offered)));
    }
    Ok(Some(dealt))
}

fn nothing_left<T>(call: &Call, copy: usize) -> Checked<T> {
    let message = format!("this has nothing left for copy {copy} that is not on that sheet already");
    call.fail(message, "give it more words or a wider range, or remove the worksheet's `:distinct:`")
}

struct Dealer<T> {
    seen: HashSet<T>,
    used_up: Option<usize>,
    first_tries: usize,
}

impl<T: Variant> Dealer<T> {
    fn next(
        &mut self,
        mut draw: impl FnMut() -> Checked<Option<T>>,
        is_allowed: impl Fn(&T) -> bool,
    ) -> Checked<Option<T>> {
        loop {
            let mut repeated = None;
            let mut is_any_barred = false;
            for _ in 0..self.tries() {
                let Some(item) = draw()? else { continue };
                match (is_allowed(&item), self.seen.contains(&item)) {
                    (true, false) => {
                        self.seen.insert(item.clone());
                        return Ok(Some(item));
                    }
                    (true, true) => repeated = Some(item),
                    (false, is_seen) => is_any_barred |= !is_seen,
                }
            }
            // Unseen items that this sheet may not have are left for later ones.
            if is_any_barred || self.seen.is_empty() {
                return Ok(repeated);
            }
            self.used_up.get_or_insert(self.seen.len());
            self.seen.clear();
        }
    }

    fn tries(&self) -> usize {
        match self.seen.len() {
            0 => self.first_tries,
            seen if self.used_up.is_some_and(|count| seen >= count) => 0,
            // After this many misses, the chance that an unseen item is left is below one in a thousand million.
            seen => 25 * seen + 100,
        }
    }
}
