//! Bits as cards under their positions, for Hamming's code and for a CRC.

use super::canvas::{BAND, BAR, Canvas, LABEL, Point};
use super::cards::{PITCH, draw_face};
use super::{Drawing, Palette};
use crate::locale::{Words, say};

const LINE_HEIGHT: usize = PITCH + 30;
const PER_LARGE_LINE: usize = 8;

pub(crate) struct Strip<'a> {
    pub bits: &'a [u8],
    /// The position of the first bit.
    pub first: usize,
    pub ringed: &'a [usize],
    pub palette: &'a Palette,
}

impl Strip<'_> {
    /// In lines of cards that are `step` apart. The bits at the positions `checks` stand on a band, over a bar.
    pub(super) fn draw(&self, checks: &[usize], step: usize, per_line: usize, alt: &str) -> Drawing {
        let length = self.bits.len();
        Drawing::in_rows(length, per_line, PER_LARGE_LINE, |per_line| {
            let centre = |at: usize| (2 + step / 2 + at % per_line * step, 36 + at / per_line * LINE_HEIGHT);
            let mut canvas = Canvas::default();
            for position in checks {
                let (x, y) = centre(position - self.first);
                canvas.rectangle((x - step / 2, y - 35), (step, 59), 6, BAND);
                canvas.path(format_args!("M{} {}h20", x - 10, y + 19), BAR);
            }
            self.draw_bits(&mut canvas, centre);
            canvas.finish(length.min(per_line) * step + 4, length.div_ceil(per_line) * LINE_HEIGHT, alt.into())
        })
    }

    /// `centre` places a bit by its index, from 0.
    pub(super) fn draw_bits(&self, canvas: &mut Canvas, centre: impl Fn(usize) -> Point) {
        let centres: Vec<Point> = (0..self.bits.len()).map(centre).collect();
        for value in [0u8, 1] {
            let own: Vec<Point> =
                (0..centres.len()).filter(|&at| self.bits[at] == value).map(|at| centres[at]).collect();
            draw_face(canvas, self.palette, value.into(), &own, true);
        }
        let labels = centres.iter().zip(self.first..).map(|(&(x, y), position)| ((x, y - 20), position.to_string()));
        canvas.texts(LABEL, labels);
        for &ringed in self.ringed.iter().filter_map(|position| centres.get(position - self.first)) {
            canvas.ring(ringed, 12);
        }
    }
}

/// A text alternative that goes on to list the ringed positions, if there are any.
pub(super) fn with_ringed(alt: String, ringed: &[usize], words: &Words) -> String {
    if ringed.is_empty() {
        return alt;
    }
    format!("{alt} {}", say!(words, "hamming-alt-ringed", positions = words.list(ringed)))
}
