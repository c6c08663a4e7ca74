//! What Word's and PowerPoint's files have in common: the package, the theme, the pictures and the equations.

pub(super) mod maths;
pub(super) mod package;
pub(super) mod pictures;

use icu_properties::props::{BidiClass, EnumeratedProperty};

use crate::locale::fill_in;

pub(super) const LEFT_TO_RIGHT: &str = "\u{200e}";

/// Each colour is `#rrggbb`.
pub(super) fn theme(text: &str, background: &str, accent: &str) -> String {
    let colours = [("text", text), ("background", background), ("accent", accent)];
    fill_in(include_str!("theme.xml"), &colours.map(|(name, colour)| (name, colour.trim_start_matches('#'))))
}

/// Office measures drawings in these units, of which a point has so many.
pub(super) fn emu(points: f64) -> i64 {
    (points * 12_700.0).round() as i64
}

pub(super) fn is_right_to_left(text: &str) -> bool {
    text.chars().any(|c| matches!(BidiClass::for_char(c), BidiClass::RightToLeft | BidiClass::ArabicLetter))
}

/// Office shows Unicode's isolates as boxes, so marks keep a value such as `-4` in its order instead.
pub(super) fn without_isolates(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], if is_right_to_left(text) { "" } else { LEFT_TO_RIGHT })
}
