//! An edition's tree as nodes for the layouts.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use typst::visualize::{ImageFormat, VectorFormat};

use super::data::{Flow, Inline, PanelKind, PaperNode, Side, paragraph, text};
use super::figures::{figures, listing, maths, puzzles};
use crate::diagnostic::{Fault, Span};
use crate::document::{Block, Definition, Edition, PanelStyle, QuestionFrame, Reference, Shown};
use crate::figure::Figure;
use crate::locale::{Words, say};
use crate::markdown::{Align, Leaf, Node, Tag, raw_html};

/// Finds the bytes of an image by the address that was typed.
pub(crate) type Images<'a> = &'a (dyn Fn(&str) -> Option<Vec<u8>> + Sync);

type Footnotes<'a> = &'a [Vec<Node<Shown>>];

pub(super) struct Typesetter<'a> {
    pub words: &'a Words,
    pub find_image: Images<'a>,
    /// By the paths that the layout is given.
    pub images: BTreeMap<String, Vec<u8>>,
    pub faults: Vec<Fault>,
    /// References to questions are left for the maker to number.
    pub is_for_pool: bool,
    /// What has been met since a sheet or a handout began.
    met: Met,
}

#[derive(Default)]
struct Met {
    /// The meanings of terms, by their anchors.
    terms: IndexMap<String, Inline>,
    /// The first reference to a question that is left out.
    dangling: Option<Span>,
}

impl<'a> Typesetter<'a> {
    pub(super) fn new(words: &'a Words, find_image: Images<'a>) -> Self {
        Self { words, find_image, images: BTreeMap::new(), faults: Vec::new(), is_for_pool: false, met: Met::default() }
    }

    /// A whole sheet or handout. Nobody can point at a term on paper, so it ends with their meanings.
    pub(super) fn standing_alone(&mut self, edition: &Edition) -> Flow {
        self.met = Met::default();
        let mut flow = self.body(edition);
        let Met { terms, dangling } = std::mem::take(&mut self.met);
        self.faults.extend(dangling.map(|span| {
            Fault::error(span, "this refers to a question that is left out").hint("keep it, or leave this one out too")
        }));
        if !terms.is_empty() {
            let (title, c) = (say!(self.words, "print-terms"), terms.into_values().collect());
            flow.push(PaperNode::Panel { kind: PanelKind::Note, title, stars: 0, c }.into());
        }
        flow
    }

    fn definition(&mut self, term: &Definition<Shown>) -> Inline {
        let names = PaperNode::Strong { c: text(say!(self.words, "print-term", term = term.names.join(", "))) };
        PaperNode::P { c: [vec![names.into()], text(" "), self.nodes(&term.meaning, &[])].concat() }.into()
    }

    fn reference(&mut self, reference: &Reference) -> Flow {
        match (&reference.item, &reference.lesson) {
            (Some(item), _) if self.is_for_pool => {
                return vec![PaperNode::Mention { item: item.position, text: item.pattern.clone() }.into()];
            }
            (Some(item), _) if item.is_omitted => self.met.dangling = self.met.dangling.or(Some(reference.span)),
            (_, Some(lesson)) => {
                return text(say!(self.words, "print-far-reference", text = &reference.text, lesson = lesson));
            }
            _ => {}
        }
        text(&reference.text)
    }

    /// With no page break at either end, or two together, so that no page is blank.
    pub(super) fn body(&mut self, edition: &Edition) -> Flow {
        let mut flow = Vec::new();
        for page in edition.body.split(|node| matches!(node, Node::Special(Shown::Block(Block::PageBreak)))) {
            let page = self.nodes(page, &edition.footnotes);
            if !flow.is_empty() && !page.is_empty() {
                flow.push(PaperNode::PageBreak.into());
            }
            flow.extend(page);
        }
        flow
    }

