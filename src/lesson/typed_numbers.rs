//! The mistake that oddrow exists to end: a number typed in prose that a directive computes.

use std::collections::HashMap;

use super::resolved::{Item, Resolved};
use super::scope::Scope;
use crate::diagnostic::{Fault, Span};
use crate::locale::Words;
use crate::markdown::{Leaf, Node};
use crate::value::{Key, Value};

const FEWEST_DIGITS: usize = 3;

/// A distinctive number in prose.
struct Typed {
    as_typed: String,
    digits: String,
    span: Span,
    private: bool,
    in_maths: bool,
}

/// The numbers in one stretch of text. Decimals, and digits that are part of a word, are not among them.
/// With no `group_mark`, the text is LaTeX.
fn find(text: &str, span: Span, group_mark: Option<&str>, private: bool) -> Vec<Typed> {
    let mut found = Vec::new();
    let run = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 0;
    while let Some(start) = text.as_bytes()[end..].iter().position(u8::is_ascii_digit).map(|at| end + at) {
        end = start + run(&text[start..]);
        let marks = [group_mark.unwrap_or("{,}"), "\u{a0}", "\u{202f}", "\u{2009}"];
        while let Some(mark) = marks
            .iter()
            .find(|mark| !mark.is_empty() && text[end..].strip_prefix(**mark).is_some_and(|rest| run(rest) == 3))
        {
            end += mark.len() + 3;
        }
        let digits: String = text[start..end].chars().filter(char::is_ascii_digit).collect();
        if digits.len() >= FEWEST_DIGITS && !joins(text[..start].chars().rev()) && !joins(text[end..].chars()) {
            let exact = span.start + text.len() == span.end;
            let span = if exact { (span.start + start..span.start + end).into() } else { span };
            found.push(Typed {
                as_typed: text[start..end].into(),
                digits,
                span,
                private,
                in_maths: group_mark.is_none(),
            });
        }
    }
    found
}

/// Whether what stands beside a number makes it part of something longer.
fn joins(mut beside: impl Iterator<Item = char>) -> bool {
    match beside.next() {
        Some('.' | ',') => beside.next().is_some_and(|c| c.is_ascii_digit()),
        other => other.is_some_and(|c| c.is_ascii_alphabetic()),
    }
}

/// The numbers in these nodes, and in the directives among them.
fn find_all(lesson: &Resolved, nodes: &[Node<Item>], group_mark: &str, private: bool, found: &mut Vec<Typed>) {
    for node in nodes {
        match node {
            Node::Leaf(Leaf::Text(text, span)) => found.extend(find(text, *span, Some(group_mark), private)),
            Node::Special(Item::Maths(maths)) => {
                found.extend(find(&maths.typed_text(), maths.source.whole(), None, private));
            }
            Node::Special(Item::Directive(id)) => {
                let directive = &lesson.declarations[*id];
                for markdown in [&directive.title, &directive.caption, &directive.children] {
                    find_all(lesson, markdown, group_mark, directive.is_private(), found);
                }
            }
            Node::Special(Item::Addressed(_, _, children)) => find_all(lesson, children, group_mark, private, found),
            other => find_all(lesson, other.children(), group_mark, private, found),
        }
    }
}

pub(super) fn warn(lesson: &Resolved, scope: &Scope, words: &Words, faults: &mut Vec<Fault>) {
    let mut typed = Vec::new();
    for nodes in lesson.lists.iter().flatten().chain([&lesson.body]) {
        find_all(lesson, nodes, words.group_mark(), lesson.is_private, &mut typed);
    }
    if typed.is_empty() {
        return;
    }
    // The best to offer is one that pupils may use and that has a name already.
    let mut results: Vec<_> = lesson.declarations.iter().enumerate().collect();
    results.sort_by_key(|(_, result)| (result.is_secret(), !result.is_named));
    let mut computed = HashMap::new();
    for (id, result) in results {
        let Some(evaluated) = scope.result(id) else { continue };
        gather(&evaluated.value, &mut String::new(), &mut |digits, path| {
            computed.entry(digits).or_insert_with(|| (result, path.to_owned()));
        });
    }
    for number in typed {
        let Some((result, path)) = computed.get(&number.digits) else { continue };
        if result.is_secret() && !number.private {
            continue;
        }
        let offer = if result.is_named {
            format!("write {}", number.in_role("eval", &format!("{}{path}", result.key)))
        } else {
            format!(
                "give that `{}` a name, and write {}",
                result.kind.name,
                number.in_role("eval", &format!("NAME{path}"))
            )
        };
        let excuse = format!("if it is only a coincidence, write {}", number.in_role("typed", &number.as_typed));
        let message = format!("{} is typed here, but this lesson computes it", number.as_typed);
        faults.push(Fault::warning(number.span, message).hint(offer).hint(excuse));
    }
}

impl Typed {
    /// A role as it would be written in this number's place.
    fn in_role(&self, role: &str, inside: &str) -> String {
        if self.in_maths { format!("`\\{role}{{{inside}}}`") } else { format!("{{{role}}}`{inside}`") }
    }
}

fn gather(value: &Value, path: &mut String, found: &mut impl FnMut(String, &str)) {
    let mut inside = |step: String, item: &Value| {
        path.push_str(&step);
        gather(item, path, found);
        path.truncate(path.len() - step.len());
    };
    let is_small = |item: &Value| matches!(item, Value::Int(number) if number.bits() < 7);
    match value.plain() {
        Value::List(items) => items
            .iter()
            .enumerate()
            .filter(|(_, item)| !is_small(item))
            .for_each(|(at, item)| inside(format!("[{at}]"), item)),
        Value::Map(entries) => entries.iter().for_each(|(key, item)| {
            inside(if let Key::Int(_) = key { format!("[{key}]") } else { format!(".{key}") }, item)
        }),
        Value::Int(number) => found(number.magnitude().to_string(), path),
        Value::Text(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => found(text.to_string(), path),
        _ => {}
    }
}
