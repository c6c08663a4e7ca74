//! Filters and tests. Those that must keep huge integers exact are here; the rest are Tera's own.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use num_traits::ToPrimitive;

use super::failure::{Failure, Outcome, wrong};
use super::operators::{as_key, as_text, binary, from_float, order};
use crate::diagnostic::suggestion;
use crate::value::{Key, Value};

const FILTERS: [&str; 35] = [
    "abs",
    "capitalize",
    "first",
    "float",
    "get",
    "group_by",
    "indent",
    "int",
    "join",
    "keys",
    "last",
    "length",
    "lower",
    "max",
    "min",
    "nth",
    "pairs",
    "plain",
    "pluralize",
    "replace",
    "reverse",
    "round",
    "sort",
    "split",
    "str",
    "sum",
    "title",
    "trim",
    "trim_end",
    "trim_start",
    "truncate",
    "unique",
    "upper",
    "values",
    "wordcount",
];
const TESTS: [&str; 15] = [
    "array",
    "bool",
    "containing",
    "divisible_by",
    "ending_with",
    "even",
    "float",
    "integer",
    "iterable",
    "map",
    "none",
    "number",
    "odd",
    "starting_with",
    "string",
];

pub(super) type Arguments<'a> = [(&'a str, Value)];

pub(super) fn filter(input: &Value, name: &str, arguments: &Arguments, range: &Range<usize>) -> Outcome<Value> {
    let empty = || wrong(range, format!("`{name}` has nothing to pick from"), "the list is empty");
    match (name, input, arguments) {
        ("plain" | "str", _, []) => as_text(input, range).map(Value::from),
        ("length", Value::List(items), []) => Ok(items.len().into()),
        ("length", Value::Map(entries), []) => Ok(entries.len().into()),
        ("keys", Value::Map(entries), []) => Ok(Value::list(entries.keys().cloned())),
        ("values", Value::Map(entries), []) => Ok(Value::list(entries.values().cloned())),
        ("first", Value::List(items), []) => items.first().cloned().map_or_else(empty, Ok),
        ("last", Value::List(items), []) => items.last().cloned().map_or_else(empty, Ok),
        ("sum" | "min" | "max", Value::Map(entries), []) => {
            filter(&Value::list(entries.values().cloned()), name, arguments, range)
        }
        ("sum", Value::List(items), []) => {
            items.iter().try_fold(0u8.into(), |sum, item| binary(&sum, "+", item, range))
        }
        ("min" | "max", Value::List(items), []) => {
            let Some((first, rest)) = items.split_first() else { return empty() };
            let better =
                |best, item| Ok(if order(item, best, range)?.is_lt() == (name == "min") { item } else { best });
            rest.iter().try_fold(first, better).cloned()
        }
        ("sum" | "min" | "max" | "plain", _, _) => wrong(
            range,
            format!("`{name}` cannot take {} like this", input.kind()),
            "it takes a list, and no arguments",
        ),
        ("first" | "last" | "nth" | "join" | "sort" | "unique" | "reverse", Value::Map(_), _) => {
            wrong(range, format!("`{name}` takes a list, and this is a map"), "put `| values` or `| keys` before it")
        }
        ("int", Value::Text(text), []) => match text.trim().parse() {
            Ok(number) if text.len() < 10_000 => Ok(Value::Int(number)),
            _ => wrong(
                range,
                format!("{} is not a whole number", input.brief()),
                "pick the number out first, as with `| split(pat=\" \") | last`",
            ),
        },
        ("int" | "round" | "float", Value::Int(_), []) => Ok(input.clone()),
        _ if FILTERS.contains(&name) => through_tera(input, &format!("| {name}"), arguments, range),
        _ => wrong(range, format!("there is no filter called `{name}`"), suggestion(name, FILTERS)),
    }
}

pub(super) fn test(input: &Value, name: &str, arguments: &Arguments, range: &Range<usize>) -> Outcome<Value> {
    match name {
        "none" => Ok((*input == Value::None).into()),
        _ if TESTS.contains(&name) => through_tera(input, &format!("is {name}"), arguments, range),
        _ => wrong(range, format!("there is no test called `{name}`"), suggestion(name, TESTS)),
    }
}

