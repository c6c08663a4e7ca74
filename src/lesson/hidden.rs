//! A value that a figure hides from pupils is private, whoever reads it.
//!
//! A figure that hides its working lists the values that pupils are given, and all its others are hidden. Pupils'
//! content may not read those. A directive that shows nothing of them may, and then its own values are hidden too.

use super::resolved::{Id, Read, Resolved};
use super::scope::{Hidden, Scope};
use super::secrecy::Secrecy;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Computed, Shape};
use crate::expr::Step;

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

fn hidden_at(scope: &Scope, read: &Read, path: &[Step]) -> Option<Hidden> {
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
    match read.name.path.first().and_then(Option::as_ref).filter(|_| is_direct) {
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
