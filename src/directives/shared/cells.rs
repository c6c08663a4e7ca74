//! A cell, whether it is shown as text or as blocks: its options, its run and what it shows.

use std::sync::Arc;

use super::cell_options::{ALT, ECHO, EXPORT};
use super::cell_output;
use super::programs::{Blocks, Chain, Program};
use super::reveal::REVEAL;
use super::trial::Trial;
use crate::diagnostic::Checked;
use crate::directives::api::{
    Call, Computed, Field, Givens, Names, Opt, PartlyShown, Reader, Recording, Reference, Shape,
};
use crate::figure::Figure;
use crate::markdown::Setting;
use crate::python::{Cell, Run, exported_value};
use crate::typing::{entries, tidy, unquoted, yes_or_no};
use crate::value::{Key, Value};

pub(crate) const CONTINUES: Opt<Reference> =
    Opt::new("continues", Reference { wanted: "a `python` cell", reads: "stdout" });
pub(crate) const GIVEN: Opt<Names> = Opt::new("given", Names);
pub(crate) const INPUT: Opt<InputLines> = Opt::new("input", InputLines);
pub(crate) const RAISES: Opt<Ending> = Opt::new("raises", Ending).default("false");

/// `3 | 4`, or `[3, 4]`.
pub(crate) struct InputLines;

impl Reader for InputLines {
    type Value = Vec<String>;

    fn read(&self, setting: &Setting) -> Checked<Vec<String>> {
        let typed = setting.value.text.as_str();
        let lines = if typed.starts_with('[') && typed.ends_with(']') {
            entries(typed)
        } else if typed.contains('|') {
            typed.split('|').map(str::trim).collect()
        } else {
            vec![unquoted(typed)]
        };
        Ok(lines.into_iter().map(Into::into).collect())
    }

    fn spell(&self, _: &str, lines: &Vec<String>) -> String {
        lines.join(" | ")
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Raises {
    Nothing,
    Anything,
    Exception(String),
}

/// Yes, no, or an exception's name.
pub(crate) struct Ending;

impl Reader for Ending {
    type Value = Raises;

    fn read(&self, setting: &Setting) -> Checked<Raises> {
        let typed = tidy(unquoted(&setting.value.text));
        Ok(match yes_or_no(&typed) {
            Some(false) => Raises::Nothing,
            None if !typed.is_empty() => Raises::Exception(typed),
            _ => Raises::Anything,
        })
    }

    fn spell(&self, _: &str, raises: &Raises) -> String {
        match raises {
            Raises::Exception(name) => name.clone(),
            other => (*other == Raises::Anything).to_string(),
        }
    }
}

pub(crate) fn compute(call: &Call, blocks: Option<Blocks>, editable: bool) -> Checked<Computed> {
    let chain = chain(call, blocks)?;
    let tried = call.provided::<Trial>().and_then(|trial| trial.cell(call, &chain));
    let mut out = tried.unwrap_or_else(|| plain_cell(call, &chain, editable))?;
    out.offer(chain);
    Ok(out)
}

fn raises(call: &Call) -> Raises {
    call.get(&RAISES).unwrap_or(Raises::Nothing)
}

fn chain(call: &Call, blocks: Option<Blocks>) -> Checked<Chain> {
    // See `Job::earlier_hash`.
    let was_hashed = |field: &Field| {
        field.since == 1
            || ['"', '\''].iter().any(|quote| call.body.text.contains(&format!("{quote}{}{quote}", field.name)))
    };
    let cell = Cell {
        code: call.body.text.clone(),
        input: call.get(&INPUT).unwrap_or_default(),
        given: given(call, |_| true)?,
        earlier_given: given(call, was_hashed)?,
        raises: raises(call) != Raises::Nothing,
        export: call.get(&EXPORT).unwrap_or_default(),
    };
    let earlier = call.referenced(&CONTINUES, Computed::subject::<Chain>)?;
    let mut programs = earlier.map(|chain| chain.0.clone()).unwrap_or_default();
    programs.push(Arc::new(Program::new(call.key, cell, call.body.clone(), blocks)));
    Ok(Chain(programs))
}

/// The results that `:given:` names, as a Python dict.
fn given(call: &Call, wanted: impl Fn(&Field) -> bool) -> Checked<String> {
    let mut results = Vec::new();
    for name in call.get(&GIVEN).unwrap_or_default() {
        results.push((Key::Text(name.text.clone()), call.result(&name)?.value_for_cell(&wanted)));
    }
    Ok(Value::map(results).python())
}

fn plain_cell(call: &Call, chain: &Chain, editable: bool) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this cell has no code", "write the program between the fences");
    }
    let run = chain.run(call, None)?;
    check_ending(call, chain, &run)?;
    let mut out = Computed::default();
    out.set("stdout", cell_output::stdout(&run));
    export(call, &run, &mut out)?;
    let mut output = cell_output::figures(call, chain, &run)?;
    describe(call, &mut output)?;
    let mut figures = Vec::from_iter((call.get(&ECHO) != Some(false)).then(|| chain.listing()));
    if call.flag(&REVEAL) { &mut figures } else { &mut out.answer }.append(&mut output);
    if !call.flag(&REVEAL) {
        out.givens = Some(Givens::default());
        // An editor is handed all that its program is.
        let inputs = [call.span_of(&GIVEN), call.span_of(&CONTINUES)];
        out.partly_shown.extend(inputs.into_iter().filter(|_| !editable).map(PartlyShown::for_answer));
    }
    out.how_to_conceal = Some("or give the cell `:reveal: false`, and no `:editable:`");
    if figures.is_empty() && out.answer.is_empty() {
        out.shape = Shape::Nothing;
    }
    out.figures = if editable { vec![chain.widget(call, None, figures)] } else { figures };
    out.run = Some(run);
    Ok(out)
}

