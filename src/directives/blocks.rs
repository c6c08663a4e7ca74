//! `blocks`: a program typed as simple Python, and shown as blocks.

use super::api::{Body, Call, Computed, Kind};
use super::shared::cells::{self, INPUT};
use super::shared::programs::Blocks;
use super::shared::reveal::REVEAL;
use crate::diagnostic::{Checked, Fault};
use crate::figure::blocks::{Block, CHOICE, LOOP, TALK, VARIABLE, draw};
use crate::locale::{Words, say};
use crate::python::blocks::{BlockExpr, Statement, parse};
use crate::typing::joined;

pub(super) static KIND: Kind =
    Kind { options: &[&INPUT, &REVEAL], body: Body::Code, is_language: true, ..Kind::figure("blocks", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let program = parse(&call.body.text).map_err(|unreadable| {
        let message = format!("there is no block for this: expected {}", unreadable.expected);
        Fault::error(call.body.span_of(unreadable.part), message).hint(
            "blocks have `=`, `+=`, `print`, `input`, `int(input(...))`, `for ... in range(...)`, `while`, `if`, \
             and + - * // %",
        )
    })?;
    let drawing = draw(&stack(&program, words), &say!(words, "blocks-end"));
    let tree = serde_json::to_value(&program).expect("a program is plain data");
    cells::compute(call, Some(Blocks { tree, drawing }), true)
}

fn stack(statements: &[Statement], words: &Words) -> Vec<Block> {
    statements.iter().map(|statement| block(statement, words)).collect()
}

fn block(statement: &Statement, words: &Words) -> Block {
    let term = |term: &BlockExpr| spell(term, false, words);
    let (fill, text, body) = match statement {
        Statement::Set { name, value } => (VARIABLE, say!(words, "blocks-set", name = name, value = term(value)), None),
        Statement::Change { name, value } => {
            (VARIABLE, say!(words, "blocks-change", name = name, value = term(value)), None)
        }
        Statement::Say { values } => {
            (TALK, say!(words, "blocks-say", value = joined(values.iter().map(term), " ")), None)
        }
        Statement::Repeat { times, body } => (LOOP, say!(words, "blocks-repeat", times = term(times)), Some(body)),
        Statement::Count { name, from, to, body } => {
            (LOOP, say!(words, "blocks-count", name = name, from = term(from), to = term(to)), Some(body))
        }
        Statement::While { test, body } => (LOOP, say!(words, "blocks-while", test = term(test)), Some(body)),
        Statement::If { test, body, .. } => (CHOICE, say!(words, "blocks-if", test = term(test)), Some(body)),
    };
    let mut arms = vec![(text, body.map(|body| stack(body, words)))];
    if let Statement::If { otherwise, .. } = statement
        && !otherwise.is_empty()
    {
        arms.push((say!(words, "blocks-else"), Some(stack(otherwise, words))));
    }
    Block { fill, arms }
}

/// A term in words. One that stands inside another is bracketed.
fn spell(term: &BlockExpr, inner: bool, words: &Words) -> String {
    let compound = match term {
        BlockExpr::Number { value } => return value.to_string(),
        BlockExpr::Text { value } => return format!("“{value}”"),
        BlockExpr::Boolean { value } => return say!(words, if *value { "blocks-true" } else { "blocks-false" }),
        BlockExpr::Variable { name } => return name.clone(),
        BlockExpr::Ask { prompt, number } => {
            say!(words, if *number { "blocks-ask-number" } else { "blocks-ask" }, prompt = prompt.trim_end())
        }
        BlockExpr::Not { value } => say!(words, "blocks-not", value = spell(value, true, words)),
        BlockExpr::Binary { operator, left, right } => {
            let left = spell(left, true, words);
            let right = spell(right, true, words);
            let worded =
                [("and", "blocks-and"), ("or", "blocks-or"), ("%", "blocks-remainder"), ("//", "blocks-quotient")];
            let signs = [("*", "×"), ("-", "−"), ("==", "="), ("!=", "≠"), ("<=", "≤"), (">=", "≥")];
            let find = |table: &[(&str, &'static str)]| {
                table.iter().find(|(typed, _)| typed == operator).map(|(_, shown)| *shown)
            };
            match find(&worded) {
                Some(key) => say!(words, key, left = left, right = right),
                None => format!("{left} {} {right}", find(&signs).unwrap_or(operator)),
            }
        }
    };
    if inner { format!("({compound})") } else { compound }
}
