//! Tokens to a tree, with Tera's precedence.

use std::ops::Range;

use super::arguments::Builtin;
use super::failure::wrong;
use super::filters::{filters, tests};
use super::functions::{FUNCTIONS, RANGE};
use super::syntax::{Clause, Expr, Form};
use super::tokens::{Token, tokens};
use crate::diagnostic::{Checked, nearest, suggestion};
use crate::value::Value;

/// The words that Tera keeps for itself, which therefore cannot name a result.
pub(crate) const KEYWORDS: [&str; 20] = [
    "true", "True", "false", "False", "none", "None", "null", "and", "or", "not", "is", "in", "if", "else", "for",
    "loop", "self", "continue", "break", "range",
];

const DEEPEST: usize = 64;
/// Each operation in a row makes the tree one level taller, and evaluating it recurses on that.
const TALLEST: usize = 500;

pub(super) fn parse(text: &str) -> Checked<Expr> {
    let mut parser = Parser { tokens: tokens(text)?, next: 0, depth: 0, height: 0 };
    let expr = parser.expression(0)?;
    parser.end().map(|()| expr)
}

/// What follows the first `for` of a comprehension.
pub(super) fn parse_clauses(text: &str) -> Checked<Vec<Clause>> {
    let mut parser = Parser { tokens: tokens(text)?, next: 0, depth: 0, height: 0 };
    let clauses = parser.clauses()?;
    parser.end().map(|()| clauses)
}

struct Parser<'a> {
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
    /// That of the tallest tree so far in the expression that is being read.
    height: usize,
}

/// How tightly an operator holds what is on its left and on its right.
#[derive(Clone, Copy)]
struct Operator {
    word: &'static str,
    left: u8,
    right: u8,
}

