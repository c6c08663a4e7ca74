//! The hashes that tell whether something has changed since the last build.

use std::hash::Hash;
use std::path::Path;

use xxhash_rust::xxh3::{Xxh3, xxh3_128};

pub(super) fn fingerprint(value: &impl Hash) -> u128 {
    let mut hasher = Xxh3::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

pub(super) fn hash_of_file(file: &Path) -> u128 {
    std::fs::read(file).map_or(0, |bytes| xxh3_128(&bytes))
}
