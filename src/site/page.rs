//! Rendering a loaded lesson: its page in each edition, and its PDFs.

use std::collections::BTreeSet;

use tera::Context;

use super::built::{Built, BuiltPage, Dependencies, Link};
use super::catalog::Entry;
use super::context::PageContent;
use super::lesson::LoadedLesson;
use super::navigation::{Location, Navigation};
use super::offers::Offerer;
use super::printables::{Printed, Printer};
use super::tile::{Tile, Viewpoint};
use super::website::Website;
use crate::address::{self, Target, encode, relative, way_up};
use crate::diagnostic::{Diagnostic, Fault, Span, any_error, keep, keep_all};
use crate::document::Audience;
use crate::html::{Addresses, Highlighter, Writer, search};
use crate::output::Output;

/// One of a lesson's pages, before it is rendered.
pub(super) struct PagePlan<'a> {
    location: Location<'a>,
    pub navigation: Navigation<'a>,
}

/// A lesson's files, which are not yet written.
#[derive(Default)]
pub(super) struct Rendered {
    files: Vec<(String, Vec<u8>)>,
    pub built: Built,
    pub dependencies: Dependencies,
}

/// `path` is the entry's.
pub(super) fn plan<'a>(site: &'a Website, index: usize, path: &'a str) -> Vec<PagePlan<'a>> {
    let entry = &site.sources.catalog.entries[index];
    let (suffix, words) = (&entry.suffix, &site.sources.words[&entry.language]);
    let locations = entry.audiences().map(|audience| Location { path, audience, suffix, words });
    locations.map(|location| PagePlan { location, navigation: site.navigation(index, location) }).collect()
}

/// A lesson with errors gets no PDFs, but its pages are still rendered, for the faults in them.
pub(super) fn render(site: &Website, loaded: &LoadedLesson, plans: &[PagePlan], faults: &mut Vec<Fault>) -> Rendered {
    let mut renderer = Renderer { site, loaded, highlighter: Highlighter::default(), out: Rendered::default(), faults };
    let printed = if any_error(renderer.faults) { Vec::new() } else { renderer.print() };
    for plan in plans {
        renderer.page(plan, &printed);
    }
    renderer.out
}

impl Rendered {
    /// `faults` are all of the lesson's.
    pub(super) fn write(self, output: &Output, entry: &Entry, faults: Vec<Fault>) -> Built {
        let mut built = self.built;
        for (path, bytes) in self.files {
            built.files.extend(keep(output.put(path, &bytes), &mut built.diagnostics));
        }
        built.diagnostics.extend(entry.source.locate_all(faults));
        built
    }

    fn add(&mut self, audience: Audience, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.push((format!("{}{path}", audience.folder()), bytes.into()));
    }
}

struct Renderer<'a> {
    site: &'a Website<'a>,
    loaded: &'a LoadedLesson<'a>,
    highlighter: Highlighter,
    out: Rendered,
    faults: &'a mut Vec<Fault>,
}

