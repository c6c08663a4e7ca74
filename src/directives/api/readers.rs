//! The types of option that many directives have, read as people type them.

use std::collections::HashSet;
use std::hash::Hash;

use num_bigint::BigUint;

use super::{Opt, Reader, cannot_be, read_as};
use crate::diagnostic::{Checked, Fault, suggestion};
use crate::expr::{Expression, Loop, Name, Template};
use crate::markdown::Setting;
use crate::run_on::statements;
use crate::typing::{compact, entries, joined, unquoted, yes_or_no};

const MOST_NUMBERS: usize = 4096;
const LONGEST_SEED: usize = 100;

pub(crate) const SEED: Opt<Pattern<BigUint>> =
    Opt::new("seed", Pattern { expected: "write a whole number", parse: seed });

/// CPython seeds with the absolute value.
fn seed(typed: &str) -> Option<BigUint> {
    if typed.len() > LONGEST_SEED { None } else { typed.trim_start_matches('-').parse().ok() }
}

/// On when it stands alone, and otherwise any spelling of yes or no.
pub(crate) struct Switch;

impl Opt<Switch> {
    /// A switch that is off unless it is given.
    pub(crate) const fn switch(name: &'static str) -> Self {
        Self::new(name, Switch).default("false")
    }
}

impl Reader for Switch {
    type Value = bool;
    const IS_SWITCH: bool = true;

    fn read(&self, setting: &Setting) -> Checked<bool> {
        let expected = || format!("write `:{}:` alone, or with `true` or `false`", setting.name);
        read_as(setting, expected, |typed| if typed.is_empty() { Some(true) } else { yes_or_no(typed) })
    }

    fn spell(&self, _: &str, value: &bool) -> String {
        value.to_string()
    }
}

/// As typed, less any quotes around the whole.
pub(crate) struct Text;

impl Reader for Text {
    type Value = String;

    fn read(&self, setting: &Setting) -> Checked<String> {
        Ok(unquoted(&setting.value.text).into())
    }

    fn spell(&self, typed: &str, _: &String) -> String {
        typed.into()
    }
}

/// A whole number from the first to the second.
pub(crate) struct Whole(pub usize, pub usize);

impl Whole {
    /// For a number whose limits depend on other options.
    pub(crate) const ANY: Self = Self(0, usize::MAX);

    pub(super) fn contains(&self, number: usize) -> bool {
        (self.0..=self.1).contains(&number)
    }

    pub(super) fn expected(&self) -> String {
        format!("write a whole number{}", limits(self.0, self.1))
    }
}

impl Reader for Whole {
    type Value = usize;

    fn read(&self, setting: &Setting) -> Checked<usize> {
        read_as(setting, || self.expected(), |typed| typed.parse().ok().filter(|number| self.contains(*number)))
    }
}

fn limits(least: usize, most: usize) -> String {
    if most == usize::MAX { String::new() } else { format!(", from {least} up to the limit of {most}") }
}

/// `3`, `1-4` or a list of either, each from the first number to the second, and none twice.
pub(crate) struct Numbers(pub usize, pub usize);

impl Numbers {
    /// For numbers whose limits depend on other options.
    pub(crate) const ANY: Self = Self(0, usize::MAX);

    pub(super) fn expected(&self) -> String {
        format!("write a decimal number, a range or a list, as `3`, `1-4` or `[3, 5]`{}", limits(self.0, self.1))
    }

    fn parse(&self, typed: &str) -> Option<Vec<usize>> {
        let closed_up = joined(typed.trim_matches(['[', ']']).split('-').map(str::trim), "-");
        let mut numbers = Vec::new();
        for part in closed_up.split([' ', ',', ';']).filter(|part| !part.is_empty()) {
            // `000010` is probably a binary label, and would be read as ten.
            if part.strip_prefix('0').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
                return None;
            }
            let (from, to) = part.split_once('-').unwrap_or((part, part));
            let (from, to): (usize, usize) = (from.parse().ok()?, to.parse().ok()?);
            if from < self.0 || from > to || to > self.1 || to - from >= MOST_NUMBERS - numbers.len() {
                return None;
            }
            numbers.extend(from..=to);
        }
        if numbers.is_empty() { None } else { Some(numbers) }
    }
}

impl Reader for Numbers {
    type Value = Vec<usize>;

    fn read(&self, setting: &Setting) -> Checked<Vec<usize>> {
        let numbers = read_as(setting, || self.expected(), |typed| self.parse(typed))?;
        if let Some(twice) = first_repeat(&numbers) {
            let message = format!("{twice} is in `:{}:` twice", setting.name);
            return Err(Fault::error(setting.span(), message).hint("give each once").into());
        }
        Ok(numbers)
    }

