//! The last line of defence for teachers' text and authors' comments.
//!
//! Markdown has no syntax errors, so a mistyped panel or comment is simply read as something else, and published.
//! There are too many such typos to list. Instead the parser reports the regions that it understood, and here
//! every look-alike of a private marker or a comment must lie in one that explains it. Any other is an error.

use std::sync::OnceLock;

use regex::{Match, Regex, RegexSet};

use super::Excerpt;
use crate::diagnostic::{Fault, Severity, Span};

/// One error is enough to stop the build, and finding each costs a search of the others.
const MOST_REPORTED: usize = 100;

/// A stretch of the file that may hold markers.
pub(super) struct Region {
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The opening line of a private panel, or a fence whose fault has been reported.
    Understood,
    /// A comment, which is left out.
    Comment,
    /// A fenced listing or a code span, where the syntax is being shown.
    Example,
    /// A listing that holds another's opening fence, so that its own closing one was probably forgotten.
    Misfenced,
    /// A directive's body that is not Markdown.
    Program,
    /// Maths, a script or doubtful code, where braces have a meaning of their own but nothing is an example.
    Braces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    /// `:::{teacher}`, however it is misspelt.
    Fence,
    /// `{teacher}` anywhere else.
    Braces,
    /// `audience: teacher` or `draft: true`.
    Setting,
    CommentStart,
    CommentEnd,
    /// `<!-- end solution -->` or `{% if teacher %}`, with which other tools mark out private text.
    Foreign,
}

/// Finds the look-alikes of the markers of these private directives.
pub(super) struct Patterns {
    /// Tells in one pass over a text which are in it.
    set: RegexSet,
    /// In the set's order, each compiled when it is first needed.
    each: Vec<(Marker, OnceLock<Regex>)>,
}

impl Patterns {
    pub(super) fn new(private_kinds: &[&str]) -> Self {
        let kind = format!("(?:{})s?", private_kinds.join("|"));
        // What may stand before a fence: indentation, quote marks, and the markers of lists and footnotes.
        let lead = r"^(?:[^A-Za-z\n]|\[\^[^\]\n]*\]:)*?";
        let fence = r"(?::{2,}|;{2,}|`{2,}|~{3,}|(?:['`]|’|´){3,}|!!!|\?\?\?)";
        let quote = r#"(?:["']|“|”|‘|’)?"#;
        let setting = format!("audience *: *{quote}(?:teacher|(?-i:teachers))|draft *: *{quote}(?:true|yes|on)");
        let patterns = [
            (Marker::Fence, format!(r"{lead}({fence}[ {{\[(.]*{kind}(?-u:\b)\}}?)")),
            (Marker::Fence, format!(r"{lead}((?:```|~~~) *[a-z0-9+]+[ ,{{.]+{kind}\}}?)[ \t]*$")),
            (Marker::Fence, format!(r"({fence} *(?:[a-z0-9+]+ *)?\{{ *{kind} *\}})")),
            (Marker::Fence, format!(r"(\[!{kind}\]|<{kind}>)")),
            (Marker::Braces, format!(r"(\{{[ .]*{kind} *\}})")),
            (Marker::Setting, format!(r"(?:{lead}|--- +)({setting})[^a-z\n]*(?:$|#|---)")),
            (Marker::Setting, format!(r"{lead}((?-i:audience: *{quote}teacher)(?-u:\b))")),
            (Marker::CommentStart, "(< ?! ?(?:-|–|—))".into()),
            (Marker::CommentEnd, "(--!?>)".into()),
            (Marker::Foreign, format!(r"(<!-- *(?:/|end[ :_-]*)(?:{kind}|private|instructors?)(?:[ _-]only)? *-->)")),
            (Marker::Foreign, format!(r"(\{{%-? *if [^%\n]*(?:{kind}|private|instructor)[^%\n]*%\}})")),
        ];
        let set = RegexSet::new(patterns.iter().map(|(_, pattern)| format!("(?im){pattern}")));
        let each = patterns.map(|(marker, _)| (marker, OnceLock::new()));
        Self { set: set.expect("the patterns are valid"), each: each.into() }
    }

    fn occurring_in(&self, text: &str) -> impl Iterator<Item = (Marker, &Regex)> {
        self.set.matches(text).into_iter().map(|index| {
            let (marker, regex) = &self.each[index];
            (*marker, regex.get_or_init(|| Regex::new(&self.set.patterns()[index]).expect("the patterns are valid")))
        })
    }
}

/// Adds an error for each marker that nothing explains, unless its line has one already.
pub(super) fn check(source: &Excerpt, patterns: &Patterns, mut regions: Vec<Region>, faults: &mut Vec<Fault>) {
    regions.sort_by_key(|region| region.span.start);
    let trusts_fences = regions.iter().all(|region| region.role != Role::Misfenced);
    let first_comment = source.text.find("<!--");
    let guard = Guard { text: &source.text, start: source.whole().start, regions, trusts_fences, first_comment };
    let mut reported = 0;
    for (marker, regex) in patterns.occurring_in(&source.text) {
        for found in regex.captures_iter(&source.text).filter_map(|captures| captures.get(1)) {
            if guard.explains(marker, found.start()) {
                continue;
            }
            let line = source.span_of(guard.line_at(found.start()));
            let is_on_line = |fault: &Fault| (line.start..=line.end).contains(&fault.span.start);
            if !faults.iter().any(|fault| fault.severity == Severity::Error && is_on_line(fault)) {
                faults.push(guard.fault(marker, found, source.span(found.range())));
            }
            reported += 1;
            if reported == MOST_REPORTED {
                return;
            }
        }
    }
}

