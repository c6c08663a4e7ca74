//! References, terms and glossaries as HTML.

use super::Writer;
use crate::address::encode;
use crate::diagnostic::Span;
use crate::document::{Definition, Reference, Shown};

impl Writer<'_> {
    pub(super) fn reference(&mut self, Reference { text, address, lesson, span, .. }: &Reference) {
        let address = self.addresses.address(address, *span);
        self.text("<a class=\"reference\" href=\"", &address, "\"");
        if let Some(title) = lesson {
            self.text(" title=\"", title, "\"");
        }
        self.text(">", text, "</a>");
    }

    pub(super) fn term(&mut self, shown: &str, term: &Definition<Shown>) {
        self.terms_used += 1;
        let id = format!("meaning:{}", self.terms_used);
        let address =
            self.addresses.address(&format!("/{}#{}", encode(&term.page), encode(&term.anchor)), Span::default());
        self.text("<span class=\"term\"><a href=\"", &address, &format!("\" aria-describedby=\"{id}\">"));
        self.text("", shown, "</a>");
        let opening = format!("<span class=\"term-meaning\" role=\"tooltip\" id=\"{id}\" hidden>");
        self.wrap(&opening, &term.meaning, "</span></span>");
    }

    pub(super) fn glossary(&mut self, terms: &[Definition<Shown>]) {
        self.raw("<dl class=\"glossary\">\n");
        for Definition { names, anchor, meaning, .. } in terms {
            if anchor.is_empty() {
                self.raw("<div>");
            } else {
                self.text("<div id=\"", anchor, "\">");
                self.body.anchors.push(anchor.clone());
            }
            names.iter().for_each(|name| self.text("<dt>", name, "</dt>"));
            self.wrap("<dd>", meaning, "</dd></div>\n");
        }
        self.raw("</dl>\n");
    }
}
