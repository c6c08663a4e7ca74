//! Teachers' text and authors' comments never reach pupils: they are left out, or the build stops.

mod slips;

use oddrow::codes::draws::Draws;
use oddrow::{BuildOptions, Severity};
use slips::SECRET;

use crate::support::Site;

const FOR_TEACHERS: &str = "---\naudience: teacher\n---\n# Notes\n";

/// The files of the pupils' edition that hold the secret.
fn leaks(site: &Site) -> Vec<String> {
    let pupils = site.public().into_iter().filter(|(path, _)| !path.starts_with("teacher/"));
    pupils.filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(SECRET)).map(|(path, _)| path).collect()
}

#[test]
fn a_secret_among_random_slips_is_left_out_or_stops_the_build() {
    let mut draws = Draws::new(13u8);
    let lessons: Vec<String> = (0..3000).map(|_| slips::lesson(&mut |bound| draws.below(bound))).collect();
    let site = Site::empty();
    for (number, lesson) in lessons.iter().enumerate() {
        site.write(&format!("content/{number}.md"), lesson);
    }
    let report = oddrow::build(&site.path(""), &BuildOptions::default());
    for refusal in report.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error) {
        assert!(refusal.place.is_some() && !refusal.hints.is_empty(), "{refusal}");
        let _ = std::fs::remove_file(&refusal.file);
    }
    let accepted = oddrow::build(&site.path(""), &BuildOptions::default());
    assert!(accepted.succeeded && (600..2400).contains(&accepted.lessons), "{}", accepted.lessons);
    let source = |path: &String| path.strip_suffix(".html").map(|stem| site.read(&format!("content/{stem}.md")));
    let leaks = leaks(&site);
    assert!(leaks.is_empty(), "{leaks:?}\n{}", leaks.iter().filter_map(source).collect::<String>());
}

#[test]
fn every_file_of_a_lesson_is_as_private_as_its_most_private_sibling_or_unit() {
    for (private, other) in [
        ("a.md", "a.es.md"),
        ("a.md", "a.fil.md"),
        ("a.md", "a.old.MD"),
        ("a.en.md", "a.es.md"),
        ("a.es.md", "a.md"),
        ("u/index.es.md", "u/a.es.md"),
        ("u/index.es.md", "u/v/a.md"),
        ("index.md", "a.md"),
    ] {
        let site = Site::empty()
            .with(&format!("content/{private}"), FOR_TEACHERS)
            .with(&format!("content/{other}"), format!("# {SECRET}\n"))
            .built();
        assert_eq!(leaks(&site), [""; 0], "{private} {other}");
        assert!(site.read(&format!("public/teacher/{}html", &other[..other.len() - 2])).contains(SECRET));
    }
}

#[test]
fn a_lesson_that_a_sibling_hides_is_named() {
    let site = Site::of("Text").with("content/a.answers.md", FOR_TEACHERS);
    site.run("build").succeeds().says("a.answers.md").says("so `content/a.md` is too");
}

#[test]
fn settings_that_only_look_private_stop_the_build() {
    for setting in ["private: true", "teacher_only: yes", "visibility: teachers", "summary: Sets <!-- 42 -->"] {
        Site::of(format!("---\n{setting}\n---\n")).run("build").fails("content/a.md:2:");
    }
    Site::of("Text").with("content/site.yaml", "audience: teacher").run("build").fails("site.yaml:1:1");
}
