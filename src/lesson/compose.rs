//! From a resolved lesson and its results to a document: each directive, eval and formula gives way to what it shows.

use std::collections::{BTreeMap, HashMap};

use super::headings::Ids;
use super::maths::Printed;
use super::resolved::{Declaration, Id, Item, Resolved};
use super::scope::Scope;
use crate::diagnostic::{Checked, Fault, Span, keep_all};
use crate::directives::api::{Computed, Printout, Privacy, PuzzleSet, Shape};
use crate::document::{Answers, Block, Document, Nodes, Panel, Part};
use crate::expr::{Context, Expression};
use crate::figure::{Figure, Puzzles};
use crate::locale::Words;
use crate::markdown::{Node, Tag};
use crate::value::Value;

/// A worksheet or a deck of a lesson.
pub(crate) struct Printable {
    pub(super) id: Id,
    pub name: String,
    pub span: Span,
    pub is_private: bool,
    pub printout: Printout,
}

/// An eval's value, and the first place that prints it.
pub(crate) struct EvalOutput {
    pub value: Value,
    pub span: Span,
}

pub(super) struct Composition {
    pub document: Document,
    pub printables: Vec<Printable>,
    /// By their expressions.
    pub evals: BTreeMap<String, EvalOutput>,
}

pub(super) struct Composer<'a> {
    lesson: &'a Resolved,
    scope: &'a Scope<'a>,
    words: &'a Words,
    /// Which copy of a worksheet is shown, from 0.
    copy: usize,
    /// How many items have been numbered.
    numbered: usize,
    heading_ids: Ids,
    footnotes: HashMap<String, Nodes>,
    printables: Vec<Printable>,
    evals: BTreeMap<String, EvalOutput>,
    faults: &'a mut Vec<Fault>,
}

impl<'a> Composer<'a> {
    pub(super) fn new(lesson: &'a Resolved, scope: &'a Scope, words: &'a Words, faults: &'a mut Vec<Fault>) -> Self {
        Self {
            lesson,
            scope,
            words,
            copy: 0,
            numbered: 0,
            heading_ids: lesson.heading_ids.clone(),
            footnotes: HashMap::new(),
            printables: Vec::new(),
            evals: BTreeMap::new(),
            faults,
        }
    }

    pub(super) fn whole_lesson(mut self) -> Composition {
        let lesson = self.lesson;
        let body = self.nodes(&lesson.body);
        let lists = lesson.lists.each_ref().map(|list| list.iter().map(|line| self.nodes(line)).collect());
        let document = Document { body, lists, footnotes: self.footnotes };
        Composition { document, printables: self.printables, evals: self.evals }
    }

    /// One copy of a worksheet, from 0. It may cite the footnotes of the `whole` lesson.
    pub(super) fn one_copy(mut self, worksheet: Id, copy: usize, whole: &Document) -> Document {
        self.copy = copy;
        self.footnotes = whole.footnotes.clone();
        let body = self.nodes(&self.lesson.declarations[worksheet].children);
        Document { body, footnotes: self.footnotes, ..Document::default() }
    }

