//! A tree's value, within a budget of work.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use indexmap::IndexMap;
use num_traits::ToPrimitive;

use super::arguments::{Arguments, Builtin};
use super::budget::Budget;
use super::failure::{Applied, at, refuse, wrong};
use super::functions::steps;
use super::operators::{as_key, binary, entry, members};
use super::syntax::{Clause, Expr, Form};
use crate::codes::draws::Draws;
use crate::diagnostic::Checked;
use crate::value::Value;

/// Where an expression is evaluated.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    /// Gives `None` for a name whose fault has been reported already.
    pub values: &'a dyn Fn(&str) -> Option<Value>,
    /// Only a question has any.
    pub draws: Option<&'a RefCell<Draws>>,
    /// Adds up the steps of many expressions.
    pub meter: Option<&'a Cell<usize>>,
}

pub(super) struct Evaluation<'a> {
    context: Context<'a>,
    /// The names that comprehensions have bound.
    pub locals: Vec<(&'a str, Value)>,
    budget: Budget,
}

impl Drop for Evaluation<'_> {
    fn drop(&mut self) {
        if let Some(meter) = self.context.meter {
            meter.set(meter.get().saturating_add(self.budget.spent));
        }
    }
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Self { context, locals: Vec::new(), budget: Budget::default() }
    }

    /// A whole expression, whose value is paid for since it may be printed.
    pub(super) fn whole(&mut self, expr: &'a Expr) -> Checked<Value> {
        self.check_paths(expr)?;
        let value = self.value(expr)?;
        at(&expr.range, self.budget.weigh(&value))?;
        Ok(value)
    }

    /// Finds a misspelt field or key even in a branch that is not taken.
    fn check_paths(&mut self, expr: &'a Expr) -> Checked<()> {
        let mut outcome = Ok(());
        expr.walk(&mut Vec::new(), &mut |expr, bound| {
            let is_path = outcome.is_ok() && self.is_fixed_path(expr, bound);
            if is_path {
                outcome = self.value(expr).map(drop);
            }
            outcome.is_ok() && !is_path
        });
        outcome
    }

    /// A result's name, then fields and literal keys. An index into a list may be guarded by a test.
    fn is_fixed_path(&mut self, expr: &'a Expr, bound: &[&str]) -> bool {
        match &expr.form {
            Form::Name(name) => !bound.contains(&name.as_str()) && self.local(name).is_none(),
            Form::Field(of, ..) => self.is_fixed_path(of, bound),
            Form::Index(of, key) => {
                matches!(key.form, Form::Literal(_))
                    && self.is_fixed_path(of, bound)
                    && matches!(self.value(of), Ok(Value::Map(_)))
            }
            _ => false,
        }
    }

    fn local(&self, name: &str) -> Option<&Value> {
        self.locals.iter().rfind(|(local, _)| *local == name).map(|(_, value)| value)
    }

    fn truth(&mut self, expr: &'a Expr) -> Checked<bool> {
        match self.value(expr)? {
            Value::Bool(truth) => Ok(truth),
            other => {
                let message = format!("this should be true or false, but it is {}", other.brief());
                wrong(&expr.range, message, "compare it with something, as in `x > 0`")
            }
        }
    }

    fn value(&mut self, expr: &'a Expr) -> Checked<Value> {
        let range = &expr.range;
        at(range, self.budget.spend(1))?;
        match &expr.form {
            Form::Literal(value) => Ok(value.clone()),
            Form::Name(name) => self.local(name).cloned().or_else(|| (self.context.values)(name)).ok_or_else(Vec::new),
            Form::List(items) => {
                items.iter().map(|item| self.value(item)).collect::<Checked<Vec<_>>>().map(Value::list)
            }
            Form::Map(entries) => self.map(entries),
            Form::Field(of, name, place) => at(place, entry(&self.value(of)?, &name.as_str().into())),
            Form::Index(of, key) => self.index(of, key),
            Form::Slice { of, start, end, step } => {
                let whole = self.value(of)?;
                let items = self.members(&whole, &of.range)?;
                let picked = at(range, slice(&items, self.bound(start)?, self.bound(end)?, self.bound(step)?))?;
                Ok(if whole.as_text().is_some() {
                    picked.iter().map(Value::spelt).collect::<String>().into()
                } else {
                    Value::list(picked)
                })
            }
            Form::Not(inner) => Ok((!self.truth(inner)?).into()),
            Form::Negate(inner) => at(range, binary(&0u8.into(), "-", &self.value(inner)?, &mut self.budget)),
            Form::Binary(left, "and", right) => Ok((self.truth(left)? && self.truth(right)?).into()),
            Form::Binary(left, "or", right) => Ok((self.truth(left)? || self.truth(right)?).into()),
            Form::Binary(left, operator, right) => {
                at(range, binary(&self.value(left)?, operator, &self.value(right)?, &mut self.budget))
            }
            Form::Choice { test, then, otherwise } => {
                let chosen = if self.truth(test)? { then } else { otherwise };
                self.value(chosen)
            }
            Form::Call { builtin, input, arguments } => self.call(builtin, input.as_deref(), arguments, range),
            Form::Comprehension(item, clauses) => {
                let mut items = Vec::new();
                self.for_each(clauses, &mut |inside| inside.value(item).map(|value| items.push(value)))?;
                Ok(Value::list(items))
            }
            Form::MapComprehension(item, clauses) => {
                let mut entries = Vec::new();
                self.for_each(clauses, &mut |inside| {
                    if let Value::Map(one) = inside.value(item)? {
                        entries.extend(one.iter().map(|(key, value)| (key.clone(), value.clone())));
                    }
                    Ok(())
                })?;
                Ok(Value::map(entries))
            }
        }
    }

    fn map(&mut self, entries: &'a [(Expr, Expr)]) -> Checked<Value> {
        let mut evaluated = IndexMap::new();
        for (typed, value) in entries {
            let Some(key) = as_key(&self.value(typed)?) else {
                return wrong(&typed.range, "this cannot be a key", "a key is a whole number or a text");
            };
            let value = self.value(value)?;
            if evaluated.get(&key).is_some_and(|earlier| *earlier != value) {
                let message = format!("`{key}` is already a key of this map, with another value");
                return wrong(&typed.range, message, "give each entry a key of its own, or make a list of pairs");
            }
            evaluated.insert(key, value);
        }
        Ok(Value::map(evaluated))
    }

    fn index(&mut self, of: &'a Expr, key: &'a Expr) -> Checked<Value> {
        let whole = self.value(of)?;
        // A character is found by counting from the start.
        at(&of.range, self.budget.spend(whole.as_text().map_or(0, |text| text.len() / 16)))?;
        at(&key.range, entry(&whole, &self.value(key)?))
    }

    fn call(
        &mut self,
        builtin: &Builtin,
        input: Option<&'a Expr>,
        arguments: &'a [(&'static str, Expr)],
        range: &Range<usize>,
    ) -> Checked<Value> {
        let input = input.map_or(Ok(Value::None), |input| self.value(input))?;
        at(range, self.budget.weigh(&input))?;
        let mut named = Vec::new();
        for (name, argument) in arguments {
            let value = self.value(argument)?;
            at(range, self.budget.weigh(&value))?;
            named.push((*name, value));
        }
        let mut call =
            Arguments { name: builtin.name, input, named, budget: &mut self.budget, draws: self.context.draws };
        at(range, (builtin.apply)(&mut call))
    }

    /// An end or the step of a slice.
    fn bound(&mut self, expr: &'a Option<Box<Expr>>) -> Checked<Option<i64>> {
        let Some(expr) = expr else { return Ok(None) };
        let value = self.value(expr)?;
        match value.as_int().and_then(ToPrimitive::to_i32) {
            Some(number) => Ok(Some(number.into())),
            None => {
                let message = format!("this should be a small whole number, but it is {}", value.brief());
                wrong(&expr.range, message, "use a whole number below two thousand million")
            }
        }
    }

    fn members(&mut self, whole: &Value, range: &Range<usize>) -> Checked<Vec<Value>> {
        let members = at(range, members(whole))?;
        at(range, self.budget.spend(members.len()))?;
        Ok(members)
    }

    /// Runs `body` for each round of the clauses, with their names bound.
    pub(super) fn for_each(
        &mut self,
        clauses: &'a [Clause],
        body: &mut dyn FnMut(&mut Self) -> Checked<()>,
    ) -> Checked<()> {
        let Some((clause, later)) = clauses.split_first() else { return body(self) };
        let outer = self.locals.len();
        for round in self.rounds(clause)? {
            self.locals.extend(clause.names.iter().map(String::as_str).zip(round));
            if clause.test.as_ref().map_or(Ok(true), |test| self.truth(test))? {
                self.for_each(later, body)?;
            }
            self.locals.truncate(outer);
        }
        Ok(())
    }

    /// For each round, a value for each of the clause's names.
    fn rounds(&mut self, clause: &'a Clause) -> Checked<Vec<Vec<Value>>> {
        let whole = self.value(&clause.over)?;
        let range = &clause.over.range;
        let count = clause.names.len();
        if let (Value::Map(entries), 2) = (&whole, count) {
            at(range, self.budget.spend(entries.len()))?;
            return Ok(entries.iter().map(|(key, value)| vec![key.clone().into(), value.clone()]).collect());
        }
        let unpack = |member: Value| match member {
            _ if count == 1 => Ok(vec![member]),
            Value::List(parts) if parts.len() == count => Ok(parts.to_vec()),
            other => {
                let message = format!("{count} names go with lists of {count}, and one here is {}", other.brief());
                wrong(range, message, "use one name, or give a map or a list of pairs")
            }
        };
        self.members(&whole, range)?.into_iter().map(unpack).collect()
    }
}

fn slice(items: &[Value], start: Option<i64>, end: Option<i64>, step: Option<i64>) -> Applied<Vec<Value>> {
    let length = items.len() as i64;
    let step = step.unwrap_or(1);
    if step == 0 {
        return refuse("a slice cannot have a step of 0", "leave the step out");
    }
    let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let place = |given: i64| if given < 0 { given + length } else { given }.clamp(first.min(last), first.max(last));
    Ok(steps(start.map_or(first, place), end.map_or(last, place), step).map(|at| items[at as usize].clone()).collect())
}
