//! Real lessons, which have PDFs and Python cells.

use std::path::Path;
use std::process::Command;

use crate::measure::{in_turns, row, verdict};
use crate::sites::{ODDROW, RELEASE, append, build, check_out, check_out_curriculum, command, released_binary};

fn build_after_edit(program: &str, folder: &Path, turn: usize) -> Command {
    append(&folder.join("content/parity/card-trick.md"), "\nOne more sentence.\n");
    build(program, folder, turn)
}

/// The first release's curriculum, through that release and through this one.
pub(crate) fn released(scratch: &Path) {
    let Some(release) = released_binary() else { return };
    let [ours, theirs] = ["ours", "theirs"].map(|name| scratch.join(name));
    check_out(RELEASE, "content", &ours);
    check_out(RELEASE, "content", &theirs);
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
        ("cold build", built, built_then, 0.5),
        ("check", checked, checked_then, 0.5),
        ("edit", edited, edited_then, 0.06),
    ] {
        row(what, now);
        row("  the release", then);
        verdict("  CPU time / the release's", now.cpu / then.cpu, target);
    }
    verdict("memory of a cold build or check, in MB", built.megabytes.max(checked.megabytes), 400.0);
}

/// Today's curriculum, and what the worksheet maker adds to it.
pub(crate) fn shipped(scratch: &Path) {
    let [whole, bare] = ["whole", "bare"].map(|name| scratch.join(name));
    check_out_curriculum(&whole);
    check_out_curriculum(&bare);
    append(&bare.join("content/site.yaml"), "maker: false\n");
    // With no runtime to pack, the maker is little more than its pools. Python's output comes from the records.
    let offline = |folder: &Path, turn: usize| {
        let mut command = command(ODDROW, folder, &format!("build --quiet --out offline-{turn}"));
        command.env("PATH", "").env("XDG_CACHE_HOME", scratch.join("no-runtimes"));
        command
    };
    let [built, edited, without_maker, with_pools, without_pools] = in_turns(
        3,
        [
            &|turn| build(ODDROW, &whole, turn),
            &|turn| build_after_edit(ODDROW, &whole, turn),
            &|turn| build(ODDROW, &bare, turn),
            &|turn| offline(&whole, turn),
            &|turn| offline(&bare, turn),
        ],
    );
    row("cold build", built);
    row("  with `maker: false`", without_maker);
    row("after a sentence is added", edited);
    row("cold build with no runtimes", with_pools);
    row("  with `maker: false`", without_pools);
    verdict("the pools add, as a share of the CPU time", with_pools.cpu / without_pools.cpu - 1.0, 0.1);
}
