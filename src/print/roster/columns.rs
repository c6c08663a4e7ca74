//! Which columns of a class list hold the name.

use std::collections::HashSet;

use super::headings::{NamePart, Rank, WORDS, classify, fold};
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
    !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}

/// Its first row has a word above a column of numbers or addresses.
pub(super) fn starts_with_header(rows: &[Row]) -> bool {
    let Some((top, later)) = rows.split_first().filter(|(_, later)| !later.is_empty()) else { return false };
    let holds_names = |column: usize| later.iter().filter_map(|row| row.cell(column)).any(is_name_like);
    (0..top.cells.len().min(MOST_COLUMNS))
        .any(|column| top.cell(column).is_some_and(is_name_like) && !holds_names(column))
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
        let has_first = !holding(&|_, part| part == NamePart::First).is_empty();
        // "Name" beside "Surname" is a first name; beside "Vorname" it is a last one.
        let (parts, ends_with_whole) = match (has_first, last.is_empty(), whole.is_empty()) {
            (true, true, false) => (vec![first, whole], true),
            (true, false, _) => (vec![first, last], false),
            (false, false, _) => (vec![[first, whole].concat(), last], false),
            (_, true, _) => (vec![[first, whole].concat()], false),
        };
        (!found.is_empty()).then_some(Self { parts, ends_with_whole })
    }

    /// Whether a heading for last names was known, and none for first names.
    pub(super) fn lack_first_name(&self) -> bool {
        self.parts[0].is_empty()
    }

    /// With no header: the one or two columns that can only be names.
    pub(super) fn guess(rows: &[Row]) -> Fallible<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if width <= 1 {
            return Ok(Self::exactly([0]));
        }
        let top = &rows[0];
        let later = &rows[rows.len().min(2) - 1..];
        let refuse = |row: &Row, message: &str| Err(Fault::error(row.span, message).hint(NAME_THEM));
        let cells = |column: usize| later.iter().filter_map(move |row| row.cell(column));
        let names: Vec<usize> =
            (0..width.min(MOST_COLUMNS)).filter(|&column| cells(column).any(is_name_like)).collect();
        if top.cells.len() == 1 && later.iter().all(|row| row.cells.len() > 1) {
            return refuse(top, "this row could be a title, or a pupil with one name");
        }
        if starts_with_header(rows) {
            return refuse(top, "this row looks like a header, but none of its headings is known to mean a name");
        }
        // A second column of groups or levels has few different entries, or stands beside whole names.
        let are_two_parts = |first: usize, last: usize| {
            let is_repetitive =
                cells(last).count() >= 4 && cells(last).collect::<HashSet<_>>().len() * 2 <= later.len();
            let follows_whole =
                cells(first).all(|cell| cell.contains(' ')) && !cells(last).any(|cell| cell.contains(' '));
            !is_repetitive && !follows_whole
        };
        match names[..] {
            [only] => Ok(Self::exactly([only])),
            [first, last] if are_two_parts(first, last) => Ok(Self::exactly([first, last])),
            _ => {
                let widest = rows.iter().find(|row| row.cells.len() == width).unwrap_or(top);
                refuse(widest, &format!("this row has {width} cells, and no header says which hold the name"))
            }
        }
    }

    fn filled<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        self.parts.iter().filter_map(|columns| columns.iter().find_map(|&column| row.cell(column))).collect()
    }

    pub(super) fn is_complete(&self, row: &Row) -> bool {
        self.filled(row).len() == self.parts.len()
    }

    pub(super) fn holds(&self, column: usize) -> bool {
        self.parts.iter().any(|columns| columns.contains(&column))
    }

    pub(super) fn name(&self, row: &Row) -> String {
        let parts = self.filled(row);
        let [first, last] = parts[..] else { return parts.join(" ") };
        let holds = |whole: &str, part: &str| {
            whole != part && format!(" {} ", whole.replace(',', "")).contains(&format!(" {part} "))
        };
        let mut first_names = self.parts[0].iter().filter_map(|&column| row.cell(column));
        match first_names.find(|name| self.ends_with_whole && holds(last, name)) {
            Some(in_whole) => last.replacen(in_whole, first, 1),
            None if holds(first, last) => first.into(),
            None => format!("{first} {last}"),
        }
    }
}
