//! Tables: those that hold data, and those that only put things side by side.

use std::fmt::Write;

use super::writer::{Place, Writer};
use crate::print::data::{PaperTable, Side};
use crate::print::document::LARGE_PRINT;

/// A cell's two margins, in twips.
const PADDING: usize = 200;
/// Of the `TableSmall` style, in points.
const SMALL_SIZE: f64 = 7.5;
/// For a child to write in, in twips.
const WRITING_HEIGHT: usize = 510;

/// The paragraphs, and the bytes of markup, in a cell that a page is sure to hold.
const MOST_KEPT: (usize, usize) = (10, 4500);

pub(super) struct Grid<'a> {
    pub style: &'a str,
    /// In points.
    pub widths: &'a [f64],
    pub has_head: bool,
    /// Its columns run left to right in every language.
    pub is_left_to_right: bool,
}

/// `properties` are its own.
fn row(properties: &str, cells: &str) -> String {
    format!("<w:tr><w:trPr>{properties}</w:trPr>{cells}</w:tr>")
}

/// A page does not end in it, unless it is long. Word cuts off a row that must stay whole and is taller than a page.
pub(super) fn whole_row(cells: &str, columns: usize) -> String {
    let is_short = cells.matches("<w:p>").count() <= MOST_KEPT.0 * columns && cells.len() <= MOST_KEPT.1 * columns;
    row(if is_short { "<w:cantSplit/>" } else { "" }, cells)
}

impl Writer<'_> {
    /// `rows` is their markup.
    pub(super) fn table(&mut self, Grid { style, widths, has_head, is_left_to_right }: Grid, rows: &str) {
        self.write_marker();
        let widths: Vec<usize> = widths.iter().map(|width| (width * 20.0) as usize).collect();
        let columns: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
        let (mirrored, side) = match (self.document.shared.direction, is_left_to_right) {
            ("rtl", false) => ("<w:bidiVisual/>", "left"),
            ("rtl", true) => ("", "right"),
            _ => ("", "left"),
        };
        let _ = write!(
            self.out,
            "<w:tbl><w:tblPr><w:tblStyle w:val=\"{style}\"/>{mirrored}<w:tblW w:w=\"{}\" w:type=\"dxa\"/>\
            <w:jc w:val=\"{side}\"/><w:tblInd w:w=\"{}\" w:type=\"dxa\"/><w:tblLayout w:type=\"fixed\"/>\
            <w:tblLook w:val=\"{}\"/></w:tblPr><w:tblGrid>{columns}</w:tblGrid>{rows}</w:tbl>",
            widths.iter().sum::<usize>(),
            self.place.indent,
            if has_head { "0620" } else { "0600" },
        );
        // Two tables that touch become one, and a cell must end with a paragraph.
        self.paragraph_of("AfterTable", "", "", "");
    }

    /// `width` is in points, `properties` are its own, and `style` is that of its plain text.
    pub(super) fn cell(
        &mut self,
        width: f64,
        properties: &str,
        style: &'static str,
        write: impl FnOnce(&mut Self),
    ) -> String {
        let width = (width * 20.0) as usize;
        let place = Place { style, indent: 0, width: width.saturating_sub(PADDING).max(PADDING), ..self.place };
        let inside = self.apart(place, write);
        format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{properties}</w:tcPr>{inside}</w:tc>"#)
    }

    /// Equal columns for `count` things that want this width, in rows that are as even as they can be.
    pub(super) fn columns(&self, wanted: f64, count: usize) -> Vec<f64> {
        // They give up a little of their size if that fits another into the row.
        let most = ((self.place.room() / (0.85 * wanted)) as usize).clamp(1, count);
        let across = count.div_ceil(count.div_ceil(most));
        vec![(self.place.room() / across as f64).min(1.3 * wanted); across]
    }

    /// `count` cells in rows, each written by `write` from its place.
    pub(super) fn grid(&mut self, style: &str, widths: &[f64], count: usize, mut write: impl FnMut(&mut Self, usize)) {
        let mut rows = String::new();
        for first in (0..count).step_by(widths.len()) {
            let cells = widths.iter().zip(first..).map(|(width, at)| {
                self.cell(*width, "", "BodyText", |writer| (at..count).take(1).for_each(|at| write(writer, at)))
            });
            rows += &whole_row(&cells.collect::<String>(), widths.len());
        }
        self.table(Grid { style, widths, has_head: false, is_left_to_right: false }, &rows);
    }

    pub(super) fn data_table(&mut self, table: &PaperTable) {
        let room = self.place.room();
        let is_cramped = self.size < LARGE_PRINT && table.widths(self.size, room).iter().sum::<f64>() > 1.1 * room;
        let (style, size) = if is_cramped { ("TableSmall", SMALL_SIZE) } else { ("TableText", self.size) };
        let mut widths = table.widths(size, room);
        let squeeze = (room / widths.iter().sum::<f64>()).min(1.0);
        widths.iter_mut().for_each(|width| *width *= squeeze);
        let mut rows = String::new();
        for (y, cells) in table.all_rows().enumerate() {
            let mut markup = String::new();
            for x in 0..widths.len() {
                let span = table.span_over(x, y);
                if span.x != x {
                    continue;
                }
                let merged = match span.rows {
                    1 => "",
                    _ if span.y == y => r#"<w:vMerge w:val="restart"/>"#,
                    _ => "<w:vMerge/>",
                };
                let properties = format!(r#"<w:gridSpan w:val="{}"/>{merged}<w:vAlign w:val="center"/>"#, span.columns);
                let alignment = match table.align.get(x) {
                    Some(Side::Center) => r#"<w:jc w:val="center"/>"#,
                    Some(Side::Right) => r#"<w:jc w:val="right"/>"#,
                    _ => "",
                };
                markup += &self.cell(widths[x..].iter().take(span.columns).sum(), &properties, style, |writer| {
                    let runs = cells.get(x).map(|cell| writer.runs(cell)).unwrap_or_default();
                    writer.paragraph_of(style, "", alignment, &runs);
                });
            }
            rows += &match y {
                0 if !table.head.is_empty() => row("<w:cantSplit/><w:tblHeader/>", &markup),
                _ if table.writable => row(&format!(r#"<w:trHeight w:val="{WRITING_HEIGHT}"/>"#), &markup),
                _ => row("", &markup),
            };
        }
        if !widths.is_empty() {
            let has_head = !table.head.is_empty();
            self.table(Grid { style: "TableGrid", widths: &widths, has_head, is_left_to_right: table.ltr }, &rows);
        }
    }
}
