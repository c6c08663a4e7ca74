//! The words that oddrow itself writes, and how a language groups its digits.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use icu_collator::Collator;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale::{Locale, LocaleDirectionality};
use unic_langid::LanguageIdentifier;

use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Source;

/// One language's messages, with English behind them.
pub(crate) struct Words {
    pub language: String,
    right_to_left: bool,
    /// Both hold every message, and differ in their rules for plurals.
    own: Bundle,
    english: Bundle,
    /// The keys of the messages that are not in English.
    translated: HashSet<String>,
    resources: Vec<Arc<FluentResource>>,
    digits: DigitStyle,
}

type Bundle = FluentBundle<Arc<FluentResource>>;

struct DigitStyle {
    group_mark: String,
    decimal_mark: String,
    shortest_grouped: usize,
    /// The digits in each group but the last: 2 in India.
    group_size: usize,
}

/// A message with its arguments: `say!(words, "quads-number", number = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

/// The tidy form of a language tag such as `es` or `pt-BR`, if it is one.
pub(crate) fn language_tag(typed: &str) -> Option<String> {
    let tag: LanguageIdentifier = typed.parse().ok()?;
    (tag.language.as_str().len() <= 3 && !tag.language.is_empty()).then(|| tag.to_string())
}

impl Words {
    /// `files` pairs each Fluent file with its language. A later file overrides an earlier one.
    pub(crate) fn load(language: &str, files: &[(String, Source)], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let tag: LanguageIdentifier = language.parse().unwrap_or_default();
        // A message chooses its plural by the rules of the language that it is written in.
        let mut own = bundle(tag.clone());
        let mut english = bundle("en".parse().unwrap_or_default());
        let mut resources = Vec::new();
        let mut translated = HashSet::new();
        let layers = indexmap::IndexSet::from(["en", tag.language.as_str(), language]);
        for (of, source) in layers.iter().flat_map(|layer| files.iter().filter(move |(of, _)| of == layer)) {
            let resource = Arc::new(parse(source, diagnostics));
            if of != "en" {
                translated.extend(keys(&resource).map(String::from));
            }
            own.add_resource_overriding(Arc::clone(&resource));
            english.add_resource_overriding(Arc::clone(&resource));
            resources.push(resource);
        }
        let locale = Locale::try_from_str(language).unwrap_or(Locale::UNKNOWN);
        let mut words = Self {
            language: language.into(),
            right_to_left: LocaleDirectionality::new_extended().is_right_to_left(&locale.id),
            own,
            english,
            translated,
            resources,
            digits: DigitStyle::usual_in(&locale),
        };
        words.take_digit_style();
        words
    }

    /// A Fluent file has the last word on how numbers are written.
    fn take_digit_style(&mut self) {
        if let Ok(mark) = self.try_say("number-group-mark", Vec::new()) {
            self.digits.group_mark = mark;
        }
        if let Ok(mark) = self.try_say("number-decimal-mark", Vec::new()) {
            self.digits.decimal_mark = mark;
        }
        if let Ok(typed) = self.try_say("number-shortest-grouped", Vec::new()) {
            self.digits.shortest_grouped = typed.parse().unwrap_or(self.digits.shortest_grouped);
        }
    }

