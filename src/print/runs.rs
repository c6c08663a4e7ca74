//! Inline nodes as a flat list of runs, each with its look, which is how office programs hold text.

use icu_properties::props::{EnumeratedProperty, GeneralCategory};
use roxmltree::{Document, Node};

use super::data::{Emphasis, Flow, Inline, PaperImage, PaperNode};

const GAP: &str = "____________";

#[derive(Clone, Copy, Default)]
pub(super) struct Look<'a> {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck: bool,
    pub is_underlined: bool,
    pub is_marked: bool,
    pub is_code: bool,
    /// As 0xRRGGBB. Only a formula has one.
    pub colour: Option<u32>,
    pub shift: Option<Shift>,
    pub link: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub(super) enum Shift {
    Raised,
    Lowered,
}

pub(super) enum Run<'a> {
    Text(&'a str),
    Break,
    Maths { mathml: &'a str, is_block: bool },
    Image(&'a PaperImage),
    Footnote(usize, &'a Flow),
}

pub(super) fn runs<'a>(flow: &'a [Inline], look: Look<'a>) -> Vec<(Run<'a>, Look<'a>)> {
    let of_node = |node: &'a PaperNode| match node {
        PaperNode::Strong { c } => runs(c, Look { is_bold: true, ..look }),
        PaperNode::Del { c } => runs(c, Look { is_struck: true, ..look }),
        PaperNode::Link { url, c, .. } => runs(c, Look { link: Some(url), ..look }),
        PaperNode::Em { style, c } => runs(c, look.with(*style)),
        PaperNode::Code { text } => vec![(Run::Text(text), Look { is_code: true, ..look })],
        PaperNode::Task { done } => vec![(Run::Text(if *done { "☑ " } else { "☐ " }), look)],
        PaperNode::Gap => vec![(Run::Text(GAP), look)],
        PaperNode::Br => vec![(Run::Break, look)],
        PaperNode::Math { mathml, block, .. } => vec![(Run::Maths { mathml, is_block: *block }, look)],
        PaperNode::Image(image) => vec![(Run::Image(image), look)],
        PaperNode::Footnote { number, c } => vec![(Run::Footnote(*number, c), look)],
        _ => Vec::new(),
    };
    let of_part = |part: &'a Inline| match part {
        Inline::Text(text) => vec![(Run::Text(text), look)],
        Inline::Node(node) => of_node(node),
    };
    flow.iter().flat_map(of_part).collect()
}

/// Their characters, for measuring.
pub(super) fn plain(flow: &[Inline]) -> String {
    let spelt = runs(flow, Look::default()).into_iter().map(|(run, _)| match run {
        Run::Text(text) => text.into(),
        Run::Break => "\n".into(),
        Run::Maths { mathml, .. } => on_one_line(mathml, Look::default()).into_iter().map(|(text, _)| text).collect(),
        Run::Image(_) | Run::Footnote(..) => String::new(),
    });
    spelt.collect()
}

impl Look<'_> {
    fn with(self, emphasis: Emphasis) -> Self {
        match emphasis {
            Emphasis::Italic => Self { is_italic: true, ..self },
            Emphasis::Raised => Self { shift: Some(Shift::Raised), ..self },
            Emphasis::Lowered => Self { shift: Some(Shift::Lowered), ..self },
            Emphasis::Underlined => Self { is_underlined: true, ..self },
            Emphasis::Marked => Self { is_marked: true, ..self },
        }
    }
}

/// A formula as a calculator would have it, for a program that cannot show equations.
pub(super) fn on_one_line<'a>(mathml: &str, look: Look<'a>) -> Vec<(String, Look<'a>)> {
    Document::parse(mathml).map(|formula| spell(formula.root_element(), look)).unwrap_or_default()
}

