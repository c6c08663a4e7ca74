//! `let`: values with names. It prints nothing.

use super::api::{Argument, Body, Call, Computed, Expr, Kind, Opt};
use crate::diagnostic::Checked;

/// A record holds the value, however it was worked out.
const VALUE: Opt<Expr> = Opt::new("body", Expr).prose();

pub(super) static KIND: Kind =
    Kind { argument: Argument::Name, body: Body::Definitions(&VALUE), ..Kind::plain("let", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    call.evaluate(&call.value(&VALUE)).map(Computed::single)
}
