//! `puzzle`: a different question for every copy of a worksheet, each with exactly one right answer.

mod cards;
mod maker;
mod numbers;

use super::api::{Body, Call, Choice, Computed, Kind, LEVEL, Noun, Opt, PRACTICE, Privacy, REPEAT, SEED, Variety};
use super::shared::items::MARKS;
use crate::diagnostic::Checked;

const VARIETY: Opt<Choice<Variety>> = Opt::new("kind", Choice(&VARIETIES)).required("find-flip");

pub(super) static KIND: Kind = Kind {
    options: &[&VARIETY, &REPEAT, &SEED, &MARKS, &LEVEL, &PRACTICE, &maker::TASK],
    varieties: Some(&VARIETY),
    body: Body::Rows { excludes: &[] },
    privacy: Privacy::Values,
    noun: Some(Noun::Question),
    varies: true,
    ..Kind::figure("puzzle", compute)
};

const VARIETIES: [(&str, Variety); 7] = [
    ("add-parity", cards::ADD_PARITY),
    ("find-flip", cards::FIND_FLIP),
    ("diagnose", cards::DIAGNOSE),
    ("damaged-word", cards::DAMAGED_WORD),
    ("check-digit", numbers::CHECK_DIGIT),
    ("hamming", numbers::HAMMING),
    ("find-quad", numbers::FIND_QUAD),
];

fn compute(call: &Call) -> Checked<Computed> {
    (call.value(&VARIETY).compute)(call)
}
