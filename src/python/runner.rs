//! Running a job, or standing in for that with a matching record.

use sha2::{Digest, Sha256};

use super::{Job, Python, Run};
use crate::diagnostic::Problem;

/// Where earlier runs are kept.
pub(crate) trait Recordings {
    fn run(&self, hash: &str) -> Option<Run>;
}

/// How a lesson's jobs are to be run.
pub(crate) struct Runner<'a> {
    /// `None` under `--no-exec`.
    pub python: Option<&'a Python>,
    pub recorded: &'a dyn Recordings,
    /// Run each job twice and refuse it if the two differ.
    pub twice: bool,
}

impl Runner<'_> {
    /// Why records stand in for real runs, if they do.
    pub(crate) fn stands_in(&self) -> Option<&'static str> {
        match self.python {
            None => Some("`--no-exec` was given"),
            Some(python) => python.identity().is_none().then_some("no Python 3.9 or later was found"),
        }
    }

    pub(crate) fn run(&self, job: &Job) -> Result<Run, Problem> {
        let json = serde_json::to_string(job).expect("a job is plain data");
        let hash: String = Sha256::digest(&json).iter().map(|byte| format!("{byte:02x}")).collect();
        let (Some(python), None) = (self.python, self.stands_in()) else {
            let message = format!(
                "this cell has no recorded output that matches it, and {}",
                self.stands_in().unwrap_or_default()
            );
            let hint = "run `oddrow check --update` on a machine with Python 3, and keep the record beside the lesson";
            return self.recorded.run(&hash).ok_or_else(|| Problem::new(message, hint));
        };
        let run = python.run(&json, hash.clone())?;
        if self.twice && python.run(&json, hash)? != run {
            let hint = "call `random.seed(7)` before drawing, and do not print times, paths or addresses";
            let message = "this cell's output differs from one run to the next, so it cannot be recorded";
            return Err(Problem::new(message, hint));
        }
        Ok(run)
    }
}
