//! Moodle XML: a category for each question, which holds its variants, so that a quiz can draw one at random.

mod cloze;
mod fields;
mod html;
mod questions;

use super::failure::Failure;
use super::format::{Format, Written};
use super::xml::{DECLARATION, xml};
use crate::diagnostic::Fault;
use crate::print::bank::QuestionData;
use crate::print::document::{Content, DocumentKind, PaperDocument};
use fields::Field;
use html::Html;
use questions::Variant;

/// Moodle refuses a longer name for a category.
const LONGEST_NAME: usize = 200;

pub(crate) struct Moodle;

impl Format for Moodle {
    fn extension(&self) -> &'static str {
        "xml"
    }

    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn writes(&self, kind: DocumentKind) -> bool {
        kind == DocumentKind::Questions
    }

    fn write(&self, document: PaperDocument) -> Result<Written, Failure> {
        let Content::Questions(bank) = &document.content else { unreachable!("`writes` refuses the other kinds") };
        let mut folder = vec![document.shared.lesson.as_str(), &document.title];
        folder.dedup();
        let mut out = format!("{DECLARATION}<quiz>\n");
        if !bank.introduction.is_empty() {
            let text = Html::of(&document, &bank.introduction).element("questiontext");
            out += &category(&folder);
            out += &question("description", &bank.say("introduction", &[]), &text);
        }
        let mut remarks = Vec::new();
        for own in &bank.questions {
            let fields: Result<Vec<_>, _> = own.variants.iter().map(|parts| Field::all_of(parts)).collect();
            remarks.extend(fields.as_ref().err().map(|why| remark(own, why)));
            let title = if fields.is_ok() { own.title.clone() } else { bank.say("by-hand", &[("title", &own.title)]) };
            out += &category(&[&folder[..], &[&title]].concat());
            for (place, parts) in own.variants.iter().enumerate() {
                let variant = Variant { parts, bank, document: &document };
                // If one cannot be marked they are all essays, so that every pupil's is marked in the same way.
                let (kind, body) = match &fields {
                    Ok(fields) => variant.marked(&fields[place]),
                    Err(_) => variant.essay(),
                };
                let name = bank.say("variant", &[("title", &title), ("number", &format!("{:02}", place + 1))]);
                out += &question(kind, &name, &body);
            }
        }
        Ok(Written { bytes: (out + "</quiz>\n").into(), remarks, ..Written::default() })
    }
}

fn remark(question: &QuestionData, why: &str) -> Fault {
    let message = format!("Moodle cannot mark this, since {why}");
    Fault::note(question.span, message).hint("it is an essay question there, with the answer for you to mark it by")
}

/// A slash in a name is doubled.
fn category(names: &[&str]) -> String {
    let names = names.iter().map(|name| shortened(name.trim_matches('/')).replace('/', "//"));
    let path: Vec<String> = ["$course$".into(), "top".into()].into_iter().chain(names).collect();
    format!("<question type=\"category\"><category><text>{}</text></category></question>\n", xml(&path.join("/")))
}

fn question(kind: &str, name: &str, body: &str) -> String {
    format!("<question type=\"{kind}\">\n<name><text>{}</text></name>\n{body}</question>\n", xml(&shortened(name)))
}

/// Moodle cuts what looks like a tag out of a name.
fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect::<String>().replace('<', "‹").replace('>', "›")
}
