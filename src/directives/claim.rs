//! `claim`: what the prose relies on. It prints nothing, and fails the build when it is false.

use super::api::{Argument, Body, Call, Computed, Kind, Opt, Privacy, Reader, Shape};
use crate::diagnostic::{Checked, Fault, keep_all};
use crate::expr::{Expression, Name};
use crate::markdown::Setting;
use crate::value::Value;

const LINES: Opt<Lines> = Opt::new("body", Lines).prose();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Label,
    body: Body::Read(&LINES),
    privacy: Privacy::Everything,
    is_guard: true,
    ..Kind::plain("claim", compute)
};

/// One expression a line, and `#` comments. A line that cannot be read does not stop the others being judged.
struct Lines;

impl Reader for Lines {
    type Value = Vec<Checked<Expression>>;

    fn read(&self, setting: &Setting) -> Checked<Self::Value> {
        let body = &setting.value;
        let lines = body.text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        Ok(lines.map(|line| Expression::parse(&body.part(line))).collect())
    }

    fn names(&self, lines: &Self::Value) -> Vec<Name> {
        lines.iter().flatten().flat_map(|line| line.names.clone()).collect()
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    let lines = call.value(&LINES);
    if lines.is_empty() {
        return call.fail("this claim claims nothing", "write one expression a line, as `all.missed[3] == 0`");
    }
    let mut faults = Vec::new();
    for line in lines {
        keep_all(line.and_then(|line| judge(call, &line)), &mut faults);
    }
    if faults.is_empty() { Ok(Computed::shaped(Shape::Nothing)) } else { Err(faults) }
}

fn judge(call: &Call, line: &Expression) -> Checked<()> {
    let span = line.source.whole();
    let fault = match call.evaluate(line)? {
        Value::Bool(true) => return Ok(()),
        Value::Bool(false) => {
            let hints = call.in_context(|context| line.evidence(context));
            Fault { hints, ..Fault::error(span, "this claim is false") }
                .hint("mend the lesson and its claim together, so that the prose stays true")
        }
        other => Fault::error(span, format!("a claim must be true or false, but this is {}", other.brief()))
            .hint("compare it with something, as in `x == 3`"),
    };
    Err(fault.into())
}
