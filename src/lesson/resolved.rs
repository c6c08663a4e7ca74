//! A lesson whose options are read, whose names are looked up and whose privacy is known. Nothing is computed yet.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::citations::{FarLabel, Label, Number, Term};
use super::headings::Ids;
use super::maths::Maths;
use super::names::{Names, Owner};
use super::secrecy::Secrecy;
use super::terms::Defined;
use crate::diagnostic::Span;
use crate::directives::api::{AnswerPart, Body, Expr, Kind, Opt, Options, Pending, Privacy};
use crate::document::{Definition, Part};
use crate::expr::{Expression, Name, Template};
use crate::markdown::{Excerpt, Mention, Node, Tag};

/// A directive's place among the lesson's declarations, which are in the order of the text.
pub(super) type Id = usize;

pub(super) type Items = Vec<Node<Item>>;

/// What stands in a resolved lesson besides plain Markdown.
pub(super) enum Item {
    Directive(Id),
    Eval(Expression),
    /// A blank in a question, with its answer.
    Gap(Expression),
    /// Text that the author means to type, although a directive computes the same.
    Typed(String),
    Maths(Maths),
    /// A link or an image, whose address has evals in it.
    Addressed(Tag, Template, Items),
    /// A place in the lesson's `mentions`.
    Mention(usize),
}

/// A `{ref}` or a `{term}`, and where it stands.
pub(super) struct Mentioned {
    pub mention: Mention,
    pub is_term: bool,
    pub parent: Option<Id>,
    pub secrecy: Secrecy,
}

pub(super) enum Referent {
    Own(Label),
    /// An item of the worksheet that the reference stands in, whose number depends on the sheet.
    Item(Label, Id),
    Far(FarLabel),
    Term(Term),
}

#[derive(Default)]
pub(super) struct Labels {
    /// The directives that references can name.
    pub named: BTreeMap<String, Id>,
    /// By their ids.
    pub headings: BTreeMap<String, Heading>,
    /// The ids in the author's raw HTML.
    pub raw_ids: HashSet<String>,
    /// The labels that are given as `(label)=`.
    pub targets: HashSet<String>,
}

pub(super) struct Heading {
    pub title: String,
    pub secrecy: Secrecy,
}

impl Item {
    /// Its words, as far as they are known before anything is computed.
    pub(super) fn typed_words(&self) -> &str {
        match self {
            Self::Typed(text) => text,
            Self::Maths(maths) => &maths.source.text,
            _ => "",
        }
    }
}

#[derive(Default)]
pub(super) struct Resolved {
    pub body: Items,
    /// Materials, outcomes, standards and credits.
    pub lists: [Vec<Items>; 4],
    pub declarations: Vec<Declaration>,
    pub names: Names,
    /// The ids that the author gave to headings.
    pub heading_ids: Ids,
    pub labels: Labels,
    pub mentions: Vec<Mentioned>,
    /// What the evals outside any scope read.
    pub prints: Vec<Read>,
    /// For each mention, unless it has a fault.
    pub referents: Vec<Option<Referent>>,
    /// For each mention of a term, by its place.
    pub meanings: HashMap<usize, Definition<Part>>,
    /// It is the glossary page.
    pub is_glossary: bool,
    /// Whether the whole lesson is for teachers.
    pub is_private: bool,
}

/// One directive of a known kind.
pub(super) struct Declaration {
    pub kind: &'static Kind,
    pub span: Span,
    /// Its name, or the hash that stands for one, after its owner's key.
    pub key: String,
    pub is_named: bool,
    pub parent: Option<Id>,
    pub owner: Owner,
    /// The directives inside it are those after it and before this one.
    pub end: Id,
    /// By its own kind, or by where it stands.
    pub secrecy: Secrecy,
    /// Nothing is wrong with how it is written.
    pub is_sound: bool,
    pub argument: String,
    /// Its argument and its option lines, as they are typed.
    pub typed_options: String,
    pub options: Options,
    /// If evals stand in its options or its rows, which `options` and `inputs` then lack.
    pub pending: Option<Pending>,
    pub inputs: Vec<(&'static str, String)>,
    pub body: Excerpt,
    pub title: Items,
    pub caption: Items,
    pub children: Items,
    /// What a glossary defines, each with its meaning.
    pub terms: Vec<(Defined, Items)>,
    /// In a question or a part, the answers to the gaps that it holds.
    pub gaps: Vec<Expression>,
    /// In a question, the evals that pupils see.
    pub evals: Vec<Expression>,
    /// Its id on the page.
    pub anchor: Option<String>,
    pub number: Option<Number>,
    /// An `{eval}` decides how many numbers it takes, or on which sheets.
    pub has_computed_place: bool,
    /// Pupils can practise it in the page, and so see its answers and its working.
    pub is_practised: bool,
    /// It stands in the part of a scope that pupils are shown.
    pub is_posed: bool,
    /// As in a directive's `Call`.
    pub in_answer: Vec<AnswerPart>,
    /// Its question, or those of its question's parts, whose answer it has something to do with.
    pub bears_on: Vec<Id>,
    /// What its options and its body read.
    pub reads: Vec<Read>,
    /// If it has a scope, what the evals in that read.
    pub prints: Vec<Read>,
    /// The results that it is computed from.
    pub needs: Vec<Need>,
    /// The results that its own Markdown prints.
    pub cites: Vec<Id>,
}

/// A use of a result's value.
pub(super) struct Read {
    pub id: Id,
    pub name: Name,
    /// That of the place where it is used.
    pub secrecy: Secrecy,
}

pub(super) struct Need {
    pub id: Id,
    /// Where it is named.
    pub span: Span,
}

impl Declaration {
    /// Whether it is teachers' content.
    pub(super) fn is_private(&self) -> bool {
        self.secrecy != Secrecy::Public
    }

