//! The output folder.
//!
//! Files are written beside their places and moved in only when the whole build has succeeded, so none is
//! ever half-written and a failed build changes nothing. Only files that a manifest lists are ever
//! replaced or removed. The teachers' folder has a manifest of its own, so that its names stay inside it.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::address::folders_above;
use crate::diagnostic::Diagnostic;
use crate::files::{SOURCE_FOLDERS, Stamp, resolved, shown, stamp};

const MANIFEST: &str = ".oddrow-manifest";
const MANIFEST_HEADING: &str = "oddrow wrote these files, and will replace or remove them (format 1)";
const TEACHER: &str = "teacher/";
/// Inside the teachers' folder, since what a killed build leaves here may hold answers.
const STAGING: &str = "teacher/.oddrow-staging";

/// A file of the site, with enough to tell later whether it has been touched.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Written {
    pub path: String,
    stamp: Option<Stamp>,
}

/// A file of the site that may have been written by an earlier build.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum SiteFile {
    Written(Written),
    #[serde(skip)]
    Fresh {
        path: String,
        bytes: Arc<[u8]>,
    },
}

/// Without a folder, as in `check`, everything put here is dropped.
#[derive(Default)]
pub(crate) struct Output(Option<Folder>);

struct Folder {
    root: PathBuf,
    was_made: bool,
    /// Nothing was here, so no file needs comparing.
    was_empty: bool,
    owned: HashSet<String>,
    staged: Mutex<Vec<(PathBuf, String)>>,
    counter: AtomicUsize,
    _lock: File,
}

impl Output {
    /// Waits for any other build of the same folder.
    pub(crate) fn open(root: &Path, site: &Path) -> Result<Self, Diagnostic> {
        refuse_overlap(root, site)?;
        let failed = |error: io::Error| Diagnostic::io(root, "write to", &error);
        let was_made = !root.exists();
        let lock = lock(root).map_err(failed)?;
        let was_empty = fs::read_dir(root).map_err(failed)?.next().is_none();
        let owned = ["", TEACHER].into_iter().flat_map(|folder| read_manifest(root, folder)).collect();
        let folder = Folder {
            root: root.into(),
            was_made,
            was_empty,
            owned,
            staged: Mutex::default(),
            counter: AtomicUsize::new(0),
            _lock: lock,
        };
        folder.refuse_link(TEACHER)?;
        let _ = fs::remove_dir_all(root.join(STAGING));
        // A folder for each thread, since files are created one at a time within a folder.
        (0..rayon::current_num_threads())
            .try_for_each(|thread| fs::create_dir_all(root.join(STAGING).join(thread.to_string())))
            .map_err(failed)?;
        Ok(Self(Some(folder)))
    }

    pub(crate) fn put(&self, path: String, bytes: &[u8]) -> Result<Written, Diagnostic> {
        let stamp = self.0.as_ref().map(|folder| folder.put(&path, bytes)).transpose()?.flatten();
        Ok(Written { path, stamp })
    }

    /// Writes the file if it is fresh, after which it no longer is.
    pub(crate) fn keep(&self, file: &mut SiteFile) -> Result<Written, Diagnostic> {
        let written = match file {
            SiteFile::Written(written) => written.clone(),
            SiteFile::Fresh { path, bytes } => self.put(path.clone(), bytes)?,
        };
        *file = SiteFile::Written(written.clone());
        Ok(written)
    }

    pub(crate) fn can_keep(&self, files: &[SiteFile]) -> bool {
        files.iter().all(|file| match file {
            SiteFile::Written(written) => self.still_has(std::slice::from_ref(written)),
            SiteFile::Fresh { .. } => true,
        })
    }

    /// Whether these files are still as they were written.
    pub(crate) fn still_has(&self, files: &[Written]) -> bool {
        let is_intact = |folder: &Folder, file: &Written| {
            folder.owned.contains(&file.path)
                && file.stamp.is_some()
                && stamp(fs::metadata(folder.root.join(&file.path))) == file.stamp
        };
        self.0.as_ref().is_some_and(|folder| files.iter().all(|file| is_intact(folder, file)))
    }

