//! What each question's answer is made from, so that no figure beside it and no practice gives that answer away.

use std::collections::HashSet;

use crate::directives::api::{AnswerPart, Argument, Expr, Opt, Scoping};
use crate::expr::{Expression, Handling, Name};
use crate::lesson::resolved::{Id, Resolved};

pub(super) fn trace(lesson: &mut Resolved) {
    for question in 0..lesson.declarations.len() {
        let Some(scoping) = lesson.declarations[question].kind.scoping else { continue };
        let ties = ties(lesson, question);
        for asker in Vec::from_iter(lesson.askers(question)) {
            let names = names_in_answer(lesson, question, asker, scoping);
            let read = values_behind(lesson, question, names.iter().map(|(name, _)| name));
            for id in tied_to(read, &ties) {
                lesson.declarations[id].bears_on.push(asker);
            }
            tell_figures(lesson, question, names);
        }
    }
}

/// The names that the answer to a question, or to one of its parts, reads.
fn names_in_answer(lesson: &Resolved, question: Id, asker: Id, scoping: Scoping) -> Vec<(Name, Handling)> {
    let own = &lesson.declarations[asker];
    let options = scoping.also_valued_by.iter().chain([&scoping.own_value]);
    let answers = options.filter_map(|name| own.options.get(&Opt::new(name, Expr))).chain(own.gaps.iter().cloned());
    let mut names: Vec<_> = answers.flat_map(|answer| names_in(&answer, Handling::Copied)).collect();
    // A choice's options say whether it is right, and then what it prints may be the answer.
    for inner in lesson.inside(asker).map(|id| &lesson.declarations[id]) {
        if inner.kind.makes_answer && !inner.kind.is_part && inner.parent == Some(asker) {
            let reads = lesson.declarations[question].prints.iter().map(|read| &read.name);
            let printed = reads.filter(|name| inner.body.whole().contains(name.span));
            let all = inner.options.names().map(|(name, _)| name).chain(printed);
            names.extend(all.map(|name| (name.clone(), Handling::Copied)));
        }
    }
    names
}

/// `onward` is what the answer does with the expression's value.
fn names_in(expression: &Expression, onward: Handling) -> Vec<(Name, Handling)> {
    expression.names.iter().map(|name| (name.clone(), onward.min(expression.handling(name)))).collect()
}

/// Follows each name through any `let`, and tells the figures that would show pupils its value.
fn tell_figures(lesson: &mut Resolved, question: Id, names: Vec<(Name, Handling)>) {
    let mut waiting: Vec<_> = names.into_iter().map(|(name, handling)| (Some(question), name, handling)).collect();
    let mut followed = HashSet::new();
    while let Some((scope, name, handling)) = waiting.pop() {
        let Some(id) = lesson.names.get(scope, &name.text) else { continue };
        let declaration = &lesson.declarations[id];
        let Some(value) = declaration.definition() else {
            let source = first_drawn(lesson, id);
            for figure in seen_with(lesson, question) {
                if first_drawn(lesson, figure) == source {
                    lesson.declarations[figure].in_answer.push(AnswerPart { path: name.path.clone(), handling });
                }
            }
            continue;
        };
        if followed.insert((id, handling)) {
            let names = names_in(&value, handling).into_iter();
            waiting.extend(names.map(|(name, handling)| (declaration.owner, name, handling)));
        }
    }
}

/// What pupils see in a question, and on its sheet outside any question.
fn seen_with(lesson: &Resolved, question: Id) -> Vec<Id> {
    let outer = lesson.printable_around(question).unwrap_or(question);
    let is_near = |id: &Id| lesson.declarations[*id].owner.is_none_or(|owner| owner == question);
    lesson.inside(outer).filter(|&id| is_near(&id) && !lesson.is_private_in(id, outer)).collect()
}

/// The figure that this one draws again, through any number of `show`s and of `:of:`s that name one of the same kind.
fn first_drawn(lesson: &Resolved, figure: Id) -> Id {
    let source_of = |id: &Id| {
        let own = &lesson.declarations[*id];
        let (_, name) = own.inputs.iter().find(|(option, _)| *option == "of")?;
        let source = lesson.names.get(own.owner, name)?;
        let is_same_kind = lesson.declarations[source].kind.name == own.kind.name;
        (is_same_kind || own.kind.argument == Argument::Figure).then_some(source)
    };
    // Figures may name each other in a circle, which is reported later.
    std::iter::successors(Some(figure), source_of).take(lesson.declarations.len()).last().unwrap_or(figure)
}

/// The sets of a question's values that are worked on together, by a `let`, a figure or an eval that pupils see.
fn ties(lesson: &Resolved, question: Id) -> Vec<HashSet<Id>> {
    let works =
        |expression: &Expression| expression.names.iter().any(|name| expression.handling(name) < Handling::Copied);
    let in_directives = (lesson.inside(question))
        .filter(|&id| lesson.declarations[id].definition().is_none_or(|value| works(&value)))
        .map(|id| with_sources(lesson, question, [id]));
    let evals = lesson.declarations[question].evals.iter().filter(|eval| works(eval));
    let in_evals = evals.map(|eval| values_behind(lesson, question, eval.names.iter()));
    in_directives.chain(in_evals).collect()
}

fn values_behind<'n>(lesson: &Resolved, question: Id, names: impl Iterator<Item = &'n Name>) -> HashSet<Id> {
    with_sources(lesson, question, names.filter_map(|name| lesson.names.get(Some(question), &name.text)))
}

/// Those of these that are public values of the question, and the others that they are computed from.
fn with_sources(lesson: &Resolved, question: Id, ids: impl IntoIterator<Item = Id>) -> HashSet<Id> {
    let mut waiting = Vec::from_iter(ids);
    let mut all = HashSet::new();
    while let Some(id) = waiting.pop() {
        let own = &lesson.declarations[id];
        let is_value = own.owner == Some(question) && !own.kind.makes_answer && !lesson.is_private_in(id, question);
        if is_value && all.insert(id) {
            waiting.extend(own.needs.iter().map(|need| need.id));
        }
    }
    all
}

fn tied_to(mut values: HashSet<Id>, ties: &[HashSet<Id>]) -> HashSet<Id> {
    let mut loose = Vec::from_iter(ties);
    while let Some(place) = loose.iter().position(|tie| !tie.is_disjoint(&values)) {
        values.extend(loose.swap_remove(place));
    }
    values
}
