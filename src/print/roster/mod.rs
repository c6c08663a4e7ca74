//! A class list, as teachers really save it. Where it could be read in two ways, it is an error.
//!
//! The maker's page reads lists by the same rules, and both are tested on `tests/rosters/`.

mod columns;
mod file;
mod headings;
mod hidden;
mod rows;

use crate::diagnostic::{Fallible, Fault, Span, counted};
use columns::{Columns, NAME_THEM, guess_level, starts_with_header};
pub(crate) use file::RosterFile;
pub(crate) use headings::HEADINGS_JSON;
use headings::{WORDS, fold, has_label, is_labelled};
use rows::{ERROR_VALUE, Row};

const LEFT_OUT: &str = "this row is not taken for a pupil, and is left out";

pub(crate) struct Pupil {
    pub name: String,
    pub level: Option<String>,
    /// Their row.
    pub span: Span,
}

/// The rows under one header, or a whole list that has none.
struct Table<'a> {
    header: Option<&'a Row>,
    columns: Columns,
    rows: &'a [Row],
}

impl RosterFile {
    /// `chosen` are the headings or numbers of the name's columns, if the teacher gave them.
    pub(crate) fn pupils(&self, chosen: &[String], notes: &mut Vec<Fault>) -> Fallible<Vec<Pupil>> {
        let rows = self.rows.as_ref().map_err(Fault::clone)?;
        let tables = tables(rows, chosen, &self.levels, notes)?;
        let pupils = tables[0].pupils(chosen.is_empty(), &self.levels, notes)?;
        // A later table may list the class again, but another class must not be dropped or mixed in.
        for table in &tables[1..] {
            let others = table.pupils(false, &self.levels, &mut Vec::new())?;
            if let Some(other) = others.iter().find(|other| pupils.iter().all(|pupil| pupil.name != other.name)) {
                let fault = Fault::error(other.span, "this pupil is in a later table, and not in the first");
                return Err(fault.hint("keep one class in a file, under one header"));
            }
            notes
                .extend(table.header.map(|row| Fault::note(row.span, "this table repeats the class, and is left out")));
        }
        let (Some(first), Some(last)) = (pupils.first(), pupils.last()) else {
            return Err(Fault::error(0..1, "there are no names in this class list").hint("write one name a line"));
        };
        // Said every time, since a lone heading in another language would be taken for a pupil.
        let read = format!("read {}, from `{}` to `{}`", counted(pupils.len(), "name"), first.name, last.name);
        notes.push(Fault::note(first.span, read));
        Ok(pupils)
    }
}

/// There is at least one.
fn tables<'a>(
    rows: &'a [Row],
    chosen: &[String],
    levels: &[String],
    notes: &mut Vec<Fault>,
) -> Fallible<Vec<Table<'a>>> {
    let numbers: Option<Vec<usize>> = chosen.iter().map(|typed| typed.parse::<usize>().ok()?.checked_sub(1)).collect();
    let columns_under = |at: usize| match &numbers {
        Some(numbers) if numbers.is_empty() => Columns::under(rows, at),
        Some(numbers) => Columns::under(rows, at).map(|_| Columns::exactly(numbers.clone())),
        None => {
            let find = |heading: &String| rows[at].cells.iter().position(|cell| fold(cell) == fold(heading));
            chosen.iter().map(find).collect::<Option<Vec<_>>>().map(Columns::exactly)
        }
    };
    let mut tables = Vec::new();
    let mut end = rows.len();
    for (at, columns) in (0..rows.len()).rev().filter_map(|at| Some((at, columns_under(at)?))) {
        // What stands just above the next header is its title.
        let titles =
            rows[at + 1..end].iter().rev().take_while(|row| end < rows.len() && row.looks_like_title()).count();
        tables.push(Table { header: Some(&rows[at]), columns, rows: &rows[at + 1..end - titles] });
        end = at;
    }
    tables.reverse();
    // A header with nothing under it is a title, such as "Pupils".
    while tables.len() > 1 && tables[0].rows.is_empty() {
        tables.remove(0);
    }
    if tables.is_empty() {
        let Some(numbers) = numbers else { return Err(no_such_heading(rows, chosen)) };
        end = count_titles(rows);
        let columns =
            if numbers.is_empty() { Columns::guess(&rows[end..], levels)? } else { Columns::exactly(numbers) };
        let header = rows.get(end).filter(|_| !chosen.is_empty() && starts_with_header(&rows[end..], levels));
        tables.push(Table { header, columns, rows: &rows[end + usize::from(header.is_some())..] });
    }
    notes.extend(rows[..end].iter().map(|row| Fault::note(row.span, LEFT_OUT)));
    Ok(tables)
}

/// How many rows stand above the first pupil of a list with no header.
fn count_titles(rows: &[Row]) -> usize {
    if let Some(first_item) = rows.iter().position(|row| row.is_item)
        && rows[..first_item].iter().all(|row| row.filled().count() == 1)
    {
        return first_item;
    }
    // In a list of "Pupil 1", "Pupil 2", ... the first row is like the rest.
    let mut later = rows.iter().skip(3).chain(rows.last());
    let is_series = later.any(|row| row.looks_like_title() && !is_labelled(row.first_filled()));
    if is_series { 0 } else { rows.iter().position(|row| !row.looks_like_title()).unwrap_or(0) }
}

