//! What `print` and `export` share: loading one lesson, and writing documents to the files that were named.

use std::path::Path;

use rayon::prelude::*;

use super::print_options::{Attempt, refuse};
use crate::diagnostic::{Diagnostic, Fault, has_errors, suggestion};
use crate::files::{replace, resolved};
use crate::lesson::Printable;
use crate::print::{DocumentKind, Failure, Format, PaperDocument};
use crate::python::Python;
use crate::site::load::execution::Execution;
use crate::site::load::lesson::LoadedLesson;
use crate::site::load::project::Project;
use crate::site::load::sources::Sources;
use crate::site::report::Report;
use crate::source::Source;
use crate::store::Store;
use crate::typing::joined;

/// Runs `work` on the lesson in `file`, unless that has an error. What `work` adds to the diagnostics is reported too.
pub(super) fn with_lesson(
    file: &Path,
    no_exec: bool,
    work: impl FnOnce(&LoadedLesson, &mut Vec<Diagnostic>) -> Attempt<Report>,
) -> Attempt<Report> {
    let mut diagnostics = Vec::new();
    let (sources, stem) = Sources::around_lesson(file, &mut diagnostics);
    let Some(entry) = sources.catalog.entries.iter().find(|entry| entry.stem == stem && entry.file.is_some()) else {
        return Err(diagnostics);
    };
    let (python, store) = (Python::default(), Store::default());
    let mut faults = Vec::new();
    let loaded =
        LoadedLesson::load(&sources, entry, Execution::plain((!no_exec).then_some(&python), &store), &mut faults);
    stop_on_errors(&entry.source, faults, &mut diagnostics)?;
    let mut report = work(&loaded, &mut diagnostics)?;
    report.diagnostics.extend(diagnostics);
    Ok(Report { lessons: 1, computed: 1, ..report })
}

pub(super) fn stop_on_errors(source: &Source, faults: Vec<Fault>, diagnostics: &mut Vec<Diagnostic>) -> Attempt<()> {
    diagnostics.extend(source.locate_all(faults));
    if has_errors(diagnostics) { Err(diagnostics.clone()) } else { Ok(()) }
}

pub(super) fn find_printable<'a>(file: &Path, name: &str, all: &'a [Printable]) -> Attempt<&'a Printable> {
    if let Some(printable) = all.iter().find(|printable| printable.name == name) {
        return Ok(printable);
    }
    let hint = match all {
        [] => "add one, as `:::{worksheet} practice`".into(),
        _ => suggestion(name, all.iter().map(|printable| &printable.name)),
    };
    refuse(file, format!("this lesson has no worksheet or deck called `{name}`"), hint)
}

/// No file is written until all have been made. `source` is the lesson's.
pub(super) fn write_files(
    project: &Project,
    source: &Source,
    documents: Vec<(&Path, PaperDocument)>,
    explain: impl Fn(Failure) -> Vec<Diagnostic> + Sync,
) -> Attempt<Report> {
    let made = documents.into_par_iter().map(|(file, mut document)| {
        document.shown_page = None;
        Ok((file, format_of(project, file, document.kind())?.write(document).map_err(&explain)?))
    });
    let mut report = Report::default();
    for (file, made) in made.collect::<Attempt<Vec<_>>>()? {
        let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| replace(file, &made.bytes));
        written.map_err(|error| vec![Diagnostic::io(file, "write", &error)])?;
        report.pdfs += usize::from(made.pages > 0);
        report.pages += made.pages;
        report.sheets += made.sheets;
        report.diagnostics.extend(made.warnings.into_iter().chain(source.locate_all(made.remarks)));
    }
    Ok(report)
}

/// By the file's extension. A file with none is a PDF.
fn format_of<'a>(project: &'a Project, file: &Path, kind: DocumentKind) -> Attempt<&'a dyn Format> {
    let extension = file.extension().unwrap_or("pdf".as_ref());
    let able: Vec<&dyn Format> = project.formats().all().into_iter().filter(|format| format.writes(kind)).collect();
    if let Some(format) = able.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) {
        return Ok(*format);
    }
    let known = joined(able.iter().map(|format| format!("`.{}`", format.extension())), " or ");
    let message = format!("oddrow cannot write this {} to a file of this kind", kind.name());
    refuse(file, message, format!("give a file name that ends in {known}"))
}

/// Refuses files that cannot be written, or whose writing would destroy something else.
pub(super) fn check_targets(
    project: &Project,
    targets: &[(&Path, DocumentKind)],
    inputs: &[Option<&Path>],
) -> Attempt<()> {
    let real = |path: &Path| resolved(path).to_string_lossy().to_lowercase();
    for (place, &(target, kind)) in targets.iter().enumerate() {
        let mut others = targets[..place].iter().map(|(other, _)| other).chain(inputs.iter().flatten());
        if others.any(|other| real(other) == real(target)) {
            let message = "this file is named twice, so one would overwrite the other";
            return refuse(target, message, "give each file a name of its own");
        }
        let format = format_of(project, target, kind)?;
        let is_unknown = target.extension().is_none();
        if target.metadata().is_ok_and(|existing| !existing.is_file() || existing.len() > 0 && is_unknown) {
            let message = format!("this exists, and is not a {} file", format.name());
            return refuse(target, message, format!("give a file name that ends in `.{}`", format.extension()));
        }
    }
    Ok(())
}
