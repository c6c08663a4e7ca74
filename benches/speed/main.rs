//! oddrow's speed and memory, as ratios measured in one run. `docs/performance.md` gives the method.
//!
//! `cargo bench` runs all four parts, and `cargo bench -- site` one. `site` needs `hugo` on the PATH.

mod corpus;
mod measure;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use measure::{Cost, in_turns, median};

const ODDROW: &str = env!("CARGO_BIN_EXE_oddrow");
const WORKSHEET: &str = "::::{worksheet} sheet\n:title: Be the magician\n\n```{puzzle}\n:kind: add-parity\n\
    :data: 4x4\n:repeat: 3\n```\n\n\
    ```{puzzle}\n:kind: find-flip\n:data: 4x4\n:repeat: 3\n```\n\nHow did you know?\n\n```{space}\n```\n::::\n";
const QUESTION: &str = include_str!("question.md");

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts = [("site", site as fn(&Path)), ("serve", serve), ("paper", paper), ("questions", questions)];
    for (name, part) in
        parts.into_iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
    {
        println!("\n{name}");
        part(tempfile::tempdir().unwrap().path());
    }
}

fn command(program: &str, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

fn row(what: &str, cost: Cost) {
    println!("  {what:<34}{:>9.3} s{:>7.0} MB", cost.seconds, cost.megabytes);
}

fn verdict(what: &str, measured: f64, target: f64) {
    println!("  {what:<48}{measured:>8.3}  target {target:<5} {}", if measured <= target { "met" } else { "MISSED" });
}

fn site(scratch: &Path) {
    let [one, thousand, figures, ten_thousand] =
        [(1, false), (1000, false), (1000, true), (10_000, false)].map(|(lessons, with_figures)| {
            let folder = scratch.join(format!("{lessons}-{with_figures}"));
            corpus::write(&folder, lessons, with_figures);
            folder
        });
    // Each cold build goes into a new folder, so it has no cache and no earlier output, and pays for no deleting.
    let cold = |folder: &Path, turn: usize| command(ODDROW, folder, &format!("build --quiet --out out-{turn}"));
    let hugo = |folder: &Path, turn: usize| command("hugo", folder, &format!("--quiet --destination hugo-{turn}"));
    let edited = |turn: usize| {
        let lesson = thousand.join(format!("content/{}.md", corpus::stem(500)));
        fs::write(&lesson, fs::read_to_string(&lesson).unwrap() + "\nOne more line.\n").unwrap();
        cold(&thousand, turn)
    };
    let [ours, theirs, again, drawn] = in_turns(
        7,
        [&|turn| cold(&thousand, turn), &|turn| hugo(&thousand, turn), &edited, &|turn| cold(&figures, turn)],
    );
    let [our_one, their_one] = in_turns(21, [&|turn| cold(&one, turn), &|turn| hugo(&one, turn)]);
    let [large] = in_turns(3, [&|turn| cold(&ten_thousand, turn)]);
    for (what, cost) in [
        ("1,000 lessons, oddrow", ours),
        ("1,000 lessons, Hugo", theirs),
        ("rebuild after one edit", again),
        ("1,000 with four figures each", drawn),
        ("10,000 lessons, oddrow", large),
        ("one lesson, oddrow", our_one),
        ("one lesson, Hugo", their_one),
    ] {
        row(what, cost);
    }
    verdict("1,000 lessons: time / Hugo's", ours.seconds / theirs.seconds, 0.25);
    verdict("1,000 lessons: memory / Hugo's", ours.megabytes / theirs.megabytes, 0.5);
    verdict("10,000 lessons: time / the 1,000", large.seconds / ours.seconds, 11.0);
    verdict("10,000 lessons: memory in MB", large.megabytes, 400.0);
    verdict("rebuild: time / Hugo's cold time", again.seconds / theirs.seconds, 0.05);
    verdict("one lesson: time / Hugo's", our_one.seconds / their_one.seconds, 0.25);
    verdict("with figures: time / plain", drawn.seconds / ours.seconds, 1.5);
}

/// From writing the file until the server has told a waiting page, and has sent the new one.
fn serve(folder: &Path) {
    corpus::write(folder, 1000, false);
    let started = Instant::now();
    let mut server = command(ODDROW, folder, "serve --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map_while(Result::ok);
    let port: u16 = lines.find_map(|line| line.split_once("127.0.0.1:")?.1.split('/').next()?.parse().ok()).unwrap();
    let first_build = started.elapsed().as_secs_f64();
    let get = |address: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
        write!(stream, "GET {address} HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut reply)).unwrap();
        reply
    };
    let save = |turn: usize| {
        let (stem, mark) = (corpus::stem(turn * 41), format!("Edit number {turn}."));
        let file = folder.join(format!("content/{stem}.md"));
        let (text, latest) = (fs::read_to_string(&file).unwrap(), get("/__oddrow/latest?0"));
        let seen = latest.split_once("\"build\":\"").unwrap().1.split('"').next().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
        let saved = Instant::now();
        fs::write(&file, format!("{text}\n{mark}\n")).unwrap();
        get(&format!("/__oddrow/latest?{seen}"));
        assert!(get(&format!("/{stem}.html")).contains(&mark));
        saved.elapsed().as_secs_f64()
    };
    let seconds = median((0..21).map(save).collect());
    server.kill().and_then(|()| server.wait()).unwrap();
    verdict("save to fresh page in 1,000 lessons, in seconds", seconds, 0.1);
    println!("  that is {:.2} of the server's first build", seconds / first_build);
}

fn paper(folder: &Path) {
    fs::write(folder.join("a.md"), WORKSHEET).unwrap();
    let print = |copies: usize| {
        command(ODDROW, folder, &format!("print a.md sheet --quiet --out set.pdf --key key.pdf --copies {copies}"))
    };
    let [class, school] = in_turns(5, [&|_| print(30), &|_| print(300)]);
    row("30 copies of six puzzles, and key", class);
    row("300 copies, and key", school);
    verdict("30 copies, in seconds", class.seconds, 1.0);
    verdict("300 copies: time / the 30", school.seconds / class.seconds, 12.0);
}

/// The whole of `check` on a lesson of one question, beside the same command on one line of prose.
fn questions(scratch: &Path) {
    let [asked, plain] = [("asked", QUESTION), ("plain", "One line.\n")].map(|(name, lesson)| {
        let folder = scratch.join(name);
        fs::create_dir_all(folder.join("content")).unwrap();
        fs::write(folder.join("content/a.md"), lesson).unwrap();
        assert!(command(ODDROW, &folder, "check --update --quiet").status().unwrap().success());
        folder
    });
    let report = command(ODDROW, &asked, "check --format json").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&report).contains("\"variants\": 501"));
    let [tried, idle] =
        in_turns(21, [&|_| command(ODDROW, &asked, "check --quiet"), &|_| command(ODDROW, &plain, "check --quiet")]);
    row("500 variants with a grid", tried);
    row("one line of prose", idle);
    verdict("500 variants, in seconds", tried.seconds, 0.1);
    println!("  that is {:.1} times the line of prose", tried.seconds / idle.seconds);
}
