//! What is checked in the text of each variant of a question: its equations, and the values that it shows rounded.

use std::collections::HashSet;

use super::Passage;
use super::equations::Equations;
use crate::diagnostic::Fault;
use crate::directives::api::{Expr, Opt};
use crate::expr::{Context, Expression};
use crate::lesson::compose::Composition;
use crate::lesson::resolved::{Id, Resolved};
use crate::lesson::scope::Scope;
use crate::locale::Words;
use crate::value::Value;

pub(in crate::lesson) struct Soundness<'a> {
    lesson: &'a Resolved,
    owner: Id,
    /// The name of the question's own value.
    answer: &'static str,
    equations: Equations<'a>,
    /// The evals that pupils see which round a name, each with that name.
    roundings: Vec<(&'a Expression, &'a str)>,
}

impl<'a> Soundness<'a> {
    pub(in crate::lesson) fn new(
        lesson: &'a Resolved,
        owner: Id,
        passages: &'a [Passage<'a>],
        words: &'a Words,
    ) -> Self {
        let is_own = |passage: &Passage| passage.setting.owner == Some(owner);
        let evals = lesson.declarations[owner].evals.iter();
        Self {
            lesson,
            owner,
            answer: lesson.declarations[owner].kind.scoping.map_or("", |scoping| scoping.own_value),
            equations: Equations::new(passages, is_own, words),
            roundings: evals.filter_map(|eval| Some((eval, eval.rounded_name()?))).collect(),
        }
    }

    /// Judges one variant. Gives whether a claim or a true equation checks its answer.
    pub(in crate::lesson) fn check(&self, scope: &Scope, composed: &Composition, faults: &mut Vec<Fault>) -> bool {
        // What is answered with yes or no may be asking about its equation.
        let is_yes_or_no = |asker: Id| matches!(self.answer_of(scope, asker), Some(Value::Bool(_)));
        let is_in_doubt = |passage: &Passage| match self.lesson.part_around(passage.setting.parent) {
            Some(part) => is_yes_or_no(part),
            None => self.lesson.askers(self.owner).any(is_yes_or_no),
        };
        let is_asserted = |passage: &Passage| !is_posed(self.lesson, self.owner, passage) || !is_in_doubt(passage);
        let findings = self.equations.judge(|eval| composed.value_of(eval), is_asserted);
        faults.extend(findings.faults);
        for &(eval, name) in &self.roundings {
            let Some(shown) = composed.value_of(eval) else { continue };
            let mut askers = self.lesson.askers(self.owner);
            faults.extend(askers.find_map(|asker| self.check_rounding(scope, asker, eval, name, &shown)));
        }
        let checks_answer = |&(eval, passage): &(&Expression, &Passage)| {
            self.is_gap(eval) || self.reads(eval, &|name| self.is_answer(passage.setting.parent, name))
        };
        findings.confirmed.iter().any(checks_answer) || self.has_claim()
    }

    /// That of the question, or of one of its parts.
    fn answer_of(&self, scope: &Scope, asker: Id) -> Option<Value> {
        match asker == self.owner {
            true => Some(scope.result(asker)?.value.clone()),
            false => scope.value(self.lesson, Some(asker), Some(self.owner), self.answer),
        }
    }

    /// A warning if a pupil who works from `shown` gets another answer than the key's, with no tolerance for that.
    fn check_rounding(&self, scope: &Scope, asker: Id, eval: &Expression, name: &str, shown: &Value) -> Option<Fault> {
        let declaration = &self.lesson.declarations[asker];
        let expression = declaration.options.get(&Opt::new(self.answer, Expr))?;
        let from_shown = self.with_value(scope, &expression, name, shown)?;
        let answer = self.answer_of(scope, asker)?;
        if answer == from_shown || declaration.inputs.iter().any(|(option, _)| *option == "tolerance") {
            return None;
        }
        let fault = Fault::warning(
            eval.source.whole(),
            format!("`{name}` is shown rounded, but the answer uses more of its digits"),
        )
        .hint(format!("from {shown} a pupil gets {from_shown}, and the key says {answer}"))
        .hint(format!("round it where it is made, as in `{name} = (...) | round(precision=2)`"));
        Some(fault)
    }

    /// An expression's value if `name` had this one. `None` if that cannot be known without drawing again.
    fn with_value(&self, scope: &Scope, expression: &Expression, name: &str, value: &Value) -> Option<Value> {
        let values = |used: &str| match self.definition(used) {
            _ if used == name => Some(value.clone()),
            Some(own) if self.reads(&own, &|read| read == name) => self.with_value(scope, &own, name, value),
            _ => scope.value(self.lesson, None, Some(self.owner), used),
        };
        expression.value(Context { values: &values, draws: None, meter: None }).ok()
    }

    /// What one of the question's own `let` lines gives this name.
    fn definition(&self, name: &str) -> Option<Expression> {
        let own = &self.lesson.declarations[self.lesson.names.get(Some(self.owner), name)?];
        own.definition().filter(|_| own.owner == Some(self.owner))
    }

    fn reads(&self, expression: &Expression, is_sought: &dyn Fn(&str) -> bool) -> bool {
        self.leads_to(expression.names.iter().map(|name| name.text.clone()).collect(), is_sought)
    }

    /// Whether one of these is such a name, or is made from one by a `let`.
    fn leads_to(&self, mut names: Vec<String>, is_sought: &dyn Fn(&str) -> bool) -> bool {
        let mut seen = HashSet::new();
        while let Some(name) = names.pop() {
            if is_sought(&name) {
                return true;
            }
            if let Some(own) = self.definition(&name).filter(|_| seen.insert(name.clone())) {
                names.extend(own.names.iter().map(|name| name.text.clone()));
            }
        }
        false
    }

    /// Whether a name, at this place, means the answer of the question or of a part.
    fn is_answer(&self, place: Option<Id>, name: &str) -> bool {
        let named = self.lesson.part_answered(place, name).or(self.lesson.names.get(Some(self.owner), name));
        self.lesson.askers(self.owner).any(|asker| Some(asker) == named)
    }

    fn is_gap(&self, eval: &Expression) -> bool {
        let mut gaps = self.lesson.askers(self.owner).flat_map(|asker| &self.lesson.declarations[asker].gaps);
        gaps.any(|gap| gap.source.whole() == eval.source.whole())
    }

    fn has_claim(&self) -> bool {
        self.lesson.inside(self.owner).filter(|&id| self.lesson.declarations[id].kind.is_guard).any(|claim| {
            let names = self.lesson.declarations[claim].options.names().map(|(name, _)| name.text.clone());
            self.leads_to(names.collect(), &|name| self.is_answer(Some(claim), name))
        })
    }
}

/// Whether a passage of a question is in the part that pupils are shown.
fn is_posed(lesson: &Resolved, owner: Id, passage: &Passage) -> bool {
    passage.setting.parent.is_some_and(|parent| !lesson.is_private_in(parent, owner))
}
