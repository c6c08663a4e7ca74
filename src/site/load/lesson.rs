//! The one way in which `build`, `check`, `serve` and `print` load a lesson.

use std::collections::HashSet;

use super::entry::Entry;
use super::execution::Execution;
use super::related::Related;
use super::sources::Sources;
use crate::address::{self, Target};
use crate::diagnostic::{Fault, Span};
use crate::directives::api::{PrintFormat, Purpose, Setup};
use crate::document::{Bank, ClassSet};
use crate::figure::deck::Paper;
use crate::lesson::{Lesson, Outputs, Printable, Selection, TypedNumber};
use crate::locale::Words;
use crate::markdown::Excerpt;
use crate::python::{Python, Runs};
use crate::records::RecordFile;
use crate::store::Store;

pub(crate) struct LoadedLesson<'a> {
    pub entry: &'a Entry,
    pub words: &'a Words,
    pub lesson: Lesson,
    pub record: RecordFile,
    runs: Runs,
    pub sources: &'a Sources,
    execution: Execution<'a>,
    /// It must be loaded again, outside a preview, for its practice and its schemes to be right.
    pub is_provisional: bool,
}

impl<'a> LoadedLesson<'a> {
    pub(crate) fn load(
        sources: &'a Sources,
        entry: &'a Entry,
        execution: Execution<'a>,
        faults: &mut Vec<Fault>,
    ) -> Self {
        faults.extend_from_slice(&entry.faults);
        let Related { on_sheets, synopses, is_provisional, .. } = Related::to(sources, entry, execution, faults);
        let record = entry.record();
        let runs = Runs::new(execution.store.clone());
        let setup = Setup {
            purpose: Purpose::Page(&on_sheets),
            synopses: &synopses,
            is_checking: execution.is_checking,
            ..execution.setup(sources, entry, &record, &runs)
        };
        let lesson = Lesson::compute(&entry.source, &entry.front_matter, &entry.citations, &setup, faults);
        runs.end_sessions();
        Self { entry, words: &sources.words[&entry.language], lesson, record, runs, sources, execution, is_provisional }
    }

    pub(crate) fn outputs(&self) -> Outputs<'_> {
        let python = self.execution.python.filter(|_| self.lesson.first_cell().is_some());
        Outputs { python: python.and_then(Python::version), ..self.lesson.outputs() }
    }

    /// Those of its title and summary too.
    pub(crate) fn typed_numbers(&self) -> Vec<TypedNumber> {
        let source = &self.entry.source;
        let spans = &self.entry.front_matter.wording;
        let wording = spans.iter().filter_map(|&span| Some(Excerpt::at(span.start, source.text_at(span)?)));
        self.lesson.typed_numbers(wording.collect(), self.words)
    }

    /// An error for each picture or file that a variant of a question lacks. Only `check` gathers their addresses.
    pub(crate) fn missing_files(&self) -> Vec<Fault> {
        let is_missing = |url: &str| match address::target(&self.entry.stem, url) {
            // Pages and PDFs may be the build's own, and the check of links knows those.
            Target::Inside { path, .. } if path.ends_with(".html") || path.ends_with(".pdf") => false,
            Target::Inside { .. } => self.sources.image(self.entry, url).is_none(),
            Target::Outside | Target::Elsewhere => false,
        };
        let mut reported = HashSet::new();
        let missing =
            self.lesson.varied_addresses().filter(|(url, span)| is_missing(url) && reported.insert(span.start));
        let fault = |(url, span): &(String, Span)| {
            Fault::error(*span, format!("a variant of this question needs `{url}`, which is not a file of this site"))
                .hint("add the file beside the lesson, or draw only values that have one")
        };
        missing.map(fault).collect()
    }

    pub(crate) fn store(&self) -> &Store {
        self.execution.store
    }

    pub(crate) fn main_paper(&self) -> Paper {
        self.sources.project.config.papers[0]
    }

    pub(crate) fn class_set(&self, worksheet: &Printable, selection: &Selection, faults: &mut Vec<Fault>) -> ClassSet {
        self.class_sets(worksheet, std::slice::from_ref(selection), faults).remove(0)
    }

    pub(crate) fn has_questions(&self, printable: &Printable) -> bool {
        matches!(printable.printout.format, PrintFormat::Sheets(_)) && !self.lesson.dealer(printable).items().is_empty()
    }

    pub(crate) fn bank(&self, worksheet: &Printable, variants: usize, faults: &mut Vec<Fault>) -> Option<Bank> {
        let setup = self.execution.setup(self.sources, self.entry, &self.record, &self.runs);
        self.lesson.dealer(worksheet).bank(variants, &setup, faults)
    }

    pub(crate) fn is_checking(&self) -> bool {
        self.execution.is_checking
    }

    /// One for each selection. They must have one seed.
    pub(crate) fn class_sets(
        &self,
        worksheet: &Printable,
        selections: &[Selection],
        faults: &mut Vec<Fault>,
    ) -> Vec<ClassSet> {
        let setup = self.execution.setup(self.sources, self.entry, &self.record, &self.runs);
        self.lesson.dealer(worksheet).class_sets(selections, &setup, faults)
    }
}
