//! What a page shows of other pages: its neighbours, its translations, and an index's lists.

use serde::Serialize;

use super::website::Website;
use crate::address::{folder_of, folders_above, relative};
use crate::document::Audience;
use crate::locale::{Words, say};
use crate::site::load::catalog::Shelf;
use crate::site::load::entry::Entry;

/// Past this many lessons the home page lists only its own, and leaves the rest to their units.
const MOST_ON_HOME: usize = 60;

/// Where a page stands.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    /// Within its edition.
    pub path: &'a str,
    pub audience: Audience,
    /// The language in its name.
    pub suffix: &'a Option<String>,
    pub words: &'a Words,
}

#[derive(Hash, Serialize)]
pub(crate) struct Link {
    title: String,
    url: String,
}

#[derive(Hash, Serialize)]
pub(crate) struct Translation {
    language: String,
    name: String,
    direction: &'static str,
    url: String,
    pub absolute: Option<String>,
    current: bool,
}

#[derive(Hash, Serialize)]
struct Card<'a> {
    title: &'a str,
    summary: Option<&'a str>,
    url: String,
    ages: Option<&'a str>,
    minutes: Option<u32>,
    language: &'a str,
    /// The name of its language, if that is not the page's.
    untranslated: Option<String>,
    teacher_only: bool,
    unit: Option<&'a str>,
}

#[derive(Hash, Serialize)]
struct Unit<'a> {
    title: &'a str,
    summary: Option<&'a str>,
    url: String,
    count: usize,
}

#[derive(Hash, Serialize)]
struct Group<'a> {
    ages: Option<&'a str>,
    lessons: Vec<Card<'a>>,
}

#[derive(Hash, Serialize)]
pub(crate) struct Listing<'a> {
    is_home: bool,
    units: Vec<Unit<'a>>,
    lessons: Vec<Card<'a>>,
    groups: Vec<Group<'a>>,
}

/// Everything that a page shows of other pages. Its hash is part of the page's cache key.
#[derive(Default, Hash)]
pub(crate) struct Navigation<'a> {
    pub previous: Option<Link>,
    pub next: Option<Link>,
    /// The lessons that come first.
    pub needs: Vec<Link>,
    pub is_presentable: bool,
    /// The next lesson that can be shown on the projector.
    pub next_presentable: Option<Link>,
    pub breadcrumbs: Vec<Link>,
    pub translations: Vec<Translation>,
    pub pupil_url: Option<String>,
    pub teacher_url: Option<String>,
    pub glossary_url: Option<String>,
    /// The lesson that this page shows, if it only stands in for a translation.
    pub original: Option<Translation>,
    pub prints: bool,
    /// The path of the worksheet maker, on a teachers' page.
    pub maker: Option<String>,
    pub listing: Option<Listing<'a>>,
}

