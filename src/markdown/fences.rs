//! Colon fences, which pulldown-cmark does not know.
//!
//! Each outermost colon fence is respelt with tildes, byte for byte, so that pulldown-cmark settles which
//! list or quote it belongs to and every offset still holds. Bodies are then read from the real text.

use std::borrow::Cow;

/// The limit on nesting, of any kind.
pub(super) const DEEPEST: usize = 64;

/// A run of three or more fence characters at the start of a line's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fence<'a> {
    pub mark: char,
    pub length: usize,
    /// The rest of the line, trimmed.
    pub info: &'a str,
}

impl<'a> Fence<'a> {
    pub(super) fn read(content: &'a str) -> Option<Self> {
        let mark = content.chars().next().filter(|mark| matches!(mark, '`' | '~' | ':'))?;
        let line = content.split('\n').next()?;
        let rest = line.trim_start_matches(mark);
        let fence = Self { mark, length: line.len() - rest.len(), info: rest.trim() };
        (fence.length >= 3 && !(mark == '`' && rest.contains('`'))).then_some(fence)
    }

    pub(super) fn closes(&self, opener: &Fence) -> bool {
        self.mark == opener.mark && self.length >= opener.length && self.info.is_empty()
    }

    /// Whether this line of its content opens a fence that it is too short to hold, or fails to close it.
    pub(super) fn is_reopened_by(&self, line: &str) -> bool {
        let inner = Fence::read(line.trim_start_matches([' ', '\t', '>', '\u{a0}']));
        let is_plain = |inner: &Fence| inner.info.is_empty() && !line.contains('\u{a0}');
        inner.is_some_and(|inner| !is_plain(&inner) && Fence { info: "", ..inner }.closes(self))
    }

    /// Whether it opens a directive, or tries to.
    pub(super) fn is_directive(&self) -> bool {
        self.info.starts_with('{') || (self.mark == ':' && !self.info.is_empty())
    }
}

#[derive(Clone, Copy)]
enum Container {
    Quote,
    /// A list item, a definition or a footnote, with the indentation of its content.
    Indented(usize),
}

enum Block<'a> {
    Prose,
    Code(Fence<'a>),
    Directive {
        opener: Fence<'a>,
        inner_code: Option<Fence<'a>>,
        /// How many fences are open in it whose closers would otherwise close it.
        depth: usize,
    },
    /// Raw HTML that runs until this text, whatever stands between.
    Raw(&'static str),
}

/// The text with its outermost colon fences respelt. It has the same length.
pub(super) fn respell(text: &str) -> Cow<'_, str> {
    if !text.contains(":::") && !text.contains('\u{a0}') {
        return text.into();
    }
    let mut respelt = text.to_owned();
    let mut containers = Vec::new();
    let mut block = Block::Prose;
    for whole_line in text.split('\n') {
        let mut line = Line { rest: whole_line, column: 0, margin: 0 };
        let kept = containers.iter().take_while(|container| line.continues(**container)).count();
        if kept < containers.len() {
            containers.truncate(kept);
            block = Block::Prose;
        }
        if matches!(block, Block::Prose) {
            containers.extend(std::iter::from_fn(|| line.opens()).take(2 * DEEPEST));
            containers.truncate(2 * DEEPEST);
        }
        let unindented = line.indent() < 4;
        let fence = Fence::read(line.rest);
        let start = line.rest.as_ptr() as usize - text.as_ptr() as usize;
        if let Some(closer) = fence.filter(|fence| fence.info.is_empty() && !matches!(block, Block::Prose)) {
            // A pasted no-break space after a closing fence would keep it open.
            let from = start + closer.length;
            let to = start + line.rest.len();
            respelt.replace_range(from..to, &" ".repeat(to - from));
        }
        let mut overwrite =
            |with: &str, length: usize| respelt.replace_range(start..start + length, &with.repeat(length));
        match (&mut block, fence) {
            (Block::Raw(end), _) if line.rest.contains(*end) => block = Block::Prose,
            (Block::Code(opener), Some(fence)) if unindented && fence.closes(opener) => block = Block::Prose,
            (Block::Directive { opener, inner_code, depth }, _) => {
                if fence.is_some_and(|fence| fence.mark == '~') {
                    overwrite("x", 1);
                }
                let Some(inner) = Fence::read(line.content()) else { continue };
                match inner_code {
                    Some(code) if inner.closes(code) => *inner_code = None,
                    Some(_) => {}
                    None if inner.mark != ':' => *inner_code = Some(inner),
                    None if inner.length < opener.length => {}
                    None if inner.is_directive() => *depth += 1,
                    None if *depth > 0 => *depth -= 1,
                    None if unindented && fence.is_some() => {
                        overwrite("~", inner.length);
                        block = Block::Prose;
                    }
                    None => {}
                }
            }
            (Block::Prose, Some(fence)) if unindented && fence.mark != ':' => block = Block::Code(fence),
            (Block::Prose, Some(opener)) if unindented && opener.is_directive() && !opener.info.starts_with('~') => {
                overwrite("~", opener.length);
                block = Block::Directive { opener, inner_code: None, depth: 0 };
            }
            (Block::Prose, None) if unindented => block = raw_block(line.rest),
            _ => {}
        }
    }
    respelt.into()
}

