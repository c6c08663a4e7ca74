//! Numbers as they are typed in prose or in LaTeX.

use std::ops::Range;

use crate::locale::Words;

/// One number, perhaps with its digits in groups.
pub(super) struct Numeral {
    pub range: Range<usize>,
    /// With no group marks, and a full stop before any decimals.
    pub digits: String,
    /// It has at most one decimal mark, and that is the language's.
    pub is_clear: bool,
}

impl Numeral {
    pub(super) fn is_whole(&self) -> bool {
        !self.digits.contains('.')
    }
}

fn digits_at(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub(super) fn numerals(text: &str, is_maths: bool, words: &Words) -> Vec<Numeral> {
    // LaTeX would put a space after a bare comma.
    let [group_mark, decimal_mark] =
        [words.group_mark(), words.decimal_mark()].map(|mark| if is_maths && mark == "," { "{,}" } else { mark });
    let marks = [group_mark, "\\,", "\u{a0}", "\u{202f}", "\u{2009}"];
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(start) = text.as_bytes()[end..].iter().position(u8::is_ascii_digit).map(|at| end + at) {
        end = start + digits_at(&text[start..]);
        let digits_after = |mark: &str, end: usize| text[end..].strip_prefix(mark).map_or(0, digits_at);
        let may_be_grouped = &text[start..end] != "0";
        while let Some(mark) =
            marks.iter().find(|mark| may_be_grouped && !mark.is_empty() && digits_after(mark, end) == 3)
        {
            end += mark.len() + 3;
        }
        let mut digits: String = text[start..end].chars().filter(char::is_ascii_digit).collect();
        let mut is_clear = true;
        // Whichever of these is not the decimal mark still makes it no whole number, as in "1,5" or "2.3.1".
        while let Some(mark) = [".", ",", "{,}"].into_iter().find(|mark| digits_after(mark, end) > 0) {
            is_clear = mark == decimal_mark && !digits.contains('.');
            let decimals = end + mark.len();
            end = decimals + digits_after(mark, end);
            digits.extend([".", &text[decimals..end]]);
        }
        found.push(Numeral { range: start..end, digits, is_clear });
    }
    found
}

/// Runs of two or more whole numbers with one space or hyphen between them, as a barcode or an ISBN is written.
pub(super) fn spaced(text: &str, numerals: &[Numeral]) -> Vec<Numeral> {
    let are_joined = |before: &Numeral, after: &Numeral| {
        let between = &text[before.range.end..after.range.start];
        let is_gap =
            [" ", "-", "–", "‑", "‐", "\u{a0}", "\u{202f}", "\u{2009}", "\\ ", "\\,", "\\;", "~"].contains(&between);
        is_gap && before.is_whole() && after.is_whole()
    };
    let runs = numerals.chunk_by(are_joined).filter(|run| run.len() > 1);
    let joined = runs.map(|run| Numeral {
        range: run[0].range.start..run[run.len() - 1].range.end,
        digits: run.iter().map(|numeral| numeral.digits.as_str()).collect(),
        is_clear: true,
    });
    joined.collect()
}
