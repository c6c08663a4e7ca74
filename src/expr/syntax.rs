//! An expression as a tree.

use std::ops::Range;

use super::arguments::Builtin;
use crate::value::Value;

pub(super) struct Term {
    pub form: Form,
    /// Within the expression's text, with any brackets around it.
    pub range: Range<usize>,
    pub is_bracketed: bool,
    pub height: usize,
}

pub(super) enum Form {
    Literal(Value),
    Name(String),
    List(Vec<Term>),
    Map(Vec<(Term, Term)>),
    Field(Box<Term>, String),
    Index(Box<Term>, Box<Term>),
    Slice {
        of: Box<Term>,
        start: Option<Box<Term>>,
        end: Option<Box<Term>>,
        step: Option<Box<Term>>,
    },
    Not(Box<Term>),
    Negate(Box<Term>),
    Binary(Box<Term>, &'static str, Box<Term>),
    Choice {
        test: Box<Term>,
        then: Box<Term>,
        otherwise: Box<Term>,
    },
    /// A filter or a test, with its input, or a function.
    Call {
        builtin: &'static Builtin,
        input: Option<Box<Term>>,
        arguments: Vec<(&'static str, Term)>,
    },
    Comprehension(Box<Term>, Vec<Clause>),
}

/// `for NAMES in OVER if TEST`.
pub(super) struct Clause {
    pub names: Vec<String>,
    pub over: Term,
    pub test: Option<Term>,
}

impl Term {
    /// The terms directly inside it, but for those of a comprehension, which see other names.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.form {
            Form::Literal(_) | Form::Name(_) | Form::Comprehension(..) => Vec::new(),
            Form::List(items) => items.iter().collect(),
            Form::Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Form::Field(of, _) | Form::Not(of) | Form::Negate(of) => vec![of],
            Form::Index(left, right) | Form::Binary(left, _, right) => vec![left, right],
            Form::Slice { of, start, end, step } => {
                [of].into_iter().chain([start, end, step].into_iter().flatten()).map(Box::as_ref).collect()
            }
            Form::Choice { test, then, otherwise } => vec![then, test, otherwise],
            Form::Call { input, arguments, .. } => {
                input.as_deref().into_iter().chain(arguments.iter().map(|(_, value)| value)).collect()
            }
        }
    }

    /// Visits it and every term inside it, with the names that comprehensions bind there. `visit` says whether to go
    /// further in.
    pub(super) fn walk<'a>(&'a self, bound: &mut Vec<&'a str>, visit: &mut impl FnMut(&'a Self, &[&str]) -> bool) {
        if !visit(self, bound) {
            return;
        }
        if let Form::Comprehension(item, clauses) = &self.form {
            let outer = bound.len();
            walk_clauses(clauses, bound, visit);
            item.walk(bound, visit);
            bound.truncate(outer);
        }
        for part in self.parts() {
            part.walk(bound, visit);
        }
    }
}

/// As [`Term::walk`]. It leaves the clauses' names in `bound`.
pub(super) fn walk_clauses<'a>(
    clauses: &'a [Clause],
    bound: &mut Vec<&'a str>,
    visit: &mut impl FnMut(&'a Term, &[&str]) -> bool,
) {
    for clause in clauses {
        clause.over.walk(bound, visit);
        bound.extend(clause.names.iter().map(String::as_str));
        if let Some(test) = &clause.test {
            test.walk(bound, visit);
        }
    }
}
