//! `table`: rows that are computed, perhaps with columns left for a pupil to fill.

use super::api::{
    Blank, Body, Call, Computed, Declared, Expr, FOR, Givens, HIDDEN, Kind, Labels, Opt, Options, PartlyShown, Reader,
    Recording, Shape, Switch, first_repeat,
};
use super::shared::reveal::REVEAL;
use crate::diagnostic::{Checked, Fault, Span, counted, keep_all, suggestion};
use crate::expr::{Expression, Loop, Name, Template};
use crate::figure::{Figure, Formula, Phrase, Table};
use crate::markdown::{Excerpt, Setting, without_latex_comments};
use crate::run_on::statements;
use crate::typing::unquoted;
use crate::value::Value;

const MOST_ROWS: usize = 1000;
const MOST_COLUMNS: usize = 50;

const ROWS: Opt<Expr> = Opt::new("rows", Expr);
const HEAD: Opt<Labels> = Opt::new("head", Labels);
const BLANK: Opt<Labels> = Opt::new("blank", Labels).cosmetic();
const ACROSS: Opt<Switch> = Opt::switch("across").cosmetic();
/// A record holds the cells, however they were worked out.
const COLUMNS: Opt<Columns> = Opt::new("body", Columns).prose();

pub(super) static KIND: Kind = Kind {
    options: &[&FOR.excludes(&["rows", "head"]), &ROWS, &HEAD, &ACROSS, &BLANK, &REVEAL],
    body: Body::MarkdownUnless { given: &["for", "rows"], read: &COLUMNS },
    blank_columns: typed_blanks,
    ..Kind::table("table", compute)
};

/// A table's values, which a chart can draw.
pub(super) struct Cells {
    /// Empty if it has no headings.
    pub head: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

#[derive(Clone)]
struct Column {
    heading: Template,
    span: Span,
    expression: Expression,
}

/// One `HEADING: EXPRESSION` a line, and `#` comments.
struct Columns;

impl Reader for Columns {
    type Value = Vec<Column>;

    fn read(&self, setting: &Setting) -> Checked<Vec<Column>> {
        let body = &setting.value;
        let mut faults = Vec::new();
        let column = |line: &str| {
            let Some((heading, expression)) = split_column(line) else {
                let fault = Fault::error(body.span_of(line), "this line does not give a column its values");
                return Err(fault.hint("write `HEADING: EXPRESSION`, as `Extra: 2 * n + 1`").into());
            };
            if heading.contains("<!--") {
                let fault = Fault::error(body.span_of(heading), "this comment would be printed in the heading");
                return Err(fault.hint("give it a line of its own that starts with `#`").into());
            }
            let span = body.span_of(heading);
            let expression = Expression::parse(&body.part(expression))?;
            Ok(Column { heading: Template::parse(&body.part(heading))?, span, expression })
        };
        let lines = statements(&body.text, |line| split_column(line.trim()).map_or(line, |(_, expression)| expression));
        let columns = lines.into_iter().filter_map(|line| keep_all(column(line), &mut faults)).collect();
        if faults.is_empty() { Ok(columns) } else { Err(faults) }
    }

    fn names(&self, columns: &Vec<Column>) -> Vec<Name> {
        columns
            .iter()
            .flat_map(|column| column.heading.names().chain(column.expression.names.iter()))
            .cloned()
            .collect()
    }
}

/// A heading may hold a colon if no space follows it, or if the heading is in quotes.
fn split_column(line: &str) -> Option<(&str, &str)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.split_once("\":"));
    let (heading, expression) = quoted.or_else(|| line.split_once(": ")).or_else(|| line.split_once(':'))?;
    Some((unquoted(heading.trim()), expression.trim())).filter(|(_, expression)| !expression.is_empty())
}

fn compute(call: &Call) -> Checked<Computed> {
    let (cells, option): (_, &dyn Declared) = match (call.get(&FOR), call.get(&ROWS)) {
        (Some(rounds), _) => (by_columns(call, &rounds)?, &FOR),
        (None, Some(rows)) => (by_rows(call, &rows)?, &ROWS),
        (None, None) => return typed(call),
    };
    let width = cells.rows.first().map_or(0, Vec::len);
    if !(1..=MOST_ROWS).contains(&cells.rows.len()) || !(1..=MOST_COLUMNS).contains(&width) {
        let message = format!("this table has {} and {}", counted(cells.rows.len(), "row"), counted(width, "column"));
        let hint =
            format!("it needs at least one of each, up to the limit of {MOST_ROWS} rows and {MOST_COLUMNS} columns");
        return call.refuse(option, message, hint);
    }
    let blank = blank_columns(call, &cells)?;
    let mut out = Computed::default();
    out.show(figure(call, &cells, &blank)?);
    // With a column to fill in, pupils may be asked which rows are true.
    if blank.is_empty() {
        out.statements = cells.rows.iter().flatten().filter_map(|cell| Some(cell.as_text()?.to_string())).collect();
    } else {
        out.answer.push(figure(call, &cells, &[])?);
        out.givens = Some(cells.givens(&blank));
        let columns = call.value(&COLUMNS);
        let unseen = blank.iter().filter_map(|&place| columns.get(place));
        out.partly_shown.extend(unseen.map(|column| PartlyShown::for_answer(column.expression.source.whole())));
    }
    if let [only] = blank[..] {
        out.blank = Some(Blank { value: Value::list(cells.column(only).cloned()), input: None });
    }
    out.set("rows", Value::list(cells.rows.iter().map(|row| Value::list(row.clone()))));
    let columns = cells
        .head
        .iter()
        .enumerate()
        .map(|(place, heading)| (heading.as_str(), Value::list(cells.column(place).cloned())));
    out.set("column", Value::map(columns)).recording = Recording::Never;
    out.set("head", Value::list(cells.head.clone()));
    out.offer(cells);
    Ok(out)
}

