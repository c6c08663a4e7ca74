//! One use of a directive: its options, read as people type them, and the lesson around it.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::worksheet::Sheet;
use super::{Computed, Subject};
use crate::codes::draws::{Draws, seed_of};
use crate::codes::grid::{Parity, Position};
use crate::diagnostic::{Fallible, Fault, Span, suggestion};
use crate::figure::Palette;
use crate::figure::deck::Paper;
use crate::locale::Words;
use crate::markdown::Directive;
use crate::python::Runner;
pub(crate) use crate::typing::{entries, tidy, unquoted};

/// The most data cards along either side of a grid.
pub(super) const LONGEST_SIDE: usize = 128;

/// What a lesson and its site have settled for all their directives.
pub(crate) struct Setup<'a> {
    pub words: &'a Words,
    /// `count_from`.
    pub first: usize,
    pub palette: Palette,
    pub paper: Paper,
    pub runner: Runner<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub directive: &'a Directive,
    /// What its result is recorded under.
    pub key: &'a str,
    pub setup: &'a Setup<'a>,
    pub sheet: Option<&'a Sheet>,
    /// It is an exercise's starter or solution, which runs only against the tests.
    pub in_exercise: bool,
    pub result: &'a dyn Fn(&str) -> Option<&'a Computed>,
}

