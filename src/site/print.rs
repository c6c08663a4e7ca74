//! `print` and `deck`: one worksheet or deck as a PDF, with no site built.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::lesson::{Execution, LoadedLesson};
use super::printables::{Jobs, Printer, Request};
use super::project::Project;
use super::report::Report;
use super::sources::Sources;
use super::workers::on_workers;
use crate::diagnostic::{Diagnostic, Span, counted, has_errors, suggestion};
use crate::directives::api::{MOST_COPIES, Stationery};
use crate::figure::deck::{Deck, Paper};
use crate::files::{replace, resolved, shown};
use crate::lesson::{Printable, Selection};
use crate::print::{Failure, PrintContext, PrintJob, roster};
use crate::python::Python;
use crate::source::{LARGEST_TEXT, Source};

/// How to print one worksheet or deck of a lesson.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Where to write a worksheet's answer key too.
    pub key: Option<PathBuf>,
    /// Overrides `:copies:`, or a deck's `:sets:`.
    pub copies: Option<usize>,
    /// A class list: one copy for each name.
    pub roster: Option<PathBuf>,
    /// Prints only this copy, from 1.
    pub only: Option<usize>,
    /// Overrides the paper.
    pub paper: Option<Paper>,
    /// Overrides the worksheet's `:seed:`.
    pub seed: Option<u64>,
    /// One of the worksheet's `:levels:`, if not the first.
    pub level: Option<String>,
    /// Runs no Python, and uses matching recorded output instead.
    pub no_exec: bool,
}

type Attempt<T> = Result<T, Vec<Diagnostic>>;

fn refuse<T>(file: &Path, message: impl Into<String>, hint: impl Into<String>) -> Attempt<T> {
    Err(vec![Diagnostic::error(shown(file), message).hint(hint)])
}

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
        let explain = |failure: Failure| failure.explain(&Source::default(), Span::default());
        write_pdfs(&project, vec![(out, job)], explain)
    }))
}

/// A class list.
struct Roster {
    source: Source,
    names: Vec<String>,
}

fn print_one(file: &Path, name: &str, out: &Path, options: &PrintOptions) -> Attempt<Report> {
    let targets: Vec<&Path> = [out].into_iter().chain(options.key.as_deref()).collect();
    refuse_overwriting(&targets, &[Some(file), options.roster.as_deref()])?;
    let mut diagnostics = Vec::new();
    let roster = options.roster.as_deref().map(|roster| read_roster(roster, &mut diagnostics)).transpose()?;
    let copies = copy_numbers(file, options, roster.as_ref().map(|roster| roster.names.len()))?;

    let (sources, stem) = Sources::around_lesson(file, &mut diagnostics);
    let Some(entry) = sources.catalog.entries.iter().find(|entry| entry.stem == stem && entry.file.is_some()) else {
        return Err(diagnostics);
    };
    let (python, mut faults) = (Python::default(), Vec::new());
    let execution = Execution {
        python: if options.no_exec { None } else { Some(&python) },
        is_recording: false,
        is_checking: false,
    };
    let loaded = LoadedLesson::load(&sources, entry, execution, &mut faults);
    diagnostics.extend(entry.source.locate_all(std::mem::take(&mut faults)));
    stop_on_errors(&diagnostics)?;

    let printable = find_printable(file, name, &loaded.lesson.printables, options)?;
    let request = Request {
        selection: Selection {
            copies,
            seed: options.seed.map(Into::into),
            level: find_level(file, printable, options)?,
        },
        names: roster.as_ref().map_or(&[], |roster| &roster.names),
        sets: options.copies,
        paper: options.paper.or(printable.printout.paper).or(Some(sources.project.config.papers[0])),
    };
    let Jobs { main, keys } = Printer::new(&sources, &loaded).jobs(printable, &request, &mut faults);
    diagnostics.extend(entry.source.locate_all(faults));
    stop_on_errors(&diagnostics)?;
    if keys.is_empty() && options.key.is_some() {
        return refuse(
            file,
            format!("`{name}` has no puzzle, solution or note, so it has no key"),
            "leave out `--key`",
        );
    }
    let explain = |failure: Failure| match (&failure, &roster) {
        (Failure::MissingGlyph(c), Some(list)) if list.source.text.contains(*c) => {
            failure.explain(&list.source, Span::default())
        }
        _ => failure.explain(&entry.source, printable.span),
    };
    let report =
        write_pdfs(&sources.project, targets.into_iter().zip(main.into_iter().chain(keys)).collect(), explain)?;
    Ok(Report { lessons: 1, computed: 1, diagnostics, ..report })
}

