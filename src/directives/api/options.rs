//! Declaring an option, and holding the values that a directive was given.

use std::any::Any;
use std::sync::Arc;

use crate::diagnostic::{Checked, Fault};
use crate::expr::Name;
use crate::markdown::{Excerpt, Setting};
use crate::typing::{squeezed, tidy, unquoted};

/// The type of an option: how it is read, and what the lesson must know about its value.
pub(crate) trait Reader: Sync + 'static {
    type Value: Clone + Send + Sync + 'static;
    /// A switch at its default counts as not given, and so excludes nothing.
    const IS_SWITCH: bool = false;
    /// It is made of names or expressions, so no `{eval}` may stand for a part of it.
    const IS_FIXED: bool = false;
    /// It reads its `{eval}`s itself, so none is filled in for it.
    const HAS_OWN_EVALS: bool = false;

    fn read(&self, setting: &Setting) -> Checked<Self::Value>;

    /// The value as records hold it: alike for every way of typing it. This must not change between releases.
    fn spell(&self, typed: &str, _value: &Self::Value) -> String {
        squeezed(typed)
    }

    /// The results that the value refers to, which are computed first.
    fn names(&self, _value: &Self::Value) -> Vec<Name> {
        Vec::new()
    }

    /// The names to which it gives a meaning in the directive's body.
    fn binds(&self, _value: &Self::Value) -> Vec<String> {
        Vec::new()
    }

    /// The words that it may be, if it is one of a few.
    #[cfg(test)]
    fn choices(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// What every option declares, whatever its type.
#[derive(Clone, Copy)]
pub(crate) struct Declaration {
    pub name: &'static str,
    /// As an author would type it.
    pub default: Option<&'static str>,
    /// An example of its value, if it must be given.
    pub required: Option<&'static str>,
    /// It changes only the look, so it is left out of an unnamed directive's key and deals nothing new.
    pub is_cosmetic: bool,
    /// It is the author's own wording, which records leave out as they do all prose.
    pub is_prose: bool,
    /// It holds words that are data, so a translation changes what is computed from it.
    pub is_translated: bool,
    /// It is read before anything is computed, so it cannot hold an `{eval}`.
    pub is_fixed: bool,
    pub has_own_evals: bool,
    /// It may use the directive's own value: see [`super::Scoping`].
    pub sees_own_value: bool,
    /// Pupils read its values, though its directive's other options make an answer.
    pub is_shown: bool,
    pub excludes: &'static [&'static str],
}

/// An option whose values `R` reads. It is also the handle by which a directive asks for its value.
pub(crate) struct Opt<R> {
    declaration: Declaration,
    pub reader: R,
}

impl<R: Reader> Opt<R> {
    pub(crate) const fn new(name: &'static str, reader: R) -> Self {
        let declaration = Declaration {
            name,
            default: None,
            required: None,
            is_cosmetic: false,
            is_prose: false,
            is_translated: false,
            is_fixed: R::IS_FIXED,
            has_own_evals: R::HAS_OWN_EVALS,
            sees_own_value: false,
            is_shown: false,
            excludes: &[],
        };
        Self { declaration, reader }
    }

    pub(crate) const fn default(mut self, typed: &'static str) -> Self {
        self.declaration.default = Some(typed);
        self
    }

    pub(crate) const fn required(mut self, example: &'static str) -> Self {
        self.declaration.required = Some(example);
        self
    }

    pub(crate) const fn cosmetic(mut self) -> Self {
        self.declaration.is_cosmetic = true;
        self
    }

    pub(crate) const fn prose(mut self) -> Self {
        self.declaration.is_prose = true;
        self
    }

    pub(crate) const fn translated(mut self) -> Self {
        self.declaration.is_translated = true;
        self
    }

    pub(crate) const fn fixed(mut self) -> Self {
        self.declaration.is_fixed = true;
        self
    }

    pub(crate) const fn seeing_own_value(mut self) -> Self {
        self.declaration.sees_own_value = true;
        self
    }

    pub(crate) const fn shown(mut self) -> Self {
        self.declaration.is_shown = true;
        self
    }

    pub(crate) const fn excludes(mut self, others: &'static [&'static str]) -> Self {
        self.declaration.excludes = others;
        self
    }
}

/// An [`Opt`] of any type, as a kind lists it.
pub(crate) trait Declared: Sync {
    fn declaration(&self) -> &Declaration;

