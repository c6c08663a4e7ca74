//! Where each card of a deck falls on the paper. All lengths are in millimetres.

use serde::{Deserialize, Serialize};

use super::Palette;
use crate::diagnostic::Problem;

/// Room for crop marks.
pub(crate) const SIDE_MARGIN: f64 = 14.0;
/// Room for the ruler and instructions, above and below.
const END_MARGIN: f64 = 24.0;
const PAIRS_IN_A_CLASS: usize = 15;
const DEMONSTRATION_SIZE: f64 = 60.0;
const MOST_CARDS: usize = 10_000;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What a deck's cards show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum DeckKind {
    /// Light on one side and dark on the other.
    #[default]
    Parity,
    /// Three colours, each backed by the next.
    #[value(alias = "three-color")]
    ThreeColour,
    /// 1, 2, 4, ... dots.
    Binary,
    /// The 64 cards of EvenQuads.
    Evenquads,
}

/// How a card gets its second side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sides {
    /// Printed on both sides, turned on the long edge.
    #[default]
    DuplexLong,
    /// Printed on both sides, turned on the short edge.
    DuplexShort,
    /// Printed on one side, then folded and glued.
    Fold,
}

/// A deck to print. What is left unset takes the classroom default for its kind.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Deck {
    /// What the cards show.
    pub kind: DeckKind,
    /// Cards in each set.
    pub cards: Option<usize>,
    /// How many sets.
    pub sets: Option<usize>,
    /// A card's width in millimetres.
    pub size: Option<f64>,
    /// How the backs are made.
    pub sides: Sides,
    /// Solid ink in place of the pattern that saves toner.
    pub solid: bool,
    pub(crate) palette: Palette,
}

#[derive(Debug, Serialize)]
pub(crate) struct Page {
    pub sheet: usize,
    side: &'static str,
    card_width: f64,
    card_height: f64,
    pub cards: Vec<Placed>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Placed {
    x: f64,
    y: f64,
    /// An index into the kind's faces, as `Deck::faces_of` numbers them.
    face: usize,
    pub back: bool,
    turned: bool,
}

/// Why a deck cannot be laid out.
pub(crate) struct Unfit {
    /// The option or flag to blame.
    pub option: &'static str,
    pub problem: Problem,
}

/// What a kind of deck is like unless it is told otherwise.
struct Defaults {
    cards: usize,
    most_cards: usize,
    width: f64,
    /// A card's height over its width.
    aspect: f64,
}

impl Paper {
    pub(crate) const CHOICES: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::Letter)];

    pub(crate) fn size(self) -> (f64, f64) {
        if self == Self::A4 { (210.0, 297.0) } else { (215.9, 279.4) }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::A4 { "A4" } else { "Letter" }
    }
}

/// `45mm`, `4.5 cm`, `2in` or a bare number of millimetres.
pub(crate) fn millimetres(typed: &str) -> Result<f64, String> {
    let typed = typed.trim().to_lowercase().replace(',', ".");
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("", 1.0)];
    let length =
        units.iter().find_map(|(unit, scale)| Some(typed.strip_suffix(unit)?.trim().parse::<f64>().ok()? * scale));
    length.filter(|length| length.is_finite()).ok_or_else(|| "a size is written `45mm`, `4.5cm` or `2in`".into())
}

impl DeckKind {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::ThreeColour => "three-colour",
            Self::Binary => "binary",
            Self::Evenquads => "evenquads",
        }
    }
}

impl Deck {
    fn defaults(&self) -> Defaults {
        match self.kind {
            DeckKind::Parity => Defaults { cards: 49, most_cards: MOST_CARDS, width: 25.0, aspect: 1.0 },
            DeckKind::ThreeColour => Defaults { cards: 54, most_cards: MOST_CARDS, width: 25.0, aspect: 1.0 },
            DeckKind::Binary => Defaults { cards: 5, most_cards: 8, width: 36.0, aspect: 1.4 },
            DeckKind::Evenquads => Defaults { cards: 64, most_cards: 64, width: 40.0, aspect: 1.425 },
        }
    }

    pub(crate) fn cards_in_a_set(&self) -> usize {
        self.cards.unwrap_or(self.defaults().cards)
    }

