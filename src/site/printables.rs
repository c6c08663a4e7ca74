//! A lesson's PDFs and thumbnails, and how pages describe them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::catalog::has_handout;
use super::fingerprint::fingerprint;
use super::lesson::LoadedLesson;
use super::project::{BUILT_IN, Project};
use super::tile::{OtherPaper, Tile};
use crate::diagnostic::{Diagnostic, Fault, Span, keep};
use crate::directives::api::Stationery;
use crate::document::Audience;
use crate::figure::deck::{Deck, Paper};
use crate::lesson::{Printable, Selection};
use crate::output::SiteFile;
use crate::print::{Failure, Layout, Pdf, PrintContext, PrintJob, Purpose, Worksheet, refuse_too_large};
use crate::source::Source;

/// One PDF on each of its papers.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Printed {
    /// A hash of all that it is made from.
    key: u128,
    /// The worksheet or deck that it comes from. A handout or a plan has none.
    pub printable: Option<usize>,
    pub audiences: Vec<Audience>,
    pub tile: Tile,
    pub files: Vec<SiteFile>,
    pub uses_system_font: bool,
    /// Its layout's, at the layout's lines.
    warnings: Vec<Diagnostic>,
}

/// What is asked of one worksheet or deck.
#[derive(Default)]
pub(super) struct Request {
    pub selection: Selection,
    pub large: bool,
    pub wants_key: bool,
    pub wants_slips: bool,
    /// Overrides a deck's `:sets:`.
    pub sets: Option<usize>,
    /// Overrides the printable's paper, and the site's.
    pub paper: Option<Paper>,
}

/// Each on every paper, the main one first.
#[derive(Default)]
pub(super) struct Jobs {
    pub main: Vec<PrintJob>,
    pub keys: Vec<PrintJob>,
    pub slips: Vec<PrintJob>,
}

/// A PDF that is waiting to be set.
struct Queued {
    printable: Option<usize>,
    audiences: Vec<Audience>,
    has_answers: bool,
    stem: String,
    span: Span,
    jobs: Vec<PrintJob>,
}

