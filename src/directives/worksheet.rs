//! `worksheet`: Markdown that is printed once for each pupil, with its key.

use std::sync::Arc;

use super::api::{
    Argument, Body, Call, Computed, Dealing, Kind, LEVELS, Noun, Opt, PREVIEW, Placement, PrintFormat, Printout,
    Recording, SEED, Shape, Subject, Switch, TITLE, Text, Whole,
};
use super::shared::paper::{PAPER, wording};
use crate::codes::draws::seed_of;
use crate::config::MOST_COPIES;
use crate::diagnostic::Checked;
use crate::document::SheetFormat;
use crate::value::Value;

const HEADER: Opt<Text> = Opt::new("header", Text).prose();
const COPIES: Opt<Whole> = Opt::new("copies", Whole(1, MOST_COPIES)).default("1");
const DUPLEX: Opt<Switch> = Opt::switch("duplex");
const DISTINCT: Opt<Switch> = Opt::switch("distinct");

pub(super) static KIND: Kind = Kind {
    argument: Argument::RequiredName,
    options: &[&TITLE, &HEADER, &COPIES, &LEVELS, &DISTINCT, &SEED, &PAPER, &DUPLEX, &PREVIEW],
    body: Body::Markdown,
    placement: Placement::Outside(&[&KIND]),
    noun: Some(Noun::Titled),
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
        omitted: Vec::new(),
    }))
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this worksheet is empty", "write prose, figures or puzzles between its fences");
    }
    let dealing = call.provided::<Dealing>().expect("a worksheet provides one");
    let total = |level: usize| call.lesson.items_at(level).iter().map(|item| item.marks).sum::<usize>();
    let marks = total(dealing.level);
    let mut out = Computed::shaped(Shape::Printout(Box::new(Printout {
        usual_name: call.key.into(),
        title: wording(call, &TITLE),
        paper: call.get(&PAPER),
        format: PrintFormat::Sheets(SheetFormat { header: wording(call, &HEADER), duplex: call.flag(&DUPLEX) }),
        has_preview: call.flag(&PREVIEW),
        marks,
        copies: dealing.copies,
        levels: dealing.levels.clone(),
    })));
    // A total of 0 says nothing, and would be news to the records of worksheets that have no marks.
    out.set("marks", marks).recording = if marks > 0 { Recording::Whole } else { Recording::Never };
    if !dealing.levels.is_empty() {
        out.set("marks_at", Value::map(dealing.levels.iter().enumerate().map(|(at, name)| (name.as_str(), total(at)))));
    }
    Ok(out)
}
