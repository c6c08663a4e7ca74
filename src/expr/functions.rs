//! Functions. Those that draw do so exactly as CPython's `random` does.

use std::cell::RefMut;

use num_bigint::BigInt;
use num_traits::{One, Pow, Signed, ToPrimitive};

use super::arguments::{Arguments, Builtin, builtin};
use super::arithmetic::arithmetic;
use super::failure::{Applied, refuse};
use super::operators::members;
use crate::codes::draws::Draws;
use crate::value::{Value, decimal};

/// Its arguments must be named, since Python's would be in another order.
pub(super) static RANGE: Builtin = builtin("range", &["start", "end", "step_by"], range);

pub(super) static FUNCTIONS: &[Builtin] = &[
    builtin("choose", &["n", "k"], choose),
    builtin("xor", &["a", "b"], |call| xor(call.required("a")?, call.required("b")?)),
    builtin("randint", &["a", "b"], randint),
    builtin("choice", &["list"], choice),
    builtin("sample", &["list", "k"], sample),
    builtin("shuffle", &["list"], shuffle),
    builtin("gauss", &["mu", "sigma"], gauss),
    builtin("sqrt", &["x"], |call| {
        arithmetic(&call.required("x")?.clone(), "**", &decimal::parse("0.5").into(), call.budget)
    }),
    builtin("exp", &["x"], |call| approximate(libm::exp(call.float_argument("x")?))),
    builtin("log", &["x", "base"], log),
    builtin("sin", &["x"], |call| ratio(libm::sin(call.float_argument("x")?))),
    builtin("cos", &["x"], |call| ratio(libm::cos(call.float_argument("x")?))),
    builtin("tan", &["x"], |call| ratio(libm::tan(call.float_argument("x")?))),
    builtin("radians", &["x"], |call| Ok(decimal::parse(&call.float_argument("x")?.to_radians().to_string()).into())),
    builtin("pi", &[], |_| Ok(decimal::parse(&std::f64::consts::PI.to_string()).into())),
    builtin("rect", &["x", "y", "width", "height", "fill", "stroke", "thickness", "dashed", "radius"], shape),
    builtin("circle", &["x", "y", "radius", "fill", "stroke", "thickness", "dashed"], shape),
    builtin("line", &["points", "fill", "stroke", "thickness", "dashed"], shape),
    builtin("arrow", &["points", "fill", "stroke", "thickness", "dashed"], shape),
    builtin("polygon", &["points", "fill", "stroke", "thickness", "dashed"], shape),
    builtin("path", &["d", "fill", "stroke", "thickness", "dashed"], shape),
    builtin("text", &["value", "x", "y", "fill", "stroke", "size", "align", "bold"], shape),
];

/// Its arguments as a map, which a drawing reads.
fn shape(call: &mut Arguments) -> Applied<Value> {
    Ok(Value::map([("shape", call.name.into())].into_iter().chain(call.named.drain(..))))
}

/// To the 15 digits of a float that are right, so that `log(1000, 10)` is 3.
fn approximate(float: f64) -> Applied<Value> {
    match decimal::parse(&format!("{float:.14e}")).filter(|_| float.abs() < 1e15) {
        Some(number) => Ok(number.into()),
        None => refuse("this is too large to work out, or has no value", "keep the result below 10 ** 15"),
    }
}

/// To 14 places, so that `sin(pi())` is 0.
fn ratio(float: f64) -> Applied<Value> {
    approximate((float * 1e14).round() / 1e14)
}

fn log(call: &mut Arguments) -> Applied<Value> {
    let number = call.float_argument("x")?;
    let base = call.get("base").map_or(Ok(std::f64::consts::E), |_| call.float_argument("base"))?;
    if number <= 0.0 || base <= 0.0 || base == 1.0 {
        return refuse("this logarithm has no value", "give it a number above 0, and a base above 0 other than 1");
    }
    let logarithm = approximate(libm::log(number) / libm::log(base))?;
    let whole = |name| call.get(name).and_then(Value::as_int);
    let (Some(number), Some(base), Some(power)) = (whole("x"), whole("base"), logarithm.as_int()) else {
        return Ok(logarithm);
    };
    // A number beside a power must keep its side of it, or `log(10 ** 13 - 1, 10) // 1` would count a digit too many.
    let side = (number - Pow::pow(base, power.magnitude())).signum();
    let last_place = decimal::power_of_ten(power.to_string().len() as i32 - 15);
    Ok((last_place * side + power).into())
}

