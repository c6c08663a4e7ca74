//! A cell's exported variables, from the form in which `exports.py` writes them and records hold them.

use num_rational::BigRational;
use serde_json::Value as Json;

use crate::value::{Key, Value};

/// `None` if a record has been edited into something else.
pub(crate) fn exported_value(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => Value::None,
        Json::Bool(truth) => (*truth).into(),
        Json::Number(number) => number.as_i64()?.into(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::list(items.iter().map(exported_value).collect::<Option<Vec<_>>>()?),
        Json::Object(tagged) => match tagged.get("number") {
            Some(number) => number.as_str()?.parse::<BigRational>().ok()?.into(),
            None => Value::map(tagged.get("entries")?.as_array()?.iter().map(entry).collect::<Option<Vec<_>>>()?),
        },
    })
}

fn entry(pair: &Json) -> Option<(Key, Value)> {
    let key = pair.get(0)?;
    Some((key.as_i64().map(Key::Int).or(key.as_str().map(Key::from))?, exported_value(pair.get(1)?)?))
}