    /// If it is a line of a `let`.
    pub(super) fn definition(&self) -> Option<Expression> {
        let Body::Definitions(value) = self.kind.body else { return None };
        self.options.get(&Opt::new(value.name(), Expr))
    }

    /// Whether pupils' content may not use its values.
    pub(super) fn is_secret(&self) -> bool {
        self.is_private() || self.kind.privacy == Privacy::Values
    }
}

impl Resolved {
    /// A directive and those around it, from the inside out.
    pub(super) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.declarations[id].parent)
    }

    /// Whether a directive, or one between it and `outer`, keeps it from the readers of `outer`.
    pub(super) fn is_private_in(&self, id: Id, outer: Id) -> bool {
        self.lineage(id)
            .take_while(|&id| id != outer)
            .any(|id| self.declarations[id].kind.privacy == Privacy::Everything)
    }

    /// The public directives that vary and stand before this one in the same printable, from the last.
    pub(super) fn varying_before(&self, id: Id) -> impl Iterator<Item = Id> {
        let printable = self.printable_around(id).unwrap_or(id);
        (printable..id)
            .rev()
            .filter(move |&earlier| self.is_item(earlier) && !self.is_private_in(earlier, printable))
            .filter(move |&earlier| !self.inside(earlier).contains(&id))
    }

    /// The items of a printable: the public directives in it that vary.
    pub(super) fn items_of(&self, printable: Id) -> impl Iterator<Item = Id> {
        self.inside(printable).filter(move |&id| self.is_item(id) && !self.is_private_in(id, printable))
    }

    /// Whether a directive takes numbers on a sheet. One that varies does, unless another picks from it.
    pub(super) fn is_item(&self, id: Id) -> bool {
        let declaration = &self.declarations[id];
        declaration.kind.varies && declaration.parent.is_none_or(|parent| !self.declarations[parent].kind.varies)
    }

    /// The printable that a directive is, or stands in.
    pub(super) fn printable_around(&self, id: Id) -> Option<Id> {
        self.lineage(id).find(|&outer| self.declarations[outer].kind.prints)
    }

    /// Among the items of its printable, from 1, or 0 if it is not one.
    pub(super) fn position(&self, id: Id) -> usize {
        let place =
            self.printable_around(id).and_then(|printable| self.items_of(printable).position(|item| item == id));
        place.map_or(0, |place| place + 1)
    }

    /// Whether a directive is a slide, or stands in one.
    pub(super) fn is_on_slide(&self, place: Option<Id>) -> bool {
        place.is_some_and(|id| self.lineage(id).any(|outer| self.declarations[outer].kind.is_slide))
    }

    /// The innermost directive that composes itself, of this one and those around it.
    pub(super) fn composer_of(&self, place: Option<Id>) -> Option<Id> {
        self.lineage(place?).find(|&outer| self.declarations[outer].kind.composes_itself)
    }

    /// Whether a directive around this one computes it, so that the lesson does not.
    pub(super) fn is_deferred(&self, id: Id) -> bool {
        self.composer_of(self.declarations[id].parent).is_some()
    }

    /// The part of a question that a directive is, or stands in.
    pub(super) fn part_around(&self, place: Option<Id>) -> Option<Id> {
        self.lineage(place?).find(|&outer| self.declarations[outer].kind.is_part)
    }

    /// The part whose own value a name means at this place, unless the author has used the name in that question.
    pub(super) fn part_answered(&self, place: Option<Id>, name: &str) -> Option<Id> {
        let part = self.part_around(place)?;
        let owner = self.declarations[part].owner;
        let is_authors = self.names.get(owner, name).is_some_and(|id| self.declarations[id].owner == owner);
        (self.declarations[owner?].kind.scoping?.own_value == name && !is_authors).then_some(part)
    }

    /// A directive with a scope of its own, and its parts.
    pub(super) fn askers(&self, owner: Id) -> impl Iterator<Item = Id> {
        [owner].into_iter().chain(self.inside(owner).filter(|&id| self.declarations[id].kind.is_part))
    }

    /// Whether an expression is just a printable's total of marks.
    pub(super) fn is_total(&self, expression: &Expression, printable: Id) -> bool {
        expression.source.text.trim().strip_suffix(".marks") == Some(&self.declarations[printable].key)
    }

    /// Whether a directive's text gives the number of an item on its own sheet.
    pub(super) fn cites_an_item(&self, id: Id) -> bool {
        self.mentions.iter().zip(&self.referents).any(|(mentioned, referent)| {
            matches!(referent, Some(Referent::Item(..)))
                && mentioned.parent.is_some_and(|parent| self.lineage(parent).any(|outer| outer == id))
        })
    }

    pub(super) fn inside(&self, id: Id) -> std::ops::Range<Id> {
        id + 1..self.declarations[id].end
    }
}
