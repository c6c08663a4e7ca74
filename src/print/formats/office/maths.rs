//! MathML as Office's own equations, which a teacher can edit.

use roxmltree::{Document, Node};

use crate::print::formats::xml::xml;
use crate::print::runs::{colour_of, combining_mark, is_boxed, is_invisible_operator, is_variable};

const OPENING: &str = "([{|‖⌊⌈⟨";
const CLOSING: &str = ")]}|‖⌋⌉⟩";
const LARGE_OPERATORS: &str = "∑∏∐∫∬∭∮⋀⋁⋂⋃⨁⨂";
/// LibreOffice would read one that stands alone as part of its own notation.
const FENCES: &str = "()[]|‖∣⟨⟩";
const PLAIN_TEXT: &str = "<m:nor/>";
const BETWEEN_TERMS: &str = "=≠≈≡<>≤≥×÷·⋅→";
const BRACES: &str = "⏞⏟⎴⎵⏜⏝";

/// In ems. It is about a line.
const WIDEST_SPACE: f64 = 36.0;

/// The properties of a run with this colour, in the markup of the file that it is for.
type Font = fn(Option<u32>) -> String;

pub(in crate::print) fn equation(mathml: &str, is_block: bool, font: Font) -> String {
    let writer = Writer { font, colour: None };
    let inside = Document::parse(mathml).map(|own| writer.whole(own.root_element())).unwrap_or_default();
    let equation = tag("oMath", inside);
    if is_block { tag("oMathPara", equation) } else { equation }
}

#[derive(Clone, Copy)]
struct Writer {
    font: Font,
    colour: Option<u32>,
}

fn tag(name: &str, inside: String) -> String {
    format!("<m:{name}>{inside}</m:{name}>")
}

fn setting(name: &str, value: &str) -> String {
    format!(r#"<m:{name} m:val="{}"/>"#, xml(value))
}

/// An element with its settings and its arguments.
fn structure(
    name: &str,
    settings: &[(&str, &str)],
    arguments: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let settings = tag(&format!("{name}Pr"), settings.iter().map(|(name, value)| setting(name, value)).collect());
    tag(name, settings + &arguments.into_iter().map(|(name, inside)| tag(name, inside)).collect::<String>())
}

/// math-core gives a length in ems, or else in rems of about that size.
fn ems(length: &str) -> Option<f64> {
    length.trim_end_matches(['r', 'e', 'm']).parse().ok()
}

fn elements<'a>(node: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    node.children().filter(Node::is_element).collect()
}

/// Its character, if it is an operator and one of these.
fn operator<'a>(node: &Node<'a, 'a>, among: &str) -> Option<&'a str> {
    node.text().filter(|text| node.has_tag_name("mo") && text.chars().count() == 1 && among.contains(text))
}

impl Writer {
    fn whole(&self, formula: Node) -> String {
        let guard = |edge: Option<Node>, signs: &str| match edge.filter(|edge| operator(edge, signs).is_some()) {
            Some(_) => self.nothing(),
            None => String::new(),
        };
        let after = guard(formula.last_element_child(), &format!("{BETWEEN_TERMS}+−"));
        guard(formula.first_element_child(), BETWEEN_TERMS) + &self.node(formula) + &after
    }

