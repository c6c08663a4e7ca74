//! Running a lesson's cells in the user's CPython, or standing in for that with a matching record.

pub(crate) mod blocks;
mod exports;
mod interpreter;
mod job;
mod runner;
mod session;

pub(crate) use exports::exported_value;
pub(crate) use interpreter::Python;
pub(crate) use job::{Cell, Chunk, Exception, FailedCase, Given, GridStyle, Job, Run, TestCase, Tests};
pub(crate) use runner::{Recordings, Runner, Runs};
pub(crate) use session::SHARED_MODULES;
