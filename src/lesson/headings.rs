//! Headings: the one that is a lesson's title, and their ids.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::{Fault, Span};
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Node, Syntax, Tag};

/// The first heading outside any directive: its place, and its words.
pub(super) fn first(nodes: &[Node<Syntax>]) -> Option<(usize, String)> {
    nodes.iter().enumerate().find_map(|(place, node)| match node {
        Node::Element(Tag::Heading { .. }, children) => {
            Some((place, shown_text(children, &Syntax::words).trim().to_owned())).filter(|(_, title)| !title.is_empty())
        }
        _ => None,
    })
}

/// Removes the heading that the page already shows as its title, and gives its id.
pub(super) fn take_title(
    nodes: &mut Vec<Node<Syntax>>,
    given: Option<&str>,
    faults: &mut Vec<Fault>,
) -> Option<String> {
    let (place, _) = first(nodes).filter(|(_, words)| given.is_none_or(|title| title == words))?;
    let Node::Element(Tag::Heading { level, id, span }, children) = &nodes[place] else { return None };
    if given.is_none()
        && children.iter().any(|child| matches!(child, Node::Special(Syntax::Eval(_) | Syntax::Reference(_))))
    {
        faults.push(
            Fault::error(*span, "a lesson's title cannot hold an `{eval}` or a `{ref}`")
                .hint("give the lesson a `title:` in its front matter"),
        );
    }
    if *level > 1 && place > 0 {
        return None;
    }
    let id = id.clone().unwrap_or_else(|| slug(&Node::plain(children, &Syntax::words)));
    let targets = children.iter().filter(|child| matches!(child, Node::Special(Syntax::Target(_))));
    let targets: Vec<_> = targets.cloned().collect();
    nodes.splice(place..=place, targets);
    Some(id)
}

pub(crate) fn slug(words: &str) -> String {
    let kept = words.trim().nfc().flat_map(char::to_lowercase).filter_map(|c| match c {
        _ if c.is_whitespace() => Some('-'),
        _ => (c.is_alphanumeric() || c == '-' || c == '_' || is_combining_mark(c)).then_some(c),
    });
    Some(kept.collect::<String>()).filter(|slug| !slug.is_empty()).unwrap_or_else(|| "section".into())
}

/// Hands out ids as GitHub does: a repeat gets `-1`, `-2`, ...
#[derive(Clone, Default)]
pub(super) struct Ids {
    taken: HashSet<String>,
    repeats: HashMap<String, usize>,
}

impl Ids {
    /// Takes an id that the author chose, so that no made one takes its place.
    pub(super) fn reserve(&mut self, id: &str, span: Span) -> Option<Fault> {
        if self.taken.insert(id.nfc().collect()) {
            return None;
        }
        Some(Fault::error(span, format!("another heading already has the id `{id}`")).hint("give each its own"))
    }

    pub(super) fn make(&mut self, words: &str) -> String {
        let slug = slug(words);
        let mut id = slug.clone();
        while !self.taken.insert(id.clone()) {
            let repeat = self.repeats.entry(slug.clone()).or_default();
            *repeat += 1;
            id = format!("{slug}-{repeat}");
        }
        id
    }
}
