//! What a piece of work turned out to depend on, besides what is known beforehand.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fingerprint::hash_of_file;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Dependencies {
    /// With the hashes of their bytes as they were read.
    pub files: BTreeMap<PathBuf, u128>,
    /// It depends on something that cannot be hashed, such as the system's fonts or an image that is missing.
    pub is_volatile: bool,
}

impl Dependencies {
    pub(super) fn are_unchanged(&self) -> bool {
        !self.is_volatile && self.files.iter().all(|(file, hash)| hash_of_file(file) == *hash)
    }
}
