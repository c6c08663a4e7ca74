//! Lessons in other languages than English, and sites' own Fluent files.

use crate::support::Site;

fn page_in(language: &str, lesson: &str) -> String {
    Site::of(lesson).with("content/site.yaml", format!("language: {language}")).built().read("public/a.html")
}

#[test]
fn a_language_runs_the_way_that_its_script_does() {
    for (direction, languages) in
        [("ltr", "ms ha id az uz pa ku tr"), ("rtl", "ar he fa ur yi dv ckb pa-PK ms-Arab az-Arab")]
    {
        for language in languages.split(' ') {
            assert!(page_in(language, "Text").contains(&format!("dir=\"{direction}\"")), "{language}");
        }
    }
}

#[test]
fn numbers_are_written_as_the_language_writes_them_with_no_fluent_file() {
    // As the Unicode CLDR has them.
    for (language, written) in [
        ("de", "7.140 12.345,5"),
        ("fr", "7\u{202f}140 12\u{202f}345,5"),
        ("pl", "7140 12\u{a0}345,5"),
        ("ja", "7,140 12,345.5"),
        ("ar", "7,140 12,345.5"),
    ] {
        let page = page_in(language, "{eval}`7140` {eval}`12345.5`").replace("<span class=\"value\">", "");
        assert!(page.replace("</span>", "").contains(written), "{language}");
    }
    let own = Site::of("{eval}`7140`").with("content/site.yaml", "language: de");
    assert!(
        own.with("templates/locales/de.ftl", "number-group-mark = _").built().read("public/a.html").contains("7_140")
    );
}

#[test]
fn a_message_takes_the_plurals_of_the_language_that_it_is_in() {
    // Russian has the singular after 21, and Chinese has none.
    let lesson = |minutes: u8| format!("---\nminutes: {minutes}\n---\n");
    assert!(page_in("ru", &lesson(21)).contains("21 minutes"));
    assert!(!page_in("zh", &lesson(1)).contains("1 minutes"));
    let russian = "page-minutes = { $count ->\n    [one] одна\n   *[other] много\n}\n";
    let site = Site::of(lesson(21)).with("content/site.yaml", "language: ru").with("templates/locales/ru.ftl", russian);
    assert!(site.built().read("public/a.html").contains("одна"));
}

#[test]
fn a_mistake_in_a_fluent_file_is_pointed_at() {
    for (message, place, said) in [
        ("page-minutes = { $cuont } min", "2:19", "did you mean `count`?"),
        ("page-minutes = { count } min", "2:18", "`{ $count }`"),
        ("page-minutes = { NUMBER($count) }", "2:18", "no function `NUMBER`"),
        ("page-minuts = min", "2:1", "did you mean `page-minutes`?"),
        ("paper-page = { $page ->\n   *[other] x\n}", "2:1", "cannot choose between forms"),
    ] {
        let site =
            Site::of("{eval}`1`").recorded().with("templates/locales/en.ftl", format!("mine = Fine\n{message}\n"));
        site.run("check").fails(&format!("templates/locales/en.ftl:{place}")).says(said);
    }
}

#[test]
fn the_built_in_fluent_files_are_fit_to_copy() {
    let site = Site::of("{eval}`1`").recorded();
    site.run("theme locales/en.ftl").succeeds();
    site.run("theme locales/es.ftl").succeeds();
    site.run("check").succeeds();
}

#[test]
fn numbers_lists_and_the_glossary_follow_the_language_and_its_region() {
    let lesson = "{eval}`1234567` {eval}`1543.13` {eval}`[3.5, 3]`";
    for (language, written) in [
        ("es", "1.234.567 1543,13 [3,5; 3]"),
        ("es-MX", "1,234,567 1,543.13 [3.5, 3]"),
        ("en-IN", "12,34,567 1,543.13 [3.5, 3]"),
    ] {
        let page = page_in(language, lesson).replace("<span class=\"value\">", "").replace("</span>", "");
        assert!(page.contains(written), "{language}: {page}");
    }
    let terms = "```{glossary}\noso\n: Una.\n\nñandú\n: Otra.\n\nnube\n: Otra más.\n```";
    let page = Site::of(terms).with("content/site.yaml", "language: es").built().read("public/glossary.html");
    assert!([">nube<", ">ñandú<", ">oso<"].map(|term| page.find(term).unwrap()).is_sorted());
}
