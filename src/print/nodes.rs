//! An edition's tree as nodes for the layouts.

use std::collections::{BTreeMap, HashSet, VecDeque};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use indexmap::IndexMap;

use super::data::{
    Emphasis, Flow, Inline, PanelKind, PaperAsked, PaperNode, PaperPuzzle, PaperTable, emphasised, strong, text,
};
use super::figures::{figures, listing, maths, side};
use super::flow::{blocks, in_lines, wrapped};
use super::images::{ImageFiles, Printable};
use crate::address::{self, Target};
use crate::diagnostic::{Fault, Severity, Span, keep, shortened};
use crate::document::{Block, Definition, Edition, ItemFrame, PanelStyle, Reference, Shown, Task, part_letter};
use crate::locale::{Words, say};
use crate::markdown::html_tree::{has_html, pieces, shown_text};
use crate::markdown::{Align, ImageSize, Leaf, Node, Tag};
use crate::memory::MemoryBudget;

/// Finds the bytes of an image by the address that was typed, scaled for the size at which it is shown.
pub(crate) type Images<'a> = &'a (dyn Fn(&str, ImageSize) -> Option<Vec<u8>> + Sync);

/// Converts editions to the data that a layout reads, and holds what all the parts of one PDF share.
pub(super) struct Converter<'a> {
    pub words: &'a Words,
    find_image: Images<'a>,
    pub images: ImageFiles,
    /// `None` once it is spent.
    memory: Option<MemoryBudget>,
    pub faults: Vec<Fault>,
    /// References to questions are left for the maker to number.
    pub is_for_pool: bool,
}

/// Converts one edition: a sheet, a handout, or an answer's working.
pub(super) struct NodeWriter<'t, 'a> {
    pub shared: &'t mut Converter<'a>,
    pub notes: Notes<'t>,
    /// The meanings of the terms that have been met, by their anchors.
    terms: IndexMap<String, Inline>,
    is_in_head: bool,
    /// The first reference to a question that is left out.
    dangling: Option<Span>,
}

#[derive(Default)]
pub(super) struct Notes<'a> {
    /// The edition's, by their numbers from 1.
    pub all: &'a [Vec<Node<Shown>>],
    pub printed: HashSet<usize>,
    /// Those that will follow the block that cites them, if the foot of the page will not do here.
    pub waiting: Option<VecDeque<usize>>,
}

impl<'a> Converter<'a> {
    pub(super) fn new(words: &'a Words, find_image: Images<'a>) -> Self {
        let memory = Some(MemoryBudget::for_document());
        Self { words, find_image, images: ImageFiles::default(), faults: Vec::new(), is_for_pool: false, memory }
    }

    /// Makes a part that there is one of for each copy. Once the document is too large, that is an error, and the rest
    /// are left empty.
    pub(super) fn within_budget(&mut self, make: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let Some(memory) = self.memory else { return Vec::new() };
        let flow = make(self);
        if let Err(fault) = memory.check(Span::default()) {
            self.faults.push(fault);
            self.memory = None;
        }
        flow
    }

    pub(super) fn writer<'t>(&'t mut self, edition: &'t Edition) -> NodeWriter<'t, 'a> {
        let notes = Notes { all: &edition.footnotes, ..Notes::default() };
        NodeWriter { shared: self, notes, terms: IndexMap::new(), is_in_head: false, dangling: None }
    }

    /// A whole sheet.
    pub(super) fn standing_alone(&mut self, edition: &Edition) -> Flow {
        self.within_budget(|own| own.writer(edition).finish(&edition.body))
    }

    /// A part of a key or a slip.
    pub(super) fn body(&mut self, edition: &Edition) -> Flow {
        self.within_budget(|own| own.writer(edition).with_notes_after(|writer| writer.pages(&edition.body)))
    }

    /// A card's face. To a screen reader a page of cards is one picture, in which PDF/UA allows no link.
    pub(super) fn card(&mut self, face: &Edition) -> Flow {
        self.writer(face).in_head(true, |writer| writer.with_notes_after(|writer| writer.blocks(&face.body)))
    }

    /// For the maker, by their paths.
    pub(super) fn encoded_images(&self) -> BTreeMap<String, String> {
        self.images.files.iter().map(|(path, bytes)| (path.clone(), BASE64.encode(bytes))).collect()
    }

    /// A number of marks in words, unless there are none.
    pub(super) fn marks(&self, message: &str, count: usize) -> Option<String> {
        (count > 0).then(|| say!(self.words, message, count = count))
    }
}

