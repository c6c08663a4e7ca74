//! The subset of Python that has blocks, read into the tree that the page's editor is given.

use serde::Serialize;

const DEEPEST: usize = 64;
const MOST_TOKENS_IN_A_LINE: usize = 200;
const KEYWORDS: [&str; 22] = [
    "and", "or", "not", "if", "elif", "else", "for", "in", "while", "pass", "def", "return", "import", "from", "class",
    "break", "continue", "None", "print", "input", "int", "range",
];
/// From the loosest to the tightest. `not` binds between the second and the third.
const OPERATORS: [&[&str]; 5] =
    [&["or"], &["and"], &["==", "!=", "<=", ">=", "<", ">"], &["+", "-"], &["*", "//", "%"]];
const COMPARISONS: usize = 2;

#[derive(Debug, Serialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(crate) enum Statement {
    Set { name: String, value: BlockExpr },
    Change { name: String, value: BlockExpr },
    Say { values: Vec<BlockExpr> },
    Repeat { times: BlockExpr, body: Vec<Statement> },
    Count { name: String, from: BlockExpr, to: BlockExpr, body: Vec<Statement> },
    While { test: BlockExpr, body: Vec<Statement> },
    If { test: BlockExpr, body: Vec<Statement>, otherwise: Vec<Statement> },
}

#[derive(Debug, Serialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(crate) enum BlockExpr {
    Number { value: i64 },
    Text { value: String },
    Boolean { value: bool },
    Variable { name: String },
    Ask { prompt: String, number: bool },
    Not { value: Box<BlockExpr> },
    Binary { operator: String, left: Box<BlockExpr>, right: Box<BlockExpr> },
}

/// The slice of the program that has no block, and what was expected there.
#[derive(Debug)]
pub(crate) struct Unreadable<'a> {
    pub part: &'a str,
    pub expected: String,
}

type Read<'a, T> = Result<T, Unreadable<'a>>;

pub(crate) fn parse(code: &str) -> Read<'_, Vec<Statement>> {
    let mut lines = code.lines().map(Line::read).collect::<Read<Vec<_>>>()?;
    lines.retain(|line| !line.tokens.is_empty());
    lines.reverse();
    suite(&mut lines, 0, 0)
}

/// The statements at one indentation. `lines` is in reverse, so that the next is the last.
fn suite<'a>(lines: &mut Vec<Line<'a>>, indent: usize, depth: usize) -> Read<'a, Vec<Statement>> {
    let mut statements = Vec::new();
    while let Some(mut line) = lines.pop_if(|line| line.indent >= indent) {
        if line.indent > indent {
            return line.fail("the same indentation as the line before");
        }
        if line.take("pass") {
            line.end()?;
        } else {
            statements.push(statement(line, lines, depth)?);
        }
    }
    Ok(statements)
}

fn statement<'a>(mut line: Line<'a>, lines: &mut Vec<Line<'a>>, depth: usize) -> Read<'a, Statement> {
    if line.take("if") {
        return choice(line, lines, depth);
    }
    if line.take("while") {
        return Ok(Statement::While { test: line.term(0)?, body: body(&mut line, lines, depth)? });
    }
    if line.take("for") {
        let name = line.name()?;
        ["in", "range", "("].into_iter().try_for_each(|word| line.expect(word))?;
        let first = line.term(0)?;
        let second = if line.take(",") { Some(line.term(0)?) } else { None };
        line.expect(")")?;
        let body = body(&mut line, lines, depth)?;
        return Ok(match second {
            None if name == "_" => Statement::Repeat { times: first, body },
            None => Statement::Count { name, from: BlockExpr::Number { value: 0 }, to: first, body },
            Some(to) => Statement::Count { name, from: first, to, body },
        });
    }
    let statement = if line.take("print") {
        line.expect("(")?;
        let mut values = Vec::new();
        while !line.take(")") {
            if !values.is_empty() {
                line.expect(",")?;
            }
            values.push(line.term(0)?);
        }
        Statement::Say { values }
    } else {
        let name = line.name()?;
        if line.take("+=") {
            Statement::Change { name, value: line.term(0)? }
        } else {
            line.expect("=")?;
            Statement::Set { name, value: line.term(0)? }
        }
    };
    line.end().map(|()| statement)
}

fn choice<'a>(mut line: Line<'a>, lines: &mut Vec<Line<'a>>, depth: usize) -> Read<'a, Statement> {
    let test = line.term(0)?;
    let then = body(&mut line, lines, depth)?;
    let mut otherwise = Vec::new();
    if let Some(mut next) = lines.pop_if(|next| next.indent == line.indent && matches!(next.peek(), "elif" | "else")) {
        if next.take("elif") {
            otherwise.push(choice(next, lines, depth + 1)?);
        } else {
            next.expect("else")?;
            otherwise = body(&mut next, lines, depth)?;
        }
    }
    Ok(Statement::If { test, body: then, otherwise })
}

fn body<'a>(header: &mut Line<'a>, lines: &mut Vec<Line<'a>>, depth: usize) -> Read<'a, Vec<Statement>> {
    header.expect(":")?;
    header.end()?;
    match lines.last().map(|line| line.indent) {
        _ if depth >= DEEPEST => header.fail(&format!("less nesting than the limit of {DEEPEST}")),
        Some(indent) if indent > header.indent => suite(lines, indent, depth + 1),
        _ => header.fail("an indented line after this one"),
    }
}

