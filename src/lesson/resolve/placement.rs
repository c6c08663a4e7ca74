//! Where a directive may stand.

use crate::diagnostic::{Fault, Span};
use crate::directives;
use crate::directives::api::{Body, Declared, Kind, LEVEL, Placement, REPEAT};
use crate::markdown::{Directive, Node, Syntax, Tag};

/// `around` holds the directives around it, from the inside out. `in_container` is whether a list, a quote or a
/// footnote stands between it and the first of them.
pub(super) fn check(kind: &Kind, span: Span, around: &[&Kind], in_container: bool) -> Option<Fault> {
    let inside = |outer: &Kind| Fault::error(span, format!("`{}` cannot stand inside a {}", kind.name, outer.name));
    for outer in around {
        let mut refused = outer.scoping.into_iter().flat_map(|scoping| scoping.refuses);
        if let Some((_, hint)) = refused.find(|(refused, _)| refused.name == kind.name) {
            return Some(inside(outer).hint(*hint));
        }
    }
    let stands_alone = kind.varies || kind.prints || matches!(kind.body, Body::Code);
    if let Some(outer) = around.iter().find(|outer| stands_alone && outer.composes_itself) {
        return Some(inside(outer).hint(format!("close the {} first, or move this above it", outer.name)));
    }
    let is_for_page = kind.varies || kind.prints || kind.is_plan || matches!(kind.body, Body::Terms);
    if let Some(outer) = around.iter().find(|outer| is_for_page && outer.is_slide) {
        return Some(
            inside(outer).hint("move it out; a slide asks in plain words, and has its answer in a `solution`"),
        );
    }
    let is_in = |outer: &Kind| around.iter().any(|kind| kind.name == outer.name);
    let is_directly_in = |outer: &Kind| around.first().is_some_and(|parent| parent.name == outer.name);
    let move_in = "move it into one, or remove it";
    let (rule, hint) = match kind.placement {
        Placement::Alone if in_container || !around.is_empty() => {
            let place = around.first().map_or("a list or a quote".into(), |outer| with_article(outer));
            (format!("cannot stand inside {place}"), "close that first, or move this out of it".to_owned())
        }
        Placement::Inside(outers) | Placement::AtTopOf(outers) if !outers.iter().any(|outer| is_in(outer)) => {
            (format!("belongs inside {}", with_article(outers[0])), move_in.to_owned())
        }
        Placement::AtTopOf(outers) if !outers.iter().any(|outer| is_directly_in(outer)) || in_container => {
            let hint = format!("put it directly in the {}", outers[0].name);
            let place = around
                .first()
                .filter(|_| !in_container)
                .map_or("a list or a quote".into(), |outer| with_article(outer));
            (format!("cannot stand inside {place}"), hint)
        }
        Placement::DirectlyInside(outer) if !is_directly_in(outer) => {
            (format!("belongs directly inside {}", with_article(outer)), "move it into one, outside any panel".into())
        }
        Placement::Outside(outers) => {
            let outer = outers.iter().find(|outer| is_in(outer))?.name;
            (format!("cannot stand inside a {outer}"), format!("close the {outer} first, or move this above it"))
        }
        _ => return None,
    };
    Some(Fault::error(span, format!("`{}` {rule}", kind.name)).hint(hint))
}

/// An error for the first thing in a directive that is not of the one kind that it holds, or that would place itself.
pub(super) fn check_contents(kind: &Kind, directive: &Directive) -> Option<Fault> {
    let held = kind.holds_only?;
    directive.children.iter().find_map(|node| match node {
        Node::Special(Syntax::Directive(inner)) if inner.kind == held.name => {
            let setting = [REPEAT.name(), LEVEL.name()].into_iter().find_map(|option| inner.setting(option))?;
            let message = format!("`:{}:` cannot be used in {}", setting.name, with_article(kind));
            Some(Fault::error(setting.span(), message).hint(format!("remove it; the `{}` decides that", kind.name)))
        }
        other => {
            let span = if let Node::Special(Syntax::Directive(inner)) = other { inner.span } else { directive.span };
            let message = format!("{} holds nothing but `{}` directives", with_article(kind), held.name);
            Some(Fault::error(span, message).hint("move anything else above it"))
        }
    })
}

/// Choices are printed at the end of what asks them, so it is an error if text follows one.
pub(super) fn check_ending(directive: &Directive) -> Option<Fault> {
    let is_choice =
        |inner: &Directive| directives::kind(&inner.kind).is_some_and(|kind| kind.makes_answer && !kind.is_part);
    let last_text = directive.children.iter().rposition(|node| matches!(node, Node::Element(Tag::Paragraph, _)))?;
    let choice = directive.children[..last_text].iter().rev().find_map(|node| match node {
        Node::Special(Syntax::Directive(inner)) if is_choice(inner) => Some(inner),
        _ => None,
    })?;
    let fault = Fault::error(choice.span, "the text after this choice would be printed before it");
    Some(fault.hint("move that text above the choices, or give it a `part` of its own"))
}

fn with_article(kind: &Kind) -> String {
    format!("{} `{}`", if kind.name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }, kind.name)
}