impl<'a> NodeWriter<'_, 'a> {
    pub(super) fn words(&self) -> &'a Words {
        self.shared.words
    }

    /// Nobody can point at a term on paper, so a sheet or a handout ends with their meanings.
    pub(super) fn finish(mut self, body: &[Node<Shown>]) -> Flow {
        let mut flow = self.pages(body);
        self.shared.faults.extend(self.dangling.map(|span| {
            Fault::error(span, "this refers to a question that is left out").hint("keep it, or leave this one out too")
        }));
        if !self.terms.is_empty() {
            let title = say!(self.words(), "print-terms");
            let c = self.terms.into_values().collect();
            flow.push(PaperNode::Panel { kind: PanelKind::Note, title, stars: 0, is_folded: false, c }.into());
        }
        flow
    }

    fn definition(&mut self, term: &Definition<Shown>) -> Inline {
        let names = strong(text(say!(self.words(), "print-term", term = term.names.join(", "))));
        PaperNode::P { c: [vec![names], text(" "), self.line(&term.meaning)].concat() }.into()
    }

    fn reference(&mut self, reference: &Reference) -> Flow {
        match (&reference.item, &reference.lesson) {
            (Some(item), _) if self.shared.is_for_pool => {
                return vec![PaperNode::Mention { item: item.position, text: item.pattern.clone() }.into()];
            }
            (Some(item), _) if item.is_omitted => self.dangling = self.dangling.or(Some(reference.span)),
            (_, Some(lesson)) => {
                return text(say!(self.words(), "print-far-reference", text = &reference.text, lesson = lesson));
            }
            _ => {}
        }
        text(&reference.text)
    }

    /// With no page break at either end, or two together, so that no page is blank.
    fn pages(&mut self, body: &[Node<Shown>]) -> Flow {
        let mut flow = Vec::new();
        for page in body.split(|node| matches!(node, Node::Special(Shown::Block(Block::PageBreak)))) {
            let page = self.blocks(page);
            if !flow.is_empty() && !page.is_empty() {
                flow.push(PaperNode::PageBreak.into());
            }
            flow.extend(page);
        }
        flow
    }

    pub(super) fn nodes(&mut self, nodes: &[Node<Shown>]) -> Flow {
        if has_html(nodes) {
            return self.pieces(&pieces(nodes));
        }
        nodes.iter().flat_map(|node| self.node(node)).collect()
    }

    pub(super) fn blocks(&mut self, nodes: &[Node<Shown>]) -> Flow {
        blocks(self.nodes(nodes))
    }

    /// Markdown that stands on one line, where no directive can.
    fn line(&mut self, nodes: &[Node<Shown>]) -> Flow {
        in_lines(&self.nodes(nodes)).unwrap_or_default()
    }

    pub(super) fn node(&mut self, node: &Node<Shown>) -> Flow {
        match node {
            Node::Leaf(leaf) => leaf_on_paper(leaf),
            Node::Element(tag, children) => self.element(tag, children),
            Node::Special(Shown::Block(block)) => self.block(block),
            Node::Special(Shown::Footnote(number)) => vec![self.cite(*number)],
        }
    }

    fn element(&mut self, tag: &Tag, children: &[Node<Shown>]) -> Flow {
        let node = match tag {
            Tag::Image(image) => {
                return vec![self.image(&image.url, image.span, image.size, shown_text(children, &Shown::words))];
            }
            Tag::List(start) => {
                PaperNode::List { start: *start, items: children.iter().map(|item| self.node(item)).collect() }
            }
            Tag::Table(aligns) => return self.with_notes_after(|writer| vec![writer.table(aligns, children)]),
            Tag::Heading { level, .. } => PaperNode::H { level: *level, c: self.line(children) },
            Tag::Link(link) => {
                let words = self.nodes(children);
                return self.link(&link.url, words);
            }
            Tag::Item | Tag::Row | Tag::Cell | Tag::Footnote(..) | Tag::Definitions => return self.nodes(children),
            Tag::Paragraph => return self.blocks(children),
            Tag::DefinedTerm => return blocks(wrapped(self.nodes(children), &strong)),
            Tag::Quote => PaperNode::Quote { plain: false, c: self.blocks(children) },
            Tag::Definition => PaperNode::Quote { plain: true, c: self.blocks(children) },
            Tag::Emphasis => return wrapped(self.nodes(children), &|c| emphasised(Emphasis::Italic, c)),
            Tag::Strong => return wrapped(self.nodes(children), &strong),
            Tag::Strike => return wrapped(self.nodes(children), &|c| PaperNode::Del { c }.into()),
        };
        vec![node.into()]
    }

    fn table(&mut self, aligns: &[Align], rows: &[Node<Shown>]) -> Inline {
        let mut rows = rows.iter().enumerate().map(|(place, row)| -> Vec<Flow> {
            row.children().iter().map(|cell| self.in_head(place == 0, |writer| writer.line(cell.children()))).collect()
        });
        let head = rows.next().filter(|head| head.iter().any(|cell| !cell.is_empty())).unwrap_or_default();
        let (align, rows): (_, Vec<_>) = (aligns.iter().copied().map(side).collect(), rows.collect());
        let writable = rows.iter().flatten().any(Vec::is_empty);
        PaperNode::Table(PaperTable { align, head, rows, writable, ..PaperTable::default() }).into()
    }

    pub(super) fn in_head(&mut self, is_head: bool, set: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let outer = self.is_in_head;
        self.is_in_head |= is_head;
        let flow = set(self);
        self.is_in_head = outer;
        flow
    }

    /// A link within the site leaves only its words.
    pub(super) fn link(&self, url: &str, words: Flow) -> Flow {
        let scheme = url.split_once(':').map(|(scheme, _)| scheme.to_lowercase()).unwrap_or_default();
        let url = match scheme.as_str() {
            "http" | "https" | "ftp" | "mailto" | "tel" => url.to_owned(),
            _ if url.starts_with("//") => format!("https:{url}"),
            _ => return words,
        };
        wrapped(words, &|c| PaperNode::Link { url: url.clone(), clickable: !self.is_in_head, c }.into())
    }

    /// An image that cannot be printed leaves its text alternative.
    pub(super) fn image(&mut self, url: &str, span: Span, size: ImageSize, alt: String) -> Inline {
        let name = format!("`{}`", shortened(url.into()));
        let find = self.shared.find_image;
        let load = |faults: &mut Vec<Fault>| {
            let absent =
                Fault::warning(span, format!("{name} is not a file of this site, so it is left out of the PDF"))
                    .hint("put the image beside the lesson, and link to it there");
            // A sheet must not go out without a picture that its author meant it to have.
            let is_local = !matches!(address::target("", url), Target::Elsewhere);
            let absent = if is_local { Fault { severity: Severity::Error, ..absent } } else { absent };
            let image = find(url, size).ok_or(absent).and_then(|bytes| Printable::of(bytes, &name, span, faults));
            keep(image, faults)
        };
        match self.shared.images.add(&format!("{url} {size:?}"), load, &mut self.shared.faults) {
            Some(image) => PaperNode::Image(image.sized(size, alt)).into(),
            None => emphasised(Emphasis::Italic, text(alt)),
        }
    }

    /// It prints the notes that it cites for itself, since the maker may leave any other question out.
    fn question(&mut self, frame: &ItemFrame, content: &[Node<Shown>]) -> PaperNode {
        let outside = self.notes.printed.clone();
        let mut asked = self.asked(frame, content);
        self.notes.printed = outside;
        let has_parts = content.iter().any(|node| matches!(node, Node::Special(Shown::Block(Block::Part(..)))));
        let total = asked.marks.take_if(|_| has_parts).and_then(|_| self.shared.marks("marks-question", frame.marks));
        PaperNode::Question { item: frame.position, number: frame.number, total, asked }
    }

    fn asked(&mut self, ItemFrame { marks, places, .. }: &ItemFrame, content: &[Node<Shown>]) -> PaperAsked {
        PaperAsked {
            marks: self.shared.marks("marks", *marks),
            c: [self.blocks(content), figures(&places.figures)].concat(),
            blanks: places.blanks.iter().map(|label| self.words().isolated(label)).collect(),
            unit: places.unit.each_ref().map(|unit| self.words().isolated(unit)),
            short: places.is_short,
            choices: places.choices.iter().map(|choice| self.words().isolated(choice)).collect(),
            lettered: places.is_lettered,
        }
    }

    fn puzzles(&mut self, task: &Task, frames: &[ItemFrame], caption: &[Node<Shown>]) -> PaperNode {
        let items = frames.iter().map(|ItemFrame { number, places, .. }| PaperPuzzle {
            number: *number,
            c: figures(&places.figures),
            blanks: places.blanks.clone(),
            choices: places.choices.clone(),
        });
        let ItemFrame { position, marks, .. } = frames[0];
        PaperNode::Puzzles {
            item: position,
            task: task.text.clone(),
            shared: figures(&task.shared),
            items: items.collect(),
            marks: (marks > 0).then(|| say!(self.words(), "marks-each", count = marks, items = frames.len())),
            caption: self.line(caption),
        }
    }

    fn block(&mut self, block: &Block<Shown>) -> Flow {
        let node = match block {
            Block::Value(value) | Block::Result(value) => return text(self.words().isolated(value)),
            Block::Total(_) if self.shared.is_for_pool => PaperNode::Total,
            Block::Total(value) => return text(value),
            Block::Printable { class, caption, .. } => {
                let apart = emphasised(Emphasis::Italic, text(say!(self.words(), &format!("print-apart-{class}"))));
                return blocks([vec![apart], text(" "), self.line(caption)].concat());
            }
            Block::PageBreak | Block::Anchor(_) | Block::Unworked(_) | Block::Slide { .. } => return Vec::new(),
            Block::Reference(reference) => return self.reference(reference),
            Block::Term(shown, term) => {
                let definition = self.definition(term);
                self.terms.insert(term.anchor.clone(), definition);
                PaperNode::Em { style: Emphasis::Italic, c: text(shown) }
            }
            Block::Glossary(terms) => return terms.iter().map(|term| self.definition(term)).collect(),
            Block::Formula(formula) => maths(formula),
            Block::Figure { figures: shown, caption, .. } => {
                PaperNode::Figure { c: figures(shown), caption: self.line(caption) }
            }
            Block::Puzzles { task, frames, caption, .. } => self.puzzles(task, frames, caption),
            Block::Captioned(children, caption) => {
                PaperNode::Figure { c: self.blocks(children), caption: self.line(caption) }
            }
            Block::Practice(practice) => return self.nodes(&practice.printed),
            Block::Question(frame, children) => self.question(frame, children),
            Block::Part(frame, children) => {
                PaperNode::Part { letter: part_letter(frame.number), asked: self.asked(frame, children) }
            }
            Block::Gap => PaperNode::Gap,
            Block::Choices(choices) => {
                PaperNode::Choices { items: choices.iter().map(|choice| self.blocks(choice)).collect() }
            }
            Block::Answer(answer) => PaperNode::Panel {
                kind: PanelKind::Solution,
                title: say!(self.words(), "panel-answer"),
                stars: 0,
                is_folded: false,
                c: vec![PaperNode::Figure { c: figures(answer), caption: Vec::new() }.into()],
            },
            Block::Panel(panel, children) => PaperNode::Panel {
                kind: PanelKind::Class(panel.class),
                title: panel.title.clone(),
                stars: if let PanelStyle::Task { stars } = panel.style { stars } else { 0 },
                is_folded: matches!(panel.style, PanelStyle::Folded),
                c: self.blocks(children),
            },
            Block::Space(lines) => PaperNode::Space { lines: *lines },
        };
        vec![node.into()]
    }
}

fn leaf_on_paper(leaf: &Leaf) -> Flow {
    let node = match leaf {
        Leaf::Text(words, _) | Leaf::FootnoteMark(words, _) => return text(words.replace('\n', " ")),
        // It is read together with its siblings.
        Leaf::Html(..) => return Vec::new(),
        Leaf::Code(code) => PaperNode::Code { text: code.clone() },
        Leaf::Listing { language, code } => listing(language, code),
        Leaf::Break => PaperNode::Br,
        Leaf::Rule => PaperNode::Rule,
        Leaf::Task(done) => PaperNode::Task { done: *done },
    };
    vec![node.into()]
}
