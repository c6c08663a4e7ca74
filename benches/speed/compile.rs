//! Compiling from nothing, beside the first release. It takes over an hour on two cores.

use std::path::Path;
use std::process::Command;

use crate::measure::{in_turns, row, verdict};
use crate::sites::{check_out, command};

const FIRST_RELEASE: &str = "fb6db0a";

fn cargo(clone: &Path, arguments: &str) -> Command {
    let mut cargo = command("cargo", clone, arguments);
    cargo.env("CARGO_TARGET_DIR", clone.join("target"));
    cargo
}

pub(crate) fn from_nothing(scratch: &Path) {
    let [ours, theirs] = ["ours", "theirs"].map(|name| scratch.join(name));
    check_out("HEAD", ". :!content :!includes", &ours);
    check_out(FIRST_RELEASE, "content", &ours);
    check_out(FIRST_RELEASE, ".", &theirs);
    for (what, arguments, target) in [
        ("the README's first command", "run --quiet --locked -- build --quiet", 0.7),
        ("cargo install", "install --quiet --locked --path . --root installed", 0.6),
    ] {
        let [now, then] = in_turns(1, [&|_| cargo(&ours, arguments), &|_| cargo(&theirs, arguments)]);
        row(what, now);
        row("  the release", then);
        verdict("  CPU time / the release's", now.cpu / then.cpu, target);
    }
}
