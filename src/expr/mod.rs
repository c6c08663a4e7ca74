//! Tera's expressions, made strict.
//!
//! Tera finds two undefined things equal, cannot hold a census's integers, and keeps its syntax tree to
//! itself. So the grammar is read and run here, and Tera is called for its filters and tests.

mod expression;
mod failure;
mod filters;
mod operators;
mod parser;
mod print;
mod run;
mod tokens;

pub(crate) use expression::{Expression, Name};
pub(crate) use parser::KEYWORDS;
pub(crate) use print::print;
