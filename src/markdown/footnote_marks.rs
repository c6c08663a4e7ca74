//! Footnote marks that pulldown-cmark leaves as text.

use std::ops::Range;

use super::{Leaf, Node, Syntax};
use crate::diagnostic::Span;

/// Finds the marks whose footnotes stand outside the directive, where pulldown-cmark cannot see them.
pub(super) fn split_footnote_marks(nodes: Vec<Node<Syntax>>, escaped: &[usize]) -> Vec<Node<Syntax>> {
    let has_mark = |node: &Node<Syntax>| match node {
        Node::Leaf(Leaf::Text(text, span)) => is_verbatim(text, *span) && text.contains("[^"),
        _ => false,
    };
    if !nodes.iter().any(has_mark) {
        return nodes;
    }
    let mut split = Vec::new();
    for node in nodes {
        let (true, Node::Leaf(Leaf::Text(text, span))) = (has_mark(&node), &node) else {
            split.push(node);
            continue;
        };
        let piece = |range: Range<usize>| {
            (text[range.clone()].to_owned(), Span::from(span.start + range.start..span.start + range.end))
        };
        let mut done = 0;
        for (at, _) in text.match_indices("[^") {
            let label = text[at + 2..].split([']', '[', ' ']).next().unwrap_or_default();
            let end = at + label.len() + 3;
            if label.is_empty()
                || !text[end - 1..].starts_with(']')
                || escaped.binary_search(&(span.start + at)).is_ok()
            {
                continue;
            }
            let (before, before_span) = piece(done..at);
            split.push(Node::Leaf(Leaf::Text(before, before_span)));
            split.push(Node::Leaf(Leaf::FootnoteMark(label.to_lowercase(), piece(at..end).1)));
            done = end;
        }
        let (rest, rest_span) = piece(done..text.len());
        split.push(Node::Leaf(Leaf::Text(rest, rest_span)));
    }
    split
}

/// Whether text is exactly as it was typed at this span.
pub(super) fn is_verbatim(text: &str, span: Span) -> bool {
    span.start + text.len() == span.end
}
