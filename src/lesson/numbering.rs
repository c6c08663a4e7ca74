//! Which items a sheet has, and their numbers. Pages, sheets, keys and references all ask here.

use super::resolved::{Id, Resolved};
use super::scope::Scope;
use crate::directives::api::{Dealing, HIDDEN, LEVEL, LEVELS, Options, Privacy};

/// It needs only options, so it works before anything is computed, unless an `{eval}` gives one of them.
#[derive(Clone, Copy)]
pub(super) struct Numbering<'a> {
    pub lesson: &'a Resolved,
    pub scope: &'a Scope<'a>,
}

impl<'a> Numbering<'a> {
    /// The number of a directive's first item, on the sheets of this level.
    pub(super) fn first_number(self, id: Id, level: usize) -> usize {
        let earlier = self.numbered_with(id).filter(|&other| self.is_on_sheet(other, level));
        1 + earlier
            .map(|other| self.options(other).get(self.lesson.declarations[other].kind.item_count).unwrap_or(1))
            .sum::<usize>()
    }

    /// The earlier directives that share this one's numbering. A worksheet starts from 1. So does a private panel,
    /// which then leaves no gap for pupils.
    pub(super) fn numbered_with(self, id: Id) -> impl Iterator<Item = Id> {
        let lesson = self.lesson;
        let group = self.group(id);
        (group.unwrap_or(0)..id).filter(move |&other| lesson.is_item(other) && self.group(other) == group)
    }

    fn group(self, id: Id) -> Option<Id> {
        self.lesson.lineage(id).find(|&outer| {
            let kind = self.lesson.declarations[outer].kind;
            kind.prints || kind.privacy == Privacy::Everything
        })
    }

    pub(super) fn is_on_sheet(self, id: Id, level: usize) -> bool {
        self.is_at(id, level) && !self.is_omitted(id) && self.options(id).get(&HIDDEN) != Some(true)
    }

    pub(super) fn is_omitted(self, id: Id) -> bool {
        self.dealing(id).is_some_and(|dealing| dealing.omitted.contains(&id))
    }

    /// The level of the sheets that are being made, as a place in their worksheet's levels.
    pub(super) fn level(self, id: Id) -> usize {
        self.dealing(id).map_or(0, |dealing| dealing.level)
    }

    /// The levels whose sheets have this directive.
    pub(super) fn levels_of(self, id: Id) -> impl Iterator<Item = usize> {
        let typed = self.lesson.printable_around(id).and_then(|sheet| self.options(sheet).get_ref(&LEVELS));
        let all = self.dealing(id).map(|dealing| &dealing.levels).or(typed).map_or(&[][..], Vec::as_slice);
        let own = self.lesson.lineage(id).find_map(|id| self.options(id).get_ref(&LEVEL));
        (0..all.len().max(1)).filter(move |&at| own.zip(all.get(at)).is_none_or(|(own, level)| own.contains(level)))
    }

    pub(super) fn is_at(self, id: Id, level: usize) -> bool {
        self.levels_of(id).any(|own| own == level)
    }

    /// That of the worksheet around a directive.
    pub(super) fn dealing(self, id: Id) -> Option<&'a Dealing> {
        self.scope.provided_by(self.lesson.printable_around(id)?)?.subject.downcast_ref()
    }

    fn options(self, id: Id) -> &'a Options {
        let filled = self.scope.result(id).and_then(|result| result.filled.as_ref());
        filled.map_or(&self.lesson.declarations[id].options, |filled| &filled.options)
    }
}
