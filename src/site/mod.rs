//! A whole site, and the commands that work on one.
//!
//! ```text
//! load          compute       render          write
//! sources.rs -> lesson.rs --> page.rs ------> assemble.rs    build.rs, check.rs
//!                         \-> paperwork.rs                   print.rs
//! ```
//!
//! Every command loads a lesson with [`lesson::LoadedLesson::load`], and differs only in what it does with it.

mod assemble;
mod build;
mod built;
mod catalog;
mod check;
mod citations;
mod context;
mod discovery;
mod entry;
mod extras;
mod glossary;
mod images_read;
mod includes;
mod lesson;
mod lesson_builder;
mod links;
mod maker;
mod messages;
mod navigation;
mod offers;
mod page;
mod page_addresses;
mod paper_queue;
mod paperwork;
mod pdfs;
mod print;
mod print_options;
mod print_page;
mod printables;
mod privacy;
mod project;
mod report;
mod site_writer;
mod sources;
mod tile;
mod translations;
mod website;
mod workers;

pub(crate) use build::Builder;
pub use build::{BuildOptions, Editions, build};
pub use check::{CheckOptions, check};
pub(crate) use discovery::{is_litter, require_site};
pub use print::{print, print_deck};
pub use print_options::PrintOptions;
pub use report::{Report, TriedQuestion};
pub use workers::Progress;
