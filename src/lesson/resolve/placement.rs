//! Where a directive may stand.

use crate::diagnostic::{Fault, Span};
use crate::directives::api::{Kind, Placement};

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

fn with_article(kind: &Kind) -> String {
    format!("{} `{}`", if kind.name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }, kind.name)
}
