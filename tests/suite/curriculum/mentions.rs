//! References and terms between lessons. `tests/cases` has those within one.

use crate::support::Site;

const FIGURE: &str = "```{grid} square\n:data: 2x2\n:caption: Cards.\n```\n\n";
const PARITY: &str = "```{glossary}\nparity\n: Odd or even.\n```\n\n";

fn search_index(site: &Site) -> String {
    let files = site.public().into_iter().filter(|(path, _)| path.starts_with("assets/search/"));
    files.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

#[test]
fn a_reference_follows_the_other_lessons_numbering_through_the_cache() {
    let site = Site::of("# A\n\nLook at {ref}`unit/b.md#square`.").with("content/unit/b.md", FIGURE).built();
    assert!(site.read("public/unit/b.html").contains("Figure 1"));
    site.write("content/unit/b.md", format!("# B\n\n{}{FIGURE}", FIGURE.replace("square", "other")));
    let site = site.built();
    assert!(site.read("public/a.html").contains("href=\"unit/b.html#square\" title=\"B\">Figure 2</a>"));
    assert!(search_index(&site).contains("Look at Figure 2."));
    site.write("content/a.md", "# A\n");
    assert!(!site.built().read("public/unit/b.html").contains("Figure 2"));
}

#[test]
fn a_pupil_is_never_sent_to_what_only_teachers_have() {
    for other in [format!("---\naudience: teacher\n---\n{FIGURE}"), format!(":::{{solution}}\n{FIGURE}:::\n")] {
        let site = Site::of("{ref}`b.md#square`").with("content/b.md", other);
        site.run("build").fails("content/a.md:1:7").says("is for teachers only");
        site.write("content/a.md", ":::{teacher}\n{ref}`b.md#square`\n:::\n");
        site.run("build").succeeds();
    }
}

#[test]
fn a_meaning_is_kept_fresh_wherever_its_term_is_used() {
    let site = Site::of("A {term}`parity`.").with("content/unit/b.md", PARITY).built();
    site.edit("content/unit/b.md", "Odd or even", "Evenness");
    let site = site.built();
    for page in ["public/a", "public/glossary", "teachers/glossary"] {
        assert!(site.read(&format!("{page}.html")).contains("Evenness."), "{page}");
    }
    assert!(search_index(&site).contains("glossary.html"));
    site.write("content/unit/b.md", "");
    site.run("build").fails("has no term `parity`");
}

#[test]
fn each_language_has_its_own_glossary_in_order() {
    let spanish = "```{glossary}\nzeta\n: Última.\n\nárbol\n: Primera.\n```\n\n{term}`árbol`";
    let site = Site::of(PARITY).with("content/a.es.md", spanish).built();
    let page = site.read("public/glossary.es.html");
    assert!(page.find("<dt>árbol").unwrap() < page.find("<dt>zeta").unwrap() && !page.contains("Odd or even"));
    assert!(site.read("public/a.es.html").contains("href=\"glossary.es.html#term-"));
    site.write("content/a.es.md", "{term}`parity`");
    site.run("build").fails("the glossary for `es` has no term `parity`");
}

#[test]
fn a_term_has_one_meaning() {
    let site = Site::of(PARITY).with("content/b.md", PARITY).built();
    site.edit("content/b.md", "Odd or even", "Sameness");
    site.run("build").fails("content/b.md:2:1").says("already defined otherwise, in a.md");
}

#[test]
fn a_teachers_lesson_keeps_its_terms_out_of_the_pupils_edition() {
    let site = Site::of("A").with("content/plan.md", format!("---\naudience: teacher\n---\n{PARITY}")).built();
    assert!(site.read("teachers/glossary.html").contains("Odd or even"));
    assert!(!site.has("public/glossary.html") && !site.read("public/a.html").contains("glossary"));
}
