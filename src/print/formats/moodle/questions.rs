//! One variant as the kind of Moodle question that fits it. Each kind gives its name and its elements.

use std::fmt::Write;

use super::cloze::{self, is_by_letter};
use super::fields::{AnswerBox, Field};
use super::html::{Html, escaped};
use crate::document::{choice_letter, part_letter};
use crate::figure::{AnswerInput, Pick};
use crate::print::bank::{BankData, PartData};
use crate::print::data::{Flow, text};
use crate::print::document::PaperDocument;
use crate::print::formats::xml::xml;

/// The importer refuses a grade that is not on its list, which has every share down to a tenth.
const MOST_RIGHT_CHOICES: usize = 10;
/// Moodle allows a matching question no fewer prompts and options.
const SMALLEST_MATCH: (usize, usize) = (2, 3);

type Question = (&'static str, String);

pub(super) struct Variant<'a> {
    pub parts: &'a [PartData],
    pub bank: &'a BankData,
    pub document: &'a PaperDocument,
}

fn setting(name: &str, value: impl ToString) -> String {
    format!("<{name}>{}</{name}>\n", value.to_string())
}

fn right_answer(text: &str, more: &str) -> String {
    format!("<answer fraction=\"100\" format=\"plain_text\"><text>{}</text>{more}</answer>\n", xml(text))
}

