//! `export`: a lesson's handout or slides, or a worksheet's questions, as a file for another program.

use std::path::Path;

use super::print_options::{Attempt, copy_number, refuse};
use super::printables::Printer;
use super::takeaways::USUAL_VARIANTS;
use super::writing::{check_targets, find_printable, stop_on_errors, with_lesson, write_files};
use crate::diagnostic::{Fault, Span};
use crate::document::Audience;
use crate::print::{DocumentKind, PaperDocument};
use crate::site::load::lesson::LoadedLesson;
use crate::site::report::Report;
use crate::site::workers::on_workers;

/// How to export a lesson.
// These are also the flags of `oddrow export`, and each field's comment is its help.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct ExportOptions {
    /// Whose it is [default: pupils for a handout, teachers for slides]
    #[arg(long, value_enum)]
    pub edition: Option<ExportEdition>,
    /// How many variants of each question Moodle gets [default: 30]
    #[arg(long, value_name = "N", value_parser = copy_number())]
    pub variants: Option<usize>,
    /// Run no Python; use the recorded output that matches each cell
    #[arg(long)]
    pub no_exec: bool,
}

/// Whose handout or slides to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ExportEdition {
    /// With no answers and no notes
    Pupils,
    /// With answers, notes and the plan
    Teachers,
}

/// Writes the handout or the slides of the file `lesson` to `out`, or the questions of its worksheet called `name`.
/// The extension of `out` says which.
pub fn export(lesson: &Path, name: Option<&str>, out: &Path, options: &ExportOptions) -> Report {
    Report::of(on_workers(|| {
        let kind = kind_of(out, name, options)?;
        with_lesson(lesson, options.no_exec, |loaded, diagnostics| {
            let (project, source) = (&loaded.sources.project, &loaded.entry.source);
            check_targets(project, &[(out, kind)], &[Some(lesson)])?;
            let mut faults = Vec::new();
            let document = match name {
                Some(name) => questions(lesson, loaded, name, options, &mut faults)?,
                None => Some(whole_lesson(lesson, loaded, kind, options, &mut faults)?),
            };
            stop_on_errors(source, faults, diagnostics)?;
            let documents = document.into_iter().map(|document| (out, document)).collect();
            write_files(project, source, documents, |failure| failure.explain(source, Span::default()))
        })
    }))
}

fn kind_of(out: &Path, name: Option<&str>, options: &ExportOptions) -> Attempt<DocumentKind> {
    let extension = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = match extension.as_str() {
        "docx" => DocumentKind::Handout,
        "pptx" => DocumentKind::Slides,
        "xml" => DocumentKind::Questions,
        _ => {
            let hint = "end its name in `.docx` for the handout, `.pptx` for the slides, or `.xml` for Moodle";
            return refuse(out, "oddrow cannot export a file of this kind", hint);
        }
    };
    match (kind == DocumentKind::Questions, name) {
        (true, None) => {
            refuse(out, "Moodle's questions come from one worksheet", "give its name after the lesson's file")
        }
        (true, _) if options.edition.is_some() => {
            refuse(out, "Moodle's questions always hold their answers", "leave out `--edition`")
        }
        (false, Some(name)) => {
            let hint =
                format!("leave out `{name}`; for that worksheet in Word, use `oddrow print` with `--out FILE.docx`");
            refuse(out, "a handout and slides are of the whole lesson", hint)
        }
        (false, _) if options.variants.is_some() => {
            refuse(out, "only Moodle's questions have variants", "leave out `--variants`")
        }
        _ => Ok(kind),
    }
}

/// `None` if there is an error among the faults.
fn questions(
    file: &Path,
    loaded: &LoadedLesson,
    name: &str,
    options: &ExportOptions,
    faults: &mut Vec<Fault>,
) -> Attempt<Option<PaperDocument>> {
    let worksheet = find_printable(file, name, &loaded.lesson.printables)?;
    if !loaded.has_questions(worksheet) {
        return refuse(file, format!("`{name}` has no question or puzzle"), "name a worksheet that has one");
    }
    Ok(Printer::new(loaded).questions(worksheet, options.variants.unwrap_or(USUAL_VARIANTS), faults))
}

fn whole_lesson(
    file: &Path,
    loaded: &LoadedLesson,
    kind: DocumentKind,
    options: &ExportOptions,
    faults: &mut Vec<Fault>,
) -> Attempt<PaperDocument> {
    let audience = match (options.edition, kind) {
        (Some(ExportEdition::Teachers), _) | (None, DocumentKind::Slides) => Audience::Teacher,
        _ => Audience::Pupil,
    };
    if audience == Audience::Pupil && loaded.entry.front_matter.teacher_only {
        return refuse(file, "this lesson is only for teachers", "add `--edition teachers`");
    }
    let printer = Printer::new(loaded);
    Ok(if kind == DocumentKind::Slides { printer.slides(audience, faults) } else { printer.handout(audience, faults) })
}
