//! From saving a file until `serve` has told a waiting page, and has sent the new one.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::corpus;
use crate::measure::{median, verdict};
use crate::sites::{ODDROW, check_out_curriculum, command};

/// Too short for the PDFs of the save before, so they are still being made.
const BETWEEN_SAVES: Duration = Duration::from_millis(200);

struct Server {
    child: Child,
    port: u16,
    content: PathBuf,
}

impl Server {
    fn start(folder: &Path) -> Self {
        let mut child = command(ODDROW, folder, "serve --port 0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| line.split_once("127.0.0.1:")?.1.split('/').next()?.parse().ok()).unwrap();
        std::thread::spawn(move || lines.for_each(drop));
        Self { child, port, content: folder.join("content") }
    }

    fn get(&self, address: &str) -> String {
        let (mut stream, mut reply) = (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), String::new());
        write!(stream, "GET {address} HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut reply)).unwrap();
        reply
    }

    fn latest_build_after(&self, seen: &str) -> String {
        let reply = self.get(&format!("/__oddrow/latest?{seen}"));
        reply.split_once("\"build\":\"").unwrap().1.split('"').next().unwrap().into()
    }

    /// Seconds until a lesson's page shows `mark`, which is in the `addition` to its text.
    fn save(&self, stem: &str, addition: &str, mark: &str) -> f64 {
        let file = self.content.join(format!("{stem}.md"));
        let text = fs::read_to_string(&file).unwrap();
        std::thread::sleep(BETWEEN_SAVES);
        let (mut seen, saved) = (self.latest_build_after("0"), Instant::now());
        fs::write(&file, format!("{text}\n{addition}\n")).unwrap();
        loop {
            seen = self.latest_build_after(&seen);
            if self.get(&format!("/teacher/{stem}.html")).contains(mark) {
                return saved.elapsed().as_secs_f64();
            }
            assert!(saved.elapsed().as_secs() < 30, "{stem} never showed `{mark}`");
        }
    }

    fn add_sentence(&self, stem: &str, turn: usize) -> f64 {
        let sentence = format!("A sentence marked s{turn}.");
        self.save(stem, &sentence, &sentence)
    }

    fn add_figure(&self, stem: &str, turn: usize) -> f64 {
        let caption = format!("A figure marked f{turn}.");
        self.save(stem, &format!("```{{grid}}\n:data: 5x5\n:seed: {turn}\n:caption: {caption}\n```"), &caption)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

pub(crate) fn serve(scratch: &Path) {
    shipped_lessons(&scratch.join("curriculum"));
    let folder = scratch.join("plain");
    corpus::write(&folder, 1000, false);
    let server = Server::start(&folder);
    let seconds = (0..21).map(|turn| server.add_sentence(&corpus::stem(turn * 41), turn));
    verdict("one of 1,000 plain lessons, in seconds", median(seconds.collect()), 0.1);
}

fn shipped_lessons(folder: &Path) {
    check_out_curriculum(folder);
    let (server, mut slowest) = (Server::start(folder), 0.0_f64);
    for file in walkdir::WalkDir::new(&server.content).sort_by_file_name().into_iter().flatten() {
        let path = file.path().strip_prefix(&server.content).unwrap().to_string_lossy();
        let Some(stem) = path.strip_suffix(".md") else { continue };
        let [prose, figure] = [Server::add_sentence, Server::add_figure]
            .map(|add| median((0..5).map(|turn| add(&server, stem, turn)).collect()));
        println!("  {stem:<40}prose{prose:>7.3} s   figure{figure:>7.3} s");
        slowest = slowest.max(prose).max(figure);
    }
    verdict("the slowest shipped lesson, in seconds", slowest, 0.1);
}
