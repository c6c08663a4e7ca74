//! Finding a site's files.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::address::{composed, lesson_stem};
use crate::diagnostic::{Diagnostic, Severity};
use crate::files::{Found, INCLUDES, RECORD_ENDING, SOURCE_FOLDERS, shown};

/// What editors and file managers leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    let is_dotted_on_purpose = [".nojekyll", ".well-known", ".htaccess"].contains(&name);
    name.starts_with('.') && !is_dotted_on_purpose
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#')
        || ["~", ".swp", ".bak", ".tmp", ".orig", "___jb_tmp___", "___jb_old___"]
            .iter()
            .any(|ending| name.ends_with(ending))
        || ["Thumbs.db", "desktop.ini", "__MACOSX", "4913"].contains(&name)
}

pub(crate) fn require_site(folder: &Path) -> Result<(), Diagnostic> {
    let content = folder.join("content");
    let hint = "run this in a site's folder, or name one; `oddrow new my-site` makes one";
    if content.is_dir() {
        Ok(())
    } else {
        Err(Diagnostic::error(shown(&content), "there is no `content` folder here").hint(hint))
    }
}

/// Whether a path under `content/` is a lesson, a record or the site's settings, which are never published.
pub(crate) fn is_source(path: &str) -> bool {
    lesson_stem(path).is_some() || path == "site.yaml" || path.ends_with(RECORD_ENDING)
}

/// Why a file or a folder of this name could not be copied to every disk.
fn unportable(name: &str) -> Option<String> {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_uppercase();
    let is_port = stem.len() == 4 && ["COM", "LPT"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    if let Some(mark) = name.chars().find(|mark| "<>:\"|?*".contains(*mark)) {
        Some(format!("has `{mark}` in it"))
    } else if name.ends_with(['.', ' ']) {
        Some("ends in a dot or a space".into())
    } else {
        (is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()))
            .then(|| format!("is the device `{stem}` there"))
    }
}

fn leads_to_lessons(link: &Path, site: &Path) -> bool {
    let (Ok(real), Ok(content)) = (link.canonicalize(), site.join("content").canonicalize()) else { return false };
    let mut behind = WalkDir::new(real).into_iter().flatten();
    behind.any(|file| file.path().strip_prefix(&content).is_ok_and(|path| is_source(&path.to_string_lossy())))
}

/// Every file in one of the site's folders. Links are followed as long as they stay in the site.
pub(crate) fn find(site: &Path, folder: &str, diagnostics: &mut Vec<Diagnostic>) -> Found {
    let top = site.join(folder);
    let mut found = Found::new();
    let Ok(real_top) = top.canonicalize() else { return found };
    // Included text may be teachers', so no link in a folder that is published may lead to it.
    let publishable = SOURCE_FOLDERS.iter().filter(|folder| **folder != INCLUDES);
    let allowed: Vec<PathBuf> =
        publishable.filter_map(|folder| site.join(folder).canonicalize().ok()).chain([real_top]).collect();
    let warning = |path: &Path, why: &str, hint: &str| {
        Diagnostic::error(shown(path), why).hint(hint).with_severity(Severity::Warning)
    };
    let mut walk = WalkDir::new(&top).follow_links(true).min_depth(1).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(&top);
                if !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy())) {
                    diagnostics.push(match error.io_error() {
                        Some(cause) if !path.is_symlink() => Diagnostic::io(path, "read", cause),
                        _ => warning(
                            path,
                            "this link leads nowhere, or round in a loop, so it is passed over",
                            "mend it, or remove it",
                        ),
                    });
                }
                continue;
            }
        };
        let path = entry.path();
        let leaves_site = || {
            entry.path_is_symlink()
                && !path.canonicalize().is_ok_and(|real| allowed.iter().any(|folder| real.starts_with(folder)))
        };
        let name = path
            .strip_prefix(&top)
            .ok()
            .and_then(Path::to_str)
            .map(|name| composed(&name.replace(std::path::MAIN_SEPARATOR, "/")));
        match name.filter(|name| !name.contains(|c: char| c.is_control() || c == '\\')) {
            _ if is_litter(&entry.file_name().to_string_lossy()) => {}
            _ if leaves_site() => diagnostics.push(warning(
                path,
                "this link leaves the site, so it is not published",
                "copy the file into the site instead",
            )),
            _ if folder == "static" && entry.path_is_symlink() && leads_to_lessons(path, site) => {
                diagnostics.push(warning(
                    path,
                    "this link would publish lessons' sources, with their teachers' notes",
                    "link to a folder that holds only pictures and the like, or to one file",
                ))
            }
            None => diagnostics.push(
                Diagnostic::error(shown(path), "this name cannot be part of an address")
                    .hint("rename it with ordinary letters, in UTF-8"),
            ),
            Some(name) => {
                diagnostics.extend(unportable(&entry.file_name().to_string_lossy()).map(|why| {
                    let message = format!("Windows and a FAT stick cannot hold this name, which {why}");
                    warning(path, &message, "rename it")
                }));
                if let Some(twin) = entry.file_type().is_file().then(|| found.insert(name, path.into())).flatten() {
                    let message = format!("this and `{}` differ only in how their accents are encoded", shown(&twin));
                    diagnostics.push(Diagnostic::error(shown(path), message).hint("rename one of them"));
                }
                continue;
            }
        }
        if entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
    }
    found
}
