//! An expression's text, cut into tokens.

use std::ops::Range;

use super::failure::wrong;
use crate::diagnostic::Checked;
use crate::value::{Value, decimal};

const LONGEST: usize = 4000;
/// Commands that start as a tab or a new line does.
const LATEX: [&str; 7] = ["times", "text", "theta", "tfrac", "triangle", "neq", "nabla"];
const SYMBOLS: [&str; 26] = [
    "**", "//", "==", "!=", "<=", ">=", "+", "-", "*", "/", "%", "~", "<", ">", "|", "(", ")", "[", "]", "{", "}", ",",
    ".", ":", "=", "?",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, a keyword or a symbol.
    Word(&'a str),
    Literal(Value),
    End,
}

pub(super) fn tokens(text: &str) -> Checked<Vec<(Token<'_>, Range<usize>)>> {
    if text.len() > LONGEST {
        return wrong(
            &(0..text.len()),
            format!("this expression is longer than the limit of {LONGEST} bytes"),
            "split it up",
        );
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some((_, next_line)) = rest.split_once('\n').filter(|_| first == '#') {
            rest = next_line.trim_start();
            continue;
        }
        let start = text.len() - rest.len();
        let run = |from: usize, part: fn(char) -> bool| rest.len() - rest[from..].trim_start_matches(part).len();
        let (token, length) = match first {
            '0'..='9' => {
                let whole = run(0, |c| c.is_ascii_digit());
                let has_fraction = rest[whole..]
                    .strip_prefix('.')
                    .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()));
                let length = if has_fraction { run(whole + 1, |c| c.is_ascii_digit()) } else { whole };
                (Token::Literal(decimal::parse(&rest[..length]).into()), length)
            }
            'a'..='z' | 'A'..='Z' | '_' => {
                let length = run(0, |c| c.is_ascii_alphanumeric() || c == '_');
                (Token::Word(&rest[..length]), length)
            }
            '"' | '\'' | '`' => match quoted(rest, first) {
                Some((text, length)) => (Token::Literal(text.into()), length),
                None => {
                    return wrong(&(start..text.len()), "this text is never closed", format!("end it with {first}"));
                }
            },
            _ => match SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
                Some(symbol) => (Token::Word(symbol), symbol.len()),
                None => {
                    return wrong(
                        &(start..start + first.len_utf8()),
                        format!("`{first}` has no meaning in an expression"),
                        stray_hint(first),
                    );
                }
            },
        };
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, text.len().saturating_sub(1)..text.len()));
    Ok(tokens)
}

fn quoted(text: &str, quote: char) -> Option<(String, usize)> {
    let mut content = String::new();
    let mut chars = text.char_indices().skip(1);
    loop {
        match chars.next()? {
            (at, c) if c == quote => return Some((content, at + 1)),
            (at, '\\') if LATEX.iter().any(|command| text[at + 1..].starts_with(command)) => content.push('\\'),
            (_, '\\') => match chars.next()?.1 {
                'n' => content.push('\n'),
                't' => content.push('\t'),
                other @ ('\\' | '"' | '\'' | '`') => content.push(other),
                other => content.extend(['\\', other]),
            },
            (_, c) => content.push(c),
        }
    }
}

fn stray_hint(stray: char) -> &'static str {
    match stray {
        '“' | '”' | '‘' | '’' => "use straight quotes: \"text\"",
        '×' | '·' => "multiply with `*`",
        '−' | '–' => "subtract with `-`",
        '^' => "a power is written `**`, and exclusive or `xor(a, b)`",
        '&' | '!' => "the logical words are `and`, `or` and `not`",
        _ => "remove it, or put it inside quotes",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_is_part_of_a_number_only_before_a_digit() {
        let ranges: Vec<_> = tokens("1.5**2.x").unwrap().into_iter().map(|(_, range)| range).collect();
        assert_eq!(ranges[..5], [0..3, 3..5, 5..6, 6..7, 7..8]);
    }
}
