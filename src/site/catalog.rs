//! Every page that a site will have, known before any lesson is computed: titles, order, units and
//! translations.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::privacy::Privacy;
use super::project::Project;
use crate::address::{folder_of, folders_above};
use crate::config::FrontMatter;
use crate::diagnostic::{Diagnostic, Fault, keep};
use crate::document::Audience;
use crate::files::shown;
use crate::lesson::Outline;
use crate::locale::language_tag;
use crate::source::{LARGEST_TEXT, Source};

pub(super) struct LessonFile<'a> {
    /// Its path under `content/`, less `.md`.
    pub stem: &'a str,
    pub file: &'a Path,
}

/// A lesson, or the index of a folder.
pub(super) struct Entry {
    /// `unit/name.es`: its path in an edition, less `.html`.
    pub stem: String,
    /// `unit/name`: the stem that it shares with its translations.
    pub base: String,
    /// The language in its file's name.
    pub suffix: Option<String>,
    pub language: String,
    /// `None` for an index that no file gives.
    pub file: Option<PathBuf>,
    pub source: Source,
    pub hash: u128,
    pub front_matter: FrontMatter,
    pub faults: Vec<Fault>,
    pub outline: Outline,
    /// Whether it is in the pupils' edition, and in the teachers'.
    editions: [bool; 2],
}

/// One edition in one language.
#[derive(Default)]
pub(super) struct Shelf {
    /// Lessons, in reading order across all units.
    pub lessons: Vec<usize>,
    pub places: HashMap<usize, usize>,
    /// Each folder's index, parents before children.
    pub indexes: indexmap::IndexMap<String, usize>,
    /// It has a worksheet or a deck.
    pub has_printables: bool,
    /// It has those, or a handout.
    pub prints: bool,
}

/// How much of a site is wanted.
#[derive(Clone, Copy, Hash)]
pub(super) struct Extent {
    pub drafts: bool,
    /// Their edition, as well as the pupils'.
    pub teachers: bool,
}

impl Extent {
    pub(super) fn audiences(self) -> impl Iterator<Item = Audience> {
        Audience::BOTH.into_iter().filter(move |audience| self.teachers || *audience == Audience::Pupil)
    }
}

pub(super) struct Catalog {
    pub extent: Extent,
    pub entries: Vec<Entry>,
    pub shelves: BTreeMap<(Audience, Option<String>), Shelf>,
    pub by_base: BTreeMap<String, Vec<usize>>,
}

impl Entry {
    fn read(
        stem: &str,
        file: &Path,
        has_original: impl Fn(&str) -> bool,
        project: &Project,
        outlines: &HashMap<u128, Outline>,
    ) -> Result<Self, Diagnostic> {
        let source = Source::read(file, shown(file), LARGEST_TEXT)?;
        let mut faults = Vec::new();
        let front_matter = FrontMatter::read(&source.text, &mut faults);
        let hash = xxh3_128(source.text.as_bytes());
        let outline = outlines.get(&hash).cloned().unwrap_or_else(|| Outline::read(&source.text, &front_matter));
        let translation = stem.rsplit_once('.').and_then(|(base, typed)| {
            let is_likely = |tag: &String| {
                project.has_words_for(tag)
                    || has_original(base) && typed.split('-').next().is_some_and(|code| code.len() == 2)
            };
            Some((base, typed, language_tag(typed).filter(is_likely)?))
        });
        let language = front_matter.shared.language.clone().or(translation.as_ref().map(|(_, _, tag)| tag.clone()));
        Ok(Self {
            stem: stem.into(),
            base: translation.as_ref().map_or(stem, |(base, ..)| base).into(),
            suffix: translation.map(|(_, typed, _)| typed.into()),
            language: language.unwrap_or_else(|| project.config.language().into()),
            file: Some(file.into()),
            editions: [!front_matter.teacher_only, true],
            source,
            hash,
            front_matter,
            faults,
            outline,
        })
    }

    pub(super) fn path(&self) -> String {
        format!("{}.html", self.stem)
    }

    pub(super) fn folder(&self) -> &str {
        folder_of(&self.stem)
    }

    pub(super) fn is_index(&self) -> bool {
        self.base.strip_suffix("index") == Some(self.folder())
    }

    pub(super) fn is_in(&self, audience: Audience) -> bool {
        self.editions[audience as usize]
    }

    pub(super) fn audiences(&self) -> impl Iterator<Item = Audience> {
        Audience::BOTH.into_iter().filter(|audience| self.is_in(*audience))
    }

