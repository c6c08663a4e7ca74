//! Values in prose.

use crate::locale::Words;
use crate::value::Value;

/// A value as prose prints it, or `None` when there is a `none` in it.
pub(crate) fn print(value: &Value, words: &Words) -> Option<String> {
    let joined = |items: Option<Vec<String>>| Some(items?.join(", "));
    Some(match value {
        Value::None => return None,
        Value::Bool(truth) => truth.to_string(),
        Value::Int(number) => words.number(number),
        // Fifteen digits are always right; the rest would show 0.1 + 0.2 as 0.30000000000000004.
        Value::Float(number) => words.number(format!("{number:.14e}").parse().unwrap_or(*number)),
        Value::Text(text) => text.to_string(),
        Value::List(items) => format!("[{}]", joined(items.iter().map(|item| print(item, words)).collect())?),
        Value::Map(entries) => {
            let entries = entries.iter().map(|(key, item)| Some(format!("{key}: {}", print(item, words)?)));
            format!("{{{}}}", joined(entries.collect())?)
        }
    })
}
