//! An expression's value, within a budget of work.

use std::ops::Range;

use num_traits::ToPrimitive;

use super::failure::{Outcome, wrong};
use super::filters;
use super::operators::{as_key, binary};
use super::parser::{Arguments, Form, Term};
use crate::diagnostic::suggestion;
use crate::value::{Key, Value};

/// Each step, and each entry or byte that a step handles, costs one.
const BUDGET: usize = 5_000_000;
/// What a call into Tera costs, against a step here.
const FILTER_COST: usize = 100;

/// Finds a lesson's result by its name, which stands at this range.
pub(super) type Lookup<'a> = &'a dyn Fn(&str, &Range<usize>) -> Outcome<Value>;

impl Term<'_> {
    pub(super) fn value(&self, lookup: Lookup) -> Outcome<Value> {
        let mut run = Run { lookup, locals: Vec::new(), left: BUDGET };
        run.check_names(self)?;
        let value = run.value(self)?;
        run.weigh(&value, &self.range)?;
        Ok(value)
    }

    /// The parts whose values explain why this is not true.
    pub(super) fn evidence(&self, lookup: Lookup) -> Vec<(Range<usize>, Value)> {
        let shown = |part: &Self| {
            Some((part.range.clone(), part.value(lookup).ok()?)).filter(|_| !matches!(part.form, Form::Literal(_)))
        };
        match &self.form {
            Form::Binary(left, "and" | "or", right) => [left.evidence(lookup), right.evidence(lookup)].concat(),
            Form::Binary(left, _, right) => shown(left).into_iter().chain(shown(right)).collect(),
            Form::Not(inner) => inner.evidence(lookup),
            Form::Test(inner, ..) => shown(inner).into_iter().collect(),
            _ => shown(self).into_iter().collect(),
        }
    }

    /// Gathers the names that no comprehension around them gives a meaning.
    pub(super) fn free_names<'s>(&'s self, bound: &mut Vec<&'s str>, found: &mut Vec<Range<usize>>) {
        let outer = bound.len();
        match &self.form {
            Form::Name(name) if !bound.contains(name) => found.push(self.range.clone()),
            Form::Comprehension { item, names, over, test } => {
                over.free_names(bound, found);
                bound.extend(names);
                [item].into_iter().chain(test).for_each(|part| part.free_names(bound, found));
            }
            _ => self.parts().into_iter().for_each(|part| part.free_names(bound, found)),
        }
        bound.truncate(outer);
    }

    fn parts(&self) -> Vec<&Self> {
        fn values<'e, 'a>(arguments: &'e Arguments<'a>) -> impl Iterator<Item = &'e Term<'a>> {
            arguments.iter().map(|(_, value)| value)
        }
        match &self.form {
            Form::Literal(_) | Form::Name(_) => Vec::new(),
            Form::List(items) => items.iter().collect(),
            Form::Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Form::Field(of, _) | Form::Not(of) | Form::Negate(of) => vec![of],
            Form::Index(left, right) | Form::Binary(left, _, right) => vec![left, right],
            Form::Slice(of, bounds) => bounds.iter().flatten().chain([of]).map(Box::as_ref).collect(),
            Form::Choice { test, then, otherwise } => vec![then, test, otherwise],
            Form::Filter(of, _, arguments) | Form::Test(of, _, arguments) => values(arguments).chain([&**of]).collect(),
            Form::Range(arguments) => values(arguments).collect(),
            Form::Comprehension { item, over, test, .. } => {
                [item, over].into_iter().chain(test).map(Box::as_ref).collect()
            }
        }
    }
}

struct Run<'a> {
    lookup: Lookup<'a>,
    locals: Vec<(&'a str, Value)>,
    left: usize,
}

impl<'a> Run<'a> {
    /// Finds a misspelt name, field or key even in a branch that is not taken.
    fn check_names(&mut self, expression: &'a Term) -> Outcome<()> {
        if self.is_fixed_path(expression) {
            return self.value(expression).map(drop);
        }
        let outer = self.locals.len();
        if let Form::Comprehension { names, .. } = &expression.form {
            self.locals.extend(names.iter().map(|name| (*name, Value::None)));
        }
        expression.parts().into_iter().try_for_each(|part| self.check_names(part))?;
        self.locals.truncate(outer);
        Ok(())
    }

    /// A result's name, then fields and literal keys. An index into a list may be guarded by a test.
    fn is_fixed_path(&mut self, expression: &'a Term) -> bool {
        match &expression.form {
            Form::Name(name) => self.locals.iter().all(|(local, _)| local != name),
            Form::Field(of, _) => self.is_fixed_path(of),
            Form::Index(of, key) => {
                matches!(key.form, Form::Literal(_))
                    && self.is_fixed_path(of)
                    && matches!(self.value(of), Ok(Value::Map(_)))
            }
            _ => false,
        }
    }

    fn spend(&mut self, cost: usize, range: &Range<usize>) -> Outcome<()> {
        match self.left.checked_sub(cost) {
            Some(left) => self.left = left,
            None => {
                return wrong(
                    range,
                    "this expression needs more work than the limit of five million steps",
                    "use smaller ranges and lists, or a `python` cell",
                );
            }
        }
        Ok(())
    }

