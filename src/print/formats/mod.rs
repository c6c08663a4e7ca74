//! The output formats, one module each. `office` is what Word's and PowerPoint's have in common.

mod docx;
mod failure;
pub(super) mod fonts;
mod format;
mod moodle;
mod office;
pub(super) mod pdf;
mod pptx;
mod xml;

use std::sync::Arc;

pub(crate) use failure::Failure;
use fonts::Fonts;
pub(crate) use format::Format;

/// Every format, as one site has it.
pub(crate) struct Formats {
    pub fonts: Arc<Fonts>,
    pub pdf: pdf::Pdf,
    pub docx: docx::Docx,
    pub pptx: pptx::Pptx,
    pub moodle: moodle::Moodle,
}

impl Formats {
    /// `templates` are all the files under `templates/`, each as its path there, its name in diagnostics and its bytes.
    pub(crate) fn new(templates: impl Iterator<Item = (String, String, Vec<u8>)>, fonts: Fonts) -> Self {
        let fonts = Arc::new(fonts);
        Self {
            pdf: pdf::Pdf::new(templates, Arc::clone(&fonts)),
            docx: docx::Docx(Arc::clone(&fonts)),
            pptx: pptx::Pptx(Arc::clone(&fonts)),
            moodle: moodle::Moodle,
            fonts,
        }
    }

    pub(crate) fn all(&self) -> Vec<&dyn Format> {
        vec![&self.pdf, &self.docx, &self.pptx, &self.moodle]
    }
}
