//! Each fault that `check` promises to catch is planted here, and must turn it red.

use crate::support::{GRID, Site, tree};

const RECORD: &str = "content/a.outputs.yaml";
const CENSUS: &str = "```{census} all\n:of: trick\n:flips: 1-4\n```\n\n";

fn lesson() -> Site {
    Site::of(format!(
        "# Trick\n\n{GRID}{CENSUS}Fooled {{eval}}`all.pointed[3]` times.\n\n```{{claim}}\nall.missed[3] == 0\n```\n"
    ))
    .recorded()
}

#[test]
fn it_writes_nothing_and_its_record_is_readable() {
    let site = lesson();
    std::fs::remove_dir_all(site.path(".oddrow-cache")).unwrap();
    let before = tree(&site.path(""));
    site.run("check").succeeds();
    assert_eq!((before.len(), &before), (2, &tree(&site.path(""))));
    for line in [
        "format: 3\nevals:\n",
        "    bits:\n      - \"100111\"\n      - \"011011\"\n",
        "pointed: {1: 36, 2: 0, 3: 900, 4: 0}",
        "\"all.pointed[3]\": 900",
    ] {
        assert!(site.read(RECORD).contains(line), "{line}");
    }
}

#[test]
fn a_changed_value_shows_its_line_and_both_values() {
    let site = lesson();
    site.edit("content/a.md", "10110\n", "");
    site.run("check")
        .fails("content/a.md:15:15")
        .says("`all.pointed[3]` was 900, and is now 600")
        .says("`trick.rows` was 6, and is now 5");
    site.run("check --update").succeeds().says("was 900, and is now 600").says("Wrote content/a.outputs.yaml");
    site.run("check").succeeds();
}

#[test]
fn editing_prose_and_moving_directives_leave_the_record_alone() {
    let (first, second) = ("```{grid}\n:data: 3x3\n:caption: One\n```\n\n", "```{flip}\n:of: trick\n```\n\n");
    let site = Site::of(format!("Prose.\n\n{first}{second}{GRID}{first}")).recorded();
    let record = site.read(RECORD);
    site.write(
        "content/a.md",
        format!(
            "{GRID}## New\n\n{second}{}Other prose.\n\n{first}",
            first.replace("One", "Two").replace("3x3", "3 × 3")
        ),
    );
    site.run("check --update").succeeds();
    assert_eq!(site.read(RECORD), record);
}

#[test]
fn a_record_that_is_missing_orphaned_damaged_or_newer_fails() {
    let site = lesson();
    let good = site.read(RECORD);
    for (damage, message) in [
        (good.replace("format: 3", "format: 4"), "has format 4"),
        (good.replace("results:", "<<<<<<< HEAD\nresults:"), "this record is damaged"),
        (good[..good.find("  trick:").unwrap()].into(), "`trick` is not in the record"),
        (String::new(), "this record is damaged"),
        (good.replace("added: 11", "added: 12"), "was 12, and is now 11"),
        (good.replace("    added: 11\n", ""), "was absent, and is now 11"),
        (good.replace("evals:\n", "evals:\n  \"1 + 1\": 2\n"), "no longer in the lesson"),
    ] {
        site.write(RECORD, &damage);
        site.run("check").fails(message);
        let is_newer = damage.contains("format: 4");
        site.run("check --update").exits(i32::from(is_newer));
        assert_eq!(&site.read(RECORD), if is_newer { &damage } else { &good });
    }
    std::fs::rename(site.path(RECORD), site.path("content/old.outputs.yaml")).unwrap();
    site.run("check").fails("has no record").says("no lesson beside it");
    site.write("content/mine.outputs.yaml", "mine: 1");
    site.run("check --update").fails("it is not removed").says("Removed content/old.outputs.yaml");
    assert!(site.has("content/mine.outputs.yaml"));
}

#[test]
fn update_never_blesses_a_false_claim() {
    let site = lesson();
    let record = site.read(RECORD);
    site.edit("content/a.md", ":flips: 1-4", ":flips: 1-5");
    site.edit("content/a.md", "missed[3] == 0", "missed[4] == 0");
    site.run("check --update").fails("this claim is false").says("`all.missed[4]` is 225");
    assert_eq!(site.read(RECORD), record);
}

