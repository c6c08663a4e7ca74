//! `part`: a lettered part of a question, with an answer and marks of its own.

use super::api::{Argument, Body, Call, Computed, Givens, Kind, Opt, Placement, Reference, Shape};
use super::question;
use super::shared::asked::{self, Asked};
use super::shared::items::MARKS;
use crate::diagnostic::Checked;

const FOLLOW: Opt<Reference> =
    Opt::new("follow", Reference { wanted: "an earlier `part`", reads: "answer" }).cosmetic();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Name,
    options: &[&MARKS, &FOLLOW],
    common_options: asked::OPTIONS,
    body: Body::Markdown,
    placement: Placement::AtTopOf(&[&question::KIND]),
    makes_answer: true,
    is_part: true,
    ..Kind::plain("part", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this part is empty", "write what it asks between its fences");
    }
    let mut asked = Asked::read(call, &mut |expression, answer| {
        call.evaluate_with(expression, &Vec::from_iter(answer.map(|answer| ("answer".into(), answer.clone()))))
    })?;
    asked.follows =
        call.referenced(&FOLLOW, |earlier| earlier.subject::<Asked>().map(|own| own.id).filter(|id| *id < call.id))?;
    // Pupils are given none of its values.
    let mut out = Computed { givens: Some(Givens::default()), ..Computed::shaped(Shape::Section) };
    out.set("answer", asked.answer.clone());
    out.offer(asked);
    Ok(out)
}