    fn nodes(&mut self, nodes: &[Node<Item>]) -> Nodes {
        let mut out = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Leaf(leaf) => out.push(Node::Leaf(leaf.clone())),
                Node::Element(tag, children) => out.extend(self.element(tag.clone(), children)),
                Node::Special(Item::Typed(text)) => out.push(Node::text(text)),
                Node::Special(Item::Directive(id)) => out.extend(self.directive(*id)),
                Node::Special(Item::Eval(expression)) => {
                    let printed = keep_all(self.print(expression), self.faults);
                    out.extend(printed.map(|printed| Block::Value(printed.text).into()));
                }
                Node::Special(Item::Maths(maths)) => {
                    let formula = maths.formula(|expression| self.print(expression));
                    out.extend(keep_all(formula, self.faults).map(|formula| Block::Formula(formula).into()));
                }
            }
        }
        out
    }

    fn element(&mut self, mut tag: Tag, children: &[Node<Item>]) -> Option<Node<Part>> {
        let children = self.nodes(children);
        match &mut tag {
            Tag::Heading { id: id @ None, .. } => {
                *id = Some(self.heading_ids.make(&Node::plain(&children, &Part::words)))
            }
            Tag::Footnote(label, _) => {
                self.footnotes.insert(label.clone(), children);
                return None;
            }
            _ => {}
        }
        Some(Node::Element(tag, children))
    }

    fn print(&mut self, expression: &Expression) -> Checked<Printed> {
        let value = expression.value(Context {
            values: &|name| self.scope.value(self.lesson, name),
            draws: None,
            meter: None,
        })?;
        let span = expression.source.whole();
        let Some(text) = value.printed(self.words) else {
            let fault = Fault::error(span, format!("this is {}, and `none` cannot be printed", value.brief()));
            return Err(fault.hint("say what to print in its place: `\"nowhere\" if x is none else x`").into());
        };
        let is_words = matches!(value.plain(), Value::Text(_) | Value::Bool(_));
        self.evals.entry(expression.source.text.trim().into()).or_insert(EvalOutput { value, span });
        Ok(Printed { text, is_words })
    }

    /// Its Markdown is composed even if it has failed or is hidden, so that the faults in that are found too.
    fn directive(&mut self, id: Id) -> Nodes {
        let declaration = &self.lesson.declarations[id];
        let class = declaration.kind.name;
        let title = Node::plain(&self.nodes(&declaration.title), &Part::words);
        let caption = self.nodes(&declaration.caption);
        let children = self.children(declaration);
        let Some(result) = self.scope.result(id) else { return Vec::new() };
        let nodes = match &result.computed.shape {
            Shape::Nothing => return Vec::new(),
            Shape::Figure => figure(class, &result.computed, caption),
            Shape::Puzzles(set) => self.puzzles(class, set, caption),
            Shape::Space(lines) => vec![Block::Space(*lines).into()],
            Shape::PageBreak => vec![Block::PageBreak.into()],
            Shape::Panel(style) => {
                let title = if title.is_empty() { self.words.name("panel", class).into_owned() } else { title };
                vec![Block::Panel(Panel { class, title, style: *style }, children).into()]
            }
            Shape::Printout(printout) => {
                let preview = if printout.has_preview { children } else { Vec::new() };
                vec![Block::Printable { index: self.add_printable(id, printout), class, preview, caption }.into()]
            }
        };
        if declaration.kind.privacy == Privacy::Everything {
            return vec![Node::Special(Part::Private { on_page: nodes, in_key: None })];
        }
        nodes
    }

    /// A worksheet numbers its items from 1. So does a private panel, which then leaves no gap for pupils.
    fn children(&mut self, declaration: &Declaration) -> Nodes {
        if !declaration.kind.prints && declaration.kind.privacy != Privacy::Everything {
            return self.nodes(&declaration.children);
        }
        let outside = std::mem::take(&mut self.numbered);
        let children = self.nodes(&declaration.children);
        self.numbered = outside;
        children
    }

    fn puzzles(&mut self, class: &'static str, set: &PuzzleSet, caption: Nodes) -> Nodes {
        let (copy, first_number) = (&set.copies[self.copy], self.numbered + 1);
        self.numbered += copy.questions.len();
        let puzzles = Puzzles {
            task: set.task.clone(),
            shared: set.shared.clone(),
            first_number,
            questions: copy.questions.clone(),
        };
        vec![
            Block::Figure { class, figures: [Figure::Puzzles(puzzles)].into(), caption }.into(),
            Node::Special(Part::Answers(Answers { first_number, items: copy.answers.clone(), used_up: set.used_up })),
        ]
    }

    fn add_printable(&mut self, id: Id, printout: &Printout) -> usize {
        let Declaration { key, is_named, span, is_private, .. } = &self.lesson.declarations[id];
        let usual = &printout.usual_name;
        let name = match self.printables.iter().filter(|earlier| earlier.name.starts_with(usual)).count() {
            _ if *is_named => key.clone(),
            0 => usual.clone(),
            earlier => format!("{usual}-{}", earlier + 1),
        };
        self.printables.push(Printable { id, name, span: *span, is_private: *is_private, printout: printout.clone() });
        self.printables.len() - 1
    }
}

fn figure(class: &'static str, computed: &Computed, caption: Nodes) -> Nodes {
    if computed.answer.is_empty() {
        return vec![Block::Figure { class, figures: computed.figures[..].into(), caption }.into()];
    }
    // A key does not show the problem, so there the caption says which answer this is.
    let in_key = Block::Figure { class, figures: computed.answer[..].into(), caption: caption.clone() };
    let on_page = Block::Answer(computed.answer[..].into());
    vec![
        Block::Figure { class, figures: computed.figures[..].into(), caption }.into(),
        Node::Special(Part::Private { on_page: vec![on_page.into()], in_key: Some(vec![in_key.into()]) }),
    ]
}
