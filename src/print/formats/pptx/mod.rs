//! PowerPoint presentations, whose words stand in the placeholders of a master in the site's colours.

mod markup;
mod master;
mod slide;
mod text;

use std::fmt::Write;
use std::sync::Arc;

use super::failure::Failure;
use super::fonts::Fonts;
use super::format::{Format, Written};
use super::office::package::{Package, Relationships};
use super::office::pictures::Pictures;
use super::office::{emu, theme};
use crate::print::document::{Content, DocumentKind, PaperDocument};
use crate::print::slides::layout::SLIDE;
use markup::{NAMESPACES, add_part};
use master::add_masters;
use slide::{SlideWriter, notes};

/// A slide then has as many pixels as a full HD projector.
const DOTS_PER_INCH: f64 = 144.0;
/// PowerPoint allows a slide no lower id.
const FIRST_SLIDE_ID: usize = 256;

pub(crate) struct Pptx(pub Arc<Fonts>);

impl Format for Pptx {
    fn extension(&self) -> &'static str {
        "pptx"
    }

    fn name(&self) -> &'static str {
        "PowerPoint"
    }

    fn writes(&self, kind: DocumentKind) -> bool {
        kind == DocumentKind::Slides
    }

    fn write(&self, document: PaperDocument) -> Result<Written, Failure> {
        let Content::Slides { summary, colours, slides } = &document.content else {
            unreachable!("`writes` refuses the other kinds")
        };
        // Those that a site does not give are the built-in theme's.
        let colour = |name: &str, usual| colours.get(name).map_or(usual, String::as_str);
        let ink = colour("text", "#2b2926");
        let theme = theme(ink, colour("background", "#fdfaf3"), colour("accent", "#a83a0b"));
        let mut package = Package::new("ppt/presentation.xml", &document);
        let mut pictures = Pictures::new(&document.images, DOTS_PER_INCH);
        let mut links = Relationships::default();
        let masters = add_masters(&mut package, &mut links, &theme, &document.shared);
        let mut list = String::new();
        // The title slide comes first.
        for (slide, number) in [None].into_iter().chain(slides.iter().map(Some)).zip(1..) {
            let writer = SlideWriter::new(&document.shared, ink, &mut pictures);
            let (content, mut own_links) = match slide {
                Some(slide) => writer.slide(slide, number),
                None => writer.title_slide(&document.title, summary.as_deref()),
            };
            let path = format!("slides/slide{number}.xml");
            if let Some(slide) = slide.filter(|slide| !slide.notes.is_empty()) {
                let notes_path = format!("notesSlides/notesSlide{number}.xml");
                let (notes, mut notes_links) = notes(&slide.notes, &document.shared);
                notes_links.add("slide", format!("../{path}"));
                add_part(&mut package, &notes_path, "notesSlide", &notes, &notes_links);
                own_links.add("notesSlide", format!("../{notes_path}"));
            }
            add_part(&mut package, &path, "slide", &content, &own_links);
            let _ = write!(list, r#"<p:sldId id="{}" r:id="{}"/>"#, FIRST_SLIDE_ID + number, links.add("slide", path));
        }
        let presentation = format!(
            "<p:presentation {NAMESPACES}>{masters}<p:sldIdLst>{list}</p:sldIdLst><p:sldSz cx=\"{}\" cy=\"{}\"/>\
            <p:notesSz cx=\"6858000\" cy=\"9144000\"/></p:presentation>",
            emu(SLIDE.width),
            emu(SLIDE.height),
        );
        add_part(&mut package, "presentation.xml", "presentation.main", &presentation, &links);
        let (pictures, uses_system_font) = pictures.make(&self.0)?;
        Ok(Written { bytes: package.zip("ppt", pictures), uses_system_font, ..Written::default() })
    }
}
