//! From the variants that a puzzle or a question has dealt to its items.

use std::sync::Arc;

use super::deal::{Dealt, Variant, tag_of};
use crate::diagnostic::{Checked, suggestion};
use crate::directives::api::{Call, Computed, Dealing, LEVEL, Opt, PRACTICE, Practice, Shape, Whole};
use crate::document::{Item, ItemSet, Panel, PanelStyle, Task};
use crate::locale::say;
use crate::value::Value;

pub(crate) const MARKS: Opt<Whole> = Opt::new("marks", Whole(1, 1000)).cosmetic();

/// Makes the directive a set of items, and gives it their answers as its value `answer`, if they have any.
pub(crate) fn show<T: Variant>(
    call: &Call,
    out: &mut Computed,
    task: Option<Task>,
    dealt: &Dealt<T>,
    practised: &[T],
    build: impl Fn(&T) -> Checked<Item>,
) -> Checked<()> {
    let other_level = other_level(call)?;
    let item = |variant: &T| -> Checked<Arc<Item>> {
        let built = build(variant)?;
        call.check_memory()?;
        let marks = call.get(&MARKS).unwrap_or(built.marks);
        Ok(Item { marks, fingerprint: tag_of(variant), shown: variant.shown_values(), ..built }.into())
    };
    let items = |variants: &[T]| variants.iter().map(item).collect::<Checked<Vec<_>>>();
    let set = Arc::new(ItemSet {
        task,
        copies: dealt.copies.iter().map(|copy| items(copy)).collect::<Checked<_>>()?,
        used_up: dealt.used_up,
        practice: items(practised)?,
        is_practice_shared: call.value(&PRACTICE) == Practice::Shared,
        other_level,
        tags: dealt.tags.clone(),
        surveyed: dealt.surveyed.clone(),
    });
    if set.copies[0][0].answer.value.is_some() {
        out.set("answer", by_copy(&set.copies, |item| item.answer.value.clone().into()));
    }
    out.shape = Shape::Items(Arc::clone(&set));
    // Later items keep clear of these even if they are `:hidden:`, and so have no shape.
    out.subject = Some(set);
    Ok(())
}

/// A list by copy, whose entries are lists too if there is more than one item on a copy.
pub(crate) fn by_copy<T>(copies: &[Vec<T>], value: impl Fn(&T) -> Value) -> Value {
    Value::list(copies.iter().map(|copy| match &copy[..] {
        [only] => value(only),
        several => Value::list(several.iter().map(&value)),
    }))
}

/// What teachers see a directive's items in, at a level that is not its own.
pub(crate) fn other_level(call: &Call) -> Checked<Panel> {
    check_levels(call)?;
    let title = say!(call.words(), "panel-level", levels = call.words().list(call.get(&LEVEL).unwrap_or_default()));
    Ok(teacher_panel(title))
}

pub(crate) fn teacher_panel(title: String) -> Panel {
    Panel { class: "teacher", title, style: PanelStyle::Open }
}

/// It is an error if an item's levels are not its worksheet's.
fn check_levels(call: &Call) -> Checked<()> {
    let Some(own) = call.get(&LEVEL) else { return Ok(()) };
    let Some(dealing) = call.provided::<Dealing>().filter(|dealing| !dealing.levels.is_empty()) else {
        let hint = "put it in a worksheet with a line such as `:levels: [core, stretch]`";
        return call.refuse(&LEVEL, "there are no levels to choose from here", hint);
    };
    match own.iter().find(|level| !dealing.levels.contains(level)) {
        Some(unknown) => {
            let message = format!("this worksheet has no level called `{unknown}`");
            call.refuse(&LEVEL, message, suggestion(unknown, &dealing.levels))
        }
        None => Ok(()),
    }
}
