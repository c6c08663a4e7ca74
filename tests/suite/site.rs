//! What takes more than one lesson: editions, navigation, languages, publishing and theming.

use std::collections::BTreeSet;

use crate::support::{GRID, Site, repository, tree};

#[test]
fn the_pupils_edition_holds_nothing_of_the_teachers_and_is_whole_without_it() {
    let site = Site::of(
        "# Open\n\n![Shown](shown.svg)\n\n:::{teacher}\n## SECRET\n[SECRET](SECRET.txt)[^n]\n:::\n\n[^n]: SECRET\n",
    )
    .with("content/shown.svg", "<svg/>")
    .with("content/SECRET.txt", "SECRET")
    .with("content/unused.txt", "SECRET")
    .with("content/SECRET/plan.md", "---\naudience: teacher\n---\nSECRET")
    .with("content/SECRET/plan.es.md", "SECRET")
    .with("content/site.yaml", "base_url: https://example.org/")
    .built();
    let (teachers, pupils): (Vec<_>, Vec<_>) =
        site.editions().into_iter().partition(|(path, _)| path.starts_with("teacher/"));
    for (path, bytes) in &pupils {
        let text = String::from_utf8_lossy(bytes);
        let links_to_teachers = path.ends_with(".html") && text.contains("teacher/");
        assert!(!path.contains("SECRET") && !text.contains("SECRET") && !links_to_teachers, "{path}");
    }
    let teachers: BTreeSet<String> = teachers.into_iter().map(|(path, _)| path).collect();
    assert!(
        ["SECRET.txt", "shown.svg", "SECRET/plan.html", "SECRET/plan.es.html"]
            .iter()
            .all(|path| teachers.contains(&format!("teacher/{path}")))
    );
    assert!(site.read("teachers/assets/search/0.js").contains("SECRET") && !site.has("teachers/unused.txt"));
    Site::of("").with("content/teacher/b.md", "").run("build").fails("`audience: teacher`");
}

#[test]
fn lessons_follow_their_units_and_their_order() {
    let site = Site::empty()
        .with(
            "templates/lesson.html",
            "{% if page.previous %}{{ page.previous.url }}{% endif %}|\
             {% if page.next %}{{ page.next.url }}{% endif %}|\
             {% for unit in page.breadcrumbs %}{{ unit.title }}{% endfor %}",
        )
        .with("content/z/index.md", "---\ntitle: First unit\norder: 1\n---")
        .with("content/z/10.md", "")
        .with("content/z/9.md", "")
        .with("content/z/last.md", "---\norder: -1\n---")
        .with("content/b/only.md", "")
        .built();
    let pages = ["z/last", "z/9", "z/10", "b/only"]
        .map(|page| site.read(&format!("public/{page}.html")).replace("&#x2F;", "/"));
    assert_eq!(
        pages,
        ["|9.html|First unit", "last.html|10.html|First unit", "9.html|../b/only.html|First unit", "../z/10.html||b"]
    );
    assert!(site.read("public/b/index.html").contains("only.html"));
}

#[test]
fn search_finds_a_questions_parts_and_choices_but_not_its_answers() {
    let lesson = std::fs::read(crate::support::repository("tests/cases/editions/answers-of-every-kind.md")).unwrap();
    let index = Site::of(lesson).built().read("public/assets/search/0.js");
    assert!(index.contains("Which city?") && index.contains("Yes") && index.contains("No "), "{index}");
    assert!(!index.contains("Antananarivo") && !index.contains("Mbabane"), "{index}");
}

#[test]
fn a_page_does_not_grow_with_the_site() {
    let size = |count: usize| {
        (100..100 + count)
            .fold(Site::empty(), |site, number| site.with(&format!("content/{number}.md"), "Text"))
            .built()
            .read("public/101.html")
            .len()
    };
    assert_eq!(size(3), size(80));
}

#[test]
fn a_translation_has_its_own_words_numbers_and_alphabet() {
    let body = format!("{GRID}{{eval}}`1000000 + 0.5`\n");
    let word = "```{damaged-word} w\n:word: AN\u{303}O\n:at: []\n```\n```{claim}\nw.sent == \"AÑO\"\n```\n";
    let site = Site::of(&body)
        .with("content/a.es.md", format!("{body}\n{word}"))
        .with("content/site.yaml", "base_url: https://example.org/")
        .built();
    let (english, spanish) = (site.read("public/a.html"), site.read("public/a.es.html"));
    assert!(english.contains("1,000,000.5") && english.contains("hreflang=\"es\"") && english.contains("Español"));
    assert!(
        spanish.contains("<html lang=\"es\"")
            && spanish.contains("000,5<")
            && !spanish.contains("parity cards")
            && site.has("public/index.es.html")
    );
}

