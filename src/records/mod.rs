//! `NAME.outputs.yaml`: what a lesson computed when its author last looked.
//!
//! A record holds what each figure is made from (options, body, settings, draws) and what it computes, but none of
//! oddrow's words, colours or layout. So whatever an author changes is seen, and no change of theme is.

mod compare;
mod file;
mod orphans;
mod record;
mod review;
mod reworded;
mod stale;
mod writer;
mod yaml_text;

pub(crate) use file::{Findings, RecordFile};
pub(crate) use orphans::check_orphans;
pub(crate) use review::Reviewed;
pub use review::{ChangedSentence, LessonChanges};
pub(crate) use writer::RecordWriter;
