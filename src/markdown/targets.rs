//! MyST's `(label)=`, which Markdown reads as a paragraph.

use super::{Excerpt, Leaf, Node, Syntax, Tag, Target, html_tree};

/// Turns each line `(label)=` into a target. That of a heading goes inside it.
pub(super) fn with_targets(nodes: Vec<Node<Syntax>>) -> Vec<Node<Syntax>> {
    let target = |label, title| Node::Special(Syntax::Target(Target { label, title }));
    let mut done = Vec::with_capacity(nodes.len());
    let mut waiting = Vec::new();
    for mut node in nodes {
        if let Node::Element(Tag::Paragraph, children) = &mut node {
            waiting.extend(std::iter::from_fn(|| take_label(children)));
            if children.is_empty() && !waiting.is_empty() {
                continue;
            }
        }
        if let Node::Element(Tag::Heading { .. }, children) = &mut node
            && !waiting.is_empty()
        {
            let title = html_tree::shown_text(children, &Syntax::words);
            children.extend(waiting.drain(..).map(|label| target(label, Some(title.clone()))));
        }
        done.extend(waiting.drain(..).map(|label| target(label, None)));
        done.push(node);
    }
    done.extend(waiting.into_iter().map(|label| target(label, None)));
    done
}

fn take_label(paragraph: &mut Vec<Node<Syntax>>) -> Option<Excerpt> {
    let Node::Leaf(Leaf::Text(text, span)) = paragraph.first_mut()? else { return None };
    let (label, rest) = text.strip_prefix('(')?.split_once(")=")?;
    let is_label = label.starts_with(char::is_alphabetic) && label.chars().all(Target::is_label_part);
    if !is_label || !rest.is_empty() && !rest.starts_with('\n') {
        return None;
    }
    let label = Excerpt::at(span.start + 1, label);
    let rest = rest.trim_start_matches('\n').to_owned();
    span.start = span.end - rest.len();
    *text = rest;
    if text.is_empty() {
        paragraph.remove(0);
    }
    Some(label)
}
