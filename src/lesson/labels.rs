//! What references can lead to: the anchors and numbers of a lesson's figures, items, panels and headings.
//!
//! All of it follows from the text alone, so another lesson can cite this one without computing it.

use std::collections::{HashMap, HashSet};

use super::citations::{Label, Number, Wording};
use super::headings::slug;
use super::numbering::Numbering;
use super::resolved::{Declaration, Heading, Id, Item, Labels, Resolved};
use super::scope::Scope;
use super::secrecy::Secrecy;
use crate::diagnostic::{Problem, suggestion};
use crate::directives::api::{Argument, HIDDEN, Noun, PREVIEW, TITLE};
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Leaf, Node, Tag, raw_html};

impl Labels {
    /// Notes the id of a heading or of raw HTML.
    pub(super) fn note(&mut self, node: &Node<Item>, secrecy: Secrecy) {
        match node {
            Node::Element(Tag::Heading { id, .. }, children) => {
                let id = id.clone().unwrap_or_else(|| slug(&Node::plain(children, &Item::typed_words)));
                self.headings.entry(id).or_insert(Heading { title: shown_text(children, &Item::typed_words), secrecy });
            }
            Node::Leaf(Leaf::Html(html, _)) => {
                self.raw_ids.extend(raw_html::tags(html).filter_map(|tag| tag.attribute("id").map(Into::into)));
            }
            _ => {}
        }
    }

    /// A name is its own anchor, unless a link to that would already lead somewhere else.
    pub(super) fn anchor(&self, name: &str) -> String {
        let is_taken = self.headings.contains_key(name) || self.raw_ids.contains(name);
        if is_taken { format!("figure:{name}") } else { name.into() }
    }
}

impl Declaration {
    fn is_hidden(&self) -> bool {
        self.options.get(&HIDDEN) == Some(true)
    }
}

impl Resolved {
    /// Gives anchors, and numbers what has a caption or is `cited`, if anything of its sort is.
    pub(super) fn number(&mut self, cited: &HashSet<Id>, is_all_numbered: bool) {
        for (name, &id) in &self.labels.named {
            // A target is another name for a directive, and has an anchor of its own.
            if !self.labels.targets.contains(name) {
                self.declarations[id].anchor = Some(self.labels.anchor(name));
            }
        }
        let is_cited = |nouns: &[Noun]| {
            is_all_numbered
                || cited.iter().any(|&id| self.declarations[id].kind.noun.is_some_and(|noun| nouns.contains(&noun)))
        };
        let has_figures = is_cited(&[Noun::Figure, Noun::Table]);
        let has_exercises = is_cited(&[Noun::Exercise]);
        let mut counts = HashMap::new();
        let on_slides: HashSet<Id> = (0..self.declarations.len()).filter(|&id| self.is_on_slide(Some(id))).collect();
        for (id, declaration) in self.declarations.iter_mut().enumerate() {
            let is_numbered = match declaration.kind.noun {
                Some(Noun::Figure | Noun::Table) => {
                    has_figures && (!declaration.caption.is_empty() || cited.contains(&id))
                }
                Some(Noun::Exercise) => has_exercises,
                Some(Noun::Equation) => is_all_numbered || cited.contains(&id),
                _ => false,
            };
            if let Some(noun) = declaration.kind.noun
                && is_numbered
                && declaration.owner.is_none()
                && !declaration.is_hidden()
                && !on_slides.contains(&id)
            {
                let is_apart = declaration.is_private() && !self.is_private;
                let count: &mut usize = counts.entry((noun, is_apart)).or_default();
                *count += 1;
                declaration.number = Some(Number { noun, count: *count, is_apart });
            }
        }
    }

    pub(super) fn label(&self, name: &str) -> Result<Label, Problem> {
        let Some(&id) = self.labels.named.get(name) else {
            let heading = self.labels.headings.get(name).ok_or_else(|| self.unknown(name))?;
            let wording = Wording::Title(heading.title.clone());
            let is_private = heading.secrecy != Secrecy::Public;
            return Ok(Label { anchor: name.into(), wording, is_private });
        };
        let declaration = &self.declarations[id];
        if declaration.is_hidden() {
            return Err(Problem::new(
                format!("`{name}` is hidden, so a reader could not find it"),
                "remove its `:hidden:`",
            ));
        }
        if self.is_on_slide(Some(id)) {
            return Err(Problem::new(
                format!("`{name}` is only on a slide, so a reader could not find it"),
                "move it into the lesson, and `show` it on the slide",
            ));
        }
        if declaration.kind.varies && !self.is_item(id) {
            return Err(Problem::new(
                format!("`{name}` is not on every sheet"),
                "refer to the directive that holds it",
            ));
        }
        let wording = match declaration.number {
            Some(number) => Wording::Numbered(number),
            None if declaration.kind.varies => Wording::Numbered(self.item_label(id)?),
            None => {
                let is_computed = Node::plain(&declaration.title, &|_| "\0").contains('\0');
                let is_titled = declaration.kind.argument == Argument::Title && !is_computed;
                let title =
                    Some(shown_text(&declaration.title, &|_| "")).filter(|title| is_titled && !title.is_empty());
                title.or(declaration.options.get(&TITLE)).map_or(Wording::Kind(declaration.kind.name), Wording::Title)
            }
        };
        // The page shows a worksheet at its first level, if at all.
        let is_at_first_level = Numbering { lesson: self, scope: &Scope::default() }.is_at(id, 0);
        let is_unseen =
            |&sheet: &Id| self.declarations[sheet].options.get(&PREVIEW) == Some(false) || !is_at_first_level;
        let shown = self.printable_around(id).filter(is_unseen).unwrap_or(id);
        let anchor = self.declarations[shown].anchor.clone().unwrap_or_else(|| name.into());
        Ok(Label { anchor, wording, is_private: declaration.is_private() })
    }

    fn unknown(&self, name: &str) -> Problem {
        if let Some(declaration) = self.declarations.iter().find(|other| other.key.rsplit('.').next() == Some(name)) {
            return match declaration.owner {
                Some(_) => Problem::new(format!("`{name}` stands in a question"), "refer to the question itself"),
                None => Problem::new(format!("`{name}` shows nothing to refer to"), "`{eval}` prints a value"),
            };
        }
        let names: Vec<&String> = self.labels.named.keys().chain(self.labels.headings.keys()).collect();
        let hint = match names[..] {
            [] => "name a figure with the word after its braces, and an exercise or a panel with `:name:`".into(),
            _ => suggestion(name, names),
        };
        Problem::new(format!("there is no figure, question, panel or heading called `{name}`"), hint)
    }

    fn item_label(&self, id: Id) -> Result<Number, Problem> {
        let numbering = Numbering { lesson: self, scope: &Scope::default() };
        if numbering
            .numbered_with(id)
            .chain([id])
            .chain(self.printable_around(id))
            .any(|id| self.declarations[id].has_computed_place)
        {
            let message = "this question's number depends on an `{eval}`, so it cannot be referred to";
            return Err(Problem::new(
                message,
                "type the `:repeat:`, `:level:` and `:hidden:` of what stands before it",
            ));
        }
        let level = numbering.levels_of(id).next().unwrap_or(0);
        Ok(Number { noun: Noun::Question, count: numbering.first_number(id, level), is_apart: false })
    }
}
