//! `listing`: a highlighted program with computed values in it, which is never run.

use super::api::{Argument, Body, Call, Computed, Kind, Opt, Reader};
use crate::diagnostic::Checked;
use crate::expr::{Name, Template};
use crate::figure::Figure;
use crate::markdown::Setting;

/// A record holds the code as it is printed.
const LINES: Opt<Lines> = Opt::new("body", Lines).prose();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Content,
    body: Body::Read(&LINES),
    is_language: true,
    ..Kind::figure("listing", compute)
};

struct Lines;

impl Reader for Lines {
    type Value = Template;

    fn read(&self, setting: &Setting) -> Checked<Template> {
        Template::parse(&setting.value)
    }

    fn names(&self, lines: &Template) -> Vec<Name> {
        lines.names().cloned().collect()
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this listing is empty", "write its lines between its fences");
    }
    // A program spells a number with no marks between its digits, whatever the lesson's language.
    let filled = call.value(&LINES).fill(|expression| {
        let value = call.evaluate(expression)?;
        expression.printed(&value, call.words()).map(|_| value.spelt())
    })?;
    let mut out = Computed::default();
    out.set("code", filled.text.as_str());
    out.show(Figure::Listing { language: call.argument.into(), code: filled.text });
    Ok(out)
}
