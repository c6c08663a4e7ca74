//! Vector drawings, as SVG for the page and for the paper.
//!
//! Ink is `currentColor`, so it follows a dark page. The classes `mark` and `band` take their `color`
//! from the page's theme. A lesson may hold dozens of drawings and should still load on bad Wi-Fi, so
//! common styles are classes and each shape is written once.

use std::fmt::{Display, Write};
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub(super) const EDGE: &str = "#8a8275";
pub(super) const CHARCOAL: &str = "#2b2926";
pub(super) const CREAM: &str = "#f7efdc";
pub(super) const MARK: &str = r#"class="mark d-ink""#;
pub(super) const MARK_LINE: &str = r#"class="mark d-line""#;
pub(super) const BAND: &str = r#"class="band d-ink""#;
/// Under a check bit or a check number.
pub(super) const BAR: &str = r#"stroke="currentColor" stroke-width="2.5" stroke-linecap="round""#;
pub(super) const LABEL: &str = r#"class="d-ink d-label""#;
pub(super) const STRONG_LABEL: &str = r#"class="d-ink d-strong""#;

const STYLES: &str = ".d-ink{fill:currentColor}.d-line{fill:none;stroke:currentColor;stroke-width:2.5px}\
    .d-label{font-size:12px;text-anchor:middle}.d-strong{font-size:15px;font-weight:700;text-anchor:middle}\
    .d-rim{fill:none;stroke:#fff;stroke-width:6px}.d-ring{fill:none;stroke:#b23a12;stroke-width:3px}\
    .d-blank{fill:#fff;stroke:#8a8275;stroke-width:1.2px;stroke-dasharray:4 2.5}";
/// A small square under a wide, round-joined stroke is the shortest way to write a rounded card.
const PAGE_STYLES: &str = ".d-cards{stroke-width:7px;stroke-linejoin:round}.d-edge{stroke:#8a8275;stroke-width:9px}\
    :where(svg .mark){color:#b23a12}:where(svg .band){color:#e6e0d4}";
const PAPER_STYLES: &str = ".mark{color:#b23a12}.band{color:#e6e0d4}";
/// Of Noto Sans, regular or bold, less a hair: a character that takes no room at all is not drawn.
const DIGIT_WIDTH: &str = "0.57177em";

pub(super) type Point = (usize, usize);

#[derive(Clone, Debug, Hash, PartialEq)]
enum Layer {
    Markup(String),
    /// Square cards of one colour.
    Cards {
        fill: String,
        centres: Vec<Point>,
    },
    /// The start of a `text` element, which puts each of its digits at one of these points.
    DigitsAt(Vec<Point>),
}

/// Where a drawing is to be shown.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Screen,
    Paper,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub(crate) struct Drawing {
    pub width: usize,
    pub height: usize,
    pub alt: String,
    pub title: Option<String>,
    /// The same in shorter rows, for large print.
    pub narrow: Option<Arc<Drawing>>,
    /// Shared, since each edition and each copy takes the drawing whole.
    layers: Arc<[Layer]>,
    /// An author's own SVG, in place of layers. A page shows it as an image, so that it runs no script.
    foreign: Option<Arc<str>>,
}

/// What the drawings of one page share.
#[derive(Default)]
pub(crate) struct PageDrawings {
    /// An earlier drawing carries the styles.
    pub is_styled: bool,
    outlines: usize,
}

impl Drawing {
    pub(crate) fn foreign(svg: &str, width: usize, height: usize, alt: String) -> Self {
        Self { width, height, alt, title: None, narrow: None, layers: Arc::new([]), foreign: Some(svg.into()) }
    }

