//! `print` and `deck`: one worksheet or deck as a PDF, with no site built.

use std::path::Path;

use rayon::prelude::*;

use super::print_options::{Attempt, ClassList, PrintOptions, refuse};
use super::printables::{Printer, Request};
use crate::diagnostic::{Diagnostic, Span, has_errors, suggestion};
use crate::directives::api::PrintFormat;
use crate::figure::deck::{Deck, Paper};
use crate::files::{replace, resolved};
use crate::lesson::Printable;
use crate::print::{DocumentKind, Failure, Format, PaperDocument, PrintContext, refuse_too_large};
use crate::python::Python;
use crate::site::load::lesson::{Execution, LoadedLesson};
use crate::site::load::project::Project;
use crate::site::load::sources::Sources;
use crate::site::report::Report;
use crate::site::workers::on_workers;
use crate::source::Source;
use crate::store::Store;
use crate::typing::joined;

/// Writes the worksheet or deck called `name` in the file `lesson` to `out`.
pub fn print(lesson: &Path, name: &str, out: &Path, options: &PrintOptions) -> Report {
    Report::of(on_workers(|| print_one(lesson, name, out, options)))
}

/// Writes a deck of cards to `out`, in English and with the built-in layout.
pub fn print_deck(deck: &Deck, paper: Paper, out: &Path) -> Report {
    Report::of(on_workers(|| {
        let project = Project::bare();
        check_targets(&project, &[out], &[])?;
        let words = project.words("en", &mut Vec::new());
        let context = PrintContext { site: "oddrow", lesson: "", words: &words, paper, images: &|_| None };
        let document =
            context.deck(deck, &[], None).or_else(|unfit| refuse(out, unfit.problem.message, unfit.problem.hint))?;
        refuse_too_large([&document]).or_else(|problem| refuse(out, problem.message, problem.hint))?;
        let explain = |failure: Failure| failure.explain(&Source::default(), Span::default());
        write_files(&project, vec![(out, document)], explain)
    }))
}

fn print_one(file: &Path, name: &str, out: &Path, options: &PrintOptions) -> Attempt<Report> {
    let targets: Vec<&Path> = options.files(out).collect();
    let mut diagnostics = Vec::new();
    let (sources, stem) = Sources::around_lesson(file, &mut diagnostics);
    check_targets(&sources.project, &targets, &[Some(file), options.roster.as_deref()])?;
    let Some(entry) = sources.catalog.entries.iter().find(|entry| entry.stem == stem && entry.file.is_some()) else {
        return Err(diagnostics);
    };
    let python = Python::default();
    let mut faults = Vec::new();
    let store = Store::default();
    let execution = Execution::plain((!options.no_exec).then_some(&python), &store);
    let loaded = LoadedLesson::load(&sources, entry, execution, &mut faults);
    diagnostics.extend(entry.source.locate_all(std::mem::take(&mut faults)));
    stop_on_errors(&diagnostics)?;

    let printable = find_printable(file, name, &loaded.lesson.printables, options)?;
    let class = ClassList::read(options, &printable.printout.levels, &mut diagnostics)?;
    let request = Request {
        selection: options.selection(file, &loaded, printable, class.as_ref())?,
        large: options.large,
        wants_key: options.key.is_some(),
        wants_slips: options.slips.is_some(),
        sets: options.copies,
        paper: options.paper.or(printable.printout.paper).or(Some(loaded.main_paper())),
    };
    let documents = Printer::new(&loaded).documents(printable, &request, &mut faults);
    diagnostics.extend(entry.source.locate_all(faults));
    stop_on_errors(&diagnostics)?;
    let lacks = |kind: DocumentKind| documents.iter().all(|document| document.kind() != kind);
    if lacks(DocumentKind::Key) && options.key.is_some() {
        return refuse(
            file,
            format!("`{name}` has no puzzle, solution or note, so it has no key"),
            "leave out `--key`",
        );
    }
    if lacks(DocumentKind::Slips) && options.slips.is_some() {
        return refuse(file, format!("`{name}` has no question or puzzle, so it has no slips"), "leave out `--slips`");
    }
    let explain = |failure: Failure| match (&failure, &class) {
        (Failure::MissingGlyph(c), Some(list)) if list.source.text.contains(*c) => {
            failure.explain(&list.source, Span::default())
        }
        _ => failure.explain(&entry.source, printable.span),
    };
    let mut report = write_files(&sources.project, targets.into_iter().zip(documents).collect(), explain)?;
    report.diagnostics.extend(diagnostics);
    Ok(Report { lessons: 1, computed: 1, ..report })
}

