//! What stands in running text: code, roles such as `{eval}`, and maths.

use std::ops::Range;

use icu_properties::props::{BinaryProperty, EastAsianWidth, Emoji, EnumeratedProperty, Script};

use super::comments::without_latex_comments;
use super::footnote_marks::is_verbatim;
use super::parser::Parse;
use super::secrets::Role;
use super::{Leaf, Mention, Node, Syntax};
use crate::diagnostic::Fault;

const ROLES: [&str; 11] = ["eval", "gap", "typed", "ref", "numref", "eq", "term", "math", "sub", "sup", "kbd"];

impl Parse<'_> {
    /// Adds text, joining it to the text before when both are exactly as typed.
    pub(super) fn text(&mut self, text: &str, range: Range<usize>) {
        let span = self.source.span(range);
        match self.siblings().last_mut() {
            Some(Node::Leaf(Leaf::Text(before, earlier)))
                if earlier.end == span.start && is_verbatim(before, *earlier) && is_verbatim(text, span) =>
            {
                before.push_str(text);
                earlier.end = span.end;
            }
            _ => self.siblings().push(Node::Leaf(Leaf::Text(text.into(), span))),
        }
    }

    /// A line end is a space, except in Chinese and Japanese, which put none between words.
    pub(super) fn line_end(&mut self, range: Range<usize>) {
        const MARKUP: [char; 8] = [' ', '\t', '>', '*', '_', '~', '[', ']'];
        let before = self.source.text[..range.start].trim_end_matches(MARKUP).chars().next_back();
        let after = self.source.text[range.end..].trim_start_matches(MARKUP).chars().next();
        let sides = [before, after].map(|side| side.filter(|&c| is_unspaced(c)));
        let is_punctuation = |side: &Option<char>| side.is_some_and(|c| !c.is_alphanumeric());
        if !sides.iter().all(Option::is_some) && !sides.iter().any(is_punctuation) {
            self.text("\n", range);
        }
    }

    /// A code span, which is a role's argument when `{name}` stands straight before it.
    pub(super) fn code(&mut self, code: &str, range: Range<usize>) {
        let source = self.source;
        self.region(source.span(range.clone()), code_role(&source.text[range.clone()]));
        let before = &source.text[..range.start];
        let lead = before.strip_suffix('}').map(|rest| rest.trim_end_matches(is_word_part));
        let role = lead.and_then(|lead| lead.strip_suffix('{')).filter(|lead| !lead.ends_with('\\'));
        let Some((name, _)) = role.and_then(|lead| braced_word(&before[lead.len()..])) else {
            self.check_code_span(range);
            return self.siblings().push(Node::Leaf(Leaf::Code(code.into())));
        };
        if let Some(Node::Leaf(Leaf::Text(text, span))) = self.siblings().last_mut()
            && let Some(kept) = text.strip_suffix(&format!("{{{name}}}"))
        {
            text.truncate(kept.len());
            span.end = span.end.saturating_sub(name.len() + 2);
        }
        match name {
            "eval" | "gap" => {
                let expression = self.locate(code.trim(), range);
                let syntax = if name == "gap" { Syntax::Gap(expression) } else { Syntax::Eval(expression) };
                self.siblings().push(Node::Special(syntax));
            }
            "typed" => self.siblings().push(Node::Special(Syntax::Typed(code.into()))),
            "math" => self.formula(code.trim(), false, range),
            "sub" | "sup" | "kbd" => {
                let tag = |typed: String| Node::Leaf(Leaf::Html(typed, source.span(range.clone())));
                self.siblings().extend([tag(format!("<{name}>")), Node::text(code), tag(format!("</{name}>"))]);
            }
            "ref" | "numref" | "eq" | "term" => {
                let mention = Mention::read(&self.locate(code.trim(), range));
                let syntax = if name == "term" { Syntax::Term(mention) } else { Syntax::Reference(mention) };
                self.siblings().push(Node::Special(syntax));
            }
            _ => {
                let fault = Fault::error(source.span_of(name), format!("there is no role called `{name}`"));
                self.found.faults.push(fault.suggest(name, ROLES));
            }
        }
    }

    pub(super) fn maths(&mut self, latex: &str, block: bool, range: Range<usize>) {
        // These dollars are money: `$5-$10` (as in Pandoc), `cost ($) or profit ($)` and `US$5 or A$`.
        let is_digit = |c: char| c.is_ascii_digit();
        let follows_capital = self.source.text[..range.start].ends_with(|c: char| c.is_ascii_uppercase());
        let is_price = self.source.text[range.end..].starts_with(is_digit)
            || latex.starts_with(')') && latex.ends_with('(')
            || follows_capital && latex.starts_with(is_digit) && latex.contains(' ');
        if !block && is_price {
            return self.price(latex, range);
        }
        self.region(self.source.span(range.clone()), Role::Braces);
        if block && self.source.text[range.end..].trim_start_matches(' ').starts_with('(') {
            self.apply_rules(range.end - "$$".len());
        }
        // GitHub also writes a formula as a code span between dollars.
        let latex = latex.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).unwrap_or(latex);
        self.formula(latex, block, range);
    }

    fn formula(&mut self, latex: &str, block: bool, range: Range<usize>) {
        let latex = without_latex_comments(&self.locate(latex, range), &mut self.found.faults);
        self.check_no_eval(&latex, "maths", "write `\\eval{all.tried[3]}` there");
        self.siblings().push(Node::Special(Syntax::Maths { latex, block }));
    }

    fn price(&mut self, between: &str, range: Range<usize>) {
        self.text("$", range.start..range.start + 1);
        let between = self.locate(between, range.clone());
        if between.text.contains(['`', '*', '_', '[', '<']) {
            let nodes = self.inline(&between);
            self.siblings().extend(nodes);
        } else {
            self.text(&between.text, range.start + 1..range.end - 1);
        }
        self.text("$", range.end - 1..range.end);
    }

    /// Text that pulldown-cmark may have unescaped or unwrapped, placed as well as it can be.
    fn locate(&self, text: &str, range: Range<usize>) -> super::Excerpt {
        let mut located = super::Excerpt::default();
        let mut done = range.start;
        // In a list or a quote, its lines stand apart.
        for line in text.split_inclusive('\n').chain(text.is_empty().then_some("")) {
            let Some(at) = self.source.text[done..range.end].find(line) else {
                return super::Excerpt::at(self.source.span(range).start + 1, text);
            };
            located.append(self.source, done + at..done + at + line.len());
            done += at + line.len();
        }
        located
    }
}

/// Whether it is Chinese or Japanese: a wide character that is neither an emoji nor Korean, which has spaces.
fn is_unspaced(c: char) -> bool {
    !c.is_ascii()
        && matches!(EastAsianWidth::for_char(c), EastAsianWidth::Wide | EastAsianWidth::Fullwidth)
        && Script::for_char(c) != Script::Hangul
        && !Emoji::for_char(c)
}

/// A code span can also be a fence closed on its own line, or two stray backticks with a comment between them.
fn code_role(whole: &str) -> Role {
    let inside = whole.trim_start_matches('`');
    let is_fence = whole.starts_with("```") && inside.trim_start().starts_with('{');
    if is_fence || whole.contains('\n') && !inside.starts_with("<!--") { Role::Braces } else { Role::Example }
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '-'
}

/// `{word}` at the start of the text: the word, and what follows the braces.
pub(super) fn braced_word(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?.trim_start_matches(' ');
    let after = inside.trim_start_matches(is_word_part);
    let word = &inside[..inside.len() - after.len()];
    (word.len() > 1).then_some((word, after.trim_start_matches(' ').strip_prefix('}')?))
}
