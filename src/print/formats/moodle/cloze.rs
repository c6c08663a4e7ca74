//! Moodle's syntax for boxes that stand in a question's text, such as `{2:NUMERICAL:=12:0.5}`.

use num_integer::Integer;

use super::fields::{AnswerBox, Field};
use super::html::escaped;
use crate::document::choice_letter;
use crate::figure::Pick;
use crate::print::bank::PartData;

/// Past this, weights are rounded, which no mark to two places can show.
const LARGEST_SCALE: usize = 1_000_000;

/// For each part, the weight of each of its boxes. Weights are whole, so they are its marks only if those divide.
pub(super) fn weights(parts: &[PartData], fields: &[Vec<Field>]) -> Vec<usize> {
    let boxes = fields.iter().map(|fields| fields.iter().map(|field| field.boxes.len()).sum::<usize>());
    let shares: Vec<(usize, usize)> = parts.iter().map(|part| part.marks).zip(boxes).collect();
    let scale =
        shares.iter().fold(1, |scale, (marks, boxes)| (boxes / boxes.gcd(marks)).lcm(&scale).min(LARGEST_SCALE));
    shares.iter().map(|(marks, boxes)| marks * scale / boxes).collect()
}

/// Whether a pupil chooses only a letter, since the options are shown above.
pub(super) fn is_by_letter(options: &[Pick], is_lettered: bool) -> bool {
    is_lettered && options.iter().any(|option| option.svg.is_some() || option.text.is_empty())
}

pub(super) fn field(Field { unit: [before, after], boxes, .. }: &Field, weight: usize) -> String {
    let boxes: Vec<String> = boxes.iter().map(|own| answer_box(own, weight)).collect();
    let space = if after.is_empty() { "" } else { "&nbsp;" };
    format!("{}{}{space}{}", escaped(before), boxes.join(", "), escaped(after))
}

fn answer_box(own: &AnswerBox, weight: usize) -> String {
    let right = |text: &String| format!("={}", quoted(text));
    // A wrong one is given its grade too, since its text might start like one.
    let option =
        |html: &str, is_right: bool, wrong: &str| format!("{}{}", if is_right { "=" } else { wrong }, quoted(html));
    let (kind, alternatives): (&str, Vec<String>) = match own {
        AnswerBox::Number { values, .. } => {
            ("NUMERICAL", values.iter().map(|[value, margin]| format!("={value}:{margin}")).collect())
        }
        AnswerBox::Fraction(text) => ("SHORTANSWER", vec![right(text)]),
        AnswerBox::Text { accepted, keeps_case } => {
            (if *keeps_case { "SHORTANSWER_C" } else { "SHORTANSWER" }, accepted.iter().map(right).collect())
        }
        AnswerBox::Menu { options, right } => {
            let options = options.iter().enumerate().map(|(at, text)| option(&escaped(text), at == *right, "%0%"));
            ("MULTICHOICE", options.collect())
        }
        AnswerBox::Choice { options, right, is_lettered, is_multiple } => {
            let alternatives = options.iter().enumerate().map(|(at, pick)| {
                let shown = match is_lettered {
                    _ if is_by_letter(options, *is_lettered) => choice_letter(at),
                    true => format!("{}. {}", choice_letter(at), escaped(&pick.text)),
                    false => escaped(&pick.text),
                };
                let why = pick.why.as_ref().map(|why| format!("#{}", quoted(&escaped(why)))).unwrap_or_default();
                option(&shown, right.contains(&at), if *is_multiple { "%-100%" } else { "%0%" }) + &why
            });
            (if *is_multiple { "MULTIRESPONSE" } else { "MULTICHOICE_V" }, alternatives.collect())
        }
    };
    format!("{{{weight}:{kind}:{}}}", alternatives.join("~"))
}

/// Moodle decodes entities once, and then takes the backslash from before `#` and `}`. Nothing can quote a `~`.
fn quoted(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('#', "\\#").replace('}', "\\}")
}
