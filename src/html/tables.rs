//! Tables as HTML, whatever their cells hold.

use super::Writer;
use crate::document::Shown;
use crate::markdown::{Align, Node};

pub(super) struct TableForm<'a> {
    pub aligns: &'a [Align],
    /// Each row starts with its heading.
    pub is_across: bool,
    pub is_writable: bool,
    pub is_left_to_right: bool,
}

impl<'a> TableForm<'a> {
    pub(super) fn plain(aligns: &'a [Align]) -> Self {
        Self { aligns, is_across: false, is_writable: false, is_left_to_right: false }
    }
}

impl Writer<'_> {
    pub(super) fn markdown_table(&mut self, aligns: &[Align], rows: &[Node<Shown>]) {
        let rows: Vec<&[Node<Shown>]> = rows.iter().map(Node::children).collect();
        let Some((head, rows)) = rows.split_first() else { return };
        let is_blank = |cell: &Node<Shown>| cell.children().is_empty();
        self.table(&TableForm::plain(aligns), head, rows, is_blank, |writer, cell| writer.nodes(cell.children()));
    }

    pub(super) fn table<C>(
        &mut self,
        form: &TableForm,
        head: &[C],
        rows: &[&[C]],
        is_blank: impl Fn(&C) -> bool,
        write: impl Fn(&mut Self, &C),
    ) {
        let row = |writer: &mut Self, cells: &[C], is_head: bool| {
            writer.raw("<tr>");
            for (column, (cell, align)) in cells.iter().zip(form.aligns).enumerate() {
                let heads_row = form.is_across && column == 0;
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
        let writable = if form.is_writable { " table-writable" } else { "" };
        let direction = if form.is_left_to_right { " dir=\"ltr\"" } else { "" };
        self.out.extend(["<div class=\"table-scroll", writable, "\" tabindex=\"0\"", direction, "><table>"]);
        if !head.iter().all(&is_blank) {
            self.raw("<thead>");
            row(self, head, true);
            self.raw("</thead>");
        }
        self.raw("<tbody>\n");
        rows.iter().for_each(|cells| row(self, cells, false));
        self.raw("</tbody></table></div>\n");
    }
}
