//! Text that its author has marked as private in a way that hides nothing, such as a class or a title.

use std::sync::LazyLock;

use regex::Regex;

use crate::diagnostic::{Fault, Span};
use crate::markdown::{Directive, Leaf, Node, Syntax, Tag, raw_html};

const TEACHERS: &str = "(?:teachers?|instructors?|tutors?|staff|profesor(?:es|ado)?|docentes?)";

/// A class or an attribute, as its letters alone: `teacher-only`, `forTeachers`, `answer_key`.
static PRIVATE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let private = format!("{TEACHERS}|private|secret|confidential|solutions?|(?:lesson)?plan|answerkey|markscheme");
    regex(&format!("^(?:for|only|is|panel)?(?:{private})(?:only|notes?|copy|guide)?$"))
});

/// A title, as its letters alone: "Teachers only", "Notes for the teacher".
static PRIVATE_TITLE: LazyLock<Regex> = LazyLock::new(|| {
    let titles = [
        format!("(?:for)?(?:the)?{TEACHERS}(?:only|notes?)"),
        format!("(?:only|notes?)?(?:for|to)(?:the)?{TEACHERS}"),
        format!("(?:s[oó]lo|notas?)?para(?:el|los)?{TEACHERS}"),
        "notfor(?:pupils|students)|confidential|private(?:notes?)|answerkey|markscheme".into(),
    ];
    regex(&format!("^(?:{})$", titles.join("|")))
});

/// The title of a panel, which unlike a heading may be no more than "Teacher".
static PRIVATE_LABEL: LazyLock<Regex> = LazyLock::new(|| regex(&format!("^(?:(?:the)?{TEACHERS}|private)$")));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// An error if a node that pupils would see is marked as not theirs.
pub(super) fn check(node: &Node<Syntax>) -> Option<Fault> {
    match node {
        Node::Leaf(Leaf::Html(html, span)) => in_html(html, *span),
        Node::Element(Tag::Heading { span, .. }, words) => {
            is_private_title(&Node::plain(words, &Syntax::words)).then(|| refusal(*span, "heading"))
        }
        _ => None,
    }
}

/// As [`check`], for a directive that is public itself.
pub(super) fn check_directive(directive: &Directive) -> Option<Fault> {
    if let Some(class) = directive.setting("class").filter(|class| has_private_name(&class.value.text)) {
        return Some(refusal(class.span(), "class"));
    }
    let title = directive.argument.as_ref().filter(|_| !directive.title.is_empty())?;
    let is_private = is_private_title(&title.text) || PRIVATE_LABEL.is_match(&letters(&title.text));
    is_private.then(|| refusal(title.whole(), "title"))
}

fn is_private_title(title: &str) -> bool {
    PRIVATE_TITLE.is_match(&letters(title))
}

fn has_private_name(names: &str) -> bool {
    names.split([' ', '\t', '\n', ',']).any(|name| PRIVATE_NAME.is_match(&letters(name)))
}

fn in_html(html: &str, span: Span) -> Option<Fault> {
    raw_html::tags(html).find_map(|tag| {
        let start = span.start + tag.start;
        let place = Span::from(start..start + tag.typed.len());
        if has_private_name(&tag.name) {
            return Some(refusal(place, "tag"));
        }
        tag.attributes.iter().find_map(|attribute| match attribute.name.trim_start_matches("data-") {
            "class" => has_private_name(&attribute.value).then(|| refusal(place, "class")),
            "audience" | "for" | "only" | "visibility" | "role" if tag.name != "label" => {
                has_private_name(&attribute.value).then(|| refusal(place, "attribute"))
            }
            name => has_private_name(name).then(|| refusal(place, "attribute")),
        })
    })
}

fn refusal(span: Span, mark: &str) -> Fault {
    let article = if mark.starts_with('a') { "an" } else { "a" };
    Fault::error(span, format!("{article} {mark} keeps nothing from pupils"))
        .hint("put the text in a private panel, opened with `:::{teacher}` or `:::{solution}`")
        .hint(format!("if pupils are meant to see it, choose another {mark}"))
}
