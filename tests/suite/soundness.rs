//! What `check` finds wrong in a new question, which no record protects. Each hint's advice is typed in, and must work.

use serde_json::{Value as Json, json};

use crate::support::Site;

const TWO: &str = "a = randint(11, 40)\nb = randint(3, 9)";
const SHOWS_TWO: &str = "Take {eval}`a` and {eval}`b`.";

fn question(options: &str, lines: &str, rest: &str) -> String {
    format!("::::{{question}}\n{options}\n\n```{{let}}\n{lines}\n```\n\n{rest}\n::::\n")
}

fn solved(answer: &str, working: &str) -> String {
    question(&format!(":answer: {answer}"), TWO, &format!("{SHOWS_TWO}\n\n:::{{solution}}\n{working}\n:::"))
}

/// `--update` fails and says this, and passes once each edit is made.
#[track_caller]
fn is_mended(lesson: &str, says: &str, edits: &[(&str, &str)]) -> Site {
    let site = Site::of(lesson);
    site.run("check --update").fails(says);
    site.run("check").exits(1);
    edits.iter().for_each(|(from, to)| site.edit("content/a.md", from, to));
    site.recorded()
}

#[test]
fn a_false_equation_in_a_solution_stops_the_build_at_its_line() {
    for (working, mended) in [
        (r"$\eval{a} + \eval{b} = \eval{answer}$", r"$\eval{a} \times \eval{b} = \eval{answer}$"),
        ("{eval}`a` + {eval}`b` = {eval}`answer`", "{eval}`a` + {eval}`b` {typed}`=` {eval}`answer`"),
        (r"$\eval{a} - 1 = \eval{answer}$", r"$\eval{a} - 1 \typed{=} \eval{answer}$"),
        (r"$\frac{\eval{answer}}{\eval{a}} = \eval{b} = \eval{a}$", r"$\frac{\eval{answer}}{\eval{a}} = \eval{b}$"),
        (r"$\eval{a} + \eval{b} = \boxed{\eval{answer}}$", r"$\eval{a} \times \eval{b} = \boxed{\eval{answer}}$"),
        (
            r"$\eval{a} + \eval{b} =$ {eval}`answer`.",
            r"$\eval{a} + \eval{b} =$ {eval}`answer` - {eval}`answer - a - b`.",
        ),
        ("{eval}`a ~ ' + 0 = ' ~ answer`", "{eval}`a ~ ' × ' ~ b ~ ' = ' ~ answer`"),
    ] {
        Site::of(solved("a * b", working)).run("build").fails("this equation is false").says("content/a.md:12:");
        is_mended(&solved("a * b", working), "this equation is false", &[(working, mended)]);
    }
}

#[test]
fn a_gap_after_a_formula_is_held_to_its_equation() {
    let lesson = question("", TWO, r"$\eval{a} \times \eval{b} =$ {gap}`a + b`");
    is_mended(&lesson, "this equation is false", &[("a + b", "a * b")]);
}

#[test]
fn an_equation_that_is_false_on_one_variant_is_found() {
    let lesson = solved("a * b + (1 if a == 37 and b == 4 else 0)", r"$\eval{a} \times \eval{b} = \eval{answer}$");
    Site::of(lesson).run("check --update").fails("it reads 37 × 4 = 149");
}

#[test]
fn a_false_equation_in_a_computed_table_is_an_error_unless_pupils_are_to_judge_it() {
    let table = "```{table}\n:for: n in [2, 3]\nSum: n ~ ' + ' ~ n ~ ' = ' ~ (n * n)\nTrue: n == 2\n```";
    is_mended(table, "prints an equation that is false: 3 + 3 = 9", &[(":for:", ":blank: [True]\n:for:")]);
}

#[test]
fn copies_that_read_the_same_have_the_same_answer() {
    let unseen = question(":answer: a * b", TWO, "A picture is {eval}`a` by {eval}`a`.");
    is_mended(&unseen, "they differ in `b`", &[("by {eval}`a`", "by {eval}`b`")]);
    let listed = question(":answer: 2 * n", "n = randint(3000, 3030)", "```python\nprint({eval}`n` * 2)\n```");
    let site = is_mended(&listed, "```{listing} python", &[("```python", "```{listing} python")]).built();
    assert!(!site.read("public/a.html").contains("{eval}"));
}

#[test]
fn a_value_that_is_shown_rounded_is_used_rounded() {
    let lesson = question(":answer: p * 30", "p = randint(10, 40) / 7", "A pen costs {eval}`p | fixed(places=2)`.");
    is_mended(
        &lesson,
        "`p` is shown rounded",
        &[("randint(10, 40) / 7", "(randint(10, 40) / 7) | round(precision=2)")],
    );
}

#[test]
fn a_picture_that_one_variant_lacks_is_an_error() {
    let lesson =
        question(":answer: n", "n = randint(1, 60)", "![A dot](<{eval}`'dot' if n > 1 else 'gone'`.svg>) {eval}`n`");
    let site = Site::of(lesson).with("content/dot.svg", "<svg/>");
    site.run("check --update").fails("needs `gone.svg`");
    site.with("content/gone.svg", "<svg/>").recorded();
}

