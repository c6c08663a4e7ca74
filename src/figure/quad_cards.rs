//! EvenQuads cards. Card n shows n / 16 + 1 symbols, in colour n / 4 % 4, of shape n % 4.
//! Cards of any other deck show their number.

use std::collections::HashSet;

use super::Drawing;
use super::canvas::{CHARCOAL, Canvas, EDGE, LABEL, MARK, MARK_LINE};
use crate::locale::{Words, say};
use crate::typing::joined;

pub(crate) const STANDARD_DECK: usize = 64;
const PER_LARGE_ROW: usize = 4;
const SIZE: (usize, usize) = (56, 80);
/// Four clearly different greys on a black-and-white printer. Each card also names its colour.
const COLOURS: [(&str, &str); 4] =
    [("red", "#d8402f"), ("green", "#6cc474"), ("yellow", "#ffe666"), ("blue", "#17337a")];
const SHAPES: [&str; 4] = ["square", "icosahedron", "circle", "spiral"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Labels {
    Decimal,
    Binary,
    Base4,
    None,
}

#[derive(Clone, Copy)]
pub(crate) struct QuadCards<'a> {
    pub deck: usize,
    pub labels: Labels,
    pub words: &'a Words,
}

impl QuadCards<'_> {
    pub(crate) fn label(&self, card: usize) -> String {
        let bits = self.deck.trailing_zeros() as usize;
        match self.labels {
            Labels::Decimal | Labels::None => card.to_string(),
            Labels::Binary => format!("{card:0bits$b}"),
            Labels::Base4 => (0..bits.div_ceil(2)).rev().map(|place| (card >> (2 * place) & 3).to_string()).collect(),
        }
    }

    /// "two red circles", or "card 12".
    pub(crate) fn name(&self, card: usize) -> String {
        if self.deck != STANDARD_DECK {
            return say!(self.words, "quads-numbered-card", label = self.label(card));
        }
        let key = format!("quads-card-{}", SHAPES[card % 4]);
        let name = say!(self.words, &key, count = card / 16 + 1, colour = COLOURS[card / 4 % 4].0);
        if self.labels == Labels::None { name } else { format!("{name} ({})", self.label(card)) }
    }

    /// Why these cards make a quad: by each feature if they have pictures, and otherwise by their bits.
    pub(crate) fn why_quad(&self, cards: [usize; 4]) -> Vec<String> {
        if self.deck != STANDARD_DECK {
            let bits = cards.map(|card| Self { labels: Labels::Binary, ..*self }.label(card));
            return vec![say!(self.words, "quads-why-bits", cards = self.words.list(bits))];
        }
        let step = |(feature, shift): (&str, usize)| {
            let different = HashSet::from(cards.map(|card| card >> shift & 3)).len();
            say!(self.words, "quads-why-feature", feature = feature, different = different)
        };
        [("number", 4), ("colour", 2), ("shape", 0)].map(step).into()
    }

    /// One card. For cutting out it has no outline, and its number stands on the card itself.
    pub(crate) fn single(&self, card: usize, to_cut_out: bool) -> Drawing {
        let mut canvas = Canvas::default();
        if to_cut_out {
            self.draw_symbols(&mut canvas, card);
            canvas.texts(
                format_args!(r#"fill="{CHARCOAL}" font-size="6" text-anchor="middle""#),
                [((SIZE.0 / 2, 8), self.label(card))],
            );
            return canvas.finish(SIZE.0, SIZE.1, self.name(card));
        }
        canvas.at((1, 1), |canvas| self.draw_card(canvas, card));
        canvas.finish(SIZE.0 + 2, self.step().1 - 8, self.name(card))
    }

    /// Cards in rows. Those at the `marked` places are outlined, with a pointer on top.
    pub(crate) fn hand(&self, cards: &[usize], per_row: usize, marked: &[usize]) -> Drawing {
        Drawing::in_rows(cards.len(), per_row, PER_LARGE_ROW, |per_row| self.rows(cards, per_row, marked))
    }

    fn rows(&self, cards: &[usize], per_row: usize, marked: &[usize]) -> Drawing {
        let step = self.step();
        let mut canvas = Canvas::default();
        for (place, &card) in cards.iter().enumerate() {
            let corner = (6 + place % per_row * step.0, 6 + place / per_row * step.1);
            canvas.at(corner, |canvas| self.draw_card(canvas, card));
            if marked.contains(&place) {
                canvas.rectangle((corner.0 - 2, corner.1 - 2), (SIZE.0 + 4, SIZE.1 + 4), 8, MARK_LINE);
                canvas.path(format_args!("M{} {}h16l-8 9z", corner.0 + SIZE.0 / 2 - 8, corner.1 - 2), MARK);
            }
        }
        let names = joined(cards.iter().map(|&card| self.name(card)), "; ");
        let mut alt = say!(self.words, "quads-alt", count = cards.len(), cards = names);
        if !marked.is_empty() {
            let names = joined(marked.iter().map(|&place| self.name(cards[place])), "; ");
            alt = format!("{alt} {}", say!(self.words, "quads-alt-marked", cards = names));
        }
        canvas.finish(cards.len().min(per_row) * step.0 + 4, cards.len().div_ceil(per_row) * step.1 + 2, alt)
    }

    fn has_label_below(&self) -> bool {
        self.deck == STANDARD_DECK && self.labels != Labels::None
    }

    fn step(&self) -> (usize, usize) {
        (SIZE.0 + 8, SIZE.1 + if self.has_label_below() { 26 } else { 10 })
    }

    fn draw_card(&self, canvas: &mut Canvas, card: usize) {
        canvas.rectangle((0, 0), SIZE, 6, format_args!(r##"fill="#fffdf8" stroke="{EDGE}""##));
        if self.deck == STANDARD_DECK {
            self.draw_symbols(canvas, card);
        } else {
            let label = self.label(card);
            let style = format!(
                r#"fill="{CHARCOAL}" font-size="{}" font-weight="700" text-anchor="middle""#,
                (84 / label.len().max(1)).min(26)
            );
            canvas.texts(style, [((SIZE.0 / 2, SIZE.1 / 2 + 7), label)]);
        }
        if self.has_label_below() {
            canvas.texts(LABEL, [((SIZE.0 / 2, SIZE.1 + 15), self.label(card))]);
        }
    }

    fn draw_symbols(&self, canvas: &mut Canvas, card: usize) {
        const PLACES: [&[(usize, usize)]; 4] = [
            &[(28, 37)],
            &[(28, 25), (28, 49)],
            &[(28, 25), (16, 48), (40, 48)],
            &[(16, 25), (40, 25), (16, 49), (40, 49)],
        ];
        let (colour, fill) = COLOURS[card / 4 % 4];
        let outline =
            |shape: &str| PLACES[card / 16].iter().map(|(x, y)| format!("M{x} {y}{shape}")).collect::<String>();
        let solid = format!(r#"fill="{fill}" stroke="{CHARCOAL}" stroke-linejoin="round""#);
        let line = |colour: &str, width: &str| {
            format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#)
        };
        match card % 4 {
            0 => canvas.path(outline("m-8-8h16v16h-16z"), solid),
            1 => {
                canvas.path(outline("m0-11l9.5 5.5v11l-9.5 5.5l-9.5-5.5v-11z"), solid);
                let edges = "m0-6l5.2 9h-10.4zv-5m0 5l9.5.5l-4.3 8.5l4.3 2.5m-4.3-2.5l-5.2 8l-5.2-8l-4.3 2.5\
                    m4.3-2.5l-4.3-8.5l9.5-.5";
                canvas
                    .path(outline(edges), line(if matches!(colour, "blue" | "red") { "#fff" } else { CHARCOAL }, ".7"));
            }
            2 => canvas.path(outline("m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"), solid),
            _ => {
                let spiral =
                    outline("m-1.5-.5a1.8 1.8 0 0 1 3.6 0a4 4 0 0 1-8 0a6.2 6.2 0 0 1 12.4 0a8.4 8.4 0 0 1-16.8 0");
                canvas.path(&spiral, line(CHARCOAL, "3"));
                canvas.path(&spiral, line(fill, "1.9"));
            }
        }
        let style = format_args!(r#"class="d-minor" fill="{CHARCOAL}" font-size="11" text-anchor="middle""#);
        canvas.texts(style, [((SIZE.0 / 2, SIZE.1 - 6), self.words.name("colour", colour))]);
    }
}
