//! One lesson's part in a build. It is loaded only if the store has no pages of it that still hold.

use std::sync::Arc;

use super::built::Built;
use super::page::{self, PagePlan};
use super::website::Website;
use crate::diagnostic::any_error;
use crate::output::Output;
use crate::python::Python;
use crate::site::load::catalog::has_handout;
use crate::site::load::entry::Entry;
use crate::site::load::execution::Execution;
use crate::site::load::lesson::LoadedLesson;
use crate::site::paper::paper_queue::Task;
use crate::site::paper::paperwork::Paperwork;
use crate::store::{Key, Store, fingerprint};

pub(crate) struct LessonBuilder<'a> {
    site: &'a Website<'a>,
    output: &'a Output,
    /// In a preview, changed PDFs may be left to be made in the background.
    execution: Execution<'a>,
    /// A hash of which lessons there are in which languages, which decides where a translation's links lead.
    versions: u128,
}

pub(crate) struct Outcome {
    pub built: Arc<Built>,
    /// It did not come from the store.
    pub is_computed: bool,
    /// If its paperwork has been put off.
    pub task: Option<Task>,
}

/// A hash of what goes into a lesson's files, as far as that is known before it is loaded.
type Inputs = u128;

/// Sets apart the key of pages that go by earlier paperwork or earlier sheets, while the true ones are made.
const PROVISIONAL: &str = "provisional";

impl<'a> LessonBuilder<'a> {
    pub(crate) fn new(site: &'a Website, output: &'a Output, execution: Execution<'a>) -> Self {
        let entries = site.sources.catalog.entries.iter();
        let versions: Vec<_> =
            entries.map(|entry| (&entry.stem, &entry.base, entry.editions, &entry.outline.anchors)).collect();
        Self { site, output, execution, versions: fingerprint(&versions) }
    }

    pub(crate) fn build(&self, index: usize) -> Outcome {
        let entry = &self.site.sources.catalog.entries[index];
        let plans = page::plan(self.site, index);
        let inputs = self.inputs(entry, &plans);
        if let Some(built) = self.stored(&Key::of(&inputs), entry) {
            return Outcome { built, is_computed: false, task: None };
        }
        // When saves come faster than PDFs, a lesson's pages stay as they are until its own are made.
        if self.execution.is_previewing
            && let Some(built) = self.stored(&Key::of(&(inputs, PROVISIONAL)), entry)
            && let key = Key::of(&(inputs, built.cells_origin))
            && self.execution.store.get(&key).is_none()
        {
            return Outcome { built, is_computed: false, task: Some(Task { index, key }) };
        }
        if plans.is_empty() {
            let built = self.execution.store.put(&Key::of(&inputs), Built::default());
            return Outcome { built, is_computed: true, task: None };
        }
        self.compute(index, &plans, inputs)
    }

    fn inputs(&self, entry: &Entry, plans: &[PagePlan]) -> Inputs {
        let site = (self.site.frame_hash, self.execution.python.is_some());
        // Some of its faults tell of other lessons, so its own text does not decide their words.
        let faults = Vec::from_iter(entry.faults.iter().map(|fault| (&fault.message, &fault.hints)));
        let own = (&entry.source.name, entry.hash, faults, &entry.citations);
        let front_matter = &entry.front_matter;
        let inherited =
            (entry.title(), &front_matter.summary, front_matter.teacher_only, front_matter.draft, &entry.language);
        let pages: Vec<_> = plans.iter().map(|plan| (plan.audience, &plan.path, &plan.navigation)).collect();
        let versions = plans.iter().any(|plan| plan.suffix.is_some()).then_some(self.versions);
        let catalog = &self.site.sources.catalog;
        let avoided = catalog.sheets_to_avoid(entry).into_iter().filter(|other| other.stem != entry.stem);
        let others = avoided.chain(catalog.lessons_listed_in(entry));
        let others: Vec<_> = others.map(|other| (other.hash, &other.citations, self.cells_origin(other))).collect();
        fingerprint(&(site, own, inherited, pages, versions, others))
    }

