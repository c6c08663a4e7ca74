//! `plan`: a panel for teachers that is also printed on a page of its own.

use super::api::{Computed, Kind, Placement, Privacy, Shape};
use super::{panels, question, worksheet};
use crate::document::PanelStyle;

pub(super) static KIND: Kind = Kind {
    privacy: Privacy::Everything,
    placement: Placement::Outside(&[&worksheet::KIND, &question::KIND]),
    is_plan: true,
    ..Kind::panel("plan", |_| {
        Ok(Computed { class: Some(panels::TEACHER.name), ..Computed::shaped(Shape::Panel(PanelStyle::Folded)) })
    })
};
