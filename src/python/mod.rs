//! Running a lesson's cells in the user's CPython, or standing in for that with a matching record.

pub(crate) mod blocks;
mod exports;
mod job;
mod process;
mod runner;

pub(crate) use exports::exported_value;
pub(crate) use job::{Cell, Chunk, Exception, FailedCase, Given, GridStyle, Job, Run, TestCase, Tests};
pub(crate) use process::{Python, SHARED_MODULES};
pub(crate) use runner::{Recordings, Runner};
