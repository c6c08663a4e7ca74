//! The settings that `site.yaml` and front matter have in common.

use super::fields::Fields;
use crate::figure::Palette;

/// The settings that a site gives and a lesson may override.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shared {
    pub language: Option<String>,
    pub count_from: Option<usize>,
    pub palette: Option<Palette>,
    pub handout: Option<bool>,
    /// Figures, tables and exercises are numbered even if nothing refers to one.
    pub numbered: Option<bool>,
}

impl Shared {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let tag = |typed: &str| {
            crate::locale::language_tag(typed).ok_or("a language is written as its code: `en`, `es` or `pt-BR`".into())
        };
        let palette = fields.list("palette").and_then(|(names, span)| {
            let palette = Palette::read(&names).map_err(|problem| problem.at(span));
            crate::diagnostic::keep(palette, fields.faults)
        });
        Self {
            language: fields.parsed("language", tag),
            count_from: fields.choice("count_from", &[("0", 0), ("1", 1)]),
            palette,
            handout: fields.flag("handout"),
            numbered: fields.flag("numbered"),
        }
    }
}
