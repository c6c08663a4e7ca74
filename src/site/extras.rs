//! What a site has besides its lessons' own files: the Print page, the 404 page, the sitemap, the search
//! index, words for scripts, and copies of static files and attachments.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use serde_json::json;

use super::built::Built;
use super::cache::Parts;
use super::links;
use super::maker::Maker;
use super::navigation::{Location, Navigation};
use super::print_page::sections;
use super::website::Website;
use crate::address::{base_path, in_language};
use crate::built_in;
use crate::diagnostic::Diagnostic;
use crate::document::Audience;
use crate::figure::escape;
use crate::files::shown;
use crate::locale::say;
use crate::output::{Output, Written};
use crate::runtimes::MAKER;

/// An edit then rewrites only one part of the search index.
const ENTRIES_IN_A_SEARCH_FILE: usize = 100;

/// A file, with what it was made from, for a message about two that collide.
pub(super) type Extra = Result<(String, Written), Diagnostic>;

enum Contents<'a> {
    Bytes(Cow<'a, [u8]>),
    Copy(&'a Path),
}

fn own(file: Written) -> (String, Written) {
    (format!("oddrow's own {}", file.path), file)
}

fn own_files(part: Result<Vec<Written>, Diagnostic>) -> Vec<Extra> {
    part.map_or_else(|failure| vec![Err(failure)], |files| files.into_iter().map(own).map(Ok).collect())
}

pub(super) struct Extras<'a> {
    pub site: &'a Website<'a>,
    pub output: &'a Output,
    pub parts: &'a Parts<'a>,
}