/// A Markdown table, which only gains a caption.
fn typed(call: &Call) -> Checked<Computed> {
    let is_rule = |line: &str| line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c));
    if !call.body.text.lines().any(is_rule) {
        let hint = "add `:for: n in [3, 5, 8]` and a `HEADING: EXPRESSION` on each line, \
                    or `:rows:`, or write a Markdown table";
        return call.fail("this table has no rows", hint);
    }
    let needing_values: [&dyn Declared; 4] = [&HEAD, &ACROSS, &BLANK, &REVEAL];
    if let Some(option) = needing_values.into_iter().find(|option| call.has(*option)) {
        let message = format!("`:{}:` cannot be used with a Markdown table", option.name());
        return call.refuse(option, message, "compute the table, with `:for:` or `:rows:`");
    }
    Ok(Computed::shaped(Shape::Captioned))
}

fn by_columns(call: &Call, rounds: &Loop) -> Checked<Cells> {
    let columns = call.value(&COLUMNS);
    if columns.is_empty() {
        return call.fail("this table has no columns", "write one `HEADING: EXPRESSION` a line, as `Extra: 2 * n + 1`");
    }
    let mut head = Vec::new();
    for Column { heading, span, .. } in &columns {
        if let Some(name) = heading.names().find(|name| rounds.variables.contains(&name.text)) {
            let fault =
                Fault::error(name.span, format!("`{}` differs on each row, so a heading cannot use it", name.text));
            return Err(fault.hint("give it a column of its own").into());
        }
        head.push(heading.fill(|expression| expression.printed(&call.evaluate(expression)?, call.words()))?.text);
        if let Some(twice) = first_repeat(&Vec::from_iter(&head)) {
            return Err(Fault::error(*span, format!("`{twice}` heads two columns"))
                .hint("give each its own heading")
                .into());
        }
    }
    let expressions: Vec<&Expression> = columns.iter().map(|column| &column.expression).collect();
    let rows = call.in_context(|context| rounds.tabulate(&expressions, context))?;
    for (cell, expression) in rows.iter().flat_map(|row| row.iter().zip(&expressions)) {
        expression.printed(cell, call.words())?;
    }
    Ok(Cells { head, rows })
}

fn by_rows(call: &Call, expression: &Expression) -> Checked<Cells> {
    if let Some(column) = call.value(&COLUMNS).first() {
        let fault = Fault::error(column.span, "columns in the body cannot be used with `:rows:`");
        return Err(fault.hint("use `:for:` with them, or give the headings as `:head: [A, B]`").into());
    }
    let value = call.evaluate(expression)?;
    let head = call.get(&HEAD).unwrap_or_default();
    expression.printed(&value, call.words())?;
    let as_list = |value: &Value| if let Value::List(items) = value { Some(items.to_vec()) } else { None };
    let Some(rows) = as_list(&value).and_then(|rows| rows.iter().map(as_list).collect::<Option<Vec<_>>>()) else {
        let message = format!("this should be a list of rows, but it is {}", value.brief());
        return call.refuse(&ROWS, message, "make each row a list, as `[[n, n * n] for n in [1, 2, 3]]`");
    };
    let width = if head.is_empty() { rows.first().map_or(0, Vec::len) } else { head.len() };
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let row = Value::list(row.clone()).brief();
        let other = if head.is_empty() { "the first" } else { "`:head:`" };
        let message = format!("the row {row} is not as long as {other}, which has {}", counted(width, "cell"));
        return call.refuse(&ROWS, message, "give every row one value for each column");
    }
    Ok(Cells { head, rows })
}

impl Cells {
    /// Its headings, and the cells of the columns that are not `blank`.
    fn givens(&self, blank: &[usize]) -> Givens {
        let mut givens = Givens::fields(&["head"]);
        for place in (0..self.rows[0].len()).filter(|place| !blank.contains(place)) {
            givens.add([Some("rows".into()), None, Some(place.into())]);
            if let Some(heading) = self.head.get(place) {
                givens.add([Some("column".into()), Some(heading.as_str().into())]);
            }
        }
        givens
    }

    pub(super) fn column(&self, place: usize) -> impl Iterator<Item = &Value> {
        self.rows.iter().map(move |row| &row[place])
    }