/// The arguments that each of Tera's filters and tests reads. Tera itself ignores any other.
fn known_arguments(call: &str) -> &'static [&'static str] {
    match call.split_once(' ').map_or(call, |(_, name)| name) {
        "get" => &["key", "default"],
        "group_by" | "sort" => &["attribute"],
        "indent" => &["width", "first", "blank"],
        "int" => &["base"],
        "join" => &["sep"],
        "nth" => &["n"],
        "pluralize" => &["singular", "plural"],
        "replace" => &["from", "to"],
        "round" => &["method", "precision"],
        "split" | "trim" | "trim_end" | "trim_start" | "containing" | "starting_with" | "ending_with" => &["pat"],
        "truncate" => &["length", "end"],
        "divisible_by" => &["divisor"],
        _ => &[],
    }
}

fn through_tera(input: &Value, call: &str, arguments: &Arguments, range: &Range<usize>) -> Outcome<Value> {
    let mut context = tera::Context::new();
    context.insert_value("input", to_tera(input, range)?);
    for (name, value) in arguments {
        if !known_arguments(call).contains(name) {
            return wrong(
                range,
                format!("there is no argument called `{name}` here"),
                suggestion(name, known_arguments(call)),
            );
        }
        context.insert_value(name.to_string(), to_tera(value, range)?);
    }
    let named: Vec<String> = arguments.iter().map(|(name, _)| format!("{name}={name}")).collect();
    // Tera only renders text, so the value is caught by a function on its way out.
    let caught = Arc::new(Mutex::new(tera::Value::none()));
    let net = Arc::clone(&caught);
    let mut tera = tera::Tera::default();
    tera.register_function("catch", move |arguments: tera::Kwargs, _: &tera::State| -> tera::TeraResult<&str> {
        *net.lock().map_err(tera::Error::message)? = arguments.must_get("value")?;
        Ok("")
    });
    let template = format!("{{{{ catch(value=input {call}({})) }}}}", named.join(", "));
    tera.render_str(&template, &context, false).map_err(|error| {
        let message = match error.kind() {
            tera::ErrorKind::RenderingError(report) | tera::ErrorKind::SyntaxError(report) => {
                report.message().to_owned()
            }
            other => other.to_string(),
        };
        Failure::Wrong { range: range.clone(), message, hint: format!("`{call}` was given {}", input.brief()) }
    })?;
    let result = caught.lock().map_or_else(|_| tera::Value::none(), |value| value.clone());
    from_tera(&result, range)
}

fn to_tera(value: &Value, range: &Range<usize>) -> Outcome<tera::Value> {
    Ok(match value {
        Value::None => tera::Value::none(),
        Value::Bool(truth) => (*truth).into(),
        Value::Float(number) => (*number).into(),
        Value::Text(text) => tera::Value::normal_string(text),
        Value::Int(number) => match number.to_i128() {
            Some(number) => number.into(),
            None => {
                return wrong(
                    range,
                    "this number is past the limit of 127 bits for filters and tests",
                    "print it, or compare it",
                );
            }
        },
        Value::List(items) => items.iter().map(|item| to_tera(item, range)).collect::<Outcome<Vec<_>>>()?.into(),
        Value::Map(entries) => {
            let key = |key: &Key| match key {
                Key::Int(number) => tera::value::Key::I64(*number),
                Key::Text(text) => text.clone().into(),
            };
            entries
                .iter()
                .map(|(name, item)| Ok((key(name), to_tera(item, range)?)))
                .collect::<Outcome<tera::Map>>()?
                .into()
        }
    })
}

fn from_tera(value: &tera::Value, range: &Range<usize>) -> Outcome<Value> {
    if let Some(items) = value.as_array() {
        return items.iter().map(|item| from_tera(item, range)).collect::<Outcome<Vec<_>>>().map(Value::list);
    }
    if let Some(entries) = value.as_map() {
        let entry = |(key, item): (&tera::value::Key, _)| {
            let key = as_key(&from_tera(&key.as_value(), range)?).unwrap_or_else(|| Key::Text(key.to_string()));
            Ok((key, from_tera(item, range)?))
        };
        return entries.iter().map(entry).collect::<Outcome<Vec<_>>>().map(Value::map);
    }
    match value.as_f64().filter(|_| value.is_f64()) {
        Some(number) => from_float(number, range),
        None => {
            Ok(value.as_i128().map(Value::from).or(value.as_bool().map(Value::from)).unwrap_or(value.as_str().into()))
        }
    }
}
