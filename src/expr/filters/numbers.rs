//! Filters on numbers.

use num_bigint::BigInt;
use num_traits::{Num, One, Signed};

use crate::expr::arguments::{Arguments, Builtin, builtin};
use crate::expr::failure::{Applied, refuse};
use crate::value::{Value, decimal};

/// What a power of ten adds to a number's bits.
const BITS_IN_A_DIGIT: u64 = 4;

pub(super) static FILTERS: &[Builtin] = &[
    builtin("abs", &[], |call| Ok(call.number()?.abs().into())),
    builtin("binary", &["width"], |call| in_base(call, 2, "bits")),
    builtin("digits", &[], digits),
    builtin("fixed", &["places"], fixed),
    builtin("float", &[], float),
    builtin("fraction", &[], |call| Ok(Value::fraction(call.number()?))),
    builtin("hex", &["width"], |call| in_base(call, 16, "digits")),
    builtin("int", &["base"], int),
    builtin("pluralize", &["singular", "plural"], pluralize),
    builtin("round", &["precision", "method"], round),
];

fn round(call: &mut Arguments) -> Applied<Value> {
    let precision = call.small_argument("precision", Some(0))?;
    call.budget.spend_on_fraction(BITS_IN_A_DIGIT * u64::from(precision.unsigned_abs()))?;
    let scale = decimal::power_of_ten(precision);
    let scaled = call.number()? * &scale;
    let rounded = match call.text_argument("method", Some(""))?.as_str() {
        "" => scaled.round(),
        "floor" => scaled.floor(),
        "ceil" => scaled.ceil(),
        other => {
            return refuse(
                format!("there is no method called `{other}`"),
                "write \"floor\" or \"ceil\", or leave it out",
            );
        }
    };
    Ok((rounded / scale).into())
}

fn fixed(call: &mut Arguments) -> Applied<Value> {
    let places = call.count_argument("places", None)?;
    call.budget.spend_on_fraction(BITS_IN_A_DIGIT.saturating_mul(places as u64))?;
    Ok(Value::fixed(&call.number()?, places))
}

/// `unit` is what a message calls its digits.
fn in_base(call: &mut Arguments, base: u32, unit: &str) -> Applied<Value> {
    let width = call.count_argument("width", Some(0))?;
    let number = call.whole()?.clone();
    call.budget.spend(width.saturating_add(number.bits() as usize))?;
    if number.is_negative() {
        return refuse(format!("{number} is negative, so it has no {} digits", call.name), "use `| abs` first");
    }
    let digits = number.to_str_radix(base).to_uppercase();
    if width > 0 && digits.len() > width {
        let message = format!("{} needs {} {unit}, not {width}", call.input.brief(), digits.len());
        return refuse(message, "give a larger `width`");
    }
    Ok(("0".repeat(width.saturating_sub(digits.len())) + &digits).into())
}

/// Of a whole number, or of text such as a barcode's.
fn digits(call: &mut Arguments) -> Applied<Value> {
    let text = match call.input.as_int() {
        Some(number) => number.magnitude().to_string(),
        None => call.input.spelt(),
    };
    let digits: Option<Vec<u8>> = text.chars().map(|c| Some(c.to_digit(10)? as u8)).collect();
    match digits {
        Some(digits) => Ok(digits[..].into()),
        None => refuse(
            format!("{} is not all digits", call.input.brief()),
            "`digits` takes a whole number, or text of digits",
        ),
    }
}

fn float(call: &mut Arguments) -> Applied<Value> {
    if let Some(number) = call.input.as_number() {
        return Ok(number.into());
    }
    let text = call.text()?.into_owned();
    call.budget.spend_on_fraction(BITS_IN_A_DIGIT * text.len() as u64)?;
    match decimal::parse(text.trim()) {
        Some(number) => Ok(number.into()),
        None => refuse(
            format!("{} is not a number", call.input.brief()),
            "pick the number out first, as with `| split(pat=\" \") | last`",
        ),
    }
}

fn int(call: &mut Arguments) -> Applied<Value> {
    let base = call.count_argument("base", Some(10))?;
    if !(2..=36).contains(&base) {
        return refuse(format!("there is no base {base}"), "give one from 2 to 36");
    }
    if call.input.as_number().is_some() {
        if base != 10 {
            let hint = "put its digits in quotes, or use `| str` first";
            return refuse(format!("{} is a number already, so it has no base", call.input.brief()), hint);
        }
        let not_whole =
            || refuse(format!("{} is not a whole number", call.input.brief()), "use `| round` to make it one");
        return call.input.as_int().map_or_else(not_whole, |whole| Ok(whole.clone().into()));
    }
    let text = call.text()?.trim().to_owned();
    call.budget.spend_on_fraction(BITS_IN_A_DIGIT * text.len() as u64)?;
    let prefix = match base {
        2 => "0b",
        8 => "0o",
        16 => "0x",
        _ => "",
    };
    let whole = BigInt::from_str_radix(text.strip_prefix(prefix).unwrap_or(&text), base as u32).ok();
    // As in "3.0".
    let has_point = base == 10 && text.contains('.');
    let with_point = || Some(decimal::parse(&text).filter(|number| has_point && number.is_integer())?.to_integer());
    match whole.or_else(with_point) {
        Some(number) => Ok(number.into()),
        None => refuse(
            format!("{} is not a whole number", call.input.brief()),
            "pick the number out first, as with `| split(pat=\" \") | last`",
        ),
    }
}

fn pluralize(call: &mut Arguments) -> Applied<Value> {
    let singular = call.text_argument("singular", Some(""))?;
    let plural = call.text_argument("plural", Some("s"))?;
    Ok(if call.whole()?.magnitude().is_one() { singular } else { plural }.into())
}
