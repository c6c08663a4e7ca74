//! An expression that has been read, with its place in its file.

use std::ops::Range;

use super::failure::Failure;
use super::parser::Term;
use crate::diagnostic::{Checked, Fault, Span};
use crate::markdown::Excerpt;
use crate::value::Value;

/// A use of a result's name.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Expression {
    pub source: Excerpt,
    pub names: Vec<Name>,
}

/// Gives `None` for a name whose fault has been reported already.
type Values<'a> = &'a dyn Fn(&str) -> Option<Value>;

impl Expression {
    pub(crate) fn parse(source: &Excerpt) -> Checked<Self> {
        let term = Term::parse(&source.text).map_err(|failure| faults(source, failure))?;
        let mut ranges = Vec::new();
        term.free_names(&mut Vec::new(), &mut ranges);
        let name = |range: Range<usize>| {
            let text = source.text[range].trim_matches(['(', ')', ' ']);
            Name { text: text.into(), span: source.span_of(text) }
        };
        Ok(Self { names: ranges.into_iter().map(name).collect(), source: source.clone() })
    }

    pub(crate) fn value(&self, values: Values) -> Checked<Value> {
        let lookup = |name: &str, _: &Range<usize>| values(name).ok_or(Failure::AlreadyReported);
        let value = Term::parse(&self.source.text).and_then(|term| term.value(&lookup));
        value.map_err(|failure| faults(&self.source, failure))
    }

    /// Sentences that give the values of the parts that explain why this is not true.
    pub(crate) fn evidence(&self, values: Values) -> Vec<String> {
        let lookup = |name: &str, _: &Range<usize>| values(name).ok_or(Failure::AlreadyReported);
        let parts = Term::parse(&self.source.text).map(|term| term.evidence(&lookup)).unwrap_or_default();
        parts.into_iter().map(|(range, value)| format!("`{}` is {}", &self.source.text[range], value.brief())).collect()
    }
}

fn faults(source: &Excerpt, failure: Failure) -> Vec<Fault> {
    match failure {
        Failure::Wrong { range, message, hint } => Fault::error(source.span(range), message).hint(hint).into(),
        Failure::AlreadyReported => Vec::new(),
    }
}
