//! The output formats, one module each.

mod failure;
mod format;
pub(super) mod pdf;

pub(crate) use failure::Failure;
pub(crate) use format::Format;

/// Every format, as one site has it.
pub(crate) struct Formats {
    pub pdf: pdf::Pdf,
}

impl Formats {
    pub(crate) fn all(&self) -> Vec<&dyn Format> {
        vec![&self.pdf]
    }
}
