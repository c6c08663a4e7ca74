//! What a lesson's page must know that takes computing to find: the variants on sheets, which its practice keeps
//! clear of, and the synopses of the lessons that its schemes list.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::catalog::Catalog;
use super::entry::Entry;
use super::execution::Execution;
use super::sources::Sources;
use crate::diagnostic::{Fault, Span, any_error};
use crate::directives::api::{Setup, Synopses};
use crate::document::{Audience, Fingerprints};
use crate::lesson::{self, Lesson};
use crate::python::Runs;
use crate::store::{Artefact, Key};

pub(super) struct Related<'a> {
    sources: &'a Sources,
    execution: Execution<'a>,
    /// The fingerprints of the variants that practice may not have.
    pub on_sheets: HashSet<u64>,
    pub synopses: Synopses,
    /// Some of it is from before the last save, which only a preview accepts.
    pub is_provisional: bool,
}

/// The variants on one lesson's sheets.
impl Artefact for Vec<Fingerprints> {}

/// What was last learnt of a lesson. `None` if it had errors.
impl<T: Artefact> Artefact for Option<Arc<T>> {}

impl<'a> Related<'a> {
    pub(super) fn to(sources: &'a Sources, entry: &Entry, execution: Execution<'a>, faults: &mut Vec<Fault>) -> Self {
        let mut related =
            Self { sources, execution, on_sheets: HashSet::new(), synopses: Synopses::new(), is_provisional: false };
        for other in sources.catalog.sheets_to_avoid(entry) {
            faults.extend(related.add_sheets(other, other.stem == entry.stem).err());
        }
        for other in sources.catalog.lessons_listed_in(entry) {
            faults.extend(related.add_synopsis(other).err());
        }
        related
    }

    fn add_sheets(&mut self, other: &Entry, are_own: bool) -> Result<(), Fault> {
        let surveyed = self.learn_of(other, |setup, faults| {
            lesson::survey(&other.source, &other.front_matter, &other.citations, setup, faults)
        });
        // A lesson that is being built reports its own errors, and they stop the build.
        if surveyed.is_none() && other.audiences().next().is_none() {
            return Err(has_errors("practice cannot keep clear of", other));
        }
        for Fingerprints { gists, wordless } in surveyed.as_deref().into_iter().flatten() {
            self.on_sheets.extend(gists);
            // Another lesson may word or draw the same variant differently.
            self.on_sheets.extend(wordless.iter().filter(|_| !are_own));
        }
        Ok(())
    }

    fn add_synopsis(&mut self, other: &Entry) -> Result<(), Fault> {
        let synopsis = self.learn_of(other, |setup, faults| {
            Lesson::compute(&other.source, &other.front_matter, &other.citations, setup, faults)
                .synopsis(&other.stem, setup)
        });
        if synopsis.is_none() && !self.sources.reports_on(other) {
            return Err(has_errors("a scheme here lists", other));
        }
        self.synopses.extend(synopsis.map(|synopsis| (other.path(), synopsis)));
        Ok(())
    }

    /// From the store, or else by computing the lesson. `None` if that has errors.
    fn learn_of<T: Artefact>(
        &mut self,
        entry: &Entry,
        compute: impl FnOnce(&Setup, &mut Vec<Fault>) -> T,
    ) -> Option<Arc<T>> {
        let store = self.execution.store;
        let project = &self.sources.project;
        let site = (project.templates_hash(), &project.config_source.text);
        let key = Key::of(&(site, entry.hash, entry.front_matter.teacher_only, &entry.language, &entry.citations));
        let last_key = Key::<Option<Arc<T>>>::of(&entry.stem);
        // Asking for it also keeps it in the store.
        let last = store.get(&last_key).and_then(Arc::unwrap_or_clone);
        if let Some(stored) = store.get(&key) {
            return Some(stored);
        }
        if self.execution.is_previewing && last.is_some() {
            self.is_provisional = true;
            return last;
        }
        let record = entry.record();
        let runs = Runs::new(store.clone());
        let mut faults = Vec::new();
        let learnt = compute(&self.execution.setup(self.sources, entry, &record, &runs), &mut faults);
        let learnt = (!any_error(&faults)).then(|| store.put(&key, learnt));
        store.put(&last_key, learnt.clone());
        learnt
    }
}

fn has_errors(need: &str, other: &Entry) -> Fault {
    Fault::error(Span::default(), format!("{need} {}, which has errors", other.source.name))
        .hint("run `oddrow check` to see them")
}

impl Catalog {
    /// The lessons whose sheets this one's practice could give away: itself, its translations, and any that includes
    /// the same questions.
    pub(crate) fn sheets_to_avoid(&self, entry: &Entry) -> Vec<&Entry> {
        if !entry.outline.has_practice {
            return Vec::new();
        }
        let versions = self.by_base[&entry.base].iter().map(|&index| &self.entries[index]);
        let files: BTreeSet<&String> = versions.flat_map(|version| &version.outline.item_files).collect();
        let sharing =
            self.entries.iter().filter(|other| other.outline.item_files.iter().any(|file| files.contains(file)));
        let bases: BTreeSet<&String> = sharing.map(|other| &other.base).collect();
        self.entries
            .iter()
            .filter(|other| bases.contains(&other.base) && other.outline.prints(Audience::Teacher))
            .collect()
    }
}