/// The record of the run holds them already.
fn export(call: &Call, run: &Run, out: &mut Computed) -> Checked<()> {
    for name in call.get(&EXPORT).unwrap_or_default() {
        if name == "stdout" {
            return call.refuse(&EXPORT, "`stdout` is already what the cell prints", "give the variable another name");
        }
        let Some(value) = run.exported.get(&name).and_then(exported_value) else {
            return call.refuse(
                &EXPORT,
                format!("this cell gave no value for `{name}`"),
                "a cell that fails exports nothing",
            );
        };
        out.set(&name, value).recording = Recording::Never;
    }
    Ok(())
}

/// `:alt:` says what the cell's pictures show.
fn describe(call: &Call, output: &mut [Figure]) -> Checked<()> {
    let Some(alt) = call.get(&ALT) else { return Ok(()) };
    let pictures =
        output.iter_mut().filter_map(|figure| if let Figure::Drawings(all) = figure { Some(all) } else { None });
    let mut pictures = pictures.flatten().peekable();
    if pictures.peek().is_none() || alt.is_empty() {
        let hint = "`:alt:` says in words what `show_grid` or `show_svg` draws; words under the cell go in `:caption:`";
        return call.refuse(&ALT, "there is no picture here, or no words for it", hint);
    }
    pictures.for_each(|picture| picture.alt.clone_from(&alt));
    Ok(())
}

fn check_ending(call: &Call, chain: &Chain, run: &Run) -> Checked<()> {
    match (&run.error, raises(call)) {
        (None, Raises::Nothing) => Ok(()),
        (Some(error), _) if error.kind == "ExportError" => {
            call.refuse(&EXPORT, &error.message, "a cell can export numbers, text, truths, lists and dicts")
        }
        (None, _) => call.refuse(
            &RAISES,
            "this cell was meant to fail, but it ran to its end",
            "remove `:raises:`, or restore the mistake",
        ),
        (Some(error), raises) if raises == Raises::Nothing || error.kind == "OutputLimit" => {
            Err(chain.fault(error, call.span).into())
        }
        (Some(error), Raises::Exception(name)) if name != error.kind => call.refuse(
            &RAISES,
            format!("this cell raises {}, not {name}: {}", error.kind, error.message),
            format!("mend the code, or write `:raises: {}`", error.kind),
        ),
        (Some(_), _) => Ok(()),
    }
}