    pub(super) fn nodes(&mut self, nodes: &[Node<Shown>], footnotes: Footnotes) -> Flow {
        let mut flow = Vec::new();
        for node in nodes {
            match node {
                Node::Leaf(leaf) => flow.extend(self.leaf(leaf)),
                Node::Element(tag, children) => flow.extend(self.element(tag, children, footnotes)),
                Node::Special(Shown::Block(block)) => flow.extend(self.block(block, footnotes)),
                // A footnote's own footnotes are not followed, since they may lead back to it.
                Node::Special(Shown::Footnote(number)) => {
                    if let Some(note) = footnotes.get(number - 1) {
                        flow.push(PaperNode::Footnote { c: self.nodes(note, &[]) }.into());
                    }
                }
            }
        }
        flow
    }

    /// A number of marks in words, unless there are none.
    pub(super) fn marks(&self, message: &str, count: usize) -> Option<String> {
        (count > 0).then(|| say!(self.words, message, count = count))
    }

    fn leaf(&mut self, leaf: &Leaf) -> Flow {
        let node = match leaf {
            Leaf::Text(words, _) | Leaf::FootnoteMark(words, _) => return text(words.replace('\n', " ")),
            Leaf::Html(html, span) => return self.raw_html(html, *span),
            Leaf::Code(code) => PaperNode::Code { text: code.clone() },
            Leaf::Listing { language, code } => listing(language, code),
            Leaf::Break => PaperNode::Br,
            Leaf::Rule => PaperNode::Rule,
            Leaf::Task(done) => PaperNode::Task { done: *done },
        };
        vec![node.into()]
    }

