//! What a change to a lesson means for its readers, as told to someone who reviews it.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::Value as Json;

use super::compare::{DIFFERS, changes, differences};
use super::record::{FORMAT, ITEMS, OFFERED, Record, WORDS};
use super::stale::still_typed;
use super::yaml_text::{bracketed, flow};
use crate::diagnostic::{Diagnostic, Fault, shortened};
use crate::lesson::{Lesson, Outputs, ResultOutput, Sentence, TypedNumber};
use crate::locale::Words;
use crate::source::Source;
use crate::value::Value;

/// How one lesson differs from its record.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct LessonChanges {
    /// The lesson, as diagnostics name it.
    pub file: String,
    /// It is new or renamed, so nothing was compared.
    pub is_new: bool,
    /// The sentences whose computed values changed, and those of questions and private panels whose words did.
    pub sentences: Vec<ChangedSentence>,
    /// The names of the worksheets whose sheets would no longer agree with a key that was printed before.
    pub worksheets: Vec<String>,
    /// The places that still type a value that has changed.
    #[serde(skip)]
    pub(crate) stale: Vec<Diagnostic>,
    /// Each recorded value or option that changed, in words.
    pub values: Vec<String>,
}

/// A sentence, with the recorded values in it and with the new ones.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChangedSentence {
    /// The lesson, or the included file that holds it.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// As it read.
    pub before: String,
    /// As it reads.
    pub after: String,
    /// Pupils do not see it.
    #[serde(skip)]
    pub(crate) is_private: bool,
}

/// A computed lesson, ready to be held to a record.
pub(crate) struct Reviewed<'a> {
    pub source: &'a Source,
    pub lesson: &'a Lesson,
    pub outputs: &'a Outputs<'a>,
    pub words: &'a Words,
    pub typed: &'a dyn Fn() -> Vec<TypedNumber>,
}

impl Reviewed<'_> {
    /// It has no record to be compared with. `None` if it computes nothing.
    pub(super) fn as_new(&self) -> Option<LessonChanges> {
        let changes = LessonChanges { file: self.source.name.clone(), is_new: true, ..LessonChanges::default() };
        (!Record::of(self.outputs, FORMAT).is_empty()).then_some(changes)
    }

    /// `None` if no reader would see a difference.
    pub(super) fn against(&self, stored: &Record) -> Option<LessonChanges> {
        let Self { source, lesson, outputs, words, typed } = *self;
        let fresh = Record::of(outputs, stored.format);
        let found = differences(stored, "", outputs);
        let earlier = |expression: &str| {
            let old = stored.evals.get(expression).or_else(|| before_editing(expression, stored, &fresh))?;
            let is_changed = !changes(Some(old), fresh.evals.get(expression), "").is_empty();
            is_changed.then(|| printed(old, &outputs.evals[expression].value, words))
        };
        let mut sentences = if found.changed.is_empty() && found.added.is_empty() {
            Vec::new()
        } else {
            lesson.changed_sentences(earlier, words)
        };
        let stale =
            if found.changed.is_empty() { Vec::new() } else { still_typed(stored, outputs, &found.old_keys, typed) };
        sentences.extend_from_slice(&found.reworded);
        let mut worksheets: BTreeSet<&str> =
            sentences.iter().filter_map(|sentence| sentence.printable.as_deref()).collect();
        let recorded = |key: &str| found.old_keys.get(key).and_then(|old_key| stored.results.get(old_key));
        let is_changed = |key: &str| {
            outputs
                .results
                .get(key)
                .is_some_and(|result| prints_otherwise(result, recorded(key), fresh.results.get(key)))
        };
        for (&key, result) in &outputs.results {
            let old = recorded(key);
            // An answer may stay the same by chance, though the cards that it is about do not.
            worksheets.extend(
                result.printable.filter(|_| is_changed(key) || result.needs.iter().any(|need| is_changed(need))),
            );
            let renumbered = result.items.iter().map(|item| found.old_keys.get(*item).map(String::as_str));
            let old_order = old.and_then(|old| old.get(ITEMS)?.as_array());
            if old_order.is_some_and(|order| !order.iter().map(Json::as_str).eq(renumbered)) {
                worksheets.insert(key);
            }
        }
        // Nobody has printed a worksheet that is new. Format 1 does not hold worksheets themselves.
        worksheets.retain(|&name| stored.format == 1 || stored.results.contains_key(name));
        let values: IndexSet<String> =
            found.changed.iter().flat_map(described).chain(came_and_went(stored, &fresh)).collect();
        let changes = LessonChanges {
            file: source.name.clone(),
            is_new: false,
            worksheets: worksheets.into_iter().map(Into::into).collect(),
            stale: source.locate_all(stale),
            values: values.into_iter().collect(),
            sentences: sentences.iter().map(|sentence| located(sentence, source)).collect(),
        };
        (!changes.values.is_empty() || !changes.worksheets.is_empty()).then_some(changes)
    }
}

