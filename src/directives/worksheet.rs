//! `worksheet`: Markdown that is printed once for each pupil, with its key.

use std::sync::Arc;

use super::api::{
    Argument, Body, Call, Computed, Dealing, Kind, MOST_COPIES, Opt, Placement, Printout, SEED, Shape, Stationery,
    Subject, Switch, Text, Whole,
};
use super::shared::paper::{PAPER, TITLE, wording};
use crate::codes::draws::seed_of;
use crate::diagnostic::Checked;
use crate::document::SheetFormat;

const HEADER: Opt<Text> = Opt::new("header", Text).prose();
const COPIES: Opt<Whole> = Opt::new("copies", Whole(1, MOST_COPIES)).default("1");
const DUPLEX: Opt<Switch> = Opt::switch("duplex");
const PREVIEW: Opt<Switch> = Opt::switch("preview").default("true");

pub(super) static KIND: Kind = Kind {
    argument: Argument::RequiredName,
    options: &[&TITLE, &HEADER, &COPIES, &SEED, &PAPER, &DUPLEX, &PREVIEW],
    body: Body::Markdown,
    placement: Placement::Outside(&[&KIND]),
    prints: true,
    provide: Some(dealing),
    ..Kind::plain("worksheet", compute)
};

fn dealing(call: &Call) -> Checked<Subject> {
    Ok(Arc::new(Dealing { seed: call.get(&SEED).unwrap_or_else(|| seed_of(call.key)), copies: call.value(&COPIES) }))
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this worksheet is empty", "write prose, figures or puzzles between its fences");
    }
    Ok(Computed::shaped(Shape::Printout(Printout {
        usual_name: call.key.into(),
        title: wording(call, &TITLE),
        paper: call.get(&PAPER),
        stationery: Stationery::Sheets(SheetFormat { header: wording(call, &HEADER), duplex: call.flag(&DUPLEX) }),
        has_preview: call.flag(&PREVIEW),
    })))
}
