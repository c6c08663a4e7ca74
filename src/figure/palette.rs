//! The names and colours of the cards' faces.

use serde::Serialize;

use super::canvas::{CHARCOAL, CREAM};
use crate::diagnostic::{Problem, suggestion};
use crate::locale::Words;

/// The first six are the default faces. Any other CSS colour works too, but these are softer.
const NAMED: [(&str, &str); 14] = [
    ("light", CREAM),
    ("dark", CHARCOAL),
    ("orange", "#ee9433"),
    ("blue", "#2a5ea8"),
    ("green", "#8fcb86"),
    ("purple", "#7b4aa3"),
    ("red", "#c9372c"),
    ("yellow", "#f8dc55"),
    ("pink", "#f2a7c3"),
    ("brown", "#7d5233"),
    ("grey", "#9a968f"),
    ("white", "#ffffff"),
    ("black", "#161514"),
    ("cream", CREAM),
];

/// The name and colour of a face.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct Swatch {
    pub name: String,
    /// As `#rrggbb`.
    pub fill: String,
    /// A colour that shows on the fill.
    pub ink: &'static str,
}

/// Always six faces: the author's, then unused defaults.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Palette {
    pub faces: Vec<Swatch>,
    /// How many of them the author chose.
    pub chosen: usize,
    /// As the author wrote them, whatever shades oddrow gives those names.
    pub typed: String,
}

/// Any CSS colour as `#rrggbb`.
pub(crate) fn css_colour(typed: &str) -> Option<String> {
    let colour: svgtypes::Color = typed.parse().ok()?;
    Some(format!("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue))
}

/// How light `#rrggbb` prints in black and white, from 0 to 255.
fn grey_of(fill: &str) -> f64 {
    let channel = |at: usize| u32::from_str_radix(&fill[at..at + 2], 16).unwrap_or_default();
    f64::from(3 * channel(1) + 6 * channel(3) + channel(5)) / 10.0
}

impl Swatch {
    fn new(name: &str, fill: String) -> Self {
        let is_light = grey_of(&fill) > 130.0;
        Self { name: name.into(), ink: if is_light { CHARCOAL } else { "#ffffff" }, fill }
    }

    /// `orange`, `#c08040`, or `copper=#c08040`.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let (name, colour) =
            typed.split_once('=').map_or((typed, typed), |(name, colour)| (name.trim(), colour.trim()));
        let named = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(colour));
        Some(Self::new(name, named.map(|(_, fill)| (*fill).into()).or_else(|| css_colour(colour))?))
    }

    pub(crate) fn grey(&self) -> f64 {
        grey_of(&self.fill)
    }

    pub(crate) fn name(&self, words: &Words) -> String {
        words.name("colour", &self.name).into_owned()
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::padded(Vec::new())
    }
}

impl Palette {
    pub(crate) fn read<S: AsRef<str>>(typed: &[S]) -> Result<Self, Problem> {
        if !(2..=6).contains(&typed.len()) {
            let hint = "write `[orange, blue]`; the second is the one counted";
            return Err(Problem::new("a palette has two to six colours", hint));
        }
        let mut faces: Vec<Swatch> = Vec::new();
        for typed in typed.iter().map(AsRef::as_ref) {
            let Some(face) = Swatch::read(typed) else {
                let near = suggestion(typed, NAMED.map(|(name, _)| name));
                let hint = format!("{near}; a colour of your own is written `copper=#c08040`");
                return Err(Problem::new(format!("`{typed}` is not a colour"), hint));
            };
            if faces.iter().any(|other| other.fill == face.fill) {
                let message = format!("`{typed}` is in this palette twice");
                return Err(Problem::new(message, "give each face its own colour"));
            }
            faces.push(face);
        }
        let names: Vec<&str> = typed.iter().map(AsRef::as_ref).collect();
        Ok(Self { typed: names.join(", "), ..Self::padded(faces) })
    }

    fn padded(mut faces: Vec<Swatch>) -> Self {
        let chosen = faces.len();
        for (name, fill) in NAMED {
            if faces.len() < 6 && faces.iter().all(|face| face.fill != fill) {
                faces.push(Swatch::new(name, fill.into()));
            }
        }
        Self { faces, chosen, typed: String::new() }
    }

    /// Every colour that has a name.
    pub(crate) fn named_faces() -> impl Iterator<Item = Swatch> {
        NAMED.into_iter().filter(|(name, _)| *name != "cream").map(|(name, fill)| Swatch::new(name, fill.into()))
    }

    /// Whether the counted face needs a dot, because the two faces may print as much the same grey.
    pub(crate) fn needs_pip(&self, colours: u8) -> bool {
        colours == 2 && self.chosen > 0
    }

    /// The first faces, with their names translated for the page's widgets.
    pub(crate) fn swatches(&self, colours: u8, words: &Words) -> Vec<Swatch> {
        let faces = self.faces.iter().take(colours.into());
        faces.map(|face| Swatch { name: face.name(words), ..face.clone() }).collect()
    }
}
