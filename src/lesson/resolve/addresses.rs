//! `{eval}` in the address of a link or an image.

use crate::diagnostic::{Checked, Fault};
use crate::expr::Template;
use crate::markdown::{Destination, Excerpt, Leaf, Node, Syntax};
use crate::source::Source;
use crate::typing::find_eval;

pub(super) fn template(destination: &Destination, lesson: &Source) -> Checked<Option<Template>> {
    let Destination { url, title, span, .. } = destination;
    if find_eval(title).is_some() {
        let fault = Fault::error(*span, "`{eval}` does not work in a link's title");
        return Err(fault.hint("put the value in the link's text or its address").into());
    }
    if find_eval(url).is_none() {
        return Ok(None);
    }
    // The address of a reference link is typed elsewhere, and then faults point at the link.
    let mut typed = Excerpt::default();
    match lesson.text_at(*span).and_then(|link| link.rfind(url.as_str())) {
        Some(at) => typed = Excerpt::at(span.start + at, url),
        None => typed.append_made(url, *span),
    }
    Template::parse(&typed).map(Some)
}

/// Markdown sees no link if its address has a space, as an expression often does.
pub(super) fn broken_link(siblings: &[Node<Syntax>]) -> Option<Fault> {
    siblings.windows(2).find_map(|pair| {
        let [Node::Leaf(Leaf::Text(before, _)), Node::Special(Syntax::Eval(source))] = pair else { return None };
        let (_, address) = before.rsplit_once("](")?;
        let fault = Fault::error(source.whole(), "this link's address has a space, so it would be printed as text");
        (!address.contains([')', ' ']))
            .then(|| fault.hint("put the whole address in angle brackets: `[text](<ADDRESS>)`"))
    })
}