    fn spell(&self, _: &str, numbers: &Vec<usize>) -> String {
        joined(numbers, " ")
    }
}

/// A list of whole numbers, in which one may come twice.
pub(crate) struct Sequence {
    pub largest: usize,
    pub most: usize,
}

impl Sequence {
    pub(crate) fn parse(&self, typed: &str) -> Option<Vec<usize>> {
        let parts = typed.split(['[', ']', '(', ')', ' ', ',', ';']).filter(|part| !part.is_empty());
        let numbers: Vec<usize> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let fits = (1..=self.most).contains(&numbers.len()) && numbers.iter().all(|number| *number <= self.largest);
        fits.then_some(numbers)
    }
}

impl Reader for Sequence {
    type Value = Vec<usize>;

    fn read(&self, setting: &Setting) -> Checked<Vec<usize>> {
        let Self { largest, most } = self;
        let expected = || format!("write whole numbers from 0 to {largest}, as `[3, 1, 4]`, up to the limit of {most}");
        read_as(setting, expected, |typed| self.parse(typed))
    }

    fn spell(&self, _: &str, numbers: &Vec<usize>) -> String {
        joined(numbers, " ")
    }
}

/// One of a few words, in any case.
pub(crate) struct Choice<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + Send + Sync> Reader for Choice<T> {
    type Value = T;

    fn read(&self, setting: &Setting) -> Checked<T> {
        let expected = || suggestion(unquoted(&setting.value.text), self.0.iter().map(|(word, _)| word));
        read_as(setting, expected, |typed| Some(self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed))?.1))
    }

    #[cfg(test)]
    fn choices(&self) -> Vec<&'static str> {
        self.0.iter().map(|(word, _)| *word).collect()
    }
}

/// Digits below `base`, with or without spaces, commas or hyphens among them. `X` is ten.
pub(crate) struct Digits {
    pub base: u8,
    pub most: usize,
}

impl Digits {
    pub(crate) fn expected(&self) -> String {
        format!("write digits from 0 to {}, up to the limit of {} of them", self.base.min(10) - 1, self.most)
    }

    pub(crate) fn parse(&self, typed: &str) -> Option<Vec<u8>> {
        let mut digits = Vec::new();
        for c in typed.chars().filter(|c| !" ,-[]".contains(*c)) {
            digits.push(if c.eq_ignore_ascii_case(&'x') { 10 } else { c.to_digit(10)? as u8 });
        }
        let fits = (1..=self.most).contains(&digits.len()) && digits.iter().all(|digit| *digit < self.base);
        fits.then_some(digits)
    }
}

impl Reader for Digits {
    type Value = Vec<u8>;

    fn read(&self, setting: &Setting) -> Checked<Vec<u8>> {
        read_as(setting, || self.expected(), |typed| self.parse(typed))
    }

    fn spell(&self, _: &str, digits: &Vec<u8>) -> String {
        crate::figure::digits(digits, "")
    }
}

/// Whatever `parse` accepts. It is given tidied text.
pub(crate) struct Pattern<T> {
    pub expected: &'static str,
    pub parse: fn(&str) -> Option<T>,
}

impl<T: Clone + Send + Sync + 'static> Reader for Pattern<T> {
    type Value = T;

    fn read(&self, setting: &Setting) -> Checked<T> {
        read_as(setting, || self.expected.into(), self.parse)
    }
}

/// The names of any number of other results.
pub(crate) struct Names;

impl Reader for Names {
    type Value = Vec<Name>;
    const IS_FIXED: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Vec<Name>> {
        let typed = entries(unquoted(&setting.value.text));
        let whole = |name: &str| Name { text: name.into(), span: setting.value.span_of(name), path: Vec::new() };
        Ok(typed.into_iter().map(whole).collect())
    }

    fn names(&self, names: &Vec<Name>) -> Vec<Name> {
        names.clone()
    }
}

/// The name of one other result.
pub(crate) struct Reference {
    /// What kind would do, for a message.
    pub wanted: &'static str,
    /// The value of that result which is built on. Pupils must be given it, if they are shown what is built.
    pub reads: &'static str,
}

impl Reader for Reference {
    type Value = Name;
    const IS_FIXED: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Name> {
        match &Names.read(setting)?[..] {
            [only] => Ok(Name { path: vec![Some(self.reads.into())], ..only.clone() }),
            _ => Err(cannot_be(setting, format!("write the name of {}", self.wanted)).into()),
        }
    }

    fn spell(&self, _: &str, name: &Name) -> String {
        name.text.clone()
    }

