//! The part of a build that needs all the lessons: the site's own files, and its links.

use std::collections::{HashMap, HashSet};

use super::built::Built;
use super::extras::Extras;
use super::links;
use super::site_writer::SiteWriter;
use super::website::Website;
use crate::diagnostic::{Diagnostic, keep};
use crate::site::report::Report;

/// A file of the site, with what it was made from.
#[derive(Clone, Copy)]
struct Published<'a> {
    origin: &'a str,
    path: &'a str,
}

/// `built` is in the catalog's order. Gives the path of every file that the site has.
pub(crate) fn assemble(site: &Website, built: &[&Built], writer: SiteWriter, report: &mut Report) -> Vec<String> {
    let entries = &site.sources.catalog.entries;
    let diagnostics = &mut report.diagnostics;
    diagnostics.extend(built.iter().flat_map(|built| built.diagnostics.iter().cloned()));
    let extras = Extras { site, writer, built }.write(diagnostics);
    let extras: Vec<_> = extras.into_iter().filter_map(|extra| keep(extra, diagnostics)).collect();
    let mut files: Vec<Published> =
        extras.iter().map(|(origin, file)| Published { origin, path: &file.path }).collect();
    for (entry, built) in entries.iter().zip(built) {
        files.extend(built.files.iter().map(|file| Published { origin: &entry.source.name, path: &file.path }));
    }
    diagnostics.extend(collisions(&files));
    let paths: HashSet<&str> = files.iter().map(|file| file.path).collect();
    diagnostics.extend(links::check(site, built, &paths));
    report.lessons = entries
        .iter()
        .filter(|entry| !entry.is_index() && entry.file.is_some() && entry.audiences().next().is_some())
        .count();
    report.pages = paths.iter().filter(|path| path.ends_with(".html")).count();
    report.pdfs = built.iter().map(|built| built.pdfs).sum();
    report.sheets = built.iter().map(|built| built.sheets).sum();
    paths.into_iter().map(Into::into).collect()
}

/// Files that would overwrite each other, here or on a disk that ignores case.
fn collisions(files: &[Published]) -> Vec<Diagnostic> {
    let mut seen = HashMap::with_capacity(files.len());
    let mut reported = HashSet::new();
    let mut diagnostics = Vec::new();
    for &file in files {
        let Some(other) = seen.insert(file.path.to_lowercase(), file) else { continue };
        if !reported.insert((other.origin, file.origin)) {
            continue;
        }
        let place = if file.path == other.path {
            format!("`{}`", file.path)
        } else {
            format!("`{}` and `{}`, which are one file on Windows and macOS", file.path, other.path)
        };
        let message = format!("this and {} would be published as {place}", other.origin);
        diagnostics.push(Diagnostic::error(file.origin, message).hint("rename one of them"));
    }
    diagnostics
}
