//! How the words that a record holds have changed, a sentence at a time.

use unicode_segmentation::UnicodeSegmentation;

use crate::diagnostic::Span;
use crate::lesson::{Line, Sentence};

/// Either side is empty if the other has only come or gone.
pub(super) fn described(change: &Sentence) -> String {
    match (change.before.as_str(), change.after.as_str()) {
        ("", after) => format!("it now also reads “{after}”"),
        (before, "") => format!("it no longer reads “{before}”"),
        (before, after) => format!("it read “{before}”, and now reads “{after}”"),
    }
}

/// `old` has only the private panels, and `all` has the public ones too, since a panel may have become one of those.
pub(super) fn compare_panels(old: &[String], all: &[Line]) -> Vec<Sentence> {
    fn kind_and_words(line: &str) -> (&str, &str) {
        line.split_once(':').unwrap_or_default()
    }
    let mut old: Vec<&str> = old.iter().map(String::as_str).collect();
    let was_private = |line: &&Line| old.iter().any(|old| kind_and_words(old).1 == kind_and_words(&line.text).1);
    let new: Vec<Line> = all.iter().filter(|line| line.is_private || was_private(line)).cloned().collect();
    // A private note with a new opening is one of its kind whose old opening is nowhere now.
    let is_gone = |old: &str| all.iter().all(|line| kind_and_words(&line.text).1 != kind_and_words(old).1);
    for line in new.iter().filter(|line| line.is_private && line.is_opening) {
        let reworded = old.iter().position(|old| kind_and_words(old).0 == kind_and_words(&line.text).0 && is_gone(old));
        if let Some(at) = reworded.filter(|_| !old.contains(&line.text.as_str())) {
            old[at] = &line.text;
        }
    }
    compare(&old, &new, Span::default())
}

/// Lines that have only moved are not changes. `fallback` is the place of a line that has gone.
pub(super) fn compare(old: &[&str], new: &[Line], fallback: Span) -> Vec<Sentence> {
    let mut gone = old.to_vec();
    let mut come = Vec::new();
    for line in new {
        match gone.iter().position(|old| *old == line.text) {
            Some(at) => drop(gone.remove(at)),
            None => come.push(line),
        }
    }
    // With as many gone as come, each has taken the place of one.
    let is_paired = gone.len() == come.len();
    let mut changes = Vec::new();
    for line in come {
        let likest = gone.iter().position(|old| is_paired || strsim::sorensen_dice(old, &line.text) > 0.5);
        let (before, after) = differing_sentences(likest.map_or("", |at| gone.remove(at)), &line.text);
        // A line in a panel starts with the panel's kind, so one with another start may have been private.
        let is_private = line.is_private || before.contains(": ");
        changes.push(Sentence { before, after, span: line.span, is_private, printable: None });
    }
    for old in gone {
        let before = old.into();
        changes.push(Sentence { before, after: String::new(), span: fallback, is_private: true, printable: None });
    }
    changes
}

/// The two texts, less the sentences that they start and end with alike.
fn differing_sentences(before: &str, after: &str) -> (String, String) {
    let before: Vec<&str> = before.split_sentence_bounds().collect();
    let after: Vec<&str> = after.split_sentence_bounds().collect();
    let is_same = |(old, new): &(&&str, &&str)| old.trim() == new.trim();
    let start = before.iter().zip(&after).take_while(is_same).count();
    let end = before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(is_same).count();
    let middle = |sentences: &[&str]| sentences[start..sentences.len() - end].concat().trim().to_owned();
    (middle(&before), middle(&after))
}
