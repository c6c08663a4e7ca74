//! A class list, as teachers really save it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::{Fallible, Fault, Span, counted};

/// Headings as `fold` leaves them, and after any of `PEOPLE` is taken off the front.
const FIRST: [&str; 8] = ["firstname", "first", "forename", "givenname", "given", "prenom", "vorname", "firstnames"];
const LAST: [&str; 10] = [
    "lastname",
    "last",
    "surname",
    "familyname",
    "family",
    "apellido",
    "apellidos",
    "nachname",
    "nomdefamille",
    "secondname",
];
const WHOLE: [&str; 9] =
    ["", "name", "names", "fullname", "nombre", "nombres", "nombrecompleto", "nombreyapellidos", "nom"];
const PEOPLE: [&str; 11] = [
    "pupils",
    "pupil",
    "students",
    "student",
    "children",
    "child",
    "learner",
    "alumnos",
    "alumno",
    "estudiante",
    "legal",
];
const TITLE_WORDS: [&str; 16] = [
    "class", "year", "grade", "room", "form", "list", "roster", "register", "school", "period", "report", "export",
    "clase", "curso", "lista", "klasse",
];
const HEADER_HINT: &str = "add a first row that names the columns, as `First name,Last name`, or save one name a line";

struct Row {
    cells: Vec<String>,
    span: Span,
}

/// The names, and notes on how the list was read.
pub(crate) fn read(text: &str) -> Fallible<(Vec<String>, Vec<Fault>)> {
    let mut rows = rows(text)?;
    // A pupil called Child or Last is no header: only titles, which are narrower, stand above one.
    let is_under_titles =
        |at: usize| rows[..at].iter().all(|above| above.filled() < rows[at].filled() || above.looks_like_title());
    let header = rows.iter().take(10).enumerate().find_map(|(at, row)| {
        Some((at, name_columns(&row.cells).filter(|columns| columns.len() > 1 || is_under_titles(at))?))
    });
    let titles: Vec<Row> = rows.drain(..header.as_ref().map_or_else(|| title_rows(&rows), |(at, _)| *at)).collect();
    let columns = match header {
        Some((_, columns)) => {
            let width = rows.remove(0).cells.len();
            if let Some(row) = rows.iter().find(|row| row.cells.len() > width) {
                return Err(Fault::error(row.span, "this row has more cells than the header")
                    .hint("put quotes around a name that holds a comma"));
            }
            columns
        }
        None => guess_columns(&rows)?,
    };
    let total = rows.pop_if(|row| {
        row.cells
            .iter()
            .find(|cell| !cell.is_empty())
            .is_some_and(|cell| fold(cell).trim_end_matches(char::is_numeric) == "total")
    });
    let name = |row: &Row| {
        let parts = columns.iter().filter_map(|&column| row.cells.get(column)).filter(|cell| !cell.is_empty());
        // Beside "First name", a column called "Name" may hold the last name or the whole one.
        let name = match parts.map(String::as_str).collect::<Vec<_>>()[..] {
            [first, whole] if whole.starts_with(&format!("{first} ")) => whole.into(),
            ref parts => parts.join(" "),
        };
        Some(name)
            .filter(|name| !name.is_empty())
            .ok_or_else(|| Fault::error(row.span, "this row has no name").hint("fill it in, or remove the row"))
    };
    let names: Vec<String> = rows.iter().map(name).collect::<Fallible<_>>()?;
    if names.is_empty() {
        return Err(Fault::error(0..1, "there are no names in this class list").hint("write one name a line"));
    }
    let passed_over = titles
        .iter()
        .chain(&total)
        .map(|row| Fault::note(row.span, "this row is taken for a title or a total, not a pupil"));
    // Said every time, since a header in another language would be taken for a pupil.
    let read = Fault::note(
        rows[0].span,
        format!("read {}, from `{}` to `{}`", counted(names.len(), "name"), names[0], names[names.len() - 1]),
    );
    Ok((names, passed_over.chain([read]).collect()))
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn looks_like_title(&self) -> bool {
        let text = self.cells.join(" ");
        let has_title_word = text.split_whitespace().any(|word| TITLE_WORDS.contains(&fold(word).as_str()));
        self.filled() == 1 && (has_title_word || text.ends_with(':') || text.contains(|c: char| c.is_ascii_digit()))
    }
}

