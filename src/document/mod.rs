//! A computed lesson as a tree, and the editions that are cut from it.
//!
//! A [`Document`] holds everything. Pages, PDFs and the search index are made only from an [`Edition`], whose
//! type has no way to say "for teachers": that content has been either left out or made ordinary.

mod block;
mod class_set;
mod edition;
mod item;
mod sides;
mod tree;

pub(crate) use block::{
    AnswerPlaces, Block, Definition, ItemFrame, ItemReference, Panel, PanelStyle, Practice, PracticeVariant, Reference,
    Task,
};
pub(crate) use class_set::{ClassSet, KeyAnswer, Seat, Series, Sheet, SheetFormat};
pub(crate) use edition::{Audience, Edition, Shown};
pub(crate) use item::{Answer, Fingerprints, Item, ItemSet, Numbered};
pub(crate) use sides::Sides;
pub(crate) use tree::{Document, Nodes, Part, Private};
