//! Seeded nonsense and runaway input: the answer is always a diagnostic that points into the file.

use oddrow::codes::draws::Draws;
use oddrow::{BuildOptions, Severity};

use crate::support::{Site, repository, tree};

const PIECES: [&str; 32] = [
    "```",
    "````",
    ":::",
    "::::",
    "~~~",
    "{grid}",
    "{teacher}",
    "{eval}`",
    "`",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "    ",
    "\t",
    ":of: ",
    ":at: ",
    "[",
    "]",
    "[^n]",
    "$",
    "\\eval{",
    "}",
    "é",
    "奇",
    "\u{a0}",
    "<!--",
    "<a href=\"",
    "-1",
    "0",
    "99999999999999999999",
    "---\n",
];

fn mangled(text: &str, draws: &mut Draws) -> String {
    let mut text = text.to_owned();
    for _ in 0..=draws.below(4) {
        let start = text.floor_char_boundary(draws.below(text.len() + 1));
        let end = text.floor_char_boundary(start + draws.below(6));
        text.replace_range(start..end, if draws.below(4) == 0 { "" } else { PIECES[draws.below(PIECES.len())] });
    }
    text
}

fn build_all(lessons: &[String]) -> Vec<oddrow::Diagnostic> {
    let site = lessons
        .iter()
        .enumerate()
        .fold(Site::empty(), |site, (number, lesson)| site.with(&format!("content/{number}.md"), lesson));
    let mut options = BuildOptions::default();
    options.no_exec = true;
    let report = oddrow::build(&site.path(""), &options);
    report.diagnostics.into_iter().filter(|diagnostic| diagnostic.severity > Severity::Note).collect()
}

#[test]
fn mangled_lessons_get_diagnostics_with_a_place_and_a_hint() {
    let cases = tree(&repository("tests/cases"))
        .into_iter()
        .filter(|(name, bytes)| name.ends_with(".md") && bytes.len() < 3000);
    let is_quick =
        |text: &String| !["worksheet", "{deck", "handout", "quad-", "no-quads"].iter().any(|slow| text.contains(slow));
    let seeds: Vec<String> =
        cases.map(|(_, bytes)| String::from_utf8_lossy(&bytes).into_owned()).filter(is_quick).collect();
    let mut draws = Draws::new(6u8);
    let lessons: Vec<String> = seeds.iter().cycle().take(600).map(|seed| mangled(seed, &mut draws)).collect();
    let diagnostics = build_all(&lessons);
    assert!(diagnostics.len() > 200);
    for diagnostic in diagnostics {
        let place = diagnostic.place.as_ref().unwrap_or_else(|| panic!("{diagnostic}"));
        assert!(
            !diagnostic.hints.is_empty()
                && place.column <= place.text.chars().count() + 1
                && diagnostic.to_string().contains("-->"),
            "{diagnostic}"
        );
    }
}

#[test]
fn a_teachers_panel_stays_private_inside_any_lists_and_quotes() {
    let mut draws = Draws::new(7u8);
    let containers = [("> ", "> "), ("- ", "  "), ("1. ", "   "), ("10)  ", "     "), ("*\t", "\t"), (">", ">")];
    let lesson = |_| {
        let fence = [":::", "::::", "````", "~~~~"][draws.below(4)];
        let inside =
            ["SECRET", "```text\n:::\n```\nSECRET", "~~~\ncode\n~~~\nSECRET", "- a\n- SECRET", "<div>\nSECRET\n</div>"]
                [draws.below(5)];
        let mut text = format!("Before\n{fence}{{teacher}}\n{inside}\n{fence}\nAFTER");
        for _ in 0..draws.below(4) {
            // A tab's width depends on its column, so one is used only at the start of a line.
            let (first, rest) = containers[draws.below(if text.contains('\t') { 1 } else { containers.len() })];
            let would_shift = text.contains('\t') || first == ">" && text.contains("\n ");
            if !would_shift {
                text = format!("{first}{}", text.replace('\n', &format!("\n{rest}")));
            }
        }
        text
    };
    let lessons: Vec<String> = (0..150).map(lesson).collect();
    let site = lessons
        .iter()
        .enumerate()
        .fold(Site::empty(), |site, (number, lesson)| site.with(&format!("content/{number}.md"), lesson))
        .built();
    for (number, lesson) in lessons.iter().enumerate() {
        let (pupils, teachers) =
            (site.read(&format!("public/{number}.html")), site.read(&format!("teachers/{number}.html")));
        assert!(!pupils.contains("SECRET") && pupils.contains("AFTER") && teachers.contains("SECRET"), "{lesson}");
    }
}

#[test]
fn runaway_input_is_refused_by_a_named_limit() {
    let bomb: String =
        (1..12).map(|level| format!("  a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9))).collect();
    let nested_fences =
        (3..80).fold("x".to_owned(), |inside, length| format!("{0}{{note}}\n{inside}\n{0}", ":".repeat(length)));
    let doubling = (0..14).fold("[1, 1]".to_owned(), |inner, _| format!("[[x, x, x, x, x, x] for x in [{inner}]][0]"));
    let runaways = [
        format!("---\nextra:\n  a0: &a0 [x]\n{bomb}---\n"),
        format!("---\nextra: {}\n---\n", "[".repeat(200_000)),
        ">".repeat(100_000) + " x",
        "- ".repeat(50_000) + "x",
        format!("{0}x{0}", "*".repeat(50_000)),
        nested_fences,
        format!("{{eval}}`{}1{}`", "(".repeat(1000), ")".repeat(1000)),
        format!("{{eval}}`1{}`", "+1".repeat(1000)),
        format!("{{eval}}`{doubling}`"),
        "{eval}`[[a * b for a in range(end=90000)] for b in range(end=90000)] | length`".into(),
        "{eval}`range(end=2000000000) | length`".into(),
        "{eval}`9 ** 9 ** 9`".into(),
        "{eval}`\"a\\nb\" | indent(width=9999999999)`".into(),
        format!("${}x{}$", "{".repeat(100), "}".repeat(100)),
        format!("${} x$", "\\sqrt".repeat(1500)),
        "```{grid}\n:data: 129x5\n```".into(),
        format!("```{{grid}}\n{}\n```", "1".repeat(129)),
        "```{census}\n:data: 128x128\n:flips: 1-65\n```".into(),
        ":::{worksheet} w\n:copies: 501\nx\n:::".into(),
        "```{quad-table}\n:cards: 12\n```".into(),
        "```{no-quads}\n:deck: 1048576\n```".into(),
        "```{quads}\n:deck: 1048576\n:deal: 129\n```".into(),
    ];
    let diagnostics = build_all(&runaways);
    for (number, runaway) in runaways.iter().enumerate() {
        let names_limit = |found: &oddrow::Diagnostic| {
            found.file.ends_with(&format!("/{number}.md"))
                && (found.message.clone() + &found.hints.concat()).contains("limit of")
        };
        assert!(diagnostics.iter().any(names_limit), "{}", &runaway[..runaway.len().min(80)]);
    }
}
