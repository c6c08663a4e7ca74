//! Records whose lessons are gone.

use std::collections::BTreeSet;

use super::record::{Stored, UPDATE};
use crate::address::lesson_stem;
use crate::diagnostic::Diagnostic;
use crate::files::{Found, RECORD_ENDING, shown};

/// Reports each record that has no lesson, or removes it if this `is_update`. Gives the names of those removed.
pub(crate) fn check_orphans(content: &Found, is_update: bool, diagnostics: &mut Vec<Diagnostic>) -> Vec<String> {
    let lessons: BTreeSet<&str> = content.keys().filter_map(|path| lesson_stem(path)).collect();
    let mut removed = Vec::new();
    for (path, file) in content {
        if path.strip_suffix(RECORD_ENDING).is_none_or(|stem| lessons.contains(stem)) {
            continue;
        }
        let orphan = Diagnostic::error(shown(file), "this record has no lesson beside it");
        if !is_update {
            let hint = format!("if its lesson was renamed, rename it too; otherwise `{UPDATE}` removes it");
            diagnostics.push(orphan.hint(hint));
        } else if Stored::read(file).record().is_none() {
            let hint = "it cannot be read as a record, so it is not removed: rename it, or delete it";
            diagnostics.push(orphan.hint(hint));
        } else if let Err(error) = std::fs::remove_file(file) {
            diagnostics.push(Diagnostic::io(file, "remove", &error));
        } else {
            removed.push(shown(file));
        }
    }
    removed
}
