//! Word documents, made to be edited: everything has a style, and Word does the numbering.

mod blocks;
mod items;
mod keys;
mod numbering;
mod sections;
mod tables;
mod text;
mod writer;

use std::sync::Arc;

use super::failure::Failure;
use super::fonts::Fonts;
use super::format::{Format, Written};
use super::office::package::Relationships;
use super::office::theme;
use crate::locale::fill_in;
use crate::print::data::{Flow, text};
use crate::print::document::{Content, DocumentKind, LARGE_PRINT, PaperDocument, SheetData};
use writer::{NAMESPACES, Writer, tab};

const STYLES: &str = include_str!("styles.xml");
const SETTINGS: &str = include_str!("settings.xml");
/// The lines that Word draws above a page's footnotes.
const SEPARATORS: &str = r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote>
    <w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#;

pub(crate) struct Docx(pub Arc<Fonts>);

impl Format for Docx {
    fn extension(&self) -> &'static str {
        "docx"
    }

    fn name(&self) -> &'static str {
        "Word"
    }

    fn writes(&self, kind: DocumentKind) -> bool {
        use DocumentKind::{Handout, Key, Slips, Worksheet};
        matches!(kind, Worksheet | Key | Slips | Handout)
    }

    fn write(&self, document: PaperDocument) -> Result<Written, Failure> {
        let mut writer = Writer::new(&document);
        match &document.content {
            Content::Worksheet { header, duplex, copies, .. } => {
                for (place, copy) in copies.iter().enumerate() {
                    writer.sheet(copy);
                    writer.end_sheet(copy, header.as_deref(), *duplex, place + 1 == copies.len());
                }
            }
            Content::Key(key) => writer.key(key),
            Content::Slips(slips) => writer.slips(slips),
            Content::Handout { summary, c, credits, has_answers } => {
                writer.handout(summary.as_deref(), c, credits);
                writer.end_document(*has_answers);
            }
            _ => unreachable!("`writes` refuses the other kinds"),
        }
        writer.finish(&self.0)
    }
}

impl Writer<'_> {
    fn sheet(&mut self, SheetData { id, name, marks, c, .. }: &SheetData) {
        let words = &self.document.shared;
        let width = self.place.width;
        let stops = [tab("left", "underscore", width / 2), tab("right", "underscore", width)].concat();
        let name = name.as_ref().map_or_else(String::new, |name| format!("{name} "));
        let fields = format!("{} {name}\t {id} · {} \t", words.say("name", &[]), words.say("date", &[]));
        self.paragraph("NameAndDate", &format!("<w:tabs>{stops}</w:tabs>"), &text(fields));
        self.paragraph("Title", "", &text(&self.document.title));
        marks.iter().for_each(|total| self.paragraph("Total", "", &text(total)));
        self.numbering.start_again();
        self.flow(c);
    }

    fn handout(&mut self, summary: Option<&str>, body: &Flow, credits: &[Flow]) {
        self.paragraph("Title", "", &text(&self.document.title));
        summary.iter().for_each(|summary| self.paragraph("Subtitle", "", &text(*summary)));
        self.flow(body);
        if !credits.is_empty() {
            self.paragraph("Heading1", "", &text(self.document.shared.say("credits", &[])));
            credits.iter().for_each(|credit| self.flow(credit));
        }
    }

    fn finish(mut self, fonts: &Fonts) -> Result<Written, Failure> {
        let shared = &self.document.shared;
        // Word gives sizes in half points.
        let [size, small, large] = [2.0, if self.size < LARGE_PRINT { 1.7 } else { 2.0 }, 2.6]
            .map(|share| (self.size * share).round().to_string());
        let direction = if shared.direction == "rtl" { "<w:bidi/>" } else { "" };
        let values = [("size", &*size), ("small", &small), ("large", &large), ("direction", direction)];
        let styles = fill_in(STYLES, &[&values[..], &[("language", &shared.language_tag())]].concat());
        let numbering = format!("<w:numbering {NAMESPACES}>{}</w:numbering>", self.numbering.definitions());
        let footnotes = format!("<w:footnotes {NAMESPACES}>{SEPARATORS}{}</w:footnotes>", self.footnotes.concat());
        let none = &Relationships::default();
        let parts = [
            ("styles", &*styles, none),
            ("settings", SETTINGS, none),
            ("fontTable", &format!("<w:fonts {NAMESPACES}/>"), none),
            ("numbering", &numbering, none),
            ("footnotes", &footnotes, &self.footnote_links),
        ];
        for (kind, content, links) in parts {
            self.links.add(kind, format!("{kind}.xml"));
            self.package.add(
                &format!("word/{kind}.xml"),
                &format!("officedocument.wordprocessingml.{kind}"),
                content,
                links,
            );
        }
        self.links.add("theme", "theme/theme1.xml");
        self.package.add(
            "word/theme/theme1.xml",
            "officedocument.theme",
            &theme("#000000", "#ffffff", "#404040"),
            none,
        );
        let body = format!("<w:document {NAMESPACES}><w:body>{}</w:body></w:document>", self.out);
        self.package.add("word/document.xml", "officedocument.wordprocessingml.document.main", &body, &self.links);
        let (pictures, uses_system_font) = self.pictures.make(fonts)?;
        Ok(Written { bytes: self.package.zip("word", pictures), uses_system_font, ..Written::default() })
    }
}