    pub(crate) fn titled(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// `draw` takes how many of its `count` things stand in a row. Large print has room for `most_when_large`.
    pub(super) fn in_rows(count: usize, usual: usize, most_when_large: usize, draw: impl Fn(usize) -> Self) -> Self {
        let balanced = || count.div_ceil(count.div_ceil(most_when_large));
        Self { narrow: (count.min(usual) > most_when_large).then(|| draw(balanced()).into()), ..draw(usual) }
    }

    fn open(&self, out: &mut String) {
        let Self { width, height, .. } = self;
        let _ = write!(out, r#"<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    }

    /// Inline in a page. The first drawing carries the styles for them all.
    pub(crate) fn write_in_page(&self, out: &mut String, page: &mut PageDrawings) {
        if let Some(svg) = &self.foreign {
            let Self { width, height, .. } = self;
            let data = utf8_percent_encode(svg, NON_ALPHANUMERIC);
            let _ = write!(out, r#"<img width="{width}" height="{height}" src="data:image/svg+xml,{data}" alt=""#);
            escape(out, &self.alt);
            return out.push_str("\">");
        }
        self.open(out);
        out.push_str(r#" role="img" aria-label=""#);
        escape(out, &self.alt);
        out.push_str("\">");
        if !std::mem::replace(&mut page.is_styled, true) {
            out.extend(["<style>", STYLES, PAGE_STYLES, "</style>"]);
        }
        for layer in &*self.layers {
            match layer {
                Layer::Markup(markup) => out.push_str(markup),
                Layer::DigitsAt(points) => open_digits(out, points, Medium::Screen),
                Layer::Cards { fill, centres } => {
                    page.outlines += 1;
                    let id = page.outlines;
                    let _ = write!(out, r#"<g class="d-cards"><g class="d-edge"><path id="d:{id}" d=""#);
                    write_squares(out, centres);
                    let _ = write!(out, r##""/></g><use href="#d:{id}" fill="{fill}" stroke="{fill}"/></g>"##);
                }
            }
        }
        out.push_str("</svg>");
    }

    /// For a widget to place, on a page that already has a drawing.
    pub(crate) fn for_widget(&self) -> String {
        self.standalone(r#" aria-hidden="true">"#, Medium::Screen)
    }

    /// As a file of its own, in the fonts that every PDF has. Cream cards are plain paper, where a tint would
    /// only print as grey speckle.
    pub(crate) fn for_paper(&self) -> String {
        self.file(r#"font-family="Noto Sans, DejaVu Sans""#, Medium::Paper)
    }

    /// As a file of its own, for a slide or a quiz. `ink` is a colour as CSS has it.
    pub(crate) fn for_screen(&self, ink: &str) -> String {
        self.file(&format!(r#"font-family="Noto Sans, DejaVu Sans, sans-serif" color="{ink}""#), Medium::Screen)
    }

    fn file(&self, attributes: &str, medium: Medium) -> String {
        if let Some(svg) = &self.foreign {
            return svg.to_string();
        }
        let opening =
            format!(r#" xmlns="http://www.w3.org/2000/svg" {attributes}><style>{STYLES}{PAPER_STYLES}</style>"#);
        self.standalone(&opening, medium)
    }

    fn standalone(&self, rest_of_opening: &str, medium: Medium) -> String {
        let mut out = String::new();
        self.open(&mut out);
        out.push_str(rest_of_opening);
        for layer in &*self.layers {
            match layer {
                Layer::Markup(markup) => out.push_str(markup),
                Layer::DigitsAt(points) => open_digits(&mut out, points, medium),
                Layer::Cards { fill, centres } => {
                    let fill = if fill == CREAM && medium == Medium::Paper { "#fff" } else { fill };
                    let _ = write!(out, r#"<path fill="{fill}" stroke="{EDGE}" d=""#);
                    centres.iter().for_each(|&centre| write_card(&mut out, centre));
                    out.push_str("\"/>");
                }
            }
        }
        out + "</svg>"
    }
}

/// Typst shapes a character afresh if it has a position of its own. So on paper, where the font is known, digits take
/// no room and each is a step from the last.
fn open_digits(out: &mut String, points: &[Point], medium: Medium) {
    let list = |coordinate: fn(&Point) -> usize| {
        let mut list = String::new();
        let mut origin = 0;
        for value in points.iter().map(|point| coordinate(point) as isize) {
            let _ = write!(list, "{}{}", if list.is_empty() { "" } else { " " }, value - origin);
            if medium == Medium::Paper {
                origin = value;
            }
        }
        list
    };
    let xs = list(|point| point.0);
    let ys = list(|point| point.1);
    let _ = match medium {
        Medium::Screen => write!(out, r#"<text x="{xs}" y="{ys}""#),
        Medium::Paper => write!(out, r#"<text dx="{xs}" dy="{ys}" letter-spacing="-{DIGIT_WIDTH}""#),
    };
}

/// The outline of the squares that a page's styles turn into cards.
fn write_squares(outline: &mut String, centres: &[Point]) {
    let mut pen = (10, 10);
    for &(x, y) in centres {
        let _ = write!(outline, "m{} {}h20v20h-20z", x as isize - pen.0, y as isize - pen.1);
        pen = (x as isize, y as isize);
    }
}

/// The outline of a rounded card.
pub(super) fn write_card(outline: &mut String, (x, y): Point) {
    let _ = write!(outline, "M{} {}h20q4 0 4 4v20q0 4-4 4h-20q-4 0-4-4v-20q0-4 4-4z", x - 10, y - 14);
}

/// Where each unbroken run of chosen places starts, and its length, along a line of `count` places.
pub(super) fn runs(count: usize, is_chosen: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for place in (0..count).filter(|&place| is_chosen(place)) {
        match runs.last_mut() {
            Some((start, length)) if *start + *length == place => *length += 1,
            _ => runs.push((place, 1)),
        }
    }
    runs
}

/// Text as it may stand in HTML or SVG, between tags or inside double quotes.
pub(crate) fn escape(out: &mut String, text: &str) {
    let mut done = 0;
    for (at, byte) in text.bytes().enumerate() {
        let entity = match byte {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            b'"' => "&quot;",
            // XML has no way to write the other control characters.
            ..b' ' if !matches!(byte, b'\n' | b'\t' | b'\r') => "\u{fffd}",
            _ => continue,
        };
        out.push_str(&text[done..at]);
        out.push_str(entity);
        done = at + 1;
    }
    out.push_str(&text[done..]);
}

/// A style is a string of SVG attributes. It is always oddrow's own text, never an author's.
#[derive(Default)]
pub(super) struct Canvas {
    layers: Vec<Layer>,
    markup: String,
}

impl Canvas {
    pub(super) fn rectangle(&mut self, (x, y): Point, (width, height): Point, radius: usize, style: impl Display) {
        let _ =
            write!(self.markup, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>"#);
    }

    pub(super) fn circle(&mut self, (x, y): Point, radius: usize, style: impl Display) {
        let _ = write!(self.markup, r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#);
    }

    pub(super) fn path(&mut self, outline: impl Display, style: impl Display) {
        let _ = write!(self.markup, r#"<path d="{outline}" {style}/>"#);
    }

    /// Any element, with measures that need not be whole.
    pub(super) fn element(&mut self, tag: &str, measures: &[(&str, f64)], style: impl Display, text: &str) {
        let _ = write!(self.markup, "<{tag}");
        for (name, measure) in measures {
            let _ = write!(self.markup, r#" {name}="{}""#, (measure * 100.0).round() / 100.0);
        }
        let _ = write!(self.markup, " {style}>");
        escape(&mut self.markup, text);
        let _ = write!(self.markup, "</{tag}>");
    }

    pub(super) fn cards(&mut self, fill: &str, centres: &[Point]) {
        if centres.is_empty() {
            return;
        }
        let cards = Layer::Cards { fill: fill.into(), centres: centres.into() };
        self.layers.extend([Layer::Markup(std::mem::take(&mut self.markup)), cards]);
    }

    /// Texts in one style, each at a point of its baseline.
    pub(super) fn texts<T: AsRef<str>>(&mut self, style: impl Display, texts: impl IntoIterator<Item = (Point, T)>) {
        let (digits, longer): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|(_, text)| matches!(text.as_ref().as_bytes(), [b'0'..=b'9']));
        // One element can place each of its characters.
        if !digits.is_empty() {
            let opening = Layer::DigitsAt(digits.iter().map(|(point, _)| *point).collect());
            self.layers.extend([Layer::Markup(std::mem::take(&mut self.markup)), opening]);
            let _ = write!(self.markup, " {style}>");
            self.markup.extend(digits.iter().map(|(_, digit)| digit.as_ref()).chain(["</text>"]));
        }
        if !longer.is_empty() {
            self.labels(style, longer);
        }
    }

    /// As [`Self::texts`], but every text has an element of its own.
    pub(super) fn labels<T: AsRef<str>>(&mut self, style: impl Display, texts: impl IntoIterator<Item = (Point, T)>) {
        let _ = write!(self.markup, "<g {style}>");
        for ((x, y), text) in texts {
            let _ = write!(self.markup, r#"<text x="{x}" y="{y}">"#);
            escape(&mut self.markup, text.as_ref());
            self.markup.push_str("</text>");
        }
        self.markup.push_str("</g>");
    }

    pub(super) fn group(&mut self, style: impl Display, draw: impl FnOnce(&mut Self)) {
        let _ = write!(self.markup, "<g {style}>");
        draw(self);
        self.markup.push_str("</g>");
    }

    pub(super) fn at(&mut self, (x, y): Point, draw: impl FnOnce(&mut Self)) {
        self.group(format_args!(r#"transform="translate({x} {y})""#), draw);
    }

    /// The ring that marks a change. Its white rim shows on any face, and on a black-and-white print.
    pub(super) fn ring(&mut self, centre: Point, radius: usize) {
        self.circle(centre, radius, r#"class="d-rim""#);
        self.circle(centre, radius, r#"class="d-ring""#);
    }

    pub(super) fn finish(mut self, width: usize, height: usize, alt: String) -> Drawing {
        self.layers.push(Layer::Markup(self.markup));
        Drawing { width, height, alt, title: None, narrow: None, layers: self.layers.into(), foreign: None }
    }
}
