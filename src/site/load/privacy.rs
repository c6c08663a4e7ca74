//! Which files are kept from pupils. This is worked out once, from names and front matter, and fails closed.
//!
//! The files of one lesson are those whose names differ only after a dot: `a.md`, `a.es.md`, `a.fil.md`. It does not
//! matter whether oddrow knows the suffix as a language. If one of them is private they all are, and if they are a
//! folder's index, so is everything under that folder.

use std::collections::HashMap;

use crate::address::{folder_of, folders_above};

/// The stems, such as `unit/a.es`, of the files whose own front matter makes them private.
pub(crate) struct Privacy<'a> {
    by_lesson: HashMap<String, &'a str>,
}

/// What all of a lesson's files share: the stem up to its first suffix. A number, as in `1.2-sets`, is not one.
fn lesson_of(stem: &str) -> String {
    let name_start = folder_of(stem).len();
    let mut dots = stem.match_indices('.').map(|(at, _)| at).filter(|at| *at > name_start);
    let end = dots.find(|at| stem[at + 1..].starts_with(char::is_alphabetic));
    stem[..end.unwrap_or(stem.len())].to_lowercase()
}

/// The lessons that this file is at least as private as: its own, any whose name its own extends, and its folders'.
fn privacy_sources(stem: &str) -> impl Iterator<Item = String> {
    let shorter_names = stem.match_indices('.').map(|(at, _)| stem[..at].to_lowercase());
    let indexes = folders_above(stem).map(|folder| format!("{}index", folder.to_lowercase()));
    [lesson_of(stem)].into_iter().chain(shorter_names).chain(indexes)
}

/// Whether the front matter of `other` can make `stem` private.
pub(crate) fn depends_on(stem: &str, other: &str) -> bool {
    let other = lesson_of(other);
    privacy_sources(stem).any(|source| source == other)
}

impl<'a> Privacy<'a> {
    pub(crate) fn new(private_stems: impl IntoIterator<Item = &'a str>) -> Self {
        let mut by_lesson = HashMap::new();
        for stem in private_stems {
            let cause = by_lesson.entry(lesson_of(stem)).or_insert(stem);
            // An original explains more than its translation does.
            if stem.len() < cause.len() {
                *cause = stem;
            }
        }
        Self { by_lesson }
    }

    /// The stem of a file that makes this one private.
    pub(crate) fn cause(&self, stem: &str) -> Option<&'a str> {
        if self.by_lesson.is_empty() {
            return None;
        }
        privacy_sources(stem).find_map(|source| self.by_lesson.get(&source).copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hides(private: &str, stem: &str) -> bool {
        let hidden = Privacy::new([private]).cause(stem).is_some();
        assert_eq!(hidden, depends_on(stem, private));
        hidden
    }

    #[test]
    fn a_private_file_hides_its_siblings_and_its_folder() {
        for (private, stem) in [
            ("a", "a.fil"),
            ("a", "A.es-419.old"),
            ("a", "a.2"),
            ("a.es", "a"),
            ("u/a.en", "u/a.es"),
            ("1.2.es", "1.2"),
            ("u/index.es", "u/v/a"),
            ("index", "u/a"),
        ] {
            assert!(hides(private, stem), "{private} {stem}");
        }
    }

    #[test]
    fn it_hides_nothing_else() {
        for (private, stem) in [
            ("a", "ab"),
            ("a", "a-notes"),
            ("a", "u/a"),
            ("1.1-sets", "1.2-maps"),
            ("u.v/a", "u.v/b"),
            ("u/index", "a"),
            ("u/a", "u/index"),
        ] {
            assert!(!hides(private, stem), "{private} {stem}");
        }
    }
}
