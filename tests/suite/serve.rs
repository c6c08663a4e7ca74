//! The preview server, over real loopback connections.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::Site;

struct Preview {
    site: Site,
    child: Child,
    port: u16,
}

impl Preview {
    fn start(site: Site, port: u16) -> Self {
        Self::with_flags(site, &format!("--port {port}"))
    }

    fn with_flags(site: Site, flags: &str) -> Self {
        let mut child =
            site.command(&format!("serve {flags}")).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| line.split_once("127.0.0.1:")?.1.split('/').next()?.parse().ok());
        Self { site, child, port: port.unwrap() }
    }

    fn send(&self, address: &str, host: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "GET {address} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    fn request(&self, address: &str, host: &str) -> String {
        let mut reply = Vec::new();
        self.send(address, host).read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    }

    fn get(&self, address: &str) -> String {
        self.request(address, "localhost")
    }

    #[track_caller]
    fn comes_to_show(&self, address: &str, text: &str) {
        let shows = |_| self.get(address).contains(text) || (std::thread::sleep(Duration::from_millis(50)), false).1;
        assert!((0..1200).any(shows), "{address} never showed {text:?}:\n{}", self.get(address));
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn it_follows_saves_of_every_kind_and_outlives_errors() {
    let preview = Preview::start(Site::of("First"), 0);
    let site = &preview.site;
    assert!(preview.get("/a.html").contains("/__oddrow/reload.js"));
    site.write("content/.a.md.tmp", "Saved by rename");
    std::fs::rename(site.path("content/.a.md.tmp"), site.path("content/a.md")).unwrap();
    preview.comes_to_show("/a.html", "Saved by rename");

    site.write("content/a.md", "{eval}`oops`");
    preview.comes_to_show("/__oddrow/latest?0", "content/a.md:1:8");
    assert!(preview.get("/a.html").contains("Saved by rename"));
    site.write("content/a.md", "Mended");
    preview.comes_to_show("/a.html", "Mended");

    site.write("content/new/b.md", "Brand new");
    preview.comes_to_show("/new/b.html", "Brand new");
    std::fs::remove_dir_all(site.path("content/new")).unwrap();
    preview.comes_to_show("/new/b.html", "HTTP/1.1 404");
    for version in ["TEMPLATE ONE", "TEMPLATE TWO"] {
        site.write("templates/lesson.html", version);
        preview.comes_to_show("/a.html", version);
    }
    site.write("static/x.txt", "STATIC");
    preview.comes_to_show("/x.txt", "STATIC");
    site.write("content/site.yaml", "base_url: https://example.org/sub/");
    preview.comes_to_show("/", "Location: /sub/");
    assert!(
        preview.get("/sub/a.html").contains("TEMPLATE TWO") && preview.get("/a.html").contains("Location: /sub/a.html")
    );
}

#[test]
fn it_follows_front_matter_includes_and_words() {
    let lesson = |title: &str, file: &str| {
        format!("---\ntitle: {title}\n---\n:::{{note}}\nText.\n:::\n\n```{{include}} {file}\n```\n")
    };
    let site = Site::of(lesson("Rows", "one.md")).with("includes/one.md", "ONE").with("includes/two.md", "TWO");
    let preview = Preview::start(site, 0);
    preview.site.write("content/a.md", lesson("Columns", "two.md"));
    preview.comes_to_show("/a.html", "TWO");
    assert!(preview.get("/a.html").contains("Columns"));
    preview.site.write("includes/two.md", "THREE");
    preview.comes_to_show("/a.html", "THREE");
    preview.site.write("templates/locales/en.ftl", "panel-note = Mind this\n");
    preview.comes_to_show("/a.html", "Mind this");
}

#[test]
fn it_does_not_rebuild_for_output_its_own_or_a_builds() {
    let preview = Preview::start(Site::of("Text"), 0);
    let latest = || preview.get("/__oddrow/latest?0").split_once("\r\n\r\n").unwrap().1.to_owned();
    let first = latest();
    preview.site.run("build").succeeds();
    std::thread::sleep(Duration::from_millis(700));
    assert_eq!(latest(), first);
}

#[test]
fn it_moves_off_a_busy_port_and_serves_nothing_outside_the_site() {
    let busy = TcpListener::bind(("127.0.0.1", 0)).unwrap();
    let taken = busy.local_addr().unwrap().port();
    let preview = Preview::start(Site::of("Text").with("private.txt", "SECRET"), taken);
    assert!(preview.port != taken && preview.get("/").starts_with("HTTP/1.1 200"));
    let whole = format!("/{}", preview.site.path("private.txt").display());
    for address in
        ["/../../private.txt", "/%2e%2e/%2e%2e/private.txt", "/..%2f..%2fprivate.txt", "/.oddrow-manifest", &whole]
    {
        assert!(preview.get(address).starts_with("HTTP/1.1 404"), "{address}");
    }
    assert!(preview.request("/teacher/a.html", "example.org").starts_with("HTTP/1.1 403"));
}

#[test]
fn it_answers_beside_idle_connections_and_under_an_accented_path() {
    let preview =
        Preview::start(Site::of("Text").with("content/site.yaml", "base_url: https://example.org/lección"), 0);
    let _idle: Vec<_> = (0..12).map(|_| TcpStream::connect(("127.0.0.1", preview.port)).unwrap()).collect();
    assert!(
        preview.get("/").contains("Location: /lecci%C3%B3n/\r\n")
            && preview.get("/lecci%C3%B3n/a.html").contains("<p>Text")
    );
    assert_eq!(preview.site.read(".oddrow-cache/.gitignore"), "*\n");
}

#[test]
fn polling_sees_a_change_that_raises_no_event_and_keeps_the_size() {
    let site = Site::of("First");
    // A write through another name of the file tells nobody who watches `content/`.
    std::fs::hard_link(site.path("content/a.md"), site.path("twin.md")).unwrap();
    let preview = Preview::with_flags(site, "--port 0 --poll");
    preview.site.write("twin.md", "Other");
    preview.comes_to_show("/a.html", "Other");
    preview.site.write("includes/x.md", "Included");
    preview.site.write("content/a.md", "```{include} x.md\n```");
    preview.comes_to_show("/a.html", "Included");
}

#[test]
fn a_pdf_that_is_made_after_its_page_is_never_served_stale_and_its_faults_are_shown() {
    let lesson = |words: &str| format!("Prose: {words}\n\n:::{{worksheet}} w\n{words}\n:::\n");
    let preview = Preview::start(Site::of(lesson("First")), 0);
    preview.site.write("content/a.md", lesson("Second"));
    preview.comes_to_show("/a.html", "Second");
    let served = preview.get("/a-w.pdf");
    preview.site.run("build").succeeds();
    assert!(served.ends_with(&*String::from_utf8_lossy(&preview.site.public()["a-w.pdf"])));

    preview.site.write("content/a.md", lesson("No font has \u{10fffd}"));
    preview.comes_to_show("/__oddrow/latest?0", "no font has the character");
    preview.site.write("content/a.md", lesson("Second"));
    preview.comes_to_show("/__oddrow/latest?0", "\"problems\":\"\"");
}

#[test]
fn practice_and_schemes_are_shown_at_once_and_then_catch_up_with_the_sheets() {
    let lesson = |seed: &str, outcome: &str| {
        format!(
            "---\noutcomes: [{outcome}]\n---\n:::::{{worksheet}} w\n:seed: {seed}\n\n::::{{question}}\n:answer: n * n\n\
             :practice:\n```{{let}}\nn = randint(2, 12)\n```\n\nSquare {{eval}}`n`.\n::::\n:::::\n"
        )
    };
    let site = Site::of(lesson("1", "Square numbers"))
        .with("content/site.yaml", "maker: 8")
        .with("content/plan.md", "```{scheme}\na.md\n```");
    let preview = Preview::start(site, 0);
    let first = preview.get("/a.cells.js");
    preview.site.write("content/a.md", lesson("2", "Multiply twice"));
    preview.site.run("build").succeeds();
    let practice = preview.site.read("public/a.cells.js");
    assert!(!first.contains(&practice));
    preview.comes_to_show("/a.cells.js", &practice);
    preview.comes_to_show("/plan.html", "Multiply twice");

    // A lesson with errors has nothing to catch up with, and must not be built again and again.
    preview.site.write("content/a.md", lesson("2", "Lost").replace("n * n", "oops"));
    preview.comes_to_show("/__oddrow/latest?0", "oops");
    assert!(preview.get("/a-w.pdf").starts_with("HTTP/1.1 200"));
}

#[cfg(unix)]
#[test]
fn a_pdf_waits_for_a_build_that_is_under_way() {
    let preview = Preview::start(Site::of(":::{worksheet} w\nFirst\n:::\n"), 0);
    let first = preview.get("/a-w.pdf");
    // The next build cannot end while this holds the lock of its folder.
    let folder = std::fs::File::open(preview.site.path(".oddrow-cache/preview")).unwrap();
    folder.lock().unwrap();
    preview.site.write("content/a.md", ":::{worksheet} w\nSecond\n:::\n");
    let is_kept_waiting = |_| {
        std::thread::sleep(Duration::from_millis(50));
        let mut stream = preview.send("/a-w.pdf", "localhost");
        stream.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
        stream.read_exact(&mut [0]).is_err()
    };
    assert!((0..200).any(is_kept_waiting));
    drop(folder);
    preview.comes_to_show("/teacher/a.html", "Second");
    let second = preview.get("/a-w.pdf");
    assert!(second.starts_with("HTTP/1.1 200") && second != first);
}
