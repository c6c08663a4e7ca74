//! A flow as the three things that a slide can hold: lines of text, pictures and tables.

use serde::Serialize;

use crate::document::choice_letter;
use crate::print::data::{Flow, Inline, PaperAsked, PaperDrawing, PaperImage, PaperNode, PaperTable, text};
use crate::print::flow::paragraphs;
use crate::print::runs::{Look, Run, plain, runs};

/// An author's picture counts as filling this, in pixels, since it has no lettering of a known size.
const IMAGE_FRAME: [f64; 2] = [390.0, 180.0];

#[derive(Clone, PartialEq)]
pub(in crate::print) enum Piece {
    Line(Line),
    /// Side by side.
    Pictures(Vec<Picture>),
    Table(PaperTable),
}

#[derive(Clone, PartialEq, Serialize)]
pub(in crate::print) struct Line {
    pub c: Flow,
    pub style: LineStyle,
    /// How many lists it stands in.
    pub depth: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(in crate::print) enum LineStyle {
    Plain,
    /// A panel's title.
    Label,
    /// A caption or a legend.
    Small,
    Code,
    Bullet,
    Numbered(u64),
}

#[derive(Clone, PartialEq, Serialize)]
pub(in crate::print) enum Picture {
    Drawing(PaperDrawing),
    Image(PaperImage),
}

impl Picture {
    /// In pixels.
    pub(super) fn size(&self) -> [f64; 2] {
        match self {
            Self::Drawing(drawing) => [drawing.width as f64, drawing.height as f64],
            Self::Image(PaperImage { natural, .. }) => {
                let scale = f64::min(IMAGE_FRAME[0] / natural[0], IMAGE_FRAME[1] / natural[1]);
                natural.map(|side| side * scale)
            }
        }
    }

    pub(super) fn title(&self) -> Option<&str> {
        if let Self::Drawing(drawing) = self { drawing.title.as_deref() } else { None }
    }

    pub(in crate::print) fn alt(&self) -> &str {
        let (Self::Drawing(PaperDrawing { alt, .. }) | Self::Image(PaperImage { alt, .. })) = self;
        alt
    }
}

impl Piece {
    /// For a speaker's notes, which hold only text.
    pub(super) fn in_words(self) -> Vec<Line> {
        let line = |c: Flow| Line { c, style: LineStyle::Plain, depth: 0 };
        match self {
            Self::Line(own) => vec![own],
            Self::Pictures(pictures) => pictures.iter().map(|picture| line(text(picture.alt()))).collect(),
            Self::Table(table) => table.all_rows().map(|row| line(row.join(&Inline::Text(" · ".into())))).collect(),
        }
    }

    /// In two parts, if it has more than one picture or row.
    pub(super) fn halves(&self) -> Option<[Self; 2]> {
        match self {
            Self::Pictures(all) if all.len() > 1 => {
                let (first, second) = all.split_at(all.len() / 2);
                Some([first, second].map(|half| Self::Pictures(half.into())))
            }
            Self::Table(table) if table.rows.len() > 1 && table.spans.is_empty() => {
                let (first, second) = table.rows.split_at(table.rows.len() / 2);
                Some([first, second].map(|half| Self::Table(PaperTable { rows: half.into(), ..table.clone() })))
            }
            _ => None,
        }
    }
}

/// Unless it `unfolds`, a folded panel is left out.
pub(super) fn pieces(flow: &[Inline], unfolds: bool) -> Vec<Piece> {
    let mut reader = Reader { unfolds, ..Reader::default() };
    reader.flow(flow);
    reader.pieces
}

#[derive(Default)]
struct Reader {
    pieces: Vec<Piece>,
    unfolds: bool,
    depth: usize,
    /// For the next line, which starts an item of a list.
    marker: Option<LineStyle>,
    /// For the next line, which starts a question, a part or a choice.
    label: String,
}

impl Reader {
    fn flow(&mut self, flow: &[Inline]) {
        paragraphs(flow).iter().for_each(|node| self.block(node));
    }

