//! Each place for an answer as a field that Moodle can mark, or the reason why there is none.

use std::sync::LazyLock;

use indexmap::IndexSet;
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use regex::Regex;

use crate::figure::{AnswerForm, AnswerInput, Pick, TypedPart};
use crate::print::bank::PartData;
use crate::value::decimal;

/// Moodle computes in floating point, and takes numbers as equal if they agree to about 14 digits.
const MOST_DIGITS: usize = 12;
/// Enough to give any number to Moodle as exactly as it can hold it.
const ALL_DIGITS: usize = 16;

/// A sign between two terms, with any spaces round it.
static SIGN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([\w)]) *([<>]=|[-+=<>≤≥×÷]) *").expect("the pattern is valid"));
/// Without its space it would be another number.
static MIXED_NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d \d+/\d").expect("the pattern is valid"));

/// One input. A list has a box for each of its entries.
pub(super) struct Field<'a> {
    pub label: Option<&'a str>,
    /// What stands before its boxes, and after them.
    pub unit: [&'a str; 2],
    pub boxes: Vec<AnswerBox<'a>>,
}

pub(super) enum AnswerBox<'a> {
    Number {
        /// Each right value, with its tolerance.
        values: Vec<[String; 2]>,
        /// The key has a fraction, so the pupil is told to give a decimal.
        is_keyed_as_fraction: bool,
        /// Moodle would read a mark between them as a decimal point, so the pupil is told to type none.
        has_thousands: bool,
    },
    /// Moodle reads no fraction as a number, so this is marked as a text, and the pupil is told how to write it.
    Fraction(String),
    Text {
        accepted: Vec<String>,
        keeps_case: bool,
    },
    Menu {
        options: &'a [String],
        right: usize,
    },
    Choice {
        options: &'a [Pick],
        right: &'a [usize],
        is_lettered: bool,
        is_multiple: bool,
    },
}

/// Why Moodle cannot mark an answer.
type Unmarkable = &'static str;

const EMPTY: Unmarkable = "its answer can be empty";

impl<'a> Field<'a> {
    /// For each part.
    pub(super) fn all_of(parts: &'a [PartData]) -> Result<Vec<Vec<Self>>, Unmarkable> {
        let of_part = |part: &'a PartData| match part {
            PartData { allows_follow_through: true, .. } => Err("it allows follow-through"),
            PartData { inputs, .. } if inputs.is_empty() => Err("it has no fixed answer"),
            PartData { inputs, .. } => inputs.iter().map(Self::of).collect(),
        };
        parts.iter().map(of_part).collect()
    }

    fn of(input: &'a AnswerInput) -> Result<Self, Unmarkable> {
        let alone = |label, only| Ok(Self { label, unit: ["", ""], boxes: vec![only] });
        match input {
            AnswerInput::Cards { .. } => Err("it is answered by shading cards"),
            AnswerInput::Menu { label, options, right } => {
                alone(Some(label), AnswerBox::Menu { options, right: *right })
            }
            AnswerInput::Choice { right, .. } if right.is_empty() => Err(EMPTY),
            AnswerInput::Choice { label, options, right, is_lettered, is_multiple } => {
                let (is_lettered, is_multiple) = (*is_lettered, *is_multiple);
                alone(label.as_deref(), AnswerBox::Choice { options, right, is_lettered, is_multiple })
            }
            AnswerInput::Typed { parts, .. } if parts.is_empty() => Err(EMPTY),
            AnswerInput::Typed { parts, form: Some(AnswerForm::AnyOrder), .. } if parts.len() > 1 => {
                Err("its answers may come in any order")
            }
            AnswerInput::Typed { label, parts, unit, form } => {
                let is_percentage =
                    |part: &TypedPart| matches!(part, TypedPart::Number { shown, .. } if shown.ends_with('%'));
                let in_percent = parts.iter().all(is_percentage);
                let unit = unit.as_ref().map_or(["", ""], |[before, after]| [before, after]);
                let boxes = parts.iter().map(|part| match part {
                    TypedPart::Number { number, shown, range } => {
                        Ok(of_number(number, shown, range, *form, in_percent))
                    }
                    TypedPart::Text { text } => of_text(text, *form == Some(AnswerForm::ExactCase)),
                });
                let unit = if in_percent { ["", "%"] } else { unit };
                Ok(Self { label: label.as_deref(), unit, boxes: boxes.collect::<Result<_, _>>()? })
            }
        }
    }
}