/// Prepares one lesson's PDFs.
pub(super) struct Printer<'a> {
    loaded: &'a LoadedLesson<'a>,
    images_read: Mutex<BTreeMap<PathBuf, u128>>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(loaded: &'a LoadedLesson<'a>) -> Self {
        Self { loaded, images_read: Mutex::default() }
    }

    pub(super) fn images_read(self) -> BTreeMap<PathBuf, u128> {
        self.images_read.into_inner().unwrap_or_default()
    }

    /// Makes a job for the given paper, or else for each of the site's.
    pub(super) fn on_papers<T>(&self, paper: Option<Paper>, mut make: impl FnMut(PrintContext) -> T) -> Vec<T> {
        let (&LoadedLesson { sources, entry, words, .. }, read) = (self.loaded, &self.images_read);
        let images = |typed: &str| {
            let file = sources.image(entry, typed)?;
            let bytes = std::fs::read(&file).ok()?;
            read.lock().ok()?.insert(file, xxh3_128(&bytes));
            Some(bytes)
        };
        let (site, lesson) = (sources.project.title(words), sources.title_of(entry));
        let papers = if paper.is_some() { paper.as_slice() } else { &sources.project.config.papers };
        papers
            .iter()
            .map(|&paper| make(PrintContext { site: &site, lesson: &lesson, words, paper, images: &images }))
            .collect()
    }

    pub(super) fn jobs(&self, printable: &Printable, request: &Request, faults: &mut Vec<Fault>) -> Jobs {
        let (printout, mut jobs) = (&printable.printout, Jobs::default());
        let (title, paper) = (printout.title.as_deref(), request.paper.or(printout.paper));
        match &printout.stationery {
            Stationery::Sheets(format) => {
                let set = self.loaded.class_set(printable, &request.selection, faults);
                let worksheet = Worksheet { title, format, set: &set, large: request.large };
                jobs.main = self.on_papers(paper, |context| context.sheets(&worksheet));
                if request.wants_key {
                    jobs.keys.extend(self.on_papers(paper, |context| context.key(&worksheet)).into_iter().flatten());
                }
                if request.wants_slips {
                    jobs.slips.extend(self.on_papers(paper, |context| context.slips(&worksheet)).into_iter().flatten());
                }
            }
            Stationery::Cards(deck) => {
                let deck = Deck { sets: request.sets.or(deck.sets), ..deck.clone() };
                for job in self.on_papers(paper, |context| context.deck(&deck, title)) {
                    jobs.main.extend(keep(job.map_err(|unfit| unfit.problem.at(printable.span)), faults));
                }
            }
        }
        for job in jobs.main.iter_mut().chain(&mut jobs.keys).chain(&mut jobs.slips) {
            faults.append(&mut job.faults);
        }
        let fits = refuse_too_large([&jobs.main, &jobs.keys, &jobs.slips].into_iter().flatten());
        keep(fits.map(|()| jobs).map_err(|problem| problem.at(printable.span)), faults).unwrap_or_default()
    }

    /// Every PDF that a site has of this lesson, less those that fail.
    pub(super) fn print_all(
        &self,
        earlier: &[Printed],
        faults: &mut Vec<Fault>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Printed> {
        let (project, source) = (&self.loaded.sources.project, &self.loaded.entry.source);
        let purpose = if self.loaded.is_being_checked() { Purpose::Check } else { Purpose::Print };
        let queue = self.queue(faults).into_par_iter();
        let results: Vec<_> =
            queue.map(|queued| (queued.span, queued.print_or_reuse(project, purpose, earlier))).collect();
        let mut all = Vec::new();
        for (span, result) in results {
            match result {
                Ok(printed) => {
                    diagnostics.extend(printed.warnings.iter().map(|found| for_author(found.clone(), source, span)));
                    diagnostics.extend(printed.overlong_plan(span).map(|fault| source.locate(fault)));
                    all.push(printed);
                }
                Err(failure) => diagnostics.extend(failure.explain(source, span)),
            }
        }
        all
    }

    fn queue(&self, faults: &mut Vec<Fault>) -> Vec<Queued> {
        let LoadedLesson { entry, lesson, .. } = self.loaded;
        let all: Vec<Audience> = entry.audiences().collect();
        let teachers: Vec<Audience> = entry.audiences().filter(|audience| *audience == Audience::Teacher).collect();
        let mut queue = Vec::from_iter(self.plan(teachers.clone(), faults));
        for (index, printable) in lesson.printables.iter().enumerate() {
            let request = Request {
                selection: Selection::first(printable.printout.copies, 0),
                wants_key: true,
                ..Request::default()
            };
            let Jobs { main, keys, .. } = self.jobs(printable, &request, faults);
            let audiences = if printable.is_private { &teachers } else { &all };
            for (audiences, ending, jobs) in [(audiences, "", main), (&teachers, "-key", keys)] {
                queue.push(Queued {
                    printable: Some(index),
                    audiences: audiences.clone(),
                    has_answers: !ending.is_empty(),
                    stem: format!("{}-{}{ending}", entry.stem, printable.name),
                    span: printable.span,
                    jobs,
                });
            }
        }
        if has_handout(entry, &self.loaded.sources.project) {
            queue.extend(self.handouts(faults));
        }
        queue.retain(|queued| !queued.jobs.is_empty() && !queued.audiences.is_empty());
        queue
    }

    fn plan(&self, audiences: Vec<Audience>, faults: &mut Vec<Fault>) -> Option<Queued> {
        let LoadedLesson { entry, lesson, .. } = self.loaded;
        let plan = lesson.plan.as_ref()?;
        let edition = lesson.document.edition_of(&plan.content, Audience::Teacher);
        let mut jobs = self.on_papers(None, |context| context.plan(&edition, &entry.front_matter));
        faults.extend(jobs.iter_mut().flat_map(|job| job.faults.drain(..)));
        keep(refuse_too_large(&jobs).map_err(|problem| problem.at(plan.span)), faults)?;
        let stem = format!("{}-plan", entry.stem);
        Some(Queued { printable: None, audiences, has_answers: true, stem, span: plan.span, jobs })
    }

    /// Teachers get the pupils' handout to give out, and one of their own if that would hold more.
    fn handouts(&self, faults: &mut Vec<Fault>) -> Vec<Queued> {
        let LoadedLesson { entry, lesson, .. } = self.loaded;
        let mut handouts: Vec<Queued> = Vec::new();
        for audience in entry.audiences() {
            let edition = lesson.document.edition(audience);
            let mut jobs = self.on_papers(None, |context| context.handout(&edition, &entry.front_matter, audience));
            faults.extend(jobs.iter_mut().flat_map(|job| job.faults.drain(..)));
            if let Err(problem) = refuse_too_large(&jobs) {
                faults.push(problem.at(Span::default()));
                break;
            }
            if handouts.first().is_some_and(|pupils| pupils.jobs[0].has_content_of(&jobs[0])) {
                continue;
            }
            let has_answers = audience == Audience::Teacher;
            handouts.push(Queued {
                printable: None,
                audiences: entry.audiences().filter(|reader| *reader >= audience).collect(),
                has_answers,
                stem: format!("{}-handout{}", entry.stem, if has_answers { "-teacher" } else { "" }),
                span: Span::default(),
                jobs,
            });
        }
        handouts
    }
}

