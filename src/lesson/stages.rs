//! A lesson taken through every stage, and the class sets that are dealt from it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::compose::{Composer, Composition, EvalOutput, Printable};
use super::evaluate::Evaluator;
use super::outputs::Outputs;
use super::resolve::{Parsed, resolve};
use super::resolved::Resolved;
use super::scope::Scope;
use super::{headings, typed_numbers};
use crate::config::FrontMatter;
use crate::diagnostic::{Fault, Span, any_error};
use crate::directives::api::{Dealing, Setup, Shape, Variation};
use crate::document::{ClassSet, Document};

pub(crate) struct Lesson {
    pub document: Document,
    /// The id of a heading that became the page's title.
    pub title_id: Option<String>,
    pub printables: Vec<Printable>,
    resolved: Resolved,
    scope: Scope<'static>,
    evals: BTreeMap<String, EvalOutput>,
}

/// Which sheets of a worksheet are wanted. What is left out is as the worksheet says.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    /// From 1.
    pub copies: Option<RangeInclusive<usize>>,
    pub seed: Option<BigUint>,
    /// A place in the worksheet's levels.
    pub level: usize,
}

impl Lesson {
    pub(crate) fn compute(text: &str, front_matter: &FrontMatter, setup: &Setup, faults: &mut Vec<Fault>) -> Self {
        let mut parsed = Parsed::read(text, front_matter, faults);
        let title_id = headings::take_title(&mut parsed.body, front_matter.title.as_deref(), faults);
        let resolved = resolve(parsed, faults);
        let scope = Evaluator { lesson: &resolved, setup }.evaluate(faults);
        let Composition { document, printables, evals } =
            Composer::new(&resolved, &scope, setup.words, faults).whole_lesson();
        typed_numbers::warn(&resolved, &scope, setup.words, faults);
        let lesson = Self { document, title_id, printables, resolved, scope, evals };
        if let Some(first) = lesson.first_cell()
            && let Some(reason) = setup.runner.stands_in()
        {
            let message =
                format!("this lesson's cells were not run, because {reason}; their matching recorded output is used");
            faults.push(Fault::note(first, message));
        }
        lesson
    }

    /// The place of the first program that was run, if any was.
    pub(crate) fn first_cell(&self) -> Option<Span> {
        let cells = self.scope.results.iter().filter(|(_, result)| result.computed.run.is_some());
        cells.map(|(id, _)| *id).min().map(|id| self.resolved.declarations[id].span)
    }

    /// What trying its questions found, each with the question's key and place.
    pub(crate) fn variations(&self) -> impl Iterator<Item = (&str, Span, &Variation)> {
        self.resolved.declarations.iter().enumerate().filter_map(|(id, declaration)| {
            Some((declaration.key.as_str(), declaration.span, self.scope.result(id)?.computed.variation.as_ref()?))
        })
    }

    pub(crate) fn outputs(&self) -> Outputs<'_> {
        Outputs::gather(&self.resolved, &self.scope, &self.evals)
    }

    /// Instantiates a worksheet of a lesson that has no errors. `build` and `print` both come here, so copy n is the
    /// same from either.
    pub(crate) fn class_set(
        &self,
        worksheet: &Printable,
        selection: &Selection,
        setup: &Setup,
        faults: &mut Vec<Fault>,
    ) -> ClassSet {
        let provided = self.scope.provided_by(worksheet.id).and_then(|provided| provided.subject.downcast_ref());
        let written: &Dealing = provided.expect("what prints as sheets provides a dealing");
        let numbers = selection.copies.clone().unwrap_or(1..=written.copies);
        // Never fewer copies than are written, since the worksheet's own notes may cite any of them.
        let dealing = Dealing {
            seed: selection.seed.clone().unwrap_or_else(|| written.seed.clone()),
            copies: written.copies.max(*numbers.end()),
            level: selection.level,
            ..written.clone()
        };
        let scope = if dealing == *written {
            Scope::over(&self.scope)
        } else {
            Evaluator { lesson: &self.resolved, setup }.deal_again(&self.scope, worksheet.id, dealing.clone(), faults)
        };
        // The sheets of two levels may have the same answers in part, and must not share an id.
        let series =
            if dealing.level == 0 { dealing.seed.to_string() } else { format!("{}/{}/", dealing.seed, dealing.level) };
        if any_error(faults) {
            return ClassSet::new(&series, &Document::default());
        }
        let mut compose = |number: usize| {
            Composer::new(&self.resolved, &scope, setup.words, faults).one_copy(
                worksheet.id,
                number - 1,
                &self.document,
            )
        };
        let mut set = ClassSet::new(&series, &compose(1));
        set.level = dealing.levels.get(dealing.level).cloned();
        if let Some(Shape::Printout(printout)) = scope.result(worksheet.id).map(|result| &result.computed.shape) {
            set.marks = printout.marks;
        }
        for number in numbers {
            set.add(number, &compose(number));
        }
        set
    }
}
