//! One lesson's part in a build. It is loaded only if the cache cannot vouch for its files.

use std::collections::BTreeMap;

use super::cache::{Cache, CachedLesson, LessonId};
use super::entry::Entry;
use super::fingerprint::{fingerprint, hash_of_file};
use super::lesson::{Execution, LoadedLesson};
use super::page::{self, PagePlan};
use super::paper_queue::{PaperQueue, Task};
use super::paperwork::Paperwork;
use super::website::Website;
use crate::diagnostic::{Fault, any_error};
use crate::output::Output;
use crate::python::{Python, Run};

pub(super) struct LessonBuilder<'a> {
    pub site: &'a Website<'a>,
    pub output: &'a Output,
    pub cache: &'a Cache,
    /// `None` under `--no-exec`.
    pub python: Option<&'a Python>,
    pub queue: Option<&'a PaperQueue>,
    pub keys: SiteKeys,
}

/// Hashes of what many pages depend on.
pub(super) struct SiteKeys {
    common: u128,
    /// Which lessons there are in which languages, which decides where a translation's links lead.
    versions: u128,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// `None` if what the cache has of the lesson still holds.
    pub fresh: Option<Box<CachedLesson>>,
    /// If its paperwork has been put off.
    pub task: Option<Box<Task>>,
}

impl SiteKeys {
    pub(super) fn of(site: &Website, no_exec: bool) -> Self {
        let versions: Vec<_> = site
            .sources
            .catalog
            .entries
            .iter()
            .map(|entry| (&entry.stem, &entry.base, entry.editions, &entry.outline.anchors))
            .collect();
        Self { common: fingerprint(&(site.frame_hash, no_exec)), versions: fingerprint(&versions) }
    }

    /// A hash of what goes into a lesson's pages, as far as that is known before it is loaded.
    fn lesson_key(&self, entry: &Entry, plans: &[PagePlan]) -> u128 {
        let own = &entry.front_matter;
        let inherited = (entry.title(), &own.summary, own.teacher_only, own.draft, &entry.language);
        let state = (entry.hash, entry.faults.len());
        let pages: Vec<_> = plans.iter().map(|plan| (plan.audience, &plan.path, &plan.navigation)).collect();
        let versions = plans.iter().any(|plan| plan.suffix.is_some()).then_some(self.versions);
        fingerprint(&(self.common, versions, &entry.source.name, state, &entry.citations, inherited, pages))
    }
}

impl LessonBuilder<'_> {
    pub(super) fn build(&self, index: usize) -> Outcome {
        let entry = &self.site.sources.catalog.entries[index];
        let plans = page::plan(self.site, index);
        let (key, earlier) = (self.keys.lesson_key(entry, &plans), self.cache.lessons.get(&LessonId::of(entry)));
        if let Some(earlier) = earlier.filter(|earlier| earlier.key == key && self.still_holds(earlier)) {
            if !earlier.awaits_paper {
                return Outcome::default();
            }
            // Saves have come faster than its PDFs. Its pages stay as they are until those are made.
            if self.queue.is_some_and(|queue| queue.finished(&entry.stem, key).is_none()) {
                let runs = self.runs_of(earlier).unwrap_or_default();
                let task = Task { index, key, runs, earlier: earlier.built.paperwork.clone() };
                return Outcome { fresh: None, task: Some(task.into()) };
            }
        }
        if plans.is_empty() {
            return Outcome { fresh: Some(CachedLesson { key, ..CachedLesson::default() }.into()), task: None };
        }
        let (earlier_runs, mut faults) = (earlier.and_then(|earlier| self.runs_of(earlier)), Vec::new());
        let execution = Execution { python: self.python, earlier_runs: earlier_runs.as_ref(), ..Execution::default() };
        let loaded = LoadedLesson::load(self.site.sources, entry, execution, &mut faults);
        let (paperwork, task) = self.paperwork(&loaded, index, key, &mut faults);

        let has_cells = loaded.lesson.first_cell().is_some();
        let python = self.python.filter(|_| has_cells).and_then(Python::identity).map(str::to_owned);
        let mut dependencies = paperwork.dependencies.clone();
        if has_cells && python.is_none() {
            dependencies.files.insert(loaded.record.path().into(), hash_of_file(loaded.record.path()));
        }
        let built = page::render(self.site, &loaded, &plans, paperwork, &mut faults).write(self.output, entry, faults);
        let runs = serde_json::to_string(&loaded.runs.current()).expect("runs are plain data");
        if self.queue.is_some() {
            // A lesson with a class set takes milliseconds to free, which the preview need not wait for.
            rayon::spawn(move || drop(loaded.lesson));
        }
        let lesson = CachedLesson { key, built, dependencies, has_cells, python, runs, awaits_paper: task.is_some() };
        Outcome { fresh: Some(lesson.into()), task: task.map(Box::new) }
    }

    /// Whether an earlier result with the same key is exactly what building again would give.
    fn still_holds(&self, earlier: &CachedLesson) -> bool {
        (!earlier.has_cells || self.is_same_python(earlier))
            && earlier.dependencies.are_unchanged()
            && earlier.built.pages.iter().all(|page| self.site.runtimes.describe(&page.needs) == page.runtimes)
            && self.output.still_has(&earlier.built.files)
    }

    fn is_same_python(&self, earlier: &CachedLesson) -> bool {
        earlier.python.as_deref() == self.python.and_then(Python::identity)
    }

    fn runs_of(&self, earlier: &CachedLesson) -> Option<BTreeMap<String, Run>> {
        (earlier.has_cells && self.is_same_python(earlier)).then(|| serde_json::from_str(&earlier.runs).ok()).flatten()
    }

    /// With a queue, the earlier paperwork stands in if it can, and a task will make the true one.
    fn paperwork(
        &self,
        loaded: &LoadedLesson,
        index: usize,
        key: u128,
        faults: &mut Vec<Fault>,
    ) -> (Paperwork, Option<Task>) {
        let stem = &loaded.entry.stem;
        let Some(earlier) = self.cache.lessons.get(&LessonId::of(loaded.entry)).map(|earlier| &earlier.built.paperwork)
        else {
            return (Paperwork::make(loaded, &Paperwork::default(), faults), None);
        };
        let can_stand_in = || {
            !earlier.printed.is_empty()
                && earlier.outline == Paperwork::outline_of(loaded)
                && earlier.is_intact(self.output)
        };
        match self.queue.filter(|_| !any_error(faults)).map(|queue| queue.finished(stem, key)) {
            Some(Some(finished)) if finished.paperwork.is_intact(self.output) => {
                faults.extend(finished.faults);
                (finished.paperwork, None)
            }
            Some(None) if can_stand_in() => {
                (earlier.clone(), Some(Task { index, key, runs: loaded.runs.current(), earlier: earlier.clone() }))
            }
            _ => (Paperwork::make(loaded, &earlier.intact_part(self.output), faults), None),
        }
    }
}
