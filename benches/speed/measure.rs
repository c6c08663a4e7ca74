//! The wall time, CPU time and peak memory of whole commands.

use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub seconds: f64,
    /// In seconds, with that of the programs that it ran.
    pub cpu: f64,
    pub megabytes: f64,
}

pub(crate) fn row(what: &str, cost: Cost) {
    println!("  {what:<40}{:>9.3} s{:>10.3} CPU-s{:>7.0} MB", cost.seconds, cost.cpu, cost.megabytes);
}

pub(crate) fn verdict(what: &str, measured: f64, target: f64) {
    println!("  {what:<48}{measured:>8.3}  target {target:<5} {}", if measured <= target { "met" } else { "MISSED" });
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Each command's median cost. They take turns, so that a slow spell of the machine falls on all alike.
pub(crate) fn in_turns<const N: usize>(turns: usize, commands: [&dyn Fn(usize) -> Command; N]) -> [Cost; N] {
    let costs: Vec<[Cost; N]> = (0..turns).map(|turn| commands.map(|command| run(command(turn), 0))).collect();
    let of = |at: usize, part: fn(Cost) -> f64| median(costs.iter().map(|turn| part(turn[at])).collect());
    std::array::from_fn(|at| Cost {
        seconds: of(at, |cost| cost.seconds),
        cpu: of(at, |cost| cost.cpu),
        megabytes: of(at, |cost| cost.megabytes),
    })
}

/// The cost of a command that must end in an error.
pub(crate) fn refused(mut command: Command) -> Cost {
    command.stderr(Stdio::null());
    run(command, 1)
}

#[cfg(unix)]
#[expect(clippy::zombie_processes, reason = "wait4 reaps it, and also gives its peak memory")]
fn run(mut command: Command, exit_code: i32) -> Cost {
    // SAFETY: `sync` takes no arguments. It keeps one command's writing out of the next one's time.
    unsafe { libc::sync() };
    let started = Instant::now();
    let child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    // SAFETY: `rusage` is plain numbers, and both pointers outlive the call.
    let (status, usage) = unsafe {
        let (mut status, mut usage) = (1, std::mem::zeroed::<libc::rusage>());
        libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
        (status, usage)
    };
    assert!(libc::WIFEXITED(status) && libc::WEXITSTATUS(status) == exit_code, "{command:?} ended with {status}");
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let cpu = [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).iter().sum();
    Cost { seconds: started.elapsed().as_secs_f64(), cpu, megabytes: usage.ru_maxrss as f64 * unit / 1e6 }
}

#[cfg(not(unix))]
fn run(mut command: Command, exit_code: i32) -> Cost {
    let started = Instant::now();
    assert!(command.status().is_ok_and(|status| status.code() == Some(exit_code)), "{command:?} ended wrongly");
    Cost { seconds: started.elapsed().as_secs_f64(), cpu: f64::NAN, megabytes: f64::NAN }
}
