//! A QR code that scans, and a map of its bytes.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::Drawing;
use super::canvas::{CHARCOAL, Canvas, runs};
use super::squares::outline_of;
use crate::codes::grid::Position;
use crate::codes::qr::{Owner, Symbol};
use crate::locale::{Words, say};

/// The most bytes whose numbers have room on the map.
const MOST_NUMBERED: usize = 70;

/// Black on white in any theme, inside the margin of four modules that scanners need.
pub(crate) fn code(modules: &[Vec<u8>], alt: String) -> Drawing {
    const QUIET: usize = 4;
    let size = modules.len();
    let module = (330 / (size + 2 * QUIET)).clamp(3, 10);
    let side = (size + 2 * QUIET) * module;
    let mut canvas = Canvas::default();
    canvas.rectangle((0, 0), (side, side), 0, r##"fill="#fff""##);
    let darks = outline_of((size, size), module, QUIET * module, |(row, column)| modules[row][column] == 1);
    canvas.path(darks, r##"fill="#000" shape-rendering="crispEdges""##);
    canvas.finish(side, side, alt)
}

/// Each byte outlined and numbered: data white, check bytes tinted, and the `destroyed` ones dark.
pub(crate) fn map(symbol: &Symbol, shown: &[Vec<u8>], destroyed: &BTreeSet<usize>, words: &Words) -> Drawing {
    const MARGIN: usize = 2;
    let size = symbol.size();
    let module = (380 / size).clamp(3, 14);
    let owner = |(row, column): Position| symbol.owners[row][column];
    let is_byte = |at: Position, is: &dyn Fn(usize) -> bool| matches!(owner(at), Owner::Byte(byte) if is(byte));
    let is_fixed_dark = |at: Position| owner(at) == Owner::Fixed && shown[at.0][at.1] == 1;
    let layers: [(&str, &dyn Fn(Position) -> bool); 5] = [
        ("#e9e6e0", &|_| true),
        ("#8f8a82", &is_fixed_dark),
        ("#fff", &|at| is_byte(at, &|_| true)),
        ("#a9cfe9", &|at| is_byte(at, &|byte| byte >= symbol.data_bytes.len())),
        ("#8f2a08", &|at| is_byte(at, &|byte| destroyed.contains(&byte))),
    ];
    let mut canvas = Canvas::default();
    for (fill, chosen) in layers {
        let outline = outline_of((size, size), module, MARGIN, chosen);
        canvas.path(outline, format_args!(r#"fill="{fill}" shape-rendering="crispEdges""#));
    }
    let width = if module > 6 { "1.2" } else { ".5" };
    canvas.path(borders(symbol, module, MARGIN), format_args!(r#"stroke="{CHARCOAL}" stroke-width="{width}""#));
    if symbol.blocks.len() <= MOST_NUMBERED {
        for (fill, are_destroyed) in [(CHARCOAL, false), ("#fff", true)] {
            let bytes = (0..symbol.blocks.len()).filter(|byte| destroyed.contains(byte) == are_destroyed);
            let labels = bytes.map(|byte| {
                let (down, across) = label_place(symbol, byte);
                ((MARGIN + across * module / 2, MARGIN + down * module / 2 + 5), byte.to_string())
            });
            canvas.texts(format_args!(r#"class="d-label" fill="{fill}""#), labels);
        }
    }
    let mut alt = say!(words, "qr-alt-map", data = symbol.data_bytes.len(), check = symbol.check_bytes.len());
    if !destroyed.is_empty() {
        alt = format!("{alt} {}", say!(words, "qr-alt-destroyed", bytes = words.list(destroyed)));
    }
    canvas.finish(size * module + 2 * MARGIN, size * module + 2 * MARGIN, alt)
}

/// The edges at which the owner changes, and the frame.
fn borders(symbol: &Symbol, module: usize, margin: usize) -> String {
    let size = symbol.size();
    let owner = |row: usize, column: usize| symbol.owners.get(row).and_then(|line| line.get(column));
    let mut outline = String::new();
    for line in 0..=size {
        let before = line.wrapping_sub(1);
        let level = margin + line * module;
        for (start, length) in runs(size, |column| owner(before, column) != owner(line, column)) {
            let _ = write!(outline, "M{} {level}h{}", margin + start * module, length * module);
        }
        for (start, length) in runs(size, |row| owner(row, before) != owner(row, line)) {
            let _ = write!(outline, "M{level} {}v{}", margin + start * module, length * module);
        }
    }
    outline
}

/// In half modules: the middle of the byte's largest rectangle that is two modules wide, or failing that one.
fn label_place(symbol: &Symbol, byte: usize) -> Position {
    let size = symbol.size();
    let is_own = |row: usize, column: usize| row < size && symbol.owners[row].get(column) == Some(&Owner::Byte(byte));
    let corners =
        (0..size * size).map(|index| (index / size, index % size)).filter(|&(row, column)| is_own(row, column));
    let rectangles = corners.flat_map(|(row, column)| {
        (1..=2).map(move |width| {
            let height = (row..).take_while(|&row| (column..column + width).all(|column| is_own(row, column))).count();
            (width * width * height, (2 * row + height, 2 * column + width))
        })
    });
    rectangles.max_by_key(|(room, _)| *room).map_or((0, 0), |(_, middle)| middle)
}
