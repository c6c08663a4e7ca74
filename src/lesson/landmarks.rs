//! What a translation must keep of its original, so that it gives pupils no more than that does.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::resolved::Resolved;
use crate::diagnostic::{Fault, Span};
use crate::directives::api::{BLANK, HIDDEN, Privacy, REVEAL, is_concealing};
use crate::markdown::{Node, Tag};
use crate::source::Source;

/// A heading or a directive, outside any private panel.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Landmark {
    /// Empty for a heading.
    kind: String,
    name: Option<String>,
    span: Span,
    is_private_panel: bool,
    /// How many of its parts it is told to hide from pupils.
    concealed: usize,
}

pub(super) fn landmarks(lesson: &Resolved) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    for node in &lesson.body {
        if let Node::Element(Tag::Heading { span, .. }, _) = node {
            landmarks.push(Landmark { span: *span, ..Landmark::default() });
        }
    }
    for declaration in &lesson.declarations {
        if declaration.parent.is_some_and(|parent| lesson.declarations[parent].is_private()) {
            continue;
        }
        let kind = declaration.kind;
        let concealed = match declaration.options.get_ref(&BLANK) {
            _ if declaration.is_private() => 0,
            _ if declaration.options.get(&HIDDEN) == Some(true) => usize::MAX,
            Some(headings) => headings.len(),
            None if declaration.is_posed && !declaration.options.has(&REVEAL) => 1,
            None => is_concealing(&declaration.inputs).into(),
        };
        landmarks.push(Landmark {
            kind: kind.name.into(),
            name: declaration.is_named.then(|| declaration.key.clone()),
            span: declaration.span,
            is_private_panel: kind.privacy == Privacy::Everything && kind.holds_markdown(),
            concealed,
        });
    }
    landmarks.sort_by_key(|landmark| landmark.span.start);
    landmarks
}

/// An error for each kind of private panel that a translation has fewer of, and for each figure that has stopped hiding
/// its answer. `start` is where the translation's Markdown starts.
pub(crate) fn lost_in_translation(
    own: &[Landmark],
    start: usize,
    theirs: &[Landmark],
    original: &Source,
) -> Vec<Fault> {
    let place = |landmark: &Landmark| {
        let offset = landmark.span.start;
        format!("{}:{}", original.file_at(offset).0.name, original.line_at(offset))
    };
    let mut faults = Vec::new();
    // The two run alike up to here, so the loss is likely to be just after it.
    let agreed = own.iter().zip(theirs).take_while(|(own, theirs)| own.kind == theirs.kind).count();
    let near = own[..agreed].last().map_or((start..start).into(), |landmark| landmark.span);
    let mut kinds = HashSet::new();
    for panel in theirs[agreed..].iter().filter(|landmark| landmark.is_private_panel) {
        let count = |all: &[Landmark]| all.iter().filter(|landmark| landmark.kind == panel.kind).count();
        if kinds.insert(&panel.kind) && count(own) < count(theirs) {
            let kind = &panel.kind;
            let message = format!("after this, the translation has lost a `{kind}` panel, so pupils may see its text");
            let counts = format!("it has {} and its original has {}; see {}", count(own), count(theirs), place(panel));
            let hint =
                format!("put the text between `:::{{{kind}}}` and `:::`; if it is left out, keep an empty panel");
            faults.push(Fault::error(near, message).hint(counts).hint(hint));
        }
    }
    for figure in theirs.iter().filter(|landmark| landmark.concealed > 0) {
        if let Some(twin) = twin_of(figure, theirs, own).filter(|twin| twin.concealed < figure.concealed) {
            let message = format!("this shows pupils the answer that its original hides, at {}", place(figure));
            faults.push(Fault::error(twin.span, message).hint("give it the same `:blank:`, `:hidden:` and `:reveal:`"));
        }
    }
    faults
}

/// The translation's figure of the same name, or else in the same place among as many of its kind.
fn twin_of<'l>(figure: &Landmark, theirs: &'l [Landmark], own: &'l [Landmark]) -> Option<&'l Landmark> {
    let namesake = own.iter().find(|twin| twin.name.is_some() && twin.name == figure.name);
    namesake.or_else(|| {
        let of_its_kind = |all: &'l [Landmark]| Vec::from_iter(all.iter().filter(|other| other.kind == figure.kind));
        let theirs = of_its_kind(theirs);
        let own = of_its_kind(own);
        let place = theirs.iter().position(|other| std::ptr::eq(*other, figure))?;
        (own.len() == theirs.len()).then(|| own[place])
    })
}
