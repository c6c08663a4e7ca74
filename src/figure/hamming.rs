//! A Hamming word as a strip of cards, and as three circles.

use super::canvas::{BAND, Canvas, LABEL, MARK_LINE, STRONG_LABEL};
use super::cards::{PITCH, draw_face};
use super::{Drawing, Palette, digits};
use crate::locale::{Words, say};

const PER_LINE: usize = 16;
const PER_LARGE_LINE: usize = 8;

/// The bits under their positions, which count from 1. Check bits stand on a band, with a bar under them.
pub(crate) fn strip(bits: &[u8], extended: bool, ringed: &[usize], palette: &Palette, words: &Words) -> Drawing {
    Drawing::in_rows(bits.len(), PER_LINE, PER_LARGE_LINE, |per_line| {
        strip_in_lines(bits, per_line, extended, ringed, palette, words)
    })
}

fn strip_in_lines(
    bits: &[u8],
    per_line: usize,
    extended: bool,
    ringed: &[usize],
    palette: &Palette,
    words: &Words,
) -> Drawing {
    const STEP: (usize, usize) = (PITCH + 4, PITCH + 30);
    let centre = |position: usize| (20 + (position - 1) % per_line * STEP.0, 36 + (position - 1) / per_line * STEP.1);
    let checks: Vec<usize> =
        (1..=bits.len()).filter(|&at| at.is_power_of_two() || extended && at == bits.len()).collect();
    let mut canvas = Canvas::default();
    for (x, y) in checks.iter().copied().map(centre) {
        canvas.rectangle((x - 18, y - 35), (36, 59), 6, BAND);
        canvas.path(
            format_args!("M{} {}h20", x - 10, y + 19),
            r#"stroke="currentColor" stroke-width="2.5" stroke-linecap="round""#,
        );
    }
    draw_bits(&mut canvas, bits, ringed, palette, centre);
    let mut alt = say!(words, "hamming-alt", bits = digits(bits, " "), checks = words.list(checks));
    if !ringed.is_empty() {
        alt = format!("{alt} {}", say!(words, "hamming-alt-ringed", positions = words.list(ringed)));
    }
    canvas.finish(bits.len().min(per_line) * STEP.0 + 4, bits.len().div_ceil(per_line) * STEP.1, alt)
}

/// Seven bits in three circles, one for each check. A failing check's circle is heavy and dashed.
pub(crate) fn circles(bits: &[u8], syndrome: usize, ringed: &[usize], palette: &Palette, words: &Words) -> Drawing {
    const CENTRES: [(usize, usize); 3] = [(102, 112), (198, 112), (150, 195)];
    const PLACES: [(usize, usize); 7] = [(62, 94), (238, 94), (150, 78), (150, 250), (92, 182), (208, 182), (150, 149)];
    let mut canvas = Canvas::default();
    for (circle, centre) in CENTRES.into_iter().enumerate() {
        if syndrome >> circle & 1 == 1 {
            canvas.group(r#"stroke-dasharray="9 4""#, |canvas| canvas.circle(centre, 98, MARK_LINE));
        } else {
            canvas.circle(centre, 98, r#"fill="none" stroke="currentColor" stroke-width="1.2""#);
        }
    }
    let names = [((30, 13), 1), ((270, 13), 2), ((150, 312), 4)];
    canvas.texts(STRONG_LABEL, names.map(|(at, check)| (at, say!(words, "hamming-circle", check = check))));
    draw_bits(&mut canvas, &bits[..PLACES.len()], ringed, palette, |position| PLACES[position - 1]);
    let circle = |check: usize| {
        let inside: Vec<usize> = (1..=PLACES.len()).filter(|position| position & check != 0).collect();
        let ones = inside.iter().filter(|&position| bits[position - 1] == 1).count();
        say!(words, "hamming-alt-circle", check = check, positions = words.list(inside), ones = ones)
    };
    canvas.finish(300, 318, [1, 2, 4].map(circle).join(" "))
}

fn draw_bits(
    canvas: &mut Canvas,
    bits: &[u8],
    ringed: &[usize],
    palette: &Palette,
    centre: impl Fn(usize) -> (usize, usize),
) {
    for value in [0, 1] {
        let centres: Vec<_> = (1..=bits.len()).filter(|position| bits[position - 1] == value).map(&centre).collect();
        draw_face(canvas, palette, value.into(), &centres, true);
    }
    canvas.texts(
        LABEL,
        (1..=bits.len()).map(|position| ((centre(position).0, centre(position).1 - 20), position.to_string())),
    );
    ringed.iter().filter(|&&position| position <= bits.len()).for_each(|&position| canvas.ring(centre(position), 12));
}
