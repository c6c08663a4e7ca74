//! Holding translations to their originals: results of one name must agree, and `follows:` must be current.

use std::collections::BTreeMap;

use super::load::entry::Entry;
use crate::diagnostic::{Fault, Span};
use crate::lesson::Outputs;
use crate::typing::short_hash;
use crate::value::{Key, Value};

/// A lesson's results by key, kept until its other versions have been computed too.
#[derive(Default)]
pub(crate) struct Results(BTreeMap<String, Kept>);

struct Kept {
    span: Span,
    /// `None` if it has no name to be compared by.
    value: Option<Value>,
    varies: bool,
    inputs: Vec<(&'static str, String)>,
    needs: Vec<String>,
    wording: Vec<String>,
    /// It is one value, and holds words.
    words: Option<String>,
}

/// Where two values first differ.
struct Difference {
    path: String,
    original: String,
    translated: String,
}

impl Results {
    pub(crate) fn of(outputs: &Outputs) -> Self {
        let owned = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect();
        let kept = outputs.results.iter().map(|(&key, result)| {
            let kept = Kept {
                span: result.span,
                value: result.value.filter(|_| result.is_named).cloned(),
                varies: result.varies,
                inputs: result.inputs.into(),
                needs: owned(&result.needs),
                wording: owned(&result.wording),
                words: result.value.filter(|_| result.is_single).map(words_in),
            };
            (key.into(), kept)
        });
        Self(kept.collect())
    }

    /// A warning at each result of this translation that disagrees with the original's, and not because another does.
    pub(crate) fn drift_from(&self, original: &Self, original_name: &str) -> Vec<Fault> {
        let differences: BTreeMap<&String, Difference> = (self.0.iter())
            .filter_map(|(key, own)| {
                let theirs = original.0.get(key)?;
                let their_value = theirs.value.as_ref()?;
                let own_value = own.value.as_ref()?;
                if self.is_decided_by_language(key, original) {
                    return Some((key, own.other_recipe(theirs, key)?));
                }
                Some((key, difference(their_value, own_value, key, own.varies)?))
            })
            .collect();
        let causes = differences
            .iter()
            .filter(|(key, _)| !self.0[**key].needs.iter().any(|need| differences.contains_key(need)));
        let faults = causes.map(|(key, Difference { path, original: was, translated })| {
            let own = &self.0[*key];
            let theirs = &original.0[*key];
            let mut fault =
                Fault::warning(own.span, format!("`{path}` is {translated} here, but {was} in {original_name}"));
            for (name, value) in theirs.inputs.iter().filter(|input| input.0 != "body" && !own.inputs.contains(input)) {
                fault = fault.hint(format!("there it has `:{name}: {value}`"));
            }
            let hint = "make them agree, best with one `include` for both; if they are meant to differ, rename one";
            fault.hint(hint)
        });
        faults.collect()
    }