fn rows(text: &str) -> Fallible<Vec<Row>> {
    // Excel may state the separator in a first line of its own.
    let stated = text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let start = if stated.is_some() { text.find('\n').map_or(text.len(), |at| at + 1) } else { 0 };
    let body = &text[start..];
    let lines = || body.lines().map(str::trim).filter(|line| !line.is_empty());
    let has_header =
        lines().take(10).any(|line| line.contains(',') && name_columns(&line.split(',').collect::<Vec<_>>()).is_some());
    let holding = |separator: char| lines().filter(|line| line.contains(separator)).count();
    // With no header, "Lovelace, Ada" is one name, typed that way round.
    let commas_part_cells = has_header
        || body.contains('"')
        || lines().any(|line| line.replace(", ", "").contains(',') || line.matches(',').count() > 1);
    let candidates =
        [(',', if commas_part_cells { holding(',') } else { 0 }), (';', holding(';')), ('\t', holding('\t'))];
    let likeliest = candidates.into_iter().filter(|(_, lines)| *lines > 0).max_by_key(|(_, lines)| *lines);
    let separator = stated.or(likeliest.map(|(separator, _)| separator as u8)).unwrap_or(b'\t');
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| {
            Fault::error(0..1, format!("this class list cannot be read: {error}")).hint("save it as CSV")
        })?;
        let offset = start + record.position().map_or(0, |position| position.byte() as usize);
        let from_here = text.get(offset..).unwrap_or_default().trim_start_matches('\n');
        let line_start = text.len() - from_here.len();
        let span = Span::from(line_start..line_start + from_here.lines().next().unwrap_or_default().len());
        if record.iter().any(|cell| cell.contains('\n')) && text[line_start..].matches('"').count() % 2 == 1 {
            return Err(Fault::error(span, "a quote in this row is never closed").hint("close it, or remove it"));
        }
        let mut cells: Vec<String> =
            record.iter().map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        rows.extend((!cells.is_empty()).then_some(Row { cells, span }));
    }
    Ok(rows)
}

