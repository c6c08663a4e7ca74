//! A build's output: a folder for each edition.
//!
//! The rest of the program names a file of the teachers' edition as `teacher/PATH`, wherever that edition is written.

mod folder;
mod places;

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::document::Audience;
use crate::files::{Stamp, shown};
use folder::Folder;
pub(crate) use places::{Places, TeachersPlace};

/// A file of the site, with enough to tell later whether it has been touched.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Written {
    pub path: String,
    stamp: Option<Stamp>,
}

/// A file that may be made before there is an output to put it in. Its bytes are dropped once it is written.
#[derive(Serialize, Deserialize)]
pub(crate) struct SiteFile(Mutex<State>);

#[derive(Serialize, Deserialize)]
enum State {
    Written(Written),
    #[serde(skip)]
    Made {
        path: String,
        bytes: Arc<[u8]>,
    },
}

impl SiteFile {
    pub(crate) fn new(audience: Audience, path: &str, bytes: Arc<[u8]>) -> Arc<Self> {
        Arc::new(Self(State::Made { path: format!("{}{path}", audience.folder()), bytes }.into()))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// With no folders, as in `check`, everything put here is dropped.
#[derive(Default)]
pub(crate) struct Output {
    /// Each with what the paths of its files start with. An inner folder comes before the one that holds it, so that
    /// it is the first to match a path and the first to be tidied.
    folders: Vec<(Option<&'static str>, Folder)>,
}

impl Output {
    /// Waits for any other build of the same folders.
    pub(crate) fn open(places: &Places, site: &Path) -> Result<Self, Diagnostic> {
        places.check(site)?;
        let pupils = Folder::lock(&places.pupils, "--out")?;
        let teachers = Some(Audience::Teacher.folder());
        let mut folders = Vec::new();
        if let TeachersPlace::Inside = places.teachers {
            folders.push((teachers, pupils.inner(&places.inner_folder())?));
        } else if places.inner_folder().is_dir() {
            // No file goes to it, so what an earlier build wrote there is removed.
            folders.push((None, earlier_teachers_edition(&pupils, places)?));
        }
        if let TeachersPlace::Apart(root) = &places.teachers {
            folders.push((teachers, Folder::lock(root, "--teachers-out")?));
        }
        folders.push((Some(Audience::Pupil.folder()), pupils));
        Ok(Self { folders })
    }

    /// The place in `folders` that a file goes to, and its path there.
    fn route<'p>(&self, path: &'p str) -> Option<(usize, &'p str)> {
        let mut starts = self.folders.iter().map(|(start, _)| *start).enumerate();
        starts.find_map(|(index, start)| Some((index, path.strip_prefix(start?)?)))
    }

    pub(crate) fn put(&self, path: String, bytes: &[u8]) -> Result<Written, Diagnostic> {
        let stamp = match self.route(&path) {
            Some((index, inside)) => self.folders[index].1.put(inside, bytes)?,
            None => None,
        };
        Ok(Written { path, stamp })
    }

    /// Writes the file, unless that has been done.
    pub(crate) fn keep(&self, file: &SiteFile) -> Result<Written, Diagnostic> {
        let mut state = file.state();
        let written = match &*state {
            State::Written(written) => written.clone(),
            State::Made { path, bytes } => self.put(path.clone(), bytes)?,
        };
        *state = State::Written(written.clone());
        Ok(written)
    }

    pub(crate) fn can_keep(&self, files: &[Arc<SiteFile>]) -> bool {
        files.iter().all(|file| match &*file.state() {
            State::Written(written) => self.still_has(std::slice::from_ref(written)),
            State::Made { .. } => true,
        })
    }

    /// Whether these files are still as they were written.
    pub(crate) fn still_has(&self, files: &[Written]) -> bool {
        files.iter().all(|file| match (self.route(&file.path), file.stamp) {
            (Some((index, inside)), Some(stamp)) => self.folders[index].1.still_has(inside, stamp),
            _ => false,
        })
    }

    /// Makes these files the folders' contents. Gives the paths of those that are new or changed.
    pub(crate) fn commit(&self, files: &[String]) -> Result<Vec<String>, Diagnostic> {
        let mut contents = vec![HashSet::new(); self.folders.len()];
        for (index, inside) in files.iter().filter_map(|path| self.route(path)) {
            contents[index].insert(inside);
        }
        // Every folder is looked over before any is changed, so that a refusal leaves both editions as they were.
        for ((_, folder), contents) in self.folders.iter().zip(&contents) {
            folder.check(contents)?;
        }
        let mut changed = Vec::new();
        for ((start, folder), contents) in self.folders.iter().zip(&contents) {
            let start = start.unwrap_or_default();
            changed.extend(folder.commit(contents)?.iter().map(|path| format!("{start}{path}")));
        }
        Ok(changed)
    }
}

/// A copy that has lost its manifest cannot be told from the user's own files, and must not stay unnoticed.
fn earlier_teachers_edition(pupils: &Folder, places: &Places) -> Result<Folder, Diagnostic> {
    let root = places.inner_folder();
    let folder = pupils.inner(&root)?;
    if root.join("assets/search/index.js").exists() && !folder.owns("assets/search/index.js") {
        let message = "this is a teachers' edition, with answers, and the list of its files is lost";
        return Err(Diagnostic::error(shown(&root), message).hint("delete the folder, and build again"));
    }
    Ok(folder)
}