    /// It computes with an alphabet or words that differ between the two, or builds on something that does.
    fn is_decided_by_language(&self, key: &str, original: &Self) -> bool {
        let mut waiting = vec![key];
        let mut seen = std::collections::HashSet::new();
        while let Some(next) = waiting.pop() {
            let Some(own) = self.0.get(next).filter(|_| seen.insert(next)) else { continue };
            let differs = |theirs: &Kept| own.wording != theirs.wording || next != key && own.words != theirs.words;
            if original.0.get(next).map_or(!own.wording.is_empty(), differs) {
                return true;
            }
            waiting.extend(own.needs.iter().map(String::as_str));
        }
        false
    }
}

impl Kept {
    /// A question that draws translated words may have other answers, but must work them out in the same way.
    fn other_recipe(&self, original: &Self, key: &str) -> Option<Difference> {
        self.inputs.iter().filter(|(name, _)| self.varies && ["answer", "where", "wrong"].contains(name)).find_map(
            |(name, own)| {
                let (_, theirs) = original.inputs.iter().find(|(other, _)| other == name)?;
                let original = format!("`{theirs}`");
                let translated = format!("`{own}`");
                (arithmetic_in(own) != arithmetic_in(theirs)).then(|| Difference {
                    path: format!("{key}.{name}"),
                    original,
                    translated,
                })
            },
        )
    }
}

/// An expression's digits and signs, without its names and texts.
fn arithmetic_in(expression: &str) -> String {
    let outside_quotes = expression.split('"').step_by(2);
    outside_quotes.flat_map(str::chars).filter(|c| c.is_ascii_digit() || "+-*/%<>=!".contains(*c)).collect()
}

fn words_in(value: &Value) -> String {
    value.to_string().chars().filter(|c| c.is_alphabetic()).collect()
}

/// Words are translated, so of text only the numbers are compared, and of a map's keys only those that are shared.
fn difference(original: &Value, translated: &Value, path: &str, varies: bool) -> Option<Difference> {
    let here = || Difference { path: path.into(), original: original.brief(), translated: translated.brief() };
    match (original.plain(), translated.plain()) {
        (a, b) if a == b => None,
        (Value::Map(theirs), Value::Map(own)) if theirs.len() == own.len() => {
            // A single value says more plainly than a list what has changed.
            let found = own.iter().zip(theirs.iter()).filter_map(|((key, item), (their_key, in_place))| {
                let step = if let Key::Int(_) = key { format!("{path}[{key}]") } else { format!("{path}.{key}") };
                match (theirs.get(key), key, their_key) {
                    (None, Key::Int(_), _) | (None, _, Key::Int(_)) => Some(here()),
                    (same, ..) => difference(same.unwrap_or(in_place), item, &step, varies),
                }
            });
            found.min_by_key(|found| found.original.len() > 12)
        }
        (Value::List(theirs), Value::List(own)) if theirs.len() == own.len() => {
            (theirs.iter().zip(own.iter()).enumerate())
                .find_map(|(at, (a, b))| difference(a, b, &format!("{path}[{at}]"), varies))
        }
        (Value::Text(a), Value::Text(b)) if [a, b].iter().any(|text| text.contains(char::is_alphabetic)) => {
            // A question sums up each copy in a line that holds its evals, which a translation may word otherwise.
            (!varies && numbers_in(a) != numbers_in(b)).then(here)
        }
        _ => Some(here()),
    }
}

/// In any order, and however their digits are grouped.
fn numbers_in(text: &str) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !".,\u{a0}\u{202f}".contains(c));
    let digits = runs.map(|run| run.chars().filter(char::is_ascii_digit).collect::<String>());
    let mut numbers: Vec<String> = digits.filter(|digits| !digits.is_empty()).collect();
    numbers.sort();
    numbers
}

/// A hash of a lesson's words and of all that it includes. Wrapping its lines afresh does not change it.
fn state(entry: &Entry) -> String {
    let words = entry.source.files().flat_map(|(_, file)| file.text.split_whitespace());
    let words: Vec<&str> = words.filter(|word| *word != ">").collect();
    short_hash(&words.join(" "))
}

/// A warning if the original is no longer as it was when this was translated.
pub(crate) fn check_follows(entry: &Entry, original: &Entry) -> Option<Fault> {
    let ((typed, span), current) = (entry.front_matter.follows.as_ref()?, state(original));
    if entry.stem == original.stem {
        let fault = Fault::warning(*span, "this lesson is not a translation, so it follows nothing");
        return Some(fault.hint("a translation has its original's name and a language, as `cards.es.md` has"));
    }
    let is_hash = typed.len() == current.len() && typed.chars().all(|c| c.is_ascii_hexdigit());
    let message = match is_hash {
        true => format!("{} has changed since this was translated", original.source.name),
        false => format!("this does not say which state of {} was translated", original.source.name),
    };
    let hint = format!("when this says all that it does, write `follows: {current}`");
    (*typed != current).then(|| Fault::warning(*span, message).hint(hint))
}
