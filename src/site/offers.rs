//! What a lesson offers to the worksheet maker: a pool of copies of each worksheet, and its decks as presets.

use serde::{Deserialize, Serialize};

use super::lesson::LoadedLesson;
use super::printables::Printer;
use crate::diagnostic::{Fault, Severity, any_error};
use crate::directives::api::Stationery;
use crate::document::SheetFormat;
use crate::lesson::{Printable, Selection};
use crate::print::{DeckPreset, PoolSource};
use crate::runtimes::maker_script;

#[derive(Serialize, Deserialize)]
pub(super) struct Offer {
    /// The stem of its ready-made PDF.
    pub id: String,
    pub goods: Goods,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Goods {
    Worksheet(PoolSummary),
    Deck(DeckPreset),
}

/// What the maker knows of a pool before it loads it.
#[derive(Serialize, Deserialize)]
pub(super) struct PoolSummary {
    pool: String,
    copies: usize,
    levels: Vec<LevelSummary>,
}

#[derive(Serialize, Deserialize)]
struct LevelSummary {
    name: Option<String>,
    series: String,
}

pub(super) struct Offerer<'a> {
    pub loaded: &'a LoadedLesson<'a>,
    pub printer: &'a Printer<'a>,
    /// In each pool.
    pub copies: usize,
    /// The pools, by their places in the site.
    pub files: &'a mut Vec<(String, Vec<u8>)>,
    pub faults: &'a mut Vec<Fault>,
}

impl Offerer<'_> {
    pub(super) fn offer(&mut self, printable: &Printable) -> Option<Offer> {
        let id = format!("{}-{}", self.loaded.entry.stem, printable.name);
        let goods = match &printable.printout.stationery {
            Stationery::Cards(deck) => Goods::Deck(DeckPreset::of(deck, self.loaded.words)),
            Stationery::Sheets(format) => Goods::Worksheet(self.pool(printable, format, format!("pools/{id}.json"))?),
        };
        Some(Offer { id, goods })
    }

    fn pool(&mut self, worksheet: &Printable, format: &SheetFormat, path: String) -> Option<PoolSummary> {
        let (printout, mut faults) = (&worksheet.printout, Vec::new());
        let deal = |level| self.loaded.class_set(worksheet, &Selection::first(self.copies, level), &mut faults);
        let levels: Vec<_> = (0..printout.levels.len().max(1)).map(deal).collect();
        let items = self.loaded.lesson.dealer(worksheet).items();
        let source = PoolSource { title: printout.title.as_deref(), format, items: &items, levels: &levels };
        let paper = printout.paper.or(Some(self.loaded.main_paper()));
        let json = self.printer.on_papers(paper, |context| context.pool(&source, &mut faults)).concat();
        // The worksheet as it is written is sound, so a fault in another copy costs only its place in the maker.
        if any_error(&faults) {
            let hint =
                format!("so this worksheet is not in the maker, which deals {} copies at each level", self.copies);
            let errors = faults.into_iter().filter(|fault| fault.severity == Severity::Error);
            self.faults.extend(errors.map(|fault| Fault {
                severity: Severity::Warning,
                since: 2,
                ..fault.hint(&hint)
            }));
            return None;
        }
        self.files.push(maker_script(&path, &json));
        let levels =
            levels.iter().map(|set| LevelSummary { name: set.level().map(Into::into), series: set.series().into() });
        Some(PoolSummary { pool: path, copies: self.copies, levels: levels.collect() })
    }
}
