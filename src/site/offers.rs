//! What a lesson offers to the worksheet maker: a pool of copies of each worksheet, and its decks as presets.

use serde::{Deserialize, Serialize};

use super::dependencies::Dependencies;
use super::fingerprint::fingerprint;
use super::lesson::LoadedLesson;
use super::printables::Printer;
use crate::diagnostic::{Fault, Severity, any_error};
use crate::directives::api::Stationery;
use crate::document::{Audience, SheetFormat};
use crate::lesson::{Printable, Selection};
use crate::output::SiteFile;
use crate::print::{DeckPreset, PoolSource};
use crate::runtimes::maker_script;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Offer {
    /// The stem of its ready-made PDF.
    pub id: String,
    pub goods: Goods,
    /// Its pool, if it has one.
    pub files: Vec<SiteFile>,
    pub dependencies: Dependencies,
    /// A hash of what else that is made from.
    key: u128,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Goods {
    Worksheet(PoolSummary),
    Deck(DeckPreset),
}

/// What the maker knows of a pool before it loads it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PoolSummary {
    pool: String,
    copies: usize,
    levels: Vec<LevelSummary>,
}

#[derive(Clone, Serialize, Deserialize)]
struct LevelSummary {
    name: Option<String>,
    series: String,
}

pub(super) struct Offerer<'a> {
    pub loaded: &'a LoadedLesson<'a>,
    /// In each pool.
    pub copies: usize,
    pub earlier: &'a [Offer],
}

/// A worksheet's first copies at every level.
struct Pool {
    json: Vec<u8>,
    levels: Vec<LevelSummary>,
    dependencies: Dependencies,
    faults: Vec<Fault>,
}

impl Offerer<'_> {
    pub(super) fn offer(&self, printable: &Printable, faults: &mut Vec<Fault>) -> Option<Offer> {
        let id = format!("{}-{}", self.loaded.entry.stem, printable.name);
        match &printable.printout.stationery {
            Stationery::Cards(deck) => {
                let goods = Goods::Deck(DeckPreset::of(deck, self.loaded.words));
                Some(Offer { id, goods, files: Vec::new(), dependencies: Dependencies::default(), key: 0 })
            }
            Stationery::Sheets(format) => self.offer_worksheet(id, printable, format, faults),
        }
    }

    fn offer_worksheet(
        &self,
        id: String,
        worksheet: &Printable,
        format: &SheetFormat,
        faults: &mut Vec<Fault>,
    ) -> Option<Offer> {
        let key = self.key(&id, &self.deal(worksheet, format, 1));
        if let Some(same) = self.earlier.iter().find(|offer| offer.key == key && offer.dependencies.are_unchanged()) {
            return Some(same.clone());
        }
        let pool = self.deal(worksheet, format, self.copies);
        // The worksheet as it is written is sound, so a fault in another copy costs only its place in the maker.
        if any_error(&pool.faults) {
            let hint =
                format!("so this worksheet is not in the maker, which deals {} copies at each level", self.copies);
            let errors = pool.faults.into_iter().filter(|fault| fault.severity == Severity::Error);
            faults.extend(errors.map(|fault| Fault { severity: Severity::Warning, since: 2, ..fault.hint(&hint) }));
            return None;
        }
        let summary = PoolSummary { pool: format!("pools/{id}.json"), copies: self.copies, levels: pool.levels };
        let (path, script) = maker_script(&summary.pool, &pool.json);
        let path = format!("{}{path}", Audience::Teacher.folder());
        let files = vec![SiteFile::Fresh { path, bytes: script.into() }];
        Some(Offer { id, goods: Goods::Worksheet(summary), files, dependencies: pool.dependencies, key })
    }

    /// Only directives make one copy differ from another. Whatever else reaches a sheet, such as a footnote or a
    /// figure's number, shows in the `sample`.
    fn key(&self, id: &str, sample: &Pool) -> u128 {
        let LoadedLesson { entry, lesson, sources, .. } = self.loaded;
        let front_matter = entry.source.text.get(..entry.front_matter.body_start);
        let included: Vec<_> = entry.source.included.iter().map(|included| &included.source.text).collect();
        let site = (sources.project.templates_hash(), &sources.project.config_source.text);
        fingerprint(&(site, front_matter, included, lesson.directives(), id, &sample.json))
    }

    fn deal(&self, worksheet: &Printable, format: &SheetFormat, copies: usize) -> Pool {
        let (printout, printer, mut faults) = (&worksheet.printout, Printer::new(self.loaded), Vec::new());
        let selections = (0..printout.levels.len().max(1)).map(|level| Selection::first(copies, level));
        let levels = self.loaded.class_sets(worksheet, &Vec::from_iter(selections), &mut faults);
        let items = self.loaded.lesson.dealer(worksheet).items();
        let source = PoolSource { title: printout.title.as_deref(), format, items: &items, levels: &levels };
        let paper = printout.paper.or(Some(self.loaded.main_paper()));
        let json = printer.on_papers(paper, |context| context.pool(&source, &mut faults)).concat();
        let levels =
            levels.iter().map(|set| LevelSummary { name: set.level().map(Into::into), series: set.series().into() });
        let dependencies = Dependencies { files: printer.images_read(), is_volatile: false };
        Pool { json, levels: levels.collect(), dependencies, faults }
    }
}