impl Extras<'_> {
    pub(super) fn write(&self, built: &[&Built], notes: &mut Vec<Diagnostic>) -> Vec<Extra> {
        let made = |path: String, bytes: Vec<u8>| (path, Contents::Bytes(bytes.into()));
        let mut files: Vec<(String, Contents)> =
            built_in::statics().into_iter().map(|(path, bytes)| (path, Contents::Bytes(bytes.into()))).collect();
        files.extend(self.site.sources.words.iter().map(|(language, words)| {
            made(
                format!("assets/words/{language}.js"),
                format!("window.oddrowWords = {};\n", json!(words.with_prefix("js-"))).into(),
            )
        }));
        files.extend(self.sitemap().map(|sitemap| made("sitemap.xml".into(), sitemap.into())));
        if built.iter().any(|built| built.has_maths) {
            files.push(("assets/fonts/math.otf".into(), Contents::Bytes(crate::print::maths_font().into())));
            files.push(made("assets/fonts/NOTICE.txt".into(), built_in::licence("fonts.txt").into()));
        }
        let mut extras = Vec::new();
        match self.missing_page() {
            Ok(html) if !self.site.sources.catalog.by_base.contains_key("404") => {
                files.push(made("404.html".into(), html.into()))
            }
            rendered => extras.extend(rendered.err().map(Err)),
        }
        files.retain(|(path, _)| !self.site.sources.project.statics.contains_key(path));
        files.extend(self.site.sources.project.statics.iter().map(|(path, file)| (path.clone(), Contents::Copy(file))));
        let mut attachments = links::attachments(self.site, built);
        attachments.extend(self.site.logo.as_deref().map(|logo| (Audience::Pupil, logo)));
        files.extend(attachments.iter().filter_map(|(audience, path)| {
            Some((format!("{}{path}", audience.folder()), Contents::Copy(self.site.sources.attachment(path)?)))
        }));
        extras.par_extend(files.into_par_iter().map(|(path, body)| match body {
            Contents::Bytes(bytes) => self.own_file(path, &bytes),
            Contents::Copy(file) => {
                let bytes = std::fs::read(file).map_err(|error| Diagnostic::io(file, "read", &error))?;
                Ok((shown(file), self.output.put(path, &bytes)?))
            }
        }));
        for ((audience, suffix), _) in self.site.sources.catalog.shelves.iter().filter(|(_, shelf)| shelf.prints) {
            extras.extend(own_files(self.print_page(*audience, suffix, built)));
        }
        extras.extend(self.search_index(built));
        let pages = built.iter().flat_map(|built| &built.pages);
        let mut needs: BTreeSet<&str> = pages.flat_map(|page| &page.needs).map(String::as_str).collect();
        let maker = Maker { site: self.site, output: self.output, parts: self.parts, built };
        if maker.is_wanted() {
            needs.insert(MAKER);
            extras.extend(own_files(maker.write()));
        }
        let needs = Vec::from_iter(needs);
        let runtimes: Vec<_> = self.site.runtimes.needed_by(&needs).collect();
        notes.par_extend(runtimes.par_iter().filter_map(|runtime| runtime.absence()));
        extras.par_extend(
            runtimes.par_iter().filter(|runtime| runtime.absence().is_none()).flat_map_iter(|runtime| {
                own_files(self.parts.write(self.output, &runtime.name, || runtime.site_files()))
            }),
        );
        extras
    }

    fn own_file(&self, path: String, bytes: &[u8]) -> Extra {
        self.output.put(path, bytes).map(own)
    }

    /// A server shows it at any depth, so its links start from `base_url` when there is one.
    fn missing_page(&self) -> Result<String, Diagnostic> {
        let location = Location {
            path: "404.html",
            audience: Audience::Pupil,
            suffix: &None,
            words: &self.site.sources.words[self.site.sources.project.config.language()],
        };
        let navigation = Navigation { teacher_url: None, glossary_url: None, ..self.site.common_navigation(location) };
        let root = self.site.base_url.as_deref().map(base_path);
        self.site.theme.render(
            "404.html",
            &self.site.plain_context(location, root, &say!(location.words, "page-missing-title"), &navigation),
        )
    }

    fn print_page(
        &self,
        audience: Audience,
        suffix: &Option<String>,
        built: &[&Built],
    ) -> Result<Vec<Written>, Diagnostic> {
        let (site, path) = (self.site, in_language("print", suffix));
        let location = Location { path: &path, audience, suffix, words: site.sources.words_for(suffix) };
        let navigation =
            site.own_page_navigation(location, |suffix, shelf| shelf.prints.then(|| in_language("print", suffix)));
        let (sections, file) = (sections(site, location, built), format!("{}{path}", audience.folder()));
        let inputs = (site.frame_hash, &file, &location.words.language, &navigation, &sections);
        self.parts.write(self.output, &inputs, || {
            let mut context = site.plain_context(location, None, &say!(location.words, "page-print"), &navigation);
            context.insert("sections", &sections);
            Ok(vec![(file.clone(), site.theme.render("print.html", &context)?.into())])
        })
    }

    /// The teachers' index is the pupils', and then the entries that differ.
    fn search_index(&self, built: &[&Built]) -> Vec<Extra> {
        let (mut extras, mut listed) = (Vec::new(), Vec::new());
        for audience in self.site.sources.catalog.extent.audiences() {
            let editions = built.iter().flat_map(|built| &built.pages).filter(|edition| edition.audience == audience);
            let entries: Vec<&str> = editions.filter_map(|edition| edition.search.as_deref()).collect();
            let path = |name: &dyn std::fmt::Display| format!("{}assets/search/{name}.js", audience.folder());
            let parts = entries.par_chunks(ENTRIES_IN_A_SEARCH_FILE).enumerate();
            listed.extend((0..parts.len()).map(|number| path(&number)));
            extras.par_extend(parts.flat_map_iter(|(number, part)| {
                let script = || format!("oddrowSearchAdd([{}]);\n", part.join(",\n"));
                own_files(
                    self.parts
                        .write(self.output, &(path(&number), part), || Ok(vec![(path(&number), script().into())])),
                )
            }));
            extras.push(
                self.own_file(path(&"index"), format!("window.oddrowSearchFiles = {};\n", json!(listed)).as_bytes()),
            );
        }
        extras
    }

    fn sitemap(&self) -> Option<String> {
        let published = self
            .site
            .sources
            .catalog
            .entries
            .iter()
            .filter(|entry| entry.is_in(Audience::Pupil) && !entry.front_matter.draft && entry.base != "404");
        let prints = self
            .site
            .sources
            .catalog
            .shelves
            .iter()
            .filter(|((audience, _), shelf)| *audience == Audience::Pupil && shelf.prints);
        let paths =
            published.map(|entry| entry.path()).chain(prints.map(|((_, suffix), _)| in_language("print", suffix)));
        let addresses: BTreeSet<String> =
            paths.map(|path| self.site.absolute(Audience::Pupil, &path)).collect::<Option<_>>()?;
        let mut xml = String::from(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
        );
        for address in addresses {
            xml += "<url><loc>";
            escape(&mut xml, &address);
            xml += "</loc></url>\n";
        }
        Some(xml + "</urlset>\n")
    }
}
