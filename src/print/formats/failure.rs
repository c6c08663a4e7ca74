//! Why a file could not be made, and what its author can do.

use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::source::Source;

pub(super) fn is_invisible(c: char) -> bool {
    c.is_control() || typst::text::is_default_ignorable(c)
}

pub(crate) enum Failure {
    MissingGlyph(char),
    /// Which face of which card, in words.
    FaceTooLarge(String),
    Picture,
    Layout(Vec<Diagnostic>),
}

impl Failure {
    /// `text` is where the document's words came from, and `span` the document's place in it.
    pub(crate) fn explain(self, text: &Source, span: Span) -> Vec<Diagnostic> {
        match self {
            Self::MissingGlyph(c) => {
                let places =
                    || text.files().flat_map(|(start, file)| file.text.match_indices(c).map(move |(at, _)| start + at));
                let found = places().find(|at| *at >= span.start).or_else(|| places().next());
                let span = found.map_or(span, |at| (at..at + c.len_utf8()).into());
                let code = format!("U+{:04X}", u32::from(c));
                if is_invisible(c) {
                    let fault = Fault::error(span, format!("a PDF cannot hold the invisible character {code}"));
                    return vec![text.locate(fault.hint("delete it; a program can print its `repr` instead"))];
                }
                let message = format!("no font has the character `{c}` ({code})");
                let hint = "put a .ttf or .otf font that has it in `templates/fonts/`, or install one on this computer";
                vec![text.locate(Fault::error(span, message).hint(hint))]
            }
            Self::FaceTooLarge(face) => {
                let hint = "give the cards a larger `:size:` or `:height:`, or put less on that face";
                vec![text.locate(Fault::error(span, format!("{face} does not fit on its card")).hint(hint))]
            }
            Self::Picture => {
                let fault = Fault::error(span, "a picture in this cannot be drawn for Word or PowerPoint");
                vec![text.locate(fault.hint("save its SVG pictures as PNG"))]
            }
            Self::Layout(mut diagnostics) => {
                let reason = diagnostics.first().map_or("", |first| &first.message);
                let fault = Fault::error(span, format!("this cannot be made into a PDF: {reason}"))
                    .hint("if the layout is your own, mend it; otherwise take out parts of this, to find which it is");
                diagnostics.extend((!text.text.is_empty()).then(|| text.locate(fault)));
                diagnostics
            }
        }
    }
}