fn gauss(call: &mut Arguments) -> Applied<Value> {
    let mean = call.float_argument("mu")?;
    let deviation = call.float_argument("sigma")?;
    if deviation < 0.0 {
        return refuse("a standard deviation cannot be negative", "write `gauss(MEAN, DEVIATION)`");
    }
    approximate(mean + draws(call)?.normal() * deviation)
}

/// From `start` by `step`, stopping short of `end`.
pub(super) fn steps(start: i64, end: i64, step: i64) -> impl ExactSizeIterator<Item = i64> {
    let count = (((end - start) * step.signum()).max(0) as u64).div_ceil(step.unsigned_abs());
    (0..count as usize).map(move |place| start + place as i64 * step)
}

fn range(call: &mut Arguments) -> Applied<Value> {
    let start = call.small_argument("start", Some(0))?;
    let step = call.small_argument("step_by", Some(1))?;
    if step == 0 || call.get("end").is_none() {
        let hint = "write `range(start=1, end=5)`; the end is left out";
        return refuse("`range` needs an end, and a step other than 0", hint);
    }
    let numbers = steps(start.into(), call.small_argument("end", None)?.into(), step.into());
    call.budget.spend(numbers.len())?;
    Ok(Value::list(numbers))
}

fn choose(call: &mut Arguments) -> Applied<Value> {
    let n = call.whole_argument("n")?;
    let k = call.whole_argument("k")?;
    if n.is_negative() || k.is_negative() {
        return refuse(
            "`choose` cannot take a negative number",
            "write `choose(n, k)`, for the ways to pick k of n things",
        );
    }
    if k > n {
        return Ok(0u8.into());
    }
    let mut ways = BigInt::one();
    for taken in 0..(&n - &k).min(k).to_u64().unwrap_or(u64::MAX) {
        call.budget.spend(1 + (ways.bits() / 64 * (1 + n.bits() / 64)) as usize)?;
        ways = ways * (&n - taken) / (taken + 1);
    }
    Ok(ways.into())
}

/// Of two whole numbers, two truths, or two lists of the same length.
fn xor(a: &Value, b: &Value) -> Applied<Value> {
    match (a.plain(), b.plain()) {
        (Value::Int(a), Value::Int(b)) => Ok((a ^ b).into()),
        (Value::Bool(a), Value::Bool(b)) => Ok((a != b).into()),
        (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            Ok(Value::list(a.iter().zip(b.iter()).map(|(a, b)| xor(a, b)).collect::<Applied<Vec<_>>>()?))
        }
        _ => refuse(
            format!("`xor` cannot take {} and {}", a.brief(), b.brief()),
            "give it two whole numbers, or two lists of the same length; `| digits` makes a list of a text's digits",
        ),
    }
}

fn draws<'a>(call: &Arguments<'a>) -> Applied<RefMut<'a, Draws>> {
    match call.draws {
        Some(draws) => Ok(draws.borrow_mut()),
        None => refuse(
            format!("`{}` draws only in a `question`, and there not in prose", call.name),
            "give the draw a name, in a `let` inside a `question`",
        ),
    }
}

fn randint(call: &mut Arguments) -> Applied<Value> {
    let mut draws = draws(call)?;
    let least = call.whole_argument("a")?;
    let most = call.whole_argument("b")?;
    if least > most {
        return refuse(
            format!("there is no number from {least} to {most}"),
            "give the smaller end first; both are included",
        );
    }
    let count: BigInt = most - &least + 1;
    Ok((least + BigInt::from(draws.below_any(count.magnitude()))).into())
}

fn choice(call: &mut Arguments) -> Applied<Value> {
    let mut draws = draws(call)?;
    let mut items = members(call.required("list")?)?;
    if items.is_empty() {
        return refuse("`choice` has nothing to pick from", "the list is empty");
    }
    Ok(items.swap_remove(draws.below(items.len())))
}

fn sample(call: &mut Arguments) -> Applied<Value> {
    let mut draws = draws(call)?;
    let items = members(call.required("list")?)?;
    let count = call.count_argument("k", None)?;
    if count > items.len() {
        return refuse(format!("{count} cannot be taken from {}", items.len()), "ask for fewer, or give a longer list");
    }
    Ok(Value::list(draws.sample(items.len(), count).into_iter().map(|place| items[place].clone())))
}

fn shuffle(call: &mut Arguments) -> Applied<Value> {
    let mut draws = draws(call)?;
    let mut items = members(call.required("list")?)?;
    draws.shuffle(&mut items);
    Ok(Value::list(items))
}
