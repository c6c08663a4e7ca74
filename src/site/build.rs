//! `build`, which `serve` runs again on every save. A lesson is loaded only if the cache cannot vouch for its files.

use std::path::{Path, PathBuf};

use super::assemble::assemble;
use super::cache::{Cache, CachedLesson, Parts};
use super::catalog::Extent;
use super::discovery::require_site;
use super::entry::Entry;
use super::fingerprint::{fingerprint, hash_of_file};
use super::lesson::{Execution, LoadedLesson};
use super::page::{self, PagePlan};
use super::report::Report;
use super::sources::Sources;
use super::website::Website;
use super::workers::{self, Progress, on_workers};
use crate::address::base_path;
use crate::diagnostic::{Diagnostic, Severity, keep};
use crate::files::stamp;
use crate::output::Output;
use crate::python::Python;
use crate::runtimes::Runtimes;

/// How to build a site.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The output folder, if not `public` in the site.
    pub out: Option<PathBuf>,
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
    /// The pupils', and the teachers' under `teacher/`.
    #[default]
    Both,
    /// Only the pupils'.
    #[value(alias = "pupil")]
    Pupils,
}

/// Builds the site in `folder`. A build that fails leaves the output folder as it was.
pub fn build(folder: &Path, options: &BuildOptions) -> Report {
    let mut builder = Builder::new(folder, options.clone());
    let report = builder.build();
    builder.save_cache();
    report
}

/// Builds one site into one folder, as often as asked.
pub(crate) struct Builder {
    folder: PathBuf,
    out: PathBuf,
    options: BuildOptions,
    cache: Cache,
    cache_changed: bool,
    python: Python,
    runtimes: Runtimes,
    /// The path that the site is served under, as of the last build.
    pub base_path: String,
}

/// Hashes of what many pages depend on.
#[derive(Clone, Copy)]
struct SiteKeys {
    common: u128,
    /// Which lessons there are in which languages, which decides where a translation's links lead.
    versions: u128,
}

/// One lesson's part in a build.
struct Outcome {
    key: u128,
    /// `None` if the cache's still holds.
    fresh: Option<CachedLesson>,
}

impl Builder {
    pub(crate) fn new(folder: &Path, options: BuildOptions) -> Self {
        let out = options.out.clone().unwrap_or_else(|| folder.join("public"));
        Self {
            folder: folder.into(),
            cache: Cache::load(&Cache::path(folder, &out)),
            out,
            cache_changed: false,
            python: Python::default(),
            runtimes: Runtimes::pinned(options.strict),
            options,
            base_path: "/".into(),
        }
    }

    pub(crate) fn save_cache(&mut self) {
        if std::mem::take(&mut self.cache_changed) {
            self.cache.save(&Cache::path(&self.folder, &self.out));
        }
    }

    pub(crate) fn build(&mut self) -> Report {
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
        let output = Output::open(&self.out, &self.folder)?;
        let diagnostics = &mut report.diagnostics;
        let extent = Extent { drafts: self.options.drafts, teachers: self.options.editions == Editions::Both };
        let sources = Sources::of_site(&self.folder, extent, &self.cache.outlines, diagnostics)?;
        let site = Website::new(&sources, &self.runtimes, self.options.base_url.as_deref(), diagnostics)?;
        let (entries, keys) = (&sources.catalog.entries, self.site_keys(&site));
        let outcomes = workers::for_each(entries.len(), self.options.progress.as_ref(), |index| {
            self.build_lesson(&site, index, keys, &output)
        });
        let lessons =
            outcomes.iter().map(|outcome| outcome.fresh.as_ref().unwrap_or_else(|| &self.cache.lessons[&outcome.key]));
        let built: Vec<_> = lessons.map(|lesson| &lesson.built).collect();
        let parts = Parts::after(&self.cache);
        let files = assemble(&site, &built, &output, &parts, report);
        report.computed = outcomes.iter().filter(|outcome| outcome.fresh.is_some()).count();
        if report.diagnostics.iter().any(|diagnostic| diagnostic.severity >= self.failing()) {
            return Ok(());
        }
        output.commit(&files.iter().map(String::as_str).collect())?;
        let outlines = entries.iter().map(|entry| (entry.hash, entry.outline.clone())).collect();
        let mut cache = Cache { outlines, parts: parts.finish(), ..Cache::default() };
        for Outcome { key, fresh } in outcomes {
            cache.lessons.extend(fresh.or_else(|| self.cache.lessons.remove(&key)).map(|lesson| (key, lesson)));
        }
        self.cache = cache;
        self.cache_changed |= report.computed > 0;
        self.base_path = site.base_url.as_deref().map_or("/", base_path).into();
        Ok(())
    }

