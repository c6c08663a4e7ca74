//! Values as people type them, and as their word processors then change them.

use sha2::{Digest, Sha256};

/// Every spelling of yes and no, in options and in YAML alike.
pub(crate) const YES_AND_NO: [(&str, bool); 6] =
    [("true", true), ("false", false), ("yes", true), ("no", false), ("on", true), ("off", false)];

pub(crate) fn yes_or_no(typed: &str) -> Option<bool> {
    YES_AND_NO.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed)).map(|(_, truth)| *truth)
}

/// Text with a word processor's spaces, dashes and quotes put back to the plain ones.
pub(crate) fn tidy(text: &str) -> String {
    let plain = |c| match c {
        '–' | '—' | '−' | '‑' | '‐' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '×' | '✕' => 'x',
        _ if char::is_whitespace(c) => ' ',
        _ => c,
    };
    text.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}')).map(plain).collect()
}

/// Tidied, in lower case and with no spaces. Keys and records hold this form, so it must not change.
pub(crate) fn squeezed(text: &str) -> String {
    tidy(text).replace(' ', "").to_lowercase()
}

/// The first `{eval}` in some text that has its backtick, as a slice of that text.
pub(crate) fn find_eval(text: &str) -> Option<&str> {
    text.find("{eval}`").map(|at| &text[at..at + "{eval}".len()])
}

/// An expression with no spaces, but for one between two words.
pub(crate) fn compact(expression: &str) -> String {
    let is_word_part = |c: char| c.is_alphanumeric() || c == '_';
    let mut kept = String::new();
    for part in expression.split_whitespace() {
        if kept.ends_with(is_word_part) && part.starts_with(is_word_part) {
            kept.push(' ');
        }
        kept += part;
    }
    kept
}

/// The first eight hex digits of the text's SHA-256, which stand for it in keys and records.
pub(crate) fn short_hash(text: &str) -> String {
    Sha256::digest(text)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The items as text, with `between` among them.
pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Each opening quote, with its closing one.
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('”', '”')];

/// Without the quotes around the whole of it.
pub(crate) fn unquoted(text: &str) -> &str {
    QUOTES.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close)).unwrap_or(text)
}

/// The entries of `[a, b]` or `a, b`, without their quotes.
pub(crate) fn entries(text: &str) -> Vec<&str> {
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let mut found = Vec::new();
    let mut start = 0;
    let mut awaited_quote = None;
    for (at, c) in inside.char_indices() {
        match (c, awaited_quote) {
            (_, Some(quote)) if c == quote => awaited_quote = None,
            (',', None) => {
                found.push(&inside[start..at]);
                start = at + 1;
            }
            ('"' | '\'' | '“' | '‘', None) if inside[start..at].trim_end().is_empty() => {
                awaited_quote = QUOTES.into_iter().find(|(open, _)| *open == c).map(|(_, close)| close);
            }
            _ => {}
        }
    }
    found.push(&inside[start..]);
    found.into_iter().map(str::trim).filter(|entry| !entry.is_empty()).map(unquoted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_inside_quotes_does_not_end_an_entry() {
        assert_eq!(entries("[a, \"b, c\", “d,” , it's, e,]"), ["a", "b, c", "d,", "it's", "e"]);
    }

    #[test]
    fn yes_and_no_are_read_in_any_case() {
        let read = ["False", "OFF", "no", "Yes", "nope", ""].map(yes_or_no);
        assert_eq!(read, [Some(false), Some(false), Some(false), Some(true), None, None]);
    }

    #[test]
    fn a_word_processors_marks_are_put_back() {
        assert_eq!(squeezed("5\u{a0}× 5, 1–4 “A”"), "5x5,1-4\"a\"");
    }
}
