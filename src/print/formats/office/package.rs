//! An Office file: a ZIP of parts, each with its type and its relationships to the others.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use indexmap::IndexSet;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::print::document::PaperDocument;
use crate::print::formats::xml::{DECLARATION, xml};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const LINK: &str = "hyperlink";
const CORE: &str = "metadata/core-properties";
/// Word will not open a file that has one of these in an address.
const UNSAFE: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\').add(b'^').add(b'`').add(b'{').add(b'|').add(b'}');

/// Each with its path.
pub(in crate::print) type Files = Vec<(String, Vec<u8>)>;

/// What one part refers to, each by its kind and its path from that part.
#[derive(Default)]
pub(in crate::print) struct Relationships(IndexSet<(&'static str, String)>);

impl Relationships {
    pub(in crate::print) fn to(kind: &'static str, target: impl Into<String>) -> Self {
        Self([(kind, target.into())].into())
    }

    /// Gives its id.
    pub(in crate::print) fn add(&mut self, kind: &'static str, target: impl Into<String>) -> String {
        format!("rId{}", self.0.insert_full((kind, target.into())).0 + 1)
    }

    pub(in crate::print) fn link(&mut self, url: &str) -> String {
        self.add(LINK, utf8_percent_encode(url, UNSAFE).to_string())
    }

    fn part(&self) -> String {
        let mut out = format!(r#"{DECLARATION}<Relationships xmlns="{SCHEMAS}/package/2006/relationships">"#);
        for ((kind, target), id) in self.0.iter().zip(1..) {
            let family = if *kind == CORE { "package" } else { "officeDocument" };
            let mode = if *kind == LINK { r#" TargetMode="External""# } else { "" };
            let kind = format!("{SCHEMAS}/{family}/2006/relationships/{kind}");
            let _ = write!(out, r#"<Relationship Id="rId{id}" Type="{kind}" Target="{}"{mode}/>"#, xml(target));
        }
        out + "</Relationships>"
    }
}

pub(in crate::print) struct Package {
    files: Files,
    types: String,
}

impl Package {
    /// `main` is the path of the part that a program opens first.
    pub(in crate::print) fn new(main: &str, document: &PaperDocument) -> Self {
        let mut root = Relationships::to("officeDocument", main);
        root.add(CORE, "docProps/core.xml");
        let mut package = Self { files: vec![("_rels/.rels".into(), root.part().into())], types: String::new() };
        let properties = format!(
            "<cp:coreProperties xmlns:cp=\"{SCHEMAS}/package/2006/metadata/core-properties\" \
            xmlns:dc=\"http://purl.org/dc/elements/1.1/\"><dc:title>{}</dc:title><dc:creator>{}</dc:creator>\
            <dc:language>{}</dc:language></cp:coreProperties>",
            xml(&document.title),
            xml(&document.shared.site),
            document.shared.language_tag(),
        );
        package.add("docProps/core.xml", "package.core-properties", &properties, &Relationships::default());
        package
    }

    /// `kind` is its media type, less what all of those start and end with.
    pub(in crate::print) fn add(&mut self, path: &str, kind: &str, content: &str, links: &Relationships) {
        let kind = format!("application/vnd.openxmlformats-{kind}+xml");
        let _ = write!(self.types, r#"<Override PartName="/{path}" ContentType="{kind}"/>"#);
        self.files.push((path.into(), [DECLARATION, content].concat().into()));
        if let Some((folder, name)) = path.rsplit_once('/').filter(|_| !links.0.is_empty()) {
            self.files.push((format!("{folder}/_rels/{name}.rels"), links.part().into()));
        }
    }

    /// `pictures` are by their paths from `folder`. No file has a date, so the same parts give the same bytes.
    pub(in crate::print) fn zip(self, folder: &str, pictures: Files) -> Vec<u8> {
        let mut types = format!(r#"{DECLARATION}<Types xmlns="{SCHEMAS}/package/2006/content-types">"#);
        let links = "application/vnd.openxmlformats-package.relationships+xml";
        for (ending, kind) in
            [("rels", links), ("xml", "application/xml"), ("png", "image/png"), ("jpeg", "image/jpeg")]
        {
            let _ = write!(types, r#"<Default Extension="{ending}" ContentType="{kind}"/>"#);
        }
        let types = ("[Content_Types].xml".to_owned(), format!("{types}{}</Types>", self.types).into_bytes());
        let pictures = pictures.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes));
        let options = SimpleFileOptions::DEFAULT
            .system(zip::System::Dos)
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(2));
        let write = || -> zip::result::ZipResult<Vec<u8>> {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in [types].into_iter().chain(self.files).chain(pictures) {
                archive.start_file(path, options)?;
                archive.write_all(&bytes)?;
            }
            Ok(archive.finish()?.into_inner())
        };
        write().expect("a ZIP in memory can be written")
    }
}