#[test]
fn one_fluent_file_adds_a_language() {
    let site = Site::of("").with("content/a.ar.md", ":::{tip}\n{eval}`12345`\n:::\n:::{note}\nx\n:::");
    site.run("build").succeeds().says("no Fluent file for `ar`");
    let site = site.with("templates/locales/ar.ftl", "panel-tip = نصيحة\nnumber-group-mark = ٬\n").built();
    assert!(
        ["dir=\"rtl\"", "نصيحة", "12٬345", ">Note<"]
            .iter()
            .all(|wanted| site.read("public/a.ar.html").contains(wanted))
    );
    site.with("templates/locales/ar.ftl", "\npanel-tip نصيحة\n").run("build").fails("templates/locales/ar.ftl:2:");
}

#[test]
fn every_word_in_the_source_is_in_english_and_spanish() {
    let locales = tree(&repository("templates/locales"));
    let keys = |language: &str| -> BTreeSet<String> {
        let text = String::from_utf8_lossy(&locales[language]);
        text.lines()
            .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
            .filter_map(|line| Some(line.split_once(" =")?.0.into()))
            .collect()
    };
    let (english, spanish) = (keys("en.ftl"), keys("es.ftl"));
    assert_eq!(english.difference(&spanish).collect::<Vec<_>>(), [""; 0]);
    let source: String = tree(&repository("src"))
        .into_values()
        .map(|bytes| String::from_utf8_lossy(&bytes).split_whitespace().collect::<String>())
        .collect();
    let used: Vec<&str> =
        source.split("say!(").filter_map(|call| call.split_once(',')?.1.strip_prefix('"')?.split('"').next()).collect();
    assert!(used.len() > 80);
    assert_eq!(used.into_iter().filter(|key| !english.contains(*key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_base_url_adds_a_sitemap_canonical_links_and_a_rooted_404() {
    let site = Site::of("").with("content/x & y.md", "").built();
    assert!(
        !site.has("public/sitemap.xml")
            && !site.read("public/a.html").contains("canonical")
            && site.has("public/404.html")
    );
    site.run("build --base-url https://example.org/sub").succeeds();
    let read = |path: &str| site.read(path).replace("&#x2F;", "/");
    assert!(read("public/sitemap.xml").contains("<loc>https://example.org/sub/x%20%26%20y.html</loc>"));
    assert!(
        read("public/a.html").contains("rel=\"canonical\" href=\"https://example.org/sub/a.html\"")
            && read("public/a.html").contains("og:title")
    );
    assert!(read("public/404.html").contains("href=\"/sub/assets/site.css\""));
}

#[test]
fn theme_settings_reach_the_page_as_text() {
    let config = "title: <b>&\ntheme:\n  colours:\n    accent: teal\n  logo: logo.svg\n  footer: <script>x</script>\n";
    let site = Site::of("---\ntitle: \"</title><i>\"\n---")
        .with("content/site.yaml", config)
        .with("static/logo.svg", "<svg/>")
        .built();
    let page = site.read("public/a.html");
    assert!(
        page.contains("#008080")
            && page.contains("logo.svg")
            && !["<b>", "<i>", "<script>x"].iter().any(|markup| page.contains(markup))
    );
    site.with("content/site.yaml", "theme:\n  colours:\n    accent: \"red;}\"\n")
        .run("build")
        .fails("content/site.yaml:3:13");
}

#[test]
fn a_private_or_draft_unit_keeps_its_lessons_from_pupils() {
    for (setting, teachers_have_it) in [("audience: teacher", true), ("draft: true", false)] {
        let site = Site::of("")
            .with("content/keys/index.md", format!("---\n{setting}\n---"))
            .with("content/keys/deep/k.md", "")
            .built();
        assert_eq!((site.has("public/keys"), site.has("teachers/keys/deep/k.html")), (false, teachers_have_it));
    }
}

#[test]
fn a_script_that_overrides_nothing_is_a_warning() {
    let site = Site::of("Text").with("static/assets/js/school.js", "").with("static/assets/js/trick-game.js", "");
    site.run("check").succeeds();
    site.write("static/assets/js/maker-sheets.js", "");
    site.run("check").fails("this overrides nothing").says("maker-sheets.js");
}

#[test]
fn a_setting_that_is_given_twice_inside_the_theme_is_an_error() {
    let site = Site::of("Text.").with("content/site.yaml", "theme:\n  footer: One\n  footer: Two\n");
    site.run("build").fails("`footer` is set twice").says("site.yaml:3:3");
}
