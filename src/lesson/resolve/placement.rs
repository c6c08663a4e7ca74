//! Where a directive may stand.

use crate::diagnostic::{Fault, Span};
use crate::directives::api::{Declared, Kind, LEVEL, Placement, REPEAT};
use crate::markdown::{Directive, Node, Syntax};

/// `around` holds the directives around it, from the inside out. `in_container` is whether a list, a quote or a
/// footnote stands between it and the first of them.
pub(super) fn check(kind: &Kind, span: Span, around: &[&Kind], in_container: bool) -> Option<Fault> {
    for outer in around {
        let mut refused = outer.scoping.into_iter().flat_map(|scoping| scoping.refuses);
        if let Some((_, hint)) = refused.find(|(refused, _)| refused.name == kind.name) {
            return Some(
                Fault::error(span, format!("`{}` cannot stand inside a {}", kind.name, outer.name)).hint(*hint),
            );
        }
    }
    let is_in = |outer: &Kind| around.iter().any(|kind| kind.name == outer.name);
    let is_directly_in = |outer: &Kind| around.first().is_some_and(|parent| parent.name == outer.name);
    let move_in = "move it into one, or remove it";
    let (rule, hint) = match kind.placement {
        Placement::Inside(outers) if !outers.iter().any(|outer| is_in(outer)) => {
            (format!("belongs inside {}", with_article(outers[0])), move_in.to_owned())
        }
        Placement::AtTopOf(outer) if !is_in(outer) => {
            (format!("belongs inside {}", with_article(outer)), move_in.into())
        }
        Placement::AtTopOf(outer) if !is_directly_in(outer) || in_container => {
            ("cannot stand inside a list, a quote or a panel".into(), format!("put it directly in the {}", outer.name))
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

fn with_article(kind: &Kind) -> String {
    format!("{} `{}`", if kind.name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }, kind.name)
}
