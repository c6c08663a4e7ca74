//! A build that uses the cache gives the same bytes as one that does not.

use std::fs;

use oddrow::codes::draws::Draws;
use oddrow::{BuildOptions, Report};

use crate::support::{Site, editions_in, has_python, tree};

fn build(site: &Site, out: &str, drafts: bool) -> Report {
    let mut options = BuildOptions::default();
    options.out = Some(site.path(out).join("public"));
    options.teachers_out = Some(site.path(out).join("teachers"));
    options.drafts = drafts;
    oddrow::build(&site.path(""), &options)
}

/// Builds with the cache and without, and gives the reports in that order.
#[track_caller]
fn build_both_ways(site: &Site, cold_folder: &str, drafts: bool) -> (Report, Report) {
    let (warm, cold) = (build(site, "", drafts), build(site, cold_folder, drafts));
    assert_eq!(warm.diagnostics, cold.diagnostics, "{cold_folder}");
    if cold.succeeded {
        let (ours, theirs) = (site.editions(), editions_in(&site.path(cold_folder)));
        let differing: Vec<_> =
            ours.keys().chain(theirs.keys()).filter(|path| ours.get(*path) != theirs.get(*path)).collect();
        assert!(differing.is_empty(), "{cold_folder}: {differing:?}");
    }
    (warm, cold)
}

fn pick<'a>(draws: &mut Draws, choices: &[&'a str]) -> &'a str {
    choices[draws.below(choices.len())]
}

fn lesson(draws: &mut Draws) -> String {
    let settings = [
        "",
        "title: One",
        "title: Two",
        "order: 1",
        "summary: Short",
        "ages: 5-10",
        "draft: true",
        "audience: teacher",
        "count_from: 1",
        "language: es",
    ];
    let parts = [
        "# Heading",
        "## Part",
        "Prose.",
        "[b](/b.md#part)",
        "![Dot](/dot.svg)",
        "[file](/extra.txt)",
        "$x^2$",
        ":::{teacher}\n[Notes](/notes.txt)\n:::",
        "```{grid}\n:data: 2x2\n```",
        "```{trick}\n```",
        "```python\nprint(1)\n```",
        "{eval}`1000 * 1000`",
    ];
    let body: Vec<&str> = (0..3).map(|_| pick(draws, &parts)).collect();
    let slip = if draws.below(12) == 0 { "{eval}`oops`" } else { "" };
    format!("---\n{}\n---\n{}\n\n{slip}", pick(draws, &settings), body.join("\n\n"))
}

fn edit(site: &Site, draws: &mut Draws) {
    let lessons = ["a", "b", "a.es", "index", "unit/index", "unit/c", "unit/deep/d"];
    let (path, contents) = match draws.below(10) {
        0 => (
            "content/site.yaml".into(),
            pick(draws, &["title: Site", "base_url: https://example.org/sub/", "palette: [orange, blue]"]).into(),
        ),
        1 => (
            pick(draws, &["static/extra.txt", "content/notes.txt", "content/dot.svg", "static/assets/site.css"]).into(),
            draws.below(3).to_string(),
        ),
        2 => ("templates/partials/head.html".into(), format!("<!-- {} -->", draws.below(3))),
        3 => ("templates/locales/en.ftl".into(), format!("panel-teacher = Staff {}", draws.below(3))),
        _ => (format!("content/{}.md", pick(draws, &lessons)), lesson(draws)),
    };
    if draws.below(5) > 0 || fs::remove_file(site.path(&path)).is_err() {
        site.write(&path, contents);
    }
}

fn meddle(site: &Site, draws: &mut Draws) {
    let folder = pick(draws, &["public", "teachers", ".oddrow-cache"]);
    let files: Vec<_> = tree(&site.path(folder)).into_iter().filter(|(path, _)| !path.ends_with("manifest")).collect();
    let Some((path, mut bytes)) = files.get(draws.below(files.len().max(1))).cloned() else { return };
    match draws.below(3) {
        0 => return fs::remove_file(site.path(&format!("{folder}/{path}"))).unwrap(),
        1 => bytes.truncate(bytes.len() / 2),
        _ => bytes.iter_mut().rev().step_by(97).for_each(|byte| *byte ^= 1),
    }
    site.write(&format!("{folder}/{path}"), bytes);
}

