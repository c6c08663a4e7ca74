//! A text file as its author meant it, whatever editor saved it.

use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::diagnostic::{Diagnostic, Fault, Place, Span, shortened};

/// The limit for a lesson, `site.yaml` or a roster.
pub(crate) const LARGEST_TEXT: u64 = 4 << 20;
/// Past this many in one file, more diagnostics only bury the first.
const MOST_FAULTS: usize = 100;

#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// The path as diagnostics show it.
    pub name: String,
    /// With `\n` line ends and no byte order mark.
    pub text: String,
    /// The encoding that it was read in, if it is not Unicode.
    guessed_encoding: Option<&'static str>,
    /// The files that a lesson includes, each once. Their offsets follow on from its own, so a span names its file.
    pub included: Vec<Included>,
}

#[derive(Clone, Debug)]
pub(crate) struct Included {
    /// The offset of its first byte.
    pub start: usize,
    pub source: Source,
    /// The offsets of the directives that ask for it.
    pub wanted_at: Vec<usize>,
    /// Its path under `includes/`, and those of the pictures and other files there.
    pub path: String,
    pub attachments: Vec<String>,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    pub(crate) fn read(path: &Path, name: String, limit: u64) -> Result<Self, Diagnostic> {
        let bytes = read_bytes(path, &name, limit)?;
        Self::decode(name, bytes)
    }

    /// A byte order mark decides, then valid UTF-8, and for the rest the encoding that the bytes look most like.
    pub(crate) fn decode(name: String, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let guessed = (Encoding::for_bom(&bytes).is_none() && str::from_utf8(&bytes).is_err()).then(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        });
        let (text, _, damaged) = guessed.unwrap_or(UTF_8).decode(&bytes);
        let mut text = text.into_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let source = Self { guessed_encoding: guessed.map(Encoding::name), ..Self::new(name, text) };
        let fault = match (source.text.find('\0'), damaged) {
            (Some(at), _) => {
                Fault::error(at..at + 1, "this is not plain text, or it is UTF-16 with no byte order mark")
            }
            (None, true) => {
                let at = source.text.find('\u{fffd}').unwrap_or(0);
                Fault::error(at..at + 3, "this character is damaged")
            }
            (None, false) => return Ok(source),
        };
        Err(source.locate(fault.hint("save the file as plain text in UTF-8")))
    }

    /// A short text may fit two encodings, so its author is shown the words that depend on the choice.
    pub(crate) fn encoding_notes(&self) -> impl Iterator<Item = Fault> {
        self.files().filter_map(|(start, file)| {
            let encoding = file.guessed_encoding?;
            let at = start + file.text.find(|c: char| !c.is_ascii())?;
            let words = file.text.split([' ', ',', ';', '\t', '\n']).filter(|word| !word.is_ascii());
            let note = Fault::note(at..at + 1, format!("this file is not Unicode, and is read as {encoding}"))
                .hint(format!("check these: {}", shortened(words.take(20).collect::<Vec<_>>().join(" "))));
            Some(note.hint("if a letter is wrong, save the file in UTF-8"))
        })
    }

    /// Itself and the files that it includes, each with the offset of its first byte.
    pub(crate) fn files(&self) -> impl DoubleEndedIterator<Item = (usize, &Self)> {
        [(0, self)].into_iter().chain(self.included.iter().map(|included| (included.start, &included.source)))
    }

    /// The file that holds an offset, and the offset within it.
    pub(crate) fn file_at(&self, offset: usize) -> (&Self, usize) {
        let (start, file) = self.files().rfind(|(start, _)| *start <= offset).unwrap_or((0, self));
        (file, offset - start)
    }

    pub(crate) fn text_at(&self, span: Span) -> Option<&str> {
        let (file, start) = self.file_at(span.start);
        file.text.get(start..start + span.end.checked_sub(span.start)?)
    }

    /// From 1, in the file that holds the offset.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        let (Self { text, .. }, offset) = self.file_at(offset);
        text[..text.floor_char_boundary(offset)].matches('\n').count() + 1
    }

    pub(crate) fn locate(&self, fault: Fault) -> Diagnostic {
        let (file, start) = self.file_at(fault.span.start);
        if !std::ptr::eq(file, self) {
            let span = (start..start + fault.span.end.saturating_sub(fault.span.start)).into();
            return file.locate(Fault { span, ..fault }).hint(format!("this is included by {}", self.name));
        }
        let start = self.text.floor_char_boundary(fault.span.start.min(self.text.trim_end_matches('\n').len()));
        let line_start = self.text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = self.text[start..].find('\n').map_or(self.text.len(), |at| start + at);
        let end = self.text.floor_char_boundary(fault.span.end.clamp(start, line_end));
        let place = Place {
            line: self.line_at(line_start),
            column: self.text[line_start..start].chars().count() + 1,
            length: self.text[start..end].chars().count().max(1),
            text: self.text[line_start..line_end].to_owned(),
        };
        let Fault { severity, message, hints, .. } = fault;
        Diagnostic { file: self.name.clone(), place: Some(place.into()), severity, message, hints }
    }

    pub(crate) fn locate_all(&self, mut faults: Vec<Fault>) -> Vec<Diagnostic> {
        faults.sort_by_key(|fault| (std::cmp::Reverse(fault.severity), fault.span.start));
        faults.dedup();
        let left_out = faults.len().saturating_sub(MOST_FAULTS);
        let mut located: Vec<_> = faults.into_iter().take(MOST_FAULTS).map(|fault| self.locate(fault)).collect();
        if left_out > 0 {
            located.push(Diagnostic::note(&self.name, format!("{left_out} more in this file are not shown")));
        }
        located
    }
}

/// `name` is the path as diagnostics show it.
pub(crate) fn read_bytes(path: &Path, name: &str, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let read = || {
        let file = std::fs::File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().map_err(|error| Diagnostic { file: name.into(), ..Diagnostic::io(path, "read", &error) })?;
    if bytes.len() as u64 > limit {
        let message = format!("this file is larger than the limit of {} MB", limit >> 20);
        return Err(Diagnostic::error(name, message).hint("split it into smaller files"));
    }
    Ok(bytes)
}
