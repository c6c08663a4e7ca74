//! The npm packages that run a pupil's code in the page. They are pinned in `pinned.json`, fetched
//! through the user's `npm` when a lesson first needs them, and kept in the user's cache.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha512};

use crate::diagnostic::{Diagnostic, Severity};
use crate::python::SHARED_MODULES;

#[derive(Deserialize)]
pub(crate) struct Runtime {
    pub name: String,
    package: String,
    version: String,
    integrity: String,
    /// The widgets that need it.
    widgets: Vec<String>,
    copy: Vec<String>,
    /// Handed to the page inside a script, since a page on `file://` cannot fetch.
    embed: Vec<String>,
    licences: Vec<String>,
    licence: String,
    source: String,
    #[serde(skip)]
    unpacked: OnceLock<Result<BTreeMap<String, Vec<u8>>, String>>,
}

#[derive(Default)]
pub(crate) struct Runtimes(Vec<Runtime>);

impl Runtimes {
    pub(crate) fn pinned() -> Self {
        Self(serde_json::from_str(include_str!("pinned.json")).expect("the built-in list is valid"))
    }

    pub(crate) fn needed_by<'a, S: AsRef<str>>(&'a self, widgets: &'a [S]) -> impl Iterator<Item = &'a Runtime> {
        self.0
            .iter()
            .filter(|runtime| widgets.iter().any(|widget| runtime.widgets.iter().any(|own| own == widget.as_ref())))
    }

    /// For a page's `data-runtimes`: those of its runtimes that could be had, with what each embeds.
    pub(crate) fn describe(&self, widgets: &[String]) -> String {
        let present = self.needed_by(widgets).filter_map(|runtime| {
            let embedded = runtime
                .embedded(runtime.files().as_ref().ok()?)
                .map(|(path, bytes)| json!({ "path": path, "bytes": bytes.len() }));
            Some((runtime.name.clone(), embedded.collect()))
        });
        serde_json::Value::Object(present.collect()).to_string()
    }
}

impl Runtime {
    /// A note that says how to get it, if it could not be had.
    pub(crate) fn absence(&self) -> Option<Diagnostic> {
        let message =
            format!("pupils will see listings and their output, but cannot run them: {}", self.files().as_ref().err()?);
        let note =
            Diagnostic::error(format!("{}@{}", self.package, self.version), message).with_severity(Severity::Note);
        Some(note.hint("install Node.js, and build once while online; the package is then kept for later builds"))
    }

    /// Its files as they go into a site.
    pub(crate) fn site_files(&self) -> Vec<(String, Vec<u8>)> {
        let Ok(files) = self.files() else { return Vec::new() };
        let Self { name, package, version, licence, source, .. } = self;
        let notice = format!(
            "These files are from the npm package {package} {version}.\nLicence: {licence}\nSource: {source}\n"
        );
        let script = |(path, bytes): (&str, &[u8])| {
            (
                format!("{path}.js"),
                format!("oddrowAsset({}, {}, \"{}\");\n", json!(name), json!(path), BASE64.encode(bytes)).into(),
            )
        };
        let copied = self.copy.iter().chain(&self.licences).map(|path| (path.clone(), files[path].clone()));
        let all = self.embedded(files).map(script).chain(copied).chain([("NOTICE.txt".into(), notice.into())]);
        all.map(|(path, bytes)| (format!("assets/runtime/{name}/{path}"), bytes)).collect()
    }

    fn embedded<'a>(&'a self, files: &'a BTreeMap<String, Vec<u8>>) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        let own_modules =
            SHARED_MODULES.iter().filter(|_| self.name == "pyodide").map(|(path, text)| (*path, text.as_bytes()));
        self.embed.iter().map(|path| (path.as_str(), &files[path][..])).chain(own_modules)
    }

    fn files(&self) -> &Result<BTreeMap<String, Vec<u8>>, String> {
        self.unpacked.get_or_init(|| self.unpack(&self.tarball()?))
    }

    fn is_genuine(&self, tarball: &[u8]) -> bool {
        self.integrity.strip_prefix("sha512-") == Some(&BASE64.encode(Sha512::digest(tarball)))
    }

    fn tarball(&self) -> Result<Vec<u8>, String> {
        let kept = user_cache().map(|folder| folder.join(format!("{}-{}.tgz", self.name, self.version)));
        if let Some(tarball) =
            kept.as_ref().and_then(|kept| fs::read(kept).ok()).filter(|tarball| self.is_genuine(tarball))
        {
            return Ok(tarball);
        }
        let tarball = self.fetch()?;
        if !self.is_genuine(&tarball) {
            return Err("what npm fetched does not have the pinned hash".into());
        }
        // A half-written copy fails the hash next time, and is fetched again.
        let _ =
            kept.map(|kept| kept.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(kept, &tarball)));
        Ok(tarball)
    }

    fn fetch(&self) -> Result<Vec<u8>, String> {
        let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(["pack", "--ignore-scripts", "--silent", "--fetch-retries=0", "--fetch-timeout=60000"])
            .arg(format!("{}@{}", self.package, self.version));
        let ran = npm.current_dir(folder.path()).stdin(Stdio::null()).output().map_err(|_| "`npm` was not found")?;
        let packed = fs::read_dir(folder.path())
            .into_iter()
            .flatten()
            .flatten()
            .find(|file| file.path().extension().is_some_and(|extension| extension == "tgz"));
        packed
            .filter(|_| ran.status.success())
            .and_then(|file| fs::read(file.path()).ok())
            .ok_or_else(|| "`npm` could not fetch this package".into())
    }

    fn unpack(&self, tarball: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, String> {
        let wanted = || self.copy.iter().chain(&self.embed).chain(&self.licences);
        let read = || {
            let mut files = BTreeMap::new();
            for entry in tar::Archive::new(flate2::read::GzDecoder::new(tarball)).entries()? {
                let mut entry = entry?;
                let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                if let Some(path) = wanted().find(|path| name.strip_prefix("package/") == Some(path)) {
                    entry.read_to_end(files.entry(path.clone()).or_default())?;
                }
            }
            std::io::Result::Ok(files)
        };
        let files = read().map_err(|error| error.to_string())?;
        wanted()
            .find(|path| !files.contains_key(*path))
            .map_or(Ok(()), |path| Err(format!("the package has no `{path}`")))
            .map(|()| files)
    }
}

fn user_cache() -> Option<PathBuf> {
    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual = || {
        std::env::home_dir().map(|home| home.join(if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" }))
    };
    Some(variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA")).or_else(usual)?.join("oddrow"))
}
