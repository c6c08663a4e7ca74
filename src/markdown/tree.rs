//! The shape of a lesson. `X` is what is not plain Markdown: syntax before computing, results after.

use super::Excerpt;
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(crate) enum Node<X> {
    Leaf(Leaf),
    Element(Tag, Vec<Node<X>>),
    Special(X),
}

#[derive(Clone, Debug)]
pub(crate) enum Leaf {
    Text(String, Span),
    Code(String),
    Html(String, Span),
    Listing { language: String, code: String },
    FootnoteMark(String, Span),
    Break,
    Rule,
    Task(bool),
}

#[derive(Clone, Debug)]
pub(crate) enum Tag {
    Paragraph,
    Heading {
        level: u8,
        id: Option<String>,
        span: Span,
    },
    Quote,
    /// With its first number, unless it has bullets.
    List(Option<u64>),
    Item,
    /// Its first row is the head.
    Table(Vec<Align>),
    Row,
    Cell,
    Emphasis,
    Strong,
    Strike,
    Link(Destination),
    Image(Destination),
    Footnote(String, Span),
}

#[derive(Clone, Debug)]
pub(crate) struct Destination {
    pub url: String,
    pub title: String,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Syntax {
    Directive(Box<Directive>),
    Eval(Excerpt),
    /// Text that the author means to type, although a directive computes the same.
    Typed(String),
    Maths {
        latex: Excerpt,
        block: bool,
    },
    /// To a figure, a question or the like.
    Reference(Mention),
    /// Of the glossary.
    Term(Mention),
}

/// `TARGET`, or `words to show <TARGET>`.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub target: Excerpt,
    pub shown: Option<String>,
}

impl Mention {
    pub(super) fn read(typed: &Excerpt) -> Self {
        let parts = typed.text.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
        let (shown, target) = parts.unwrap_or(("", &typed.text));
        Self {
            target: typed.part(target.trim()),
            shown: Some(shown.trim().to_owned()).filter(|shown| !shown.is_empty()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Directive {
    pub kind: String,
    /// The kind with its braces.
    pub span: Span,
    /// What follows the braces: a name, or a title.
    pub argument: Option<Excerpt>,
    pub settings: Vec<Setting>,
    pub body: Excerpt,
    /// The argument as Markdown, when the directive holds Markdown.
    pub title: Vec<Node<Syntax>>,
    pub caption: Vec<Node<Syntax>>,
    /// The body as Markdown, when the directive holds Markdown.
    pub children: Vec<Node<Syntax>>,
    /// Its fence is broken, and that has been reported.
    pub broken: bool,
}

/// One `:name: value` line.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub name: String,
    pub name_span: Span,
    pub value: Excerpt,
}

impl Setting {
    /// The value, or the name when the value is empty.
    pub(crate) fn span(&self) -> Span {
        if self.value.text.is_empty() { self.name_span } else { self.value.whole() }
    }
}

impl Directive {
    pub(crate) fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}

impl<X> Node<X> {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::Leaf(Leaf::Text(text.into(), Span::default()))
    }

    pub(crate) fn children(&self) -> &[Self] {
        if let Self::Element(_, children) = self { children } else { &[] }
    }

    /// The words alone, as for a title or a text alternative.
    pub(crate) fn plain(nodes: &[Self], special: &impl Fn(&X) -> &str) -> String {
        let words = nodes.iter().map(|node| match node {
            Self::Leaf(Leaf::Text(text, _) | Leaf::Code(text)) => text.replace('\n', " "),
            Self::Leaf(Leaf::Break) => " ".into(),
            Self::Leaf(_) => String::new(),
            Self::Element(_, children) => Self::plain(children, special),
            Self::Special(other) => special(other).into(),
        });
        words.collect()
    }
}
