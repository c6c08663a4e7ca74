//! A variant as an item: each thing that it asks, and the whole.

use std::sync::Arc;

use super::answers::{self, Manner};
use super::choosing;
use super::variant::Variant;
use crate::diagnostic::Checked;
use crate::directives::api::Call;
use crate::directives::shared::items::teacher_panel;
use crate::document::{AnswerPlaces, Block, Item, ItemFrame, Nodes, Panel, Part, Private, part_letter};
use crate::locale::say;
use crate::markdown::{Node, Tag};

pub(super) fn of(call: &Call, variant: &Variant, manners: &[Manner]) -> Checked<Item> {
    let mut items = Vec::new();
    for (posed, &manner) in variant.all_posed().zip(manners) {
        let mut item = Item { sides: posed.asked.sides.clone(), marks: posed.asked.marks, ..Item::default() };
        item.answer.value = posed.asked.answer.clone();
        if posed.order.is_empty() {
            answers::ask(call, posed.asked, &variant.results, manner, &mut item)?;
        } else {
            choosing::ask(call, &posed, manner.is_shaded, &mut item)?;
        }
        items.push(item);
    }
    Ok(if variant.has_parts { with_parts(call, variant, items) } else { items.remove(0) })
}

fn with_parts(call: &Call, variant: &Variant, parts: Vec<Item>) -> Item {
    let mut whole = Item::default();
    let mut answers = Vec::new();
    let count = parts.len();
    for ((mut part, asked), number) in parts.into_iter().zip(&variant.asked).zip(1..) {
        let label = format!("({})", part_letter(number));
        let frame = ItemFrame { position: 0, number, marks: part.marks, places: part.places.clone() };
        whole.sides.public.extend(asked.lead.iter().cloned());
        whole.sides.public.push(Block::Part(frame.clone(), part.sides.public.clone()).into());
        part.follows = variant.asked.iter().position(|earlier| Some(earlier.id) == asked.follows).map(|at| at + 1);
        let note = part.follows.map(|earlier| follow_through(call, earlier));
        whole.sides.private.extend(part.sides.private.iter().chain(&note).map(|private| labelled(private, &label)));
        // A key that lists the parts marks this one's answer instead, and explains that once.
        part.sides.private.extend(note.map(|note| Private { in_key: Some(Nodes::new()), ..note }));
        answers.extend((!part.answer.text.is_empty()).then(|| format!("{label} {}", part.answer.text)));
        whole.answer.figures.extend(part.answer.figures.iter().cloned());
        whole.marks += part.marks;

        // In practice a part has its controls in the place of its blanks, and its choices go beside those.
        let mut content = std::mem::replace(&mut part.sides.public, asked.lead.clone());
        let choices = content.pop_if(|last| matches!(last, Node::Special(Part::Block(Block::Choices(_)))));
        part.sides.public.push(Block::Part(ItemFrame { places: AnswerPlaces::default(), ..frame }, content).into());
        part.sides.public.extend(choices);
        if number == count {
            part.sides.private.extend(variant.rest.private.iter().cloned());
        }
        whole.parts.push(Arc::new(part));
    }
    whole.sides.public.extend(variant.rest.public.iter().cloned());
    whole.sides.private.extend(variant.rest.private.iter().cloned());
    whole.answer.value = variant.answer.clone();
    whole.answer.text = answers.join("; ");
    whole
}

fn follow_through(call: &Call, earlier: usize) -> Private {
    let words = call.words();
    let panel = teacher_panel(say!(words, "part-follow-title"));
    let note = paragraph(say!(words, "part-follow", part = part_letter(earlier).to_string()));
    Private { on_page: vec![Block::Panel(panel, vec![note]).into()], ..Private::default() }
}

/// A part's solution or note, where it stands among those of the other parts.
fn labelled(private: &Private, label: &str) -> Private {
    let with_label = |nodes: &Nodes| match &nodes[..] {
        [Node::Special(Part::Block(Block::Panel(panel, inside)))] => {
            let title = format!("{} {label}", panel.title);
            vec![Block::Panel(Panel { title, ..panel.clone() }, inside.clone()).into()]
        }
        _ => [&[paragraph(label.into())], &nodes[..]].concat(),
    };
    Private {
        on_page: with_label(&private.on_page),
        in_key: private.in_key.as_ref().map(|own| if own.is_empty() { Nodes::new() } else { with_label(own) }),
        ..private.clone()
    }
}

fn paragraph(text: String) -> Node<Part> {
    Node::Element(Tag::Paragraph, vec![Node::text(text)])
}
