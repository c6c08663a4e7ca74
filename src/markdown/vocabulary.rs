//! What the parser needs to know about directives.

use super::secrets::Patterns;

/// One kind of directive.
pub(crate) struct KindSyntax {
    pub kind: &'static str,
    pub holds_markdown: bool,
    /// With any of these options, its body is not Markdown after all.
    pub unless_given: &'static [&'static str],
    pub shorthand: Option<Shorthand>,
    /// Its Markdown is kept from pupils.
    pub is_private: bool,
    /// Its name is also a listing's language, so a fence with no braces is not a typo for it.
    pub is_language: bool,
}

/// The plain Markdown that a directive stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shorthand {
    /// Its body is LaTeX.
    Formula,
    /// Its argument is a picture's address, and its body a caption.
    Image,
}

pub(crate) struct Vocabulary {
    pub(super) kinds: Vec<KindSyntax>,
    pub(super) patterns: Patterns,
}

impl Vocabulary {
    pub(crate) fn new(kinds: Vec<KindSyntax>) -> Self {
        let private: Vec<&str> = kinds.iter().filter(|known| known.is_private).map(|known| known.kind).collect();
        Self { patterns: Patterns::new(&private), kinds }
    }

    pub(super) fn get(&self, kind: &str) -> Option<&KindSyntax> {
        self.kinds.iter().find(|known| known.kind == kind)
    }

    /// The directive that a fence's opening line names.
    pub(super) fn opened_by(&self, info: &str) -> Option<&KindSyntax> {
        self.get(info.strip_prefix('{')?.split(['}', ' ']).find(|word| !word.is_empty())?)
    }
}