fn located(sentence: &Sentence, source: &Source) -> ChangedSentence {
    let Sentence { span, before, after, is_private, .. } = sentence.clone();
    let file = source.file_at(span.start).0.name.clone();
    ChangedSentence { file, line: source.line_at(span.start), before, after, is_private }
}

/// The recorded value of the eval that has gone and is most like this new one.
fn before_editing<'a>(expression: &str, stored: &'a Record, fresh: &Record) -> Option<&'a Json> {
    let gone = stored.evals.iter().filter(|(old, _)| !fresh.evals.contains_key(*old));
    let alike = gone.map(|(old, value)| (strsim::normalized_levenshtein(old, expression), value));
    alike.filter(|(likeness, _)| *likeness >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, value)| value)
}

/// The evals that only one of the two records has.
fn came_and_went(stored: &Record, fresh: &Record) -> Vec<String> {
    let only_in = |one: &Record, other: &Record, verb: &str| -> Vec<String> {
        let own = one.evals.iter().filter(|(expression, _)| !other.evals.contains_key(*expression));
        own.map(|(expression, value)| format!("`{expression}` {verb} {}", shortened(flow(value)))).collect()
    };
    [only_in(stored, fresh, "is no longer printed; it was"), only_in(fresh, stored, "is newly printed, and is")]
        .concat()
}

/// A change that does not name its value is told with what it is a change to.
fn described(fault: &Fault) -> impl Iterator<Item = String> {
    let subject = fault.message.trim_end_matches(DIFFERS);
    let names_its_value = |hint: &str| hint.starts_with('`') && !hint.starts_with("`:");
    fault.hints.iter().map(move |hint| if names_its_value(hint) { hint.clone() } else { format!("{subject}: {hint}") })
}

/// More or fewer copies leave those that were printed as they were.
fn prints_otherwise(result: &ResultOutput, old: Option<&Json>, new: Option<&Json>) -> bool {
    let (Some(old), Some(new)) = (old, new) else { return result.varies };
    ["options", WORDS, OFFERED].iter().any(|part| old.get(part) != new.get(part))
        || result.fields.iter().any(|field| match (old.get(&field.name), new.get(&field.name)) {
            (Some(Json::Array(old)), Some(Json::Array(new))) if result.varies => {
                old.iter().zip(new).any(|(old, new)| old != new)
            }
            (old, new) => !changes(old, new, "").is_empty(),
        })
}

/// A recorded value as prose printed it. Text is a number if the value that it has `now` is one.
fn printed(recorded: &Json, now: &Value, words: &Words) -> String {
    match recorded {
        Json::Number(number) => words.number(number),
        Json::String(text) if now.plain().as_number().is_some() && text.parse::<f64>().is_ok() => words.number(text),
        Json::String(text) => text.clone(),
        Json::Array(items) => bracketed('[', items.iter().map(|item| printed(item, now, words)), ']'),
        Json::Object(entries) => {
            bracketed('{', entries.iter().map(|(key, item)| format!("{key}: {}", printed(item, now, words))), '}')
        }
        other => other.to_string(),
    }
}
