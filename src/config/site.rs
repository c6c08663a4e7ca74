//! `content/site.yaml`.

use std::collections::BTreeMap;

use percent_encoding::{CONTROLS, utf8_percent_encode};

use super::fields::{Fields, choose};
use super::shared::Shared;
use crate::diagnostic::{Fault, Span};
use crate::figure::css_colour;
use crate::figure::deck::Paper;
use crate::typing::yes_or_no;

/// The limit on copies of one worksheet.
pub(crate) const MOST_COPIES: usize = 500;
/// Enough for three classes.
const USUAL_POOL: usize = 120;
const COLOURS: [&str; 6] = ["accent", "background", "text", "dark_accent", "dark_background", "dark_text"];

#[derive(Clone, Debug, Default)]
pub(crate) struct SiteConfig {
    pub title: Option<String>,
    pub description: Option<String>,
    /// Ends with a slash.
    pub base_url: Option<String>,
    /// Never empty. The first is the main one.
    pub papers: Vec<Paper>,
    pub shared: Shared,
    /// Pupils' pages link to the teachers' edition.
    pub teacher_link: bool,
    /// How many copies of each worksheet the maker can offer, unless there is no maker.
    pub maker: Option<usize>,
    pub theme: Theme,
    pub extra: serde_json::Value,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Theme {
    pub colours: BTreeMap<&'static str, String>,
    pub logo: Option<(String, Span)>,
    pub footer: Option<String>,
}

impl SiteConfig {
    pub(crate) fn read(text: &str, faults: &mut Vec<Fault>) -> Self {
        let mut fields = Fields::read(text, 0, faults);
        let config = Self {
            title: fields.text("title"),
            description: fields.text("description"),
            base_url: fields.parsed("base_url", base_url),
            papers: read_papers(&mut fields),
            shared: Shared::read(&mut fields),
            teacher_link: fields.flag("teacher_link").unwrap_or_default(),
            maker: fields.parsed("maker", pool_size).unwrap_or(Some(USUAL_POOL)),
            theme: fields.section("theme", Theme::read).unwrap_or_default(),
            extra: fields.anything("extra"),
        };
        fields.finish();
        config
    }

    pub(crate) fn language(&self) -> &str {
        self.shared.language.as_deref().unwrap_or("en")
    }
}

impl Theme {
    fn read(fields: &mut Fields) -> Self {
        let colour = |typed: &str| {
            css_colour(typed).ok_or("write a CSS colour, in quotes if it starts with `#`: \"#b23a12\"".into())
        };
        let colours = |fields: &mut Fields| {
            COLOURS.into_iter().filter_map(|key| Some((key, fields.parsed(key, colour)?))).collect()
        };
        Self {
            colours: fields.section("colours", colours).unwrap_or_default(),
            logo: fields.text("logo").map(|path| (path, fields.spans("logo").1)),
            footer: fields.text("footer"),
        }
    }
}

fn pool_size(typed: &str) -> Result<Option<usize>, String> {
    match (typed.parse(), yes_or_no(typed)) {
        (Ok(copies @ 1..=MOST_COPIES), _) => Ok(Some(copies)),
        (_, Some(is_wanted)) => Ok(is_wanted.then_some(USUAL_POOL)),
        _ => Err(format!("write `false`, or a number of copies from 1 to {MOST_COPIES}")),
    }
}

fn read_papers(fields: &mut Fields) -> Vec<Paper> {
    let (names, span) = fields.list("paper").unwrap_or_default();
    let mut papers = Vec::new();
    for name in names {
        match choose(&name, &Paper::CHOICES) {
            Ok(paper) if !papers.contains(&paper) => papers.push(paper),
            Ok(_) => {}
            Err(hint) => fields.faults.push(Fault::error(span, format!("`paper` cannot be `{name}`")).hint(hint)),
        }
    }
    if papers.is_empty() { vec![Paper::default()] } else { papers }
}

/// A site's address, or only its path, with a slash at the end. The error is a hint.
pub(crate) fn base_url(typed: &str) -> Result<String, String> {
    let after_scheme = typed.strip_prefix("https://").or(typed.strip_prefix("http://"));
    let has_start =
        after_scheme.map_or(typed.starts_with('/') && !typed.starts_with("//"), |rest| rest.starts_with(|c| c != '/'));
    if !has_start || typed.contains(|c: char| c.is_whitespace() || "?#\"<>\\".contains(c)) {
        return Err("write the address that the site is served from, as `https://example.org/lessons/`".into());
    }
    // Only what is beyond ASCII is encoded, so an address that is encoded already stays as it is.
    let host_end = after_scheme.map_or(0, |rest| typed.len() - rest.len() + rest.find('/').unwrap_or(rest.len()));
    let (host, path) = typed.split_at(host_end);
    Ok(format!("{host}{}/", utf8_percent_encode(path.trim_end_matches('/'), CONTROLS)))
}
