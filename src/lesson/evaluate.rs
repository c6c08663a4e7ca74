//! Running a lesson's directives, to fill a [`Scope`].

use std::collections::HashSet;
use std::sync::Arc;

use super::compose::{Composer, Composition};
use super::graph::{self, Step};
use super::hidden;
use super::numbering::Numbering;
use super::prose::Passage;
use super::prose::equations::{self, Equations};
use super::prose::soundness::Soundness;
use super::resolved::{Declaration, Id, Resolved};
use super::scope::{Evaluated, Provided, Scope};
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault, Span, any_error, keep_all};
use crate::directives::api::{
    Bindings, Call, Computed, Contents, Dealing, Filled, Inner, Interior, Local, Setup, Shape, Stream, Subject,
    Surroundings, Trace,
};
use crate::document::{Fingerprints, Item};
use crate::expr::Expression;
use crate::figure::Figure;
use crate::value::Value;

/// What running a directive that is more than one expression counts as, in an expression's steps.
const DIRECTIVE_WORK: usize = 1000;
/// A large drawing counts as more: this many square pixels are one step.
const AREA_PER_STEP: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub lesson: &'a Resolved,
    pub passages: &'a [Passage<'a>],
    pub setup: &'a Setup<'a>,
}

impl Evaluator<'_> {
    /// Every result of the lesson as it is written.
    pub(super) fn evaluate(self, faults: &mut Vec<Fault>) -> Scope<'static> {
        let mut scope = Scope::default();
        let all = &self.lesson.declarations;
        let own = || (0..all.len()).filter(|&id| all[id].owner.is_none() && !self.lesson.is_deferred(id));
        for step in graph::in_order(self.lesson, own().map(Step::Compute), faults) {
            keep_all(self.run(step, &mut scope, None, faults), faults);
            if let Err(fault) = self.setup.memory.check(all[step.id()].span) {
                faults.push(fault);
                break;
            }
        }
        faults.extend(hidden::check_prints(self.lesson, &scope, &self.lesson.prints));
        // Nothing may drop out of a lesson in silence.
        if let Some(id) = own().find(|&id| scope.result(id).is_none()).filter(|_| !any_error(faults)) {
            let fault = Fault::error(all[id].span, format!("this `{}` cannot be computed", all[id].kind.name));
            faults.push(fault.hint("check that nothing in it uses a value that it has yet to work out"));
        }
        scope
    }

    /// The variants on the lesson's sheets. Only the items of worksheets, and what they build on, are computed.
    pub(super) fn survey(self, faults: &mut Vec<Fault>) -> Vec<Fingerprints> {
        let mut scope = Scope::default();
        let all = &self.lesson.declarations;
        let items: Vec<Id> = (0..all.len()).filter(|&id| self.lesson.position(id) > 0).collect();
        for step in graph::in_order(self.lesson, items.iter().copied().map(Step::Compute), faults) {
            keep_all(self.run(step, &mut scope, None, faults), faults);
        }
        let sets = items.iter().filter_map(|&id| scope.result(id)?.computed.items());
        sets.flat_map(|set| set.surveyed.clone()).collect()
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
        let earlier = Numbering { lesson: self.lesson, scope: finished }.dealing(worksheet);
        let is_new_deal =
            earlier.is_none_or(|earlier| earlier.seed != dealing.seed || earlier.copies != dealing.copies);
        let mut scope = Scope::over(finished);
        scope.provided.insert(worksheet, Provided { subject: Arc::new(dealing), trace: Trace::default() });
        let mut printed = vec![worksheet];
        printed.extend(self.lesson.inside(worksheet).filter(|&id| {
            self.lesson.declarations[id].kind.varies
                || finished.result(id).is_some_and(|result| result.computed.is_shown())
        }));
        let cited = printed.iter().flat_map(|&id| &self.lesson.declarations[id].cites);
        let wanted = printed.iter().chain(cited).copied().map(Step::Compute);
        let mut changed = HashSet::new();
        for step in graph::in_order(self.lesson, wanted, faults) {
            let id = step.id();
            let is_item = self.lesson.declarations[id].kind.varies && self.lesson.inside(worksheet).contains(&id);
            let is_stale = if is_item {
                // A level or an omission changes only the numbers that an item cites.
                is_new_deal || self.lesson.cites_an_item(id)
            } else {
                step == Step::Compute(worksheet)
                    || graph::prerequisites(self.lesson, step).iter().any(|edge| changed.contains(&edge.step))
            };
            if is_stale {
                keep_all(self.run(step, &mut scope, None, faults), faults);
                changed.insert(step);
            }
        }
        scope
    }

    fn run(self, step: Step, scope: &mut Scope, stream: Option<&Stream>, remarks: &mut Vec<Fault>) -> Checked<()> {
        let id = step.id();
        let declaration = &self.lesson.declarations[step.id()];
        let mut providers = self
            .lesson
            .lineage(id)
            .filter(|&outer| self.lesson.declarations[outer].kind.provide.is_some() && Step::Provide(outer) != step);
        if !declaration.is_sound || providers.any(|provider| scope.provided_by(provider).is_none()) {
            return Err(Vec::new());
        }
        let view = View { evaluator: self, scope, id, stream };
        let filled = view.fill()?;
        let call = Call {
            id,
            span: declaration.span,
            key: &declaration.key,
            options: filled.as_ref().map_or(&declaration.options, |filled| &filled.reading.options),
            argument: &declaration.argument,
            body: filled.as_ref().map_or(&declaration.body, |filled| &filled.body),
            setup: self.setup,
            lesson: &view,
            stream,
            is_posed: declaration.is_posed,
            in_answer: &declaration.in_answer,
            trace: Default::default(),
        };
        if let (Step::Provide(_), Some(provide)) = (step, declaration.kind.provide) {
            let provided = Provided { subject: provide(&call)?, trace: call.trace.take() };
            scope.provided.insert(id, provided);
            return Ok(());
        }
        let mut computed = declaration.kind.run(&call)?;
        let trace = call.trace.take();
        remarks.append(&mut computed.remarks);
        remarks.extend(equations::judge_statements(&computed.statements, declaration.span, self.setup.words));
        let hidden = hidden::judge(self.lesson, scope, id, &mut computed)?;
        if let Some(stream) = stream.filter(|_| !computed.is_single) {
            let drawn: usize = computed.figures.iter().map(Figure::drawn_area).sum();
            stream.work.update(|work| work + DIRECTIVE_WORK + drawn / AREA_PER_STEP);
        }
        let filled = filled.map(|filled| filled.reading);
        scope.results.insert(id, Evaluated { trace, filled, hidden, ..Evaluated::of(computed) });
        Ok(())
    }
}

