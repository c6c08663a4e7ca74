//! `space`: room to write on a worksheet.

use super::api::{Call, Computed, Kind, Opt, Placement, Shape, Whole};
use super::worksheet;
use crate::diagnostic::Checked;

const LINES: Opt<Whole> = Opt::new("lines", Whole(1, 20)).default("3");

pub(super) static KIND: Kind =
    Kind { options: &[&LINES], placement: Placement::Inside(&[&worksheet::KIND]), ..Kind::plain("space", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    Ok(Computed::shaped(Shape::Space(call.value(&LINES))))
}
