//! Footnotes on paper. Each is printed once, under the number that its page gives it.

use std::collections::VecDeque;

use super::data::{Emphasis, Flow, Inline, PaperNode, emphasised, text};
use super::nodes::NodeWriter;

fn mark(number: usize) -> Inline {
    emphasised(Emphasis::Raised, text(number.to_string()))
}

impl NodeWriter<'_, '_> {
    pub(super) fn cite(&mut self, number: usize) -> Inline {
        if !self.notes.printed.insert(number) {
            return mark(number);
        }
        if let Some(waiting) = &mut self.notes.waiting {
            waiting.push_back(number);
            return mark(number);
        }
        PaperNode::Footnote { number, c: self.with_notes_after(|converter| converter.note(number)) }.into()
    }

    fn note(&mut self, number: usize) -> Flow {
        self.blocks(self.notes.all.get(number - 1).map_or(&[], Vec::as_slice))
    }

    /// What `set` gives, and then the notes that it cites. This is for what has no foot of a page to itself: a table,
    /// whose head is repeated; another note; an answer in a key, or on a slip that will be cut out.
    pub(super) fn with_notes_after(&mut self, set: impl FnOnce(&mut Self) -> Flow) -> Flow {
        if self.notes.waiting.is_some() {
            return set(self);
        }
        self.notes.waiting = Some(VecDeque::new());
        let mut flow = set(self);
        while let Some(number) = self.notes.waiting.as_mut().and_then(VecDeque::pop_front) {
            let mut note = self.note(number);
            let lead = vec![mark(number), Inline::Text(" ".into())];
            match note.first_mut() {
                Some(Inline::Node(PaperNode::P { c })) => drop(c.splice(..0, lead)),
                _ => flow.push(PaperNode::P { c: lead }.into()),
            }
            flow.extend(note);
        }
        self.notes.waiting = None;
        flow
    }
}
