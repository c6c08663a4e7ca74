//! Rendering a site's pages, and the files that they load.

pub(super) mod assemble;
pub(super) mod built;
pub(super) mod context;
pub(super) mod extras;
pub(super) mod lesson_builder;
pub(super) mod links;
pub(super) mod maker;
pub(super) mod navigation;
pub(super) mod page;
pub(super) mod page_addresses;
pub(super) mod print_page;
pub(super) mod site_writer;
pub(super) mod website;
