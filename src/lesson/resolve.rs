//! From syntax to a [`Resolved`] lesson. This is the one place where a lesson's privacy is worked out.

use super::footnotes::Footnotes;
use super::headings::Ids;
use super::maths::Maths;
use super::names::{Names, given_name};
use super::placement;
use super::resolved::{Declaration, Id, Item, Items, Need, Resolved};
use crate::config::FrontMatter;
use crate::diagnostic::{Fault, any_error, keep, keep_all};
use crate::directives::api::{self, Kind, Privacy, Reading};
use crate::directives::{self, KINDS, VOCABULARY};
use crate::expr::{Expression, Name};
use crate::markdown::{Directive, Excerpt, Leaf, Node, Syntax, Tag, parse, parse_inline};

/// A lesson's text, parsed.
pub(super) struct Parsed<'a> {
    pub text: &'a str,
    pub body: Vec<Node<Syntax>>,
    pub lists: [Vec<Vec<Node<Syntax>>>; 4],
    pub is_private: bool,
}

impl<'a> Parsed<'a> {
    pub(super) fn read(text: &'a str, front_matter: &FrontMatter, faults: &mut Vec<Fault>) -> Self {
        let markdown = Excerpt::at(front_matter.body_start, &text[front_matter.body_start..]);
        let body = parse(&markdown, &VOCABULARY, faults);
        let lists = front_matter.lists.each_ref();
        let lists = lists.map(|list| list.iter().map(|line| parse_inline(line, &VOCABULARY, faults)).collect());
        Self { text, body, lists, is_private: front_matter.teacher_only }
    }
}

/// Where a node stands.
#[derive(Clone, Copy)]
struct Position {
    parent: Option<Id>,
    is_private: bool,
    /// Whether a list, a quote or the like stands between it and `parent`.
    in_container: bool,
}

/// A name that is used, before it is looked up.
struct Use {
    name: Name,
    position: Position,
    /// It is in an option or a body that `position.parent` is computed from, and not in its Markdown.
    is_input: bool,
}

struct Resolver<'a> {
    declarations: Vec<Declaration>,
    names: Names,
    heading_ids: Ids,
    footnotes: Footnotes,
    uses: Vec<Use>,
    faults: &'a mut Vec<Fault>,
}

pub(super) fn resolve(parsed: Parsed, faults: &mut Vec<Fault>) -> Resolved {
    let mut resolver = Resolver {
        declarations: Vec::new(),
        names: Names::default(),
        heading_ids: Ids::default(),
        footnotes: Footnotes::default(),
        uses: Vec::new(),
        faults,
    };
    let top = Position { parent: None, is_private: parsed.is_private, in_container: false };
    let body = resolver.nodes(parsed.body, top);
    let lists = parsed.lists.map(|list| list.into_iter().map(|line| resolver.nodes(line, top)).collect());
    resolver.footnotes.check(resolver.faults);
    if any_error(resolver.faults) {
        resolver.names.excuse_words_on_fences(parsed.text);
    }
    // A name is known above its directive too, so none is looked up until all are defined.
    for used in std::mem::take(&mut resolver.uses) {
        resolver.link(&used);
    }
    let Resolver { declarations, names, heading_ids, .. } = resolver;
    Resolved { body, lists, declarations, names, heading_ids, is_private: parsed.is_private }
}

