//! Dealing a worksheet over the finished lesson. `build`, `print` and the maker's pool all come here, so a sheet is
//! the same from each.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use num_bigint::BigUint;

use super::compose::Composer;
use super::evaluate::Evaluator;
use super::graph::{self, Step};
use super::numbering::Numbering;
use super::prose;
use super::resolved::{Id, Resolved};
use super::scope::Scope;
use crate::diagnostic::{Fault, any_error, counted};
use crate::directives::api::{Dealing, Setup};
use crate::document::{Audience, Bank, BankPart, BankQuestion, ClassSet, Document, ItemSet, Part, Seat, Series};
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
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct SheetItem {
    /// From 1.
    pub position: usize,
    pub name: Option<String>,
    /// Its first words.
    pub summary: String,
    /// The maker cannot leave it out, since the sheet has a value that is worked out from its marks.
    pub is_fixed: bool,
}

/// One worksheet of a lesson that has no errors.
pub(crate) struct Dealer<'a> {
    pub(super) lesson: &'a Resolved,
    pub(super) finished: &'a Scope<'a>,
    pub(super) whole: &'a Document,
    pub(super) worksheet: Id,
}

/// The copies at one level.
struct Level<'a> {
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
        let computes_with_total = self.computes_with_total();
        let items = self.lesson.items_of(self.worksheet).zip(1..).filter_map(|(id, position)| {
            let declaration = &self.lesson.declarations[id];
            let set = self.finished.result(id)?.computed.items()?;
            Some(SheetItem {
                position,
                name: declaration.is_named.then(|| declaration.key.clone()),
                summary: first_words(set),
                is_fixed: computes_with_total && set.copies[0][0].marks > 0,
            })
        });
        items.collect()
    }

    /// Whether it holds Markdown that only some copies may show.
    pub(crate) fn has_alternatives(&self) -> bool {
        let mut kinds = self.lesson.inside(self.worksheet).map(|id| self.lesson.declarations[id].kind);
        kinds.any(|kind| kind.holds_only.is_some() || kind.composes_itself)
    }

    /// Whether anything that it prints is worked out from its total of marks. The maker can redo only the total itself.
    fn computes_with_total(&self) -> bool {
        let Self { lesson, worksheet, .. } = *self;
        let is_inside = |parent: Id| lesson.lineage(parent).any(|outer| outer == worksheet);
        let mut used: Vec<Id> = lesson.inside(worksheet).collect();
        for passage in prose::passages(lesson).iter().filter(|passage| passage.setting.parent.is_some_and(is_inside)) {
            let evals = passage.evals().filter(|eval| passage.maths.is_some() || !lesson.is_total(eval, worksheet));
            let names = evals.flat_map(|eval| eval.names.iter());
            used.extend(names.filter_map(|name| lesson.names.get(passage.setting.owner, &name.text)));
        }
        graph::in_order(lesson, used.into_iter().map(Step::Compute), &mut Vec::new())
            .contains(&Step::Compute(worksheet))
    }

    /// The selections share one deal, so they must have one seed. A set is empty if there is an error.
    pub(crate) fn class_sets(&self, selections: &[Selection], setup: &Setup, faults: &mut Vec<Fault>) -> Vec<ClassSet> {
        let written = self.dealing_in(self.finished);
        let seed = selections.iter().find_map(|selection| selection.seed.clone()).unwrap_or(written.seed.clone());
        debug_assert!(selections.iter().all(|selection| selection.seed == selections[0].seed));
        // Never fewer copies than are written, since the worksheet's own notes may cite any of them.
        let seats = selections.iter().flat_map(|selection| &selection.seats);
        let copies = seats.map(|seat| seat.copy).fold(written.copies, usize::max);
        let dealing = Dealing { seed, copies, ..written.clone() };
        let dealt = self.scope_for(self.finished, dealing, setup, faults);
        let set = |selection| self.class_set(dealt.as_ref()?, selection, setup, faults);
        selections.iter().map(set).map(Option::unwrap_or_default).collect()
    }

    /// Each item with the different variants that the first copies have, up to `count`. `None` if there is an error.
    pub(crate) fn bank(&self, count: usize, setup: &Setup, faults: &mut Vec<Fault>) -> Option<Bank> {
        let written = self.dealing_in(self.finished);
        let dealing = Dealing { copies: count.max(written.copies), ..written.clone() };
        let dealt = self.scope_for(self.finished, dealing, setup, faults)?;
        faults.extend(self.practised_sheets(&dealt, &Selection::first(count, 0)));
        let sheet = self.compose(&dealt, 1, setup, faults);
        let questions = self.lesson.items_of(self.worksheet).filter_map(|id| {
            let declaration = &self.lesson.declarations[id];
            let set = dealt.result(id)?.computed.items()?;
            let mut seen = BTreeSet::new();
            let different =
                set.copies[..count].iter().flatten().filter(|item| seen.insert(item.fingerprint)).take(count);
            let numbering = Numbering { lesson: self.lesson, scope: &dealt };
            let levels: Vec<usize> = numbering.levels_of(id).collect();
            let number = numbering.first_number(id, levels.first().copied().unwrap_or(0));
            let levels = levels.iter().filter(|_| levels.len() < written.levels.len());
            let held = self.lesson.inside(id).filter(|&inner| self.lesson.declarations[inner].kind.varies).count();
            if held > count {
                let message = format!("this holds {held} questions, and only {count} of them are exported");
                faults.push(Fault::warning(declaration.span, message).hint(format!("add `--variants {held}`")));
            }
            Some(BankQuestion {
                number,
                name: declaration.is_named.then(|| declaration.key.clone()),
                levels: levels.map(|&level| written.levels[level].clone()).collect(),
                span: declaration.span,
                count: set.copies[0].len(),
                variants: different.map(|item| BankPart::all_of(item, set.task.as_ref(), &sheet)).collect(),
            })
        });
        Some(Bank { questions: questions.collect(), sheet: sheet.edition(Audience::Pupil) })
    }

    fn class_set(
        &self,
        dealt: &Scope,
        selection: &Selection,
        setup: &Setup,
        faults: &mut Vec<Fault>,
    ) -> Option<ClassSet> {
        faults.extend(self.practised_sheets(dealt, selection));
        let mut levels = IndexMap::new();
        for level in IndexSet::<usize>::from_iter(selection.seats.iter().map(|seat| seat.level)) {
            levels.insert(level, self.level(dealt, level, &selection.omitted, setup, faults)?);
        }
        let sheets = selection.seats.iter().map(|seat| {
            let Level { scope, series } = &levels[&seat.level];
            series.sheet(seat, &self.compose(scope, seat.copy, setup, faults))
        });
        let sheets = sheets.collect();
        let notes = levels.values().map(|level| level.series.notes(&self.compose(&level.scope, 1, setup, faults)));
        Some(ClassSet { notes: notes.collect(), sheets })
    }

    /// A warning for each item that has a practice variant on one of these sheets. Practice cannot keep clear of other
    /// seeds, nor of more copies than the maker has.
    fn practised_sheets(&self, dealt: &Scope, selection: &Selection) -> Vec<Fault> {
        let sets = self.finished.results.values().filter_map(|result| result.computed.items());
        let practice = sets.filter(|set| !set.is_practice_shared).flat_map(|set| &set.practice);
        let practised: BTreeSet<u64> = practice.map(|item| item.fingerprint).collect();
        let warning = |id: Id| {
            let copies = &dealt.result(id)?.computed.items()?.copies;
            let is_practised = |copy: &usize| copies[copy - 1].iter().any(|item| practised.contains(&item.fingerprint));
            let copies: BTreeSet<usize> = selection.seats.iter().map(|seat| seat.copy).filter(is_practised).collect();
            let message = format!(
                "the page's practice gives the answer to this on {}, the first of which is copy {}",
                counted(copies.len(), "sheet"),
                copies.first()?
            );
            let hint =
                "practice keeps clear of the maker's copies: raise `maker:` in `site.yaml`, and give no `--seed`";
            Some(Fault::warning(self.lesson.declarations[id].span, message).hint(hint))
        };
        self.lesson.items_of(self.worksheet).filter_map(warning).collect()
    }

    fn dealing_in<'s>(&'s self, scope: &'s Scope) -> &'s Dealing {
        Numbering { lesson: self.lesson, scope }.dealing(self.worksheet).expect("what prints as sheets provides one")
    }

    fn level<'s>(
        &self,
        dealt: &'s Scope<'s>,
        level: usize,
        omitted: &BTreeSet<usize>,
        setup: &Setup,
        faults: &mut Vec<Fault>,
    ) -> Option<Level<'s>> {
        let dealing = Dealing { level, ..self.dealing_in(dealt).clone() };
        let seed = &dealing.seed;
        let name = dealing.levels.get(level).cloned();
        // The sheets of two levels may have the same answers in part, and must not share an id.
        let series_seed = if level == 0 { seed.to_string() } else { format!("{seed}/{level}/") };
        let mut scope = self.scope_for(dealt, dealing.clone(), setup, faults)?;
        let letters = Series::letters(&series_seed, &self.compose(&scope, 1, setup, faults));
        if !omitted.is_empty() {
            let items = self.lesson.items_of(self.worksheet).zip(1..);
            let ids = items.filter(|(_, position)| omitted.contains(position)).map(|(id, _)| id);
            scope = self.scope_for(dealt, Dealing { omitted: ids.collect(), ..dealing }, setup, faults)?;
        }
        Some(Level { scope, series: Series { letters, level: name, omitted: omitted.iter().copied().collect() } })
    }

    fn scope_for<'s>(
        &self,
        earlier: &'s Scope<'s>,
        dealing: Dealing,
        setup: &Setup,
        faults: &mut Vec<Fault>,
    ) -> Option<Scope<'s>> {
        if dealing == *self.dealing_in(earlier) {
            return Some(Scope::over(earlier));
        }
        let evaluator = Evaluator { lesson: self.lesson, passages: &prose::passages(self.lesson), setup };
        let scope = evaluator.deal_again(earlier, self.worksheet, dealing, faults);
        (!any_error(faults)).then_some(scope)
    }

    /// `copy` counts from 1.
    fn compose(&self, scope: &Scope, copy: usize, setup: &Setup, faults: &mut Vec<Fault>) -> Document {
        Composer::new(self.lesson, scope, setup.words, faults).one_copy(self.worksheet, copy - 1, self.whole)
    }
}

fn first_words(set: &ItemSet) -> String {
    if let Some(task) = &set.task {
        return task.text.clone();
    }
    let content = &set.copies[0][0].sides.public;
    let paragraph = content.iter().find(|node| matches!(node, Node::Element(Tag::Paragraph, _)));
    Node::plain(paragraph.map_or(content, Node::children), &Part::words)
}
