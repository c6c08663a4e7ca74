//! `build`, which `serve` runs again on every save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assemble::assemble;
use super::cache::{Cache, LessonId, Parts};
use super::catalog::Extent;
use super::discovery::require_site;
use super::lesson_builder::{LessonBuilder, SiteKeys};
use super::paper_queue::PaperQueue;
use super::readings::{InMemory, Readings};
use super::report::Report;
use super::sources::Sources;
use super::website::Website;
use super::workers::{self, Progress, on_workers};
use crate::address::base_path;
use crate::diagnostic::{Diagnostic, Severity, keep};
use crate::output::{Output, Places, TeachersPlace};
use crate::python::Python;
use crate::runtimes::Runtimes;

/// How to build a site.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The pupils' folder, if not `public` in the site.
    pub out: Option<PathBuf>,
    /// The teachers' folder under [`Editions::Separate`], if not `teachers` in the site.
    pub teachers_out: Option<PathBuf>,
    /// Overrides `base_url` in `site.yaml`.
    pub base_url: Option<String>,
    /// Builds drafts too.
    pub drafts: bool,
    /// Which editions to write.
    pub editions: Editions,
    /// A warning, or a runtime that cannot be fetched, fails the build.
    pub strict: bool,
    /// Runs no Python, and uses matching recorded output instead.
    pub no_exec: bool,
    /// Told how the work is going.
    pub progress: Option<Progress>,
}

/// Which of a site's editions a build writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Editions {
    /// Each in a folder of its own.
    #[default]
    Separate,
    /// Only the pupils'.
    #[value(alias = "pupil")]
    Pupils,
    /// One folder, with the teachers' edition and its answers under `teacher/`.
    Both,
}

impl BuildOptions {
    pub(crate) fn places(&self, site: &Path) -> Places {
        let teachers = match self.editions {
            Editions::Separate => {
                TeachersPlace::Apart(self.teachers_out.clone().unwrap_or_else(|| site.join("teachers")))
            }
            Editions::Pupils => TeachersPlace::Nowhere,
            Editions::Both => TeachersPlace::Inside,
        };
        Places { pupils: self.out.clone().unwrap_or_else(|| site.join("public")), teachers }
    }
}

/// Builds the site in `folder`. A build that fails leaves the output folders as they were.
pub fn build(folder: &Path, options: &BuildOptions) -> Report {
    let mut builder = Builder::new(folder, options.clone());
    let report = builder.build();
    builder.save_cache();
    report
}

/// Builds one site into the same folders, as often as asked.
pub(crate) struct Builder {
    folder: PathBuf,
    places: Places,
    options: BuildOptions,
    cache: Cache,
    cache_changed: bool,
    /// `None` under `--no-exec`.
    python: Option<Arc<Python>>,
    runtimes: Runtimes,
    queue: Option<PaperQueue>,
    in_memory: Option<InMemory>,
    /// The path that the site is served under, as of the last build.
    pub base_path: String,
    /// The files that the last build wrote anew.
    pub changed: Vec<String>,
    /// The last build left PDFs to be made in the background.
    pub awaits_paper: bool,
}

impl Builder {
    pub(crate) fn new(folder: &Path, options: BuildOptions) -> Self {
        let places = options.places(folder);
        let cache = Cache::load(&Cache::path(folder, &places.pupils));
        Self {
            folder: folder.into(),
            places,
            cache_changed: false,
            python: (!options.no_exec).then(Arc::default),
            runtimes: Runtimes::pinned(options.strict, &cache.inventories),
            cache,
            options,
            queue: None,
            in_memory: None,
            base_path: "/".into(),
            changed: Vec::new(),
            awaits_paper: false,
        }
    }

    /// From now on a build keeps more for the next, and does not wait for changed PDFs. When they are made,
    /// `on_paper_made` is called, and [`Self::take_in_paper`] is due.
    pub(crate) fn start_previewing(&mut self, on_paper_made: impl Fn() + Send + Sync + 'static) {
        self.queue = PaperQueue::new(on_paper_made);
        self.in_memory = Some(InMemory::default());
    }

