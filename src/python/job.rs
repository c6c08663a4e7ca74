//! What is sent to Python, and what comes back.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct Cell {
    pub code: String,
    pub input: Vec<String>,
    /// A Python dict of the results handed to it.
    pub given: String,
    pub raises: bool,
    /// The variables that become values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub export: Vec<String>,
    /// See [`Job::earlier_hash`].
    #[serde(skip)]
    pub earlier_given: String,
}

/// Everything that goes into a run. Records hold a hash of its JSON, so that form must never change.
#[derive(Debug, Serialize)]
pub(crate) struct Job<'a> {
    /// The cell, after those that it continues.
    pub cells: Vec<&'a Cell>,
    pub tests: Option<&'a Tests>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
pub(crate) struct Tests {
    /// The function that each case calls. With none, each case runs the whole program.
    pub function: Option<String>,
    pub cases: Vec<TestCase>,
    /// How many of the first cases are in a job's [`Job::earlier_hash`].
    #[serde(skip)]
    pub earlier_count: usize,
}

impl Job<'_> {
    pub(super) fn hash(&self) -> String {
        let json = serde_json::to_string(self).expect("a job is plain data");
        Sha256::digest(&json).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The hash that a record from an earlier release holds for this job, if that differs. It covers fewer generated
    /// cases, and fewer of the values that a cell is given.
    pub(super) fn earlier_hash(&self) -> Option<String> {
        let has_more_cases = self.tests.is_some_and(|tests| tests.earlier_count < tests.cases.len());
        if !has_more_cases && self.cells.iter().all(|cell| cell.given == cell.earlier_given) {
            return None;
        }
        let earlier_cell = |&cell: &&Cell| Cell { given: cell.earlier_given.clone(), ..cell.clone() };
        let cells: Vec<Cell> = self.cells.iter().map(earlier_cell).collect();
        let tests = self.tests.map(|tests| Tests { cases: tests.cases[..tests.earlier_count].into(), ..tests.clone() });
        Some(Job { cells: cells.iter().collect(), tests: tests.as_ref() }.hash())
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct TestCase {
    #[serde(flatten)]
    pub given: Given,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub expect: Json,
    /// The cards to show a pupil whose program fails it.
    pub cards: Option<Vec<Vec<u8>>>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) enum Given {
    Args(#[cfg_attr(test, ts(type = "unknown[]"))] Vec<Json>),
    Input(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Chunk {
    Text {
        text: String,
    },
    Stderr {
        text: String,
    },
    Prompt {
        text: String,
    },
    Typed {
        text: String,
    },
    Grid {
        rows: Vec<Vec<u8>>,
        colours: Option<Vec<String>>,
        /// Cards, unless it is given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        style: Option<GridStyle>,
    },
    Svg {
        text: String,
        alt: String,
        width: usize,
        height: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GridStyle {
    Pixels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exception {
    pub kind: String,
    pub message: String,
    pub cell: usize,
    /// Within that cell, from 1.
    pub line: Option<usize>,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub cell: usize,
    pub line: Option<usize>,
    pub function: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FailedCase {
    pub case: usize,
    pub got: Option<String>,
    pub error: Option<Exception>,
}

/// What a job did, as it is recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub hash: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub output: Vec<Chunk>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<Exception>,
    /// The first test case that failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed: Option<FailedCase>,
    /// By name, as `exports.py` writes them.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub exported: Map<String, Json>,
}
