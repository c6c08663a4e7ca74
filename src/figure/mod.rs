//! The few shapes that a directive can show. The page and the paper know these and nothing else.

mod answer_input;
pub(crate) mod bars;
pub(crate) mod blocks;
mod canvas;
pub(crate) mod cards;
pub(crate) mod chart;
pub(crate) mod crc;
pub(crate) mod deck;
mod formula;
pub(crate) mod hamming;
mod macros;
mod marking;
mod palette;
pub(crate) mod qr;
pub(crate) mod quad_cards;
pub(crate) mod reed_solomon;
pub(crate) mod sketch;
pub(crate) mod squares;
pub(crate) mod strip;
mod vocabulary;

pub(crate) use answer_input::{AnswerInput, Pick, TypedPart};
pub(crate) use canvas::{Drawing, PageDrawings, escape};
pub(crate) use formula::Formula;
pub(crate) use macros::Macros;
pub(crate) use marking::{AnswerForm, MarkingRule, Tolerance};
pub(crate) use palette::{Palette, Swatch, css_colour};
pub(crate) use vocabulary::{Figure, Phrase, Piece, Table, Widget, digits};
