//! The files that the teachers' edition has ready-made for Word, PowerPoint and Moodle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::printables::{Printer, Request};
use crate::diagnostic::{Fault, Severity, Span};
use crate::directives::api::PrintFormat;
use crate::document::{Audience, Seat};
use crate::lesson::{Printable, Selection};
use crate::output::SiteFile;
use crate::print::{DocumentKind, Failure, Format, PaperDocument};
use crate::site::load::lesson::LoadedLesson;
use crate::site::load::project::Project;
use crate::store::{Artefact, Key};

/// Of each question, for Moodle.
pub(super) const USUAL_VARIANTS: usize = 30;

pub(super) struct PlannedTakeaway<'a> {
    /// The worksheet that it comes from. Slides have none.
    pub printable: Option<usize>,
    pub format: &'a dyn Format,
    pub path: String,
    pub span: Span,
    pub document: PaperDocument,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Takeaway {
    pub file: Arc<SiteFile>,
    pub uses_system_font: bool,
}

impl Artefact for Takeaway {
    fn is_lasting(&self) -> bool {
        !self.uses_system_font
    }
}

impl PlannedTakeaway<'_> {
    pub(super) fn key(&self, project: &Project) -> Key<Takeaway> {
        Key::of(&(project.templates_hash(), &self.path, self.document.inputs()))
    }

    pub(super) fn write(self) -> Result<Takeaway, Failure> {
        let written = self.format.write(self.document)?;
        let file = SiteFile::new(Audience::Teacher, &self.path, written.bytes.into());
        Ok(Takeaway { file, uses_system_font: written.uses_system_font })
    }
}

pub(super) fn plan<'a>(
    loaded: &'a LoadedLesson,
    printer: &Printer,
    faults: &mut Vec<Fault>,
) -> Vec<PlannedTakeaway<'a>> {
    let LoadedLesson { entry, lesson, sources, .. } = loaded;
    let formats = sources.project.formats();
    let mut planned = Vec::new();
    if lesson.document.has_slides() {
        let mut own = Vec::new();
        let document = printer.slides(Audience::Teacher, &mut own);
        // An author who is still writing a slide can see it on the wall.
        let is_strict = |fault: &Fault| loaded.is_checking() && fault.severity == Severity::Warning;
        faults.extend(
            own.into_iter()
                .map(|fault| if is_strict(&fault) { Fault { severity: Severity::Error, ..fault } } else { fault }),
        );
        let path = format!("{}-slides.pptx", entry.stem);
        planned.push(PlannedTakeaway { printable: None, format: &formats.pptx, path, span: Span::default(), document });
    }
    for (index, worksheet) in lesson.printables.iter().enumerate() {
        for document in of_worksheet(loaded, printer, worksheet) {
            let (format, ending): (&dyn Format, _) = match document.kind() {
                DocumentKind::Questions => (&formats.moodle, "-moodle"),
                DocumentKind::Key => (&formats.docx, "-key"),
                _ => (&formats.docx, ""),
            };
            let path = format!("{}-{}{ending}.{}", entry.stem, worksheet.name, format.extension());
            planned.push(PlannedTakeaway { printable: Some(index), format, path, span: worksheet.span, document });
        }
    }
    planned.retain(|_| entry.is_in(Audience::Teacher));
    planned
}

/// The first copy at each level, its key, and the questions. Their faults are those of the PDFs and of the maker's
/// copies, which report them.
fn of_worksheet(loaded: &LoadedLesson, printer: &Printer, worksheet: &Printable) -> Vec<PaperDocument> {
    let printout = &worksheet.printout;
    if !matches!(printout.format, PrintFormat::Sheets(_)) {
        return Vec::new();
    }
    let seats = (0..printout.levels.len().max(1)).map(|level| Seat { copy: 1, level, name: None });
    let request = Request {
        selection: Selection { seats: seats.collect(), ..Selection::default() },
        wants_key: true,
        paper: printout.paper.or(Some(loaded.main_paper())),
        ..Request::default()
    };
    let mut documents = printer.documents(worksheet, &request, &mut Vec::new());
    if loaded.has_questions(worksheet) {
        // Practice keeps clear of no more copies than these.
        let offered = loaded.sources.pool_size().unwrap_or(0).max(printout.copies);
        documents.extend(printer.questions(worksheet, offered.min(USUAL_VARIANTS), &mut Vec::new()));
    }
    documents
}
