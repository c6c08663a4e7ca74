//! What the layout of a deck is given.

use serde::Serialize;

use super::data::Flow;
use super::nodes::Converter;
use crate::document::{Edition, Shown};
use crate::figure::deck::{Deck, DeckKind, Page, Paper, SIDE_MARGIN, Sides, totals};
use crate::figure::quad_cards::{Labels, QuadCards, STANDARD_DECK};
use crate::markdown::html_tree::shown_text;

/// Lengths are in millimetres.
#[derive(Serialize)]
pub(super) struct DeckData {
    pub sides: Sides,
    sheets: usize,
    cards: usize,
    width: f64,
    height: f64,
    side_margin: f64,
    solid: bool,
    faces: Vec<Face>,
    pages: Vec<Page>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts", rename = "DeckFace"))]
pub(super) enum Face {
    Plain {
        value: usize,
        fill: String,
        name: String,
        numeral: bool,
        bleed: bool,
    },
    Dots {
        dots: usize,
    },
    Drawing {
        svg: String,
        alt: String,
    },
    /// An author's own.
    Written {
        c: Flow,
        alt: String,
    },
}

impl DeckData {
    pub(super) fn of(deck: &Deck, pages: Vec<Page>, paper: Paper, faces: Vec<Face>) -> Self {
        let ((sheets, cards), (width, height)) = (totals(&pages), paper.size());
        let sides = deck.sides;
        let solid = deck.solid;
        Self { sides, sheets, cards, width, height, side_margin: SIDE_MARGIN, solid, faces, pages }
    }
}

/// In the order in which the deck's pages number them. A custom deck's are `written`.
pub(super) fn faces(deck: &Deck, written: &[Edition], converter: &mut Converter) -> Vec<Face> {
    let words = converter.words;
    let plain = |value: usize, is_every_back: bool| {
        let face = &deck.palette.faces[value];
        let numeral = deck.kind == DeckKind::ThreeColour;
        Face::Plain { value, fill: face.fill.clone(), name: face.name(words), numeral, bleed: is_every_back }
    };
    let fronts = 0..deck.cards_in_a_set();
    match deck.kind {
        DeckKind::Parity => vec![plain(0, false), plain(1, true)],
        DeckKind::ThreeColour => (0..3).map(|value| plain(value, false)).collect(),
        DeckKind::Binary => {
            [plain(1, true)].into_iter().chain(fronts.map(|bit| Face::Dots { dots: 1 << bit })).collect()
        }
        DeckKind::Custom => {
            let face =
                |own: &Edition| Face::Written { c: converter.card(own), alt: shown_text(&own.body, &Shown::words) };
            written.iter().map(face).collect()
        }
        DeckKind::Evenquads => {
            let style = QuadCards { deck: STANDARD_DECK, labels: Labels::Decimal, words };
            let fronts =
                fronts.map(|card| Face::Drawing { svg: style.single(card, true).for_paper(), alt: style.name(card) });
            [plain(1, true)].into_iter().chain(fronts).collect()
        }
    }
}
