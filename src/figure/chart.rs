//! Bar and line charts. Series differ in shape as well as colour, for a black-and-white printer.

use std::fmt::Write;
use std::ops::Range;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::Drawing;
use super::canvas::{Canvas, EDGE, MARK};
use crate::locale::{Words, say};
use crate::value::Value;

pub(crate) const MOST_SERIES: usize = 4;

const WIDTH: usize = 400;
const HEIGHT: usize = 200;
const MOST_STEPS: usize = 10;
/// About the width of a label's character, and the height of its line.
const LETTER: usize = 8;
const LINE: usize = 20;
const VALUE_HEIGHT: usize = 12;
const TEXT: &str = r#"fill="currentColor" font-size="14""#;
const BAR_STYLES: [&str; MOST_SERIES] = [
    MARK,
    r##"fill="#fff" stroke="#555" stroke-width="1.5""##,
    r##"fill="#b9c7d6" stroke="#555" stroke-width="1.5""##,
    r##"fill="#1c1c1c" stroke="#999" stroke-width="1.5" stroke-dasharray="3 3""##,
];
const DASHES: [&str; MOST_SERIES] = ["none", "8 5", "2 4", "10 4 2 4"];
/// A disc, a square, a triangle and a diamond, each from its centre.
const MARKERS: [&str; MOST_SERIES] =
    ["m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0z", "m-4-4h8v8h-8z", "m0-6l5 10h-10z", "m0-6l6 6l-6 6l-6-6z"];
/// A line with more points than this has no markers.
const MOST_MARKED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Bar,
    Line,
}

pub(crate) struct Series {
    pub name: String,
    pub values: Vec<BigRational>,
    /// The values as the table prints them.
    pub printed: Vec<String>,
}

pub(crate) struct Chart {
    pub style: Style,
    pub x_name: String,
    /// One for each value of a series.
    pub x_labels: Vec<String>,
    /// If they are numbers, by which a line's points are spaced.
    pub x_values: Option<Vec<BigRational>>,
    pub series: Vec<Series>,
    /// Each bar or point has its value written over it.
    pub is_labelled: bool,
}

/// Round numbers, evenly spaced, that cover some values.
struct Axis {
    ticks: Vec<BigRational>,
}

impl Axis {
    fn covering<'a>(values: impl Iterator<Item = &'a BigRational> + Clone) -> Self {
        let least = values.clone().min().cloned().unwrap_or_default();
        let mut most = values.clone().max().cloned().unwrap_or_default();
        if most == least {
            most += BigRational::one();
        }
        let range = &most - &least;
        // A power of ten that is surely too small, unless every value is whole.
        let digits = |number: &BigInt| number.to_string().len() as i32;
        let mut exponent = digits(range.numer()) - digits(range.denom()) - 2;
        if values.into_iter().all(BigRational::is_integer) {
            exponent = exponent.max(0);
        }
        let whole = |number: u8| BigRational::from(BigInt::from(number));
        let steps = (exponent..).flat_map(|exponent| [1, 2, 5].map(|lead| whole(lead) * whole(10).pow(exponent)));
        let mut axes = steps.filter_map(|step| {
            let first = (&least / &step).floor();
            let last = (&most / &step).ceil();
            let count = (last - &first).to_usize().filter(|count| *count <= MOST_STEPS)?;
            Some((0..=count as u8).map(|place| (&first + whole(place)) * &step).collect())
        });
        Self { ticks: axes.next().expect("a large enough step covers any range") }
    }

    /// How far along an axis of this length a value stands.
    fn place(&self, value: &BigRational, length: usize) -> usize {
        let first = &self.ticks[0];
        let last = &self.ticks[self.ticks.len() - 1];
        ((value - first) / (last - first) * BigInt::from(length)).round().to_usize().unwrap_or_default()
    }
}

/// Where the plot stands in the drawing.
struct Plot {
    left: usize,
    bottom: usize,
    y_axis: Axis,
    /// For each row of the table.
    xs: Vec<usize>,
}

impl Plot {
    fn y(&self, value: &BigRational) -> usize {
        self.bottom - self.y_axis.place(value, HEIGHT)
    }
}

fn printed(number: &BigRational, words: &Words) -> String {
    Value::from(number.clone()).printed(words).unwrap_or_default()
}

fn width_of(text: &str) -> usize {
    text.chars().count() * LETTER
}

