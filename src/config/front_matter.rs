//! The YAML at the top of a lesson.

use serde_json::Value as Json;

use super::fields::Fields;
use super::shared::Shared;
use crate::diagnostic::{Fault, Span};
use crate::markdown::Excerpt;

#[derive(Clone, Debug, Default)]
pub(crate) struct FrontMatter {
    pub title: Option<String>,
    pub summary: Option<String>,
    pub order: Option<f64>,
    /// The youngest age, and the range as it is shown.
    pub ages: Option<(u8, String)>,
    pub minutes: Option<u32>,
    /// The paths of the lessons that come first.
    pub needs: Vec<Excerpt>,
    /// Materials, outcomes, standards and credits, each entry a line of Markdown.
    pub lists: [Vec<Excerpt>; 4],
    pub shared: Shared,
    pub teacher_only: bool,
    pub draft: bool,
    /// `false` keeps it off the projector.
    pub present: Option<bool>,
    pub template: Option<(String, Span)>,
    /// The state of the original that this translation was made from.
    pub follows: Option<(String, Span)>,
    /// Where the title and the summary stand.
    pub wording: Vec<Span>,
    pub extra: Json,
    /// Where the Markdown starts.
    pub body_start: usize,
}

impl FrontMatter {
    pub(crate) const LISTS: [&str; 4] = ["materials", "outcomes", "standards", "credits"];

    pub(crate) fn read(text: &str, faults: &mut Vec<Fault>) -> Self {
        let (start, end, body_start) = bounds(text, faults).unwrap_or_default();
        let mut fields = Fields::read(&text[..end], start, faults);
        let mut front_matter = Self {
            title: fields.text("title"),
            summary: fields.text("summary"),
            order: fields.parsed("order", |typed| {
                typed.parse().ok().filter(|order: &f64| order.is_finite()).ok_or("write a number".into())
            }),
            ages: read_ages(&mut fields),
            minutes: fields
                .parsed("minutes", |typed| typed.parse().map_err(|_| "write a whole number, such as `45`".into())),
            needs: fields.located_list("needs"),
            lists: Self::LISTS.map(|key| fields.located_list(key)),
            shared: Shared::read(&mut fields),
            teacher_only: fields
                .choice("audience", &[("teacher", true), ("pupil", false), ("all", false)])
                .unwrap_or_default(),
            draft: fields.flag("draft").unwrap_or_default(),
            present: fields.flag("present"),
            template: fields.text("template").map(|name| (name, fields.spans("template").1)),
            follows: fields
                .parsed("follows", |typed| Ok(typed.to_lowercase()))
                .map(|hash| (hash, fields.spans("follows").1)),
            wording: Vec::new(),
            extra: fields.anything("extra"),
            body_start,
        };
        for (key, value) in [("title", &front_matter.title), ("summary", &front_matter.summary)] {
            front_matter.wording.extend(value.is_some().then(|| fields.spans(key).1));
        }
        fields.finish();
        front_matter
    }
}

/// Where the YAML starts and ends, and where the Markdown starts.
fn bounds(text: &str, faults: &mut Vec<Fault>) -> Option<(usize, usize, usize)> {
    let opening = text.len() - text.trim_start().len();
    let mut lines = text[opening..].split_inclusive('\n');
    let first = lines.next()?;
    let looks_like_setting = |line: &str| {
        line.split_once([':', '=']).is_some_and(|(key, _)| !key.trim().is_empty() && !key.trim().contains(' '))
    };
    if first.trim() != "---" {
        // Other fences would be printed as text, and a `draft` or `audience` between them ignored.
        if matches!(first.trim(), "+++" | "--" | "----" | "—" | "–––" | "—-")
            && lines.next().is_some_and(looks_like_setting)
        {
            let fault =
                Fault::error(opening..opening + first.trim_end().len(), "front matter starts with three hyphens");
            faults.push(fault.hint("write YAML between two lines of `---`"));
        }
        return None;
    }
    let start = opening + first.len();
    let mut end = start;
    for line in lines {
        if matches!(line.trim_end(), "---" | "...") {
            return Some((start, end, end + line.len()));
        }
        end += line.len();
    }
    if text[start..].trim_start().lines().next().is_some_and(looks_like_setting) {
        faults.push(
            Fault::error(opening..opening + 3, "this front matter is never closed")
                .hint("end it with a line that holds only `---`"),
        );
        // Where the lesson starts is unknown, so none of it is read.
        return Some((0, 0, text.len()));
    }
    None
}

/// `5-10`, `10+`, `7` or `[5, 10]`.
fn read_ages(fields: &mut Fields) -> Option<(u8, String)> {
    let (parts, _) = fields.list("ages")?;
    let typed = parts.join("-");
    let numbers: Vec<&str> = typed.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    match numbers.iter().map(|age| age.parse::<u8>()).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[from, to]) if from <= to => Some((from, format!("{from}–{to}"))),
        Ok(&[from]) if typed.ends_with(['+', '-', '–']) || typed.ends_with("up") => Some((from, format!("{from}+"))),
        Ok(&[age]) if typed.trim() == numbers[0] => Some((age, age.to_string())),
        _ => fields.refuse("ages", format!("`ages` cannot be `{typed}`"), "write `5-10`, `10+` or `7`"),
    }
}
