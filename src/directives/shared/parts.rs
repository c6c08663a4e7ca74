//! `:show:`, which picks the parts of a figure that are drawn.

use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, HIDDEN, Opt, Reader};
use crate::markdown::Setting;
use crate::typing::{entries, unquoted};

/// Any of these.
pub(crate) struct Parts(pub &'static [&'static str]);

impl Reader for Parts {
    type Value = Vec<&'static str>;

    fn read(&self, setting: &Setting) -> Checked<Vec<&'static str>> {
        let typed = entries(unquoted(&setting.value.text));
        if let Some(part) = typed.iter().find(|part| !self.0.contains(part)) {
            let fault = Fault::error(setting.span(), format!("this figure has no part called `{part}`"));
            return Err(fault.suggest(part, self.0).into());
        }
        Ok(self.0.iter().copied().filter(|part| typed.contains(part)).collect())
    }

    fn spell(&self, _: &str, parts: &Vec<&'static str>) -> String {
        parts.join(", ")
    }

    #[cfg(test)]
    fn choices(&self) -> Vec<&'static str> {
        self.0.into()
    }
}

/// Some parts are drawn only for some figures, so a choice of them may leave nothing.
pub(crate) fn warn_if_empty(call: &Call, show: &Opt<Parts>, out: &mut Computed) {
    if out.figures.is_empty() && !call.flag(&HIDDEN) {
        let fault = Fault::warning(call.span_of(show), "these parts leave nothing to draw here");
        out.remarks.push(fault.hint("choose others, or write `:hidden:` to compute and draw nothing"));
    }
}
