//! A class list's text as rows of cells.

use unicode_normalization::UnicodeNormalization;

use super::headings::{WORDS, classify, fold};
use crate::diagnostic::{Fallible, Fault, Span};

/// One that is not blank. Its last cell is filled.
pub(super) struct Row {
    pub cells: Vec<String>,
    pub span: Span,
    pub follows_blank: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> Option<&str> {
        self.cells.get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).filter_map(|column| self.cell(column))
    }

    /// Such as "Year 4" or "Class list", but not "Emma List".
    pub(super) fn looks_like_title(&self) -> bool {
        let [text] = self.filled().collect::<Vec<_>>()[..] else { return false };
        let mut words = text.split(' ').map(fold);
        text.ends_with(':')
            || text.contains(|c: char| c.is_ascii_digit())
            || words.all(|word| word.is_empty() || WORDS.title.contains(&word))
    }
}

/// Spaces of every kind become one plain space.
pub(super) fn tidy_cell(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// With no `separator`, it is the one that most lines have.
pub(super) fn split(text: &str, separator: Option<u8>) -> Fallible<Vec<Row>> {
    // Excel may state the separator in a first line of its own.
    let stated = text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let start = if stated.is_some() { text.find('\n').map_or(text.len(), |at| at + 1) } else { 0 };
    let body = &text[start..];
    let separator = separator.or(stated).unwrap_or_else(|| likeliest_separator(body));
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body.as_bytes());
    let mut rows = Vec::new();
    let mut follows_blank = false;
    for record in reader.records() {
        let record = record.map_err(|error| {
            Fault::error(0..1, format!("this class list cannot be read: {error}")).hint("save it as CSV")
        })?;
        let offset = start + record.position().map_or(0, |position| position.byte() as usize);
        let from_here = text.get(offset..).unwrap_or_default().trim_start_matches('\n');
        let line_start = text.len() - from_here.len();
        let span = Span::from(line_start..line_start + from_here.lines().next().unwrap_or_default().len());
        if record.iter().any(|cell| cell.contains('\n')) && from_here.matches('"').count() % 2 == 1 {
            return Err(Fault::error(span, "a quote in this row is never closed").hint("close it, or remove it"));
        }
        let mut cells: Vec<String> = record.iter().map(tidy_cell).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let is_blank = cells.is_empty();
        if !is_blank {
            rows.push(Row { cells, span, follows_blank: follows_blank || line_start > offset });
        }
        follows_blank = is_blank;
    }
    Ok(rows)
}

fn likeliest_separator(text: &str) -> u8 {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let holding = |separator: u8| lines().filter(|line| line.as_bytes().contains(&separator)).count();
    let is_header = |line: &str| line.contains(',') && line.split(',').any(|cell| classify(cell).is_some());
    // With no header, "Lovelace, Ada" is one name, typed that way round.
    let commas_part_cells = lines().take(10).any(is_header)
        || text.contains('"')
        || lines().any(|line| line.replace(", ", "").contains(',') || line.matches(',').count() > 1);
    let candidates = [b',', b';', b'\t'].into_iter().filter(|&mark| mark != b',' || commas_part_cells);
    candidates.max_by_key(|&mark| holding(mark)).unwrap_or(b'\t')
}