fn operator(word: &str) -> Option<Operator> {
    const LEVELS: [(&[&str], u8, u8); 10] = [
        (&["if"], 0, 0),
        (&["or"], 1, 2),
        (&["and"], 3, 4),
        (&["in", "not", "is"], 5, 6),
        (&["==", "!=", "<", "<=", ">", ">="], 7, 8),
        (&["+", "-"], 11, 12),
        (&["*", "/", "//", "%", "~"], 13, 14),
        (&["**"], 16, 15),
        (&["|"], 17, 18),
        (&[".", "["], 21, 22),
    ];
    LEVELS.iter().find_map(|&(words, left, right)| {
        Some(Operator { word: words.iter().find(|known| **known == word)?, left, right })
    })
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next].0
    }

    fn here(&self) -> &Range<usize> {
        &self.tokens[self.next].1
    }

    fn take(&mut self, word: &str) -> bool {
        let found = *self.peek() == Token::Word(word);
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, word: &str) -> Checked<()> {
        if self.take(word) {
            Ok(())
        } else {
            wrong(self.here(), format!("`{word}` is missing here"), format!("add `{word}`"))
        }
    }

    fn name(&mut self) -> Checked<&'a str> {
        match *self.peek() {
            Token::Word(".") => {
                wrong(self.here(), "there is no operator `..`", "write `range(start=1, end=6)` for 1 to 5")
            }
            Token::Word(word) if is_name(word) => {
                self.next += 1;
                Ok(word)
            }
            _ => wrong(
                self.here(),
                "a name is missing here",
                "a field is written `all.tried`, and a numbered entry `all.tried[3]`",
            ),
        }
    }

    fn end(&self) -> Checked<()> {
        let (message, hint) = match self.peek() {
            Token::End => return Ok(()),
            Token::Word("=") => ("`=` does not compare", "write `==`"),
            Token::Word(",") => {
                ("a comma cannot stand here", "write a number with no commas, and a list in [brackets]")
            }
            Token::Word("mod") => ("there is no operator called `mod`", "a remainder is written `a % b`"),
            Token::Word("(") => (
                "a bracket cannot stand here",
                "to multiply, write `2 * (a + b)`; a value has no methods, but filters, as in `items | length`",
            ),
            _ => ("the expression should have ended before this", "is an operator such as `==`, `+` or `*` missing?"),
        };
        wrong(self.here(), message, hint)
    }

    /// From `start` to the end of the last token taken.
    fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next - 1].1.end
    }

    fn finish(&self, start: usize, form: Form) -> Expr {
        Expr { form, range: self.since(start), is_bracketed: false }
    }

    fn inner(&mut self, tightness: u8) -> Checked<Box<Expr>> {
        self.expression(tightness).map(Box::new)
    }

    fn expression(&mut self, tightness: u8) -> Checked<Expr> {
        let start = self.here().start;
        self.depth += 1;
        if self.depth > DEEPEST {
            let message = format!("this expression nests deeper than the limit of {DEEPEST}");
            return wrong(self.here(), message, "split it up");
        }
        let is_bracketed = *self.peek() == Token::Word("(");
        let height_outside = std::mem::take(&mut self.height);
        let first = self.operand()?;
        let mut left = Expr { is_bracketed, ..self.finish(start, first) };
        while let Token::Word(word) = *self.peek()
            && let Some(operator) = operator(word).filter(|operator| operator.left >= tightness)
        {
            self.next += 1;
            let form = self.operation(Box::new(left), operator)?;
            left = self.finish(start, form);
            self.height += 1;
            if self.height > TALLEST {
                let message = format!("this expression has more than the limit of {TALLEST} operations in a row");
                return wrong(&left.range, message, "split it up, or add up a list with `| sum`");
            }
        }
        self.height = self.height.max(height_outside);
        self.depth -= 1;
        Ok(left)
    }

    fn operation(&mut self, left: Box<Expr>, operator: Operator) -> Checked<Form> {
        let start = left.range.start;
        Ok(match operator.word {
            "." => {
                let place = self.here().clone();
                Form::Field(left, self.name()?.into(), place)
            }
            "[" => self.subscript(left)?,
            "|" => self.applied(left, "filter", filters().collect())?,
            "if" => {
                let test = self.inner(1)?;
                self.expect("else")?;
                Form::Choice { test, then: left, otherwise: self.inner(0)? }
            }
            "is" => {
                let negated = self.take("not");
                let test = self.applied(left, "test", tests().collect())?;
                if negated { Form::Not(Box::new(self.finish(start, test))) } else { test }
            }
            "not" => {
                self.expect("in")?;
                let contained = Form::Binary(left, "in", self.inner(operator.right)?);
                Form::Not(Box::new(self.finish(start, contained)))
            }
            word => {
                let right = self.inner(operator.right)?;
                refuse_two_readings(&left, word, &right)?;
                Form::Binary(left, word, right)
            }
        })
    }

    /// The name and arguments of a filter or a test.
    fn applied(&mut self, input: Box<Expr>, what: &str, known: Vec<&'static Builtin>) -> Checked<Form> {
        let name = self.name()?;
        let Some(builtin) = known.iter().find(|builtin| builtin.name == name) else {
            let hint = suggestion(name, known.iter().map(|builtin| builtin.name));
            return wrong(&self.since(input.range.start), format!("there is no {what} called `{name}`"), hint);
        };
        let arguments = self.arguments(builtin, input.range.start, false)?;
        Ok(Form::Call { builtin, input: Some(input), arguments })
    }

    fn subscript(&mut self, of: Box<Expr>) -> Checked<Form> {
        let start = if *self.peek() == Token::Word(":") { None } else { Some(self.inner(0)?) };
        let start = match start {
            Some(index) if self.take("]") => return Ok(Form::Index(of, index)),
            start => start,
        };
        let end = self.slice_bound()?;
        let step = self.slice_bound()?;
        self.expect("]")?;
        Ok(Form::Slice { of, start, end, step })
    }

    /// A colon, and the expression after it if there is one.
    fn slice_bound(&mut self) -> Checked<Option<Box<Expr>>> {
        if self.take(":") && !matches!(self.peek(), Token::Word(":" | "]")) {
            self.inner(0).map(Some)
        } else {
            Ok(None)
        }
    }

    fn operand(&mut self) -> Checked<Form> {
        let (token, range) = self.tokens[self.next].clone();
        self.next += usize::from(token != Token::End);
        Ok(match token {
            Token::Literal(value) => Form::Literal(value),
            Token::Word("true" | "True") => Form::Literal(true.into()),
            Token::Word("false" | "False") => Form::Literal(false.into()),
            Token::Word("none" | "None" | "null") => Form::Literal(Value::None),
            Token::Word("not") => Form::Not(self.inner(5)?),
            Token::Word("-") => Form::Negate(self.inner(20)?),
            Token::Word("range") => {
                Form::Call { builtin: &RANGE, input: None, arguments: self.arguments(&RANGE, range.start, false)? }
            }
            Token::Word("(") => {
                let inside = self.expression(0)?;
                self.expect(")")?;
                inside.form
            }
            Token::Word("[") => self.list()?,
            Token::Word("{") => self.map()?,
            Token::Word(name) if is_name(name) && !KEYWORDS.contains(&name) => match self.peek() {
                Token::Word("(") => self.function(name, &range)?,
                _ => Form::Name(name.into()),
            },
            _ => {
                let hint = "write a number, a text in quotes, or a result such as `all.tried[3]`";
                return wrong(&range, "a value is missing here", hint);
            }
        })
    }

    fn function(&mut self, name: &str, range: &Range<usize>) -> Checked<Form> {
        match FUNCTIONS.iter().find(|function| function.name == name) {
            Some(builtin) => {
                Ok(Form::Call { builtin, input: None, arguments: self.arguments(builtin, range.start, true)? })
            }
            None => wrong(range, format!("`{name}` is not a function"), instead_of_function(name)),
        }
    }

    fn list(&mut self) -> Checked<Form> {
        if self.take("]") {
            return Ok(Form::List(Vec::new()));
        }
        let first = self.expression(0)?;
        if self.take("for") {
            let clauses = self.clauses()?;
            self.expect("]")?;
            return Ok(Form::Comprehension(Box::new(first), clauses));
        }
        Ok(Form::List(self.items(first, "]", |parser| parser.expression(0))?))
    }

    fn map(&mut self) -> Checked<Form> {
        let entry = |parser: &mut Self| {
            let key = parser.expression(0)?;
            parser.expect(":")?;
            Ok((key, parser.expression(0)?))
        };
        if self.take("}") {
            return Ok(Form::Map(Vec::new()));
        }
        let start = self.here().start;
        let first = entry(self)?;
        if self.take("for") {
            let clauses = self.clauses()?;
            self.expect("}")?;
            return Ok(Form::MapComprehension(Box::new(self.finish(start, Form::Map(vec![first]))), clauses));
        }
        Ok(Form::Map(self.items(first, "}", entry)?))
    }

    fn clauses(&mut self) -> Checked<Vec<Clause>> {
        let mut clauses = Vec::new();
        while clauses.is_empty() || self.take("for") {
            let mut names = vec![self.name()?.to_owned()];
            while self.take(",") {
                names.push(self.name()?.into());
            }
            self.expect("in")?;
            let over = self.expression(1)?;
            let test = if self.take("if") { Some(self.expression(1)?) } else { None };
            clauses.push(Clause { names, over, test });
        }
        Ok(clauses)
    }

    /// `start` is where the whole call does.
    fn arguments(&mut self, builtin: &Builtin, start: usize, by_place: bool) -> Checked<Vec<(&'static str, Expr)>> {
        if !self.take("(") || self.take(")") {
            return Ok(Vec::new());
        }
        let argument = |parser: &mut Self| {
            let is_named = parser.tokens.get(parser.next + 1).is_some_and(|(token, _)| *token == Token::Word("="));
            if is_named {
                let name = parser.name()?;
                parser.expect("=")?;
                Ok((Some(name), parser.expression(0)?))
            } else if by_place {
                Ok((None, parser.expression(0)?))
            } else {
                let hint = "write `range(end=5)`, `join(sep=\", \")` or `round(precision=1)`";
                wrong(parser.here(), "each argument needs its name", hint)
            }
        };
        let first = argument(self)?;
        let typed = self.items(first, ")", argument)?;
        let mut arguments = Vec::new();
        for (place, (name, value)) in typed.into_iter().enumerate() {
            let Some(name) = name.or(builtin.parameters.get(place).copied()) else {
                let hint = format!("write `{}({})`", builtin.name, builtin.parameters.join(", "));
                return wrong(&value.range, "this is one argument too many", hint);
            };
            let Some(&name) = builtin.parameters.iter().find(|known| **known == name) else {
                let message = format!("there is no argument called `{name}` here");
                return wrong(&self.since(start), message, suggestion(name, builtin.parameters));
            };
            if arguments.iter().any(|(earlier, _)| *earlier == name) {
                return wrong(&value.range, format!("`{name}` is given twice"), "keep one of them");
            }
            arguments.push((name, value));
        }
        Ok(arguments)
    }

    /// `first` and the items that follow it, as far as `close`. A comma may follow the last.
    fn items<T>(&mut self, first: T, close: &str, item: impl Fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut items = vec![first];
        while self.take(",") && *self.peek() != Token::Word(close) {
            items.push(item(self)?);
        }
        self.expect(close)?;
        Ok(items)
    }
}

