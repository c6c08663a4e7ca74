//! Rows of cards as people type them: `1 0 1`, `101`, `1,0,1`, `#.#`, or a pasted Python list of lists.

use crate::diagnostic::{Fallible, Fault, counted};
use crate::markdown::Excerpt;

/// A rectangle of digits below `colours`, with at most `most` rows and columns.
pub(crate) fn read(body: &Excerpt, colours: u8, most: usize) -> Fallible<Vec<Vec<u8>>> {
    let lines = if body.text.contains('[') {
        bracketed(body)?
    } else {
        body.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
    };
    if let [only] = lines[..]
        && is_ambiguous(only)
    {
        return Err(Fault::error(body.span_of(only), "this could be one long row or several short ones")
            .hint("put each row on a line of its own"));
    }
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for line in lines {
        let row = read_row(body, line, colours)?;
        if row.is_empty() {
            return Err(Fault::error(body.span_of(line), "this row has no cards").hint("write its cards, or remove it"));
        }
        if row.len() > most || rows.len() == most {
            return Err(Fault::error(body.span_of(line), format!("this goes past the limit of {most} x {most}"))
                .hint("use fewer rows or columns"));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let message = format!("this row has {}, but the first has {}", counted(row.len(), "card"), first.len());
            return Err(Fault::error(body.span_of(line), message).hint("make every row the same length"));
        }
        rows.push(row);
    }
    if rows.is_empty() {
        Err(Fault::error(body.whole(), "there are no cards here").hint("write a row a line, as `1 0 1`"))
    } else {
        Ok(rows)
    }
}

/// `101 011` and `1 0; 0 1` are probably two rows, but they could be one.
fn is_ambiguous(line: &str) -> bool {
    let groups = || line.split(|c: char| c.is_whitespace() || ",;|\"'".contains(c)).filter(|group| !group.is_empty());
    groups().count() > 1
        && (groups().all(|group| group.chars().count() > 1)
            || line.contains(';') && line.split(';').any(|part| part.trim().chars().count() > 1))
}

/// The innermost brackets. Outside them only what Python would have is allowed.
fn bracketed(body: &Excerpt) -> Fallible<Vec<&str>> {
    let text = &body.text;
    let start = text.find('[').unwrap_or_default();
    let is_assignment = text[..start].trim_end().ends_with(['=', '(']) && !text[..start].trim().contains('\n');
    let mut rows = Vec::new();
    let mut open = None;
    let mut in_comment = false;
    for (at, c) in text.char_indices().skip_while(|(at, _)| is_assignment && *at < start) {
        match (c, open) {
            ('\n', _) => in_comment = false,
            _ if in_comment => {}
            ('[', Some(from))
                if text[from..at].contains(|c: char| c.is_ascii_digit()) && !text[from..at].contains('#') =>
            {
                return Err(Fault::error(body.span(from - 1..at), "this row's bracket is never closed")
                    .hint("end the row with `]`"));
            }
            ('[', _) => open = Some(at + 1),
            (']', Some(from)) => {
                rows.push(&text[from..at]);
                open = None;
            }
            ('#', None) => in_comment = true,
            (']' | ',' | ')', None) | (_, Some(_)) => {}
            _ if c.is_whitespace() => {}
            _ => {
                let message = format!("`{c}` is outside the rows' brackets");
                return Err(Fault::error(body.span(at..at + c.len_utf8()), message).hint("write `[[1, 0], [0, 1]]`"));
            }
        }
    }
    match open {
        Some(from) => {
            Err(Fault::error(body.span(from - 1..from), "this bracket is never closed").hint("end the row with `]`"))
        }
        None => Ok(rows),
    }
}

fn read_row(body: &Excerpt, line: &str, colours: u8) -> Fallible<Vec<u8>> {
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let mut row = Vec::new();
    for (at, c) in line.char_indices() {
        let fault = |message: String| Fault::error(body.span_of(&line[at..at + c.len_utf8()]), message);
        let card = match c {
            '0'..='9' => c as u8 - b'0',
            '#' | '■' | '●' if !has_digits => 1,
            '.' | '□' | '○' if !has_digits => 0,
            ',' | ';' | '|' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{200b}' => continue,
            _ if c.is_whitespace() => continue,
            _ => {
                return Err(fault(format!("`{c}` is not a card"))
                    .hint("write a row in digits, as `1 0 1`, or all in `#` and `.`"));
            }
        };
        if card >= colours {
            let more = if card < 6 { format!("; a grid takes `:colours: {}`", card + 1) } else { String::new() };
            return Err(fault(format!("{card} is not one of {colours} colours"))
                .hint(format!("use 0 to {}{more}", colours - 1)));
        }
        row.push(card);
    }
    Ok(row)
}
