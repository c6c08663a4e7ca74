//! Arithmetic and comparison, refusing whatever would give a quiet wrong answer.

use std::cmp::Ordering;
use std::ops::Range;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::failure::{Outcome, wrong};
use crate::value::{Key, Value};

pub(super) fn binary(left: &Value, operator: &str, right: &Value, range: &Range<usize>) -> Outcome<Value> {
    Ok(match operator {
        "==" => equal(left, right, range)?.into(),
        "!=" => (!equal(left, right, range)?).into(),
        "<" => order(left, right, range)?.is_lt().into(),
        "<=" => order(left, right, range)?.is_le().into(),
        ">" => order(left, right, range)?.is_gt().into(),
        ">=" => order(left, right, range)?.is_ge().into(),
        "in" => contains(right, left, range)?.into(),
        "~" => (as_text(left, range)? + &as_text(right, range)?).into(),
        _ => arithmetic(left, operator, right, range)?,
    })
}

/// A value as it joins other text: ungrouped, and without quotes.
pub(super) fn as_text(value: &Value, range: &Range<usize>) -> Outcome<String> {
    match value {
        Value::None => wrong(range, "`none` cannot be turned into text", "test for it first, with `is none`"),
        Value::Text(text) => Ok(text.to_string()),
        other => Ok(other.to_string()),
    }
}

pub(super) fn as_key(value: &Value) -> Option<Key> {
    match value {
        Value::Int(number) => number.to_i64().map(Key::Int),
        Value::Text(text) => Some(Key::Text(text.to_string())),
        _ => None,
    }
}

/// A float, as an integer when it is whole.
pub(super) fn from_float(number: f64, range: &Range<usize>) -> Outcome<Value> {
    const EXACT_UP_TO: f64 = (1u64 << 53) as f64;
    match BigInt::from_f64(number) {
        Some(_) if number.abs() > EXACT_UP_TO => {
            wrong(range, "this is too large to be exact as a fraction", "use whole numbers, and `//` to divide")
        }
        Some(whole) if number.fract() == 0.0 => Ok(whole.into()),
        Some(_) => Ok(Value::Float(number)),
        None => wrong(range, "this has no value as a number", "check for a root of a negative number, or a huge power"),
    }
}

fn mismatch<T>(left: &Value, right: &Value, range: &Range<usize>) -> Outcome<T> {
    let message =
        format!("this compares {} with {}: {} and {}", left.kind(), right.kind(), left.brief(), right.brief());
    wrong(
        range,
        message,
        "make both sides the same kind; `| int` reads text as a number, `| str` makes text, and `| join` joins a list",
    )
}

fn equal(left: &Value, right: &Value, range: &Range<usize>) -> Outcome<bool> {
    let all =
        |pairs: Vec<(&Value, &Value)>| pairs.into_iter().try_fold(true, |same, (a, b)| Ok(equal(a, b, range)? && same));
    match (left, right) {
        (Value::None, _) | (_, Value::None) | (Value::Bool(_), Value::Bool(_)) => Ok(left == right),
        (Value::List(a), Value::List(b)) => Ok(all(a.iter().zip(b.iter()).collect())? && a.len() == b.len()),
        (Value::Map(a), Value::Map(b)) => {
            let same_keys = a.len() == b.len() && a.keys().all(|key| b.contains_key(key));
            Ok(same_keys && all(a.iter().map(|(key, item)| (item, &b[key])).collect())?)
        }
        _ => order(left, right, range).map(Ordering::is_eq),
    }
}

pub(super) fn order(left: &Value, right: &Value, range: &Range<usize>) -> Outcome<Ordering> {
    match (left, right) {
        (Value::Int(a), Value::Int(b)) => Ok(a.cmp(b)),
        (Value::Text(a), Value::Text(b)) => Ok(a.cmp(b)),
        (Value::List(a), Value::List(b)) => {
            let first_difference =
                a.iter().zip(b.iter()).try_fold(Ordering::Equal, |so_far, (a, b)| Ok(so_far.then(order(a, b, range)?)));
            Ok(first_difference?.then(a.len().cmp(&b.len())))
        }
        _ => match (as_float(left), as_float(right)) {
            (Some(a), Some(b)) => Ok(a.total_cmp(&b)),
            _ => mismatch(left, right, range),
        },
    }
}

fn contains(whole: &Value, part: &Value, range: &Range<usize>) -> Outcome<bool> {
    match (whole, part) {
        (Value::Text(whole), Value::Text(part)) => Ok(whole.contains(&**part)),
        (Value::List(items), _) => items.iter().try_fold(false, |found, item| Ok(equal(part, item, range)? || found)),
        (Value::Map(entries), _) => contains(&Value::list(entries.keys().cloned()), part, range),
        _ => mismatch(part, whole, range),
    }
}

fn as_float(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => number.to_f64(),
        Value::Float(number) => Some(*number),
        _ => None,
    }
}

fn arithmetic(left: &Value, operator: &str, right: &Value, range: &Range<usize>) -> Outcome<Value> {
    let (Some(a), Some(b)) = (as_float(left), as_float(right)) else {
        let message = format!("`{operator}` needs two numbers, not {} and {}", left.kind(), right.kind());
        return wrong(
            range,
            message,
            "pick one entry, as in `all.tried[3]`; `| int` reads text as a number, and `~` joins text",
        );
    };
    if b == 0.0 && matches!(operator, "/" | "//" | "%") {
        return wrong(range, "this divides by zero", "check the value on the right");
    }
    if b < 0.0 && matches!(operator, "//" | "%") {
        return wrong(
            range,
            format!("languages disagree on `{operator}` with a negative number on its right"),
            "move the sign elsewhere",
        );
    }
    if let (Value::Int(left), Value::Int(right)) = (left, right) {
        let too_large = || {
            wrong(
                range,
                "this arithmetic goes past the limit of 127 bits",
                "a larger number can be printed and compared, but not computed with",
            )
        };
        let (Some(a), Some(b)) = (left.to_i128(), right.to_i128()) else { return too_large() };
        let exact = match operator {
            "+" => Some(a.checked_add(b)),
            "-" => Some(a.checked_sub(b)),
            "*" => Some(a.checked_mul(b)),
            "//" => Some(a.checked_div_euclid(b)),
            "%" => Some(a.checked_rem_euclid(b)),
            "/" if a.checked_rem(b).is_none_or(|left_over| left_over == 0) => Some(a.checked_div(b)),
            "**" if b >= 0 => Some(u32::try_from(b).ok().and_then(|power| a.checked_pow(power))),
            _ => None,
        };
        if let Some(exact) = exact {
            return exact.map_or_else(too_large, |number| Ok(number.into()));
        }
    }
    let number = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "//" => a.div_euclid(b),
        "%" => a.rem_euclid(b),
        _ => a.powf(b),
    };
    from_float(number, range)
}
