//! `choice`: one of a question's choices, which holds any Markdown.

use super::api::{
    Body, Call, ChoiceRule, Computed, Expr, Kind, Opt, PartlyShown, Placement, Reader, Shape, Switch, Text,
};
use super::question;
use crate::diagnostic::Checked;
use crate::expr::{Expression, Name};
use crate::markdown::Setting;
use crate::typing::compact;
use crate::value::Value;

const RIGHT: Opt<Condition> = Opt::new("right", Condition);
const LAST: Opt<Switch> = Opt::switch("last");
const WHY: Opt<Text> = Opt::new("why", Text).cosmetic().prose();

pub(super) static KIND: Kind = Kind {
    options: &[&RIGHT, &LAST, &WHY],
    body: Body::Markdown,
    placement: Placement::AtTopOf(&question::KIND),
    may_be_false: true,
    ..Kind::plain("choice", compute)
};

/// An expression, or nothing, which is true.
struct Condition;

impl Reader for Condition {
    type Value = Option<Expression>;
    const IS_FIXED: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Self::Value> {
        (!setting.value.text.is_empty()).then(|| Expr.read(setting)).transpose()
    }

    fn spell(&self, typed: &str, _: &Self::Value) -> String {
        compact(typed)
    }

    fn names(&self, condition: &Self::Value) -> Vec<Name> {
        condition.iter().flat_map(|condition| condition.names.clone()).collect()
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this choice is empty", "write what it says between its fences");
    }
    let rule = ChoiceRule { is_right: is_right(call)?, is_last: call.flag(&LAST), why: call.get(&WHY) };
    let mut out = Computed::shaped(Shape::Choice(rule));
    out.partly_shown.extend(call.typed(&RIGHT).map(|typed| PartlyShown::for_answer(typed.whole())));
    Ok(out)
}

fn is_right(call: &Call) -> Checked<bool> {
    let Some(Some(condition)) = call.get(&RIGHT) else { return Ok(call.has(&RIGHT)) };
    match call.evaluate(&condition)? {
        Value::Bool(truth) => Ok(truth),
        other => {
            let message = format!("`:right:` must be true or false, but this is {}", other.brief());
            call.refuse(&RIGHT, message, "write `:right:` alone, or compare something, as in `n % 2 == 0`")
        }
    }
}
