//! A grid of cards, drawn and described from the same values.

use super::canvas::{BAND, Canvas, LABEL, MARK, MARK_LINE, Point, STRONG_LABEL};
use super::{Drawing, Figure, Palette, Swatch, digits};
use crate::codes::grid::{Grid, Parity, Position};
use crate::locale::{Words, say};

pub(super) const PITCH: usize = 32;
/// The extra room before the parity row and column.
const GAP: usize = 8;
pub(super) const MARGIN: usize = 22;
/// After the last line, for the arrows that mark odd ones.
pub(super) const END_MARGIN: usize = 13;

/// How a directive's cards look, whatever they show.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub palette: Palette,
    /// The number of the first row and column.
    pub first: usize,
    /// `None` when there are no parity cards.
    pub parity: Option<Parity>,
    pub counts: bool,
    pub digits: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Cards<'a> {
    pub grid: &'a Grid,
    pub look: &'a Look,
    pub mark_odd_lines: bool,
    pub turned: &'a [Position],
    /// The parity cards are left for a pupil to fill in.
    pub blank_parity: bool,
    /// One for each data row.
    pub letters: &'a [String],
}

impl Look {
    pub(crate) fn cards<'a>(&'a self, grid: &'a Grid) -> Cards<'a> {
        Cards { grid, look: self, mark_odd_lines: false, turned: &[], blank_parity: false, letters: &[] }
    }

    /// "row 2, column 3".
    pub(crate) fn place(&self, (row, column): Position, words: &Words) -> String {
        say!(words, "cards-place", row = row + self.first, column = column + self.first)
    }

    /// Which colour counts, or what each is worth.
    pub(crate) fn rule(&self, colours: u8, words: &Words) -> String {
        let parity = match self.parity {
            Some(Parity::Even) => "even",
            Some(Parity::Odd) => "odd",
            None => "none",
        };
        if colours > 2 {
            let worths = self.worths(colours, words);
            return say!(words, "cards-rule-colours", worths = worths, parity = parity, colours = colours);
        }
        let key = if self.palette.needs_pip(colours) && !self.digits { "cards-rule-pip" } else { "cards-rule" };
        say!(words, key, colour = self.palette.faces[1].name(words), parity = parity)
    }

    /// What a reader needs to know under a figure. `marked` is whether it has rings and outlines.
    pub(crate) fn legend(&self, colours: u8, marked: bool, words: &Words) -> Figure {
        let rest = match (marked, self.parity) {
            (true, _) => say!(words, "cards-legend-marks"),
            (false, Some(_)) => say!(words, "cards-legend-parity"),
            (false, None) => return Figure::Note(self.rule(colours, words)),
        };
        Figure::Note(format!("{} {rest}", self.rule(colours, words)))
    }

    fn worths(&self, colours: u8, words: &Words) -> String {
        let faces = self.palette.faces.iter().take(colours.into()).enumerate();
        words.list(faces.map(|(value, face)| say!(words, "cards-worth", colour = face.name(words), value = value)))
    }
}

impl<'a> Cards<'a> {
    pub(crate) fn marked(self, turned: &'a [Position]) -> Self {
        Self { mark_odd_lines: true, turned, ..self }
    }

