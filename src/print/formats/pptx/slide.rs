//! One slide's shapes: its placeholders, pictures and tables.

use std::fmt::Write;

use super::markup::{
    BODY_PLACE, NAMESPACES, NO_INSETS, NOTES_PLACE, NUMBER_PLACE, OPENING_TITLE_PLACE, SLIDE_IMAGE_PLACE,
    SUBTITLE_PLACE, TITLE_PLACE, corner_and_size, placeholder, position, shape_tree,
};
use super::master::{Layout, NOTES_SIZE, TABLE_STYLE};
use super::text::{Style, TextWriter};
use crate::print::data::{Side, text};
use crate::print::document::SharedData;
use crate::print::formats::office::emu;
use crate::print::formats::office::package::Relationships;
use crate::print::formats::office::pictures::Pictures;
use crate::print::formats::xml::xml;
use crate::print::measure::CELL_PADDING;
use crate::print::slides::SlideData;
use crate::print::slides::layout::{Arrangement, BODY, DEEPEST, Frame, Object, SMALL, SizedTable, TEXT_SIZE};
use crate::print::slides::pieces::{Line, Picture};

pub(super) struct SlideWriter<'a, 'p> {
    text: TextWriter<'a>,
    /// The colour of a drawing's lines and labels.
    ink: &'a str,
    pictures: &'a mut Pictures<'p>,
    shapes: String,
    last_id: usize,
}

/// The speaker's notes to one slide.
pub(super) fn notes(lines: &[Line], shared: &SharedData) -> (String, Relationships) {
    let mut writer = TextWriter::new(shared);
    writer.links.add("notesMaster", "../notesMasters/notesMaster1.xml");
    let picture = placeholder(2, SLIDE_IMAGE_PLACE, None, "", "");
    let tree = shape_tree(&(picture + &placeholder(3, NOTES_PLACE, None, "", &writer.lines(lines, NOTES_SIZE))));
    (format!("<p:notes {NAMESPACES}><p:cSld>{tree}</p:cSld></p:notes>"), writer.links)
}

impl<'a, 'p> SlideWriter<'a, 'p> {
    pub(super) fn new(shared: &'a SharedData, ink: &'a str, pictures: &'a mut Pictures<'p>) -> Self {
        Self { text: TextWriter::new(shared), ink, pictures, shapes: String::new(), last_id: 1 }
    }

    pub(super) fn title_slide(mut self, title: &str, summary: Option<&str>) -> (String, Relationships) {
        let subtitle = summary.unwrap_or(&self.text.shared.site);
        for (place, words) in [(OPENING_TITLE_PLACE, title), (SUBTITLE_PLACE, subtitle)] {
            self.add(|own, id| placeholder(id, place, None, "", &own.paragraph("", &text(words), Style::default())));
        }
        self.finish(Layout::Opening)
    }

    pub(super) fn slide(mut self, SlideData { title, body, .. }: &SlideData, number: usize) -> (String, Relationships) {
        let Arrangement { lines, frame, size, objects } = body;
        self.add(|own, id| placeholder(id, TITLE_PLACE, None, "", &own.paragraph("", title, Style::default())));
        if !lines.is_empty() {
            let frame = Some(*frame).filter(|own| *own != BODY);
            let styles = if *size == TEXT_SIZE { String::new() } else { sized_levels(*size) };
            self.add(|own, id| placeholder(id, BODY_PLACE, frame, &styles, &own.lines(lines, *size)));
        }
        let small = SMALL * size;
        for (frame, object) in objects {
            match object {
                Object::Picture(picture) => self.picture(picture, *frame),
                Object::Title(title) => self.add(|own, id| picture_title(own, id, title, *frame, small)),
                Object::Table(table) => self.add(|own, id| table_frame(own, id, table, *frame)),
            }
        }
        let field = "id=\"{6F646472-6F77-4461-8461-4E756D626572}\" type=\"slidenum\"";
        let number = format!("<a:p><a:fld {field}><a:t>{number}</a:t></a:fld></a:p>");
        self.add(|_, id| placeholder(id, NUMBER_PLACE, None, "", &number));
        self.finish(if lines.is_empty() { Layout::TitleOnly } else { Layout::TitleAndText })
    }

    /// `shape` is given its id. One with equations is written twice: with them, and for a program that has none.
    fn add(&mut self, shape: impl Fn(&mut TextWriter, usize) -> String) {
        self.last_id += 1;
        let [plain, with_equations] = [false, true].map(|has_equations| {
            self.text.has_equations = has_equations;
            shape(&mut self.text, self.last_id)
        });
        if plain == with_equations {
            self.shapes += &plain;
            return;
        }
        // Under the usual prefix, `a14`, LibreOffice takes the first and leaves out the equations.
        let _ = write!(
            self.shapes,
            "<mc:AlternateContent xmlns:mc=\"http://schemas.openxmlformats.org/markup-compatibility/2006\">\
            <mc:Choice xmlns:dm=\"http://schemas.microsoft.com/office/drawing/2010/main\" Requires=\"dm\" \
            xmlns:m=\"http://schemas.openxmlformats.org/officeDocument/2006/math\">{with_equations}</mc:Choice>\
            <mc:Fallback>{plain}</mc:Fallback></mc:AlternateContent>"
        );
    }