/// The lesson as one directive sees it.
struct View<'a> {
    evaluator: Evaluator<'a>,
    scope: &'a Scope<'a>,
    id: Id,
    stream: Option<&'a Stream>,
}

impl View<'_> {
    /// The directive read again, if it has evals in its options or its rows.
    fn fill(&self) -> Checked<Option<Filled>> {
        let declaration = &self.evaluator.lesson.declarations[self.id];
        let Some(pending) = &declaration.pending else { return Ok(None) };
        let evaluate =
            |expression: &Expression| expression.value(Stream::context(self.stream, &|name| self.value(name)));
        pending.fill(declaration.kind, declaration.span, self.evaluator.setup.words, evaluate).map(Some)
    }
}

impl Surroundings for View<'_> {
    fn result(&self, name: &str) -> Option<&Computed> {
        let lesson = self.evaluator.lesson;
        Some(&self.scope.named(lesson, lesson.declarations[self.id].owner, name)?.computed)
    }

    fn value(&self, name: &str) -> Option<Value> {
        let lesson = self.evaluator.lesson;
        self.scope.value(lesson, Some(self.id), lesson.declarations[self.id].owner, name)
    }

    fn provided(&self) -> Vec<&Subject> {
        self.evaluator.lesson.lineage(self.id).filter_map(|id| Some(&self.scope.provided_by(id)?.subject)).collect()
    }

    fn inside(&self) -> Vec<Inner<'_>> {
        inside(self.evaluator.lesson, self.scope, self.id)
    }

    fn earlier(&self) -> Vec<&Computed> {
        self.evaluator.lesson.varying_before(self.id).filter_map(|id| Some(&self.scope.result(id)?.computed)).collect()
    }

    fn items_at(&self, level: usize) -> Vec<&Item> {
        let lesson = self.evaluator.lesson;
        let numbering = Numbering { lesson, scope: self.scope };
        let on_sheet = lesson.items_of(self.id).filter(|&id| numbering.is_on_sheet(id, level));
        let sets = on_sheet.filter_map(|id| self.scope.result(id)?.computed.items());
        sets.flat_map(|set| &set.copies[0]).map(Arc::as_ref).collect()
    }

    fn compose(&self, bindings: &Bindings) -> Checked<Contents> {
        let Evaluator { lesson, passages, setup } = self.evaluator;
        let own = lesson.inside(self.id);
        let mut faults = Vec::new();
        let mut steps = graph::in_order(lesson, own.clone().map(Step::Compute), &mut faults);
        steps.retain(|step| own.contains(&step.id()));
        let mut scope = Scope { bindings, ..Scope::over(self.scope) };
        for &step in &steps {
            self.evaluator.run(step, &mut scope, self.stream, &mut faults)?;
            setup.memory.check(lesson.declarations[self.id].span)?;
        }
        let prints =
            lesson.declarations[self.id].owner.map_or(&lesson.prints, |owner| &lesson.declarations[owner].prints);
        faults.extend(hidden::check_prints(lesson, &scope, prints.iter().filter(|read| own.contains(&read.id))));
        let meter = self.stream.map(|stream| &stream.work);
        let composition = Composer::new(lesson, &scope, setup.words, &mut faults).interior(self.id, meter);
        let is_own = |passage: &Passage| lesson.composer_of(passage.setting.parent) == Some(self.id);
        faults.extend(
            Equations::new(passages, is_own, setup.words).judge(|eval| composition.value_of(eval), |_| true).faults,
        );
        if any_error(&faults) {
            return Err(faults);
        }
        Ok(Contents { remarks: faults, ..contents(composition, &scope, locals(lesson, &scope, &steps, self.id)) })
    }

    fn interior(&self) -> Checked<Box<dyn Interior + '_>> {
        Ok(Box::new(OwnScope::new(self.evaluator, self.scope, self.id)?))
    }
}