fn raw_block(content: &str) -> Block<'static> {
    let kinds = [
        ("<!--", "-->"),
        ("<pre", "</pre>"),
        ("<script", "</script>"),
        ("<style", "</style>"),
        ("<textarea", "</textarea>"),
    ];
    let open = kinds.into_iter().find(|(start, end)| content.starts_with(start) && !content.contains(end));
    open.map_or(Block::Prose, |(_, end)| Block::Raw(end))
}

/// A line, read from the left as CommonMark reads its containers.
struct Line<'a> {
    rest: &'a str,
    column: usize,
    /// The column at which the innermost container's content starts.
    margin: usize,
}

impl<'a> Line<'a> {
    /// What follows its indentation, and the marks of any quotes and lists.
    fn content(mut self) -> &'a str {
        while self.opens().is_some() {}
        self.rest.trim_start_matches([' ', '\t', '>'])
    }

    /// Skips white space, and says how far past the margin the content stands.
    fn indent(&mut self) -> usize {
        while let Some(rest) = self.rest.strip_prefix([' ', '\t']) {
            self.column += if self.rest.starts_with('\t') { 4 - self.column % 4 } else { 1 };
            self.rest = rest;
        }
        self.column.saturating_sub(self.margin)
    }

    fn advance(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.column += length;
    }

    fn continues(&mut self, container: Container) -> bool {
        let indent = self.indent();
        match container {
            Container::Quote if indent < 4 && self.rest.starts_with('>') => {
                self.advance(1);
                self.margin = self.column + usize::from(self.rest.starts_with([' ', '\t']));
                true
            }
            Container::Indented(width) if indent >= width || self.rest.is_empty() => {
                self.margin += width;
                true
            }
            _ => false,
        }
    }

    fn opens(&mut self) -> Option<Container> {
        if self.continues(Container::Quote) {
            return Some(Container::Quote);
        }
        if self.indent() >= 4 {
            return None;
        }
        if let Some(label) = self.rest.strip_prefix("[^").and_then(|rest| rest.find("]:")) {
            self.advance(label + 4);
            self.indent();
            self.margin = self.column;
            return Some(Container::Indented(4));
        }
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let marks: &[char] = if after_digits.len() < self.rest.len() { &['.', ')'] } else { &['-', '+', '*', ':'] };
        let after =
            after_digits.strip_prefix(marks).filter(|after| after.is_empty() || after.starts_with([' ', '\t']))?;
        self.advance(self.rest.len() - after.len());
        let outer = self.margin;
        let marker_end = self.column;
        self.indent();
        self.margin = if self.rest.is_empty() || self.column - marker_end > 4 { marker_end + 1 } else { self.column };
        Some(Container::Indented(self.margin.saturating_sub(outer)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_outermost_colon_fences_are_respelt() {
        assert_eq!(respell("::::{note}\n:::{tip}\n:::\n::::\n"), "~~~~{note}\n:::{tip}\n:::\n~~~~\n");
        assert_eq!(respell(":::{note}\n- :::{tip}\n  :::\n:::\n"), "~~~{note}\n- :::{tip}\n  :::\n~~~\n");
        assert_eq!(respell("> - :::{note}\n>   :::\n"), "> - ~~~{note}\n>   ~~~\n");
    }

    #[test]
    fn colons_in_code_and_comments_are_left_alone() {
        for text in ["```\n:::{note}\n```\n", "<!--\n:::{note}\n-->\n", "    :::{note}\n"] {
            assert_eq!(respell(text), text);
        }
    }
}
