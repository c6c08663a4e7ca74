//! Dealing a worksheet over the finished lesson. `build`, `print` and the maker's pool all come here, so a sheet is
//! the same from each.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;

use super::compose::Composer;
use super::evaluate::Evaluator;
use super::resolved::{Id, Resolved};
use super::scope::Scope;
use crate::diagnostic::{Fault, any_error};
use crate::directives::api::{Dealing, Setup, Shape};
use crate::document::{ClassSet, Document, Part, Seat, Series};
use crate::markdown::{Node, Tag};

/// Which sheets of a worksheet are wanted.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    pub seats: Vec<Seat>,
    /// If not the worksheet's.
    pub seed: Option<BigUint>,
    /// The positions of the items to leave out.
    pub omitted: BTreeSet<usize>,
}

/// One of a worksheet's questions or puzzles.
#[derive(serde::Serialize)]
pub(crate) struct SheetItem {
    /// From 1.
    pub position: usize,
    pub name: Option<String>,
    /// Its first words.
    pub summary: String,
}

/// One worksheet of a lesson that has no errors.
pub(crate) struct Dealer<'a> {
    pub(super) lesson: &'a Resolved,
    pub(super) finished: &'a Scope<'a>,
    pub(super) whole: &'a Document,
    pub(super) worksheet: Id,
}

/// The copies at one level.
struct Deal<'a> {
    scope: Scope<'a>,
    series: Series,
}

impl Selection {
    /// The first copies at one level, with no names.
    pub(crate) fn first(copies: usize, level: usize) -> Self {
        Self { seats: (1..=copies).map(|copy| Seat { copy, level, name: None }).collect(), ..Self::default() }
    }
}

impl<'a> Dealer<'a> {
    pub(crate) fn items(&self) -> Vec<SheetItem> {
        let items = self.lesson.items_of(self.worksheet).zip(1..).filter_map(|(id, position)| {
            let declaration = &self.lesson.declarations[id];
            let summary = first_words(&self.finished.result(id)?.computed.shape)?;
            Some(SheetItem { position, name: declaration.is_named.then(|| declaration.key.clone()), summary })
        });
        items.collect()
    }

    /// It is empty if there is an error.
    pub(crate) fn class_set(&self, selection: &Selection, setup: &Setup, faults: &mut Vec<Fault>) -> ClassSet {
        let levels: BTreeSet<usize> = selection.seats.iter().map(|seat| seat.level).collect();
        let deals: Option<BTreeMap<usize, Deal>> =
            levels.into_iter().map(|level| Some((level, self.deal(selection, level, setup, faults)?))).collect();
        let (Some(deals), Some(first)) = (deals, selection.seats.first()) else { return ClassSet::default() };
        let sheets = selection.seats.iter().map(|seat| {
            let Deal { scope, series } = &deals[&seat.level];
            series.sheet(seat, &self.compose(scope, seat.copy, setup, faults))
        });
        let sheets = sheets.collect();
        ClassSet::new(&self.compose(&deals[&first.level].scope, 1, setup, faults), sheets)
    }

    fn written(&self) -> &'a Dealing {
        let provided = self.finished.provided_by(self.worksheet).and_then(|provided| provided.subject.downcast_ref());
        provided.expect("what prints as sheets provides a dealing")
    }

    fn deal(&self, selection: &Selection, level: usize, setup: &Setup, faults: &mut Vec<Fault>) -> Option<Deal<'a>> {
        let written = self.written();
        let seed = selection.seed.clone().unwrap_or_else(|| written.seed.clone());
        // The sheets of two levels may have the same answers in part, and must not share an id.
        let series_seed = if level == 0 { seed.to_string() } else { format!("{seed}/{level}/") };
        // Never fewer copies than are written, since the worksheet's own notes may cite any of them.
        let copies = selection.seats.iter().map(|seat| seat.copy).fold(written.copies, usize::max);
        let dealing = Dealing { seed, copies, level, ..written.clone() };
        let mut scope = self.scope_for(dealing.clone(), setup, faults)?;
        let letters = Series::letters(&series_seed, &self.compose(&scope, 1, setup, faults));
        if !selection.omitted.is_empty() {
            let items = self.lesson.items_of(self.worksheet).zip(1..);
            let omitted = items.filter(|(_, position)| selection.omitted.contains(position)).map(|(id, _)| id);
            scope = self.scope_for(Dealing { omitted: omitted.collect(), ..dealing }, setup, faults)?;
        }
        let omitted = selection.omitted.iter().copied().collect();
        Some(Deal { scope, series: Series { letters, level: written.levels.get(level).cloned(), omitted } })
    }

    fn scope_for(&self, dealing: Dealing, setup: &Setup, faults: &mut Vec<Fault>) -> Option<Scope<'a>> {
        if dealing == *self.written() {
            return Some(Scope::over(self.finished));
        }
        let (evaluator, dealing) =
            (Evaluator { lesson: self.lesson, setup }, Dealing { is_for_paper: true, ..dealing });
        let scope = evaluator.deal_again(self.finished, self.worksheet, dealing, faults);
        (!any_error(faults)).then_some(scope)
    }

    /// `copy` counts from 1.
    fn compose(&self, scope: &Scope, copy: usize, setup: &Setup, faults: &mut Vec<Fault>) -> Document {
        Composer::new(self.lesson, scope, setup.words, faults).one_copy(self.worksheet, copy - 1, self.whole)
    }
}

/// `None` if it is on no sheet.
fn first_words(shape: &Shape) -> Option<String> {
    match shape {
        Shape::Puzzles(set) => Some(set.task.clone()),
        Shape::Questions(set) => {
            let content = &set.copies.first()?.first()?.content;
            let paragraph = content.iter().find(|node| matches!(node, Node::Element(Tag::Paragraph, _)));
            Some(Node::plain(paragraph.map_or(content, Node::children), &Part::words))
        }
        Shape::OtherLevel { shape, .. } => first_words(shape),
        _ => None,
    }
}