fn spell<'a>(node: Node, look: Look<'a>) -> Vec<(String, Look<'a>)> {
    let is_struck = look.is_struck || node.has_tag_name("menclose");
    let look = Look { is_struck, colour: colour_of(&node).or(look.colour), ..look };
    let parts: Vec<Node> = node.children().filter(Node::is_element).collect();
    let text = node.text().unwrap_or_default();
    let mark = |text: &str| vec![(text.to_owned(), look)];
    let all = |between: &str| Vec::from_iter(parts.iter().map(|part| spell(*part, look))).join(&mark(between)[..]);
    let grouped = |part: &Node| match spell(*part, look) {
        own if own.iter().filter(|(text, _)| !text.is_empty()).count() > 1 => [mark("("), own, mark(")")].concat(),
        own => own,
    };
    let script = |part: &Node, shift: Shift| match (look.shift, shift) {
        (None, _) => spell(*part, Look { shift: Some(shift), ..look }),
        (_, Shift::Raised) => [mark("^"), grouped(part)].concat(),
        (_, Shift::Lowered) => [mark("_"), grouped(part)].concat(),
    };
    match (node.tag_name().name(), &parts[..]) {
        ("mi", _) => vec![(text.into(), Look { is_italic: is_variable(node), ..look })],
        ("mo", _) if look.shift.is_none() && node.prev_sibling().is_some() && "=≠≈≡<>≤≥+−×÷·→⊕".contains(text) => {
            mark(&format!(" {text} "))
        }
        ("mo", _) if text == "," && !node.has_attribute("rspace") => mark(", "),
        ("mo" | "mn" | "mtext", _) => mark(text.trim_matches(is_invisible_operator)),
        ("mspace", _) => mark(" "),
        ("mphantom", _) if node.ancestors().any(|outer| is_boxed(&outer)) => mark("□"),
        ("mphantom", _) if node.ancestors().any(|outer| outer.has_tag_name("munder")) => mark("\u{2003}"),
        ("mphantom", _) => Vec::new(),
        ("mfrac", [above, below]) if node.has_attribute("linethickness") => {
            [spell(*above, look), mark("; "), spell(*below, look)].concat()
        }
        ("mfrac", [above, below]) => {
            let [before, after] = around_fraction(node).map(mark);
            [before, grouped(above), mark("/"), grouped(below), after].concat()
        }
        ("munder", [base, bar]) if combining_mark(node, bar) == Some('\u{332}') => {
            spell(*base, Look { is_underlined: true, ..look })
        }
        ("mover" | "munder", [base, accent]) if let Some(accent) = combining_mark(node, accent) => {
            let marked = |text: String| text.chars().flat_map(|c| [c, accent]).collect();
            spell(*base, look).into_iter().map(|(text, look)| (marked(text), look)).collect()
        }
        ("msqrt", _) => [mark("√("), parts.iter().flat_map(|part| spell(*part, look)).collect(), mark(")")].concat(),
        ("mroot", [base, index]) => [script(index, Shift::Raised), mark("√"), grouped(base)].concat(),
        ("msup" | "mover", [base, above]) => [spell(*base, look), script(above, Shift::Raised)].concat(),
        ("msub" | "munder", [base, below]) => [spell(*base, look), script(below, Shift::Lowered)].concat(),
        ("msubsup" | "munderover", [base, below, above]) => {
            [spell(*base, look), script(below, Shift::Lowered), script(above, Shift::Raised)].concat()
        }
        ("mtable", _) => all("; "),
        ("mtr", _) => all(" "),
        _ => parts.iter().flat_map(|part| spell(*part, look)).collect(),
    }
}

/// What keeps a fraction from running into its neighbours: a space in a mixed number, or else brackets.
fn around_fraction(fraction: Node) -> [&'static str; 2] {
    let mut whole = fraction;
    while let Some(row) = whole.parent_element().filter(|own| own.has_tag_name("mrow") && own.children().count() == 1) {
        whole = row;
    }
    let parts_terms = |neighbour: Option<Node>| {
        neighbour.is_none_or(|own| own.text().is_some_and(|text| "=≠≈<>≤≥+−×,()[]".contains(text)))
    };
    let (before, after) = (whole.prev_sibling_element(), whole.next_sibling_element());
    let is_mixed =
        before.is_some_and(|own| own.has_tag_name("mn")) && fraction.children().all(|own| own.has_tag_name("mn"));
    let is_base = whole.parent_element().is_some_and(|own| own.tag_name().name().starts_with("msu"));
    match parts_terms(after) && !is_base {
        true if is_mixed => ["\u{a0}", ""],
        true if parts_terms(before) => ["", ""],
        false if is_mixed => ["\u{a0}", "\u{a0}"],
        _ => ["(", ")"],
    }
}

/// The character that puts this bar or accent on the one before it. `holder` is the `mover` or the `munder`.
pub(super) fn combining_mark(holder: Node, mark: &Node) -> Option<char> {
    let is_above = !holder.has_tag_name("munder");
    match mark.text()?.chars().last().filter(|_| mark.has_tag_name("mo"))? {
        '_' | '¯' | '‾' | '\u{304}' | '\u{305}' | '\u{332}' => Some(if is_above { '\u{305}' } else { '\u{332}' }),
        _ if !holder.has_attribute("accent") => None,
        '^' | 'ˆ' => Some('\u{302}'),
        '~' | '˜' => Some('\u{303}'),
        '˙' => Some('\u{307}'),
        '¨' => Some('\u{308}'),
        '→' => Some('\u{20d7}'),
        other => Some(other).filter(|own| GeneralCategory::for_char(*own) == GeneralCategory::NonspacingMark),
    }
}

/// As `\boxed` makes it.
pub(super) fn is_boxed(node: &Node) -> bool {
    node.attribute("style").is_some_and(|style| style.contains("border:"))
}

/// As `\color` gives it.
pub(super) fn colour_of(node: &Node) -> Option<u32> {
    u32::from_str_radix(node.attribute("style")?.split_once("color:#")?.1.get(..6)?, 16).ok()
}

/// Whether an `mi` element is set in italics.
pub(super) fn is_variable(identifier: Node) -> bool {
    identifier.text().is_some_and(|text| text.chars().count() == 1) && !identifier.has_attribute("mathvariant")
}

/// MathML has these between a function and its argument, and between factors.
pub(super) fn is_invisible_operator(c: char) -> bool {
    ('\u{2061}'..='\u{2064}').contains(&c)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Formula;

    #[test]
    fn a_formula_on_one_line_keeps_its_value() {
        let cases = [
            (r"2\frac{1}{3}", "2\u{a0}1/3"),
            (r"\frac12x", "(1/2)x"),
            (r"a \div \frac{b}{c}", "a ÷ (b/c)"),
            (r"1 + \frac{x+1}{2x} = y", "1 + (x + 1)/(2x) = y"),
            (r"0.\overline{36}", "0.3\u{305}6\u{305}"),
            (r"\sqrt{x}y", "√(x)y"),
        ];
        for (latex, expected) in cases {
            let formula = Formula::new(latex.into(), false).ok().unwrap();
            let spelt: String =
                on_one_line(&formula.mathml, Look::default()).into_iter().map(|(text, _)| text).collect();
            assert_eq!(spelt, expected);
        }
    }
}
