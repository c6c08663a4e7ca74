//! A directive with `{eval}`s in its options or its rows, which is read again once their values are known.

use super::form::{self, Hole, Reading, Stage};
use super::{Kind, Options};
use crate::diagnostic::{Checked, Span};
use crate::expr::{Expression, Name};
use crate::locale::Words;
use crate::markdown::{Excerpt, Setting};
use crate::value::Value;

/// The directive as it is typed.
pub(crate) struct Pending {
    settings: Vec<Setting>,
    body: Excerpt,
    holes: Vec<Hole>,
    /// The options that have no holes.
    known: Options,
}

/// The directive with its values in place.
pub(crate) struct Filled {
    pub reading: Reading,
    pub body: Excerpt,
}

/// Holds a directive to its kind's declaration, as far as that can be done before anything is computed.
pub(crate) fn read(kind: &Kind, span: Span, settings: &[Setting], body: &Excerpt) -> (Reading, Option<Pending>) {
    let (reading, holes) = form::read(kind, span, settings, body, Stage::AsTyped);
    let pending = (!holes.is_empty()).then(|| {
        // A hole may choose another variety, whose options are read in its own way.
        let known = if kind.varieties.is_some() { Options::default() } else { reading.options.clone() };
        Pending { settings: settings.into(), body: body.clone(), holes, known }
    });
    (reading, pending)
}

impl Pending {
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.holes.iter().flat_map(|hole| hole.template.names())
    }

    pub(crate) fn fill(
        &self,
        kind: &Kind,
        span: Span,
        words: &Words,
        evaluate: impl Fn(&Expression) -> Checked<Value>,
    ) -> Checked<Filled> {
        let mut settings = self.settings.clone();
        let mut body = self.body.clone();
        for Hole { option, template } in &self.holes {
            let filled = template.fill(|expression| {
                let value = evaluate(expression)?;
                let printed = expression.printed(&value, words)?;
                Ok(match option {
                    Some(option) if option.is_prose => printed,
                    Some(_) => value.spelt(),
                    None => as_rows(&value),
                })
            })?;
            match option {
                None => body = filled,
                Some(option) => {
                    let setting = settings.iter_mut().find(|setting| setting.name == option.name);
                    setting.expect("a hole is in an option that is given").value = filled;
                }
            }
        }
        let (reading, _) = form::read(kind, span, &settings, &body, Stage::Filled(&self.known));
        if reading.faults.is_empty() { Ok(Filled { reading, body }) } else { Err(reading.faults) }
    }
}

/// A list is one row, and a list of lists is several.
fn as_rows(value: &Value) -> String {
    let Value::List(items) = value else { return value.spelt() };
    let between = if items.iter().any(|item| matches!(item, Value::List(_))) { "\n" } else { " " };
    items.iter().map(as_rows).collect::<Vec<_>>().join(between)
}
