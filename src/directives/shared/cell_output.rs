//! What a cell printed and drew, as figures.

use super::cards;
use super::programs::Chain;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::Call;
use crate::figure::cards::Look;
use crate::figure::squares::pixels;
use crate::figure::{Drawing, Figure, Palette, Piece, css_colour};
use crate::locale::say;
use crate::pictures::without_metadata;
use crate::python::{Chunk, GridStyle, Run};

/// What it printed, with no final newline.
pub(crate) fn stdout(run: &Run) -> String {
    let mut printed = String::new();
    for chunk in &run.output {
        if let Chunk::Text { text } | Chunk::Prompt { text } = chunk {
            printed += text;
        }
    }
    printed.strip_suffix('\n').unwrap_or(&printed).into()
}

pub(crate) fn figures(call: &Call, chain: &Chain, run: &Run) -> Checked<Vec<Figure>> {
    let mut figures = Vec::new();
    for chunk in &run.output {
        match (chunk, figures.last_mut()) {
            (Chunk::Grid { rows, colours, style }, _) => {
                add_picture(&mut figures, picture(call, rows, colours.as_deref(), *style)?);
            }
            (Chunk::Svg { text, alt, width, height }, _) => {
                let svg = without_metadata(text.clone().into(), "image/svg+xml").map_err(|why| why.at(call.span))?;
                let drawing = Drawing::foreign(&String::from_utf8_lossy(&svg), *width, *height, alt.clone());
                add_picture(&mut figures, drawing);
            }
            (Chunk::Text { text } | Chunk::Stderr { text } | Chunk::Prompt { text } | Chunk::Typed { text }, last) => {
                let piece = Piece { text: text.clone(), typed: matches!(chunk, Chunk::Typed { .. }) };
                match last {
                    Some(Figure::Output { pieces, .. }) => pieces.push(piece),
                    _ => figures.push(Figure::Output { pieces: vec![piece], error: false }),
                }
            }
        }
    }
    if let Some(error) = &run.error {
        let place = chain
            .line(error.cell, error.line)
            .map(|code| say!(call.words(), "python-line", line = error.line.unwrap_or_default(), code = code) + "\n");
        let text = format!("{}{}: {}", place.unwrap_or_default(), error.kind, error.message);
        figures.push(Figure::Output { pieces: vec![Piece { text, typed: false }], error: true });
    }
    Ok(figures)
}

/// Pictures in a row stand side by side.
fn add_picture(figures: &mut Vec<Figure>, picture: Drawing) {
    match figures.last_mut() {
        Some(Figure::Drawings(drawings)) => drawings.push(picture),
        _ => figures.push(Figure::drawing(picture)),
    }
}

/// What `pixels.show_grid` was given.
fn picture(call: &Call, rows: &[Vec<u8>], colours: Option<&[String]>, style: Option<GridStyle>) -> Checked<Drawing> {
    let fault = |message: String| Fault::error(call.span, format!("`show_grid` cannot draw this: {message}"));
    let palette = match colours {
        Some(names) => {
            // Exactly the CSS colours, as the page draws them when a pupil runs the cell.
            let exact = |name: &String| css_colour(name).map_or(name.clone(), |fill| format!("{name}={fill}"));
            Palette::read(&Vec::from_iter(names.iter().map(exact)))
                .map_err(|problem| fault(problem.message).hint(problem.hint))?
        }
        None => call.lesson_palette().clone(),
    };
    let grid = cards::from_rows(rows.to_vec()).ok_or_else(|| {
        fault("it is not a rectangle of cards".into()).hint("give it equal rows of numbers from 0 to 5")
    })?;
    // Everything in Python counts from 0, so the labels do too.
    let look = Look { palette, first: 0, parity: None, counts: false, digits: false };
    let cards = look.cards(&grid).draw(call.words());
    Ok(if style == Some(GridStyle::Pixels) { pixels(&grid, &look.palette, false, cards.alt) } else { cards })
}
