//! `deck`: cards to print and cut out, and `back`, for the other side of an author's own.

use super::api::{
    Body, Call, Choice, Computed, Declared, FOR, Kind, Noun, Opt, Pattern, Placement, PrintFormat, Printout, Shape,
    Switch, TITLE, Whole,
};
use super::shared::cards::{PALETTE, palette};
use super::shared::paper::{PAPER, wording};
use super::worksheet;
use crate::diagnostic::{Checked, Fault};
use crate::document::{Nodes, Part};
use crate::figure::deck::{Deck, DeckKind, Sides, millimetres, totals};
use crate::markdown::html_tree::shown_text;
use crate::value::Value;

const MOST_OWN_CARDS: usize = 500;

const DECK_KIND: Opt<Choice<DeckKind>> = Opt::new("kind", Choice(&DECK_KINDS)).default("parity");
const CARDS: Opt<Whole> = Opt::new("cards", Whole(1, 10_000));
const SETS: Opt<Whole> = Opt::new("sets", Whole(1, 500));
const SIZE: Opt<Pattern<f64>> = Opt::new("size", LENGTH);
const HEIGHT: Opt<Pattern<f64>> = Opt::new("height", LENGTH);
const SIDES: Opt<Choice<Sides>> = Opt::new("sides", Choice(&WAYS_TO_BACK)).default("duplex-long");
const SOLID: Opt<Switch> = Opt::switch("solid");

pub(super) static KIND: Kind = Kind {
    options: &[&DECK_KIND, &CARDS, &SETS, &SIZE, &HEIGHT, &SIDES, &PAPER, &SOLID, &TITLE, &PALETTE, &FOR],
    body: Body::Markdown,
    placement: Placement::Outside(&[&worksheet::KIND]),
    noun: Some(Noun::Titled),
    prints: true,
    // A card may be one to sort as true or false.
    may_be_false: true,
    composes_itself: true,
    ..Kind::figure("deck", compute)
};

pub(super) static BACK: Kind = Kind {
    body: Body::Markdown,
    placement: Placement::AtTopOf(&[&KIND]),
    ..Kind::plain("back", |_| Ok(Computed::shaped(Shape::Section)))
};

const DECK_KINDS: [(&str, DeckKind); 5] = [
    named(DeckKind::Parity),
    named(DeckKind::ThreeColour),
    named(DeckKind::Binary),
    named(DeckKind::Evenquads),
    named(DeckKind::Custom),
];
const WAYS_TO_BACK: [(&str, Sides); 4] = [
    ("duplex-long", Sides::DuplexLong),
    ("duplex-short", Sides::DuplexShort),
    ("fold", Sides::Fold),
    ("single", Sides::Single),
];
const LENGTH: Pattern<f64> =
    Pattern { expected: "a size is written `45mm`, `4.5cm` or `2in`", parse: |typed| millimetres(typed).ok() };

const fn named(kind: DeckKind) -> (&'static str, DeckKind) {
    (kind.name(), kind)
}

fn compute(call: &Call) -> Checked<Computed> {
    let kind = call.value(&DECK_KIND);
    check_options(call, kind)?;
    let mut out = Computed::default();
    let faces = if kind == DeckKind::Custom { faces(call, &mut out)? } else { Vec::new() };
    let has_no_backs = !faces.is_empty() && faces.iter().all(|[_, back]| back.is_empty());
    let mut deck = Deck {
        kind,
        cards: if faces.is_empty() { call.get(&CARDS) } else { Some(faces.len()) },
        sets: call.get(&SETS),
        size: call.get(&SIZE),
        sides: if has_no_backs && !call.has(&SIDES) { Sides::Single } else { call.value(&SIDES) },
        solid: call.flag(&SOLID),
        palette: palette(call, kind.colours())?,
        aspect: None,
    };
    deck.aspect = call.get(&HEIGHT).map(|height| height / deck.card_width());
    if deck.sides == Sides::Single && !faces.is_empty() && !has_no_backs {
        let note = Fault::note(call.span_of(&SIDES), "these cards' backs are not printed");
        out.remarks.push(note.hint("`fold` prints both faces on one side of the paper"));
    }
    let paper = call.get(&PAPER);
    let pages = deck.pages(paper.unwrap_or(call.setup.paper)).map_err(|unfit| {
        let blamed = KIND.options.iter().find(|option| option.name() == unfit.option);
        unfit.problem.at(blamed.map_or(call.span, |option| call.span_of(*option)))
    })?;
    let (sheets, cards) = totals(&pages);
    out.shape = Shape::Printout(Box::new(Printout {
        usual_name: format!("{}-cards", kind.name()),
        title: wording(call, &TITLE),
        paper,
        format: PrintFormat::Cards(deck, faces.into()),
        has_preview: false,
        marks: 0,
        copies: 1,
        levels: Vec::new(),
    }));
    out.set("sheets", sheets);
    out.set("cards", cards);
    Ok(out)
}

/// It is an error if it has what belongs to another kind of deck.
fn check_options(call: &Call, kind: DeckKind) -> Checked<()> {
    let is_custom = kind == DeckKind::Custom;
    let others: &[&dyn Declared] = if is_custom { &[&CARDS, &SOLID, &PALETTE] } else { &[&FOR, &HEIGHT] };
    if let Some(option) = others.iter().find(|option| call.has(**option)) {
        let message = format!("`:{}:` does not apply to this kind of deck", option.name());
        return call.refuse(*option, message, "remove it; `:kind: custom` has a card for each entry of `:for:`");
    }
    if call.get(&HEIGHT).is_some_and(|height| !(15.0..=230.0).contains(&height)) {
        return call.cannot_be(&HEIGHT, "choose a height from 15mm to 230mm");
    }
    match (is_custom, call.body.text.is_empty()) {
        (true, true) => call.fail("these cards are empty", "write a card's face between the deck's fences"),
        (false, false) => {
            call.fail("this kind of deck has no faces to write", "add `:kind: custom`, or remove its text")
        }
        _ => Ok(()),
    }
}

/// The front and the back of each card. What is computed on them goes into the value `faces`.
fn faces(call: &Call, out: &mut Computed) -> Checked<Vec<[Nodes; 2]>> {
    let mut cards = Vec::new();
    let mut values = Vec::new();
    for round in call.rounds(MOST_OWN_CARDS)? {
        let mut contents = call.compose(&round, out)?;
        let mut card = [Nodes::new(), Nodes::new()];
        for section in contents.sections {
            card[usize::from(section.directive.is_some())].extend(section.nodes);
        }
        let texts = card.iter().map(|face| shown_text(face, &Part::words).trim().into());
        values.push(Value::list(texts.chain(contents.results.into_iter().map(|local| local.value))));
        out.addresses.append(&mut contents.addresses);
        cards.push(card);
    }
    out.set("faces", Value::list(values));
    Ok(cards)
}
