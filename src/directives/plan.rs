//! `plan`: a panel for teachers that is also printed on a page of its own.

use super::api::{Kind, Placement, Privacy};
use super::{panels, question, worksheet};

pub(super) static KIND: Kind = Kind {
    privacy: Privacy::Everything,
    placement: Placement::Outside(&[&worksheet::KIND, &question::KIND]),
    is_plan: true,
    ..Kind::panel("plan", panels::folded_for_teachers)
};
