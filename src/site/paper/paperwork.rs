//! All that a lesson has for paper: its PDFs, and its offers to the worksheet maker.
//!
//! These are the slow part of a lesson, so each PDF and each pool is an artefact of its own.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::images_read::ImagesRead;
use super::offers::{Offer, Offered, Pool, pool_file};
use super::pdfs::Pdfs;
use super::printables::{PlannedPdf, Printer};
use super::tile::Tile;
use crate::diagnostic::{Diagnostic, Fault};
use crate::directives::api::PrintFormat;
use crate::document::{Audience, Nodes};
use crate::figure::deck::Deck;
use crate::lesson::Printable;
use crate::output::SiteFile;
use crate::print::DeckPreset;
use crate::site::load::lesson::LoadedLesson;
use crate::store::{Artefact, Store};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Paperwork {
    pub printed: Vec<Printed>,
    pub offers: Vec<Offer>,
    pub files: Vec<Arc<SiteFile>>,
    pub images: ImagesRead,
    pub uses_system_font: bool,
    pub faults: Vec<Fault>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Artefact for Paperwork {
    fn is_lasting(&self) -> bool {
        !self.uses_system_font
    }
}

/// One PDF, as pages describe it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Printed {
    /// As in a [`PlannedPdf`].
    pub printable: Option<usize>,
    pub audiences: Vec<Audience>,
    pub tile: Tile,
}

/// Whether files that were made earlier can still be used.
pub(crate) type AreIntact<'a> = &'a (dyn Fn(&[Arc<SiteFile>]) -> bool + Sync);

impl Paperwork {
    /// Takes from the store what would come out the same. The lesson must have no errors.
    pub(crate) fn make(loaded: &LoadedLesson, store: &Store, are_intact: AreIntact) -> Self {
        let mut paperwork = Self::default();
        paperwork.add_pdfs(loaded, store, are_intact);
        if let Some(copies) = loaded.sources.pool_size() {
            for (index, printable) in loaded.lesson.printables.iter().enumerate() {
                let id = format!("{}-{}", loaded.entry.stem, printable.name);
                let offered = match &printable.printout.format {
                    PrintFormat::Cards(deck, cards) => Some(paperwork.add_deck(loaded, deck, cards, &id)),
                    PrintFormat::Sheets(_) => paperwork.add_pool(loaded, printable, &id, copies, store, are_intact),
                };
                let Some(offered) = offered else { continue };
                for printed in paperwork.printed.iter_mut().filter(|printed| printed.printable == Some(index)) {
                    printed.tile.maker_id = Some(id.clone());
                }
                paperwork.offers.push(Offer { id, offered });
            }
        }
        paperwork
    }

    fn add_pdfs(&mut self, loaded: &LoadedLesson, store: &Store, are_intact: AreIntact) {
        let project = &loaded.sources.project;
        let source = &loaded.entry.source;
        let printer = Printer::new(loaded);
        let mut planned = printer.plan_all(&mut self.faults);
        self.images = printer.images_read();
        let made = planned.par_iter_mut().map(|planned| {
            let key = Pdfs::key(planned, project);
            match store.get(&key).filter(|earlier| are_intact(&earlier.files)) {
                Some(earlier) => Ok(earlier),
                None => Pdfs::typeset(planned, project).map(|pdfs| store.put(&key, pdfs)),
            }
        });
        let made: Vec<_> = made.collect();
        for (PlannedPdf { printable, audiences, span, .. }, pdfs) in planned.into_iter().zip(made) {
            match pdfs {
                Ok(pdfs) => {
                    self.diagnostics.extend(pdfs.warnings(source, span));
                    self.files.extend_from_slice(&pdfs.files);
                    self.uses_system_font |= pdfs.uses_system_font;
                    self.printed.push(Printed { printable, audiences, tile: pdfs.tile.clone() });
                }
                Err(failure) => self.diagnostics.extend(failure.explain(source, span)),
            }
        }
    }

    fn add_deck(&mut self, loaded: &LoadedLesson, deck: &Deck, cards: &[[Nodes; 2]], id: &str) -> Offered {
        let mut preset = DeckPreset::of(deck, loaded.words);
        if !cards.is_empty() {
            let printer = Printer::new(loaded);
            let faces = printer.faces(cards);
            let json = printer.on_papers(Some(loaded.main_paper()), |context| context.custom_pool(deck, &faces));
            let (path, file) = pool_file(id, &json.concat());
            preset.pool = Some(path);
            self.files.push(file);
        }
        Offered::Deck(preset)
    }

    /// `None` if the worksheet cannot be offered.
    fn add_pool(
        &mut self,
        loaded: &LoadedLesson,
        worksheet: &Printable,
        id: &str,
        copies: usize,
        store: &Store,
        are_intact: AreIntact,
    ) -> Option<Offered> {
        let key = Pool::key(loaded, worksheet, id);
        let holds = |earlier: &Arc<Pool>| {
            are_intact(std::slice::from_ref(&earlier.file))
                && earlier.images.are_unchanged(loaded.sources, loaded.entry)
        };
        let pool = match store.get(&key).filter(holds) {
            Some(earlier) => earlier,
            None => {
                let (pool, faults) = Pool::deal(loaded, worksheet, id, copies);
                self.images.add(&pool.images);
                // A fault points into the lesson as it is today, so a pool that has one is not stored.
                if !faults.is_empty() {
                    self.faults.extend(faults);
                    return None;
                }
                store.put(&key, pool)
            }
        };
        self.images.add(&pool.images);
        self.files.push(Arc::clone(&pool.file));
        Some(Offered::Worksheet(pool.summary.clone()))
    }
}
