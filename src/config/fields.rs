//! A YAML map read key by key, with every fault at its line.

use serde_json::Value as Json;

use crate::diagnostic::{Fault, Span, nearest, suggestion};
use crate::markdown::Excerpt;
use crate::typing::{YES_AND_NO, find_eval, yes_or_no};
use crate::yaml::{self, Typed};

pub(super) struct Fields<'a> {
    pub faults: &'a mut Vec<Fault>,
    /// The whole file up to the end of this YAML, which starts at `start`.
    text: &'a str,
    start: usize,
    entries: Vec<(String, Typed)>,
    plain: Json,
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub(super) fn read(text: &'a str, start: usize, faults: &'a mut Vec<Fault>) -> Self {
        let mut fields = Self { faults, text, start, entries: Vec::new(), plain: Json::Null, asked: Vec::new() };
        // A no-break space after a colon would otherwise become part of the key. It takes two bytes.
        match yaml::read_typed(&text[start..].replace(":\u{a0}", ":  ")) {
            Ok((Typed::Map(entries), plain)) => (fields.entries, fields.plain) = (entries, plain),
            Ok((Typed::Empty, _)) => {}
            Ok(_) => {
                let fault = Fault::error(start..text.len(), "this should be a list of settings");
                fields.faults.push(fault.hint("write one a line as `key: value`, with a space after the colon"));
            }
            Err(fault) => {
                fields.faults.push(Fault { span: (start + fault.span.start..start + fault.span.end).into(), ..fault })
            }
        }
        fields.check_repeats();
        fields
    }

    fn check_repeats(&mut self) {
        let mut seen = std::collections::HashSet::new();
        if let Some((key, _)) = self.entries.iter().find(|(key, _)| !seen.insert(key)) {
            let again =
                yaml::find_key(self.text, key, self.spans(key).1.end).map_or(self.spans(key).0, |(key, _)| key.into());
            self.faults.push(Fault::error(again, format!("`{key}` is set twice")).hint("keep one of them"));
        }
    }

    /// The spans of a key and of its value.
    pub(super) fn spans(&self, key: &str) -> (Span, Span) {
        let (key, value) = yaml::find_key(self.text, key, self.start).unwrap_or((self.start..self.start, 0..0));
        (key.clone().into(), if value.is_empty() { key } else { value }.into())
    }

    fn take(&mut self, key: &'static str) -> Option<Typed> {
        self.asked.push(key);
        let (_, value) = self.entries.iter().find(|(name, _)| name == key)?;
        Some(value.clone()).filter(|value| *value != Typed::Empty)
    }

    pub(super) fn refuse<T>(&mut self, key: &str, message: String, hint: impl Into<String>) -> Option<T> {
        self.faults.push(Fault::error(self.spans(key).1, message).hint(hint));
        None
    }

    pub(super) fn text(&mut self, key: &'static str) -> Option<String> {
        match self.take(key)? {
            Typed::Text(text) if find_eval(&text).is_some() => self.refuse(
                key,
                format!("`{{eval}}` does not work in `{key}`"),
                "it works in a lesson's text, and in its `materials` and `outcomes`",
            ),
            Typed::Text(text) if text.contains("<!--") => self.refuse(
                key,
                format!("this is not read as a comment, so it would be published in `{key}`"),
                "in YAML a comment starts with `#`",
            ),
            Typed::Text(text) => {
                let span = self.spans(key).1;
                let cut_off =
                    self.text[span.start..span.end].strip_prefix(&text).and_then(|rest| rest.strip_prefix(" #"));
                if cut_off.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
                    self.faults.push(
                        Fault::warning(span, format!("`#` starts a comment, so `{key}` is only `{text}`"))
                            .hint("put quotes around the whole value"),
                    );
                }
                Some(text.trim().to_owned())
            }
            _ => self.refuse(
                key,
                format!("`{key}` should be one value"),
                "put quotes around it if it holds brackets or `: `",
            ),
        }
    }

    /// An error from `parse` becomes the fault's hint.
    pub(super) fn parsed<T>(&mut self, key: &'static str, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        if self.entries.contains(&(key.into(), Typed::Empty)) {
            self.asked.push(key);
            return self.refuse(
                key,
                format!("`{key}` has no value"),
                "give it one, in quotes if it starts with `#`, or remove the line",
            );
        }
        let text = self.text(key)?;
        parse(text.trim_matches(['“', '”', '‘', '’']))
            .map_or_else(|hint| self.refuse(key, format!("`{key}` cannot be `{text}`"), hint), Some)
    }

    pub(super) fn choice<T: Copy>(&mut self, key: &'static str, choices: &[(&str, T)]) -> Option<T> {
        self.parsed(key, |typed| choose(typed, choices))
    }

    pub(super) fn flag(&mut self, key: &'static str) -> Option<bool> {
        self.choice(key, &YES_AND_NO)
    }

    /// A list of texts, or one text alone.
    pub(super) fn list(&mut self, key: &'static str) -> Option<(Vec<String>, Span)> {
        let items = match self.take(key)? {
            Typed::List(items) => items,
            single => vec![single],
        };
        let text = |item| if let Typed::Text(text) = item { Some(text) } else { None };
        match items.into_iter().map(text).collect() {
            Some(texts) => Some((texts, self.spans(key).1)),
            None => self.refuse(
                key,
                format!("`{key}` should be a list of texts"),
                "put quotes around an entry that holds `: ` or starts with a symbol",
            ),
        }
    }

    /// The same, with the place of each entry. It is empty if it is not set.
    pub(super) fn located_list(&mut self, key: &'static str) -> Vec<Excerpt> {
        let (entries, span) = self.list(key).unwrap_or_default();
        let place = |entry: &str| self.text[span.start..].find(entry).map_or(span.start, |at| span.start + at);
        entries.iter().map(|entry| Excerpt::at(place(entry), entry.trim_end())).collect()
    }

    /// A value of the user's own, with YAML's ordinary types. It is null if it is not set.
    pub(super) fn anything(&mut self, key: &'static str) -> Json {
        self.asked.push(key);
        self.plain[key].clone()
    }

    pub(super) fn section<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Fields) -> T) -> Option<T> {
        let Typed::Map(entries) = self.take(key)? else {
            return self.refuse(
                key,
                format!("`{key}` should hold settings of its own"),
                "write them on the next lines, indented, as `key: value`",
            );
        };
        let start = self.spans(key).0.end;
        let mut inner =
            Fields { faults: self.faults, text: self.text, start, entries, plain: Json::Null, asked: Vec::new() };
        inner.check_repeats();
        let value = read(&mut inner);
        inner.finish();
        Some(value)
    }

    /// Reports the keys that nobody asked for. A near miss is an error: `drafft: true` must not publish.
    pub(super) fn finish(self) {
        let near_miss = |key: &str| nearest(key.trim(), self.asked.iter().copied());
        let mut unknown = Vec::from_iter(self.entries.iter().filter(|(key, _)| !self.asked.contains(&key.as_str())));
        // Only so many are reported, so the errors go first.
        unknown.sort_by_cached_key(|(key, value)| near_miss(key).is_none() && !is_about_privacy(key, value));
        for (key, value) in unknown.into_iter().take(100) {
            let span = self.spans(key).0;
            let message = format!("there is no setting called `{key}`");
            let fault = match near_miss(key) {
                Some(_) => Fault::error(span, message).suggest(key.trim(), &self.asked),
                None if is_about_privacy(key, value) => Fault::error(span, message)
                    .hint("only `audience: teacher`, in a lesson's or a unit's front matter, keeps it from pupils"),
                None if key == "description" => Fault::warning(span, message).hint("did you mean `summary`?"),
                None if self.asked.contains(&"extra") => {
                    Fault::warning(span, message).hint("put settings of your own under `extra:`")
                }
                None => Fault::warning(span, message).suggest(key, &self.asked),
            };
            self.faults.push(fault);
        }
    }
}

/// Whether an unknown setting looks like an attempt to keep something from pupils.
fn is_about_privacy(key: &str, value: &Typed) -> bool {
    let key = key.to_lowercase().replace(['-', '_', ' '], "");
    let value = value.lines().concat().to_lowercase();
    let is_switch = ["private", "hidden", "teacher", "teachers", "teacheronly", "teachersonly"].contains(&key.as_str());
    ["teacher", "teachers", "private"].contains(&value.as_str()) || is_switch && yes_or_no(&value) == Some(true)
}

pub(super) fn choose<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    chosen.map(|(_, value)| *value).ok_or_else(|| suggestion(typed, choices.iter().map(|(name, _)| name)))
}