impl Variant<'_> {
    /// `fields` are those of each part.
    pub(super) fn marked(&self, fields: &[Vec<Field>]) -> Question {
        let own = match (self.parts, fields) {
            ([part], [fields]) if !self.has_gaps(part) => match &fields[..] {
                [field] => self.single(part, field),
                _ => self.matching(part, fields),
            },
            _ => None,
        };
        own.unwrap_or_else(|| self.cloze(fields))
    }

    pub(super) fn essay(&self) -> Question {
        let mut html = Html::of(self.document, &[]);
        for part in self.parts {
            html.flow(&part.question);
            html.flow(&part.figures);
            html.choices(&part.choices);
            for input in &part.inputs {
                match input {
                    AnswerInput::Choice { options, is_lettered, .. } if !is_by_letter(options, *is_lettered) => {
                        html.choices(&Vec::from_iter(options.iter().map(|option| text(&option.text))));
                    }
                    AnswerInput::Typed { label: Some(label), .. } | AnswerInput::Menu { label, .. }
                        if !self.has_gaps(part) =>
                    {
                        html.words("p", &format!("{label}: …"));
                    }
                    AnswerInput::Cards { .. } => html.words("p", &self.bank.say("cards", &[])),
                    _ => {}
                }
            }
            if let Some(AnswerInput::Typed { unit: Some(unit), .. }) = part.inputs.first() {
                html.words("p", &self.bank.say("unit", &[("unit", &unit.concat())]));
            }
        }
        let settings = [
            ("responseformat", "editor"),
            ("responserequired", "0"),
            ("responsefieldlines", "10"),
            ("attachments", "1"),
        ];
        let settings = settings.map(|(name, value)| setting(name, value)).concat();
        ("essay", self.common(&html) + &settings + &self.solution(|part| &part.with_notes).element("graderinfo"))
    }

    fn has_gaps(&self, part: &PartData) -> bool {
        Html::of(self.document, &part.question).has_gaps
    }

    fn solution(&self, working: fn(&PartData) -> &Flow) -> Html<'_> {
        let mut html = Html::of(self.document, &[]);
        for (place, part) in self.parts.iter().enumerate() {
            let letter = if self.parts.len() > 1 { format!("({}) ", part_letter(place + 1)) } else { String::new() };
            let answer = escaped(&part.answer) + &as_fractions(part);
            let _ = write!(html.out, "<p><strong>{letter}{answer}</strong></p>");
            html.flow(working(part));
        }
        html
    }

    /// What every kind has.
    fn common(&self, question: &Html) -> String {
        let marks: usize = self.parts.iter().map(|part| part.marks).sum();
        question.element("questiontext")
            + &self.solution(|part| &part.working).element("generalfeedback")
            + &setting("defaultgrade", marks)
    }

    /// How the answer must be typed, where paper would leave that open.
    fn instruct(&self, html: &mut Html, fields: &[Field]) {
        let instruction = fields.iter().flat_map(|field| &field.boxes).find_map(|own| match own {
            AnswerBox::Fraction(_) => Some("fraction"),
            AnswerBox::Number { is_keyed_as_fraction: true, .. } => Some("decimal"),
            AnswerBox::Number { has_thousands: true, .. } => Some("thousands"),
            _ => None,
        });
        instruction.iter().for_each(|key| html.words("p", &self.bank.say(key, &[])));
    }

    /// `None` if only a cloze question can hold it.
    fn single(&self, part: &PartData, field: &Field) -> Option<Question> {
        let [only] = &field.boxes[..] else { return None };
        let unit = field.unit.concat();
        let mut html = Html::of(self.document, &part.question);
        html.flow(&part.figures);
        self.instruct(&mut html, std::slice::from_ref(field));
        field.label.iter().for_each(|label| html.words("p", &format!("{label}:")));
        let (kind, answers) = match only {
            // Moodle would read `-£6` as 6.
            _ if !field.unit[0].is_empty() => return None,
            AnswerBox::Number { values, .. } => {
                let answers = values.iter().map(|[value, margin]| right_answer(value, &setting("tolerance", margin)));
                let answers: String = answers.collect();
                if unit.is_empty() {
                    ("numerical", answers + &setting("showunits", 3))
                } else {
                    html.words("p", &self.bank.say("unit", &[("unit", &unit)]));
                    ("numerical", answers + &optional_unit(&unit))
                }
            }
            // A unit would be typed with the answer, unless it stands beside the box.
            _ if !unit.is_empty() => return None,
            AnswerBox::Fraction(text) => ("shortanswer", setting("usecase", 0) + &right_answer(text, "")),
            AnswerBox::Text { accepted, keeps_case } => {
                let answers: String = accepted.iter().map(|text| right_answer(text, "")).collect();
                ("shortanswer", setting("usecase", u8::from(*keeps_case)) + &answers)
            }
            AnswerBox::Choice { options, right, is_lettered, is_multiple } if right.len() <= MOST_RIGHT_CHOICES => {
                ("multichoice", self.choices(part, options, right, *is_lettered, *is_multiple))
            }
            AnswerBox::Choice { .. } | AnswerBox::Menu { .. } => return None,
        };
        Some((kind, self.common(&html) + &answers))
    }

    /// They are shuffled already, and the solution names them by their letters. A wrong tick loses every mark.
    fn choices(
        &self,
        part: &PartData,
        options: &[Pick],
        right: &[usize],
        is_lettered: bool,
        is_multiple: bool,
    ) -> String {
        let is_drawn = part.choices.is_empty() && is_by_letter(options, is_lettered);
        let numbering = if is_lettered && !is_drawn { "ABCD" } else { "none" };
        let mut out = setting("single", !is_multiple)
            + &setting("shuffleanswers", false)
            + &setting("answernumbering", numbering);
        for (place, option) in options.iter().enumerate() {
            let grade = match (right.contains(&place), is_multiple) {
                (true, true) => (1e7 / right.len() as f64).round() / 1e5,
                (true, false) => 100.0,
                (false, true) => -100.0,
                (false, false) => 0.0,
            };
            let plain = text(if is_drawn { choice_letter(place) } else { option.text.clone() });
            let shown = Html::of(self.document, part.choices.get(place).unwrap_or(&plain)).content();
            let why = Html::of(self.document, &text(option.why.clone().unwrap_or_default())).element("feedback");
            let _ = writeln!(out, r#"<answer fraction="{grade}" format="html">{shown}{why}</answer>"#);
        }
        out
    }

    /// `None` unless they are all menus, and enough of them.
    fn matching(&self, part: &PartData, fields: &[Field]) -> Option<Question> {
        let menus = fields.iter().map(|field| match field.boxes[..] {
            [AnswerBox::Menu { options, right }] => Some((field.label?, options, right)),
            _ => None,
        });
        let menus: Vec<_> = menus.collect::<Option<_>>()?;
        let options = menus.first()?.1;
        if menus.len() < SMALLEST_MATCH.0 || options.len() < SMALLEST_MATCH.1 {
            return None;
        }
        let unused = (0..options.len()).filter(|at| menus.iter().all(|(.., right)| right != at)).map(|at| ("", at));
        let mut out = self.common(&Html::of(self.document, &part.question)) + &setting("shuffleanswers", false);
        for (prompt, right) in menus.iter().map(|(prompt, _, right)| (*prompt, *right)).chain(unused) {
            let (prompt, answer) = (xml(&escaped(prompt)), xml(&xml(&options[right])));
            let _ = writeln!(
                out,
                "<subquestion format=\"html\"><text>{prompt}</text>\
                <answer><text>{answer}</text></answer></subquestion>"
            );
        }
        Some(("matching", out))
    }

    fn cloze(&self, fields: &[Vec<Field>]) -> Question {
        let mut html = Html::of(self.document, &[]);
        for (place, weight) in cloze::weights(self.parts, fields).into_iter().enumerate() {
            let (part, fields) = (&self.parts[place], &fields[place]);
            html.boxes = fields.iter().map(|field| cloze::field(field, weight)).collect();
            html.flow(&part.question);
            // Menus take the place of the figures that list their options.
            if !fields.iter().any(|field| matches!(field.boxes[..], [AnswerBox::Menu { .. }])) {
                html.flow(&part.figures);
            }
            html.choices(&part.choices);
            self.instruct(&mut html, fields);
            // Those that found no gap follow the words.
            let left = std::mem::take(&mut html.boxes);
            for (field, boxes) in fields[fields.len() - left.len()..].iter().zip(left) {
                let label = field.label.map(|label| format!("{}: ", escaped(label))).unwrap_or_default();
                let _ = write!(html.out, r#"<div style="margin-bottom:.6em">{label}{boxes}</div>"#);
            }
        }
        ("cloze", self.common(&html))
    }
}

/// The fractions that must be typed, where the key has their decimals.
fn as_fractions(part: &PartData) -> String {
    let fields = Field::all_of(std::slice::from_ref(part)).unwrap_or_default();
    let fractions = fields.iter().flatten().flat_map(|field| &field.boxes).filter_map(|own| match own {
        AnswerBox::Fraction(text) if !part.answer.contains('/') => Some(format!(" ({text})")),
        _ => None,
    });
    fractions.collect()
}

/// A pupil may type it or leave it out.
fn optional_unit(unit: &str) -> String {
    let units = format!("<units><unit><multiplier>1</multiplier><unit_name>{}</unit_name></unit></units>\n", xml(unit));
    let settings = [("unitgradingtype", 0), ("unitpenalty", 0), ("showunits", 0), ("unitsleft", 0)];
    units + &settings.map(|(name, value)| setting(name, value)).concat()
}
