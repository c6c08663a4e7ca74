//! A site's PDFs and files to take away, and what it offers to the worksheet maker.

pub(super) mod export;
pub(super) mod images_read;
pub(super) mod offers;
pub(super) mod paper_queue;
pub(super) mod paperwork;
pub(super) mod pdfs;
pub(super) mod print;
pub(super) mod print_options;
pub(super) mod printables;
pub(super) mod takeaways;
pub(super) mod tile;
pub(super) mod writing;
