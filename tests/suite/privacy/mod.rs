//! Teachers' text and authors' comments never reach pupils: they are left out, or the build stops.

mod practice;
mod routes;
mod search;
mod typos;

use oddrow::codes::draws::Draws;
use oddrow::{BuildOptions, Severity};
use search::files_with_secret;
use typos::SECRET;

use crate::support::Site;

const FOR_TEACHERS: &str = "---\naudience: teacher\n---\n# Notes\n";

fn leaks(site: &Site) -> Vec<String> {
    files_with_secret(site.public())
}

/// Builds the lessons that are not refused, and gives how many those are.
fn build_what_is_accepted(site: &Site) -> usize {
    let report = oddrow::build(&site.path(""), &BuildOptions::default());
    for refusal in report.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error) {
        assert!(refusal.place.is_some() && !refusal.hints.is_empty(), "{refusal}");
        let _ = std::fs::remove_file(&refusal.file);
    }
    let accepted = oddrow::build(&site.path(""), &BuildOptions::default());
    assert!(accepted.succeeded, "{:?}", accepted.diagnostics);
    accepted.lessons
}

#[test]
fn a_secret_by_any_route_is_left_out_or_stops_the_build() {
    let mut draws = Draws::new(24u8);
    let site = Site::empty().with("content/site.yaml", "handout: true\nmaker: false\n");
    site.write("content/photo.png", routes::photograph());
    site.write("content/drawing.svg", routes::drawing());
    let mut kept = Vec::new();
    for (number, route) in routes::ALL.iter().cycle().take(2 * routes::ALL.len()).enumerate() {
        let [lesson, translation] = route.lesson(&mut |bound| draws.below(bound));
        site.write(&format!("content/{number}.md"), lesson);
        let last = if translation.is_empty() { format!("{number}.md") } else { format!("{number}.es.md") };
        if !translation.is_empty() {
            site.write(&format!("content/{last}"), translation);
        }
        kept.push((format!("content/{last}"), route));
    }
    build_what_is_accepted(&site);
    for (path, route) in kept {
        assert_eq!(site.has(&path), !route.is_refused, "{}", route.text);
    }
    assert_eq!(leaks(&site), [""; 0]);
    // The search does find it where it belongs.
    let found = files_with_secret(site.teachers());
    for ending in [".html", "-handout-teacher.pdf", "-key.pdf", ".js"] {
        assert!(found.iter().any(|path| path.ends_with(ending)), "{ending}: {found:?}");
    }
}

#[test]
fn a_secret_among_random_slips_is_left_out_or_stops_the_build() {
    let mut draws = Draws::new(13u8);
    let lessons: Vec<String> = (0..3000).map(|_| typos::lesson(&mut |bound| draws.below(bound))).collect();
    let site = Site::empty();
    for (number, lesson) in lessons.iter().enumerate() {
        site.write(&format!("content/{number}.md"), lesson);
    }
    let accepted = build_what_is_accepted(&site);
    assert!((600..2400).contains(&accepted), "{accepted}");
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
        assert!(site.read(&format!("teachers/{}html", &other[..other.len() - 2])).contains(SECRET));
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

#[test]
fn such_a_setting_stops_it_after_any_number_of_unknown_ones() {
    let unknown: String = (0..150).map(|number| format!("custom_{number}: 1\n")).collect();
    for setting in ["private: true", "drafft: true"] {
        let site = Site::of(format!("---\n{unknown}{setting}\n---\nText"));
        site.run("build").exits(1);
        assert!(!site.has("public/a.html"));
    }
}

#[test]
fn a_translation_is_told_where_it_lost_a_panel_and_may_keep_an_empty_one() {
    let original = "## One\n\n:::{teacher}\nA.\n:::\n\n## Two\n\n:::{solution}\nB.\n:::\n";
    let site = Site::of(original).with("content/a.es.md", original).built();
    site.edit("content/a.es.md", ":::{solution}\nB.\n:::", "B.");
    site.run("build").fails("lost a `solution` panel").says("a.es.md:7:1").says("see content/a.md:9");
    site.edit("content/a.es.md", "B.", ":::{solution}\n:::");
    site.run("build").succeeds();
    // The translation's own text has not changed, and its cached page must not hide this.
    site.write("content/a.md", format!("{original}\n:::{{teacher}}\nC.\n:::\n"));
    site.run("build").fails("lost a `teacher` panel");
}
