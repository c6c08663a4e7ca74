//! Plain grids of squares: empty ones to shade, and a program's pixels.

use std::fmt::Write;

use super::canvas::{Canvas, EDGE, write_card};
use super::cards::{END_MARGIN, MARGIN, PITCH, number_lines};
use super::{Drawing, Palette};
use crate::codes::grid::Grid;
use crate::locale::{Words, say};

const LARGEST_PIXEL: usize = 16;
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

pub(crate) fn pixels(grid: &Grid, palette: &Palette, alt: String) -> Drawing {
    let (rows, columns) = grid.size();
    let side = (LARGEST_PICTURE / rows.max(columns)).min(LARGEST_PIXEL);
    let mut outlines = vec![String::new(); grid.colours().into()];
    for (row, values) in grid.rows().enumerate() {
        let mut x = 1;
        for run in values.chunk_by(|a, b| a == b) {
            let width = run.len() * side;
            let _ = write!(outlines[usize::from(run[0])], "M{x} {}h{width}v{side}h-{width}z", 1 + row * side);
            x += width;
        }
    }
    let mut canvas = Canvas::default();
    for (outline, face) in outlines.iter().zip(&palette.faces).filter(|(outline, _)| !outline.is_empty()) {
        canvas.path(outline, format_args!(r#"fill="{}" shape-rendering="crispEdges""#, face.fill));
    }
    canvas.rectangle((1, 1), (columns * side, rows * side), 0, format_args!(r#"fill="none" stroke="{EDGE}""#));
    canvas.finish(columns * side + 2, rows * side + 2, alt)
}
