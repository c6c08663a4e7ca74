//! Lines that run on inside brackets.

use std::sync::LazyLock;

use regex::Regex;

/// A text in quotes, a bracket, or the start of a comment.
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|[\[\](){}#]"#).expect("the pattern is valid")
});

/// No expression is longer, and looking further from every line would take too long.
const MOST_LINES: usize = 2000;

/// A line up to the `#` that starts its comment, if it has one, and trimmed.
pub(crate) fn without_comment(line: &str) -> &str {
    MARKS.find_iter(line).find(|mark| mark.as_str() == "#").map_or(line, |mark| &line[..mark.start()]).trim()
}

/// How many more brackets a line opens than it closes.
fn opened_by(line: &str) -> isize {
    let change = |mark: regex::Match| match mark.as_str() {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    };
    MARKS.find_iter(line).map(change).sum()
}

/// How many of the `later` lines it takes to close the brackets of the `first`, if they are ever closed.
pub(crate) fn lines_to_close<'a>(first: &str, later: impl Iterator<Item = &'a str>) -> Option<usize> {
    let mut open = 0;
    let changes = [opened_by(first)].into_iter().chain(later.map(opened_by));
    changes.take(MOST_LINES).position(|change| {
        open += change;
        open <= 0
    })
}

/// A body's statements, as slices of it with no comment at the end. `expression` gives the part of a first line that
/// is one.
pub(crate) fn statements(body: &str, expression: fn(&str) -> &str) -> Vec<&str> {
    let offset = |part: &str| part.as_ptr() as usize - body.as_ptr() as usize;
    let lines: Vec<&str> = body.lines().filter(|line| !without_comment(line).is_empty()).collect();
    let mut found = Vec::new();
    let mut rest = &lines[..];
    while let [first, later @ ..] = rest {
        let code = without_comment(expression(first));
        // With a bracket left open it still takes the lines that look like its own, so that there is one error.
        let count = lines_to_close(code, later.iter().copied().map(without_comment))
            .unwrap_or_else(|| later.iter().take_while(|line| !line.starts_with(char::is_alphabetic)).count());
        let last = later[..count].last().map_or(code, |line| without_comment(line));
        found.push(body[offset(first)..offset(last) + last.len()].trim());
        rest = &later[count..];
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_inside_a_text_starts_no_comment() {
        assert_eq!(without_comment(" a ~ \"#\\\"#\" # it's why"), "a ~ \"#\\\"#\"");
    }

    #[test]
    fn a_statement_ends_where_its_brackets_do() {
        let body = "a = [ # (\n\n'(',\nb] # c\n# d\ne = (1,\n  2\nf = 3";
        assert_eq!(statements(body, |line| line), ["a = [ # (\n\n'(',\nb]", "e = (1,\n  2", "f = 3"]);
    }
}
