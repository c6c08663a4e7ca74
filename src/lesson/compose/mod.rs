//! From a resolved lesson and its results to a document: each directive, eval and formula gives way to what it shows.

mod items;
pub(super) mod plan;

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};

use super::headings::Ids;
use super::maths::Printed;
use super::names::Owner;
use super::numbering::Numbering;
use super::references;
use super::resolved::{Declaration, Id, Item, Resolved};
use super::scope::Scope;
use crate::address;
use crate::diagnostic::{Checked, Fault, Span, keep_all};
use crate::directives::api::{Argument, Computed, Printout, Privacy, Section, Shape};
use crate::document::{Block, Definition, Document, Nodes, Panel, Part, Practice, Private};
use crate::expr::{Context, Expression, Name, Template};
use crate::figure::{Figure, Formula};
use crate::locale::{Words, say};
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Node, Tag};
use crate::value::Value;
use items::Placed;
use plan::Plan;

/// A worksheet or a deck of a lesson.
pub(crate) struct Printable {
    pub(super) id: Id,
    pub name: String,
    pub span: Span,
    pub is_private: bool,
    pub printout: Printout,
}

impl Printable {
    /// Its PDF's path in the site, less `.pdf`, given its lesson's stem.
    pub(crate) fn stem(&self, lesson: &str) -> String {
        format!("{lesson}-{}", self.name)
    }
}

/// An eval's value, and the first place that prints it.
pub(crate) struct EvalOutput {
    pub value: Value,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Composition {
    pub document: Document,
    pub printables: Vec<Printable>,
    pub plans: Vec<Plan>,
    /// By their expressions.
    pub evals: BTreeMap<String, EvalOutput>,
    /// Those with evals in them, filled in.
    pub addresses: Vec<(String, Span)>,
    /// In place of a document, for what one directive holds.
    pub sections: Vec<Section>,
    /// For such a directive, each eval's value by where it stands. One expression may have several.
    pub printed: HashMap<(usize, String), Value>,
}

impl Composition {
    pub(super) fn value_of(&self, eval: &Expression) -> Option<Value> {
        self.printed.get(&(eval.source.whole().start, eval.source.text.clone())).cloned()
    }
}

pub(super) struct Composer<'a> {
    lesson: &'a Resolved,
    scope: &'a Scope<'a>,
    words: &'a Words,
    /// Which copy of a worksheet is composed, from 0, unless it is the lesson's page.
    copy: Option<usize>,
    /// The worksheet that it is a copy of.
    sheet: Option<Id>,
    owner: Owner,
    /// The directive whose Markdown is being composed.
    place: Option<Id>,
    /// Adds up the work of a scope's evals.
    meter: Option<&'a Cell<usize>>,
    /// Inside a worksheet: its items' practice, which follows it on the page.
    practice_to_follow: Option<Nodes>,
    heading_ids: Ids,
    /// The figures that the prose has shown since its last heading.
    on_show: Vec<Id>,
    /// Its document has only its footnotes, until the end.
    out: Composition,
    faults: &'a mut Vec<Fault>,
}

impl<'a> Composer<'a> {
    pub(super) fn new(lesson: &'a Resolved, scope: &'a Scope, words: &'a Words, faults: &'a mut Vec<Fault>) -> Self {
        Self {
            lesson,
            scope,
            words,
            copy: None,
            sheet: None,
            owner: None,
            place: None,
            meter: None,
            practice_to_follow: None,
            heading_ids: lesson.heading_ids.clone(),
            on_show: Vec::new(),
            out: Composition::default(),
            faults,
        }
    }

    pub(super) fn whole_lesson(mut self) -> Composition {
        let lesson = self.lesson;
        self.out.document.body = self.nodes(&lesson.body);
        self.out.document.lists =
            lesson.lists.each_ref().map(|list| list.iter().map(|line| self.nodes(line)).collect());
        self.out
    }

    /// One copy of a worksheet, from 0. It may cite the footnotes of the `whole` lesson.
    pub(super) fn one_copy(mut self, worksheet: Id, copy: usize, whole: &Document) -> Document {
        self.copy = Some(copy);
        self.sheet = Some(worksheet);
        self.out.document.footnotes = whole.footnotes.clone();
        let body = self.nodes(&self.lesson.declarations[worksheet].children);
        Document { body, ..self.out.document }
    }