fn inside<'a>(lesson: &'a Resolved, scope: &'a Scope, outer: Id) -> Vec<Inner<'a>> {
    let mut inside = Vec::new();
    for id in lesson.inside(outer) {
        let between = lesson.lineage(id).skip(1).take_while(|around| *around != outer);
        let mut path: Vec<&str> = between.map(|around| lesson.declarations[around].kind.name).collect();
        path.reverse();
        let Declaration { kind, span, body, parent, .. } = &lesson.declarations[id];
        let result = scope.result(id).map(|result| &result.computed);
        inside.push(Inner { id, parent: parent.unwrap_or(outer), kind: kind.name, span: *span, body, path, result });
    }
    inside
}

/// The results of these steps, which are inside `outer`.
fn locals(lesson: &Resolved, scope: &Scope, steps: &[Step], outer: Id) -> Vec<Local> {
    let locals = steps.iter().filter_map(|step| {
        let declaration = &lesson.declarations[step.id()];
        let Evaluated { computed, value, .. } =
            scope.result(step.id()).filter(|own| !own.computed.fields.is_empty())?;
        let name = declaration.key.rsplit('.').next().filter(|_| declaration.is_named).unwrap_or(declaration.kind.name);
        let is_seen = matches!(computed.shape, Shape::Figure) && !lesson.is_private_in(step.id(), outer);
        Some(Local {
            name: name.into(),
            value: value.clone(),
            is_single: computed.is_single,
            is_seen,
            bears_on: declaration.bears_on.clone(),
            is_given: declaration.is_posed && !declaration.kind.makes_answer,
            blank: computed.blank.clone().filter(|_| is_seen),
        })
    });
    locals.collect()
}

fn contents(
    Composition { sections, evals, addresses, .. }: Composition,
    scope: &Scope,
    results: Vec<Local>,
) -> Contents {
    let evals = evals.into_iter().map(|(expression, output)| (expression, output.value)).collect();
    let settings = scope.results.values().flat_map(|result| result.trace.settings.clone()).collect();
    Contents { sections, results, evals, addresses, settings, ..Contents::default() }
}

/// The contents of a directive with a scope of its own, part of the way through one variant.
struct OwnScope<'a> {
    evaluator: Evaluator<'a>,
    owner: Id,
    steps: Vec<Step>,
    /// How many of the first steps the public contents need.
    public_steps: usize,
    done: usize,
    scope: Scope<'a>,
    stream: Stream,
    soundness: Soundness<'a>,
    remarks: Vec<Fault>,
}

