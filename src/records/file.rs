//! One lesson's record on the disk: holding the lesson to it, and writing it afresh.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::compare::{Differences, differences};
use super::record::{FORMAT, Record, Stored, UPDATE};
use super::review::{LessonChanges, Reviewed};
use super::stale::still_typed;
use super::writer::RecordWriter;
use super::yaml_text;
use crate::diagnostic::{Diagnostic, Fault, Severity, Span, counted};
use crate::files::{RECORD_ENDING, shown};
use crate::lesson::{Outputs, TypedNumber};
use crate::python::{Recordings, Run};

/// It is read when it is first needed, which in most builds is never.
pub(crate) struct RecordFile {
    path: PathBuf,
    stored: OnceCell<Stored>,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// At the lesson's own lines.
    pub faults: Vec<Fault>,
    pub diagnostics: Vec<Diagnostic>,
    /// The record's name, if it was written or removed.
    pub updated: Option<String>,
}

impl Recordings for RecordFile {
    fn run(&self, hash: &str) -> Option<Run> {
        self.stored().record()?.cells.values().find(|run| run.hash == hash).cloned()
    }
}

impl RecordFile {
    pub(crate) fn beside(lesson: &Path) -> Self {
        Self { path: lesson.with_extension(&RECORD_ENDING[1..]), stored: OnceCell::new() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    fn stored(&self) -> &Stored {
        self.stored.get_or_init(|| Stored::read(&self.path))
    }

    /// Why it cannot be read, if it is there and cannot.
    pub(crate) fn damage(&self) -> Option<Diagnostic> {
        if let Stored::Damaged(why) | Stored::Newer(why) = self.stored() { Some(why.clone()) } else { None }
    }

    /// What readers would see change, if it can be read.
    pub(crate) fn review(&self, lesson: &Reviewed) -> Option<LessonChanges> {
        if matches!(self.stored(), Stored::Missing) { lesson.as_new() } else { lesson.against(self.stored().record()?) }
    }

    /// An error for each way in which the outputs differ from it.
    pub(crate) fn verify(&self, outputs: &Outputs, typed: impl FnOnce() -> Vec<TypedNumber>) -> Findings {
        let mut findings = Findings::default();
        match self.stored() {
            Stored::Missing => findings.faults.extend(self.missing(outputs)),
            Stored::Read(stored, source) => {
                let Differences { changed, added, removed, old_keys, .. } = differences(stored, &source.text, outputs);
                let stale =
                    if changed.is_empty() { Vec::new() } else { still_typed(stored, outputs, &old_keys, typed) };
                let advice = format!("if the change is meant, run `{UPDATE}`");
                findings.faults =
                    changed.into_iter().chain(added).map(|fault| fault.hint(&advice)).chain(stale).collect();
                findings.diagnostics =
                    source.locate_all(removed.into_iter().map(|fault| fault.hint(&advice)).collect());
            }
            Stored::Damaged(why) | Stored::Newer(why) => findings.diagnostics.push(why.clone()),
        }
        findings
    }

    /// `None` if the lesson computes nothing, and so needs no record.
    fn missing(&self, outputs: &Outputs) -> Option<Fault> {
        let results = outputs.results.values().map(|result| result.span);
        let first: Span = results.chain(outputs.evals.values().map(|eval| eval.span)).min_by_key(|span| span.start)?;
        let fault = Fault::error(first, format!("this lesson has no record: {} is missing", shown(&self.path)));
        Some(fault.hint(format!("run `{UPDATE}`, and keep the record in version control")))
    }

    /// Writes it in the current format, or removes it if the lesson computes nothing, with notes of what changed.
    pub(crate) fn update(
        &self,
        writer: &RecordWriter,
        outputs: &Outputs,
        typed: impl FnOnce() -> Vec<TypedNumber>,
    ) -> Findings {
        let mut fresh = Record::of(outputs, FORMAT);
        let name = shown(&self.path);
        // Another Python that gives the same output is no reason to touch the file.
        if let Some(stored) =
            self.stored().record().filter(|stored| stored.python.is_some() && stored.cells == fresh.cells)
        {
            fresh.python.clone_from(&stored.python);
        }
        let mut findings = Findings::default();
        match self.stored() {
            Stored::Newer(why) => return Findings { diagnostics: vec![why.clone()], ..findings },
            Stored::Missing if fresh.is_empty() => return findings,
            Stored::Read(stored, _) if **stored == fresh => return findings,
            Stored::Read(stored, source) => {
                let Differences { changed, added, removed, old_keys, .. } = differences(stored, &source.text, outputs);
                let stale = still_typed(stored, outputs, &old_keys, typed);
                findings.faults =
                    changed.into_iter().chain(stale).map(|fault| Fault { severity: Severity::Note, ..fault }).collect();
                // What was only added or removed has no old and new value to show, and would bury what has.
                if added.len() + removed.len() > 0 {
                    let summary = format!("{} added and {} removed", counted(added.len(), "result"), removed.len());
                    findings.diagnostics.push(Diagnostic::note(&name, summary));
                }
            }
            Stored::Missing | Stored::Damaged(_) => {}
        }
        let written = if fresh.is_empty() {
            std::fs::remove_file(&self.path)
        } else {
            writer.write(&self.path, &yaml_text::yaml(&fresh))
        };
        match written {
            Ok(()) => findings.updated = Some(name),
            Err(error) => findings.diagnostics.push(Diagnostic::io(&self.path, "write", &error)),
        }
        findings
    }
}
