//! Practice shows its answers to everyone, so it has no variant that a sheet has.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::Site;

/// It has 11 variants, and each shows its own number.
fn question(name: &str, options: &str) -> String {
    format!(
        "::::{{question}} {name}\n:answer: n * n\n{options}\n```{{let}}\nn = randint(2, 12)\n```\n\n\
         Square the number {{eval}}`n`.\n::::\n"
    )
}

fn worksheet(copies: usize, inside: &str) -> String {
    format!(":::::{{worksheet}} w\n:copies: {copies}\n\n{inside}:::::\n\n")
}

fn numbers_in(text: &str) -> BTreeSet<u32> {
    let number = Regex::new(r"Square the number <span [^>]*>(\d+)").unwrap();
    number.captures_iter(text).map(|found| found[1].parse().unwrap()).collect()
}

/// Those of the first copies, as a teachers' note prints them.
fn on_sheets(copies: usize) -> BTreeSet<u32> {
    noted(&Site::of(with_note(worksheet(copies, &question("q", "")), "q")).built().read("teachers/a.html"))
}

#[test]
fn it_takes_what_the_makers_copies_leave_whichever_editions_are_built() {
    let left: BTreeSet<u32> = (2..=12).collect::<BTreeSet<_>>().difference(&on_sheets(8)).copied().collect();
    assert_eq!(left.len(), 3);
    let on_the_sheet = worksheet(2, &question("q", ":practice:\n"));
    let beside_it = question("twin", ":practice:\n") + &worksheet(2, &question("q", ""));
    for (lesson, flags) in [(&on_the_sheet, ""), (&on_the_sheet, "--edition pupils"), (&beside_it, "")] {
        let site = Site::of(lesson).with("content/site.yaml", "maker: 8");
        site.run(&format!("build --strict {flags}")).succeeds();
        assert_eq!(numbers_in(&site.read("public/a.cells.js")), left, "{lesson}");
    }
}

#[test]
fn the_pupils_page_shows_a_practice_variant_and_the_teachers_the_first_sheet() {
    let site = Site::of(worksheet(2, &question("q", ":practice:\n"))).with("content/site.yaml", "maker: 8").built();
    let shown = numbers_in(&site.read("public/a.html"));
    assert!(shown.len() == 1 && shown.is_subset(&numbers_in(&site.read("public/a.cells.js"))));
    assert_eq!(numbers_in(&site.read("teachers/a.html")), on_sheets(1));
}

#[test]
fn with_none_left_there_is_no_practice_unless_it_is_shared() {
    let site = Site::of(worksheet(2, &question("q", ":practice:\n")));
    site.run("build").succeeds().says("this has no practice").says("a.md:6:2").says("`:practice: shared`");
    assert!(!site.has("public/a.cells.js") && !site.read("public/a.html").contains("data-widget=\"practice\""));
    site.edit("content/a.md", ":practice:", ":practice: shared");
    site.run("build --strict").succeeds();
    assert_eq!(numbers_in(&site.read("public/a.cells.js")).len(), 9);
}

#[test]
fn the_size_of_the_maker_changes_only_the_records_line_about_it() {
    let lesson = worksheet(2, &question("q", ":practice:\n")).replace("randint(2, 12)", "randint(2, 200)");
    let site = Site::of(lesson).with("content/site.yaml", "maker: false").recorded();
    let before = site.read("content/a.outputs.yaml");
    let after = site.with("content/site.yaml", "maker: 120").recorded().read("content/a.outputs.yaml");
    let added: Vec<&str> = after.lines().filter(|line| !before.contains(line)).collect();
    assert!(matches!(added[..], [line] if line.contains("in the maker: \"120 copies")), "{added:?}");
}

#[test]
fn print_tells_of_sheets_past_the_makers_that_practice_answers() {
    let site = Site::of(worksheet(2, &question("q", ":practice:\n"))).with("content/site.yaml", "maker: 8");
    assert!(!site.run("print content/a.md w --out a.pdf --copies 8").succeeds().said.contains("warning"));
    site.run("print content/a.md w --out a.pdf --copies 10").says("on 2 sheets, the first of which is copy 9");
}

/// The numbers on a worksheet's copies, from the note that `with_note` adds.
fn noted(page: &str) -> BTreeSet<u32> {
    let answers = Regex::new(r"Answers <span [^>]*>([\d ]+)").unwrap().captures(page).unwrap()[1].to_owned();
    answers.split(' ').map(|answer| answer.parse::<u32>().unwrap().isqrt()).collect()
}

fn with_note(lesson: String, question: &str) -> String {
    format!("{lesson}:::{{teacher}}\nAnswers {{eval}}`{question}.answer | join(sep=\" \")`.\n:::\n")
}

fn left_by(sheets: &[&BTreeSet<u32>]) -> BTreeSet<u32> {
    (2..=12).filter(|number| sheets.iter().all(|sheet| !sheet.contains(number))).collect()
}

