//! Filters on lists and maps.

use std::cmp::Ordering;

use indexmap::{IndexMap, IndexSet};

use crate::expr::arguments::{Arguments, Builtin, builtin};
use crate::expr::failure::{Applied, refuse};
use crate::expr::operators::{as_key, as_text, binary, entry, order};
use crate::value::{Key, Piece, Value};

pub(super) static FILTERS: &[Builtin] = &[
    builtin("first", &[], |call| one_of(call, call.list()?.first())),
    builtin("get", &["key", "default"], get),
    builtin("group_by", &["attribute"], group_by),
    builtin("join", &["sep", "last"], join),
    builtin("keys", &[], |call| Ok(Value::list(call.map()?.keys().cloned()))),
    builtin("last", &[], |call| one_of(call, call.list()?.last())),
    builtin("length", &[], length),
    builtin("max", &[], |call| extreme(call, Ordering::Greater)),
    builtin("min", &[], |call| extreme(call, Ordering::Less)),
    builtin("nth", &["n"], |call| Ok(call.list()?.get(call.count_argument("n", None)?).cloned().into())),
    builtin("pairs", &[], pairs),
    builtin("reverse", &[], reverse),
    builtin("sort", &["attribute"], sort),
    builtin("sum", &[], sum),
    builtin("unique", &[], |call| Ok(Value::list(call.list()?.iter().collect::<IndexSet<_>>().into_iter().cloned()))),
    builtin("values", &[], |call| Ok(Value::list(call.map()?.values().cloned()))),
];

fn one_of(call: &Arguments, picked: Option<&Value>) -> Applied<Value> {
    match picked {
        Some(item) => Ok(item.clone()),
        None => refuse(format!("`{}` has nothing to pick from", call.name), "the list is empty"),
    }
}

/// A list's items, or a map's values.
fn items(call: &Arguments) -> Applied<Vec<Value>> {
    match &call.input {
        Value::Map(entries) => Ok(entries.values().cloned().collect()),
        _ => Ok(call.list()?.to_vec()),
    }
}

fn length(call: &mut Arguments) -> Applied<Value> {
    match (&call.input, call.input.as_text()) {
        (Value::List(items), _) => Ok(items.len().into()),
        (Value::Map(entries), _) => Ok(entries.len().into()),
        (_, Some(text)) => Ok(text.chars().count().into()),
        _ => call.wrong_input("a list, a map or text"),
    }
}

fn sum(call: &mut Arguments) -> Applied<Value> {
    items(call)?.iter().try_fold(0u8.into(), |sum, item| binary(&sum, "+", item, call.budget))
}

fn extreme(call: &mut Arguments, wanted: Ordering) -> Applied<Value> {
    let items = items(call)?;
    let mut best = one_of(call, items.first())?;
    for item in &items[1..] {
        if order(item, &best)? == wanted {
            best = item.clone();
        }
    }
    Ok(best)
}

fn reverse(call: &mut Arguments) -> Applied<Value> {
    match call.input.as_text() {
        Some(text) => Ok(text.chars().rev().collect::<String>().into()),
        None => Ok(Value::list(call.list()?.iter().rev().cloned())),
    }
}

fn pairs(call: &mut Arguments) -> Applied<Value> {
    Ok(Value::list(call.map()?.iter().map(|(key, value)| Value::list([key.clone().into(), value.clone()]))))
}

fn get(call: &mut Arguments) -> Applied<Value> {
    let key = call.required("key")?;
    let entries = call.map()?;
    match (as_key(key).and_then(|key| entries.get(&key)), call.get("default")) {
        (Some(found), _) | (None, Some(found)) => Ok(found.clone()),
        (None, None) => entry(&call.input, key),
    }
}

/// Numbers print as the language writes them, unless nothing separates them: then they are digits of one word.
fn join(call: &mut Arguments) -> Applied<Value> {
    let separator = call.text_argument("sep", Some(""))?;
    let count = call.list()?.len();
    let last = call.text_argument("last", Some(&separator))?;
    call.budget.spend(count.saturating_mul(separator.len()).saturating_add(last.len()))?;
    let mut pieces = Vec::new();
    for (place, item) in call.list()?.iter().enumerate() {
        if place > 0 {
            pieces.push(Piece::Words(if place + 1 == count { &last } else { &separator }.clone()));
        }
        match item {
            Value::Styled(styled) => pieces.extend_from_slice(&styled.pieces),
            Value::Int(_) | Value::Fraction(_) if !separator.is_empty() => pieces.push(Piece::of(item)),
            _ => pieces.push(Piece::Words(as_text(item)?)),
        }
    }
    Ok(Value::joined(pieces))
}

/// The part of an item at a path such as `size.rows` or `0`.
fn attribute(item: &Value, path: &str) -> Applied<Value> {
    let mut part = item.clone();
    for step in path.split('.').filter(|step| !step.is_empty()) {
        let by_name = entry(&part, &step.into());
        part = match step.parse::<i64>() {
            Ok(index) if by_name.is_err() => entry(&part, &index.into())?,
            _ => by_name?,
        };
    }
    Ok(part)
}

/// In the order in which each group is first met.
fn group_by(call: &mut Arguments) -> Applied<Value> {
    let path = call.text_argument("attribute", None)?;
    let mut groups: IndexMap<Key, Vec<Value>> = IndexMap::new();
    for item in call.list()? {
        let value = attribute(item, &path)?;
        let key = match (&value, as_key(&value)) {
            (_, Some(key)) => key,
            (Value::None, _) => continue,
            (Value::Bool(truth), _) => Key::Text(truth.to_string()),
            _ => return refuse(format!("{} cannot name a group", value.brief()), "group by a whole number or a text"),
        };
        groups.entry(key).or_default().push(item.clone());
    }
    Ok(Value::map(groups.into_iter().map(|(key, items)| (key, Value::list(items)))))
}

/// Stable, with `none` last.
fn sort(call: &mut Arguments) -> Applied<Value> {
    let path = call.text_argument("attribute", Some(""))?;
    let mut keyed = Vec::new();
    for item in call.list()? {
        keyed.push((attribute(item, &path)?, item.clone()));
    }
    call.budget.spend(keyed.len() * keyed.len().max(1).ilog2() as usize)?;
    keyed.sort_by(|(a, _), (b, _)| total_order(a, b));
    for pair in keyed.windows(2) {
        if !matches!(pair, [(Value::Bool(_), _), (Value::Bool(_), _)] | [_, (Value::None, _)]) {
            order(&pair[0].0, &pair[1].0)?;
        }
    }
    Ok(Value::list(keyed.into_iter().map(|(_, item)| item)))
}

/// Orders any two values, as sorting needs. Whether they can really be compared is found afterwards.
fn total_order(a: &Value, b: &Value) -> Ordering {
    match (a.plain(), b.plain()) {
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => {
            let mut orders = a.iter().zip(b.iter()).map(|(a, b)| total_order(a, b));
            orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
        (a, b) if a.kind() == b.kind() => order(a, b).unwrap_or(Ordering::Equal),
        (a, b) => (*a == Value::None, a.kind()).cmp(&(*b == Value::None, b.kind())),
    }
}
