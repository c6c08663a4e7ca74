//! Paperwork that is made in the background, so that `serve` can show a page at once.
//!
//! A build queues the lessons that changed, and their pages describe their earlier PDFs meanwhile. When the queue is
//! empty, another build finds the results in the store.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::paperwork::Paperwork;
use crate::diagnostic::any_error;
use crate::python::Python;
use crate::site::load::execution::Execution;
use crate::site::load::lesson::LoadedLesson;
use crate::site::load::sources::Sources;
use crate::site::workers;
use crate::store::{Key, Store};

pub(crate) struct PaperQueue {
    /// Of one thread, which leaves the other cores to the next save.
    pool: rayon::ThreadPool,
    /// Counts the builds, each of which queues afresh all that is still wanted.
    round: Arc<AtomicU64>,
    on_empty: Arc<dyn Fn() + Send + Sync>,
}

/// One lesson that waits for its paperwork.
pub(crate) struct Task {
    /// In the catalog.
    pub index: usize,
    pub key: Key<Paperwork>,
}

impl PaperQueue {
    /// `None` if there is no thread to be had.
    pub(crate) fn new(on_empty: impl Fn() + Send + Sync + 'static) -> Option<Self> {
        Some(Self { pool: workers::pool(1)?, round: Arc::default(), on_empty: Arc::new(on_empty) })
    }

    /// Drops the tasks that have not been started.
    pub(crate) fn clear(&self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn start(&self, tasks: Vec<Task>, sources: Arc<Sources>, python: Option<Arc<Python>>, store: Store) {
        let round = Arc::clone(&self.round);
        let own_round = round.load(Ordering::Relaxed);
        let is_current = move || round.load(Ordering::Relaxed) == own_round;
        let on_empty = Arc::clone(&self.on_empty);
        self.pool.spawn_fifo(move || {
            for task in tasks.iter().take_while(|_| is_current()) {
                let parts = store.for_parts();
                let entry = &sources.catalog.entries[task.index];
                // The build that queued it has reported the lesson's own faults, and the next looks at the output.
                let mut faults = Vec::new();
                let loaded =
                    LoadedLesson::load(&sources, entry, Execution::plain(python.as_deref(), &parts), &mut faults);
                let paperwork =
                    if any_error(&faults) { Paperwork::default() } else { Paperwork::make(&loaded, &parts, &|_| true) };
                store.put_with_parts(&task.key, paperwork, &parts);
            }
            if is_current() {
                on_empty();
            }
        });
    }
}