    /// The front and back faces of a set's nth card. Where every back is alike, it is face 0.
    fn faces_of(&self, card: usize) -> (usize, usize) {
        match self.kind {
            DeckKind::Parity => (0, 1),
            DeckKind::ThreeColour => (card % 3, (card + 1) % 3),
            DeckKind::Binary => (self.cards_in_a_set() - card, 0),
            DeckKind::Evenquads => (card + 1, 0),
        }
    }

    pub(crate) fn pages(&self, paper: Paper) -> Result<Vec<Page>, Unfit> {
        let Defaults { most_cards: most, width: size, .. } = self.defaults();
        let is_class_pack = self.kind == DeckKind::Parity && self.cards.is_none() && self.size.is_none();
        let sets = self.sets.unwrap_or(if is_class_pack { PAIRS_IN_A_CLASS } else { 1 });
        if !(1..=most).contains(&self.cards_in_a_set()) {
            let message = format!("a set of this kind has 1 to {most} cards");
            return Err(Unfit { option: "cards", problem: Problem::new(message, "for more, ask for several sets") });
        }
        if !(1..=MOST_CARDS).contains(&sets.saturating_mul(self.cards_in_a_set())) {
            let message = format!("a deck has at least one set, and a limit of {MOST_CARDS} cards");
            return Err(Unfit { option: "sets", problem: Problem::new(message, "print the same PDF several times") });
        }
        let mut pages = Vec::new();
        self.lay_out(sets, self.size.unwrap_or(size), paper, &mut pages)?;
        if is_class_pack {
            self.lay_out(1, DEMONSTRATION_SIZE, paper, &mut pages)?;
        }
        Ok(pages)
    }

    fn lay_out(&self, sets: usize, width: f64, paper: Paper, pages: &mut Vec<Page>) -> Result<(), Unfit> {
        let (paper_width, paper_height) = paper.size();
        let (aspect, folded) = (self.defaults().aspect, self.sides == Sides::Fold);
        let room =
            ((paper_width - 2.0 * SIDE_MARGIN) / if folded { 2.0 } else { 1.0 }, paper_height - 2.0 * END_MARGIN);
        let widest = room.0.min(room.1 / aspect).floor();
        if !(15.0..=widest).contains(&width) {
            let message = format!("cards {width} mm wide cannot be printed this way on {} paper", paper.name());
            let problem = Problem::new(message, format!("choose a size from 15mm to {widest}mm"));
            return Err(Unfit { option: "size", problem });
        }
        let (height, set) = (width * aspect, self.cards_in_a_set());
        let columns = ((room.0 / width + 1e-9) as usize).min(sets * set);
        let fit = columns * (room.1 / height + 1e-9) as usize;
        // Whole sets stay on one sheet where they can, so that a sheet can be handed to a pair.
        let per_sheet = if set <= fit { fit - fit % set } else { fit };
        for first in (0..sets * set).step_by(per_sheet) {
            let count = per_sheet.min(sets * set - first);
            let block = (columns as f64 * width, count.div_ceil(columns) as f64 * height);
            let left = if folded { paper_width / 2.0 - block.0 } else { (paper_width - block.0) / 2.0 };
            let (mut fronts, mut backs) = (Vec::new(), Vec::new());
            for place in 0..count {
                let x = left + (place % columns) as f64 * width;
                let y = (paper_height - block.1) / 2.0 + (place / columns) as f64 * height;
                let (front, back) = self.faces_of((first + place) % set);
                fronts.push(Placed { x, y, face: front, back: false, turned: false });
                let turned = self.sides == Sides::DuplexShort;
                let (x, y) = if turned { (x, paper_height - y - height) } else { (paper_width - x - width, y) };
                backs.push(Placed { x, y, face: back, back: true, turned });
            }
            let sheet = pages.last().map_or(1, |page| page.sheet + 1);
            let page = |side, cards| Page { sheet, side, card_width: width, card_height: height, cards };
            if folded {
                fronts.append(&mut backs);
                pages.push(page("fold", fronts));
            } else {
                pages.extend([page("front", fronts), page("back", backs)]);
            }
        }
        Ok(())
    }
}

/// The pieces of paper and the cards in a laid-out deck.
pub(crate) fn totals(pages: &[Page]) -> (usize, usize) {
    (
        pages.last().map_or(0, |page| page.sheet),
        pages.iter().flat_map(|page| &page.cards).filter(|card| !card.back).count(),
    )
}
