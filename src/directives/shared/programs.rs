//! A cell with those that it continues: how they are run, and how the page is told of them.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value as Json;

use crate::diagnostic::{Checked, Fault, Span};
use crate::directives::api::Call;
use crate::figure::{Drawing, Figure, Swatch, Widget};
use crate::markdown::Excerpt;
use crate::python::{Cell, Exception, Job, Run, Tests};

/// A cell, and where it stands in its lesson.
pub(crate) struct Program {
    pub id: String,
    pub cell: Cell,
    pub source: Excerpt,
    pub blocks: Option<Blocks>,
    /// Its `CellSettings`, as JSON.
    settings: Arc<str>,
}

/// A program that is shown as blocks.
pub(crate) struct Blocks {
    pub tree: Json,
    pub drawing: Drawing,
}

/// A cell, after those that it continues. It is never empty.
#[derive(Clone)]
pub(crate) struct Chain(pub Vec<Arc<Program>>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct CellSettings<'a> {
    id: &'a str,
    #[serde(flatten)]
    cell: &'a Cell,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Editor<'a> {
    Text {},
    Blocks { id: &'a str, program: &'a Json, input: &'a [String] },
}

#[derive(Serialize)]
struct WidgetSettings<'a> {
    #[serde(flatten)]
    editor: Editor<'a>,
    tests: Option<&'a Tests>,
    faces: Vec<Swatch>,
    pip: bool,
    first: usize,
}

impl Program {
    pub(crate) fn new(id: &str, cell: Cell, source: Excerpt, blocks: Option<Blocks>) -> Self {
        let settings = serde_json::to_string(&CellSettings { id, cell: &cell }).expect("a cell is plain data").into();
        Self { id: id.into(), cell, source, blocks, settings }
    }
}

impl Chain {
    pub(crate) fn last(&self) -> &Program {
        &self.0[self.0.len() - 1]
    }

    pub(crate) fn run(&self, call: &Call, tests: Option<&Tests>) -> Checked<Run> {
        let job = Job { cells: self.0.iter().map(|program| &program.cell).collect(), tests };
        Ok(call.setup.runner.run(&job).map_err(|problem| problem.at(call.span))?)
    }

    /// A line of one of the cells, by Python's numbering.
    pub(crate) fn line(&self, cell: usize, line: Option<usize>) -> Option<&str> {
        Some(self.0.get(cell)?.source.text.lines().nth(line?.checked_sub(1)?)?.trim())
    }

    /// An exception, at the lesson's own line.
    pub(crate) fn fault(&self, error: &Exception, fallback: Span) -> Fault {
        let span = self.line(error.cell, error.line).map_or(fallback, |line| self.0[error.cell].source.span_of(line));
        let mut fault = match error.kind.as_str() {
            "OutputLimit" => Fault::error(span, "this cell prints more than the limit of 1 MB").hint("print less"),
            "MemoryError" => {
                Fault::error(span, "this cell needs more memory than the limit of 512 MB").hint("give it less to hold")
            }
            kind => Fault::error(span, format!("{kind}: {}", error.message)).hint(self.advice(kind)),
        };
        let callers = error.frames.iter().rev().skip(1).take(5).filter_map(|frame| self.line(frame.cell, frame.line));
        fault.hints.extend(callers.map(|line| format!("reached from `{line}`")));
        fault.hints.dedup();
        fault
    }

    fn advice(&self, exception: &str) -> String {
        match exception {
            "EOFError" => "give the answers to `input()` as `:input: 3 | 4`".into(),
            "NameError" => "check the spelling; a cell sees an earlier one only through `:continues:`, \
                            and a result through `:given:`"
                .into(),
            "ModuleNotFoundError" => "a cell can import Python's standard library, and `pixels`".into(),
            _ if self.0.iter().any(|program| program.blocks.is_some()) => "mend the program".into(),
            _ => format!("mend the code, or add `:raises: {exception}` if the error is the lesson"),
        }
    }

    pub(crate) fn listing(&self) -> Figure {
        match &self.last().blocks {
            Some(blocks) => Figure::drawing(blocks.drawing.clone()),
            None => Figure::Listing { language: "python".into(), code: self.last().cell.code.clone() },
        }
    }

    pub(crate) fn settings(&self) -> Vec<CellSettings<'_>> {
        self.0.iter().map(|program| CellSettings { id: &program.id, cell: &program.cell }).collect()
    }

    /// The cell as the page lets a pupil edit, run and perhaps test it.
    pub(crate) fn widget(&self, call: &Call, tests: Option<&Tests>, fallback: Vec<Figure>) -> Figure {
        let program = self.last();
        let palette = call.lesson_palette();
        let (name, editor, cells) = match &program.blocks {
            Some(blocks) => (
                "blocks",
                Editor::Blocks { id: &program.id, program: &blocks.tree, input: &program.cell.input },
                Vec::new(),
            ),
            None => ("python", Editor::Text {}, self.0.iter().map(|program| Arc::clone(&program.settings)).collect()),
        };
        let faces = palette.swatches(6, call.words());
        let settings = WidgetSettings { editor, tests, faces, pip: palette.needs_pip(2), first: call.count_from() };
        Figure::Widget(Widget { cells, is_bulky: true, needs: Some(name), ..Widget::new(name, &settings, fallback) })
    }
}
