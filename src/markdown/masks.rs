//! Hiding from pulldown-cmark the marks that it would take for the start of a block or the end of a cell.
//!
//! It settles blocks before it looks for maths, so a formula's line `=` would make a heading. Each such mark is swapped
//! for a control character, byte for byte, and swapped back in the text that is reported.

use std::borrow::Cow;

use super::fences::Fence;

const MARKS: &[u8] = b"|:=-+*>#_<.)[";
const FIRST_MASK: u8 = 0x0e;

fn mark_behind(c: char) -> Option<char> {
    MARKS.get((c as usize).checked_sub(FIRST_MASK.into())?).map(|&mark| mark.into())
}

pub(super) fn unmasked(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| mark_behind(byte.into()).is_some()) {
        return text.into();
    }
    text.chars().map(|c| mark_behind(c).unwrap_or(c)).collect()
}

/// `None` if there is nothing to hide, or if the text has such control characters of its own.
pub(super) fn masked(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().collect();
    let mut marks: Vec<&str> = lines.iter().filter_map(|line| stray_colon(line)).collect();
    if text.contains('$') {
        in_formulae(&lines, &mut marks);
        in_tables(&lines, &mut marks);
    }
    in_addresses(text, &mut marks);
    if marks.is_empty() || unmasked(text) != text {
        return None;
    }
    let mut bytes = text.as_bytes().to_vec();
    for rest in marks {
        let byte = &mut bytes[rest.as_ptr() as usize - text.as_ptr() as usize];
        *byte = MARKS.iter().position(|mark| mark == byte).map_or(*byte, |place| FIRST_MASK + place as u8);
    }
    String::from_utf8(bytes).ok()
}

fn content(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '>'])
}

/// Only a colon with a space after it starts a definition.
fn stray_colon(line: &str) -> Option<&str> {
    let content = content(line);
    let after = content.strip_prefix(':')?;
    (!after.starts_with([' ', '\t']) && columns_under(content).is_none()).then_some(content)
}

fn ends_paragraph(line: &str) -> bool {
    content(line).is_empty() || Fence::read(content(line)).is_some()
}

/// Gathers the rest of each line of a displayed formula, from the mark that could start a block.
fn in_formulae<'a>(lines: &[&'a str], marks: &mut Vec<&'a str>) {
    let mut at = 0;
    while let Some(opening) = lines.get(at) {
        at += 1;
        let is_at_edge = content(opening).starts_with("$$") || opening.trim_end().ends_with("$$");
        if !is_at_edge || opening.matches("$$").count() != 1 || opening.contains('`') {
            continue;
        }
        let mut paragraph = lines[at..].iter().take_while(|line| !ends_paragraph(line));
        let Some(last) = paragraph.position(|line| line.contains("$$")) else { continue };
        let quotes = opening[..opening.len() - content(opening).len()].matches('>').count();
        for line in &lines[at..=at + last] {
            let inside =
                (0..quotes).fold(line.trim_start(), |rest, _| rest.strip_prefix('>').unwrap_or(rest).trim_start());
            marks.extend(Some(inside.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| !rest.is_empty()));
        }
        at += last + 1;
    }
}

/// Gathers the angle brackets in the evals of each address, which would otherwise end `](<...>)` too soon.
fn in_addresses<'a>(text: &'a str, marks: &mut Vec<&'a str>) {
    for (at, opening) in text.match_indices("](<") {
        let line = text[at + opening.len()..].lines().next().unwrap_or_default();
        let mut pieces = line.split('`');
        while let Some(outside) = pieces.next()
            && outside.ends_with("{eval}")
            && !outside.contains('>')
        {
            marks.extend(pieces.next().unwrap_or_default().matches(['<', '>']));
        }
    }
}

/// The number of columns, if this is the line of dashes under a table's head.
fn columns_under(line: &str) -> Option<usize> {
    let line = content(line);
    (line.bytes().all(|byte| b"|:- \t".contains(&byte)) && line.contains('|') && line.contains('-'))
        .then(|| cells(line))
}

fn cells(row: &str) -> usize {
    let row = content(row).trim_end();
    let inside = row.strip_prefix('|').unwrap_or(row);
    1 + bars(inside.strip_suffix('|').unwrap_or(inside)).count()
}

fn bars(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('|').filter(|(at, _)| !text[..*at].ends_with('\\')).map(|(_, bar)| bar)
}

/// Gathers the bars between dollars in each row that would otherwise have too many cells.
fn in_tables<'a>(lines: &[&'a str], marks: &mut Vec<&'a str>) {
    let mut columns = None;
    for (at, line) in lines.iter().enumerate() {
        columns = columns.filter(|_| !ends_paragraph(line)).or_else(|| columns_under(lines.get(at + 1)?));
        if columns.is_some_and(|columns| cells(line) > columns) {
            marks.extend(formulae(line).into_iter().flat_map(bars));
        }
    }
}

/// What stands between dollars, by the rule that keeps prices prose.
fn formulae(row: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut start = None;
    for (at, _) in row.match_indices('$').filter(|(at, _)| !row[..*at].ends_with('\\')) {
        let before = &row[..at];
        let after = &row[at + 1..];
        let may_close = !before.ends_with([' ', '$']) && !after.starts_with(|c: char| c.is_ascii_digit());
        match start.take().filter(|_| may_close) {
            Some(start) => found.push(&row[start..at]),
            None => start = (!after.starts_with(' ') && !before.ends_with(char::is_alphanumeric)).then_some(at + 1),
        }
    }
    found
}