impl Chart {
    /// Unless `is_plotted`, it has only its axes, for a pupil to draw on.
    pub(crate) fn draw(&self, is_plotted: bool, words: &Words) -> Drawing {
        let zero = BigRational::zero();
        let y_axis = Axis::covering(self.series.iter().flat_map(|series| &series.values).chain([&zero]));
        let y_labels: Vec<String> = y_axis.ticks.iter().map(|tick| printed(tick, words)).collect();
        let left = y_labels.iter().map(|label| width_of(label)).max().unwrap_or_default() + 14;
        let (xs, x_labels) = self.x_places(left, words);
        let plot = Plot { left, bottom: self.series.len() * LINE + 20 + HEIGHT, y_axis, xs };

        let mut canvas = Canvas::default();
        let rules: String = plot.y_axis.ticks.iter().map(|tick| format!("M{left} {}h{WIDTH}", plot.y(tick))).collect();
        canvas.path(rules, format_args!(r#"stroke="{EDGE}" stroke-width=".6""#));
        let y_places = plot.y_axis.ticks.iter().map(|tick| (left - 8, plot.y(tick) + 5));
        canvas.labels(format_args!(r#"{TEXT} text-anchor="end""#), y_places.zip(&y_labels));
        let under = self.draw_x_labels(&mut canvas, &plot, &x_labels);
        for (place, series) in self.series.iter().enumerate() {
            self.draw_legend(&mut canvas, place, left);
            match self.style {
                _ if !is_plotted => {}
                Style::Bar => canvas.path(self.bars(place, &plot), BAR_STYLES[place]),
                Style::Line => {
                    let mut points: Vec<_> =
                        plot.xs.iter().copied().zip(series.values.iter().map(|y| plot.y(y))).collect();
                    points.sort_by_key(|(x, _)| *x);
                    draw_line(&mut canvas, place, &points, if points.len() > MOST_MARKED { &[] } else { &points });
                }
            }
        }
        let values_reach = if is_plotted && self.is_labelled { self.draw_values(&mut canvas, &plot) } else { 0 };
        let axes = format!("M{left} {}v-{HEIGHT}M{left} {}h{WIDTH}", plot.bottom, plot.y(&zero));
        canvas.path(axes, r#"stroke="currentColor" stroke-width="1.5""#);
        let longest_name = self.series.iter().map(|series| width_of(&series.name) + 44).max().unwrap_or_default();
        let overhang = x_labels.last().map_or(0, |(x, label)| (x + width_of(label) / 2).min(left + WIDTH + 80));
        let width = (left + WIDTH.max(longest_name)).max(overhang).max(values_reach) + 10;
        canvas.finish(width, plot.bottom + under, self.describe(is_plotted, words))
    }

    /// Where each row stands, and the labels along the axis with their places.
    fn x_places(&self, left: usize, words: &Words) -> (Vec<usize>, Vec<(usize, String)>) {
        if let (Style::Line, Some(values)) = (self.style, &self.x_values) {
            let axis = Axis::covering(values.iter());
            let x = |value: &BigRational| left + axis.place(value, WIDTH);
            return (
                values.iter().map(x).collect(),
                axis.ticks.iter().map(|tick| (x(tick), printed(tick, words))).collect(),
            );
        }
        let count = self.x_labels.len();
        let xs: Vec<usize> = (0..count).map(|row| left + WIDTH * (2 * row + 1) / (2 * count)).collect();
        (xs.clone(), xs.into_iter().zip(self.x_labels.iter().cloned()).collect())
    }

    /// Gives the height that they take. Labels that would touch are thinned if they are numbers, or else turned.
    fn draw_x_labels(&self, canvas: &mut Canvas, plot: &Plot, labels: &[(usize, String)]) -> usize {
        let room = (WIDTH / labels.len()).max(1);
        let widest = labels.iter().map(|(_, label)| width_of(label) + 6).max().unwrap_or_default();
        let is_turned = widest > room && self.x_values.is_none();
        let shown = labels.iter().step_by(if is_turned { 14 } else { widest }.div_ceil(room));
        let ticks: String = shown.clone().map(|(x, _)| format!("M{x} {}v5", plot.bottom)).collect();
        canvas.path(ticks, r#"stroke="currentColor""#);
        let centred = format!(r#"{TEXT} text-anchor="middle""#);
        if is_turned {
            for (x, label) in shown {
                let turn = format!(r#"transform="translate({} {}) rotate(-90)""#, x + 5, plot.bottom + 9);
                canvas.labels(format_args!(r#"{TEXT} text-anchor="end" {turn}"#), [((0, 0), label)]);
            }
        } else {
            canvas.labels(&centred, shown.map(|(x, label)| ((*x, plot.bottom + LINE), label)));
        }
        let height = if is_turned { widest + 6 } else { LINE } + LINE + 2;
        let name = ((plot.left + WIDTH / 2, plot.bottom + height), &self.x_name);
        canvas.labels(format_args!(r#"{centred} font-weight="700""#), [name]);
        height + 6
    }

    /// A lone series needs no sample, and its name then heads the axis.
    fn draw_legend(&self, canvas: &mut Canvas, place: usize, left: usize) {
        let middle = place * LINE + 10;
        let x = match (self.series.len(), self.style) {
            (1, _) => 2,
            (_, Style::Bar) => {
                canvas.rectangle((left, middle - 6), (30, 12), 0, BAR_STYLES[place]);
                left + 38
            }
            (_, Style::Line) => {
                draw_line(canvas, place, &[(left, middle), (left + 36, middle)], &[(left + 18, middle)]);
                left + 44
            }
        };
        let name = ((x, middle + 5), &self.series[place].name);
        canvas.labels(format_args!(r#"{TEXT} font-weight="700""#), [name]);
    }

    fn bar_width(&self) -> usize {
        (WIDTH * 3 / 4 / self.x_labels.len() / self.series.len()).clamp(1, 48)
    }

    /// Gives how far to the right they reach.
    fn draw_values(&self, canvas: &mut Canvas, plot: &Plot) -> usize {
        let mut placed: Vec<(Range<usize>, usize)> = Vec::new();
        let mut labels = Vec::new();
        for (place, series) in self.series.iter().enumerate() {
            for (row, label) in series.printed.iter().enumerate() {
                let (x, mut y) = self.label_place(place, row, plot);
                let own = x.saturating_sub(width_of(label) / 2)..x + width_of(label) / 2;
                // It moves up over each that it would touch, while there is room.
                while let Some((_, lower)) = placed.iter().rfind(|(other, other_y)| {
                    own.start < other.end && other.start < own.end && y.abs_diff(*other_y) < VALUE_HEIGHT
                }) && *lower >= 2 * VALUE_HEIGHT
                {
                    y = lower - VALUE_HEIGHT;
                }
                placed.push((own, y));
                labels.push(((x, y), label));
            }
        }
        canvas.labels(r#"fill="currentColor" font-size="12" text-anchor="middle""#, labels);
        placed.iter().map(|(extent, _)| extent.end).max().unwrap_or(0)
    }

    /// The middle of a value's baseline: over its bar, or over its point and clear of a steep line.
    fn label_place(&self, place: usize, row: usize, plot: &Plot) -> (usize, usize) {
        let Series { values, printed, .. } = &self.series[place];
        let (x, y) = (plot.xs[row], plot.y(&values[row]));
        if self.style == Style::Bar {
            let width = self.bar_width();
            // A bar that hangs below the axis has its value over the axis.
            let top = y.min(plot.y(&BigRational::zero()));
            return (x + place * width + width / 2 - self.series.len() * width / 2, top - 6);
        }
        let is_steep = |other: usize| {
            values.get(other).is_some_and(|value| 3 * y.saturating_sub(plot.y(value)) > x.abs_diff(plot.xs[other]))
        };
        let half = width_of(&printed[row]) / 2;
        let x = match (row > 0 && is_steep(row - 1), is_steep(row + 1)) {
            (true, false) => x + half,
            (false, true) => x.saturating_sub(half),
            _ => x,
        };
        (x.max(plot.left + half), y - 6)
    }

    fn bars(&self, place: usize, plot: &Plot) -> String {
        let count = self.series.len();
        let width = self.bar_width();
        let base = plot.y(&BigRational::zero());
        let mut outline = String::new();
        for (x, value) in plot.xs.iter().zip(&self.series[place].values) {
            let start = x + place * width - count * width / 2;
            let _ = write!(outline, "M{start} {base}V{}h{width}V{base}z", plot.y(value));
        }
        outline
    }

    fn describe(&self, is_plotted: bool, words: &Words) -> String {
        let names = words.list(self.series.iter().map(|series| &series.name));
        let style = match self.style {
            _ if !is_plotted => return say!(words, "chart-alt-empty", x = self.x_name.as_str(), y = names),
            Style::Bar => "bar",
            Style::Line => "line",
        };
        let mut sentences = vec![say!(words, "chart-alt", style = style, x = self.x_name.as_str(), y = names)];
        for series in &self.series {
            let points = self.x_labels.iter().zip(&series.printed).map(|(x, y)| format!("{x}: {y}"));
            sentences.push(format!("{}. {}.", series.name, points.collect::<Vec<_>>().join("; ")));
        }
        sentences.join(" ")
    }
}

fn draw_line(canvas: &mut Canvas, place: usize, points: &[(usize, usize)], marked: &[(usize, usize)]) {
    canvas.group(if place == 0 { r#"class="mark""# } else { "" }, |canvas| {
        let corners: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        let dashes = DASHES[place];
        canvas.path(
            format_args!("M{}", corners.join("L")),
            format_args!(r#"fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="{dashes}""#),
        );
        if !marked.is_empty() {
            let markers: String = marked.iter().map(|(x, y)| format!("M{x} {y}{}", MARKERS[place])).collect();
            canvas.path(markers, r#"fill="currentColor""#);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(values: &[&str]) -> String {
        let values: Vec<BigRational> = values.iter().map(|value| value.parse().unwrap()).collect();
        Axis::covering(values.iter()).ticks.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_axis_has_a_few_round_ticks_that_cover_its_values() {
        assert_eq!(ticks(&["0", "17"]), "0 2 4 6 8 10 12 14 16 18");
        assert_eq!(ticks(&["-3", "0", "8"]), "-4 -2 0 2 4 6 8");
        assert_eq!(ticks(&["0", "3/100"]), "0 1/200 1/100 3/200 1/50 1/40 3/100");
        assert_eq!(ticks(&["0", "0"]), "0 1");
    }
}