    /// What a directive holds, on one variant or in one round.
    pub(super) fn interior(mut self, id: Id, meter: Option<&'a Cell<usize>>) -> Composition {
        let declaration = &self.lesson.declarations[id];
        self.owner = declaration.kind.scoping.map_or(declaration.owner, |_| Some(id));
        self.place = Some(id);
        self.meter = meter;
        let runs: Vec<_> = declaration.children.chunk_by(|a, b| self.section_of(a) == self.section_of(b)).collect();
        for children in runs {
            let directive = self.section_of(&children[0]);
            self.out.sections.push(Section { directive, ..Section::default() });
            let nodes = self.nodes(children);
            self.out.sections.last_mut().expect("one was just added").nodes = nodes;
        }
        self.out
    }

    /// The directive that a node is, if it asks for a section of its own.
    fn section_of(&self, node: &Node<Item>) -> Option<Id> {
        let Node::Special(Item::Directive(id)) = node else { return None };
        matches!(self.scope.result(*id)?.computed.shape, Shape::Section).then_some(*id)
    }

    fn nodes(&mut self, nodes: &[Node<Item>]) -> Nodes {
        let mut out = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Leaf(leaf) => out.push(Node::Leaf(leaf.clone())),
                Node::Element(tag, children) => out.extend(self.element(tag.clone(), children)),
                Node::Special(Item::Addressed(tag, address, children)) => {
                    let tag = self.addressed(tag.clone(), address);
                    out.extend(keep_all(tag, self.faults).and_then(|tag| self.element(tag, children)));
                }
                Node::Special(Item::Typed(text)) => out.push(Node::text(text)),
                Node::Special(Item::Mention(index)) => out.extend(self.mention(*index).map(Into::into)),
                Node::Special(Item::Directive(id)) => out.extend(self.directive(*id)),
                Node::Special(Item::Eval(expression)) => {
                    let printed = keep_all(self.print(expression), self.faults);
                    let is_total = self.sheet.is_some_and(|sheet| self.lesson.is_total(expression, sheet));
                    let block = match is_total {
                        true => Block::Total,
                        false if self.is_result(expression) => Block::Result,
                        false => Block::Value,
                    };
                    out.extend(printed.map(|printed| block(printed.text).into()));
                }
                Node::Special(Item::Gap(expression)) => {
                    // Records and equations have its value, as they have an eval's.
                    keep_all(self.print(expression), self.faults);
                    out.push(Block::Gap.into());
                }
                Node::Special(Item::Maths(maths)) => {
                    let mut is_result = false;
                    let formula = maths.formula(self.words, |expression| {
                        is_result |= self.is_result(expression);
                        self.print(expression)
                    });
                    let formula = keep_all(formula, self.faults);
                    out.extend(formula.map(|formula| Block::Formula(Formula { is_result, ..formula }).into()));
                }
            }
        }
        out
    }

    /// Whether the lesson's own prose prints, with this, something that a figure or a program above it has worked out.
    /// Anywhere else, such a value is a given.
    fn is_result(&self, expression: &Expression) -> bool {
        let reads_result = |name: &Name| {
            let id = self.lesson.names.get(None, &name.text).filter(|id| self.on_show.contains(id));
            id.and_then(|id| self.scope.result(id)).is_some_and(|own| own.computed.is_result(&name.path))
        };
        self.place.is_none() && self.copy.is_none() && expression.names.iter().any(reads_result)
    }

    fn mention(&self, index: usize) -> Option<Block<Part>> {
        let Some(definition) = self.lesson.meanings.get(&index) else {
            return references::reference(self.lesson, index, self.scope, self.words).map(Block::Reference);
        };
        Some(Block::Term(self.lesson.mentions[index].mention.words().to_owned(), definition.clone()))
    }

    /// Its title and its caption, each after its number if it has one.
    fn headings(&mut self, declaration: &Declaration) -> (String, Nodes) {
        let title = shown_text(&self.nodes(&declaration.title), &Part::words);
        let mut caption = self.nodes(&declaration.caption);
        let Some(label) = declaration.number.map(|number| number.label(self.words)) else { return (title, caption) };
        if declaration.kind.argument == Argument::Title {
            let titled = say!(self.words, "label-title", label = label.as_str(), title = title.as_str());
            return (if title.is_empty() { label } else { titled }, caption);
        }
        let label = if caption.is_empty() { label } else { say!(self.words, "label-caption", label = label) };
        caption.splice(..0, [Node::Element(Tag::Strong, vec![Node::text(label)]), Node::text(" ")]);
        (title, caption)
    }

    /// A lesson's own terms, where it defines them. The glossary page lists them with all the others instead.
    fn glossary(&mut self, declaration: &Declaration) -> Nodes {
        let terms = declaration.terms.iter().map(|(defined, meaning)| Definition {
            names: defined.names.clone(),
            anchor: String::new(),
            page: String::new(),
            meaning: self.nodes(meaning),
        });
        let list = Block::Glossary(terms.collect());
        if self.lesson.is_glossary { Vec::new() } else { vec![list.into()] }
    }

    fn element(&mut self, mut tag: Tag, children: &[Node<Item>]) -> Option<Node<Part>> {
        if matches!(tag, Tag::Heading { .. }) && self.place.is_none() {
            self.on_show.clear();
        }
        let children = self.nodes(children);
        match &mut tag {
            // A question or a slide is not a section of the lesson.
            Tag::Heading { .. } if !self.out.sections.is_empty() || self.lesson.is_on_slide(self.place) => {
                return Some(Node::Element(Tag::Paragraph, vec![Node::Element(Tag::Strong, children)]));
            }
            Tag::Heading { id: id @ None, .. } => {
                *id = Some(self.heading_ids.make(&Node::plain(&children, &Part::words)))
            }
            Tag::Footnote(label, _) => {
                self.out.document.footnotes.insert(label.clone(), children);
                return None;
            }
            _ => {}
        }
        Some(Node::Element(tag, children))
    }

    /// A value is one part of an address, whatever marks it holds, unless it is the whole.
    fn addressed(&mut self, mut tag: Tag, template: &Template) -> Checked<Tag> {
        let filled = template.fill(|expression| {
            let spelt = self.print(expression)?.value.spelt();
            Ok(if template.is_one_eval() { spelt } else { address::encode(&spelt) })
        })?;
        if let Tag::Link(destination) | Tag::Image(destination) = &mut tag {
            self.out.addresses.push((filled.text.clone(), destination.span));
            destination.url = filled.text;
        }
        Ok(tag)
    }

    fn print(&mut self, expression: &Expression) -> Checked<Printed> {
        let values = |name: &str| self.scope.value(self.lesson, self.place, self.owner, name);
        let value = expression.value(Context { values: &values, draws: None, meter: self.meter })?;
        let text = expression.printed(&value, self.words)?;
        if !self.out.sections.is_empty() {
            self.out.printed.insert((expression.source.whole().start, expression.source.text.clone()), value.clone());
        }
        let output = EvalOutput { value: value.clone(), span: expression.source.whole() };
        self.out.evals.entry(expression.source.text.trim().into()).or_insert(output);
        Ok(Printed { text, value })
    }

    /// Its Markdown is composed even if it has failed or is hidden, so that the faults in that are found too.
    fn directive(&mut self, id: Id) -> Nodes {
        let declaration = &self.lesson.declarations[id];
        let kind = declaration.kind;
        let class = declaration.kind.name;
        let outer = self.place.replace(id);
        let (title, caption) = self.headings(declaration);
        let (children, practice) = self.children(declaration);
        self.place = outer;
        let Some(result) = self.scope.result(id) else { return Vec::new() };
        // Under a question's answer, a solution needs no panel.
        let in_key = (kind.is_working && self.owner.is_some()).then(|| children.clone());
        self.out.plans.extend(kind.is_plan.then(|| Plan { content: children.clone(), span: declaration.span }));
        let numbering = Numbering { lesson: self.lesson, scope: self.scope };
        let mut is_shown = result.computed.is_shown();
        let mut nodes = match &result.computed.shape {
            Shape::Nothing => Vec::new(),
            Shape::Figure => {
                self.on_show.push(id);
                figure(class, &result.computed, caption, declaration.parent.is_none())
            }
            Shape::Slide => {
                let title = self.nodes(&declaration.title);
                vec![Block::Slide { title, content: children, span: declaration.span }.into()]
            }
            Shape::Captioned => vec![Block::Captioned(children, caption).into()],
            Shape::Made(nodes) if caption.is_empty() => nodes.clone(),
            Shape::Made(nodes) => vec![Block::Captioned(nodes.clone(), caption).into()],
            Shape::Items(_) if numbering.is_omitted(id) => return Vec::new(),
            Shape::Items(set) => {
                let placed = Placed { numbering, id, set, copy: self.copy, caption };
                is_shown = placed.first_number().is_some();
                self.with_practice(placed.nodes(), placed.practice())
            }
            Shape::Section => children,
            Shape::Terms => self.glossary(declaration),
            Shape::Space(lines) => vec![Block::Space(*lines).into()],
            Shape::PageBreak => vec![Block::PageBreak.into()],
            Shape::Panel(style) => {
                let title = if title.is_empty() { self.words.name("panel", class).into_owned() } else { title };
                let class = result.computed.class.unwrap_or(class);
                vec![Block::Panel(Panel { class, title, style: *style }, children).into()]
            }
            Shape::Printout(printout) => {
                let preview = if printout.has_preview { children } else { Vec::new() };
                let index = self.add_printable(id, printout);
                vec![Block::Printable { index, class, marks: printout.marks, preview, caption }.into()]
            }
        };
        nodes.extend(practice);
        if let Some(anchor) = declaration.anchor.clone().filter(|_| is_shown) {
            nodes.insert(0, Block::Anchor(anchor).into());
        }
        if kind.privacy == Privacy::Everything && !nodes.is_empty() {
            return vec![Private { on_page: nodes, in_key, is_working: kind.is_working, ..Private::default() }.into()];
        }
        nodes
    }

    fn with_practice(&mut self, printed: Nodes, practice: Option<Practice<Part>>) -> Nodes {
        match (practice, &mut self.practice_to_follow) {
            (Some(practice), None) => return vec![Block::Practice(Practice { printed, ..practice }).into()],
            (Some(practice), Some(waiting)) => waiting.push(Block::Practice(practice).into()),
            (None, _) => {}
        }
        printed
    }

    /// Its Markdown, and the practice that follows a worksheet. A private panel keeps its practice to itself.
    fn children(&mut self, declaration: &Declaration) -> (Nodes, Nodes) {
        let kind = declaration.kind;
        if kind.varies || kind.composes_itself {
            return Default::default();
        }
        if !kind.prints && kind.privacy != Privacy::Everything {
            return (self.nodes(&declaration.children), Vec::new());
        }
        let waiting = std::mem::replace(&mut self.practice_to_follow, kind.prints.then(Vec::new));
        let children = self.nodes(&declaration.children);
        (children, std::mem::replace(&mut self.practice_to_follow, waiting).unwrap_or_default())
    }

    fn add_printable(&mut self, id: Id, printout: &Printout) -> usize {
        let declaration @ Declaration { key, is_named, span, .. } = &self.lesson.declarations[id];
        let usual = &printout.usual_name;
        let name = match self.out.printables.iter().filter(|earlier| earlier.name.starts_with(usual)).count() {
            _ if *is_named => key.clone(),
            0 => usual.clone(),
            earlier => format!("{usual}-{}", earlier + 1),
        };
        let is_private = declaration.is_private();
        self.out.printables.push(Printable { id, name, span: *span, is_private, printout: printout.clone() });
        self.out.printables.len() - 1
    }
}

fn figure(class: &'static str, computed: &Computed, caption: Nodes, is_in_prose: bool) -> Nodes {
    let shown = |figures: &[Figure]| -> Node<Part> {
        Block::Figure { class, figures: figures.into(), caption: caption.clone() }.into()
    };
    let mut nodes = vec![shown(&computed.figures)];
    let is_live = computed.figures.iter().any(|figure| matches!(figure, Figure::Widget(_)));
    let unworked = computed.unworked.as_ref().filter(|own| own.comes_first && !own.figures.is_empty());
    nodes
        .extend(unworked.filter(|_| is_in_prose && !is_live).map(|own| Block::Unworked(own.figures[..].into()).into()));
    if !computed.answer.is_empty() {
        let on_page = vec![Block::Answer(computed.answer[..].into()).into()];
        // A key does not show the problem, so there the caption says which answer this is.
        let in_key = Some(vec![shown(&computed.answer)]);
        nodes.push(Private { on_page, in_key, is_working: true, ..Private::default() }.into());
    }
    nodes
}
