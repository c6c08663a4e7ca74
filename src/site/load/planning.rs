//! Which lessons come before which, and what a scheme of work is told of those that it lists.

use indexmap::IndexSet;

use super::catalog::Catalog;
use super::entry::Entry;
use crate::diagnostic::{Fault, keep};
use crate::directives::api::{LessonLink, ListedLesson, ListedLessons};
use crate::markdown::Excerpt;

impl Catalog {
    /// Finds the lessons that each `needs`. A translation that names none has its original's.
    pub(super) fn settle_needs(&mut self, language: &str) {
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let mut faults = Vec::new();
            let found = entry.front_matter.needs.iter().filter_map(|path| {
                keep(self.find(entry, &path.text).map_err(|problem| problem.at(path.whole())), &mut faults)
            });
            let needs = found.map(|needed| self.entries[needed].base.clone()).collect();
            self.entries[index].needs = needs;
            self.entries[index].faults.append(&mut faults);
        }
        for index in 0..self.entries.len() {
            if self.entries[index].front_matter.needs.is_empty()
                && let Some(original) = self.original(&self.entries[index].base, language)
            {
                self.entries[index].needs = self.entries[original].needs.clone();
            }
        }
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let faults = entry.front_matter.needs.iter().filter_map(|path| self.out_of_order(entry, path));
            let faults = Vec::from_iter(faults);
            self.entries[index].faults.extend(faults);
        }
    }

    /// A fault if the lesson at this path, which `entry` needs, needs `entry` in turn, or follows it in their unit.
    fn out_of_order(&self, entry: &Entry, path: &Excerpt) -> Option<Fault> {
        // Every circle has a lesson that needs a later one, so no other need is followed.
        let needed = Some(&self.entries[self.find(entry, &path.text).ok()?]).filter(|own| own.order(entry).is_ge())?;
        if needed.base == entry.base {
            return Some(Fault::error(path.whole(), "this lesson needs itself").hint("remove this path"));
        }
        let title = needed.title();
        let earlier = self.all_needs(needed).into_iter().map(|index| &self.entries[index]);
        if let Some(last) = [needed].into_iter().chain(earlier).find(|other| other.needs.contains(&entry.base)) {
            let hint = format!("remove this path, or remove this lesson from `needs` in {}", last.source.name);
            let message = format!("“{title}” cannot come first, since it needs this lesson");
            return Some(Fault::error(path.whole(), message).hint(hint));
        }
        let is_in_one_list = needed.folder() == entry.folder() && !needed.is_index() && !entry.is_index();
        let fault = Fault::warning(path.whole(), format!("“{title}” is listed after this lesson, which needs it"));
        is_in_one_list.then(|| fault.hint(format!("give {} a lower `order` than this lesson", needed.source.name)))
    }

    /// The lessons that it needs, and then those that they need, each in its language if there is a translation.
    fn all_needs(&self, entry: &Entry) -> IndexSet<usize> {
        let direct = |own: &Entry| Vec::from_iter(own.needs.iter().map(|base| self.written_in(base, &entry.suffix)));
        let mut all = IndexSet::from_iter(direct(entry));
        let mut visited = 0;
        while let Some(&index) = all.get_index(visited) {
            all.extend(direct(&self.entries[index]));
            visited += 1;
        }
        all
    }

    /// What its schemes list.
    pub(super) fn listed_in(&self, entry: &Entry) -> ListedLessons {
        let listed = |index: usize| {
            let lesson = &self.entries[index];
            let all = self.all_needs(lesson).into_iter().map(|index| link_to(&self.entries[index]));
            let (needs, also_needs) = all.partition(|needed| lesson.needs.contains(&needed.base));
            ListedLesson { link: link_to(lesson), minutes: lesson.front_matter.minutes, needs, also_needs }
        };
        entry.outline.listed.iter().map(|path| (path.clone(), self.find(entry, path).map(listed))).collect()
    }

    /// The lessons whose synopses its schemes show.
    pub(crate) fn lessons_listed_in<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        entry.citations.lessons.values().flatten().filter_map(|listed| self.at(&listed.link.page))
    }
}

fn link_to(entry: &Entry) -> LessonLink {
    let is_private = entry.front_matter.teacher_only;
    LessonLink { base: entry.base.clone(), page: entry.path(), title: entry.title().into(), is_private }
}
