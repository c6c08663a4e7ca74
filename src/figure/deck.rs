//! Where each card of a deck falls on the paper. All lengths are in millimetres.

use serde::{Deserialize, Serialize};

use super::Palette;
use crate::diagnostic::Problem;
use crate::locale::{Words, say};

/// Room for crop marks.
pub(crate) const SIDE_MARGIN: f64 = 14.0;
/// Room for the ruler and instructions, above and below.
const END_MARGIN: f64 = 24.0;
const PAIRS_IN_A_CLASS: usize = 15;
pub(crate) const DEMONSTRATION_SIZE: f64 = 60.0;
const MOST_CARDS: usize = 10_000;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What a deck's cards show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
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
    /// Those that a lesson's author has written.
    #[value(skip)]
    Custom,
}

/// How a card gets its second side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub enum Sides {
    /// Printed on both sides, turned on the long edge.
    #[default]
    DuplexLong,
    /// Printed on both sides, turned on the short edge.
    DuplexShort,
    /// Printed on one side, then folded and glued.
    Fold,
    /// Printed on one side, with no backs.
    Single,
}

/// A deck to print. What is left unset takes the classroom default for its kind.
// These are also flags of `oddrow deck`, and each field's comment is its help.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct Deck {
    /// What the cards show
    #[arg(long, value_enum, default_value = "parity")]
    pub kind: DeckKind,
    /// Cards in each set. With neither this nor --size, parity cards come as a class pack
    #[arg(long, value_name = "N")]
    pub cards: Option<usize>,
    /// How many sets
    #[arg(long, value_name = "N")]
    pub sets: Option<usize>,
    /// A card's width, such as 45mm. A bare number is in millimetres
    #[arg(long, value_parser = millimetres)]
    pub size: Option<f64>,
    /// How the cards get their backs
    #[arg(long, value_enum, default_value = "duplex-long")]
    pub sides: Sides,
    /// Use solid ink in place of the pattern that saves toner
    #[arg(long)]
    pub solid: bool,
    #[arg(skip)]
    pub(crate) palette: Palette,
    /// A card's height over its width.
    #[arg(skip)]
    pub(crate) aspect: Option<f64>,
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

/// Where the cards of one piece of paper lie.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct CardBlock {
    count: usize,
    columns: usize,
    card_width: f64,
    card_height: f64,
    front: Lattice,
    back: Lattice,
    /// The backs are upside down.
    turned: bool,
    /// The one side that is printed has the backs' faces, since the fronts are blank.
    swapped: bool,
}

/// The first card's corner, and the steps to the next column and the next row.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct Lattice {
    x: f64,
    y: f64,
    dx: f64,
    dy: f64,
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

    pub(crate) fn typst_name(self) -> &'static str {
        if self == Self::A4 { "a4" } else { "us-letter" }
    }
}

impl Sides {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::DuplexLong => "duplex-long",
            Self::DuplexShort => "duplex-short",
            Self::Fold => "fold",
            Self::Single => "single",
        }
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
            Self::Custom => "custom",
        }
    }

    pub(crate) fn title(self, words: &Words) -> String {
        say!(words, &format!("deck-{}", self.name()))
    }

    /// How many faces of a palette it uses.
    pub(crate) fn colours(self) -> u8 {
        if self == Self::ThreeColour { 3 } else { 2 }
    }
}

impl CardBlock {
    /// The same for blocks that are alike. Floats have no hash of their own.
    pub(crate) fn identity(&self) -> impl Eq + std::hash::Hash + use<> {
        let lengths = [self.card_width, self.card_height, self.front.x, self.front.y, self.back.x, self.back.y];
        (self.count, self.columns, self.turned, self.swapped, lengths.map(f64::to_bits))
    }
}

impl Deck {
    fn defaults(&self) -> Defaults {
        match self.kind {
            DeckKind::Parity => Defaults { cards: 49, most_cards: MOST_CARDS, width: 25.0, aspect: 1.0 },
            DeckKind::ThreeColour => Defaults { cards: 54, most_cards: MOST_CARDS, width: 25.0, aspect: 1.0 },
            DeckKind::Binary => Defaults { cards: 5, most_cards: 8, width: 36.0, aspect: 1.4 },
            DeckKind::Evenquads => Defaults { cards: 64, most_cards: 64, width: 40.0, aspect: 1.425 },
            DeckKind::Custom => Defaults { cards: 1, most_cards: MOST_CARDS, width: 50.0, aspect: 1.0 },
        }
    }

    pub(crate) fn cards_in_a_set(&self) -> usize {
        self.cards.unwrap_or(self.defaults().cards)
    }

    pub(crate) fn card_width(&self) -> f64 {
        self.size.unwrap_or(self.defaults().width)
    }

    /// A class pack ends with a large set for the teacher.
    pub(crate) fn is_class_pack(&self) -> bool {
        self.kind == DeckKind::Parity && self.cards.is_none() && self.size.is_none()
    }

    pub(crate) fn set_count(&self) -> usize {
        self.sets.unwrap_or(if self.is_class_pack() { PAIRS_IN_A_CLASS } else { 1 })
    }

    /// The front and back faces of a set's nth card. Where every back is alike, it is face 0.
    pub(crate) fn faces_of(&self, card: usize) -> (usize, usize) {
        match self.kind {
            DeckKind::Parity => (0, 1),
            DeckKind::ThreeColour => (card % 3, (card + 1) % 3),
            DeckKind::Binary => (self.cards_in_a_set() - card, 0),
            DeckKind::Evenquads => (card + 1, 0),
            DeckKind::Custom => (2 * card, 2 * card + 1),
        }
    }

