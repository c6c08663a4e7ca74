//! A Reed-Solomon word as a row of boxes, and as points on a graph.

use super::Drawing;
use super::canvas::{BAND, BAR, CHARCOAL, Canvas, EDGE, LABEL, MARK_LINE, Point};
use super::strip::with_ringed;
use crate::locale::{Words, say};

/// The numbers under their positions. Those after the message stand on a band, and a lost one leaves its box empty.
pub(crate) fn boxes(word: &[Option<usize>], message_length: usize, ringed: &[usize], words: &Words) -> Drawing {
    const STEP: (usize, usize) = (46, 68);
    Drawing::in_rows(word.len(), 13, 7, |per_line| {
        let centre = |at: usize| (24 + at % per_line * STEP.0, 39 + at / per_line * STEP.1);
        let mut canvas = Canvas::default();
        for (at, number) in word.iter().enumerate() {
            let (x, y) = centre(at);
            if at >= message_length {
                canvas.rectangle((x - 22, y - 38), (44, 64), 6, BAND);
                canvas.path(format_args!("M{} {}h24", x - 12, y + 22), BAR);
            }
            let style = if number.is_some() {
                format!(r##"fill="#fff" stroke="{EDGE}""##)
            } else {
                r#"class="d-blank""#.into()
            };
            canvas.rectangle((x - 18, y - 17), (36, 34), 5, style);
        }
        let numbers = word.iter().enumerate().filter_map(|(at, number)| Some((centre(at), (*number)?.to_string())));
        let style = format_args!(r#"fill="{CHARCOAL}" font-size="17" font-weight="700" text-anchor="middle""#);
        ringed.iter().for_each(|&at| canvas.ring(centre(at), 16));
        canvas.texts(style, numbers.map(|((x, y), number)| ((x, y + 6), number)));
        canvas.texts(LABEL, (0..word.len()).map(|at| ((centre(at).0, centre(at).1 - 23), at.to_string())));
        let size = (word.len().min(per_line) * STEP.0 + 3, word.len().div_ceil(per_line) * STEP.1);
        canvas.finish(size.0, size.1, with_ringed(describe(word, words), ringed, words))
    })
}

fn describe(word: &[Option<usize>], words: &Words) -> String {
    let spoken =
        word.iter().map(|number| number.map_or_else(|| say!(words, "rs-alt-lost"), |number| number.to_string()));
    say!(words, "rs-alt", numbers = spoken.collect::<Vec<_>>().join(", "))
}

/// A dot for each number that arrived, at its position and its value, and a ring where the polynomial is.
pub(crate) fn graph(word: &[Option<usize>], polynomial: &[usize], modulus: usize, words: &Words) -> Drawing {
    let step = (30, (220 / modulus).clamp(17, 26));
    let place = |x: usize, y: usize| (44 + x * step.0, 14 + (modulus - 1 - y) * step.1);
    let left_bottom = place(0, 0);
    let right_top = place(word.len() - 1, modulus - 1);
    let across = (0..modulus).map(|y| format!("M{} {}H{}", left_bottom.0 - 12, place(0, y).1, right_top.0 + 12));
    let down = (0..word.len()).map(|x| format!("M{} {}V{}", place(x, 0).0, right_top.1 - 8, left_bottom.1 + 8));
    let mut canvas = Canvas::default();
    canvas.path(across.chain(down).collect::<String>(), format_args!(r#"stroke="{EDGE}" stroke-width=".6""#));
    canvas.path(
        wrapped_line(polynomial, modulus, step, place),
        r#"class="mark" stroke="currentColor" stroke-width="1.2""#,
    );
    polynomial.iter().enumerate().for_each(|(x, &y)| canvas.circle(place(x, y), 8, MARK_LINE));
    for (x, y) in word.iter().enumerate().filter_map(|(x, y)| Some((x, (*y)?))) {
        canvas.circle(place(x, y), 4, r#"class="d-ink""#);
    }
    let values = (0..modulus).map(|y| ((16, place(0, y).1 + 5), y.to_string()));
    let positions = (0..word.len()).map(|x| ((place(x, 0).0, left_bottom.1 + 26), x.to_string()));
    let axis = (((left_bottom.0 + right_top.0) / 2, left_bottom.1 + 44), say!(words, "rs-axis"));
    canvas.texts(LABEL, values.chain(positions).chain([axis]));
    let alt = format!("{} {}", say!(words, "rs-alt-graph"), describe(word, words));
    canvas.finish(right_top.0 + 18, left_bottom.1 + 50, alt)
}

/// If the values go up in equal steps, the line through them. It leaves at the top and comes back at the bottom.
fn wrapped_line(values: &[usize], modulus: usize, step: Point, place: impl Fn(usize, usize) -> Point) -> String {
    let rises: Vec<usize> = values.windows(2).map(|pair| (pair[1] + modulus - pair[0]) % modulus).collect();
    if rises.iter().any(|rise| *rise != rises[0]) {
        return String::new();
    }
    let top = place(0, modulus - 1).1 - step.1 / 2;
    let bottom = place(0, 0).1 + step.1 / 2;
    let segment = |(x, rise): (usize, &usize)| {
        let from = place(x, values[x]);
        let to = place(x + 1, values[x + 1]);
        if values[x] + rise < modulus {
            return format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        }
        let edge = from.0 + step.0 * (from.1 - top) / (rise * step.1);
        format!("M{} {}L{edge} {top}M{edge} {bottom}L{} {}", from.0, from.1, to.0, to.1)
    };
    rises.iter().enumerate().map(segment).collect()
}