    fn run(&self, text: &str, style: &str) -> String {
        let text = xml(text.trim_matches(is_invisible_operator));
        let style = if style.is_empty() { String::new() } else { tag("rPr", style.into()) };
        format!(r#"<m:r>{style}{}<m:t xml:space="preserve">{text}</m:t></m:r>"#, (self.font)(self.colour))
    }

    fn node(&self, node: Node) -> String {
        Self { colour: colour_of(&node).or(self.colour), ..*self }.element(node)
    }

    fn element(&self, node: Node) -> String {
        let parts = elements(node);
        let text = node.text().unwrap_or_default();
        let with = |name: &str, names: &[&'static str]| {
            structure(name, &[], names.iter().copied().zip(parts.iter().map(|part| self.node(*part))))
        };
        let around = |name: &str, settings: &[(&str, &str)]| structure(name, settings, [("e", self.row(&parts))]);
        match (node.tag_name().name(), &parts[..]) {
            ("mi", _) if is_variable(node) => self.run(text, ""),
            ("mo", _) if operator(&node, FENCES).is_some() => self.run(text, PLAIN_TEXT),
            ("mi" | "mn" | "mo", _) => self.run(text, &setting("sty", "p")),
            ("mtext", _) => self.run(text, PLAIN_TEXT),
            ("mspace", _) => match node.attribute("width").and_then(ems) {
                Some(width) if width >= 0.5 => {
                    self.run(&"\u{2003}".repeat(width.min(WIDEST_SPACE).round() as usize), "")
                }
                Some(width) if width < 0.0 => String::new(),
                _ => self.run("\u{2009}", ""),
            },
            ("mfrac", [above, below]) => {
                let is_bare = node.attribute("linethickness").is_some_and(|own| own.trim_end_matches("px") == "0");
                let kind = [("type", if is_bare { "noBar" } else { "bar" })];
                structure("f", &kind, [("num", self.node(*above)), ("den", self.node(*below))])
            }
            ("msqrt", _) => structure("rad", &[("degHide", "1")], [("deg", String::new()), ("e", self.row(&parts))]),
            ("mroot", [base, index]) => structure("rad", &[], [("deg", self.node(*index)), ("e", self.node(*base))]),
            ("msup", _) => with("sSup", &["e", "sup"]),
            ("msub", _) => with("sSub", &["e", "sub"]),
            ("msubsup", _) => with("sSubSup", &["e", "sub", "sup"]),
            ("mover", [base, above]) => self.decorated(self.node(*base), above, true),
            ("munder", [base, below]) => self.decorated(self.node(*base), below, false),
            ("munderover", [base, below, above]) => {
                self.decorated(self.decorated(self.node(*base), below, false), above, true)
            }
            ("mmultiscripts", [base, .., below, above]) => structure(
                "sPre",
                &[],
                [("sub", self.node(*below)), ("sup", self.node(*above)), ("e", self.node(*base))],
            ),
            ("mtable", rows) => self.matrix(rows),
            ("mphantom", _) => around("phant", &[("show", "0")]),
            ("menclose", _) => {
                let open = ["hideTop", "hideBot", "hideLeft", "hideRight", "strikeBLTR"];
                around("borderBox", &open.map(|name| (name, "1")))
            }
            _ if is_boxed(&node) => around("borderBox", &[]),
            _ => self.fenced(&parts).unwrap_or_else(|| self.row(&parts)),
        }
    }

    /// A sum or an integral takes what follows it as its own.
    fn row(&self, nodes: &[Node]) -> String {
        let mut out = String::new();
        let mut nodes = nodes.iter();
        while let Some(node) = nodes.next() {
            let parts = elements(*node);
            let name = node.tag_name().name();
            let (sign, below, above) = match (name, &parts[..]) {
                ("msub" | "munder", [sign, below]) => (sign, Some(below), None),
                ("msubsup" | "munderover", [sign, below, above]) => (sign, Some(below), Some(above)),
                _ => (node, None, None),
            };
            let Some(sign) = operator(sign, LARGE_OPERATORS).filter(|_| below.is_some() && nodes.len() > 0) else {
                out += &self.node(*node);
                continue;
            };
            let place = if name.starts_with("munder") { "undOvr" } else { "subSup" };
            let settings = [("chr", sign), ("limLoc", place), ("supHide", if above.is_some() { "0" } else { "1" })];
            let written = [below, above, nodes.next()].map(|own| own.map(|own| self.node(*own)).unwrap_or_default());
            out += &structure("nary", &settings, ["sub", "sup", "e"].into_iter().zip(written));
        }
        out
    }

    /// If it starts with a bracket that grows with what it holds.
    fn fenced(&self, parts: &[Node]) -> Option<String> {
        let grows = |node: &&Node| node.attribute("stretchy") != Some("false") && !node.has_attribute("minsize");
        let (first, rest) = parts.split_first()?;
        let opening = operator(Some(first).filter(grows)?, OPENING)?;
        let closing = rest.last().filter(grows).and_then(|last| operator(last, CLOSING));
        let inside = &rest[..rest.len() - usize::from(closing.is_some())];
        Some(structure("d", &[("begChr", opening), ("endChr", closing.unwrap_or_default())], [("e", self.row(inside))]))
    }

    fn decorated(&self, base: String, mark: &Node, is_above: bool) -> String {
        let side = if is_above { "top" } else { "bot" };
        match (operator(mark, BRACES), mark.parent().and_then(|holder| combining_mark(holder, mark))) {
            (_, Some('\u{305}' | '\u{332}')) => structure("bar", &[("pos", side)], [("e", base)]),
            (Some(brace), _) => {
                let settings = [("chr", brace), ("pos", side), ("vertJc", if is_above { "bot" } else { "top" })];
                structure("groupChr", &settings, [("e", base)])
            }
            (_, Some(accent)) if is_above => structure("acc", &[("chr", &accent.to_string())], [("e", base)]),
            _ => structure(if is_above { "limUpp" } else { "limLow" }, &[], [("e", base), ("lim", self.node(*mark))]),
        }
    }

    /// Office has no rules in a matrix, so bars stand in for them.
    fn matrix(&self, rows: &[Node]) -> String {
        let rows: Vec<Vec<(&str, String)>> =
            rows.iter().map(|row| elements(*row).into_iter().flat_map(|cell| self.cells(cell)).collect()).collect();
        let Some(longest) = rows.iter().max_by_key(|row| row.len()).filter(|row| !row.is_empty()) else {
            return String::new();
        };
        let columns =
            longest.iter().map(|(side, _)| tag("mc", tag("mcPr", setting("count", "1") + &setting("mcJc", side))));
        // The empty cells of aligned equations are not to be filled in.
        let settings = tag("mPr", setting("plcHide", "1") + &tag("mcs", columns.collect()));
        let row = |cells: &Vec<(&str, String)>| {
            let cells = cells.iter().map(|(_, cell)| cell.clone()).chain(std::iter::repeat(self.nothing()));
            tag("mr", cells.take(longest.len()).map(|cell| tag("e", cell)).collect())
        };
        tag("m", settings + &rows.iter().map(row).collect::<String>())
    }

    /// One cell, and the rule after it if it has one, each with its alignment.
    fn cells(&self, cell: Node) -> Vec<(&'static str, String)> {
        let has = |style: &str| cell.attribute("style").is_some_and(|own| own.contains(style));
        let side = ["left", "right"].into_iter().find(|side| has(&format!("text-align: {side}"))).unwrap_or("center");
        let mut content = self.nothing() + &self.row(&elements(cell));
        for (border, position) in [("border-top", "top"), ("border-bottom", "bot")] {
            if has(border) {
                content = structure("bar", &[("pos", position)], [("e", content)]);
            }
        }
        let rule = has("border-right").then(|| ("center", self.run("│", PLAIN_TEXT)));
        [(side, content)].into_iter().chain(rule).collect()
    }

    /// LibreOffice cannot show a cell that is empty, or an operator with nothing on one side.
    fn nothing(&self) -> String {
        self.run("\u{200b}", PLAIN_TEXT)
    }
}
