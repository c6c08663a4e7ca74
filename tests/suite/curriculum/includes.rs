use oddrow::BuildOptions;

use crate::support::Site;

fn include(path: &str) -> String {
    format!("```{{include}} {path}\n```\n\n")
}

#[test]
fn an_included_file_reads_as_if_it_were_typed_in_its_place() {
    let shared = "## Cards\n\n```{grid} g\n:data: {eval}`side`x3\n```\n\n:::{solution}\nSECRET\n:::\n\n";
    let lesson = |middle: &str| format!("# T\n\n```{{let}}\nside = 2\n```\n\n{middle}It adds {{eval}}`g.added`.\n");
    let typed = Site::of(lesson(shared)).recorded().built();
    let included = Site::of(lesson(&include("outer")))
        .with("includes/outer.md", include("parts/cards.md"))
        .with("includes/parts/cards.md", format!("\u{feff}{}", shared.replace('\n', "\r\n")));
    let included = included.recorded().built();
    assert!(included.public() == typed.public());
    assert_eq!(included.read("content/a.outputs.yaml"), typed.read("content/a.outputs.yaml"));
}

#[test]
fn a_mistake_points_into_the_included_file() {
    let site = Site::of(format!("Words.\n\n{}", include("x.md"))).with("includes/x.md", "One.\n\nA {eval}`oops`.\n");
    site.run("build").fails("includes/x.md:3:10").says("included by content/a.md");
}

#[test]
fn a_file_that_is_missing_outside_or_looping_is_an_error() {
    for (path, message) in [
        ("grids.md", "did you mean `grid.md`"),
        ("../content/a.md", "a folder beside `content/`"),
        ("includes/grid.md", "write `grid.md`"),
        ("one.md", "includes/one.md, then includes/two.md, then includes/one.md"),
        ("", "takes a path"),
    ] {
        let site = Site::of(include(path)).with("includes/grid.md", "Fine.");
        let site = site.with("includes/one.md", include("two.md")).with("includes/two.md", include("one.md"));
        site.run("build").fails(message);
    }
}

#[test]
fn includes_that_multiply_are_refused() {
    let site = (0..7).fold(Site::of(include("0.md")), |site, level| {
        site.with(&format!("includes/{level}.md"), include(&format!("{}.md", level + 1)).repeat(30))
    });
    site.with("includes/7.md", "Ha.").run("build").fails("may include 1000 files");
}

#[test]
fn an_edit_rebuilds_exactly_the_lessons_that_include_the_file() {
    let site = Site::of(format!("# A\n\n{}", include("outer.md")))
        .with("content/b.md", format!("# B\n\n{}", include("inner.md")))
        .with("content/c.md", "# C\n")
        .with("includes/outer.md", format!("Outer.\n\n{}", include("inner.md")))
        .with("includes/inner.md", "Inner.")
        .with("includes/unused.md", "Unused.")
        .built();
    let computed = || oddrow::build(&site.path(""), &BuildOptions::default()).computed;
    computed();
    for (file, from, lessons) in [("inner", "Inner", 2), ("outer", "Outer", 1), ("unused", "Unused", 0)] {
        site.edit(&format!("includes/{file}.md"), from, &format!("Edited {file}"));
        assert_eq!(computed(), lessons, "{file}");
    }
    assert!(site.read("public/a.html").contains("Edited inner"));
}

#[test]
fn a_translation_gets_the_files_own_translation() {
    let site = Site::of(include("x.md")).with("content/a.es.md", include("x.md"));
    let site = site.with("includes/x.md", "Hello").with("includes/x.es.md", "Hola").built();
    assert!(site.read("public/a.html").contains("Hello") && site.read("public/a.es.html").contains("Hola"));
}

#[test]
fn a_picture_beside_an_included_file_is_shown_in_every_lesson() {
    let include = "```{include} kit/cards.md\n```\n";
    let site = Site::of(include).with("content/unit/b.md", include).with("includes/kit/dot.svg", "<svg/>");
    let site =
        site.with("includes/kit/cards.md", "![A dot](dot.svg)").with("includes/kit/unused.svg", "<svg/>").built();
    assert!(site.read("public/a.html").contains("src=\"includes/kit/dot.svg\""));
    assert!(site.read("public/unit/b.html").contains("src=\"../includes/kit/dot.svg\""));
    assert!(site.has("public/includes/kit/dot.svg") && !site.has("public/includes/kit/unused.svg"));
}
