//! Files handed to a page inside scripts, since a page on `file://` cannot fetch.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

/// The maker's files are large and are packed at every cold build, so speed matters more than the last tenth.
const COMPRESSION: Compression = Compression::new(2);
const END: &str = "\");\n";

pub(super) fn script(owner: &str, path: &str, bytes: &[u8]) -> Vec<u8> {
    // Made in one piece, since copies of a runtime would be the peak of a build's memory.
    let mut script = format!("oddrowAsset({}, {}, \"", json!(owner), json!(path));
    script.reserve_exact(bytes.len().div_ceil(3) * 4 + END.len());
    BASE64.encode_string(bytes, &mut script);
    (script + END).into()
}

/// One of the maker's files, gzipped, with its place in the teachers' edition.
pub(crate) fn maker_script(path: &str, bytes: &[u8]) -> (String, Vec<u8>) {
    let mut packer = GzEncoder::new(Vec::with_capacity(bytes.len() / 2), COMPRESSION);
    let packed = packer.write_all(bytes).and_then(|()| packer.finish()).expect("memory can be written to");
    (format!("{MAKER_FOLDER}{path}.js"), script("maker", path, &packed))
}

pub(crate) const MAKER_FOLDER: &str = "maker/";
