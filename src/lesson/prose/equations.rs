//! Typed equations of whole numbers that are false.
//!
//! A false alarm costs an author's trust, so an equation is judged only if both of its sides are plainly arithmetic.

use std::ops::Range;
use std::sync::LazyLock;

use num_bigint::BigInt;
use num_integer::Integer;
use regex::Regex;

use super::numerals::numerals;
use super::{HOLE, Passage};
use crate::diagnostic::Fault;
use crate::expr::{Context, Expression};
use crate::lesson::resolved::Item;
use crate::locale::Words;
use crate::markdown::{Excerpt, Node};

/// "mod 2", "modulo 10", "módulo 3", `\pmod{7}`. With no number, the modulus is unknown.
static MODULUS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:\b|\\[bp])m[oó]d(?:ulo|ulus)?(?:[ {}~\\,;]*([0-9]{1,9})|\b)").expect("the pattern is valid")
});

/// Words that make the number before them another, as in "2 × 30 = 1 hour".
const SCALES: [&str; 12] =
    ["dozen", "hundred", "thousand", "million", "billion", "minute", "hour", "day", "week", "year", "byte", "pair"];

/// Gives what an eval in a passage prints, by its expression, if that is a whole number.
pub(in crate::lesson) type Values<'a> = &'a dyn Fn(&Passage, &str) -> Option<BigInt>;

#[derive(Clone, PartialEq)]
enum Token {
    Number(String),
    /// An operator or a bracket, as an expression writes it.
    Sign(&'static str),
    Equals,
    /// Words or punctuation, which end an equation.
    Boundary,
    /// A variable, a computed value or the like, which makes its side more than arithmetic.
    Unknown,
}

type Located = (Token, Range<usize>);

/// One side of an equation.
struct Side<'a> {
    tokens: &'a [Located],
    value: BigInt,
}

pub(in crate::lesson) fn warn(passages: &[Passage], values: Values, words: &Words, faults: &mut Vec<Fault>) {
    let mut moduli = None;
    for passage in passages.iter().filter(|passage| passage.text.text.contains('=') && !passage.setting.is_struck) {
        let tokens = tokens(passage, values, words);
        for equation in tokens.split(|(token, _)| *token == Token::Boundary) {
            let sides: Vec<Option<Side>> =
                equation.split(|(token, _)| *token == Token::Equals).map(Side::read).collect();
            for pair in sides.windows(2) {
                let [Some(left), Some(right)] = pair else { continue };
                if left.value == right.value || !left.has_operator() && !right.has_operator() {
                    continue;
                }
                let moduli = moduli.get_or_insert_with(|| moduli_in(passages));
                if !is_true_in_binary(left, right) && !is_congruence(left, right, passage, moduli) {
                    faults.push(false_equation(passage, left, right));
                }
            }
        }
    }
}

fn false_equation(passage: &Passage, left: &Side, right: &Side) -> Fault {
    let typed = |from: &Side, to: &Side| from.tokens[0].1.start..to.tokens[to.tokens.len() - 1].1.end;
    let text = &passage.text.text;
    let worked = if left.has_operator() { left } else { right };
    let role = |name: &str, inside: &str| match passage.setting.is_maths {
        true => format!("`\\{name}{{{inside}}}`"),
        false => format!("{{{name}}}`{inside}`"),
    };
    if text[typed(left, right)].contains(HOLE) {
        let [left_side, right_side] = [left, right].map(|side| expression(side.tokens, str::to_owned));
        let message = format!("this equation is false: it reads {left_side} = {right_side}");
        return Fault::warning(passage.text.span(typed(left, right)), message)
            .hint("compute its other numbers too; if it is meant, put one of them in `{typed}`");
    }
    let message = format!("this equation is false: {} is {}", &text[typed(worked, worked)], worked.value);
    Fault::warning(passage.text.span(typed(left, right)), message)
        .hint(format!("let it be computed: {}", role("eval", &expression(worked.tokens, str::to_owned))))
        .hint(format!("if it is meant, write {}, or name its modulus", role("typed", &text[typed(left, right)])))
}

