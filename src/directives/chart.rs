//! `chart`: a table's columns, as bars or lines.

use num_rational::BigRational;

use super::api::{Call, Choice, Computed, Kind, Labels, Opt, PartlyShown, Reference, Switch, Text};
use super::shared::reveal::{REVEAL, withhold};
use super::table::Cells;
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::figure::chart::{Chart, MOST_SERIES, Series, Style};
use crate::value::Value;

const MOST_BARS: usize = 100;

const OF: Opt<Reference> =
    Opt::new("of", Reference { wanted: "a `table` with `:for:` or `:rows:`", reads: "column" }).required("cost");
const X: Opt<Text> = Opt::new("x", Text);
const Y: Opt<Labels> = Opt::new("y", Labels);
const STYLE: Opt<Choice<Style>> =
    Opt::new("kind", Choice(&[("bar", Style::Bar), ("line", Style::Line)])).default("bar");
const VALUES: Opt<Switch> = Opt::switch("values").cosmetic();

pub(super) static KIND: Kind =
    Kind { options: &[&OF, &X, &Y, &STYLE, &VALUES, &REVEAL], ..Kind::figure("chart", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let cells: &Cells = call.referenced(&OF, Computed::subject)?.expect("`:of:` is required");
    if cells.head.len() < 2 {
        return call.refuse(&OF, "a chart needs a table with two headed columns", "add a column, or a `:head:`");
    }
    let x = call.get(&X).map_or(Ok(0), |heading| cells.find(call, &X, &heading))?;
    let ys: Vec<usize> = match call.get(&Y) {
        Some(headings) => headings.iter().map(|heading| cells.find(call, &Y, heading)).collect::<Checked<_>>()?,
        None => (0..cells.head.len()).filter(|column| *column != x).collect(),
    };
    if ys.len() > MOST_SERIES {
        let message = format!("{} columns are more than the limit of {MOST_SERIES} on one chart", ys.len());
        return call.refuse(&Y, message, "name fewer in `:y:`, or draw two charts");
    }
    let style = call.value(&STYLE);
    if style == Style::Bar && ys.len() * cells.rows.len() > MOST_BARS {
        let message = format!("{} bars are more than the limit of {MOST_BARS}", ys.len() * cells.rows.len());
        return call.refuse(&OF, message, "use fewer rows, or `:kind: line`");
    }
    let chart = Chart {
        style,
        x_name: plain(&cells.head[x]),
        x_labels: printed(call, cells, x),
        x_values: cells.column(x).map(Value::as_number).collect(),
        is_labelled: call.flag(&VALUES),
        series: ys.iter().map(|&column| series(call, cells, column)).collect::<Checked<_>>()?,
    };
    let mut out = Computed::default();
    out.show(Figure::drawing(chart.draw(true, words)));
    let mut drawn = vec![x];
    if call.flag(&REVEAL) {
        drawn.extend(ys);
    } else {
        withhold(&mut out, &[], |_| vec![Figure::drawing(chart.draw(false, words))]);
    }
    let path = |column: usize| vec![Some(OF.reader.reads.into()), Some(cells.head[column].as_str().into())];
    let paths = drawn.into_iter().map(path);
    out.partly_shown.push(PartlyShown { span: call.span_of(&OF), paths: paths.collect(), uses_the_rest: true });
    out.how_to_conceal = Some("or give the chart `:reveal: false`, so that pupils get empty axes");
    Ok(out)
}

fn series(call: &Call, cells: &Cells, column: usize) -> Checked<Series> {
    let heading = &cells.head[column];
    let number = |value: &Value| -> Checked<BigRational> {
        let message = || format!("`{heading}` cannot be drawn, since {} is not a number", value.brief());
        value.as_number().map_or_else(|| call.refuse(&Y, message(), "name only columns of numbers in `:y:`"), Ok)
    };
    Ok(Series {
        name: plain(heading),
        values: cells.column(column).map(number).collect::<Checked<_>>()?,
        printed: printed(call, cells, column),
    })
}

fn printed(call: &Call, cells: &Cells, column: usize) -> Vec<String> {
    cells.column(column).map(|value| value.printed(call.words()).unwrap_or_default()).collect()
}

/// A drawing cannot set maths, so it shows a formula as it was typed.
fn plain(heading: &str) -> String {
    if heading.matches('$').count().is_multiple_of(2) { heading.replace('$', "") } else { heading.into() }
}
