//! LaTeX's macros, which the converter to MathML lacks. They are expanded as text that remembers where it was typed.

use std::collections::HashMap;
use std::ops::Range;

use unscanny::Scanner;

use crate::diagnostic::{Fallible, Fault, Span, counted};
use crate::markdown::Excerpt;

/// Past either of these in one formula, a macro is taken to use itself.
const MOST_EXPANSIONS: usize = 1000;
const LONGEST_EXPANDED: usize = 100_000;

const DEFINERS: [&str; 5] = ["newcommand", "renewcommand", "providecommand", "def", "DeclareMathOperator"];

#[derive(Clone, Default)]
pub(crate) struct Macros(HashMap<String, Macro>);

#[derive(Clone, Default)]
struct Macro {
    arguments: usize,
    /// Makes the first argument optional.
    default: Option<String>,
    body: String,
}

/// Whether this comes next, after any spaces.
fn take(scanner: &mut Scanner, mark: char) -> bool {
    scanner.eat_whitespace();
    scanner.eat_if(mark)
}

/// One character, or a command.
pub(super) fn next_token<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let start = scanner.cursor();
    if scanner.eat()? == '\\' && scanner.eat_while(char::is_ascii_alphabetic).is_empty() {
        scanner.eat();
    }
    Some(scanner.from(start))
}

/// What stands between `open` and the `close` that is outside any braces. If there is none, the scanner does not move.
pub(super) fn group(scanner: &mut Scanner, open: char, close: &str) -> Option<Range<usize>> {
    let before = scanner.cursor();
    if take(scanner, open) {
        let start = scanner.cursor();
        let mut depth = 0;
        while let Some(token) = next_token(scanner) {
            if token == close && depth == 0 {
                return Some(start..scanner.cursor() - close.len());
            }
            depth += i32::from(token == "{") - i32::from(token == "}");
        }
    }
    scanner.jump(before);
    None
}

fn next_argument(scanner: &mut Scanner) -> Option<Range<usize>> {
    group(scanner, '{', "}").or_else(|| {
        scanner.eat_whitespace();
        let start = scanner.cursor();
        next_token(scanner).filter(|token| !["{", "}"].contains(token)).map(|_| start..scanner.cursor())
    })
}

/// The name and meaning that follow a command such as `\newcommand`.
fn definition(scanner: &mut Scanner, definer: &str) -> Option<(String, Macro)> {
    let text = scanner.string();
    let is_starred = take(scanner, '*');
    let name = text[next_argument(scanner)?].trim().strip_prefix('\\')?;
    let mut arguments = group(scanner, '[', "]").map_or(Some(0), |count| text[count].trim().parse().ok())?;
    let default = group(scanner, '[', "]").map(|default| text[default].to_owned());
    while take(scanner, '#') {
        arguments = next_token(scanner)?.parse().ok()?;
    }
    let mut body = text[group(scanner, '{', "}")?].to_owned();
    if definer == "DeclareMathOperator" {
        body = format!("\\operatorname{}{{{body}}}", if is_starred { "*" } else { "" });
    }
    (arguments <= 9 && (arguments > 0 || default.is_none())).then(|| (name.into(), Macro { arguments, default, body }))
}

impl Macros {
    /// `definitions` holds only `\newcommand`s.
    pub(super) fn of(definitions: &str) -> Self {
        let mut macros = Self::default();
        macros.expand(&Excerpt::at(0, definitions)).expect("the definitions are valid");
        macros
    }

    /// Learns the formula's definitions, takes them out, and replaces each use of a macro.
    pub(crate) fn expand(&mut self, typed: &Excerpt) -> Fallible<Excerpt> {
        let mut latex = typed.clone();
        let mut from = 0;
        for _ in 0..MOST_EXPANSIONS {
            let Some((range, replacement)) = self.next_replacement(&latex, from)? else { return Ok(latex) };
            let mut expanded = latex.slice(0..range.start);
            for (part, range) in [(&replacement, 0..replacement.text.len()), (&latex, range.end..latex.text.len())] {
                append_apart(&mut expanded, part, range);
            }
            (latex, from) = (expanded, range.start);
            if latex.text.len() > LONGEST_EXPANDED {
                break;
            }
        }
        Err(Fault::error(typed.whole(), "the macros in this formula never end").hint("no macro can use itself"))
    }

