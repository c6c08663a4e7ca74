//! The preview's web server. It listens on loopback, and serves only what a build wrote.
//!
//! Each connection gets a thread and one answer, since a page waits on its request until the next build.
//! (`tiny_http` leaves some of a burst of connections unanswered.)

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::latest::{Latest, Shared};
use crate::address::decode;
use crate::diagnostic::Diagnostic;

const PORTS_TRIED: u16 = 20;
const EMPTY_PAGE: &str =
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>oddrow</title><body></body></html>";

const LONGEST_REQUEST: usize = 64 << 10;

struct Reply {
    status: &'static str,
    /// One header line.
    header: String,
    body: Vec<u8>,
}

/// Starts serving on the first free port from `port`, and gives that port.
pub(super) fn listen(port: u16, site: PathBuf, shared: Arc<Shared>) -> Result<u16, Diagnostic> {
    let failed = |why: String| {
        Diagnostic::error(format!("127.0.0.1:{port}"), format!("cannot listen here: {why}"))
            .hint("choose another port with `--port`")
    };
    let mut ports = (port..=port.saturating_add(PORTS_TRIED)).chain([0]);
    let listener = ports
        .find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok())
        .ok_or_else(|| failed("no port is free".into()))?;
    let actual = listener.local_addr().map_err(|error| failed(error.to_string()))?.port();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let site = site.clone();
            let shared = Arc::clone(&shared);
            let _ = std::thread::Builder::new().spawn(move || converse(stream, &site, &shared));
        }
    });
    Ok(actual)
}

fn converse(mut stream: TcpStream, site: &Path, shared: &Shared) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(60)))?;
    let mut received = Vec::new();
    let mut chunk = [0; 4096];
    loop {
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&received).map_err(io::Error::other)?.is_complete() {
            let host = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("host"));
            let host = host.map_or("localhost".into(), |header| String::from_utf8_lossy(header.value));
            let Reply { status, header, body } = answer(request.path.unwrap_or("/"), &host, site, shared);
            let head = format!(
                "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n\
                 Connection: close\r\n\r\n",
                body.len()
            );
            return stream
                .write_all(&[head.as_bytes(), if request.method == Some("HEAD") { &[] } else { &body }].concat());
        }
        match stream.read(&mut chunk)? {
            count if count == 0 || received.len() > LONGEST_REQUEST => return Ok(()),
            count => received.extend(&chunk[..count]),
        }
    }
}

fn reply(status: &'static str, kind: &str, body: impl Into<Vec<u8>>) -> Reply {
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    Reply { status, header: format!("Content-Type: {kind}{charset}"), body: body.into() }
}

fn redirect(to: &str) -> Reply {
    Reply { status: "302 Found", header: format!("Location: {to}"), body: Vec::new() }
}

fn answer(url: &str, host: &str, site: &Path, shared: &Shared) -> Reply {
    // Another site could point a name of its own at this address, and so read the teachers' edition.
    if !matches!(host.split(':').next(), Some("localhost" | "127.0.0.1")) {
        return reply("403 Forbidden", "text/plain", "This preview answers only to localhost.");
    }
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    match address {
        "/__oddrow/reload.js" => return reply("200 OK", "text/javascript", include_str!("reload.js")),
        "/__oddrow/latest" => {
            let Latest { number, succeeded, problems, .. } = shared.after(query.parse().unwrap_or_default());
            return reply(
                "200 OK",
                "application/json",
                json!({ "build": number.to_string(), "succeeded": succeeded, "problems": problems }).to_string(),
            );
        }
        _ => {}
    }
    let latest = shared.with_fresh(address);
    let path = decode(address);
    let base = decode(&latest.base_path);

    if !path.starts_with(&base) && address.starts_with('/') {
        // A tab that was open before `base_url` changed follows its page.
        return redirect(&format!(
            "{}{}",
            latest.base_path,
            if base.trim_end_matches('/') == path { "" } else { &address[1..] }
        ));
    }
    let is_plain = |inside: &&str| {
        Path::new(inside)
            .components()
            .all(|part| matches!(part, Component::Normal(name) if !name.to_string_lossy().starts_with(".oddrow")))
    };
    let file = match path.strip_prefix(&base).filter(is_plain).map(|inside| site.join(inside)) {
        Some(folder) if folder.is_dir() && !path.ends_with('/') => return redirect(&format!("{address}/")),
        Some(folder) if folder.is_dir() => Some(folder.join("index.html")),
        other => other,
    };
    match file.and_then(|file| Some((std::fs::read(&file).ok()?, mime_guess::from_path(file).first_or_octet_stream())))
    {
        Some((body, kind)) if kind == "text/html" => page("200 OK", body, &latest),
        Some((body, kind)) => reply("200 OK", kind.as_ref(), body),
        None => {
            let missing = std::fs::read_to_string(site.join("404.html")).unwrap_or_else(|_| EMPTY_PAGE.into());
            // Its addresses may be relative, and it is shown at any depth.
            page(
                "404 Not Found",
                missing.replacen("<head>", &format!("<head><base href=\"{}\">", latest.base_path), 1).into(),
                &latest,
            )
        }
    }
}

fn page(status: &'static str, mut html: Vec<u8>, latest: &Latest) -> Reply {
    html.extend(format!("<script src=\"/__oddrow/reload.js\" data-build=\"{}\"></script>\n", latest.number).bytes());
    reply(status, "text/html", html)
}