#[test]
fn after_any_edits_an_incremental_build_equals_a_cold_one() {
    let (mut compared, mut spared) = (0, 0);
    for seed in 0..3u8 {
        let (site, mut draws) = (Site::of("Start"), Draws::new(seed));
        for step in 0..30 {
            edit(&site, &mut draws);
            if draws.below(4) == 0 {
                meddle(&site, &mut draws);
            }
            let drafts = draws.below(8) == 0;
            let (warm, cold) = build_both_ways(&site, &format!("cold-{seed}-{step}"), drafts);
            if cold.succeeded {
                (compared, spared) = (compared + 1, spared + cold.computed - warm.computed);
            }
        }
    }
    assert!(compared > 40 && spared > 40, "only {compared} builds were compared, and {spared} pages spared");
}

/// Of the maker's eight copies only the first is ready-made, so most edits to the question change the pool alone.
fn lesson_with_paper(draws: &mut Draws) -> String {
    let (prose, picture) = (pick(draws, &["Prose.", "Other prose."]), pick(draws, &["", "![A dot](dot.svg)"]));
    let rare = 1 + draws.below(8);
    format!(
        "{prose}\n\n::::{{worksheet}} w\n:copies: 1\n\n{picture}\n\n:::{{question}} q\n:answer: n\n\n\
         ```{{let}}\nn = randint(1, 8)\n```\n\nCopy {{eval}}`n * 10 if n == {rare} else n`.\n:::\n::::\n"
    )
}

#[test]
fn after_any_edits_pdfs_and_pools_equal_a_cold_builds() {
    let site = Site::of("Start").with("content/site.yaml", "paper: a4\nmaker: 8");
    let (mut draws, mut compared) = (Draws::new(0u8), 0);
    for step in 0..24 {
        match draws.below(6) {
            0 => drop(fs::remove_file(site.path("content/dot.svg"))),
            1 | 2 => site.write("content/dot.svg", dot(1 + draws.below(3))),
            _ => site.write("content/a.md", lesson_with_paper(&mut draws)),
        }
        if draws.below(4) == 0 {
            meddle(&site, &mut draws);
        }
        compared += usize::from(build_both_ways(&site, &format!("cold-{step}"), false).1.succeeded);
    }
    assert!(compared > 12, "only {compared} builds were compared");
}

fn dot(size: usize) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{size}\" height=\"9\"><circle r=\"{size}\"/></svg>")
}

#[test]
fn an_edit_recomputes_only_what_it_touched() {
    let site = (0..6).fold(Site::empty(), |site, number| {
        site.with(&format!("content/{number}.md"), format!("# Lesson {number}\n\nText."))
    });
    let computed = || build(&site, "", false).computed;
    assert_eq!((computed(), computed()), (8, 0));
    site.edit("content/3.md", "Text.", "Other text.");
    assert_eq!(computed(), 1);
    site.write("static/assets/site.css", "p {}");
    assert_eq!((computed(), site.read("public/assets/site.css").as_str()), (0, "p {}"));
    // Its two neighbours and both indexes show its title.
    site.edit("content/3.md", "Lesson", "Unit");
    assert_eq!(computed(), 5);
}

#[test]
fn a_changed_image_reaches_the_pdf_that_holds_it() {
    let site = Site::of(":::{worksheet} w\n![A dot](dot.svg)\n:::\n").with("content/dot.svg", dot(5)).built();
    let before = site.editions();
    assert!(site.with("content/dot.svg", dot(9)).built().editions()["a-w.pdf"] != before["a-w.pdf"]);
}

const WITH_PAPER: &str = "---\ntitle: Cards\n---\nProse.\n\n```{let}\nside = 3\n```\n\n\
    ::::{worksheet} w\n:title: Sheet\n\nRead this.[^n]\n\n```{puzzle}\n:kind: find-flip\n:data: 2x2\n```\n\n\
    :::{question}\n:answer: n + 1\n\n```{let}\nn = randint(1, side * 20)\n```\n\nAfter {eval}`n`?\n:::\n::::\n\n\
    [^n]: A note.\n";

