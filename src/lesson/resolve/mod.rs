//! From syntax to a [`Resolved`] lesson. This is the one place where a lesson's privacy is worked out.

mod addresses;
mod answers;
mod definitions;
mod footnotes;
mod markings;
mod placement;
mod position;
mod uses;

use super::citations::Citations;
use super::maths::Maths;
use super::names::given_name;
use super::parsed::Parsed;
use super::references;
use super::resolved::{Declaration, Heading, Id, Item, Items, Mentioned, Resolved};
use super::secrecy::Secrecy;
use super::terms::{self, Defined};
use crate::diagnostic::{Fault, Span, any_error, keep, keep_all};
use crate::directives::api::{
    self, Argument, Body, CAPTION, Declared, HIDDEN, Kind, LABEL, LEVEL, LEVELS, NAME, Privacy, REPEAT, Reading,
};
use crate::directives::{self, KINDS, VOCABULARY};
use crate::expr::{Expression, Name};
use crate::figure::Macros;
use crate::markdown::{
    Directive, Excerpt, Leaf, Mention, Node, Syntax, Tag, Target, UNCLOSED, is_spare_fence, parse_inline,
};
use crate::source::Source;
use crate::typing::{find_eval, unquoted};
use footnotes::Footnotes;
use position::{Position, secrecy_of_answers};
use uses::Use;

struct Resolver<'a> {
    /// As far as it has been read.
    lesson: Resolved,
    footnotes: Footnotes,
    uses: Vec<Use>,
    /// Footnotes that were typed inside a scope. They belong to the lesson, whose text does not vary.
    hoisted: Vec<(Node<Syntax>, Secrecy)>,
    /// Those that the formulae so far have defined.
    macros: Macros,
    /// The first directive that holds one which it may not.
    misplaced_in: Option<Id>,
    source: &'a Source,
    faults: &'a mut Vec<Fault>,
}

pub(super) fn resolve(parsed: Parsed, citations: &Citations, faults: &mut Vec<Fault>) -> Resolved {
    let (earlier, has_spare_fence) = (faults.len(), faults.iter().any(is_spare_fence));
    let is_glossary = !citations.glossary.is_empty();
    let mut resolver = Resolver {
        lesson: Resolved { is_glossary, is_private: parsed.is_private, ..Resolved::default() },
        footnotes: Footnotes::reached_from(parsed.lists.iter().flatten().chain([&parsed.body])),
        uses: Vec::new(),
        hoisted: Vec::new(),
        macros: Macros::default(),
        misplaced_in: None,
        source: parsed.source,
        faults,
    };
    let secrecy = if parsed.is_private { Secrecy::Private } else { Secrecy::Public };
    let top = Position { parent: None, owner: None, secrecy, sees_own_value: false, in_container: false };
    let mut body = resolver.nodes(parsed.body, top);
    while let Some((footnote, secrecy)) = resolver.hoisted.pop() {
        body.extend(resolver.node(footnote, Position { secrecy, ..top }));
    }
    let lists = parsed.lists.map(|list| list.into_iter().map(|line| resolver.nodes(line, top)).collect());
    resolver.footnotes.check(resolver.faults);
    if any_error(resolver.faults) {
        parsed.source.files().for_each(|(_, file)| resolver.lesson.names.excuse_words_on_fences(&file.text));
    }
    // A name is known above its directive too, so none is looked up until all are defined.
    for used in resolver.uses {
        if !parsed.has_gap || resolver.lesson.names.get(used.position.owner, &used.name.text).is_some() {
            uses::link(&mut resolver.lesson, &used, resolver.faults);
        }
    }
    let mut lesson = Resolved { body, lists, ..resolver.lesson };
    answers::trace(&mut lesson);
    references::link(&mut lesson, citations, !parsed.has_gap, faults);
    // What follows that fence is misread. The first fault shows where that starts, and the rest would mislead.
    if has_spare_fence {
        faults.truncate(earlier + 1);
        lesson.declarations.iter_mut().for_each(|declaration| declaration.is_sound = false);
    }
    lesson
}

