//! What stands within a paragraph: text, links, equations, pictures and footnotes.

use super::writer::{Place, Writer};
use crate::print::data::{Flow, Inline, PaperDrawing, PaperImage, PaperNode};
use crate::print::formats::office::maths::equation;
use crate::print::formats::office::{emu, is_right_to_left, without_isolates};
use crate::print::formats::xml::xml;
use crate::print::runs::{Look, Run, Shift, runs};

/// In points. It leaves a page room for a title and a task.
const TALLEST: f64 = 540.0;

fn maths_font(colour: Option<u32>) -> String {
    let colour = colour.map(|colour| format!(r#"<w:color w:val="{colour:06X}"/>"#)).unwrap_or_default();
    format!(r#"<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/>{colour}</w:rPr>"#)
}

pub(super) fn run(text: &str, look: Look) -> String {
    let properties = [
        (look.is_code, r#"<w:rStyle w:val="InlineCode"/>"#),
        (look.link.is_some() && !look.is_code, r#"<w:rStyle w:val="Hyperlink"/>"#),
        (look.is_bold, "<w:b/><w:bCs/>"),
        (look.is_italic, "<w:i/><w:iCs/>"),
        (look.is_struck, "<w:strike/>"),
        (look.is_marked, r#"<w:highlight w:val="lightGray"/>"#),
        (look.is_underlined, r#"<w:u w:val="single"/>"#),
        (matches!(look.shift, Some(Shift::Raised)), r#"<w:vertAlign w:val="superscript"/>"#),
        (matches!(look.shift, Some(Shift::Lowered)), r#"<w:vertAlign w:val="subscript"/>"#),
        (is_right_to_left(text), "<w:rtl/>"),
    ];
    let properties: String = properties.iter().filter(|(applies, _)| *applies).map(|(_, markup)| *markup).collect();
    let pieces: Vec<String> = without_isolates(text)
        .split('\t')
        .map(|own| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, xml(own)))
        .collect();
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", pieces.join("<w:tab/>"))
}

impl Writer<'_> {
    /// `tabs` are its own stops.
    pub(super) fn paragraph(&mut self, style: &str, tabs: &str, line: &[Inline]) {
        // A number would stand at the picture's foot.
        if matches!(line.first(), Some(Inline::Node(PaperNode::Image(_)))) {
            self.write_marker();
        }
        let runs = self.runs(line);
        self.paragraph_of(style, tabs, "", &runs);
    }

    pub(super) fn runs(&mut self, line: &[Inline]) -> String {
        let mut out = String::new();
        for (own, look) in runs(line, Look::default()) {
            let markup = match own {
                Run::Text(text) => run(text, look),
                Run::Break => "<w:r><w:br/></w:r>".into(),
                Run::Maths { mathml, is_block } => equation(mathml, is_block, maths_font),
                Run::Image(image) => self.image(image),
                Run::Footnote(number, note) => self.footnote(number, note),
            };
            out += &match look.link {
                Some(url) => format!(r#"<w:hyperlink r:id="{}">{markup}</w:hyperlink>"#, self.links.link(url)),
                None => markup,
            };
        }
        out
    }

    /// It has the number that the page and the PDF give it.
    fn footnote(&mut self, number: usize, note: &Flow) -> String {
        let style = r#"<w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>"#;
        std::mem::swap(&mut self.links, &mut self.footnote_links);
        let place = Place { style: "FootnoteText", indent: 0, keeps_together: false, ..self.place };
        let body = self.apart(place, |writer| writer.flow(note));
        std::mem::swap(&mut self.links, &mut self.footnote_links);
        let mark = format!(r#"</w:pPr><w:r>{style}<w:t>{number}</w:t></w:r>{}"#, run(" ", Look::default()));
        let id = self.footnotes.len() + 1;
        self.footnotes.push(format!(r#"<w:footnote w:id="{id}">{}</w:footnote>"#, body.replacen("</w:pPr>", &mark, 1)));
        format!(r#"<w:r>{style}<w:footnoteReference w:customMarkFollows="1" w:id="{id}"/><w:t>{number}</w:t></w:r>"#)
    }

    pub(super) fn drawing(&mut self, drawing: &PaperDrawing) -> String {
        let size = self.fitted([drawing.width, drawing.height].map(|side| side as f64 * self.place.pixel));
        let path = self.pictures.drawing(&drawing.svg, size[0]);
        self.picture(path, &drawing.alt, size)
    }

    fn image(&mut self, image: &PaperImage) -> String {
        let size = self.fitted(image.size_in(self.place.room()));
        let path = self.pictures.image(image, size[0]);
        self.picture(path, &image.alt, size)
    }

    fn fitted(&self, [width, height]: [f64; 2]) -> [f64; 2] {
        let scale = (self.place.room() / width).min(TALLEST / height).min(1.0);
        [width * scale, height * scale]
    }

    fn picture(&mut self, path: String, alt: &str, size: [f64; 2]) -> String {
        self.count += 1;
        let (id, link, alt) = (self.count, self.links.add("image", path), xml(alt));
        let extent = format!(r#"cx="{}" cy="{}""#, emu(size[0]), emu(size[1]));
        format!(
            "<w:r><w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\"><wp:extent {extent}/>\
            <wp:docPr id=\"{id}\" name=\"Picture {id}\" descr=\"{alt}\"/>\
            <wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect=\"1\"/></wp:cNvGraphicFramePr>\
            <a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
            <pic:nvPicPr><pic:cNvPr id=\"{id}\" name=\"Picture {id}\"/><pic:cNvPicPr/></pic:nvPicPr>\
            <pic:blipFill><a:blip r:embed=\"{link}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
            <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext {extent}/></a:xfrm>\
            <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
            </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )
    }
}
