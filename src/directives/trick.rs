//! `trick`: the card trick, to play in the page.

use serde::Serialize;

use super::api::{Body, Call, Choice, Computed, Kind, Opt, Reader, SEED};
use super::shared::cards::{self, COLOURS, DATA, OF, PALETTE};
use super::shared::cells::CONTINUES;
use super::shared::programs::{CellSettings, Chain};
use crate::codes::grid::Parity;
use crate::diagnostic::{Checked, Fault, suggestion};
use crate::expr::Name;
use crate::figure::{Figure, Swatch, Widget};
use crate::locale::say;
use crate::markdown::Setting;
use crate::typing::unquoted;

const MODE: Opt<Choice<Mode>> = Opt::new("mode", Choice(&MODES));
const SOLVER: Opt<FunctionInCell> = Opt::new("solver", FunctionInCell);

pub(super) static KIND: Kind = Kind {
    options: &[&DATA.default("5x5"), &COLOURS, &MODE, &SOLVER, &SEED, &OF.excludes(&["data"]), &PALETTE],
    body: Body::Rows { excludes: &["data", "of"] },
    ..Kind::figure("trick", compute)
};

const MODES: [(&str, Mode); 3] =
    [("magician", Mode::Magician), ("detective", Mode::Detective), ("sandbox", Mode::Sandbox)];

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts", rename = "TrickMode"))]
enum Mode {
    Magician,
    Detective,
    Sandbox,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts", rename = "TrickSettings"))]
struct Settings<'a> {
    mode: Mode,
    data: Vec<&'a [u8]>,
    faces: Vec<Swatch>,
    pip: bool,
    first: usize,
    solver: Option<SolverSettings<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct SolverSettings<'a> {
    function: String,
    cells: Vec<CellSettings<'a>>,
}

/// `CELL.FUNCTION`.
struct FunctionInCell;

#[derive(Clone)]
struct Solver {
    cell: Name,
    function: String,
}

impl Reader for FunctionInCell {
    type Value = Solver;

    fn read(&self, setting: &Setting) -> Checked<Solver> {
        let Some((cell, function)) = unquoted(&setting.value.text).split_once('.') else {
            let fault = Fault::error(setting.span(), "`:solver:` needs a cell and a function in it");
            return Err(fault.hint("write `:solver: finder.find_flip`").into());
        };
        let cell = Name {
            text: cell.into(),
            span: setting.value.span_of(cell),
            path: vec![Some(CONTINUES.reader.reads.into())],
        };
        Ok(Solver { cell, function: function.into() })
    }

    fn names(&self, solver: &Solver) -> Vec<Name> {
        vec![solver.cell.clone()]
    }
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let given = cards::given(call, false)?;
    let (data, turned) = call.draw(|draws| {
        let data = given.unwrap_or_else(|| cards::random(call.value(&DATA), cards::colours(call).unwrap_or(2), draws));
        let (rows, columns) = data.size();
        (data, draws.positions(1, rows + 1, columns + 1))
    });
    let colours = data.colours();
    let look = cards::look(call, colours)?;
    let layout = cards::encode(call, &data, Parity::Even)?;
    let after = layout.flip(&turned, 1).expect("the position was drawn inside");
    let pictures = vec![
        look.cards(&layout).draw(words).titled(say!(words, "flip-before")),
        look.cards(&after).marked(&turned).draw(words).titled(say!(words, "flip-after")),
    ];
    let solver = solver(call)?;
    let needs = solver.is_some().then_some("python");
    let settings = Settings {
        mode: call.get(&MODE).unwrap_or(if solver.is_some() { Mode::Detective } else { Mode::Magician }),
        data: data.rows().collect(),
        faces: look.palette.swatches(colours, words),
        pip: look.palette.needs_pip(colours),
        first: look.first,
        solver,
    };
    let fallback = vec![Figure::Drawings(pictures), look.legend(colours, true, words)];
    let mut out = Computed::default();
    out.show(Figure::Widget(Widget { needs, ..Widget::new("trick", &settings, fallback) }));
    Ok(out)
}

fn solver<'a>(call: &Call<'a>) -> Checked<Option<SolverSettings<'a>>> {
    let Some(Solver { cell, function }) = call.get(&SOLVER) else { return Ok(None) };
    let Some(chain) = call.result(&cell)?.subject::<Chain>() else {
        let message = format!("`{}.{function}` cannot be used here", cell.text);
        return call.refuse(&SOLVER, message, "write the name of a `python` cell");
    };
    let lines = chain.0.iter().flat_map(|program| program.cell.code.lines());
    let defined: Vec<&str> =
        lines.filter_map(|line| Some(line.strip_prefix("def ")?.split('(').next()?.trim())).collect();
    if !defined.contains(&function.as_str()) {
        let message = format!("that cell defines no function called `{function}`");
        return call.refuse(&SOLVER, message, suggestion(&function, defined));
    }
    Ok(Some(SolverSettings { function, cells: chain.settings() }))
}
