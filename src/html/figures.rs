//! The vocabulary of figures as HTML.

use super::Writer;
use crate::figure::{Drawing, Figure, Formula, Phrase, Widget};

impl Writer<'_> {
    pub(super) fn figures(&mut self, figures: &[Figure]) {
        figures.iter().for_each(|figure| self.figure(figure));
    }

    pub(super) fn formula(&mut self, formula: &Formula) {
        self.body.has_maths = true;
        let class = if formula.block { " class=\"formula\" tabindex=\"0\"" } else { "" };
        let result = if formula.is_result { " data-result" } else { "" };
        if formula.block || formula.is_result {
            self.out.extend(["<span", class, result, ">", &formula.mathml, "</span>"]);
        } else {
            self.raw(&formula.mathml);
        }
    }

    fn figure(&mut self, figure: &Figure) {
        match figure {
            Figure::Drawings(drawings) => {
                self.raw("<div class=\"drawings\">");
                drawings.iter().for_each(|drawing| self.drawing(drawing));
                self.raw("</div>\n");
            }
            Figure::Statement(text) => self.text("<p><strong>", text, "</strong></p>\n"),
            Figure::Note(note) => self.text("<p class=\"figure-note\">", note, "</p>\n"),
            Figure::Table(table) => self.table(table, |cell| is_blank(cell), |writer, cell| writer.phrases(cell)),
            Figure::Listing { language, code } => self.listing(language, code),
            Figure::Output { pieces, error } => {
                // A parser drops one newline after `pre`, so one is given to it.
                self.raw(if *error {
                    "<pre class=\"output error\" tabindex=\"0\">\n"
                } else {
                    "<pre class=\"output\" tabindex=\"0\">\n"
                });
                for piece in pieces {
                    let (before, after) = if piece.typed { ("<kbd>", "</kbd>\n") } else { ("", "") };
                    self.text(before, if piece.typed { piece.text.trim_end_matches('\n') } else { &piece.text }, after);
                }
                self.raw("</pre>\n");
            }
            Figure::Steps(steps) => {
                self.raw("<ol class=\"steps\">");
                steps.iter().for_each(|step| self.text("<li>", step, "</li>"));
                self.raw("</ol>\n");
            }
            Figure::Formula(formula) => self.formula(formula),
            Figure::Widget(widget) if self.is_deferred => self.figures(&widget.fallback),
            Figure::Widget(widget) => {
                self.open_widget(widget);
                self.raw("><div class=\"widget-static\">");
                self.figures(&widget.fallback);
                self.raw("</div></div>\n");
            }
        }
    }

    fn phrases(&mut self, phrases: &[Phrase]) {
        for phrase in phrases {
            match phrase {
                Phrase::Text(text) => self.text("", text, ""),
                Phrase::Formula(formula) => self.formula(formula),
            }
        }
    }

    /// Only the projector needs these, so they wait in the page's script.
    pub(super) fn unworked(&mut self, figures: &[Figure]) {
        let (page, was_styled) = (std::mem::take(&mut self.out), self.drawings.is_styled);
        self.figures(figures);
        self.drawings.is_styled = was_styled;
        let markup = std::mem::replace(&mut self.out, page);
        let (address, index) = (self.addresses.cells_address(), self.body.settings.add_markup(&markup));
        self.text("<template class=\"unworked\" data-config-src=\"", &address, "\"");
        self.raw(&format!(" data-config-index=\"{index}\"></template>\n"));
    }

    /// Its opening tag, less the closing bracket.
    pub(super) fn open_widget(&mut self, widget: &Widget) {
        self.body.widgets.insert(widget.name);
        self.body.needs.extend(widget.needs);
        self.text("<div class=\"widget\" data-widget=\"", widget.name, "\"");
        if widget.is_bulky {
            let address = self.addresses.cells_address();
            let index = self.body.settings.add(widget);
            self.text(" data-config-src=\"", &address, &format!("\" data-config-index=\"{index}\""));
        } else {
            // JSON is full of double quotes, so the attribute takes single ones.
            let escaped = widget.settings.to_string().replace('&', "&amp;").replace('\'', "&#39;").replace('<', "&lt;");
            self.out.extend([" data-config='", &escaped, "'"]);
        }
    }

    fn drawing(&mut self, drawing: &Drawing) {
        self.raw("<div class=\"drawing\">");
        if let Some(title) = &drawing.title {
            self.text("<p class=\"drawing-title\">", title, "</p>");
        }
        drawing.write_in_page(&mut self.out, &mut self.drawings);
        self.raw("</div>");
    }
}

fn is_blank(cell: &[Phrase]) -> bool {
    cell.iter().all(|phrase| matches!(phrase, Phrase::Text(text) if text.is_empty()))
}