/// As in practice, the number is right both exactly and as the key rounds it.
fn of_number<'a>(
    number: &str,
    shown: &str,
    range: &Option<[String; 2]>,
    form: Option<AnswerForm>,
    in_percent: bool,
) -> AnswerBox<'a> {
    let scale = decimal::power_of_ten(if in_percent { 2 } else { 0 });
    let read = |plain: &str| plain.parse::<BigRational>().expect("it was written from one") * &scale;
    let exact = read(number);
    // Nobody could type it as a decimal. A root is not exact, and its fraction is longer still.
    let is_endless = shown.len() > MOST_DIGITS
        && decimal::parse(shown).is_some_and(|own| own != exact)
        && exact.denom().to_string().len() <= MOST_DIGITS;
    let is_fraction = form == Some(AnswerForm::LowestTerms) || range.is_none() && (shown.contains('/') || is_endless);
    if is_fraction && !exact.is_integer() {
        return AnswerBox::Fraction(exact.to_string());
    }
    if range.is_none() && exact.to_integer().magnitude().to_string().len() > MOST_DIGITS {
        let marks = [("", "."), (",", "."), (" ", "."), ("", ","), (" ", ","), (".", ",")];
        let accepted = IndexSet::from(marks.map(|(group, point)| grouped(shown, group, point)));
        return AnswerBox::Text { accepted: accepted.into_iter().collect(), keeps_case: false };
    }
    let has_thousands = exact.abs() >= decimal::power_of_ten(3);
    let two = BigRational::from_integer(2.into());
    let within =
        range.as_ref().map(|[least, most]| [(read(most) + read(least)) / &two, (read(most) - read(least)) / &two]);
    let rounded = decimal::parse(if in_percent { shown.trim_end_matches('%') } else { shown });
    let values = rounded.into_iter().chain([exact]).map(|value| [value, BigRational::zero()]);
    let is_inside = |[value, _]: &[BigRational; 2]| {
        within.as_ref().is_some_and(|[middle, margin]| (middle - margin..=middle + margin).contains(value))
    };
    let values = within.clone().into_iter().chain(values.filter(|value| !is_inside(value)));
    let mut values = Vec::from_iter(values.map(|pair| pair.map(|own| decimal::significant(&own, ALL_DIGITS))));
    values.dedup();
    AnswerBox::Number { values, is_keyed_as_fraction: shown.contains('/'), has_thousands }
}

/// With `group` between the thousands of its whole part, and `point` after that.
fn grouped(number: &str, group: &str, point: &str) -> String {
    let end = number.find('.').unwrap_or(number.len());
    let first = usize::from(number.starts_with('-'));
    let starts_group = |at: usize| first < at && at < end && (end - at).is_multiple_of(3);
    let whole = number[..end].char_indices().map(|(at, c)| format!("{}{c}", if starts_group(at) { group } else { "" }));
    whole.collect::<String>() + &number[end..].replace('.', point)
}

/// With the other ways in which a keyboard gives it.
fn of_text<'a>(text: &str, keeps_case: bool) -> Result<AnswerBox<'a>, Unmarkable> {
    let text = text.trim();
    if text.is_empty() {
        return Err(EMPTY);
    }
    if text.contains(['~', '\\']) || text.ends_with('&') {
        return Err("its answer has `~` or `\\`, or ends with `&`");
    }
    let typed = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['−', '–'], "-");
    let mut accepted = vec![text.to_owned(), typed.clone(), typed.replace('\'', "’")];
    accepted.extend((!MIXED_NUMBER.is_match(&typed)).then(|| typed.replace(' ', "")));
    accepted.extend(["$1$2", "$1 $2 "].map(|spacing| SIGN.replace_all(&typed, spacing).trim().to_owned()));
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        accepted.push(Vec::from_iter(text.chars().map(String::from)).join(" "));
    }
    // An asterisk would match anything.
    let accepted = IndexSet::<String>::from_iter(accepted.iter().map(|own| own.replace('*', "\\*")));
    Ok(AnswerBox::Text { accepted: accepted.into_iter().collect(), keeps_case })
}
