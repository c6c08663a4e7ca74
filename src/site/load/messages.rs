//! Holding a site's own Fluent files to the built-in ones. Fluent itself would print a mistake, and carry on.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::diagnostic::{Diagnostic, Fault, nearest};
use crate::source::Source;

/// Scripts and layouts fill these in themselves, and can choose no plural.
const FILLED_LATER: [&str; 3] = ["js-", "maker-", "paper-"];

/// A message or a term, and what it uses. Each name is a slice of its file's text.
#[derive(Default)]
struct Message<'a> {
    key: &'a str,
    variables: Vec<&'a str>,
    references: Vec<&'a str>,
    functions: Vec<&'a str>,
    selects: bool,
    is_term: bool,
}

/// `templates` are all of the site's own, which may have messages for themselves.
pub(crate) fn check(own: &[&Source], built_in: &[&Source], templates: &[Source]) -> Vec<Diagnostic> {
    if own.is_empty() {
        return Vec::new();
    }
    let mut given: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for message in built_in.iter().flat_map(|file| messages(file)) {
        given.entry(message.key).or_default().extend(message.variables);
    }
    let all: Vec<Message> = own.iter().flat_map(|file| messages(file)).collect();
    let defined: BTreeSet<&str> = given.keys().copied().chain(all.iter().map(|message| message.key)).collect();
    let is_used = |key: &str| {
        all.iter().any(|other| other.references.contains(&key))
            || templates.iter().any(|template| !template.name.ends_with(".ftl") && template.text.contains(key))
    };
    let mut diagnostics = Vec::new();
    for file in own {
        let warning = |name: &str, message: String| {
            let start = name.as_ptr() as usize - file.text.as_ptr() as usize;
            Fault::warning(start..start + name.len(), message)
        };
        let mut faults = Vec::new();
        for Message { key, variables, references, functions, selects, is_term } in messages(file) {
            match given.get(key) {
                Some(known) => {
                    faults.extend(variables.iter().filter(|name| !known.contains(*name)).map(|name| {
                        warning(name, format!("`{key}` is given no variable `{name}`")).suggest(name, known)
                    }))
                }
                // A site names colours, panels and the like of its own, so only a near miss is doubted.
                None if !is_term && !is_used(key) => {
                    let meant =
                        nearest(key, given.keys().copied()).filter(|meant| strsim::osa_distance(key, meant) == 1);
                    let fault = warning(key, format!("nothing uses a message called `{key}`"));
                    faults.extend(meant.map(|meant| fault.hint(format!("did you mean `{meant}`?"))));
                }
                None => {}
            }
            for name in references.iter().filter(|name| !defined.contains(*name)) {
                let hint = format!("a variable has a dollar: `{{ ${name} }}`");
                faults.push(warning(name, format!("there is no message or term called `{name}`")).hint(hint));
            }
            for name in functions {
                let fault = warning(name, format!("there is no function `{name}` here"));
                faults.push(fault.hint("write the variable by itself, as `{ $count }`"));
            }
            if selects && FILLED_LATER.iter().any(|prefix| key.starts_with(prefix)) {
                let fault = warning(key, format!("`{key}` cannot choose between forms"));
                faults.push(fault.hint("word it so that one form suits every number"));
            }
        }
        diagnostics.extend(file.locate_all(faults));
    }
    diagnostics
}

/// Errors of syntax are reported when the file is loaded.
fn messages(file: &Source) -> Vec<Message<'_>> {
    let resource = fluent_syntax::parser::parse_runtime(file.text.as_str()).unwrap_or_else(|(resource, _)| resource);
    let read = resource.body.iter().filter_map(|entry| {
        let (key, pattern) = match entry {
            Entry::Message(message) => (message.id.name, message.value.as_ref()?),
            Entry::Term(term) => (term.id.name, &term.value),
            _ => return None,
        };
        let mut message = Message { key, is_term: matches!(entry, Entry::Term(_)), ..Message::default() };
        message.read_pattern(pattern);
        Some(message)
    });
    read.collect()
}

impl<'a> Message<'a> {
    fn read_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&'a str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::FunctionReference { id, .. } => self.functions.push(id.name),
            InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                self.references.push(id.name);
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        if let Expression::Select { variants, .. } = expression {
            self.selects = true;
            variants.iter().for_each(|variant| self.read_pattern(&variant.value));
        }
    }
}
