//! Every ready-made file of an edition, as the Print page and the maker list them.

use serde::Serialize;

use super::built::Built;
use super::navigation::Location;
use super::website::Website;
use crate::address::relative;
use crate::site::paper::tile::{Tile, Viewpoint};

/// One lesson's files.
#[derive(Hash, Serialize)]
pub(crate) struct Section {
    pub title: String,
    url: String,
    pub printables: Vec<Tile>,
    slides_url: Option<String>,
    /// The lesson's index in the catalog.
    #[serde(skip)]
    pub index: usize,
}

/// Gives them in reading order. `built` is in the catalog's order.
pub(crate) fn sections(site: &Website, location: Location, built: &[&Built]) -> Vec<Section> {
    let sources = site.sources;
    let Location { path, audience, suffix, .. } = location;
    let shelf = sources.catalog.shelf(audience, suffix);
    let maker = sources.maker_path(suffix);
    let viewpoint = Viewpoint { page: path, audience, maker: maker.as_deref() };
    let mut sections = Vec::new();
    for &index in shelf.indexes.values().chain(&shelf.lessons).chain(&shelf.glossary) {
        let Some(page) = built[index].page(audience).filter(|page| !page.tiles.is_empty() || page.slides.is_some())
        else {
            continue;
        };
        let entry = &sources.catalog.entries[index];
        let printables = page.tiles.iter().map(|tile| tile.seen_from(viewpoint)).collect();
        sections.push(Section {
            title: sources.title_of(entry),
            url: relative(path, &entry.path_in(suffix)),
            printables,
            slides_url: page.slides.as_ref().map(|own| relative(path, own)),
            index,
        });
    }
    sections
}
