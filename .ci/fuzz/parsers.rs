//! Reads each input as a lesson (front matter, fences, options, grids, expressions, blocks), as
//! `site.yaml`, and as a class list. None may panic, hang, or let a teacher's panel through.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the modules are shared with oddrow, which uses all of them")]

#[path = "../../src/codes/mod.rs"]
mod codes;
#[path = "../../src/config/mod.rs"]
mod config;
#[path = "../../src/diagnostic.rs"]
mod diagnostic;
#[path = "../../src/directives/mod.rs"]
mod directives;
#[path = "../../src/expr/mod.rs"]
mod expr;
#[path = "../../src/figure/mod.rs"]
mod figure;
#[path = "../../src/lesson/mod.rs"]
mod lesson;
#[path = "../../src/locale.rs"]
mod locale;
#[path = "../../src/markdown/mod.rs"]
mod markdown;
#[path = "../../src/python/mod.rs"]
mod python;
#[path = "../../src/print/roster.rs"]
mod roster;
#[path = "../../src/source.rs"]
mod source;
#[path = "../../src/typing.rs"]
mod typing;
#[path = "../../src/value.rs"]
mod value;
#[path = "../../src/yaml.rs"]
mod yaml;

use std::sync::LazyLock;

use lesson::{Audience, Lesson, Part};
use markdown::Node;
use source::Source;

static WORDS: LazyLock<locale::Words> = LazyLock::new(|| {
    let english = Source::new("en.ftl", include_str!("../../templates/locales/en.ftl"));
    locale::Words::load("en", &[("en".into(), english)], &mut Vec::new())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("a.md".into(), bytes.into()) else { return };
    // Searches and class sets are slow by nature, and parse nothing that the other directives do not.
    if ["quad-", "no-quads", "copies", "repeat:", "128"].iter().any(|slow| source.text.contains(slow)) {
        return;
    }
    let mut faults = Vec::new();
    faults.extend(roster::read(&source.text).map_or_else(|fault| vec![fault], |(_, notes)| notes));
    config::SiteConfig::read(&source.text, &mut faults);
    let front_matter = config::FrontMatter::read(&source.text, &mut faults);
    let setup = directives::Setup {
        words: &WORDS,
        first: front_matter.shared.count_from.unwrap_or_default(),
        palette: figure::Palette::default(),
        paper: figure::deck::Paper::A4,
        runner: python::Runner { python: None, recorded: &|_| None, twice: false },
    };
    let lesson = Lesson::compute(&source.text, &front_matter, &setup, None, &mut faults);
    visit(&lesson.edition(Audience::Pupil).body);
    source.locate_all(faults).iter().for_each(|diagnostic| drop(diagnostic.render(false)));
});

fn visit(nodes: &[Node<Part>]) {
    for node in nodes {
        match node {
            Node::Leaf(markdown::Leaf::Html(html, _)) => drop(markdown::raw_html::read(html)),
            Node::Special(Part::Panel { kind, children, .. }) => {
                assert!(!matches!(*kind, "teacher" | "solution"));
                visit(children);
            }
            other => visit(other.children()),
        }
    }
}
