//! Plain grids of squares: empty ones to shade, and a program's pixels.

use std::fmt::Write;

use super::canvas::{Canvas, EDGE};
use super::cards::PITCH;
use super::{Drawing, Palette};
use crate::codes::grid::Grid;
use crate::locale::{Words, say};

const LARGEST_PIXEL: usize = 16;
const LARGEST_PICTURE: usize = 400;

pub(crate) fn empty_cards((rows, columns): (usize, usize), words: &Words) -> Drawing {
    let mut outline = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let _ = write!(
            outline,
            "M{} {}h20q4 0 4 4v20q0 4-4 4h-20q-4 0-4-4v-20q0-4 4-4z",
            column * PITCH + 6,
            row * PITCH + 2
        );
    }
    let mut canvas = Canvas::default();
    canvas.path(outline, format_args!(r##"fill="#fff" stroke="{EDGE}" stroke-width="1.4""##));
    canvas.finish(columns * PITCH, rows * PITCH, say!(words, "empty-cards-alt", rows = rows, columns = columns))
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
