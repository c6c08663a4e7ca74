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
        let span_of = |range: Range<usize>| Span::from(span.start + range.start..span.start + range.end);
        let piece = |range: Range<usize>| Node::Leaf(Leaf::Text(text[range.clone()].into(), span_of(range)));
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
            split.push(piece(done..at));
            split.push(Node::Leaf(Leaf::FootnoteMark(label.to_lowercase(), span_of(at..end))));
            done = end;
        }
        split.push(piece(done..text.len()));
    }
    split
}

/// Whether text is exactly as it was typed at this span.
pub(super) fn is_verbatim(text: &str, span: Span) -> bool {
    span.start + text.len() == span.end
}