    /// Empty for a home page that leaves its title to the site.
    pub(super) fn title(&self) -> &str {
        let named = if self.is_index() { self.folder().trim_end_matches('/') } else { &self.base };
        let given = self.front_matter.title.as_deref().or(self.outline.first_heading.as_deref());
        given.unwrap_or_else(|| named.rsplit('/').next().unwrap_or(named))
    }

    fn order(&self, other: &Self) -> Ordering {
        let order = |entry: &Self| entry.front_matter.order.unwrap_or(f64::INFINITY);
        order(self)
            .total_cmp(&order(other))
            .then_with(|| natural(&self.base).cmp(natural(&other.base)))
            .then_with(|| self.base.cmp(&other.base))
    }
}

/// A sort key that puts `lesson-2` before `lesson-10`.
fn natural(name: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| {
        (if run[0].is_ascii_digit() { run.len() } else { 1000 + usize::from(run[0].to_ascii_lowercase()) }, run)
    })
}

impl Catalog {
    pub(super) fn load(
        project: &Project,
        lessons: &[LessonFile],
        extent: Extent,
        outlines: &HashMap<u128, Outline>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let stems: BTreeSet<&str> = lessons.iter().map(|lesson| lesson.stem).collect();
        let read: Vec<_> = lessons
            .par_iter()
            .map(|lesson| Entry::read(lesson.stem, lesson.file, |base| stems.contains(base), project, outlines))
            .collect();
        let mut entries: Vec<Entry> = read.into_iter().filter_map(|entry| keep(entry, diagnostics)).collect();
        hide_private(&mut entries, diagnostics);
        inherit(&mut entries);
        entries.retain(|entry| extent.drafts || !entry.front_matter.draft);
        for entry in &mut entries {
            entry.editions[Audience::Teacher as usize] = extent.teachers;
        }
        let mut unsupported = BTreeMap::new();
        for entry in entries.iter().filter(|entry| !project.has_words_for(&entry.language)) {
            unsupported.entry(&entry.language).or_insert(entry);
        }
        for (language, entry) in unsupported {
            let note = Diagnostic::note(
                &entry.source.name,
                format!("there is no Fluent file for `{language}`, so oddrow's own words stay in English"),
            );
            diagnostics.push(note.hint(format!(
                "run `oddrow theme locales/en.ftl`, rename the copy to `{language}.ftl`, and translate it"
            )));
        }
        let mut catalog = Self { extent, entries, shelves: BTreeMap::new(), by_base: BTreeMap::new() };
        for (index, entry) in catalog.entries.iter().enumerate() {
            catalog.by_base.entry(entry.base.clone()).or_default().push(index);
        }
        for audience in extent.audiences() {
            let visible = catalog.entries.iter().filter(|entry| entry.is_in(audience));
            let suffixes: BTreeSet<Option<String>> = visible.map(|entry| entry.suffix.clone()).chain([None]).collect();
            for suffix in suffixes {
                let shelf = catalog.shelve(audience, &suffix, project);
                catalog.shelves.insert((audience, suffix), shelf);
            }
        }
        catalog
    }

    pub(super) fn shelf(&self, entry: &Entry, audience: Audience) -> &Shelf {
        &self.shelves[&(audience, entry.suffix.clone())]
    }

    /// The version of a page in this language, or else its original, or else any.
    fn version(&self, base: &str, audience: Audience, suffix: &Option<String>) -> Option<usize> {
        let versions = self.by_base.get(base)?.iter().copied().filter(|&index| self.entries[index].is_in(audience));
        versions.min_by_key(|&index| (self.entries[index].suffix != *suffix, self.entries[index].suffix.is_some()))
    }

    fn shelve(&mut self, audience: Audience, suffix: &Option<String>, project: &Project) -> Shelf {
        let chosen: Vec<usize> = self.by_base.keys().filter_map(|base| self.version(base, audience, suffix)).collect();
        let has_printables = chosen.iter().any(|&index| self.entries[index].outline.prints(audience));
        let prints = has_printables || chosen.iter().any(|&index| has_handout(&self.entries[index], project));
        let folders: BTreeSet<String> = chosen
            .iter()
            .flat_map(|&index| folders_above(&self.entries[index].stem))
            .chain([""])
            .map(Into::into)
            .collect();
        let indexes: Vec<usize> =
            folders.iter().map(|folder| self.index_for(folder, audience, suffix, project)).collect();
        // A folder's lessons and units, by their own order.
        let mut children: HashMap<&str, Vec<usize>> = HashMap::new();
        for &index in chosen.iter().filter(|&&index| !self.entries[index].is_index()).chain(&indexes[1..]) {
            let entry = &self.entries[index];
            children
                .entry(if entry.is_index() { folder_of(entry.folder().trim_end_matches('/')) } else { entry.folder() })
                .or_default()
                .push(index);
        }
        let mut shelf = Shelf { has_printables, prints, ..Shelf::default() };
        let mut waiting = vec![indexes[0]];
        while let Some(index) = waiting.pop() {
            let entry = &self.entries[index];
            if entry.is_index() {
                shelf.indexes.insert(entry.folder().into(), index);
                let mut inside = children.remove(entry.folder()).unwrap_or_default();
                inside.sort_by(|&a, &b| self.entries[b].order(&self.entries[a]));
                waiting.append(&mut inside);
            } else {
                shelf.places.insert(index, shelf.lessons.len());
                shelf.lessons.push(index);
            }
        }
        shelf
    }

