//! The values that directives compute and expressions read. Every number is exact.

pub(crate) mod decimal;
mod kinds;

pub(crate) use kinds::{Key, Piece, Value};
