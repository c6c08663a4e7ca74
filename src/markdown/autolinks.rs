//! Bare web addresses, which are links as they are on GitHub.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};

use super::{Destination, Leaf, Node, Syntax, Tag};
use crate::diagnostic::Span;

/// Chinese and Japanese put no space between an address and these.
const WIDE_PUNCTUATION: [char; 10] = ['。', '，', '、', '；', '：', '？', '！', '（', '）', '」'];

fn may_hold_address(node: &Node<Syntax>) -> bool {
    matches!(node, Node::Leaf(Leaf::Text(text, _)) if text.contains("://") || text.contains("www."))
}

/// Makes a link of each bare address. `nodes` must not be inside a link already.
pub(super) fn with_links(nodes: Vec<Node<Syntax>>) -> Vec<Node<Syntax>> {
    if !nodes.iter().any(may_hold_address) {
        return nodes;
    }
    let mut linked = Vec::new();
    let mut is_in_raw_link = false;
    let mut nodes = nodes.into_iter().peekable();
    while let Some(node) = nodes.next() {
        match &node {
            Node::Leaf(Leaf::Html(html, _)) => {
                let html = html.to_lowercase();
                is_in_raw_link = html.starts_with("<a ") || is_in_raw_link && !html.starts_with("</a");
            }
            Node::Leaf(Leaf::Text(text, span)) if !is_in_raw_link && may_hold_address(&node) => {
                // An address that runs on into a value or an entity is not whole here.
                let runs_on = match nodes.peek() {
                    Some(Node::Leaf(Leaf::Text(next, _))) => !next.starts_with(char::is_whitespace),
                    next => matches!(next, Some(Node::Special(Syntax::Eval(_)))),
                };
                split(text, *span, runs_on, &mut linked);
                continue;
            }
            _ => {}
        }
        linked.push(node);
    }
    linked
}

fn split(text: &str, span: Span, runs_on: bool, out: &mut Vec<Node<Syntax>>) {
    let span_of = |range: &Range<usize>| Span::from(span.start + range.start..span.start + range.end);
    let piece = |range: Range<usize>| Node::Leaf(Leaf::Text(text[range.clone()].into(), span_of(&range)));
    let mut done = 0;
    for found in LinkFinder::new().kinds(&[LinkKind::Url]).url_must_have_scheme(false).links(text) {
        let typed = found.as_str().split(WIDE_PUNCTUATION).next().unwrap_or_default();
        let range = found.start()..found.start() + typed.len();
        let url = match typed.split([':', '.']).next() {
            _ if runs_on && !text[range.end..].contains(char::is_whitespace) => continue,
            Some("http" | "https") => typed.into(),
            Some("www") => format!("https://{typed}"),
            _ => continue,
        };
        let link = Tag::Link(Destination { url, span: span_of(&range), ..Destination::default() });
        out.extend([piece(done..range.start), Node::Element(link, vec![piece(range.clone())])]);
        done = range.end;
    }
    out.push(piece(done..text.len()));
}
