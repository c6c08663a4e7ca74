//! Dealing a different item to every copy of a worksheet.
//!
//! Copies are dealt in order, each from its own seed, so copy n never depends on how many follow it.

use std::collections::HashSet;
use std::hash::Hash;

use crate::codes::draws::{Draws, seed_of};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Dealing, Opt, SEED, Whole};
use crate::value::Value;

pub(crate) const REPEAT: Opt<Whole> = Opt::new("repeat", Whole(1, 24)).default("1");

/// Items of one directive, `:repeat:` of them on each copy.
pub(crate) struct Dealt<T> {
    pub copies: Vec<Vec<T>>,
    /// How many different items there were, if they ran out.
    pub used_up: Option<usize>,
}

pub(crate) fn copy_count(call: &Call) -> usize {
    call.provided::<Dealing>().map_or(1, |dealing| dealing.copies)
}

/// Items that are equal are not repeated until no other can be found. `draw` gives `None` for a draw that will not
/// do, and the whole is `None` if that is all that it gives in `first_tries`.
pub(crate) fn deal<T: Clone + Eq + Hash>(
    call: &Call,
    first_tries: usize,
    mut draw: impl FnMut(&mut Draws) -> Checked<Option<T>>,
) -> Checked<Option<Dealt<T>>> {
    let sheets_seed = call.provided::<Dealing>().map(|dealing| dealing.seed.clone());
    let seed = call.get(&SEED).or(sheets_seed).unwrap_or_else(|| seed_of(call.key));
    let mut dealer = Dealer { seen: HashSet::new(), used_up: None, first_tries };
    let mut copies = Vec::new();
    for copy in 1..=copy_count(call) {
        let items = call.draw_from(seed_of(&format!("{seed}/{}/{copy}", call.key)), |draws| {
            (0..call.value(&REPEAT)).map(|_| dealer.next(|| draw(draws))).collect::<Checked<Option<Vec<T>>>>()
        });
        let Some(items) = items? else { return Ok(None) };
        copies.push(items);
    }
    Ok(Some(Dealt { copies, used_up: dealer.used_up }))
}

struct Dealer<T> {
    seen: HashSet<T>,
    used_up: Option<usize>,
    first_tries: usize,
}

impl<T: Clone + Eq + Hash> Dealer<T> {
    fn next(&mut self, mut draw: impl FnMut() -> Checked<Option<T>>) -> Checked<Option<T>> {
        loop {
            for _ in 0..self.tries() {
                if let Some(item) = draw()?
                    && self.seen.insert(item.clone())
                {
                    return Ok(Some(item));
                }
            }
            if self.seen.is_empty() {
                return Ok(None);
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
        Dealt { copies, used_up: self.used_up }
    }
}
