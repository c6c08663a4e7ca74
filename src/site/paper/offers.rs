//! What a lesson offers to the worksheet maker: a pool of copies of each worksheet, and its decks as presets.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::images_read::ImagesRead;
use super::printables::Printer;
use crate::diagnostic::{Fault, Severity, any_error};
use crate::directives::api::PrintFormat;
use crate::document::Audience;
use crate::lesson::{Printable, Selection};
use crate::output::SiteFile;
use crate::print::DeckPreset;
use crate::runtimes::maker_script;
use crate::site::load::lesson::LoadedLesson;
use crate::store::{Artefact, Key};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Offer {
    /// The stem of its ready-made PDF.
    pub id: String,
    pub offered: Offered,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Offered {
    Worksheet(PoolSummary),
    Deck(DeckPreset),
}

/// What the maker knows of a pool before it loads it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct PoolSummary {
    pool: String,
    copies: usize,
    levels: Vec<LevelSummary>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct LevelSummary {
    name: Option<String>,
    series: String,
}

/// A worksheet's first copies at every level.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pool {
    pub summary: PoolSummary,
    pub file: Arc<SiteFile>,
    pub images: ImagesRead,
}

impl Artefact for Pool {}

impl Pool {
    /// Only directives and the images that they name make one copy differ from another. Whatever else reaches a sheet,
    /// such as a footnote or a figure's number, is the same as on the first copy of its level, unless that copy has
    /// only some of the questions or choices.
    pub(crate) fn key(loaded: &LoadedLesson, worksheet: &Printable, id: &str) -> Key<Self> {
        let LoadedLesson { entry, lesson, sources, .. } = loaded;
        let front_matter = entry.source.text.get(..entry.front_matter.body_start);
        let included: Vec<_> = entry.source.included.iter().map(|included| &included.source.text).collect();
        let site = (sources.project.templates_hash(), &sources.project.config_source.text);
        let (first_copies, _) = copies_as_json(&Printer::new(loaded), loaded, worksheet, 1, &mut Vec::new());
        let text = lesson.dealer(worksheet).has_alternatives().then_some(entry.hash);
        Key::of(&(site, front_matter, included, &entry.citations, lesson.directives(), id, first_copies, text))
    }

    /// The worksheet as it is written is sound, so an error in a further copy is only a warning that it is not offered.
    pub(crate) fn deal(loaded: &LoadedLesson, worksheet: &Printable, id: &str, copies: usize) -> (Self, Vec<Fault>) {
        let printer = Printer::new(loaded);
        let mut faults = Vec::new();
        let (json, levels) = copies_as_json(&printer, loaded, worksheet, copies, &mut faults);
        let (pool, file) = pool_file(id, &json);
        let summary = PoolSummary { pool, copies, levels };

        let hint = format!("so this worksheet is not in the maker, which deals {copies} copies at each level");
        let errors = faults.into_iter().filter(|fault| fault.severity == Severity::Error);
        let warnings =
            errors.map(|fault| Fault { severity: Severity::Warning, ..fault.or_at(worksheet.span).hint(&hint) });
        (Self { summary, file, images: printer.images_read() }, warnings.collect())
    }
}

/// The name by which the maker loads it, and the script that holds it.
pub(super) fn pool_file(id: &str, json: &[u8]) -> (String, Arc<SiteFile>) {
    let name = format!("pools/{id}.json");
    let (path, script) = maker_script(&name, json);
    (name, SiteFile::new(Audience::Teacher, &path, script.into()))
}

fn copies_as_json(
    printer: &Printer,
    loaded: &LoadedLesson,
    worksheet: &Printable,
    copies: usize,
    faults: &mut Vec<Fault>,
) -> (Vec<u8>, Vec<LevelSummary>) {
    let printout = &worksheet.printout;
    let PrintFormat::Sheets(format) = &printout.format else { return Default::default() };
    let selections = (0..printout.levels.len().max(1)).map(|level| Selection::first(copies, level));
    let levels = loaded.class_sets(worksheet, &Vec::from_iter(selections), faults);
    if any_error(faults) {
        return Default::default();
    }
    let items = loaded.lesson.dealer(worksheet).items();
    let title = printout.title.as_deref();
    let paper = printout.paper.unwrap_or(loaded.main_paper());
    let json = printer.on_paper(paper, |context| context.pool(title, format, &items, &levels, faults));
    let summaries =
        levels.iter().map(|set| LevelSummary { name: set.level().map(Into::into), series: set.series().into() });
    (json, summaries.collect())
}
