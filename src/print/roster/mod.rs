//! A class list, as teachers really save it. Where it could be read in two ways, it is an error.
//!
//! The maker's page reads lists by the same rules, and both are tested on `tests/rosters/`.

mod columns;
mod file;
mod headings;
mod rows;

use crate::diagnostic::{Fallible, Fault, Span, counted};
use columns::{Columns, NAME_THEM, starts_with_header};
pub(crate) use file::RosterFile;
pub(crate) use headings::HEADINGS_JSON;
use headings::{WORDS, fold};
use rows::Row;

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
        let rows = rows::split(&self.source.text, self.separator)?;
        let tables = tables(&rows, chosen, notes)?;
        let pupils = tables[0].pupils(chosen.is_empty(), notes)?;
        // A later table may list the class again, but another class must not be dropped or mixed in.
        for table in &tables[1..] {
            let others = table.pupils(false, &mut Vec::new())?;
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
fn tables<'a>(rows: &'a [Row], chosen: &[String], notes: &mut Vec<Fault>) -> Fallible<Vec<Table<'a>>> {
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
        // In a list of "Pupil 1", "Pupil 2", ... the first row is like the rest.
        let has_titles = !rows.iter().skip(3).chain(rows.last()).any(Row::looks_like_title);
        end = rows.iter().take_while(|row| has_titles && row.looks_like_title()).count();
        let columns = if numbers.is_empty() { Columns::guess(&rows[end..])? } else { Columns::exactly(numbers) };
        let header = rows.get(end).filter(|_| starts_with_header(&rows[end..]));
        tables.push(Table { header, columns, rows: &rows[end + usize::from(header.is_some())..] });
    }
    notes.extend(rows[..end].iter().map(|row| Fault::note(row.span, "this row is taken for a title, not a pupil")));
    Ok(tables)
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
    fn pupils(&self, is_wary: bool, notes: &mut Vec<Fault>) -> Fallible<Vec<Pupil>> {
        if let Some(header) = self.header.filter(|header| self.columns.lack_first_name() && header.cells.len() > 1) {
            return Err(Fault::error(header.span, "no heading here is known to mean a first name").hint(NAME_THEM));
        }
        let level = self.header.and_then(|row| row.cells.iter().position(|cell| WORDS.level.contains(&fold(cell))));
        let mut pupils = Vec::new();
        for row in self.rows {
            let name = self.columns.name(row);
            let refuse = |message: &str, hint: &str| Fault::error(row.span, message).hint(hint);
            let label =
                if name.contains(char::is_alphabetic) { &name } else { row.filled().next().unwrap_or_default() };
            if WORDS.summary.iter().any(|word| word == fold(label).trim_end_matches(char::is_numeric)) {
                notes.push(Fault::note(row.span, "this row is taken for a summary, not a pupil"));
            } else if self.header.is_some_and(|header| row.cells.len() > header.cells.len()) {
                return Err(refuse("this row has more cells than the header", "put quotes around a name with a comma"));
            } else if name.is_empty() {
                return Err(refuse("this row has no name", "fill it in, or remove the row").hint(NAME_THEM));
            } else if is_wary && self.is_unlike_the_rest(row) {
                let fault = refuse("this row is unlike the others, and may be no pupil", "if it is not, remove it");
                return Err(fault.hint(format!("if it is, {NAME_THEM}")));
            } else {
                let level = level.and_then(|column| row.cell(column)).map(Into::into);
                pupils.push(Pupil { name, level, span: row.span });
            }
        }
        Ok(pupils)
    }

    /// It has half a name or stands apart, and also lacks something that every ordinary row has.
    fn is_unlike_the_rest(&self, row: &Row) -> bool {
        let is_ordinary = |row: &&Row| self.columns.is_complete(row) && !row.follows_blank;
        let Some(sample) = self.rows.iter().find(is_ordinary).filter(|_| !is_ordinary(&row)) else { return false };
        let mut lacking = (0..sample.cells.len()).filter(|&at| !self.columns.holds(at) && row.cell(at).is_none());
        lacking.any(|column| self.rows.iter().filter(is_ordinary).all(|other| other.cell(column).is_some()))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// As a `.expected` file says it. A first line `columns A,B` there gives `--name-columns`.
    fn outcome(file: &Path, chosen: &[String]) -> String {
        let roster = RosterFile::open(file, &mut Vec::new()).unwrap();
        let line =
            |pupil: Pupil| pupil.name + &pupil.level.map(|level| format!("\t{level}")).unwrap_or_default() + "\n";
        match roster.pupils(chosen, &mut Vec::new()) {
            Ok(pupils) => pupils.into_iter().map(line).collect(),
            Err(fault) => format!("error {} {}\n", roster.source.line_at(fault.span.start), fault.message),
        }
    }

    #[test]
    fn a_header_in_an_unknown_language_is_no_pupil_when_columns_are_given_by_number() {
        let list = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters/unknown-header.csv"));
        assert_eq!(outcome(list, &["1".into()]), "Zoë Núñez\nTom O'Brien\n");
    }

    #[test]
    fn each_list_gives_what_is_expected_beside_it() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters")).unwrap();
        let lists = files.map(|file| file.unwrap().path()).filter(|file| file.extension().unwrap() != "expected");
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
