//! Directives and evals that were mistyped so that Markdown reads them as ordinary text.
//!
//! Each would be published as typed, so each is an error. `secrets.rs` catches what these checks cannot name.

use std::ops::Range;

use super::Excerpt;
use super::comments::starts_comment;
use super::fences::Fence;
use super::inline::braced_word;
use super::parser::{Parse, UNCLOSED};
use crate::diagnostic::{Fault, Span, nearest};
use crate::typing::find_eval;

/// How far back along a line to look for its start.
const LONGEST_LEAD: usize = 200;

const STRAY: &str = "this fence closes nothing";
const NOT_OPENED: &str = "is not read as a directive here, and would be printed as text";

/// Whether it says that a closing fence has paired with the wrong opening one.
pub(crate) fn is_spare_fence(fault: &Fault) -> bool {
    fault.message == STRAY || fault.message.ends_with(NOT_OPENED)
}

/// What stands before this offset on its line, if it holds no letter or digit.
fn bare_lead(text: &str, at: usize) -> Option<&str> {
    let near = &text[text.floor_char_boundary(at.saturating_sub(LONGEST_LEAD))..at];
    near.rsplit('\n').next().filter(|lead| !lead.contains(char::is_alphanumeric))
}

impl Parse<'_> {
    pub(super) fn refuse(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.found.faults.push(Fault::error(span, message).hint(hint));
    }

    fn not_a_directive(&mut self, span: Span, kind: &str) {
        let message = format!("`{{{kind}}}` {NOT_OPENED}");
        let hint = format!("open it with :::{{{kind}}} on a line of its own, and close it with :::");
        self.refuse(span, message, hint);
    }

    /// A fence that is never closed, or never opened, leaves a spare one behind, which is no second mistake.
    pub(super) fn follows_unclosed_fence(&self) -> bool {
        self.found
            .faults
            .iter()
            .rev()
            .take(20)
            .any(|fault| fault.message == UNCLOSED || fault.message.ends_with(NOT_OPENED))
    }

    pub(super) fn check_text(&mut self, range: Range<usize>) {
        let source = self.source;
        let text = &source.text;
        let typed = &source.text[range.clone()];
        let starts_line = || bare_lead(text, range.start).is_some_and(|lead| !lead.ends_with('\\'));
        if typed.starts_with(":::") && !typed.contains('{') && starts_line() && !self.follows_unclosed_fence() {
            let hint = "remove it, or make sure that its directive opens with as many colons, at the same indentation";
            self.refuse(source.span(range.start..range.start + 3), STRAY, hint);
        }
        // Marks in an earlier comment can hide one from `comments.rs`.
        let is_in_margin = |lead: &str| lead.trim_matches([' ', '\t', '>']).is_empty();
        if starts_comment(&text[range.start..]) && bare_lead(text, range.start).is_some_and(is_in_margin) {
            let hint = "write the comment as `<!-- ... -->`, or a percent sign as `\\%`";
            self.refuse(source.span(range.start..range.start + 1), "this is not read as a comment", hint);
        }
        for (at, mark) in typed.match_indices(['{', '$', '`', '\\']).map(|(at, mark)| (range.start + at, mark)) {
            let (before, rest) = text.split_at(at);
            let is_command = |text: &str| {
                text.strip_prefix('\\').is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))
            };
            match mark {
                _ if before.ends_with('\\') => {}
                "{" => self.check_braces(at),
                "$" if !before.ends_with('$')
                    && (is_command(&rest[1..])
                        || rest.starts_with("$$") && !rest[2..].starts_with(['$', '.', ',', ' '])) =>
                {
                    let hint = "check that its braces match, that it has no blank line, and that it ends with `$`; \
                        a dollar sign in prose is written `\\$`";
                    self.refuse(source.span(at..at + 1), "this formula is never closed", hint);
                }
                "`" if ["{eval}", "{typed}", "{gap}"].iter().any(|role| before.ends_with(role))
                    && !before.ends_with("\\{eval}") =>
                {
                    self.refuse(
                        source.span(at..at + 1),
                        "this backtick is never closed",
                        "close it; in a table, write a bar inside it as `\\|`",
                    );
                }
                "\\" if rest.starts_with("\\eval{") => {
                    self.refuse(
                        source.span(at..at + 6),
                        "`\\eval{}` works only inside maths",
                        "in prose, write {eval}`all.tried[3]`",
                    );
                }
                _ => {}
            }
        }
    }

    fn check_braces(&mut self, at: usize) {
        let source = self.source;
        if let Some(role) =
            ["{eval", "{gap"].into_iter().find(|role| source.text[at..].starts_with(&format!("{role}`")))
        {
            return self.refuse(
                source.span(at..at + role.len()),
                "this brace is never closed",
                format!("write {role}}}`EXPRESSION`"),
            );
        }
        let Some((name, after)) = braced_word(&source.text[at..]) else { return };
        let span = source.span(at..source.text.len() - after.len());
        let is_exact = source.text[at + 1..].starts_with(&format!("{name}}}"));
        let before = source.text[..at].trim_end_matches(' ');
        let after_fence = ["::", "``", "'''"].iter().any(|marks| before.ends_with(marks));
        let lead = bare_lead(&source.text, at);
        let kinds = self.vocabulary.kinds.iter().map(|known| known.kind);
        let has_answer =
            after.trim_start_matches(' ').starts_with(['`', '"', '“']) || after.starts_with(char::is_alphanumeric);
        if name == "gap" && has_answer && !(is_exact && after.starts_with('`')) {
            self.refuse(
                span,
                "this would print the gap's answer",
                "write {gap}`EXPRESSION`, with its backticks and no spaces",
            );
        }
        if name == "eval" && !(is_exact && after.starts_with('`')) {
            let hint = "write {eval}`all.tried[3]`, or \\{eval} for the word itself";
            self.refuse(span, "`{eval}` needs an expression in backticks straight after it", hint);
        } else if after_fence && nearest(name, kinds).is_some()
            || lead.is_some()
                && !after.starts_with('`')
                && self.vocabulary.get(name).is_some_and(|known| known.is_private || !before.ends_with('{'))
        {
            self.not_a_directive(span, name);
        }
    }

    /// A fence of two backticks, or one closed on its own line, is a code span.
    pub(super) fn check_code_span(&mut self, range: Range<usize>) {
        let whole = &self.source.text[range.clone()];
        let inside = whole.trim_start_matches('`');
        let is_fence_like = whole.contains('\n') || whole.starts_with("```");
        if let Some((name, _)) =
            braced_word(inside).filter(|(name, _)| is_fence_like && self.vocabulary.get(name).is_some())
            && bare_lead(&self.source.text, range.start).is_some()
        {
            self.not_a_directive(self.source.span_of(&inside[..name.len() + 2]), name);
        }
    }

    pub(super) fn check_listing(&mut self, language: &str, content: &Excerpt) {
        let unmistakable = self.vocabulary.kinds.iter().filter(|known| !known.is_language).map(|known| known.kind);
        if let Some(meant) = nearest(language, unmistakable).filter(|meant| meant.len() > 6 || *meant == language) {
            let message = format!("without braces, `{language}` would be printed as a code listing");
            let hint = format!("write `{{{meant}}}`, or `text` for a plain listing");
            self.refuse(self.source.span_of(language), message, hint);
        }
        let first_line = content.text.lines().next().unwrap_or_default().trim();
        if let Some((name, _)) =
            braced_word(first_line).filter(|(name, _)| language.is_empty() && self.vocabulary.get(name).is_some())
        {
            let message = format!("`{{{name}}}` is on the wrong line, so this would be printed as a code listing");
            self.refuse(content.span_of(first_line), message, "put it straight after the fence");
        }
    }

    /// A plain code fence inside a private panel of the same length closes the panel, and lets the rest out.
    ///
    /// The fences then pair up just as well as a panel, prose and a plain listing do. So when the next fence is a
    /// plain one, only the usual spacing of those three is accepted.
    pub(super) fn check_early_close(&mut self, opener: Fence, whole: &str) {
        const MARGIN: [char; 3] = [' ', '\t', '>'];
        if opener.mark == ':' {
            return;
        }
        let source = self.source;
        let (panel, closer) = whole.trim_end().rsplit_once('\n').unwrap_or_default();
        let end = source.offset_of(closer) + closer.len();
        let mut later = source.text[end..].lines().skip(1).map(|line| line.trim_matches(MARGIN));
        let mut between = Vec::new();
        let next_fence = later.find_map(|line| {
            let fence = Fence::read(line).filter(|fence| fence.mark == opener.mark && fence.length >= opener.length);
            between.extend(fence.is_none().then_some(line));
            fence
        });
        if next_fence.is_none_or(|next| next.info.contains(char::is_alphabetic)) {
            return;
        }
        let panel_ends = !panel.trim_end_matches(['\n', ' ', '\t', '>']).ends_with(':')
            && between.first().is_some_and(|line| line.is_empty());
        let listing_starts = between.last().is_some_and(|line| line.is_empty() || line.ends_with(':'))
            && later.next().is_some_and(|line| !line.is_empty() && Fence::read(line).is_none());
        if !panel_ends || !listing_starts {
            let message = "this closes the panel, but it looks like the start of a listing inside it";
            let fault = Fault::error(source.span_of(closer.trim_start_matches(MARGIN)), message)
                .hint("a fence that holds another must be longer than it")
                .hint("if the panel does end here, fence it with colons, or give the next listing a language: `text`");
            self.found.faults.push(fault);
        }
    }

    /// `place` says what kind of text this is, and `hint` how an eval is written there.
    pub(super) fn check_no_eval(&mut self, text: &Excerpt, place: &str, hint: &str) {
        if let Some(role) = find_eval(&text.text) {
            self.refuse(text.span_of(role), format!("`{{eval}}` does not work inside {place}"), hint);
        }
    }
}
