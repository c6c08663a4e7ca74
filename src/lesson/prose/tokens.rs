//! A passage as the numbers and signs that a reader sees in it.

use std::ops::Range;
use std::sync::LazyLock;

use num_rational::BigRational;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::numerals::numerals;
use super::{HOLE, Passage, eval_in};
use crate::expr::Expression;
use crate::lesson::maths::{DEGREES, Maths};
use crate::lesson::resolved::Item;
use crate::locale::Words;
use crate::markdown::{Node, closing_brace};
use crate::value::{Piece, Value, decimal};

/// Words that may make the number before them another, as in "2 × 30 = 1 hour".
const UNITS: &str = "dozen pair hundred thousand million billion second minute min hour h day week year byte kb mb gb \
    tb kib mib gib kilobyte megabyte gigabyte mm cm m km metre meter kilometre g kg gram ml l litre p pence pound cent \
    tonne foot feet ft inch inche per \
    docena par mil millón millone segundo minuto hora día semana año metro gramo litro euro céntimo";
/// Words that work on the numbers beside them.
const OPERATIONS: &str = "x plus minus times over by xor choose squared cubed sin cos tan log ln \
    ones tens hundreds tenths hundredths thousandths halves thirds quarters fifths lots groups recurring am pm \
    más menos por entre sen unidades decenas centenas décimas centésimas periódico";
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// As in `\frac12`.
static SHORT_FRACTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\\[dt]?frac ?([0-9]) ?([0-9])").expect("the pattern is valid"));

#[derive(Clone)]
pub(super) enum Token<'a> {
    Number(Number),
    /// An operator, or a bracket. Braces group without being seen.
    Sign(&'static str),
    Equals,
    /// It equates only in "5 of 8 is 62.5%".
    Is,
    /// Words or punctuation, which end an equation.
    Boundary,
    /// A boundary that names a unit.
    Unit,
    /// A variable or the like, which makes its side more than arithmetic.
    Unknown,
    Eval(&'a Expression),
}

#[derive(Clone)]
pub(super) struct Number {
    /// As it is shown, with no group marks, and a full stop before any decimals.
    pub digits: String,
    pub value: BigRational,
}

#[derive(Clone)]
pub(super) struct Located<'a> {
    pub token: Token<'a>,
    /// In the passage's text.
    pub range: Range<usize>,
    /// The eval that printed it.
    pub source: Option<&'a Expression>,
}

impl Located<'_> {
    pub(super) fn is(&self, sign: &str) -> bool {
        matches!(self.token, Token::Sign(own) if own == sign)
    }

    pub(super) fn number(&self) -> Option<&Number> {
        if let Token::Number(number) = &self.token { Some(number) } else { None }
    }
}

pub(super) fn of_passage<'a>(passage: &Passage<'a>, words: &Words) -> Vec<Located<'a>> {
    let text = passage.text.text.as_str();
    let evals: Vec<(Range<usize>, &Expression)> = match passage.maths {
        Some(maths) => maths.evals.iter().map(|(range, expression)| (range.clone(), expression)).collect(),
        None => {
            let holes = text.match_indices(HOLE).zip(&passage.holes);
            holes.filter_map(|((at, mark), &hole)| Some((at..at + mark.len(), eval_in(hole)?))).collect()
        }
    };
    read(text, passage.maths.is_some(), &evals, words)
}

/// For each formula in a passage that is followed by an eval, as in ``$2 \times 3 =$ {gap}`6` ``: the tokens from
/// there to the end of its clause.
pub(super) fn after_formulae<'a>(passage: &Passage<'a>, tokens: &[Located<'a>]) -> Vec<(&'a Maths, Vec<Located<'a>>)> {
    let holes = passage.text.text.match_indices(HOLE).zip(&passage.holes);
    let found = holes.filter_map(|((at, _), hole)| {
        let Node::Special(Item::Maths(maths)) = hole else { return None };
        let after = &tokens[tokens.partition_point(|located| located.range.start <= at)..];
        let ends = |located: &Located| matches!(located.token, Token::Boundary | Token::Unit | Token::Unknown);
        let run = after.split_inclusive(ends).next()?;
        // A question claims nothing, and a word may change what the number means, as "tenths" does.
        let end = &passage.text.text[run[run.len() - 1].range.clone()];
        let is_plain = end != "?" && !end.starts_with(char::is_alphabetic);
        (matches!(run[0].token, Token::Eval(_)) && is_plain).then(|| (maths, run.to_vec()))
    });
    found.collect()
}

