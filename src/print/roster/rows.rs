//! A class list's text as rows of cells.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::headings::{WORDS, are_levels, classify, fold, is_labelled};
use crate::diagnostic::{Fallible, Fault, Span};

/// A list's number or bullet, and the rest of the cell.
static LIST_ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:([0-9]{1,3})(?:[.)]| -| )|[•◦▪●·\x{F0B7}]|[*–\-](?: |$)) ?([^0-9 ].*)?$")
        .expect("the pattern is valid")
});
/// What a formula that failed leaves in a cell, such as #N/A or #¡REF!.
pub(super) static ERROR_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^| )(?:#[¡¿]?\p{Lu}[^\p{Ll} ]*|Err:[0-9]+)(?: |$)").expect("the pattern is valid")
});

/// One that is not blank. Its last cell is filled.
pub(super) struct Row {
    pub cells: Vec<String>,
    pub span: Span,
    pub follows_blank: bool,
    /// It is in a numbered or bulleted list.
    pub is_item: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> Option<&str> {
        self.cells.get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).filter_map(|column| self.cell(column))
    }

    pub(super) fn first_filled(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// Such as "Year 4", "Class list" or "Teacher: Ms Shah", but not "Emma List".
    pub(super) fn looks_like_title(&self) -> bool {
        let text = self.first_filled();
        if is_labelled(text) {
            return true;
        }
        if self.filled().count() > 1 || ERROR_VALUE.is_match(text) {
            return false;
        }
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

/// `records` are the tidied cells of each line, blank ones too, and where the line is.
pub(super) fn from_records(records: Vec<(Vec<String>, Span)>) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut follows_blank = false;
    for (mut cells, span) in records {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let is_blank = cells.is_empty();
        if !is_blank {
            rows.push(Row { cells, span, follows_blank, is_item: false });
        }
        follows_blank = is_blank;
    }
    strip_list_markers(&mut rows);
    rows
}

/// A list item's number, which is 0 for a bullet, and its text. A marker with a cell to itself stays there.
fn list_item(cell: &str) -> Option<(u32, String)> {
    let found = LIST_ITEM.captures(cell)?;
    let number: u32 = found.get(1).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
    Some((number, found.get(2).map_or(cell, |rest| rest.as_str()).to_string()))
}

/// Takes off the bullets, or the rising numbers, of neighbouring rows. A lone "2. Pupils" is a title.
fn strip_list_markers(rows: &mut [Row]) {
    let items: Vec<Option<(u32, String)>> = rows.iter().map(|row| list_item(&row.cells[0])).collect();
    for (at, pair) in items.windows(2).enumerate() {
        if let [Some((above, _)), Some((below, _))] = pair
            && (above < below || above + below == 0)
        {
            rows[at].is_item = true;
            rows[at + 1].is_item = true;
        }
    }
    for (row, item) in rows.iter_mut().zip(items) {
        if let Some((_, text)) = item
            && row.is_item
        {
            row.cells[0] = text;
        }
    }
}

/// The separator is the one that most lines have.
pub(super) fn from_text(text: &str, levels: &[String]) -> Fallible<Vec<Row>> {
    // Excel may state the separator in a first line of its own.
    let stated = text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let start = if stated.is_some() { text.find('\n').map_or(text.len(), |at| at + 1) } else { 0 };
    let body = &text[start..];
    let separator = stated.unwrap_or_else(|| likeliest_separator(body, levels));
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body.as_bytes());
    let mut records: Vec<(Vec<String>, Span)> = Vec::new();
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
        // The reader skips empty lines.
        if line_start > offset {
            records.push((Vec::new(), Span::default()));
        }
        records.push((record.iter().map(tidy_cell).collect(), span));
    }
    Ok(from_records(records))
}

fn likeliest_separator(text: &str, levels: &[String]) -> u8 {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let holding = |separator: u8| lines().filter(|line| line.as_bytes().contains(&separator)).count();
    let is_header = |line: &str| line.contains(',') && line.split(',').any(|cell| classify(cell).is_some());
    let last_cells: Vec<&str> = lines().map(|line| line.rsplit(',').next().unwrap_or(line).trim()).collect();
    // With no header, "Lovelace, Ada" is one name, typed that way round.
    let commas_part_cells = lines().take(10).any(is_header)
        || are_levels(&last_cells, levels)
        || text.contains('"')
        || lines().any(|line| line.replace(", ", "").contains(',') || line.matches(',').count() > 1);
    let candidates = [b',', b';', b'\t'].into_iter().filter(|&mark| mark != b',' || commas_part_cells);
    candidates.max_by_key(|&mark| holding(mark)).unwrap_or(b'\t')
}
