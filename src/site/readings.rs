//! What earlier builds parsed of a site's sources, which holds for as long as their texts stay the same.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::fingerprint::fingerprint;
use crate::config::FrontMatter;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{Outline, include_paths};
use crate::locale::Words;
use crate::markdown::Excerpt;

#[derive(Clone, Copy, Default)]
pub(super) struct Readings<'a> {
    /// By the hash of a lesson's text and all that it includes.
    pub outlines: Option<&'a HashMap<u128, Outline>>,
    pub in_memory: Option<&'a InMemory>,
}

/// What only `serve` keeps.
#[derive(Default)]
pub(super) struct InMemory {
    /// By the lessons' stems.
    openings: Latest<Opening>,
    words: Latest<LoadedWords>,
}

/// For each name, the latest value and a hash of what it was made from.
struct Latest<T>(Mutex<HashMap<String, (u128, T)>>);

#[derive(Clone)]
pub(super) struct LoadedWords {
    pub by_language: Arc<BTreeMap<String, Words>>,
    pub diagnostics: Vec<Diagnostic>,
}

/// What a lesson's own text says, before the files that it includes are read.
#[derive(Clone)]
pub(super) struct Opening {
    pub front_matter: FrontMatter,
    pub faults: Vec<Fault>,
    pub include_paths: Vec<Excerpt>,
}

impl Readings<'_> {
    pub(super) fn outline(self, hash: u128) -> Option<Outline> {
        self.outlines?.get(&hash).cloned()
    }

    pub(super) fn opening(self, stem: &str, text: &str) -> Opening {
        match self.in_memory {
            Some(kept) => kept.openings.get_or_make(stem, fingerprint(&text), || Opening::read(text)),
            None => Opening::read(text),
        }
    }

    /// `key` is a hash of all that `load` reads.
    pub(super) fn words(self, key: u128, load: impl FnOnce() -> LoadedWords) -> LoadedWords {
        match self.in_memory {
            Some(kept) => kept.words.get_or_make("", key, load),
            None => load(),
        }
    }
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Latest<T> {
    fn get_or_make(&self, name: &str, key: u128, make: impl FnOnce() -> T) -> T {
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, same)) = all().get(name).filter(|(earlier, _)| *earlier == key) {
            return same.clone();
        }
        let made = make();
        all().insert(name.into(), (key, made.clone()));
        made
    }
}

impl Opening {
    fn read(text: &str) -> Self {
        let mut faults = Vec::new();
        let front_matter = FrontMatter::read(text, &mut faults);
        let include_paths = include_paths(front_matter.body_start, &text[front_matter.body_start..]);
        Self { front_matter, faults, include_paths }
    }
}
