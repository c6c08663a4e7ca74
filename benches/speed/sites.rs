//! The programs that are measured, and the real lessons that they are given.

use std::fs;
use std::path::Path;
use std::process::Command;

pub(crate) const ODDROW: &str = env!("CARGO_BIN_EXE_oddrow");
pub(crate) const RELEASE: &str = "bcd1399";

pub(crate) fn released_binary() -> Option<String> {
    let binary = std::env::var("ODDROW_RELEASED").ok();
    if binary.is_none() {
        println!("  not compared with the release: set ODDROW_RELEASED to a binary built from {RELEASE}");
    }
    binary
}

pub(crate) fn command(program: &str, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

/// A new output folder has no cache and no earlier output, and pays for no deleting.
pub(crate) fn build(program: &str, folder: &Path, turn: usize) -> Command {
    let mut build = command(program, folder, &format!("build --quiet --out out-{turn}"));
    if program == ODDROW {
        build.args(["--teachers-out", &format!("out-{turn}-teachers")]);
    }
    build
}

/// Writes what a commit has under `paths`.
pub(crate) fn check_out(commit: &str, paths: &str, to: &Path) {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let archive = command("git", repository, &format!("archive {commit} {paths}")).output().unwrap();
    assert!(archive.status.success(), "git has no {commit}");
    tar::Archive::new(&archive.stdout[..]).unpack(to).unwrap();
}

pub(crate) fn check_out_curriculum(to: &Path) {
    check_out("HEAD", "content includes", to);
}

pub(crate) fn append(file: &Path, text: &str) {
    fs::write(file, fs::read_to_string(file).unwrap() + text).unwrap();
}
