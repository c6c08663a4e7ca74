//! Running a job, or standing in for that with a matching record.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::session::Session;
use super::{Job, Python, Run};
use crate::diagnostic::Problem;

/// A later cell may continue any of the last few chains without running it again.
const SESSIONS_KEPT: usize = 4;

/// Where earlier runs are kept.
pub(crate) trait Recordings {
    fn run(&self, hash: &str) -> Option<Run>;
}

/// How a lesson's jobs are to be run.
pub(crate) struct Runner<'a> {
    /// `None` under `--no-exec`.
    pub python: Option<&'a Python>,
    pub recorded: &'a dyn Recordings,
    pub runs: &'a Runs<'a>,
    /// Run each job twice and refuse it if the two differ.
    pub twice: bool,
}

/// One lesson's runs, by their hashes, so that none is done twice.
#[derive(Default)]
pub(crate) struct Runs<'a> {
    /// An earlier build's, in the same Python.
    earlier: Option<&'a BTreeMap<String, Run>>,
    current: RefCell<BTreeMap<String, Run>>,
    sessions: RefCell<Vec<Session>>,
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
        let Some(program) = self.python.and_then(Python::program) else {
            let message = format!(
                "this cell has no recorded output that matches it, and {}",
                self.stands_in().unwrap_or_default()
            );
            let hint = "run `oddrow check --update` on a machine with Python 3, and keep the record beside the lesson";
            return self.recorded.run(&hash).ok_or_else(|| Problem::new(message, hint));
        };
        let run = match self.runs.known(&hash) {
            Some(run) => run,
            None => self.run_anew(program, job, &hash)?,
        };
        self.runs.current.borrow_mut().insert(hash, run.clone());
        Ok(run)
    }

    fn run_anew(&self, program: &Path, job: &Job, hash: &str) -> Result<Run, Problem> {
        let run = self.runs.in_session(program, job, hash)?;
        if self.twice && self.runs.in_session(program, job, hash)? != run {
            let hint = "call `random.seed(7)` before drawing, and do not print times, paths or addresses";
            let message = "this cell's output differs from one run to the next, so it cannot be recorded";
            return Err(Problem::new(message, hint));
        }
        Ok(run)
    }
}

impl<'a> Runs<'a> {
    pub(crate) fn after(earlier: Option<&'a BTreeMap<String, Run>>) -> Self {
        Self { earlier, ..Self::default() }
    }

    /// Ends the Pythons that wait for another cell.
    pub(crate) fn end_sessions(&self) {
        self.sessions.take();
    }

    pub(crate) fn current(&self) -> BTreeMap<String, Run> {
        self.current.borrow().clone()
    }

    fn known(&self, hash: &str) -> Option<Run> {
        self.current.borrow().get(hash).or_else(|| self.earlier?.get(hash)).cloned()
    }

    fn in_session(&self, program: &Path, job: &Job, hash: &str) -> Result<Run, Problem> {
        let mut sessions = self.sessions.borrow_mut();
        let mut session = match sessions.iter().position(|session| session.leads_to(job)) {
            Some(place) => sessions.remove(place),
            None => Session::start(program)?,
        };
        let run = session.run(job, hash.into())?;
        // After an error, some of the cells may not have been run.
        let is_at_end = run.error.as_ref().is_none_or(|error| error.cell + 1 == job.cells.len());
        if job.tests.is_none() && is_at_end {
            sessions.insert(0, session);
            sessions.truncate(SESSIONS_KEPT);
        }
        Ok(run)
    }
}
