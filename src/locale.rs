//! The words that oddrow itself writes, and how a language groups its digits.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Source;

/// One language's messages, with English behind them.
pub(crate) struct Words {
    pub language: String,
    right_to_left: bool,
    bundle: FluentBundle<Arc<FluentResource>>,
    resources: Vec<Arc<FluentResource>>,
    group_mark: String,
    decimal_mark: String,
    shortest_grouped: usize,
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
        let layers = indexmap::IndexSet::from(["en", tag.language.as_str(), language]);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        bundle.set_use_isolating(false);
        let mut resources = Vec::new();
        for (_, source) in layers.iter().flat_map(|layer| files.iter().filter(move |(of, _)| of == layer)) {
            let resource = FluentResource::try_new(source.text.clone()).unwrap_or_else(|(resource, errors)| {
                let hint = "a message is written `key = text`, and a variable in it as `{ $name }`";
                let fault = |error: &fluent_syntax::parser::ParserError| {
                    Fault::error(error.pos.clone(), error.to_string()).hint(hint)
                };
                diagnostics.extend(source.locate_all(errors.iter().map(fault).collect()));
                resource
            });
            let resource = Arc::new(resource);
            bundle.add_resource_overriding(Arc::clone(&resource));
            resources.push(resource);
        }
        let mut words = Self {
            language: language.into(),
            right_to_left: tag.character_direction() == CharacterDirection::RTL,
            bundle,
            resources,
            group_mark: String::new(),
            decimal_mark: String::new(),
            shortest_grouped: 0,
        };
        words.group_mark = say!(words, "number-group-mark");
        words.decimal_mark = say!(words, "number-decimal-mark");
        words.shortest_grouped = say!(words, "number-shortest-grouped").parse().unwrap_or(4);
        words
    }

    pub(crate) fn direction(&self) -> &'static str {
        if self.right_to_left { "rtl" } else { "ltr" }
    }

    /// The message, or its key if no file has it.
    pub(crate) fn say(&self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        self.try_say(key, arguments).unwrap_or_else(|_| key.to_owned())
    }

    pub(crate) fn try_say(&self, key: &str, arguments: Vec<(&str, FluentValue)>) -> Result<String, String> {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| format!("no Fluent file has the message `{key}`"))?;
        let arguments: FluentArgs = arguments.into_iter().collect();
        Ok(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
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
            if place > 0 && (whole.len() - place) % 3 == 0 && whole.len() >= self.shortest_grouped {
                written.push_str(&self.group_mark);
            }
            written.push(digit);
        }
        if let Some(fraction) = fraction {
            written.push_str(&self.decimal_mark);
            written.push_str(fraction);
        }
        written
    }

    pub(crate) fn decimal_mark(&self) -> &str {
        &self.decimal_mark
    }

    pub(crate) fn group_mark(&self) -> &str {
        &self.group_mark
    }

    /// "a, b and c".
    pub(crate) fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list", first = items.join(", "), last = last),
            only => only.unwrap_or_default(),
        }
    }

    /// The message `prefix-name`, or the name itself when the author made it up.
    pub(crate) fn name<'a>(&self, prefix: &str, name: &'a str) -> Cow<'a, str> {
        self.try_say(&format!("{prefix}-{name}"), Vec::new()).map_or(name.into(), Cow::Owned)
    }
}

fn variable<'a>(element: &PatternElement<&'a str>) -> Option<&'a str> {
    match element {
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(id.name)
        }
        _ => None,
    }
}