    /// An earlier result, if all that it turned out to depend on is unchanged too.
    fn stored(&self, key: &Key<Built>, entry: &Entry) -> Option<Arc<Built>> {
        self.execution.store.get(key).filter(|built| {
            built.cells_origin.is_none_or(|origin| origin == self.cells_origin(entry))
                && built.images.are_unchanged(self.site.sources, entry)
                && built.pages.iter().all(|page| self.site.runtimes.describe(&page.needs) == page.runtimes)
                && self.output.still_has(&built.files)
        })
    }

    /// A hash of the Python that runs cells, or else of the record that stands in for it.
    fn cells_origin(&self, entry: &Entry) -> u128 {
        match self.execution.python.and_then(Python::identity) {
            Some(python) => fingerprint(&python),
            None => fingerprint(&entry.file.as_ref().and_then(|_| std::fs::read(entry.record().path()).ok())),
        }
    }

    fn compute(&self, index: usize, plans: &[PagePlan], inputs: Inputs) -> Outcome {
        let entry = &self.site.sources.catalog.entries[index];
        let parts = self.execution.store.for_parts();
        let mut faults = Vec::new();
        let execution = Execution { store: &parts, ..self.execution };
        let loaded = LoadedLesson::load(self.site.sources, entry, execution, &mut faults);
        let cells_origin = loaded.lesson.first_cell().map(|_| self.cells_origin(entry));

        let key = Key::of(&(inputs, cells_origin));
        let (paperwork, is_stand_in) =
            if any_error(&faults) { Default::default() } else { self.paperwork(&loaded, &key, &parts) };
        let is_provisional = is_stand_in || loaded.is_provisional;
        let rendered = page::render(self.site, &loaded, plans, &paperwork, &mut faults);
        let built = Built { cells_origin, ..rendered.write(self.output, entry, faults) };
        if self.execution.is_previewing {
            // A lesson with a class set takes milliseconds to free, which the preview need not wait for.
            rayon::spawn(move || drop(loaded.lesson));
        }
        let own_key = if is_provisional { Key::of(&(inputs, PROVISIONAL)) } else { Key::of(&inputs) };
        let built = self.execution.store.put_with_parts(&own_key, built, &parts);
        Outcome { built, is_computed: true, task: is_provisional.then_some(Task { index, key }) }
    }

    /// Also gives whether it is earlier paperwork, which only stands in.
    fn paperwork(&self, loaded: &LoadedLesson, key: &Key<Paperwork>, store: &Store) -> (Arc<Paperwork>, bool) {
        let LoadedLesson { entry, lesson, sources, .. } = loaded;
        let has_handout = has_handout(entry, &sources.project);
        let extras = [lesson.plan.is_some(), has_handout, lesson.document.has_slides()];
        if lesson.printables.is_empty() && !extras.contains(&true) {
            return Default::default();
        }
        // Pages can describe any paperwork that has the same PDFs, for the same readers.
        let printables: Vec<_> = lesson.printables.iter().map(|own| (&own.name, own.is_private)).collect();
        let stand_in_key = Key::<Paperwork>::of(&(&entry.stem, entry.editions, printables, extras));
        let is_intact = |paperwork: &Arc<Paperwork>| self.output.can_keep(&paperwork.files);

        let parts = store.for_parts();
        let made = parts.get(key);
        if made.is_none()
            && self.execution.is_previewing
            && let Some(stand_in) = store.get(&stand_in_key).filter(is_intact)
        {
            return (stand_in, true);
        }
        let made = made.filter(|made| is_intact(made) && made.images.are_unchanged(sources, entry));
        let paperwork =
            made.unwrap_or_else(|| Paperwork::make(loaded, &parts, &|files| self.output.can_keep(files)).into());
        // Its faults point into the lesson as it is today.
        let stand_in = Paperwork { faults: Vec::new(), diagnostics: Vec::new(), ..Paperwork::clone(&paperwork) };
        store.put_with_parts(&stand_in_key, stand_in, &parts);
        (paperwork, false)
    }
}
