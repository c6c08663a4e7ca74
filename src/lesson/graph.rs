//! The order in which directives are computed: that of the text, but each after those that it builds on.

use std::collections::{HashMap, HashSet};

use super::resolved::{Id, Resolved};
use crate::diagnostic::{Fault, Span};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// What a directive hands to those inside it.
    Provide(Id),
    Compute(Id),
}

impl Step {
    pub(super) fn id(self) -> Id {
        let (Self::Provide(id) | Self::Compute(id)) = self;
        id
    }
}

/// A step that must come first, and the place in the text that makes it so.
pub(super) struct Edge {
    pub step: Step,
    span: Span,
}

pub(super) fn prerequisites(lesson: &Resolved, step: Step) -> Vec<Edge> {
    let declaration = &lesson.declarations[step.id()];
    let mut edges: Vec<Edge> =
        declaration.needs.iter().map(|need| Edge { step: Step::Compute(need.id), span: need.span }).collect();
    let providers = lesson.lineage(step.id()).filter(|&id| lesson.declarations[id].kind.provide.is_some());
    let provider = providers.map(Step::Provide).find(|provider| *provider != step);
    edges.extend(provider.map(|step| Edge { step, span: declaration.span }));
    // In order, so that each can keep clear of what the others have put on a sheet.
    if declaration.kind.varies {
        let previous = lesson.varying_before(step.id()).next();
        edges.extend(previous.map(|id| Edge { step: Step::Compute(id), span: declaration.span }));
    }
    if provider == Some(Step::Provide(step.id())) || declaration.kind.varies {
        let varying = lesson.inside(step.id()).filter(|&id| lesson.declarations[id].kind.varies);
        edges.extend(varying.map(|id| Edge { step: Step::Compute(id), span: lesson.declarations[id].span }));
    }
    edges
}

/// These steps and all that they build on, each after its prerequisites. A circle is an error, and is cut.
/// What a step needs from another scope is taken to be ready.
pub(super) fn in_order(
    lesson: &Resolved,
    wanted: impl IntoIterator<Item = Step>,
    faults: &mut Vec<Fault>,
) -> Vec<Step> {
    let mut order = Vec::new();
    let mut finished = HashSet::new();
    // For each step that has been started, the place of the edge that it is following.
    let mut following: HashMap<Step, Span> = HashMap::new();
    // A chain may be as long as the lesson, so this search keeps a stack of its own.
    let mut stack = Vec::new();
    for root in wanted {
        if !finished.contains(&root) {
            stack.push((root, prerequisites(lesson, root).into_iter()));
        }
        while let Some((step, edges)) = stack.last_mut() {
            let owner = |step: Step| lesson.declarations[step.id()].owner;
            let Some(edge) = edges.find(|edge| !finished.contains(&edge.step) && owner(edge.step) == owner(*step))
            else {
                finished.insert(*step);
                order.push(*step);
                stack.pop();
                continue;
            };
            following.insert(*step, edge.span);
            match following.get(&edge.step) {
                Some(span) => faults.push(circle(lesson, edge.step, *span)),
                None => stack.push((edge.step, prerequisites(lesson, edge.step).into_iter())),
            }
        }
    }
    order
}

fn circle(lesson: &Resolved, step: Step, span: Span) -> Fault {
    let key = &lesson.declarations[step.id()].key;
    Fault::error(span, format!("`{key}` is built on itself, by way of this"))
        .hint("start the chain from a directive that names no other")
}