fn find_printable<'a>(file: &Path, name: &str, all: &'a [Printable], options: &PrintOptions) -> Attempt<&'a Printable> {
    let Some(printable) = all.iter().find(|printable| printable.name == name) else {
        let hint = match all {
            [] => "add one, as `:::{worksheet} practice`".into(),
            _ => suggestion(name, all.iter().map(|printable| &printable.name)),
        };
        return refuse(file, format!("this lesson has no worksheet or deck called `{name}`"), hint);
    };
    if options.is_about_sheets() && matches!(printable.printout.format, PrintFormat::Cards(..)) {
        let message = format!("`{name}` is a deck, which has no key, names or puzzles");
        return refuse(file, message, "use only `--copies` and `--paper`");
    }
    Ok(printable)
}

fn stop_on_errors(diagnostics: &[Diagnostic]) -> Attempt<()> {
    if has_errors(diagnostics) { Err(diagnostics.to_vec()) } else { Ok(()) }
}

/// No file is written until all have been made.
fn write_files(
    project: &Project,
    documents: Vec<(&Path, PaperDocument)>,
    explain: impl Fn(Failure) -> Vec<Diagnostic> + Sync,
) -> Attempt<Report> {
    let made = documents.into_par_iter().map(|(file, mut document)| {
        document.shown_page = None;
        Ok((file, format_of(project, file)?.write(document).map_err(&explain)?))
    });
    let mut report = Report::default();
    for (file, made) in made.collect::<Attempt<Vec<_>>>()? {
        let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| replace(file, &made.bytes));
        written.map_err(|error| vec![Diagnostic::io(file, "write", &error)])?;
        report.pdfs += 1;
        report.pages += made.pages;
        report.sheets += made.sheets;
        report.diagnostics.extend(made.warnings);
    }
    Ok(report)
}

/// By the file's extension. A file with none is a PDF.
fn format_of<'a>(project: &'a Project, file: &Path) -> Attempt<&'a dyn Format> {
    let formats = project.formats();
    let Some(extension) = file.extension() else { return Ok(&formats.pdf) };
    let all = formats.all();
    if let Some(format) = all.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) {
        return Ok(*format);
    }
    let known = joined(all.iter().map(|format| format!("`.{}`", format.extension())), " or ");
    refuse(file, "oddrow cannot write a file of this kind", format!("give a file name that ends in {known}"))
}

/// Refuses files that cannot be written, or whose writing would destroy something else.
fn check_targets(project: &Project, targets: &[&Path], inputs: &[Option<&Path>]) -> Attempt<()> {
    let real = |path: &Path| resolved(path).to_string_lossy().to_lowercase();
    for (place, target) in targets.iter().enumerate() {
        if targets[..place].iter().chain(inputs.iter().flatten()).any(|other| real(other) == real(target)) {
            let message = "this file is named twice, so one would overwrite the other";
            return refuse(target, message, "give each PDF a name of its own");
        }
        format_of(project, target)?;
        let is_unknown = target.extension().is_none();
        if target.metadata().is_ok_and(|existing| !existing.is_file() || existing.len() > 0 && is_unknown) {
            return refuse(target, "this exists, and is not a PDF", "give a file name that ends in `.pdf`");
        }
    }
    Ok(())
}
