//! Expressions: Tera's grammar, made strict and exact.

mod arguments;
mod arithmetic;
mod budget;
mod evaluate;
mod expression;
mod failure;
mod filters;
mod functions;
mod operators;
mod parser;
mod syntax;
mod template;
mod tokens;

pub(crate) use evaluate::Context;
pub(crate) use expression::{Expression, Handling, Loop, Name, Step};
pub(crate) use parser::KEYWORDS;
pub(crate) use template::Template;
