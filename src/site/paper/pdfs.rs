//! Typesetting a planned PDF on each of its papers, with its thumbnail.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::printables::PlannedPdf;
use super::tile::{OtherPaper, Tile};
use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::output::SiteFile;
use crate::print::{Failure, Layout, PrintJob};
use crate::site::load::project::{BUILT_IN, Project};
use crate::source::Source;
use crate::store::{Artefact, Key};

#[derive(Serialize, Deserialize)]
pub(crate) struct Pdfs {
    pub tile: Tile,
    pub files: Vec<Arc<SiteFile>>,
    pub uses_system_font: bool,
    /// Its layout's, at the layout's lines.
    warnings: Vec<Diagnostic>,
}

impl Artefact for Pdfs {
    fn is_lasting(&self) -> bool {
        !self.uses_system_font
    }
}

impl Pdfs {
    pub(crate) fn key(planned: &PlannedPdf, project: &Project) -> Key<Self> {
        let jobs: Vec<_> = planned.jobs.iter().map(PrintJob::inputs).collect();
        Key::of(&(project.templates_hash(), &planned.stem, &planned.audiences, jobs))
    }

    pub(crate) fn typeset(planned: &mut PlannedPdf, project: &Project) -> Result<Self, Failure> {
        let mut files = Vec::new();
        let mut versions = Vec::new();
        let mut warnings = Vec::new();
        let mut thumbnail = None;
        let mut uses_system_font = false;
        for job in &mut planned.jobs {
            let is_main = versions.is_empty();
            let paper = job.paper.name();
            let ending = if is_main { String::new() } else { format!("-{}", paper.to_lowercase()) };
            let url = format!("{}{ending}.pdf", planned.stem);
            job.shown_page = job.shown_page.filter(|_| is_main);
            let pdf = project.layouts().render(job)?;
            versions.push(OtherPaper {
                paper: paper.into(),
                url: url.clone(),
                pages: pdf.pages,
                sheets: job.sheets(pdf.pages),
            });
            thumbnail = thumbnail.or(pdf.thumbnail);
            uses_system_font |= pdf.uses_system_font;
            warnings.extend(pdf.warnings);
            files.push((url, pdf.bytes));
        }
        let OtherPaper { paper, url, pages, sheets } = versions.remove(0);
        let main = &planned.jobs[0];
        let tile = Tile {
            kind: main.layout,
            title: main.title.clone(),
            thumbnail: format!("{url}.png"),
            thumbnail_width: thumbnail.as_ref().map_or(0, |picture| picture.width),
            thumbnail_height: thumbnail.as_ref().map_or(0, |picture| picture.height),
            copies: main.copies,
            sides: main.sides_name().into(),
            others: versions,
            has_answers: planned.has_answers,
            maker_id: None,
            maker_url: None,
            url,
            pages,
            sheets,
            paper,
        };
        files.extend(thumbnail.map(|picture| (tile.thumbnail.clone(), picture.png)));
        let mut copies = Vec::new();
        for (path, bytes) in files {
            let bytes: Arc<[u8]> = bytes.into();
            copies.extend(planned.audiences.iter().map(|&audience| SiteFile::new(audience, &path, Arc::clone(&bytes))));
        }
        Ok(Self { tile, files: copies, uses_system_font, warnings })
    }

    /// `span` is the place in the lesson that it comes from.
    pub(crate) fn warnings(&self, source: &Source, span: Span) -> Vec<Diagnostic> {
        let layouts = self.warnings.iter().map(|warning| for_author(warning, source, span));
        layouts.chain(self.overlong_plan(span).map(|fault| source.locate(fault))).collect()
    }

    fn overlong_plan(&self, span: Span) -> Option<Fault> {
        let Tile { kind: Layout::Plan, paper, pages, others, .. } = &self.tile else { return None };
        let mut versions = [(paper, *pages)].into_iter().chain(others.iter().map(|other| (&other.paper, other.pages)));
        let (paper, pages) = versions.find(|(_, pages)| *pages > 1)?;
        let fault = Fault::warning(span, format!("this plan takes {pages} pages of {paper}"));
        Some(fault.hint("shorten it to one, and move the rest into `teacher` panels"))
    }
}

/// An author cannot mend a built-in layout, so its warning is about what they gave it.
fn for_author(warning: &Diagnostic, source: &Source, span: Span) -> Diagnostic {
    if !warning.file.starts_with(BUILT_IN) {
        return warning.clone();
    }
    let fault = Fault::warning(span, format!("in the PDF of this, {}", warning.message));
    source.locate(fault.hint("look at the PDF, to see whether something is lost"))
}