    fn picture(&mut self, picture: &Picture, frame: Frame) {
        let path = match picture {
            Picture::Drawing(drawing) => self.pictures.drawing(&drawing.source.for_screen(self.ink), frame.width),
            Picture::Image(image) => self.pictures.image(image, frame.width),
        };
        let (link, alt) = (self.text.links.add("image", format!("../{path}")), xml(picture.alt()));
        self.add(|_, id| {
            format!(
                "<p:pic><p:nvPicPr><p:cNvPr id=\"{id}\" name=\"Picture {id}\" descr=\"{alt}\"/>\
                <p:cNvPicPr><a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>\
                <p:blipFill><a:blip r:embed=\"{link}\"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>\
                <p:spPr>{}</p:spPr></p:pic>",
                position(frame)
            )
        });
    }

    fn finish(mut self, layout: Layout) -> (String, Relationships) {
        self.text.links.add("slideLayout", format!("../{}", layout.path()));
        (format!("<p:sld {NAMESPACES}><p:cSld>{}</p:cSld></p:sld>", shape_tree(&self.shapes)), self.text.links)
    }
}

/// For a placeholder whose text is smaller than the master's.
fn sized_levels(size: f64) -> String {
    let level = |level| format!(r#"<a:lvl{level}pPr><a:defRPr sz="{}"/></a:lvl{level}pPr>"#, size * 100.0);
    (1..=DEEPEST + 1).map(level).collect()
}

fn picture_title(writer: &mut TextWriter, id: usize, title: &str, frame: Frame, size: f64) -> String {
    let style = Style { size: Some(size), is_bold: true, ..Style::default() };
    format!(
        "<p:sp><p:nvSpPr><p:cNvPr id=\"{id}\" name=\"Label {id}\"/><p:cNvSpPr txBox=\"1\"/><p:nvPr/></p:nvSpPr>\
        <p:spPr>{}</p:spPr><p:txBody><a:bodyPr wrap=\"square\" {NO_INSETS} anchor=\"b\"/>{}</p:txBody></p:sp>",
        position(frame),
        writer.paragraph(r#"<a:pPr algn="ctr"/>"#, &text(title), style),
    )
}

fn table_frame(writer: &mut TextWriter, id: usize, sized: &SizedTable, frame: Frame) -> String {
    let SizedTable { table, widths, .. } = sized;
    let rows = rows(writer, sized);
    let columns: String = widths.iter().map(|width| format!(r#"<a:gridCol w="{}"/>"#, emu(*width))).collect();
    format!(
        "<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id=\"{id}\" name=\"Table {id}\"/><p:cNvGraphicFramePr/><p:nvPr/>\
        </p:nvGraphicFramePr><p:xfrm>{}</p:xfrm><a:graphic>\
        <a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/table\"><a:tbl>\
        <a:tblPr rtl=\"{}\" firstRow=\"{}\">\
        <a:tableStyleId>{TABLE_STYLE}</a:tableStyleId></a:tblPr><a:tblGrid>{columns}</a:tblGrid>{rows}</a:tbl>\
        </a:graphicData></a:graphic></p:graphicFrame>",
        corner_and_size(frame),
        u8::from(writer.shared.direction == "rtl" && !table.ltr),
        u8::from(!table.head.is_empty()),
    )
}

fn rows(writer: &mut TextWriter, SizedTable { table, widths, heights, size }: &SizedTable) -> String {
    let padding = emu(CELL_PADDING * size);
    let mut out = String::new();
    for (y, (cells, height)) in table.all_rows().zip(heights).enumerate() {
        let _ = write!(out, r#"<a:tr h="{}">"#, emu(*height));
        for x in 0..widths.len() {
            let span = table.span_over(x, y);
            let extent = match (span.x < x, span.y < y) {
                (false, false) => format!(r#"gridSpan="{}" rowSpan="{}""#, span.columns, span.rows),
                (is_beside, is_below) => format!(r#"hMerge="{}" vMerge="{}""#, u8::from(is_beside), u8::from(is_below)),
            };
            let alignment = match table.align.get(x) {
                Some(Side::Center) => r#"<a:pPr algn="ctr"/>"#,
                Some(Side::Right) => r#"<a:pPr algn="r"/>"#,
                _ => "",
            };
            let style = Style { size: Some(*size), ..Style::default() };
            let words = writer.paragraph(alignment, cells.get(x).map_or(&[], Vec::as_slice), style);
            let _ = write!(
                out,
                "<a:tc {extent}><a:txBody><a:bodyPr/>{words}</a:txBody>\
                <a:tcPr marL=\"{padding}\" marR=\"{padding}\" marT=\"0\" marB=\"0\" anchor=\"ctr\"/></a:tc>"
            );
        }
        out += "</a:tr>";
    }
    out
}
