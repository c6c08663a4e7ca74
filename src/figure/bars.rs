//! Drawings made of bars: a chart of weights, and a barcode.

use std::fmt::Write;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::canvas::{Canvas, LABEL, MARK, runs};
use super::{Drawing, digits};
use crate::codes::barcode;
use crate::locale::{Words, say};

/// How many words have each weight.
pub(crate) fn weight_chart(weights: &[BigInt], words: &Words) -> Drawing {
    const TALLEST: usize = 130;
    const BASE: usize = TALLEST + 22;
    let step = (620 / weights.len()).clamp(5, 40);
    let centre = |weight: usize| 24 + weight * step + step / 2;
    let most = weights.iter().max().cloned().unwrap_or_default().max(1.into());
    let bars: Vec<(usize, usize, String)> = (weights.iter().enumerate().filter(|(_, count)| !count.is_zero()))
        .map(|(weight, count)| {
            (weight, (count * TALLEST / &most).to_usize().unwrap_or_default().max(2), words.number(count))
        })
        .collect();
    let mut canvas = Canvas::default();
    let mut outline = String::new();
    let width = step * 3 / 4;
    for (weight, height, _) in &bars {
        let _ = write!(outline, "M{} {BASE}v-{height}h{width}v{height}z", centre(*weight) - width / 2);
    }
    canvas.path(outline, MARK);
    let right = centre(weights.len()) - step / 2;
    canvas.path(format_args!("M20 {BASE}H{}", right + 4), r#"stroke="currentColor""#);
    // Counts are written over the bars only where they cannot run into each other.
    let has_room = |digit_width: usize| {
        let needed = |pair: &[(usize, usize, String)]| (pair[0].2.len() + pair[1].2.len()) * digit_width / 2 + 2;
        bars.windows(2).all(|pair| (pair[1].0 - pair[0].0) * step >= needed(pair))
    };
    if has_room(6) {
        // The projector enlarges a `d-count`, and may leave out a `d-minor`.
        let class = if has_room(9) { "d-count" } else { "d-minor" };
        let counts = bars.iter().map(|(weight, height, count)| ((centre(*weight), BASE - height - 5), count));
        canvas
            .texts(format_args!(r#"class="{class}" fill="currentColor" font-size="11" text-anchor="middle""#), counts);
    }
    let ticks = (0..weights.len()).step_by(20usize.div_ceil(step).next_power_of_two());
    let axis = (((right + 24) / 2, BASE + 34), say!(words, "code-weight-axis"));
    canvas.texts(LABEL, ticks.map(|weight| ((centre(weight), BASE + 16), weight.to_string())).chain([axis]));
    let described: Vec<String> =
        bars.iter().map(|(weight, _, count)| say!(words, "code-chart-bar", weight = *weight, count = count)).collect();
    canvas.finish(right + 24, BASE + 40, say!(words, "code-chart-alt", bars = described.join("; ")))
}

/// The barcode of 8, 12 or 13 digits. It is black on white in any theme, so that it scans.
pub(crate) fn barcode(number: &[u8], words: &Words) -> Drawing {
    const MODULE: usize = 2;
    const QUIET: usize = 12;
    let modules = barcode::modules(number);
    let is_upc = number.len() == 12;
    let width = modules.len();
    let middle = modules.len() / 2;
    let x = |module: usize| (QUIET + module) * MODULE;
    let long_at_ends = if is_upc { 10 } else { 3 };
    let mut outline = String::new();
    for (module, length) in runs(width, |module| modules[module]) {
        let is_guard = module < long_at_ends || module.abs_diff(middle) <= 2 || module >= width - long_at_ends;
        let height = if is_guard { 92 } else { 80 };
        let width = length * MODULE;
        let _ = write!(outline, "M{} 10h{width}v{height}h-{width}z", x(module));
    }
    let mut canvas = Canvas::default();
    canvas.rectangle((0, 0), (x(width + QUIET), 116), 4, r##"fill="#fff""##);
    canvas.path(outline, r##"fill="#000""##);
    let under = |place: usize| match place {
        0 if number.len() > 8 => x(0) - 11,
        11 if is_upc => x(width) + 11,
        _ => {
            let barred = place - number.len() % 2;
            x(3 + barred * 7 + if barred >= number.len() / 2 { 5 } else { 0 }) + 7
        }
    };
    let labels = number.iter().enumerate().map(|(place, digit)| ((under(place), 108), digit.to_string()));
    canvas.texts(r##"fill="#000" font-size="17" text-anchor="middle""##, labels);
    canvas.finish(x(width + QUIET), 116, say!(words, "barcode-alt", number = digits(number, " ")))
}

/// A whole number with a blot of ink in place of one digit.
pub(crate) fn smudged(number: &[u8], index: usize, words: &Words) -> Drawing {
    const STEP: usize = 24;
    const BLOT: &str = "m-11 -3c-3-8 4-13 9-10c4-5 12-2 11 4c6 2 5 10 1 12c2 7-6 12-10 8c-5 4-13 0-10-6c-4-1-4-6-1-8z";
    let mut canvas = Canvas::default();
    let legible = (0..number.len()).filter(|&place| place != index);
    let style = r#"fill="currentColor" font-size="20" text-anchor="middle""#;
    canvas.texts(style, legible.map(|place| ((16 + place * STEP, 25), digits(&number[place..=place], ""))));
    canvas.path(format_args!("M{} 19{BLOT}", 16 + index * STEP), r#"fill="currentColor""#);
    let spoken = format!("{} ? {}", digits(&number[..index], " "), digits(&number[index + 1..], " "));
    canvas.finish(number.len() * STEP + 8, 36, say!(words, "smudge-alt", digits = spoken.trim()))
}

/// Digits in a row of boxes, with an empty box after them for the check digit.
pub(crate) fn digit_boxes(known: &[u8], words: &Words) -> Drawing {
    const STEP: usize = 24;
    let mut canvas = Canvas::default();
    let style = r#"fill="currentColor" font-size="20" text-anchor="middle""#;
    canvas.texts(style, known.iter().enumerate().map(|(place, digit)| ((12 + place * STEP, 25), digit.to_string())));
    let box_style = r#"fill="none" stroke="currentColor" stroke-width="1.5""#;
    canvas.rectangle((known.len() * STEP + 5, 2), (30, 32), 4, box_style);
    canvas.finish(known.len() * STEP + 38, 36, say!(words, "digit-boxes-alt", digits = digits(known, " ")))
}
