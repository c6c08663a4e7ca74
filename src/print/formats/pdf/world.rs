//! What Typst sees of the world: the layouts, one document's fonts, data and images, and nothing else.

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, Mutex, PoisonError};

use serde_json::Value as Json;
use typst::diag::{FileError, FileResult, SourceDiagnostic, SourceResult, Warned};
use typst::foundations::{Bytes, Datetime, Duration, Smart};
use typst::syntax::{FileId, RootedPath, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::print::formats::failure::Failure;
use crate::source::Source;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// Everything under `templates/`.
pub(super) struct Templates {
    /// By its path there, with the name that diagnostics give it.
    files: BTreeMap<String, (String, Bytes)>,
    parsed: Mutex<HashMap<FileId, typst::syntax::Source>>,
}

/// One run of Typst.
pub(super) struct Sandbox<'a> {
    templates: &'a Templates,
    main: FileId,
    /// The document's data and images, by their paths.
    files: HashMap<String, Bytes>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
}

impl Templates {
    pub(super) fn new(files: impl Iterator<Item = (String, String, Vec<u8>)>) -> Self {
        let files = files.map(|(path, name, bytes)| (path, (name, Bytes::new(bytes)))).collect();
        Self { files, parsed: Mutex::default() }
    }

    fn get(&self, id: FileId) -> FileResult<&(String, Bytes)> {
        let path = id.vpath().get_without_slash();
        self.files
            .get(path)
            .filter(|_| *id.root() == VirtualRoot::Project)
            .ok_or_else(|| FileError::NotFound(format!("templates/{path}").into()))
    }

    fn source(&self, id: FileId) -> FileResult<typst::syntax::Source> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(source) = parsed.get(&id) {
            return Ok(source.clone());
        }
        let (name, bytes) = self.get(id)?;
        let text = Source::decode(name.clone(), bytes.to_vec()).map_err(|_| FileError::InvalidUtf8)?.text;
        Ok(parsed.entry(id).or_insert(typst::syntax::Source::new(id, text)).clone())
    }
}

impl<'a> Sandbox<'a> {
    /// For the layout at `path`, which finds `data` in `/data.json`.
    pub(super) fn new(
        templates: &'a Templates,
        path: &str,
        data: Json,
        images: BTreeMap<String, Vec<u8>>,
        fonts: Vec<Font>,
    ) -> Self {
        let path = VirtualPath::new(path).expect("a layout's name is a valid path");
        let main = RootedPath::new(VirtualRoot::Project, path).intern();
        let mut files: HashMap<_, _> = images.into_iter().map(|(path, bytes)| (path, Bytes::new(bytes))).collect();
        files.insert("/data.json".into(), Bytes::from_string(data.to_string()));
        Self { templates, main, files, book: LazyHash::new(FontBook::from_fonts(&fonts)), fonts }
    }

    /// Gives Typst's warnings too, each at its line of a layout.
    pub(super) fn compile(&self) -> Result<(PagedDocument, Vec<Diagnostic>), Failure> {
        let Warned { output, warnings } = typst::compile(self);
        let warnings = warnings.iter().map(|warning| self.explain(warning).with_severity(Severity::Warning));
        Ok((self.explained(output)?, warnings.collect()))
    }

    /// As a PDF/UA-1 file.
    pub(super) fn export(&self, document: &PagedDocument) -> Result<Vec<u8>, Failure> {
        let standards = PdfStandards::new(&[PdfStandard::Ua_1]).expect("one standard cannot conflict with itself");
        let options = PdfOptions { standards, creator: Smart::Custom(Some("oddrow".into())), ..PdfOptions::default() };
        self.explained(typst_pdf::pdf(document, &options))
    }

    fn explained<T>(&self, result: SourceResult<T>) -> Result<T, Failure> {
        result.map_err(|errors| {
            let in_lesson = errors.iter().find_map(|error| fault_of_lesson(&error.message));
            in_lesson
                .unwrap_or_else(|| Failure::Layout(errors.iter().take(5).map(|error| self.explain(error)).collect()))
        })
    }

    fn explain(&self, error: &SourceDiagnostic) -> Diagnostic {
        let id = error.span.id().unwrap_or(self.main);
        let name = self.templates.get(id).map_or("templates/print", |(name, _)| name);
        let source = Source::new(name, self.source(id).map(|source| source.text().to_owned()).unwrap_or_default());
        let mut fault = Fault::error(self.range(error.span).unwrap_or_default(), error.message.as_str());
        fault.hints.extend(error.hints.iter().map(|hint| hint.v.to_string()));
        source.locate(fault.hint("the manual's page on layouts lists what each layout is given"))
    }
}

/// Some of Typst's errors are the lesson's to mend, and not the layout's.
fn fault_of_lesson(message: &str) -> Option<Failure> {
    if let Some((_, face)) = message.split_once("too large a face: ") {
        return Some(Failure::FaceTooLarge(face.into()));
    }
    // It names a character that cannot be seen as `\u{feff}`.
    let (_, escaped) = message.strip_prefix("PDF/UA-1 error: the text ")?.split_once("\\u{")?;
    let code = u32::from_str_radix(escaped.split_once('}')?.0, 16).ok()?;
    char::from_u32(code).map(Failure::MissingGlyph)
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
        self.templates.source(id)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let path = id.vpath().get_with_slash();
        match self.files.get(path) {
            Some(bytes) => Ok(bytes.clone()),
            None => Ok(self.templates.get(id)?.1.clone()),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    /// There is no date, so that two builds give the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
