//! Records whose lessons are gone.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::record::{Stored, UPDATE};
use crate::address::lesson_stem;
use crate::diagnostic::Diagnostic;
use crate::files::{Found, RECORD_ENDING, shown};

fn orphans(content: &Found) -> impl Iterator<Item = &PathBuf> {
    let lessons: BTreeSet<&str> = content.keys().filter_map(|path| lesson_stem(path)).collect();
    let is_orphan = move |path: &str| path.strip_suffix(RECORD_ENDING).is_some_and(|stem| !lessons.contains(stem));
    content.iter().filter(move |(path, _)| is_orphan(path)).map(|(_, file)| file)
}

fn orphan(file: &Path, hint: impl Into<String>) -> Diagnostic {
    Diagnostic::error(shown(file), "this record has no lesson beside it").hint(hint)
}

pub(crate) fn report_orphans(content: &Found, diagnostics: &mut Vec<Diagnostic>) {
    let hint = format!("if its lesson was renamed, rename it too; otherwise `{UPDATE}` removes it");
    diagnostics.extend(orphans(content).map(|file| orphan(file, &hint)));
}

/// Gives the names of those that it removed.
pub(crate) fn remove_orphans(content: &Found, diagnostics: &mut Vec<Diagnostic>) -> Vec<String> {
    let mut removed = Vec::new();
    for file in orphans(content) {
        if Stored::read(file).record().is_none() {
            diagnostics
                .push(orphan(file, "it cannot be read as a record, so it is not removed: rename it, or delete it"));
        } else if let Err(error) = std::fs::remove_file(file) {
            diagnostics.push(Diagnostic::io(file, "remove", &error));
        } else {
            removed.push(shown(file));
        }
    }
    removed
}
