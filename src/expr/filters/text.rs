//! Filters on text.

use crate::expr::arguments::{Arguments, Builtin, builtin};
use crate::expr::failure::{Applied, refuse};
use crate::expr::operators::as_text;
use crate::value::Value;

pub(super) static FILTERS: &[Builtin] = &[
    builtin("capitalize", &[], |call| Ok(capitalize(&call.text()?).into())),
    builtin("indent", &["width", "first", "blank"], indent),
    builtin("lower", &[], |call| Ok(call.text()?.to_lowercase().into())),
    builtin("plain", &[], |call| Ok(as_text(&call.input)?.into())),
    builtin("replace", &["from", "to"], replace),
    builtin("split", &["pat"], split),
    builtin("str", &[], |call| Ok(as_text(&call.input)?.into())),
    builtin("title", &[], |call| Ok(title(&call.text()?).into())),
    builtin("trim", &["pat"], |call| Ok(trim_end(call, trim_start(call, &call.text()?)?)?.into())),
    builtin("trim_end", &["pat"], |call| Ok(trim_end(call, &call.text()?)?.into())),
    builtin("trim_start", &["pat"], |call| Ok(trim_start(call, &call.text()?)?.into())),
    builtin("truncate", &["length", "end"], truncate),
    builtin("upper", &[], |call| Ok(call.text()?.to_uppercase().into())),
    builtin("wordcount", &[], |call| Ok(call.text()?.split_whitespace().count().into())),
];

fn split(call: &mut Arguments) -> Applied<Value> {
    let separator = call.text_argument("pat", None)?;
    if separator.is_empty() {
        return refuse("there is nothing to split at", "for a text's letters, write `[letter for letter in word]`");
    }
    Ok(Value::list(call.text()?.split(&separator)))
}

fn capitalize(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_uppercase() + &rest.to_lowercase()
}

/// An apostrophe does not start a new word.
fn title(text: &str) -> String {
    let words = text.split_inclusive(|c: char| c.is_whitespace() || c.is_ascii_punctuation() && c != '\'');
    let capitalized = words.map(|word| {
        let (quotes, letters) = word.split_at(word.len() - word.trim_start_matches('\'').len());
        quotes.to_owned() + &capitalize(letters)
    });
    capitalized.collect()
}

fn trim_start<'a>(call: &Arguments, text: &'a str) -> Applied<&'a str> {
    match call.get("pat") {
        Some(_) => Ok(text.trim_start_matches(&call.text_argument("pat", None)?)),
        None => Ok(text.trim_start()),
    }
}

fn trim_end<'a>(call: &Arguments, text: &'a str) -> Applied<&'a str> {
    match call.get("pat") {
        Some(_) => Ok(text.trim_end_matches(&call.text_argument("pat", None)?)),
        None => Ok(text.trim_end()),
    }
}

fn replace(call: &mut Arguments) -> Applied<Value> {
    let from = call.text_argument("from", None)?;
    let to = call.text_argument("to", None)?;
    let count = call.text()?.matches(&from).count();
    call.budget.spend(count.saturating_mul(to.len()))?;
    Ok(call.text()?.replace(&from, &to).into())
}

fn truncate(call: &mut Arguments) -> Applied<Value> {
    let text = call.text()?;
    let end = call.text_argument("end", Some("…"))?;
    let cut = text.char_indices().nth(call.count_argument("length", None)?);
    Ok(cut.map_or_else(|| text.to_string(), |(at, _)| text[..at].to_owned() + &end).into())
}

fn indent(call: &mut Arguments) -> Applied<Value> {
    let text = call.text()?.into_owned();
    let width = call.count_argument("width", Some(4))?;
    let first = call.flag_argument("first")?;
    let blank = call.flag_argument("blank")?;
    call.budget.spend(width.saturating_mul(text.lines().count()))?;
    let mut indented = String::new();
    for (place, line) in text.split_inclusive('\n').enumerate() {
        let is_indented = if place == 0 { first } else { blank || line != "\n" };
        if is_indented {
            indented += &" ".repeat(width);
        }
        indented += line;
    }
    Ok(indented.into())
}