    pub(crate) fn direction(&self) -> &'static str {
        if self.right_to_left { "rtl" } else { "ltr" }
    }

    /// A list or a negative number would otherwise take the direction of right-to-left words around it.
    pub(crate) fn isolated(&self, value: &str) -> String {
        if self.right_to_left && !value.is_empty() { format!("\u{2068}{value}\u{2069}") } else { value.into() }
    }

    /// The message, or its key if no file has it.
    pub(crate) fn say(&self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        self.try_say(key, arguments).unwrap_or_else(|_| key.to_owned())
    }

    pub(crate) fn try_say(&self, key: &str, arguments: Vec<(&str, FluentValue)>) -> Result<String, String> {
        let bundle = if self.translated.contains(key) { &self.own } else { &self.english };
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| format!("no Fluent file has the message `{key}`"))?;
        let arguments: FluentArgs = arguments.into_iter().collect();
        Ok(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// Every message whose key starts so, with `{name}` where a script or a layout fills in a variable.
    pub(crate) fn with_prefix(&self, prefix: &str) -> BTreeMap<&str, String> {
        let mut messages = BTreeMap::new();
        for entry in self.resources.iter().flat_map(|resource| resource.entries()) {
            let Entry::Message(message) = entry else { continue };
            if message.id.name.starts_with(prefix) {
                let variables = message.value.iter().flat_map(|pattern| &pattern.elements).filter_map(variable);
                let arguments = variables.map(|name| (name, format!("{{{name}}}").into())).collect();
                messages.insert(message.id.name, self.say(message.id.name, arguments));
            }
        }
        messages
    }

    /// A number, given in plain decimal, as this language writes it.
    pub(crate) fn number(&self, plain: impl ToString) -> String {
        let plain = plain.to_string();
        let (sign, unsigned) = plain.strip_prefix('-').map_or(("", &plain[..]), |rest| ("-", rest));
        let (whole, fraction) = unsigned.split_once('.').map_or((unsigned, None), |(whole, rest)| (whole, Some(rest)));
        let mut written = sign.to_owned();
        for (place, digit) in whole.char_indices() {
            let starts_group =
                (whole.len() - place).checked_sub(3).is_some_and(|rest| rest % self.digits.group_size == 0);
            if place > 0 && starts_group && whole.len() >= self.digits.shortest_grouped {
                written.push_str(&self.digits.group_mark);
            }
            written.push(digit);
        }
        if let Some(fraction) = fraction {
            written.push_str(&self.digits.decimal_mark);
            written.push_str(fraction);
        }
        written
    }

    pub(crate) fn decimal_mark(&self) -> &str {
        &self.digits.decimal_mark
    }

    pub(crate) fn group_mark(&self) -> &str {
        &self.digits.group_mark
    }

    /// With commas between them, or with semicolons if a decimal comma would be taken for one of those.
    pub(crate) fn separated(&self, items: &[String]) -> String {
        let has_comma =
            |item: &String| item.as_bytes().windows(2).any(|pair| pair[0] == b',' && pair[1].is_ascii_digit());
        items.join(if self.decimal_mark() == "," && items.iter().any(has_comma) { "; " } else { ", " })
    }

    /// "a, b and c".
    pub(crate) fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list", first = self.separated(&items), last = last),
            only => only.unwrap_or_default(),
        }
    }

    /// The message `prefix-name`, or the name itself when the author made it up.
    pub(crate) fn name<'a>(&self, prefix: &str, name: &'a str) -> Cow<'a, str> {
        self.try_say(&format!("{prefix}-{name}"), Vec::new()).map_or(name.into(), Cow::Owned)
    }
}

/// Sorts by the language's own alphabetical order.
pub(crate) fn sort_alphabetically<T>(language: &str, items: &mut [T], text: impl Fn(&T) -> &str) {
    let locale = Locale::try_from_str(language).unwrap_or(Locale::UNKNOWN);
    let collator = Collator::try_new(locale.into(), Default::default()).expect("the data has a fallback");
    items.sort_by(|a, b| collator.compare(text(a), text(b)));
}

impl DigitStyle {
    /// By the Unicode CLDR, for the digits 0 to 9.
    fn usual_in(locale: &Locale) -> Self {
        let latin = Locale::try_from_str(&format!("{}-u-nu-latn", locale.id)).unwrap_or(Locale::UNKNOWN);
        let formatter = DecimalFormatter::try_new(latin.into(), Default::default()).expect("the data has a fallback");
        let written = |number: Decimal| formatter.format(&number).to_string();
        let sample = written("12345.6".parse().unwrap_or_default());
        let mut marks = sample.split(|c: char| c.is_ascii_digit()).filter(|mark| !mark.is_empty()).map(String::from);
        let decimal_mark = marks.next_back().unwrap_or_default();
        let shortest_grouped = if written(1234.into()) == "1234" { 5 } else { 4 };
        let group_size = if written(1_234_567.into()).starts_with("12") { 2 } else { 3 };
        Self { group_mark: marks.next().unwrap_or_default(), decimal_mark, shortest_grouped, group_size }
    }
}

fn bundle(language: LanguageIdentifier) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    bundle.set_use_isolating(false);
    bundle
}

fn parse(source: &Source, diagnostics: &mut Vec<Diagnostic>) -> FluentResource {
    FluentResource::try_new(source.text.clone()).unwrap_or_else(|(resource, errors)| {
        let hint = "a message is written `key = text`, and a variable in it as `{ $name }`";
        let faults = errors.iter().map(|error| Fault::error(error.pos.clone(), error.to_string()).hint(hint));
        diagnostics.extend(source.locate_all(faults.collect()));
        resource
    })
}

fn keys(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
}

fn variable<'a>(element: &PatternElement<&'a str>) -> Option<&'a str> {
    match element {
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(id.name)
        }
        _ => None,
    }
}

/// A message as [`Words::with_prefix`] gives it, or any such template, with each `{name}` filled in.
pub(crate) fn fill_in(message: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = message.split('{');
    let mut out = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let value_of = |name: &str| Some(values.iter().find(|(own, _)| *own == name)?.1);
        let known = piece.split_once('}').and_then(|(name, rest)| Some((value_of(name)?, rest)));
        let (value, rest) = known.unwrap_or(("{", piece));
        out.extend([value, rest]);
    }
    out
}
