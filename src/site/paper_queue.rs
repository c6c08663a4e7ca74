//! Paperwork that is made in the background, so that `serve` can show a page at once.
//!
//! A round is all the builds between one save and the next. Its first build queues the lessons that changed, and their
//! pages describe their earlier PDFs. When the queue is empty, another build takes the results in.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::lesson::{Execution, LoadedLesson};
use super::paperwork::Paperwork;
use super::sources::Sources;
use super::workers;
use crate::diagnostic::Fault;
use crate::python::{Python, Run};

pub(super) struct PaperQueue {
    /// Of one thread, which leaves the other cores to the next save.
    pool: rayon::ThreadPool,
    shared: Arc<Shared>,
}

struct Shared {
    round: AtomicU64,
    /// By the lessons' stems.
    finished: Mutex<HashMap<String, Finished>>,
    on_empty: Box<dyn Fn() + Send + Sync>,
}

/// One lesson that waits for its paperwork.
pub(super) struct Task {
    /// In the catalog.
    pub index: usize,
    pub key: u128,
    pub runs: BTreeMap<String, Run>,
    pub earlier: Paperwork,
}

#[derive(Clone)]
pub(super) struct Finished {
    round: u64,
    key: u128,
    pub paperwork: Paperwork,
    pub faults: Vec<Fault>,
}

impl PaperQueue {
    /// `None` if there is no thread to be had.
    pub(super) fn new(on_empty: impl Fn() + Send + Sync + 'static) -> Option<Self> {
        let shared = Shared { round: 0.into(), finished: Mutex::default(), on_empty: Box::new(on_empty) };
        Some(Self { pool: workers::pool(1)?, shared: Arc::new(shared) })
    }

    /// Drops the tasks that have not been started.
    pub(super) fn begin_round(&self) {
        self.shared.round.fetch_add(1, Ordering::Relaxed);
    }

    /// What this round has made for a lesson with this key.
    pub(super) fn finished(&self, stem: &str, key: u128) -> Option<Finished> {
        self.shared.finished().get(stem).filter(|done| done.round == self.shared.round() && done.key == key).cloned()
    }

    pub(super) fn start(&self, sources: Arc<Sources>, python: Option<Arc<Python>>, tasks: Vec<Task>) {
        let (shared, round) = (Arc::clone(&self.shared), self.shared.round());
        self.pool.spawn_fifo(move || {
            for task in tasks.into_iter().take_while(|_| shared.round() == round) {
                let entry = &sources.catalog.entries[task.index];
                let execution =
                    Execution { python: python.as_deref(), earlier_runs: Some(&task.runs), ..Execution::default() };
                // The build that queued it has reported the lesson's own faults.
                let (loaded, mut faults) =
                    (LoadedLesson::load(&sources, entry, execution, &mut Vec::new()), Vec::new());
                let paperwork = Paperwork::make(&loaded, &task.earlier, &mut faults);
                shared.finished().insert(entry.stem.clone(), Finished { round, key: task.key, paperwork, faults });
            }
            if shared.round() == round {
                (shared.on_empty)();
            }
        });
    }
}

impl Shared {
    fn round(&self) -> u64 {
        self.round.load(Ordering::Relaxed)
    }

    fn finished(&self) -> MutexGuard<'_, HashMap<String, Finished>> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