/// A hint that names only what exists.
fn instead_of_function(name: &str) -> String {
    let pythons =
        [("len", "length"), ("sorted", "sort"), ("reversed", "reverse"), ("bin", "binary"), ("set", "unique")];
    let filter = pythons.iter().find(|(python, _)| *python == name).map_or(name, |(_, filter)| filter);
    let functions = || FUNCTIONS.iter().map(|function| function.name).chain([RANGE.name]);
    match nearest(filter, filters().map(|filter| filter.name)) {
        Some(filter @ ("round" | "fixed")) => {
            format!("a filter follows its value, and a sum needs brackets: `(VALUE) | {filter}`")
        }
        Some(filter) if nearest(name, functions()).is_none() => {
            format!("a filter follows its value: `VALUE | {filter}`")
        }
        _ => suggestion(name, functions()),
    }
}

/// Refuses what parses in one way and is usually meant in another.
fn refuse_two_readings(left: &Expr, operator: &str, right: &Expr) -> Checked<()> {
    if operator == "**" && matches!(left.form, Form::Negate(_)) && !left.is_bracketed {
        let range = left.range.start..right.range.end;
        return wrong(&range, "this could mean either of two things", "write `-(a ** b)` or `(-a) ** b`");
    }
    let is_order = |operator: &str| ["<", "<=", ">", ">="].contains(&operator);
    if is_order(operator) && matches!(left.form, Form::Binary(_, first, _) if is_order(first)) && !left.is_bracketed {
        let range = left.range.start..right.range.end;
        return wrong(&range, "comparisons cannot be chained", "write `a < b and b < c`");
    }
    let Some((filter, rounded)) = rounding(right) else { return Ok(()) };
    if operator == "/" {
        return wrong(
            &right.range,
            "this rounds only the number that is divided by",
            format!("write `(a / b) | {filter}`"),
        );
    }
    let is_slip = filter == "fixed" || matches!(rounded.form, Form::Literal(_)) || may_be_fraction(left);
    if is_slip && matches!(operator, "+" | "-" | "*" | "**") {
        let hint = format!("write `(a {operator} b) | {filter}`, or `a {operator} (b | {filter})` if that is meant");
        return wrong(&right.range, "this rounds only the last number", hint);
    }
    Ok(())
}

/// The rounding filter in a chain of filters with no brackets round it, and what that rounds.
fn rounding(expr: &Expr) -> Option<(&'static str, &Expr)> {
    match &expr.form {
        _ if expr.is_bracketed => None,
        Form::Call { builtin, input: Some(input), .. } if matches!(builtin.name, "round" | "fixed") => {
            Some((builtin.name, input))
        }
        Form::Call { input: Some(input), .. } => rounding(input),
        _ => None,
    }
}

/// Whether its own arithmetic divides, or has a decimal in it.
fn may_be_fraction(expr: &Expr) -> bool {
    match &expr.form {
        Form::Literal(Value::Fraction(_)) | Form::Binary(_, "/", _) => true,
        Form::Binary(left, _, right) => may_be_fraction(left) || may_be_fraction(right),
        _ => false,
    }
}