fn integers(text: &str) -> Option<Vec<usize>> {
    text.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

impl<'a> Call<'a> {
    pub(super) fn words(&self) -> &'a Words {
        self.setup.words
    }

    pub(super) fn has(&self, option: &str) -> bool {
        self.directive.setting(option).is_some()
    }

    /// The option's value if it is given, and otherwise the directive itself.
    pub(super) fn span(&self, option: &str) -> Span {
        self.directive.setting(option).map_or(self.directive.span, |setting| setting.span())
    }

    pub(super) fn refuse<T>(&self, option: &str, message: impl Into<String>, hint: impl Into<String>) -> Fallible<T> {
        Err(Fault::error(self.span(option), message).hint(hint))
    }

    /// A required option's value, or an error that shows how to give it.
    pub(super) fn needs<T>(&self, value: Option<T>, example: &str) -> Fallible<T> {
        let option = example.split(' ').next().unwrap_or(example);
        let missing = || Fault::error(self.directive.span, format!("`{}` needs `{option}`", self.directive.kind));
        value.ok_or_else(|| missing().hint(format!("add a line such as `{example}`")))
    }

    /// Refuses any of `others` beside `option`.
    pub(super) fn excludes(&self, option: &str, others: &[&str]) -> Fallible<()> {
        let (given, what) = if option == "body" {
            (!self.directive.body.text.is_empty(), "rows in the body".into())
        } else {
            (self.has(option), format!("`:{option}:`"))
        };
        match others.iter().find(|other| given && self.has(other)) {
            Some(other) => {
                self.refuse(other, format!("`:{other}:` cannot be used with {what}"), "keep one or the other")
            }
            None => Ok(()),
        }
    }

    /// As typed, less any quotes around the whole.
    pub(super) fn text(&self, option: &str) -> Option<&'a str> {
        self.directive.setting(option).map(|setting| unquoted(&setting.value.text))
    }

    /// The option, tidied and then parsed. `expected` says what it should have been.
    pub(super) fn parsed<T>(
        &self,
        option: &str,
        expected: impl FnOnce() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Fallible<Option<T>> {
        let Some(typed) = self.text(option) else { return Ok(None) };
        match parse(tidy(typed).trim()) {
            Some(value) => Ok(Some(value)),
            None if typed.is_empty() => self.refuse(option, format!("`:{option}:` needs a value"), expected()),
            None => self.refuse(option, format!("`:{option}:` cannot be `{typed}`"), expected()),
        }
    }

    pub(super) fn number(&self, option: &str, allowed: RangeInclusive<usize>) -> Fallible<Option<usize>> {
        let expected = || format!("write a whole number from {} up to the limit of {}", allowed.start(), allowed.end());
        self.parsed(option, expected, |typed| typed.parse().ok().filter(|number| allowed.contains(number)))
    }

    /// `3`, `1-4`, or a list of either.
    pub(super) fn numbers(&self, option: &str, allowed: RangeInclusive<usize>) -> Fallible<Option<Vec<usize>>> {
        let expected = || {
            format!(
                "write a decimal number, a range or a list, as `3`, `1-4` or `[3, 5]`, from {} up to the limit of {}",
                allowed.start(),
                allowed.end()
            )
        };
        self.parsed(option, expected, |typed| {
            let joined = typed.trim_matches(['[', ']']).split('-').map(str::trim).collect::<Vec<_>>().join("-");
            let mut numbers = Vec::new();
            for part in joined.split([' ', ',', ';']).filter(|part| !part.is_empty()) {
                // `000010` is probably a binary label, and would be read as ten.
                if part.strip_prefix('0').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
                    return None;
                }
                let (from, to) = part.split_once('-').unwrap_or((part, part));
                let (from, to): (usize, usize) = (from.parse().ok()?, to.parse().ok()?);
                (from <= to && allowed.contains(&from) && allowed.contains(&to) && numbers.len() + (to - from) < 4096)
                    .then(|| numbers.extend(from..=to))?;
            }
            Some(numbers).filter(|numbers| !numbers.is_empty())
        })
    }

    /// As [`Self::numbers`], with none given twice.
    pub(super) fn distinct_numbers(
        &self,
        option: &str,
        allowed: RangeInclusive<usize>,
    ) -> Fallible<Option<Vec<usize>>> {
        let numbers = self.numbers(option, allowed)?;
        match numbers.as_deref().and_then(first_repeat) {
            Some(twice) => self.refuse(option, format!("{twice} is in `:{option}:` twice"), "give each once"),
            None => Ok(numbers),
        }
    }

    pub(super) fn choice<T: Copy>(&self, option: &str, choices: &[(&str, T)]) -> Fallible<Option<T>> {
        let expected = || suggestion(self.text(option).unwrap_or_default(), choices.iter().map(|(name, _)| name));
        self.parsed(option, expected, |typed| {
            choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)).map(|(_, value)| *value)
        })
    }

    pub(crate) fn switch(&self, option: &str) -> Fallible<Option<bool>> {
        self.parsed(
            option,
            || format!("write `:{option}:` alone, or with `true` or `false`"),
            |typed| match typed.to_lowercase().as_str() {
                "" | "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                _ => None,
            },
        )
    }

    pub(crate) fn flag(&self, option: &str) -> Fallible<bool> {
        Ok(self.switch(option)?.unwrap_or_default())
    }

    /// A directive stops at its first fault. These are the others that can be told without it.
    pub(crate) fn plain_faults(&self) -> Vec<Fault> {
        let flags = [
            "complete", "counts", "reveal", "examples", "table", "extended", "dual", "extend", "census", "play", "all",
            "editable", "solid",
        ];
        let values = [
            self.data_size().err(),
            self.colours().err(),
            self.given_seed().err(),
            self.parity().err(),
            self.palette(2, &self.setup.palette).err(),
        ];
        values.into_iter().chain(flags.map(|flag| self.switch(flag).err())).flatten().collect()
    }

    /// `None` for `:parity: none`.
    pub(super) fn parity(&self) -> Fallible<Option<Parity>> {
        let parities = [("even", Some(Parity::Even)), ("odd", Some(Parity::Odd)), ("none", None)];
        Ok(self.choice("parity", &parities)?.unwrap_or(Some(Parity::Even)))
    }

    /// `:show:`, or else the `usual` parts.
    pub(super) fn shown_parts(&self, all: &[&str], usual: &[&'a str]) -> Fallible<Vec<&'a str>> {
        let parts = self.text("show").map_or_else(|| usual.to_vec(), entries);
        match parts.iter().find(|part| !all.contains(part)) {
            Some(part) => {
                self.refuse("show", format!("this figure has no part called `{part}`"), suggestion(part, all))
            }
            None => Ok(parts),
        }
    }

    /// Digits below `base`, with or without spaces, commas or hyphens among them.
    pub(super) fn digits(&self, option: &str, base: u8, most: usize) -> Fallible<Option<Vec<u8>>> {
        let expected = || format!("write digits from 0 to {}, up to the limit of {most} of them", base.min(10) - 1);
        self.parsed(option, expected, |typed| {
            let digit = |c: char| {
                if c.eq_ignore_ascii_case(&'x') { Some(10) } else { c.to_digit(10) }
                    .map(|digit| digit as u8)
                    .filter(|digit| *digit < base)
            };
            let digits: Vec<u8> = typed.chars().filter(|c| !" ,-[]".contains(*c)).map(digit).collect::<Option<_>>()?;
            Some(digits).filter(|digits| (1..=most).contains(&digits.len()))
        })
    }

    /// `:data: RxC`.
    pub(super) fn data_size(&self) -> Fallible<Option<(usize, usize)>> {
        let expected =
            || format!("write rows x columns, as `5x5`, up to the limit of {LONGEST_SIDE} x {LONGEST_SIDE} data cards");
        self.parsed("data", expected, |typed| {
            let side = |typed: &str| typed.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
            typed.split_once(['x', 'X', '*']).and_then(|(rows, columns)| side(rows).zip(side(columns)))
        })
    }

    pub(super) fn colours(&self) -> Fallible<Option<u8>> {
        Ok(self.number("colours", 2..=6)?.map(|colours| colours as u8))
    }

    /// `:at:`, checked against a layout of this size and counted from 0.
    pub(super) fn positions(&self, (rows, columns): (usize, usize)) -> Fallible<Option<Vec<Position>>> {
        let read = |typed: &str| {
            let groups = typed.split(['[', ']', '(', ')', ';']).map(integers).collect::<Option<Vec<_>>>()?;
            let pairs = groups.iter().filter(|group| !group.is_empty());
            let pairs: Vec<Position> =
                pairs.map(|group| (group.len() == 2).then(|| (group[0], group[1]))).collect::<Option<_>>()?;
            Some(pairs).filter(|pairs| !pairs.is_empty() || typed.starts_with('['))
        };
        let Some(typed) =
            self.parsed("at", || "write [row, column], or a list such as `[[2, 3], [0, 1]]`".into(), read)?
        else {
            return Ok(None);
        };
        let first = self.setup.first;
        if let Some((row, column)) = typed
            .iter()
            .find(|(row, column)| !(first..first + rows).contains(row) || !(first..first + columns).contains(column))
        {
            let hint = format!(
                "rows run from {first} to {}, and columns from {first} to {}, parity cards included",
                first + rows - 1,
                first + columns - 1
            );
            return self.refuse("at", format!("[{row}, {column}] is outside the grid"), hint);
        }
        if let Some((row, column)) = first_repeat(&typed) {
            return self.refuse("at", format!("[{row}, {column}] is in `:at:` twice"), "give each card once");
        }
        Ok(Some(typed.into_iter().map(|(row, column)| (row - first, column - first)).collect()))
    }

    pub(super) fn given_seed(&self) -> Fallible<Option<BigUint>> {
        // CPython seeds with the absolute value.
        let read = |typed: &str| Some(typed).filter(|typed| typed.len() <= 100)?.trim_start_matches('-').parse().ok();
        self.parsed("seed", || "write a whole number".into(), read)
    }

    pub(super) fn draws(&self) -> Fallible<Draws> {
        Ok(Draws::new(self.given_seed()?.unwrap_or_else(|| seed_of(self.key))))
    }

    /// The directive's own palette, or else `inherited`.
    pub(super) fn palette(&self, colours: u8, inherited: &Palette) -> Fallible<Palette> {
        let Some(typed) = self.text("palette") else { return Ok(inherited.clone()) };
        let palette =
            Palette::read(&entries(typed)).or_else(|(message, hint)| self.refuse("palette", message, hint))?;
        if palette.chosen < colours.into() {
            return self.refuse(
                "palette",
                format!("these cards have {colours} colours, and the palette only {}", palette.chosen),
                "name one for each",
            );
        }
        Ok(palette)
    }

    /// The part of the result named by `option` that `pick` finds. `wanted` says what would do.
    pub(super) fn subject<T>(
        &self,
        option: &str,
        wanted: &str,
        pick: impl FnOnce(&'a Subject) -> Option<T>,
    ) -> Fallible<Option<T>> {
        let names = names(self.directive, option);
        let Some(name) = names.first() else {
            return if self.has(option) {
                self.refuse(option, format!("`:{option}:` needs a value"), format!("write the name of {wanted}"))
            } else {
                Ok(None)
            };
        };
        match (self.result)(name).and_then(|result| pick(&result.subject)).filter(|_| names.len() == 1) {
            Some(picked) => Ok(Some(picked)),
            None => self.refuse(
                option,
                format!("`{}` cannot be used here", self.text(option).unwrap_or_default()),
                format!("write the name of {wanted}"),
            ),
        }
    }
}

/// The results that one of the [`super::REFERENCES`] names, as slices of the option's value.
pub(crate) fn names<'a>(directive: &'a Directive, option: &str) -> Vec<&'a str> {
    let typed = directive.setting(option).map_or("", |setting| unquoted(&setting.value.text));
    if option == "solver" { typed.split('.').take(1).filter(|name| !name.is_empty()).collect() } else { entries(typed) }
}

fn first_repeat<T: Copy + Eq + std::hash::Hash>(items: &[T]) -> Option<T> {
    let mut seen = std::collections::HashSet::new();
    items.iter().copied().find(|item| !seen.insert(*item))
}
