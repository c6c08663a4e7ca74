//! The cells of an exercise that are put to its tests: the starter, the solution and any wrong programs.

use super::cell_options::{ALT, ECHO, EXPORT};
use super::programs::Chain;
use super::reveal::REVEAL;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Declared};
use crate::python::{Exception, FailedCase, Given, Run, Tests};

/// What an exercise provides to the cells in it, each of which it knows by its id.
pub(crate) struct Trial {
    pub tests: Option<Tests>,
    pub starter: Option<usize>,
    pub solution: Option<usize>,
    pub wrong: Vec<usize>,
}

impl Trial {
    /// `None` for a cell that is not put to the tests.
    pub(super) fn cell(&self, call: &Call, chain: &Chain) -> Option<Checked<Computed>> {
        match &self.tests {
            tests if self.starter == Some(call.id) => Some(starter(call, chain, tests.as_ref())),
            Some(tests) if self.solution == Some(call.id) => Some(solution(call, chain, tests)),
            Some(tests) if self.wrong.contains(&call.id) => Some(wrong(call, chain, tests)),
            _ => None,
        }
    }
}

/// These cells show no output of their own.
fn refuse_output_options(call: &Call, role: &str) -> Checked<()> {
    let options: [&dyn Declared; 4] = [&EXPORT, &ECHO, &ALT, &REVEAL];
    let Some(option) = options.into_iter().find(|option| call.has(*option)) else { return Ok(()) };
    let message = format!("`:{}:` does not apply to an exercise's {role}", option.name());
    call.refuse(option, message, "remove it, or use it on a cell outside the exercise")
}

/// It must pass.
fn solution(call: &Call, chain: &Chain, tests: &Tests) -> Checked<Computed> {
    refuse_output_options(call, "starter or solution")?;
    let run = chain.run(call, Some(tests))?;
    if let Some(fault) = failure(call, chain, &run, tests) {
        return Err(fault.into());
    }
    Ok(Computed { figures: vec![chain.listing()], run: Some(run), ..Computed::default() })
}

/// It must fail, and is the cell that a pupil edits.
fn starter(call: &Call, chain: &Chain, tests: Option<&Tests>) -> Checked<Computed> {
    refuse_output_options(call, "starter or solution")?;
    let mut out = Computed::default();
    if let Some(tests) = tests {
        let run = chain.run(call, Some(tests))?;
        if passes(&run) {
            let hint = "leave the pupil something to write, or add a harder case";
            return call.fail("the starter already passes every test", hint);
        }
        out.run = Some(bare_failure(run));
    }
    out.show(chain.widget(call, tests, vec![chain.listing()]));
    Ok(out)
}

/// It must fail by its own logic: a typo of the author's would fail any tests at all.
fn wrong(call: &Call, chain: &Chain, tests: &Tests) -> Checked<Computed> {
    const TYPOS: [&str; 5] = ["SyntaxError", "IndentationError", "TabError", "NameError", "ModuleNotFoundError"];
    refuse_output_options(call, "wrong programs")?;
    let run = chain.run(call, Some(tests))?;
    if let Some(error) = exception(&run).filter(|error| run.error.is_some() || TYPOS.contains(&error.kind.as_str())) {
        let fault = chain.fault(error, call.span);
        let fault = Fault::error(fault.span, format!("this wrong program cannot be run: {}", fault.message));
        return Err(fault.hint("mend the typo, so that the tests are tried on the mistake that you meant").into());
    }
    if passes(&run) {
        let hint = "add a case that it fails, in a `tests` directive; or remove it, if it is right after all";
        return call.fail("this wrong program passes every test", hint);
    }
    Ok(Computed { figures: vec![chain.listing()], run: Some(bare_failure(run)), ..Computed::default() })
}

fn passes(run: &Run) -> bool {
    run.failed.is_none() && run.error.is_none()
}

fn exception(run: &Run) -> Option<&Exception> {
    run.error.as_ref().or(run.failed.as_ref().and_then(|failed| failed.error.as_ref()))
}

/// How a program fails differs between Python's versions, and only that it fails matters.
fn bare_failure(run: Run) -> Run {
    let failed = run.failed.map(|failed| FailedCase { got: None, error: None, ..failed });
    Run { output: Vec::new(), error: run.error.filter(|_| failed.is_none()), failed, ..run }
}

/// Why a solution fails, if it does.
fn failure(call: &Call, chain: &Chain, run: &Run, tests: &Tests) -> Option<Fault> {
    let fault = match exception(run) {
        Some(error) => {
            let fault = chain.fault(error, call.span);
            Fault::error(fault.span, format!("the solution fails a test with {}", fault.message))
        }
        None if passes(run) => return None,
        None => Fault::error(call.span, "the solution fails a test"),
    };
    Some(Fault { hints: describe_failure(run, tests), ..fault })
}

fn describe_failure(run: &Run, tests: &Tests) -> Vec<String> {
    let Some((failed, case)) = run.failed.as_ref().and_then(|failed| Some((failed, tests.cases.get(failed.case)?)))
    else {
        return vec!["mend the solution".into()];
    };
    let given = match &case.given {
        Given::Args(arguments) => format!("given the arguments {}", serde_json::Value::from(&arguments[..])),
        Given::Input(lines) => format!("given the input {}", serde_json::Value::from(&lines[..])),
    };
    let got = failed.got.as_ref().filter(|_| failed.error.is_none()).map(|got| format!(", but it gave {got}"));
    vec![given, format!("{} was expected{}", case.expect, got.unwrap_or_default())]
}
