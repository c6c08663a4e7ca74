//! A whole site, and the commands that work on one.
//!
//! `load/` reads the sources and computes a lesson, `pages/` renders it as HTML, and `paper/` as PDFs. `build.rs` and
//! `check.rs` put those together.
//!
//! Every command loads a lesson with [`load::lesson::LoadedLesson::load`], and differs only in what it does with it.

mod build;
mod check;
mod load;
mod pages;
mod paper;
mod report;
mod translations;
mod workers;

pub(crate) use build::Builder;
pub use build::{BuildOptions, Editions, build};
pub use check::{CheckOptions, check};
pub(crate) use load::discovery::{is_litter, require_site};
pub use paper::export::{ExportEdition, ExportOptions, export};
pub use paper::print::{print, print_deck};
pub use paper::print_options::PrintOptions;
pub use report::{Report, TriedQuestion};
pub use workers::Progress;
