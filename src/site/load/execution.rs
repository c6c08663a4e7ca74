//! How a command has lessons computed.

use std::sync::LazyLock;

use super::entry::Entry;
use super::sources::Sources;
use crate::directives::api::{Purpose, Setup, Synopses};
use crate::memory::MemoryBudget;
use crate::python::{Python, Runner, Runs};
use crate::records::RecordFile;
use crate::store::Store;

static NO_SYNOPSES: LazyLock<Synopses> = LazyLock::new(Synopses::new);

#[derive(Clone, Copy)]
pub(crate) struct Execution<'a> {
    /// `None` under `--no-exec`.
    pub python: Option<&'a Python>,
    pub store: &'a Store,
    /// Their outputs are about to be recorded, so each cell must give the same twice.
    pub is_recording: bool,
    /// Questions are tried on many more variants than their copies.
    pub is_checking: bool,
    /// A page is wanted at once, and may be put right afterwards.
    pub is_previewing: bool,
}

impl<'a> Execution<'a> {
    pub(crate) fn plain(python: Option<&'a Python>, store: &'a Store) -> Self {
        Self { python, store, is_recording: false, is_checking: false, is_previewing: false }
    }

    /// For dealing a lesson's sheets. Its page needs to know more.
    pub(super) fn setup(
        self,
        sources: &'a Sources,
        entry: &'a Entry,
        record: &'a RecordFile,
        runs: &'a Runs,
    ) -> Setup<'a> {
        let config = &sources.project.config;
        let own = &entry.front_matter.shared;
        let site = &config.shared;
        Setup {
            words: &sources.words[&entry.language],
            count_from: own.count_from.or(site.count_from).unwrap_or_default(),
            palette: own.palette.as_ref().or(site.palette.as_ref()).cloned().unwrap_or_default(),
            paper: config.papers[0],
            runner: Runner { python: self.python, recorded: record, runs, twice: self.is_recording },
            is_checking: false,
            offered_copies: config.maker.unwrap_or(0),
            purpose: Purpose::Paper,
            lessons: &entry.citations.lessons,
            synopses: &NO_SYNOPSES,
            memory: MemoryBudget::for_lesson(),
        }
    }
}

impl Entry {
    pub(crate) fn record(&self) -> RecordFile {
        RecordFile::beside(self.file.as_deref().unwrap_or("".as_ref()))
    }
}
