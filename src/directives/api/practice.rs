//! `:practice:`, which makes an item's answers and working public in variants that no sheet has.

use super::{Declared, Opt, Reader, read_as};
use crate::diagnostic::Checked;
use crate::markdown::{Directive, Setting};
use crate::typing::yes_or_no;

pub(crate) const PRACTICE: Opt<PracticeSwitch> =
    Opt::new("practice", PracticeSwitch).default("false").cosmetic().fixed();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Practice {
    Off,
    On,
    /// It may use the sheets' variants too.
    Shared,
}

pub(crate) struct PracticeSwitch;

impl Reader for PracticeSwitch {
    type Value = Practice;
    const IS_SWITCH: bool = true;

    fn read(&self, setting: &Setting) -> Checked<Practice> {
        let expected = || "write `:practice:` alone, or with `true`, `false` or `shared`".into();
        read_as(setting, expected, |typed| match typed.to_lowercase().as_str() {
            "" => Some(Practice::On),
            "shared" => Some(Practice::Shared),
            typed => yes_or_no(typed).map(|is_on| if is_on { Practice::On } else { Practice::Off }),
        })
    }

    fn spell(&self, _: &str, practice: &Practice) -> String {
        match practice {
            Practice::Off => "false",
            Practice::On => "true",
            Practice::Shared => "shared",
        }
        .into()
    }
}

pub(crate) fn is_practised(directive: &Directive) -> bool {
    let practice = directive.setting(PRACTICE.name()).and_then(|setting| PracticeSwitch.read(setting).ok());
    practice.is_some_and(|practice| practice != Practice::Off)
}
