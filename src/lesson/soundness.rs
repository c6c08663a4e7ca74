//! What is checked in the text of each variant of a question: its equations, and the values that it shows rounded.

use super::prose::Passage;
use super::prose::equations::Equations;
use super::resolved::{Id, Resolved};
use super::scope::Scope;
use crate::diagnostic::Fault;
use crate::directives::api::{Body, Expr, Opt};
use crate::expr::{Context, Expression};
use crate::locale::Words;
use crate::value::Value;

pub(super) struct Soundness<'a> {
    lesson: &'a Resolved,
    owner: Id,
    answer: Option<Expression>,
    equations: Equations<'a>,
    /// The evals that pupils see which round a name, each with that name.
    roundings: Vec<(&'a Expression, &'a str)>,
}

impl<'a> Soundness<'a> {
    pub(super) fn new(lesson: &'a Resolved, owner: Id, passages: &'a [Passage<'a>], words: &'a Words) -> Self {
        let question = &lesson.declarations[owner];
        let is_own = |passage: &Passage| passage.setting.owner == Some(owner);
        let posed = passages.iter().filter(|passage| is_own(passage) && is_posed(lesson, owner, passage));
        let roundings = posed.flat_map(Passage::evals).filter_map(|eval| Some((eval, eval.rounded_name()?)));
        Self {
            lesson,
            owner,
            answer: question.kind.scoping.and_then(|scoping| question.options.get(&Opt::new(scoping.own_value, Expr))),
            equations: Equations::new(passages, is_own, words),
            roundings: roundings.collect(),
        }
    }

    /// Judges one variant, whose evals have these values. Gives whether a claim or a true equation checks its answer.
    pub(super) fn check(&self, scope: &Scope, evals: &[(String, Value)], faults: &mut Vec<Fault>) -> bool {
        let value_of = |eval: &Expression| {
            evals.iter().find(|(text, _)| text == eval.source.text.trim()).map(|(_, value)| value.clone())
        };
        let answer = scope.result(self.owner).map(|result| &result.value);
        // A question that is answered with yes or no may be asking about its equation.
        let is_yes_or_no = matches!(answer, Some(Value::Bool(_)));
        let findings =
            self.equations.judge(value_of, |passage| !is_yes_or_no || !is_posed(self.lesson, self.owner, passage));
        faults.extend(findings.faults);
        for &(eval, name) in &self.roundings {
            let Some(shown) = value_of(eval) else { continue };
            let from_shown = self.answer.as_ref().and_then(|answer| self.with_value(scope, answer, name, &shown));
            if let Some((answer, from_shown)) = answer.zip(from_shown).filter(|(answer, other)| *answer != other) {
                let message = format!("`{name}` is shown rounded, but the answer uses more of its digits");
                let working = format!("from {shown} a pupil gets {from_shown}, and the key says {answer}");
                let hint = format!("round it where it is made, as in `{name} = (...) | round(precision=2)`");
                faults.push(Fault::warning(eval.source.whole(), message).hint(working).hint(hint));
            }
        }
        findings.confirmed.iter().any(|eval| self.is_about_answer(eval)) || self.has_claim()
    }

    /// An expression's value if `name` had this one. `None` if that cannot be known without drawing again.
    fn with_value(&self, scope: &Scope, expression: &Expression, name: &str, value: &Value) -> Option<Value> {
        let values = |used: &str| match self.definition(used) {
            _ if used == name => Some(value.clone()),
            Some(own) if self.reads(&own, &|read| read == name) => self.with_value(scope, &own, name, value),
            _ => scope.value(self.lesson, Some(self.owner), used),
        };
        expression.value(Context { values: &values, draws: None, meter: None }).ok()
    }

    /// What one of the question's own `let` lines gives this name.
    fn definition(&self, name: &str) -> Option<Expression> {
        let own = &self.lesson.declarations[self.lesson.names.get(Some(self.owner), name)?];
        let Body::Definitions(value) = own.kind.body else { return None };
        own.options.get(&Opt::new(value.name(), Expr)).filter(|_| own.owner == Some(self.owner))
    }

    /// Whether an expression reads such a name, straight or through a `let`.
    fn reads(&self, expression: &Expression, is_sought: &dyn Fn(&str) -> bool) -> bool {
        let mut waiting: Vec<String> = expression.names.iter().map(|name| name.text.clone()).collect();
        let mut seen = std::collections::HashSet::new();
        while let Some(name) = waiting.pop() {
            if is_sought(&name) {
                return true;
            }
            if let Some(own) = self.definition(&name).filter(|_| seen.insert(name.clone())) {
                waiting.extend(own.names.iter().map(|name| name.text.clone()));
            }
        }
        false
    }

    fn is_about_answer(&self, eval: &Expression) -> bool {
        self.reads(eval, &|name| self.is_answer(name))
    }

    fn is_answer(&self, name: &str) -> bool {
        self.lesson.names.get(Some(self.owner), name) == Some(self.owner)
    }

    fn has_claim(&self) -> bool {
        let inside = self.lesson.inside(self.owner).map(|id| &self.lesson.declarations[id]);
        let mut names = inside.filter(|inner| inner.kind.is_guard).flat_map(|claim| claim.options.names());
        names.any(|(name, _)| {
            self.is_answer(&name.text) || self.definition(&name.text).is_some_and(|own| self.is_about_answer(&own))
        })
    }
}

/// Whether a passage of a question is in the part that pupils are shown.
fn is_posed(lesson: &Resolved, owner: Id, passage: &Passage) -> bool {
    passage.setting.parent.is_some_and(|parent| !lesson.is_private_in(parent, owner))
}
