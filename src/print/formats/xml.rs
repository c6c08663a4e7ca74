//! Text in XML.

use crate::figure::escape;

pub(super) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// As it may stand between tags or inside double quotes.
pub(super) fn xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    escape(&mut escaped, text);
    escaped.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
