//! The theme, the starter site and the licence texts, which are built into the binary.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static STATIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/static");
static LICENCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/licences");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/starter");

/// By their paths within their folder.
pub(crate) type Files = BTreeMap<String, &'static [u8]>;

pub(crate) fn templates() -> Files {
    files_of(&TEMPLATES)
}

pub(crate) fn statics() -> Files {
    files_of(&STATIC)
}

pub(crate) fn starter() -> Files {
    files_of(&STARTER)
}

pub(crate) fn licence(file: &str) -> &'static str {
    LICENCES.get_file(file).and_then(|file| file.contents_utf8()).expect("the licence is built in")
}

fn files_of(top: &'static Dir) -> Files {
    let mut files = BTreeMap::new();
    let mut folders = vec![top];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())));
    }
    files
}
