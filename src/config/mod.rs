//! `site.yaml` and front matter.

mod fields;
mod front_matter;
mod shared;
mod site;

pub(crate) use front_matter::FrontMatter;
pub(crate) use site::{MOST_COPIES, SiteConfig, base_url};
