//! The vocabulary of figures as nodes for the layouts.

use super::data::{Flow, Inline, PaperDrawing, PaperNode, PaperTable, Side, text};
use crate::figure::{Drawing, Figure, Formula, Phrase, Table};
use crate::markdown::Align;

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
        };
        flow.push(node.into());
    }
    flow
}

fn table(table: &Table) -> PaperNode {
    let row = |cells: &Vec<Vec<Phrase>>| {
        let mut row: Vec<Flow> = cells.iter().map(|cell| cell.iter().map(phrase).collect()).collect();
        if table.is_across {
            row[0] = vec![PaperNode::Strong { c: std::mem::take(&mut row[0]) }.into()];
        }
        row
    };
    PaperNode::Table(PaperTable {
        align: table.aligns.iter().copied().map(side).collect(),
        head: table.head.iter().map(|cell| cell.iter().map(phrase).collect()).collect(),
        rows: table.rows.iter().map(row).collect(),
        writable: table.is_writable,
        ltr: table.is_left_to_right,
        ..PaperTable::default()
    })
}

fn phrase(phrase: &Phrase) -> Inline {
    match phrase {
        Phrase::Text(words) => Inline::Text(words.clone()),
        Phrase::Formula(formula) => maths(formula).into(),
    }
}

pub(super) fn side(align: Align) -> Side {
    match align {
        Align::Start => Side::Left,
        Align::Centre => Side::Center,
        Align::End => Side::Right,
    }
}

fn drawing(usual: &Drawing) -> PaperDrawing {
    let form = |own: &Drawing, narrow| {
        let alt = usual.alt.clone();
        let title = usual.title.clone();
        PaperDrawing {
            svg: own.for_paper(),
            alt,
            title,
            width: own.width,
            height: own.height,
            narrow,
            source: own.clone(),
        }
    };
    form(usual, usual.narrow.as_ref().map(|narrow| form(narrow, None).into()))
}

pub(super) fn listing(language: &str, code: &str) -> PaperNode {
    PaperNode::Listing { language: language.into(), text: code.trim_end().into() }
}

pub(super) fn maths(formula: &Formula) -> PaperNode {
    PaperNode::Math { mathml: formula.mathml.clone(), alt: formula.latex.trim().into(), block: formula.block }
}