#[test]
fn each_warning_stops_check_but_not_build() {
    for (text, message) in [
        ("[x](missing.md)", "there is no `missing.html`"),
        ("[x](#nowhere)", "there is no `#nowhere`"),
        ("![A cat](cat.png)", "there is no `cat.png`"),
        ("![](dot.svg)", "no text alternative"),
        ("<img src=\"dot.svg\">", "no text alternative"),
        ("[x](notes.md)", "only teachers have"),
        ("[x](teacher/a.html)", "only teachers have"),
        ("[x](#secret)\n\n:::{teacher}\n## Secret\n:::", "only teachers have"),
        ("There are 7,140 ways.", "write {eval}`all.tried[3]`"),
    ] {
        let site = lesson().with("content/dot.svg", "<svg/>").with("content/notes.md", "---\naudience: teacher\n---\n");
        site.edit("content/a.md", "Fooled", &format!("{text}\n\nFooled"));
        site.run("build").succeeds().says(message);
        site.run("check").fails(message);
    }
}

#[test]
fn a_template_or_layout_that_does_not_render_fails_at_its_line() {
    for (template, text, place) in [
        ("lesson.html", "<p>\n{{ page.titel }}", "templates/lesson.html:2:"),
        ("lesson.html", "\n\n{% if %}", "templates/lesson.html:3:"),
        ("lesson.html", "\n{{ page.title | shout }}", "templates/lesson.html:2:"),
        ("lesson.html", "\n{% extends \"bass.html\" %}", "templates/lesson.html:2:"),
        ("print/deck.typ", "Cards\n#nonsense()", "templates/print/deck.typ:2:2"),
    ] {
        let deck = if template.ends_with("typ") { "```{deck}\n:cards: 1\n```\n" } else { "" };
        Site::of(deck).with(&format!("templates/{template}"), text).run("check").fails(place);
    }
}

#[test]
fn a_changed_answer_key_fails() {
    let site = Site::of("```{puzzle} p\n:kind: find-flip\n:data: 2x2\n:at: [1, 2]\n```\n").recorded();
    site.edit(RECORD, "[1, 2]", "[1, 1]");
    site.run("check").fails("`p.answer[0]` was [1, 1], and is now [1, 2]");
}

#[test]
fn awkward_values_survive_the_record() {
    let long = format!("{{eval}}`1{} + 1`", " ".repeat(1100));
    let texts = "{eval}`\"no\"` {eval}`\" a\\n  b: [[\\n\\n'c\\\" # \u{85}\u{2028}\\n\"` {eval}`1 / 3` \
        {eval}`[[], {}, [\"x\", [1]]]` {eval}`{\"a b\": {2: true}}`";
    let site = Site::of(format!(
        "```{{census}} big\n:data: 64x64\n:flips: 12\n```\n\n{{eval}}`big.tried[12]` {texts} {long}\n"
    ))
    .recorded();
    // math.comb(65 * 65, 12)
    assert!(site.read(RECORD).contains("\"66495642473306942418969336478151200\""));
}

#[test]
fn tools_get_json_and_github_gets_annotations() {
    let site = Site::empty().with("content/a, b.md", "Fine.\n\n50% {eval}`oops`\n");
    let report: serde_json::Value = serde_json::from_str(&site.run("check --format json").exits(1).stdout).unwrap();
    let found = &report["diagnostics"][0];
    assert_eq!(
        serde_json::json!([report["succeeded"], found["severity"], found["file"], found["line"], found["column"]]),
        serde_json::json!([false, "error", "content/a, b.md", 3, 12])
    );
    site.run("check --format github")
        .fails("::error file=content/a%2C b.md,line=3,col=12,endColumn=16::nothing in this lesson is called `oops`%0A");
}

#[test]
fn updates_that_run_at_once_or_are_killed_leave_only_whole_records() {
    let site = Site::empty();
    (0..30).for_each(|number| site.write(&format!("content/{number}.md"), format!("{{eval}}`{number} + 1`")));
    (30..60).for_each(|number| site.write(&format!("content/{number}.outputs.yaml"), "format: 1\nevals: {'1': 1}"));
    let update = || site.command("check --update --quiet").spawn().unwrap();
    for wait in [20, 60, 150] {
        let mut killed = update();
        std::thread::sleep(std::time::Duration::from_millis(wait));
        killed.kill().unwrap();
        killed.wait().unwrap();
        assert!(
            tree(&site.path("content")).keys().all(|name| name.ends_with(".md") || name.ends_with(".outputs.yaml"))
        );
    }
    (60..90).for_each(|number| site.write(&format!("content/{number}.outputs.yaml"), "format: 1\nevals: {'1': 1}"));
    assert!([update(), update(), update()].iter_mut().all(|update| update.wait().unwrap().success()));
    assert_eq!(tree(&site.path("content")).len(), 60);
    site.run("check").succeeds();
}
