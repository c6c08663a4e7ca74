//! One variant of a question, and what it is known by.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use super::choices::Choice;
use crate::diagnostic::Span;
use crate::directives::api::Local;
use crate::directives::shared::deal::{self, tag_of};
use crate::document::Sides;
use crate::typing::short_hash;
use crate::value::Value;

/// Two are equal if they look the same to a pupil, but for the order of their choices.
#[derive(Clone)]
pub(super) struct Variant {
    pub drawn: Rc<Drawn>,
    /// Places in its `written_choices`, as they are shown.
    pub order: Vec<usize>,
}

pub(super) struct Drawn {
    /// A hash of all that a pupil sees, with its choices in no order.
    pub look: u128,
    /// A hash of its answer, or of the look of its right `choice`.
    pub right: u64,
    /// A hash of the numbers that were drawn for it, unless they were many.
    pub trail: Option<u64>,
    pub sides: Sides,
    /// An open question has none.
    pub answer: Option<Value>,
    pub written_choices: Vec<Choice>,
    pub results: Vec<Local>,
    pub evals: Vec<(String, Value)>,
    pub addresses: Vec<(String, Span)>,
    pub is_guarded: bool,
}

impl Variant {
    /// As they are shown.
    pub(super) fn choices(&self) -> Vec<&Choice> {
        self.order.iter().map(|&place| &self.written_choices[place]).collect()
    }

    /// Among the choices as they are shown.
    pub(super) fn right_place(&self) -> Option<usize> {
        self.choices().iter().position(|choice| choice.rule.is_right)
    }
}

/// A translation draws the same numbers, and computes the same values but for their words.
impl deal::Variant for Variant {
    fn wordless(&self) -> Vec<u64> {
        let answer = self.answer.as_ref().filter(|answer| !has_words(answer)).map(without_labels);
        let mut hashes = Vec::from_iter(self.trail.map(|trail| tag_of(&(trail, &answer))));
        // Other draws may lead to the same variant, so its values count too.
        let values = self.results.iter().map(|local| &local.value);
        if !self.answer.iter().chain(values.clone()).any(has_words) {
            hashes.push(tag_of(&(BTreeSet::from_iter(values.map(without_labels)), answer)));
        }
        hashes
    }

    fn shown_values(&self) -> u64 {
        let mut values = self.sides.values();
        values.extend(self.results.iter().filter(|local| local.is_seen).map(|local| local.value.to_string()));
        for choice in self.choices() {
            values.extend(choice.content.as_ref().map_or_else(|| vec![choice.value.to_string()], Sides::values));
        }
        let answer =
            self.right_place().map_or_else(|| without_labels(&self.answer.clone().into()), |at| at.to_string());
        tag_of(&(values, answer))
    }

    fn recorded(&self) -> String {
        format!("{} {}", Value::from(self.answer.clone()), summary(self))
    }
}

/// One line that changes if anything computed on this copy does. A figure's values are many, so they are hashed.
pub(super) fn summary(variant: &Variant) -> Value {
    let results = variant.results.iter().map(|local| match local.is_single {
        true => format!("{} = {}", local.name, local.value),
        false => format!("{} #{}", local.name, short_hash(&local.value.to_string())),
    });
    let is_new =
        |expression: &String| expression != "answer" && variant.results.iter().all(|local| local.name != *expression);
    let evals = variant.evals.iter().filter(|(expression, _)| is_new(expression));
    let evals = evals.map(|(expression, value)| format!("{expression} = {value}"));
    let choices = variant.choices().into_iter().map(|choice| choice.value.clone());
    let choices = (!variant.order.is_empty()).then(|| format!("choices = {}", Value::list(choices)));
    results.chain(evals).chain(choices).collect::<Vec<_>>().join("; ").into()
}

fn has_words(value: &Value) -> bool {
    without_labels(value).contains(char::is_alphabetic)
}

/// A value's text, less the keys of its maps, which may be translated.
fn without_labels(value: &Value) -> String {
    match value {
        Value::List(items) => items.iter().map(|item| without_labels(item) + ",").collect(),
        Value::Map(entries) => entries.values().map(|item| without_labels(item) + ",").collect(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        Value::None => String::new(),
        other => other.spelt(),
    }
}

impl Deref for Variant {
    type Target = Drawn;

    fn deref(&self) -> &Drawn {
        &self.drawn
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.look == other.look
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.look.hash(state);
    }
}
