//! Prose that still types the value that a result had.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value as Json;

use super::compare::step;
use super::record::Record;
use crate::diagnostic::Fault;
use crate::lesson::{Outputs, TypedNumber};

/// In a list, a shorter number is more likely a card or a position than something that prose would cite.
const FEWEST_DIGITS_IN_A_LIST: usize = 2;

/// A number that has changed.
struct Change {
    /// Where it is, in words.
    subject: String,
    /// How prose could compute it.
    expression: Option<String>,
    now: String,
}

/// The numbers that have changed, by their old digits.
#[derive(Default)]
struct Changes(HashMap<String, Change>);

/// `old_keys` gives each result's key in the record.
pub(super) fn still_typed(
    stored: &Record,
    outputs: &Outputs,
    old_keys: &BTreeMap<String, String>,
    typed: impl FnOnce() -> Vec<TypedNumber>,
) -> Vec<Fault> {
    let fresh = Record::of(outputs, stored.format);
    let mut changes = Changes::default();
    for (expression, new) in &fresh.evals {
        changes.gather(stored.evals.get(expression), Some(new), expression, true, 1);
    }
    // What differs on every copy has too many values for a match to mean anything.
    let mut results: Vec<_> = old_keys.iter().filter(|(key, _)| !outputs.results[key.as_str()].varies).collect();
    results.sort_by_key(|(key, _)| !outputs.results[key.as_str()].is_named);
    for (key, old_key) in results {
        let (Some(Json::Object(old)), Some(new)) = (stored.results.get(old_key), fresh.results.get(key)) else {
            continue;
        };
        let result = &outputs.results[key.as_str()];
        let name = if result.is_named { key } else { result.kind };
        for field in result.fields {
            let path = if result.is_single { name.into() } else { step(name, &field.name) };
            changes.gather(old.get(&field.name), new.get(&field.name), &path, result.is_named, 1);
        }
        changes.gather_options(old.get("options"), new.get("options"));
    }
    if changes.0.is_empty() {
        return Vec::new();
    }
    let faults = typed().into_iter().filter_map(|number| {
        let Change { subject, expression, now } = changes.0.get(&number.digits)?;
        let mend = expression.as_ref().map_or_else(
            || "if it means that, give the value a name and print it with `{eval}`".into(),
            |expression| format!("if it means that, write {}", number.in_role("eval", expression)),
        );
        let message =
            format!("`{}` is typed here, and was the value of {subject}, which is now {now}", number.as_typed);
        Some(Fault::warning(number.span, message).hint(mend))
    });
    faults.collect()
}

/// A number, or text that is one.
fn digits(value: &Json) -> Option<String> {
    let spelt = value.as_str().map_or_else(|| value.to_string(), Into::into);
    let digits = spelt.trim_start_matches('-');
    (!digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit() || c == '.')).then(|| digits.into())
}

impl Changes {
    fn gather(&mut self, old: Option<&Json>, new: Option<&Json>, path: &str, is_usable: bool, fewest_digits: usize) {
        let (Some(old), Some(new)) = (old, new) else { return };
        match old {
            _ if old == new => {}
            Json::Object(entries) => {
                for (key, item) in entries {
                    self.gather(Some(item), new.get(key), &step(path, key), is_usable, fewest_digits);
                }
            }
            // A list of text is a grid's rows.
            Json::Array(items) => {
                for (at, item) in items.iter().enumerate().filter(|(_, item)| !item.is_string()) {
                    self.gather(Some(item), new.get(at), &format!("{path}[{at}]"), is_usable, FEWEST_DIGITS_IN_A_LIST);
                }
            }
            _ => {
                let Some(was) = digits(old).filter(|was| was.len() >= fewest_digits) else { return };
                let now = new.as_str().map_or_else(|| new.to_string(), Into::into);
                let change = Change { subject: format!("`{path}`"), expression: is_usable.then(|| path.into()), now };
                self.0.entry(was).or_insert(change);
            }
        }
    }

    fn gather_options(&mut self, old: Option<&Json>, new: Option<&Json>) {
        let numbers = |text: &str| -> Vec<String> {
            text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).map(Into::into).collect()
        };
        let old = old.and_then(Json::as_object).into_iter().flatten();
        for (name, old) in old.filter(|(name, _)| !["body", "seed"].contains(&name.as_str())) {
            let Some((old, new)) = old.as_str().zip(new.and_then(|new| new.get(name)?.as_str())) else { continue };
            for was in numbers(old).into_iter().filter(|was| !numbers(new).contains(was)) {
                self.0.entry(was).or_insert(Change {
                    subject: format!("`:{name}:`"),
                    expression: None,
                    now: new.into(),
                });
            }
        }
    }
}
