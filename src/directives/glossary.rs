//! `glossary`: terms and their meanings, which every lesson in the language can use.

use super::api::{Body, Computed, Kind, Shape};

pub(super) static KIND: Kind =
    Kind { body: Body::Terms, ..Kind::plain("glossary", |_| Ok(Computed::shaped(Shape::Terms))) };
