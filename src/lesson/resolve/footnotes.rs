//! Who may read each footnote: only those who may read a mark that leads to it.

use std::collections::HashMap;

use crate::diagnostic::{Fault, Span};
use crate::directives::{self, api};
use crate::lesson::secrecy::Secrecy;
use crate::markdown::{Leaf, Node, Syntax, Tag};

#[derive(Default)]
pub(super) struct Footnotes {
    /// By label.
    defined: HashMap<String, Secrecy>,
    marks: Vec<Mark>,
    /// By label, the least secret way by which a reader comes to it.
    reached: HashMap<String, Secrecy>,
}

struct Mark {
    label: String,
    span: Span,
    secrecy: Secrecy,
}

/// The label and the secrecy of each mark, by the footnote that it stands in. `None` is the lesson's own text.
type Citations<'a> = HashMap<Option<&'a str>, Vec<(&'a str, Secrecy)>>;

/// Where a search for marks stands.
#[derive(Clone, Copy)]
struct Around<'a> {
    footnote: Option<&'a str>,
    secrecy: Secrecy,
    is_practice: bool,
}

impl Footnotes {
    /// Follows the marks from these parts of a lesson. A footnote may be typed before its marks, so this comes first.
    pub(super) fn reached_from<'a>(parts: impl Iterator<Item = &'a Vec<Node<Syntax>>>) -> Self {
        let mut citations = Citations::new();
        for nodes in parts {
            gather(nodes, Around { footnote: None, secrecy: Secrecy::Public, is_practice: false }, &mut citations);
        }
        let mut reached: HashMap<String, Secrecy> = HashMap::new();
        let mut waiting = vec![(None, Secrecy::Public)];
        while let Some((footnote, secrecy)) = waiting.pop() {
            for &(label, at_mark) in citations.get(&footnote).into_iter().flatten() {
                let secrecy = secrecy.max(at_mark);
                if reached.get(label).is_none_or(|&known| secrecy < known) {
                    reached.insert(label.into(), secrecy);
                    waiting.push((Some(label), secrecy));
                }
            }
        }
        Self { reached, ..Self::default() }
    }

    /// The secrecy of a footnote's text. A footnote that no mark leads to is private.
    pub(super) fn secrecy(&self, label: &str) -> Secrecy {
        self.reached.get(label).copied().unwrap_or(Secrecy::Private)
    }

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

fn gather<'a>(nodes: &'a [Node<Syntax>], around: Around<'a>, citations: &mut Citations<'a>) {
    for node in nodes {
        match node {
            Node::Leaf(Leaf::FootnoteMark(label, _)) => {
                citations.entry(around.footnote).or_default().push((label.as_str(), around.secrecy));
            }
            Node::Element(Tag::Footnote(label, _), children) => {
                gather(children, Around { footnote: Some(label), is_practice: false, ..around }, citations);
            }
            Node::Special(Syntax::Directive(directive)) => {
                let Some(kind) = directives::kind(&directive.kind) else { continue };
                let inside = Around {
                    secrecy: around.secrecy.within(kind, around.is_practice),
                    is_practice: around.is_practice || api::is_practised(directive),
                    ..around
                };
                for part in [&directive.title, &directive.caption, &directive.children] {
                    gather(part, inside, citations);
                }
            }
            other => gather(other.children(), around, citations),
        }
    }
}
