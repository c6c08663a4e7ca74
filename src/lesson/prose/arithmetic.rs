//! Working out one side of an equation.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::tokens::{Located, Number, Token};
use crate::expr::{Context, Expression};
use crate::markdown::Excerpt;
use crate::value::decimal::power_of_ten;

/// How many of one unit may make another.
const CONVERSIONS: [u32; 17] =
    [2, 7, 8, 10, 12, 24, 60, 100, 365, 1000, 1024, 3600, 8000, 8192, 1_000_000, 1 << 20, 1_000_000_000];

/// One side that is plainly arithmetic.
pub(super) struct Side<'t, 'a> {
    pub tokens: &'t [Located<'a>],
    /// The first is the plainest. Some ways of writing have others.
    pub readings: Vec<Reading>,
}

#[derive(Clone)]
pub(super) struct Reading {
    pub value: BigRational,
    /// How far the true value may be from it, if it may have been rounded.
    slack: BigRational,
}

impl Reading {
    /// A half is rounded away from zero.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let (rough, fine) = if self.slack > other.slack { (self, other) } else { (other, self) };
        let difference = (&rough.value - &fine.value).abs();
        difference < rough.slack || difference == rough.slack && rough.value.abs() >= fine.value.abs()
    }

    fn times(&self, factor: &BigRational) -> Self {
        Self { value: &self.value * factor, slack: &self.slack * factor }
    }
}

