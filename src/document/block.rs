//! What stands in a computed lesson besides plain Markdown.

use std::sync::Arc;

use crate::diagnostic::Span;
use crate::figure::{AnswerInput, Figure, Formula};
use crate::markdown::Node;

/// `X` is what the nodes inside it may hold. A class is the name that a theme styles it by.
#[derive(Clone)]
pub(crate) enum Block<X> {
    Value(String),
    /// On the page, a value that a figure or a program has worked out.
    Result(String),
    /// On a sheet, its total of marks, which leaving out an item would change.
    Total(String),
    Formula(Formula),
    Figure {
        class: &'static str,
        figures: Arc<[Figure]>,
        caption: Vec<Node<X>>,
    },
    /// Markdown, with a caption.
    Captioned(Vec<Node<X>>, Vec<Node<X>>),
    /// An author's own question, with no answer in it.
    Question(ItemFrame, Vec<Node<X>>),
    /// One of a question's parts. Its number, from 1, stands for a letter.
    Part(ItemFrame, Vec<Node<X>>),
    /// A blank in a line of text.
    Gap,
    /// The end of a question or a part: its choices, lettered in this order.
    Choices(Vec<Vec<Node<X>>>),
    /// One copy of a set of puzzles, with no answers in it.
    Puzzles {
        class: &'static str,
        task: Task,
        frames: Vec<ItemFrame>,
        caption: Vec<Node<X>>,
    },
    Practice(Practice<X>),
    /// What the figure before it asked for.
    Answer(Arc<[Figure]>),
    /// The figure before it without its working, which a class sees first.
    Unworked(Arc<[Figure]>),
    Panel(Panel, Vec<Node<X>>),
    /// Only for the wall.
    Slide {
        title: Vec<Node<X>>,
        content: Vec<Node<X>>,
        span: Span,
    },
    /// An index into the lesson's printables, with its first copy if the page shows that.
    Printable {
        index: usize,
        class: &'static str,
        /// The total of its marks, or 0.
        marks: usize,
        preview: Vec<Node<X>>,
        caption: Vec<Node<X>>,
    },
    /// The id of the block after it.
    Anchor(String),
    Reference(Reference),
    /// The words of the text, and the term that they stand for.
    Term(String, Definition<X>),
    Glossary(Vec<Definition<X>>),
    /// Ruled lines to write on.
    Space(usize),
    PageBreak,
}

#[derive(Clone)]
pub(crate) struct Reference {
    pub text: String,
    pub address: String,
    /// The title of the lesson that it leads to, if that is another.
    pub lesson: Option<String>,
    /// If it gives the number of an item on its own sheet, which leaving out others would change.
    pub item: Option<ItemReference>,
    pub span: Span,
}

#[derive(Clone)]
pub(crate) struct ItemReference {
    pub position: usize,
    /// The text, with `{number}` in it.
    pub pattern: String,
    /// The item is not on this sheet.
    pub is_omitted: bool,
}

/// A term of the glossary.
#[derive(Clone)]
pub(crate) struct Definition<X> {
    /// It may have several.
    pub names: Vec<String>,
    /// On the glossary page, which is at `page` in the site.
    pub anchor: String,
    pub page: String,
    pub meaning: Vec<Node<X>>,
}

impl<X> Definition<X> {
    fn map<Y>(&self, convert: impl FnOnce(&[Node<X>]) -> Vec<Node<Y>>) -> Definition<Y> {
        let Self { names, anchor, page, meaning } = self;
        Definition { names: names.clone(), anchor: anchor.clone(), page: page.clone(), meaning: convert(meaning) }
    }
}

/// What pupils see of a numbered item, besides its Markdown.
#[derive(Clone)]
pub(crate) struct ItemFrame {
    /// As in [`super::Numbered`].
    pub position: usize,
    pub number: usize,
    /// 0 if it has none.
    pub marks: usize,
    pub places: AnswerPlaces,
}

#[derive(Clone, Default)]
pub(crate) struct AnswerPlaces {
    /// What a pupil marks or shades.
    pub figures: Vec<Figure>,
    /// Labels that each get a line to write on.
    pub blanks: Vec<String>,
    /// Labels that each get a box to tick.
    pub choices: Vec<String>,
    /// The choices are called A, B, C.
    pub is_lettered: bool,
    /// The blanks take only a letter.
    pub is_short: bool,
    /// What stands before each blank's line, and after it.
    pub unit: [String; 2],
}

/// The letter of a question's part, whose number is from 1.
pub(crate) fn part_letter(number: usize) -> char {
    char::from(b'a' + number as u8 - 1)
}

