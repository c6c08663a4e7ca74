//! What puzzles and questions have in common as a worksheet's numbered items: marks, levels, and places on sheets.

use crate::diagnostic::{Checked, suggestion};
use crate::directives::api::{Call, Computed, Dealing, Labels, Opt, Shape, Whole};

pub(crate) const REPEAT: Opt<Whole> = Opt::new("repeat", Whole(1, 24)).default("1");
pub(crate) const MARKS: Opt<Whole> = Opt::new("marks", Whole(1, 1000)).cosmetic();
pub(crate) const LEVEL: Opt<Labels> = Opt::new("level", Labels).cosmetic();

/// What such a directive tells its worksheet, and the items after it.
pub(crate) struct Item {
    /// For all its repeats on one sheet.
    pub marks: usize,
    /// For each copy, what may not stand on that sheet again under `:distinct:`.
    pub tags: Vec<Vec<u64>>,
}

/// For each repeat, or 0.
pub(crate) fn marks(call: &Call) -> usize {
    call.get(&MARKS).unwrap_or(0)
}

/// An item is dealt at every level, so that its faults are found and its values known, but shown only at its own.
pub(crate) fn place(call: &Call, out: &mut Computed, shape: Shape, tags: Vec<Vec<u64>>) -> Checked<()> {
    out.shape = if is_at_level(call)? { shape } else { Shape::Nothing };
    out.offer(Item { marks: marks(call) * call.value(&REPEAT), tags });
    Ok(())
}

fn is_at_level(call: &Call) -> Checked<bool> {
    let Some(own) = call.get(&LEVEL) else { return Ok(true) };
    let Some(dealing) = call.provided::<Dealing>().filter(|dealing| !dealing.levels.is_empty()) else {
        let hint = "put it in a worksheet with a line such as `:levels: [core, stretch]`";
        return call.refuse(&LEVEL, "there are no levels to choose from here", hint);
    };
    if let Some(unknown) = own.iter().find(|level| !dealing.levels.contains(level)) {
        let message = format!("this worksheet has no level called `{unknown}`");
        return call.refuse(&LEVEL, message, suggestion(unknown, &dealing.levels));
    }
    Ok(own.contains(&dealing.levels[dealing.level]))
}
