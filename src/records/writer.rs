//! The right to write a site's records, which one command has at a time.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::files::{CACHE_FOLDER, lock_folder, make_ignored_folder, replace, replace_by_way_of};

pub(crate) struct RecordWriter {
    /// Unfinished records wait here, so that a killed update leaves none among the lessons.
    staging: PathBuf,
    _lock: File,
}

impl RecordWriter {
    /// Waits for any other update of this site.
    pub(crate) fn lock(site: &Path) -> Result<Self, Diagnostic> {
        let cache = site.join(CACHE_FOLDER);
        Self::open(&cache).map_err(|error| Diagnostic::io(&cache, "write to", &error))
    }

    fn open(cache: &Path) -> io::Result<Self> {
        let lock = lock_folder(cache)?;
        make_ignored_folder(cache)?;
        let staging = cache.join("records");
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir_all(&staging)?;
        Ok(Self { staging, _lock: lock })
    }

    pub(super) fn write(&self, record: &Path, text: &str) -> io::Result<()> {
        match replace_by_way_of(&self.staging, record, text.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => replace(record, text.as_bytes()),
            written => written,
        }
    }
}
