//! The words that a record holds: those of questions and solutions, and the openings of other private panels.
//!
//! They are as the author typed them, but for emphasis and the wrapping of lines.

use crate::diagnostic::Span;
use crate::directives::api::{Argument, Body, CAPTION, Declared, Privacy};
use crate::lesson::resolved::{Declaration, Id, Item, Resolved};
use crate::markdown::{Leaf, Node, Tag};
use crate::run_on::without_comment;
use crate::typing::{compact, joined};

/// Enough to tell one of a teacher's notes from another.
const OPENING_WORDS: usize = 8;

/// A paragraph, a row or a listing. In a panel, it starts with that panel's kind.
#[derive(Clone)]
pub(crate) struct Line {
    pub text: String,
    pub span: Span,
    pub is_private: bool,
    /// It only tells one panel from another, so rewording it is no change.
    pub is_opening: bool,
}

impl Line {
    fn new(text: String, span: Span, is_private: bool) -> Self {
        Self { text, span, is_private, is_opening: false }
    }
}

/// What a question, a puzzle or a card says.
pub(in crate::lesson) fn of_item(lesson: &Resolved, id: Id) -> Vec<Line> {
    let item = &lesson.declarations[id];
    // Its draws may change only what practice shows, or a variant that no copy has yet.
    let inside = lesson.inside(id).map(|inner| &lesson.declarations[inner]);
    let definitions = inside.filter(|inner| matches!(inner.kind.body, Body::Definitions(_))).map(|inner| {
        let value = compact(&joined(inner.body.text.lines().map(without_comment), " "));
        Line::new(format!("{}: {} = {value}", inner.kind.name, inner.argument), inner.body.whole(), true)
    });
    // A deck's own options only give it a title.
    definitions.chain(prose_options(item, "").filter(|_| item.kind.varies)).chain(lines_of(lesson, item, "")).collect()
}

fn prose_options<'d>(directive: &'d Declaration, label: &'d str) -> impl Iterator<Item = Line> + 'd {
    let options = directive.options.prose().filter(|(name, _)| *name != CAPTION.name());
    options.map(move |(name, value)| {
        let text = format!("{label}{name}: {}", joined(value.text.split_whitespace(), " "));
        Line::new(text, value.whole(), directive.is_private() || directive.owner.is_some())
    })
}

/// The panels outside any question: all the words of a solution, and the opening of any other.
pub(in crate::lesson) fn of_panels(lesson: &Resolved) -> Vec<Line> {
    let mut lines = Vec::new();
    if lesson.is_private {
        lines.push(Line::new("audience: teacher".into(), Span::default(), true));
    }
    let is_private = |id: Id| lesson.declarations[id].kind.privacy == Privacy::Everything;
    for (id, panel) in lesson.declarations.iter().enumerate() {
        if panel.kind.argument != Argument::Title || panel.owner.is_some() || lesson.lineage(id).skip(1).any(is_private)
        {
            continue;
        }
        let label = format!("{}: ", panel.kind.name);
        let own = lines_of(lesson, panel, &label);
        if panel.kind.is_working && !own.is_empty() {
            lines.extend(own);
            continue;
        }
        let first = own.first().map_or(&label, |line| &line.text);
        let text = joined(first.split_whitespace().take(1 + OPENING_WORDS), " ");
        lines.push(Line { text, span: panel.span, is_private: is_private(id), is_opening: true });
    }
    lines
}

fn lines_of(lesson: &Resolved, directive: &Declaration, label: &str) -> Vec<Line> {
    let mut reader = Reader { lesson, directive, label, lines: Vec::new(), text: String::new(), span: None };
    let title = if directive.is_named { &[][..] } else { &directive.title };
    for nodes in [title, &directive.caption, &directive.children] {
        reader.nodes(nodes);
        reader.end_line();
    }
    reader.lines
}

/// Its words, wherever it is defined.
fn footnote(lesson: &Resolved, label: &str) -> String {
    let mut nodes = lesson.body.iter().chain(lesson.declarations.iter().flat_map(|own| &own.children));
    let definition = nodes.find(|node| matches!(node, Node::Element(Tag::Footnote(own, _), _) if own == label));
    definition.map(|node| Node::plain(node.children(), &Item::typed_words)).unwrap_or_default()
}

