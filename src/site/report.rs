//! What a command did.

use crate::diagnostic::{Diagnostic, Severity};
use crate::directives::api::Variation;
use crate::records::LessonChanges;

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
    /// The questions that `check` tried, in order of file and line.
    pub questions: Vec<TriedQuestion>,
    /// How the lessons that `check` computed differ from their records, in order of file.
    pub changes: Vec<LessonChanges>,
}

/// One `question`, and what `check` found on trying it.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct TriedQuestion {
    /// Its lesson, as diagnostics name it.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// Its name, or the hash that stands for one.
    pub name: String,
    /// How it varies.
    #[serde(flatten)]
    pub variation: Variation,
}

impl Report {
    /// How many questions have an answer that no claim and no checked equation depends on.
    pub fn unguarded(&self) -> usize {
        self.questions.iter().filter(|question| question.variation.unguarded).count()
    }

    /// Settles the outcome: it is a failure if anything is as bad as `failing`.
    pub(crate) fn conclude(mut self, failing: Severity) -> Self {
        self.diagnostics.sort();
        self.diagnostics.dedup();
        self.questions.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        self.succeeded = self.diagnostics.iter().all(|diagnostic| diagnostic.severity < failing);
        self
    }

    pub(crate) fn of(outcome: Result<Self, Vec<Diagnostic>>) -> Self {
        outcome.unwrap_or_else(|diagnostics| Self { diagnostics, ..Self::default() }).conclude(Severity::Error)
    }
}
