//! A lesson taken through every stage.

use std::collections::BTreeMap;
use std::hash::Hash;

use super::citations::Citations;
use super::class_sets::Dealer;
use super::compose::plan::{self, Plan};
use super::compose::{Composer, Composition, EvalOutput, Printable};
use super::evaluate::Evaluator;
use super::headings;
use super::meanings;
use super::outputs::Outputs;
use super::parsed::Parsed;
use super::prose;
use super::prose::equations::Equations;
use super::prose::sentences;
use super::prose::sentences::Sentence;
use super::prose::typed_numbers;
use super::prose::typed_numbers::TypedNumber;
use super::resolve::resolve;
use super::resolved::Resolved;
use super::scope::Scope;
use crate::config::FrontMatter;
use crate::diagnostic::{Fault, Span};
use crate::directives::api::{Purpose, Setup, Variation};
use crate::document::{Document, Fingerprints};
use crate::expr::Expression;
use crate::locale::Words;
use crate::markdown::Excerpt;
use crate::source::Source;

/// The variants on a lesson's sheets, for practice to keep clear of.
pub(crate) fn survey(
    source: &Source,
    front_matter: &FrontMatter,
    citations: &Citations,
    setup: &Setup,
    faults: &mut Vec<Fault>,
) -> Vec<Fingerprints> {
    let mut resolved = resolve(Parsed::read(source, front_matter, faults), citations, faults);
    resolved.meanings = meanings::of_mentions(&resolved, setup.words);
    let setup = &Setup { purpose: Purpose::Survey, ..setup.clone() };
    Evaluator { lesson: &resolved, passages: &[], setup }.survey(faults)
}

pub(crate) struct Lesson {
    pub document: Document,
    /// The id of a heading that became the page's title.
    pub title_id: Option<String>,
    pub printables: Vec<Printable>,
    pub plan: Option<Plan>,
    resolved: Resolved,
    scope: Scope<'static>,
    evals: BTreeMap<String, EvalOutput>,
}

impl Lesson {
    pub(crate) fn compute(
        source: &Source,
        front_matter: &FrontMatter,
        citations: &Citations,
        setup: &Setup,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut parsed = Parsed::read(source, front_matter, faults);
        let title_id = headings::take_title(&mut parsed.body, front_matter.title.as_deref(), faults);
        let mut resolved = resolve(parsed, citations, faults);
        resolved.meanings = meanings::of_mentions(&resolved, setup.words);
        let passages = prose::passages(&resolved);
        let scope = Evaluator { lesson: &resolved, passages: &passages, setup }.evaluate(faults);
        let Composition { mut document, printables, plans, evals, .. } =
            Composer::new(&resolved, &scope, setup.words, faults).whole_lesson();
        if resolved.is_glossary {
            document.body.extend(meanings::glossary(&citations.glossary, setup.words));
        }
        let plan = plan::only(plans, front_matter.minutes, faults);
        typed_numbers::warn(&resolved, &passages, &scope, setup.words, faults);
        // A question judges its own on each variant, and a deck on each card.
        let equations = Equations::new(
            &passages,
            |passage| passage.setting.owner.or(resolved.composer_of(passage.setting.parent)).is_none(),
            setup.words,
        );
        let value_of = |eval: &Expression| Some(evals.get(eval.source.text.trim())?.value.clone());
        faults.extend(equations.judge(value_of, |_| true).faults);
        let lesson = Self { document, title_id, printables, plan, resolved, scope, evals };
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

    /// The addresses of the links and pictures in the variants that `check` has tried.
    pub(crate) fn varied_addresses(&self) -> impl Iterator<Item = &(String, Span)> {
        let results = (0..self.resolved.declarations.len()).filter_map(|id| self.scope.result(id));
        results.flat_map(|result| &result.computed.addresses)
    }

    /// What its directives' values come from within the lesson's body. Prose between them has no part in it.
    pub(crate) fn directives(&self) -> impl Hash {
        let all = self.resolved.declarations.iter().enumerate().map(|(id, own)| {
            let run = self.scope.result(id).and_then(|result| result.computed.run.as_ref());
            (own.kind.name, own.parent, &own.typed_options, &own.body.text, serde_json::to_string(&run).ok())
        });
        all.collect::<Vec<_>>()
    }

    pub(crate) fn outputs(&self) -> Outputs<'_> {
        Outputs::gather(&self.resolved, &self.scope, &self.evals)
    }

    /// Every number that is typed in it, in digits or in words. `wording` is more of its text, as it is typed.
    pub(crate) fn typed_numbers(&self, wording: Vec<Excerpt>, words: &Words) -> Vec<TypedNumber> {
        typed_numbers::all(&self.resolved, wording, words)
    }

    /// The sentences that would read otherwise if its evals had the values that `earlier` gives for their expressions.
    pub(crate) fn changed_sentences(&self, earlier: impl Fn(&str) -> Option<String>, words: &Words) -> Vec<Sentence> {
        let current = |expression: &str| self.evals.get(expression)?.value.printed(words);
        sentences::changed(
            &self.resolved,
            &|expression| earlier(expression).or_else(|| current(expression)),
            &current,
            words,
        )
    }

    pub(crate) fn dealer<'a>(&'a self, worksheet: &Printable) -> Dealer<'a> {
        Dealer { lesson: &self.resolved, finished: &self.scope, whole: &self.document, worksheet: worksheet.id }
    }
}
