//! One choice of a multiple choice, or one of the things to be matched or put in order.

use std::hash::Hasher;

use num_rational::BigRational;
use xxhash_rust::xxh3::Xxh3;

use super::deal::tag_of;
use crate::diagnostic::Span;
use crate::directives::api::first_repeat;
use crate::document::{Nodes, Part, Sides};
use crate::locale::Words;
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Node, Tag};
use crate::value::{Value, decimal};

/// One for each letter.
pub(crate) const MOST_CHOICES: usize = 26;
/// A number with a larger one is likely to be a root or the like, and no fraction at all.
const LARGEST_DENOMINATOR: u32 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Choice {
    /// That of a `choice` directive is its words, or the number that they spell.
    pub value: Value,
    /// That of a `choice` directive.
    pub content: Option<Sides>,
    /// Equal for two that look the same.
    pub look: u64,
    pub is_right: bool,
    /// It is not shuffled, and follows the others.
    pub is_last: bool,
    /// The mistake that leads to it.
    pub why: Option<String>,
    /// Those that are computed for its links and pictures.
    pub addresses: Vec<(String, Span)>,
}

impl Choice {
    pub(crate) fn of_value(value: Value, is_right: bool, words: &Words) -> Self {
        let look = tag_of(&value.printed(words));
        Self { value, content: None, look, is_right, is_last: false, why: None, addresses: Vec::new() }
    }

    pub(crate) fn written(nodes: &Nodes, is_right: bool, words: &Words) -> Self {
        let sides = Sides::of(nodes);
        let mut hasher = Xxh3::new();
        sides.hash_public(&mut hasher);
        let text = shown_text(&sides.public, &Part::words);
        let digits = text.trim().trim_matches(['{', '}']);
        let number = decimal::parse(digits);
        // A number looks the same in maths as in text.
        let is_bare = matches!(&sides.public[..], [Node::Element(Tag::Paragraph, inside)] if inside.len() == 1);
        let look = if is_bare && number.is_some() { tag_of(&digits) } else { hasher.finish() };
        let value = number.map_or_else(|| text.trim().into(), Value::from);
        Self { content: Some(sides), look, ..Self::of_value(value, is_right, words) }
    }
}

/// Their values. A number that its author has given no form takes the right answer's, which would otherwise stand out,
/// as one sum of money with pence would among whole pounds.
pub(crate) fn written_alike(choices: &[&Choice], is_money: bool) -> Vec<Value> {
    let values = || choices.iter().map(|choice| choice.value.clone()).collect();
    let Some(numbers) = choices.iter().map(|choice| choice.value.as_number()).collect::<Option<Vec<_>>>() else {
        return values();
    };
    let has_form = |choice: &Choice| matches!(choice.value, Value::Styled(_));
    let model = choices.iter().find(|choice| choice.is_right && has_form(choice)).map(|right| right.value.spelt());
    let places = match &model {
        Some(spelt) => spelt.split_once('.').map_or(0, |(_, decimals)| decimals.len()),
        None if is_money && !numbers.iter().all(BigRational::is_integer) => 2,
        None => return values(),
    };
    let is_fraction = model.as_ref().is_some_and(|spelt| spelt.contains('/'));
    let restyle = |(choice, number): (&&Choice, BigRational)| {
        let restyled = if is_fraction { Value::fraction(number.clone()) } else { Value::fixed(&number, places) };
        let suits = match is_fraction {
            true => *number.denom() <= LARGEST_DENOMINATOR.into(),
            // A wrong answer is rounded only as the right one is.
            false => restyled == choice.value || model.is_some() && !choice.is_right,
        };
        if suits && !has_form(choice) { restyled } else { choice.value.clone() }
    };
    let alike: Vec<Value> = choices.iter().zip(numbers).map(restyle).collect();
    if first_repeat(&Vec::from_iter(&alike)).is_none() { alike } else { values() }
}
