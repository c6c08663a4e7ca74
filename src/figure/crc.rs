//! A word with its CRC as a strip of cards, and its long division.

use super::canvas::{BAND, Canvas, MARK_LINE};
use super::cards::PITCH;
use super::strip::{Strip, with_ringed};
use super::{Drawing, digits};
use crate::codes::crc::Polynomial;
use crate::locale::{Words, say};

const PER_LINE: usize = 17;

/// A word whose last `count` bits are its check bits.
pub(crate) fn word(strip: &Strip, count: usize, words: &Words) -> Drawing {
    let end = strip.first + strip.bits.len();
    let checks: Vec<usize> = (end - count..end).collect();
    let alt = say!(words, "crc-alt", bits = digits(strip.bits, " "), count = count);
    strip.draw(&checks, PITCH + 2, PER_LINE, &with_ringed(alt, strip.ringed, words))
}

/// As it is worked on paper: the polynomial under the first 1, a rule, what is left, and so on down to the remainder.
pub(crate) fn division(polynomial: &Polynomial, bits: &[u8], words: &Words) -> Drawing {
    const STEP: (usize, usize) = (17, 19);
    const STYLE: &str = r#"fill="currentColor" font-size="16" text-anchor="middle""#;
    let worked = polynomial.divide(bits);
    let tail = bits.len() - polynomial.degree();
    let x = |column: usize| 28 + column * STEP.0;
    let y = |line: usize| 18 + line * STEP.1 + line / 2 * 3;
    let mut canvas = Canvas::default();
    let mut written = Vec::new();
    let mut write = |line: usize, column: usize, bits: &[u8]| {
        written.extend((column..).zip(bits).map(|(column, bit)| ((x(column), y(line)), bit.to_string())));
    };
    write(0, 0, bits);
    for (index, step) in worked.steps.iter().enumerate() {
        let line = 2 * index + 1;
        let left = x(step.at) - STEP.0 / 2;
        let width = polynomial.bits().len() * STEP.0;
        canvas.rectangle((left, y(line) - 15), (width, STEP.1), 3, BAND);
        write(line, step.at, polynomial.bits());
        // The sign of XOR is drawn, since not every font has it.
        let sign = (left - 10, y(line) - 6);
        canvas.circle(sign, 5, r#"fill="none" stroke="currentColor""#);
        let strokes = format_args!("M{} {}h10m-5-5v10M{left} {}h{width}", sign.0 - 5, sign.1, y(line) + 5);
        canvas.path(strokes, r#"stroke="currentColor""#);
        let from = worked.steps.get(index + 1).map_or(tail, |next| next.at);
        write(line + 1, from, &step.left[from..]);
    }
    let bottom = y(2 * worked.steps.len());
    canvas.rectangle((x(tail) - 10, bottom - 15), (polynomial.degree() * STEP.0 + 3, STEP.1 + 2), 4, MARK_LINE);
    canvas.texts(STYLE, written);
    let divisor = digits(polynomial.bits(), "");
    let remainder = digits(&worked.remainder, "");
    let alt = say!(words, "crc-alt-division", bits = digits(bits, ""), polynomial = divisor, remainder = remainder);
    canvas.finish(x(bits.len()), bottom + 10, alt)
}
