//! `check`: a build from an empty store whose files are dropped, and whose lessons are then held to their records.

use std::path::{Path, PathBuf};

use super::load::catalog::Extent;
use super::load::discovery::require_site;
use super::load::execution::Execution;
use super::load::lesson::LoadedLesson;
use super::load::sources::Sources;
use super::pages::assemble::assemble;
use super::pages::built::Built;
use super::pages::page;
use super::pages::site_writer::SiteWriter;
use super::pages::website::Website;
use super::paper::paperwork::Paperwork;
use super::report::{Report, TriedQuestion};
use super::translations::{Results, check_follows};
use super::workers::{self, Progress, on_workers};
use crate::diagnostic::{Diagnostic, Severity, any_error, has_errors, keep};
use crate::files::shown;
use crate::lesson::Outputs;
use crate::output::Output;
use crate::python::Python;
use crate::records::{self, Findings, LessonChanges, RecordFile, RecordWriter, Reviewed};
use crate::runtimes::Runtimes;
use crate::store::Store;

/// How to check a site.
// These are also flags of `oddrow check`, and each field's comment is its help.
#[derive(Clone, Default, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Rewrite the records of the lessons that have no error, and say what changed
    #[arg(long)]
    pub update: bool,
    /// A copy of the site from before the change, whose records the report's changes are measured from
    #[arg(long, value_name = "DIR")]
    pub base: Option<PathBuf>,
    /// Run no Python; use the recorded output that matches each cell
    #[arg(long)]
    pub no_exec: bool,
    /// Told how the work is going.
    #[arg(skip)]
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
    base: Option<&'a Path>,
    /// Under `--update`.
    writer: Option<RecordWriter>,
}

struct CheckedLesson {
    built: Built,
    /// Its record's name, if that was written or removed.
    updated: Option<String>,
    questions: Vec<TriedQuestion>,
    changes: Option<LessonChanges>,
    /// If it has other versions, and no error.
    results: Option<Results>,
}

fn run(folder: &Path, options: &CheckOptions, report: &mut Report) -> Result<(), Diagnostic> {
    require_site(folder)?;
    if let Some(base) = options.base.as_ref().filter(|base| !base.join("content").is_dir()) {
        let hint = "give a folder that holds the site as it was, with its `content`";
        return Err(Diagnostic::error(shown(base), "there is no site here to compare with").hint(hint));
    }
    // The lock comes first, so that the update that waits reads what the other wrote.
    let writer = options.update.then(|| RecordWriter::lock(folder)).transpose()?;
    let store = Store::default();
    let sources = Sources::of_site(folder, Extent { drafts: false, teachers: true }, &store, &mut report.diagnostics)?;
    let runtimes = Runtimes::default();
    let python = (!options.no_exec).then(Python::default);
    let site = Website::new(&sources, &runtimes, None, None, &mut report.diagnostics)?;
    let execution =
        Execution { is_recording: options.update, is_checking: true, ..Execution::plain(python.as_ref(), &store) };
    let checker = Checker { site: &site, execution, base: options.base.as_deref(), writer };
    let lessons = workers::for_each(sources.catalog.entries.len(), options.progress.as_ref(), |index| {
        checker.check_lesson(index)
    });
    let built: Vec<&Built> = lessons.iter().map(|lesson| &lesson.built).collect();
    assemble(&site, &built, SiteWriter { output: &Output::default(), store: &store }, report);
    report.diagnostics.extend(checker.check_translations(&lessons));
    report.changes = lessons.iter().filter_map(|lesson| lesson.changes.clone()).collect();
    report.computed = lessons.len();
    report.questions = lessons.iter().flat_map(|lesson| lesson.questions.clone()).collect();
    report.updated = lessons.into_iter().filter_map(|lesson| lesson.updated).collect();
    report.updated.extend(records::check_orphans(&sources.content, options.update, &mut report.diagnostics));
    Ok(())
}

impl Checker<'_> {
    fn check_lesson(&self, index: usize) -> CheckedLesson {
        let entry = &self.site.sources.catalog.entries[index];
        let mut faults = Vec::new();
        let loaded = LoadedLesson::load(self.site.sources, entry, self.execution, &mut faults);
        faults.extend(loaded.missing_files());
        let has_outputs = entry.file.is_some() && !any_error(&faults);
        let paperwork = if any_error(&faults) {
            Paperwork::default()
        } else {
            Paperwork::make(&loaded, self.execution.store, &|_| false)
        };
        let mut rendered = page::render(self.site, &loaded, &page::plan(self.site, index), &paperwork, &mut faults);
        let outputs = loaded.outputs();
        let changes = has_outputs.then(|| self.review(&loaded, &outputs)).flatten();
        // An update must not bless a lesson that has an error.
        let writer = self.writer.as_ref().filter(|_| !any_error(&faults) && !has_errors(&rendered.built.diagnostics));
        let findings = if !has_outputs {
            Findings { diagnostics: loaded.record.damage().into_iter().collect(), ..Findings::default() }
        } else if let Some(writer) = writer {
            loaded.record.update(writer, &outputs, || loaded.typed_numbers())
        } else {
            loaded.record.verify(&outputs, || loaded.typed_numbers())
        };
        faults.extend(findings.faults);
        rendered.built.diagnostics.extend(findings.diagnostics);
        let questions = loaded.lesson.variations().map(|(name, span, variation)| TriedQuestion {
            file: entry.source.file_at(span.start).0.name.clone(),
            line: entry.source.line_at(span.start),
            name: name.into(),
            variation: variation.clone(),
        });
        let has_versions = self.site.sources.catalog.by_base[&entry.base].len() > 1;
        CheckedLesson {
            built: rendered.write(&Output::default(), entry, faults),
            updated: findings.updated,
            questions: questions.collect(),
            changes,
            results: (has_outputs && has_versions).then(|| Results::of(&outputs)),
        }
    }

    fn review(&self, loaded: &LoadedLesson, outputs: &Outputs) -> Option<LessonChanges> {
        let LoadedLesson { entry, lesson, words, .. } = loaded;
        let in_base =
            self.base.map(|base| RecordFile::beside(&base.join("content").join(format!("{}.md", entry.stem))));
        let reviewed = Reviewed { source: &entry.source, lesson, outputs, words, typed: &|| loaded.typed_numbers() };
        in_base.as_ref().unwrap_or(&loaded.record).review(&reviewed)
    }

    /// No record holds what this compares, so no update can bless a difference.
    fn check_translations(&self, lessons: &[CheckedLesson]) -> Vec<Diagnostic> {
        let sources = self.site.sources;
        let mut diagnostics = Vec::new();
        let entries = &sources.catalog.entries;
        for (index, (entry, lesson)) in entries.iter().zip(lessons).enumerate() {
            let Some(original) = sources.catalog.original(&entry.base, sources.project.config.language()) else {
                continue;
            };
            let mut faults = Vec::from_iter(check_follows(entry, &entries[original]));
            if let Some((own, theirs)) =
                lesson.results.as_ref().zip(lessons[original].results.as_ref()).filter(|_| index != original)
            {
                faults.extend(own.drift_from(theirs, &entries[original].source.name));
            }
            diagnostics.extend(entry.source.locate_all(faults));
        }
        diagnostics
    }
}
