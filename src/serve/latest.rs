//! What the builder tells the HTTP threads.

use std::sync::{Condvar, Mutex};
use std::time::SystemTime;

use crate::diagnostic::{Diagnostic, Severity};
use crate::site::Report;

/// How the latest build went.
#[derive(Clone, Default)]
pub(super) struct Latest {
    /// Changes with each build, and between runs of the server. It is 0 before the first build.
    pub number: u128,
    pub succeeded: bool,
    pub base_path: String,
    /// Errors and warnings, as the terminal shows them.
    pub problems: String,
}

#[derive(Default)]
pub(super) struct Shared {
    latest: Mutex<Latest>,
    changed: Condvar,
}

impl Shared {
    pub(super) fn publish(&self, report: &Report, base_path: &str) {
        let problems = report.diagnostics.iter().filter(|diagnostic| diagnostic.severity > Severity::Note);
        let problems = problems.take(50).map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n");
        let number = SystemTime::UNIX_EPOCH.elapsed().map_or(1, |since| since.as_nanos());
        if let Ok(mut latest) = self.latest.lock() {
            *latest = Latest { number, succeeded: report.succeeded, base_path: base_path.into(), problems };
        }
        self.changed.notify_all();
    }

    /// The first build other than `seen`, or after a while the same one again.
    pub(super) fn after(&self, seen: u128) -> Latest {
        let patience = std::time::Duration::from_secs(if seen == 0 { 3600 } else { 20 });
        let waited =
            self.latest.lock().ok().and_then(|latest| {
                self.changed.wait_timeout_while(latest, patience, |latest| latest.number == seen).ok()
            });
        waited.map(|(latest, _)| latest.clone()).unwrap_or_default()
    }
}
