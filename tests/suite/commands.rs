//! The command line itself.

use crate::support::{Ran, Site};

#[test]
fn a_wrong_call_exits_with_2_and_bad_input_with_1() {
    let site = Site::empty();
    for call in [
        "",
        "biuld",
        "check --format xml",
        "deck",
        "deck --out a.pdf --size big",
        "print a.md w --out a.pdf --copies 501",
        "print a.md w --out a.pdf --copies 2 --roster r",
        "build --base-url example.org",
        "build --edition both --teachers-out t",
    ] {
        site.run(call).exits(2);
    }
    site.run("build").fails("no `content` folder");
    site.run("deck --out a.pdf --size 400mm").fails("choose a size from 15mm to 182mm");
}

#[test]
fn new_makes_a_site_that_passes_and_overwrites_nothing() {
    let site = Site::empty();
    site.run("new school").succeeds();
    site.run("check school").succeeds().says("PDFs");
    assert!(site.read("school/.gitignore").contains("/public") && site.has("school/.github/workflows/publish.yml"));
    let site = site.with("other/.gitignore", "mine");
    site.run("new other").fails("overwrites nothing");
    assert!(site.read("other/.gitignore") == "mine" && !site.has("other/content"));
}

#[test]
fn strict_fails_on_a_warning_and_leaves_the_last_site() {
    let site = Site::of("Fine").built().with("content/a.md", "[Broken](gone.md)");
    site.run("build --strict").fails("there is no `gone.html`");
    assert!(site.read("public/a.html").contains("Fine"));
}

#[test]
fn theme_copies_a_file_that_then_overrides_the_built_in_one() {
    let site = Site::of("Text");
    site.run("theme").succeeds().says("templates/print/deck.typ").says("static/assets/site.css");
    site.run("theme leson.html").fails("did you mean `lesson.html`?");
    site.run("theme lesson.html").succeeds();
    site.write("templates/lesson.html", "MINE {{ page.content | safe }}");
    site.run("theme lesson.html").fails("overwrites nothing");
    assert_eq!(site.built().read("public/a.html"), "MINE <p>Text</p>\n");
}

#[test]
fn output_is_a_summary_or_quiet_and_coloured_only_when_wanted() {
    let site = Site::of("Text");
    let summary = site.run("build").said;
    assert!(
        summary.starts_with("Built 5 pages into public and teachers in ") && summary.lines().count() == 3,
        "{summary}"
    );
    assert_eq!(site.run("build --quiet").said, "");
    site.write("content/a.md", "{eval}`oops`");
    let coloured = |variables: &[(&str, &str)]| {
        Ran::of(site.command("build").env_remove("NO_COLOR").envs(variables.iter().copied())).said.contains('\u{1b}')
    };
    assert_eq!(
        [coloured(&[]), coloured(&[("CLICOLOR_FORCE", "1")]), coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])],
        [false, true, false]
    );
    site.run("completions bash").succeeds().says("--no-exec");
}

#[test]
fn print_never_overwrites_a_source() {
    let site = Site::of(":::{worksheet} practice\nText\n:::\n").with("class.csv", "Ada");
    site.run("print content/a.md practice --out content/a.md").fails("named twice");
    site.run("print content/a.md practice --out class.csv").fails("ends in `.pdf`");
    site.run("print content/a.md practice --out a.pdf --key new/../A.pdf").fails("named twice");
    site.run("print content/a.md practise --out a.pdf").fails("did you mean `practice`?");
    assert!(site.read("class.csv") == "Ada" && !site.has("a.pdf"));
}

#[test]
fn a_character_that_no_font_has_is_named_at_its_place() {
    let site = Site::of(":::{worksheet} w\nA \u{10fffd} here\n:::\n")
        .with("content/b.md", ":::{worksheet} w\nText\n:::\n")
        .with("class.txt", "Ada\nB\u{10fffd}b\n");
    site.run("print content/a.md w --out a.pdf").fails("content/a.md:2:3").says("U+10FFFD").says("templates/fonts/");
    site.run("print content/b.md w --out a.pdf --roster class.txt").fails("class.txt:2:2");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_empty_file_in_the_way() {
    let site = Site::empty();
    for arguments in ["new school", "theme lesson.html"] {
        // With its signal ignored, a limit on file size makes a write fail as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        Ran::of(shell.args(["-c", &script, env!("CARGO_BIN_EXE_oddrow")]).current_dir(site.path("")))
            .fails("cannot write");
        assert!(crate::support::tree(&site.path("")).is_empty());
    }
    site.run("new school").succeeds();
}
