//! Text that is not Markdown, such as an option's value, with `{eval}`s in it.

use std::ops::Range;

use super::expression::{Expression, Name};
use crate::diagnostic::{Checked, Fault};
use crate::markdown::Excerpt;
use crate::typing::find_eval;

#[derive(Clone)]
pub(crate) struct Template {
    source: Excerpt,
    /// Each with the range of `source` that it replaces.
    evals: Vec<(Range<usize>, Expression)>,
}

impl Template {
    pub(crate) fn parse(source: &Excerpt) -> Checked<Self> {
        let text = &source.text;
        let mut evals = Vec::new();
        let mut done = 0;
        while let Some(role) = find_eval(&text[done..]) {
            let start = source.offset_of(role);
            let after_role = &text[start + role.len()..];
            let inside = after_role.trim_start_matches('`');
            let backticks = &after_role[..after_role.len() - inside.len()];
            let Some((typed, _)) = inside.lines().next().and_then(|line| line.split_once(backticks)) else {
                let fault = Fault::error(source.span_of(backticks), "this backtick is never closed");
                return Err(fault.hint("close it on the same line").into());
            };
            done = source.offset_of(typed) + typed.len() + backticks.len();
            evals.push((start..done, Expression::parse(&source.part(typed.trim()))?));
        }
        Ok(Self { source: source.clone(), evals })
    }

    pub(crate) fn typed(&self) -> &str {
        &self.source.text
    }

    /// Whether it has nothing besides one eval.
    pub(crate) fn is_one_eval(&self) -> bool {
        matches!(&self.evals[..], [(range, _)] if range.len() == self.source.text.len())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.evals.iter().flat_map(|(_, expression)| expression.names.iter())
    }

    /// The text with each eval as `spell` gives it. A fault in what an eval gave points at that eval.
    pub(crate) fn fill(&self, mut spell: impl FnMut(&Expression) -> Checked<String>) -> Checked<Excerpt> {
        let mut filled = Excerpt::default();
        let mut done = 0;
        for (range, expression) in &self.evals {
            filled.append(&self.source, done..range.start);
            filled.append_made(&spell(expression)?, self.source.span(range.clone()));
            done = range.end;
        }
        filled.append(&self.source, done..self.source.text.len());
        Ok(filled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_follows_an_eval_keeps_its_place() {
        let template = Template::parse(&Excerpt::at(100, "{eval}`a`x{eval}`` b ``!")).unwrap();
        let filled = template.fill(|expression| Ok(expression.source.text.repeat(20))).unwrap();
        assert_eq!(filled.text, format!("{}x{}!", "a".repeat(20), "b".repeat(20)));
        assert_eq!([19, 20, 41].map(|at| filled.span(at..at + 1).start), [108, 109, 123]);
    }
}
