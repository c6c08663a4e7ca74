//! Paths within an edition, and the relative addresses between them. A path has `/` between its parts
//! and is not percent-encoded; an address is.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(crate) fn encode(path: &str) -> String {
    utf8_percent_encode(path, ENCODED).to_string()
}

pub(crate) fn decode(address: &str) -> String {
    composed(&percent_decode_str(address).decode_utf8_lossy())
}

/// One spelling for accents, since macOS may store a name decomposed.
pub(crate) fn composed(name: &str) -> String {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

/// `a/b/` for `a/b/c.html`, and nothing for a path at the top.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |at| at + 1)]
}

/// The folders above a path, from the top: nothing, `a/`, `a/b/`.
pub(crate) fn folders_above(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    [""].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[..=at]))
}

/// The way up from a page to the top.
pub(crate) fn way_up(from: &str) -> String {
    "../".repeat(from.matches('/').count())
}

pub(crate) fn relative(from: &str, to: &str) -> String {
    let shared = folders_above(from).rfind(|folder| to.starts_with(folder)).unwrap_or_default().len();
    way_up(&from[shared..]) + &encode(&to[shared..])
}

/// The path less its `.md`, in any case, if it is a lesson's.
pub(crate) fn lesson_stem(path: &str) -> Option<&str> {
    path.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("md")).map(|(stem, _)| stem)
}

/// `index.html`, or `index.es.html`.
pub(crate) fn in_language(name: &str, suffix: &Option<String>) -> String {
    suffix.as_ref().map_or_else(|| format!("{name}.html"), |suffix| format!("{name}.{suffix}.html"))
}

/// Where a typed address leads.
pub(crate) enum Target<'a> {
    Elsewhere,
    /// It climbs out of the site.
    Outside,
    /// With what followed the path: `?query#fragment`.
    Inside {
        path: String,
        rest: &'a str,
    },
}

pub(crate) fn target<'a>(from: &str, typed: &'a str) -> Target<'a> {
    let (address, rest) = typed.split_at(typed.find(['?', '#']).unwrap_or(typed.len()));
    let is_scheme =
        |scheme: &str| scheme.len() > 1 && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    if address.starts_with("//") || address.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme)) {
        return Target::Elsewhere;
    }
    if address.is_empty() {
        return Target::Inside { path: from.into(), rest };
    }
    let address = decode(address).replace('\\', "/");
    let joined = if address.starts_with('/') { address } else { format!("{}{address}", folder_of(from)) };
    let mut parts = Vec::new();
    for part in joined.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.pop().is_none() => return Target::Outside,
            ".." => {}
            _ => parts.push(part),
        }
    }
    parts.extend(matches!(joined.rsplit('/').next(), Some("" | "." | "..")).then_some("index.html"));
    let path = parts.join("/");
    Target::Inside { path: lesson_stem(&path).map(|stem| format!("{stem}.html")).unwrap_or(path), rest }
}

/// The path of a base URL: `/lessons/` for `https://example.org/lessons/`.
pub(crate) fn base_path(base_url: &str) -> &str {
    let after_scheme = base_url.split_once("://").map_or(base_url, |(_, rest)| rest);
    after_scheme.find('/').map_or("/", |at| &after_scheme[at..])
}
