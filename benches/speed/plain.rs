//! Lessons with no PDFs and no Python cells.

use std::fs;
use std::path::Path;

use crate::corpus;
use crate::measure::{in_turns, row, verdict};
use crate::sites::{ODDROW, append, build, command};

const QUESTION: &str = include_str!("question.md");

pub(crate) fn site(scratch: &Path) {
    let [one, thousand, figures, ten_thousand] =
        [(1, false), (1000, false), (1000, true), (10_000, false)].map(|(lessons, with_figures)| {
            let folder = scratch.join(format!("{lessons}-{with_figures}"));
            corpus::write(&folder, lessons, with_figures);
            folder
        });
    let cold = |folder: &Path, turn: usize| build(ODDROW, folder, turn);
    let hugo = |folder: &Path, turn: usize| command("hugo", folder, &format!("--quiet --destination hugo-{turn}"));
    let edited = |turn: usize| {
        append(&thousand.join(format!("content/{}.md", corpus::stem(500))), "\nOne more line.\n");
        cold(&thousand, turn)
    };
    let [ours, theirs, again, drawn] = in_turns(
        7,
        [&|turn| cold(&thousand, turn), &|turn| hugo(&thousand, turn), &edited, &|turn| cold(&figures, turn)],
    );
    let [our_one, their_one] = in_turns(21, [&|turn| cold(&one, turn), &|turn| hugo(&one, turn)]);
    let [large] = in_turns(3, [&|turn| cold(&ten_thousand, turn)]);
    for (what, cost) in [
        ("1,000 lessons, oddrow", ours),
        ("1,000 lessons, Hugo", theirs),
        ("rebuild after one edit", again),
        ("1,000 with four figures each", drawn),
        ("10,000 lessons, oddrow", large),
        ("one lesson, oddrow", our_one),
        ("one lesson, Hugo", their_one),
    ] {
        row(what, cost);
    }
    verdict("1,000 lessons: time / Hugo's", ours.seconds / theirs.seconds, 0.2);
    verdict("1,000 lessons: memory / Hugo's", ours.megabytes / theirs.megabytes, 0.5);
    verdict("10,000 lessons: time / the 1,000", large.seconds / ours.seconds, 11.0);
    verdict("10,000 lessons: memory in MB", large.megabytes, 400.0);
    verdict("rebuild: time / Hugo's cold time", again.seconds / theirs.seconds, 0.05);
    verdict("one lesson: time / Hugo's", our_one.seconds / their_one.seconds, 0.25);
    verdict("with figures: time / plain", drawn.seconds / ours.seconds, 1.5);
}

/// The whole of `check` on a lesson of one question, beside the same command on one line of prose.
pub(crate) fn questions(scratch: &Path) {
    let [asked, plain] = [("asked", QUESTION), ("plain", "One line.\n")].map(|(name, lesson)| {
        let folder = scratch.join(name);
        fs::create_dir_all(folder.join("content")).unwrap();
        fs::write(folder.join("content/a.md"), lesson).unwrap();
        assert!(command(ODDROW, &folder, "check --update --quiet").status().unwrap().success());
        folder
    });
    let report = command(ODDROW, &asked, "check --format json").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&report).contains("\"variants\": 501"));
    let [tried, idle] =
        in_turns(21, [&|_| command(ODDROW, &asked, "check --quiet"), &|_| command(ODDROW, &plain, "check --quiet")]);
    row("500 variants with a grid", tried);
    row("one line of prose", idle);
    verdict("500 variants, in seconds", tried.seconds, 0.1);
    println!("  that is {:.1} times the line of prose", tried.seconds / idle.seconds);
}