    /// Makes `site` the folder's contents. Gives the paths of the files that are new or changed.
    pub(crate) fn commit(&self, site: &HashSet<&str>) -> Result<Vec<String>, Diagnostic> {
        self.0.as_ref().map_or(Ok(Vec::new()), |folder| folder.commit(site))
    }
}

impl Folder {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<Option<Stamp>, Diagnostic> {
        let target = self.root.join(path);
        if let Some(existing) = (!self.was_empty).then(|| fs::symlink_metadata(&target).ok()).flatten() {
            let is_same = existing.is_file()
                && existing.len() == bytes.len() as u64
                && fs::read(&target).is_ok_and(|old| old == bytes);
            if is_same && self.owned.contains(path) {
                return Ok(stamp(Ok(existing)));
            }
            // On a case-blind disk, the file here may be ours under its old spelling. So may a whole folder.
            let is_ours = |owned: &String| {
                if existing.is_dir() {
                    owned.starts_with(&format!("{path}/"))
                } else {
                    owned.to_lowercase() == path.to_lowercase()
                        && same_file::is_same_file(self.root.join(owned), &target).unwrap_or(false)
                }
            };
            if !is_same && (existing.is_dir() || !self.owned.contains(path)) && !self.owned.iter().any(is_ours) {
                return Err(in_the_way(&target));
            }
        }
        let staged = self.staging_path();
        let write = || {
            let mut file = File::create(&staged)?;
            file.write_all(bytes).map(|()| stamp(file.metadata()))
        };
        let stamp = write().map_err(|error| Diagnostic::io(&target, "write", &error))?;
        self.staged.lock().unwrap_or_else(std::sync::PoisonError::into_inner).push((staged, path.into()));
        Ok(stamp)
    }

    fn staging_path(&self) -> PathBuf {
        let thread = rayon::current_thread_index().unwrap_or_default();
        self.root.join(format!("{STAGING}/{thread}/{}", self.counter.fetch_add(1, Ordering::Relaxed)))
    }

