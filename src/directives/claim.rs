//! `claim`: what the prose relies on. It prints nothing, and fails the build when it is false.

use super::api::{Argument, Body, Call, Computed, Kind, Lines, Opt, Privacy, Shape};
use crate::diagnostic::{Checked, Fault, keep_all};
use crate::expr::Expression;
use crate::value::Value;

const LINES: Opt<Lines> = Opt::new("body", Lines).prose();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Label,
    body: Body::Read(&LINES),
    privacy: Privacy::Everything,
    is_guard: true,
    ..Kind::plain("claim", compute)
};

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
