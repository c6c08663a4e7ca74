//! What a result is called: the name that its author gave it, or a hash that stands for one.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::diagnostic::{Fallible, Fault};
use crate::directives::api::{Argument, Kind};
use crate::expr::{KEYWORDS, Name};
use crate::markdown::{Directive, Excerpt};
use crate::typing::{short_hash, squeezed};

/// In a huge lesson, only this many names on each side of a misspelt one are compared with it.
const NEIGHBOURS: usize = 100;

/// The id of the directive in whose scope something stands, or `None` for the lesson's own.
pub(super) type Owner = Option<usize>;

#[derive(Default)]
pub(super) struct Names {
    /// Each with its declaration's id, and its kind.
    known: BTreeMap<Owner, BTreeMap<String, (usize, &'static str)>>,
    /// The names on fences that could not be read. Using one adds no second error.
    lost: HashSet<String>,
    /// How many unnamed directives have each hash.
    twins: HashMap<String, usize>,
}

fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_name(text: &str) -> bool {
    text.chars().all(is_name_part) && !text.starts_with(|c: char| c.is_ascii_digit())
}

/// The word after a directive's braces, if its kind takes that as a name.
pub(super) fn given_name<'a>(directive: &'a Directive, kind: &Kind) -> Fallible<Option<&'a Excerpt>> {
    match (kind.argument, &directive.argument) {
        (Argument::RequiredName, None) => {
            let fault =
                Fault::error(directive.span, format!("a {} needs a name, which its PDF is called by", kind.name));
            Err(fault.hint(format!("write `{{{}}} practice`", kind.name)))
        }
        (Argument::Name | Argument::RequiredName, name) => Ok(name.as_ref()),
        (Argument::Title | Argument::Path | Argument::Content | Argument::Figure, _) | (_, None) => Ok(None),
        (Argument::Label, Some(label)) if is_name(&label.text) => Ok(None),
        (Argument::Label | Argument::Nothing, Some(stray)) => {
            let fault = Fault::error(stray.whole(), format!("`{}` takes nothing after its braces", kind.name));
            Err(fault.hint("move this to the next line"))
        }
    }
}

impl Names {
    /// A scope's own names come before the lesson's.
    pub(super) fn get(&self, owner: Owner, name: &str) -> Option<usize> {
        [owner, None].iter().find_map(|scope| Some(self.known.get(scope)?.get(name)?.0))
    }

    /// Lets a name mean a scope's own directive, unless the author has used it there.
    pub(super) fn define_own_value(&mut self, id: usize, name: &str, kind: &Kind) {
        self.known.entry(Some(id)).or_default().entry(name.into()).or_insert((id, kind.name));
    }

    pub(super) fn define(&mut self, owner: Owner, typed: &Excerpt, id: usize, kind: &Kind) -> Fallible<()> {
        let name = typed.text.as_str();
        let span = typed.whole();
        if !is_name(name) {
            let mended = name.replace(|c| !is_name_part(c), "_");
            let mended = if name.starts_with(|c: char| c.is_ascii_digit()) { format!("n{mended}") } else { mended };
            // In an expression, `a-b` is read as a subtraction.
            self.lost.extend(name.split('-').chain([name]).map(Into::into));
            return Err(Fault::error(span, format!("`{name}` cannot be a name"))
                .hint(format!("use ASCII letters, digits and `_`, starting with a letter: `{mended}`")));
        }
        if KEYWORDS.contains(&name) {
            return Err(Fault::error(span, format!("`{name}` has a meaning of its own in expressions"))
                .hint(format!("choose another name, such as `{name}_cards`")));
        }
        let known = self.known.entry(owner).or_default();
        if let Some((_, earlier)) = known.get(name) {
            return Err(Fault::error(span, format!("`{name}` is already the name of an earlier `{earlier}`"))
                .hint(format!("give each result its own name, such as `{name}_2`")));
        }
        known.insert(name.into(), (id, kind.name));
        Ok(())
    }

    /// For a lesson that has errors, in which any word on a fence or before `=` may have been meant as a name.
    pub(super) fn excuse_words_on_fences(&mut self, text: &str) {
        let defined = text.lines().filter_map(|line| line.split_once('=')).map(|(name, _)| name.trim());
        self.lost.extend(defined.filter(|name| is_name(name)).map(Into::into));
        for line in text.lines().filter(|line| ["```", ":::", "~~~"].iter().any(|fence| line.contains(fence))) {
            self.lost.extend(line.trim_end().trim_end_matches('}').rsplit([' ', '}']).next().map(Into::into));
        }
    }

    /// The error for a name that is not defined, unless an earlier one explains it.
    pub(super) fn unknown(&self, owner: Owner, name: &Name) -> Option<Fault> {
        if self.known.values().any(|scope| scope.contains_key(&name.text)) {
            let message = format!("`{}` is known only inside the question that gives it a value", name.text);
            let hint = "give it a value here too; teachers can also use a named question's `NAME.answer`, by copy";
            let footnotes = "a footnote belongs to the whole lesson, even if it is typed inside a question";
            return Some(Fault::error(name.span, message).hint(hint).hint(footnotes));
        }
        if self.lost.contains(&name.text) {
            return None;
        }
        let mut near: Vec<&String> = Vec::new();
        for (_, scope) in self.known.iter().filter(|(scope, _)| [owner, None].contains(scope)) {
            let before = scope.range(..name.text.clone()).rev().take(NEIGHBOURS);
            near.extend(before.chain(scope.range(name.text.clone()..).take(NEIGHBOURS)).map(|(known, _)| known));
        }
        near.sort();
        let fault = Fault::error(name.span, format!("nothing in this lesson is called `{}`", name.text));
        Some(if near.is_empty() {
            fault.hint("name a result with the word after its braces, as in ```{grid} trick")
        } else {
            fault.suggest(&name.text, near)
        })
    }

    /// `KIND-HASH-N`, after the prefix. Seeds and records depend on this, so what is hashed must never change.
    pub(super) fn unnamed_key(&mut self, prefix: &str, directive: &Directive, kind: &Kind) -> String {
        let is_ignored = |name: &str| {
            let declared = kind.all_options().find(|option| option.name() == name);
            declared.is_some_and(|option| option.declaration().is_cosmetic)
        };
        let settings = directive.settings.iter().filter(|setting| !is_ignored(&setting.name));
        let mut lines: Vec<String> =
            settings.map(|setting| format!("{}:{}", setting.name, squeezed(&setting.value.text))).collect();
        lines.extend(
            directive.argument.iter().filter(|_| kind.argument == Argument::Figure).map(|own| own.text.clone()),
        );
        lines.sort();
        // Editing prose deals nothing new.
        if !kind.holds_markdown() {
            lines.extend(directive.body.text.lines().map(squeezed).filter(|line| !line.is_empty()));
        }
        let stem = format!("{prefix}{}-{}", kind.name, short_hash(&format!("{}\n{}", kind.name, lines.join("\n"))));
        let twins = self.twins.entry(stem.clone()).or_default();
        *twins += 1;
        format!("{stem}-{twins}")
    }
}
