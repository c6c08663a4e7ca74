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

/// The anchors on the glossary's page, by the key of each name of their terms.
type Anchors<'a> = HashMap<String, &'a str>;

/// For each mention of a term, the meaning to show beside it. It has no links, since none could be followed there.
pub(super) fn of_mentions(lesson: &Resolved, words: &Words) -> HashMap<usize, Definition<Part>> {
    let terms = lesson.referents.iter().enumerate().filter_map(|(index, referent)| match referent {
        Some(Referent::Term(term)) => Some((index, computed(term, None, words))),
        _ => None,
    });
    terms.collect()
}

/// The whole glossary: what pupils may see, and then the teachers' own terms.
pub(super) fn glossary(terms: &[Term], words: &Words) -> Nodes {
    let anchors: Anchors =
        terms.iter().flat_map(|term| term.names.iter().map(|name| (term_key(name), term.anchor.as_str()))).collect();
    let mut nodes = listed(terms, &anchors, false, words);
    nodes.push(Private { on_page: listed(terms, &anchors, true, words), in_key: None, ..Private::default() }.into());
    nodes
}

fn listed(terms: &[Term], anchors: &Anchors, is_private: bool, words: &Words) -> Nodes {
    let chosen = terms.iter().filter(|term| term.is_private == is_private);
    let definitions: Vec<_> = chosen.map(|term| computed(term, Some(anchors), words)).collect();
    if definitions.is_empty() { Vec::new() } else { vec![Block::Glossary(definitions).into()] }
}

/// `glossary` is given if this is for the glossary's page. Anywhere else a link leaves only its words.
fn computed(term: &Term, glossary: Option<&Anchors>, words: &Words) -> Definition<Part> {
    let nodes = parse_inline(&Excerpt::at(0, &term.meaning), &VOCABULARY, &mut Vec::new());
    let body = relinked(nodes, &term.home, glossary);
    let parsed =
        Parsed { source: &Source::default(), body, lists: Default::default(), is_private: false, has_gap: false };
    let resolved = resolve(parsed, &Citations::default(), &mut Vec::new());
    let meaning = Composer::new(&resolved, &Scope::default(), words, &mut Vec::new()).whole_lesson().document.body;
    Definition { names: term.names.clone(), anchor: term.anchor.clone(), page: term.page.clone(), meaning }
}

fn relinked(nodes: Vec<Node<Syntax>>, home: &str, glossary: Option<&Anchors>) -> Vec<Node<Syntax>> {
    let mut done = Vec::new();
    for node in nodes {
        let (url, contents) = match node {
            Node::Special(Syntax::Term(mention)) => {
                let anchor = glossary.and_then(|anchors| anchors.get(&term_key(&mention.target.text)));
                let url = anchor.map(|anchor| format!("#{anchor}"));
                (url, vec![Node::text(mention.words())])
            }
            Node::Element(Tag::Link(to), children) => {
                (glossary.map(|_| from_top(home, &to.url)), relinked(children, home, glossary))
            }
            Node::Element(tag, children) => (None, vec![Node::Element(tag, relinked(children, home, glossary))]),
            other => (None, vec![other]),
        };
        match url {
            Some(url) => done.push(Node::Element(Tag::Link(Destination { url, ..Destination::default() }), contents)),
            None => done.extend(contents),
        }
    }
    done
}

fn from_top(page: &str, typed: &str) -> String {
    match address::target(page, typed) {
        Target::Inside { path, rest } => format!("/{}{rest}", address::encode(&path)),
        Target::Elsewhere | Target::Outside => typed.into(),
    }
}
