//! A question's choices, from `:wrong:` or from its `choice` directives: their order, and how they are shown.

use std::hash::Hasher;

use num_rational::BigRational;
use xxhash_rust::xxh3::Xxh3;

use crate::codes::draws::Draws;
use crate::directives::api::{ChoiceRule, first_repeat};
use crate::directives::shared::deal::tag_of;
use crate::document::{Nodes, Part, Sides};
use crate::locale::Words;
use crate::markdown::html_tree::shown_text;
use crate::value::{Value, decimal};

/// One for each letter.
pub(super) const MOST_CHOICES: usize = 26;

pub(super) struct Choice {
    pub rule: ChoiceRule,
    /// That of a `choice` directive is its words, or the number that they spell.
    pub value: Value,
    /// That of a `choice` directive.
    pub content: Option<Sides>,
    /// Equal for two that look the same.
    pub look: u64,
}

impl Choice {
    pub(super) fn of_value(value: Value, is_right: bool, words: &Words) -> Self {
        let rule = ChoiceRule { is_right, ..ChoiceRule::default() };
        Self { rule, look: tag_of(&value.printed(words)), value, content: None }
    }

    pub(super) fn written(rule: ChoiceRule, nodes: &Nodes) -> Self {
        let sides = Sides::of(nodes);
        let mut hasher = Xxh3::new();
        sides.hash_public(&mut hasher);
        let text = shown_text(&sides.public, &Part::words);
        let value = decimal::parse(text.trim()).map_or_else(|| text.trim().into(), Value::from);
        Self { rule, value, content: Some(sides), look: hasher.finish() }
    }
}

/// The places of the choices as they are written, in the order in which they are shown.
pub(super) fn order<'r>(rules: impl Iterator<Item = &'r ChoiceRule>, draws: Option<&mut Draws>) -> Vec<usize> {
    let (last, others): (Vec<_>, Vec<_>) = rules.enumerate().partition(|(_, rule)| rule.is_last);
    let mut order: Vec<usize> = others.iter().map(|(place, _)| *place).collect();
    if let Some(draws) = draws {
        draws.shuffle(&mut order);
    }
    order.extend(last.iter().map(|(place, _)| place));
    order
}

pub(super) fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

/// Their values, with numbers all written as fractions, or all to the same places, if one is. It would stand out
/// otherwise.
pub(super) fn written_alike(choices: &[&Choice]) -> Vec<Value> {
    let values: Vec<Value> = choices.iter().map(|choice| choice.value.clone()).collect();
    let numbers: Option<Vec<BigRational>> = values.iter().map(Value::as_number).collect();
    let Some(numbers) = numbers else { return values };
    let styled: Vec<String> =
        values.iter().filter(|value| matches!(value, Value::Styled(_))).map(Value::spelt).collect();
    let places = styled.iter().map(|spelt| spelt.split_once('.').map_or(0, |(_, decimals)| decimals.len())).max();
    let alike: Vec<Value> = match places {
        _ if styled.iter().any(|spelt| spelt.contains('/')) => numbers.into_iter().map(Value::fraction).collect(),
        Some(places) => numbers.iter().map(|number| Value::fixed(number, places)).collect(),
        None => return values,
    };
    // Rounding must neither change the right answer nor make two choices equal.
    let keeps_answer = choices.iter().zip(&alike).all(|(choice, new)| !choice.rule.is_right || choice.value == *new);
    if keeps_answer && first_repeat(&Vec::from_iter(&alike)).is_none() { alike } else { values }
}
