//! From a lesson's text to its document, in stages that each take a value and return a new one.
//!
//! ```text
//! syntax -> resolve.rs -> evaluate.rs -> compose.rs -> Document
//!           Resolved      Scope
//! ```
//!
//! No stage knows a directive by name: each reads what its kind declares. A stage that meets the consequence of an
//! earlier fault passes over it in silence, so that one mistake gives one error.

mod addresses;
mod class_sets;
mod compose;
mod definitions;
mod evaluate;
mod footnotes;
mod graph;
mod headings;
mod items;
mod maths;
mod names;
mod outline;
mod outputs;
mod placement;
mod resolve;
mod resolved;
mod scope;
mod secrecy;
mod stages;
mod typed_numbers;

pub(crate) use class_sets::{Selection, SheetItem};
pub(crate) use compose::Printable;
pub(crate) use outline::Outline;
pub(crate) use outputs::{Outputs, ResultOutput};
pub(crate) use stages::Lesson;
