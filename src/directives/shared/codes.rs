//! Linear codes: where a directive gets one, and its values.

use num_bigint::BigInt;

use super::cards::Layout;
use super::rows;
use crate::codes::linear::{Code, LONGEST, MOST_LISTED, pack, unpack};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Computed, Opt, Reference};
use crate::value::Value;

pub(crate) const OF: Opt<Reference> = Opt::new(
    "of",
    Reference {
        wanted: "a `code`, `quads`, a `quad-square`, or a two-colour `grid` with parity and at most 128 cards",
        reads: "generator",
    },
);

pub(crate) type Matrix = Vec<Vec<u8>>;

pub(crate) struct GivenCode {
    pub code: Code,
    /// Its generator rows, if the author typed them.
    pub typed_rows: Option<Matrix>,
}

/// The code in the body, or the one that `:of:` names.
pub(crate) fn given(call: &Call) -> Checked<Option<GivenCode>> {
    if call.body.text.is_empty() {
        return Ok(call.referenced(&OF, code_of)?.map(|code| GivenCode { code, typed_rows: None }));
    }
    let rows = rows::read(call.body, 2, LONGEST)?;
    let code = Code::span(rows[0].len(), rows.iter().map(|row| pack(row)));
    Ok(Some(GivenCode { code, typed_rows: Some(rows) }))
}

fn code_of(result: &Computed) -> Option<Code> {
    let Some(Layout { now, look, .. }) = result.subject() else { return result.subject().cloned() };
    let (rows, columns) = now.size();
    let is_code = look.parity.is_some() && now.colours() == 2 && rows * columns <= LONGEST;
    is_code.then(|| Code::parity_grid(rows, columns))
}

pub(crate) fn weights(call: &Call, code: &Code) -> Checked<Vec<BigInt>> {
    match code.weights() {
        Some(weights) => Ok(weights),
        None => call.fail(
            format!("counting this code's words would list more than the limit of 2^{MOST_LISTED}"),
            format!("the code or its dual needs a dimension of at most {MOST_LISTED}"),
        ),
    }
}

pub(crate) fn by_weight(weights: &[BigInt]) -> Value {
    Value::map(weights.iter().cloned().enumerate())
}

pub(crate) fn generator(code: &Code) -> Matrix {
    code.basis().iter().map(|&row| unpack(row, code.length())).collect()
}

pub(crate) fn generator_value(code: &Code) -> Value {
    Value::list(generator(code).iter().map(Vec::as_slice))
}
