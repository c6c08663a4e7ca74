//! `check`'s report in Markdown, for someone who reviews a pull request.

use std::fmt::Write;

use crate::diagnostic::{Diagnostic, Severity, counted};
use crate::records::{ChangedSentence, LessonChanges};
use crate::site::Report;

/// In each list. GitHub refuses a job summary of more than a megabyte.
const MOST_LISTED: usize = 200;

pub(super) fn summary(report: &Report) -> String {
    let (faults, notes): (Vec<&Diagnostic>, Vec<&Diagnostic>) =
        report.diagnostics.iter().partition(|diagnostic| diagnostic.severity > Severity::Note);
    let verdict =
        if report.succeeded { "passed".into() } else { format!("failed, with {}", counted(faults.len(), "fault")) };
    let mut out = format!("## oddrow check {verdict}\n\n");
    if report.changes.is_empty() {
        let scope = if report.succeeded { "" } else { " in the lessons that could be computed" };
        let _ = writeln!(out, "No computed value changed{scope}.\n");
    }
    if report.unguarded() > 0 {
        let unguarded = counted(report.unguarded(), "unguarded question");
        let _ = writeln!(out, "The site has {unguarded}: no claim or checked equation depends on the answer.\n");
    }
    let lessons = &report.changes;
    let sentences = lessons.iter().flat_map(|lesson| &lesson.sentences).map(sentence_row);
    let heading = "### Sentences that changed\n\n| Where | It read | It reads |\n|---|---|---|\n";
    section(&mut out, heading, sentences.collect());
    let heading = "### Worksheets that no longer match printed keys\n\n\
        Teachers who printed these before the change must not mix the old sheets or keys with new ones.\n\n";
    section(&mut out, heading, lessons.iter().flat_map(worksheets).collect());
    // When the lessons are compared with their own records, these lines are among the faults already.
    let stale = lessons.iter().flat_map(|lesson| &lesson.stale).filter(|line| !faults.contains(line));
    let stale = stale.map(|line| fault(&line.clone().with_severity(Severity::Note)));
    section(&mut out, "### Lines that still type an old value\n\n", stale.collect());
    let new = lessons.iter().filter(|lesson| lesson.is_new).map(|lesson| format!("- {}", code(&lesson.file)));
    section(&mut out, "### New or renamed lessons, which were not compared\n\n", new.collect());
    section(&mut out, "### Faults\n\n", faults.into_iter().map(fault).collect());
    folded(&mut out, "Values that changed", lessons.iter().flat_map(values).collect());
    folded(&mut out, "Notes", notes.into_iter().map(fault).collect());
    out
}

/// With no lines, the heading is left out too.
fn section(out: &mut String, heading: &str, lines: Vec<String>) {
    if lines.is_empty() {
        return;
    }
    *out += heading;
    out.extend(lines.iter().take(MOST_LISTED).map(|line| format!("{line}\n")));
    if lines.len() > MOST_LISTED {
        let _ = writeln!(out, "\nAnd {} more.", lines.len() - MOST_LISTED);
    }
    out.push('\n');
}

fn folded(out: &mut String, title: &str, lines: Vec<String>) {
    if !lines.is_empty() {
        section(out, &format!("<details><summary>{title} ({})</summary>\n\n", lines.len()), lines);
        *out += "</details>\n\n";
    }
}

fn values(lesson: &LessonChanges) -> impl Iterator<Item = String> {
    lesson.values.iter().map(|value| format!("- {}: {}", code(&lesson.file), prose(value)))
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
