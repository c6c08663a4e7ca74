//! A whole site: its sources found, its lessons built in parallel, its links and records checked, and
//! its output folder kept safe.

mod address;
mod cache;
mod catalog;
mod context;
mod extras;
mod files;
mod links;
mod output;
mod page;
mod pipeline;
mod printables;
mod privacy;
mod project;
mod records;
mod runtimes;
pub(crate) mod scaffold;
mod single;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use address::decode as decode_address;
pub(crate) use cache::{folder as cache_folder, make_folder as make_cache_folder};
pub(crate) use files::{SOURCE_FOLDERS, is_litter, require_site};
pub(crate) use pipeline::Builder;
pub use single::{PrintOptions, print, print_deck};

use crate::diagnostic::{Diagnostic, Severity};

/// Called with the number of pages done and the number in all.
pub type Progress = Arc<dyn Fn(usize, usize) + Send + Sync>;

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
    /// Runs no Python, and uses matching recorded output instead.
    pub no_exec: bool,
    /// Told how the work is going.
    pub progress: Option<Progress>,
}

/// How to check a site.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Rewrites the records of the lessons that have no error.
    pub update: bool,
    /// Runs no Python, and uses matching recorded output instead.
    pub no_exec: bool,
    /// Told how the work is going.
    pub progress: Option<Progress>,
}

/// What a command did, and all that it has to say.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[non_exhaustive]
#[must_use]
pub struct Report {
    /// Whether the command did its job. Warnings fail only `check`.
    pub succeeded: bool,
    /// In order of file and line.
    pub diagnostics: Vec<Diagnostic>,
    /// The lessons found.
    pub lessons: usize,
    /// The HTML pages, in both editions.
    pub pages: usize,
    /// The pages' sources that had to be computed, because no earlier result still held.
    pub computed: usize,
    /// The different PDFs.
    pub pdfs: usize,
    /// The pieces of paper that they take.
    pub sheets: usize,
    /// The records that were written or removed.
    pub updated: Vec<String>,
}

impl Report {
    /// Settles the outcome: it is a failure if anything is as bad as `failing`.
    fn conclude(mut self, failing: Severity) -> Self {
        self.diagnostics.sort();
        self.diagnostics.dedup();
        self.succeeded = self.diagnostics.iter().all(|diagnostic| diagnostic.severity < failing);
        self
    }

    pub(crate) fn of(outcome: Result<Self, Vec<Diagnostic>>) -> Self {
        outcome.unwrap_or_else(|diagnostics| Self { diagnostics, ..Self::default() }).conclude(Severity::Error)
    }
}

/// Builds the site in `folder`. A build that fails leaves the output folder as it was.
pub fn build(folder: &Path, options: &BuildOptions) -> Report {
    let mut builder = Builder::new(folder, options.clone());
    let report = builder.build();
    builder.save_cache();
    report
}

/// Recomputes the site in `folder` and compares it with its records, writing no site.
pub fn check(folder: &Path, options: &CheckOptions) -> Report {
    pipeline::check(folder, options)
}

/// Runs work on threads whose stacks suit the deepest lesson that the limits allow.
fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: std::sync::LazyLock<Option<rayon::ThreadPool>> =
        std::sync::LazyLock::new(|| rayon::ThreadPoolBuilder::new().stack_size(64 << 20).build().ok());
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
