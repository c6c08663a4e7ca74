//! Worksheets, keys, handouts and decks as PDFs, through Typst.
//!
//! A document is handed to its layout as JSON, so no author's or pupil's text is ever read as Typst.

mod data;
mod deck_pool;
mod decks;
mod documents;
mod failure;
mod figures;
mod flow;
mod fonts;
mod footprint;
mod html;
mod html_tables;
mod images;
mod job;
mod key;
mod layouts;
mod nodes;
mod notes;
mod pool;
pub(crate) mod roster;
mod scheduler;
mod thumbnail;
mod world;

pub(crate) use deck_pool::DeckPreset;
pub(crate) use documents::{PrintContext, Worksheet};
pub(crate) use failure::Failure;
pub(crate) use fonts::{Fonts, PortableFonts, maths_font};
pub(crate) use footprint::refuse_too_large;
pub(crate) use job::{Layout, PrintJob};
pub(crate) use layouts::Layouts;
pub(crate) use pool::PoolSource;
