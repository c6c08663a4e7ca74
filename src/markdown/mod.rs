//! Markdown text to a tree with spans. Directives, evals and maths are nodes of that tree.

mod directive;
mod excerpt;
mod fences;
mod footnote_marks;
mod inline;
mod parser;
pub(crate) mod raw_html;
mod secrets;
mod slips;
mod tree;
mod vocabulary;

pub(crate) use excerpt::Excerpt;
pub(crate) use parser::{parse, parse_inline};
pub(crate) use tree::{Align, Destination, Directive, Leaf, Mention, Node, Setting, Syntax, Tag};
pub(crate) use vocabulary::{Term, Vocabulary};