#[test]
fn a_choice_that_can_be_guessed_fails() {
    for (answer, wrong, says) in [
        ("a * b", "[answer - 1, answer - 2]", "the largest"),
        ("a * b", "[answer + 1, answer + 2]", "the smallest"),
        ("a * b", "[answer + 1, answer - 1]", "the middle one"),
        ("'about ' ~ a", "['no', 'all']", "the longest"),
    ] {
        let lesson = question(&format!(":answer: {answer}\n:wrong: {wrong}"), TWO, SHOWS_TWO);
        let varied = "[answer + choice([-1, 1]), answer + choice([-2, 2])]";
        is_mended(&lesson, says, &[(wrong, varied), (&format!(":answer: {answer}"), ":answer: a * b")]);
    }
    let fixed = question(":answer: a\n:wrong: [a + choice([-1, 1])]\n:shuffle: false", TWO, SHOWS_TWO);
    is_mended(&fixed, "the right choice is A on 100%", &[(":shuffle: false", "")]);
}

#[test]
fn latex_among_wrong_answers_is_sent_to_choice() {
    let lesson = "::::{question}\n:answer: \"$2x$\"\n:wrong: [\"$x$\"]\nDifferentiate.\n::::";
    let choices = ":::{choice}\n:right:\n$2x$\n:::\n\n:::{choice}\n$x$\n:::";
    is_mended(
        lesson,
        "`choice`",
        &[(":answer: \"$2x$\"\n:wrong: [\"$x$\"]\nDifferentiate.", &format!("Differentiate.\n\n{choices}"))],
    );
}

#[test]
fn a_branch_that_is_crowded_out_is_sent_to_pick() {
    let sheet = |inside: &str| format!("::::::{{worksheet}} w\n:copies: 30\n{inside}\n::::::\n");
    let lines = "k = choice([0, 1])\nn = randint(2, 500) if k == 1 else 1";
    let skewed = question(":answer: 8 * n", lines, "How many bits are in {eval}`n` bytes?");
    Site::of(sheet(&skewed)).run("check --update").fails("on at most 1 sheet in 30").says("`pick`");
    let many = question(":answer: 8 * n", "n = randint(2, 500)", "How many bits are in {eval}`n` bytes?");
    let bank = format!(":::::{{pick}} bank\n::::{{question}}\n:answer: 8\nAnd in one?\n::::\n\n{many}:::::");
    let record = Site::of(sheet(&bank)).recorded().read("content/a.outputs.yaml");
    let picked = serde_yaml::from_str::<Json>(&record).unwrap()["results"]["bank"]["picked"].clone();
    assert_eq!(picked.as_array().unwrap().iter().filter(|place| **place == 1).count(), 15);
}

#[test]
fn a_question_is_guarded_by_an_equation_or_a_claim_about_its_answer() {
    let claimed = question(":answer: b * a", TWO, &format!("{SHOWS_TWO}\n\n```{{claim}}\nanswer / a == b\n```"));
    let lesson = [
        solved("a * b", r"$\eval{a} \times \eval{b} = \eval{answer}$"),
        claimed,
        solved("a + b", r"$\eval{a} + 1 = \eval{a + 1}$, and so on to {eval}`answer`."),
        question("", TWO, SHOWS_TWO),
    ];
    let site = Site::of(lesson.join("\n")).recorded();
    let report: Json = serde_json::from_str(&site.run("check --format json").stdout).unwrap();
    let unguarded: Json = report["questions"].as_array().unwrap().iter().map(|own| own["unguarded"].clone()).collect();
    assert_eq!(unguarded, json!([false, false, true, false]));
    site.run("check").succeeds().says("with 1 unguarded question");
}

#[test]
fn every_copy_has_the_same_kind_of_answer() {
    let mixed = question(":answer: a > 25 if b > 5 else a", TWO, SHOWS_TWO);
    Site::of(mixed).run("check --update").fails("some copies would ask for");
    let matrix = question(":answer: [[a, b], [b, a]]\n:repeat: 20", "a = randint(1, 7)\nb = randint(1, 7)", SHOWS_TWO);
    let page = Site::of(matrix).built().read("public/a.html");
    assert_eq!(page.matches("\"question-blank\"").count(), 20);
}

#[test]
fn maths_brackets_a_value_only_where_it_would_be_misread() {
    let formulas = [
        (r"\eval{n}^2", "(−4)2"),
        (r"8 - \eval{n}", "8−(−4)"),
        (r"2\eval{n}", "2(−4)"),
        (r"{\eval{n}}^2", "(−4)2"),
        (r"\lambda\;\eval{n}", "λ(−4)"),
        (r"3 × \eval{n}", "3×(−4)"),
        (r"3 \times \eval{n}", "3×(−4)"),
        (r"\eval{third}x", "(1/3)x"),
        (r"\eval{third}^2", "(1/3)2"),
        (r"\eval{n} + 1", "−4+1"),
        (r"\eval{n}^\circ", "−4∘"),
        (r"x = \eval{n}", "x=−4"),
        (r"\frac{\eval{n}}{2}", "−42"),
        (r"2^{\eval{n}}", "2−4"),
    ];
    let typed: String = formulas.iter().map(|(latex, _)| format!("${latex}$\n\n")).collect();
    let page = Site::of(format!("```{{let}}\nn = -4\nthird = (1 / 3) | fraction\n```\n\n{typed}"))
        .built()
        .read("public/a.html");
    let tag = regex::Regex::new("<[^>]*>").unwrap();
    let shown = page.split("<math>").skip(1).map(|rest| tag.replace_all(rest.split("</math>").next().unwrap(), ""));
    assert_eq!(shown.collect::<Vec<_>>(), formulas.map(|(_, shown)| shown));
}
