//! Plain grids of squares: empty ones to shade, and a program's pixels.

use std::fmt::Write;

use super::canvas::{CREAM, Canvas, EDGE, runs, write_card};
use super::cards::{END_MARGIN, MARGIN, PITCH, number_lines};
use super::{Drawing, Palette};
use crate::codes::grid::{Grid, Position};
use crate::locale::{Words, say};

const LARGEST_PIXEL: usize = 16;
const LARGEST_RULED_PIXEL: usize = 24;
const LARGEST_PICTURE: usize = 400;

/// With the number of its first row and column, it is labelled, and lines up with any other grid of cards.
pub(crate) fn empty_cards((rows, columns): (usize, usize), first: Option<usize>, words: &Words) -> Drawing {
    let (before, after) = if first.is_some() { (MARGIN, END_MARGIN) } else { (0, 0) };
    let centre = |line: usize| before + line * PITCH + PITCH / 2;
    let xs: Vec<usize> = (0..columns).map(centre).collect();
    let ys: Vec<usize> = (0..rows).map(centre).collect();
    let mut outline = String::new();
    for &y in &ys {
        xs.iter().for_each(|&x| write_card(&mut outline, (x, y)));
    }
    let mut canvas = Canvas::default();
    canvas.path(outline, format_args!(r##"fill="#fff" stroke="{EDGE}" stroke-width="1.4""##));
    if let Some(first) = first {
        number_lines(&mut canvas, &xs, &ys, first);
    }
    let side = |lines: usize| before + lines * PITCH + after;
    canvas.finish(side(columns), side(rows), say!(words, "empty-cards-alt", rows = rows, columns = columns))
}

/// The outline of the squares that are `chosen`, as one rectangle for each run along a row.
pub(super) fn outline_of(
    size: (usize, usize),
    side: usize,
    margin: usize,
    chosen: impl Fn(Position) -> bool,
) -> String {
    let (rows, columns) = size;
    let mut outline = String::new();
    for row in 0..rows {
        for (column, length) in runs(columns, |column| chosen((row, column))) {
            let width = length * side;
            let _ = write!(outline, "M{} {}h{width}v{side}h-{width}z", margin + column * side, margin + row * side);
        }
    }
    outline
}

/// If it `is_ruled`, its pixels are larger and have lines between them, so that they can be counted.
pub(crate) fn pixels(grid: &Grid, palette: &Palette, is_ruled: bool, alt: String) -> Drawing {
    let (rows, columns) = grid.size();
    let side = (LARGEST_PICTURE / rows.max(columns)).min(if is_ruled { LARGEST_RULED_PIXEL } else { LARGEST_PIXEL });
    let values: Vec<&[u8]> = grid.rows().collect();
    let mut canvas = Canvas::default();
    for (value, face) in palette.faces.iter().enumerate() {
        let outline = outline_of(grid.size(), side, 1, |(row, column)| usize::from(values[row][column]) == value);
        if !outline.is_empty() {
            let fill = if is_ruled && face.fill == CREAM { "#fff" } else { &face.fill };
            canvas.path(outline, format_args!(r#"fill="{fill}" shape-rendering="crispEdges""#));
        }
    }
    if is_ruled {
        let across = (1..rows).map(|row| format!("M1 {}h{}", 1 + row * side, columns * side));
        let down = (1..columns).map(|column| format!("M{} 1v{}", 1 + column * side, rows * side));
        let width = side as f64 / LARGEST_RULED_PIXEL as f64;
        canvas
            .path(String::from_iter(across.chain(down)), format_args!(r#"stroke="{EDGE}" stroke-width="{width:.2}""#));
    }
    canvas.rectangle((1, 1), (columns * side, rows * side), 0, format_args!(r#"fill="none" stroke="{EDGE}""#));
    canvas.finish(columns * side + 2, rows * side + 2, alt)
}
