//! The binary operators. Comparing two kinds of value is an error, since it would be quietly false.

use std::cmp::Ordering;

use num_traits::ToPrimitive;

use super::arithmetic::arithmetic;
use super::budget::Budget;
use super::failure::{Applied, refuse};
use crate::diagnostic::suggestion;
use crate::value::{Key, Piece, Value};

pub(super) fn binary(left: &Value, operator: &str, right: &Value, budget: &mut Budget) -> Applied<Value> {
    budget.weigh(left)?;
    budget.weigh(right)?;
    Ok(match operator {
        "==" => equal(left, right)?.into(),
        "!=" => (!equal(left, right)?).into(),
        "<" => order(left, right)?.is_lt().into(),
        "<=" => order(left, right)?.is_le().into(),
        ">" => order(left, right)?.is_gt().into(),
        ">=" => order(left, right)?.is_ge().into(),
        "in" => contains(right, left)?.into(),
        "~" => concatenate(left, right)?,
        "+" if let (Value::List(a), Value::List(b)) = (left, right) => Value::list(a.iter().chain(b.iter()).cloned()),
        _ => arithmetic(left, operator, right, budget)?,
    })
}

/// A value as it joins other text: ungrouped, and without quotes.
pub(super) fn as_text(value: &Value) -> Applied<String> {
    match value {
        Value::None => refuse("`none` cannot be turned into text", "test for it first, with `is none`"),
        other => Ok(other.spelt()),
    }
}

/// What `fixed` or `join` has styled stays so.
fn concatenate(left: &Value, right: &Value) -> Applied<Value> {
    let mut pieces = Vec::new();
    for side in [left, right] {
        match side {
            Value::Styled(styled) => pieces.extend_from_slice(&styled.pieces),
            other => pieces.push(Piece::Words(as_text(other)?)),
        }
    }
    let joined = Value::joined(pieces);
    Ok(if matches!((left, right), (Value::Styled(_), _) | (_, Value::Styled(_))) {
        joined
    } else {
        joined.plain().clone()
    })
}

pub(super) fn as_key(value: &Value) -> Option<Key> {
    match value.plain() {
        Value::Int(number) => number.to_i64().map(Key::Int),
        Value::Text(text) => Some(Key::Text(text.to_string())),
        _ => None,
    }
}

fn mismatch<T>(left: &Value, right: &Value) -> Applied<T> {
    refuse(
        format!("this compares {} with {}: {} and {}", left.kind(), right.kind(), left.brief(), right.brief()),
        "make both sides the same kind; `| int` reads text as a number, `| str` makes text, and `| join` joins a list",
    )
}

/// Every pair is compared, so that a mismatch of kinds is found wherever it is.
fn all_equal<'a>(pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> Applied<bool> {
    let mut same = true;
    for (a, b) in pairs {
        same &= equal(a, b)?;
    }
    Ok(same)
}

fn equal(left: &Value, right: &Value) -> Applied<bool> {
    match (left, right) {
        (Value::None, _) | (_, Value::None) | (Value::Bool(_), Value::Bool(_)) => Ok(left == right),
        (Value::List(a), Value::List(b)) => Ok(all_equal(a.iter().zip(b.iter()))? && a.len() == b.len()),
        (Value::Map(a), Value::Map(b)) => {
            let same_keys = a.len() == b.len() && a.keys().all(|key| b.contains_key(key));
            Ok(same_keys && all_equal(a.iter().map(|(key, item)| (item, &b[key])))?)
        }
        _ => order(left, right).map(Ordering::is_eq),
    }
}

pub(super) fn order(left: &Value, right: &Value) -> Applied<Ordering> {
    if let (Some(a), Some(b)) = (left.as_int(), right.as_int()) {
        return Ok(a.cmp(b));
    }
    if let (Value::List(a), Value::List(b)) = (left, right) {
        let mut first_difference = Ordering::Equal;
        for (a, b) in a.iter().zip(b.iter()) {
            first_difference = first_difference.then(order(a, b)?);
        }
        return Ok(first_difference.then(a.len().cmp(&b.len())));
    }
    if let (Some(a), Some(b)) = (left.as_number(), right.as_number()) {
        return Ok((a.numer() * b.denom()).cmp(&(b.numer() * a.denom())));
    }
    match (left.as_text(), right.as_text()) {
        (Some(a), Some(b)) => Ok(a.cmp(&b)),
        _ => mismatch(left, right),
    }
}

pub(super) fn contains(whole: &Value, part: &Value) -> Applied<bool> {
    match (whole, whole.as_text(), part.as_text()) {
        (_, Some(whole), Some(part)) => Ok(whole.contains(&*part)),
        (Value::List(items), ..) => items.iter().try_fold(false, |found, item| Ok(equal(part, item)? || found)),
        (Value::Map(entries), ..) => contains(&Value::list(entries.keys().cloned()), part),
        _ => mismatch(part, whole),
    }
}

/// `whole[key]`, or `whole.key`.
pub(super) fn entry(whole: &Value, key: &Value) -> Applied<Value> {
    match (whole.plain(), as_key(key)) {
        (Value::Map(entries), Some(key)) => match entries.get(&key) {
            Some(found) => Ok(found.clone()),
            None => {
                let typed = if let Key::Text(text) = &key { text.as_str() } else { "" };
                refuse(format!("there is no `{key}` here"), suggestion(typed, entries.keys().map(Key::to_string)))
            }
        },
        (Value::List(items), Some(Key::Int(at))) => Ok(items[place(at, items.len())?].clone()),
        (Value::Text(text), Some(Key::Int(at))) => {
            Ok(text.chars().skip(place(at, text.chars().count())?).take(1).collect::<String>().into())
        }
        _ => {
            refuse(format!("{} has no {} in it", whole.kind(), key.brief()), format!("the value is {}", whole.brief()))
        }
    }
}

/// An index, which counts from the end if it is negative.
fn place(at: i64, length: usize) -> Applied<usize> {
    match usize::try_from(if at < 0 { at + length as i64 } else { at }) {
        Ok(place) if place < length => Ok(place),
        _ if length == 0 => refuse(format!("there is no entry {at} here"), "it is empty"),
        _ => refuse(format!("there is no entry {at} here"), format!("its entries are numbered 0 to {}", length - 1)),
    }
}

/// The items of a list, or the characters of a text.
pub(super) fn members(whole: &Value) -> Applied<Vec<Value>> {
    match whole.plain() {
        Value::List(items) => Ok(items.to_vec()),
        Value::Text(text) => Ok(text.chars().map(|c| c.to_string().into()).collect()),
        Value::Map(_) => refuse("this is a map, not a list", "use `| keys` or `| values`, or `for key, value in ...`"),
        other => refuse(format!("this is {}, not a list", other.kind()), "use a list, or `range(end=5)`"),
    }
}
