use crate::support::Site;

fn lesson(title: &str, settings: &str) -> String {
    format!("---\ntitle: {title}\n{settings}\n---\n\nWords.\n")
}

fn scheme(paths: &str) -> String {
    format!("# Plan\n\n```{{scheme}} term\n{paths}\n```\n\nIn all, {{eval}}`term.minutes` minutes.\n")
}

/// `Sums` needs `Pairs`, and the private `Quiz` needs `Sums`.
fn unit(paths: &str) -> Site {
    let pairs = "---\ntitle: Pairs\nminutes: 40\noutcomes: ['Pair {eval}`n * 2` cards, as $2n$ & `n <b>`.']\n\
                 standards: [CSTA 2-NI-04]\n---\n\n```{let}\nn = 6\n```\n\n\
                 :::{worksheet} sheet\n:title: Odd ones\nWords.\n:::\n\n\
                 :::{teacher}\n```{deck} big\n:cards: 4\n:title: Secret cards\n```\n:::\n";
    Site::of(scheme(paths))
        .with("content/site.yaml", "maker: false")
        .with("content/unit/pairs.md", pairs)
        .with("content/unit/sums.md", lesson("Sums", "minutes: 55\nneeds: [pairs.md]"))
        .with("content/quiz.md", lesson("Secret quiz", "minutes: 30\naudience: teacher\nneeds: unit/sums.md"))
}

#[test]
fn a_scheme_has_each_lessons_minutes_outcomes_standards_and_printing() {
    let site = unit("unit/pairs.md\n- unit\\sums.md  # after half term\n\nquiz.md").recorded().built();
    site.run("check").succeeds();
    let page = site.read("teachers/a.html");
    for expected in [
        "1. <a href=\"unit/pairs.html\">Pairs</a></td><td>40</td>",
        "Pair 12 cards, as <math",
        " &amp; <code>n &lt;b&gt;</code>.",
        "CSTA 2-NI-04",
        "<a href=\"unit/pairs-sheet.pdf\">Odd ones</a> (a copy each)",
        "<a href=\"unit/pairs-big.pdf\">Secret cards</a> (1 sheet)",
        "3. <a href=\"quiz.html\">Secret quiz</a></td><td>30</td>",
        "3 lessons, 125 minutes in all.",
    ] {
        assert!(page.contains(expected), "{expected}\n{page}");
    }
}

#[test]
fn pupils_are_told_of_nothing_private() {
    let site = unit("unit/pairs.md\nunit/sums.md\nquiz.md")
        .with("content/after.md", lesson("After", "needs: [quiz.md, unit/sums.md]"))
        .built();
    assert!(site.read("public/a.html").contains("2 lessons, 95 minutes in all."));
    assert!(site.read("public/after.html").contains("Comes after</span> <a href=\"unit/sums.html\">Sums</a></p>"));
    assert!(site.read("teachers/after.html").contains("Comes after</span> <a href=\"quiz.html\">Secret quiz</a>"));
    for (path, bytes) in site.public() {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("Secret quiz") && !text.contains("Secret cards"), "{path}");
    }
}

#[test]
fn a_lesson_may_not_stand_before_one_that_it_needs() {
    for (paths, place, message) in [
        ("unit/sums.md\nunit/pairs.md", "a.md:4:1", "“Sums” stands before “Pairs”, which it needs"),
        // The lesson between them is left out.
        ("quiz.md\nunit/pairs.md", "a.md:4:1", "“Secret quiz” stands before “Pairs”"),
        ("unit/pairs.md\nunit/pairs.md", "a.md:5:1", "in this scheme already"),
        ("unit/pairs.md\nunit/sum.md", "a.md:5:1", "did you mean `unit/sums.md`"),
        ("# none yet", "a.md:3:4", "this scheme has no lessons"),
    ] {
        unit(paths).run("build").fails(place).says(message);
    }
}

#[test]
fn a_scheme_names_what_must_have_been_taught_before_it() {
    let page = unit("unit/sums.md").built().read("public/a.html");
    assert!(page.contains("To be taught before these: <a href=\"unit/pairs.html\">Pairs</a>"), "{page}");
}

#[test]
fn needs_must_name_lessons_and_make_no_circle() {
    let needing = |needs: &str| unit("unit/sums.md").with("content/unit/pairs.md", lesson("Pairs", needs));
    needing("needs: [sum.md]").run("build").fails("pairs.md:3:9").says("did you mean `sums.md`");
    needing("needs: [pairs.md]").run("build").fails("this lesson needs itself");
    needing("needs: [../quiz.md]").run("build").fails("since it needs this lesson").says("1 error");
    needing("needs: [sums]").run("build").fails("did you mean `sums.md`");
    needing("needs: sums.md, ../quiz.md").run("build").fails("write `[a.md, b.md]`");
    needing(r#"needs: ["..\unit\sums.md"]"#).run("build").fails("use single quotes");
    needing("draft: true").run("build").fails("`pairs.md` is a draft");
}

#[test]
fn a_unit_must_not_list_a_lesson_before_one_that_it_needs() {
    let site = unit("unit/sums.md").with("content/unit/sums.md", lesson("Sums", "order: 2\nneeds: [pairs.md]"));
    site.run("build").succeeds().says("“Pairs” is listed after this lesson").says("sums.md:4:9");
    site.edit("content/unit/pairs.md", "minutes: 40", "order: 1\nminutes: 40");
    site.run("build --strict").succeeds();
}

#[test]
fn a_translated_scheme_lists_translations_and_holds_them_to_their_originals_needs() {
    let translated = |paths: &str| {
        unit("unit/pairs.md")
            .with("content/a.es.md", scheme(paths))
            .with("content/unit/sums.es.md", lesson("Sumas", ""))
    };
    let page = translated("unit/pairs.md\nunit/sums.md").built().read("public/a.es.html");
    assert!(page.contains("2. <a href=\"unit/sums.es.html\">Sumas</a>") && page.contains("2 lecciones"), "{page}");
    translated("unit/sums.md\nunit/pairs.md").run("build").fails("“Sumas” stands before “Pairs”");
}

#[test]
fn a_scheme_follows_an_edit_to_its_lessons_and_check_notices_new_minutes() {
    let site = unit("unit/pairs.md\nunit/sums.md").recorded().built();
    site.edit("content/unit/pairs.md", "n = 6", "n = 7");
    site.edit("content/unit/sums.md", "55", "60");
    let site = site.built();
    let page = site.read("public/a.html");
    assert!(page.contains("Pair 14 cards") && page.contains("100 minutes in all"), "{page}");
    site.run("check").fails("was 95, and is now 100");
}

#[test]
fn a_scheme_is_not_exported_with_a_row_that_cannot_be_filled() {
    let site = unit("unit/pairs.md");
    site.run("export content/a.md --out a.docx").succeeds();
    site.edit("content/unit/pairs.md", "n = 6", "m = 6");
    site.run("export content/a.md --out a.docx").fails("pairs.md, which has errors");
}
