//! From a lesson's text to its document, in stages that each take a value and return a new one.
//!
//! ```text
//! syntax -> resolve/ -> evaluate.rs -> compose/ -> Document
//!           Resolved    Scope
//! ```
//!
//! No stage knows a directive by name: each reads what its kind declares. A stage that meets the consequence of an
//! earlier fault passes over it in silence, so that one mistake gives one error.

mod citations;
mod class_sets;
mod compose;
mod evaluate;
mod graph;
mod headings;
mod hidden;
mod includes;
mod labels;
mod landmarks;
mod maths;
mod meanings;
mod names;
mod numbering;
mod outline;
mod outputs;
mod parsed;
mod prose;
mod references;
mod resolve;
mod resolved;
mod scope;
mod secrecy;
mod stages;
mod synopsis;
mod terms;

pub(crate) use citations::{Citations, FarLabel, Label, Term};
pub(crate) use class_sets::{Selection, SheetItem};
pub(crate) use compose::Printable;
pub(crate) use headings::slug;
pub(crate) use includes::{gather_includes, include_paths};
pub(crate) use landmarks::lost_in_translation;
pub(crate) use outline::{Outline, labels};
pub(crate) use outputs::{Outputs, ResultOutput};
pub(crate) use prose::sentences::Sentence;
pub(crate) use prose::typed_numbers::TypedNumber;
pub(crate) use prose::wording::Line;
pub(crate) use stages::{Lesson, survey};
pub(crate) use terms::{Defined, term_key};