impl Resolver<'_> {
    fn nodes(&mut self, nodes: Vec<Node<Syntax>>, position: Position) -> Items {
        self.faults.extend(addresses::broken_link(&nodes));
        let mut items = Items::new();
        let mut targets = Vec::new();
        for node in nodes {
            if let Node::Special(Syntax::Target(target)) = node {
                items.extend(self.anchor(&target, position));
                targets.extend(target.title.is_none().then_some(target.label));
                continue;
            }
            let item = self.node(node, position);
            for label in targets.drain(..).filter(|_| position.owner.is_none()) {
                if let Some(Node::Special(Item::Directive(id))) = item
                    && self.lesson.declarations[id].kind.noun.is_some()
                    && self.lesson.labels.named.get(&label.text) != Some(&id)
                {
                    self.label(&label, id);
                    self.lesson.labels.targets.insert(label.text);
                }
            }
            items.extend(item);
        }
        if position.owner.is_none() {
            items.iter().for_each(|item| self.lesson.labels.note(item, position.secrecy));
        }
        items
    }

    /// A question may stand on a page several times, so nothing in it has an id.
    fn anchor(&mut self, Target { label, title }: &Target, position: Position) -> Option<Node<Item>> {
        if position.owner.is_some() {
            return None;
        }
        self.faults.extend(self.lesson.heading_ids.reserve(&label.text, label.whole()));
        let heading = Heading { title: title.as_ref().unwrap_or(&label.text).clone(), secrecy: position.secrecy };
        self.lesson.labels.headings.insert(label.text.clone(), heading);
        Some(Node::Leaf(Leaf::Html(format!("<span class=\"target\" id=\"{}\"></span>", label.text), label.whole())))
    }

    fn node(&mut self, node: Node<Syntax>, mut position: Position) -> Option<Node<Item>> {
        if position.secrecy < Secrecy::Private {
            self.faults.extend(markings::check(&node));
        }
        if let Node::Element(Tag::Footnote(label, _), _) = &node {
            position.secrecy = position.secrecy.max(self.footnotes.secrecy(label));
        }
        match node {
            Node::Leaf(leaf) => {
                if let Leaf::FootnoteMark(label, span) = &leaf {
                    self.footnotes.mark(label, *span, position.secrecy);
                    if self.lesson.is_on_slide(position.parent) {
                        let hint = "say it on the slide, or in a `teacher` panel there";
                        self.faults.push(Fault::error(*span, "a slide cannot have a footnote").hint(hint));
                    }
                }
                match (&leaf, position.parent) {
                    (Leaf::Listing { code, .. } | Leaf::Code(code), Some(parent)) => {
                        self.refuse_gap(code, self.lesson.declarations[parent].span, position);
                    }
                    (Leaf::Html(html, span), _) => self.refuse_gap(html, *span, position),
                    _ => {}
                }
                Some(Node::Leaf(leaf))
            }
            Node::Element(Tag::Footnote(..), _)
                if position.owner.or(self.lesson.composer_of(position.parent)).is_some() =>
            {
                self.hoisted.push((node, position.secrecy));
                None
            }
            Node::Element(tag, children) => {
                self.check_element(&tag, &children, position);
                let children = self.nodes(children, Position { in_container: true, ..position });
                let (Tag::Link(destination) | Tag::Image(destination)) = &tag else {
                    return Some(Node::Element(tag, children));
                };
                let Some(address) = keep_all(addresses::template(destination, self.source), self.faults)? else {
                    return Some(Node::Element(tag, children));
                };
                self.note_uses(address.names(), position, false);
                Some(Node::Special(Item::Addressed(tag, address, children)))
            }
            Node::Special(syntax) => self.item(syntax, position).map(Node::Special),
        }
    }

    fn check_element(&mut self, tag: &Tag, children: &[Node<Syntax>], position: Position) {
        let fault = match tag {
            Tag::Heading { id: Some(id), span, .. } => self.lesson.heading_ids.reserve(id, *span),
            Tag::Footnote(label, span) => self.footnotes.define(label, *span, position.secrecy),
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
            Syntax::Target(_) => None,
            Syntax::Reference(mention) => Some(self.mention(mention, false, position)),
            Syntax::Term(mention) => Some(self.mention(mention, true, position)),
            Syntax::Eval(source) => {
                let expression = keep_all(Expression::parse(&source), self.faults)?;
                self.note_eval(&expression, position);
                Some(Item::Eval(expression))
            }
            Syntax::Gap(source) => self.gap(&source, position),
            Syntax::Maths { latex, block } => {
                self.refuse_gap(&latex.text, latex.whole(), position);
                let latex = keep(self.macros.expand(&latex), self.faults)?;
                if latex.text.trim().is_empty() {
                    return None;
                }
                let maths = keep_all(Maths::read(latex, block), self.faults)?;
                self.faults.extend(maths.run_together());
                maths.expressions().for_each(|expression| self.note_eval(expression, position));
                Some(Item::Maths(maths))
            }
            Syntax::Directive(directive) => match directives::kind(&directive.kind) {
                Some(kind @ Kind { body: Body::Definitions(_), .. }) => {
                    for definition in definitions::split(&directive, self.faults) {
                        self.declare(definition, kind, position);
                    }
                    None
                }
                Some(kind) => Some(Item::Directive(self.declare(*directive, kind, position))),
                None => {
                    self.refuse_unknown(&directive, position);
                    None
                }
            },
        }
    }

    fn gap(&mut self, source: &Excerpt, position: Position) -> Option<Item> {
        let is_posed = !position.sees_own_value && self.lesson.composer_of(position.parent).is_none();
        let Some(owner) = position.owner.filter(|_| is_posed) else {
            let fault = Fault::error(source.whole(), "a gap belongs in what a question or a part asks");
            self.faults.push(fault.hint("move it into one, outside any solution or choice; `{eval}` prints a value"));
            return None;
        };
        let expression = keep_all(Expression::parse(source), self.faults)?;
        let secrecy = position.secrecy.max(secrecy_of_answers(&self.lesson, owner));
        self.note_uses(expression.names.iter(), Position { secrecy, ..position }, false);
        let asker = self.lesson.part_around(position.parent).unwrap_or(owner);
        self.lesson.declarations[asker].gaps.push(expression.clone());
        Some(Item::Gap(expression))
    }

    /// Text that is not Markdown would print a gap as it is typed, with its answer.
    fn refuse_gap(&mut self, text: &str, span: Span, position: Position) {
        if position.owner.is_some() && text.contains("{gap}`") {
            let fault = Fault::error(span, "this has a gap outside Markdown, where its answer would be printed");
            self.faults.push(
                fault.hint("a gap stands in a sentence or a Markdown table, and not in maths, code, HTML or an option"),
            );
        }
    }

    fn mention(&mut self, mention: Mention, is_term: bool, Position { parent, secrecy, .. }: Position) -> Item {
        self.lesson.mentions.push(Mentioned { mention, is_term, parent, secrecy });
        Item::Mention(self.lesson.mentions.len() - 1)
    }

    /// Lets references name a directive, by its result's name or its `:name:`.
    fn label(&mut self, name: &Excerpt, id: Id) {
        let span = name.whole();
        let name = unquoted(&name.text);
        let fault = if name.is_empty() || !name.chars().all(Target::is_label_part) {
            Fault::error(span, format!("`{name}` cannot be a name")).hint("use letters, digits, `-` and `_`")
        } else if self.lesson.labels.named.insert(name.into(), id).is_some() {
            Fault::error(span, format!("something else is already called `{name}`")).hint("give each its own name")
        } else {
            return;
        };
        self.faults.push(fault);
    }

    fn terms(&mut self, directive: &Directive, position: Position) -> Vec<(Defined, Items)> {
        let mut defined = Vec::new();
        for (names, meaning) in terms::split(directive, self.faults) {
            let nodes = parse_inline(&meaning, &VOCABULARY, self.faults);
            terms::check_meaning(&nodes, self.faults);
            let earlier_uses = self.uses.len();
            // Other lessons show it, and do not know this one's macros.
            let macros = std::mem::take(&mut self.macros);
            let items = self.nodes(nodes, position);
            self.macros = macros;
            for Use { name, .. } in self.uses.drain(earlier_uses..) {
                let fault = Fault::error(name.span, "a term's meaning cannot use the values of a lesson");
                self.faults.push(fault.hint("it is shown in other lessons too; give the example in the text instead"));
            }
            let span = names[0].whole();
            let is_private = position.secrecy != Secrecy::Public;
            let names = names.into_iter().map(|name| name.text).collect();
            defined.push((Defined { names, meaning: meaning.text, span, is_private }, items));
        }
        defined
    }

    fn note_eval(&mut self, expression: &Expression, position: Position) {
        self.note_uses(expression.names.iter(), position, false);
        if let Some(owner) = position.owner.filter(|_| !position.sees_own_value) {
            self.lesson.declarations[owner].evals.push(expression.clone());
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
            self.lesson.declarations[parent].is_sound = false;
        }
    }

    fn declare(&mut self, directive: Directive, kind: &'static Kind, position: Position) -> Id {
        let id = self.lesson.declarations.len();
        let (Reading { options, mut inputs, mut faults }, pending) =
            api::read(kind, directive.span, &directive.settings, &directive.body);
        let figure = directive.argument.as_ref().filter(|_| kind.argument == Argument::Figure);
        inputs.extend(figure.map(|figure| ("of", figure.text.clone())));
        if directive.broken {
            // Its body holds the rest of the lesson, so faults in that would mislead.
            faults.clear();
        }
        let around = std::iter::successors(position.parent, |&id| self.lesson.declarations[id].parent);
        let around: Vec<&Kind> = around.map(|id| self.lesson.declarations[id].kind).collect();
        if let Some(fault) = placement::check(kind, directive.span, &around, position.in_container) {
            self.misplaced_in = self.misplaced_in.or(position.parent);
            faults.push(fault);
        }
        let misplaced = placement::check_contents(kind, &directive).or_else(|| placement::check_ending(&directive));
        faults.extend(misplaced.filter(|_| !directive.broken));
        if directive.children.is_empty() {
            self.refuse_gap(&directive.body.text, directive.span, position);
        }
        let name = keep(given_name(&directive, kind), &mut faults).flatten();
        let name =
            name.filter(|name| keep(self.lesson.names.define(position.owner, name, id, kind), &mut faults).is_some());
        let given =
            [NAME, LABEL].into_iter().find_map(|option| options.get(&option).and(directive.setting(option.name())));
        let given = given.map(|setting| &setting.value);
        if let Some(label) = name.or(given).filter(|_| kind.noun.is_some() && position.owner.is_none()) {
            self.label(label, id);
        }
        let own = self.position_in(id, kind, position);
        if own.secrecy < Secrecy::Private {
            faults.extend(markings::check_directive(&directive));
        }
        let terms = if matches!(kind.body, Body::Terms) { self.terms(&directive, own) } else { Vec::new() };
        let mut placing = [REPEAT.name(), LEVEL.name(), LEVELS.name(), HIDDEN.name()].into_iter();
        let has_computed_place =
            placing.any(|option| directive.setting(option).is_some_and(|given| find_eval(&given.value.text).is_some()));
        let inside =
            if kind.scoping.is_some() { Position { owner: Some(id), sees_own_value: false, ..own } } else { own };
        if !directive.broken {
            for setting in directive.settings.iter().filter(|setting| setting.name != CAPTION.name()) {
                self.refuse_gap(&setting.value.text, setting.span(), inside);
            }
            self.note_uses(pending.iter().flat_map(|pending| pending.names()), own, true);
            if let Some(figure) = figure {
                self.note_uses(
                    [&Name { text: figure.text.clone(), span: directive.span, path: Vec::new() }],
                    own,
                    true,
                );
            }
            for (name, option) in options.names() {
                let sees_own_value = inside.sees_own_value || option.sees_own_value;
                self.note_uses([name], Position { sees_own_value, ..inside }, true);
                self.note_uses(option.is_shown.then_some(name), inside, false);
            }
        }
        let mut valuing = kind.scoping.iter().flat_map(|own| own.also_valued_by.iter().chain([&own.own_value]));
        let is_own_value_given = valuing.any(|option| directive.setting(option).is_some());
        let is_practised = api::is_practised(&directive);
        let prefix =
            position.owner.map(|owner| format!("{}.", self.lesson.declarations[owner].key)).unwrap_or_default();
        self.lesson.declarations.push(Declaration {
            kind,
            span: directive.span,
            key: match name {
                Some(name) => format!("{prefix}{}", name.text),
                None => self.lesson.names.unnamed_key(&prefix, &directive, kind),
            },
            is_named: name.is_some(),
            parent: position.parent,
            end: id + 1,
            owner: position.owner,
            secrecy: own.secrecy,
            is_sound: faults.is_empty() && !directive.broken,
            argument: directive.argument.as_ref().map(|argument| argument.text.clone()).unwrap_or_default(),
            typed_options: directive.typed_options(),
            options,
            pending,
            inputs,
            body: directive.body,
            title: Vec::new(),
            caption: Vec::new(),
            children: Vec::new(),
            terms,
            gaps: Vec::new(),
            evals: Vec::new(),
            anchor: None,
            number: None,
            has_computed_place,
            is_practised,
            is_posed: position.owner.is_some() && !own.sees_own_value,
            in_answer: Vec::new(),
            bears_on: Vec::new(),
            reads: Vec::new(),
            prints: Vec::new(),
            needs: Vec::new(),
            cites: Vec::new(),
        });
        self.faults.append(&mut faults);
        let public_macros = (kind.privacy == Privacy::Everything).then(|| self.macros.clone());
        self.lesson.declarations[id].title = self.nodes(directive.title, inside);
        self.lesson.declarations[id].caption = self.nodes(directive.caption, inside);
        self.lesson.declarations[id].children = match directive.broken {
            true => self.unclosed_contents(id, directive.children, inside),
            false => self.nodes(directive.children, inside),
        };
        if let Some(macros) = public_macros {
            self.macros = macros;
        }
        self.lesson.declarations[id].end = self.lesson.declarations.len();
        let has_gaps = !self.lesson.declarations[id].gaps.is_empty();
        if let Some(scoping) = kind.scoping
            && (is_own_value_given
                || has_gaps
                || self.lesson.inside(id).any(|inner| self.lesson.declarations[inner].kind.makes_answer))
        {
            self.lesson.names.define_own_value(id, scoping.own_value, kind);
        }
        id
    }

    /// They run on into the rest of the lesson, so their faults would mislead. But the first directive that is out of
    /// place shows which fence should have closed before it.
    fn unclosed_contents(&mut self, id: Id, nodes: Vec<Node<Syntax>>, inside: Position) -> Items {
        let (faults, uses) = (self.faults.len(), self.uses.len());
        self.misplaced_in = None;
        let items = self.nodes(nodes, inside);
        self.faults.truncate(faults);
        self.uses.truncate(uses);
        let own = self.lesson.declarations[id].span;
        let reported = self.faults.iter_mut().find(|fault| fault.message == UNCLOSED && fault.span.contains(own));
        if let Some((fault, open)) = reported.zip(self.misplaced_in.filter(|open| *open != id)) {
            fault.span = self.lesson.declarations[open].span;
        }
        items
    }

    /// The position just inside a directive that stands at `outside`.
    fn position_in(&self, id: Id, kind: &Kind, outside: Position) -> Position {
        let is_practice = outside.owner.is_some_and(|owner| self.lesson.declarations[owner].is_practised);
        Position {
            parent: Some(id),
            owner: outside.owner,
            secrecy: outside.secrecy.within(kind, is_practice),
            sees_own_value: outside.sees_own_value || kind.privacy == Privacy::Everything,
            in_container: false,
        }
    }
}
