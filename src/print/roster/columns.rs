//! Which columns of a class list hold the name.

use std::collections::HashSet;

use super::headings::{NamePart, Rank, WORDS, are_levels, classify, fold};
use super::rows::Row;
use crate::diagnostic::{Fallible, Fault};

pub(super) const NAME_THEM: &str = "say which columns hold the name, by heading or by number: \
    `--name-columns Forename,Surname` or `--name-columns 2,1`";
/// Names are looked for in no more than this.
const MOST_COLUMNS: usize = 100;

pub(super) struct Columns {
    /// For each part of a name, in the order to print them: the columns that may hold it, best first.
    parts: Vec<Vec<usize>>,
    /// The second part may be the whole name, as under "Name" beside "First name".
    ends_with_whole: bool,
}

fn is_name_like(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}

fn width_of(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn cells_in(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().filter_map(|row| row.cell(column)).collect()
}

/// With no header: the column of levels. The first may number the rows, so it is never that one.
pub(super) fn guess_level(rows: &[Row], levels: &[String]) -> Option<usize> {
    (1..width_of(rows).min(MOST_COLUMNS)).find(|&column| are_levels(&cells_in(rows, column), levels))
}

/// The first row may be a header, so it counts only if it is alone.
fn later_rows(rows: &[Row]) -> &[Row] {
    if rows.len() > 1 { &rows[1..] } else { rows }
}

/// With no header: the columns that may hold names.
fn name_columns(rows: &[Row], levels: &[String]) -> Vec<usize> {
    let level = guess_level(rows, levels);
    (0..width_of(rows).min(MOST_COLUMNS))
        .filter(|&column| Some(column) != level && cells_in(later_rows(rows), column).into_iter().any(is_name_like))
        .collect()
}

/// Its first row has a word above a column of numbers, addresses or levels.
pub(super) fn starts_with_header(rows: &[Row], levels: &[String]) -> bool {
    let Some(top) = rows.first() else { return false };
    let names = name_columns(rows, levels);
    let mut cells = top.cells.iter().take(MOST_COLUMNS).enumerate();
    cells.any(|(column, cell)| !names.contains(&column) && is_name_like(cell) && !are_levels(&[cell.as_str()], levels))
}

/// A second column of groups has few different entries, or stands beside whole names.
fn are_two_parts(rows: &[Row], first: usize, last: usize) -> bool {
    let firsts = cells_in(rows, first);
    let lasts = cells_in(rows, last);
    let is_repetitive = lasts.len() >= 4 && lasts.iter().collect::<HashSet<_>>().len() * 2 <= rows.len();
    let follows_whole = firsts.iter().all(|cell| cell.contains(' ')) && !lasts.iter().any(|cell| cell.contains(' '));
    !is_repetitive && !follows_whole
}

impl Columns {
    pub(super) fn exactly(columns: impl IntoIterator<Item = usize>) -> Self {
        Self { parts: columns.into_iter().map(|column| vec![column]).collect(), ends_with_whole: false }
    }

    /// `None` if this row is no header. A heading is never repeated in the next row or the last, as a role may be.
    pub(super) fn under(rows: &[Row], place: usize) -> Option<Self> {
        let row = &rows[place];
        let neighbours = [place.wrapping_sub(1), place + 1].map(|place| rows.get(place));
        let headings = row
            .cells
            .iter()
            .enumerate()
            .filter(|(at, cell)| neighbours.iter().flatten().all(|other| other.cell(*at) != Some(cell)));
        let mut found: Vec<_> = headings.filter_map(|(column, cell)| Some((classify(cell)?, column))).collect();
        if matches!(found[..], [(_, column)] if column > 0 && WORDS.also_names.contains(&fold(&row.cells[column]))) {
            return None;
        }
        // "Student" alone may head a number, if a fuller heading stands beside it.
        found.sort_by_key(|&((rank, _), column)| (rank, !fold(&row.cells[column]).contains("name"), column));
        let holding = |wanted: &dyn Fn(Rank, NamePart) -> bool| -> Vec<usize> {
            found.iter().filter(|((rank, part), _)| wanted(*rank, *part)).map(|(_, column)| *column).collect()
        };
        // "Preferred name" is what a pupil is called, and so takes the place of the first name.
        let first =
            holding(&|rank, part| part == NamePart::First || (rank, part) == (Rank::Preferred, NamePart::Whole));
        let whole = holding(&|rank, part| part == NamePart::Whole && rank != Rank::Preferred);
        let last = holding(&|_, part| part == NamePart::Last);
        let second_last = holding(&|_, part| part == NamePart::SecondLast);
        let has_first = !holding(&|_, part| part == NamePart::First).is_empty();
        // "Name" beside "Surname" is a first name; beside "Vorname" it is a last one.
        let (parts, ends_with_whole) = match (has_first, last.is_empty(), whole.is_empty()) {
            (true, true, false) => (vec![first, whole], true),
            (true, false, _) => (vec![first, last, second_last], false),
            (false, false, _) => (vec![[first, whole].concat(), last, second_last], false),
            (_, true, _) => (vec![[first, whole].concat()], false),
        };
        (!found.is_empty()).then_some(Self { parts, ends_with_whole })
    }

    /// Refuses a header that leaves the name in doubt.
    pub(super) fn check_header(&self, header: &Row) -> Fallible<()> {
        if self.parts[0].is_empty() && header.cells.len() > 1 {
            return Err(Fault::error(header.span, "no heading here is known to mean a first name").hint(NAME_THEM));
        }
        let headings: Vec<String> = self.parts.iter().flatten().map(|&column| fold(&header.cells[column])).collect();
        if headings.iter().collect::<HashSet<_>>().len() < headings.len() {
            return Err(Fault::error(header.span, "two columns of names have the same heading").hint(NAME_THEM));
        }
        Ok(())
    }

    /// With no header: the one or two columns that can only be names.
    pub(super) fn guess(rows: &[Row], levels: &[String]) -> Fallible<Self> {
        let width = width_of(rows);
        if width <= 1 {
            return Ok(Self::exactly([0]));
        }
        let top = &rows[0];
        let later = later_rows(rows);
        let refuse = |row: &Row, message: &str| Err(Fault::error(row.span, message).hint(NAME_THEM));
        if top.cells.len() == 1 && later.iter().all(|row| row.cells.len() > 1) {
            return refuse(top, "this row could be a title, or a pupil with one name");
        }
        if starts_with_header(rows, levels) {
            return refuse(top, "this row looks like a header, but none of its headings is known to mean a name");
        }
        let names = name_columns(rows, levels);
        match names[..] {
            [only] => Ok(Self::exactly([only])),
            [first, last] if are_two_parts(later, first, last) => Ok(Self::exactly([first, last])),
            _ => {
                let widest = rows.iter().find(|row| row.cells.len() == width).unwrap_or(top);
                refuse(widest, &format!("this row has {width} cells, and no header says which hold the name"))
            }
        }
    }

    /// A second surname is optional.
    pub(super) fn is_complete(&self, row: &Row) -> bool {
        self.parts.iter().take(2).all(|columns| columns.iter().any(|&column| row.cell(column).is_some()))
    }

    pub(super) fn holds(&self, column: usize) -> bool {
        self.parts.iter().any(|columns| columns.contains(&column))
    }

    pub(super) fn name(&self, row: &Row) -> String {
        let parts: Vec<&str> =
            self.parts.iter().filter_map(|columns| columns.iter().find_map(|&column| row.cell(column))).collect();
        if parts.len() < 2 {
            return parts.join(" ");
        }
        let first = parts[0];
        let last = parts[1..].join(" ");
        let holds = |whole: &str, part: &str| {
            whole != part && format!(" {} ", whole.replace(',', "")).contains(&format!(" {part} "))
        };
        let mut first_names = self.parts[0].iter().filter_map(|&column| row.cell(column));
        match first_names.find(|name| self.ends_with_whole && holds(&last, name)) {
            Some(in_whole) => last.replacen(in_whole, first, 1),
            None if holds(first, &last) => first.into(),
            None => format!("{first} {last}"),
        }
    }
}
