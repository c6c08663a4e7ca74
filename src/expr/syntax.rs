//! An expression as a tree.

use std::ops::Range;

use super::arguments::Builtin;
use crate::value::Value;

pub(super) struct Expr {
    pub form: Form,
    /// Within the expression's text, with any brackets around it.
    pub range: Range<usize>,
    pub is_bracketed: bool,
}

pub(super) enum Form {
    Literal(Value),
    Name(String),
    List(Vec<Expr>),
    Map(Vec<(Expr, Expr)>),
    /// With the place of its name.
    Field(Box<Expr>, String, Range<usize>),
    Index(Box<Expr>, Box<Expr>),
    Slice {
        of: Box<Expr>,
        start: Option<Box<Expr>>,
        end: Option<Box<Expr>>,
        step: Option<Box<Expr>>,
    },
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Box<Expr>, &'static str, Box<Expr>),
    Choice {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// A filter or a test, with its input, or a function.
    Call {
        builtin: &'static Builtin,
        input: Option<Box<Expr>>,
        arguments: Vec<(&'static str, Expr)>,
    },
    Comprehension(Box<Expr>, Vec<Clause>),
    /// Its item is a map of one entry.
    MapComprehension(Box<Expr>, Vec<Clause>),
}

/// `for NAMES in OVER if TEST`.
pub(super) struct Clause {
    pub names: Vec<String>,
    pub over: Expr,
    pub test: Option<Expr>,
}

impl Expr {
    /// The expressions directly inside it, but for those of a comprehension, which see other names.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.form {
            Form::Literal(_) | Form::Name(_) | Form::Comprehension(..) | Form::MapComprehension(..) => Vec::new(),
            Form::List(items) => items.iter().collect(),
            Form::Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Form::Field(of, ..) | Form::Not(of) | Form::Negate(of) => vec![of],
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

    /// Visits it and every expression inside it, with the names that comprehensions bind there. `visit` says
    /// whether to go further in.
    pub(super) fn walk<'a>(&'a self, bound: &mut Vec<&'a str>, visit: &mut impl FnMut(&'a Self, &[&str]) -> bool) {
        if !visit(self, bound) {
            return;
        }
        if let Form::Comprehension(item, clauses) | Form::MapComprehension(item, clauses) = &self.form {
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

/// As [`Expr::walk`]. It leaves the clauses' names in `bound`.
pub(super) fn walk_clauses<'a>(
    clauses: &'a [Clause],
    bound: &mut Vec<&'a str>,
    visit: &mut impl FnMut(&'a Expr, &[&str]) -> bool,
) {
    for clause in clauses {
        clause.over.walk(bound, visit);
        bound.extend(clause.names.iter().map(String::as_str));
        if let Some(test) = &clause.test {
            test.walk(bound, visit);
        }
    }
}
