//! The test cases that an author lists for an exercise.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::diagnostic::{Checked, Fault};
use crate::directives::api::Inner;
use crate::python::{Given, TestCase, Tests};
use crate::yaml::{self, Typed};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedCase {
    args: Option<Vec<Json>>,
    input: Option<Json>,
    expect: Json,
}

pub(super) fn listed(list: &Inner, function: Option<String>) -> Checked<Tests> {
    let body = list.body;
    let example = "write each case as `- args: [3]` or `- input: [3, 4]`, with `expect: 9` under it";
    let listed: Option<Vec<ListedCase>> = yaml::read(&body.text)
        .map_err(|fault| Fault::error(body.span(fault.span.start..fault.span.end), fault.message).hint(example))?;
    // What is typed in and printed out is text, so `1.50` and `True` must stay as they were written.
    let typed = yaml::read_typed(&body.text).map_or(Typed::Empty, |(typed, _)| typed);
    let mut cases = Vec::new();
    for (place, case) in listed.into_iter().flatten().enumerate() {
        let lines = |key| typed.item(place).and_then(|case| case.field(key)).map(Typed::lines).unwrap_or_default();
        let (given, expect) = match (case.args, case.input, &function) {
            (Some(arguments), None, Some(_)) => (Given::Args(arguments), case.expect),
            (None, _, None) => (Given::Input(lines("input")), lines("expect").join("\n").into()),
            _ => {
                let fault = Fault::error(list.span, format!("case {} does not suit this exercise", place + 1));
                return Err(fault
                    .hint("use `args` when the exercise has `:function:`, and `input` when it has none")
                    .into());
            }
        };
        cases.push(TestCase { given, expect, cards: None });
    }
    if cases.is_empty() {
        return Err(Fault::error(list.span, "there are no test cases here").hint(example).into());
    }
    Ok(Tests { function, earlier_count: cases.len(), cases })
}
