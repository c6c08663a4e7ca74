//! What the builder tells the HTTP threads.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use super::watch::Cause;
use crate::diagnostic::{Diagnostic, Severity};
use crate::site::{Builder, Report};

/// How the latest build went.
#[derive(Clone, Default)]
pub(super) struct Latest {
    /// Changes with each build that pages should follow, and between runs of the server. It starts as 0.
    pub number: u128,
    pub succeeded: bool,
    pub base_path: String,
    /// Errors and warnings, as the terminal shows them.
    pub problems: String,
    /// Some PDFs may be out of date: a build is under way, or has left them to be made.
    awaits_paper: bool,
}

#[derive(Default)]
pub(super) struct Shared {
    latest: Mutex<Latest>,
    changed: Condvar,
}

impl Shared {
    /// A build's pages are on the disk before it is published, and must not be served beside the earlier PDFs.
    pub(super) fn hold_paper(&self) {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).awaits_paper = true;
    }

    /// Gives whether there is anything new to say. PDFs that come in with no problem and no new page are not news.
    pub(super) fn publish(&self, report: &Report, builder: &Builder, cause: Cause) -> bool {
        let problems = report.diagnostics.iter().filter(|diagnostic| diagnostic.severity > Severity::Note);
        let problems = problems.take(50).map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n");
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_news = cause == Cause::Edit || problems != latest.problems;
        let mut number = latest.number;
        if is_news || builder.changed.iter().any(|path| !is_paper(path)) {
            number = SystemTime::UNIX_EPOCH.elapsed().map_or(1, |since| since.as_nanos());
        }
        let base_path = builder.base_path.clone();
        let awaits_paper = builder.awaits_paper;
        *latest = Latest { number, succeeded: report.succeeded, base_path, problems, awaits_paper };
        self.changed.notify_all();
        is_news
    }

    /// The first build other than `seen`, or after a while the same one again.
    pub(super) fn after(&self, seen: u128) -> Latest {
        self.wait_while(Duration::from_secs(if seen == 0 { 3600 } else { 20 }), |latest| latest.number == seen)
    }

    /// The first build that has this file up to date.
    pub(super) fn with_fresh(&self, path: &str) -> Latest {
        self.wait_while(Duration::from_secs(3600), |latest| latest.number == 0 || latest.awaits_paper && is_paper(path))
    }

    fn wait_while(&self, patience: Duration, condition: impl FnMut(&mut Latest) -> bool) -> Latest {
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.changed.wait_timeout_while(latest, patience, condition);
        let (latest, _) = waited.unwrap_or_else(PoisonError::into_inner);
        latest.clone()
    }
}

/// Whether a file may be made in the background, and is no part of how a page looks.
fn is_paper(path: &str) -> bool {
    [".pdf", ".docx", ".pptx", "-moodle.xml"].iter().any(|ending| path.ends_with(ending))
        || path.contains("teacher/maker/pools/")
}
