//! Which rows and columns of a spreadsheet are hidden. calamine does not say, so the file's XML is read for it.

use std::collections::HashMap;
use std::error::Error;
use std::io::{Cursor, Read};
use std::ops::Range;

use roxmltree::{Document, Node};
use zip::ZipArchive;

/// Bounds the memory that one unzipped part takes.
const LARGEST_PART: u64 = 50_000_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// One tab's hidden rows and columns, counted from 0.
#[derive(Default)]
pub(super) struct Hidden {
    rows: Vec<Range<usize>>,
    columns: Vec<Range<usize>>,
}

impl Hidden {
    pub(super) fn contains(&self, row: usize, column: usize) -> bool {
        is_in(&self.rows, row) || is_in(&self.columns, column)
    }
}

/// Both formats list rows and columns in order.
fn is_in(ranges: &[Range<usize>], index: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= index)).is_some_and(|range| range.contains(&index))
}

/// What each tab of an `.xlsx` or `.ods` file hides, by the tab's name.
pub(super) fn by_tab(bytes: &[u8]) -> Result<HashMap<String, Hidden>, Box<dyn Error>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut tabs = HashMap::new();
    if archive.index_for_name("content.xml").is_some() {
        let text = read_part(&mut archive, "content.xml")?;
        let content = Document::parse(&text)?;
        for table in elements(content.root(), "table") {
            let hidden = Hidden { rows: in_ods(table, "row"), columns: in_ods(table, "column") };
            tabs.insert(attribute(table, "name").to_string(), hidden);
        }
        return Ok(tabs);
    }
    // An `.xlsx` workbook gives each tab an id, and its relationships give each id a path.
    let workbook_text = read_part(&mut archive, "xl/workbook.xml")?;
    let links_text = read_part(&mut archive, "xl/_rels/workbook.xml.rels")?;
    let workbook = Document::parse(&workbook_text)?;
    let links = Document::parse(&links_text)?;
    for tab in elements(workbook.root(), "sheet") {
        let id = attribute(tab, "id");
        let link = elements(links.root(), "Relationship").into_iter().find(|link| attribute(*link, "Id") == id);
        let target = attribute(link.ok_or("a tab is missing")?, "Target");
        let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
        let text = read_part(&mut archive, &path)?;
        let sheet = Document::parse(&text)?;
        tabs.insert(attribute(tab, "name").to_string(), in_xlsx(sheet.root()));
    }
    Ok(tabs)
}

fn in_xlsx(sheet: Node) -> Hidden {
    let mut hidden = Hidden::default();
    let mut row_number: usize = 0;
    for row in elements(sheet, "row") {
        row_number = attribute(row, "r").parse().unwrap_or(row_number.saturating_add(1));
        if matches!(attribute(row, "hidden"), "1" | "true") {
            hidden.rows.push(row_number.saturating_sub(1)..row_number);
        }
    }
    for columns in elements(sheet, "col") {
        let first: usize = attribute(columns, "min").parse().unwrap_or(0);
        let last: usize = attribute(columns, "max").parse().unwrap_or(first);
        if matches!(attribute(columns, "hidden"), "1" | "true") {
            hidden.columns.push(first.saturating_sub(1)..last);
        }
    }
    hidden
}

/// `axis` is "row" or "column". One element may stand for a run of them.
fn in_ods(table: Node, axis: &str) -> Vec<Range<usize>> {
    let repeats = format!("number-{axis}s-repeated");
    let mut hidden = Vec::new();
    let mut start: usize = 0;
    for run in elements(table, &format!("table-{axis}")) {
        let end = start.saturating_add(attribute(run, &repeats).parse().unwrap_or(1));
        if matches!(attribute(run, "visibility"), "collapse" | "filter") {
            hidden.push(start..end);
        }
        start = end;
    }
    hidden
}

fn read_part(archive: &mut Archive, path: &str) -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    archive.by_name(path)?.take(LARGEST_PART).read_to_string(&mut text)?;
    Ok(text)
}

/// The descendants with this name, in any namespace.
fn elements<'a, 'input>(parent: Node<'a, 'input>, name: &str) -> Vec<Node<'a, 'input>> {
    parent.descendants().filter(|node| node.tag_name().name() == name).collect()
}

/// The attribute with this name, in any namespace. It is empty if there is none.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attributes().find(|found| found.name() == name).map_or("", |found| found.value())
}
