//! The panels: Markdown set apart under a title.

use super::api::{Call, Computed, Kind, Privacy, Shape};
use crate::diagnostic::Checked;
use crate::document::PanelStyle;

pub(super) static NOTE: Kind = Kind::panel("note", open);
pub(super) static TIP: Kind = Kind::panel("tip", open);
pub(super) static WARNING: Kind = Kind::panel("warning", open);
pub(super) static HINT: Kind = Kind::panel("hint", folded);
pub(super) static TEACHER: Kind = Kind { privacy: Privacy::Everything, ..Kind::panel("teacher", open) };
pub(super) static SOLUTION: Kind =
    Kind { privacy: Privacy::Everything, is_working: true, ..Kind::panel("solution", folded) };

fn open(_: &Call) -> Checked<Computed> {
    Ok(Computed::shaped(Shape::Panel(PanelStyle::Open)))
}

fn folded(_: &Call) -> Checked<Computed> {
    Ok(Computed::shaped(Shape::Panel(PanelStyle::Folded)))
}