impl Renderer<'_> {
    fn print(&mut self) -> Vec<Printed> {
        let (printer, earlier_faults) = (Printer::new(self.site.sources, self.loaded), self.faults.len());
        let mut all = keep_all(printer.print_all(self.faults), &mut self.out.built.diagnostics).unwrap_or_default();
        self.offer_to_maker(&printer, &mut all);
        self.out.dependencies = Dependencies {
            files: printer.images_read().into_iter().collect(),
            is_volatile: self.faults.len() > earlier_faults || all.iter().any(|printed| printed.uses_system_font),
        };
        for printed in &mut all {
            let (pdfs, sheets) = printed.tile.totals();
            self.out.built.pdfs += pdfs;
            self.out.built.sheets += sheets;
            for (path, bytes) in printed.files.drain(..) {
                printed.audiences.iter().for_each(|audience| self.out.add(*audience, &path, &bytes[..]));
            }
        }
        all
    }

    fn offer_to_maker(&mut self, printer: &Printer, printed: &mut [Printed]) {
        let Some(copies) = self.site.sources.pool_size() else { return };
        let mut offerer =
            Offerer { loaded: self.loaded, printer, copies, files: &mut self.out.files, faults: self.faults };
        for (index, printable) in self.loaded.lesson.printables.iter().enumerate() {
            let Some(offer) = offerer.offer(printable) else { continue };
            for own in printed.iter_mut().filter(|printed| printed.printable == Some(index)) {
                own.tile.maker_id = Some(offer.id.clone());
            }
            self.out.built.offers.push(offer);
        }
    }

    fn page(&mut self, PagePlan { location, navigation }: &PagePlan, printed: &[Printed]) {
        let (site, location, LoadedLesson { entry, lesson, .. }) = (self.site, *location, self.loaded);
        let Location { audience, path, words, .. } = location;
        let edition = lesson.document.edition(audience);
        let printed: Vec<&Printed> = printed.iter().filter(|printed| printed.audiences.contains(&audience)).collect();
        let diagnostics = &mut self.out.built.diagnostics;
        let viewpoint = Viewpoint { page: path, audience, maker: navigation.maker.as_deref() };
        let mut addresses =
            PageAddresses { site, location, viewpoint, printed: &printed, links: Vec::new(), diagnostics };
        let mut body = Writer::write(&edition, words, &mut self.highlighter, &mut addresses);
        let links = addresses.links;
        self.faults.append(&mut body.faults);
        self.out.built.has_maths |= body.has_maths;
        if !body.cells.is_empty() {
            self.out.add(
                audience,
                &cells_path(path),
                format!("window.oddrowConfigs = [\n{}\n];\n", body.cells.join(",\n")),
            );
        }

        let title = site.sources.title_of(entry);
        let needs: Vec<String> = body.needs.iter().map(|need| need.to_string()).collect();
        let runtimes = site.runtimes.describe(&needs);
        let tiles: Vec<Tile> = printed.iter().map(|printed| printed.tile.clone()).collect();
        let printables: Vec<Tile> = tiles.iter().map(|tile| tile.seen_from(viewpoint)).collect();
        let front_matter = &entry.front_matter;
        let content =
            PageContent { title: &title, front_matter, body: &body, printables: &printables, runtimes: &runtimes };
        if let Some(template) = keep(template_for(site, entry), self.faults) {
            let html = site.theme.render(template, &site.context(location, None, content, navigation));
            if let Some(html) = keep(html, &mut self.out.built.diagnostics) {
                self.out.add(audience, path, html);
            }
        }

        let summary = front_matter.summary.as_deref();
        let search =
            entry.file.as_ref().map(|_| search::entry(&edition, &encode(path), &title, summary, &entry.language));
        let pupils_search = self.out.built.page(Audience::Pupil).and_then(|page| page.search.as_ref());
        let search = search.filter(|search| pupils_search != Some(search));
        let anchors: BTreeSet<String> = body.anchors.into_iter().chain(lesson.title_id.clone()).collect();
        let anchors = anchors.into_iter().collect();
        self.out.built.pages.push(BuiltPage { audience, anchors, links, tiles, search, needs, runtimes });
    }
}

fn template_for<'a>(site: &Website, entry: &'a Entry) -> Result<&'a str, Fault> {
    match &entry.front_matter.template {
        None => Ok(if entry.is_index() { "index.html" } else { "lesson.html" }),
        Some((name, _)) if site.theme.names().any(|known| known == name) => Ok(name),
        Some((name, span)) => {
            Err(Fault::error(*span, format!("there is no template called `{name}`")).suggest(name, site.theme.names()))
        }
    }
}

fn cells_path(page: &str) -> String {
    format!("{}cells.js", page.trim_end_matches("html"))
}

/// The rest of the site, as one page sees it.
struct PageAddresses<'a> {
    site: &'a Website<'a>,
    location: Location<'a>,
    viewpoint: Viewpoint<'a>,
    printed: &'a [&'a Printed],
    links: Vec<Link>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Addresses for PageAddresses<'_> {
    fn address(&mut self, typed: &str, span: Span) -> String {
        let (path, rest) = match address::target(self.location.path, typed) {
            Target::Elsewhere => return typed.into(),
            Target::Outside => (None, ""),
            Target::Inside { path, rest } => (Some(path), rest),
        };
        let address = match &path {
            None => typed.into(),
            Some(_) if typed.len() == rest.len() => typed.into(),
            // Static files stand once, at the top, for both editions.
            Some(path) if self.location.audience == Audience::Teacher && self.site.is_static(path) => {
                format!("../{}{}{rest}", way_up(self.location.path), encode(path))
            }
            Some(path) => relative(self.location.path, path) + rest,
        };
        self.links.push(Link {
            path,
            fragment: rest.split_once('#').map(|(_, fragment)| address::decode(fragment)),
            span,
        });
        address
    }

    fn cells_address(&self) -> String {
        relative(self.location.path, &cells_path(self.location.path))
    }

    fn printable(&mut self, index: usize) -> String {
        let fragment = |printed: &&Printed| {
            let mut context = Context::new();
            context.insert("item", &printed.tile.seen_from(self.viewpoint));
            context.insert("language", &self.location.words.language);
            keep(self.site.theme.render("printable.html", &context), self.diagnostics)
        };
        self.printed.iter().filter(|printed| printed.printable == Some(index)).filter_map(fragment).collect()
    }
}
