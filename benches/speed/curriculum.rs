//! Real lessons, which have PDFs and Python cells.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{in_turns, row, verdict};
use crate::sites::{ODDROW, RELEASE, append, build, check_out, check_out_curriculum, command, released_binary};

const UPGRADES: [(&str, &str, &str); 4] = [
    ("codes/qr-codes.md", "else 7]`\n", "else 7]`\n:reveal: true\n"),
    ("codes/qr-codes.md", "} blotted\n", "} blotted\n:public: repaired\n"),
    ("codes/qr-codes.md", "} liar\n", "} liar\n:public: codeword\n"),
    ("codes/hamming.md", ":kind: hamming\n:practice:\n", ":kind: hamming\n:practice: shared\n"),
];

fn build_after_edit(program: &str, folder: &Path, turn: usize) -> Command {
    append(&folder.join("content/parity/card-trick.md"), "\nOne more sentence.\n");
    build(program, folder, turn)
}

/// The last release's curriculum, built by that release and by this one.
pub(crate) fn released(scratch: &Path) {
    let Some(release) = released_binary() else { return };
    let [ours, theirs] = ["ours", "theirs"].map(|name| scratch.join(name));
    for folder in [&ours, &theirs] {
        check_out(RELEASE, "content includes", folder);
    }
    upgrade(&ours);
    let [built, built_then, edited, edited_then, checked, checked_then] = in_turns(
        3,
        [
            &|turn| build(ODDROW, &ours, turn),
            &|turn| build(&release, &theirs, turn),
            &|turn| build_after_edit(ODDROW, &ours, turn),
            &|turn| build_after_edit(&release, &theirs, turn),
            &|_| command(ODDROW, &ours, "check --quiet"),
            &|_| command(&release, &theirs, "check --quiet"),
        ],
    );
    for (what, now, then, target) in [
        ("cold build", built, built_then, 0.4),
        ("check", checked, checked_then, 0.6),
        ("edit", edited, edited_then, 1.0),
    ] {
        row(what, now);
        row("  the release", then);
        verdict("  CPU time / the release's", now.cpu / then.cpu, target);
    }
    verdict("memory of a cold build, in MB", built.megabytes, 350.0);
}

/// Follows the changelog, so that the lessons build and their records pass.
fn upgrade(site: &Path) {
    for (lesson, line, upgraded) in UPGRADES {
        let file = site.join("content").join(lesson);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(line, upgraded)).unwrap();
    }
    assert!(command(ODDROW, site, "check --update --quiet").status().unwrap().success());
}

/// Today's curriculum, and what the worksheet maker and the files to take away add to it.
pub(crate) fn shipped(folder: &Path) {
    check_out_curriculum(folder);
    let file = folder.join("content/site.yaml");
    let settings = fs::read_to_string(&file).unwrap();
    // New settings have every lesson computed again, and leave its PDFs alone. Two such builds show a small cost
    // that would be lost in the noise of two cold ones.
    let with_settings = |more: &str, turn: usize| {
        fs::write(&file, format!("{settings}{more}\n")).unwrap();
        build(ODDROW, folder, turn)
    };
    let [built, edited, without_maker, with_maker, files_kept, files_written] = in_turns(
        3,
        [
            &|turn| with_settings("", turn),
            &|turn| build_after_edit(ODDROW, folder, turn),
            &|turn| with_settings("maker: false", turn),
            &|turn| with_settings("", turn),
            &|turn| with_settings("# Changed.", turn),
            &|turn| {
                remove_takeaways(&folder.join(format!("out-{turn}-teachers")));
                with_settings("# Changed again.", turn)
            },
        ],
    );
    row("cold build", built);
    row("after a sentence is added", edited);
    row("after the maker is turned off", without_maker);
    row("after it is turned on again", with_maker);
    let added = with_maker.cpu - without_maker.cpu;
    verdict("the maker adds, as a share of the CPU time", added / (built.cpu - added), 0.1);
    let added = files_written.cpu - files_kept.cpu;
    verdict("writing Word, PowerPoint and Moodle files adds", added / (built.cpu - added), 0.1);
}

fn remove_takeaways(folder: &Path) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            remove_takeaways(&path);
        } else if [".docx", ".pptx", "-moodle.xml"].iter().any(|ending| path.to_string_lossy().ends_with(ending)) {
            fs::remove_file(path).unwrap();
        }
    }
}
