//! The mistake that oddrow exists to end: a number typed in prose that a directive computes.

use std::collections::HashMap;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::numerals::{Numeral, numerals, spaced};
use super::{Passage, Setting};
use crate::diagnostic::{Fault, Span};
use crate::directives::api::{CAPTION, Declared};
use crate::lesson::resolved::{Declaration, Resolved};
use crate::lesson::scope::Scope;
use crate::locale::{Words, say};
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Excerpt, Leaf, Node};
use crate::value::{Key, Value};

/// A shorter number is too often a coincidence, unless the value that it was has just changed.
const FEWEST_DIGITS: usize = 3;
/// Shorter numbers with spaces between them are more often a list, unless they are in threes.
const FEWEST_SPACED_DIGITS: usize = 7;

pub(crate) struct TypedNumber {
    pub as_typed: String,
    /// With no group marks, and a full stop before any decimals.
    pub digits: String,
    pub span: Span,
    is_private: bool,
    is_in_question: bool,
    in_maths: bool,
}

impl TypedNumber {
    fn new(passage: &Passage, range: Range<usize>, digits: String) -> Self {
        let Setting { is_private, owner, .. } = passage.setting;
        let as_typed = passage.text.text[range.clone()].into();
        let span = passage.text.span(range);
        Self { as_typed, digits, span, is_private, is_in_question: owner.is_some(), in_maths: passage.maths.is_some() }
    }

    /// A role as it would be written in this number's place.
    pub(crate) fn in_role(&self, role: &str, inside: &str) -> String {
        if self.in_maths { format!("`\\{role}{{{inside}}}`") } else { format!("{{{role}}}`{inside}`") }
    }
}

/// The numbers typed in digits, but not as part of a word. With `has_sizes`, those in "5x5" count too.
fn in_digits(passage: &Passage, has_sizes: bool, words: &Words) -> Vec<TypedNumber> {
    let text = &passage.text.text;
    let joins = |beside: Option<char>| beside.is_some_and(|c| c.is_ascii_alphabetic() && !(has_sizes && c == 'x'));
    let stands_alone = |Numeral { range, .. }: &Numeral| {
        !joins(text[..range.start].chars().next_back()) && !joins(text[range.end..].chars().next())
    };
    let single = numerals(text, passage.maths.is_some(), words);
    let is_one_number = |Numeral { range, digits, .. }: &Numeral| {
        digits.len() >= FEWEST_SPACED_DIGITS || text[range.clone()].split(' ').skip(1).map(str::len).eq([3])
    };
    let long = spaced(text, &single).into_iter().filter(is_one_number);
    let all = long.chain(single).filter(stands_alone);
    all.map(|Numeral { range, digits, .. }| TypedNumber::new(passage, range, digits)).collect()
}

/// Every typed number, however short and in words too, even where no eval could stand: `wording`, options, raw HTML.
pub(in crate::lesson) fn all(lesson: &Resolved, mut wording: Vec<Excerpt>, words: &Words) -> Vec<TypedNumber> {
    let mut passages = super::passages(lesson);
    // A caption is a passage already.
    let options = lesson.declarations.iter().flat_map(|declaration| declaration.options.prose());
    wording.extend(options.filter(|(name, _)| *name != CAPTION.name()).map(|(_, value)| value.clone()));
    for hole in passages.iter().flat_map(|passage| &passage.holes) {
        if let Node::Leaf(Leaf::Html(_, span)) = hole {
            wording.push_mut(Excerpt::default()).append_made(&shown_text(std::slice::from_ref(*hole), &|_| ""), *span);
        }
    }
    let setting = Setting { is_private: lesson.is_private, ..Setting::default() };
    passages.extend(wording.into_iter().map(|text| Passage { text, holes: Vec::new(), maths: None, setting }));
    let names = say!(words, "number-words");
    let mut found = Vec::new();
    let names: HashMap<&str, usize> = names.split_whitespace().zip(2..).collect();
    for passage in &passages {
        found.extend(in_digits(passage, true, words));
        for (at, word) in passage.text.text.unicode_word_indices() {
            // The end of "thirty-six" is no number of its own.
            let number = names.get(word.to_lowercase().as_str()).filter(|_| !passage.text.text[..at].ends_with('-'));
            found.extend(number.map(|number| TypedNumber::new(passage, at..at + word.len(), number.to_string())));
        }
    }
    found
}

pub(in crate::lesson) fn warn(
    lesson: &Resolved,
    passages: &[Passage],
    scope: &Scope,
    words: &Words,
    faults: &mut Vec<Fault>,
) {
    let mut typed: Vec<TypedNumber> = passages.iter().flat_map(|passage| in_digits(passage, false, words)).collect();
    typed.retain(|number| number.digits.len() >= FEWEST_DIGITS);
    if typed.is_empty() {
        return;
    }
    let computed = computed_numbers(lesson, scope);
    for number in typed {
        let Some((result, path)) = computed.get(&number.digits) else { continue };
        // A question cannot use what its copies, or another's, turn out to be.
        if result.is_secret() && !number.is_private || result.kind.varies && number.is_in_question {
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

/// By their digits, each with a result that has it and the path to it there.
fn computed_numbers<'a>(lesson: &'a Resolved, scope: &Scope) -> HashMap<String, (&'a Declaration, String)> {
    // The best to offer is one that pupils may use and that has a name already.
    let mut results: Vec<_> = lesson.declarations.iter().enumerate().collect();
    results.sort_by_key(|(_, result)| (result.is_secret(), !result.is_named));
    let mut computed = HashMap::new();
    for (id, result) in results {
        let Some(evaluated) = scope.result(id) else { continue };
        for field in &evaluated.computed.fields {
            let mut path = if evaluated.computed.is_single { String::new() } else { format!(".{}", field.name) };
            gather(&field.value, &mut path, &mut |digits, path| {
                computed.entry(digits).or_insert_with(|| (result, path.to_owned()));
            });
        }
    }
    computed
}

fn gather(value: &Value, path: &mut String, found: &mut impl FnMut(String, &str)) {
    let mut inside = |step: String, item: &Value| {
        path.push_str(&step);
        gather(item, path, found);
        path.truncate(path.len() - step.len());
    };
    // A list may hold so many of these that any short number would match one.
    let is_small = |item: &Value| match item {
        Value::Int(number) => number.bits() < 7,
        Value::Text(digits) => digits.len() <= 3,
        _ => false,
    };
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