fn fold(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphanumeric() && !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// The columns that hold a name, in the order to print them, if these cells are a header.
fn name_columns<S: AsRef<str>>(cells: &[S]) -> Option<Vec<usize>> {
    let find = |known: &[&str]| {
        cells.iter().map(|cell| fold(cell.as_ref())).position(|heading| {
            !heading.is_empty()
                && known.contains(&PEOPLE.iter().find_map(|person| heading.strip_prefix(person)).unwrap_or(&heading))
        })
    };
    // "Name" beside "Surname" is a first name; beside "Vorname" it is a last one.
    match (find(&FIRST), find(&WHOLE[1..]).or_else(|| find(&WHOLE)), find(&LAST)) {
        (Some(first), _, Some(last)) | (None, Some(first), Some(last)) | (Some(first), Some(last), None) => {
            Some(vec![first, last])
        }
        (first, whole, last) => {
            let is_also_a_surname = |&column: &usize| {
                column > 0 && ["child", "last", "first", "given"].contains(&fold(cells[column].as_ref()).as_str())
            };
            first.or(whole).or(last).filter(|column| !is_also_a_surname(column)).map(|only| vec![only])
        }
    }
}

/// How many rows at the top look like a title in a way that the last row does not.
fn title_rows(rows: &[Row]) -> usize {
    if rows.iter().skip(3).chain(rows.last()).any(Row::looks_like_title) {
        0
    } else {
        rows.iter().take_while(|row| row.looks_like_title()).count()
    }
}

/// With no header: the one or two columns that can be names.
fn guess_columns(rows: &[Row]) -> Fallible<Vec<usize>> {
    let Some(widest) = rows.iter().rev().max_by_key(|row| row.cells.len()) else { return Ok(Vec::new()) };
    let could_be_names = |&column: &usize| {
        let cells = || rows.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty());
        widest.cells.len() == 1
            || cells().any(|cell| cell.starts_with(|c: char| !c.is_ascii_digit()) && !cell.contains('@'))
    };
    let columns: Vec<usize> = (0..widest.cells.len().min(100)).filter(could_be_names).collect();
    if !(1..=2).contains(&columns.len()) {
        return Err(Fault::error(
            widest.span,
            format!("this row has {} cells, and no header says which hold the name", widest.cells.len()),
        )
        .hint(HEADER_HINT));
    }
    if rows[0].cells.len() == 1 && rows.len() > 1 && rows[1..].iter().all(|row| row.cells.len() > 1) {
        return Err(Fault::error(rows[0].span, "this row could be a title, or a pupil with one name").hint(HEADER_HINT));
    }
    Ok(columns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    /// The names between bars, or the error's message.
    fn names(list: &[u8]) -> String {
        let source = Source::decode("class.csv".into(), list.into()).unwrap();
        read(&source.text).map_or_else(|fault| fault.message, |(names, _)| names.join("|"))
    }

    #[test]
    fn every_usual_way_of_saving_a_list_gives_the_same_names() {
        let table = "Class 4B;;\r\n;;\r\nNo;Surname;First name\r\n1;Núñez;Zoë\r\n\r\n2;O'Brien;Tom\r\n";
        let mut lists: Vec<Vec<u8>> = [
            "Zoë Núñez\nTom O'Brien",
            "\u{feff}Zoë Núñez  \r\n\r\n Tom\u{a0}O'Brien\r\n",
            "Zoe\u{308} Núñez\nTom O'Brien\n",
            "Name\nZoë Núñez\nTom O'Brien\n",
            "Year 4 register\n\nZoë Núñez\nTom O'Brien\n",
            "Zoë,Núñez\nTom,O'Brien\n",
            "Zoë\tNúñez\t\nTom\tO'Brien\t\n",
            "1,Zoë Núñez,zoe@example.org\n2,Tom O'Brien,tom@example.org\n",
            "\"Student ID\",\"Student Name\",\"Form\"\n\"7\",\"Zoë Núñez\",\"4B\"\n,,\n\"8\",\"Tom O'Brien\",\"4B\"\n",
            "Last Name, First Name\nNúñez, Zoë\nO'Brien, Tom\n",
            "sep=;\nApellidos;Nombre\nNúñez;Zoë\nO'Brien;Tom\n",
            "Name;Vorname\nNúñez;Zoë\nO'Brien;Tom\n",
            "Name,Preferred name\nZoë Núñez,Zo\nTom O'Brien,Tommy\nTotal,2\n",
            "Full name,First name\nZoë Núñez,Zoë\nTom O'Brien,Tom\n",
            table,
        ]
        .map(Vec::from)
        .into();
        lists.push(encoding_rs::WINDOWS_1252.encode(table).0.into());
        lists.push(format!("\u{feff}{}", table.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect());
        for list in lists {
            assert_eq!(names(&list), "Zoë Núñez|Tom O'Brien");
        }
    }

    #[test]
    fn odd_names_stay_as_typed() {
        assert_eq!(names(b"Julia,Child\nAda,King\nJames,Last\n"), "Julia Child|Ada King|James Last");
        assert_eq!(names(b"#panic() $x$ <b>\nKing, Jr.\nPupil 2\n"), "#panic() $x$ <b>|King, Jr.|Pupil 2");
    }

    #[test]
    fn an_ambiguous_list_gets_a_message_that_names_the_cause() {
        for (list, message) in [
            ("Ada,Byron,King\nAlan,Mathison,Turing\n", "no header says which hold the name"),
            ("Ann, Bob, Cy\n", "no header says which hold the name"),
            ("Owls\nAda,King\nAlan,Turing\n", "a title, or a pupil with one name"),
            ("Name,Form\n,4B\n", "this row has no name"),
            ("Name,Form\nKing, Ada,4B\n", "more cells than the header"),
            ("\"Ada\nAlan\n", "never closed"),
            ("\n \n", "no names"),
        ] {
            assert!(names(list.as_bytes()).contains(message), "{list}");
        }
    }
}
