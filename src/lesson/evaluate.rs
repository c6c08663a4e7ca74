//! Running a lesson's directives, to fill a [`Scope`].

use std::collections::HashSet;
use std::sync::Arc;

use super::graph::{self, Step};
use super::resolved::{Id, Resolved};
use super::scope::{Evaluated, Provided, Scope};
use crate::diagnostic::{Checked, Fault, keep_all};
use crate::directives::api::{Call, Computed, Dealing, Inner, Setup, Subject, Surroundings, Trace};
use crate::value::Value;

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub lesson: &'a Resolved,
    pub setup: &'a Setup<'a>,
}

impl Evaluator<'_> {
    /// Every result of the lesson as it is written.
    pub(super) fn evaluate(self, faults: &mut Vec<Fault>) -> Scope<'static> {
        let mut scope = Scope::default();
        for step in graph::in_order(self.lesson, (0..self.lesson.declarations.len()).map(Step::Compute), faults) {
            keep_all(self.run(step, &mut scope, faults), faults);
        }
        scope
    }

    /// A worksheet dealt again, over the finished lesson. Only what it prints and the dealing changes is computed, so
    /// the lesson's claims, and its prose about its own copies, stand as they were.
    pub(super) fn deal_again<'s>(
        self,
        finished: &'s Scope<'s>,
        worksheet: Id,
        dealing: Dealing,
        faults: &mut Vec<Fault>,
    ) -> Scope<'s> {
        let mut scope = Scope::over(finished);
        scope.provided.insert(worksheet, Provided { subject: Arc::new(dealing), trace: Trace::default() });
        let mut printed = vec![worksheet];
        printed
            .extend(self.lesson.inside(worksheet).filter(|&id| finished.result(id).is_some_and(Evaluated::is_shown)));
        let cited = printed.iter().flat_map(|&id| &self.lesson.declarations[id].cites);
        let wanted = printed.iter().chain(cited).copied().map(Step::Compute);
        let mut changed = HashSet::new();
        for step in graph::in_order(self.lesson, wanted, faults) {
            let id = step.id();
            let is_dealt = self.lesson.declarations[id].kind.varies && self.lesson.inside(worksheet).contains(&id);
            let prerequisites = graph::prerequisites(self.lesson, step);
            if is_dealt || prerequisites.iter().any(|edge| changed.contains(&edge.step)) {
                keep_all(self.run(step, &mut scope, faults), faults);
                changed.insert(step);
            }
        }
        scope
    }

    fn run(self, step: Step, scope: &mut Scope, remarks: &mut Vec<Fault>) -> Checked<()> {
        let kind = self.lesson.declarations[step.id()].kind;
        match (step, kind.provide) {
            (Step::Provide(id), Some(provide)) => {
                let (subject, trace) = self.call(step, scope, provide)?;
                scope.provided.insert(id, Provided { subject, trace });
            }
            _ => {
                let (mut computed, trace) = self.call(step, scope, |call| kind.run(call))?;
                remarks.append(&mut computed.remarks);
                scope.results.insert(step.id(), Evaluated { value: computed.value(), computed, trace });
            }
        }
        Ok(())
    }

    fn call<T>(self, step: Step, scope: &Scope, run: impl FnOnce(&Call) -> Checked<T>) -> Checked<(T, Trace)> {
        let (id, declaration) = (step.id(), &self.lesson.declarations[step.id()]);
        let mut providers = self
            .lesson
            .lineage(id)
            .filter(|&outer| self.lesson.declarations[outer].kind.provide.is_some() && Step::Provide(outer) != step);
        if !declaration.is_sound || providers.any(|provider| scope.provided_by(provider).is_none()) {
            return Err(Vec::new());
        }
        let call = Call {
            id,
            span: declaration.span,
            key: &declaration.key,
            options: &declaration.options,
            body: &declaration.body,
            setup: self.setup,
            lesson: &View { lesson: self.lesson, scope, id },
            trace: Default::default(),
        };
        let outcome = run(&call)?;
        Ok((outcome, call.trace.take()))
    }
}

/// The lesson as one directive sees it.
struct View<'a> {
    lesson: &'a Resolved,
    scope: &'a Scope<'a>,
    id: Id,
}

impl Surroundings for View<'_> {
    fn result(&self, name: &str) -> Option<&Computed> {
        Some(&self.scope.named(self.lesson, name)?.computed)
    }

    fn value(&self, name: &str) -> Option<Value> {
        self.scope.value(self.lesson, name)
    }

    fn provided(&self) -> Vec<&Subject> {
        self.lesson.lineage(self.id).filter_map(|id| Some(&self.scope.provided_by(id)?.subject)).collect()
    }

    fn inside(&self) -> Vec<Inner<'_>> {
        let mut inside = Vec::new();
        for id in self.lesson.inside(self.id) {
            let between = self.lesson.lineage(id).skip(1).take_while(|outer| *outer != self.id);
            let mut path: Vec<&str> = between.map(|outer| self.lesson.declarations[outer].kind.name).collect();
            path.reverse();
            let inner = &self.lesson.declarations[id];
            inside.push(Inner { id, kind: inner.kind.name, span: inner.span, body: &inner.body, path });
        }
        inside
    }
}
