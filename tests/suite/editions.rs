//! Where each edition is written, and how the two lead to each other.

use std::path::Path;

use regex::Regex;

use crate::support::{Site, tree};

const LESSON: &str = "Text, $x$ and ![A dot](/dot.svg).\n\n:::{teacher}\nSECRET [notes](notes.txt)\n:::\n";

fn site() -> Site {
    Site::empty()
        .with("content/unit/a.md", LESSON)
        .with("content/unit/notes.txt", "SECRET")
        .with("content/crest.svg", "<svg/>")
        .with("static/dot.svg", "<svg/>")
        .with("content/site.yaml", "teacher_link: true\ntheme:\n  logo: crest.svg\n")
}

fn holds_secret(folder: &Path) -> bool {
    tree(folder).values().any(|bytes| String::from_utf8_lossy(bytes).contains("SECRET"))
}

/// The addresses in a folder's pages that lead to no file inside it.
fn ways_out(folder: &Path) -> Vec<String> {
    let address = Regex::new(r#"(?:href|src)="([^"\#$]+)"#).unwrap();
    let folder = folder.canonicalize().unwrap();
    let mut ways_out = Vec::new();
    for (path, bytes) in tree(&folder).iter().filter(|(path, _)| path.ends_with(".html")) {
        for found in address.captures_iter(&String::from_utf8_lossy(bytes)) {
            let target = folder.join(path).parent().unwrap().join(&found[1]).canonicalize();
            if !target.is_ok_and(|target| target.starts_with(&folder)) {
                ways_out.push(found[1].to_owned());
            }
        }
    }
    ways_out
}

#[test]
fn each_edition_is_whole_in_its_own_folder() {
    let site = site();
    site.run("build").succeeds().says("Publish public").says("Keep teachers from pupils").says("teachers/index.html");
    assert!(!holds_secret(&site.path("public")) && holds_secret(&site.path("teachers")));
    assert_eq!(ways_out(&site.path("public")), [""; 0]);
    let pupils_views = ["../public/index.html", "../../public/unit/a.html", "../../public/unit/index.html"];
    assert_eq!(ways_out(&site.path("teachers")), pupils_views);
    assert_eq!(site.read("teachers/.gitignore"), "*\n");
    assert!(!site.has("public/.gitignore"));
}

#[test]
fn the_teachers_folder_never_follows_the_pupils() {
    let site = site();
    site.run("build --out www/maths").succeeds();
    assert!(!holds_secret(&site.path("www")) && holds_secret(&site.path("teachers")));
    // The way from one to the other would tell of this computer's folders.
    assert_eq!(ways_out(&site.path("teachers")), [""; 0]);
    site.run("build --teachers-out stick/maths --base-url https://example.org/maths/").succeeds();
    let page = site.read("stick/maths/unit/a.html");
    assert!(page.contains("href=\"https://example.org/maths/unit/a.html\"") && !page.contains("maths/teacher"));
}

#[test]
fn folders_that_would_mix_the_editions_are_refused() {
    let site = site();
    for (flags, relation) in [
        ("--out teachers", "is"),
        ("--teachers-out public/staff", "lies inside"),
        ("--teachers-out x/../public/teacher", "lies inside"),
        ("--out teachers/pupils", "holds"),
        ("--out docs --teachers-out public/staff", "lies inside"),
    ] {
        site.run(&format!("build {flags}")).fails(&format!("the teachers' folder {relation} the pupils' folder"));
    }
    assert!(!site.has("public") && !site.has("teachers"));
}

#[test]
fn one_folder_holds_both_only_when_asked_and_the_next_build_takes_the_answers_out() {
    let pupils = site().built().public();
    for flags in ["", "--edition pupils"] {
        let site = site();
        site.run("build --edition both").succeeds().says("public holds the answers");
        assert!(site.read("public/unit/a.html").contains("href=\"../teacher/unit/a.html\""));
        assert!(holds_secret(&site.path("public/teacher")) && !site.has("teachers"));
        assert_eq!(ways_out(&site.path("public")), [""; 0]);
        site.write("public/teacher/.oddrow-staging/0/1", "SECRET, from a build that was killed");
        site.run(&format!("build {flags}")).succeeds();
        assert!(site.public() == pupils && !site.has("public/teacher"));
        assert_eq!(site.has("teachers"), flags.is_empty());
    }
}

#[test]
fn an_earlier_teachers_edition_that_cannot_be_removed_stops_the_build() {
    let site = site();
    site.run("build --edition both").succeeds();
    std::fs::remove_file(site.path("public/teacher/.oddrow-manifest")).unwrap();
    site.run("build").fails("this is a teachers' edition, with answers").says("public/teacher");
}

#[test]
fn a_log_that_pupils_can_read_says_only_where_a_fault_is() {
    let lesson = "```{let}\nn = 17\n```\n\nThere are {eval}`n * 23`.\n\n:::{solution}\nSECRET {eval}`n * 1009`.\n:::\n";
    let site = Site::of(lesson).recorded();
    site.edit("content/a.md", "17", "19");
    for format in ["human", "github", "markdown", "json"] {
        site.run(&format!("check --format {format}")).fails("19171");
        let hidden = site.run(&format!("check --format {format} --hide-answers"));
        hidden.fails("a.md");
        for answer in ["SECRET", "1009", "19171", "19,171", "17153", "17,153"] {
            assert!(!hidden.said.contains(answer), "{answer} in:\n{}", hidden.said);
        }
    }
    site.run("check --format markdown --hide-answers").fails("There are 391. | There are 437.").says("a.md:8:");
    site.write("content/a.md", ":::{solution}\nSECRET {eval}`oops`\n:::\n");
    let hidden = site.run("build --hide-answers");
    assert!(!hidden.fails("a.md:2:15").said.contains("SECRET"));
}
