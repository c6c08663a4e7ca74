//! `choice`: one of a question's choices, which holds any Markdown.

use super::api::{Bindings, Body, Call, Computed, Expr, FOR, Kind, Opt, Placement, Reader, Sentence, Shape, Switch};
use super::shared::choices::Choice;
use super::{part, question};
use crate::diagnostic::Checked;
use crate::expr::{Expression, Name};
use crate::markdown::Setting;
use crate::typing::compact;
use crate::value::Value;

const MOST_ROUNDS: usize = 100;

const RIGHT: Opt<Condition> = Opt::new("right", Condition);
const LAST: Opt<Switch> = Opt::switch("last");
const WHY: Opt<Sentence> = Opt::new("why", Sentence).cosmetic().prose();

pub(super) static KIND: Kind = Kind {
    options: &[&RIGHT, &LAST, &WHY, &FOR],
    body: Body::Markdown,
    placement: Placement::AtTopOf(&[&question::KIND, &part::KIND]),
    may_be_false: true,
    makes_answer: true,
    composes_itself: true,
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
        condition.iter().flat_map(|condition| condition.names.to_vec()).collect()
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this choice is empty", "write what it says between its fences");
    }
    let mut out = Computed::shaped(Shape::Nothing);
    let mut choices = Vec::new();
    let mut values = Vec::new();
    for round in call.rounds(MOST_ROUNDS)? {
        let contents = call.compose(&round, &mut out)?;
        let print = |eval: &Expression| eval.printed(&call.evaluate_with(eval, &round)?, call.words());
        let why = call.get(&WHY).map(|why| why.fill(print)).transpose()?.map(|why| why.text);
        let nodes = contents.sections.into_iter().flat_map(|section| section.nodes).collect();
        let choice = Choice::written(&nodes, is_right(call, &round)?, call.words());
        values.extend(contents.results.into_iter().map(|local| local.value).chain(why.clone().map(Value::from)));
        choices.push(Choice { is_last: call.flag(&LAST), why, addresses: contents.addresses, ..choice });
    }
    if !values.is_empty() {
        out.set("values", Value::list(values));
    }
    out.offer(choices);
    Ok(out)
}

fn is_right(call: &Call, round: &Bindings) -> Checked<bool> {
    let Some(Some(condition)) = call.get(&RIGHT) else { return Ok(call.has(&RIGHT)) };
    match call.evaluate_with(&condition, round)? {
        Value::Bool(truth) => Ok(truth),
        other => {
            let message = format!("`:right:` must be true or false, but this is {}", other.brief());
            call.refuse(&RIGHT, message, "write `:right:` alone, or compare something, as in `n % 2 == 0`")
        }
    }
}
