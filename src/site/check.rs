//! `check`: a build with no cache whose files are dropped, and whose lessons are then held to their records.

use std::collections::HashMap;
use std::path::Path;

use super::assemble::assemble;
use super::built::Built;
use super::cache::{Cache, Parts};
use super::catalog::Extent;
use super::discovery::require_site;
use super::lesson::{Execution, LoadedLesson};
use super::page;
use super::report::{Report, TriedQuestion};
use super::sources::Sources;
use super::website::Website;
use super::workers::{self, Progress, on_workers};
use crate::diagnostic::{Diagnostic, Severity, any_error, has_errors, keep};
use crate::output::Output;
use crate::python::Python;
use crate::records::{self, Findings};
use crate::runtimes::Runtimes;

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

/// Recomputes the site in `folder` and compares it with its records, writing no site.
pub fn check(folder: &Path, options: &CheckOptions) -> Report {
    let mut report = Report::default();
    on_workers(|| keep(run(folder, options, &mut report), &mut report.diagnostics));
    report.conclude(Severity::Warning)
}

struct Checker<'a> {
    site: &'a Website<'a>,
    execution: Execution<'a>,
    /// The format of the site's newest record, before any is updated.
    site_format: u32,
}

struct CheckedLesson {
    built: Built,
    /// Its record's name, if that was written or removed.
    updated: Option<String>,
    questions: Vec<TriedQuestion>,
}

fn run(folder: &Path, options: &CheckOptions, report: &mut Report) -> Result<(), Diagnostic> {
    require_site(folder)?;
    let sources =
        Sources::of_site(folder, Extent { drafts: false, teachers: true }, &HashMap::new(), &mut report.diagnostics)?;
    let (runtimes, python) = (Runtimes::default(), Python::default());
    let site = Website::new(&sources, &runtimes, None, &mut report.diagnostics)?;
    let execution = Execution {
        python: if options.no_exec { None } else { Some(&python) },
        is_recording: options.update,
        is_checking: true,
    };
    let checker = Checker { site: &site, execution, site_format: records::newest_format(&sources.content) };
    let lessons = workers::for_each(sources.catalog.entries.len(), options.progress.as_ref(), |index| {
        checker.check_lesson(index)
    });
    let built: Vec<&Built> = lessons.iter().map(|lesson| &lesson.built).collect();
    assemble(&site, &built, &Output::default(), &Parts::after(&Cache::default()), report);
    report.computed = lessons.len();
    report.questions = lessons.iter().flat_map(|lesson| lesson.questions.clone()).collect();
    report.updated = lessons.into_iter().filter_map(|lesson| lesson.updated).collect();
    if options.update {
        report.updated.extend(records::remove_orphans(&sources.content, &mut report.diagnostics));
    } else {
        records::report_orphans(&sources.content, &mut report.diagnostics);
    }
    Ok(())
}

impl Checker<'_> {
    fn check_lesson(&self, index: usize) -> CheckedLesson {
        let entry = &self.site.sources.catalog.entries[index];
        let (path, mut faults) = (entry.path(), Vec::new());
        let loaded = LoadedLesson::load(self.site.sources, entry, self.execution, &mut faults);
        let has_outputs = entry.file.is_some() && !any_error(&faults);
        let mut rendered = page::render(self.site, &loaded, &page::plan(self.site, index, &path), &mut faults);
        records::excuse_newer_warnings(loaded.record.format().unwrap_or(self.site_format), &mut faults);
        // An update must not bless a lesson that has an error.
        let may_update = self.execution.is_recording && !any_error(&faults) && !has_errors(&rendered.built.diagnostics);
        let findings = if !has_outputs {
            Findings { diagnostics: loaded.record.damage().into_iter().collect(), ..Findings::default() }
        } else if may_update {
            loaded.record.update(&loaded.lesson.outputs())
        } else {
            loaded.record.verify(&loaded.lesson.outputs(), self.site_format)
        };
        faults.extend(findings.faults);
        rendered.built.diagnostics.extend(findings.diagnostics);
        let questions = loaded.lesson.variations().map(|(name, span, variation)| TriedQuestion {
            file: entry.source.name.clone(),
            line: entry.source.line_at(span.start),
            name: name.into(),
            variation: variation.clone(),
        });
        let questions = questions.collect();
        CheckedLesson { built: rendered.write(&Output::default(), entry, faults), updated: findings.updated, questions }
    }
}
