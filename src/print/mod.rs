//! Worksheets, keys, handouts, decks, slides and banks of questions: all that is a file and not a page.
//!
//! A [`PrintContext`] turns an edition or a class set into a typed [`PaperDocument`], and a [`Format`] writes that as a
//! file. All that a document says is decided before any format sees it.

mod bank;
mod context;
mod data;
mod deck_pool;
mod decks;
mod document;
mod figures;
mod flow;
mod formats;
mod html;
mod html_tables;
mod images;
mod key;
mod measure;
mod nodes;
mod notes;
mod pool;
pub(crate) mod roster;
mod runs;
mod slides;

pub(crate) use context::{PrintContext, Worksheet};
pub(crate) use deck_pool::DeckPreset;
pub(crate) use document::{DocumentKind, PaperDocument};
pub(crate) use formats::fonts::{Fonts, PortableFonts, maths_font};
pub(crate) use formats::pdf::refuse_too_large;
pub(crate) use formats::{Failure, Format, Formats};