    fn line(&mut self, c: &[Inline], style: LineStyle) {
        let images = runs(c, Look::default()).into_iter().filter_map(|(run, _)| match run {
            Run::Image(image) => Some(Picture::Image(image.clone())),
            _ => None,
        });
        let images: Vec<Picture> = images.collect();
        if !plain(c).trim().is_empty() || style == LineStyle::Code || !self.label.is_empty() {
            let c = [&text(std::mem::take(&mut self.label)), c].concat();
            self.pieces.push(Piece::Line(Line { c, style: self.marker.take().unwrap_or(style), depth: self.depth }));
        }
        self.pieces.extend((!images.is_empty()).then_some(Piece::Pictures(images)));
    }

    fn list(&mut self, start: Option<u64>, items: &[Flow]) {
        self.depth += 1;
        for (item, place) in items.iter().zip(0..) {
            self.marker = Some(start.map_or(LineStyle::Bullet, |start| LineStyle::Numbered(start + place)));
            self.flow(item);
        }
        self.marker = None;
        self.depth -= 1;
    }

    fn labelled(&mut self, label: String, flow: &[Inline]) {
        self.label += &format!("{label} ");
        self.flow(flow);
        self.line(&[], LineStyle::Plain);
    }

    fn asked(&mut self, label: String, asked: &PaperAsked) {
        self.labelled(label, &asked.c);
        for (place, choice) in asked.choices.iter().enumerate().filter(|(_, choice)| !choice.is_empty()) {
            self.labelled(
                if asked.lettered { format!("{}.", choice_letter(place)) } else { "☐".into() },
                &text(choice),
            );
        }
        // Only its blanks name what is to be matched, each of several answers, or a unit.
        let [before, after] = &asked.unit;
        if asked.short {
            self.list(None, &Vec::from_iter(asked.blanks.iter().map(text)));
        } else if asked.blanks.len() > 1 || !before.is_empty() || !after.is_empty() {
            let lines = asked.blanks.iter().map(|label| text(format!("{label} {before}____ {after}").trim()));
            self.list(None, &Vec::from_iter(lines));
        }
    }

    fn block(&mut self, node: &PaperNode) {
        match node {
            PaperNode::P { c } => self.line(c, LineStyle::Plain),
            PaperNode::H { c, .. } => self.line(c, LineStyle::Label),
            PaperNode::Note { text: words } => self.line(&text(words), LineStyle::Small),
            PaperNode::Quote { c, .. } => self.flow(c),
            PaperNode::List { start, items } => self.list(*start, items),
            PaperNode::Steps { items } => self.list(Some(1), &Vec::from_iter(items.iter().map(text))),
            PaperNode::Listing { text: code, .. } => {
                code.lines().for_each(|line| self.line(&text(line), LineStyle::Code));
            }
            PaperNode::Output { text: printed, .. } => {
                printed.lines().for_each(|line| self.line(&text(format!("│ {line}")), LineStyle::Code));
            }
            PaperNode::Panel { title, c, is_folded, .. } if self.unfolds || !is_folded => {
                self.line(&text(title), LineStyle::Label);
                self.flow(c);
            }
            PaperNode::Figure { c, caption } => {
                self.flow(c);
                self.line(caption, LineStyle::Small);
            }
            PaperNode::Drawings { items } => {
                self.pieces.push(Piece::Pictures(items.iter().cloned().map(Picture::Drawing).collect()));
            }
            PaperNode::Table(table) => self.pieces.push(Piece::Table(table.clone())),
            PaperNode::Question { number, asked, .. } => self.asked(format!("{number}."), asked),
            PaperNode::Part { letter, asked } => self.asked(format!("({letter})"), asked),
            PaperNode::Choices { items } => {
                items
                    .iter()
                    .enumerate()
                    .for_each(|(place, item)| self.labelled(format!("{}.", choice_letter(place)), item));
            }
            PaperNode::Puzzles { task, shared, items, caption, .. } => {
                self.line(&text(task), LineStyle::Plain);
                self.flow(shared);
                let drawings = items.iter().flat_map(|puzzle| {
                    let numbered =
                        |own: &PaperDrawing| PaperDrawing { title: Some(format!("{}.", puzzle.number)), ..own.clone() };
                    puzzle.c.iter().flat_map(Inline::drawings).map(numbered).collect::<Vec<_>>()
                });
                self.block(&PaperNode::Drawings { items: drawings.collect() });
                for choice in items.iter().take(1).flat_map(|puzzle| &puzzle.choices) {
                    self.labelled("☐".into(), &text(choice));
                }
                self.line(caption, LineStyle::Small);
            }
            _ => {}
        }
    }
}
