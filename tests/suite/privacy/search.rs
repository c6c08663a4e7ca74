//! Looking for the secret in every byte of a folder.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use flate2::read::ZlibDecoder;
use regex::bytes::Regex;

use super::typos::SECRET;

/// It follows the secret wherever that may be drawn. A PDF holds glyphs and not letters, but it lists each letter that
/// it draws, and nothing else draws this one.
pub(super) const RARE_LETTER: char = 'Ж';
/// For a place where only a number can stand.
pub(super) const SECRET_NUMBER: &str = "918273";

pub(super) fn files_with_secret(files: BTreeMap<String, Vec<u8>>) -> Vec<String> {
    let wide = SECRET.chars().map(|letter| format!(r"\x00{letter}")).collect::<String>();
    let wide_in_hex = SECRET.bytes().map(|letter| format!("00{letter:02X}")).collect::<String>();
    let (thousands, units) = SECRET_NUMBER.split_at(3);
    let spellings =
        [SECRET.into(), wide, wide_in_hex, format!("<{:04X}>\n", RARE_LETTER as u32), format!("{thousands},?{units}")];
    let secret = Regex::new(&format!("(?i-u){}", spellings.join("|"))).unwrap();
    let packed = Regex::new(r"(?-u)stream\r?\n|;base64,([A-Za-z0-9+/=]+)").unwrap();
    let holds_secret = |path: &String, bytes: &[u8]| {
        let mut unpacked = packed.captures_iter(bytes).map(|found| match found.get(1) {
            Some(digits) => base64::prelude::BASE64_STANDARD.decode(digits.as_bytes()).unwrap_or_default(),
            None => inflated(&bytes[found.get(0).unwrap().end()..]),
        });
        secret.is_match(path.as_bytes()) || secret.is_match(bytes) || unpacked.any(|part| secret.is_match(&part))
    };
    files.into_iter().filter(|(path, bytes)| holds_secret(path, bytes)).map(|(path, _)| path).collect()
}

fn inflated(stream: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A stream that is not compressed has been searched as it is.
    let _ = ZlibDecoder::new(stream).read_to_end(&mut bytes);
    bytes
}
