//! The kinds of value, and how each is spelt.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::decimal;
use crate::locale::Words;

/// How many significant digits of a fraction prose shows.
const PRINTED_DIGITS: usize = 15;

#[derive(Clone, Debug)]
pub(crate) enum Value {
    None,
    Bool(bool),
    Int(BigInt),
    /// Never a whole number.
    Fraction(Arc<BigRational>),
    Text(Arc<str>),
    List(Arc<[Value]>),
    Map(Arc<IndexMap<Key, Value>>),
    Styled(Arc<Styled>),
}

/// What `fixed` and `join` give: a number or a text whose digits the lesson's language writes its own way in prose.
#[derive(Debug)]
pub(crate) struct Styled {
    /// What it is to arithmetic and comparison.
    pub plain: Value,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Words(String),
    /// As an expression spells it, and as prose does before its digits are grouped.
    Number {
        spelt: String,
        shown: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key {
    Int(i64),
    Text(String),
}

impl Value {
    pub(crate) fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn map<K: Into<Key>, T: Into<Value>>(entries: impl IntoIterator<Item = (K, T)>) -> Self {
        Self::Map(Arc::new(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect()))
    }

    /// Text made of these pieces.
    pub(crate) fn joined(pieces: Vec<Piece>) -> Self {
        let plain = pieces.iter().map(Piece::spelt).collect::<String>().into();
        Self::Styled(Arc::new(Styled { plain, pieces }))
    }

    /// Rounded, and written with exactly this many places.
    pub(crate) fn fixed(number: &BigRational, places: usize) -> Self {
        let spelt = decimal::fixed(number, places);
        let plain = decimal::parse(&spelt).into();
        Self::Styled(Arc::new(Styled { plain, pieces: vec![Piece::Number { shown: spelt.clone(), spelt }] }))
    }

    /// Written in lowest terms, as `2/3`.
    pub(crate) fn fraction(number: BigRational) -> Self {
        if number.is_integer() {
            return number.into();
        }
        let [top, bottom] = [number.numer(), number.denom()].map(|part| Piece::of(&part.clone().into()));
        Self::Styled(Arc::new(Styled { plain: number.into(), pieces: vec![top, Piece::Words("/".into()), bottom] }))
    }

    /// Itself, less any styling.
    pub(crate) fn plain(&self) -> &Self {
        if let Self::Styled(styled) = self { &styled.plain } else { self }
    }

    pub(crate) fn as_number(&self) -> Option<BigRational> {
        match self.plain() {
            Self::Int(whole) => Some(whole.clone().into()),
            Self::Fraction(fraction) => Some((**fraction).clone()),
            _ => None,
        }
    }

    pub(crate) fn as_int(&self) -> Option<&BigInt> {
        if let Self::Int(whole) = self.plain() { Some(whole) } else { None }
    }

    pub(crate) fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self.plain() { Some(items) } else { None }
    }

    /// A number with fixed places is also its text.
    pub(crate) fn as_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Styled(styled) => Some(styled.pieces.iter().map(Piece::spelt).collect()),
            _ => None,
        }
    }

    /// As it joins other text or stands in an option: with no digit grouping, and no quotes round the whole.
    pub(crate) fn spelt(&self) -> String {
        self.as_text().map_or_else(|| self.to_string(), Cow::into_owned)
    }

    /// As prose prints it, or `None` when there is a `none` in it.
    pub(crate) fn printed(&self, words: &Words) -> Option<String> {
        let listed = |items: Option<Vec<String>>| Some(words.separated(&items?));
        Some(match self {
            Self::None => return None,
            Self::Bool(_) | Self::Text(_) => self.spelt(),
            Self::Int(_) | Self::Fraction(_) => Piece::of(self).printed(words),
            Self::Styled(styled) => styled.pieces.iter().map(|piece| piece.printed(words)).collect(),
            Self::List(items) => format!("[{}]", listed(items.iter().map(|item| item.printed(words)).collect())?),
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, item)| Some(format!("{key}: {}", item.printed(words)?)));
                format!("{{{}}}", listed(entries.collect())?)
            }
        })
    }

    /// What kind of thing this is, as an error message calls it.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::None => "`none`",
            Self::Bool(_) => "true or false",
            Self::Int(_) | Self::Fraction(_) => "a number",
            Self::Styled(styled) => styled.plain.kind(),
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Map(_) => "a map",
        }
    }

    /// The value as a Python literal.
    pub(crate) fn python(&self) -> String {
        let mut literal = String::new();
        let _ = self.write_literal(&mut literal, ["None", "False", "True"]);
        literal
    }

    /// The value as an expression would spell it, cut short for a message.
    pub(crate) fn brief(&self) -> String {
        crate::diagnostic::shortened(self.to_string())
    }

    fn write_literal(&self, out: &mut impl Write, constants: [&str; 3]) -> fmt::Result {
        match self {
            Self::None => out.write_str(constants[0]),
            Self::Bool(truth) => out.write_str(constants[1 + usize::from(*truth)]),
            Self::Int(number) => write!(out, "{number}"),
            Self::Fraction(number) => match as_float(number) {
                Some(float) => write!(out, "{float}"),
                None => out.write_str(&decimal::significant(number, PRINTED_DIGITS)),
            },
            Self::Styled(styled) if styled.plain.as_number().is_some() => out.write_str(&self.spelt()),
            Self::Styled(styled) => styled.plain.write_literal(out, constants),
            Self::Text(text) => write_quoted(out, text),
            Self::List(items) => {
                out.write_char('[')?;
                for (place, item) in items.iter().enumerate() {
                    out.write_str(if place > 0 { ", " } else { "" })?;
                    item.write_literal(out, constants)?;
                }
                out.write_char(']')
            }
            Self::Map(entries) => {
                out.write_char('{')?;
                for (place, (key, item)) in entries.iter().enumerate() {
                    out.write_str(if place > 0 { ", " } else { "" })?;
                    match key {
                        Key::Int(number) => write!(out, "{number}")?,
                        Key::Text(text) => write_quoted(out, text)?,
                    }
                    out.write_str(": ")?;
                    item.write_literal(out, constants)?;
                }
                out.write_char('}')
            }
        }
    }
}

