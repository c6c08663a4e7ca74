//! Equations that are false, as a reader sees them.
//!
//! A false alarm costs an author's trust, so an equation is judged only if both of its sides are plainly arithmetic.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use regex::Regex;

use super::Passage;
use super::arithmetic::Side;
use super::tokens::{self, Located, Number, Token};
use crate::diagnostic::{Fault, Span};
use crate::expr::Expression;
use crate::lesson::maths::Maths;
use crate::locale::Words;
use crate::markdown::Excerpt;
use crate::value::{Value, decimal};

/// Of the true value, in a message.
const SHOWN_DIGITS: usize = 12;

/// "mod 2", "modulo 10", "módulo 3", `\pmod{7}`. With no number, the modulus is unknown.
static MODULUS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:\b|\\[bp])m[oó]d(?:ulo|ulus)?(?:[ {}~\\,;]*([0-9]{1,9})|\b)").expect("the pattern is valid")
});

/// Words that excuse a result with fewer figures.
static ROUNDING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\bs\.? ?f\b|\bsig(?:nific|\.? fig)|\bnearest\b|\bround|\bredonde").expect("the pattern is valid")
});
/// Words that excuse a quotient with no fraction.
static REMAINDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b(?:r|rem|remainder|left over|resto|residuo|sobran?)\b").expect("the pattern is valid")
});
static BEARING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\b(?:bearing|rumbo)s?\b").expect("the pattern is valid"));
static BASE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\b(?:(hex|hexadecimal)|(octal)|base (\d+))\b").expect("the pattern is valid"));

/// Some of a lesson's passages, ready to be judged under any values of their evals.
pub(in crate::lesson) struct Equations<'a> {
    /// Those that may hold an equation.
    candidates: Vec<(&'a Passage<'a>, Vec<Located<'a>>)>,
    /// All of the lesson's, which may name a modulus.
    all: &'a [Passage<'a>],
    moduli: OnceCell<Vec<Modulus>>,
    words: &'a Words,
}

#[derive(Default)]
pub(in crate::lesson) struct Findings<'a> {
    /// An error for each false one with a computed value, and a warning for each other.
    pub faults: Vec<Fault>,
    /// The evals in the true ones, each with its passage.
    pub confirmed: Vec<(&'a Expression, &'a Passage<'a>)>,
}

/// A modulus that is named in a passage, and where. It is `None` if it is a letter or a computed value.
struct Modulus {
    value: Option<BigInt>,
    paragraph: usize,
}

