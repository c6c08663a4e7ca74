//! `include`: Markdown that lessons share. It gives way to that before anything is resolved.

use super::api::{Argument, Computed, Kind, Shape};

pub(super) static KIND: Kind =
    Kind { argument: Argument::Path, ..Kind::plain("include", |_| Ok(Computed::shaped(Shape::Nothing))) };