    fn read(&self, setting: &Setting) -> Checked<Parsed>;

    #[cfg(test)]
    fn choices(&self) -> Vec<&'static str>;

    fn name(&self) -> &'static str {
        self.declaration().name
    }

    fn read_default(&self) -> Option<Parsed> {
        let value = Excerpt::at(0, self.declaration().default?);
        let setting = Setting { name: self.name().into(), name_span: value.whole(), value };
        Some(Parsed { setting: None, ..self.read(&setting).expect("a declared default is valid") })
    }
}

impl<R: Reader> Declared for Opt<R> {
    fn declaration(&self) -> &Declaration {
        &self.declaration
    }

    fn read(&self, setting: &Setting) -> Checked<Parsed> {
        let value = self.reader.read(setting)?;
        Ok(Parsed {
            declaration: self.declaration,
            setting: Some(setting.clone()),
            spelling: self.reader.spell(unquoted(&setting.value.text), &value),
            names: self.reader.names(&value),
            binds: self.reader.binds(&value),
            is_switch: R::IS_SWITCH,
            value: Arc::new(value),
        })
    }

    #[cfg(test)]
    fn choices(&self) -> Vec<&'static str> {
        self.reader.choices()
    }
}

/// One option's value.
#[derive(Clone)]
pub(crate) struct Parsed {
    pub declaration: Declaration,
    /// As it was typed. A default was not.
    pub setting: Option<Setting>,
    pub spelling: String,
    pub names: Vec<Name>,
    binds: Vec<String>,
    pub is_switch: bool,
    value: Arc<dyn Any + Send + Sync>,
}

/// A directive's options, with the defaults of those that it was not given.
#[derive(Clone, Default)]
pub(crate) struct Options(pub(super) Vec<Parsed>);

impl Options {
    pub(super) fn find(&self, name: &str) -> Option<&Parsed> {
        self.0.iter().find(|parsed| parsed.declaration.name == name)
    }

    pub(crate) fn get<R: Reader>(&self, option: &Opt<R>) -> Option<R::Value> {
        self.get_ref(option).cloned()
    }

    pub(crate) fn get_ref<R: Reader>(&self, option: &Opt<R>) -> Option<&R::Value> {
        self.find(option.name())?.value.downcast_ref()
    }

    /// Whether it is typed, and not only a default.
    pub(crate) fn has(&self, option: &dyn Declared) -> bool {
        self.setting(option.name()).is_some()
    }

    pub(super) fn setting(&self, name: &str) -> Option<&Setting> {
        self.find(name)?.setting.as_ref()
    }

    /// The author's own wording in them, by option, as it stands in the file.
    pub(crate) fn prose(&self) -> impl Iterator<Item = (&str, &Excerpt)> {
        let typed = self.0.iter().filter(|parsed| parsed.declaration.is_prose && parsed.value.is::<String>());
        typed.filter_map(|parsed| Some((parsed.declaration.name, &parsed.setting.as_ref()?.value)))
    }

    /// Whether one of them gives this name a value in each round.
    pub(crate) fn binds(&self, name: &str) -> bool {
        self.0.iter().any(|parsed| parsed.binds.iter().any(|own| own == name))
    }

    /// The results that they refer to, each with the option that names it.
    pub(crate) fn names(&self) -> impl Iterator<Item = (&Name, &Declaration)> {
        self.0.iter().flat_map(move |parsed| {
            let free = parsed.names.iter().filter(move |name| !parsed.binds.is_empty() || !self.binds(&name.text));
            free.map(|name| (name, &parsed.declaration))
        })
    }
}

/// Reads a value that has been tidied. `expected` is the hint if `parse` refuses it.
pub(crate) fn read_as<T>(
    setting: &Setting,
    expected: impl FnOnce() -> String,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Checked<T> {
    parse(tidy(unquoted(&setting.value.text)).trim()).ok_or_else(|| cannot_be(setting, expected()).into())
}

pub(crate) fn cannot_be(setting: &Setting, hint: impl Into<String>) -> Fault {
    let message = match unquoted(&setting.value.text) {
        "" => format!("`:{}:` needs a value", setting.name),
        typed => format!("`:{}:` cannot be `{typed}`", setting.name),
    };
    Fault::error(setting.span(), message).hint(hint)
}
