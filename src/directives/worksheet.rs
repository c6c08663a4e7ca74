//! `worksheet`: Markdown that is printed once for each pupil, with its key.

use std::sync::Arc;

use super::api::{
    Argument, Body, Call, Computed, Dealing, Kind, Labels, MOST_COPIES, Opt, Placement, Printout, Recording, SEED,
    Shape, Stationery, Subject, Switch, Text, Whole,
};
use super::shared::items::Item;
use super::shared::paper::{PAPER, TITLE, wording};
use crate::codes::draws::seed_of;
use crate::diagnostic::Checked;
use crate::document::SheetFormat;

const HEADER: Opt<Text> = Opt::new("header", Text).prose();
const COPIES: Opt<Whole> = Opt::new("copies", Whole(1, MOST_COPIES)).default("1");
const DUPLEX: Opt<Switch> = Opt::switch("duplex");
const PREVIEW: Opt<Switch> = Opt::switch("preview").default("true");
const LEVELS: Opt<Labels> = Opt::new("levels", Labels);
const DISTINCT: Opt<Switch> = Opt::switch("distinct");

pub(super) static KIND: Kind = Kind {
    argument: Argument::RequiredName,
    options: &[&TITLE, &HEADER, &COPIES, &LEVELS, &DISTINCT, &SEED, &PAPER, &DUPLEX, &PREVIEW],
    body: Body::Markdown,
    placement: Placement::Outside(&[&KIND]),
    prints: true,
    provide: Some(dealing),
    ..Kind::plain("worksheet", compute)
};

fn dealing(call: &Call) -> Checked<Subject> {
    Ok(Arc::new(Dealing {
        seed: call.get(&SEED).unwrap_or_else(|| seed_of(call.key)),
        copies: call.value(&COPIES),
        levels: call.get(&LEVELS).unwrap_or_default(),
        level: 0,
        is_distinct: call.flag(&DISTINCT),
    }))
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this worksheet is empty", "write prose, figures or puzzles between its fences");
    }
    let inside = call.lesson.inside();
    let printed = inside.iter().filter(|inner| !inner.is_private).filter_map(|inner| inner.result);
    let marks =
        printed.filter(|result| result.is_shown()).filter_map(Computed::subject::<Item>).map(|item| item.marks).sum();
    let mut out = Computed::shaped(Shape::Printout(Printout {
        usual_name: call.key.into(),
        title: wording(call, &TITLE),
        paper: call.get(&PAPER),
        stationery: Stationery::Sheets(SheetFormat { header: wording(call, &HEADER), duplex: call.flag(&DUPLEX) }),
        has_preview: call.flag(&PREVIEW),
        marks,
        levels: call.get(&LEVELS).unwrap_or_default(),
    }));
    // A total of 0 says nothing, and would be news to the records of worksheets that have no marks.
    out.set("marks", marks).recording = if marks > 0 { Recording::Whole } else { Recording::Never };
    Ok(out)
}
