//! The limit on an expression's work, which is paid before the work is done.

use super::failure::{Applied, refuse};
use crate::value::Value;

/// Each step, and each entry or byte that a step handles, costs one.
const STEPS: usize = 5_000_000;

#[derive(Default)]
pub(super) struct Budget {
    pub spent: usize,
}

impl Budget {
    pub(super) fn spend(&mut self, cost: usize) -> Applied<()> {
        self.spent = self.spent.saturating_add(cost);
        if self.spent > STEPS {
            let message = "this expression needs more work than the limit of five million steps";
            return refuse(message, "use smaller numbers, ranges and lists, or a `python` cell");
        }
        Ok(())
    }

    /// Pays for multiplying, dividing or printing a whole number of this many bits.
    pub(super) fn spend_on_bits(&mut self, bits: u64) -> Applied<()> {
        let words = usize::try_from(bits / 64).unwrap_or(usize::MAX);
        self.spend(words.saturating_add(words.saturating_mul(words) / 64))
    }

    /// Pays for reducing a fraction of this many bits, which takes far longer.
    pub(super) fn spend_on_fraction(&mut self, bits: u64) -> Applied<()> {
        self.spend_on_bits(bits.saturating_mul(8))
    }

    /// Pays for a whole value. Lists share their parts, so a cheap one can be vast.
    pub(super) fn weigh(&mut self, value: &Value) -> Applied<()> {
        self.spend(1)?;
        match value {
            Value::None | Value::Bool(_) => Ok(()),
            Value::Int(number) => self.spend_on_bits(number.bits()),
            Value::Fraction(number) => self.spend_on_fraction(number.numer().bits().max(number.denom().bits())),
            Value::Text(text) => self.spend(text.len()),
            Value::List(items) => items.iter().try_for_each(|item| self.weigh(item)),
            Value::Map(entries) => entries.values().try_for_each(|item| self.weigh(item)),
            Value::Styled(styled) => self.spend(styled.pieces.len()).and(self.weigh(&styled.plain)),
        }
    }
}