/// The same tokens, with what each eval prints in its place.
pub(super) fn filled<'a>(
    tokens: &[Located<'a>],
    is_maths: bool,
    values: impl Fn(&Expression) -> Option<Value>,
    words: &Words,
) -> Vec<Located<'a>> {
    let mut filled = Vec::new();
    for located in tokens {
        let Token::Eval(expression) = located.token else {
            filled.push(located.clone());
            continue;
        };
        let printed = values(expression).map_or(vec![Token::Unknown], |value| of_value(&value, is_maths, words));
        let range = &located.range;
        filled.extend(printed.into_iter().map(|token| Located {
            token,
            range: range.clone(),
            source: Some(expression),
        }));
    }
    filled
}

fn of_value<'a>(value: &Value, is_maths: bool, words: &Words) -> Vec<Token<'a>> {
    let (Piece::Number { shown, .. } | Piece::Words(shown)) = Piece::of(value);
    match (value.as_number(), shown.strip_prefix('-')) {
        // Maths brackets a negative number where that is needed, and prose does not.
        (Some(number), Some(size)) if !is_maths => {
            vec![Token::Sign("-"), Token::Number(Number { digits: size.into(), value: -number })]
        }
        (Some(value), _) => vec![Token::Number(Number { digits: shown, value })],
        // A string of digits may be a code or a binary number, but a text with signs in it is a sum.
        (None, _) if !is_maths && value.as_text().is_some() && !shown.bytes().all(|byte| byte.is_ascii_digit()) => {
            let printed = value.printed(words).unwrap_or_default();
            let is_word = |token: &Token| matches!(token, Token::Boundary | Token::Unit);
            let tokens = read(&printed, false, &[], words).into_iter().map(|located| located.token);
            tokens.map(|token| if is_word(&token) { Token::Unknown } else { token }).collect()
        }
        (None, _) => vec![Token::Unknown],
    }
}

fn read<'a>(text: &str, is_maths: bool, evals: &[(Range<usize>, &'a Expression)], words: &Words) -> Vec<Located<'a>> {
    let mut numerals = numerals(text, is_maths, words).into_iter().peekable();
    let mut evals = evals.iter().peekable();
    let mut tokens = Vec::new();
    // The signs that each fraction has yet to add, and where.
    let mut waiting: Vec<(usize, &'static str)> = Vec::new();
    let mut at = 0;
    while at < text.len() {
        while numerals.next_if(|numeral| numeral.range.start < at).is_some() {}
        while evals.next_if(|(range, _)| range.start < at).is_some() {}
        let rest = &text[at..];
        let (found, length) = if let Some((range, expression)) = evals.next_if(|(range, _)| range.start == at) {
            (vec![Token::Eval(expression)], range.len())
        } else if let Some(numeral) = numerals.next_if(|numeral| numeral.range.start == at) {
            (vec![if numeral.is_clear { number(numeral.digits) } else { Token::Unknown }], numeral.range.len())
        } else if let Some((name, top, bottom)) = fraction(rest).filter(|_| is_maths) {
            waiting.extend([(at + bottom, "}"), (at + top, "over")]);
            (vec![Token::Sign("{")], name)
        } else if is_maths
            && rest.starts_with('\\')
            && let Some(found) = SHORT_FRACTION.captures(rest)
        {
            (vec![simple_fraction(&found[1], &found[2])], found[0].len())
        } else if let Some(degrees) = DEGREES.iter().find(|degrees| rest.starts_with(**degrees)) {
            (vec![Token::Sign("°")], degrees.len())
        } else if is_maths && rest.starts_with('\\') {
            let (token, length) = command(rest);
            (Vec::from_iter(token), length)
        } else if rest.starts_with(|c| RAISED_DIGITS.contains(c)) {
            power(rest)
        } else {
            let (token, length) = mark(&text[..at], rest, is_maths);
            (Vec::from_iter(token), length)
        };
        let range = at..at + length;
        at = range.end;
        let due = std::iter::from_fn(|| waiting.pop_if(|(place, _)| *place <= at)).map(|(_, sign)| Token::Sign(sign));
        tokens.extend(found.into_iter().chain(due).map(|token| Located { token, range: range.clone(), source: None }));
    }
    hide_mixed_measures(text, &mut tokens);
    tokens
}