/// The letter of a choice, whose place is from 0.
pub(crate) fn choice_letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

/// What is asked of each of a set of puzzles.
#[derive(Clone, Default)]
pub(crate) struct Task {
    pub text: String,
    /// For practice, if `text` asks for something that takes a pencil.
    pub in_page: Option<String>,
    /// Figures that they all need, such as an alphabet's table.
    pub shared: Vec<Figure>,
}

/// A numbered item to answer in the page. Its variants' answers are public.
#[derive(Clone)]
pub(crate) struct Practice<X> {
    /// An item of a level that the page does not show has none.
    pub number: Option<usize>,
    /// Stands in until a pupil starts, and on paper.
    pub printed: Vec<Node<X>>,
    pub variants: Vec<PracticeVariant<X>>,
}

#[derive(Clone)]
pub(crate) struct PracticeVariant<X> {
    pub question: Vec<Node<X>>,
    pub inputs: Vec<AnswerInput>,
    pub answer: String,
    pub working: Vec<Node<X>>,
    /// If it is the first part of a question, the others.
    pub later: Vec<Self>,
}

impl<X> PracticeVariant<X> {
    fn map<Y>(&self, convert: &mut impl FnMut(&[Node<X>]) -> Vec<Node<Y>>) -> PracticeVariant<Y> {
        PracticeVariant {
            question: convert(&self.question),
            inputs: self.inputs.clone(),
            answer: self.answer.clone(),
            working: convert(&self.working),
            later: self.later.iter().map(|part| part.map(convert)).collect(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Panel {
    pub class: &'static str,
    pub title: String,
    pub style: PanelStyle,
}

#[derive(Clone, Copy)]
pub(crate) enum PanelStyle {
    Open,
    Folded,
    /// Something to do, with its difficulty from 1 to 3, or 0.
    Task {
        stars: usize,
    },
}

impl<X> Block<X> {
    /// The words that it adds to a title or a text alternative.
    pub(super) fn words(&self) -> &str {
        match self {
            Self::Value(text) | Self::Result(text) | Self::Total(text) | Self::Term(text, _) => text,
            Self::Reference(reference) => &reference.text,
            Self::Formula(formula) => &formula.latex,
            Self::Gap => "…",
            _ => "",
        }
    }

    /// The same block around other nodes.
    pub(super) fn map<Y>(&self, mut convert: impl FnMut(&[Node<X>]) -> Vec<Node<Y>>) -> Block<Y> {
        match self {
            Self::Value(text) => Block::Value(text.clone()),
            Self::Result(text) => Block::Result(text.clone()),
            Self::Total(text) => Block::Total(text.clone()),
            Self::Formula(formula) => Block::Formula(formula.clone()),
            Self::Figure { class, figures, caption } => {
                Block::Figure { class, figures: figures.clone(), caption: convert(caption) }
            }
            Self::Captioned(children, caption) => Block::Captioned(convert(children), convert(caption)),
            Self::Question(frame, children) => Block::Question(frame.clone(), convert(children)),
            Self::Part(frame, children) => Block::Part(frame.clone(), convert(children)),
            Self::Gap => Block::Gap,
            Self::Choices(choices) => Block::Choices(choices.iter().map(|choice| convert(choice)).collect()),
            Self::Puzzles { class, task, frames, caption } => {
                Block::Puzzles { class, task: task.clone(), frames: frames.clone(), caption: convert(caption) }
            }
            Self::Practice(Practice { number, printed, variants }) => {
                let printed = convert(printed);
                let variants = variants.iter().map(|variant| variant.map(&mut convert));
                Block::Practice(Practice { number: *number, printed, variants: variants.collect() })
            }
            Self::Answer(figures) => Block::Answer(figures.clone()),
            Self::Unworked(figures) => Block::Unworked(figures.clone()),
            Self::Slide { title, content, span } => {
                Block::Slide { title: convert(title), content: convert(content), span: *span }
            }
            Self::Panel(panel, children) => Block::Panel(panel.clone(), convert(children)),
            Self::Printable { index, class, marks, preview, caption } => Block::Printable {
                index: *index,
                class,
                marks: *marks,
                preview: convert(preview),
                caption: convert(caption),
            },
            Self::Anchor(id) => Block::Anchor(id.clone()),
            Self::Reference(reference) => Block::Reference(reference.clone()),
            Self::Term(shown, term) => Block::Term(shown.clone(), term.map(convert)),
            Self::Glossary(terms) => Block::Glossary(terms.iter().map(|term| term.map(&mut convert)).collect()),
            Self::Space(lines) => Block::Space(*lines),
            Self::PageBreak => Block::PageBreak,
        }
    }
}
