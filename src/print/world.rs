//! Running Typst on a document. It sees the layouts, the document's data and images, and nothing else.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{LazyLock, Mutex};

use serde_json::Value as Json;
use typst::diag::{FileError, FileResult, SourceDiagnostic, Warned};
use typst::foundations::{Bytes, Datetime, Duration, Smart};
use typst::syntax::{FileId, RootedPath, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::thumbnail::{self, Thumbnail};
use super::{Failure, Fonts, PrintJob, footprint, press};
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::source::Source;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

pub(crate) struct Layouts {
    /// Everything under `templates/`, by its path there, with the name that diagnostics give it.
    files: BTreeMap<String, (String, Bytes)>,
    parsed: Mutex<HashMap<FileId, typst::syntax::Source>>,
    pub fonts: Fonts,
}

#[derive(Default)]
pub(crate) struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// It used a font of the system's, so it may differ on another machine.
    pub uses_system_font: bool,
    /// Typst's, each at its line of a layout.
    pub warnings: Vec<Diagnostic>,
    /// Of the job's `shown_page`.
    pub thumbnail: Option<Thumbnail>,
}

impl Layouts {
    pub(crate) fn new(files: impl Iterator<Item = (String, String, Vec<u8>)>, fonts: Fonts) -> Self {
        Self {
            files: files.map(|(path, name, bytes)| (path, (name, Bytes::new(bytes)))).collect(),
            parsed: Mutex::default(),
            fonts,
        }
    }

    pub(crate) fn render(&self, job: &mut PrintJob) -> Result<Pdf, Failure> {
        press::typeset(footprint::megabytes(job), || self.typeset(job))
    }

    fn typeset(&self, job: &mut PrintJob) -> Result<Pdf, Failure> {
        let mut characters = BTreeSet::new();
        gather_characters(&job.data, &mut characters);
        let chosen = self.fonts.covering(characters).map_err(Failure::MissingGlyph)?;
        job.data["fonts"] = chosen.families.into();
        let mut own: HashMap<String, Bytes> =
            std::mem::take(&mut job.images).into_iter().map(|(path, bytes)| (path, Bytes::new(bytes))).collect();
        own.insert("/data.json".into(), Bytes::from_string(job.data.take().to_string()));
        let main = VirtualPath::new(job.layout.path()).expect("a layout's name is a valid path");
        let book = LazyHash::new(FontBook::from_fonts(&chosen.fonts));
        let world = Sandbox {
            layouts: self,
            main: RootedPath::new(VirtualRoot::Project, main).intern(),
            own,
            book,
            fonts: chosen.fonts,
        };
        let standards = PdfStandards::new(&[PdfStandard::Ua_1]).expect("one standard cannot conflict with itself");
        let options = PdfOptions { standards, creator: Smart::Custom(Some("oddrow".into())), ..PdfOptions::default() };
        let Warned { output, warnings } = typst::compile::<PagedDocument>(&world);
        let made = output.and_then(|laid_out| Ok((typst_pdf::pdf(&laid_out, &options)?, laid_out)));
        let (bytes, laid_out) =
            made.map_err(|errors| Failure::Layout(errors.iter().take(5).map(|error| world.explain(error)).collect()))?;
        let warning = |found| Diagnostic { since: 2, ..world.explain(found).with_severity(Severity::Warning) };
        let warnings = warnings.iter().map(warning).collect();
        let pages = laid_out.pages();
        let thumbnail = job.shown_page.and_then(|page| thumbnail::draw(pages.get(page).or(pages.first())?));
        Ok(Pdf { bytes, pages: pages.len(), uses_system_font: chosen.uses_system, warnings, thumbnail })
    }
}

/// The characters beyond ASCII that will be drawn.
fn gather_characters(data: &Json, found: &mut BTreeSet<char>) {
    match data {
        Json::String(text) if !text.is_ascii() => found.extend(text.chars().filter(|c| !c.is_ascii())),
        Json::Array(items) => items.iter().for_each(|item| gather_characters(item, found)),
        Json::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "alt").for_each(|(_, item)| gather_characters(item, found))
        }
        _ => {}
    }
}

struct Sandbox<'a> {
    layouts: &'a Layouts,
    main: FileId,
    own: HashMap<String, Bytes>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
}

impl Sandbox<'_> {
    fn layout(&self, id: FileId) -> FileResult<&(String, Bytes)> {
        let path = id.vpath().get_without_slash();
        self.layouts
            .files
            .get(path)
            .filter(|_| *id.root() == VirtualRoot::Project)
            .ok_or_else(|| FileError::NotFound(format!("templates/{path}").into()))
    }

    fn explain(&self, error: &SourceDiagnostic) -> Diagnostic {
        let id = error.span.id().unwrap_or(self.main);
        let name = self.layout(id).map_or("templates/print", |(name, _)| name);
        let source = Source::new(name, self.source(id).map(|source| source.text().to_owned()).unwrap_or_default());
        let hints = error
            .hints
            .iter()
            .map(|hint| hint.v.to_string())
            .chain(["the manual's page on layouts lists what each layout is given".into()]);
        source.locate(Fault {
            hints: hints.collect(),
            ..Fault::error(self.range(error.span).unwrap_or_default(), error.message.as_str())
        })
    }
}

impl World for Sandbox<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<typst::syntax::Source> {
        let mut parsed = self.layouts.parsed.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some(source) = parsed.get(&id) {
            return Ok(source.clone());
        }
        let (name, bytes) = self.layout(id)?;
        let text = Source::decode(name.clone(), bytes.to_vec()).map_err(|_| FileError::InvalidUtf8)?.text;
        Ok(parsed.entry(id).or_insert(typst::syntax::Source::new(id, text)).clone())
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.own.get(id.vpath().get_with_slash()).map_or_else(|| self.layout(id).map(|(_, bytes)| bytes), Ok).cloned()
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    /// There is no date, so that two builds give the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
