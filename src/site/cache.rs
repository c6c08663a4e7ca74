//! What an earlier build found, so that an edit rebuilds only what it touched.
//!
//! Nothing here is trusted: each entry is used only if everything that went into it is unchanged, and a
//! file that is damaged or comes from another oddrow is ignored.

use std::collections::HashMap;
use std::fs;
use std::hash::Hash;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::built::Built;
use super::dependencies::Dependencies;
use super::entry::Entry;
use super::fingerprint::fingerprint;
use crate::diagnostic::Diagnostic;
use crate::document::Audience;
use crate::files::{make_ignored_folder, stamp};
use crate::lesson::Outline;
use crate::output::{Output, Written};
use crate::runtimes::Inventory;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Cache {
    /// By the hash of a lesson's text.
    pub outlines: HashMap<u128, Outline>,
    pub lessons: HashMap<LessonId, CachedLesson>,
    /// Large files that belong to no one lesson, by the hash of what they are made from.
    pub parts: HashMap<u128, Vec<Written>>,
    /// By the runtimes' names.
    pub inventories: HashMap<String, Inventory>,
}

/// What stays the same when a lesson is edited. Each edition may have an index of its own under one stem.
#[derive(PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct LessonId {
    stem: String,
    editions: [bool; 2],
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct CachedLesson {
    /// A hash of what goes into its pages, as far as that is known before it is loaded.
    pub key: u128,
    pub built: Built,
    pub dependencies: Dependencies,
    pub has_cells: bool,
    /// Which Python ran those, if any did.
    pub python: Option<String>,
    /// What that Python gave, as JSON, since bincode cannot read all that a run may hold.
    pub runs: String,
    /// Its paperwork is an earlier one, which stands in while the true one is made.
    pub awaits_paper: bool,
}

/// The large files of one build that belong to no one lesson.
pub(super) struct Parts<'a> {
    earlier: &'a HashMap<u128, Vec<Written>>,
    current: Mutex<HashMap<u128, Vec<Written>>>,
}

impl LessonId {
    pub(super) fn of(entry: &Entry) -> Self {
        Self { stem: entry.stem.clone(), editions: entry.editions }
    }
}

impl<'a> Parts<'a> {
    pub(super) fn after(earlier: &'a Cache) -> Self {
        Self { earlier: &earlier.parts, current: Mutex::default() }
    }

    /// Writes the files that `make` gives into each of the `editions`, unless those made earlier from the same `inputs`
    /// are still there.
    pub(super) fn write(
        &self,
        output: &Output,
        editions: &[Audience],
        inputs: &impl Hash,
        make: impl FnOnce() -> Result<Vec<(String, Vec<u8>)>, Diagnostic>,
    ) -> Result<Vec<Written>, Diagnostic> {
        let key = fingerprint(&(editions, inputs));
        let files = match self.earlier.get(&key).filter(|files| output.still_has(files)) {
            Some(files) => files.clone(),
            None => {
                let mut written = Vec::new();
                for (path, bytes) in make()? {
                    for edition in editions {
                        written.push(output.put(format!("{}{path}", edition.folder()), &bytes)?);
                    }
                }
                written
            }
        };
        self.current.lock().unwrap_or_else(PoisonError::into_inner).insert(key, files.clone());
        Ok(files)
    }

    pub(super) fn finish(self) -> HashMap<u128, Vec<Written>> {
        self.current.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It lies outside the output folder, because it holds teachers' text.
pub(crate) fn folder(site: &Path) -> PathBuf {
    site.join(".oddrow-cache")
}

/// Covers the program's version, and tells apart two builds of the same version.
fn checksum(body: &[u8]) -> [u8; 16] {
    let program = std::env::current_exe().ok().and_then(|program| stamp(fs::metadata(program)));
    fingerprint(&(env!("CARGO_PKG_VERSION"), program, body)).to_le_bytes()
}

impl Cache {
    pub(super) fn path(site: &Path, out: &Path) -> PathBuf {
        folder(site).join(format!("{:032x}", fingerprint(&std::path::absolute(out).ok())))
    }

    pub(super) fn load(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_default();
        let body = bytes.split_first_chunk().filter(|(stored, body)| **stored == checksum(body));
        body.and_then(|(_, body)| bincode::deserialize(body).ok()).unwrap_or_default()
    }

    /// A site that cannot be written to is simply built without a cache.
    pub(super) fn save(&self, path: &Path) {
        let save = || -> Result<(), Box<dyn std::error::Error>> {
            let folder = path.parent().ok_or("no folder")?;
            make_ignored_folder(folder)?;
            let body = bincode::serialize(self)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&checksum(&body)).and_then(|()| file.write_all(&body))?;
            // On ext4, renaming over a file waits for the disk; renaming to a free name does not.
            let _ = fs::remove_file(path);
            file.persist(path)?;
            Ok(())
        };
        let _ = save();
    }
}
