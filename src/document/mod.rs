//! A computed lesson as a tree, and the editions that are cut from it.
//!
//! A [`Document`] holds everything. Pages, PDFs and the search index are made only from an [`Edition`], whose
//! type has no way to say "for teachers": that content has been either left out or made ordinary.

mod bank;
mod block;
mod class_set;
mod edition;
mod item_set;
mod sides;
mod slides;
mod tree;

pub(crate) use bank::{Bank, BankPart, BankQuestion};
pub(crate) use block::{
    AnswerPlaces, Block, Definition, ItemFrame, ItemReference, Panel, PanelStyle, Practice, PracticeVariant, Reference,
    Task, choice_letter, part_letter,
};
pub(crate) use class_set::{ClassSet, KeyAnswer, Seat, Series, Sheet, SheetFormat};
pub(crate) use edition::{Audience, Edition, Shown};
pub(crate) use item_set::{Fingerprints, ItemSet};
pub(crate) use slides::Slide;
pub(crate) use tree::{Answer, Document, Item, Nodes, Numbered, Part, Private, Sides};