/// As JSON has it. Most texts need no escapes, and each copy of a question writes many.
fn write_quoted(out: &mut impl Write, text: &str) -> fmt::Result {
    if text.bytes().any(|byte| byte < b' ' || byte == b'"' || byte == b'\\') {
        return write!(out, "{}", serde_json::Value::from(text));
    }
    ["\"", text, "\""].into_iter().try_for_each(|part| out.write_str(part))
}

/// The nearest float, unless that would lose the fraction.
fn as_float(number: &BigRational) -> Option<f64> {
    number.to_f64().filter(|float| float.is_normal() && float.abs() < 1e15)
}

impl Piece {
    /// A value as one piece of a longer text.
    pub(crate) fn of(value: &Value) -> Self {
        let spelt = value.spelt();
        match value {
            Value::Int(_) => Self::Number { shown: spelt.clone(), spelt },
            Value::Fraction(number) => Self::Number { spelt, shown: decimal::significant(number, PRINTED_DIGITS) },
            _ => Self::Words(spelt),
        }
    }

    fn spelt(&self) -> &str {
        let (Self::Words(spelt) | Self::Number { spelt, .. }) = self;
        spelt
    }

    fn printed(&self, words: &Words) -> String {
        match self {
            Self::Words(text) => text.clone(),
            Self::Number { shown, .. } => words.number(shown),
        }
    }
}

/// Styling makes no difference, and nor does the order of a map.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self.plain(), other.plain()) {
            (Self::None, Self::None) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Fraction(a), Self::Fraction(b)) => a.numer() == b.numer() && a.denom() == b.denom(),
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Map(a), Self::Map(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::None => {}
            Self::Bool(truth) => truth.hash(state),
            Self::Int(number) => number.hash(state),
            Self::Fraction(number) => (number.numer(), number.denom()).hash(state),
            Self::Text(text) => text.hash(state),
            Self::List(items) => items.hash(state),
            Self::Map(entries) => entries.iter().collect::<BTreeMap<_, _>>().hash(state),
            Self::Styled(styled) => styled.plain.hash(state),
        }
    }
}

impl From<BigRational> for Value {
    fn from(number: BigRational) -> Self {
        if number.is_integer() { Self::Int(number.to_integer()) } else { Self::Fraction(number.into()) }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_literal(out, ["none", "false", "true"])
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(out, "{number}"),
            Self::Text(text) => out.write_str(text),
        }
    }
}

impl From<usize> for Key {
    fn from(number: usize) -> Self {
        Self::Int(number as i64)
    }
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Key> for Value {
    fn from(key: Key) -> Self {
        match key {
            Key::Int(number) => number.into(),
            Key::Text(text) => text.into(),
        }
    }
}

macro_rules! value_from {
    ($variant:ident: $($source:ty),+) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )+};
}

value_from!(Int: u8, usize, i64, u128, BigInt);
value_from!(Text: &str, String);
value_from!(Bool: bool);

impl From<&[u8]> for Value {
    fn from(digits: &[u8]) -> Self {
        Self::list(digits.iter().copied())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}
