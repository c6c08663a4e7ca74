//! What a worksheet hands to the directives inside it, and the options that decide their numbers.

use num_bigint::BigUint;

use super::{Labels, Opt, Switch, Whole};

pub(crate) const LEVELS: Opt<Labels> = Opt::new("levels", Labels);
pub(crate) const PREVIEW: Opt<Switch> = Opt::switch("preview").default("true");
pub(crate) const LEVEL: Opt<Labels> = Opt::new("level", Labels).cosmetic();
pub(crate) const REPEAT: Opt<Whole> = Opt::new("repeat", Whole(1, 24)).default("1");

/// Which copies to deal. `oddrow print` deals again from another of these, without touching the lesson.
#[derive(Clone, PartialEq)]
pub(crate) struct Dealing {
    pub seed: BigUint,
    pub copies: usize,
    /// Empty if the worksheet has none.
    pub levels: Vec<String>,
    /// A place in `levels`.
    pub level: usize,
    /// No item may stand twice on one sheet.
    pub is_distinct: bool,
    /// The directives that are dealt as usual, so that the others stay the same, and then left off the sheets.
    pub omitted: Vec<usize>,
}