/// The first number of "1 hour 30 minutes", or of "5 feet and 3 inches", is not the whole result.
fn hide_mixed_measures(text: &str, tokens: &mut [Located]) {
    for at in 0..tokens.len() {
        let is_and = |located: &&Located| ["and", "y"].contains(&&text[located.range.clone()]);
        let mut next = tokens[at..].iter().filter(|located| !is_and(located)).map(|located| &located.token);
        if matches!(tokens[at].token, Token::Unit)
            && let (Some(Token::Number(_) | Token::Eval(_)), Some(Token::Unit)) = (next.nth(1), next.next())
        {
            tokens[at].token = Token::Unknown;
        }
    }
}

fn number<'a>(digits: String) -> Token<'a> {
    decimal::parse(&digits).map_or(Token::Unknown, |value| Token::Number(Number { digits, value }))
}

fn simple_fraction<'a>(top: &str, bottom: &str) -> Token<'a> {
    let digits = format!("{top}/{bottom}");
    digits.parse().map_or(Token::Unknown, |value| Token::Number(Number { digits, value }))
}

/// If this starts `\frac{a}{b}`: where its name ends, and where each of its two groups does.
fn fraction(rest: &str) -> Option<(usize, usize, usize)> {
    let name = ["\\frac", "\\dfrac", "\\tfrac"].iter().find(|name| rest.starts_with(**name))?.len();
    let group_end = |start: usize| Some(start + 2 + closing_brace(rest[start..].strip_prefix('{')?)?);
    let top = group_end(name)?;
    Some((name, top, group_end(top)?))
}

/// An exponent in raised digits.
fn power<'a>(rest: &str) -> (Vec<Token<'a>>, usize) {
    let raised = rest.split(|c| !RAISED_DIGITS.contains(c)).next().unwrap_or_default();
    let digits = raised.chars().filter_map(|c| RAISED_DIGITS.chars().position(|known| known == c));
    (vec![Token::Sign("^"), number(digits.map(|digit| digit.to_string()).collect())], raised.len())
}

/// What a LaTeX command is, unless it is only space, and its length.
fn command<'a>(rest: &str) -> (Option<Token<'a>>, usize) {
    let letters = rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let length = if letters > 0 { 1 + letters } else { rest.ceil_char_boundary(2) };
    let group = rest[length..].strip_prefix('{').and_then(|inside| Some(&inside[..closing_brace(inside)?]));
    let is_in_number = |c: char| c.is_ascii_digit() || "?.,{}".contains(c);
    let token = match (&rest[1..length], group) {
        ("times" | "cdot", _) => Token::Sign("×"),
        ("div", _) => Token::Sign("÷"),
        ("%", _) => Token::Sign("%"),
        ("bmod", _) => Token::Sign("mod"),
        ("sqrt", _) => Token::Sign("√"),
        ("Omega", _) => Token::Unit,
        ("left" | "right" | "," | ";" | "!" | " " | "pounds" | "$" | "displaystyle" | "boxed", _) => {
            return (None, length);
        }
        // Their braces would group a sum, though a reader sees no brackets.
        ("mathbf" | "boldsymbol" | "underline", Some(inside)) if inside.chars().all(is_in_number) => {
            return (None, length);
        }
        // One letter may be a constant, as `e` and `i` are.
        ("mathrm", Some(inside)) if !["e", "i", "j"].contains(&inside) && inside.starts_with(char::is_alphabetic) => {
            return (Some(Token::Unit), length + inside.len() + 2);
        }
        ("\\", _) if rest[length..].trim_start_matches([' ', '\n', '&']).starts_with(['=', '+', '-']) => {
            return (None, length);
        }
        ("text", Some(inside)) => return (word(inside.trim()), length + inside.len() + 2),
        ("begin" | "end" | "pmod", Some(inside)) => return (Some(Token::Boundary), length + inside.len() + 2),
        ("\\" | "quad" | "qquad" | "pmod", _) => Token::Boundary,
        _ => Token::Unknown,
    };
    (Some(token), length)
}