impl<'a> Equations<'a> {
    pub(in crate::lesson) fn new(
        all: &'a [Passage<'a>],
        is_wanted: impl Fn(&Passage) -> bool,
        words: &'a Words,
    ) -> Self {
        // An eval may print a whole equation.
        let may_have_one = |passage: &&Passage| passage.text.text.contains(['=', '%']) || passage.evals().count() > 0;
        let passages =
            all.iter().filter(may_have_one).filter(|passage| !passage.setting.may_be_false && is_wanted(passage));
        let mut candidates: Vec<_> = passages.map(|passage| (passage, tokens::of_passage(passage, words))).collect();
        let sequels = candidates.iter().flat_map(|(passage, tokens)| tokens::after_formulae(passage, tokens));
        let mut sequels: HashMap<*const Maths, _> = sequels.map(|(maths, run)| (maths as _, run)).collect();
        // A formula that ends in `=` has its other side in the prose.
        for (passage, tokens) in &mut candidates {
            if let Some(equals) = tokens.last().filter(|last| matches!(last.token, Token::Equals)).cloned()
                && let Some(sequel) = passage.maths.and_then(|maths| sequels.remove(&(maths as _)))
            {
                tokens.extend(sequel.into_iter().map(|located| Located { range: equals.range.clone(), ..located }));
            }
        }
        Self { candidates, all, moduli: OnceCell::new(), words }
    }

    /// `values` gives what an eval prints, if that is known. `is_asserted` says whether a passage claims what it says.
    pub(in crate::lesson) fn judge(
        &self,
        values: impl Fn(&Expression) -> Option<Value>,
        is_asserted: impl Fn(&Passage) -> bool,
    ) -> Findings<'a> {
        let mut findings = Findings::default();
        for (passage, tokens) in self.candidates.iter().filter(|(passage, _)| is_asserted(passage)) {
            let tokens = tokens::filled(tokens, passage.maths.is_some(), &values, self.words);
            for run in tokens.split_inclusive(|located| matches!(located.token, Token::Boundary | Token::Unit)) {
                self.judge_run(passage, run, &mut findings);
            }
        }
        findings
    }

    /// `run` reaches to the next word or punctuation mark, and includes it.
    fn judge_run(&self, passage: &'a Passage<'a>, mut run: &[Located<'a>], findings: &mut Findings<'a>) {
        let mut has_unit = false;
        if let [before @ .., end @ Located { token: Token::Boundary | Token::Unit, .. }] = run {
            // "Is 3 × 4 = 13?" claims nothing.
            if passage.text.text[end.range.clone()] == *"?" {
                return;
            }
            has_unit = matches!(end.token, Token::Unit);
            run = before;
        }
        let is_share = ["of", "%"].iter().all(|sign| run.iter().any(|located| located.is(sign)));
        for chain in run.split(|located| matches!(located.token, Token::Is) && !is_share) {
            let sides: Vec<_> = chain.split(|located| matches!(located.token, Token::Equals | Token::Is)).collect();
            if sides.len() == 1 {
                continue;
            }
            let is_worked = sides.iter().any(|side| Side::read(side, false).is_some_and(|side| side.has_operator()));
            for (place, pair) in sides.windows(2).enumerate() {
                let &[left, right] = pair else { continue };
                let is_last = place + 2 == sides.len();
                let fault = match division_with_remainder(left, right) {
                    Some(true) => None,
                    Some(false) => Some(wrong_remainder(passage, left, right)),
                    None => {
                        let Some((left, right)) = comparable(left, right, has_unit && is_last, is_worked) else {
                            continue;
                        };
                        (!self.is_true(&left, &right, passage)).then(|| false_equation(passage, &left, &right))
                    }
                };
                match fault {
                    Some(fault) => findings.faults.push(fault),
                    None => findings
                        .confirmed
                        .extend(left.iter().chain(right).filter_map(|located| Some((located.source?, passage)))),
                }
            }
        }
    }

    fn is_true(&self, left: &Side, right: &Side, passage: &Passage) -> bool {
        let beside = self.all.iter().filter(|other| other.setting.paragraph == passage.setting.paragraph);
        let says = |words: &Regex| beside.clone().any(|other| words.is_match(&other.text.text));
        let is_quotient = || left.has("÷") && left.readings[0].value.floor() == right.readings[0].value;
        left.readings.iter().any(|own| right.readings.iter().any(|other| own.agrees_with(other)))
            || right.to_its_last_figure().is_some_and(|rough| rough.agrees_with(&left.readings[0])) && says(&ROUNDING)
            || is_quotient() && says(&REMAINDER)
            || is_true_in_binary(left, right)
            || is_same_direction(left, right) && says(&BEARING)
            || beside.clone().flat_map(bases_in).any(|base| is_true_in_base(left, right, base))
            || is_congruence(left, right, passage, self.moduli.get_or_init(|| moduli_in(self.all)))
    }
}

/// An error for the first of a directive's computed texts that holds a false equation.
pub(in crate::lesson) fn judge_statements(statements: &[String], span: Span, words: &Words) -> Option<Fault> {
    statements.iter().filter(|statement| statement.contains(['=', '%'])).find_map(|statement| {
        let mut text = Excerpt::default();
        text.append_made(statement, span);
        let passages = [Passage { text, holes: Vec::new(), maths: None, setting: Default::default() }];
        Equations::new(&passages, |_| true, words).judge(|_| None, |_| true).faults.pop()?;
        let fault = Fault::error(span, format!("this prints an equation that is false: {statement}"));
        Some(fault.hint("mend the expression that makes it; if it is meant, give each side a column of its own"))
    })
}

