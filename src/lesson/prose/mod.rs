//! A lesson's running text as it was typed, in passages: a paragraph, a heading, a row, a formula, a description.

mod arithmetic;
pub(super) mod equations;
mod numerals;
pub(super) mod sentences;
pub(super) mod soundness;
mod tokens;
pub(super) mod typed_numbers;
pub(super) mod wording;

use super::maths::Maths;
use super::resolved::{Id, Item, Resolved};
use crate::expr::Expression;
use crate::markdown::{Excerpt, Leaf, Node, Tag};

/// Stands in a passage for anything but typed words.
pub(super) const HOLE: char = '\u{fffc}';

pub(super) struct Passage<'a> {
    pub text: Excerpt,
    /// What each [`HOLE`] stands for, in order.
    pub holes: Vec<&'a Node<Item>>,
    /// If it is a formula. Its text is then LaTeX, with question marks for its evals.
    pub maths: Option<&'a Maths>,
    pub setting: Setting,
}

/// Where a passage stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub parent: Option<Id>,
    /// A formula has the same as the text around it.
    pub paragraph: usize,
    pub is_private: bool,
    /// The question that it stands in.
    pub owner: Option<Id>,
    /// It is crossed out, or offered as a choice.
    pub may_be_false: bool,
}

pub(super) fn passages(lesson: &Resolved) -> Vec<Passage<'_>> {
    let mut reader = Reader { lesson, passages: Vec::new(), paragraphs: 0 };
    let top = Setting { is_private: lesson.is_private, ..Setting::default() };
    for nodes in lesson.lists.iter().flatten().chain([&lesson.body]) {
        reader.block(nodes, top);
    }
    reader.passages
}

struct Reader<'a> {
    lesson: &'a Resolved,
    passages: Vec<Passage<'a>>,
    paragraphs: usize,
}

/// The expression of a hole that is an eval or a gap.
fn eval_in(hole: &Node<Item>) -> Option<&Expression> {
    if let Node::Special(Item::Eval(eval) | Item::Gap(eval)) = hole { Some(eval) } else { None }
}

impl<'a> Passage<'a> {
    pub(super) fn evals(&self) -> impl Iterator<Item = &'a Expression> {
        let in_prose = self.holes.iter().copied().filter_map(eval_in);
        in_prose.chain(self.maths.into_iter().flat_map(Maths::expressions))
    }

    fn add_mark(&mut self, mark: &str) {
        let end = self.text.whole().end;
        self.text.append_made(mark, (end..end).into());
    }

    fn add_hole(&mut self, node: &'a Node<Item>) {
        match eval_in(node) {
            Some(eval) => self.text.append_made(&HOLE.to_string(), eval.source.whole()),
            None => self.add_mark(&HOLE.to_string()),
        }
        self.holes.push(node);
    }
}

impl<'a> Reader<'a> {
    fn block(&mut self, nodes: &'a [Node<Item>], setting: Setting) {
        self.paragraphs += 1;
        let setting = Setting { paragraph: self.paragraphs, ..setting };
        let mut passage = Passage { text: Excerpt::default(), holes: Vec::new(), maths: None, setting };
        self.inline(nodes, &mut passage);
        if !passage.text.text.is_empty() {
            self.passages.push(passage);
        }
    }

    fn inline(&mut self, nodes: &'a [Node<Item>], passage: &mut Passage<'a>) {
        let setting = passage.setting;
        for node in nodes {
            match node {
                Node::Leaf(Leaf::Text(text, span)) => {
                    passage.text.append_made(&text.replace('\n', " ").replace(HOLE, "\u{fffd}"), *span)
                }
                Node::Leaf(Leaf::Code(_) | Leaf::Html(..))
                | Node::Special(Item::Eval(_) | Item::Gap(_) | Item::Typed(_) | Item::Mention(_)) => {
                    passage.add_hole(node);
                }
                Node::Leaf(Leaf::FootnoteMark(..)) => passage.add_mark(" "),
                Node::Leaf(_) => passage.add_mark("; "),
                Node::Element(Tag::Emphasis | Tag::Strong | Tag::Link(_), children)
                | Node::Special(Item::Addressed(Tag::Link(_), _, children)) => self.inline(children, passage),
                Node::Element(Tag::Cell, children) => {
                    if !passage.text.text.is_empty() {
                        passage.add_mark(" | ");
                    }
                    self.inline(children, passage);
                }
                Node::Element(tag, children) | Node::Special(Item::Addressed(tag, _, children)) => {
                    self.block(
                        children,
                        Setting { may_be_false: setting.may_be_false || matches!(tag, Tag::Strike), ..setting },
                    );
                    if matches!(tag, Tag::Strike | Tag::Image(_)) {
                        passage.add_hole(node);
                    }
                }
                Node::Special(Item::Maths(maths)) => {
                    passage.add_hole(node);
                    self.formula(maths, setting);
                }
                Node::Special(Item::Directive(id)) => {
                    let directive = &self.lesson.declarations[*id];
                    let owner = directive.kind.scoping.map(|_| *id).or(setting.owner);
                    let may_be_false = setting.may_be_false || directive.kind.may_be_false;
                    let is_private = directive.is_private();
                    let inside = Setting { parent: Some(*id), is_private, owner, may_be_false, ..setting };
                    let meanings = directive.terms.iter().map(|(_, meaning)| meaning);
                    for markdown in
                        [&directive.title, &directive.caption, &directive.children].into_iter().chain(meanings)
                    {
                        self.block(markdown, inside);
                    }
                }
            }
        }
    }

    fn formula(&mut self, maths: &'a Maths, setting: Setting) {
        let mut text = maths.source.clone();
        text.text = maths.typed_text();
        self.passages.push(Passage { text, holes: Vec::new(), maths: Some(maths), setting });
    }
}