fn find_printable<'a>(file: &Path, name: &str, all: &'a [Printable], options: &PrintOptions) -> Attempt<&'a Printable> {
    let Some(printable) = all.iter().find(|printable| printable.name == name) else {
        let hint = match all {
            [] => "add one, as `:::{worksheet} practice`".into(),
            _ => suggestion(name, all.iter().map(|printable| &printable.name)),
        };
        return refuse(file, format!("this lesson has no worksheet or deck called `{name}`"), hint);
    };
    let asks_for_sheets =
        options.key.is_some() || options.roster.is_some() || options.only.is_some() || options.seed.is_some();
    if asks_for_sheets && matches!(printable.printout.stationery, Stationery::Cards(_)) {
        let message = format!("`{name}` is a deck, which has no key, names or puzzles");
        return refuse(file, message, "use only `--copies` and `--paper`");
    }
    Ok(printable)
}

fn find_level(file: &Path, printable: &Printable, options: &PrintOptions) -> Attempt<usize> {
    let (Some(wanted), levels) = (&options.level, &printable.printout.levels) else { return Ok(0) };
    if let Some(place) = levels.iter().position(|level| level.to_lowercase() == wanted.to_lowercase()) {
        return Ok(place);
    }
    let hint = if levels.is_empty() {
        "leave out `--level`, since it has no `:levels:`".into()
    } else {
        suggestion(wanted, levels)
    };
    refuse(file, format!("`{}` has no level called `{wanted}`", printable.name), hint)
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
    let made = jobs
        .into_par_iter()
        .map(|(file, mut job)| Ok((file, project.layouts().render(&mut job).map_err(&explain)?, job)));
    let mut report = Report::default();
    for (file, pdf, job) in made.collect::<Attempt<Vec<_>>>()? {
        let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| replace(file, &pdf.bytes));
        written.map_err(|error| vec![Diagnostic::io(file, "write", &error)])?;
        report.pdfs += 1;
        report.pages += pdf.pages;
        report.sheets += job.sheets(pdf.pages);
    }
    Ok(report)
}

fn read_roster(file: &Path, diagnostics: &mut Vec<Diagnostic>) -> Attempt<Roster> {
    if file.extension().is_some_and(|extension| {
        ["xlsx", "xls", "ods", "numbers", "docx", "pdf"].iter().any(|other| extension.eq_ignore_ascii_case(other))
    }) {
        return refuse(file, "a class list must be plain text", "save it as CSV");
    }
    let source = Source::read(file, shown(file), LARGEST_TEXT).map_err(|failed| vec![failed])?;
    let (names, notes) = roster::read(&source.text).map_err(|fault| vec![source.locate(fault)])?;
    diagnostics.extend(source.locate_all(notes));
    Ok(Roster { source, names })
}

/// The copies that the options ask for, unless they leave it to the worksheet.
fn copy_numbers(lesson: &Path, options: &PrintOptions, names: Option<usize>) -> Attempt<Option<RangeInclusive<usize>>> {
    let file = options.roster.as_deref().unwrap_or(lesson);
    let count = names.or(options.copies);
    if let Some(number) = count.into_iter().chain(options.only).find(|number| !(1..=MOST_COPIES).contains(number)) {
        return refuse(
            file,
            format!("copy {number} is outside the limit of 1 to {MOST_COPIES} copies"),
            "print a large group as several sets, each with its own `--seed`",
        );
    }
    match (options.only, names) {
        (Some(only), Some(names)) if only > names => refuse(
            file,
            format!("there is no copy {only}: this list has {}", counted(names, "name")),
            "add the pupil at the end of the list",
        ),
        (Some(only), _) => Ok(Some(only..=only)),
        (None, _) => Ok(count.map(|count| 1..=count)),
    }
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
