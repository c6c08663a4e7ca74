//! The options of whatever becomes a PDF.

use crate::directives::api::{Call, Choice, Opt, Text};
use crate::figure::deck::Paper;

pub(crate) const PAPER: Opt<Choice<Paper>> = Opt::new("paper", Choice(&Paper::CHOICES));

/// An option's text, unless it is empty.
pub(crate) fn wording(call: &Call, option: &Opt<Text>) -> Option<String> {
    call.get(option).filter(|text| !text.is_empty())
}
