//! The terms that a site's lessons define, gathered by language, and the page that lists them.

use std::collections::{BTreeMap, HashSet};

use super::entry::Entry;
use super::project::Project;
use crate::config::FrontMatter;
use crate::diagnostic::{Diagnostic, Fault, Problem, suggestion};
use crate::lesson::{Defined, Term, slug, term_key};
use crate::locale::{say, sort_alphabetically};

/// The page's name. An author's own lesson of that name becomes its introduction.
const PAGE: &str = "glossary";

/// By language.
#[derive(Default)]
pub(crate) struct Glossaries(BTreeMap<String, Glossary>);

#[derive(Default)]
struct Glossary {
    terms: Vec<Term>,
    /// A place in `terms`, by the key of each of its names.
    places: BTreeMap<String, usize>,
}

impl Glossaries {
    /// Gives each language that has terms a glossary page among the entries.
    pub(crate) fn gather(entries: &mut Vec<Entry>, project: &Project, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut all = Self::default();
        for entry in entries.iter() {
            for defined in &entry.outline.terms {
                let fault = all.0.entry(entry.language.clone()).or_default().add(defined, entry);
                diagnostics.extend(fault.map(|fault| entry.source.locate(fault)));
            }
        }
        for (language, glossary) in &mut all.0 {
            let written = entries.iter().position(|entry| entry.base == PAGE && entry.language == *language);
            let page = match written {
                Some(index) => &mut entries[index],
                None => entries.push_mut(glossary.page(language, project)),
            };
            page.is_glossary = true;
            let mut taken = HashSet::new();
            for (place, term) in glossary.terms.iter_mut().enumerate() {
                let anchor = format!("term-{}", slug(&term.names[0]));
                term.anchor = if taken.insert(anchor.clone()) { anchor } else { format!("{anchor}:{place}") };
                term.page = page.path();
            }
        }
        all
    }

    pub(crate) fn term(&self, language: &str, key: &str) -> Result<Term, Problem> {
        let glossary = self.0.get(language);
        if let Some(term) = glossary.and_then(|glossary| glossary.terms.get(*glossary.places.get(key)?)) {
            return Ok(term.clone());
        }
        let define = format!("define it in a `{PAGE}` directive, in any lesson in this language");
        let hint = match glossary {
            Some(glossary) if glossary.places.contains_key(key.trim_end_matches('s')) => {
                format!("write {{term}}`{key} <{}>`", key.trim_end_matches('s'))
            }
            Some(glossary) => format!("{}\nif it is new, {define}", suggestion(key, glossary.places.keys())),
            None => define,
        };
        Err(Problem::new(format!("the glossary for `{language}` has no term `{key}`"), hint))
    }

    /// In alphabetical order.
    pub(crate) fn terms(&self, language: &str) -> Vec<Term> {
        let mut terms = self.0.get(language).map(|glossary| glossary.terms.clone()).unwrap_or_default();
        sort_alphabetically(language, &mut terms, |term| &term.names[0]);
        terms
    }
}

impl Glossary {
    /// Lessons that include the same definition do not define it twice.
    fn add(&mut self, defined: &Defined, entry: &Entry) -> Option<Fault> {
        let Defined { names, meaning, span, is_private } = defined.clone();
        let is_private = is_private || entry.front_matter.teacher_only;
        let term = Term { names, meaning, is_private, home: entry.path(), page: String::new(), anchor: String::new() };
        let Some(&place) = term.names.iter().find_map(|name| self.places.get(&term_key(name))) else {
            self.places.extend(term.names.iter().map(|name| (term_key(name), self.terms.len())));
            self.terms.push(term);
            return None;
        };
        let earlier = &mut self.terms[place];
        if (&earlier.names, &earlier.meaning) != (&term.names, &term.meaning) {
            let message = format!(
                "`{}` is already defined otherwise, in {}",
                earlier.names[0],
                earlier.home.replace(".html", ".md")
            );
            return Some(Fault::error(span, message).hint("keep one meaning, and use it with `{term}`"));
        }
        if earlier.is_private {
            *earlier = term;
        }
        None
    }

    fn page(&self, language: &str, project: &Project) -> Entry {
        let title = say!(project.words(language, &mut Vec::new()), "page-glossary");
        let teacher_only = self.terms.iter().all(|term| term.is_private);
        let front_matter = FrontMatter { title: Some(title), teacher_only, ..FrontMatter::default() };
        let suffix = (language != project.config.language()).then(|| language.to_owned());
        Entry::made(PAGE.into(), &suffix, "the glossary".into(), front_matter, project)
    }
}
