//! What puzzles and questions have in common as a worksheet's numbered items: marks, levels, and places on sheets.

use crate::diagnostic::{Checked, suggestion};
use crate::directives::api::{Call, Computed, Dealing, LEVEL, Opt, REPEAT, Shape, Whole};
use crate::document::{Panel, PanelStyle};
use crate::locale::say;

pub(crate) const MARKS: Opt<Whole> = Opt::new("marks", Whole(1, 1000)).cosmetic();

/// What such a directive tells its worksheet, and the items after it.
pub(crate) struct Item {
    /// On one sheet.
    count: usize,
    /// Unless it is at all of them.
    levels: Option<Vec<String>>,
    /// For all its repeats on one sheet.
    pub marks: usize,
    /// For each copy, what may not stand on that sheet again under `:distinct:`.
    pub tags: Vec<Vec<u64>>,
}

impl Item {
    pub(crate) fn is_at(&self, level: &String) -> bool {
        self.levels.as_ref().is_none_or(|own| own.contains(level))
    }
}

/// For each repeat, or 0.
pub(crate) fn marks(call: &Call) -> usize {
    call.get(&MARKS).unwrap_or(0)
}

/// An item is dealt at every level, so that its faults are found and its values known. Only teachers see it at a
/// level that is not its own.
pub(crate) fn place(call: &Call, out: &mut Computed, shape: Shape, tags: Vec<Vec<u64>>) -> Checked<()> {
    let levels = call.get(&LEVEL);
    let count = call.value(&REPEAT);
    out.shape = placed(call, shape)?;
    out.offer(Item { count, marks: marks(call) * count, levels, tags });
    Ok(())
}

/// An item that has been dealt, on sheets of another level or with other items left out.
pub(crate) fn place_again(call: &Call, dealt: &Computed) -> Checked<Computed> {
    let mut out = Computed {
        fields: dealt.fields.clone(),
        subject: dealt.subject.clone(),
        variants: dealt.variants.clone(),
        ..Computed::default()
    };
    out.shape = match &dealt.shape {
        Shape::Nothing => Shape::Nothing,
        Shape::OtherLevel { shape, .. } => placed(call, Shape::clone(shape))?,
        shape => placed(call, shape.clone())?,
    };
    Ok(out)
}

fn placed(call: &Call, shape: Shape) -> Checked<Shape> {
    Ok(match call.get(&LEVEL) {
        _ if call.provided::<Dealing>().is_some_and(|dealing| dealing.omitted.contains(&call.id)) => Shape::Nothing,
        Some(levels) if !levels.contains(dealt_level(call, &levels)?) => at_other_level(call, &levels, shape),
        _ => shape,
    })
}

/// The level of the sheets that are being dealt. It is an error if the item's `own` are not the worksheet's.
fn dealt_level<'a>(call: &Call<'a>, own: &[String]) -> Checked<&'a String> {
    let Some(dealing) = call.provided::<Dealing>().filter(|dealing| !dealing.levels.is_empty()) else {
        let hint = "put it in a worksheet with a line such as `:levels: [core, stretch]`";
        return call.refuse(&LEVEL, "there are no levels to choose from here", hint);
    };
    if let Some(unknown) = own.iter().find(|level| !dealing.levels.contains(level)) {
        let message = format!("this worksheet has no level called `{unknown}`");
        return call.refuse(&LEVEL, message, suggestion(unknown, &dealing.levels));
    }
    Ok(&dealing.levels[dealing.level])
}

/// It is numbered as on a sheet of the first of its levels.
fn at_other_level(call: &Call, levels: &[String], shape: Shape) -> Shape {
    let earlier = call.lesson.earlier().into_iter().filter(|result| !matches!(result.shape, Shape::Nothing));
    let numbered = earlier
        .filter_map(Computed::subject::<Item>)
        .filter(|item| item.is_at(&levels[0]))
        .map(|item| item.count)
        .sum();
    let title = say!(call.words(), "panel-level", levels = call.words().list(levels));
    let panel = Panel { class: "teacher", title, style: PanelStyle::Open };
    Shape::OtherLevel { panel, numbered, shape: Box::new(shape) }
}
