//! What was written and stored with a release keeps working. `tests/released/README.txt` says what is there.

#[path = "../released/api.rs"]
mod api;

use crate::support::{Site, has_python, repository, tree};

fn released_site() -> Site {
    let files = tree(&repository("tests/released/site"));
    files.into_iter().fold(Site::empty(), |site, (path, bytes)| site.with(&path, bytes))
}

#[test]
fn its_records_pass_and_its_cells_need_no_python() {
    let site = released_site();
    let before = tree(&site.path(""));
    site.run("check --no-exec").succeeds().says("recorded output is used");
    if has_python() {
        site.run("check").succeeds();
    }
    assert!(tree(&site.path("")) == before);
}

#[test]
fn its_cards_and_sheet_ids_are_the_same() {
    let site = released_site();
    site.run("build --no-exec").succeeds();
    let built = site.editions();
    let drawn = std::fs::read_to_string(repository("tests/released/drawn.txt")).unwrap();
    for section in drawn.split("# ").skip(1) {
        let (path, lines) = section.split_once('\n').unwrap();
        let file = String::from_utf8_lossy(&built[path]);
        let mut rest = &*file;
        assert!(!lines.is_empty());
        for line in lines.lines() {
            rest = rest.split_once(line).unwrap_or_else(|| panic!("{path} lacks, or has moved: {line}")).1;
        }
    }
}

#[test]
fn a_program_that_uses_its_api_compiles_and_runs() {
    let lesson = "::::{worksheet} w\n```{puzzle}\n:kind: find-flip\n```\n::::\n";
    api::commands(&Site::of(lesson).with("class.txt", "Ada\nAlan\n").path(""));
    api::grids().unwrap();
    api::words_and_numbers().unwrap();
    api::codes_and_quads().unwrap();
}

#[test]
fn its_records_still_catch_a_change_and_update_migrates_them() {
    let site = released_site();
    site.edit("content/unit/figures.md", ":sizes: [3, 5]", ":sizes: [3, 6]");
    site.run("check --no-exec").fails("`cost.data[6]` was absent, and is now 36");
    site.run("check --update --no-exec").succeeds().says("updated 5 records");
    assert!(site.read("content/unit/programs.outputs.yaml").contains("\nformat: 2\n"));
    site.run("check --no-exec").succeeds();
}