    /// Pays for a whole value, and gives its size. Lists share their parts, so a cheap one can be vast.
    fn weigh(&mut self, value: &Value, range: &Range<usize>) -> Outcome<usize> {
        let before = self.left;
        self.spend(if let Value::Text(text) = value { 1 + text.len() } else { 1 }, range)?;
        match value {
            Value::List(items) => items.iter().try_for_each(|item| self.weigh(item, range).map(drop))?,
            Value::Map(entries) => entries.values().try_for_each(|item| self.weigh(item, range).map(drop))?,
            _ => {}
        }
        Ok(before - self.left)
    }

    fn truth(&mut self, expression: &'a Term) -> Outcome<bool> {
        match self.value(expression)? {
            Value::Bool(truth) => Ok(truth),
            other => wrong(
                &expression.range,
                format!("this should be true or false, but it is {}", other.brief()),
                "compare it with something, as in `x > 0`",
            ),
        }
    }

    fn integer(&mut self, expression: &'a Term) -> Outcome<i64> {
        match self.value(expression)? {
            Value::Int(number) if number.to_i32().is_some() => Ok(number.to_i64().unwrap_or_default()),
            other => wrong(
                &expression.range,
                format!("this should be a small whole number, but it is {}", other.brief()),
                "use a whole number below two thousand million",
            ),
        }
    }

