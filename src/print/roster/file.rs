//! A class list's file as text, whatever saved it.

use std::io::Cursor;
use std::path::Path;

use calamine::{Reader, SheetVisible};

use super::rows::tidy_cell;
use crate::diagnostic::{Diagnostic, Severity};
use crate::files::shown;
use crate::source::{LARGEST_TEXT, Source, read_bytes};

pub(crate) struct RosterFile {
    /// A spreadsheet has a line for each of its rows.
    pub source: Source,
    /// Between cells, if it is known.
    pub separator: Option<u8>,
}

impl RosterFile {
    pub(crate) fn open(file: &Path, notes: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let name = shown(file);
        let bytes = read_bytes(file, &name, LARGEST_TEXT)?;
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "xlsx" | "xlsm" | "xls" | "ods" => Self::of_workbook(name, bytes, notes),
            "numbers" | "docx" | "doc" | "odt" | "pdf" => {
                let refusal = Diagnostic::error(name, "a class list cannot be read from this kind of file");
                Err(refusal.hint("save it as CSV, `.xlsx` or `.ods`"))
            }
            _ => Self::of_text(name, bytes, notes),
        }
    }

    /// A pupil's name must be right, so a guess at the encoding is a warning here.
    fn of_text(name: String, bytes: Vec<u8>, notes: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let source = Source::decode(name, bytes)?;
        let hint = "a spreadsheet calls that \"CSV UTF-8\"; `.xlsx` will also do";
        notes.extend(
            source.encoding_notes().map(|note| source.locate(note.hint(hint)).with_severity(Severity::Warning)),
        );
        Ok(Self { source, separator: None })
    }

    /// Its first sheet that is shown and not empty.
    fn of_workbook(name: String, bytes: Vec<u8>, notes: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let unreadable = |error: calamine::Error| {
            Diagnostic::error(&name, format!("this spreadsheet cannot be read: {error}"))
                .hint("open it, and save it again with no password, or as CSV")
        };
        let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
        let mut sheets = Vec::new();
        for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
            let cells = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
            sheets.extend(cells.start().map(|(top, left)| (sheet.name.clone(), top, left, cells)));
        }
        if let [(first, ..), _, ..] = &sheets[..] {
            let note = Diagnostic::note(&name, format!("only the first sheet, `{first}`, is read"));
            notes.push(note.hint("for another class, move its sheet to the front"));
        }
        let mut text = String::new();
        if let Some((_, top, left, cells)) = sheets.first() {
            text = "\n".repeat(*top as usize);
            for row in cells.rows() {
                let cells: Vec<String> = row.iter().map(|cell| quoted(tidy_cell(&cell.to_string()))).collect();
                text += &format!("{}{}\n", "\t".repeat(*left as usize), cells.join("\t"));
            }
        }
        Ok(Self { source: Source::new(name, text), separator: Some(b'\t') })
    }
}

fn quoted(cell: String) -> String {
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
