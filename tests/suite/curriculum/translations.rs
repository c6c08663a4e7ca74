use crate::support::Site;

fn grid(size: &str) -> String {
    format!("```{{grid}} g\n:data: {size}\n```\n\n")
}

#[test]
fn results_of_one_name_must_agree_and_no_update_blesses_a_difference() {
    let site = Site::of(grid("6x6")).with("content/a.es.md", grid("6x6")).recorded();
    site.write("content/a.md", grid("8x8"));
    site.run("check --update").fails("content/a.es.md:1:").says("there it has `:data: 8x8`");
    site.run("check").fails("here, but 9 in content/a.md");
    site.write("content/a.es.md", grid("8x8"));
    site.recorded();
}

#[test]
fn a_variable_and_a_puzzles_answers_are_compared_too() {
    let puzzle = |seed: u8| format!("```{{puzzle}} p\n:kind: find-flip\n:data: 9x9\n:seed: {seed}\n```\n");
    for (english, spanish) in [("```{let}\nn = 3\n```".into(), "```{let}\nn = 4\n```".into()), (puzzle(1), puzzle(2))] {
        Site::of(english).with("content/a.es.md", spanish).run("check --update").fails("in content/a.md");
    }
}

#[test]
fn what_the_language_decides_may_differ() {
    let lesson = |word: &str, heading: &str| {
        format!(
            "```{{damaged-word}} w\n:word: {word}\n```\n\n```{{let}}\nname = \"{word}\"\nn = name | length\n```\n\n\
             ```{{table}} t\n:for: k in [1, 2000]\n{heading}: k\n```\n"
        )
    };
    let site = Site::of(lesson("CAT", "Side")).with("content/a.es.md", lesson("GATO", "Lado")).recorded();
    site.edit("content/a.es.md", "2000", "3000");
    site.run("check --update").fails("3000 here, but 2000");
}

#[test]
fn follows_tells_when_the_original_has_moved_on() {
    let site = Site::of("One two.\n\n```{include} x.md\n```\n").with("includes/x.md", "Three.");
    site.write("content/a.es.md", "---\nfollows: new\n---\nUno dos.");
    let asked = site.run("check");
    let hash = &asked.fails("does not say which state").said.split("write `follows: ").nth(1).unwrap()[..8];
    site.edit("content/a.es.md", "new", hash);
    site.edit("content/a.md", "One two", "One\ntwo");
    site.run("check").succeeds();
    site.write("includes/x.md", "Four.");
    site.run("check --update").fails("content/a.es.md:2:").says("content/a.md has changed since this was translated");
}

#[test]
fn a_reader_keeps_their_language() {
    let site = Site::empty()
        .with("content/1.md", "# One")
        .with("content/1.es.md", "# Uno\n\n[a](3.md) [b](2.md) [c](3.md#only-here) [d](1.md)")
        .with("content/2.md", "# Two\n\n[e](3.md)")
        .with("content/3.md", "# Three\n\n## Only here")
        .with("content/3.es.md", "# Tres")
        .recorded()
        .built();
    let (first, second) = (site.read("public/1.es.html"), site.read("public/2.es.html"));
    for link in ["\"3.es.html\">a<", "\"2.es.html\">b<", "\"3.html#only-here\">c<", "\"1.html\">d<"] {
        assert!(first.contains(link), "{link}");
    }
    for part in ["<html lang=\"es\"", "<article class=\"prose\" lang=\"en\"", "\"3.es.html\">e<", "noindex"] {
        assert!(second.contains(part), "{part}");
    }
    let list = site.read("public/index.es.html");
    assert_eq!(list.matches("Solo en inglés").count(), 1);
    assert!(list.contains("href=\"2.es.html\"") && site.read("public/2.html").contains("\"3.html\">e<"));
}

#[test]
fn a_question_that_draws_translated_words_must_still_have_the_same_sum() {
    let question = |name: &str, answer: &str| {
        format!(
            ":::{{question}} q\n:answer: {answer}\n```{{let}}\nwho = choice([\"{name}\", \"Bo\"])\n\
             a = randint(1, 50)\n```\n\n{{eval}}`who` has {{eval}}`a`.\n:::\n"
        )
    };
    let site = Site::of(question("Ann", "a + 1")).with("content/a.es.md", question("Ana", "a + 1")).recorded();
    site.write("content/a.es.md", question("Ana", "a + 2"));
    site.run("check --update").fails("`q.answer` is `a+2` here, but `a+1`");
}
