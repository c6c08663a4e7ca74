//! Markdown text to a tree with spans. Directives, evals and maths are nodes of that tree.

mod autolinks;
mod comments;
mod directive;
mod excerpt;
mod fences;
mod footnote_marks;
pub(crate) mod html_tree;
mod inline;
mod masks;
mod myst;
mod parser;
pub(crate) mod raw_html;
mod secrets;
mod targets;
mod tree;
mod typos;
mod unsupported;
mod vocabulary;

pub(crate) use comments::{EVAL, closing_brace, without_latex_comments};
pub(crate) use excerpt::Excerpt;
pub(crate) use parser::{UNCLOSED, parse, parse_inline};
pub(crate) use tree::{
    Align, Destination, Directive, ImageSize, Leaf, Length, Mention, Node, Setting, Syntax, Tag, Target,
};
pub(crate) use typos::is_spare_fence;
pub(crate) use vocabulary::{KindSyntax, Shorthand, Vocabulary};
