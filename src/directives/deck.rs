//! `deck`: cards to print and cut out.

use super::api::{
    Call, Choice, Computed, Kind, Noun, Opt, Pattern, Placement, PrintFormat, Printout, Shape, Switch, TITLE, Whole,
};
use super::shared::cards::{PALETTE, palette};
use super::shared::paper::{PAPER, wording};
use super::worksheet;
use crate::diagnostic::Checked;
use crate::figure::deck::{Deck, DeckKind, Sides, millimetres, totals};

const DECK_KIND: Opt<Choice<DeckKind>> = Opt::new("kind", Choice(&DECK_KINDS)).default("parity");
const CARDS: Opt<Whole> = Opt::new("cards", Whole(1, 10_000));
const SETS: Opt<Whole> = Opt::new("sets", Whole(1, 500));
const SIZE: Opt<Pattern<f64>> = Opt::new("size", LENGTH);
const SIDES: Opt<Choice<Sides>> = Opt::new("sides", Choice(&WAYS_TO_BACK)).default("duplex-long");
const SOLID: Opt<Switch> = Opt::switch("solid");

pub(super) static KIND: Kind = Kind {
    options: &[&DECK_KIND, &CARDS, &SETS, &SIZE, &SIDES, &PAPER, &SOLID, &TITLE, &PALETTE],
    placement: Placement::Outside(&[&worksheet::KIND]),
    noun: Some(Noun::Titled),
    prints: true,
    ..Kind::figure("deck", compute)
};

const DECK_KINDS: [(&str, DeckKind); 4] =
    [named(DeckKind::Parity), named(DeckKind::ThreeColour), named(DeckKind::Binary), named(DeckKind::Evenquads)];
const WAYS_TO_BACK: [(&str, Sides); 3] =
    [("duplex-long", Sides::DuplexLong), ("duplex-short", Sides::DuplexShort), ("fold", Sides::Fold)];
const LENGTH: Pattern<f64> =
    Pattern { expected: "a size is written `45mm`, `4.5cm` or `2in`", parse: |typed| millimetres(typed).ok() };

const fn named(kind: DeckKind) -> (&'static str, DeckKind) {
    (kind.name(), kind)
}

fn compute(call: &Call) -> Checked<Computed> {
    let kind = call.value(&DECK_KIND);
    let deck = Deck {
        kind,
        cards: call.get(&CARDS),
        sets: call.get(&SETS),
        size: call.get(&SIZE),
        sides: call.value(&SIDES),
        solid: call.flag(&SOLID),
        palette: palette(call, kind.colours())?,
    };
    let paper = call.get(&PAPER);
    let pages = deck.pages(paper.unwrap_or(call.setup.paper)).map_err(|unfit| {
        let blamed = KIND.options.iter().find(|option| option.name() == unfit.option);
        unfit.problem.at(blamed.map_or(call.span, |option| call.span_of(*option)))
    })?;
    let (sheets, cards) = totals(&pages);
    let mut out = Computed::shaped(Shape::Printout(Printout {
        usual_name: format!("{}-cards", kind.name()),
        title: wording(call, &TITLE),
        paper,
        format: PrintFormat::Cards(deck),
        has_preview: false,
        marks: 0,
        copies: 1,
        levels: Vec::new(),
    }));
    out.set("sheets", sheets);
    out.set("cards", cards);
    Ok(out)
}
