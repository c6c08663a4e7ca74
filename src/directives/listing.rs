//! `listing`: a highlighted program with computed values in it, which is never run.

use super::api::{Argument, Body, Call, Computed, Kind, Opt, Sentence};
use crate::diagnostic::Checked;
use crate::expr::Expression;
use crate::figure::Figure;

/// A record holds the code as it is printed.
const LINES: Opt<Sentence> = Opt::new("body", Sentence).prose();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Content,
    body: Body::Read(&LINES),
    is_language: true,
    ..Kind::figure("listing", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this listing is empty", "write its lines between its fences");
    }
    let filled = call.value(&LINES).fill(|expression| spelt(call, expression))?;
    let mut out = Computed::default();
    out.set("code", filled.text.as_str());
    out.show(Figure::Listing { language: call.argument.into(), code: filled.text });
    Ok(out)
}

/// As a program has it, with no marks between its digits, whatever the lesson's language.
fn spelt(call: &Call, expression: &Expression) -> Checked<String> {
    let value = call.evaluate(expression)?;
    expression.printed(&value, call.words())?;
    let spelt =
        if call.argument.starts_with("py") && value.as_text().is_none() { value.python() } else { value.spelt() };
    let is_raised =
        ["**", " **"].iter().any(|power| call.body.text.contains(&format!("`{}`{power}", expression.source.text)));
    let is_fraction = value.as_number().is_some() && spelt.contains('/');
    Ok(if is_fraction || is_raised && spelt.starts_with('-') { format!("({spelt})") } else { spelt })
}