    /// The folder's index in this edition and language, which is made if no file gives it.
    fn index_for(&mut self, folder: &str, audience: Audience, suffix: &Option<String>, project: &Project) -> usize {
        let base = format!("{folder}index");
        let nearest = self.version(&base, audience, suffix).map(|index| (index, &self.entries[index]));
        if let Some((index, _)) = nearest.filter(|(_, entry)| entry.suffix == *suffix) {
            return index;
        }
        let FrontMatter { summary, order, .. } =
            nearest.map(|(_, entry)| entry.front_matter.clone()).unwrap_or_default();
        let title = nearest.map(|(_, entry)| entry.title().into());
        self.by_base.entry(base.clone()).or_default().push(self.entries.len());
        self.entries.push(Entry {
            stem: suffix.as_ref().map_or_else(|| base.clone(), |suffix| format!("{base}.{suffix}")),
            base,
            suffix: suffix.clone(),
            language: suffix.as_deref().and_then(language_tag).unwrap_or_else(|| project.config.language().into()),
            file: None,
            source: Source::new(format!("the index of {}", shown(&project.root.join("content").join(folder))), ""),
            hash: 0,
            front_matter: FrontMatter { title, summary, order, ..FrontMatter::default() },
            faults: Vec::new(),
            outline: Outline::default(),
            editions: Audience::BOTH.map(|edition| edition == audience),
        });
        self.entries.len() - 1
    }
}

pub(super) fn has_handout(entry: &Entry, project: &Project) -> bool {
    entry
        .front_matter
        .shared
        .handout
        .or(project.config.shared.handout.filter(|_| !entry.is_index()))
        .unwrap_or_default()
}

/// Keeps from pupils every file that `privacy.rs` says to, with a note where that may surprise its author.
fn hide_private(entries: &mut [Entry], diagnostics: &mut Vec<Diagnostic>) {
    let declared = entries.iter().filter(|entry| entry.front_matter.teacher_only);
    let names: BTreeMap<String, String> =
        declared.map(|entry| (entry.stem.clone(), entry.source.name.clone())).collect();
    let privacy = Privacy::new(names.keys().map(String::as_str));
    let mut surprises = BTreeMap::new();
    for entry in entries.iter_mut().filter(|entry| !entry.front_matter.teacher_only) {
        let Some(cause) = privacy.cause(&entry.stem) else { continue };
        entry.front_matter.teacher_only = true;
        entry.editions[Audience::Pupil as usize] = false;
        if cause != entry.base && !cause.ends_with("/index") {
            surprises.entry(cause).or_insert(&entry.source.name);
        }
    }
    for (cause, hidden) in surprises {
        let note = Diagnostic::note(&names[cause], format!("this is for teachers only, so `{hidden}` is too"))
            .hint("files whose names differ only after a dot are one lesson, and an index speaks for its folder")
            .hint("to keep only this file from pupils, give it a name of its own, with no dot");
        diagnostics.push(note);
    }
}

/// A lesson is as unfinished as its original and as the units that it is in. A translation also takes its
/// original's place in the order.
fn inherit(entries: &mut [Entry]) {
    let mut drafts = HashSet::new();
    let mut orders = HashMap::new();
    for original in entries.iter().filter(|entry| entry.suffix.is_none()) {
        if original.front_matter.draft {
            drafts.insert(original.base.clone());
        }
        if let Some(order) = original.front_matter.order {
            orders.insert(original.base.clone(), order);
        }
    }
    for entry in entries {
        let mut units = folders_above(&entry.base).skip(1).map(|folder| format!("{folder}index"));
        let own = &mut entry.front_matter;
        own.draft |= drafts.contains(&entry.base) || units.any(|unit| drafts.contains(&unit));
        own.order = own.order.or(orders.get(&entry.base).copied());
    }
}
