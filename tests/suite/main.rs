//! Every integration test, in one binary because each further one would link Typst again.

mod architecture;
mod cases;
mod check;
mod codes;
mod commands;
mod curriculum;
mod editions;
mod expressions;
mod incremental;
mod languages;
mod large;
mod output_folder;
mod print;
mod privacy;
mod python;
mod questions;
mod real_files;
mod records;
mod released;
mod robustness;
mod serve;
mod site;
mod soundness;
mod support;
