//! Text cut out of a file that still knows where each byte came from.
//!
//! A fence inside a list or a quote loses its line prefixes, so its body is not one range of the file.

use std::ops::Range;

use crate::diagnostic::Span;

#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    pub text: String,
    /// Where each unbroken run starts: in `text`, and in the file.
    runs: Vec<(usize, usize)>,
}

impl Excerpt {
    /// Text that stands unbroken at this offset of the file.
    pub(crate) fn at(start: usize, text: impl Into<String>) -> Self {
        Self { text: text.into(), runs: vec![(0, start)] }
    }

    pub(crate) fn span(&self, range: Range<usize>) -> Span {
        let start = self.origin(range.start);
        Span { start, end: if range.is_empty() { start } else { self.origin(range.end - 1) + 1 } }
    }

    pub(crate) fn whole(&self) -> Span {
        self.span(0..self.text.len())
    }

    /// The span of a slice of `self.text`.
    pub(crate) fn span_of(&self, part: &str) -> Span {
        let start = self.offset_of(part);
        self.span(start..start + part.len())
    }

    /// Where a slice of `self.text` starts in it.
    pub(crate) fn offset_of(&self, part: &str) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize).min(self.text.len())
    }

    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        let mut slice = Self::default();
        slice.append(self, range);
        slice
    }

    /// A slice of `self.text` as an excerpt of its own.
    pub(crate) fn part(&self, part: &str) -> Self {
        let start = self.offset_of(part);
        self.slice(start..start + part.len())
    }

    /// Adds text that stands for what was typed at `origin`. However long it is, it points nowhere else.
    pub(crate) fn append_made(&mut self, text: &str, origin: Span) {
        for (at, _) in text.bytes().enumerate().filter(|(at, _)| *at == 0 || origin.start + at >= origin.end) {
            self.runs
                .push((self.text.len() + at, (origin.start + at).min(origin.end.saturating_sub(1).max(origin.start))));
        }
        self.text.push_str(text);
    }

    pub(crate) fn append(&mut self, other: &Self, range: Range<usize>) {
        let base = self.text.len();
        self.runs.push((base, other.origin(range.start)));
        let later = &other.runs[other.runs.partition_point(|(local, _)| *local <= range.start)..];
        let inside = later.iter().take_while(|(local, _)| *local < range.end);
        self.runs.extend(inside.map(|(local, origin)| (base + local - range.start, *origin)));
        self.text.push_str(&other.text[range]);
    }

    fn origin(&self, offset: usize) -> usize {
        let run = self.runs.partition_point(|(local, _)| *local <= offset).checked_sub(1);
        run.map_or(0, |run| self.runs[run].1 + offset - self.runs[run].0)
    }
}
