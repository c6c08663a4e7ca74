//! A lesson whose options are read, whose names are looked up and whose privacy is known. Nothing is computed yet.

use super::headings::Ids;
use super::maths::Maths;
use super::names::Names;
use crate::diagnostic::Span;
use crate::directives::api::{Kind, Options, Privacy};
use crate::expr::Expression;
use crate::markdown::{Excerpt, Node};

/// A directive's place among the lesson's declarations, which are in the order of the text.
pub(super) type Id = usize;

pub(super) type Items = Vec<Node<Item>>;

/// What stands in a resolved lesson besides plain Markdown.
pub(super) enum Item {
    Directive(Id),
    Eval(Expression),
    /// Text that the author means to type, although a directive computes the same.
    Typed(String),
    Maths(Maths),
}

pub(super) struct Resolved {
    pub body: Items,
    /// Materials, outcomes, standards and credits.
    pub lists: [Vec<Items>; 4],
    pub declarations: Vec<Declaration>,
    pub names: Names,
    /// The ids that the author gave to headings.
    pub heading_ids: Ids,
    /// Whether the whole lesson is for teachers.
    pub is_private: bool,
}

/// One directive of a known kind.
pub(super) struct Declaration {
    pub kind: &'static Kind,
    pub span: Span,
    /// Its name, or the hash that stands for one.
    pub key: String,
    pub is_named: bool,
    pub parent: Option<Id>,
    /// The directives inside it are those after it and before this one.
    pub end: Id,
    /// It is teachers' content, by its own kind or by where it stands.
    pub is_private: bool,
    /// Nothing is wrong with how it is written.
    pub is_sound: bool,
    pub options: Options,
    pub inputs: Vec<(&'static str, String)>,
    pub body: Excerpt,
    pub title: Items,
    pub caption: Items,
    pub children: Items,
    /// The results that it is computed from.
    pub needs: Vec<Need>,
    /// The results that its own Markdown prints.
    pub cites: Vec<Id>,
}

pub(super) struct Need {
    pub id: Id,
    /// Where it is named.
    pub span: Span,
}

impl Declaration {
    /// Whether pupils' content may not use its values.
    pub(super) fn is_secret(&self) -> bool {
        self.is_private || self.kind.privacy == Privacy::Values
    }
}

impl Resolved {
    /// A directive and those around it, from the inside out.
    pub(super) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.declarations[id].parent)
    }

    pub(super) fn inside(&self, id: Id) -> std::ops::Range<Id> {
        id + 1..self.declarations[id].end
    }
}