struct Line<'a> {
    indent: usize,
    tokens: Vec<&'a str>,
    next: usize,
}

impl<'a> Line<'a> {
    fn read(text: &'a str) -> Read<'a, Self> {
        let mut rest = text.trim_start();
        let mut line = Self { indent: text.len() - rest.len(), tokens: Vec::new(), next: 0 };
        while let Some(first) = rest.chars().next().filter(|first| *first != '#') {
            let is_word = |c: char| c.is_alphanumeric() || c == '_';
            let length = match first {
                '"' | '\'' => match rest[1..].find([first, '\\']) {
                    Some(end) if rest[1 + end..].starts_with(first) => end + 2,
                    _ => {
                        return Err(Unreadable {
                            part: rest,
                            expected: "a text that is closed, with no backslash in it".into(),
                        });
                    }
                },
                _ if is_word(first) => rest.len() - rest.trim_start_matches(is_word).len(),
                _ if ["==", "!=", "<=", ">=", "//", "+=", "**"].iter().any(|pair| rest.starts_with(pair)) => 2,
                _ => first.len_utf8(),
            };
            if line.tokens.len() == MOST_TOKENS_IN_A_LINE {
                let expected = format!("a line within the limit of {MOST_TOKENS_IN_A_LINE} words and signs");
                return Err(Unreadable { part: rest, expected });
            }
            line.tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
        Ok(line)
    }

    fn peek(&self) -> &'a str {
        self.tokens.get(self.next).copied().unwrap_or_default()
    }

    fn fail<T>(&self, expected: &str) -> Read<'a, T> {
        Err(Unreadable { part: self.tokens[self.next.min(self.tokens.len() - 1)], expected: expected.into() })
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.peek() == word;
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, word: &str) -> Read<'a, ()> {
        if self.take(word) { Ok(()) } else { self.fail(&format!("`{word}`")) }
    }

    fn end(&self) -> Read<'a, ()> {
        if self.peek().is_empty() { Ok(()) } else { self.fail("the end of the line") }
    }

    fn name(&mut self) -> Read<'a, String> {
        let name = self.peek();
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') || KEYWORDS.contains(&name) {
            return self.fail("a variable, a number, a text or a question");
        }
        self.next += 1;
        Ok(name.into())
    }

    fn term(&mut self, level: usize) -> Read<'a, BlockExpr> {
        if level == COMPARISONS && self.take("not") {
            return Ok(BlockExpr::Not { value: Box::new(self.term(level)?) });
        }
        let Some(operators) = OPERATORS.get(level) else { return self.atom() };
        let mut left = self.term(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = BlockExpr::Binary {
                operator: (*operator).into(),
                left: Box::new(left),
                right: Box::new(self.term(level + 1)?),
            };
            if level == COMPARISONS && operators.contains(&self.peek()) {
                return self.fail("`and` between two comparisons");
            }
        }
        Ok(left)
    }

    fn text(&mut self) -> Option<String> {
        let quoted = Some(self.peek()).filter(|token| token.starts_with(['"', '\'']))?;
        self.next += 1;
        Some(quoted[1..quoted.len() - 1].into())
    }

    fn atom(&mut self) -> Read<'a, BlockExpr> {
        let sign = if self.take("-") { -1 } else { 1 };
        if sign < 0 || self.peek().starts_with(|c: char| c.is_ascii_digit()) {
            let Ok(number) = self.peek().parse::<i32>() else {
                return self.fail("a whole number of up to nine digits");
            };
            self.next += 1;
            return Ok(BlockExpr::Number { value: sign * i64::from(number) });
        }
        if let Some(value) = self.text() {
            return Ok(BlockExpr::Text { value });
        }
        if let Some(truth) = ["True", "False"].into_iter().find(|word| self.take(word)) {
            return Ok(BlockExpr::Boolean { value: truth == "True" });
        }
        if self.take("(") {
            let inside = self.term(0)?;
            return self.expect(")").map(|()| inside);
        }
        if !matches!(self.peek(), "int" | "input") {
            return Ok(BlockExpr::Variable { name: self.name()? });
        }
        let number = self.take("int");
        let opening: &[&str] = if number { &["(", "input", "("] } else { &["input", "("] };
        opening.iter().try_for_each(|word| self.expect(word))?;
        let prompt = self.text().unwrap_or_default();
        (0..=u8::from(number)).try_for_each(|_| self.expect(")"))?;
        Ok(BlockExpr::Ask { prompt, number })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_bind_as_in_python() {
        let Statement::Set { value: BlockExpr::Binary { operator, right, .. }, .. } =
            &parse("x = 1 + 2 * 3").unwrap()[0]
        else {
            panic!("not an assignment")
        };
        assert!(operator == "+" && matches!(&**right, BlockExpr::Binary { operator, .. } if operator == "*"));
    }

    #[test]
    fn what_has_no_block_is_pointed_at() {
        let parts = ["x = 2 ** 3", "if x:\nprint(x)", "x = 1 < 2 < 3"].map(|code| parse(code).unwrap_err().part);
        assert_eq!(parts, ["**", ":", "<"]);
    }
}
