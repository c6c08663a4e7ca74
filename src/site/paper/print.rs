//! `print` and `deck`: one worksheet or deck as a PDF, with no site built.

use std::path::Path;

use rayon::prelude::*;

use super::print_options::{Attempt, ClassList, PrintOptions, refuse};
use super::printables::{Jobs, Printer, Request};
use crate::diagnostic::{Diagnostic, Span, has_errors, suggestion};
use crate::directives::api::PrintFormat;
use crate::figure::deck::{Deck, Paper};
use crate::files::{replace, resolved};
use crate::lesson::Printable;
use crate::print::{Failure, PrintContext, PrintJob, refuse_too_large};
use crate::python::Python;
use crate::site::load::lesson::{Execution, LoadedLesson};
use crate::site::load::project::Project;
use crate::site::load::sources::Sources;
use crate::site::report::Report;
use crate::site::workers::on_workers;
use crate::source::Source;
use crate::store::Store;

/// Writes the worksheet or deck called `name` in the file `lesson` to `out`.
pub fn print(lesson: &Path, name: &str, out: &Path, options: &PrintOptions) -> Report {
    Report::of(on_workers(|| print_one(lesson, name, out, options)))
}

/// Writes a deck of cards to `out`, in English and with the built-in layout.
pub fn print_deck(deck: &Deck, paper: Paper, out: &Path) -> Report {
    Report::of(on_workers(|| {
        refuse_overwriting(&[out], &[])?;
        let project = Project::bare();
        let words = project.words("en", &mut Vec::new());
        let context = PrintContext { site: "oddrow", lesson: "", words: &words, paper, images: &|_| None };
        let job = context.deck(deck, None).or_else(|unfit| refuse(out, unfit.problem.message, unfit.problem.hint))?;
        refuse_too_large([&job]).or_else(|problem| refuse(out, problem.message, problem.hint))?;
        let explain = |failure: Failure| failure.explain(&Source::default(), Span::default());
        write_pdfs(&project, vec![(out, job)], explain)
    }))
}

fn print_one(file: &Path, name: &str, out: &Path, options: &PrintOptions) -> Attempt<Report> {
    let targets: Vec<&Path> = options.files(out).collect();
    refuse_overwriting(&targets, &[Some(file), options.roster.as_deref()])?;
    let mut diagnostics = Vec::new();
    let class = ClassList::read(options, &mut diagnostics)?;

    let (sources, stem) = Sources::around_lesson(file, &mut diagnostics);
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
    let request = Request {
        selection: options.selection(file, &loaded, printable, class.as_ref())?,
        large: options.large,
        wants_key: options.key.is_some(),
        wants_slips: options.slips.is_some(),
        sets: options.copies,
        paper: options.paper.or(printable.printout.paper).or(Some(loaded.main_paper())),
    };
    let Jobs { main, keys, slips } = Printer::new(&loaded).jobs(printable, &request, &mut faults);
    diagnostics.extend(entry.source.locate_all(faults));
    stop_on_errors(&diagnostics)?;
    if keys.is_empty() && options.key.is_some() {
        return refuse(
            file,
            format!("`{name}` has no puzzle, solution or note, so it has no key"),
            "leave out `--key`",
        );
    }
    if slips.is_empty() && options.slips.is_some() {
        return refuse(file, format!("`{name}` has no question or puzzle, so it has no slips"), "leave out `--slips`");
    }
    let explain = |failure: Failure| match (&failure, &class) {
        (Failure::MissingGlyph(c), Some(list)) if list.source.text.contains(*c) => {
            failure.explain(&list.source, Span::default())
        }
        _ => failure.explain(&entry.source, printable.span),
    };
    let jobs = main.into_iter().chain(keys).chain(slips);
    let mut report = write_pdfs(&sources.project, targets.into_iter().zip(jobs).collect(), explain)?;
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
    if options.is_about_sheets() && matches!(printable.printout.format, PrintFormat::Cards(_)) {
        let message = format!("`{name}` is a deck, which has no key, names or puzzles");
        return refuse(file, message, "use only `--copies` and `--paper`");
    }
    Ok(printable)
}

fn stop_on_errors(diagnostics: &[Diagnostic]) -> Attempt<()> {
    if has_errors(diagnostics) { Err(diagnostics.to_vec()) } else { Ok(()) }
}

/// No file is written until every PDF has been made.
fn write_pdfs(
    project: &Project,
    jobs: Vec<(&Path, PrintJob)>,
    explain: impl Fn(Failure) -> Vec<Diagnostic> + Sync,
) -> Attempt<Report> {
    let made = jobs.into_par_iter().map(|(file, mut job)| {
        job.shown_page = None;
        Ok((file, project.layouts().render(&mut job).map_err(&explain)?, job))
    });
    let mut report = Report::default();
    for (file, pdf, job) in made.collect::<Attempt<Vec<_>>>()? {
        let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| replace(file, &pdf.bytes));
        written.map_err(|error| vec![Diagnostic::io(file, "write", &error)])?;
        report.pdfs += 1;
        report.pages += pdf.pages;
        report.sheets += job.sheets(pdf.pages);
        report.diagnostics.extend(pdf.warnings);
    }
    Ok(report)
}

/// Only a PDF, or an empty file, is ever replaced.
fn refuse_overwriting(targets: &[&Path], inputs: &[Option<&Path>]) -> Attempt<()> {
    let real = |path: &Path| resolved(path).to_string_lossy().to_lowercase();
    for (place, target) in targets.iter().enumerate() {
        if targets[..place].iter().chain(inputs.iter().flatten()).any(|other| real(other) == real(target)) {
            return refuse(
                target,
                "this file is named twice, so one would overwrite the other",
                "give each PDF a name of its own",
            );
        }
        let is_pdf = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        if target.metadata().is_ok_and(|existing| !existing.is_file() || existing.len() > 0 && !is_pdf) {
            return refuse(target, "this exists, and is not a PDF", "give a file name that ends in `.pdf`");
        }
    }
    Ok(())
}