struct Guard<'a> {
    /// It stands unbroken in the file, from the offset `start`.
    text: &'a str,
    start: usize,
    /// In order. They do not overlap.
    regions: Vec<Region>,
    /// One forgotten fence turns every later listing inside out, so then none counts as an example.
    trusts_fences: bool,
    first_comment: Option<usize>,
}

impl Guard<'_> {
    fn line_at(&self, at: usize) -> &str {
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        self.text[start..].lines().next().unwrap_or_default()
    }

    /// The regions that start at or before this offset.
    fn regions_up_to(&self, at: usize) -> &[Region] {
        &self.regions[..self.regions.partition_point(|region| region.span.start <= self.start + at)]
    }

    fn region_at(&self, at: usize) -> Option<&Region> {
        self.regions_up_to(at).last().filter(|region| self.start + at < region.span.end)
    }

    fn explains(&self, marker: Marker, at: usize) -> bool {
        let before = &self.text[..at];
        let region = self.region_at(at);
        match (region.map(|region| region.role), marker) {
            (Some(Role::Comment), Marker::Foreign) => false,
            (Some(Role::Understood | Role::Comment), _) => true,
            (Some(_), Marker::Braces | Marker::CommentEnd) => true,
            (Some(Role::Example), _) => self.trusts_fences,
            (Some(Role::Misfenced | Role::Braces), _) => false,
            (Some(Role::Program), _) => region.is_some_and(|program| self.is_code(program, marker, at)),
            (None, Marker::CommentEnd) => !self.ends_a_comment_again(at),
            // As in `\text{solution}`, `${solution}` and `{{solution}}`.
            (None, Marker::Braces) => before.ends_with(|c: char| c.is_alphanumeric() || "\\_${".contains(c)),
            (None, _) => before.ends_with('\\'),
        }
    }

    /// A marker that starts a line of a program can only be part of it inside a long string.
    fn is_code(&self, program: &Region, marker: Marker, at: usize) -> bool {
        let code = &self.text[program.span.start.saturating_sub(self.start)..at];
        let starts_line = !code.rsplit('\n').next().unwrap_or_default().contains(char::is_alphabetic);
        let in_string = ["\"\"\"", "'''"].iter().any(|quotes| code.matches(quotes).count() % 2 == 1);
        marker == Marker::Setting || in_string || !starts_line
    }

    /// Whether this is where the author meant a comment to end, which an arrow or another comment ended early.
    fn ends_a_comment_again(&self, at: usize) -> bool {
        let has_word = |line: Option<&str>| line.is_some_and(|line| line.contains(char::is_alphanumeric));
        let before = &self.text[..at];
        let after = &self.text[at..];
        if !has_word(before.rsplit('\n').next()) || !has_word(after.lines().next()) {
            return self.first_comment.is_some_and(|first| first < at);
        }
        // It stands between words as an arrow does, so it is doubted only after a comment that ends like one too.
        let mut earlier = self.regions_up_to(at).iter().rev().take(MOST_REPORTED);
        let Some(comment) = earlier.find(|region| region.role == Role::Comment) else { return false };
        let from = comment.span.start - self.start;
        let to = comment.span.end - self.start;
        self.text[from..to].matches("<!--").count() > 1 || has_word(self.text[to..].lines().next())
    }

    fn fault(&self, marker: Marker, found: Match, span: Span) -> Fault {
        let typed = found.as_str();
        let in_listing =
            self.region_at(found.start()).is_some_and(|region| matches!(region.role, Role::Example | Role::Misfenced));
        let to_show_it = "to show the syntax itself, put it in a fenced listing or between backticks";
        let (message, hint) = match marker {
            _ if in_listing => (
                format!("`{typed}` is inside a listing, and one of this lesson's listings is not closed"),
                "end each listing with its own fence; one that holds another fence must be longer than it",
            ),
            Marker::Fence | Marker::Braces => (
                format!("`{typed}` opens no private panel here, so pupils would see what follows"),
                "give the panel's fence and its kind in braces a line of their own, outside raw HTML and code, \
                 and indented no further than the text around it",
            ),
            Marker::Foreign => (
                format!("`{typed}` keeps nothing from pupils here"),
                "put the private text in a panel, between `:::{teacher}` and `:::`, and remove these marks",
            ),
            Marker::Setting => (
                "this setting is outside the front matter, so it would be ignored".into(),
                "front matter stands at the very top of the file, between two lines of `---`",
            ),
            Marker::CommentStart => (
                "this is not read as a comment, so its text would be published".into(),
                "start `<!--` on a line of its own, after a blank one, and end it with `-->`; \
                 among expressions, a comment starts with `#`",
            ),
            Marker::CommentEnd => (
                "the comment ended at an earlier `-->`, so the text before this one would be published".into(),
                "a comment cannot hold `-->` or another comment; for an arrow in prose, write `→` or `--\\>`",
            ),
        };
        Fault::error(span, message).hint(hint).hint(to_show_it)
    }
}
