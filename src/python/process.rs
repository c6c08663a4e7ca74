//! Finding CPython, and running one job in it within the limits.
//!
//! The limits stop accidents. They are not a sandbox: a cell can do whatever its user can.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::{Chunk, Exception, FailedCase, Run};
use crate::diagnostic::Problem;

/// The modules that run a cell, both here and in the page.
pub(crate) const SHARED_MODULES: [(&str, &str); 2] =
    [("harness.py", include_str!("harness.py")), ("pixels.py", include_str!("pixels.py"))];

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// The only variables of the user's that a cell sees.
const NEEDED_TO_START: [&str; 4] = ["PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
const LARGEST_REPORT: u64 = 64 << 20;

/// The user's CPython, looked for when a cell first needs it.
#[derive(Default)]
pub(crate) struct Python(OnceLock<Option<(PathBuf, String)>>);

#[derive(Deserialize)]
struct Report {
    output: Vec<Chunk>,
    error: Option<Exception>,
    #[serde(default)]
    cases: Vec<Case>,
    #[serde(default)]
    exported: serde_json::Map<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct Case {
    passed: bool,
    got: Option<String>,
    error: Option<Exception>,
}

impl Python {
    /// Its path and version, if there is one.
    pub(crate) fn identity(&self) -> Option<&str> {
        self.found().map(|(_, identity)| identity.as_str())
    }

    /// Such as `3.13`. Its error messages may differ from another's.
    pub(crate) fn version(&self) -> Option<&str> {
        let whole = self.identity()?.lines().nth(1)?;
        whole.match_indices('.').nth(1).map(|(end, _)| &whole[..end])
    }

    fn found(&self) -> Option<&(PathBuf, String)> {
        self.0.get_or_init(find).as_ref()
    }

    pub(super) fn run(&self, job: &str, hash: String) -> Result<Run, Problem> {
        let cannot_run = |error: io::Error| {
            Problem::new(
                format!("Python could not be run: {error}"),
                "check that `python3` starts, and that the temporary folder is writable",
            )
        };
        let (program, _) = self.found().ok_or_else(|| cannot_run(io::ErrorKind::NotFound.into()))?;
        let folder = tempfile::tempdir().map_err(cannot_run)?;
        if !run_in(program, folder.path(), job).map_err(cannot_run)? {
            let message = format!("this cell ran for longer than the limit of {} seconds", TIME_LIMIT.as_secs());
            return Err(Problem::new(message, "look for a loop that never ends, or give it less to do"));
        }
        let report = File::open(folder.path().join("report.json")).ok();
        let report = report
            .and_then(|file| serde_json::from_reader(io::BufReader::new(io::Read::take(file, LARGEST_REPORT))).ok());
        let Some(Report { output, error, cases, exported }) = report else {
            let hint = "it may have passed the limit of 512 MB of memory, crashed, or called `os._exit`";
            return Err(Problem::new("Python stopped before this cell was finished", hint));
        };
        let failed = cases.into_iter().enumerate().find(|(_, case)| !case.passed);
        Ok(Run {
            hash,
            output,
            error,
            failed: failed.map(|(case, Case { got, error, .. })| FailedCase { case, got, error }),
            exported,
        })
    }
}

/// Asks each usual name for its real path, since a version manager's shim needs the user's environment.
fn find() -> Option<(PathBuf, String)> {
    const PROBE: &str = "import sys; assert sys.version_info >= (3, 9); print(sys.executable); print(sys.version)";
    let usual = || ["python3", "python", "py"].map(Into::into).to_vec();
    std::env::var_os("ODDROW_PYTHON").map_or_else(usual, |chosen| vec![chosen]).into_iter().find_map(|name| {
        let probe =
            Command::new(name).args(["-I", "-S", "-X", "utf8", "-c", PROBE]).stdin(Stdio::null()).output().ok()?;
        let identity = String::from_utf8(probe.stdout).ok().filter(|_| probe.status.success())?;
        Some((identity.lines().next()?.into(), identity))
    })
}

/// Whether the job ended within the time limit.
fn run_in(program: &Path, folder: &Path, job: &str) -> io::Result<bool> {
    for (name, text) in SHARED_MODULES.into_iter().chain([
        ("main.py", include_str!("main.py")),
        ("exports.py", include_str!("exports.py")),
        ("job.json", job),
    ]) {
        fs::write(folder.join(name), text)?;
    }
    let scratch = folder.join("scratch");
    fs::create_dir(&scratch)?;
    let mut command = Command::new(program);
    // Not `-I`, which would ignore the hash seed; the empty environment does the rest of its job.
    command
        .args(["-s", "-S", "-B", "-X", "utf8"])
        .args(["main.py", "job.json", "report.json"].map(|name| folder.join(name)));
    command.env_clear().env("PYTHONHASHSEED", "0").env("TZ", "UTC").current_dir(&scratch);
    command.envs(["HOME", "USERPROFILE", "TMPDIR", "TEMP"].map(|name| (name, &scratch)));
    command.envs(NEEDED_TO_START.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    confine(&mut command);
    let mut child = command.spawn()?;
    let started = Instant::now();
    let ended = loop {
        match child.try_wait() {
            Ok(None) if started.elapsed() < TIME_LIMIT => std::thread::sleep(Duration::from_millis(2)),
            waited => break waited.map(|status| status.is_some()),
        }
    };
    end_family(&child);
    let _ = child.kill();
    let _ = child.wait();
    ended
}

#[cfg(unix)]
fn confine(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    // The limit on processor time ends an endless loop even if oddrow itself is killed first.
    let limits = [
        (libc::RLIMIT_AS, 512 << 20),
        (libc::RLIMIT_FSIZE, LARGEST_REPORT),
        (libc::RLIMIT_CPU, 2 * TIME_LIMIT.as_secs()),
        (libc::RLIMIT_CORE, 0),
    ];
    command.process_group(0);
    // SAFETY: between fork and exec this only calls `setrlimit`, which neither allocates nor locks.
    unsafe {
        command.pre_exec(move || {
            for (resource, limit) in limits {
                // macOS refuses a limit on memory; the cell then runs without one.
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit as _, rlim_max: limit as _ });
            }
            Ok(())
        });
    }
}

#[cfg(not(unix))]
fn confine(_: &mut Command) {}

#[cfg(unix)]
fn end_family(child: &Child) {
    // SAFETY: this only signals the process group that `confine` made for the child.
    unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
}

#[cfg(not(unix))]
fn end_family(child: &Child) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output();
}