    fn next_replacement(&mut self, latex: &Excerpt, from: usize) -> Fallible<Option<(Range<usize>, Excerpt)>> {
        let mut scanner = Scanner::new(&latex.text);
        scanner.jump(from);
        while let Some(token) = next_token(&mut scanner) {
            let start = scanner.cursor() - token.len();
            let span = latex.span_of(token);
            let Some(name) = token.strip_prefix('\\') else { continue };
            if DEFINERS.contains(&name) {
                let fault = Fault::error(span, "this definition cannot be read");
                let (defined, meaning) = definition(&mut scanner, name)
                    .ok_or(fault.hint("write it as `\\newcommand{\\half}[1]{\\frac{#1}{2}}`"))?;
                if name != "providecommand" || !self.0.contains_key(&defined) {
                    self.0.insert(defined, meaning);
                }
                return Ok(Some((start..scanner.cursor(), Excerpt::at(span.start, ""))));
            }
            if let Some(known) = self.0.get(name) {
                let fault = Fault::error(span, format!("`{token}` needs {}", counted(known.arguments, "argument")));
                let filled = known.fill(latex, &mut scanner, span).ok_or(fault.hint("put each in braces after it"))?;
                return Ok(Some((start..scanner.cursor(), filled)));
            }
        }
        Ok(None)
    }
}

impl Macro {
    /// Its body with the arguments that come next. Its own text points at `call`.
    fn fill(&self, latex: &Excerpt, scanner: &mut Scanner, call: Span) -> Option<Excerpt> {
        let made = |text: &str| {
            let mut excerpt = Excerpt::default();
            excerpt.append_made(text, call);
            excerpt
        };
        let mut arguments = Vec::new();
        if let Some(default) = &self.default {
            arguments.push(group(scanner, '[', "]").map_or_else(|| made(default), |given| latex.slice(given)));
        }
        while arguments.len() < self.arguments {
            arguments.push(latex.slice(next_argument(scanner)?));
        }
        let body = made(&self.body);
        let mut filled = Excerpt::at(call.start, "");
        let mut done = 0;
        for (at, _) in self.body.match_indices('#').filter(|(at, _)| !self.body[..*at].ends_with('\\')) {
            let number = self.body[at + 1..].chars().next().and_then(|digit| digit.to_digit(10)?.checked_sub(1));
            let Some(argument) = number.and_then(|number| arguments.get(number as usize)) else { continue };
            append_apart(&mut filled, &body, done..at);
            append_apart(&mut filled, argument, 0..argument.text.len());
            done = at + 2;
            if filled.text.len() > LONGEST_EXPANDED {
                return Some(filled);
            }
        }
        append_apart(&mut filled, &body, done..body.text.len());
        Some(filled)
    }
}

/// Keeps a command's name from running on into the letters that now follow it.
fn append_apart(latex: &mut Excerpt, part: &Excerpt, range: Range<usize>) {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let ends_in_command = latex.text.ends_with(is_letter) && latex.text.trim_end_matches(is_letter).ends_with('\\');
    if ends_in_command && part.text[range.clone()].starts_with(is_letter) {
        latex.append_made(" ", part.span(range.clone()));
    }
    if !range.is_empty() {
        latex.append(part, range);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn macros_expand_as_in_latex() {
        for (typed, expanded) in [
            (r"\newcommand{\F}{\mathbb{F}}\F_2 \Fine \\F", r"\mathbb{F}_2 \Fine \\F"),
            (r"\newcommand\pair[2][x]{(#1,#2)}\pair{y}\pair[a]b", "(x,y)(a,b)"),
            (r"\def\twice#1{#1#1}\def\a{\alpha}\twice{\twice\a x}", r"\alpha\alpha x\alpha\alpha x"),
            (r"\def\sum#1{\oplus#1}\sum{b}", r"\oplus b"),
            (r"\DeclareMathOperator{\wt}{wt}\wt(c)", r"\operatorname{wt}(c)"),
        ] {
            assert_eq!(Macros::default().expand(&Excerpt::at(0, typed)).unwrap().text, expanded);
        }
    }

    #[test]
    fn a_macro_that_never_ends_is_an_error() {
        for typed in [r"\def\a{\a}\a", r"\def\a#1{\a{#1#1#1#1}}\a x"] {
            assert!(Macros::default().expand(&Excerpt::at(0, typed)).is_err());
        }
    }
}
