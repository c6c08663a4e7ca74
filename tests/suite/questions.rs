//! Questions: how they are drawn, what `check` finds on trying them, and what their records catch.

use serde_json::{Value as Json, json};

use crate::support::{Site, has_python, oracle};

fn question(options: &str, lines: &str, rest: &str) -> String {
    format!("::::{{question}} drawn\n{options}\n\n```{{let}}\n{lines}\n```\n\n{rest}\n::::\n")
}

fn worksheet(options: &str, inside: &str) -> String {
    format!(":::::{{worksheet}} sheet\n{options}\n\n{inside}\n:::::\n")
}

fn recorded(site: &Site, key: &str) -> Json {
    serde_yaml::from_str::<Json>(&site.read("content/a.outputs.yaml")).unwrap()["results"][key].clone()
}

fn tried(site: &Site) -> Json {
    serde_json::from_str::<Json>(&site.run("check --update --format json").stdout).unwrap()["questions"][0].clone()
}

#[test]
fn every_copy_draws_as_cpython_does() {
    if !has_python() {
        return;
    }
    let (lines, copies): (String, Vec<[Json; 2]>) = oracle("draws.py");
    let options =
        ":where: a % 3 == 0\n:answer: [a, b, big, few, many, order, cards.data]\n:wrong: ['p', 'q']\n:constant:";
    let inside = question(options, &lines, "```{grid} cards\n:data: 2x3\n```");
    let site = Site::of(worksheet(":copies: 12\n:seed: 11", &inside)).recorded();
    let [answers, letters] = [0, 1].map(|part| copies.iter().map(|copy| copy[part].clone()).collect::<Json>());
    assert_eq!(recorded(&site, "drawn")["answer"], answers);
    assert_eq!(recorded(&site, "drawn")["letter"], letters);
}

