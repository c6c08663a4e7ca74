//! The words that class lists use. The maker's page is given the same ones.

use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(crate) const HEADINGS_JSON: &str = include_str!("headings.json");

/// Each as `fold` leaves it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Vocabulary {
    first: Vec<String>,
    last: Vec<String>,
    second_last: Vec<String>,
    whole: Vec<String>,
    people: Vec<String>,
    preferred: Vec<String>,
    legal: Vec<String>,
    /// Headings that a pupil might be called.
    pub also_names: Vec<String>,
    pub level: Vec<String>,
    /// What stands in the place of a name in a row of totals, dates or the like.
    pub summary: Vec<String>,
    pub title: Vec<String>,
    /// Words that mark a row as being about the class, such as "Teacher".
    labels: Vec<String>,
}

pub(super) static WORDS: LazyLock<Vocabulary> =
    LazyLock::new(|| serde_json::from_str(HEADINGS_JSON).expect("the built-in list is valid"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NamePart {
    First,
    Last,
    SecondLast,
    Whole,
}

/// The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Preferred,
    Plain,
    Legal,
}

/// The letters and digits, in lower case and without accents.
pub(super) fn fold(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphanumeric() && !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// Whether a word such as "Teacher" or "Class" is in it.
pub(super) fn has_label(text: &str) -> bool {
    text.split(' ').any(|word| WORDS.labels.contains(&fold(word)))
}

/// Such as "Teacher: Ms Shah".
pub(super) fn is_labelled(text: &str) -> bool {
    text.split_once(':').is_some_and(|(label, _)| has_label(label))
}

/// Whether at least half are levels, so that a misspelt one is reported as such.
pub(super) fn are_levels(cells: &[&str], levels: &[String]) -> bool {
    let known = cells.iter().filter(|cell| levels.iter().any(|level| level.to_lowercase() == cell.to_lowercase()));
    !cells.is_empty() && known.count() * 2 >= cells.len()
}

/// What a heading says that its column holds. Any word that is not known, as in "Parent name", rules it out.
pub(super) fn classify(heading: &str) -> Option<(Rank, NamePart)> {
    let mut rest = fold(heading);
    let mut take = |words: &[String]| {
        let found = words.iter().find(|word| rest.contains(word.as_str()));
        found.map(|word| rest = rest.replacen(word, "", 1)).is_some()
    };
    let is_person = take(&WORDS.people);
    let is_preferred = take(&WORDS.preferred);
    let is_legal = take(&WORDS.legal);
    let part = if WORDS.first.contains(&rest) {
        NamePart::First
    } else if WORDS.last.contains(&rest) {
        NamePart::Last
    } else if WORDS.second_last.contains(&rest) {
        NamePart::SecondLast
    } else if WORDS.whole.contains(&rest) || rest.is_empty() && (is_person || is_preferred) {
        NamePart::Whole
    } else {
        return None;
    };
    let rank = match (is_preferred, is_legal) {
        (true, _) => Rank::Preferred,
        (_, true) => Rank::Legal,
        _ => Rank::Plain,
    };
    Some((rank, part))
}
