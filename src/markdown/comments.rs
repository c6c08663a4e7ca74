//! Comments that start with `%`, as MyST and LaTeX have them. They may hold answers, so no later stage sees them.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::Excerpt;
use crate::diagnostic::Fault;

const MARGIN: [char; 3] = [' ', '\t', '>'];

/// Before punctuation, `%` is a number's sign that has been wrapped on to a new line.
pub(super) fn starts_comment(line: &str) -> bool {
    line.strip_prefix('%').is_some_and(|rest| !rest.starts_with([',', '.', ';', ')']))
}

/// The lines that are comments, from their marks, but for those in code, maths and raw HTML.
pub(super) fn comment_lines(text: &str, extensions: Options) -> Vec<Range<usize>> {
    if !text.contains('%') {
        return Vec::new();
    }
    let start_of = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let lines = text.lines().map(|line| line.trim_start_matches(MARGIN)).filter(|line| starts_comment(line));
    let lines: Vec<Range<usize>> = lines.map(|line| start_of(line)..start_of(line) + line.len()).collect();
    if lines.is_empty() {
        return lines;
    }
    let mut verbatim = Parser::new_ext(text, extensions).into_offset_iter().filter(is_verbatim).map(|(_, range)| range);
    let mut next = verbatim.next();
    let mut comments: Vec<Range<usize>> = Vec::new();
    for line in lines {
        // What starts inside a comment is a part of that comment, however far it seems to reach.
        let is_past = |span: &Range<usize>| {
            span.end <= line.start || comments.last().is_some_and(|comment| comment.contains(&span.start))
        };
        while next.as_ref().is_some_and(is_past) {
            next = verbatim.next();
        }
        if !next.as_ref().is_some_and(|span| span.contains(&line.start)) {
            comments.push(line);
        }
    }
    comments
}

fn is_verbatim((event, _): &(Event, Range<usize>)) -> bool {
    matches!(
        event,
        Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock)
            | Event::DisplayMath(_)
            | Event::InlineMath(_)
            | Event::InlineHtml(_)
    )
}

/// A warning if a comment looks like the sign of a number that ends the line before.
pub(super) fn wrapped_percentage(source: &Excerpt, comment: &Range<usize>) -> Option<Fault> {
    let line_before = source.text[..comment.start].trim_end_matches(MARGIN).strip_suffix('\n')?;
    let is_after_eval =
        line_before.strip_suffix('`').is_some_and(|rest| rest.trim_end_matches(|c| c != '`').ends_with("{eval}`"));
    let is_after_number = is_after_eval || line_before.ends_with(|c: char| c.is_ascii_digit());
    let is_in_comment = line_before.rsplit('\n').next()?.trim_start_matches(MARGIN).starts_with('%');
    (is_after_number && !is_in_comment).then(|| {
        Fault::warning(source.span(comment.start..comment.start + 1), "`%` starts a comment, so this line is left out")
            .hint("write `\\%` for a percent sign, or leave a blank line before a comment")
    })
}

/// An error if a line of raw HTML looks like a comment, since all of that is published.
pub(super) fn in_raw_html(html: &Excerpt) -> Option<Fault> {
    let line = html.text.lines().map(str::trim_start).find(|line| starts_comment(line))?;
    let fault = Fault::error(html.span_of(line), "inside raw HTML this is no comment, so it would be published");
    Some(fault.hint("put it between `<!--` and `-->`, or write `&#37;` for a percent sign"))
}

/// A formula less its comments, with a warning for each that looks like a percentage.
pub(crate) fn without_latex_comments(latex: &Excerpt, faults: &mut Vec<Fault>) -> Excerpt {
    let text = &latex.text;
    let mut kept = Excerpt::default();
    let mut done = 0;
    let mut at = 0;
    let mut end_of_eval = None;
    while let Some(found) = text[at..].find(['\\', '%']) {
        at += found;
        let rest = &text[at..];
        if let Some(expression) = rest.strip_prefix(EVAL) {
            // In an expression, `%` gives a remainder.
            at += EVAL.len() + closing_brace(expression).map_or(0, |length| length + 1);
            end_of_eval = Some(at);
        } else if let Some(escaped) = rest.strip_prefix('\\') {
            at += 1 + escaped.chars().next().map_or(0, char::len_utf8);
        } else {
            if end_of_eval == Some(at) || text[..at].ends_with(|c: char| c.is_ascii_digit()) {
                let message = "`%` starts a comment in maths, so the rest of the line is lost";
                let hint = "write `\\%` for a percent sign, or put a space before a comment";
                faults.push(Fault::warning(latex.span(at..at + 1), message).hint(hint));
            }
            kept.append(latex, done..at);
            at += rest.find('\n').unwrap_or(rest.len());
            done = at;
        }
    }
    kept.append(latex, done..text.len());
    kept
}

/// What opens an expression inside a formula.
pub(crate) const EVAL: &str = "\\eval{";

/// Where the brace that was opened just before this text is closed.
pub(crate) fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    })
}