    pub(crate) fn draw(self, words: &Words) -> Drawing {
        let (rows, columns) = self.grid.size();
        let right = self.edge(columns, columns);
        let bottom = self.edge(rows, rows);
        let mut canvas = Canvas::default();
        if self.look.parity.is_some() {
            let x = self.edge(columns - 1, columns) - 3;
            let y = self.edge(rows - 1, rows) - 3;
            canvas.rectangle((x, MARGIN - 3), (PITCH + 6, bottom - MARGIN + 6), 7, BAND);
            canvas.rectangle((MARGIN - 3, y), (right - MARGIN + 6, PITCH + 6), 7, BAND);
        }
        self.draw_faces(&mut canvas);
        let xs: Vec<usize> = (0..columns).map(|column| self.centre((0, column)).0).collect();
        let ys: Vec<usize> = (0..rows).map(|row| self.centre((row, 0)).1).collect();
        number_lines(&mut canvas, &xs, &ys, self.look.first);
        let (odd_rows, odd_columns) = self.odd_lines();
        for &row in &odd_rows {
            canvas.rectangle((MARGIN - 1, self.edge(row, rows) - 1), (right - MARGIN + 2, PITCH + 2), 7, MARK_LINE);
            canvas.path(format_args!("M{} {}l8-6v12z", right + 3, ys[row]), MARK);
        }
        for &column in &odd_columns {
            let left = self.edge(column, columns) - 1;
            canvas.rectangle((left, MARGIN - 1), (PITCH + 2, bottom - MARGIN + 2), 7, MARK_LINE);
            canvas.path(format_args!("M{} {}l-6 8h12z", xs[column], bottom + 3), MARK);
        }
        for &position in self.turned {
            canvas.ring(self.centre(position), if self.shows_digits() { 12 } else { 9 });
        }
        let mut width = right + END_MARGIN;
        let mut height = bottom + END_MARGIN;
        if self.look.counts && !self.blank_parity {
            let across = ys.iter().map(|&y| (width + 10, y + 5)).zip(self.grid.row_sums());
            let down = xs.iter().map(|&x| (x, height + 13)).zip(self.grid.column_sums());
            canvas.texts(STRONG_LABEL, across.chain(down).map(|(at, sum)| (at, sum.to_string())));
            width += 24;
            height += 18;
        }
        if !self.letters.is_empty() {
            let letters = ys.iter().map(|&y| (width + 10, y + 6)).zip(self.letters);
            canvas.texts(r#"class="d-ink d-strong" style="font-size:19px""#, letters);
            width += 24;
        }
        canvas.finish(width, height, self.describe(&odd_rows, &odd_columns, words))
    }

    /// Where a line starts, along an axis with this many lines.
    fn edge(&self, line: usize, lines: usize) -> usize {
        MARGIN + line * PITCH + if self.look.parity.is_some() && line + 1 >= lines { GAP } else { 0 }
    }

    fn centre(&self, (row, column): Position) -> (usize, usize) {
        let (rows, columns) = self.grid.size();
        (self.edge(column, columns) + PITCH / 2, self.edge(row, rows) + PITCH / 2)
    }

    fn shows_digits(&self) -> bool {
        self.look.digits || self.grid.colours() > 2
    }

    fn odd_lines(&self) -> (Vec<usize>, Vec<usize>) {
        let diagnosis = self.look.parity.filter(|_| self.mark_odd_lines).map(|parity| self.grid.diagnose(parity));
        diagnosis.map(|found| (found.odd_rows, found.odd_columns)).unwrap_or_default()
    }

    fn draw_faces(&self, canvas: &mut Canvas) {
        let (rows, columns) = self.grid.size();
        let mut by_face = vec![Vec::new(); self.grid.colours().into()];
        for (row, cards) in self.grid.rows().enumerate() {
            for (column, &card) in cards.iter().enumerate() {
                let (x, y) = self.centre((row, column));
                if self.blank_parity && (row + 1 == rows || column + 1 == columns) {
                    canvas.rectangle((x - 14, y - 14), (28, 28), 4, r#"class="d-blank""#);
                } else {
                    by_face[usize::from(card)].push((x, y));
                }
            }
        }
        for (value, centres) in by_face.iter().enumerate() {
            draw_face(canvas, &self.look.palette, value, centres, self.shows_digits());
        }
        if self.look.palette.needs_pip(self.grid.colours()) && !self.shows_digits() {
            let ink = self.look.palette.faces[1].ink;
            by_face[1].iter().for_each(|&centre| canvas.circle(centre, 4, format_args!(r#"fill="{ink}""#)));
        }
    }

    fn describe(&self, odd_rows: &[usize], odd_columns: &[usize], words: &Words) -> String {
        let data = self.grid.data().ok().filter(|_| self.blank_parity);
        let shown = data.as_ref().unwrap_or(self.grid);
        let (rows, columns) = shown.size();
        let parity = if self.blank_parity {
            "blank"
        } else if self.look.parity.is_some() {
            "shown"
        } else {
            "none"
        };
        let cards = shown.rows().map(|row| digits(row, " ")).collect::<Vec<_>>().join("; ");
        let worths = self.look.worths(shown.colours(), words);
        let opening =
            say!(words, "cards-alt", rows = rows, columns = columns, parity = parity, worths = worths, cards = cards);
        let mut sentences = vec![opening];
        let numbered = |lines: &[usize]| words.list(lines.iter().map(|line| line + self.look.first));
        for (key, lines) in [("cards-alt-odd-rows", odd_rows), ("cards-alt-odd-columns", odd_columns)] {
            if !lines.is_empty() {
                sentences.push(say!(words, key, count = lines.len(), lines = numbered(lines)));
            }
        }
        if !self.turned.is_empty() {
            let places: Vec<String> = self.turned.iter().map(|&position| self.look.place(position, words)).collect();
            sentences.push(say!(words, "cards-alt-turned", places = places.join("; ")));
        }
        if self.look.counts && !self.blank_parity {
            let across = words.list(shown.row_sums());
            let down = words.list(shown.column_sums());
            sentences.push(say!(words, "cards-alt-counts", rows = across, columns = down));
        }
        if !self.letters.is_empty() {
            sentences.push(say!(words, "cards-alt-letters", letters = self.letters.join(" ")));
        }
        sentences.join(" ")
    }
}

/// Numbers the rows and the columns, whose centres are at `ys` and `xs`.
pub(super) fn number_lines(canvas: &mut Canvas, xs: &[usize], ys: &[usize], first: usize) {
    let rows = ys.iter().map(|&y| (9, y + 4)).zip(first..);
    let columns = xs.iter().map(|&x| (x, 13)).zip(first..);
    canvas.texts(LABEL, rows.chain(columns).map(|(at, line)| (at, line.to_string())));
}

pub(super) fn draw_face(canvas: &mut Canvas, palette: &Palette, value: usize, centres: &[Point], with_digit: bool) {
    let Swatch { fill, ink, .. } = &palette.faces[value];
    canvas.cards(fill, centres);
    if with_digit {
        let digit = value.to_string();
        canvas.texts(
            format_args!(r#"class="d-strong" fill="{ink}""#),
            centres.iter().map(|&(x, y)| ((x, y + 5), &digit)),
        );
    }
}
