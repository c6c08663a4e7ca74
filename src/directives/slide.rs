//! `slide`: what goes on the wall, and `show`, which draws a named figure again.

use super::api::{Argument, Body, CAPTION, Call, Computed, Kind, Opt, PartlyShown, Placement, Shape, Switch};
use crate::diagnostic::Checked;
use crate::figure::Figure;

/// With no default of its own, since it follows the figure's.
const REVEAL: Opt<Switch> = Opt::new("reveal", Switch).cosmetic();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Title,
    body: Body::Markdown,
    placement: Placement::Alone,
    is_slide: true,
    ..Kind::plain("slide", slide)
};

pub(super) static SHOW: Kind =
    Kind { argument: Argument::Figure, options: &[&REVEAL, &CAPTION], ..Kind::plain("show", show) };

fn slide(call: &Call) -> Checked<Computed> {
    if call.argument.is_empty() {
        return call.fail("a slide needs a title", "write it after the braces: `{slide} Which card was turned?`");
    }
    Ok(Computed::shaped(Shape::Slide))
}

fn show(call: &Call) -> Checked<Computed> {
    let name = call.argument;
    if name.is_empty() {
        return call.fail("this does not say what to show", "write a figure's name after the braces: `{show} turned`");
    }
    let source = call.lesson.result(name).ok_or_else(Vec::new)?;
    if source.figures.is_empty() {
        return call.fail(format!("`{name}` is not a figure"), "name a directive that draws; `{eval}` prints a value");
    }
    if call.is_posed && !source.is_shown() && source.answer.is_empty() && !call.has(&REVEAL) {
        let hint = "put the figure itself here, with no `:hidden:`; or write `:reveal: true` if pupils may see it all";
        return call.fail(format!("this would show pupils all of `{name}`, with any working"), hint);
    }
    let shows_answer = match &source.unworked {
        Some(unworked) => unworked.is_needed_for(call.in_answer),
        None => source.answer.is_empty() && call.answer_paths().next().is_some(),
    };
    if shows_answer && !call.has(&REVEAL) {
        return call.prints_answer();
    }
    // A cell is edited and run in one place.
    let figures = if source.run.is_some() { Figure::without_widgets(&source.figures) } else { source.figures.clone() };
    let (figures, answer) = match call.get(&REVEAL) {
        Some(true) if !source.answer.is_empty() => (source.answer.clone(), Vec::new()),
        Some(false) if source.answer.is_empty() => (unworked(call, source)?, Figure::without_widgets(&figures)),
        _ => (figures, source.answer.clone()),
    };
    let mut out = Computed { figures, answer, ..Computed::default() };
    if call.get(&REVEAL) != Some(true) && source.is_shown() {
        out.partly_shown.push(PartlyShown::for_answer(call.span));
    }
    Ok(out)
}

fn unworked(call: &Call, source: &Computed) -> Checked<Vec<Figure>> {
    let own = source.unworked.as_ref().map(|unworked| unworked.figures.clone()).filter(|own| !own.is_empty());
    match own.or_else(|| Figure::without_output(&source.figures)) {
        Some(figures) => Ok(figures),
        None => {
            let message = format!("`{}` has no working to hold back", call.argument);
            call.refuse(&REVEAL, message, "remove `:reveal:`, or put this in a `solution` to hold all of it back")
        }
    }
}
