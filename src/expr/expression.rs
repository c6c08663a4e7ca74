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
use crate::value::{Key, Value, decimal};

/// The filters that leave a value, or one item of it, for anyone to recognise.
const CONVERSIONS: [&str; 9] = ["int", "float", "str", "plain", "fixed", "join", "first", "last", "nth"];
const TESTS: [&str; 9] = ["==", "!=", "<", "<=", ">", ">=", "in", "and", "or"];

/// A use of a result's name.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
    /// The fields and keys that follow it, which lead to the only part that can be read.
    pub path: Vec<Step>,
}

/// A key on the way into a value, or `None` for any.
pub(crate) type Step = Option<Key>;

/// How plainly an expression's value follows from one that it reads, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Handling {
    Worked,
    /// Compared with something, or used to choose.
    Tested,
    /// As it is: alone, in a list, a map or a longer text, or only converted.
    Copied,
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

    /// What it does with the value that this use of a name picks out.
    pub(crate) fn handling(&self, name: &Name) -> Handling {
        let holds_name = |expr: &&Expr| self.source.span(expr.range.clone()).contains(name.span);
        let mut handling = Handling::Copied;
        let mut expr = &*self.root;
        while !matches!(expr.form, Form::Name(_)) {
            let (mut step, mut inner) = passed_on(expr);
            // `[row[1] for row in rows]` copies from `rows`.
            if let Form::Comprehension(item, clauses) | Form::MapComprehension(item, clauses) = &expr.form
                && clauses.iter().any(|clause| holds_name(&&clause.over))
                && only_copies(item)
            {
                inner = clauses.iter().map(|clause| &clause.over).collect();
                step = if clauses.iter().any(|clause| clause.test.is_some()) { Handling::Tested } else { step };
            }
            let Some(inner) = inner.into_iter().find(holds_name) else { return Handling::Worked };
            handling = handling.min(step);
            expr = inner;
        }
        handling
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
                let is_rounded = value.as_number().zip(decimal::parse(&value.brief())).is_some_and(|(a, b)| a != b);
                let verb = if is_rounded { "is close to" } else { "is" };
                sentences.push(format!("`{}` {verb} {}", &self.source.text[part.range.clone()], value.brief()));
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

/// The parts of an expression that come through in its value, and how plainly.
fn passed_on(expr: &Expr) -> (Handling, Vec<&Expr>) {
    match &expr.form {
        Form::Field(whole, ..) | Form::Index(whole, _) | Form::Slice { of: whole, .. } => {
            (Handling::Copied, vec![whole])
        }
        Form::Name(_) | Form::Literal(_) | Form::List(_) | Form::Map(_) | Form::Binary(_, "~", _) => {
            (Handling::Copied, expr.parts())
        }
        Form::Comprehension(item, _) | Form::MapComprehension(item, _) => (Handling::Copied, vec![item]),
        Form::Call { builtin, input: Some(input), .. } if CONVERSIONS.contains(&builtin.name) => {
            (Handling::Copied, vec![input])
        }
        Form::Binary(_, sign, _) if TESTS.contains(sign) => (Handling::Tested, expr.parts()),
        Form::Not(_) | Form::Choice { .. } => (Handling::Tested, expr.parts()),
        _ => (Handling::Worked, Vec::new()),
    }
}

fn only_copies(expr: &Expr) -> bool {
    let (handling, parts) = passed_on(expr);
    handling == Handling::Copied && parts.into_iter().all(only_copies)
}

/// Gives whether there may be more names inside the expression.
fn note_name(source: &Excerpt, expr: &Expr, bound: &[&str], names: &mut Vec<Name>) -> bool {
    let mut path = Vec::new();
    let mut root = expr;
    let name = loop {
        let (whole, step) = match &root.form {
            Form::Name(name) => break name,
            Form::Field(whole, field, _) => (whole, Some(field.as_str().into())),
            Form::Index(whole, key) if let Form::Literal(key) = &key.form => (whole, as_key(key)),
            Form::Index(whole, _) => (whole, None),
            _ => return true,
        };
        path.insert(0, step);
        root = whole;
    };
    let has_computed_key = path.contains(&None);
    let span = source.span_of(source.text[root.range.clone()].trim_matches(['(', ')', ' ', '\n']));
    // The search for names in a computed key passes this name again.
    if !bound.contains(&name.as_str()) && names.last().is_none_or(|last| last.span != span) {
        names.push(Name { text: name.clone(), span, path });
    }
    has_computed_key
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
    fn a_computed_key_is_any_step_and_has_names_of_its_own() {
        let expression = Expression::parse(&Excerpt::at(0, "t.rows[i + j[0]][2]")).unwrap();
        assert_eq!(expression.names[0].path, [Some("rows".into()), None, Some(Key::Int(2))]);
        assert_eq!(names(&expression.source.text), ["t", "i", "j"]);
    }

    #[test]
    fn a_function_reserves_no_name() {
        assert_eq!(names("choice(sample) + xor.choose"), ["sample", "xor"]);
    }
}
