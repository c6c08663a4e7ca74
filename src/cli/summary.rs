//! `check`'s report in Markdown, for someone who reviews a pull request.

use std::fmt::Write;

use crate::diagnostic::{Diagnostic, Severity, counted};
use crate::records::{ChangedSentence, LessonChanges};
use crate::site::Report;

/// In each list. GitHub refuses a job summary of more than a megabyte.
const MOST_LISTED: usize = 200;

pub(super) fn summary(report: &Report) -> String {
    let sentences: Vec<&ChangedSentence> = report.changes.iter().flat_map(|lesson| &lesson.sentences).collect();
    let worksheets: Vec<String> = report.changes.iter().flat_map(worksheets).collect();
    let (faults, notes): (Vec<&Diagnostic>, Vec<&Diagnostic>) =
        report.diagnostics.iter().partition(|diagnostic| diagnostic.severity > Severity::Note);
    let verdict =
        if report.succeeded { "passed".into() } else { format!("failed, with {}", counted(faults.len(), "fault")) };
    let mut out = format!("## oddrow check {verdict}\n\n");
    if report.changes.is_empty() {
        let scope = if report.succeeded { "" } else { " in the lessons that could be computed" };
        let _ = writeln!(out, "No computed value changed{scope}.\n");
    }
    if !sentences.is_empty() {
        out += "### Sentences whose numbers changed\n\n| Where | It read | It reads |\n|---|---|---|\n";
        list(&mut out, sentences.into_iter().map(sentence_row));
    }
    if !worksheets.is_empty() {
        out += "### Worksheets that no longer match printed keys\n\n";
        out += "Teachers who printed these before the change must not mix the old sheets or keys with new ones.\n\n";
        list(&mut out, worksheets.into_iter());
    }
    // Against the site's own records they are among the faults.
    let stale = report.changes.iter().flat_map(|lesson| &lesson.stale).filter(|line| !faults.contains(line));
    let stale: Vec<String> = stale.map(|line| fault(&line.clone().with_severity(Severity::Note))).collect();
    if !stale.is_empty() {
        out += "### Lines that still type an old value\n\n";
        list(&mut out, stale.into_iter());
    }
    let new = report.changes.iter().filter(|lesson| lesson.is_new).map(|lesson| format!("- {}", code(&lesson.file)));
    let new: Vec<String> = new.collect();
    if !new.is_empty() {
        out += "### New or renamed lessons, which were not compared\n\n";
        list(&mut out, new.into_iter());
    }
    if !faults.is_empty() {
        out += "### Faults\n\n";
        list(&mut out, faults.into_iter().map(fault));
    }
    let values = report
        .changes
        .iter()
        .flat_map(|lesson| lesson.values.iter().map(|value| format!("- {}: {}", code(&lesson.file), prose(value))));
    folded(&mut out, "Values that changed", values.collect());
    folded(&mut out, "Notes", notes.into_iter().map(fault).collect());
    out
}

fn list(out: &mut String, lines: impl ExactSizeIterator<Item = String>) {
    let more = lines.len().saturating_sub(MOST_LISTED);
    out.extend(lines.take(MOST_LISTED).map(|line| line + "\n"));
    if more > 0 {
        let _ = writeln!(out, "\nAnd {more} more.");
    }
    out.push('\n');
}

fn folded(out: &mut String, title: &str, lines: Vec<String>) {
    if !lines.is_empty() {
        let _ = writeln!(out, "<details><summary>{title} ({})</summary>\n", lines.len());
        list(out, lines.into_iter());
        *out += "</details>\n\n";
    }
}

fn worksheets(lesson: &LessonChanges) -> impl Iterator<Item = String> {
    lesson.worksheets.iter().map(|name| format!("- {} in {}", code(name), code(&lesson.file)))
}

fn sentence_row(ChangedSentence { file, line, before, after, .. }: &ChangedSentence) -> String {
    format!("| {} | {} | {} |", code(&format!("{file}:{line}")).replace('|', "\\|"), text(before), text(after))
}

fn fault(Diagnostic { file, place, severity, message, hints, .. }: &Diagnostic) -> String {
    let place = place.as_ref().map(|place| format!(":{}:{}", place.line, place.column)).unwrap_or_default();
    let hints: String = hints.iter().map(|hint| format!("\n  - {}", prose(hint))).collect();
    format!("- **{severity:?}** at {}: {}{hints}", code(&format!("{file}{place}")), prose(message))
}

/// An author's text stays text: no mark in it can open a link, a tag, a formula or a cell.
fn text(plain: &str) -> String {
    let escaped = plain.chars().map(|c| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '$' | '&' | '~' | '#' | '@' => format!("\\{c}"),
        _ if c.is_control() => " ".into(),
        _ => c.into(),
    });
    escaped.collect()
}

fn code(plain: &str) -> String {
    if plain.contains('`') { text(plain) } else { format!("`{}`", plain.replace(char::is_control, " ")) }
}

/// A message, whose backticks mark code, unless they belong to a role that the author is to copy.
fn prose(message: &str) -> String {
    if message.matches('`').count() % 2 == 1 || message.contains("``") {
        return text(message);
    }
    let parts: Vec<&str> = message.split('`').collect();
    let pairs = parts.chunks(2).map(|pair| match pair {
        [before, inside] if before.ends_with('}') => text(&format!("{before}`{inside}`")),
        [before, inside] => text(before) + &code(inside),
        last => text(&last.concat()),
    });
    pairs.collect()
}