    fn commit(&self, site: &HashSet<&str>) -> Result<Vec<String>, Diagnostic> {
        let staged = std::mem::take(&mut *self.staged.lock().unwrap_or_else(std::sync::PoisonError::into_inner));
        let stale: Vec<&str> = self.owned.iter().map(String::as_str).filter(|path| !site.contains(path)).collect();
        let new_folders: BTreeSet<&str> = staged.iter().flat_map(|(_, path)| folders_above(path)).collect();
        let old_folders: BTreeSet<&str> = stale.iter().flat_map(|path| folders_above(path).skip(1)).collect();
        new_folders.iter().chain(&old_folders).try_for_each(|folder| self.refuse_link(folder))?;
        let mut as_files = new_folders.iter().map(|folder| folder.trim_end_matches('/'));
        if let Some(file) = as_files.find(|path| self.root.join(path).is_file() && !self.owned.contains(*path)) {
            return Err(in_the_way(&self.root.join(file)));
        }
        // Listed before they arrive, so that a build that is killed now leaves no file unaccounted for.
        if site.iter().any(|path| !self.owned.contains(*path)) {
            self.write_manifests(site.iter().copied().chain(stale.iter().copied()))?;
        }
        for path in stale.iter().map(|path| self.root.join(path)).filter(|path| !path.is_dir()) {
            fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(Diagnostic::io(&path, "remove", &error)) } else { Ok(()) })?;
        }
        old_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(self.root.join(folder))));
        for folder in new_folders.iter().map(|folder| self.root.join(folder)) {
            fs::create_dir_all(&folder).map_err(|error| Diagnostic::io(&folder, "make", &error))?;
        }
        let move_in = |(from, path): &(PathBuf, String)| {
            fs::rename(from, self.root.join(path))
                .map_err(|error| Diagnostic::io(&self.root.join(path), "write", &error))
        };
        staged.par_iter().try_for_each(move_in)?;
        if !stale.is_empty() {
            self.write_manifests(site.iter().copied())?;
        }
        Ok(staged.into_iter().map(|(_, path)| path).collect())
    }

    fn refuse_link(&self, folder: &str) -> Result<(), Diagnostic> {
        let path = self.root.join(folder.trim_end_matches('/'));
        if folder.is_empty() || !path.is_symlink() {
            return Ok(());
        }
        Err(Diagnostic::error(
            shown(&path),
            "this is a link, so the build would change files outside the output folder",
        )
        .hint("remove the link"))
    }

    fn write_manifests<'a>(&self, paths: impl Iterator<Item = &'a str>) -> Result<(), Diagnostic> {
        let (teachers, pupils): (BTreeSet<&str>, BTreeSet<&str>) = paths.partition(|path| path.starts_with(TEACHER));
        for (folder, paths) in [("", pupils), (TEACHER, teachers)] {
            let lines = [MANIFEST_HEADING].into_iter().chain(paths.iter().map(|path| &path[folder.len()..]));
            let text: String = lines.flat_map(|line| [line, "\n"]).collect();
            let (staged, manifest) = (self.staging_path(), self.root.join(folder).join(MANIFEST));
            if paths.is_empty() {
                let _ = fs::remove_file(&manifest);
            } else if !fs::read_to_string(&manifest).is_ok_and(|old| old == text) {
                fs::write(&staged, text)
                    .and_then(|()| fs::rename(&staged, &manifest))
                    .map_err(|error| Diagnostic::io(&manifest, "write", &error))?;
            }
        }
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.root.join(STAGING));
        // These succeed only on an empty folder, which a failed first build leaves.
        let _ = fs::remove_dir(self.root.join(TEACHER));
        if self.was_made {
            let _ = fs::remove_dir(&self.root);
        }
    }
}

fn in_the_way(path: &Path) -> Diagnostic {
    let refusal = Diagnostic::error(shown(path), "this is in the way, and oddrow did not write it");
    refusal.hint("move or delete it, or build into another folder with `--out`")
}

/// The listed paths, less any that could reach outside the folder or into a repository.
fn read_manifest(root: &Path, folder: &str) -> Vec<String> {
    let text = fs::read_to_string(root.join(folder).join(MANIFEST)).unwrap_or_default();
    let is_safe = |path: &&str| {
        !path.is_empty()
            && Path::new(path)
                .components()
                .all(|part| matches!(part, Component::Normal(name) if !name.eq_ignore_ascii_case(".git")))
    };
    text.lines().skip(1).filter(is_safe).map(|path| format!("{folder}{path}")).collect()
}

fn lock(root: &Path) -> io::Result<File> {
    loop {
        fs::create_dir_all(root)?;
        // Windows cannot lock a folder itself.
        let file = if cfg!(unix) { File::open(root)? } else { File::create(root.join(".oddrow-lock"))? };
        // Some network and USB file systems have no locks; one build at a time is then up to the user.
        let _ = file.lock();
        // The build that held the lock may have failed and removed the folder that it made.
        if root.exists() {
            return Ok(file);
        }
    }
}

fn refuse_overlap(root: &Path, site: &Path) -> Result<(), Diagnostic> {
    let out = resolved(root);
    for folder in SOURCE_FOLDERS {
        let sources = resolved(&site.join(folder));
        let relation = match (sources.starts_with(&out), out.starts_with(&sources)) {
            (true, true) => "is",
            (true, false) => "holds",
            (false, true) => "lies inside",
            (false, false) => continue,
        };
        let refusal = Diagnostic::error(
            root.display().to_string(),
            format!("this output folder {relation} the site's `{folder}` folder"),
        );
        return Err(refusal.hint("build into a folder of its own, such as `public`"));
    }
    Ok(())
}
