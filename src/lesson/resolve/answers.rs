//! What each question's answer is made from, so that no figure beside it and no practice gives that answer away.

use std::collections::HashSet;

use crate::directives::api::{AnswerPart, Argument, Body, Expr, Opt, Scoping};
use crate::expr::{Expression, Handling, Name};
use crate::lesson::resolved::{Id, Resolved};

pub(super) fn trace(lesson: &mut Resolved) {
    for question in 0..lesson.declarations.len() {
        let Some(scoping) = lesson.declarations[question].kind.scoping else { continue };
        for asker in Vec::from_iter(lesson.askers(question)) {
            let names = names_in_answer(lesson, question, asker, scoping);
            let ids = names.iter().filter_map(|(name, _)| lesson.names.get(Some(question), &name.text));
            for id in linked(lesson, question, ids.collect()) {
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
        let Body::Definitions(value) = declaration.kind.body else {
            let source = first_drawn(lesson, id);
            for figure in seen_with(lesson, question) {
                if first_drawn(lesson, figure) == source {
                    lesson.declarations[figure].in_answer.push(AnswerPart { path: name.path.clone(), handling });
                }
            }
            continue;
        };
        if let Some(value) = declaration.options.get(&Opt::new(value.name(), Expr))
            && followed.insert((id, handling))
        {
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

/// A question's own values that are among these, or are tied to them by being computed from one another.
fn linked(lesson: &Resolved, question: Id, mut waiting: Vec<Id>) -> HashSet<Id> {
    let is_own_value = |id: &Id| {
        let own = &lesson.declarations[*id];
        own.owner == Some(question) && !own.kind.makes_answer && !lesson.is_private_in(*id, question)
    };
    let needs = |id: Id| lesson.declarations[id].needs.iter().map(|need| need.id);
    let mut linked = HashSet::new();
    while let Some(id) = waiting.pop() {
        if is_own_value(&id) && linked.insert(id) {
            waiting.extend(needs(id));
            waiting.extend(lesson.inside(question).filter(|&other| needs(other).any(|need| need == id)));
        }
    }
    linked
}