    /// Paper keeps raw HTML's words, images and line breaks.
    fn raw_html(&mut self, html: &str, span: Span) -> Flow {
        let (tags, words) = raw_html::read(html);
        let mut flow = Vec::new();
        for tag in tags {
            let attribute = |name| raw_html::unescape(tag.attribute(name).unwrap_or_default());
            match tag.name.as_str() {
                "br" => flow.push(PaperNode::Br.into()),
                "img" => flow.push(self.image(&attribute("src"), span, attribute("alt"))),
                _ => {}
            }
        }
        if !words.trim().is_empty() {
            flow.push(paragraph(words.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
        flow
    }

    fn element(&mut self, tag: &Tag, children: &[Node<Shown>], footnotes: Footnotes) -> Flow {
        let node = match tag {
            Tag::Image(image) => return vec![self.image(&image.url, image.span, Node::plain(children, &Shown::words))],
            Tag::List(start) => PaperNode::List { start: *start, items: self.each(children, footnotes) },
            Tag::Table(aligns) => {
                let mut rows = children.iter().map(|row| self.each(row.children(), footnotes));
                let head = rows.next().filter(|head| head.iter().any(|cell| !cell.is_empty())).unwrap_or_default();
                let rows: Vec<Vec<Flow>> = rows.collect();
                let writable = rows.iter().flatten().any(Vec::is_empty);
                PaperNode::Table { align: aligns.iter().copied().map(side).collect(), head, rows, writable }
            }
            Tag::Heading { level, .. } => PaperNode::H { level: *level, c: self.nodes(children, footnotes) },
            Tag::Link(link) if ["http://", "https://", "mailto:"].iter().any(|scheme| link.url.starts_with(scheme)) => {
                PaperNode::Link { url: link.url.clone(), c: self.nodes(children, footnotes) }
            }
            Tag::Link(_) | Tag::Item | Tag::Row | Tag::Cell | Tag::Footnote(..) => {
                return self.nodes(children, footnotes);
            }
            Tag::Paragraph => PaperNode::P { c: self.nodes(children, footnotes) },
            Tag::Quote => PaperNode::Quote { c: self.nodes(children, footnotes) },
            Tag::Emphasis => PaperNode::Em { c: self.nodes(children, footnotes) },
            Tag::Strong => PaperNode::Strong { c: self.nodes(children, footnotes) },
            Tag::Strike => PaperNode::Del { c: self.nodes(children, footnotes) },
        };
        vec![node.into()]
    }

    /// The contents of each item of a list, or each cell of a row.
    fn each(&mut self, parts: &[Node<Shown>], footnotes: Footnotes) -> Vec<Flow> {
        parts.iter().map(|part| self.nodes(part.children(), footnotes)).collect()
    }

    /// An image that is not in the site leaves its text alternative.
    fn image(&mut self, url: &str, span: Span, alt: String) -> Inline {
        let src = format!("/images/{:032x}", xxhash_rust::xxh3::xxh3_128(url.as_bytes()));
        if !self.images.contains_key(&src) {
            let Some(bytes) = (self.find_image)(url) else {
                let fault =
                    Fault::warning(span, format!("`{url}` is not a file of this site, so it is left out of the PDF"));
                self.faults.push(fault.hint("put the image beside the lesson, and link to it there"));
                return PaperNode::Em { c: text(alt) }.into();
            };
            if !matches!(
                ImageFormat::detect(&bytes),
                Some(ImageFormat::Raster(_) | ImageFormat::Vector(VectorFormat::Svg))
            ) {
                let fault = Fault::error(span, format!("`{url}` is not an image that can be printed"));
                self.faults.push(fault.hint("save it as PNG, JPEG, GIF, WebP or SVG"));
                return Inline::Text(String::new());
            }
            self.images.insert(src.clone(), bytes);
        }
        PaperNode::Image { src, alt }.into()
    }

    fn block(&mut self, block: &Block<Shown>, footnotes: Footnotes) -> Flow {
        let node = match block {
            Block::Value(value) => return text(value),
            Block::Printable { .. } | Block::PageBreak | Block::Anchor(_) => return Vec::new(),
            Block::Reference(reference) => return self.reference(reference),
            Block::Term(shown, term) => {
                let definition = self.definition(term);
                self.met.terms.insert(term.anchor.clone(), definition);
                PaperNode::Em { c: text(shown) }
            }
            Block::Glossary(terms) => return terms.iter().map(|term| self.definition(term)).collect(),
            Block::Formula(formula) => maths(formula),
            Block::Figure { figures: shown, caption, .. } => match &shown[..] {
                [Figure::Puzzles(set)] => {
                    let marks = || say!(self.words, "marks-each", count = set.marks, items = set.questions.len());
                    puzzles(set, (set.marks > 0).then(marks), self.nodes(caption, footnotes))
                }
                _ => PaperNode::Figure { c: figures(shown), caption: self.nodes(caption, footnotes) },
            },
            Block::Captioned(children, caption) => {
                PaperNode::Figure { c: self.nodes(children, footnotes), caption: self.nodes(caption, footnotes) }
            }
            Block::Practice(practice) => return self.nodes(&practice.printed, footnotes),
            Block::Question(QuestionFrame { item, number, marks, places }, children) => PaperNode::Question {
                item: *item,
                number: *number,
                marks: self.marks("marks", *marks),
                c: [self.nodes(children, footnotes), figures(&places.figures)].concat(),
                blanks: places.blanks.clone(),
                choices: places.choices.clone(),
                lettered: places.is_lettered,
            },
            Block::Answer(answer) => PaperNode::Panel {
                kind: PanelKind::Solution,
                title: say!(self.words, "panel-answer"),
                stars: 0,
                c: vec![PaperNode::Figure { c: figures(answer), caption: Vec::new() }.into()],
            },
            Block::Panel(panel, children) => PaperNode::Panel {
                kind: PanelKind::Class(panel.class),
                title: panel.title.clone(),
                stars: if let PanelStyle::Task { stars } = panel.style { stars } else { 0 },
                c: self.nodes(children, footnotes),
            },
            Block::Space(lines) => PaperNode::Space { lines: *lines },
        };
        vec![node.into()]
    }
}

fn side(align: Align) -> Side {
    match align {
        Align::Start => Side::Left,
        Align::Centre => Side::Center,
        Align::End => Side::Right,
    }
}