    /// The column that an option names.
    pub(super) fn find(&self, call: &Call, option: &dyn Declared, heading: &str) -> Checked<usize> {
        if let Some(place) = self.head.iter().position(|known| known == heading) {
            return Ok(place);
        }
        let hint =
            if self.head.is_empty() { "give the table a `:head:`".into() } else { suggestion(heading, &self.head) };
        call.refuse(option, format!("the table has no column called `{heading}`"), hint)
    }
}

fn blank_columns(call: &Call, cells: &Cells) -> Checked<Vec<usize>> {
    let blank = match call.get(&BLANK) {
        Some(headings) => headings.iter().map(|heading| cells.find(call, &BLANK, heading)).collect::<Checked<_>>()?,
        None if call.flag(&REVEAL) => Vec::new(),
        None => unrevealed(cells.rows[0].len()),
    };
    let is_printed = |path| blank.is_empty() || cells.givens(&blank).cover(path);
    if !call.has(&REVEAL) && !call.flag(&HIDDEN) && call.answer_paths().any(is_printed) {
        let hint = "name the answer's column in `:blank:`, or write `:reveal: true` if pupils are to read it off";
        return call.fail("this table prints its question's answer", hint);
    }
    Ok(blank)
}

/// `:reveal: false` alone leaves all but the first column to fill.
fn unrevealed(width: usize) -> Vec<usize> {
    (usize::from(width > 1)..width).collect()
}

/// As far as can be told before anything is computed. A heading with an eval in it counts as a column past the last.
fn typed_blanks(options: &Options) -> Option<Vec<usize>> {
    let columns = options.get(&COLUMNS).unwrap_or_default();
    let head = options.get(&HEAD).unwrap_or_else(|| columns.iter().map(|own| own.heading.typed().into()).collect());
    let place = |heading: &String| head.iter().position(|known| known == heading).unwrap_or(head.len());
    match options.get_ref(&BLANK) {
        Some(headings) => Some(headings.iter().map(place).collect()),
        None => (options.get(&REVEAL) == Some(false) && !head.is_empty()).then(|| unrevealed(head.len())),
    }
}

fn figure(call: &Call, cells: &Cells, blank: &[usize]) -> Checked<Figure> {
    let head = cells.head.iter().map(|heading| phrases(call, heading)).collect::<Checked<Vec<_>>>()?;
    let cell = |(column, value): (usize, &Value)| match value.printed(call.words()) {
        Some(text) if !text.is_empty() && !blank.contains(&column) => phrases(call, &text),
        _ => Ok(Vec::new()),
    };
    let rows = cells.rows.iter().map(|row| row.iter().enumerate().map(cell).collect());
    let rows: Vec<Vec<Vec<Phrase>>> = rows.collect::<Checked<_>>()?;
    let width = cells.rows[0].len();
    let is_writable = !blank.is_empty() || cells.rows.iter().flatten().any(|cell| *cell == "".into());
    let numeric: Vec<bool> =
        (0..width).map(|place| cells.column(place).all(|value| value.as_number().is_some())).collect();
    if !call.flag(&ACROSS) {
        return Ok(Figure::Table(Table { is_writable, ..Table::new(head, rows, |column| numeric[column]) }));
    }
    if cells.rows.len() > MOST_COLUMNS {
        let message = format!("on its side, this table would pass the limit of {MOST_COLUMNS} columns");
        return call.refuse(&ACROSS, message, "remove `:across:`, or use fewer rows");
    }
    let line = |place: usize| head.get(place).into_iter().chain(rows.iter().map(|row| &row[place])).cloned().collect();
    let rows: Vec<Vec<_>> = (0..width).map(line).collect();
    let is_across = !head.is_empty();
    let is_numeric = |column: usize| (column > 0 || !is_across) && numeric.contains(&true);
    Ok(Figure::Table(Table { is_across, is_writable, ..Table::new(Vec::new(), rows, is_numeric) }))
}

/// A heading's or a cell's text, and the maths between its pairs of dollars.
fn phrases(call: &Call, text: &str) -> Checked<Vec<Phrase>> {
    let parts: Vec<&str> = text.split('$').collect();
    // As in `$5-$6`, a dollar before a digit closes no formula.
    let is_maths = |pair: &[&str]| {
        let [latex, after] = pair else { return false };
        !latex.is_empty() && latex.trim() == *latex && !after.starts_with(char::is_numeric)
    };
    if !parts[1..].chunks(2).all(is_maths) {
        return Ok(vec![Phrase::Text(text.into())]);
    }
    let phrase = |(place, part): (usize, &str)| match place % 2 {
        0 => Ok(Phrase::Text(part.into())),
        _ if without_latex_comments(&Excerpt::at(0, part), &mut Vec::new()).text != part => {
            let message = format!("`%` starts a comment in the formula in `{text}`");
            call.fail(message, "write `\\%` for a percent sign, or give a comment a line that starts with `#`")
        }
        _ => Formula::new(part.into(), false).map(Phrase::Formula).or_else(|error| {
            let message = format!("the formula in `{text}` cannot be read: {}", error.message);
            call.fail(message, "check its braces and the spelling of its commands")
        }),
    };
    parts.into_iter().enumerate().map(phrase).collect()
}
