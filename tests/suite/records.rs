//! A record sees whatever a reader sees, and nothing that is oddrow's own choice.

use crate::support::Site;

const RECORD: &str = "content/a.outputs.yaml";

fn directive(kind: &str, lines: &str) -> String {
    format!("```{{{kind}}} x\n{}\n```\n", lines.replace("; ", "\n"))
}

#[test]
fn an_edit_that_changes_no_value_is_still_seen() {
    for (kind, lines, from, to, says) in [
        ("deck", ":kind: parity; :cards: 4", "parity", "binary", "`:kind:` was absent, and is now \"binary\""),
        ("nines", ":sum: 12 * 3 = 45", "45", "54", "`:sum:` was \"12*3=45\", and is now \"12*3=54\""),
        ("puzzle", ":kind: find-flip; :at: [1,1]; :data: 3x3", "3x3", "6x6", "`:data:` was \"3x3\""),
        ("puzzle", ":kind: find-flip; :colours: 3; :at: [0,0]; :by: 1; 01; 21", "01", "21", "body was \"01 21\""),
        ("puzzle", ":kind: damaged-word; :word: CAT; :seed: 1", "seed: 1", "seed: 2", "it is dealt differently"),
        ("trick", ":seed: 1", "seed: 1", "seed: 2", "`:seed:` was \"1\", and is now \"2\""),
        ("check-digit", ":scheme: luhn; :typed: 1231", "1231", "1232", "`:typed:` was"),
        ("grid", ":counts: no; 10", "no", "yes", "`:counts:` was absent, and is now \"true\""),
        ("question", ":answer: 8; :unit: Mb; How much?", "Mb", "MB", "`:unit:` was \"Mb\", and is now \"MB\""),
        ("code", "110; 011", "011", "101", "its body was"),
        ("quads", ":cards: 0-3; :reveal: false", "false", "true", "`:reveal:` was \"false\", and is now absent"),
    ] {
        let site = Site::of(directive(kind, lines)).recorded();
        site.edit("content/a.md", from, to);
        site.run("check").fails("`x` differs from the record").says(says);
    }
}

#[test]
fn a_setting_that_a_figure_uses_is_seen() {
    let site =
        Site::of(directive("trick", "10; 01")).with("content/b.md", directive("nines", ":sum: 1 + 1 = 2")).recorded();
    for (file, text, says) in [
        ("content/site.yaml", "count_from: 1", "`settings.count_from` was absent"),
        ("content/site.yaml", "palette: [red, blue]", "is now \"red, blue\""),
    ] {
        site.write(file, text);
        assert!(!site.run("check").fails(says).said.contains("b.md"));
    }
}

#[test]
fn other_wording_and_other_ways_of_typing_change_nothing() {
    let lesson = directive("census", ":data: 2x2; :flips: 1-2; :examples:") + "\n```{puzzle}\n:kind: find-flip\n```\n";
    let site = Site::of(lesson).recorded();
    let record = site.read(RECORD);
    site.edit("content/a.md", "2x2\n:flips: 1-2\n:examples:", "2 × 2\n:examples: Yes\n:flips: [1, 2]\n:hidden: off");
    site.write("templates/locales/en.ftl", "colour-dark = black\ncensus-note = Counted.\npuzzle-find-flip = Look!\n");
    site.write("templates/lesson.html", "{{ page.content | safe }}");
    site.run("check --update").succeeds();
    assert_eq!(site.read(RECORD), record);
}

#[test]
fn resizing_an_unnamed_puzzle_is_one_change_of_a_line_a_copy() {
    let puzzle = "```{puzzle}\n:kind: add-parity\n:data: 4x4\n:repeat: 3\n```";
    let site = Site::of(format!("::::{{worksheet}} w\n:copies: 4\n{puzzle}\n::::\n")).recorded();
    let before = site.read(RECORD);
    site.edit("content/a.md", "4x4", "3x3");
    site.run("check").fails("this `puzzle` differs").says("`:data:` was \"4x4\"").says("Failed, with 1 error\n");
    site.run("check --update").succeeds();
    // Besides the copies: its key, its options, its draws and the maker's copies.
    assert_eq!(site.read(RECORD).lines().filter(|line| !before.contains(line)).count(), 4 + 4);
}

#[test]
fn a_lesson_needs_a_record_however_old_the_others_are() {
    let site = Site::of(directive("trick", "")).with("content/b.md", "{eval}`1 + 1`");
    site.write("content/b.outputs.yaml", "format: 1\nevals:\n  \"1 + 1\": 2\n");
    site.run("check").fails("a.outputs.yaml is missing");
    site.run("check --update").succeeds();
    site.run("check").succeeds();
}

#[test]
fn a_change_of_words_says_what_it_read_and_what_it_reads() {
    let asked =
        "::::{question} q\n:answer: 12\nThink. What is six times two?\n\n:::{solution}\nDouble six.\n:::\n::::\n";
    for (from, to, says) in [
        ("times two", "plus two", "it read “What is six times two?”, and now reads “What is six plus two?”"),
        ("Double", "Halve", "it read “solution: Double six.”, and now reads “solution: Halve six.”"),
        ("{solution}", "{hint}", "and now reads “hint: Double six.”"),
    ] {
        let site = Site::of(asked).recorded();
        site.edit("content/a.md", from, to);
        site.run("check").fails(says);
        site.run("check --format markdown").fails("| `content/a.md:");
    }
}

#[test]
fn who_may_see_a_panel_is_recorded_and_a_teachers_prose_is_not() {
    let lesson = ":::{teacher}\nThe trick is the extra row.\n:::\n\n:::{note}\nBring cards.\n:::\n";
    let swapped = lesson.replace("{teacher}", "{x}").replace("{note}", "{teacher}").replace("{x}", "{note}");
    for edited in [lesson.replace("{teacher}", "{tip}"), swapped] {
        let site = Site::of(lesson).recorded();
        site.write("content/a.md", edited);
        site.run("check").fails("it read “teacher: The trick is the extra row.”");
    }
    let site = Site::of(lesson).recorded();
    site.write("content/a.md", lesson.replace("The trick is", "It all lies in").replace("{note}", "{tip}"));
    site.run("check").succeeds();
}

#[test]
fn a_change_to_only_the_makers_later_copies_is_seen() {
    let asked =
        "::::{question} q\n:answer: n\n:where: n != odd\n```{let}\nn = randint(10, 99)\n```\nSay {eval}`n`.\n::::";
    let site = Site::of(format!("```{{let}}\nodd = 0\n```\n\n:::::{{worksheet}} w\n{asked}\n:::::\n")).recorded();
    let first = site.read(RECORD).split("answer: [").nth(1).unwrap()[..2].to_owned();
    site.edit("content/a.md", "odd = 0", &format!("odd = {}", if first == "50" { 51 } else { 50 }));
    site.run("check").fails("the copies that the worksheet maker offers");
}
