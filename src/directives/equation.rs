//! `math`: a displayed formula that references can name.

use super::api::{Argument, Body, Computed, Kind, LABEL, NAME, Noun, Shape};
use crate::markdown::Shorthand;

pub(super) static KIND: Kind = Kind {
    argument: Argument::Content,
    body: Body::Shorthand(Shorthand::Formula),
    common_options: &[&NAME, &LABEL],
    noun: Some(Noun::Equation),
    is_language: true,
    ..Kind::plain("math", |_| Ok(Computed::shaped(Shape::Captioned)))
};