    pub(crate) fn pages(&self, paper: Paper) -> Result<Vec<Page>, Unfit> {
        let most = self.defaults().most_cards;
        let sets = self.set_count();
        if !(1..=most).contains(&self.cards_in_a_set()) {
            let message = format!("a set of this kind has 1 to {most} cards");
            return Err(Unfit { option: "cards", problem: Problem::new(message, "for more, ask for several sets") });
        }
        if !(1..=MOST_CARDS).contains(&sets.saturating_mul(self.cards_in_a_set())) {
            let message = format!("a deck has at least one set, and a limit of {MOST_CARDS} cards");
            return Err(Unfit { option: "sets", problem: Problem::new(message, "print the same PDF several times") });
        }
        let mut pages = Vec::new();
        self.add_pages(&self.lay_out(sets, self.card_width(), paper)?, &mut pages);
        if self.is_class_pack() {
            self.add_pages(&self.lay_out(1, DEMONSTRATION_SIZE, paper)?, &mut pages);
        }
        Ok(pages)
    }

    /// The pieces of paper that some sets take, each with how often it comes. All of a deck's geometry is here.
    pub(crate) fn lay_out(&self, sets: usize, width: f64, paper: Paper) -> Result<Vec<(CardBlock, usize)>, Unfit> {
        let (paper_width, paper_height) = paper.size();
        let aspect = self.aspect.unwrap_or(self.defaults().aspect);
        let folded = self.sides == Sides::Fold;
        let room =
            ((paper_width - 2.0 * SIDE_MARGIN) / if folded { 2.0 } else { 1.0 }, paper_height - 2.0 * END_MARGIN);
        let widest = room.0.min(room.1 / aspect).floor();
        if !(15.0..=widest).contains(&width) {
            let message = format!("cards {width} mm wide cannot be printed this way on {} paper", paper.name());
            let range = if widest < 15.0 { "of at least 15mm".into() } else { format!("from 15mm to {widest}mm") };
            let problem = Problem::new(message, format!("choose a size {range}"));
            return Err(Unfit { option: "size", problem });
        }
        let height = width * aspect;
        let set = self.cards_in_a_set();
        let columns = ((room.0 / width + 1e-9) as usize).min(sets * set);
        let fit = columns * (room.1 / height + 1e-9) as usize;
        // Whole sets stay on one sheet where they can, so that a sheet can be handed to a pair.
        let per_sheet = if set <= fit { fit - fit % set } else { fit };
        let block = |count: usize| {
            let across = columns as f64 * width;
            let down = count.div_ceil(columns) as f64 * height;
            let x = if folded { paper_width / 2.0 - across } else { (paper_width - across) / 2.0 };
            let front = Lattice { x, y: (paper_height - down) / 2.0, dx: width, dy: height };
            let turned = self.sides == Sides::DuplexShort;
            let back = match turned {
                true => Lattice { y: paper_height - front.y - height, dy: -height, ..front },
                false => Lattice { x: paper_width - x - width, dx: -width, ..front },
            };
            let swapped = self.sides == Sides::Single && self.kind == DeckKind::Parity;
            CardBlock { count, columns, card_width: width, card_height: height, front, back, turned, swapped }
        };
        let runs = [(per_sheet, sets * set / per_sheet), (sets * set % per_sheet, 1)];
        Ok(runs
            .into_iter()
            .filter(|(count, times)| count * times > 0)
            .map(|(count, times)| (block(count), times))
            .collect())
    }

    fn add_pages(&self, runs: &[(CardBlock, usize)], pages: &mut Vec<Page>) {
        let mut faces = (0..self.cards_in_a_set()).map(|card| self.faces_of(card)).cycle();
        for block in runs.iter().flat_map(|&(block, times)| std::iter::repeat_n(block, times)) {
            let CardBlock { count, columns, card_width, card_height, turned, swapped, .. } = block;
            let mut fronts = Vec::new();
            let mut backs = Vec::new();
            for (place, (front, back)) in (0..count).zip(&mut faces) {
                let corner =
                    |Lattice { x, y, dx, dy }| (x + (place % columns) as f64 * dx, y + (place / columns) as f64 * dy);
                let (x, y) = corner(block.front);
                fronts.push(Placed { x, y, face: if swapped { back } else { front }, back: false, turned: false });
                let (x, y) = corner(block.back);
                backs.push(Placed { x, y, face: back, back: true, turned });
            }
            let sheet = pages.last().map_or(1, |page| page.sheet + 1);
            let page = |side, cards| Page { sheet, side, card_width, card_height, cards };
            match self.sides {
                Sides::Single => pages.push(page("single", fronts)),
                Sides::Fold => pages.push(page("fold", fronts.into_iter().chain(backs).collect())),
                Sides::DuplexLong | Sides::DuplexShort => pages.extend([page("front", fronts), page("back", backs)]),
            }
        }
    }
}

/// The pieces of paper and the cards in a laid-out deck.
pub(crate) fn totals(pages: &[Page]) -> (usize, usize) {
    (
        pages.last().map_or(0, |page| page.sheet),
        pages.iter().flat_map(|page| &page.cards).filter(|card| !card.back).count(),
    )
}
