//! A table in raw HTML, whose cells may span others, as the rectangle that a layout takes.

use std::collections::HashMap;

use super::data::{CellSpan, Flow, PaperNode, PaperTable, Side, strong, text};
use super::flow::{blocks, in_lines, wrapped};
use super::html::Html;
use super::nodes::NodeWriter;
use crate::markdown::html_tree::Piece;

/// A wider table is printed a cell at a time.
const MOST_COLUMNS: usize = 100;
/// Fills a place that another cell covers. An empty one would be taken for room to write in.
const COVERED: &str = "\u{200b}";

struct Cell {
    flow: Flow,
    columns: usize,
    rows: usize,
    side: Side,
}

#[derive(Default)]
struct Contents {
    /// Its caption, and whatever else stands in no cell, which a browser also shows first.
    before: Flow,
    rows: Vec<Vec<Cell>>,
    has_head: bool,
}

fn is_cell(element: &Html) -> bool {
    ["td", "th"].contains(&element.name())
}

impl NodeWriter<'_, '_> {
    pub(super) fn html_table(&mut self, table: &Html) -> Flow {
        let mut contents = Contents::default();
        self.gather_rows(table, &mut contents);
        let body = match contents.rectangle() {
            Some(table) => vec![PaperNode::Table(table).into()],
            // It only lays out figures or the like.
            None => contents.rows.into_iter().flatten().flat_map(|cell| blocks(cell.flow)).collect(),
        };
        [blocks(contents.before), body].concat()
    }

    fn gather_rows(&mut self, parent: &Html, contents: &mut Contents) {
        if parent.elements().any(is_cell) {
            let is_heading = |cell: &Html| cell.name() == "th" || cell.children.is_empty();
            let is_one_row = |cell: &Html| cell.tag.attribute("rowspan").is_none_or(|rows| rows == "1");
            let is_head = parent.elements().all(|cell| is_heading(cell) && is_one_row(cell));
            contents.has_head |=
                contents.rows.is_empty() && is_head && parent.elements().any(|cell| cell.name() == "th");
            contents.rows.push(Vec::new());
        }
        for piece in &parent.children {
            match piece {
                Piece::Element(group) if ["thead", "tbody", "tfoot", "tr"].contains(&group.name()) => {
                    self.gather_rows(group, contents);
                }
                Piece::Element(cell) if is_cell(cell) => {
                    let is_head = contents.has_head && contents.rows.len() == 1;
                    let flow = self.in_head(is_head, |writer| writer.pieces([piece]));
                    let flow = if cell.name() == "th" && !is_head { wrapped(flow, &strong) } else { flow };
                    contents.rows.last_mut().expect("its row was added above").push(Cell::new(cell, flow));
                }
                other => contents.before.extend(self.pieces([other])),
            }
        }
    }
}

impl Cell {
    fn new(element: &Html, flow: Flow) -> Self {
        let span = |name: &str| element.tag.attribute(name).and_then(|typed| typed.parse().ok()).unwrap_or(1).max(1);
        let side = match element.tag.style("text-align").as_deref().or(element.tag.attribute("align")) {
            Some("center") => Side::Center,
            Some("right") => Side::Right,
            _ => Side::Left,
        };
        Self { flow, columns: usize::min(span("colspan"), MOST_COLUMNS), rows: span("rowspan"), side }
    }
}

impl Contents {
    fn rectangle(&self) -> Option<PaperTable> {
        let mut table = PaperTable::default();
        let mut places = HashMap::new();
        let mut sides = HashMap::new();
        for (y, row) in self.rows.iter().enumerate() {
            let mut x = 0;
            for cell in row {
                x = (x..MOST_COLUMNS).find(|&x| !places.contains_key(&(x, y)))?;
                let columns = (x..x + cell.columns).take_while(|&x| !places.contains_key(&(x, y))).count();
                let rows = cell.rows.min(self.rows.len() - y);
                places.extend((x..x + columns).flat_map(|x| (y..y + rows).map(move |y| ((x, y), text(COVERED)))));
                places.insert((x, y), in_lines(&cell.flow)?);
                sides.insert(x, cell.side);
                table.spans.extend((columns * rows > 1).then_some(CellSpan { x, y, columns, rows }));
            }
        }
        let width = places.keys().map(|(x, _)| x + 1).max()?;
        let mut rows =
            (0..self.rows.len()).map(|y| (0..width).map(|x| places.remove(&(x, y)).unwrap_or_default()).collect());
        table.head = if self.has_head { rows.next()? } else { Vec::new() };
        table.rows = rows.collect();
        table.align = (0..width).map(|x| sides.remove(&x).unwrap_or(Side::Left)).collect();
        table.writable = table.rows.iter().flatten().any(Vec::is_empty);
        Some(table)
    }
}
