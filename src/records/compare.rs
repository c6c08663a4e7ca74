//! How a lesson's outputs differ from its record.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use super::record::{HOLDER, ITEMS, OFFERED, Record, WORDS};
use super::reworded;
use super::yaml_text::flow;
use crate::diagnostic::{Fault, Span, shortened};
use crate::lesson::{Line, Outputs, ResultOutput, Sentence};
use crate::python::Run;
use crate::yaml;

pub(super) const DIFFERS: &str = " differs from the record";
const MOST_SHOWN: usize = 8;
/// How many vanished results an edited one is compared with, to find which it was.
const MOST_CANDIDATES: usize = 100;

#[derive(Default)]
pub(super) struct Differences {
    /// At the lesson's lines, each with its old and new values as hints.
    pub changed: Vec<Fault>,
    /// At the lesson's lines.
    pub added: Vec<Fault>,
    /// At the record's lines.
    pub removed: Vec<Fault>,
    /// The changes of words, which are among `changed` too.
    pub reworded: Vec<Sentence>,
    /// Each result's key, and its key in the record if it has one there.
    pub old_keys: BTreeMap<String, String>,
}

/// `text` is the stored record's. Only what its format holds is compared.
pub(super) fn differences(stored: &Record, text: &str, outputs: &Outputs) -> Differences {
    let fresh = Record::of(outputs, stored.format);
    let mut found = Differences::default();
    let mut vanished: Vec<&str> = keys(stored).filter(|key| !holds(&fresh, key)).collect();
    for (&key, result) in outputs.results.iter().filter(|(key, _)| holds(&fresh, key)) {
        let old_key =
            if holds(stored, key) { Some(key) } else { take_likeliest(&mut vanished, key, result, stored, &fresh) };
        let subject = if result.is_named { format!("`{key}`") } else { format!("this `{}`", result.kind) };
        let Some(old_key) = old_key else {
            found.added.push(Fault::error(result.span, format!("{subject} is not in the record")));
            continue;
        };
        found.old_keys.insert(key.into(), old_key.into());
        let earlier = found.changed.len();
        let path = if result.is_named { key } else { result.kind };
        let changes = changes(stored.results.get(old_key), fresh.results.get(key), path);
        if changes.is_empty() {
            found.compare_cells(stored.cells.get(old_key), result, path);
        }
        let [old_words, new_words] = [stored.results.get(old_key), fresh.results.get(key)].map(words_in);
        if old_words != new_words {
            found.compare_words(&subject, &old_words, &result.words, result.span);
        } else if changes.is_empty() && old_key != key && result.run.is_none() {
            found.note_change(&subject, result.span, vec![format!("its key was `{old_key}`, and is now `{key}`")]);
        }
        found.note_change(&subject, result.span, changes);
        if result.run.is_some() {
            found.changed[earlier..].iter_mut().for_each(|fault| fault.hints.extend(versions(stored, outputs)));
        }
    }
    if stored.private != fresh.private {
        found.note_rewording("what only teachers see", reworded::compare_panels(&stored.private, &outputs.panels));
    }
    for (&expression, eval) in &outputs.evals {
        match stored.evals.get(expression) {
            None => found.added.push(Fault::error(eval.span, "this eval is not in the record")),
            old => found.note_change("this eval", eval.span, changes(old, fresh.evals.get(expression), expression)),
        }
    }
    let first = outputs.results.values().map(|result| result.span).min_by_key(|span| span.start);
    let settings = changes(Some(&json!(stored.settings)), Some(&json!(fresh.settings)), "settings");
    found.note_change("a setting that the figures use", first.unwrap_or_default(), settings);
    vanished.extend(stored.evals.keys().filter(|key| !fresh.evals.contains_key(*key)).map(String::as_str));
    for key in vanished {
        let span = yaml::find_key(text, key, 0).map_or(0..0, |(key, _)| key);
        found.removed.push(Fault::error(span, format!("`{key}` is in the record, but no longer in the lesson")));
    }
    found
}

/// Two Pythons may print the same error in other words.
fn versions(stored: &Record, outputs: &Outputs) -> Option<String> {
    match (stored.python.as_deref(), outputs.python?) {
        (Some(old), new) if old == new => None,
        (Some(old), new) => {
            Some(format!("it was recorded with Python {old}, and this is Python {new}; use one version everywhere"))
        }
        (None, new) => Some(format!("this is Python {new}, and the record does not say which version made it")),
    }
}

fn holds(record: &Record, key: &str) -> bool {
    record.results.contains_key(key) || record.cells.contains_key(key)
}

fn keys(record: &Record) -> impl Iterator<Item = &str> {
    let cells = record.cells.keys().filter(|key| !record.results.contains_key(*key));
    record.results.keys().chain(cells).map(String::as_str)
}

/// Editing an unnamed directive changes its key. It was probably the vanished one of its kind that is most like it.
fn take_likeliest<'a>(
    vanished: &mut Vec<&'a str>,
    key: &str,
    result: &ResultOutput,
    stored: &Record,
    fresh: &Record,
) -> Option<&'a str> {
    if result.is_named {
        return None;
    }
    let of_its_kind = vanished.iter().enumerate().filter(|(_, old)| old.rsplitn(3, '-').nth(2) == Some(result.kind));
    let distance = |old: &str| {
        let old = stored.results.get(old);
        let new = fresh.results.get(key);
        let options = changes(old.and_then(|old| old.get("options")), new.and_then(|new| new.get("options")), "");
        (options.len(), changes(old, new, "").len())
    };
    let (place, _) = of_its_kind.take(MOST_CANDIDATES).min_by_key(|(_, old)| distance(old))?;
    Some(vanished.remove(place))
}