impl<'a> OwnScope<'a> {
    fn new(evaluator: Evaluator<'a>, outer: &'a Scope<'a>, owner: Id) -> Checked<Self> {
        let lesson = evaluator.lesson;
        let mut faults = Vec::new();
        let own = lesson.inside(owner).filter(|&id| !lesson.is_deferred(id));
        let (private, public): (Vec<Id>, Vec<Id>) = own.partition(|&id| lesson.is_private_in(id, owner));
        let steps = graph::in_order(lesson, public.iter().chain(&private).copied().map(Step::Compute), &mut faults);
        if !faults.is_empty() {
            return Err(faults);
        }
        Ok(Self {
            evaluator,
            owner,
            public_steps: steps.iter().rposition(|step| public.contains(&step.id())).map_or(0, |last| last + 1),
            steps,
            done: 0,
            scope: Scope::over(outer),
            stream: Stream { draws: Draws::new(0u8).into(), work: 0.into() },
            soundness: Soundness::new(lesson, owner, evaluator.passages, evaluator.setup.words),
            remarks: Vec::new(),
        })
    }

    fn run_until(&mut self, end: usize) -> Checked<()> {
        while self.done < end {
            self.evaluator.run(self.steps[self.done], &mut self.scope, Some(&self.stream), &mut self.remarks)?;
            self.done += 1;
            self.evaluator.setup.memory.check(self.evaluator.lesson.declarations[self.owner].span)?;
        }
        Ok(())
    }
}

impl Interior for OwnScope<'_> {
    fn stream(&self) -> &Stream {
        &self.stream
    }

    fn restart(&mut self) {
        self.scope.results.clear();
        self.remarks.clear();
        self.done = 0;
    }

    fn evaluate(&mut self, expression: &Expression) -> Checked<Value> {
        let lesson = self.evaluator.lesson;
        let owner = Some(self.owner);
        let ids = expression.names.iter().filter_map(|name| lesson.names.get(owner, &name.text));
        let last = ids.filter_map(|id| self.steps.iter().position(|step| *step == Step::Compute(id))).max();
        self.run_until(last.map_or(0, |last| last + 1))?;
        expression.value(Stream::context(Some(&self.stream), &|name| self.scope.value(lesson, None, owner, name)))
    }

    fn compute_public(&mut self) -> Checked<()> {
        self.run_until(self.public_steps)
    }

    fn inside(&self) -> Vec<Inner<'_>> {
        inside(self.evaluator.lesson, &self.scope, self.owner)
    }

    fn gaps(&self, asker: Id) -> Checked<Vec<(Value, Span)>> {
        let lesson = self.evaluator.lesson;
        let values = |name: &str| self.scope.value(lesson, None, Some(self.owner), name);
        let fill = |gap: &Expression| Ok((gap.value(Stream::context(None, &values))?, gap.source.whole()));
        lesson.declarations[asker].gaps.iter().map(fill).collect()
    }

    fn set_own_value(&mut self, asker: Id, value: Value) {
        match self.scope.results.get_mut(&asker).filter(|_| asker != self.owner) {
            // A part has no other value.
            Some(part) => {
                part.computed.fields[0].value = value;
                part.value = part.computed.value();
            }
            None => drop(self.scope.results.insert(asker, Evaluated::of(Computed::single(value)))),
        }
    }

    fn finish(&mut self) -> Checked<Contents> {
        self.run_until(self.steps.len())?;
        let Evaluator { lesson, setup, .. } = self.evaluator;
        let mut faults = hidden::check_prints(lesson, &self.scope, &lesson.declarations[self.owner].prints);
        let composer = Composer::new(lesson, &self.scope, setup.words, &mut faults);
        let composition = composer.interior(self.owner, Some(&self.stream.work));
        if !faults.is_empty() {
            return Err(faults);
        }
        let is_guarded = self.soundness.check(&self.scope, &composition, &mut self.remarks);
        let remarks = std::mem::take(&mut self.remarks);
        if any_error(&remarks) {
            return Err(remarks);
        }
        Ok(Contents { is_guarded, remarks, ..contents(composition, &self.scope, self.results()) })
    }

    fn results(&self) -> Vec<Local> {
        locals(self.evaluator.lesson, &self.scope, &self.steps[..self.done], self.owner)
    }
}
