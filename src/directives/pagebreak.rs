//! `pagebreak`: a new page of a worksheet.

use super::api::{Computed, Kind, Placement, Shape};
use super::worksheet;

pub(super) static KIND: Kind = Kind {
    placement: Placement::AtTopOf(&[&worksheet::KIND]),
    ..Kind::plain("pagebreak", |_| Ok(Computed::shaped(Shape::PageBreak)))
};