    pub(crate) fn save_cache(&mut self) {
        if std::mem::take(&mut self.cache_changed) {
            self.cache.save(&Cache::path(&self.folder, &self.places.pupils));
        }
    }

    pub(crate) fn build(&mut self) -> Report {
        if let Some(queue) = &self.queue {
            queue.begin_round();
        }
        self.take_in_paper()
    }

    /// Builds again, with the PDFs that have been made since the sources last changed.
    pub(crate) fn take_in_paper(&mut self) -> Report {
        (self.changed, self.awaits_paper) = (Vec::new(), false);
        let mut report = Report::default();
        on_workers(|| keep(self.run(&mut report), &mut report.diagnostics));
        report.conclude(self.failing())
    }

    fn failing(&self) -> Severity {
        if self.options.strict { Severity::Warning } else { Severity::Error }
    }

    fn run(&mut self, report: &mut Report) -> Result<(), Diagnostic> {
        require_site(&self.folder)?;
        // The lock comes first, so that the build that waits also reads the newer sources.
        let output = Output::open(&self.places, &self.folder)?;
        let diagnostics = &mut report.diagnostics;
        let extent = Extent { drafts: self.options.drafts, teachers: self.options.editions != Editions::Pupils };
        let readings = Readings { outlines: Some(&self.cache.outlines), in_memory: self.in_memory.as_ref() };
        let sources = Arc::new(Sources::of_site(&self.folder, extent, readings, diagnostics)?);
        let base_url = self.options.base_url.as_deref();
        let site = Website::new(&sources, &self.runtimes, base_url, Some(&self.places), diagnostics)?;
        let lessons = LessonBuilder {
            site: &site,
            output: &output,
            cache: &self.cache,
            python: self.python.as_deref(),
            queue: self.queue.as_ref(),
            keys: SiteKeys::of(&site, self.options.no_exec),
        };
        let entries = &sources.catalog.entries;
        let outcomes = workers::for_each(entries.len(), self.options.progress.as_ref(), |index| lessons.build(index));
        let (fresh, tasks): (Vec<_>, Vec<_>) =
            outcomes.into_iter().map(|outcome| (outcome.fresh, outcome.task)).unzip();
        let built = entries.iter().zip(&fresh).map(|(entry, fresh)| match fresh {
            Some(fresh) => &fresh.built,
            None => &self.cache.lessons[&LessonId::of(entry)].built,
        });
        let parts = Parts::after(&self.cache);
        let files = assemble(&site, &built.collect::<Vec<_>>(), &output, &parts, report);
        report.computed = fresh.iter().flatten().count();
        report.typeset = fresh.iter().flatten().map(|fresh| fresh.built.paperwork.typeset).sum();

        let tasks: Vec<_> = tasks.into_iter().flatten().map(|task| *task).collect();
        if let Some(queue) = self.queue.as_ref().filter(|_| !tasks.is_empty()) {
            queue.start(Arc::clone(&sources), self.python.clone(), tasks);
            self.awaits_paper = true;
        }
        if report.diagnostics.iter().any(|diagnostic| diagnostic.severity >= self.failing()) {
            return Ok(());
        }
        self.changed = output.commit(&files)?;
        let outlines = entries.iter().map(|entry| (entry.hash, entry.outline.clone())).collect();
        let inventories = self.runtimes.inventories();
        let mut cache = Cache { outlines, parts: parts.finish(), inventories, ..Cache::default() };
        for (entry, fresh) in entries.iter().zip(fresh) {
            let lesson = fresh.map(|fresh| *fresh).or_else(|| self.cache.lessons.remove(&LessonId::of(entry)));
            cache.lessons.extend(lesson.map(|lesson| (LessonId::of(entry), lesson)));
        }
        self.cache = cache;
        self.cache_changed |= report.computed > 0;
        self.base_path = site.base_url.as_deref().map_or("/", base_path).into();
        Ok(())
    }
}
