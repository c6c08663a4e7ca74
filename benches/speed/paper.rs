//! Class sets, through `print`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{in_turns, row, verdict};
use crate::sites::{ODDROW, command, released_binary};

/// Gives the name of a lesson whose worksheet has this many puzzles, of two kinds.
pub(crate) fn write_lesson(folder: &Path, puzzles: usize) -> String {
    let puzzle = |kind| format!("```{{puzzle}}\n:kind: {kind}\n:data: 4x4\n:repeat: {}\n```\n\n", puzzles / 2);
    let body = puzzle("add-parity") + &puzzle("find-flip") + "How did you know?\n\n```{space}\n```\n";
    let name = format!("puzzles-{puzzles}.md");
    fs::write(folder.join(&name), format!("::::{{worksheet}} sheet\n:title: Be the magician\n\n{body}::::\n")).unwrap();
    name
}

pub(crate) fn print(program: &str, folder: &Path, lesson: &str, copies: usize) -> Command {
    command(program, folder, &format!("print {lesson} sheet --quiet --out set.pdf --key key.pdf --copies {copies}"))
}

pub(crate) fn class_sets(folder: &Path) {
    let (short, long) = (write_lesson(folder, 6), write_lesson(folder, 24));
    let [class, school, large] = in_turns(
        5,
        [&|_| print(ODDROW, folder, &short, 30), &|_| print(ODDROW, folder, &short, 300), &|_| {
            print(ODDROW, folder, &long, 50)
        }],
    );
    row("30 copies of six puzzles, and key", class);
    row("300 copies, and key", school);
    row("50 copies of 24 puzzles, and key", large);
    if let Some(release) = released_binary() {
        let [then] = in_turns(3, [&|_| print(&release, folder, &long, 50)]);
        row("  the release", then);
    }
    verdict("30 copies, in seconds", class.seconds, 1.0);
    verdict("300 copies: time / the 30", school.seconds / class.seconds, 12.0);
    verdict("50 copies of 24 puzzles: memory in MB", large.megabytes, 200.0);
}