fn no_such_heading(rows: &[Row], chosen: &[String]) -> Fault {
    let Some(header) = rows.iter().take(20).rev().max_by_key(|row| row.filled().count()) else {
        return Fault::error(0..1, "there are no names in this class list").hint("write one name a line");
    };
    let is_missing = |heading: &&String| header.filled().all(|cell| fold(cell) != fold(heading));
    let missing = chosen.iter().find(is_missing).unwrap_or(&chosen[0]);
    Fault::error(header.span, format!("no column has the heading `{missing}`")).suggest(missing, header.filled())
}

impl Table<'_> {
    /// If `is_wary`, a row that is unlike the rest is an error.
    fn pupils(&self, is_wary: bool, levels: &[String], notes: &mut Vec<Fault>) -> Fallible<Vec<Pupil>> {
        if let Some(header) = self.header.filter(|_| is_wary) {
            self.columns.check_header(header)?;
        }
        let level = match self.header {
            Some(header) => header.cells.iter().position(|cell| WORDS.level.contains(&fold(cell))),
            None => guess_level(self.rows, levels),
        };
        let usual = self.usual_columns();
        let is_list = self.header.is_none() && self.rows.iter().any(|row| row.is_item);
        let starts_apart = self.header.is_none()
            && !is_list
            && matches!(self.rows, [_, second, third, ..] if second.follows_blank && !third.follows_blank);
        let mut pupils: Vec<Pupil> = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            let name = self.columns.name(row);
            let lacks_usual = usual.iter().any(|&column| row.cell(column).is_none());
            // A gradebook's header may go on for more rows.
            let continues_header = self.header.is_some() && name.is_empty() && pupils.is_empty() && lacks_usual;
            if continues_header || self.is_no_pupil(row) {
                notes.push(Fault::note(row.span, LEFT_OUT));
                continue;
            }
            let is_odd = lacks_usual
                || (is_list && !row.is_item)
                || (starts_apart && at == 0)
                || name.contains(':')
                || has_label(&name);
            let refuse = |message: &str, hint: &str| Fault::error(row.span, message).hint(hint);
            if self.header.is_some_and(|header| row.cells.len() > header.cells.len()) {
                return Err(refuse("this row has more cells than the header", "put quotes around a name with a comma"));
            } else if name.is_empty() {
                return Err(refuse("this row has no name", "fill it in, or remove the row").hint(NAME_THEM));
            } else if ERROR_VALUE.is_match(&name) {
                let message = "this row has an error from a formula in place of a name";
                return Err(refuse(message, "type the name, or remove the row"));
            } else if is_wary && is_odd {
                let fault = refuse("this row is unlike the others, and may be no pupil", "if it is not, remove it");
                return Err(fault.hint(format!("if it is, {NAME_THEM}")));
            }
            let level = level.and_then(|column| row.cell(column)).map(Into::into);
            pupils.push(Pupil { name, level, span: row.span });
        }
        Ok(pupils)
    }

    /// Such as "Points possible" or "Teacher: Ms Shah".
    fn is_no_pupil(&self, row: &Row) -> bool {
        let name = self.columns.name(row);
        let label = if name.contains(char::is_alphabetic) { name.as_str() } else { row.first_filled() };
        let folded = fold(label.split(':').next().unwrap_or(label));
        is_labelled(label) || WORDS.summary.iter().any(|word| word == folded.trim_end_matches(char::is_numeric))
    }

    /// The columns, besides the name's, that are filled in every row that has a whole name and follows no gap.
    fn usual_columns(&self) -> Vec<usize> {
        let ordinary: Vec<&Row> = self
            .rows
            .iter()
            .filter(|row| self.columns.is_complete(row) && !row.follows_blank && !self.is_no_pupil(row))
            .collect();
        (0..ordinary.first().map_or(0, |row| row.cells.len()))
            .filter(|&column| !self.columns.holds(column) && ordinary.iter().all(|row| row.cell(column).is_some()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// As a `.expected` file says it. A first line `columns A,B` there gives `--name-columns`.
    fn outcome(file: &Path, chosen: &[String]) -> String {
        let roster = RosterFile::open(file, &["core".into(), "stretch".into()], &mut Vec::new()).unwrap();
        let line =
            |pupil: Pupil| pupil.name + &pupil.level.map(|level| format!("\t{level}")).unwrap_or_default() + "\n";
        match roster.pupils(chosen, &mut Vec::new()) {
            Ok(pupils) => pupils.into_iter().map(line).collect(),
            Err(fault) => format!("error {} {}\n", roster.source.line_at(fault.span.start), fault.message),
        }
    }

    #[test]
    fn a_header_in_an_unknown_language_is_no_pupil_when_columns_are_given_by_number() {
        let list = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters/headings/unknown-header.csv"));
        assert_eq!(outcome(list, &["1".into()]), "Zoë Núñez\nTom O'Brien\n");
    }

    #[test]
    fn each_list_gives_what_is_expected_beside_it() {
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters")).min_depth(2);
        let files = files.into_iter().map(|file| file.unwrap().into_path());
        let lists = files.filter(|file| file.extension().unwrap() != "expected");
        let lists: Vec<_> = lists.collect();
        assert!(lists.len() > 40);
        for list in lists {
            let expected = std::fs::read_to_string(list.with_extension("expected")).unwrap();
            let (chosen, expected) = match expected.strip_prefix("columns ").and_then(|rest| rest.split_once('\n')) {
                Some((columns, rest)) => (columns.split(',').map(Into::into).collect(), rest),
                None => (Vec::new(), &expected[..]),
            };
            assert_eq!(outcome(&list, &chosen), expected, "{}", list.display());
        }
    }
}
