//! `build`, which `serve` runs again on every save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::load::catalog::Extent;
use super::load::discovery::require_site;
use super::load::execution::Execution;
use super::load::sources::Sources;
use super::pages::assemble::assemble;
use super::pages::lesson_builder::LessonBuilder;
use super::pages::site_writer::SiteWriter;
use super::pages::website::Website;
use super::paper::paper_queue::PaperQueue;
use super::report::Report;
use super::workers::{self, Progress, on_workers};
use crate::address::base_path;
use crate::diagnostic::{Diagnostic, Severity, keep};
use crate::files::CACHE_FOLDER;
use crate::output::{Output, Places, TeachersPlace};
use crate::python::Python;
use crate::runtimes::Runtimes;
use crate::store::{Store, fingerprint};

/// How to build a site.
// These are also the flags of `oddrow build`, and each field's comment is its help.
#[derive(Clone, Default, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The folder for the pupils' edition, which is the one to publish [default: DIR/public]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The folder for the teachers' edition, which holds the answers [default: DIR/teachers]
    #[arg(long, value_name = "DIR")]
    pub teachers_out: Option<PathBuf>,
    /// The address that the site will be served from
    #[arg(long, value_name = "URL", value_parser = crate::config::base_url)]
    pub base_url: Option<String>,
    /// Build drafts too
    #[arg(long)]
    pub drafts: bool,
    /// Which editions to write
    #[arg(long = "edition", value_name = "EDITION", value_enum, default_value = "separate")]
    pub editions: Editions,
    /// Fail on a warning, or on a runtime that cannot be fetched
    #[arg(long)]
    pub strict: bool,
    /// Run no Python; use the recorded output that matches each cell
    #[arg(long)]
    pub no_exec: bool,
    /// Told how the work is going.
    #[arg(skip)]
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
    if report.succeeded {
        builder.save_store();
    }
    report
}

/// Builds one site into the same folders, as often as asked.
pub(crate) struct Builder {
    folder: PathBuf,
    places: Places,
    options: BuildOptions,
    store: Store,
    store_file: PathBuf,
    /// `None` under `--no-exec`.
    python: Option<Arc<Python>>,
    runtimes: Runtimes,
    queue: Option<PaperQueue>,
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
        // The store tells of files in the output, so each output has its own.
        let store_file =
            folder.join(CACHE_FOLDER).join(format!("{:032x}", fingerprint(&std::path::absolute(&places.pupils).ok())));
        let store = Store::load(&store_file);
        Self {
            folder: folder.into(),
            places,
            python: (!options.no_exec).then(Arc::default),
            runtimes: Runtimes::pinned(options.strict, &store),
            store,
            store_file,
            options,
            queue: None,
            base_path: "/".into(),
            changed: Vec::new(),
            awaits_paper: false,
        }
    }

    /// From now on a build does not wait for changed PDFs. When they are made, `on_paper_made` is called, and another
    /// build is due.
    pub(crate) fn start_previewing(&mut self, on_paper_made: impl Fn() + Send + Sync + 'static) {
        self.queue = PaperQueue::new(on_paper_made);
    }

    pub(crate) fn save_store(&self) {
        self.store.save(&self.store_file);
    }

    pub(crate) fn build(&mut self) -> Report {
        if let Some(queue) = &self.queue {
            queue.clear();
        }
        self.changed.clear();
        self.awaits_paper = false;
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
        let sources = Arc::new(Sources::of_site(&self.folder, extent, &self.store, diagnostics)?);
        let base_url = self.options.base_url.as_deref();
        let site = Website::new(&sources, &self.runtimes, base_url, Some(&self.places), diagnostics)?;

        let execution =
            Execution { is_previewing: self.queue.is_some(), ..Execution::plain(self.python.as_deref(), &self.store) };
        let lessons = LessonBuilder::new(&site, &output, execution);
        let count = sources.catalog.entries.len();
        let outcomes = workers::for_each(count, self.options.progress.as_ref(), |index| lessons.build(index));
        let built: Vec<_> = outcomes.iter().map(|outcome| &*outcome.built).collect();
        let files = assemble(&site, &built, SiteWriter { output: &output, store: &self.store }, report);
        report.computed = outcomes.iter().filter(|outcome| outcome.is_computed).count();

        let tasks: Vec<_> = outcomes.into_iter().filter_map(|outcome| outcome.task).collect();
        if let Some(queue) = self.queue.as_ref().filter(|_| !tasks.is_empty()) {
            queue.start(tasks, Arc::clone(&sources), self.python.clone(), self.store.clone());
            self.awaits_paper = true;
        }
        if report.diagnostics.iter().any(|diagnostic| diagnostic.severity >= self.failing()) {
            return Ok(());
        }
        self.changed = output.commit(&files)?;
        self.store.sweep();
        self.base_path = site.base_url.as_deref().map_or("/", base_path).into();
        Ok(())
    }
}
