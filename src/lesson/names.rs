//! What a result is called: the name that its author gave it, or a hash that stands for one.

use sha2::{Digest, Sha256};

use super::results::Results;
use crate::diagnostic::{Fallible, Fault};
use crate::directives::{self, Kind, Role};
use crate::expr::KEYWORDS;
use crate::markdown::Directive;
use crate::typing::squeezed;

impl<'a> Results<'a> {
    pub(super) fn name(&mut self, directive: &'a Directive, kind: &Kind, index: usize) -> Fallible<Option<&'a str>> {
        let is_worksheet = matches!(kind.role, Role::Worksheet);
        let Some(argument) = directive.argument.as_ref().filter(|_| is_worksheet || !kind.holds_markdown()) else {
            let missing = Fault::error(directive.span, "a worksheet needs a name, which its PDF is called by")
                .hint("write `{worksheet} practice`");
            return if is_worksheet { Err(missing) } else { Ok(None) };
        };
        let (name, span) = (argument.text.as_str(), argument.whole());
        let is_name_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let is_name = name.chars().all(is_name_part) && !name.starts_with(|c: char| c.is_ascii_digit());
        if kind.compute().is_none() && !is_worksheet {
            let fault = Fault::error(span, format!("`{}` takes nothing after its braces", kind.name));
            return if is_name && matches!(kind.role, Role::Claim) {
                Ok(None)
            } else {
                Err(fault.hint("move this to the next line"))
            };
        }
        if !is_name {
            let mended = name.replace(|c| !is_name_part(c), "_");
            let mended = if name.starts_with(|c: char| c.is_ascii_digit()) { format!("n{mended}") } else { mended };
            self.lost_names.extend([name, name.split('-').next().unwrap_or(name)]);
            return Err(Fault::error(span, format!("`{name}` cannot be a name"))
                .hint(format!("use ASCII letters, digits and `_`, starting with a letter: `{mended}`")));
        }
        if KEYWORDS.contains(&name) {
            return Err(Fault::error(span, format!("`{name}` has a meaning of its own in expressions"))
                .hint(format!("choose another name, such as `{name}_cards`")));
        }
        if let Some(earlier) = self.named(name) {
            let fault =
                Fault::error(span, format!("`{name}` is already the name of an earlier `{}`", earlier.kind.name));
            return Err(fault.hint(format!("give each result its own name, such as `{name}_2`")));
        }
        self.by_name.insert(name, index);
        Ok(Some(name))
    }

    /// `KIND-HASH-N`. Seeds and records depend on this, so what is hashed must never change.
    pub(super) fn unnamed_key(&mut self, directive: &Directive) -> String {
        let settings =
            directive.settings.iter().filter(|setting| !directives::is_cosmetic(&directive.kind, &setting.name));
        let mut lines: Vec<String> =
            settings.map(|setting| format!("{}:{}", setting.name, squeezed(&setting.value.text))).collect();
        lines.sort();
        lines.extend(directive.body.text.lines().map(squeezed).filter(|line| !line.is_empty()));
        let hash = Sha256::digest(format!("{}\n{}", directive.kind, lines.join("\n")));
        let stem = format!("{}-{:08x}", directive.kind, u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]));
        let twins = self.twins.entry(stem.clone()).or_default();
        *twins += 1;
        format!("{stem}-{twins}")
    }
}
