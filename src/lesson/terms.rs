//! The body of a glossary, which is a definition list: a term on one line, and its meaning after `:` or indented.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Fault, Span};
use crate::markdown::{Directive, Excerpt, Leaf, Node, Syntax, Tag, raw_html};
use crate::typing::tidy;

const HOW: &str = "write a term on one line, and its meaning on the next, after `: `";

/// A term as its lesson defines it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Defined {
    pub names: Vec<String>,
    pub meaning: String,
    /// Where its first name is typed.
    pub span: Span,
    pub is_private: bool,
}

/// What all ways of typing a term have in common.
pub(crate) fn term_key(typed: &str) -> String {
    tidy(typed).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}

/// Each term's names, and its meaning as one line.
pub(super) fn split(directive: &Directive, faults: &mut Vec<Fault>) -> Vec<(Vec<Excerpt>, Excerpt)> {
    let body = &directive.body;
    let mut terms: Vec<(Vec<Excerpt>, Excerpt)> = Vec::new();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines = || body.text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('%'));
    let margin = lines().next().map_or(0, indent);
    for line in lines() {
        let text = line.trim();
        let after_colon = text.strip_prefix(':').map(str::trim_start);
        match (after_colon.or((indent(line) > margin).then_some(text)), terms.last_mut()) {
            (Some(part), Some((_, meaning))) => {
                if !meaning.text.is_empty() {
                    meaning.append_made(" ", body.span_of(line));
                }
                meaning.append(body, body.offset_of(part)..body.offset_of(part) + part.len());
            }
            (Some(_), None) => faults.push(Fault::error(body.span_of(text), "this meaning has no term").hint(HOW)),
            (None, Some((names, meaning))) if meaning.text.is_empty() => names.push(body.part(text)),
            (None, _) => terms.push((vec![body.part(text)], Excerpt::default())),
        }
    }
    if directive.broken {
        return Vec::new();
    }
    if body.text.is_empty() {
        faults.push(Fault::error(directive.span, "this glossary has no terms").hint(HOW));
    }
    if let Some((names, _)) = terms.pop_if(|(_, meaning)| meaning.text.is_empty()) {
        faults.push(Fault::error(names[0].whole(), "this term has no meaning").hint(HOW));
    }
    for name in terms.iter().flat_map(|(names, _)| names).filter(|name| name.text.contains(['`', '*', '<', '$'])) {
        let fault = Fault::error(name.whole(), "a term is plain words, and its marks would be printed as they are");
        faults.push(fault.hint("remove them; a meaning that runs on to another line is indented there"));
    }
    terms
}

/// A meaning is shown in other lessons, so it can hold nothing that only its own could explain.
pub(super) fn check_meaning(nodes: &[Node<Syntax>], faults: &mut Vec<Fault>) {
    let has_address =
        |html: &str| raw_html::tags(html).any(|tag| ["href", "src"].iter().any(|name| tag.attribute(name).is_some()));
    for node in nodes {
        let (span, what) = match node {
            Node::Special(Syntax::Reference(mention)) => (mention.target.whole(), "a reference"),
            Node::Leaf(Leaf::FootnoteMark(_, span)) => (*span, "a footnote"),
            Node::Leaf(Leaf::Html(html, span)) if has_address(html) => (*span, "an address in raw HTML"),
            Node::Element(Tag::Image(image), _) => (image.span, "an image"),
            other => {
                check_meaning(other.children(), faults);
                continue;
            }
        };
        let fault = Fault::error(span, format!("a term's meaning cannot hold {what}"));
        faults.push(fault.hint("it is shown wherever the term is used; link to the lesson in Markdown instead"));
    }
}
