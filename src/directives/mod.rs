//! One file a directive: typed options in, figures and values out.
//!
//! A new directive is a file with a `KIND`, and a line in [`KINDS`].

mod blocks;
mod call;
mod census;
mod check_digit;
mod code;
mod computed;
mod damaged_word;
mod deck;
pub(crate) mod exercise;
mod flip;
mod grid;
mod hamming;
mod nines;
mod no_quads;
mod overhead;
pub(crate) mod puzzle;
mod python;
mod quad_square;
mod quad_table;
mod quads;
mod rows;
mod trick;
pub(crate) mod worksheet;

use std::sync::LazyLock;

pub(crate) use call::{Call, Setup, names};
pub(crate) use computed::{Computed, Subject};

use crate::diagnostic::{Fallible, Fault};
use crate::markdown::{Directive, Vocabulary};

pub(crate) struct Kind {
    pub name: &'static str,
    pub options: &'static [&'static str],
    pub role: Role,
}

#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// Computes from its options alone.
    Figure(fn(&Call) -> Fallible<Computed>),
    /// Computes from its options and its body.
    FigureWithBody(fn(&Call) -> Fallible<Computed>),
    Claim,
    Panel,
    Worksheet,
    Space,
    PageBreak,
    Exercise,
    Tests,
}

const fn plain(name: &'static str, role: Role) -> Kind {
    Kind { name, options: &[], role }
}

static KINDS: [Kind; 30] = [
    grid::KIND,
    flip::KIND,
    census::KIND,
    damaged_word::KIND,
    overhead::KIND,
    hamming::KIND,
    code::KIND,
    check_digit::KIND,
    nines::KIND,
    quads::KIND,
    quad_table::KIND,
    no_quads::KIND,
    quad_square::KIND,
    python::KIND,
    trick::KIND,
    blocks::KIND,
    puzzle::KIND,
    deck::KIND,
    worksheet::KIND,
    worksheet::SPACE,
    exercise::KIND,
    plain("pagebreak", Role::PageBreak),
    plain("tests", Role::Tests),
    plain("claim", Role::Claim),
    plain("hint", Role::Panel),
    plain("solution", Role::Panel),
    plain("teacher", Role::Panel),
    plain("note", Role::Panel),
    plain("tip", Role::Panel),
    plain("warning", Role::Panel),
];

pub(crate) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let term = |kind: &Kind| crate::markdown::Term {
        kind: kind.name,
        holds_markdown: kind.holds_markdown(),
        is_private: matches!(kind.name, "teacher" | "solution"),
        is_language: matches!(kind.name, "python" | "code" | "blocks"),
    };
    Vocabulary::new(KINDS.iter().map(term).collect())
});

pub(crate) fn kind_names() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}

/// The options that name other results, which must be computed first.
pub(crate) const REFERENCES: [&str; 4] = ["of", "continues", "given", "solver"];

/// The options of every directive that draws. They change nothing that is computed.
const PRESENTATION: [&str; 3] = ["caption", "hidden", "legend"];

/// Whether an option changes only how a result looks, and so must not change its key or its seed.
pub(crate) fn is_cosmetic(kind: &str, option: &str) -> bool {
    PRESENTATION.contains(&option)
        || ["counts", "palette", "reveal", "labels"].contains(&option)
        || option == "digits" && matches!(kind, "grid" | "flip")
}

pub(crate) fn kind(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

impl Kind {
    pub(crate) fn holds_markdown(&self) -> bool {
        matches!(self.role, Role::Panel | Role::Worksheet | Role::Exercise)
    }

    pub(crate) fn compute(&self) -> Option<fn(&Call) -> Fallible<Computed>> {
        if let Role::Figure(compute) | Role::FigureWithBody(compute) = self.role { Some(compute) } else { None }
    }

    /// Every fault in how the directive is written, short of its options' values.
    pub(crate) fn check_form(&self, directive: &Directive) -> Vec<Fault> {
        let shown_options: &[&str] = if self.compute().is_some() { &PRESENTATION } else { &[] };
        let options = || self.options.iter().chain(shown_options).copied();
        let mut faults = Vec::new();
        for (place, setting) in directive.settings.iter().enumerate().take(100) {
            let name = &setting.name;
            if !options().any(|option| option == name) {
                faults.push(
                    Fault::error(setting.name_span, format!("`{}` has no option called `{name}`", self.name))
                        .suggest(name, options()),
                );
            } else if directive.settings[..place].iter().any(|earlier| earlier.name == *name) {
                faults.push(
                    Fault::error(setting.name_span, format!("`:{name}:` is given twice")).hint("keep one of them"),
                );
            } else if name != "caption" && setting.value.text.contains("{eval}`") {
                let fault = Fault::error(setting.span(), format!("`{{eval}}` does not work in `:{name}:`"));
                faults.push(fault.hint("it works in prose, in maths and in `:caption:`"));
            }
        }
        let body = &directive.body;
        let takes_body = !matches!(self.role, Role::Figure(_) | Role::Space | Role::PageBreak);
        if let Some(line) = body.text.lines().next() {
            let word = line.trim().trim_start_matches(':').split([':', ' ']).next().unwrap_or_default();
            let half_marked = line.trim().starts_with(':')
                || line.trim().strip_prefix(word).is_some_and(|rest| rest.starts_with(':'));
            if half_marked && options().any(|option| option == word) {
                faults.push(
                    Fault::error(body.span_of(line), "this option is not marked as one")
                        .hint(format!("write `:{word}: VALUE`, with both colons")),
                );
            } else if line.trim() == "---" && !self.holds_markdown() && !matches!(self.role, Role::Tests) {
                faults.push(
                    Fault::error(body.span_of(line), "options are not written as YAML here")
                        .hint("write each on one line, as `:data: 5x5`"),
                );
            } else if !takes_body {
                let fault =
                    Fault::error(body.span_of(line), format!("`{}` takes options, and nothing else", self.name));
                faults.push(
                    fault.hint(
                        "write each option on one line, as `:name: value`; words under a figure go in `:caption:`",
                    ),
                );
            }
        }
        if !matches!(self.role, Role::Tests) && !self.holds_markdown() || matches!(self.role, Role::Worksheet) {
            let is_option = |line: &&str| {
                line.strip_prefix(':')
                    .and_then(|rest| rest.split_once(':'))
                    .is_some_and(|(name, _)| options().any(|option| option == name))
            };
            let own_lines = body
                .text
                .lines()
                .take_while(|line| !line.contains("```{") && !line.contains(":::") && !line.contains("~~~"));
            if let Some(line) = own_lines.skip(1).find(is_option) {
                faults.push(
                    Fault::error(body.span_of(line), "this option comes too late")
                        .hint("options go first, straight after the opening fence"),
                );
            }
        }
        faults
    }
}
