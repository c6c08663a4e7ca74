//! What a translation must keep of its original, so that it gives pupils no more than that does.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::resolved::{Declaration, Resolved};
use crate::diagnostic::{Fault, Span};
use crate::directives::api::{HIDDEN, Privacy, REVEAL};
use crate::markdown::{Node, Tag};
use crate::source::Source;

/// A heading or a directive, outside any private panel.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Landmark {
    /// Empty for a heading.
    kind: String,
    /// Its name, or else a hash of its options, which others may share.
    key: String,
    span: Span,
    is_private_panel: bool,
    concealed: Concealed,
}

/// What a figure is told to hide from pupils.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Concealed {
    #[default]
    Nothing,
    /// By their places, since their headings are translated.
    Columns(Vec<usize>),
    Working,
    All,
}

impl Concealed {
    fn by(figure: &Declaration) -> Self {
        let Declaration { options, kind, is_posed, .. } = figure;
        match (kind.blank_columns)(options) {
            _ if figure.is_private() => Self::Nothing,
            _ if options.get(&HIDDEN) == Some(true) => Self::All,
            Some(places) => Self::Columns(places),
            // Where it is off by default, that hides no value.
            None if options.has(&REVEAL) && options.get(&REVEAL) == Some(false) => Self::Working,
            None if *is_posed && kind.noun.is_some() && !options.has(&REVEAL) => Self::Working,
            None => Self::Nothing,
        }
    }

    fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Columns(own), Self::Columns(theirs)) => theirs.iter().all(|place| own.contains(place)),
            (Self::All, _) | (_, Self::Nothing) | (Self::Working | Self::Columns(_), Self::Working) => true,
            _ => false,
        }
    }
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
        let Declaration { kind, key, is_named, .. } = declaration;
        // An unnamed one's ends in its number among those with the same options.
        let key = if *is_named { key } else { key.trim_end_matches(|c: char| c.is_ascii_digit()) };
        landmarks.push(Landmark {
            kind: kind.name.into(),
            key: key.into(),
            span: declaration.span,
            is_private_panel: kind.privacy == Privacy::Everything && kind.holds_markdown(),
            concealed: Concealed::by(declaration),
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
    let paired = &unique_keys(own) & &unique_keys(theirs);
    for figure in theirs.iter().filter(|landmark| landmark.concealed != Concealed::Nothing) {
        let twin = twin_of(figure, theirs, own, &paired);
        if let Some(twin) = twin.filter(|twin| !twin.concealed.covers(&figure.concealed)) {
            let message = format!("this shows pupils the answer that its original hides, at {}", place(figure));
            let fault = Fault::error(twin.span, message)
                .hint("give it the same `:hidden:` and `:reveal:`, and a `:blank:` for the columns in the same places")
                .hint("if they are different figures, give each a name of its own");
            faults.push(fault);
        }
    }
    faults
}

/// The translation's figure with the same name or options. Failing that, it is among those of its kind that have no
/// such twin: the one in the same place if there are as many, or else any that hides less than every original left.
/// `paired` has the keys that stand once in each.
fn twin_of<'l>(
    figure: &Landmark,
    theirs: &'l [Landmark],
    own: &'l [Landmark],
    paired: &HashSet<&str>,
) -> Option<&'l Landmark> {
    let is_paired = |one: &Landmark| paired.contains(&*one.key);
    if is_paired(figure) {
        return own.iter().find(|twin| twin.key == figure.key);
    }
    let unpaired =
        |all: &'l [Landmark]| Vec::from_iter(all.iter().filter(|one| one.kind == figure.kind && !is_paired(one)));
    let (originals, translated) = (unpaired(theirs), unpaired(own));
    if originals.len() == translated.len() {
        return Some(translated[originals.iter().position(|other| std::ptr::eq(*other, figure))?]);
    }
    let showing = |all: &[&'l Landmark]| {
        Vec::from_iter(all.iter().copied().filter(|one| !one.concealed.covers(&figure.concealed)))
    };
    let hiding = |all: &[&'l Landmark]| all.len() - showing(all).len();
    let extra = showing(&translated).get(showing(&originals).len()).copied();
    extra.filter(|_| hiding(&translated) < hiding(&originals))
}

fn unique_keys(landmarks: &[Landmark]) -> HashSet<&str> {
    let mut seen = HashSet::new();
    let repeated: HashSet<&str> = landmarks.iter().map(|one| &*one.key).filter(|key| !seen.insert(*key)).collect();
    &seen - &repeated
}
