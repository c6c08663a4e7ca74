//! From a job to its PDF.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::thumbnail::{self, Thumbnail};
use super::world::{Sandbox, Templates};
use super::{Failure, Fonts, PrintJob, footprint, scheduler};
use crate::diagnostic::Diagnostic;

pub(crate) struct Layouts {
    templates: Templates,
    pub fonts: Fonts,
}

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
    pub(crate) fn new(files: impl Iterator<Item = (String, String, Vec<u8>)>, fonts: Fonts) -> Self {
        Self { templates: Templates::new(files), fonts }
    }

    /// Takes the job's data and images, so that they are freed as soon as Typst has read them.
    pub(crate) fn render(&self, job: &mut PrintJob) -> Result<Pdf, Failure> {
        scheduler::typeset(footprint::megabytes(job), || self.typeset(job))
    }

    fn typeset(&self, job: &mut PrintJob) -> Result<Pdf, Failure> {
        let mut data = job.data.take();
        let mut characters = BTreeSet::new();
        gather_characters(&data, &mut characters);
        let chosen = self.fonts.covering(characters).map_err(Failure::MissingGlyph)?;
        data["fonts"] = chosen.families.into();

        let images = std::mem::take(&mut job.images);
        let sandbox = Sandbox::new(&self.templates, job.layout.path(), data, images, chosen.fonts);
        let (document, warnings) = sandbox.compile()?;
        let pages = document.pages();
        Ok(Pdf {
            bytes: sandbox.export(&document)?,
            pages: pages.len(),
            uses_system_font: chosen.uses_system,
            warnings,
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
