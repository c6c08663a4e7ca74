//! Tokens to a syntax tree, with Tera's precedence.

use std::ops::Range;

use super::failure::{Outcome, wrong};
use super::tokens::{Token, tokens};
use crate::value::Value;

/// The words that Tera keeps for itself, which therefore cannot name a result.
pub(crate) const KEYWORDS: [&str; 20] = [
    "true", "True", "false", "False", "none", "None", "null", "and", "or", "not", "is", "in", "if", "else", "for",
    "loop", "self", "continue", "break", "range",
];

const DEEPEST: usize = 64;

#[derive(Debug)]
pub(super) struct Term<'a> {
    pub(super) form: Form<'a>,
    pub(super) range: Range<usize>,
    height: usize,
}

type Inner<'a> = Box<Term<'a>>;
pub(super) type Arguments<'a> = Vec<(&'a str, Term<'a>)>;

#[derive(Debug)]
pub(super) enum Form<'a> {
    Literal(Value),
    Name(&'a str),
    List(Vec<Term<'a>>),
    Map(Vec<(Term<'a>, Term<'a>)>),
    Field(Inner<'a>, &'a str),
    Index(Inner<'a>, Inner<'a>),
    /// Start, end and step.
    Slice(Inner<'a>, [Option<Inner<'a>>; 3]),
    Not(Inner<'a>),
    Negate(Inner<'a>),
    Binary(Inner<'a>, &'a str, Inner<'a>),
    Choice {
        test: Inner<'a>,
        then: Inner<'a>,
        otherwise: Inner<'a>,
    },
    Filter(Inner<'a>, &'a str, Arguments<'a>),
    Test(Inner<'a>, &'a str, Arguments<'a>),
    Range(Arguments<'a>),
    Comprehension {
        item: Inner<'a>,
        names: Vec<&'a str>,
        over: Inner<'a>,
        test: Option<Inner<'a>>,
    },
}

impl<'a> Term<'a> {
    pub(super) fn parse(text: &'a str) -> Outcome<Self> {
        let mut parser = Parser { tokens: tokens(text)?, next: 0, depth: 0 };
        let expression = parser.expression(0)?;
        match parser.peek() {
            Token::End => Ok(expression),
            Token::Word("=") => wrong(parser.here(), "`=` does not compare", "write `==`"),
            Token::Word(",") => wrong(
                parser.here(),
                "a comma cannot stand here",
                "write a number with no commas, and a list in [brackets]",
            ),
            _ => wrong(
                parser.here(),
                "the expression should have ended before this",
                "is an operator such as `==` or `+` missing?",
            ),
        }
    }
}

struct Parser<'a> {
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
}

/// How tightly an operator holds what is on its left and on its right.
fn binding(operator: &str) -> Option<(u8, u8)> {
    Some(match operator {
        "if" => (0, 0),
        "or" => (1, 2),
        "and" => (3, 4),
        "in" | "not" | "is" => (5, 6),
        "==" | "!=" | "<" | "<=" | ">" | ">=" => (7, 8),
        "+" | "-" => (11, 12),
        "*" | "/" | "//" | "%" | "~" => (13, 14),
        "**" => (16, 15),
        "|" => (17, 18),
        "." | "[" => (21, 22),
        _ => return None,
    })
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

    fn expect(&mut self, word: &str) -> Outcome<()> {
        if self.take(word) {
            Ok(())
        } else {
            wrong(self.here(), format!("`{word}` is missing here"), format!("add `{word}`"))
        }
    }

    fn name(&mut self) -> Outcome<&'a str> {
        match *self.peek() {
            Token::Word(word) if word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') => {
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

    fn finish(&self, start: usize, form: Form<'a>, height: usize) -> Outcome<Term<'a>> {
        let range = start..self.tokens[self.next - 1].1.end;
        if height + self.depth > DEEPEST {
            return wrong(&range, format!("this expression nests deeper than the limit of {DEEPEST}"), "split it up");
        }
        Ok(Term { form, range, height })
    }

    fn inner(&mut self, tightness: u8) -> Outcome<Inner<'a>> {
        self.expression(tightness).map(Box::new)
    }

    fn expression(&mut self, tightness: u8) -> Outcome<Term<'a>> {
        let start = self.here().start;
        self.depth += 1;
        if self.depth > DEEPEST {
            return wrong(
                self.here(),
                format!("this expression nests deeper than the limit of {DEEPEST}"),
                "split it up",
            );
        }
        let first = self.operand()?;
        let mut left = self.finish(start, first, 0)?;
        while let Token::Word(operator) = *self.peek()
            && let Some((_, right)) = binding(operator).filter(|(left, _)| *left >= tightness)
        {
            self.next += 1;
            let height = left.height + 1;
            let form = self.operation(Box::new(left), operator, right)?;
            left = self.finish(start, form, height)?;
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operation(&mut self, left: Inner<'a>, operator: &'a str, right: u8) -> Outcome<Form<'a>> {
        let start = left.range.start;
        Ok(match operator {
            "." => Form::Field(left, self.name()?),
            "[" => self.subscript(left)?,
            "|" => Form::Filter(left, self.name()?, self.arguments()?),
            "if" => {
                let test = self.inner(1)?;
                self.expect("else")?;
                Form::Choice { test, then: left, otherwise: self.inner(0)? }
            }
            "is" => {
                let negated = self.take("not");
                let test = Form::Test(left, self.name()?, self.arguments()?);
                if negated { Form::Not(Box::new(self.finish(start, test, 0)?)) } else { test }
            }
            "not" => {
                self.expect("in")?;
                let contained = Form::Binary(left, "in", self.inner(right)?);
                Form::Not(Box::new(self.finish(start, contained, 0)?))
            }
            _ => {
                let right = self.inner(right)?;
                let is_bare =
                    |side: &Term| !self.tokens.contains(&(Token::Word("("), side.range.start..side.range.start + 1));
                if operator == "**" && matches!(left.form, Form::Negate(_)) && is_bare(&left) {
                    return wrong(
                        &(start..right.range.end),
                        "this could mean either of two things",
                        "write `-(a ** b)` or `(-a) ** b`",
                    );
                }
                if operator == "/" && matches!(right.form, Form::Filter(_, "round", _)) && is_bare(&right) {
                    return wrong(
                        &right.range,
                        "this rounds only the number that is divided by",
                        "write `(a / b) | round`",
                    );
                }
                Form::Binary(left, operator, right)
            }
        })
    }

    fn subscript(&mut self, of: Inner<'a>) -> Outcome<Form<'a>> {
        let mut parts = [None, None, None];
        for (place, part) in parts.iter_mut().enumerate() {
            if place == 0 && *self.peek() == Token::Word("]") || !matches!(self.peek(), Token::Word(":" | "]")) {
                *part = Some(self.inner(0)?);
            }
            if place == 0
                && self.take("]")
                && let Some(index) = part.take()
            {
                return Ok(Form::Index(of, index));
            }
            if place == 2 || !self.take(":") {
                break;
            }
        }
        self.expect("]")?;
        Ok(Form::Slice(of, parts))
    }

    fn operand(&mut self) -> Outcome<Form<'a>> {
        let (token, range) = self.tokens[self.next].clone();
        self.next += usize::from(token != Token::End);
        Ok(match token {
            Token::Literal(value) => Form::Literal(value),
            Token::Word("true" | "True") => Form::Literal(true.into()),
            Token::Word("false" | "False") => Form::Literal(false.into()),
            Token::Word("none" | "None" | "null") => Form::Literal(Value::None),
            Token::Word("not") => Form::Not(self.inner(5)?),
            Token::Word("-") => Form::Negate(self.inner(20)?),
            Token::Word("range") => Form::Range(self.arguments()?),
            Token::Word("(") => {
                let inside = self.expression(0)?;
                self.expect(")")?;
                inside.form
            }
            Token::Word("[") => self.list()?,
            Token::Word("{") => Form::Map(self.items("}", |parser| {
                let key = parser.expression(0)?;
                parser.expect(":")?;
                Ok((key, parser.expression(0)?))
            })?),
            Token::Word(name)
                if name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && !KEYWORDS.contains(&name) =>
            {
                if *self.peek() == Token::Word("(") {
                    let filter = if name == "len" { "length" } else { name };
                    return wrong(
                        &range,
                        format!("`{name}` is not a function"),
                        format!("a filter follows its value: `VALUE | {filter}`"),
                    );
                }
                Form::Name(name)
            }
            _ => {
                return wrong(
                    &range,
                    "a value is missing here",
                    "write a number, a text in quotes, or a result such as `all.tried[3]`",
                );
            }
        })
    }

    fn list(&mut self) -> Outcome<Form<'a>> {
        if self.take("]") {
            return Ok(Form::List(Vec::new()));
        }
        let item = self.inner(0)?;
        if !self.take("for") {
            let rest = if self.take(",") {
                self.items("]", |parser| parser.expression(0))?
            } else {
                self.expect("]").map(|()| Vec::new())?
            };
            return Ok(Form::List(std::iter::once(*item).chain(rest).collect()));
        }
        let mut names = vec![self.name()?];
        if self.take(",") {
            names.push(self.name()?);
        }
        self.expect("in")?;
        let over = self.inner(1)?;
        let test = if self.take("if") { Some(self.inner(1)?) } else { None };
        self.expect("]")?;
        Ok(Form::Comprehension { item, names, over, test })
    }

    fn arguments(&mut self) -> Outcome<Arguments<'a>> {
        if !self.take("(") {
            return Ok(Vec::new());
        }
        self.items(")", |parser| match (parser.name(), parser.take("=")) {
            (Ok(name), true) => Ok((name, parser.expression(0)?)),
            _ => wrong(
                parser.here(),
                "each argument needs its name",
                "write `range(end=5)`, `join(sep=\", \")` or `round(precision=1)`",
            ),
        })
    }

    fn items<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(close) {
            items.push(item(self)?);
            if !self.take(",") {
                return self.expect(close).map(|()| items);
            }
        }
        Ok(items)
    }
}
