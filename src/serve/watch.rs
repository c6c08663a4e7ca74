//! Waiting for a change to a site's sources, or for its PDFs.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use notify::{Event, EventKind, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::diagnostic::Diagnostic;
use crate::files::SOURCE_FOLDERS;
use crate::site::is_litter;

/// An editor's save is several events. This long without one means that it is over.
const SETTLED: Duration = Duration::from_millis(8);
const POLL_INTERVAL: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_millis(300);

pub(super) struct Watcher {
    /// Real paths, since that is what macOS reports.
    site: PathBuf,
    sources: Vec<PathBuf>,
    watcher: Box<dyn notify::Watcher>,
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
}

enum Signal {
    Files(notify::Result<Event>),
    PaperMade,
}

/// Why a wait has ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    Edit,
    PaperMade,
}

impl Watcher {
    pub(super) fn new(folder: &Path, polls: bool) -> Result<Self, Diagnostic> {
        let site = folder.canonicalize().map_err(|error| Diagnostic::io(folder, "read", &error))?;
        let (sender, signals) = channel();
        let for_files = sender.clone();
        let tell = move |event| drop(for_files.send(Signal::Files(event)));
        // A link may only lead to another source, which is watched in its own right.
        let config = notify::Config::default().with_follow_symlinks(false);
        let failed = |error| cannot_watch(folder, &error);
        let mut watcher: Box<dyn notify::Watcher> = if polls {
            // Such disks often keep times only to the second or two, so contents are compared too.
            let config = config.with_poll_interval(POLL_INTERVAL).with_compare_contents(true);
            Box::new(PollWatcher::new(tell, config).map_err(failed)?)
        } else {
            Box::new(RecommendedWatcher::new(tell, config).map_err(failed)?)
        };
        // Not the whole site, which may hold `target` or `node_modules`; this sees the folders come and go.
        watcher.watch(&site, RecursiveMode::NonRecursive).map_err(failed)?;
        let mut watching = Self { site, sources: Vec::new(), watcher, signals, sender };
        watching.watch_sources().map(|()| watching)
    }

    fn watch_sources(&mut self) -> Result<(), Diagnostic> {
        self.sources.drain(..).for_each(|folder| drop(self.watcher.unwatch(&folder)));
        self.sources = SOURCE_FOLDERS.iter().filter_map(|folder| self.site.join(folder).canonicalize().ok()).collect();
        let mut watch = |folder: &PathBuf| {
            self.watcher
                .watch(folder, RecursiveMode::Recursive)
                .or_else(|error| if folder.exists() { Err(cannot_watch(folder, &error)) } else { Ok(()) })
        };
        self.sources.iter().try_for_each(&mut watch)
    }

    /// What to call, from any thread, to end a wait with [`Cause::PaperMade`].
    pub(super) fn paper_notifier(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Signal::PaperMade))
    }

    pub(super) fn wait(&mut self) -> Result<Cause, Diagnostic> {
        let mut first_change: Option<Instant> = None;
        while first_change.is_none_or(|first| first.elapsed() < LONGEST_WAIT) {
            let patience = if first_change.is_some() { SETTLED } else { Duration::MAX };
            match self.signals.recv_timeout(patience) {
                Ok(Signal::PaperMade) if first_change.is_none() => return Ok(Cause::PaperMade),
                Ok(Signal::PaperMade) => {}
                // After an error, changes may have been lost. A build's own reading raises access events.
                Ok(Signal::Files(event)) => {
                    if event.map_or(Ok(true), |event| self.is_change(&event))? {
                        first_change.get_or_insert_with(Instant::now);
                    }
                }
                Err(_) => break,
            }
        }
        Ok(Cause::Edit)
    }

    fn is_change(&mut self, event: &Event) -> Result<bool, Diagnostic> {
        if matches!(event.kind, EventKind::Access(_)) {
            return Ok(false);
        }
        if event.paths.iter().any(|path| SOURCE_FOLDERS.iter().any(|folder| *path == self.site.join(folder))) {
            return self.watch_sources().map(|()| true);
        }
        let is_source = |path: &PathBuf| {
            let inside = self.sources.iter().find_map(|folder| path.strip_prefix(folder).ok());
            inside.is_some_and(|inside| !inside.iter().any(|name| is_litter(&name.to_string_lossy())))
        };
        Ok(event.need_rescan() || event.paths.iter().any(is_source))
    }
}

fn cannot_watch(folder: &Path, error: &notify::Error) -> Diagnostic {
    let diagnostic = Diagnostic::error(folder.display().to_string(), format!("cannot watch this for changes: {error}"));
    diagnostic.hint("use `--poll`; or on Linux, raise `fs.inotify.max_user_watches`")
}
