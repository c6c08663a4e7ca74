//! A Hamming word as a strip of cards, and as three circles.

use super::canvas::{Canvas, MARK_LINE, STRONG_LABEL};
use super::cards::PITCH;
use super::strip::{Strip, with_ringed};
use super::{Drawing, Palette, digits};
use crate::locale::{Words, say};

const PER_LINE: usize = 16;

/// The bits under their positions, which count from 1.
pub(crate) fn strip(bits: &[u8], extended: bool, ringed: &[usize], palette: &Palette, words: &Words) -> Drawing {
    let checks: Vec<usize> =
        (1..=bits.len()).filter(|&at| at.is_power_of_two() || extended && at == bits.len()).collect();
    let alt = say!(words, "hamming-alt", bits = digits(bits, " "), checks = words.list(&checks));
    Strip { bits, first: 1, ringed, palette }.draw(&checks, PITCH + 4, PER_LINE, &with_ringed(alt, ringed, words))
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
    Strip { bits: &bits[..PLACES.len()], first: 1, ringed, palette }.draw_bits(&mut canvas, |at| PLACES[at]);
    let circle = |check: usize| {
        let inside: Vec<usize> = (1..=PLACES.len()).filter(|position| position & check != 0).collect();
        let ones = inside.iter().filter(|&position| bits[position - 1] == 1).count();
        say!(words, "hamming-alt-circle", check = check, positions = words.list(inside), ones = ones)
    };
    canvas.finish(300, 318, [1, 2, 4].map(circle).join(" "))
}
