//! A formula with `\eval{}` and `\typed{}` in it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::diagnostic::{Checked, Fault};
use crate::expr::Expression;
use crate::figure::Formula;
use crate::locale::Words;
use crate::markdown::{EVAL, Excerpt, closing_brace};
use crate::typing::joined;
use crate::value::Value;

/// Marks a number as typed on purpose.
const TYPED: &str = "\\typed{";
pub(super) const DEGREES: [&str; 3] = ["°", "^\\circ", "^{\\circ}"];

pub(super) struct Maths {
    pub source: Excerpt,
    block: bool,
    /// Each with the range of `source` that it replaces.
    pub evals: Vec<(Range<usize>, Expression)>,
}

/// What an eval gave.
pub(super) struct Printed {
    pub text: String,
    pub value: Value,
}

impl Maths {
    pub(super) fn read(source: Excerpt, block: bool) -> Checked<Self> {
        let mut evals = Vec::new();
        let mut done = 0;
        while let Some(start) = source.text[done..].find(EVAL).map(|at| done + at) {
            let inside = start + EVAL.len();
            let Some(length) = closing_brace(&source.text[inside..]) else {
                let fault = Fault::error(source.span(start..inside), "this `\\eval{` is never closed");
                return Err(fault.hint("end it with `}`").into());
            };
            done = inside + length + 1;
            evals.push((start..done, Expression::parse(&source.slice(inside..inside + length))?));
        }
        Ok(Self { source, block, evals })
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.evals.iter().map(|(_, expression)| expression)
    }

    /// A warning for each eval whose digits would run on from others, so that `2\eval{n}` reads 24 and not 2 × 4.
    pub(super) fn run_together(&self) -> impl Iterator<Item = Fault> {
        let follows_number = |start: usize| {
            let before = self.source.text[..start].trim_end();
            before.ends_with(|c: char| c.is_ascii_digit())
                || self.evals.iter().any(|(other, _)| other.end == before.len())
        };
        self.evals.iter().filter(move |(range, _)| follows_number(range.start)).map(|(range, _)| {
            Fault::warning(self.source.span(range.clone()), "this runs on from the number before it, as one number")
                .hint("write `\\times` between them; if they are meant to run on, put braces round this `\\eval{}`")
        })
    }

    pub(super) fn formula(
        &self,
        words: &Words,
        mut print: impl FnMut(&Expression) -> Checked<Printed>,
    ) -> Checked<Formula> {
        // The finished LaTeX knows where each stretch of it stands in the formula as it was typed.
        let typed = Excerpt::at(0, &self.source.text);
        let length = typed.text.len();
        let mut latex = Excerpt::default();
        let mut done = 0;
        for (range, expression) in &self.evals {
            latex.append(&typed, done..range.start);
            let printed = print(expression)?;
            let shown = as_matrix(&printed.value, &latex.text, words).unwrap_or_else(|| as_latex(&printed));
            let is_bracketed = needs_brackets(&printed, &typed.text[..range.start], &typed.text[range.end..]);
            latex.text += &if is_bracketed { format!("{{({shown})}}") } else { shown };
            done = range.end;
        }
        latex.append(&typed, done..length);
        // Padded, so that an error's place still holds.
        Formula::new(latex.text.replace(TYPED, "{      "), self.block).map_err(|error| {
            let start = latex.span(error.span.start..error.span.end).start.min(length.saturating_sub(1));
            let span = self.source.span(start..(start + error.span.end.saturating_sub(error.span.start)).min(length));
            Fault::error(span, format!("this formula cannot be read: {}", error.message))
                .hint("check its braces and the spelling of its commands; a dollar sign in prose is written `\\$`")
                .into()
        })
    }

    /// As it is typed, with what `print` gives in the place of each eval.
    pub(super) fn spelt(&self, print: impl Fn(&Expression) -> String) -> String {
        let mut latex = self.source.text.clone();
        for (range, expression) in self.evals.iter().rev() {
            latex.replace_range(range.clone(), &print(expression));
        }
        latex
    }

    /// The formula with its `\eval{}` and `\typed{}` as question marks, so that only what it types is left.
    pub(super) fn typed_text(&self) -> String {
        let latex = &self.source.text;
        let mut left = latex.clone();
        for (start, opening) in [EVAL, TYPED].into_iter().flat_map(|opening| latex.match_indices(opening)) {
            let inside = start + opening.len();
            let end = closing_brace(&latex[inside..]).map_or(latex.len(), |length| inside + length + 1);
            left.replace_range(start..end, &"?".repeat(end - start));
        }
        left
    }
}