fn tokens(passage: &Passage, values: Values, words: &Words) -> Vec<Located> {
    let text = passage.text.text.as_str();
    let is_maths = passage.setting.is_maths;
    let mut numerals = numerals(text, is_maths, words).into_iter().peekable();
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut holes = passage.holes.iter();
    while at < text.len() {
        while numerals.next_if(|numeral| numeral.range.start < at).is_some() {}
        let (token, length) = match numerals.next_if(|numeral| numeral.range.start == at) {
            Some(numeral) if numeral.is_whole() => (Some(Token::Number(numeral.digits)), numeral.range.len()),
            Some(numeral) => (Some(Token::Unknown), numeral.range.len()),
            None if text[at..].starts_with(HOLE) => {
                let value = match holes.next() {
                    Some(Node::Special(Item::Eval(expression))) => values(passage, expression.source.text.trim()),
                    _ => None,
                };
                let number = value.and_then(|value| value.to_biguint()).map(|number| Token::Number(number.to_string()));
                (number.or(Some(Token::Unknown)), HOLE.len_utf8())
            }
            None if is_maths && text[at..].starts_with('\\') => command(&text[at..]),
            None => mark(&text[..at], &text[at..], is_maths),
        };
        tokens.extend(token.map(|token| (token, at..at + length)));
        at += length;
    }
    tokens
}

/// What a LaTeX command is, unless it is only space, and its length.
fn command(rest: &str) -> (Option<Token>, usize) {
    let letters = rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let length = if letters > 0 { 1 + letters } else { rest.ceil_char_boundary(2) };
    let token = match &rest[1..length] {
        "times" | "cdot" => Token::Sign("*"),
        "div" => Token::Sign("/"),
        "left" | "right" | "," | ";" | "!" | " " => return (None, length),
        "\\" if rest[length..].trim_start_matches([' ', '\n', '&']).starts_with(['=', '+', '-']) => {
            return (None, length);
        }
        "begin" | "end" => return (Some(Token::Boundary), rest.find('}').map_or(length, |end| end + 1)),
        "\\" | "quad" | "qquad" | "text" | "pmod" => Token::Boundary,
        _ => Token::Unknown,
    };
    (Some(token), length)
}

fn mark(before: &str, rest: &str, is_maths: bool) -> (Option<Token>, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    let is_digit = |c: char| c.is_ascii_digit();
    if first.is_alphabetic() && !is_maths {
        let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let after = &rest[word.len()..];
        let token = match word {
            "x" if before.trim_end().ends_with(is_digit) && after.trim_start().starts_with(is_digit) => {
                Token::Sign("*")
            }
            _ if before.ends_with(is_digit) || after.starts_with(|c| is_digit(c) || c == '(') => Token::Unknown,
            // "x 2" may be "times 2", and these work on the numbers beside them.
            "x" | "of" | "plus" | "minus" | "times" | "mod" | "xor" | "XOR" | "AND" | "OR" | "r" | "remainder"
            | "choose" => Token::Unknown,
            _ if SCALES.contains(&word.trim_end_matches('s')) => Token::Unknown,
            _ => Token::Boundary,
        };
        return (Some(token), word.len());
    }
    let token = match first {
        '=' => Token::Equals,
        '+' => Token::Sign("+"),
        '-' | '−' | '–' => Token::Sign("-"),
        '*' | '×' | '·' | '⋅' => Token::Sign("*"),
        '/' | '÷' => Token::Sign("/"),
        '^' => Token::Sign("**"),
        '(' => Token::Sign("("),
        ')' => Token::Sign(")"),
        '{' if is_maths => Token::Sign("("),
        '}' if is_maths => Token::Sign(")"),
        '&' if is_maths => return (None, 1),
        '.' if rest.starts_with("..") || before.ends_with('.') || rest[1..].starts_with(is_digit) => Token::Unknown,
        // A time or a ratio, and a factorial on the left.
        ':' if before.ends_with(is_digit) && rest[1..].starts_with(is_digit) || before.ends_with(' ') => Token::Unknown,
        '!' if is_maths || rest[1..].trim_start().starts_with(['=', '+', '×', '*', '/']) => Token::Unknown,
        '|' | '?' if is_maths => Token::Unknown,
        '.' | ',' | ';' | ':' | '!' | '?' | '|' | '"' | '“' | '”' | '‘' | '«' | '»' | '¿' | '¡' | '—' => {
            Token::Boundary
        }
        _ if first.is_whitespace() => return (None, first.len_utf8()),
        _ => Token::Unknown,
    };
    (Some(token), first.len_utf8())
}

