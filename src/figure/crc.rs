//! A word with its CRC as a strip of cards, and its long division.

use super::canvas::{BAND, Canvas, LABEL, MARK_LINE};
use super::cards::{PITCH, draw_face};
use super::{Drawing, Palette, digits};
use crate::codes::crc::Polynomial;
use crate::locale::{Words, say};

/// Bits under their positions. The check bits, which are the last, stand on a band with a bar under them.
pub(crate) struct Strip<'a> {
    pub bits: &'a [u8],
    pub checks: usize,
    /// From 0.
    pub ringed: &'a [usize],
    /// The number of the first position.
    pub first: usize,
    pub palette: &'a Palette,
}

impl Strip<'_> {
    pub(crate) fn draw(&self, words: &Words) -> Drawing {
        Drawing::in_rows(self.bits.len(), 17, 8, |per_line| self.in_lines(per_line, words))
    }

    fn in_lines(&self, per_line: usize, words: &Words) -> Drawing {
        const STEP: (usize, usize) = (PITCH + 2, PITCH + 30);
        let length = self.bits.len();
        let centre = |at: usize| (19 + at % per_line * STEP.0, 36 + at / per_line * STEP.1);
        let mut canvas = Canvas::default();
        for (x, y) in (length - self.checks..length).map(centre) {
            canvas.rectangle((x - 17, y - 35), (34, 59), 6, BAND);
            let bar = r#"stroke="currentColor" stroke-width="2.5" stroke-linecap="round""#;
            canvas.path(format_args!("M{} {}h20", x - 10, y + 19), bar);
        }
        for value in [0, 1] {
            let centres: Vec<_> = (0..length).filter(|&at| self.bits[at] == value).map(centre).collect();
            draw_face(&mut canvas, self.palette, value.into(), &centres, true);
        }
        canvas.texts(LABEL, (0..length).map(|at| ((centre(at).0, centre(at).1 - 20), (at + self.first).to_string())));
        self.ringed.iter().for_each(|&at| canvas.ring(centre(at), 12));
        let mut alt = say!(words, "crc-alt", bits = digits(self.bits, " "), count = self.checks);
        if !self.ringed.is_empty() {
            let positions = words.list(self.ringed.iter().map(|at| at + self.first));
            alt = format!("{alt} {}", say!(words, "hamming-alt-ringed", positions = positions));
        }
        canvas.finish(length.min(per_line) * STEP.0 + 4, length.div_ceil(per_line) * STEP.1, alt)
    }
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
    let alt = say!(
        words,
        "crc-alt-division",
        bits = digits(bits, ""),
        polynomial = digits(polynomial.bits(), ""),
        remainder = digits(&worked.remainder, "")
    );
    canvas.finish(x(bits.len()), bottom + 10, alt)
}
