//! Expressions that have been read, with their places in their file.

use std::sync::Arc;

use super::evaluate::{Context, Evaluation};
use super::operators::as_key;
use super::parser::{parse, parse_clauses};
use super::syntax::{Clause, Expr, Form, walk_clauses};
use crate::diagnostic::{Checked, Fault, Span};
use crate::locale::Words;
use crate::markdown::Excerpt;
use crate::typing::find_eval;
use crate::value::{Key, Value};

/// The filters that leave a value, or one item of it, for anyone to recognise.
const CONVERSIONS: [&str; 9] = ["int", "float", "str", "plain", "fixed", "join", "first", "last", "nth"];

/// A use of a result's name.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
    /// The fields and literal keys that follow it, which lead to the only part that can be read.
    pub path: Vec<Key>,
}

/// It is cheap to clone, as each variant of a question does.
#[derive(Clone)]
pub(crate) struct Expression {
    pub source: Arc<Excerpt>,
    pub names: Arc<[Name]>,
    root: Arc<Expr>,
}

/// `n in [3, 5]`, and whatever else may follow `for` in a list.
#[derive(Clone)]
pub(crate) struct Loop {
    pub names: Vec<Name>,
    /// The names that it gives a value in each round.
    pub variables: Vec<String>,
    source: Excerpt,
    clauses: Arc<[Clause]>,
}

impl Expression {
    pub(crate) fn parse(source: &Excerpt) -> Checked<Self> {
        let root = parse(&source.text).map_err(|faults| match find_eval(&source.text) {
            Some(role) => Fault::error(source.span_of(role), "`{eval}` does not work inside an expression")
                .hint("write what is between its backticks, with nothing around it")
                .into(),
            None => placed(source, faults),
        })?;
        let mut names = Vec::new();
        root.walk(&mut Vec::new(), &mut |expr, bound| note_name(source, expr, bound, &mut names));
        Ok(Self { source: source.clone().into(), names: names.into(), root: root.into() })
    }

    /// Whether what this use of a name picks out comes through as it is: alone, in a list or a map, or only converted.
    pub(crate) fn copies(&self, name: &Name) -> bool {
        let mut exprs = vec![&*self.root];
        while let Some(expr) = exprs.pop() {
            match &expr.form {
                Form::Name(_) if self.source.span(expr.range.clone()).contains(name.span) => return true,
                Form::Field(whole, ..) | Form::Index(whole, _) | Form::Slice { of: whole, .. } => exprs.push(whole),
                Form::List(items) => exprs.extend(items),
                Form::Map(entries) => exprs.extend(entries.iter().map(|(_, value)| value)),
                Form::Comprehension(item, _) | Form::MapComprehension(item, _) => exprs.push(item),
                Form::Call { builtin, input, .. } if CONVERSIONS.contains(&builtin.name) => {
                    exprs.extend(input.as_deref())
                }
                _ => {}
            }
        }
        false
    }

    /// The name that it rounds, if it is no more than `p | fixed(places=2)` or `p | round`.
    pub(crate) fn rounded_name(&self) -> Option<&str> {
        let Form::Call { builtin, input: Some(input), .. } = &self.root.form else { return None };
        let Form::Name(name) = &input.form else { return None };
        ["fixed", "round"].contains(&builtin.name).then_some(name)
    }

    pub(crate) fn value(&self, context: Context) -> Checked<Value> {
        Evaluation::new(context).whole(&self.root).map_err(|faults| placed(&self.source, faults))
    }

    /// Its value as prose prints it.
    pub(crate) fn printed(&self, value: &Value, words: &Words) -> Checked<String> {
        value.printed(words).ok_or_else(|| {
            let message = format!("this is {}, and `none` cannot be printed", value.brief());
            let hint = "say what to print in its place: `\"nowhere\" if x is none else x`";
            Fault::error(self.source.whole(), message).hint(hint).into()
        })
    }