    fn value(&mut self, expression: &'a Term) -> Outcome<Value> {
        let range = &expression.range;
        self.spend(1, range)?;
        match &expression.form {
            Form::Literal(value) => Ok(value.clone()),
            Form::Name(name) => match self.locals.iter().rfind(|(local, _)| local == name) {
                Some((_, value)) => Ok(value.clone()),
                None => (self.lookup)(name, range),
            },
            Form::List(items) => {
                items.iter().map(|item| self.value(item)).collect::<Outcome<Vec<_>>>().map(Value::list)
            }
            Form::Map(entries) => {
                let mut entry = |(key, value): &'a (Term, Term)| match as_key(&self.value(key)?) {
                    Some(key) => Ok((key, self.value(value)?)),
                    None => wrong(&key.range, "this cannot be a key", "a key is a whole number or a text"),
                };
                entries.iter().map(&mut entry).collect::<Outcome<Vec<_>>>().map(Value::map)
            }
            Form::Field(of, name) => {
                entry(&self.value(of)?, &(*name).into(), &(range.end.saturating_sub(name.len())..range.end))
            }
            Form::Index(of, key) => entry(&self.value(of)?, &self.value(key)?, &key.range),
            Form::Slice(of, bounds) => self.slice(of, bounds, range),
            Form::Not(inner) => Ok((!self.truth(inner)?).into()),
            Form::Negate(inner) => binary(&0u8.into(), "-", &self.value(inner)?, range),
            Form::Binary(left, "and", right) => Ok((self.truth(left)? && self.truth(right)?).into()),
            Form::Binary(left, "or", right) => Ok((self.truth(left)? || self.truth(right)?).into()),
            Form::Binary(left, operator, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.weigh(&left, range).and_then(|_| self.weigh(&right, range))?;
                binary(&left, operator, &right, range)
            }
            Form::Choice { test, then, otherwise } => {
                let chosen = if self.truth(test)? { then } else { otherwise };
                self.value(chosen)
            }
            Form::Filter(of, name, arguments) => {
                self.call(of, arguments, range, |input, arguments| filters::filter(input, name, arguments, range))
            }
            Form::Test(of, name, arguments) => {
                self.call(of, arguments, range, |input, arguments| filters::test(input, name, arguments, range))
            }
            Form::Range(arguments) => self.range(arguments, range),
            Form::Comprehension { item, names, over, test } => self.comprehension(item, names, over, test.as_deref()),
        }
    }

    fn call(
        &mut self,
        of: &'a Term,
        arguments: &'a Arguments,
        range: &Range<usize>,
        apply: impl Fn(&Value, &filters::Arguments) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let input = self.value(of)?;
        let size = self.weigh(&input, range)?;
        let mut values = Vec::new();
        for (name, argument) in arguments {
            let value = self.value(argument)?;
            // These arguments can be repeated once for each piece of the input.
            let growth = match (*name, &value) {
                ("width", Value::Int(width)) => width.to_usize().unwrap_or(usize::MAX),
                ("sep" | "to", _) => self.weigh(&value, range)?,
                _ => self.weigh(&value, range).map(|_| 0)?,
            };
            self.spend(size.saturating_mul(growth), range)?;
            values.push((*name, value));
        }
        self.spend(FILTER_COST, range)?;
        apply(&input, &values)
    }

    fn range(&mut self, arguments: &'a Arguments, range: &Range<usize>) -> Outcome<Value> {
        const NAMES: [&str; 3] = ["start", "end", "step_by"];
        let mut given = [Some(0), None, Some(1)];
        for (name, argument) in arguments {
            match NAMES.iter().position(|known| known == name) {
                Some(place) => given[place] = Some(self.integer(argument)?),
                None => {
                    return wrong(range, format!("`range` has no argument called `{name}`"), suggestion(name, NAMES));
                }
            }
        }
        let [Some(start), Some(end), Some(step @ (..=-1 | 1..))] = given else {
            return wrong(
                range,
                "`range` needs an end, and a step other than 0",
                "write `range(start=1, end=5)`; the end is left out",
            );
        };
        self.steps(start, end, step, range).map(Value::list)
    }

    fn steps(
        &mut self,
        start: i64,
        end: i64,
        step: i64,
        range: &Range<usize>,
    ) -> Outcome<impl Iterator<Item = i64> + use<>> {
        let count = (((end - start) * step.signum()).max(0) as u64).div_ceil(step.unsigned_abs());
        self.spend(count as usize, range)?;
        Ok((0..count as i64).map(move |place| start + place * step))
    }

    fn slice(&mut self, of: &'a Term, bounds: &'a [Option<Box<Term>>; 3], range: &Range<usize>) -> Outcome<Value> {
        let whole = self.value(of)?;
        let items = self.members(&whole, &of.range)?;
        let mut bound = |place: usize| bounds[place].as_deref().map(|bound| self.integer(bound)).transpose();
        let (start, end, step) = (bound(0)?, bound(1)?, bound(2)?.unwrap_or(1));
        if step == 0 {
            return wrong(range, "a slice cannot have a step of 0", "leave the step out");
        }
        let length = items.len() as i64;
        let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
        let place = |given: i64| if given < 0 { given + length } else { given }.clamp(first.min(last), first.max(last));
        let picked = self.steps(start.map_or(first, place), end.map_or(last, place), step, range)?;
        let picked = Value::list(picked.map(|at| items[at as usize].clone()));
        if matches!(whole, Value::Text(_)) { filters::filter(&picked, "join", &[], range) } else { Ok(picked) }
    }

    fn members(&mut self, whole: &Value, range: &Range<usize>) -> Outcome<Vec<Value>> {
        let members: Vec<Value> = match whole {
            Value::List(items) => items.to_vec(),
            Value::Text(text) => text.chars().map(|c| c.to_string().into()).collect(),
            Value::Map(_) => {
                return wrong(
                    range,
                    "this is a map, not a list",
                    "use `| keys` or `| values`, or `for key, value in ...`",
                );
            }
            other => {
                return wrong(range, format!("this is {}, not a list", other.kind()), "use a list, or `range(end=5)`");
            }
        };
        self.spend(members.len(), range).map(|()| members)
    }

    fn comprehension(
        &mut self,
        item: &'a Term,
        names: &[&'a str],
        over: &'a Term,
        test: Option<&'a Term>,
    ) -> Outcome<Value> {
        let rounds: Vec<Vec<Value>> = match (self.value(over)?, names.len()) {
            (Value::Map(entries), 2) => {
                entries.iter().map(|(key, value)| vec![key.clone().into(), value.clone()]).collect()
            }
            (whole, 1) => self.members(&whole, &over.range)?.into_iter().map(|member| vec![member]).collect(),
            _ => {
                return wrong(
                    &over.range,
                    "two names go with a map, and this is not one",
                    "use one name: `for item in ...`",
                );
            }
        };
        let (outer, mut items) = (self.locals.len(), Vec::new());
        for round in rounds {
            self.locals.extend(names.iter().copied().zip(round));
            if test.map_or(Ok(true), |test| self.truth(test))? {
                items.push(self.value(item)?);
            }
            self.locals.truncate(outer);
        }
        Ok(Value::list(items))
    }
}

fn entry(whole: &Value, key: &Value, range: &Range<usize>) -> Outcome<Value> {
    let place = |at: i64, length: usize| {
        usize::try_from(if at < 0 { at + length as i64 } else { at }).ok().filter(|at| *at < length)
    };
    let missing = |length: usize| {
        let hint =
            if length == 0 { "it is empty".into() } else { format!("its entries are numbered 0 to {}", length - 1) };
        wrong(range, format!("there is no entry {} here", key.brief()), hint)
    };
    match (whole, as_key(key)) {
        (Value::Map(entries), Some(key)) => entries.get(&key).cloned().map_or_else(
            || {
                let typed = if let Key::Text(text) = &key { text.as_str() } else { "" };
                wrong(range, format!("there is no `{key}` here"), suggestion(typed, entries.keys().map(Key::to_string)))
            },
            Ok,
        ),
        (Value::List(items), Some(Key::Int(at))) => {
            place(at, items.len()).map_or_else(|| missing(items.len()), |at| Ok(items[at].clone()))
        }
        (Value::Text(text), Some(Key::Int(at))) => {
            let length = text.chars().count();
            place(at, length)
                .and_then(|at| text.chars().nth(at))
                .map_or_else(|| missing(length), |c| Ok(c.to_string().into()))
        }
        _ => wrong(
            range,
            format!("{} has no {} in it", whole.kind(), key.brief()),
            format!("the value is {}", whole.brief()),
        ),
    }
}