/// What ends in a command, perhaps with its group, that is no factor of what follows.
static NO_FACTOR: LazyLock<Regex> = LazyLock::new(|| {
    let with_group = r"\\(?:text\w*|begin|end|mbox|[dt]?frac|binom|color|operatorname)\{[^{}]*\}(?:\{[lcr|]*\})?";
    Regex::new(&format!(r"(?:\\[a-zA-Z]+|\\[{{}}]|{with_group})$")).expect("the pattern is valid")
});

/// Spaces of any width, before an eval and after one.
static PADDING_BEFORE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\s|\\[,;:! ])+$").expect("the pattern is valid"));
static PADDING_AFTER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:\s|\\[,;:! ])+").expect("the pattern is valid"));
/// Greek letters are factors, though other commands are not.
const GREEK: [&str; 10] =
    ["\\pi", "\\alpha", "\\beta", "\\gamma", "\\delta", "\\theta", "\\lambda", "\\mu", "\\sigma", "\\omega"];

/// Whether a negative number or a fraction would be misread between these two stretches of LaTeX.
fn needs_brackets(printed: &Printed, before: &str, after: &str) -> bool {
    if printed.value.as_number().is_none() {
        return false;
    }
    let before = &*PADDING_BEFORE.replace(before, "");
    let after = &*PADDING_AFTER.replace(after, "");
    let follows = |signs: &[&str]| signs.iter().any(|sign| before.ends_with(sign));
    let follows_factor = follows(&GREEK)
        || before.ends_with(|c: char| c.is_alphanumeric() || ")}".contains(c)) && !NO_FACTOR.is_match(before);
    let precedes_factor = after.starts_with(|c: char| c.is_alphanumeric() || c == '(')
        || [EVAL, "\\sqrt", "\\left"].iter().chain(&GREEK).any(|factor| after.starts_with(factor));
    // As in `\mathbf{\eval{n}}^2`, but not in the limits of `\sum_{\eval{n}}^2`.
    let is_raised_group = after.starts_with("}^") && before.ends_with('{') && !follows(&["_{", "^{"]);
    let is_in_degrees = DEGREES.iter().any(|degrees| after.starts_with(degrees));
    let is_raised = is_raised_group || after.starts_with(['^', '!', '²', '³']) && !is_in_degrees;
    let signs = ["+", "-", "−", "*", "×", "·", "\\times", "\\cdot", "\\pm"];
    let is_sign_lost = printed.text.starts_with('-') && follows(&signs);
    let is_fraction_split = printed.text.contains('/') && (precedes_factor || after.starts_with('/'));
    let is_bound = is_raised || follows_factor || follows(&["/", "÷", "\\div"]);
    is_sign_lost || is_fraction_split || is_bound && (printed.text.starts_with('-') || printed.text.contains('/'))
}

/// A list of equal rows. Straight after `\begin{bmatrix}` or the like, it takes those brackets.
fn as_matrix(value: &Value, before: &str, words: &Words) -> Option<String> {
    let rows: Vec<&[Value]> = value.as_list()?.iter().map(Value::as_list).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    if width == 0 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let cell =
        |value: &Value| as_latex(&Printed { text: value.printed(words).unwrap_or_default(), value: value.clone() });
    let body = joined(rows.iter().map(|row| joined(row.iter().map(cell), " & ")), r" \\ ");
    let is_opened = before
        .trim_end()
        .rsplit_once(r"\begin{")
        .is_some_and(|(_, name)| name.ends_with("matrix}") && name.matches('}').count() == 1);
    Some(if is_opened { body } else { format!(r"\begin{{pmatrix}} {body} \end{{pmatrix}}") })
}

/// A printed value as LaTeX that shows it, and does nothing else.
fn as_latex(printed: &Printed) -> String {
    let is_text = matches!(printed.value.plain(), Value::Text(_) | Value::Bool(_));
    let mut latex = String::from(if is_text { "\\text{" } else { "{" });
    let mut chars = printed.text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '{' | '}' | '$' | '%' | '&' | '#' | '_' => latex.extend(['\\', c]),
            '\\' => latex.push('＼'),
            '^' => latex.push('ˆ'),
            '~' => latex.push('∼'),
            ',' if !is_text && chars.peek().is_some_and(char::is_ascii_digit) => latex += "{,}",
            _ if !is_text && c.is_whitespace() && c != ' ' => latex += "\\,",
            _ => latex.push(c),
        }
    }
    latex + "}"
}
