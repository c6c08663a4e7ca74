//! A Word document as it is being written, and its paragraphs. Lengths are in twips, of which a point has 20.

use std::fmt::Write;

use super::numbering::{Marker, Numbering, STEP};
use crate::print::document::PaperDocument;
use crate::print::formats::office::package::{Package, Relationships};
use crate::print::formats::office::pictures::Pictures;

pub(super) const NAMESPACES: &str = "xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\" \
    xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\" \
    xmlns:m=\"http://schemas.openxmlformats.org/officeDocument/2006/math\" \
    xmlns:wp=\"http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing\" \
    xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\" \
    xmlns:pic=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"";
pub(super) const MARGIN: usize = 1020;
const KEEP: &str = "<w:keepNext/>";

pub(super) struct Writer<'a> {
    pub document: &'a PaperDocument,
    pub package: Package,
    pub out: String,
    /// Those of the part that `out` belongs to.
    pub links: Relationships,
    pub footnotes: Vec<String>,
    pub footnote_links: Relationships,
    pub pictures: Pictures<'a>,
    pub numbering: Numbering,
    /// The number or the bullet that the next paragraph starts with.
    pub marker: Option<Marker>,
    pub place: Place,
    /// Of the text, in points.
    pub size: f64,
    /// How many pictures, headers and footers there are so far, since each needs a number of its own.
    pub count: usize,
}

/// Where paragraphs stand.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// That of plain text here.
    pub style: &'static str,
    pub indent: usize,
    /// Of the page's text, or of a cell's.
    pub width: usize,
    /// A drawing's pixel, in points.
    pub pixel: f64,
    /// Its paragraphs stay on one page.
    pub keeps_together: bool,
}

pub(super) fn twips(millimetres: f64) -> usize {
    (millimetres * 1440.0 / 25.4).round() as usize
}

pub(super) fn tab(side: &str, leader: &str, at: usize) -> String {
    format!(r#"<w:tab w:val="{side}" w:leader="{leader}" w:pos="{at}"/>"#)
}

/// As `styles.xml` has it.
fn indent_of(style: &str) -> usize {
    match style {
        "Question" | "QuestionText" | "AnswerLine" | "Quote" | "ListBullet" | "ListNumber" | "ListContinue" => STEP,
        "Part" | "PartText" => 2 * STEP,
        "Choice" => 3 * STEP,
        _ => 0,
    }
}

impl Place {
    /// In points.
    pub(super) fn room(self) -> f64 {
        (self.width - self.indent) as f64 / 20.0
    }

    /// Indenting stops when half of the width is gone.
    pub(super) fn indented(self, style: &'static str, steps: usize) -> Self {
        Self { style, indent: (self.indent + steps * STEP).min(self.width / 2), ..self }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn new(document: &'a PaperDocument) -> Self {
        let (size, pixel) = document.text_and_pixel_size();
        let width = twips(document.paper.size().0) - 2 * MARGIN;
        Self {
            document,
            package: Package::new("word/document.xml", document),
            out: String::new(),
            links: Relationships::default(),
            footnotes: Vec::new(),
            footnote_links: Relationships::default(),
            pictures: Pictures::new(&document.images, 300.0),
            numbering: Numbering::default(),
            marker: None,
            place: Place { style: "BodyText", indent: 0, width, pixel, keeps_together: false },
            size,
            count: 0,
        }
    }

    pub(super) fn at(&mut self, place: Place, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.place, place);
        write(self);
        self.write_marker();
        self.place = outer;
    }

    /// What `write` writes, with its first paragraph marked.
    pub(super) fn marked(&mut self, marker: Marker, place: Place, write: impl FnOnce(&mut Self)) {
        self.write_marker();
        self.marker = Some(marker);
        self.at(place, write);
    }

    /// A page may end only after what `write` writes.
    pub(super) fn together(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.out.len();
        self.at(Place { keeps_together: true, ..self.place }, write);
        if let Some(last) = self.out[start..].rfind(KEEP).filter(|_| !self.place.keeps_together) {
            self.out.replace_range(start + last..start + last + KEEP.len(), "");
        }
    }

    /// On a line of its own, if it is still waiting.
    pub(super) fn write_marker(&mut self) {
        if self.marker.is_some() {
            self.paragraph_of(self.place.style, "", "", "");
        }
    }

    /// `tabs` and `alignment` are its own properties, which Word wants before its indent and after it.
    pub(super) fn paragraph_of(&mut self, style: &str, tabs: &str, alignment: &str, runs: &str) {
        if style != self.place.style {
            self.write_marker();
        }
        let marker = self.marker.take();
        let style = marker.map_or(style, |marker| marker.style);
        let keep = if self.place.keeps_together { KEEP } else { "" };
        let number = marker.map(Marker::property).unwrap_or_default();
        let _ = write!(self.out, r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{keep}{number}{tabs}"#);
        if self.place.indent != indent_of(style) {
            let hanging = marker.map_or(0, Marker::width).min(self.place.indent);
            let _ = write!(self.out, r#"<w:ind w:left="{}" w:hanging="{hanging}"/>"#, self.place.indent);
        }
        let _ = write!(self.out, "{alignment}</w:pPr>{runs}</w:p>");
    }

    /// The markup that `write` writes, which is not added to the document.
    pub(super) fn apart(&mut self, place: Place, write: impl FnOnce(&mut Self)) -> String {
        let (outer, marker) = (std::mem::take(&mut self.out), self.marker.take());
        self.at(place, write);
        self.marker = marker;
        let inside = std::mem::replace(&mut self.out, outer);
        if inside.is_empty() {
            format!(r#"<w:p><w:pPr><w:pStyle w:val="{}"/></w:pPr></w:p>"#, place.style)
        } else {
            inside
        }
    }
}
