//! Checking that every link, anchor and image leads somewhere in its own edition.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::built::{Built, Link};
use super::website::Website;
use crate::address::{lesson_stem, relative};
use crate::diagnostic::{Diagnostic, Fault, Span, nearest};
use crate::document::Audience;
use crate::site::load::discovery::is_source;

/// Past this many, broken links are reported without searching the whole site for what was meant.
const MOST_SUGGESTIONS: usize = 200;

struct Targets<'a> {
    site: &'a Website<'a>,
    /// Every output file, with the teachers' under their folder.
    files: &'a HashSet<&'a str>,
    /// For each edition, its pages' anchors.
    anchors: [HashMap<String, &'a [String]>; 2],
    suggestions: usize,
}

/// The files under `content/` and `includes/` that each edition refers to.
pub(crate) fn attachments<'a>(site: &Website, built: &[&'a Built]) -> BTreeSet<(Audience, &'a str)> {
    let editions = built.iter().flat_map(|built| &built.pages);
    let paths = editions
        .flat_map(|edition| edition.links.iter().filter_map(|link| Some((edition.audience, link.path.as_deref()?))));
    paths.filter(|(_, path)| site.sources.attachment(path).is_some()).collect()
}

pub(crate) fn check(site: &Website, built: &[&Built], files: &HashSet<&str>) -> Vec<Diagnostic> {
    let pages = || site.sources.catalog.entries.iter().zip(built);
    let anchors = Audience::BOTH.map(|audience| {
        pages().filter_map(|(entry, built)| Some((entry.path(), &built.page(audience)?.anchors[..]))).collect()
    });
    let mut targets = Targets { site, files, anchors, suggestions: 0 };
    let mut diagnostics = Vec::new();
    for (entry, built) in pages() {
        let mut reported = HashSet::new();
        let mut faults = Vec::new();
        for edition in &built.pages {
            let found = edition.links.iter().filter_map(|link| targets.fault(link, edition.audience, &entry.stem));
            faults.extend(found.filter(|fault| reported.insert(fault.span.start)));
        }
        diagnostics.extend(entry.source.locate_all(faults));
    }
    diagnostics
}

fn only_for_teachers(link: &Link) -> Fault {
    Fault::warning(link.span, "pupils' content links to something that only teachers have")
        .hint("move the link into a `teacher` panel")
}

impl Targets<'_> {
    fn has(&self, audience: Audience, path: &str) -> bool {
        self.anchors[audience as usize].contains_key(path)
            || self.site.is_static(path)
            || self.files.contains(format!("{}{path}", audience.folder()).as_str())
    }

    fn fault(&mut self, link: &Link, audience: Audience, from: &str) -> Option<Fault> {
        // A link in a term's meaning is reported where it was typed, and not again in the glossary.
        if link.span == Span::default() {
            return None;
        }
        let Some(path) = &link.path else {
            let fault = Fault::warning(link.span, "this link leaves the site");
            return Some(fault.hint("copy the file into `content/`, or give a whole web address"));
        };
        if audience == Audience::Pupil
            && (path.starts_with("teacher/") || !self.has(audience, path) && self.has(Audience::Teacher, path))
        {
            return Some(only_for_teachers(link));
        }
        if !self.has(audience, path) {
            let fault = Fault::warning(link.span, format!("there is no `{path}` in the site"));
            return Some(fault.hint(self.mend(path, audience, from)));
        }
        let fragment =
            link.fragment.as_ref().filter(|fragment| !["", "top", "oddrow-main"].contains(&fragment.as_str()))?;
        let anchors = |audience: Audience| self.anchors[audience as usize].get(path).copied();
        let own = anchors(audience).filter(|own| own.binary_search(fragment).is_err())?;
        if anchors(Audience::Teacher).is_some_and(|theirs| theirs.binary_search(fragment).is_ok()) {
            return Some(only_for_teachers(link));
        }
        self.suggestions += 1;
        let choices = if self.suggestions > MOST_SUGGESTIONS { &own[..own.len().min(40)] } else { own };
        Some(Fault::warning(link.span, format!("there is no `#{fragment}` in `{path}`")).suggest(fragment, choices))
    }

    fn mend(&mut self, path: &str, audience: Audience, from: &str) -> String {
        self.suggestions += 1;
        let general =
            "a link is relative to its lesson; check the spelling, and that the file is under `content/` or `static/`";
        if let Some(at) = path.find("www.") {
            return format!("a web address starts with its scheme: `https://{}`", &path[at..]);
        }
        if self.suggestions > MOST_SUGGESTIONS {
            return general.into();
        }
        let sources = self.site.sources;
        let mut lessons = sources.content.keys().filter_map(|file| lesson_stem(file));
        if lessons.any(|stem| path.strip_suffix(".html") == Some(stem)) {
            return "that lesson is a draft, or has errors of its own".into();
        }
        if sources.content.contains_key(path) {
            return "records and `site.yaml` are never published".into();
        }
        let own = self.files.iter().filter_map(|file| file.strip_prefix(audience.folder()));
        let attachments = sources.content.keys().map(String::as_str).filter(|file| !is_source(file));
        let known: BTreeSet<&str> = own.chain(attachments).collect();
        let name = |path: &str| path.rsplit('/').next().unwrap_or(path).trim_end_matches(".html").to_owned();
        let meant = nearest(path, known.iter().copied())
            .or_else(|| known.iter().copied().find(|file| name(file) == name(path)));
        meant.map_or(general.into(), |meant| format!("did you mean `{}`?", relative(from, meant)))
    }
}