#[test]
fn no_variant_repeats_until_all_are_used_up() {
    let inside = question(":answer: n", "n = randint(1, 7)", "Write {eval}`n`.");
    let site = Site::of(worksheet(":copies: 14", &inside));
    site.run("check --update").succeeds().says("only 7 different variants");
    let mut answers: Vec<u8> = serde_json::from_value(recorded(&site, "drawn")["answer"].clone()).unwrap();
    answers.chunks_mut(7).for_each(<[u8]>::sort_unstable);
    assert_eq!(answers, [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_fault_in_a_variant_that_no_copy_has_is_found_and_can_be_seen() {
    for (rest, fault) in [("```{claim}\nn != 77\n```", "this claim is false"), ("{eval}`1 / (n - 77)`", "zero")] {
        let site = Site::of(question(":answer: n", "n = randint(1, 200)", &format!("Write {{eval}}`n`.\n\n{rest}")));
        site.run("build").succeeds();
        let checked = site.run("check --update");
        checked.fails(fault).says("n = 77");
        let seed = checked.said.split_once("`:seed: ").unwrap().1.split('`').next().unwrap();
        site.edit("content/a.md", ":answer: n", &format!(":answer: n\n:seed: {seed}"));
        site.run("build").fails(fault).says("n = 77");
    }
}

#[test]
fn check_counts_variants_acceptance_and_the_commonest_answer() {
    let lines = "a = randint(1, 6)\nb = randint(1, 6)";
    let found = tried(&Site::of(question(":where: a < b\n:answer: a + b", lines, "{eval}`a` + {eval}`b`")));
    // Of the 36 pairs, 15 have a < b, and three of those add up to 7.
    assert_eq!([&found["variants"], &found["commonest_answer"]], [&json!(15), &json!("7")]);
    assert_eq!(
        [&found["commonest_share"], &found["exhausted"], &found["line"]],
        [&json!(0.2), &json!(true), &json!(1)]
    );
    assert!((found["acceptance"].as_f64().unwrap() - 15.0 / 36.0).abs() < 0.06, "{found}");
    let wide = tried(&Site::of(question(":answer: n", "n = randint(1, 10 ** 9)", "{eval}`n`")));
    assert_eq!([&wide["variants"], &wide["exhausted"]], [&json!(501), &json!(false)]);
}

#[test]
fn check_warns_of_a_rare_condition_and_of_an_answer_that_can_be_guessed() {
    let rare = question(":where: n % 300 == 0\n:answer: n", "n = randint(1, 900)", "{eval}`n`");
    Site::of(rare).run("check --update").fails("accepts only about one draw in");
    let site = Site::of(question(":answer: n > 5", "n = randint(1, 100)", "Is {eval}`n` more than five?"));
    site.run("check --update").fails("the answer is true on 95%");
    site.edit("content/a.md", ":answer:", ":constant:\n:answer:");
    site.recorded();
}

#[test]
fn a_record_catches_any_change_to_what_a_question_computes() {
    let rest =
        "```{grid} g\n:data: {eval}`n`x2\n```\n\nDouble {eval}`n + 1`.\n\n:::{solution}\n{eval}`answer * 1`\n:::";
    let lesson = question(":answer: 2 * n\n:marks: 2", "n = randint(2, 9)", rest);
    for (from, to) in [
        ("2 * n", "3 * n"),
        ("randint(2, 9)", "randint(10, 12)"),
        ("n + 1", "n + 2"),
        ("answer * 1", "answer * 2"),
        ("`x2", "`x3"),
        ("`x2", "`x2\n:counts:"),
        (":marks: 2", ":marks: 3"),
        ("Double", "Halve"),
        ("{solution}", "{teacher}"),
    ] {
        let site = Site::of(&lesson).recorded();
        site.edit("content/a.md", from, to);
        site.run("check").exits(1);
    }
    let site = Site::of(&lesson).recorded();
    site.edit("content/a.md", "Double ", "*Double*\n");
    site.run("check").succeeds();
}

#[test]
fn a_distinct_sheet_has_no_word_twice() {
    let puzzle = |name: &str| {
        format!("```{{puzzle}} {name}\n:kind: damaged-word\n:words: [CAT, DOG, HEN, PIG]\n:repeat: 2\n```\n")
    };
    let site = Site::of(worksheet(":copies: 10\n:distinct:", &(puzzle("one") + &puzzle("two")))).recorded();
    let [one, two] = ["one", "two"]
        .map(|name| serde_json::from_value::<Vec<Vec<String>>>(recorded(&site, name)["answer"].clone()).unwrap());
    assert_eq!(one.len(), 10);
    for (one, two) in one.into_iter().zip(two) {
        let mut words = [one, two].concat();
        words.sort();
        assert_eq!(words, ["CAT", "DOG", "HEN", "PIG"]);
    }
    site.edit("content/a.md", ", PIG", "");
    site.run("build").fails("not on that sheet already");
}

#[test]
fn practice_publishes_no_printed_variant_and_no_teachers_note() {
    let rest = "Say {eval}`word`.\n\n:::{solution}\nWorked {eval}`answer`.\n:::\n\n:::{teacher}\nSECRET\n:::";
    let inside = question(":answer: word\n:practice:", "word = 'w' ~ randint(10, 49) ~ 'w'", rest);
    let site = Site::of(worksheet(":copies: 20", &inside)).with("content/site.yaml", "maker: 20").recorded().built();
    let public = site.public();
    let (_, pool) = public.iter().find(|(path, _)| path.starts_with("a.") && path.ends_with(".js")).unwrap();
    let pool = String::from_utf8_lossy(pool);
    assert!(pool.matches("Worked").count() == 20 && !pool.contains("SECRET"), "{pool}");
    let printed = recorded(&site, "drawn")["answer"].as_array().unwrap().clone();
    assert!(printed.len() == 20 && printed.iter().all(|word| !pool.contains(word.as_str().unwrap())));
}

#[test]
fn print_names_the_levels_that_there_are() {
    let site = Site::of(worksheet(":levels: [core, stretch]", "Work."));
    site.run("print content/a.md sheet --out a.pdf --level strech").fails("`stretch`");
    site.run("print content/a.md sheet --out a.pdf --level Stretch").succeeds();
}

#[test]
fn a_record_catches_what_is_shown_where_a_question_stands_and_all_of_its_words() {
    let figures = "```{grid} one\n:data: 2x2\n```\n\n```{grid} two\n:data: 3x3\n```\n\n";
    let asking = |name: &str, text: &str| format!(":::{{question}} {name}\n{text}\n:::\n\n");
    let [first, second] = ["first", "second"].map(|name| asking(name, &format!("The {name}?")));
    let lesson = [
        figures,
        "```{show} one\n:caption: Again.\n```\n\n",
        &asking("shown", "```{show} two\n```\n\nIn kilobits?[^k]\n\n- [ ] Done\n\n1. Start"),
        &format!(":::{{worksheet}} w\n:::{{pick}}\n{first}{second}:::\n\n{}:::\n\n", asking("moved", "Where?")),
        ":::{worksheet} v\nNothing yet.\n:::\n\n",
        ":::{deck}\n:kind: custom\n:for: n in [1]\n\n```python\nprint(2)\n```\n:::\n\n[^k]: Of 1000.\n",
    ];
    let lesson = lesson.concat();
    let moved = asking("moved", "Where?");
    let site = Site::of(&lesson).with("content/site.yaml", "maker: false").recorded();
    for edited in [
        lesson.replace("{show} one", "{show} two"),
        lesson.replace("{show} two", "{show} one"),
        lesson.replace("Of 1000", "Of 1024"),
        lesson.replace("[ ]", "[x]"),
        lesson.replace("1. Start", "3. Start"),
        lesson.replace(&format!("{first}{second}"), &format!("{second}{first}")),
        lesson.replace(&moved, "").replace("Nothing yet.\n", &format!("Nothing yet.\n\n{moved}")),
        lesson.replace("print(2)", "print(3)"),
    ] {
        site.write("content/a.md", &edited);
        site.run("check").fails("the record");
    }
}
