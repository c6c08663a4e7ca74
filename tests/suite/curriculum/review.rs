//! What `check` tells an author and a reviewer when values change.

use crate::support::{Site, tree};

const LESSON: &str = "```{grid} g
:data: 5x5
```

A square adds 11, making 36. Nothing else. That is {eval}`g.added` | *more* <b>cards</b>.

There are eleven, or $11$, and 7 days in a week. Room {typed}`11`.

::::{worksheet} changes
```{puzzle}
:kind: find-flip
:of: g
```
::::

::::{worksheet} stays
:copies: 2
```{puzzle}
:kind: find-flip
```
::::
";

fn changed() -> Site {
    let site = Site::of(LESSON).recorded();
    for (path, bytes) in tree(&site.path("")) {
        site.write(&format!("before/{path}"), bytes);
    }
    site.edit("content/a.md", "5x5", "6x6");
    site.edit("content/a.md", ":copies: 2", ":copies: 3");
    site
}

#[test]
fn lines_that_still_type_an_old_value_are_pointed_at() {
    let site = changed();
    for (command, status) in [("check", 1), ("check --update", 0)] {
        let ran = site.run(&format!("{command} --format json"));
        let report: serde_json::Value = serde_json::from_str(&ran.exits(status).stdout).unwrap();
        let stale = report["diagnostics"].as_array().unwrap().iter();
        let stale = stale.filter(|found| found["message"].as_str().unwrap().contains("is typed here, and was"));
        let places: Vec<String> = stale.map(|found| format!("{}:{}", found["line"], found["column"])).collect();
        assert_eq!(places, ["5:15", "5:26", "7:11", "7:23"], "{command}");
        ran.says("`11` is typed here, and was the value of `g.added`, which is now 13");
    }
}

#[test]
fn the_summary_has_sentences_worksheets_and_faults() {
    let site = changed();
    let ran = site.run("check --format markdown");
    let summary = &ran.exits(1).stdout;
    for part in [
        "| `content/a.md:5` | That is 11 \\| more cards. | That is 13 \\| more cards. |",
        "- `changes` in `content/a.md`",
        "### Faults",
    ] {
        assert!(summary.contains(part), "{part}\n{summary}");
    }
    assert!(!summary.contains("- `stays` in") && !summary.contains("Nothing else"), "{summary}");
}

#[test]
fn once_the_records_are_updated_the_summary_compares_with_the_base() {
    let site = changed().recorded();
    site.run("check --format markdown").succeeds().says("No computed value changed.");
    site.run("check --format markdown --base before")
        .succeeds()
        .says("That is 11")
        .says("- `changes` in")
        .says("`11` is typed here");
    site.run("check --format markdown --base before/content").fails("no site here");
}

#[test]
fn an_edited_eval_and_a_renamed_lesson_are_no_secret_from_the_reviewer() {
    let site = Site::of("It is {eval}`5 * 2`.").recorded();
    site.write("before/content/a.outputs.yaml", site.read("content/a.outputs.yaml"));
    let site = site.with("content/a.md", "It is {eval}`5 * 3`.").with("content/b.md", "{eval}`1`").recorded();
    let ran = site.run("check --format markdown --base before");
    ran.succeeds().says("| It is 10. | It is 15. |").says("not compared\n\n- `content/b.md`");
}

#[test]
fn swapping_two_questions_spoils_a_printed_key() {
    let puzzle = |name: &str| format!("```{{puzzle}} {name}\n:kind: find-flip\n```\n\n");
    let sheet = |first, second| format!("::::{{worksheet}} w\n{}{}::::\n", puzzle(first), puzzle(second));
    let site = Site::of(sheet("p", "q")).recorded();
    site.write("content/a.md", sheet("q", "p"));
    site.run("check --format markdown").fails("- `w` in `content/a.md`");
}
