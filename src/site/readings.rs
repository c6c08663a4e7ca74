//! What earlier builds parsed of the lessons, which holds for as long as their texts stay the same.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::fingerprint::fingerprint;
use crate::config::FrontMatter;
use crate::diagnostic::Fault;
use crate::lesson::{Outline, include_paths};
use crate::markdown::Excerpt;

#[derive(Clone, Copy, Default)]
pub(super) struct Readings<'a> {
    /// By the hash of a lesson's text and all that it includes.
    pub outlines: Option<&'a HashMap<u128, Outline>>,
    /// Only `serve` has these.
    pub openings: Option<&'a Openings>,
}

/// What a lesson's own text says, before the files that it includes are read.
#[derive(Clone)]
pub(super) struct Opening {
    text_hash: u128,
    pub front_matter: FrontMatter,
    pub faults: Vec<Fault>,
    pub include_paths: Vec<Excerpt>,
}

/// The latest of each lesson, by its stem.
#[derive(Default)]
pub(super) struct Openings(Mutex<HashMap<String, Opening>>);

impl Readings<'_> {
    pub(super) fn outline(self, hash: u128) -> Option<Outline> {
        self.outlines?.get(&hash).cloned()
    }

    pub(super) fn opening(self, stem: &str, text: &str) -> Opening {
        let Some(Openings(known)) = self.openings else { return Opening::read(text) };
        let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known().get(stem).filter(|earlier| earlier.text_hash == fingerprint(&text)) {
            return same.clone();
        }
        let opening = Opening::read(text);
        known().insert(stem.into(), opening.clone());
        opening
    }
}

impl Opening {
    fn read(text: &str) -> Self {
        let mut faults = Vec::new();
        let front_matter = FrontMatter::read(text, &mut faults);
        let include_paths = include_paths(front_matter.body_start, &text[front_matter.body_start..]);
        Self { text_hash: fingerprint(&text), front_matter, faults, include_paths }
    }
}
