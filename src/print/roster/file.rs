//! A class list's file as rows, whatever saved it.

use std::error::Error;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Range, Reader, SheetVisible};

use super::columns::Columns;
use super::hidden::{self, Hidden};
use super::rows::{self, Row, tidy_cell};
use crate::diagnostic::{Diagnostic, Fallible, Fault, Severity, Span};
use crate::files::shown;
use crate::source::{LARGEST_TEXT, Source, read_bytes};

pub(crate) struct RosterFile {
    /// A spreadsheet has a line for each of its rows.
    pub source: Source,
    pub(super) rows: Fallible<Vec<Row>>,
    /// The worksheet's levels, by which a column of them is known when it has no heading.
    pub(super) levels: Vec<String>,
}

impl RosterFile {
    pub(crate) fn open(file: &Path, levels: &[String], notes: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let name = shown(file);
        let bytes = read_bytes(file, &name, LARGEST_TEXT)?;
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "xlsx" | "xlsm" | "ods" => Self::of_workbook(name, &bytes, levels, notes),
            "xls" | "numbers" | "docx" | "doc" | "odt" | "pdf" => {
                let refusal = Diagnostic::error(name, "a class list cannot be read from this kind of file");
                Err(refusal.hint("save it as CSV, `.xlsx` or `.ods`"))
            }
            _ => Ok(Self::of_text(Source::decode(name, bytes)?, levels, notes)),
        }
    }

    /// A pupil's name must be right, so a guess at the encoding is a warning here.
    pub(crate) fn of_text(source: Source, levels: &[String], notes: &mut Vec<Diagnostic>) -> Self {
        let hint = "a spreadsheet calls that \"CSV UTF-8\"; `.xlsx` will also do";
        notes.extend(
            source.encoding_notes().map(|note| source.locate(note.hint(hint)).with_severity(Severity::Warning)),
        );
        let rows = rows::from_text(&source.text, levels);
        Self { source, rows, levels: levels.to_vec() }
    }

    /// Its first tab that is no cover.
    fn of_workbook(
        name: String,
        bytes: &[u8],
        levels: &[String],
        notes: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let tabs = shown_tabs(bytes).map_err(|error| {
            Diagnostic::error(&name, format!("this spreadsheet cannot be read: {error}"))
                .hint("open it, and save it again with no password, or as CSV")
        })?;
        let has_several = tabs.len() > 1;
        let any_header = tabs.iter().any(Tab::has_header);
        let at = tabs.iter().position(|tab| !tab.is_cover()).unwrap_or(0);
        let tab = tabs.into_iter().nth(at).unwrap_or_default();
        if has_several {
            let note = Diagnostic::note(&name, format!("only the tab `{}` is read", tab.name));
            notes.push(note.hint("for another class, hide the other tabs"));
        }
        let rows = if any_header && !tab.has_header() {
            let message = "this tab could be a cover or the class, since only a later one has a header";
            let hint = format!("if `{}` is a cover, hide it; if it is the class, hide the others", tab.name);
            Err(Fault::error(tab.rows[0].span, message).hint(hint))
        } else {
            Ok(tab.rows)
        };
        Ok(Self { source: Source::new(name, tab.text), rows, levels: levels.to_vec() })
    }
}

/// The cells that one sheet of a workbook shows.
#[derive(Default)]
struct Tab {
    name: String,
    /// A line for each row, for diagnostics to quote.
    text: String,
    rows: Vec<Row>,
}

/// The tabs that are shown and not empty.
fn shown_tabs(bytes: &[u8]) -> Result<Vec<Tab>, Box<dyn Error>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let mut hidden = hidden::by_tab(bytes)?;
    let mut tabs = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
        let cells = workbook.worksheet_range(&sheet.name)?;
        tabs.push(Tab::new(&sheet.name, &cells, &hidden.remove(&sheet.name).unwrap_or_default()));
    }
    tabs.retain(|tab| !tab.rows.is_empty());
    Ok(tabs)
}

impl Tab {
    fn new(name: &str, range: &Range<Data>, hidden: &Hidden) -> Self {
        let (top, left) = range.start().map_or((0, 0), |(top, left)| (top as usize, left as usize));
        let mut text = "\n".repeat(top);
        let mut records: Vec<(Vec<String>, Span)> = Vec::new();
        if top > 0 {
            records.push((Vec::new(), Span::default()));
        }
        for (row, values) in (top..).zip(range.rows()) {
            let mut cells = vec![String::new(); left];
            for (column, value) in (left..).zip(values) {
                cells.push(if hidden.contains(row, column) { String::new() } else { tidy_cell(&value.to_string()) });
            }
            let start = text.len();
            text.push_str(cells.join("\t").trim_end());
            if text.len() > start {
                records.push((cells, Span::from(start..text.len())));
            } else if values.iter().all(|value| value.to_string().trim().is_empty()) {
                // A blank row leaves a gap, and a hidden one does not.
                records.push((Vec::new(), Span::default()));
            }
            text.push('\n');
        }
        Self { name: name.into(), text, rows: rows::from_records(records) }
    }

    /// A header in the last row heads nothing.
    fn has_header(&self) -> bool {
        (0..self.rows.len().saturating_sub(1)).any(|at| Columns::under(&self.rows, at).is_some())
    }

    /// It has no header, and at least half of its rows are titles or remarks.
    fn is_cover(&self) -> bool {
        let titles = self.rows.iter().filter(|row| row.looks_like_title() || row.first_filled().contains(':'));
        !self.has_header() && titles.count() * 2 >= self.rows.len()
    }
}
