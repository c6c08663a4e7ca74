//! `exercise`: a task with a starter that must fail its tests, and a solution that must pass them.

mod generated;
mod listed;

use std::sync::Arc;

use super::api::{
    Body, Call, Choice, Computed, Inner, Kind, Noun, Opt, Pattern, Placement, Privacy, Shape, Subject, Whole,
};
use super::shared::trial::Trial;
use super::{blocks, panels, python};
use crate::diagnostic::{Checked, Fault};
use crate::document::PanelStyle;
use crate::python::Tests;

const STARS: Opt<Whole> = Opt::new("stars", Whole(1, 3));
const FUNCTION: Opt<Pattern<String>> =
    Opt::new("function", Pattern { expected: "write the function's name alone, as `diagnose`", parse: function_name });
const GENERATED: Opt<Choice<generated::Generate>> = Opt::new("tests", Choice(&generated::GENERATORS));

pub(super) static KIND: Kind = Kind {
    options: &[&STARS, &FUNCTION, &GENERATED],
    noun: Some(Noun::Exercise),
    provide: Some(trial),
    ..Kind::panel("exercise", compute)
};

/// Its cases are published with the starter, so it cannot stand in a private panel.
pub(super) static TESTS: Kind = Kind {
    body: Body::Code,
    placement: Placement::DirectlyInside(&KIND),
    ..Kind::plain("tests", |_| Ok(Computed::shaped(Shape::Nothing)))
};

/// Programs that the tests must fail. They are near misses, so they are kept from pupils as the solution is.
pub(super) static WRONG: Kind = Kind {
    placement: Placement::DirectlyInside(&KIND),
    privacy: Privacy::Everything,
    ..Kind::panel("wrong", panels::folded_for_teachers)
};

fn function_name(typed: &str) -> Option<String> {
    let is_name =
        typed.starts_with(|c: char| !c.is_ascii_digit()) && typed.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| typed.into())
}

fn compute(call: &Call) -> Checked<Computed> {
    Ok(Computed::shaped(Shape::Panel(PanelStyle::Task { stars: call.get(&STARS).unwrap_or(0) })))
}

/// The starter is its own first cell, and the solution the first cell in its `solution` panel.
fn trial(call: &Call) -> Checked<Subject> {
    let mut inside = call.lesson.inside();
    inside.retain(|inner| !inner.path.contains(&KIND.name));
    let cells = inside.iter().filter(|inner| [python::KIND.name, blocks::KIND.name].contains(&inner.kind));
    let cells_in = |panel: Option<&'static str>| cells.clone().filter(move |cell| cell.path.first() == panel.as_ref());
    let starter = cells_in(None).next();
    let solution = cells_in(Some(panels::SOLUTION.name)).next();
    let wrong: Vec<&Inner> = cells_in(Some(WRONG.name)).collect();
    let tests = tests(call, &inside)?;
    if let Some(tests) = &tests {
        check_cell(call, starter, "starter", tests)?;
        check_cell(call, solution, "solution", tests)?;
        wrong.iter().try_for_each(|cell| check_cell(call, Some(cell), "wrong program", tests))?;
    }
    for panel in inside.iter().filter(|inner| inner.kind == WRONG.name) {
        check_wrong_panel(panel, &inside, &wrong, tests.is_some())?;
    }
    Ok(Arc::new(Trial {
        tests,
        starter: starter.map(|cell| cell.id),
        solution: solution.map(|cell| cell.id),
        wrong: wrong.iter().map(|cell| cell.id).collect(),
    }))
}

/// A `wrong` panel that tried nothing would be a check that cannot fail.
fn check_wrong_panel(panel: &Inner, inside: &[Inner], wrong: &[&Inner], has_tests: bool) -> Checked<()> {
    let held = inside.iter().skip_while(|inner| inner.id != panel.id).skip(1);
    let mut held = held.take_while(|inner| !inner.path.is_empty());
    let (message, hint) = if !has_tests {
        ("there are no tests for a wrong program to fail", "give the exercise `:tests:`, or a `tests` directive")
    } else if !held.any(|inner| wrong.iter().any(|cell| cell.id == inner.id)) {
        ("this `wrong` panel holds no program", "put a `{python}` or `{blocks}` cell in it, with the braces")
    } else {
        return Ok(());
    };
    Err(Fault::error(panel.span, message).hint(hint).into())
}

fn check_cell(call: &Call, cell: Option<&Inner>, role: &str, tests: &Tests) -> Checked<()> {
    match (cell, tests.function.as_deref()) {
        (None, _) => call.fail(
            format!("this exercise has tests, but no {role}"),
            "give it a `python` or `blocks` cell to start from, and a `solution` panel with a cell that passes",
        ),
        (Some(cell), Some(function)) if cell.kind == blocks::KIND.name => {
            let fault = Fault::error(cell.span, format!("blocks cannot define `{function}`, which the tests call"));
            Err(fault.hint(format!("make the {role} a `python` cell, or give the tests `input` cases")).into())
        }
        _ => Ok(()),
    }
}

/// From `:tests:`, or from a `tests` directive.
fn tests(call: &Call, inside: &[Inner]) -> Checked<Option<Tests>> {
    let function = call.get(&FUNCTION);
    let lists: Vec<&Inner> = inside.iter().filter(|inner| inner.kind == TESTS.name && inner.path.is_empty()).collect();
    match (call.get(&GENERATED), &lists[..]) {
        (_, [_, second, ..]) => {
            let fault = Fault::error(second.span, "this exercise already has a `tests` directive");
            Err(fault.hint("put all its cases in one").into())
        }
        (Some(_), [_]) => {
            call.refuse(&GENERATED, "this exercise has both `:tests:` and a `tests` directive", "keep one or the other")
        }
        (Some(generate), []) => generate(call, function).map(Some),
        (None, [list]) => listed::listed(list, function).map(Some),
        (None, []) if function.is_some() => {
            let hint = "add `:tests: diagnose`, or a `tests` directive";
            call.refuse(&FUNCTION, "there are no tests to call this function", hint)
        }
        (None, []) => Ok(None),
    }
}
