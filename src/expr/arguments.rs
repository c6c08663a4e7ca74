//! What a filter, a test or a function is given, read by kind.

use std::borrow::Cow;
use std::cell::RefCell;

use indexmap::IndexMap;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::budget::Budget;
use super::failure::{Applied, refuse};
use crate::codes::draws::Draws;
use crate::value::{Key, Value};

/// A filter, a test or a function.
pub(super) struct Builtin {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub apply: fn(&mut Arguments) -> Applied<Value>,
}

pub(super) const fn builtin(
    name: &'static str,
    parameters: &'static [&'static str],
    apply: fn(&mut Arguments) -> Applied<Value>,
) -> Builtin {
    Builtin { name, parameters, apply }
}

/// One call's values, which have been paid for once.
pub(super) struct Arguments<'a> {
    pub name: &'static str,
    /// What stands before a filter or a test.
    pub input: Value,
    pub named: Vec<(&'static str, Value)>,
    pub budget: &'a mut Budget,
    /// Only a question has any.
    pub draws: Option<&'a RefCell<Draws>>,
}

impl Arguments<'_> {
    pub(super) fn wrong_input<T>(&self, wanted: &str) -> Applied<T> {
        let hint = match self.input {
            Value::Map(_) if wanted == "a list" => "put `| values` or `| keys` before it".into(),
            _ => format!("it was given {}", self.input.brief()),
        };
        refuse(format!("`{}` takes {wanted}, and this is {}", self.name, self.input.kind()), hint)
    }

    pub(super) fn number(&self) -> Applied<BigRational> {
        self.input.as_number().map_or_else(|| self.wrong_input("a number"), Ok)
    }

    pub(super) fn whole(&self) -> Applied<&BigInt> {
        self.input.as_int().map_or_else(|| self.wrong_input("a whole number"), Ok)
    }

    pub(super) fn text(&self) -> Applied<Cow<'_, str>> {
        self.input.as_text().map_or_else(|| self.wrong_input("text"), Ok)
    }

    pub(super) fn list(&self) -> Applied<&[Value]> {
        if let Value::List(items) = &self.input { Ok(items) } else { self.wrong_input("a list") }
    }

    pub(super) fn map(&self) -> Applied<&IndexMap<Key, Value>> {
        if let Value::Map(entries) = &self.input { Ok(entries) } else { self.wrong_input("a map") }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.named.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub(super) fn required(&self, name: &str) -> Applied<&Value> {
        let missing =
            || refuse(format!("`{}` needs `{name}`", self.name), format!("write `{}({name}=...)`", self.name));
        self.get(name).map_or_else(missing, Ok)
    }

    /// An argument as `read` takes it, or `default` if there is one and the argument is not given.
    fn read<T>(&self, name: &str, default: Option<T>, wanted: &str, read: impl Fn(&Value) -> Option<T>) -> Applied<T> {
        if let (None, Some(default)) = (self.get(name), default) {
            return Ok(default);
        }
        let value = self.required(name)?;
        let message = || format!("`{name}` of `{}` cannot be {}", self.name, value.brief());
        read(value).map_or_else(|| refuse(message(), format!("give it {wanted}")), Ok)
    }

    pub(super) fn text_argument(&self, name: &str, default: Option<&str>) -> Applied<String> {
        self.read(name, default.map(Into::into), "text, in quotes", |value| value.as_text().map(Cow::into_owned))
    }

    pub(super) fn whole_argument(&self, name: &str) -> Applied<BigInt> {
        self.read(name, None, "a whole number", |value| value.as_int().cloned())
    }

    pub(super) fn float_argument(&self, name: &str) -> Applied<f64> {
        self.read(name, None, "a number", |value| value.as_number()?.to_f64().filter(|float| float.is_finite()))
    }

    pub(super) fn count_argument(&self, name: &str, default: Option<usize>) -> Applied<usize> {
        self.read(name, default, "a whole number from 0", |value| value.as_int()?.try_into().ok())
    }

    pub(super) fn small_argument(&self, name: &str, default: Option<i32>) -> Applied<i32> {
        self.read(name, default, "a whole number below two thousand million", |value| value.as_int()?.try_into().ok())
    }

    pub(super) fn flag_argument(&self, name: &str) -> Applied<bool> {
        self.read(
            name,
            Some(false),
            "true or false",
            |value| if let Value::Bool(truth) = value { Some(*truth) } else { None },
        )
    }
}
