//! The meanings of terms, computed away from the lessons that define them. Their faults are reported there.

use std::collections::HashMap;

use super::citations::{Citations, Term};
use super::compose::Composer;
use super::parsed::Parsed;
use super::resolve::resolve;
use super::resolved::{Referent, Resolved};
use super::scope::Scope;
use super::terms::term_key;
use crate::address::{self, Target};
use crate::directives::VOCABULARY;
use crate::document::{Block, Definition, Nodes, Part, Private};
use crate::locale::Words;
use crate::markdown::{Destination, Excerpt, Node, Syntax, Tag, parse_inline};
use crate::source::Source;

/// For each mention of a term, what to show beside it. There a link could not be followed.
pub(super) fn of_mentions(lesson: &Resolved, words: &Words) -> HashMap<usize, Definition<Part>> {
    let terms = lesson.referents.iter().enumerate().filter_map(|(index, referent)| match referent {
        Some(Referent::Term(term)) => Some((index, computed(term, words, &|_| None))),
        _ => None,
    });
    terms.collect()
}

/// The whole glossary: what pupils may see, and then the teachers' own terms.
pub(super) fn glossary(terms: &[Term], words: &Words) -> Nodes {
    let list = |is_private: bool| -> Nodes {
        let listed = terms.iter().filter(|term| term.is_private == is_private).map(|term| {
            computed(term, words, &|link| match link {
                Leads::ToAddress(typed) => Some(from_top(&term.home, typed)),
                Leads::ToTerm(typed) => {
                    let is_meant = |other: &&Term| other.names.iter().any(|name| term_key(name) == term_key(typed));
                    Some(format!("#{}", terms.iter().find(is_meant)?.anchor))
                }
            })
        });
        Some(listed.collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .map(|all| Block::Glossary(all).into())
            .into_iter()
            .collect()
    };
    let mut nodes = list(false);
    nodes.push(Private { on_page: list(true), in_key: None, ..Private::default() }.into());
    nodes
}

enum Leads<'a> {
    ToAddress(&'a str),
    ToTerm(&'a str),
}

/// The address that a link is to have, or `None` to leave only its words.
type Relink<'a> = &'a dyn Fn(Leads) -> Option<String>;

fn computed(term: &Term, words: &Words, relink: Relink) -> Definition<Part> {
    let body = relinked(parse_inline(&Excerpt::at(0, &term.meaning), &VOCABULARY, &mut Vec::new()), relink);
    let parsed =
        Parsed { source: &Source::default(), body, lists: Default::default(), is_private: false, has_gap: false };
    let resolved = resolve(parsed, &Citations::default(), &mut Vec::new());
    let meaning = Composer::new(&resolved, &Scope::default(), words, &mut Vec::new()).whole_lesson().document.body;
    Definition { names: term.names.clone(), anchor: term.anchor.clone(), page: term.page.clone(), meaning }
}

fn relinked(nodes: Vec<Node<Syntax>>, relink: Relink) -> Vec<Node<Syntax>> {
    let link = |url: Option<String>, children| match url {
        Some(url) => {
            vec![Node::Element(Tag::Link(Destination { url, ..Destination::default() }), children)]
        }
        None => children,
    };
    let changed = nodes.into_iter().flat_map(|node| match node {
        Node::Special(Syntax::Term(mention)) => {
            let url = relink(Leads::ToTerm(&mention.target.text));
            link(url, vec![Node::text(mention.shown.unwrap_or(mention.target.text))])
        }
        Node::Element(Tag::Link(to), children) => link(relink(Leads::ToAddress(&to.url)), relinked(children, relink)),
        Node::Element(tag, children) => vec![Node::Element(tag, relinked(children, relink))],
        other => vec![other],
    });
    changed.collect()
}

fn from_top(page: &str, typed: &str) -> String {
    match address::target(page, typed) {
        Target::Inside { path, rest } => format!("/{}{rest}", address::encode(&path)),
        Target::Elsewhere | Target::Outside => typed.into(),
    }
}