/// `number` rewrites each number's digits.
fn expression(tokens: &[Located], number: impl Fn(&str) -> String) -> String {
    let parts = tokens.iter().map(|(token, _)| match token {
        Token::Number(digits) => number(digits),
        Token::Sign(sign) => (*sign).into(),
        _ => "?".into(),
    });
    parts.collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" )", ")")
}

fn whole_value(expression: String) -> Option<BigInt> {
    let parsed = Expression::parse(&Excerpt::at(0, expression)).ok()?;
    parsed.value(Context { values: &|_| None, draws: None, meter: None }).ok()?.as_int().cloned()
}

impl<'a> Side<'a> {
    /// `None` unless it is arithmetic with a whole answer. A bracket around the whole equation is passed over.
    fn read(mut tokens: &'a [Located]) -> Option<Self> {
        let count = |tokens: &[Located], sign| tokens.iter().filter(|(token, _)| *token == Token::Sign(sign)).count();
        let opens_more = count(tokens, "(") > count(tokens, ")");
        tokens = match tokens {
            [inside @ .., (Token::Sign("("), _)] => inside,
            [(Token::Sign("("), _), inside @ ..] if opens_more => inside,
            [inside @ .., (Token::Sign(")"), _)] if count(tokens, ")") > count(tokens, "(") => inside,
            whole => whole,
        };
        // A sign that stands apart at the start belongs to a word before it, as in "n - 2 = 5".
        let is_cut_off = match tokens {
            [(Token::Sign("-"), minus), (_, next), ..] => minus.end < next.start,
            [(Token::Sign(sign), _), ..] => *sign != "(",
            _ => false,
        };
        let without_zeros = |digits: &str| digits.parse::<BigInt>().unwrap_or_default().to_string();
        Some(Self { tokens, value: whole_value(expression(tokens, without_zeros)).filter(|_| !is_cut_off)? })
    }

    fn has_operator(&self) -> bool {
        self.numbers().nth(1).is_some()
    }

    fn numbers(&self) -> impl Iterator<Item = &str> {
        self.tokens
            .iter()
            .filter_map(|(token, _)| if let Token::Number(digits) = token { Some(&digits[..]) } else { None })
    }

    /// A number alone, from 0 to below the modulus.
    fn is_residue(&self, modulus: &BigInt) -> bool {
        self.tokens.len() == 1 && self.value < *modulus
    }
}

/// With only the digits 0 and 1, it may be a binary sum, or a sum with no carrying.
fn is_true_in_binary(left: &Side, right: &Side) -> bool {
    let bits = |digits: &str| BigInt::parse_bytes(digits.as_bytes(), 2);
    let Some(all) = left.numbers().chain(right.numbers()).map(bits).collect::<Option<Vec<BigInt>>>() else {
        return false;
    };
    let value =
        |side: &Side| whole_value(expression(side.tokens, |digits| bits(digits).unwrap_or_default().to_string()));
    value(left) == value(right) || all.iter().fold(BigInt::ZERO, |sum, term| sum ^ term) == BigInt::ZERO
}

/// A modulus that is named in a passage, and where. It is `None` if it is a letter or a computed value.
struct Modulus {
    value: Option<BigInt>,
    paragraph: usize,
}

fn moduli_in(passages: &[Passage]) -> Vec<Modulus> {
    let found = passages.iter().flat_map(|passage| {
        MODULUS.captures_iter(&passage.text.text).map(|found| Modulus {
            value: found.get(1).and_then(|digits| digits.as_str().parse().ok()).filter(|value| *value != BigInt::ZERO),
            paragraph: passage.setting.paragraph,
        })
    });
    found.collect()
}

/// A modulus that is named beside it explains any congruence. One elsewhere in the lesson explains only a sum that is
/// reduced, and so does 2 where every number is a bit.
fn is_congruence(left: &Side, right: &Side, passage: &Passage, moduli: &[Modulus]) -> bool {
    let holds = |modulus: &BigInt| (&left.value - &right.value).is_multiple_of(modulus);
    let reduces = |modulus: &BigInt| holds(modulus) && (left.is_residue(modulus) || right.is_residue(modulus));
    let are_bits = left.numbers().chain(right.numbers()).all(|digits| digits == "0" || digits == "1");
    are_bits && reduces(&2.into())
        || moduli.iter().any(|Modulus { value, paragraph }| match (value, *paragraph == passage.setting.paragraph) {
            (Some(modulus), true) => holds(modulus),
            (Some(modulus), false) => reduces(modulus),
            (None, is_near) => is_near,
        })
}
