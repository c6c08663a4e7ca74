//! A lesson's text, parsed, with what it includes in place.

use super::includes::Expander;
use crate::config::FrontMatter;
use crate::diagnostic::Fault;
use crate::directives::VOCABULARY;
use crate::markdown::{Excerpt, Node, Syntax, parse, parse_inline};
use crate::source::Source;

pub(super) struct Parsed<'a> {
    pub source: &'a Source,
    pub body: Vec<Node<Syntax>>,
    pub lists: [Vec<Vec<Node<Syntax>>>; 4],
    pub is_private: bool,
    /// A file could not be included, so a name that is unknown may be no second mistake.
    pub has_gap: bool,
}

impl<'a> Parsed<'a> {
    pub(super) fn read(source: &'a Source, front_matter: &FrontMatter, faults: &mut Vec<Fault>) -> Self {
        let markdown = Excerpt::at(front_matter.body_start, &source.text[front_matter.body_start..]);
        let mut body = parse(&markdown, &VOCABULARY, faults);
        let mut expander = Expander::new(source, faults);
        expander.expand(&mut body);
        let has_gap = expander.has_gap;
        let lists = front_matter.lists.each_ref();
        let lists = lists.map(|list| list.iter().map(|line| parse_inline(line, &VOCABULARY, faults)).collect());
        Self { source, body, lists, is_private: front_matter.teacher_only, has_gap }
    }
}
