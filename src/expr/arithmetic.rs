//! Exact arithmetic, refusing whatever would give a quiet wrong answer. The operands have been paid for.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};

use super::budget::Budget;
use super::failure::{Applied, refuse};
use crate::value::{Value, decimal};

/// A root of a higher degree is not looked for exactly.
const HIGHEST_EXACT_ROOT: u32 = 64;

pub(super) fn arithmetic(left: &Value, operator: &str, right: &Value, budget: &mut Budget) -> Applied<Value> {
    if let (Some(a), Some(b)) = (left.as_int(), right.as_int())
        && let Some(whole) = whole_arithmetic(a, operator, b)
    {
        return Ok(whole.into());
    }
    let (Some(a), Some(b)) = (left.as_number(), right.as_number()) else {
        let message = format!("`{operator}` needs two numbers, not {} and {}", left.kind(), right.kind());
        return refuse(
            message,
            "pick one entry, as in `all.tried[3]`; `| int` reads text as a number, and `~` joins text",
        );
    };
    if operator == "**" {
        return power(&a, &b, budget).map(Value::from);
    }
    if b.is_zero() && matches!(operator, "/" | "//" | "%") {
        return refuse("this divides by zero", "check the value on the right");
    }
    if b.is_negative() && matches!(operator, "//" | "%") {
        let message = format!("languages disagree on `{operator}` with a negative number on its right");
        return refuse(message, "move the sign elsewhere");
    }
    budget.spend_on_fraction(bits(&a).max(bits(&b)))?;
    let result = match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "//" => (a / b).floor(),
        _ => &a - (&a / &b).floor() * b,
    };
    Ok(result.into())
}

/// The usual case, with no fraction to reduce.
fn whole_arithmetic(a: &BigInt, operator: &str, b: &BigInt) -> Option<BigInt> {
    Some(match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "//" if b.is_positive() => a.div_floor(b),
        "%" if b.is_positive() => a.mod_floor(b),
        "/" if !b.is_zero() && a.is_multiple_of(b) => a / b,
        _ => return None,
    })
}

fn bits(number: &BigRational) -> u64 {
    number.numer().bits().max(number.denom().bits())
}

fn power(base: &BigRational, exponent: &BigRational, budget: &mut Budget) -> Applied<BigRational> {
    if base.is_zero() && exponent.is_negative() {
        return refuse("this divides by zero", "a negative power of 0 has no value");
    }
    let Some(root) = exact_root(base, exponent.denom()) else {
        let float = base.to_f64().zip(exponent.to_f64()).map(|(base, exponent)| base.powf(exponent));
        // A float's digits past the fifteenth would be printed as if they were right.
        let float = float.filter(|float| float.is_normal() && float.abs() < 1e15);
        // It is read as the shortest decimal that stands for it, so that 0.1 is a tenth.
        return match float.and_then(|float| decimal::parse(&format!("{float:e}"))) {
            Some(nearest) => Ok(nearest),
            None => refuse("this has no value as a number", "check for a root of a negative number, or a huge power"),
        };
    };
    if bits(&root) > 1 {
        let times = exponent.numer().magnitude().to_u64().unwrap_or(u64::MAX);
        budget.spend_on_bits(bits(&root).saturating_mul(times))?;
    }
    Ok(Pow::pow(root, exponent.numer()))
}

fn exact_root(number: &BigRational, degree: &BigInt) -> Option<BigRational> {
    if degree.is_one() || number.is_zero() {
        return Some(number.clone());
    }
    let degree = degree.to_u32().filter(|degree| *degree <= HIGHEST_EXACT_ROOT && number.is_positive())?;
    let root = |whole: &BigInt| Some(whole.nth_root(degree)).filter(|root| Pow::pow(root, degree) == *whole);
    Some(BigRational::new_raw(root(number.numer())?, root(number.denom())?))
}