/// The two sides, if they state a sum, or stand in a chain that `is_worked` out. "A = 1 = 2" is a label, and "3 of 4"
/// may be only a count.
fn comparable<'t, 'a>(
    left: &'t [Located<'a>],
    right: &'t [Located<'a>],
    has_unit: bool,
    is_worked: bool,
) -> Option<(Side<'t, 'a>, Side<'t, 'a>)> {
    let left = Side::read(left, false)?;
    let right = Side::read(right, has_unit)?;
    let either_has = |sign: &str| left.has(sign) || right.has(sign);
    let is_share = ["%", "/", "over"].into_iter().any(either_has);
    let is_sum = is_worked || either_has("%");
    // As in "25% = 90°", of a pie chart.
    let is_angle_of = |angle: &Side, share: &Side| {
        angle.has("°") && !["°", "+", "-", "×", "÷"].into_iter().any(|sign| share.has(sign))
    };
    let is_turn = is_angle_of(&left, &right) || is_angle_of(&right, &left);
    (is_sum && !is_turn && (is_share || !either_has("of"))).then_some((left, right))
}

/// Whether "17 ÷ 5 = 3 r 2" is true, if the sides have that form.
fn division_with_remainder(left: &[Located], right: &[Located]) -> Option<bool> {
    let ([dividend, division, divisor], [quotient, r, remainder]) = (left, right) else { return None };
    let whole = |located: &Located| Some(located.number().filter(|own| own.value.is_integer())?.value.to_integer());
    let divisor = whole(divisor).filter(|divisor| *divisor > BigInt::ZERO)?;
    let is_true = whole(dividend)?.div_mod_floor(&divisor) == (whole(quotient)?, whole(remainder)?);
    ((division.is("÷") || division.is("/")) && r.is("r")).then_some(is_true)
}

fn extent(from: &[Located], to: &[Located]) -> Range<usize> {
    from[0].range.start..to[to.len() - 1].range.end
}

fn role(passage: &Passage, name: &str, inside: &str) -> String {
    if passage.maths.is_some() { format!("`\\{name}{{{inside}}}`") } else { format!("{{{name}}}`{inside}`") }
}

/// One with a computed value is an error, since it would be printed on every copy with no one to read it first.
fn report(passage: &Passage, left: &[Located], right: &[Located], why: String) -> Fault {
    let span = passage.text.span(extent(left, right));
    let message = format!("this equation is false: {why}");
    if left.iter().chain(right).all(|located| located.source.is_none()) {
        return Fault::warning(span, message);
    }
    let excuse = role(passage, "typed", "=");
    Fault::error(span, message)
        .hint(format!("mend its signs or its values; if it is meant, write {excuse} for its `=`"))
}

fn wrong_remainder(passage: &Passage, left: &[Located], right: &[Located]) -> Fault {
    let [left_side, right_side] = [left, right].map(|tokens| Side { tokens, readings: Vec::new() }.read_out());
    report(passage, left, right, format!("it reads {left_side} = {right_side}"))
        .hint("`a // b` gives the quotient, and `a % b` the remainder")
}

