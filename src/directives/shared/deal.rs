//! Dealing a different item to every copy of a worksheet.
//!
//! Copies are dealt in order, each from its own seed, so copy n never depends on how many follow it.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use num_bigint::BigUint;
use xxhash_rust::xxh3::Xxh3;

use super::items::Item;
use crate::codes::draws::{Draws, seed_of};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Dealing, PRACTICE, REPEAT, SEED};
use crate::value::Value;

/// How many variants a pupil can practise, and from how many seeds they are sought.
const MOST_PRACTISED: usize = 20;
const PRACTICE_SEEDS: usize = 500;
/// With fewer than this that no sheet has, practice also takes some that are printed.
const FEWEST_PRACTISED: usize = 5;

/// Items of one directive, `:repeat:` of them on each copy.
pub(crate) struct Dealt<T> {
    pub copies: Vec<Vec<T>>,
    /// How many different items there were, if they ran out.
    pub used_up: Option<usize>,
    /// As in an [`Item`].
    pub tags: Vec<Vec<u64>>,
}

pub(crate) fn copy_count(call: &Call) -> usize {
    call.provided::<Dealing>().map_or(1, |dealing| dealing.copies)
}

pub(crate) fn tag_of(item: &impl Hash) -> u64 {
    let mut hasher = Xxh3::new();
    item.hash(&mut hasher);
    hasher.finish()
}

fn seed(call: &Call) -> BigUint {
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
pub(crate) fn deal<T: Clone + Eq + Hash>(
    call: &Call,
    first_tries: usize,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
    tag: impl Fn(&T) -> u64,
) -> Checked<Option<Dealt<T>>> {
    let (seed, is_distinct) = (seed(call), call.provided::<Dealing>().is_some_and(|dealing| dealing.is_distinct));
    let earlier = if is_distinct { call.lesson.earlier() } else { Vec::new() };
    let mut dealer = Dealer { seen: HashSet::new(), used_up: None, first_tries };
    let (mut copies, mut tags) = (Vec::new(), Vec::new());
    for copy in 0..copy_count(call) {
        let others = earlier.iter().filter_map(|result| result.subject::<Item>()?.tags.get(copy));
        let mut on_sheet: Vec<u64> = others.flatten().copied().collect();
        let (first_own, mut items) = (on_sheet.len(), Vec::new());
        call.draw_from(seed_of_copy(call, &seed, copy + 1), |draws| -> Checked<()> {
            while items.len() < call.value(&REPEAT) {
                let is_allowed = |item: &T| !is_distinct || !on_sheet.contains(&tag(item));
                let Some(item) = dealer.next(|| draw(draws), is_allowed)? else { break };
                on_sheet.extend(is_distinct.then(|| tag(&item)));
                items.push(item);
            }
            Ok(())
        })?;
        if items.len() < call.value(&REPEAT) {
            if on_sheet.is_empty() {
                return Ok(None);
            }
            let message = format!("this has nothing left for copy {} that is not on that sheet already", copy + 1);
            return call.fail(message, "give it more words or a wider range, or remove the worksheet's `:distinct:`");
        }
        copies.push(items);
        tags.push(on_sheet.split_off(first_own));
    }
    Ok(Some(Dealt { copies, used_up: dealer.used_up, tags }))
}

/// Variants for `:practice:`, from seeds that no copy has. `draw` gives `None` if its seed gives nothing.
pub(crate) fn for_practice<T: Clone + Eq + Hash>(
    call: &Call,
    dealt: &Dealt<T>,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
) -> Checked<Vec<T>> {
    if !call.flag(&PRACTICE) || call.provided::<Dealing>().is_some_and(|dealing| dealing.is_for_paper) {
        return Ok(Vec::new());
    }
    let (seed, printed): (_, HashSet<&T>) = (seed(call), dealt.copies.iter().flatten().collect());
    let (mut fresh, mut spare) = (Vec::new(), Vec::new());
    for number in 1..=PRACTICE_SEEDS {
        let Some(item) = call.draw_from(seed_of(&format!("{seed}/{}/practice/{number}", call.key)), &mut draw)? else {
            continue;
        };
        let pile = if printed.contains(&item) { &mut spare } else { &mut fresh };
        if !pile.contains(&item) {
            pile.push(item);
        }
        if fresh.len() == MOST_PRACTISED {
            break;
        }
    }
    spare.truncate(FEWEST_PRACTISED.saturating_sub(fresh.len()));
    fresh.append(&mut spare);
    Ok(fresh)
}

struct Dealer<T> {
    seen: HashSet<T>,
    used_up: Option<usize>,
    first_tries: usize,
}

impl<T: Clone + Eq + Hash> Dealer<T> {
    fn next(
        &mut self,
        mut draw: impl FnMut() -> Checked<Option<T>>,
        is_allowed: impl Fn(&T) -> bool,
    ) -> Checked<Option<T>> {
        loop {
            let (mut repeated, mut is_any_barred) = (None, false);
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

impl<T> Dealt<T> {
    /// A list by copy, whose entries are lists too if there is more than one item on a copy.
    pub(crate) fn by_copy(&self, value: impl Fn(&T) -> Value) -> Value {
        Value::list(self.copies.iter().map(|copy| match &copy[..] {
            [only] => value(only),
            several => Value::list(several.iter().map(&value)),
        }))
    }

    pub(crate) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Dealt<U> {
        let copies = self.copies.iter().map(|copy| copy.iter().map(&convert).collect()).collect();
        Dealt { copies, used_up: self.used_up, tags: self.tags.clone() }
    }
}