/// An author cannot mend a built-in layout, so its warning is about what they gave it.
fn for_author(warning: Diagnostic, source: &Source, span: Span) -> Diagnostic {
    if !warning.file.starts_with(BUILT_IN) {
        return warning;
    }
    let fault = Fault::warning(span, format!("in the PDF of this, {}", warning.message));
    source.locate(Fault { since: warning.since, ..fault.hint("look at the PDF, to see whether something is lost") })
}

fn in_editions(audiences: &[Audience], path: String, bytes: Arc<[u8]>) -> impl Iterator<Item = SiteFile> {
    let paths = audiences.iter().map(move |audience| format!("{}{path}", audience.folder()));
    paths.map(move |path| SiteFile::Fresh { path, bytes: Arc::clone(&bytes) })
}

impl Printed {
    fn overlong_plan(&self, span: Span) -> Option<Fault> {
        let Tile { kind: Layout::Plan, paper, pages, others, .. } = &self.tile else { return None };
        let mut versions = [(paper, *pages)].into_iter().chain(others.iter().map(|other| (&other.paper, other.pages)));
        let (paper, pages) = versions.find(|(_, pages)| *pages > 1)?;
        let fault = Fault::warning(span, format!("this plan takes {pages} pages of {paper}"));
        Some(fault.hint("shorten it to one, and move the rest into `teacher` panels"))
    }

    pub(super) fn fresh_pdfs(&self) -> usize {
        if matches!(self.files.first(), Some(SiteFile::Fresh { .. })) { 1 + self.tile.others.len() } else { 0 }
    }
}

impl Queued {
    fn print_or_reuse(self, project: &Project, purpose: Purpose, earlier: &[Printed]) -> Result<Printed, Failure> {
        let inputs: Vec<_> = self.jobs.iter().map(PrintJob::inputs).collect();
        let key = fingerprint(&(project.templates_hash(), &self.stem, &self.audiences, inputs));
        let Some(same) = earlier.iter().find(|printed| printed.key == key && !printed.uses_system_font) else {
            return self.print(project, purpose, key);
        };
        let tile = Tile { maker_id: None, ..same.tile.clone() };
        Ok(Printed { printable: self.printable, tile, ..same.clone() })
    }

    /// In a check, the files for all but the main paper may be empty.
    fn print(self, project: &Project, purpose: Purpose, key: u128) -> Result<Printed, Failure> {
        // A built-in layout that can set a document on one paper can set it on the other.
        let every_paper = purpose == Purpose::Print || project.has_own_layouts();
        let Self { printable, audiences, has_answers, stem, mut jobs, .. } = self;
        let (mut files, mut versions, mut uses_system_font) = (Vec::new(), Vec::new(), false);
        let (mut thumbnail, mut warnings) = (None, Vec::new());
        for job in &mut jobs {
            let (paper, is_main) = (job.paper.name(), versions.is_empty());
            let url = if is_main { format!("{stem}.pdf") } else { format!("{stem}-{}.pdf", paper.to_lowercase()) };
            job.shown_page = job.shown_page.filter(|_| is_main);
            // A plan's length is checked on each paper.
            let is_needed = is_main || every_paper || matches!(job.layout, Layout::Plan);
            let pdf = if is_needed { project.layouts().render(job, purpose)? } else { Pdf::default() };
            let (pages, sheets) = (pdf.pages, job.sheets(pdf.pages));
            versions.push(OtherPaper { paper: paper.into(), url: url.clone(), pages, sheets });
            thumbnail = thumbnail.or(pdf.thumbnail);
            uses_system_font |= pdf.uses_system_font;
            warnings.extend(pdf.warnings);
            files.push((url, pdf.bytes));
        }
        let (OtherPaper { paper, url, pages, sheets }, main) = (versions.remove(0), &jobs[0]);
        let tile = Tile {
            kind: main.layout,
            title: main.title.clone(),
            thumbnail: format!("{url}.png"),
            thumbnail_width: thumbnail.as_ref().map_or(0, |picture| picture.width),
            thumbnail_height: thumbnail.as_ref().map_or(0, |picture| picture.height),
            copies: main.copies,
            sides: main.sides_name().into(),
            others: versions,
            has_answers,
            maker_id: None,
            maker_url: None,
            url,
            pages,
            sheets,
            paper,
        };
        files.extend(thumbnail.map(|picture| (tile.thumbnail.clone(), picture.png)));
        let files = files.into_iter().flat_map(|(path, bytes)| in_editions(&audiences, path, bytes.into())).collect();
        Ok(Printed { key, printable, audiences, tile, files, uses_system_font, warnings })
    }
}