struct Reader<'a> {
    lesson: &'a Resolved,
    directive: &'a Declaration,
    label: &'a str,
    lines: Vec<Line>,
    /// The line so far, and where it starts.
    text: String,
    span: Option<Span>,
}

impl Reader<'_> {
    fn end_line(&mut self) {
        let text = joined(std::mem::take(&mut self.text).split_whitespace(), " ");
        self.add_line(&text);
    }

    fn add_line(&mut self, text: &str) {
        let span = self.span.take().unwrap_or(self.directive.span);
        if !text.is_empty() {
            self.lines.push(Line::new(format!("{}{text}", self.label), span, self.directive.is_private()));
        }
    }

    fn add(&mut self, text: &str, span: Span) {
        self.text += text;
        self.span.get_or_insert(span);
    }

    fn nodes(&mut self, nodes: &[Node<Item>]) {
        for node in nodes {
            match node {
                Node::Leaf(Leaf::Text(text, span) | Leaf::Html(text, span)) => self.add(text, *span),
                Node::Leaf(Leaf::Code(code)) => self.text += &format!("`{code}`"),
                // Its spaces may matter.
                Node::Leaf(Leaf::Listing { code, .. }) => {
                    self.end_line();
                    self.add_line(code.trim_end());
                }
                Node::Leaf(Leaf::Task(is_done)) => self.text += if *is_done { "[x] " } else { "[ ] " },
                Node::Leaf(Leaf::FootnoteMark(label, _)) => {
                    self.text += &format!("[^{}]", footnote(self.lesson, label))
                }
                Node::Leaf(_) => self.text += " ",
                Node::Element(tag, children) | Node::Special(Item::Addressed(tag, _, children)) => {
                    self.element(tag, children)
                }
                Node::Special(Item::Typed(text)) => self.text += text,
                Node::Special(Item::Eval(expression)) => {
                    self.add(&format!("{{eval}}`{}`", expression.source.text.trim()), expression.source.whole())
                }
                Node::Special(Item::Gap(expression)) => {
                    self.add(&format!("{{gap}}`{}`", expression.source.text.trim()), expression.source.whole())
                }
                Node::Special(Item::Maths(maths)) => {
                    self.add(&format!("${}$", maths.source.text.trim()), maths.source.whole())
                }
                Node::Special(Item::Mention(index)) => {
                    let mention = &self.lesson.mentions[*index].mention;
                    self.add(mention.words(), mention.target.whole());
                }
                Node::Special(Item::Directive(id)) => {
                    self.end_line();
                    let inner = &self.lesson.declarations[*id];
                    let label = format!("{}{}: ", self.label, inner.kind.name);
                    // A figure's options decide what it shows, and a choice's whether it is right.
                    let options = joined(inner.inputs.iter().map(|(name, value)| format!(":{name}: {value}")), " ");
                    if !options.is_empty() {
                        self.lines.push(Line::new(format!("{label}{}", options.trim_end()), inner.span, true));
                    }
                    self.lines.extend(prose_options(inner, &label).chain(lines_of(self.lesson, inner, &label)));
                }
            }
        }
    }

    fn element(&mut self, tag: &Tag, children: &[Node<Item>]) {
        let (before, after) = match tag {
            Tag::Emphasis | Tag::Strong => ("", String::new()),
            Tag::Strike => ("~~", "~~".into()),
            Tag::Cell => ("", " | ".into()),
            Tag::Link(link) => ("[", format!("]({})", link.url)),
            Tag::Image(image) => ("![", format!("]({})", image.url)),
            _ => {
                self.end_line();
                if let Tag::List(Some(first @ (0 | 2..))) = tag {
                    self.add_line(&format!("numbered from {first}"));
                }
                self.nodes(children);
                return self.end_line();
            }
        };
        self.text += before;
        self.nodes(children);
        self.text += &after;
    }
}
