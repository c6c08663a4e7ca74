//! The shape of a lesson. `X` is what is not plain Markdown: syntax before computing, results after.

use svgtypes::LengthUnit;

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
    /// Terms, each followed by its definitions.
    Definitions,
    DefinedTerm,
    Definition,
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Destination {
    pub url: String,
    pub title: String,
    pub span: Span,
    pub size: ImageSize,
}

/// A picture keeps its shape, so one measure decides.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum ImageSize {
    #[default]
    Natural,
    Width(Length),
    /// In pixels.
    Height(f64),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    Pixels(f64),
    /// Of the room that there is.
    Percent(f64),
}

impl ImageSize {
    pub(crate) fn new(width: Option<Length>, height: Option<Length>) -> Self {
        match (width, height) {
            (Some(width), _) => Self::Width(width),
            (None, Some(Length::Pixels(height))) => Self::Height(height),
            _ => Self::Natural,
        }
    }
}

impl Length {
    /// As CSS writes it, or as a bare number of pixels.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let length: svgtypes::Length = typed.replace(' ', "").replace("rem", "em").parse().ok()?;
        let number = Some(length.number).filter(|number| (0.01..1e5).contains(number))?;
        let pixels = match length.unit {
            LengthUnit::Percent => return Some(Self::Percent(number.min(100.0))),
            LengthUnit::None | LengthUnit::Px => 1.0,
            LengthUnit::Em | LengthUnit::Pc => 16.0,
            LengthUnit::Ex => 8.0,
            LengthUnit::In => 96.0,
            LengthUnit::Cm => 96.0 / 2.54,
            LengthUnit::Mm => 96.0 / 25.4,
            LengthUnit::Pt => 96.0 / 72.0,
        };
        Some(Self::Pixels((number * pixels).ceil()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Syntax {
    Directive(Box<Directive>),
    Eval(Excerpt),
    /// A blank, with its answer.
    Gap(Excerpt),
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
    Target(Target),
}

impl Syntax {
    /// Its words, as far as they are known before anything is computed.
    pub(crate) fn words(&self) -> &str {
        match self {
            Self::Typed(text) => text,
            Self::Term(mention) => mention.words(),
            Self::Maths { latex, .. } => &latex.text,
            _ => "",
        }
    }
}

/// `(label)=`: a name for the heading that it stands in, or else for what follows it.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub label: Excerpt,
    /// The heading's words.
    pub title: Option<String>,
}

impl Target {
    pub(crate) fn is_label_part(c: char) -> bool {
        c.is_alphanumeric() || matches!(c, '_' | '-' | ':')
    }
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

    /// The words to show, or else the target.
    pub(crate) fn words(&self) -> &str {
        self.shown.as_ref().unwrap_or(&self.target.text)
    }
}

#[derive(Clone, Debug, Default)]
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
