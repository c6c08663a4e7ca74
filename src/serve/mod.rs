//! The preview: build, watch, rebuild, and tell the browser.

mod http;
mod latest;
mod watch;

use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use crate::diagnostic::Diagnostic;
use crate::files::{CACHE_FOLDER, make_ignored_folder};
use crate::site::{BuildOptions, Builder, Editions, Report};
use latest::Shared;
use watch::Cause;

#[derive(clap::Args)]
pub(crate) struct ServeOptions {
    /// The port to try first
    #[arg(long, value_name = "N", default_value_t = 4400)]
    port: u16,
    /// Look for changes twice a second, for a disk that reports none
    #[arg(long)]
    poll: bool,
    /// Run no Python; use the recorded output that matches each cell
    #[arg(long)]
    no_exec: bool,
}

/// Runs until the process is ended. It returns only the reason why it cannot go on.
pub(crate) fn serve(
    folder: &Path,
    ServeOptions { port, poll, no_exec }: ServeOptions,
    on_build: &dyn Fn(&Report, Instant),
    say: &dyn Fn(&str),
) -> Result<Infallible, Diagnostic> {
    crate::site::require_site(folder)?;
    let cache = folder.join(CACHE_FOLDER);
    make_ignored_folder(&cache).map_err(|error| Diagnostic::io(&cache, "make", &error))?;
    let out = cache.join("preview");
    let mut watcher = watch::Watcher::new(folder, poll)?;
    let shared = Arc::new(Shared::default());
    let actual_port = http::listen(port, out.clone(), Arc::clone(&shared))?;
    let options =
        BuildOptions { out: Some(out), editions: Editions::Both, drafts: true, no_exec, ..BuildOptions::default() };
    let mut builder = Builder::new(folder, options);
    builder.start_previewing(watcher.paper_notifier());
    let mut announced = None;
    let mut saved = false;
    let mut cause = Cause::Edit;
    loop {
        let started = Instant::now();
        shared.hold_paper();
        let report = builder.build();
        if shared.publish(&report, &builder, cause) {
            on_build(&report, started);
        }
        // Once is enough to make the next start quick, and saving after every edit would slow the edits.
        if report.succeeded && !builder.awaits_paper && !std::mem::replace(&mut saved, true) {
            builder.save_store();
        }
        if announced.replace(builder.base_path.clone()).is_none_or(|earlier| earlier != builder.base_path) {
            let moved =
                if port != 0 && port != actual_port { format!(" (port {port} is busy)") } else { String::new() };
            say(&format!(
                "Serving at http://127.0.0.1:{actual_port}{0}{moved}, and for teachers at {0}teacher/. \
                 Press Ctrl-C to stop.",
                builder.base_path
            ));
        }
        cause = watcher.wait()?;
    }
}
