//! The tests that follow `is`.

use num_integer::Integer;
use num_traits::Zero;

use crate::expr::arguments::{Arguments, Builtin, builtin};
use crate::expr::failure::Applied;
use crate::expr::operators::contains;
use crate::value::Value;

pub(super) static TESTS: &[Builtin] = &[
    builtin("array", &[], |call| Ok(matches!(call.input, Value::List(_)).into())),
    builtin("bool", &[], |call| Ok(matches!(call.input, Value::Bool(_)).into())),
    builtin("containing", &["pat"], |call| Ok(contains(&call.input, call.required("pat")?)?.into())),
    builtin("divisible_by", &["divisor"], divisible_by),
    builtin("ending_with", &["pat"], |call| Ok(call.text()?.ends_with(&call.text_argument("pat", None)?).into())),
    builtin("even", &[], |call| Ok(call.whole()?.is_even().into())),
    builtin("float", &[], |call| Ok(matches!(call.input.plain(), Value::Fraction(_)).into())),
    builtin("integer", &[], |call| Ok(call.input.as_int().is_some().into())),
    builtin("iterable", &[], |call| {
        Ok(matches!(call.input.plain(), Value::List(_) | Value::Map(_) | Value::Text(_)).into())
    }),
    builtin("map", &[], |call| Ok(matches!(call.input, Value::Map(_)).into())),
    builtin("none", &[], |call| Ok((call.input == Value::None).into())),
    builtin("number", &[], |call| Ok(call.input.as_number().is_some().into())),
    builtin("odd", &[], |call| Ok(call.whole()?.is_odd().into())),
    builtin("starting_with", &["pat"], |call| Ok(call.text()?.starts_with(&call.text_argument("pat", None)?).into())),
    builtin("string", &[], |call| Ok(matches!(call.input.plain(), Value::Text(_)).into())),
];

fn divisible_by(call: &mut Arguments) -> Applied<Value> {
    let number = call.whole()?.clone();
    let divisor = call.whole_argument("divisor")?;
    Ok((!divisor.is_zero() && number.is_multiple_of(&divisor)).into())
}
