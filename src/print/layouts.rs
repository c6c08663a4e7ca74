//! From a job to its PDF.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use typst_layout::PagedDocument;

use super::thumbnail::{self, Thumbnail};
use super::world::{Resources, Templates, json_file};
use super::{Failure, Fonts, Layout, PrintJob, Purpose, footprint, parts, press};
use crate::diagnostic::Diagnostic;

/// A smaller document leaves what Typst has worked out to the same document on its other paper.
const MEGABYTES_WORTH_SWEEPING: usize = 200;

pub(crate) struct Layouts {
    templates: Templates,
    /// None is the site's own, so it is known how their documents can be set in [`parts`].
    are_built_in: bool,
    pub fonts: Fonts,
}

#[derive(Default)]
pub(crate) struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// It used a font of the system's, so it may differ on another machine.
    pub uses_system_font: bool,
    /// Typst's, each at its line of a layout.
    pub warnings: Vec<Diagnostic>,
    /// Of the job's `shown_page`.
    pub thumbnail: Option<Thumbnail>,
}

impl Layouts {
    /// `files` are all those under `templates/`, each as its path there, its name in diagnostics and its bytes.
    pub(crate) fn new(
        files: impl Iterator<Item = (String, String, Vec<u8>)>,
        are_built_in: bool,
        fonts: Fonts,
    ) -> Self {
        let for_parts = parts::LAYOUTS.into_iter().filter(|_| are_built_in);
        let for_parts = for_parts.map(|(path, text)| (path.into(), path.into(), text.into()));
        Self { templates: Templates::new(files.chain(for_parts)), are_built_in, fonts }
    }

    pub(crate) fn render(&self, job: &mut PrintJob, purpose: Purpose) -> Result<Pdf, Failure> {
        let megabytes = footprint::megabytes(job);
        press::typeset(megabytes, || self.typeset(job, purpose, megabytes > MEGABYTES_WORTH_SWEEPING))
    }

    fn typeset(&self, job: &mut PrintJob, purpose: Purpose, is_large: bool) -> Result<Pdf, Failure> {
        let (mut data, mut characters) = (job.data.take(), BTreeSet::new());
        gather_characters(&data, &mut characters);
        let chosen = self.fonts.covering(characters).map_err(Failure::MissingGlyph)?;
        data["fonts"] = chosen.families.into();
        let resources = Resources::new(&self.templates, chosen.fonts, std::mem::take(&mut job.images));

        let mut pages_left_out = 0;
        let document: PagedDocument = match job.layout {
            Layout::Worksheet if self.are_built_in => {
                let set = press::sweeping_if(is_large, || parts::class_set(&resources, data, purpose))?;
                pages_left_out = set.pages_left_out;
                set.document
            }
            Layout::Key if self.are_built_in && is_large => press::sweeping_if(true, || parts::key(&resources, data))?,
            layout => resources.sandbox(layout.path(), json_file(data)).compile()?,
        };
        let pages = document.pages();
        Ok(Pdf {
            bytes: resources.export(&document, job.layout.path())?,
            pages: pages.len() + pages_left_out,
            uses_system_font: chosen.uses_system,
            warnings: resources.into_warnings(),
            thumbnail: job.shown_page.and_then(|page| thumbnail::draw(pages.get(page).or(pages.first())?)),
        })
    }
}

/// The characters beyond ASCII that will be drawn.
fn gather_characters(data: &Json, found: &mut BTreeSet<char>) {
    match data {
        Json::String(text) if !text.is_ascii() => found.extend(text.chars().filter(|c| !c.is_ascii())),
        Json::Array(items) => items.iter().for_each(|item| gather_characters(item, found)),
        Json::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "alt").for_each(|(_, item)| gather_characters(item, found))
        }
        _ => {}
    }
}