    fn names(&self, name: &Name) -> Vec<Name> {
        vec![name.clone()]
    }
}

/// One word or phrase, or a list of different ones.
pub(crate) struct Labels;

impl Reader for Labels {
    type Value = Vec<String>;

    fn read(&self, setting: &Setting) -> Checked<Vec<String>> {
        let labels = entries(&setting.value.text);
        if labels.is_empty() {
            return Err(cannot_be(setting, "write one name, or a list such as `[one, two]`").into());
        }
        if let Some(twice) = first_repeat(&labels) {
            let message = format!("`{twice}` is in `:{}:` twice", setting.name);
            return Err(Fault::error(setting.span(), message).hint("give each once").into());
        }
        Ok(labels.into_iter().map(Into::into).collect())
    }

    fn spell(&self, _: &str, labels: &Vec<String>) -> String {
        labels.join(", ")
    }
}

/// An expression, which the directive evaluates when it chooses.
pub(crate) struct Expr;

impl Reader for Expr {
    type Value = Expression;
    const IS_FIXED: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Expression> {
        if setting.value.text.is_empty() {
            return Err(cannot_be(setting, "write an expression, as `rows + 1`").into());
        }
        Expression::parse(&setting.value)
    }

    fn spell(&self, typed: &str, _: &Expression) -> String {
        compact(typed)
    }

    fn names(&self, expression: &Expression) -> Vec<Name> {
        expression.names.to_vec()
    }
}

/// One expression a line, and `#` comments. A line that cannot be read does not stop the others being judged.
pub(crate) struct Lines;

impl Reader for Lines {
    type Value = Vec<Checked<Expression>>;

    fn read(&self, setting: &Setting) -> Checked<Self::Value> {
        let body = &setting.value;
        Ok(statements(&body.text, |line| line).into_iter().map(|line| Expression::parse(&body.part(line))).collect())
    }

    fn names(&self, lines: &Self::Value) -> Vec<Name> {
        lines.iter().flatten().flat_map(|line| line.names.to_vec()).collect()
    }
}

pub(crate) const FOR: Opt<Rounds> = Opt::new("for", Rounds);

/// What follows `for` in a list.
pub(crate) struct Rounds;

impl Reader for Rounds {
    type Value = Loop;
    const IS_FIXED: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Loop> {
        Loop::parse(&setting.value)
    }

    fn spell(&self, typed: &str, _: &Loop) -> String {
        compact(typed)
    }

    fn names(&self, rounds: &Loop) -> Vec<Name> {
        rounds.names.clone()
    }

    fn binds(&self, rounds: &Loop) -> Vec<String> {
        rounds.variables.clone()
    }
}

/// Text with evals in it, which the directive fills in itself.
pub(crate) struct Sentence;

impl Reader for Sentence {
    type Value = Template;
    const HAS_OWN_EVALS: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Template> {
        Template::parse(&setting.value)
    }

    fn spell(&self, typed: &str, _: &Template) -> String {
        typed.trim().into()
    }

    fn names(&self, template: &Template) -> Vec<Name> {
        template.names().cloned().collect()
    }
}

pub(crate) fn first_repeat<T: Copy + Eq + Hash>(items: &[T]) -> Option<T> {
    let mut seen = HashSet::new();
    items.iter().copied().find(|item| !seen.insert(*item))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::markdown::Excerpt;

    fn read<R: Reader>(reader: R, typed: &str) -> Option<R::Value> {
        reader.read(&Setting { name: "x".into(), name_span: (0..1).into(), value: Excerpt::at(3, typed) }).ok()
    }

    #[test]
    fn numbers_are_one_a_range_or_a_list() {
        for typed in ["1-3", "1 – 3", "[1, 2, 3]", "1; 2-3", "“1 2 3”"] {
            assert_eq!(read(Numbers(1, 9), typed), Some(vec![1, 2, 3]), "{typed}");
        }
        for typed in ["", "0", "10", "3-1", "01", "1, 1", "-2", "1-99999999999"] {
            assert_eq!(read(Numbers(1, 9), typed), None, "{typed}");
        }
    }

    #[test]
    fn digits_keep_their_zeros_and_stay_below_their_base() {
        assert_eq!(read(Digits { base: 11, most: 4 }, "0-3 6x"), Some(vec![0, 3, 6, 10]));
        assert_eq!(["102", "10101", ""].map(|typed| read(Digits { base: 2, most: 4 }, typed)), [None, None, None]);
    }

    #[test]
    fn a_switch_alone_is_on() {
        let read = ["", "Off", "'yes'", "2"].map(|typed| read(Switch, typed));
        assert_eq!(read, [Some(true), Some(false), Some(true), None]);
    }
}
