//! One edition of a computed lesson as a page.

mod body;
mod figures;
mod highlight;
mod mentions;
mod questions;
pub(crate) mod search;
mod settings;
mod tables;
mod theme;

pub(crate) use body::{Addresses, Body, Writer};
pub(crate) use highlight::Highlighter;
pub(crate) use theme::Theme;
