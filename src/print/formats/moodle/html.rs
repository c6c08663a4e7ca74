//! A flow as the HTML that Moodle holds, with the files that it shows.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::document::choice_letter;
use crate::print::data::{Emphasis, Flow, Inline, PaperDrawing, PaperImage, PaperNode, PaperTable, Side, text};
use crate::print::document::PaperDocument;
use crate::print::formats::xml::xml;
use crate::store::fingerprint;

const INK: &str = "#1d2125";
const CELL: &str = "border:1px solid #8a8275;padding:.25em .6em";

/// One text of a question. Moodle keeps each text's files apart.
pub(super) struct Html<'a> {
    document: &'a PaperDocument,
    pub out: String,
    /// In base 64, by their names.
    files: BTreeMap<String, String>,
    /// What takes the place of the next gaps.
    pub boxes: VecDeque<String>,
    pub has_gaps: bool,
}

/// So that it is neither HTML, nor a box, nor the address of a file.
fn inert(text: &str) -> String {
    xml(text).replace('{', "&#123;").replace('}', "&#125;").replace('~', "&#126;").replace('@', "&#64;")
}

/// Text as HTML. MathJax finds no `\(` or `$$` that a tag divides.
pub(super) fn escaped(text: &str) -> String {
    inert(text).replace('\\', "<span>&#92;</span>").replace("$$", "<span>$</span><span>$</span>")
}

impl<'a> Html<'a> {
    pub(super) fn of(document: &'a PaperDocument, flow: &[Inline]) -> Self {
        let mut html =
            Self { document, out: String::new(), files: BTreeMap::new(), boxes: VecDeque::new(), has_gaps: false };
        html.flow(flow);
        html
    }

    pub(super) fn element(&self, name: &str) -> String {
        format!("<{name} format=\"html\">{}</{name}>\n", self.content())
    }

