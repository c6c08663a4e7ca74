//! Raw HTML as a tree, with the Markdown that stands between its tags. Paper and search read it so; the page does not.
//!
//! Markdown hands over each inline tag by itself, so the tree is built over a list of siblings. What a browser would
//! not show is left out.

use super::raw_html::{OpenTag, Token, tokens};
use super::{Leaf, Node, Tag};
use crate::diagnostic::Span;

/// Elements that are deeper than this leave only their contents.
const DEEPEST: usize = 24;

const VOID: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
const BLOCKS: [&str; 33] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "caption",
    "center",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "fieldset",
    "figcaption",
    "figure",
    "footer",
    "form",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "main",
    "nav",
    "ol",
    "p",
    "pre",
    "section",
    "table",
    "ul",
];

pub(crate) enum Piece<'a, X> {
    Text(String),
    Element(Element<'a, X>),
    Markdown(&'a Node<X>),
}

pub(crate) struct Element<'a, X> {
    pub tag: OpenTag<'a>,
    /// Of its opening tag.
    pub span: Span,
    pub children: Vec<Piece<'a, X>>,
}

impl<'a, X> Element<'a, X> {
    pub(crate) fn name(&self) -> &str {
        &self.tag.name
    }

    pub(crate) fn is_block(&self) -> bool {
        BLOCKS.contains(&self.name())
    }

    pub(crate) fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|piece| if let Piece::Element(element) = piece { Some(element) } else { None })
    }

    fn is_hidden(&self) -> bool {
        ["script", "style", "template", "head", "title", "datalist", "rp"].contains(&self.name())
            || self.tag.attribute("hidden").is_some()
            || self.tag.style("display").is_some_and(|display| display == "none")
            || self.tag.style("visibility").is_some_and(|visibility| visibility == "hidden")
    }
}

pub(crate) fn has_html<X>(nodes: &[Node<X>]) -> bool {
    nodes.iter().any(|node| matches!(node, Node::Leaf(Leaf::Html(..))))
}

pub(crate) fn pieces<X>(nodes: &[Node<X>]) -> Vec<Piece<'_, X>> {
    let mut builder = Builder { top: Vec::new(), open: Vec::new() };
    for node in nodes {
        let Node::Leaf(Leaf::Html(html, span)) = node else {
            builder.add(Piece::Markdown(node));
            continue;
        };
        for token in tokens(html) {
            match token {
                Token::Text(text) => builder.add(Piece::Text(text)),
                Token::Close(name) => builder.close(&[&name], &[]),
                Token::Open(tag) => {
                    let start = span.start + tag.start;
                    let span = (start..start + tag.typed.len()).into();
                    builder.open(Element { tag, span, children: Vec::new() });
                }
            }
        }
    }
    builder.close_from(0);
    builder.top
}

struct Builder<'a, X> {
    top: Vec<Piece<'a, X>>,
    open: Vec<Element<'a, X>>,
}

impl<'a, X> Builder<'a, X> {
    fn add(&mut self, piece: Piece<'a, X>) {
        self.open.last_mut().map_or(&mut self.top, |element| &mut element.children).push(piece);
    }

    fn is_in_svg(&self) -> bool {
        self.open.iter().any(|element| element.name() == "svg")
    }

    fn open(&mut self, element: Element<'a, X>) {
        // HTML lets some end tags be left out.
        match element.name() {
            "li" => self.close(&["li"], &["ul", "ol"]),
            "dt" | "dd" => self.close(&["dt", "dd"], &["dl"]),
            "td" | "th" => self.close(&["td", "th"], &["table"]),
            "tr" => self.close(&["tr"], &["table"]),
            "thead" | "tbody" | "tfoot" => self.close(&["thead", "tbody", "tfoot", "caption", "colgroup"], &["table"]),
            "option" => self.close(&["option"], &["select"]),
            "a" => self.close(&["a"], &["td", "th"]),
            _ if element.is_block() => self.close(&["p"], &["td", "th"]),
            _ => {}
        }
        let is_empty = VOID.contains(&element.name()) || element.tag.typed.ends_with("/>") && self.is_in_svg();
        self.open.push(element);
        if is_empty || self.open.len() > DEEPEST {
            self.close_from(self.open.len() - 1);
        }
    }

    /// Closes the innermost element with one of these names, unless one of the `barriers` is nearer.
    fn close(&mut self, names: &[&str], barriers: &[&str]) {
        let mut inside_out =
            self.open.iter().enumerate().rev().take_while(|(_, open)| !barriers.contains(&open.name()));
        if let Some((depth, _)) = inside_out.find(|(_, open)| names.contains(&open.name())) {
            self.close_from(depth);
        }
    }

    fn close_from(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            if !element.is_hidden() || self.is_in_svg() {
                self.add(Piece::Element(element));
            }
        }
    }
}

/// The words that a reader sees, on one line. Raised and lowered digits stay so: 2¹⁰ is not 210.
pub(crate) fn shown_text<X>(nodes: &[Node<X>], special: &impl Fn(&X) -> &str) -> String {
    text_of(&pieces(nodes), special)
}

pub(crate) fn text_of<X>(pieces: &[Piece<X>], special: &impl Fn(&X) -> &str) -> String {
    let words = pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text.replace('\n', " "),
        Piece::Markdown(Node::Element(Tag::Paragraph, children)) => shown_text(children, special) + " ",
        Piece::Markdown(Node::Element(_, children)) => shown_text(children, special),
        Piece::Markdown(other) => Node::plain(std::slice::from_ref(other), special),
        Piece::Element(element) => match (element.name(), text_of(&element.children, special)) {
            ("sup", text) => shifted(&text, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻", '^'),
            ("sub", text) => shifted(&text, "₀₁₂₃₄₅₆₇₈₉₋₋", '_'),
            (_, text) if parts_words(element) => format!(" {text} "),
            (_, text) => text,
        },
    });
    words.collect()
}

/// Whether the words before it, in it and after it are separate ones.
pub(crate) fn parts_words<X>(element: &Element<X>) -> bool {
    element.is_block() || ["br", "td", "th", "summary", "option"].contains(&element.name())
}

/// `forms` are those of the digits and the two minus signs. The ending of "1st" needs no `sign`.
fn shifted(text: &str, forms: &str, sign: char) -> String {
    let form = |c: char| forms.chars().nth("0123456789-−".chars().position(|plain| plain == c)?);
    let is_ending = text.len() > 1 && text.chars().all(char::is_alphabetic);
    match text.chars().map(form).collect() {
        Some(digits) => digits,
        None if is_ending => text.into(),
        None if text.chars().all(char::is_alphanumeric) => format!("{sign}{text}"),
        None => format!("{sign}({text})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_those_that_a_browser_shows() {
        for (html, words) in [
            ("<p>Is 3 < 5 and 7 > 2? 4 &times; 4 in a caf&eacute;&#x21;</p>", "Is 3 < 5 and 7 > 2? 4 × 4 in a café!"),
            ("2<SUP>10</SUP> 101<sub>2</sub> 2<sup>n+1</sup> 1<sup>st</sup>", "2¹⁰ 101₂ 2^(n+1) 1st"),
            ("<ul><li hidden>a<li>b<li style='DISPLAY: none'>c</ul>", "b"),
            ("<script>if (a<b) write('<p>')</script><td title='>'>a<td>b", "a b"),
        ] {
            let nodes = [Node::<()>::Leaf(Leaf::Html(html.into(), Span::default()))];
            assert_eq!(shown_text(&nodes, &|_| "").split_whitespace().collect::<Vec<_>>().join(" "), words);
        }
    }
}
