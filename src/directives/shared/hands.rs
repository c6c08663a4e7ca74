//! Hands of EvenQuads cards.

use crate::codes::linear::LONGEST;
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Choice, Numbers, Opt, Reader, read_as};
use crate::figure::quad_cards::{Labels, QuadCards, STANDARD_DECK};
use crate::markdown::Setting;

pub(crate) const LARGEST_DECK: usize = 1 << 20;

pub(crate) const DECK: Opt<DeckSize> = deck_of_at_most(LARGEST_DECK);
pub(crate) const CARDS: Opt<Numbers> = Opt::new("cards", Numbers::ANY);
pub(crate) const LABELS: Opt<Choice<Labels>> = Opt::new("labels", Choice(&LABELLINGS)).default("decimal").cosmetic();

const LABELLINGS: [(&str, Labels); 4] =
    [("decimal", Labels::Decimal), ("binary", Labels::Binary), ("base-4", Labels::Base4), ("none", Labels::None)];

pub(crate) const fn deck_of_at_most(cards: usize) -> Opt<DeckSize> {
    Opt::new("deck", DeckSize(cards)).default("64")
}

/// A power of two, up to this one.
pub(crate) struct DeckSize(usize);

impl Reader for DeckSize {
    type Value = usize;

    fn read(&self, setting: &Setting) -> Checked<usize> {
        let expected = || format!("write a power of two, such as `64`, from 2 up to the limit of {}", self.0);
        read_as(setting, expected, |typed| {
            typed.parse().ok().filter(|deck: &usize| deck.is_power_of_two() && (2..=self.0).contains(deck))
        })
    }
}

/// `:deck:` and `:labels:`.
pub(crate) fn style<'a>(call: &Call<'a>) -> QuadCards<'a> {
    QuadCards { deck: call.get(&DECK).unwrap_or(STANDARD_DECK), labels: call.value(&LABELS), words: call.words() }
}

/// Rows of nearly equal length, at most eight cards long.
pub(crate) fn per_row(hand: &[usize]) -> usize {
    hand.len().div_ceil(hand.len().div_ceil(8).max(1)).max(1)
}

/// `:cards:`, if given.
pub(crate) fn listed_cards(call: &Call, deck: usize) -> Checked<Option<Vec<usize>>> {
    let cards = call.all_within(&CARDS, Numbers(0, deck - 1))?;
    if cards.len() > LONGEST {
        return call.refuse(&CARDS, format!("a hand has a limit of {LONGEST} cards"), "use fewer");
    }
    Ok(call.has(&CARDS).then_some(cards))
}