fn false_equation(passage: &Passage, left: &Side, right: &Side) -> Fault {
    if left.tokens.iter().chain(right.tokens).any(|located| located.source.is_some()) {
        return report(
            passage,
            left.tokens,
            right.tokens,
            format!("it reads {} = {}", left.read_out(), right.read_out()),
        );
    }
    let text = &passage.text.text;
    let (worked, result) = if left.has_operator() { (left, right) } else { (right, left) };
    // "5 of 8" is a share, and "25% of 80" a product.
    let of = if worked.has("%") || worked.has("/") || worked.has("over") { "*" } else { "/" };
    let mut value = worked.value(of, |number| number.value.clone()).unwrap_or_default();
    let mut expression =
        worked.expression(of, |number| Value::from(number.value.clone()).to_string()).unwrap_or_default();
    let unit = if result.has("%") && !result.has_operator() { "%" } else { "" };
    if !unit.is_empty() {
        value *= BigInt::from(100);
        expression = format!("100 * ({expression})");
    }
    let value = format!("{}{unit}", decimal::significant(&value, SHOWN_DIGITS));
    let whole = &text[extent(left.tokens, right.tokens)];
    report(passage, left.tokens, right.tokens, format!("{} is {value}", &text[extent(worked.tokens, worked.tokens)]))
        .hint(format!("let it be computed: {}", role(passage, "eval", &expression)))
        .hint(format!("if it is meant, write {}, or name its modulus", role(passage, "typed", whole)))
}

/// As the bearing in "250° + 180° = 070°" is.
fn is_same_direction(left: &Side, right: &Side) -> bool {
    let turns = (&left.readings[0].value - &right.readings[0].value) / BigInt::from(360);
    left.has("°") && right.has("°") && turns.is_integer()
}

/// The bases that it names.
fn bases_in<'p>(passage: &'p Passage) -> impl Iterator<Item = u32> + 'p {
    BASE.captures_iter(&passage.text.text).filter_map(|found| match (found.get(1), found.get(2)) {
        (Some(_), _) => Some(16),
        (_, Some(_)) => Some(8),
        _ => found[3].parse().ok().filter(|base| (2..=36).contains(base)),
    })
}

fn in_base(number: &Number, base: u32) -> Option<BigInt> {
    BigInt::parse_bytes(number.digits.as_bytes(), base)
}

/// It may be a sum in that base, or a number in that base and its value.
fn is_true_in_base(left: &Side, right: &Side, base: u32) -> bool {
    let value_of = |side: &Side| {
        side.numbers()
            .all(|number| in_base(number, base).is_some())
            .then(|| side.value("*", |own| in_base(own, base).unwrap_or_default().into()))?
    };
    let converts_to = |number: &Side, other: &Side| {
        !number.has_operator() && value_of(number).is_some_and(|value| value == other.readings[0].value)
    };
    converts_to(left, right)
        || converts_to(right, left)
        || value_of(left).is_some_and(|value| Some(value) == value_of(right))
}

/// With only the digits 0 and 1, it may be in binary without saying so, or be a sum with no carrying.
fn is_true_in_binary(left: &Side, right: &Side) -> bool {
    let all: Option<Vec<BigInt>> = left.numbers().chain(right.numbers()).map(|number| in_base(number, 2)).collect();
    is_true_in_base(left, right, 2)
        || all.is_some_and(|all| all.iter().fold(BigInt::ZERO, |sum, term| sum ^ term) == BigInt::ZERO)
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
    let difference = &left.readings[0].value - &right.readings[0].value;
    let holds = |modulus: &BigInt| difference.is_integer() && difference.to_integer().is_multiple_of(modulus);
    let is_residue = |side: &Side, modulus: &BigInt| {
        side.tokens.len() == 1 && side.readings[0].value < BigRational::from(modulus.clone())
    };
    let reduces = |modulus: &BigInt| holds(modulus) && (is_residue(left, modulus) || is_residue(right, modulus));
    let are_bits = left.numbers().chain(right.numbers()).all(|number| number.digits == "0" || number.digits == "1");
    // In "17 mod 5 = 2" the modulus has been applied, whatever it is.
    let is_applied = left.has("mod");
    are_bits && reduces(&2.into())
        || moduli.iter().any(|Modulus { value, paragraph }| match (value, *paragraph == passage.setting.paragraph) {
            (Some(modulus), true) => holds(modulus),
            (Some(modulus), false) => reduces(modulus),
            (None, is_near) => is_near && !is_applied,
        })
}
