//! What the rest of a site needs to know about a lesson before any is computed.

use serde::{Deserialize, Serialize};

use super::headings;
use super::resolve::{Parsed, resolve};
use crate::config::FrontMatter;
use crate::directives::KINDS;
use crate::directives::api::HIDDEN;
use crate::document::Audience;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Outline {
    pub first_heading: Option<String>,
    prints_for_pupils: bool,
    prints_for_teachers: bool,
}

impl Outline {
    /// Its faults are left for when the lesson is computed.
    pub(crate) fn read(text: &str, front_matter: &FrontMatter) -> Self {
        let may_print = KINDS.iter().any(|kind| kind.prints && text.contains(kind.name));
        if front_matter.title.is_some() && !may_print {
            return Self::default();
        }
        let parsed = Parsed::read(text, front_matter, &mut Vec::new());
        let mut outline =
            Self { first_heading: headings::first(&parsed.body).map(|(_, title)| title), ..Self::default() };
        if may_print {
            for declaration in resolve(parsed, &mut Vec::new()).declarations {
                let prints = declaration.kind.prints && declaration.options.get(&HIDDEN) != Some(true);
                outline.prints_for_teachers |= prints;
                outline.prints_for_pupils |= prints && !declaration.is_private();
            }
        }
        outline
    }

    /// Whether it has a worksheet or a deck in this edition.
    pub(crate) fn prints(&self, audience: Audience) -> bool {
        if audience == Audience::Pupil { self.prints_for_pupils } else { self.prints_for_teachers }
    }
}
