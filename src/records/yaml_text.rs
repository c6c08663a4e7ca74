//! A record as YAML that reads well in a diff: one value a line, and a grid as rows of digits.

use std::fmt::Write;

use serde_json::{Value as Json, json};

use super::record::{OFFERED, Record, WORDS};

const HEADING: &str =
    "# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.\n";
/// YAML allows no longer key on one line.
const LONGEST_KEY: usize = 1000;

/// How far down a value is broken into lines.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// Each item of a list stays on one line, so that a puzzle takes a line for each copy.
    Items,
    /// All the way, so that a program's output takes a line for each of its own.
    Leaves,
}

/// The evals come first, since they are what the prose prints.
pub(super) fn yaml(record: &Record) -> String {
    let mut text = format!("{HEADING}format: {}\n", record.format);
    if let Some(version) = &record.python {
        let _ = writeln!(text, "python: {}", quoted(version));
    }
    for (name, section, depth) in [
        ("evals", json!(record.evals), Depth::Items),
        ("settings", json!(record.settings), Depth::Items),
        ("private", json!(record.private), Depth::Items),
        ("results", json!(record.results), Depth::Items),
        ("cells", json!(record.cells), Depth::Leaves),
    ] {
        if section != json!({}) && section != json!([]) {
            let _ = write!(text, "{name}:");
            block(&mut text, &section, 2, depth);
        }
    }
    text
}

/// A value on one line.
pub(super) fn flow(value: &Json) -> String {
    match value {
        Json::String(text) => quoted(text),
        Json::Array(items) => bracketed('[', items.iter().map(flow), ']'),
        Json::Object(entries) => {
            bracketed('{', entries.iter().map(|(name, item)| format!("{}: {}", key(name), flow(item))), '}')
        }
        other => other.to_string(),
    }
}

pub(super) fn bracketed(open: char, parts: impl Iterator<Item = String>, close: char) -> String {
    format!("{open}{}{close}", parts.collect::<Vec<_>>().join(", "))
}

/// Writes what follows a `key:` or a `-`, to the end of its last line.
fn block(out: &mut String, value: &Json, indent: usize, depth: Depth) {
    let is_flat = |item: &Json| !item.is_array() && !item.is_object() && !item.is_string();
    let is_short =
        |item: &Json| flow(item).len() <= 40 && !item.as_array().is_some_and(|rows| rows.iter().any(Json::is_string));
    match value {
        Json::Object(entries)
            if !entries.is_empty() && (indent <= 2 || !entries.values().all(is_flat) || flow(value).len() > 80) =>
        {
            out.push('\n');
            for (name, item) in entries {
                let name = key(name);
                let _ = if name.len() > LONGEST_KEY {
                    write!(out, "{0:indent$}? {name}\n{0:indent$}:", "")
                } else {
                    write!(out, "{:indent$}{name}:", "")
                };
                if name == "options" {
                    let _ = writeln!(out, " {}", flow(item));
                } else {
                    block(out, item, indent + 2, depth);
                }
            }
        }
        Json::Array(items) if !items.iter().all(is_flat) && !is_short(value) => {
            out.push('\n');
            for item in items {
                let mut nested = String::new();
                match depth {
                    Depth::Items => nested = flow(item) + "\n",
                    Depth::Leaves => block(&mut nested, item, indent + 2, depth),
                }
                let _ = write!(out, "{:indent$}- {}", "", nested.trim_start());
            }
        }
        // An escaped line break joins the lines again, so each printed line gets a line of the diff.
        Json::String(text) if text.trim_end_matches('\n').contains('\n') => {
            out.push_str(" \"");
            for line in text.split_inclusive('\n').map(quoted) {
                let inside = &line[1..line.len() - 1];
                let _ = write!(out, "\\\n{:indent$}{}{inside}", "", if inside.starts_with(' ') { "\\" } else { "" });
            }
            out.push_str("\"\n");
        }
        _ => drop(writeln!(out, " {}", flow(value))),
    }
}

fn key(name: &str) -> String {
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
        || [WORDS, OFFERED].contains(&name);
    if is_plain { name.into() } else { quoted(name) }
}

/// JSON's quoting, and also the characters that YAML alone takes for line breaks or forbids.
fn quoted(text: &str) -> String {
    let mut quoted = String::new();
    for c in Json::from(text).to_string().chars() {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') {
            let _ = write!(quoted, "\\u{:04x}", u32::from(c));
        } else {
            quoted.push(c);
        }
    }
    quoted
}
