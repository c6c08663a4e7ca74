//! The vocabulary of figures as nodes for the layouts.

use super::data::{Flow, PaperDrawing, PaperNode, PaperPuzzle, Side, text};
use crate::figure::{Drawing, Figure, Formula, Puzzles, Table};

pub(super) fn figures(all: &[Figure]) -> Flow {
    let mut flow = Vec::new();
    for figure in all {
        let node = match figure {
            Figure::Widget(widget) => {
                flow.extend(figures(&widget.fallback));
                continue;
            }
            Figure::Drawings(drawings) => PaperNode::Drawings { items: drawings.iter().map(drawing).collect() },
            Figure::Statement(words) => PaperNode::P { c: vec![PaperNode::Strong { c: text(words) }.into()] },
            Figure::Note(words) => PaperNode::Note { text: words.clone() },
            Figure::Table(cells) => table(cells),
            Figure::Listing { language, code } => listing(language, code),
            Figure::Output { pieces, error } => {
                let printed: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
                PaperNode::Output { text: printed.trim_end().into(), error: *error }
            }
            Figure::Steps(steps) => PaperNode::Steps { items: steps.clone() },
            Figure::Formula(formula) => maths(formula),
            Figure::Puzzles(set) => puzzles(set, Vec::new()),
        };
        flow.push(node.into());
    }
    flow
}

pub(super) fn puzzles(set: &Puzzles, caption: Flow) -> PaperNode {
    let items = set.questions.iter().zip(set.first_number..).map(|(question, number)| PaperPuzzle {
        number,
        c: figures(&question.figures),
        blanks: question.blanks.clone(),
        choices: question.choices.clone(),
    });
    PaperNode::Puzzles { task: set.task.clone(), shared: figures(&set.shared), items: items.collect(), caption }
}

fn table(Table { head, rows, numeric }: &Table) -> PaperNode {
    PaperNode::Table {
        align: numeric.iter().map(|&numeric| if numeric { Side::Right } else { Side::Left }).collect(),
        head: head.iter().map(text).collect(),
        rows: rows.iter().map(|row| row.iter().map(text).collect()).collect(),
    }
}

fn drawing(drawing: &Drawing) -> PaperDrawing {
    let Drawing { width, height, .. } = *drawing;
    PaperDrawing { svg: drawing.for_paper(), alt: drawing.alt.clone(), title: drawing.title.clone(), width, height }
}

pub(super) fn listing(language: &str, code: &str) -> PaperNode {
    PaperNode::Listing { language: language.into(), text: code.trim_end().into() }
}

pub(super) fn maths(formula: &Formula) -> PaperNode {
    PaperNode::Math { mathml: formula.mathml.clone(), alt: formula.latex.trim().into(), block: formula.block }
}
