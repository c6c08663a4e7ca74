//! Tables as HTML, whatever their cells hold.

use super::Writer;
use crate::document::Shown;
use crate::figure::Table;
use crate::markdown::{Align, Node};

impl Writer<'_> {
    pub(super) fn markdown_table(&mut self, aligns: &[Align], rows: &[Node<Shown>]) {
        let mut rows = rows.iter().map(|row| Vec::from_iter(row.children().iter().map(Node::children)));
        let Some(head) = rows.next() else { return };
        let table: Table<&[Node<Shown>]> =
            Table { head, rows: rows.collect(), aligns: aligns.to_vec(), ..Table::default() };
        self.table(&table, |cell| cell.is_empty(), |writer, cell| writer.nodes(cell));
    }

    pub(super) fn table<C>(&mut self, table: &Table<C>, is_blank: impl Fn(&C) -> bool, write: impl Fn(&mut Self, &C)) {
        let row = |writer: &mut Self, cells: &[C], is_head: bool| {
            writer.raw("<tr>");
            for (column, (cell, align)) in cells.iter().zip(&table.aligns).enumerate() {
                let heads_row = table.is_across && column == 0;
                let name = if (is_head || heads_row) && !is_blank(cell) { "th" } else { "td" };
                let class = match align {
                    Align::Start => "",
                    Align::Centre => " class=\"centre\"",
                    Align::End => " class=\"right\"",
                };
                let scope = if heads_row && name == "th" { " scope=\"row\"" } else { "" };
                writer.out.extend(["<", name, class, scope, ">"]);
                write(writer, cell);
                writer.out.extend(["</", name, ">"]);
            }
            writer.raw("</tr>\n");
        };
        let writable = if table.is_writable { " table-writable" } else { "" };
        let direction = if table.is_left_to_right { " dir=\"ltr\"" } else { "" };
        self.out.extend(["<div class=\"table-scroll", writable, "\" tabindex=\"0\"", direction, "><table>"]);
        if !table.head.iter().all(&is_blank) {
            self.raw("<thead>");
            row(self, &table.head, true);
            self.raw("</thead>");
        }
        self.raw("<tbody>\n");
        table.rows.iter().for_each(|cells| row(self, cells, false));
        self.raw("</tbody></table></div>\n");
    }
}