impl Differences {
    fn note_change(&mut self, subject: &str, span: Span, mut changes: Vec<String>) {
        if changes.len() > MOST_SHOWN {
            let more = changes.split_off(MOST_SHOWN).len();
            changes.push(format!("and {more} more"));
        }
        if !changes.is_empty() {
            self.changed.push(Fault { hints: changes, ..Fault::error(span, format!("{subject}{DIFFERS}")) });
        }
    }

    fn compare_words(&mut self, subject: &str, old: &[&str], new: &[Line], span: Span) {
        let changes = reworded::compare(old, new, span);
        if changes.is_empty() {
            self.note_change(subject, span, vec!["its paragraphs are in another order".into()]);
        }
        self.note_rewording(subject, changes);
    }

    fn note_rewording(&mut self, subject: &str, changes: Vec<Sentence>) {
        for change in changes {
            self.note_change(subject, change.span, vec![reworded::described(&change)]);
            self.reworded.push(change);
        }
    }

    fn compare_cells(&mut self, old: Option<&Run>, result: &ResultOutput, path: &str) {
        let is_edited = old.map(|old| &old.hash) != result.run.map(|run| &run.hash);
        let subject = if is_edited { "this cell's code or input" } else { "this cell's output" };
        let old = old.map(|run| json!(run));
        let new = result.run.map(|run| json!(run));
        self.note_change(subject, result.span, changes(old.as_ref(), new.as_ref(), path));
    }
}

/// A sentence for each part that differs.
pub(super) fn changes(old: Option<&Json>, new: Option<&Json>, path: &str) -> Vec<String> {
    let mut changes = Vec::new();
    gather(old, new, path, &mut changes);
    changes
}

fn gather(old: Option<&Json>, new: Option<&Json>, path: &str, changes: &mut Vec<String>) {
    match (old, new) {
        _ if old == new || is_same_but_for_rounding(old, new) => {}
        (Some(Json::Object(old)), Some(Json::Object(new))) => {
            let is_result = new.contains_key("directive");
            if is_result {
                gather_options(old.get("options"), new.get("options"), changes);
            }
            for key in new.keys().chain(old.keys().filter(|key| !new.contains_key(*key))) {
                match key.as_str() {
                    "options" | WORDS if is_result => {}
                    OFFERED if is_result && old.get(key) != new.get(key) => changes.push(format!(
                        "the copies that the worksheet maker offers were {}, and are now {}",
                        brief(old.get(key)),
                        brief(new.get(key))
                    )),
                    HOLDER if is_result && old.get(key) != new.get(key) => changes.push(format!(
                        "its worksheet or pick was {}, and is now {}",
                        brief(old.get(key)),
                        brief(new.get(key))
                    )),
                    // An item that came, went or moved is reported itself.
                    ITEMS if is_result && members(old.get(key)) != members(new.get(key)) => {}
                    ITEMS if is_result && old.get(key) != new.get(key) => {
                        changes.push("its questions are in another order".into())
                    }
                    "drawn" if is_result && old.get(key) != new.get(key) => {
                        changes.push("it is dealt differently".into())
                    }
                    _ => gather(old.get(key), new.get(key), &step(path, key), changes),
                }
            }
        }
        (Some(Json::Array(old)), Some(Json::Array(new))) if !old.iter().chain(new).all(Json::is_i64) => {
            for at in 0..old.len().max(new.len()) {
                gather(old.get(at), new.get(at), &format!("{path}[{at}]"), changes);
            }
        }
        (Some(Json::String(old)), Some(Json::String(new))) if old.contains('\n') || new.contains('\n') => {
            let same = old.split('\n').zip(new.split('\n')).take_while(|(old, new)| old == new).count();
            let [old, new] = [old, new].map(|text| brief(text.split('\n').nth(same).map(Json::from).as_ref()));
            changes.push(format!("line {} of `{path}` was {old}, and is now {new}", same + 1));
        }
        _ => changes.push(format!("`{path}` was {}, and is now {}", brief(old), brief(new))),
    }
}

fn words_in(result: Option<&Json>) -> Vec<&str> {
    let lines = result.and_then(|result| result.get(WORDS)?.as_array());
    lines.into_iter().flatten().filter_map(Json::as_str).collect()
}

fn members(list: Option<&Json>) -> BTreeSet<&str> {
    list.and_then(Json::as_array).into_iter().flatten().filter_map(Json::as_str).collect()
}

/// Format 1 holds fractions that were computed in floats, whose last digits were never printed.
fn is_same_but_for_rounding(old: Option<&Json>, new: Option<&Json>) -> bool {
    match (old.filter(|old| old.is_f64()).and_then(Json::as_f64), new.and_then(Json::as_f64)) {
        (Some(old), Some(new)) => (old - new).abs() <= 1e-14 * new.abs(),
        _ => false,
    }
}

/// Options are named as an author writes them, and come first since they explain the rest.
fn gather_options(old: Option<&Json>, new: Option<&Json>, changes: &mut Vec<String>) {
    let names = [new, old].into_iter().flatten().filter_map(Json::as_object).flat_map(|options| options.keys());
    for name in names.collect::<indexmap::IndexSet<_>>() {
        let [old, new] = [old, new].map(|options| options.and_then(|options| options.get(name)));
        if old != new {
            let what = if name == "body" { "its body".into() } else { format!("`:{name}:`") };
            changes.push(format!("{what} was {}, and is now {}", brief(old), brief(new)));
        }
    }
}

pub(super) fn step(path: &str, key: &str) -> String {
    if key.starts_with(|c: char| c.is_ascii_digit()) { format!("{path}[{key}]") } else { format!("{path}.{key}") }
}

fn brief(value: Option<&Json>) -> String {
    value.map_or("absent".into(), |value| shortened(flow(value)))
}
