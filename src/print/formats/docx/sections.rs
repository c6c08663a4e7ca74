//! Sections, which give each copy pages, a header and a footer of its own.

use super::text::run;
use super::writer::{MARGIN, NAMESPACES, Writer, tab, twips};
use crate::print::document::SheetData;
use crate::print::formats::office::package::Relationships;
use crate::print::runs::Look;

const PAGE_NUMBER: &str = r#"<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>"#;

impl Writer<'_> {
    pub(super) fn end_sheet(&mut self, sheet: &SheetData, header: Option<&str>, is_duplex: bool, is_last: bool) {
        let words = &self.document.shared;
        let head = format!("{}\t{}", header.unwrap_or_default(), sheet.name.as_deref().unwrap_or_default());
        let foot = words.say("sheet", &[("id", &sheet.id)]) + " · ";
        let section = self.section(("Header", &head), &foot, if is_duplex { "oddPage" } else { "nextPage" });
        // Each section but the last is described by its own last paragraph.
        if is_last { self.out += &section } else { self.paragraph_of("AfterTable", "", &section, "") }
    }

    pub(super) fn end_document(&mut self, has_answers: bool) {
        let warning = format!("\t{}", self.document.shared.say("has-answers", &[]));
        let head = if has_answers { ("AnswersMark", &*warning) } else { ("Header", "") };
        let section = self.section(head, "", "nextPage");
        self.out += &section;
    }

    /// `head` is a style and a text. The page's number follows `foot`.
    fn section(&mut self, head: (&str, &str), foot: &str, start: &str) -> String {
        let plain = |text: &str| run(text, Look::default());
        let words = &self.document.shared;
        let mut titles = vec![words.lesson.as_str(), words.site.as_str()];
        titles.retain(|title| !title.is_empty());
        titles.dedup();
        let foot = format!("{}\t{foot}", titles.join(" · "));
        let page = words.say("page-number", &[]);
        let (before, after) = page.split_once("{page}").unwrap_or((&page, ""));
        let header = self.margin_part("header", head.0, &plain(head.1));
        let runs = [plain(&foot), plain(before), PAGE_NUMBER.into(), plain(after)].concat();
        let footer = self.margin_part("footer", "Footer", &runs);
        let (width, height) = self.document.paper.size();
        let direction = if self.document.shared.direction == "rtl" { "<w:bidi/>" } else { "" };
        format!(
            "<w:sectPr>{header}{footer}<w:type w:val=\"{start}\"/><w:pgSz w:w=\"{}\" w:h=\"{}\"/>\
            <w:pgMar w:top=\"{MARGIN}\" w:right=\"{MARGIN}\" w:bottom=\"{MARGIN}\" w:left=\"{MARGIN}\" \
            w:header=\"560\" w:footer=\"560\" w:gutter=\"0\"/><w:pgNumType w:start=\"1\"/>{direction}</w:sectPr>",
            twips(width),
            twips(height),
        )
    }

    /// Adds a header or a footer to the package, and gives a section's reference to it.
    fn margin_part(&mut self, kind: &'static str, style: &str, runs: &str) -> String {
        self.count += 1;
        let name = format!("{kind}{}.xml", self.count);
        let tag = if kind == "header" { "w:hdr" } else { "w:ftr" };
        let stop = tab("right", "none", self.place.width);
        let paragraph =
            format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/><w:tabs>{stop}</w:tabs></w:pPr>{runs}</w:p>"#);
        let content = format!("<{tag} {NAMESPACES}>{paragraph}</{tag}>");
        let media_type = format!("officedocument.wordprocessingml.{kind}");
        self.package.add(&format!("word/{name}"), &media_type, &content, &Relationships::default());
        format!(r#"<w:{kind}Reference w:type="default" r:id="{}"/>"#, self.links.add(kind, name))
    }
}
