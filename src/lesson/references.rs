//! `{ref}` and `{term}`: finding what each means, and what it then says.

use std::collections::HashSet;

use super::citations::{Citations, Label, Number, Wording};
use super::numbering::Numbering;
use super::resolved::{Id, Mentioned, Referent, Resolved};
use super::scope::Scope;
use super::secrecy::Secrecy;
use super::terms::term_key;
use crate::address::encode;
use crate::diagnostic::{Fallible, Fault, Problem, keep};
use crate::directives::api::Noun;
use crate::document::{ItemReference, Reference};
use crate::locale::{Words, say};

/// Stands for the number in an author's own wording, as `%s` does.
const NUMBER: &str = "{number}";

impl Mentioned {
    /// The lesson and the name, if it refers to another lesson.
    pub(super) fn far_target(&self) -> Option<&str> {
        Some(self.mention.target.text.as_str())
            .filter(|typed| typed.contains(['#', '.', '/']) && !typed.starts_with('#'))
    }

    fn name(&self) -> &str {
        self.mention.target.text.trim_start_matches('#')
    }

    /// It is an error to use what is for teachers anywhere but in their own content.
    fn refuse(&self, is_private: bool) -> Fallible<()> {
        if !is_private || self.secrecy == Secrecy::Private {
            return Ok(());
        }
        let message =
            format!("`{}` is for teachers only, so pupils' content cannot refer to it", self.mention.target.text);
        Err(Fault::error(self.mention.target.whole(), message).hint("move this into a `teacher` panel"))
    }
}

/// Numbers what is referred to, and finds each mention's referent. One that is unknown is an error if `is_whole`.
pub(super) fn link(lesson: &mut Resolved, citations: &Citations, is_whole: bool, faults: &mut Vec<Fault>) {
    let own = lesson.mentions.iter().filter(|mentioned| !mentioned.is_term).map(Mentioned::name);
    let names = own.chain(citations.cited.iter().map(String::as_str));
    let cited: HashSet<Id> = names.filter_map(|name| lesson.labels.named.get(name).copied()).collect();
    lesson.number(&cited, citations.is_numbered);
    let mut found = Vec::new();
    let referents = lesson.mentions.iter().map(|mentioned| keep(find(lesson, mentioned, citations), &mut found)?);
    lesson.referents = referents.collect();
    if is_whole {
        faults.append(&mut found);
    }
}

/// `None` if it is in another lesson, and this one is being read without its site.
fn find(lesson: &Resolved, mentioned: &Mentioned, citations: &Citations) -> Fallible<Option<Referent>> {
    let here = |problem: &Problem| problem.clone().at(mentioned.mention.target.whole());
    if mentioned.is_term {
        let Some(term) = citations.terms.get(&term_key(&mentioned.mention.target.text)) else { return Ok(None) };
        let term = term.as_ref().map_err(here)?;
        return mentioned.refuse(term.is_private).map(|()| Some(Referent::Term(term.clone())));
    }
    if let Some(target) = mentioned.far_target() {
        let Some(far) = citations.labels.get(target) else { return Ok(None) };
        let far = far.as_ref().map_err(here)?;
        return mentioned.refuse(far.label.is_private).map(|()| Some(Referent::Far(far.clone())));
    }
    let label = lesson.label(mentioned.name()).map_err(|problem| here(&problem))?;
    mentioned.refuse(label.is_private)?;
    let item = lesson.labels.named.get(mentioned.name()).copied().filter(|&id| lesson.position(id) > 0);
    let sheet = mentioned.parent.and_then(|parent| lesson.printable_around(parent));
    let Some((item, parent)) = item.zip(mentioned.parent).filter(|&(item, _)| lesson.printable_around(item) == sheet)
    else {
        return Ok(Some(Referent::Own(label)));
    };
    let numbering = Numbering { lesson, scope: &Scope::default() };
    if mentioned.secrecy == Secrecy::Public && numbering.levels_of(parent).any(|level| !numbering.is_at(item, level)) {
        let message = format!("`{}` is not on the sheets of every level that this is on", mentioned.name());
        return Err(here(&Problem::new(message, "refer to it from a question with the same `:level:`")));
    }
    Ok(Some(Referent::Item(label, item)))
}

impl Number {
    /// Such as "Figure 2".
    pub(super) fn label(self, words: &Words) -> String {
        self.with(&self.alone(words), words)
    }

    fn alone(self, words: &Words) -> String {
        if self.is_apart { say!(words, "label-teachers", number = self.count) } else { self.count.to_string() }
    }

    fn with(self, number: &str, words: &Words) -> String {
        let message = match self.noun {
            Noun::Table => "label-table",
            Noun::Question => "label-question",
            Noun::Exercise => "label-exercise",
            Noun::Equation => "label-equation",
            Noun::Figure | Noun::Titled => "label-figure",
        };
        say!(words, message, number = number)
    }
}

/// What a reference shows in this scope. `None` for a term.
pub(super) fn reference(lesson: &Resolved, index: usize, scope: &Scope, words: &Words) -> Option<Reference> {
    let mentioned = &lesson.mentions[index];
    let referent = lesson.referents[index].as_ref()?;
    let (Label { anchor, wording, .. }, page, title) = match referent {
        Referent::Own(label) | Referent::Item(label, _) => (label, String::new(), None),
        Referent::Far(far) => (&far.label, format!("/{}", encode(&far.page)), Some(far.title.clone())),
        Referent::Term(_) => return None,
    };
    let (usual, mut number) = match wording {
        Wording::Numbered(number) => (number.with(NUMBER, words), number.alone(words)),
        Wording::Title(title) => (title.clone(), String::new()),
        Wording::Kind(kind) => (
            words
                .try_say(&format!("page-kind-{kind}"), Vec::new())
                .unwrap_or_else(|_| words.name("panel", kind).into()),
            String::new(),
        ),
    };
    let pattern = mentioned.mention.shown.as_ref().map_or(usual, |shown| shown.replace("%s", NUMBER));
    let mut item = None;
    if let (&Referent::Item(_, id), Some(parent)) = (referent, mentioned.parent) {
        let numbering = Numbering { lesson, scope };
        // The teachers' page also shows the questions of other levels, each as its own sheets have it.
        let mut levels = [numbering.level(id)].into_iter().chain(numbering.levels_of(parent));
        let shared = levels.find(|&level| numbering.is_at(id, level) && numbering.is_at(parent, level));
        let level = shared.or_else(|| numbering.levels_of(id).next()).unwrap_or(0);
        let is_omitted = numbering.is_omitted(id);
        number = if is_omitted { "?".into() } else { numbering.first_number(id, level).to_string() };
        let is_on_sheet = numbering.is_at(id, numbering.level(id));
        item =
            is_on_sheet.then(|| ItemReference { position: lesson.position(id), pattern: pattern.clone(), is_omitted });
    }
    Some(Reference {
        text: pattern.replace(NUMBER, &number),
        address: format!("{page}#{anchor}"),
        lesson: title,
        item,
        span: mentioned.mention.target.whole(),
    })
}
