//! `drawing`: a diagram of the author's own, whose shapes are computed.

mod shapes;

use kurbo::Rect;

use super::api::{Body, Call, Computed, Kind, Lines, Opt, Pattern, Sequence, Text};
use crate::diagnostic::{Checked, Fault, Problem, Span};
use crate::figure::sketch::{self, Mark, Outline};
use crate::figure::{Figure, Swatch};
use crate::typing::short_hash;
use crate::value::Value;

const LONGEST_SIDE: usize = 2000;
const MOST_SHAPES: usize = 5000;
/// On a scale of 255, two greys nearer than this look alike on a photocopy. So do one and the paper.
const LEAST_CONTRAST: f64 = 24.0;
/// A thin line needs more.
const PALEST_LINE: f64 = 180.0;

const SIZE: Opt<Pattern<(usize, usize)>> = Opt::new("size", CANVAS).required("[200, 100]");
const ALT: Opt<Text> = Opt::new("alt", Text).cosmetic().prose().required("A row of five dots.");
/// A record holds a checksum of the shapes, however they were worked out.
const LINES: Opt<Lines> = Opt::new("body", Lines).prose();

const CANVAS: Pattern<(usize, usize)> =
    Pattern { expected: "write its width and its height, as `[200, 100]`, up to the limit of 2000", parse: size };

pub(super) static KIND: Kind =
    Kind { options: &[&SIZE, &ALT], body: Body::Read(&LINES), ..Kind::figure("drawing", compute) };

fn size(typed: &str) -> Option<(usize, usize)> {
    match (Sequence { largest: LONGEST_SIDE, most: 2 }).parse(&typed.replace('x', ","))?[..] {
        [width, height] if width > 0 && height > 0 => Some((width, height)),
        _ => None,
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    if call.value(&ALT).trim().is_empty() {
        return call.cannot_be(&ALT, "say what it shows, for a pupil who cannot see it");
    }
    if call.value(&LINES).is_empty() {
        return call.fail("this drawing is empty", "write one shape a line, as `circle(x=20, y=20, radius=10)`");
    }
    let size = call.value(&SIZE);
    let mut out = Computed::default();
    let mut values = Vec::new();
    let mut marks = Vec::new();
    let mut fills = Vec::new();
    for line in call.value(&LINES) {
        let line = line?;
        let span = line.source.whole();
        let first = values.len();
        flatten(call.evaluate(&line)?, &mut values);
        if values.len() > MOST_SHAPES {
            let message = format!("here the drawing passes the limit of {MOST_SHAPES} shapes");
            return Err(Fault::error(span, message).hint("draw fewer, or join them in one `path`").into());
        }
        for value in &values[first..] {
            let own = shapes::read(value, call.words()).map_err(|problem| problem.at(span))?;
            check_bounds(&own[0], size).map_err(|problem| problem.at(span))?;
            if out.remarks.is_empty() {
                out.remarks.extend(check_greys(&own[0], &mut fills, span));
            }
            marks.extend(own);
        }
    }
    out.set("shapes", values.len());
    out.set("checksum", short_hash(&Value::list(values).to_string()));
    out.show(Figure::drawing(sketch::draw(&marks, size, call.value(&ALT))));
    Ok(out)
}

/// `none` draws nothing.
fn flatten(value: Value, shapes: &mut Vec<Value>) {
    match value {
        Value::List(items) => items.iter().for_each(|item| flatten(item.clone(), shapes)),
        Value::None => {}
        shape => shapes.push(shape),
    }
}

fn check_bounds(mark: &Mark, (width, height): (usize, usize)) -> Result<(), Problem> {
    let Rect { x0, y0, x1, y1 } = mark.outline.bounds();
    let overruns = [("left", -x0), ("top", -y0), ("right", x1 - width as f64), ("bottom", y1 - height as f64)];
    let Some((side, by)) = overruns.into_iter().find(|(_, by)| *by > 0.5) else { return Ok(()) };
    let message = format!("this runs off the {side} of its canvas, by {}", by.ceil());
    Err(Problem::new(
        message,
        format!("move it, or enlarge `:size:`; x runs right from 0 to {width}, and y down to {height}"),
    ))
}

/// A warning if it would be lost in black and white. `fills` are those of the shapes so far.
fn check_greys(mark: &Mark, fills: &mut Vec<Swatch>, span: Span) -> Option<Fault> {
    let is_white = |colour: &Swatch| colour.grey() > 255.0 - LEAST_CONTRAST;
    let is_text = matches!(mark.outline, Outline::Text { .. });
    let ink = if is_text { mark.fill.as_ref() } else { mark.stroke.as_ref().filter(|_| mark.fill.is_none()) };
    // White is meant to stand on something dark.
    if let Some(ink) = ink.filter(|ink| ink.grey() > PALEST_LINE && !is_white(ink)) {
        let message = format!("`{}` is too pale for a line or a text to survive a photocopier", ink.name);
        return Some(Fault::warning(span, message).hint("use a darker colour"));
    }
    let fill = mark.fill.as_ref().filter(|fill| !is_text && !is_white(fill) && !fills.contains(fill))?;
    fills.push(fill.clone());
    let twin =
        fills.iter().find(|other| other.fill != fill.fill && (other.grey() - fill.grey()).abs() < LEAST_CONTRAST)?;
    let message = format!("`{}` and `{}` are the same grey on a black-and-white print", twin.name, fill.name);
    Some(Fault::warning(span, message).hint("make one of them lighter or darker"))
}