#[test]
fn it_keeps_clear_of_a_translation_that_deals_other_sheets() {
    let english = with_note(worksheet(3, &question("q", ":practice:\n")), "q");
    let spanish = with_note(worksheet(3, &question("p", ":practice:\n")), "p").replace("Square", "Eleva");
    let site = Site::of(english).with("content/a.es.md", spanish).with("content/site.yaml", "maker: 3").built();
    let sheets = [&noted(&site.read("teachers/a.html")), &noted(&site.read("teachers/a.es.html"))];
    assert!(!sheets[0].is_superset(sheets[1]));
    assert_eq!(numbers_in(&site.read("public/a.cells.js")), left_by(&sheets));
    assert_eq!(numbers_in(&site.read("public/a.es.cells.js").replace("Eleva", "Square")), left_by(&sheets));
}

#[test]
fn it_keeps_clear_of_a_test_that_includes_the_same_question_as_that_test_changes() {
    let include = "```{include} q.md\n```\n\n";
    let test = format!("---\naudience: teacher\n---\n{}", with_note(worksheet(6, include), "q"));
    let site = Site::of(include).with("includes/q.md", question("q", ":practice:\n")).with("content/test.md", test);
    site.write("content/site.yaml", "maker: false");
    for seed in [":seed: 1", ":seed: 2"] {
        site.edit("content/test.md", ":copies: 6\n", &format!(":copies: 6\n{seed}\n"));
        site.run("build").succeeds();
        assert_eq!(numbers_in(&site.read("public/a.cells.js")), left_by(&[&noted(&site.read("teachers/test.html"))]));
        site.edit("content/test.md", &format!("{seed}\n"), "");
    }
    site.edit("content/test.md", ":copies: 6", ":copies: many");
    site.run("build --edition pupils").fails("practice cannot keep clear of content/test.md");
}

#[test]
fn other_wrong_choices_another_name_or_another_part_make_no_new_variant() {
    let plain = question("q", ":practice:\n");
    let with_choices =
        plain.replace(":practice:", ":practice:\n:constant:\n:wrong: sample(range(start=200, end=900), 2)");
    let with_name = plain
        .replace("12)", "12)\nname = choice([\"Ana\", \"Ben\", \"Cai\", \"Dev\", \"Eva\", \"Fay\"])\nsaid = name ~ n")
        .replace("Square", "Help {eval}`said`. Square");
    let square = ":::{part}\n:answer: n * n\nSquare the number {eval}`n`.\n:::\n";
    let copy = ":::{part}\n:answer: m\nCopy {eval}`m`.\n:::\n";
    let with_parts = |parts: [&str; 2]| {
        let lets = plain.replace(":answer: n * n\n", "").replace("12)", "12)\nm = randint(100, 999)");
        lets.replace("Square the number {eval}`n`.", &parts.join("\n"))
    };
    let questions =
        [(with_choices, "a"), (with_name, "a"), (with_parts([square, copy]), "a"), (with_parts([copy, square]), "b")];
    for (inside, part) in questions {
        let site = Site::of(worksheet(6, &inside)).with("content/site.yaml", "maker: 6").recorded().built();
        let record: serde_json::Value = serde_yaml::from_str(&site.read("content/a.outputs.yaml")).unwrap();
        let answers = record["results"]["q"]["answer"].as_array().unwrap().iter();
        let squares = BTreeSet::from_iter(answers.map(|answer| answer.get(part).unwrap_or(answer).as_u64().unwrap()));
        let practised = numbers_in(&site.read("public/a.cells.js"));
        assert!(!practised.is_empty() && practised.iter().all(|n| !squares.contains(&u64::from(n * n))), "{inside}");
    }
}

#[test]
fn a_question_that_is_built_from_its_answer_keeps_its_practice() {
    for (lines, text) in [
        ("m = randint(2, 99)", "Halve {eval}`2 * (n + m)`, and take {eval}`m`."),
        ("m = randint(100, 199)", "Which is less, {eval}`m` or {eval}`n`?"),
        (r#"word = choice(["up", "to", "we", "it"])"#, "How often is it said? {eval}`[word for _ in range(end=n)]`"),
    ] {
        let asked = question("q", ":practice:\n").replace("n * n", "n").replace("12)", &format!("4)\n{lines}"));
        let site = Site::of(worksheet(8, &asked.replace("Square the number {eval}`n`.", text)));
        assert!(site.with("content/site.yaml", "maker: 8").built().has("public/a.cells.js"), "{text}");
    }
}

#[test]
fn a_first_part_that_asks_for_a_fact_leaves_the_others_their_practice() {
    let parts = ":::{part}\n:answer: 4\n:constant:\nHow many sides?\n:::\n\n:::{part}\n:answer: n * n\nSquare";
    let asked = question("q", ":practice:\n").replacen(":answer: n * n\n", "", 1).replace("Square", parts);
    let site = Site::of(worksheet(8, &asked.replace("`n`.\n", "`n`.\n:::\n"))).with("content/site.yaml", "maker: 8");
    assert_eq!(numbers_in(&site.built().read("public/a.cells.js")).len(), 3);
}
