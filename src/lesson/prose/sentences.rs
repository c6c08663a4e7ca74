//! A lesson's sentences as they read under two sets of values, for a reviewer to compare.

use unicode_segmentation::UnicodeSegmentation;

use super::HOLE;
use crate::diagnostic::Span;
use crate::expr::Expression;
use crate::lesson::references::reference;
use crate::lesson::resolved::{Item, Resolved};
use crate::lesson::scope::Scope;
use crate::locale::Words;
use crate::markdown::{Leaf, Node};

#[derive(Clone)]
pub(crate) struct Sentence {
    pub span: Span,
    pub before: String,
    pub after: String,
    pub is_private: bool,
    /// The key of the worksheet that it stands in.
    pub printable: Option<String>,
}

/// Gives an eval's printed value, by its expression.
type Values<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A question's text is left out, since it differs on every copy.
pub(in crate::lesson) fn changed(lesson: &Resolved, before: Values, after: Values, words: &Words) -> Vec<Sentence> {
    let mut changed = Vec::new();
    for passage in super::passages(lesson).iter().filter(|passage| passage.setting.owner.is_none()) {
        // Sentences are told apart by what starts them, and a value may.
        let text = passage.text.text.replace(HOLE, "AAA");
        let mut holes = &passage.holes[..];
        for (at, sentence) in text.split_sentence_bound_indices() {
            let typed = &passage.text.text[at..at + sentence.len()];
            let (own, later) = holes.split_at(typed.matches(HOLE).count());
            holes = later;
            let [before, after] = [before, after].map(|values| {
                let fillings = own.iter().map(|hole| filling(lesson, hole, values, words)).chain([String::new()]);
                typed.split(HOLE).zip(fillings).map(|(words, filling)| words.to_owned() + &filling).collect::<String>()
            });
            if before != after {
                let first_eval = own.iter().find_map(|hole| match hole {
                    Node::Special(Item::Eval(expression)) => Some(expression.source.whole()),
                    Node::Special(Item::Maths(maths)) => Some(maths.source.whole()),
                    _ => None,
                });
                let printable = passage.setting.parent.and_then(|parent| lesson.printable_around(parent));
                changed.push(Sentence {
                    span: first_eval.unwrap_or_default(),
                    before: before.trim().into(),
                    after: after.trim().into(),
                    is_private: passage.setting.is_private,
                    printable: printable.map(|id| lesson.declarations[id].key.clone()),
                });
            }
        }
    }
    changed.sort_by_key(|sentence| sentence.span.start);
    changed
}

fn filling(lesson: &Resolved, hole: &Node<Item>, values: Values, words: &Words) -> String {
    let print = |expression: &Expression| values(expression.source.text.trim()).unwrap_or_default();
    match hole {
        Node::Special(Item::Eval(expression)) => print(expression),
        Node::Special(Item::Maths(maths)) => {
            format!("${}$", maths.spelt(print).split_whitespace().collect::<Vec<_>>().join(" "))
        }
        Node::Special(Item::Typed(text)) | Node::Leaf(Leaf::Code(text)) => text.clone(),
        Node::Special(Item::Mention(index)) => match reference(lesson, *index, &Scope::default(), words) {
            Some(reference) => reference.text,
            None => lesson.mentions[*index].mention.words().to_owned(),
        },
        _ => String::new(),
    }
}
