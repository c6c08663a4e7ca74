//! The panels: Markdown set apart under a title.

use super::api::{Call, Computed, Kind, LABEL, NAME, Opt, Privacy, Shape, Switch, Text};
use crate::diagnostic::Checked;
use crate::document::PanelStyle;

/// As in MyST: `dropdown` folds the panel, and a panel's name lends it that look.
const CLASS: Opt<Text> = Opt::new("class", Text).cosmetic().prose().fixed();
const OPEN: Opt<Switch> = Opt::switch("open").cosmetic().prose().fixed();

pub(super) static NOTE: Kind = callout("note");
pub(super) static TIP: Kind = callout("tip");
pub(super) static WARNING: Kind = callout("warning");
pub(super) static HINT: Kind = Kind { compute: |call| styled(call, PanelStyle::Folded), ..callout("hint") };
pub(super) static TEACHER: Kind =
    Kind { privacy: Privacy::Everything, ..Kind::panel("teacher", |call| styled(call, PanelStyle::Open)) };
pub(super) static SOLUTION: Kind =
    Kind { privacy: Privacy::Everything, is_working: true, ..Kind::panel("solution", HINT.compute) };

pub(super) static IMPORTANT: Kind = callout("important");
pub(super) static CAUTION: Kind = callout("caution");
pub(super) static ATTENTION: Kind = callout("attention");
pub(super) static DANGER: Kind = callout("danger");
pub(super) static ERROR: Kind = Kind { is_language: true, ..callout("error") };
pub(super) static SEE_ALSO: Kind = callout("seealso");
pub(super) static ADMONITION: Kind = callout("admonition");
pub(super) static DROPDOWN: Kind = Kind { compute: HINT.compute, ..callout("dropdown") };

static LOOKS: [&Kind; 9] = [&NOTE, &TIP, &WARNING, &IMPORTANT, &CAUTION, &ATTENTION, &DANGER, &ERROR, &SEE_ALSO];

/// A panel that everyone sees.
const fn callout(name: &'static str) -> Kind {
    Kind { common_options: &[&NAME, &LABEL, &CLASS, &OPEN], ..Kind::panel(name, |call| styled(call, PanelStyle::Open)) }
}

/// A kind that takes neither `:class:` nor `:open:` always has its `usual` style.
fn styled(call: &Call, usual: PanelStyle) -> Checked<Computed> {
    let classes = call.get(&CLASS).unwrap_or_default().to_lowercase();
    let has = |name: &str| classes.split([' ', ',']).any(|class| class == name);
    let style = match (call.flag(&OPEN), has(DROPDOWN.name)) {
        (true, _) => PanelStyle::Open,
        (false, true) => PanelStyle::Folded,
        (false, false) => usual,
    };
    let class = LOOKS.iter().map(|kind| kind.name).find(|name| has(name));
    Ok(Computed { class, ..Computed::shaped(Shape::Panel(style)) })
}

/// A folded panel that looks like a `teacher` one.
pub(super) fn folded_for_teachers(_: &Call) -> Checked<Computed> {
    Ok(Computed { class: Some(TEACHER.name), ..Computed::shaped(Shape::Panel(PanelStyle::Folded)) })
}