    pub(super) fn content(&self) -> String {
        let mut out = match self.document.shared.direction {
            "rtl" => format!("<text>{}</text>", xml(&format!("<div dir=\"rtl\">{}</div>", self.out))),
            _ => format!("<text>{}</text>", xml(&self.out)),
        };
        for (name, data) in &self.files {
            let _ = write!(out, r#"<file name="{name}" path="/" encoding="base64">{data}</file>"#);
        }
        out
    }

    pub(super) fn words(&mut self, tag: &str, text: &str) {
        let _ = write!(self.out, "<{tag}>{}</{tag}>", escaped(text));
    }

    pub(super) fn flow(&mut self, flow: &[Inline]) {
        for part in flow {
            match part {
                Inline::Text(text) => self.out += &escaped(text),
                Inline::Node(node) => self.node(node),
            }
        }
    }

    fn wrap(&mut self, tag: &str, attributes: &str, flow: &[Inline]) {
        let _ = write!(self.out, "<{tag}{attributes}>");
        self.flow(flow);
        let _ = write!(self.out, "</{tag}>");
    }

    fn node(&mut self, node: &PaperNode) {
        match node {
            PaperNode::P { c } => self.wrap("p", "", c),
            PaperNode::H { c, .. } => self.wrap("h5", "", c),
            PaperNode::Em { style, c } => self.wrap(tag_of(*style), "", c),
            PaperNode::Strong { c } => self.wrap("strong", "", c),
            PaperNode::Del { c } => self.wrap("del", "", c),
            PaperNode::Quote { c, .. } => self.wrap("blockquote", "", c),
            PaperNode::Link { url, c, .. } => self.wrap("a", &format!(r#" href="{}""#, inert(url)), c),
            PaperNode::Br => self.out += "<br>",
            PaperNode::Rule => self.out += "<hr>",
            PaperNode::Task { done } => self.out += if *done { "☑ " } else { "☐ " },
            PaperNode::Code { text } => self.words("code", text),
            PaperNode::Listing { text, .. } | PaperNode::Output { text, .. } => self.words("pre", text),
            PaperNode::Note { text } => self.words("p", text),
            PaperNode::Math { alt, block: true, .. } => self.out += &format!("\\[{}\\]", inert(alt)),
            PaperNode::Math { alt, .. } => self.out += &format!("\\({}\\)", inert(alt)),
            PaperNode::Gap => {
                self.has_gaps = true;
                self.out += &self.boxes.pop_front().unwrap_or_else(|| "________".into());
            }
            PaperNode::Part { letter, asked } => {
                let marks = asked.marks.as_ref().map(|marks| format!(" [{marks}]")).unwrap_or_default();
                self.words("h5", &format!("({letter}){marks}"));
                self.flow(&asked.c);
            }
            PaperNode::List { start: None, items } => self.list("ul", "", items),
            PaperNode::List { start: Some(start), items } => self.list("ol", &format!(r#" start="{start}""#), items),
            PaperNode::Steps { items } => self.list("ol", "", &Vec::from_iter(items.iter().map(text))),
            PaperNode::Choices { items } => self.choices(items),
            PaperNode::Table(table) => self.table(table),
            PaperNode::Image(image) => self.image(image),
            PaperNode::Drawings { items } => self.drawings(items),
            PaperNode::Figure { c, caption } => {
                self.flow(c);
                if !caption.is_empty() {
                    self.wrap("p", "", caption);
                }
            }
            PaperNode::Panel { title, is_folded, c, .. } => {
                self.out += if *is_folded { "<details>" } else { "<details open>" };
                self.words("summary", title);
                self.flow(c);
                self.out += "</details>";
            }
            _ => {}
        }
    }

    fn list(&mut self, tag: &str, attributes: &str, items: &[Flow]) {
        let _ = write!(self.out, "<{tag}{attributes}>");
        items.iter().for_each(|item| self.wrap("li", "", item));
        let _ = write!(self.out, "</{tag}>");
    }

    pub(super) fn choices(&mut self, choices: &[Flow]) {
        for (place, choice) in choices.iter().enumerate() {
            let _ =
                write!(self.out, r#"<div style="display:flex;gap:.6em"><strong>{}.</strong>"#, choice_letter(place));
            self.wrap("div", "", choice);
            self.out += "</div>";
        }
    }

    fn table(&mut self, table: &PaperTable) {
        let direction = if table.ltr { r#" dir="ltr""# } else { "" };
        let _ = write!(self.out, r#"<table style="border-collapse:collapse;margin-bottom:1em"{direction}>"#);
        for (y, row) in table.all_rows().enumerate() {
            self.out += "<tr>";
            for (x, cell) in row.iter().enumerate() {
                let span = table.span_over(x, y);
                let side = match table.align.get(x) {
                    Some(Side::Center) => "center",
                    Some(Side::Right) => "end",
                    _ => "start",
                };
                let extent = match (span.columns, span.rows) {
                    _ if (span.x, span.y) != (x, y) => continue,
                    (1, 1) => String::new(),
                    (columns, rows) => format!(r#" colspan="{columns}" rowspan="{rows}""#),
                };
                let tag = if y == 0 && !table.head.is_empty() { "th" } else { "td" };
                self.wrap(tag, &format!(r#" style="{CELL};text-align:{side}"{extent}"#), cell);
            }
            self.out += "</tr>";
        }
        self.out += "</table>";
    }

    fn drawings(&mut self, drawings: &[PaperDrawing]) {
        self.out += r#"<div style="display:flex;flex-wrap:wrap;align-items:flex-end;gap:1em;margin-bottom:1em">"#;
        for PaperDrawing { source, title, alt, width, .. } in drawings {
            self.out += "<div>";
            title.iter().for_each(|title| self.words("div", title));
            self.picture(source.for_screen(INK).as_bytes(), "svg", alt, *width as f64);
            self.out += "</div>";
        }
        self.out += "</div>";
    }

    fn image(&mut self, image: &PaperImage) {
        /// A question's width in a quiz, in points.
        const ROOM: f64 = 480.0;
        let bytes = &self.document.images[&image.src];
        let ending = image::guess_format(bytes).map_or("svg", |format| format.extensions_str()[0]);
        self.picture(bytes, ending, &image.alt, image.size_in(ROOM)[0] * 4.0 / 3.0);
    }

    /// Its name says nothing of what it shows. `width` is in pixels.
    fn picture(&mut self, bytes: &[u8], ending: &str, alt: &str, width: f64) {
        let name = format!("{:016x}.{ending}", fingerprint(&bytes) as u64);
        let (alt, width) = (inert(alt), width.round());
        let _ =
            write!(self.out, r#"<img src="@@PLUGINFILE@@/{name}" alt="{alt}" width="{width}" style="max-width:100%">"#);
        self.files.insert(name, BASE64.encode(bytes));
    }
}

fn tag_of(emphasis: Emphasis) -> &'static str {
    match emphasis {
        Emphasis::Italic => "em",
        Emphasis::Raised => "sup",
        Emphasis::Lowered => "sub",
        Emphasis::Underlined => "u",
        Emphasis::Marked => "mark",
    }
}
