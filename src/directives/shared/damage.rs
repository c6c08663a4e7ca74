//! Turning cards, and what the magician then finds.

use super::cards::{grid_value, position_value};
use crate::codes::grid::{Diagnosis, Grid, Outcome, Parity, Position, Verdict};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Computed, Opt, Reader, Whole, first_repeat, read_as};
use crate::figure::Figure;
use crate::figure::cards::Look;
use crate::locale::{Words, say};
use crate::markdown::Setting;
use crate::value::Value;

pub(crate) const AT: Opt<Positions> = Opt::new("at", Positions);
pub(crate) const COUNT: Opt<Whole> = Opt::new("count", Whole::ANY);
pub(crate) const BY: Opt<Whole> = Opt::new("by", Whole::ANY);

/// `[2, 3]`, or a list of such pairs, as the lesson counts them.
pub(crate) struct Positions;

impl Reader for Positions {
    type Value = Vec<Position>;

    fn read(&self, setting: &Setting) -> Checked<Vec<Position>> {
        read_as(setting, || "write [row, column], or a list such as `[[2, 3], [0, 1]]`".into(), parse_positions)
    }

    fn spell(&self, _: &str, positions: &Vec<Position>) -> String {
        positions.iter().map(|(row, column)| format!("[{row}, {column}]")).collect::<Vec<_>>().join(" ")
    }
}

fn parse_positions(typed: &str) -> Option<Vec<Position>> {
    let mut positions = Vec::new();
    for group in typed.split(['[', ']', '(', ')', ';']) {
        let numbers = group.split([' ', ',']).filter(|word| !word.is_empty());
        match numbers.map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
            [] => {}
            [row, column] => positions.push((row, column)),
            _ => return None,
        }
    }
    if positions.is_empty() && !typed.starts_with('[') { None } else { Some(positions) }
}

/// `:at:`, checked against a layout of this size and counted from 0.
pub(crate) fn positions(call: &Call, (rows, columns): (usize, usize)) -> Checked<Option<Vec<Position>>> {
    let Some(typed) = call.get(&AT) else { return Ok(None) };
    let first = call.count_from();
    let last_row = first + rows - 1;
    let last_column = first + columns - 1;
    for (row, column) in &typed {
        if !(first..=last_row).contains(row) || !(first..=last_column).contains(column) {
            let hint = format!("rows run from {first} to {last_row}, and columns from {first} to {last_column}");
            return call.refuse(&AT, format!("[{row}, {column}] is outside the grid"), hint);
        }
    }
    if let Some((row, column)) = first_repeat(&typed) {
        return call.refuse(&AT, format!("[{row}, {column}] is in `:at:` twice"), "give each card once");
    }
    Ok(Some(typed.into_iter().map(|(row, column)| (row - first, column - first)).collect()))
}

/// `:at:`, or else `:count:` positions drawn from the seed.
pub(crate) fn chosen_positions(call: &Call, layout: &Grid) -> Checked<Vec<Position>> {
    if let Some(positions) = positions(call, layout.size())? {
        return Ok(positions);
    }
    let (rows, columns) = layout.size();
    let count = call.within(&COUNT, Whole(0, rows * columns))?.unwrap_or(1);
    Ok(call.draw(|draws| draws.positions(count, rows, columns)))
}

/// A layout after some cards were turned.
pub(crate) struct Damage {
    pub now: Grid,
    pub at: Vec<Position>,
    diagnosis: Diagnosis,
    outcome: &'static str,
}

impl Damage {
    pub(crate) fn new(before: &Grid, sent: &Grid, at: Vec<Position>, by: u8, parity: Parity) -> Self {
        let now = before.flip(&at, by).expect("the positions were checked");
        Self { diagnosis: now.diagnose(parity), outcome: outcome_name(now.outcome(sent, parity)), now, at }
    }

    pub(crate) fn found(&self) -> Option<Position> {
        if let Verdict::Located(position) = self.diagnosis.verdict() { Some(position) } else { None }
    }

    pub(crate) fn set_values(&self, out: &mut Computed, first: usize) {
        out.set_grid("bits", grid_value(&self.now));
        out.set_counted("at", first, |first| {
            Value::list(self.at.iter().map(|&position| position_value(position, first)))
        });
        for (name, lines) in [("odd_rows", &self.diagnosis.odd_rows), ("odd_columns", &self.diagnosis.odd_columns)] {
            out.set_counted(name, first, |first| Value::list(lines.iter().map(|line| line + first)));
        }
        out.set_counted("found", first, |first| self.found().map(|position| position_value(position, first)).into());
        out.set("verdict", verdict_name(self.diagnosis.verdict()));
        out.set("outcome", self.outcome);
    }

    pub(crate) fn explain(&self, look: &Look, words: &Words) -> Figure {
        let place = self.found().map(|position| look.place(position, words)).unwrap_or_default();
        Figure::Note(say!(words, "flip-outcome", outcome = self.outcome, place = place))
    }
}

pub(crate) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Fine => "fine",
        Verdict::Located(_) => "located",
        Verdict::TooMany => "too-many",
    }
}

pub(crate) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Intact => "intact",
        Outcome::Repaired => "repaired",
        Outcome::Noticed => "noticed",
        Outcome::Misled => "misled",
        Outcome::Missed => "missed",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_pairs_however_they_are_bracketed() {
        for typed in ["[[2, 3], [0, 1]]", "(2,3) (0,1)", "2 3; 0 1"] {
            assert_eq!(parse_positions(typed), Some(vec![(2, 3), (0, 1)]), "{typed}");
        }
        assert_eq!(["[]", "", "2 3 0 1", "[2, -3]"].map(parse_positions), [Some(Vec::new()), None, None, None]);
    }
}
