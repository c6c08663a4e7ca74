//! A value that a figure hides from pupils is private, whoever reads it.
//!
//! A figure that hides its working lists the values that pupils are given, and all its others are hidden. Pupils'
//! content may not read those. A directive that shows nothing of them may, and then its own values are hidden too.

use std::collections::HashSet;

use super::resolved::{Id, Read, Resolved};
use super::scope::{Hidden, Scope};
use super::secrecy::Secrecy;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{AnswerPart, Body, Computed, Expr, Opt, Scoping, Shape};
use crate::expr::{Expression, Name};
use crate::value::Key;

/// Tells each figure in a question which of its values go into that question's answer, straight or through a `let`.
pub(super) fn trace_answers(lesson: &mut Resolved) {
    for owner in 0..lesson.declarations.len() {
        let Some(scoping) = lesson.declarations[owner].kind.scoping else { continue };
        let mut waiting = names_in_answers(lesson, owner, scoping);
        let mut followed = HashSet::new();
        while let Some((name, is_copied)) = waiting.pop() {
            let found = lesson.names.get(Some(owner), &name.text);
            let Some(id) = found.filter(|&id| lesson.declarations[id].owner == Some(owner)) else { continue };
            let declaration = &mut lesson.declarations[id];
            let Body::Definitions(value) = declaration.kind.body else {
                declaration.in_answer.push(AnswerPart { field: name.path.first().map(Key::to_string), is_copied });
                continue;
            };
            if let Some(value) = declaration.options.get(&Opt::new(value.name(), Expr))
                && followed.insert((id, is_copied))
            {
                waiting.extend(names_in(&value, is_copied));
            }
        }
    }
}

/// Each comes with whether its value is, as it stands, an answer.
fn names_in_answers(lesson: &Resolved, owner: Id, scoping: Scoping) -> Vec<(Name, bool)> {
    let mut names = Vec::new();
    for asker in lesson.askers(owner).map(|id| &lesson.declarations[id]) {
        let options = scoping.also_valued_by.iter().chain([&scoping.own_value]);
        let given = options.filter_map(|name| asker.options.get(&Opt::new(name, Expr)));
        for answer in given.chain(asker.gaps.iter().cloned()) {
            names.extend(names_in(&answer, true));
        }
    }
    // A choice's options say whether it is right, and then what it prints may be the answer.
    for inner in lesson.inside(owner).map(|id| &lesson.declarations[id]) {
        if inner.kind.makes_answer && !inner.kind.is_part {
            let reads = lesson.declarations[owner].prints.iter().map(|read| &read.name);
            let printed = reads.filter(|name| inner.body.whole().contains(name.span));
            names.extend(inner.options.names().map(|(name, _)| name).chain(printed).map(|name| (name.clone(), true)));
        }
    }
    names
}

fn names_in(expression: &Expression, is_copied: bool) -> impl Iterator<Item = (Name, bool)> {
    expression.names.iter().map(move |name| (name.clone(), is_copied && expression.copies(name)))
}

/// Refuses each of these evals that would print a hidden value.
pub(super) fn check_prints<'r>(
    lesson: &Resolved,
    scope: &Scope,
    prints: impl IntoIterator<Item = &'r Read>,
) -> Vec<Fault> {
    let refusal = |read: &Read| {
        let hidden = hidden_at(scope, read, &read.name.path).filter(|hidden| read.secrecy < hidden.secrecy)?;
        Some(refusal(lesson, scope, read, hidden, None))
    };
    prints.into_iter().filter_map(refusal).collect()
}

/// Says whether a directive that has just been computed has hidden values. It is an error if it shows another's.
pub(super) fn judge(lesson: &Resolved, scope: &Scope, id: Id, computed: &mut Computed) -> Checked<Option<Hidden>> {
    let declaration = &lesson.declarations[id];
    let mut inherited: Option<Hidden> = None;
    let mut faults = Vec::new();
    for read in &declaration.reads {
        let Some(hidden) = hidden_at(scope, read, &read.name.path) else { continue };
        let partial = computed.partly_shown.iter().find(|input| input.span.contains(read.name.span));
        let shows_it = match partial {
            _ if matches!(computed.shape, Shape::Nothing) => false,
            Some(input) => input.paths.iter().any(|path| hidden_at(scope, read, path).is_some()),
            None => true,
        };
        if shows_it && read.secrecy < hidden.secrecy {
            faults.push(refusal(lesson, scope, read, hidden, computed.how_to_conceal));
        }
        // A directive that uses only the given part of its input hides nothing by that.
        let uses_it = partial.is_none_or(|input| input.uses_the_rest) || shows_it;
        if uses_it && inherited.is_none_or(|known| known.secrecy < hidden.secrecy) {
            inherited = Some(hidden);
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    if inherited.is_some() {
        computed.givens = Some(Default::default());
    }
    // What a question hides differs on each variant, so its own solution may tell a pupil who has practised.
    let secrecy = if declaration.owner.is_some() { Secrecy::Working } else { Secrecy::Private };
    Ok(inherited.or(computed.givens.as_ref().map(|_| Hidden { by: id, secrecy })))
}

fn hidden_at(scope: &Scope, read: &Read, path: &[Key]) -> Option<Hidden> {
    let result = scope.result(read.id)?;
    result.hidden.filter(|_| result.computed.givens.as_ref().is_some_and(|givens| !givens.cover(path)))
}

fn refusal(lesson: &Resolved, scope: &Scope, read: &Read, hidden: Hidden, way_out: Option<&str>) -> Fault {
    let name = &read.name.text;
    let hider = &lesson.declarations[hidden.by];
    let source = hider.key.rsplit('.').next().unwrap_or_default();
    let is_direct = hidden.by == read.id;
    let message = match is_direct {
        true => format!("this would show pupils what `{name}` hides from them"),
        false => format!("this would show pupils `{name}`, which comes from what `{source}` hides from them"),
    };
    let panels = if read.secrecy == Secrecy::Working { "`teacher`" } else { "`teacher` or `solution`" };
    let mut fault = Fault::error(read.name.span, message).hint(format!("move this into a {panels} panel"));
    fault.hints.extend(way_out.map(Into::into));
    if let Some(listed) = scope.result(hidden.by).and_then(|result| result.computed.listed_givens(source)) {
        fault = fault.hint(format!("pupils' content may use {listed}"));
    }
    match read.name.path.first().filter(|_| is_direct) {
        _ if hider.kind.is_part => {
            fault.hint("if pupils are meant to know it, give it a name in a `let`, and use that")
        }
        Some(field) => {
            fault.hint(format!("if pupils are meant to know it, give `{source}` the line `:public: {field}`"))
        }
        None if is_direct => fault.hint("take just the value that is needed, which a `let` can give a name"),
        None => fault.hint(format!("if pupils are meant to know those values, list them in `:public:` on `{source}`")),
    }
}