fn word<'a>(word: &str) -> Option<Token<'a>> {
    let word = word.to_lowercase();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    Some(match word.as_str() {
        // As in "out of".
        "out" => return None,
        "of" | "de" => Token::Sign("of"),
        "is" | "es" => Token::Is,
        "mod" => Token::Sign("mod"),
        "r" | "rem" | "remainder" | "resto" => Token::Sign("r"),
        _ if is_in(OPERATIONS, &word) => Token::Unknown,
        _ if is_in(UNITS, &word) || is_in(UNITS, word.trim_end_matches('s')) => Token::Unit,
        _ => Token::Boundary,
    })
}

fn mark<'a>(before: &str, rest: &str, is_maths: bool) -> (Option<Token<'a>>, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    let is_digit = |c: char| c.is_ascii_digit() || c == HOLE;
    if first.is_alphabetic() && !is_maths {
        let typed = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let after = &rest[typed.len()..];
        let token = match typed {
            "x" if before.trim_end().ends_with(is_digit) && after.trim_start().starts_with(is_digit) => {
                Some(Token::Sign("×"))
            }
            _ if before.ends_with(is_digit) || after.starts_with(|c| is_digit(c) || c == '(') => Some(Token::Unknown),
            "AND" | "OR" => Some(Token::Unknown),
            // As in "o'clock".
            "o" if after.starts_with(['\'', '’']) => Some(Token::Unknown),
            _ => word(typed),
        };
        return (token, typed.len());
    }
    let after = &rest[first.len_utf8()..];
    let token = match first {
        '=' => Token::Equals,
        '+' => Token::Sign("+"),
        '-' | '−' | '–' => Token::Sign("-"),
        '*' | '×' | '·' | '⋅' => Token::Sign("×"),
        '/' => Token::Sign("/"),
        '÷' => Token::Sign("÷"),
        '^' => Token::Sign("^"),
        '√' => Token::Sign("√"),
        '¼'..='¾' | '⅐'..='⅞' => {
            let spelt: String = first.nfkc().collect();
            spelt.split_once('⁄').map_or(Token::Unknown, |(top, bottom)| simple_fraction(top, bottom))
        }
        '%' if after.trim_start().starts_with(is_digit) => Token::Sign("mod"),
        '%' => Token::Sign("%"),
        // A recurring decimal, as in 0.1(6).
        '(' if after.starts_with(is_digit) && before.trim_end_matches(is_digit).ends_with(['.', ',']) => Token::Unknown,
        '(' => Token::Sign("("),
        ')' => Token::Sign(")"),
        '{' if is_maths => Token::Sign("{"),
        '}' if is_maths => Token::Sign("}"),
        '&' if is_maths => return (None, 1),
        '£' | '$' | '€' => return (None, first.len_utf8()),
        '.' if rest.starts_with("..") || before.ends_with('.') => Token::Unknown,
        // Inside a number that is partly computed, a time or a ratio. In maths an eval stands as question marks.
        '.' | ',' | ':' if after.starts_with(|c| is_digit(c) || c == '?') => Token::Unknown,
        ':' if before.ends_with(' ') => Token::Unknown,
        // A factorial.
        '!' if is_maths || after.trim_start().starts_with(['=', '+', '×', '*', '/']) => Token::Unknown,
        '|' | '?' if is_maths => Token::Unknown,
        '.' | ',' | ';' | ':' | '!' | '?' | '|' | '"' | '“' | '”' | '‘' | '«' | '»' | '¿' | '¡' | '—' => {
            Token::Boundary
        }
        _ if first.is_whitespace() => return (None, first.len_utf8()),
        _ => Token::Unknown,
    };
    (Some(token), first.len_utf8())
}