    /// Sentences that give the values of the parts that explain why this is not true.
    pub(crate) fn evidence(&self, context: Context) -> Vec<String> {
        let mut sentences = Vec::new();
        for part in telling_parts(&self.root).into_iter().filter(|part| !matches!(part.form, Form::Literal(_))) {
            // Drawing again would give another value than the one that was judged.
            if let Ok(value) = Evaluation::new(Context { draws: None, ..context }).whole(part) {
                sentences.push(format!("`{}` is {}", &self.source.text[part.range.clone()], value.brief()));
            }
        }
        sentences
    }
}

impl Loop {
    pub(crate) fn parse(source: &Excerpt) -> Checked<Self> {
        let clauses = parse_clauses(&source.text).map_err(|faults| placed(source, faults))?;
        let mut names = Vec::new();
        let mut variables = Vec::new();
        walk_clauses(&clauses, &mut variables, &mut |expr, bound| note_name(source, expr, bound, &mut names));
        let variables = variables.into_iter().map(Into::into).collect();
        Ok(Self { names, variables, source: source.clone(), clauses: clauses.into() })
    }

    /// For each round, its names with their values.
    pub(crate) fn bindings(&self, context: Context) -> Checked<Vec<Vec<(String, Value)>>> {
        let mut rounds = Vec::new();
        let outcome = Evaluation::new(context).for_each(&self.clauses, &mut |round| {
            rounds.push(round.locals.iter().map(|(name, value)| ((*name).into(), value.clone())).collect());
            Ok(())
        });
        outcome.map(|()| rounds).map_err(|faults| placed(&self.source, faults))
    }

    /// For each round, the value of each expression. They share one budget.
    pub(crate) fn tabulate(&self, expressions: &[&Expression], context: Context) -> Checked<Vec<Vec<Value>>> {
        let mut rows = Vec::new();
        let mut blamed = &self.source;
        let outcome = Evaluation::new(context).for_each(&self.clauses, &mut |round| {
            let mut row = Vec::new();
            for expression in expressions {
                row.push(round.whole(&expression.root).inspect_err(|_| blamed = &expression.source)?);
            }
            rows.push(row);
            Ok(())
        });
        outcome.map(|()| rows).map_err(|faults| placed(blamed, faults))
    }
}

/// Gives whether there may be more names inside the expression.
fn note_name(source: &Excerpt, expr: &Expr, bound: &[&str], names: &mut Vec<Name>) -> bool {
    let mut path = Vec::new();
    let mut root = expr;
    let name = loop {
        let (whole, key) = match &root.form {
            Form::Name(name) => break name,
            Form::Field(whole, field, _) => (whole, Some(field.as_str().into())),
            Form::Index(whole, key) if let Form::Literal(key) = &key.form => (whole, as_key(key)),
            _ => return true,
        };
        let Some(key) = key else { return true };
        path.insert(0, key);
        root = whole;
    };
    if !bound.contains(&name.as_str()) {
        let typed = source.text[root.range.clone()].trim_matches(['(', ')', ' ', '\n']);
        names.push(Name { text: name.clone(), span: source.span_of(typed), path });
    }
    false
}

fn telling_parts(expr: &Expr) -> Vec<&Expr> {
    match &expr.form {
        Form::Binary(left, "and" | "or", right) => [telling_parts(left), telling_parts(right)].concat(),
        Form::Binary(left, _, right) => vec![left, right],
        Form::Not(inner) => telling_parts(inner),
        Form::Call { input: Some(input), .. } => vec![input],
        _ => vec![expr],
    }
}

/// Moves each fault's span from the expression's text to its file.
fn placed(source: &Excerpt, faults: Vec<Fault>) -> Vec<Fault> {
    faults.into_iter().map(|fault| Fault { span: source.span(fault.span.start..fault.span.end), ..fault }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        Expression::parse(&Excerpt::at(0, text)).unwrap().names.iter().map(|name| name.text.clone()).collect()
    }

    #[test]
    fn a_comprehensions_own_names_are_not_the_lessons() {
        assert_eq!(names("[a + b + c for a in a for b, d in [a] if d > e] + (b)"), ["a", "e", "c", "b"]);
    }

    #[test]
    fn a_function_reserves_no_name() {
        assert_eq!(names("choice(sample) + xor.choose"), ["sample", "xor"]);
    }
}