    fn python(&self) -> Option<&Python> {
        if self.options.no_exec { None } else { Some(&self.python) }
    }

    fn site_keys(&self, site: &Website) -> SiteKeys {
        let project = &site.sources.project;
        let templates: Vec<_> = project.templates.iter().map(|(path, template)| (path, &template.bytes)).collect();
        let fonts: Vec<_> = project.font_files.iter().map(|file| (file, stamp(file.metadata()))).collect();
        let settings = (
            &project.config_source.text,
            &site.base_url,
            &site.logo,
            self.options.no_exec,
            site.sources.catalog.extent.teachers,
        );
        let entries = site.sources.catalog.entries.iter();
        let versions: Vec<_> =
            entries.map(|entry| (&entry.stem, &entry.base, entry.editions, &entry.outline.anchors)).collect();
        SiteKeys {
            common: fingerprint(&(settings, templates, fonts, &site.static_paths)),
            versions: fingerprint(&versions),
        }
    }

    fn build_lesson(&self, site: &Website, index: usize, keys: SiteKeys, output: &Output) -> Outcome {
        let entry = &site.sources.catalog.entries[index];
        let plans = page::plan(site, index);
        let key = lesson_key(keys, entry, &plans);
        if self.cache.lessons.get(&key).is_some_and(|earlier| self.still_holds(earlier, output)) {
            return Outcome { key, fresh: None };
        }
        if plans.is_empty() {
            return Outcome { key, fresh: Some(CachedLesson::default()) };
        }
        let mut faults = Vec::new();
        let execution = Execution { python: self.python(), is_recording: false, is_checking: false };
        let loaded = LoadedLesson::load(site.sources, entry, execution, &mut faults);
        let mut rendered = page::render(site, &loaded, &plans, &mut faults);
        let dependencies = std::mem::take(&mut rendered.dependencies);
        let has_cells = loaded.lesson.first_cell().is_some();
        let python = self.python().filter(|_| has_cells).and_then(Python::identity).map(str::to_owned);
        let mut files_read = dependencies.files;
        if has_cells && python.is_none() {
            files_read.push((loaded.record.path().into(), hash_of_file(loaded.record.path())));
        }
        let built = rendered.write(output, entry, faults);
        Outcome {
            key,
            fresh: Some(CachedLesson { built, files_read, has_cells, python, is_reusable: !dependencies.is_volatile }),
        }
    }

    /// Whether an earlier result is exactly what building again would give.
    fn still_holds(&self, earlier: &CachedLesson, output: &Output) -> bool {
        earlier.is_reusable
            && (!earlier.has_cells || earlier.python.as_deref() == self.python().and_then(Python::identity))
            && earlier.files_read.iter().all(|(file, hash)| hash_of_file(file) == *hash)
            && earlier.built.pages.iter().all(|page| self.runtimes.describe(&page.needs) == page.runtimes)
            && output.still_has(&earlier.built.files)
    }
}

/// A hash of what goes into a lesson's pages, as far as that is known before it is loaded.
fn lesson_key(keys: SiteKeys, entry: &Entry, plans: &[PagePlan]) -> u128 {
    let own = &entry.front_matter;
    let inherited = (entry.title(), &own.summary, own.teacher_only, own.draft, &entry.language);
    let pages: Vec<_> = plans.iter().map(|plan| (plan.audience, &plan.path, &plan.navigation)).collect();
    let versions = plans.iter().any(|plan| plan.suffix.is_some()).then_some(keys.versions);
    fingerprint(&(keys.common, versions, &entry.source.name, entry.hash, &entry.citations, inherited, pages))
}