impl<'t, 'a> Side<'t, 'a> {
    /// `None` unless it is arithmetic. A bracket around the whole equation is passed over.
    pub(super) fn read(tokens: &'t [Located<'a>], has_unit: bool) -> Option<Self> {
        let count = |sign| tokens.iter().filter(|token| token.is(sign)).count();
        let tokens = match tokens {
            [inside @ .., last] if last.is("(") || last.is(")") && count(")") > count("(") => inside,
            [first, inside @ ..] if first.is("(") && count("(") > count(")") => inside,
            whole => whole,
        };
        // A sign that stands apart at the start belongs to a word before it, as in "n - 2 = 5".
        if matches!(tokens, [minus, next, ..] if minus.is("-") && minus.range.end < next.range.start) {
            return None;
        }
        let mut side = Self { tokens, readings: Vec::new() };
        // "80 + 10%" may mean 88.
        let has_sum = tokens.iter().skip(1).any(|token| token.is("+") || token.is("-"));
        if has_sum && (1..side.numbers().count()).contains(&count("%")) {
            return None;
        }
        let of_meanings: &[&str] = if side.has("of") { &["*", "/"] } else { &["*"] };
        for of in of_meanings {
            let value = side.value(of, |number| number.value.clone())?;
            side.readings.push(Reading { slack: side.slack(&value), value });
        }
        let plainest = side.readings[0].clone();
        // As in "5/8 × 100 = 62.5%".
        if side.has("%") && !side.has_operator() {
            side.readings.push(plainest.times(&power_of_ten(2)));
        }
        for factor in CONVERSIONS.iter().filter(|_| has_unit).map(|&factor| BigRational::from(BigInt::from(factor))) {
            let exact = Reading { slack: BigRational::zero(), ..plainest.clone() };
            // Only a decimal is taken to be rounded, or a small number would stand for nearly anything.
            let reading = if plainest.value.is_integer() { &exact } else { &plainest };
            side.readings.extend([reading.times(&factor), reading.times(&factor.recip())]);
        }
        Some(side)
    }

    pub(super) fn has(&self, sign: &str) -> bool {
        self.tokens.iter().any(|token| token.is(sign))
    }

    pub(super) fn has_operator(&self) -> bool {
        self.numbers().nth(1).is_some() || self.has("√")
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.tokens.iter().filter_map(Located::number)
    }

    /// If it is one whole number, whose zeros at the end may come from rounding.
    pub(super) fn to_its_last_figure(&self) -> Option<Reading> {
        let digits = &self.numbers().next().filter(|only| only.value.is_integer() && !self.has_operator())?.digits;
        let zeros = digits.len() - digits.trim_end_matches('0').len();
        Some(Reading { slack: power_of_ten(zeros as i32) / BigInt::from(2), ..self.readings[0].clone() })
    }

    /// Half of the last digit, if it is one number: alone, as a percentage or times a power of ten.
    fn slack(&self, value: &BigRational) -> BigRational {
        // A root is not worked out exactly.
        if self.has("√") {
            return power_of_ten(-9) * (value.abs() + BigRational::one());
        }
        let numbers: Vec<&Number> = self.numbers().collect();
        let number = match numbers[..] {
            [only] => only,
            [first, ten, _] if ten.digits == "10" && self.has("×") && self.has("^") => first,
            _ => return BigRational::zero(),
        };
        if number.digits.contains('/') {
            return BigRational::zero();
        }
        let places = number.digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let scale = if number.value.is_zero() { BigRational::one() } else { (value / &number.value).abs() };
        power_of_ten(-(places as i32)) * scale / BigInt::from(2)
    }

    /// `of` is the operator that the word stands for, and `number` gives each number's value.
    pub(super) fn value(&self, of: &str, number: impl Fn(&Number) -> BigRational) -> Option<BigRational> {
        let expression = self.expression(of, |own| format!("({})", number(own)))?;
        let parsed = Expression::parse(&Excerpt::at(0, expression)).ok()?;
        parsed.value(Context { values: &|_| None, draws: None, meter: None }).ok()?.as_number()
    }

    /// As an `{eval}` would have it, with each number as `number` writes it. `None` if it could be read in two ways.
    pub(super) fn expression(&self, of: &str, number: impl Fn(&Number) -> String) -> Option<String> {
        let mut parts: Vec<String> = Vec::new();
        let mut rest = self.tokens;
        let mut previous: Option<&Located> = None;
        while let [first, after @ ..] = rest {
            let follows_operand = previous.is_some_and(|last| last.number().is_some() || last.is(")") || last.is("°"));
            let starts_group = previous.is_none_or(|last| last.is("(") || last.is("{"));
            let is_raised = |at: usize| after.get(at).is_some_and(|next| next.is("^"));
            let mut taken = 1;
            match (&first.token, after) {
                (Token::Number(whole), _) if let Some((part, length)) = fraction_after(whole, after) => {
                    parts.push(format!("({} + {})", number(whole), number(&part)));
                    taken = 1 + length;
                }
                (Token::Sign("°"), _) => {}
                (Token::Sign("√"), [next, ..]) => {
                    let opens = next.is("{") || next.is("(");
                    parts.push(if opens { "sqrt(".into() } else { format!("sqrt({})", number(next.number()?)) });
                    taken = 2;
                }
                // As in "3/4 ÷ 1/2".
                (Token::Number(top), [slash, bottom, ..])
                    if slash.is("/") && previous.is_some_and(|last| last.is("÷")) =>
                {
                    parts.push(format!("({} / {})", number(top), number(bottom.number().filter(|_| !is_raised(2))?)));
                    taken = 3;
                }
                (Token::Sign("{"), [only, close, ..]) if close.is("}") && only.number().is_some() => {
                    parts.push(number(only.number()?));
                    taken = 3;
                }
                (Token::Number(own), [percent, ..]) if percent.is("%") => {
                    parts.push(format!("({} / 100)", number(own)));
                    taken = 2;
                }
                (Token::Number(own), _) => parts.push(number(own)),
                // A power comes before a minus sign.
                (Token::Sign("-"), _) if starts_group => parts.push("0 -".into()),
                (Token::Sign("-"), [next, ..]) if !follows_operand && !previous?.is("}") && !previous?.is("%") => {
                    parts.push(format!("(0 - {})", number(next.number().filter(|_| !is_raised(1))?)));
                    taken = 2;
                }
                (Token::Sign("("), _) if follows_operand => {
                    // "6 / 2(1 + 2)" has two readings, and a bracket after a space may be a remark.
                    let is_product = previous?.range.end == first.range.start && !self.has("/") && !self.has("÷");
                    parts.push(is_product.then(|| "* (".into())?);
                }
                (Token::Sign("mod"), _) => parts = vec![format!("({}) %", parts.join(" "))],
                (Token::Sign(sign), _) => parts.push(operator(sign, of)?.into()),
                _ => return None,
            }
            previous = Some(&rest[taken - 1]);
            rest = &rest[taken..];
        }
        Some(parts.join(" ").replace("( ", "(").replace(" )", ")"))
    }

    /// As a reader would copy it out.
    pub(super) fn read_out(&self) -> String {
        let parts = self.tokens.iter().map(|located| match &located.token {
            Token::Number(number) if number.value.is_negative() => format!("({})", number.digits),
            Token::Number(number) => number.digits.clone(),
            Token::Sign("{") => "(".into(),
            Token::Sign("}") => ")".into(),
            Token::Sign("over") => "/".into(),
            Token::Sign(sign) => (*sign).into(),
            _ => String::new(),
        });
        parts.collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" )", ")").replace(" %", "%")
    }
}

/// The fraction of a mixed number, and how many tokens it takes.
fn fraction_after(whole: &Number, after: &[Located]) -> Option<(Number, usize)> {
    let (part, length) = match after {
        [open, _, top, _, over, _, bottom, _, close, ..] if open.is("{") && over.is("over") && close.is("}") => {
            let (top, bottom) = (top.number()?, bottom.number().filter(|bottom| !bottom.value.is_zero())?);
            (Number { digits: format!("{}/{}", top.digits, bottom.digits), value: &top.value / &bottom.value }, 9)
        }
        [next, ..] => (next.number().filter(|next| next.digits.contains('/'))?.clone(), 1),
        [] => return None,
    };
    let is_proper = part.value.is_positive() && part.value < BigRational::one() && !part.digits.contains(['.', '-']);
    (is_proper && whole.value.is_integer() && whole.value.is_positive()).then_some((part, length))
}

fn operator<'s>(sign: &'s str, of: &'s str) -> Option<&'s str> {
    Some(match sign {
        "+" | "-" | "(" | ")" => sign,
        "×" => "*",
        "/" | "÷" | "over" => "/",
        "^" => "**",
        "{" => "(",
        "}" => ")",
        "of" => of,
        _ => return None,
    })
}
