//! A flow's blocks as paragraphs and tables.

use super::numbering::Series;
use super::text::run;
use super::writer::{Place, Writer, tab};
use crate::document::choice_letter;
use crate::print::data::{Flow, Inline, PaperDrawing, PaperNode, text};
use crate::print::flow::paragraphs;
use crate::print::runs::Look;

const HEADINGS: [&str; 5] = ["Heading1", "Heading2", "Heading3", "Heading4", "Heading5"];
/// Between drawings, in points.
pub(super) const GAP: f64 = 18.0;

impl Writer<'_> {
    pub(super) fn flow(&mut self, flow: &[Inline]) {
        use PaperNode::{Figure, Listing, Output, P, Space, Table};
        let blocks = paragraphs(flow);
        for (at, node) in blocks.iter().enumerate() {
            let next = blocks.get(at + 1);
            let leads_on = matches!(node, P { .. })
                && matches!(next, Some(Figure { .. } | Table(_) | Listing { .. } | Output { .. } | Space { .. }));
            let keeps_together = self.place.keeps_together || leads_on;
            let outer = std::mem::replace(&mut self.place.keeps_together, keeps_together);
            self.block(node);
            self.place.keeps_together = outer;
        }
    }

    fn block(&mut self, node: &PaperNode) {
        match node {
            PaperNode::P { c } => self.paragraph(self.place.style, "", c),
            // The title is level 1.
            PaperNode::H { level, c } => self.paragraph(HEADINGS[usize::from(*level).clamp(2, 6) - 2], "", c),
            PaperNode::Note { text: words } => self.paragraph("Legend", "", &text(words)),
            PaperNode::Quote { plain, c } => {
                self.write_marker();
                self.at(self.place.indented(if *plain { "ListContinue" } else { "Quote" }, 1), |writer| writer.flow(c));
            }
            PaperNode::List { start: None, items } => self.list(Series::Bullets, 1, items),
            PaperNode::List { start: Some(first), items } => self.list(Series::Numbers, *first, items),
            PaperNode::Steps { items } => self.list(Series::Numbers, 1, &Vec::from_iter(items.iter().map(text))),
            PaperNode::Choices { items } => self.written_choices(items),
            PaperNode::Listing { text: code, .. } => self.lines("Code", code),
            PaperNode::Output { text: printed, .. } => self.lines("Output", printed),
            PaperNode::Table(table) => self.data_table(table),
            PaperNode::Drawings { items } => self.drawings(items),
            PaperNode::Figure { c, caption } => self.figure(c, caption),
            PaperNode::Panel { title, stars, c, .. } => self.grid("Panel", &[self.place.room()], 1, |writer, _| {
                writer.paragraph("PanelTitle", "", &text(format!("{title} {}", "★".repeat(*stars)).trim_end()));
                writer.flow(c);
            }),
            PaperNode::Question { number, total, asked, .. } => self.question(*number, total.as_deref(), asked),
            PaperNode::Part { asked, .. } => self.part(asked),
            PaperNode::Puzzles { task, shared, items, marks, caption, .. } => {
                self.puzzles(task, marks.as_deref(), shared, items);
                self.figure(&[], caption);
            }
            PaperNode::Space { lines } => {
                let stop = format!("<w:tabs>{}</w:tabs>", tab("right", "underscore", self.place.width));
                (0..*lines).for_each(|_| self.paragraph("WritingLine", &stop, &text("\t")));
            }
            PaperNode::Rule => self.paragraph("Rule", "", &[]),
            PaperNode::PageBreak => self.paragraph("NewPage", "", &[]),
            _ => {}
        }
    }

    pub(super) fn list(&mut self, series: Series, first: u64, items: &[Flow]) {
        let marker = self.numbering.list(series, first);
        let place = self.place.indented("ListContinue", if series == Series::Choices { 2 } else { 1 });
        self.numbering.depth += 1;
        items.iter().for_each(|item| self.marked(marker, place, |writer| writer.flow(item)));
        self.numbering.depth -= 1;
    }

    /// Drawings stand side by side.
    fn written_choices(&mut self, choices: &[Flow]) {
        let widest = |choice: &Flow| choice.iter().flat_map(Inline::drawings).map(|drawing| drawing.width).max();
        let Some(widths) = choices.iter().map(widest).collect::<Option<Vec<usize>>>() else {
            return self.list(Series::Choices, 1, choices);
        };
        let wanted = widths.into_iter().max().unwrap_or(0) as f64 * self.place.pixel + 2.0 * GAP;
        self.grid("Layout", &self.columns(wanted, choices.len()), choices.len(), |writer, at| {
            writer.paragraph("TickBoxes", "", &text(format!("☐\u{a0}{}", choice_letter(at))));
            writer.flow(&choices[at]);
        });
    }

    fn lines(&mut self, style: &str, text: &str) {
        let lines: Vec<String> = text.lines().map(|line| run(line, Look::default())).collect();
        self.paragraph_of(style, "", "", &lines.join("<w:r><w:br/></w:r>"));
    }

    fn figure(&mut self, parts: &[Inline], caption: &[Inline]) {
        let write = |writer: &mut Self| {
            writer.flow(parts);
            if !caption.is_empty() {
                writer.paragraph("Caption", "", caption);
            }
        };
        if parts.iter().any(|part| !part.drawings().is_empty()) { self.together(write) } else { write(self) }
    }

    /// Side by side, as far as they fit. Those with titles need a table.
    fn drawings(&mut self, drawings: &[PaperDrawing]) {
        if drawings.iter().all(|drawing| drawing.title.is_none()) {
            let pictures: Vec<String> = drawings.iter().map(|drawing| self.drawing(drawing)).collect();
            return self.paragraph_of("Figure", "", "", &pictures.join(&run("\u{2003} ", Look::default())));
        }
        let widest = drawings.iter().map(|drawing| drawing.width).max().unwrap_or(0);
        let widths = self.columns(widest as f64 * self.place.pixel + GAP, drawings.len());
        self.grid("Layout", &widths, drawings.len(), |writer, at| {
            writer.at(Place { keeps_together: true, ..writer.place }, |writer| {
                writer.paragraph("FigureTitle", "", &text(drawings[at].title.clone().unwrap_or_default()));
            });
            let picture = writer.drawing(&drawings[at]);
            writer.paragraph_of("Figure", "", "", &picture);
        });
    }
}
