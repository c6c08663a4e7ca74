//! Checking that each footnote mark has a footnote that its readers may see.

use std::collections::HashMap;

use super::secrecy::Secrecy;
use crate::diagnostic::{Fault, Span};

#[derive(Default)]
pub(super) struct Footnotes {
    /// By label.
    defined: HashMap<String, Secrecy>,
    marks: Vec<Mark>,
}

struct Mark {
    label: String,
    span: Span,
    secrecy: Secrecy,
}

impl Footnotes {
    pub(super) fn define(&mut self, label: &str, span: Span, secrecy: Secrecy) -> Option<Fault> {
        self.defined.insert(label.into(), secrecy)?;
        Some(Fault::error(span, format!("the footnote `{label}` is defined twice")).hint("give each its own label"))
    }

    pub(super) fn mark(&mut self, label: &str, span: Span, secrecy: Secrecy) {
        self.marks.push(Mark { label: label.into(), span, secrecy });
    }

    pub(super) fn check(&self, faults: &mut Vec<Fault>) {
        for Mark { label, span, secrecy } in &self.marks {
            match self.defined.get(label) {
                None => faults.push(
                    Fault::warning(*span, format!("the footnote `{label}` is not defined"))
                        .hint(format!("add a line `[^{label}]: ...`, or write `\\[` for a plain bracket")),
                ),
                Some(defined) if defined > secrecy => faults.push(
                    Fault::error(*span, "this footnote is defined for teachers only")
                        .hint("move its text out of the panel"),
                ),
                Some(_) => {}
            }
        }
    }
}