impl Website<'_> {
    /// What a reader of one language calls another.
    fn name_in(&self, readers: &Words, other: &Words) -> String {
        let called = readers.try_say(&format!("language-called-{}", other.language), Vec::new());
        called.unwrap_or_else(|_| self.language_name(other))
    }

    fn language_name(&self, words: &Words) -> String {
        let own_name = self.sources.project.has_words_for(&words.language).then(|| say!(words, "language-name"));
        own_name.unwrap_or_else(|| words.language.clone())
    }

    pub(crate) fn translation(&self, location: Location, path: &str, words: &Words) -> Translation {
        let url = relative(location.path, path);
        let absolute = self.absolute(location.audience, path);
        Translation {
            language: words.language.clone(),
            name: self.language_name(words),
            direction: words.direction(),
            url,
            absolute,
            current: path == location.path,
        }
    }

    /// What every page of an edition and a language has.
    pub(crate) fn common_navigation(&self, location: Location) -> Navigation<'_> {
        let Location { path, audience, suffix, .. } = location;
        let catalog = &self.sources.catalog;
        let shelf = catalog.shelf(audience, suffix);
        let teachers = catalog.shelves.get(&(Audience::Teacher, suffix.clone()));
        let wants_link = audience == Audience::Pupil && self.sources.project.config.teacher_link;
        let has_link = wants_link && teachers.is_some() && !self.is_split;
        Navigation {
            prints: shelf.prints,
            glossary_url: shelf.glossary.map(|index| relative(path, &catalog.entries[index].path_in(suffix))),
            teacher_url: has_link.then(|| relative(path, &format!("{}{path}", Audience::Teacher.folder()))),
            maker: self.sources.maker_path(suffix).filter(|_| audience == Audience::Teacher),
            ..Navigation::default()
        }
    }

    /// For a page such as the Print page, whose path in each language `path_in` gives.
    pub(crate) fn own_page_navigation(
        &self,
        location: Location,
        path_in: impl Fn(&Option<String>, &Shelf) -> Option<String>,
    ) -> Navigation<'_> {
        let shelves = self.sources.catalog.shelves.iter().filter(|((audience, _), _)| *audience == location.audience);
        let versions = shelves.filter_map(|((_, suffix), shelf)| {
            Some(self.translation(location, &path_in(suffix, shelf)?, self.sources.words_for(suffix)))
        });
        let translations = Some(versions.collect::<Vec<_>>()).filter(|all| all.len() > 1).unwrap_or_default();
        Navigation { translations, ..self.common_navigation(location) }
    }

    pub(crate) fn navigation(&self, index: usize, location: Location) -> Navigation<'_> {
        let catalog = &self.sources.catalog;
        let entries = &catalog.entries;
        let entry = &entries[index];
        let shelf = catalog.shelf(location.audience, location.suffix);
        let link = |&index: &usize| Link {
            title: entries[index].title().into(),
            url: relative(location.path, &entries[index].path_in(location.suffix)),
        };
        let neighbour = |step: isize| shelf.lessons.get(shelf.places.get(&index)?.checked_add_signed(step)?).map(link);
        let later = shelf.places.get(&index).map_or(&[][..], |place| &shelf.lessons[place + 1..]);
        let needs = entry.needs.iter().filter_map(|base| catalog.version(base, location.audience, location.suffix));
        let above = folders_above(&entry.stem)
            .skip(1)
            .filter_map(|folder| shelf.indexes.get(folder))
            .filter(|&&unit| unit != index);
        let versions = || catalog.by_base[&entry.base].iter().map(|&index| &entries[index]);
        let mut translations: Vec<&Entry> = versions().filter(|version| version.is_in(location.audience)).collect();
        translations.sort_by_key(|version| &version.suffix);
        let translated = translations.iter().filter(|_| translations.len() > 1);
        let has_twin = location.audience == Audience::Teacher
            && versions().any(|version| version.stem == entry.stem && version.is_in(Audience::Pupil))
            && catalog.shelves.contains_key(&(Audience::Pupil, location.suffix.clone()));
        let own_words = &self.sources.words[&entry.language];
        let original = || Translation {
            name: self.name_in(location.words, own_words),
            ..self.translation(location, &entry.path(), own_words)
        };
        Navigation {
            previous: neighbour(-1),
            next: neighbour(1),
            needs: needs.map(|needed| link(&needed)).collect(),
            is_presentable: entry.is_presentable(location.audience),
            next_presentable: later.iter().find(|&&next| entries[next].is_presentable(location.audience)).map(link),
            breadcrumbs: above.map(link).collect(),
            translations: translated
                .map(|version| self.translation(location, &version.path(), &self.sources.words[&version.language]))
                .collect(),
            original: (entry.suffix != *location.suffix).then(original),
            pupil_url: self.pupils_view(location.path).filter(|_| has_twin),
            listing: entry.is_index().then(|| self.listing(entry.folder(), shelf, location)),
            ..self.common_navigation(location)
        }
    }

    fn listing<'a>(&'a self, folder: &str, shelf: &'a Shelf, location: Location) -> Listing<'a> {
        let from = location.path;
        let entries = &self.sources.catalog.entries;
        let all = || shelf.lessons.iter().map(|&index| &entries[index]);
        let card = |entry: &'a Entry| Card {
            title: entry.title(),
            summary: entry.front_matter.summary.as_deref(),
            url: relative(from, &entry.path_in(location.suffix)),
            ages: entry.front_matter.ages.as_ref().map(|(_, shown)| shown.as_str()),
            minutes: entry.front_matter.minutes,
            language: &entry.language,
            untranslated: (entry.language != location.words.language)
                .then(|| self.name_in(location.words, &self.sources.words[&entry.language])),
            teacher_only: entry.front_matter.teacher_only,
            unit: shelf
                .indexes
                .get(entry.folder())
                .filter(|_| entry.folder() != folder)
                .map(|&unit| entries[unit].title()),
        };
        let inner = shelf
            .indexes
            .iter()
            .filter(|(inner, _)| !inner.is_empty() && folder_of(inner.trim_end_matches('/')) == folder);
        let unit = |(inner, &index): (&String, &usize)| Unit {
            title: entries[index].title(),
            summary: entries[index].front_matter.summary.as_deref(),
            url: relative(from, &entries[index].path()),
            count: all().filter(|entry| entry.stem.starts_with(inner)).count(),
        };
        let is_home = folder.is_empty();
        let mut by_age: Vec<&Entry> = all()
            .filter(|entry| is_home && (shelf.lessons.len() <= MOST_ON_HOME || entry.folder().is_empty()))
            .collect();
        by_age.sort_by_key(|entry| (entry.front_matter.ages.is_none(), &entry.front_matter.ages));
        let group =
            |same: &[&'a Entry]| Group { ages: card(same[0]).ages, lessons: same.iter().copied().map(card).collect() };
        Listing {
            is_home,
            units: inner.map(unit).collect(),
            lessons: all().filter(|entry| entry.folder() == folder).map(card).collect(),
            groups: by_age.chunk_by(|a, b| a.front_matter.ages == b.front_matter.ages).map(group).collect(),
        }
    }
}