impl Resolver<'_> {
    fn nodes(&mut self, nodes: Vec<Node<Syntax>>, position: Position) -> Items {
        nodes.into_iter().filter_map(|node| self.node(node, position)).collect()
    }

    fn node(&mut self, node: Node<Syntax>, position: Position) -> Option<Node<Item>> {
        match node {
            Node::Leaf(leaf) => {
                if let Leaf::FootnoteMark(label, span) = &leaf {
                    self.footnotes.mark(label, *span, position.is_private);
                }
                Some(Node::Leaf(leaf))
            }
            Node::Element(tag, children) => {
                self.check_element(&tag, &children, position);
                Some(Node::Element(tag, self.nodes(children, Position { in_container: true, ..position })))
            }
            Node::Special(syntax) => self.item(syntax, position).map(Node::Special),
        }
    }

    fn check_element(&mut self, tag: &Tag, children: &[Node<Syntax>], position: Position) {
        let fault = match tag {
            Tag::Heading { id: Some(id), span, .. } => self.heading_ids.reserve(id, *span),
            Tag::Footnote(label, span) => self.footnotes.define(label, *span, position.is_private),
            Tag::Image(image) if Node::plain(children, &|_| "some words").trim().is_empty() => Some(
                Fault::warning(image.span, "this image has no text alternative")
                    .hint("say what it shows between the brackets: `![Two rows of cards](cards.png)`"),
            ),
            _ => None,
        };
        self.faults.extend(fault);
    }

    fn item(&mut self, syntax: Syntax, position: Position) -> Option<Item> {
        match syntax {
            Syntax::Typed(text) => Some(Item::Typed(text)),
            Syntax::Eval(source) => {
                let expression = keep_all(Expression::parse(&source), self.faults)?;
                self.note_uses(&expression.names, position, false);
                Some(Item::Eval(expression))
            }
            Syntax::Maths { latex, block } => {
                let maths = keep_all(Maths::read(latex, block), self.faults)?;
                self.note_uses(maths.expressions().flat_map(|expression| &expression.names), position, false);
                Some(Item::Maths(maths))
            }
            Syntax::Directive(directive) => match directives::kind(&directive.kind) {
                Some(kind) => Some(Item::Directive(self.declare(*directive, kind, position))),
                None => {
                    self.refuse_unknown(&directive, position);
                    None
                }
            },
        }
    }

    fn note_uses<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, position: Position, is_input: bool) {
        self.uses.extend(names.into_iter().map(|name| Use { name: name.clone(), position, is_input }));
    }

    fn refuse_unknown(&mut self, directive: &Directive, position: Position) {
        let fault = Fault::error(directive.span, format!("there is no directive called `{}`", directive.kind));
        self.faults.push(fault.suggest(&directive.kind, KINDS.iter().map(|kind| kind.name)));
        // What holds it would otherwise complain that it is missing.
        if let Some(parent) = position.parent {
            self.declarations[parent].is_sound = false;
        }
    }

    fn declare(&mut self, directive: Directive, kind: &'static Kind, position: Position) -> Id {
        let id = self.declarations.len();
        let Reading { options, inputs, mut faults } =
            api::read(kind, directive.span, &directive.settings, &directive.body);
        if directive.broken {
            // Its body holds the rest of the lesson, so faults in that would mislead.
            faults.clear();
        }
        let around = std::iter::successors(position.parent, |&id| self.declarations[id].parent);
        let around: Vec<&Kind> = around.map(|id| self.declarations[id].kind).collect();
        faults.extend(placement::check(kind, directive.span, &around, position.in_container));
        let name = keep(given_name(&directive, kind), &mut faults).flatten();
        let name = name.filter(|name| keep(self.names.define(name, id, kind), &mut faults).is_some());
        let is_private = position.is_private || kind.privacy == Privacy::Everything;
        let inside = Position { parent: Some(id), is_private, in_container: false };
        if !directive.broken {
            self.note_uses(options.names(), inside, true);
        }
        self.declarations.push(Declaration {
            kind,
            span: directive.span,
            key: name.map_or_else(|| self.names.unnamed_key(&directive, kind), |name| name.text.clone()),
            is_named: name.is_some(),
            parent: position.parent,
            end: id + 1,
            is_private,
            is_sound: faults.is_empty() && !directive.broken,
            options,
            inputs,
            body: directive.body,
            title: Vec::new(),
            caption: Vec::new(),
            children: Vec::new(),
            needs: Vec::new(),
            cites: Vec::new(),
        });
        self.faults.append(&mut faults);
        self.declarations[id].title = self.nodes(directive.title, inside);
        self.declarations[id].caption = self.nodes(directive.caption, inside);
        self.declarations[id].children = self.nodes(directive.children, inside);
        self.declarations[id].end = self.declarations.len();
        id
    }

    fn link(&mut self, used: &Use) {
        let Some(id) = self.names.get(&used.name.text) else {
            return self.faults.extend(self.names.unknown(&used.name));
        };
        if !used.position.is_private {
            self.faults.extend(refuse_secret(&self.declarations[id], &used.name));
        }
        match used.position.parent {
            Some(user) if used.is_input => self.declarations[user].needs.push(Need { id, span: used.name.span }),
            Some(user) => self.declarations[user].cites.push(id),
            None => {}
        }
    }
}

/// The error for pupils' content that uses this result, if there is one.
fn refuse_secret(result: &Declaration, name: &Name) -> Option<Fault> {
    let Name { text: name, span } = name;
    if result.kind.privacy == Privacy::Values {
        let message = format!("`{name}` holds a {}'s answers, which pupils must not see", result.kind.name);
        Some(Fault::error(*span, message).hint("move this into a `teacher` or `solution` panel"))
    } else if result.is_private {
        let message = format!("`{name}` is defined for teachers only, so pupils' content cannot use it");
        let hint =
            format!("move `{name}` out of its panel, with `:hidden:` if it should not be drawn, or move this into one");
        Some(Fault::error(*span, message).hint(hint))
    } else {
        None
    }
}
