//! Finding the variants that a lesson's practice must keep clear of.
//!
//! They are those on its own sheets, on its translations', and on those of any lesson that includes the same questions.

use std::collections::BTreeSet;

use super::catalog::Catalog;
use super::entry::Entry;
use crate::document::{Audience, Fingerprints};
use crate::store::Artefact;

/// The variants on one lesson's sheets.
impl Artefact for Vec<Fingerprints> {}

impl Catalog {
    /// The lessons whose sheets this one's practice could give away.
    pub(crate) fn sheets_to_avoid(&self, entry: &Entry) -> Vec<&Entry> {
        if !entry.outline.has_practice {
            return Vec::new();
        }
        let versions = self.by_base[&entry.base].iter().map(|&index| &self.entries[index]);
        let files: BTreeSet<&String> = versions.flat_map(|version| &version.outline.item_files).collect();
        let sharing =
            self.entries.iter().filter(|other| other.outline.item_files.iter().any(|file| files.contains(file)));
        let bases: BTreeSet<&String> = sharing.map(|other| &other.base).collect();
        self.entries
            .iter()
            .filter(|other| bases.contains(&other.base) && other.outline.prints(Audience::Teacher))
            .collect()
    }
}