#[test]
fn whatever_reaches_a_sheet_reaches_its_pdf_and_its_pool() {
    let site = Site::of(WITH_PAPER).with("content/site.yaml", "title: Site").built();
    let edits = [
        ("content/a.md", "Read this.", "Read that."),
        ("content/a.md", "A note.", "Another note."),
        ("content/a.md", "side = 3", "side = 4"),
        ("content/a.md", "2x2", "2x3"),
        ("content/a.md", "title: Cards", "title: Rows"),
        ("content/site.yaml", "Site", "School"),
    ];
    for (step, (file, from, to)) in edits.into_iter().enumerate() {
        let before = site.editions();
        site.edit(file, from, to);
        assert!(build_both_ways(&site, &format!("cold-{step}"), false).1.succeeded);
        let after = site.editions();
        let pool = after.keys().find(|path| path.contains("pools/a-w")).unwrap();
        assert!(before["a-w.pdf"] != after["a-w.pdf"] && before[pool] != after[pool], "{to}");
    }
}

#[test]
fn the_print_page_and_the_maker_follow_all_that_they_list() {
    let deck = "---\ntitle: Pack\norder: 1\n---\n```{deck} d\n:cards: 4\n:size: 30\n```\n";
    let site = Site::of(WITH_PAPER).with("content/b.md", deck).with("content/site.yaml", "paper: a4").built();
    let (both, maker) = (&["print.html", "teacher/maker.html"][..], &["teacher/maker.html"][..]);
    let edits = [
        ("content/a.md", ":title: Sheet", ":title: Quiz", both),
        ("content/b.md", "title: Pack", "title: Box", both),
        ("content/a.md", "title: Cards", "title: Cards\norder: 0", both),
        ("content/b.md", ":size: 30", ":size: 31", maker),
        ("content/site.yaml", "a4", "a4\nmaker: 40", maker),
    ];
    for (step, (file, from, to, pages)) in edits.into_iter().enumerate() {
        let before = site.editions();
        site.edit(file, from, to);
        assert!(build_both_ways(&site, &format!("cold-{step}"), false).1.succeeded);
        let after = site.editions();
        assert!(pages.iter().all(|page| before[*page] != after[*page]), "{to}");
    }
}

#[test]
fn a_pool_follows_what_only_its_later_copies_show() {
    let question = |number: usize| format!(":::{{question}}\nWhich?[^{number}]\n:::\n\n");
    let bank = question(1) + &question(2);
    let site = Site::of(format!(":::{{worksheet}} w\n:::{{pick}}\n{bank}:::\n:::\n\n[^1]: Red.\n\n[^2]: Blue.\n"))
        .with("content/site.yaml", "maker: 2");
    assert!(build(&site, "", false).succeeded);
    // The first copy has only one of them.
    for colour in ["Red", "Blue"] {
        site.edit("content/a.md", colour, "Green");
        assert!(build_both_ways(&site, colour, false).1.succeeded);
    }
}

#[test]
fn an_edit_to_prose_leaves_worksheets_alone() {
    let site = Site::of(WITH_PAPER);
    assert!(build(&site, "", false).succeeded);
    // A PDF that was set again would lose this mark.
    let path = site.path("public/a-w.pdf");
    let (mut marked, written) = (fs::read(&path).unwrap(), path.metadata().unwrap().modified().unwrap());
    marked[0] = b'!';
    fs::write(&path, &marked).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(written).unwrap();
    site.edit("content/a.md", "Prose.", "Other prose.");
    assert_eq!(build(&site, "", false).computed, 1);
    assert!(fs::read(&path).unwrap() == marked);
    fs::remove_file(&path).unwrap();
    assert!(build_both_ways(&site, "cold", false).1.succeeded);
}

#[test]
fn a_cell_runs_again_only_if_it_or_what_it_continues_has_changed() {
    if !has_python() {
        return;
    }
    let site = Site::empty();
    let cell = |name: &str, options: &str| {
        format!("```{{python}} {name}\n{options}print(open({:?}, 'a').write('{name}'))\n```\n\n", site.path("log"))
    };
    let cells = [cell("a", ""), cell("b", ":continues: a\n"), cell("c", ":continues: b\n"), cell("d", "")];
    site.write("content/a.md", format!("Prose.\n\n{}", cells.concat()));
    let ran = |command: &str| {
        site.write("log", "");
        let _ = site.run(command);
        site.read("log")
    };
    assert_eq!(ran("build"), "abcd");
    site.edit("content/a.md", "Prose.", "Other prose.");
    assert_eq!(ran("build"), "");
    site.edit("content/a.md", "write('b')", "write('B')");
    assert_eq!(ran("build"), "aBc");
    assert_eq!(ran("check"), "aBcd");
    assert!(build_both_ways(&site, "cold", false).1.succeeded);
}
