//! `figure` and `image`: an author's own picture, with a size and a caption. The parser reads their options.

use super::api::{Argument, Body, Computed, Declared, Kind, LABEL, NAME, Noun, Opt, Shape, Text};
use crate::markdown::Shorthand;

const ALT: Opt<Text> = Opt::new("alt", Text).cosmetic().prose();
const WIDTH: Opt<Text> = Opt::new("width", Text).cosmetic().prose().fixed();
const HEIGHT: Opt<Text> = Opt::new("height", Text).cosmetic().prose().fixed();
/// Accepted, though every figure is centred.
const ALIGN: Opt<Text> = Opt::new("align", Text).cosmetic().prose().fixed();
const OPTIONS: &[&dyn Declared] = &[&ALT, &WIDTH, &HEIGHT, &ALIGN, &NAME, &LABEL];

pub(super) static FIGURE: Kind = Kind { options: OPTIONS, ..picture("figure") };
pub(super) static IMAGE: Kind = Kind { common_options: OPTIONS, is_language: true, ..picture("image") };

const fn picture(name: &'static str) -> Kind {
    Kind {
        argument: Argument::Content,
        body: Body::Shorthand(Shorthand::Image),
        noun: Some(Noun::Figure),
        ..Kind::plain(name, |_| Ok(Computed::shaped(Shape::Captioned)))
    }
}
