//! What means something to another tool, and would be printed as typed or lost here. Each gets a warning.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::parser::Parse;
use crate::diagnostic::Fault;

/// How far along a line a rule looks.
const LONGEST_MATCH: usize = 300;

struct Rule {
    /// It matches from the character that is looked at, to the end of what is meant.
    pattern: &'static str,
    starts_line: bool,
    message: &'static str,
    hint: &'static str,
}

const RULES: [Rule; 10] = [
    Rule {
        pattern: r"^\+\+\+(?:\s|$)",
        starts_line: true,
        message: "`+++` means nothing here, and is printed",
        hint: "remove it; `---` after a blank line is a rule, and front matter is YAML between two lines of `---`",
    },
    Rule {
        pattern: r"^(?:!!!|\?\?\?\+?) [a-z]+",
        starts_line: true,
        message: "this opens no panel here, and is printed",
        hint: "open a panel with a fence of colons and its kind in braces",
    },
    Rule {
        pattern: r"^\[![A-Za-z]+\]",
        starts_line: true,
        message: "this is not read as an alert, and is printed",
        hint: "give `> [!NOTE]` its quote's first line; the others are TIP, IMPORTANT, WARNING and CAUTION",
    },
    Rule {
        pattern: r"^\\(?:\[\s*$|begin\{[a-z]+\*?\})",
        starts_line: true,
        message: "this starts no formula here, and is printed",
        hint: "put `$$` before and after the formula",
    },
    Rule {
        pattern: r"^\\(?:\([^()]*[\\^_=][^()]*\\\)|\[[^\[\]]*[\\^_=][^\[\]]*\\\])",
        starts_line: false,
        message: "these brackets make no formula here",
        hint: "write maths between dollars, as `$2^k$`",
    },
    Rule {
        pattern: r"^\$[^$`]*(?:(?:\\[a-zA-Z]{2}|\^)[^$`]*|[[:alnum:]][^$`]*= )\$\B",
        starts_line: false,
        message: "these dollars make no formula, and are printed",
        hint: "leave no space just inside them, as in `$y =$`; for a dollar sign, write `\\$`",
    },
    Rule {
        pattern: r"^\]\([^()<>:\s][^()<>]* [^()<>]*\.[A-Za-z][A-Za-z0-9]{1,4}(?:#[^()\s]*)?(?: \x22[^\x22]*\x22)?\)",
        starts_line: false,
        message: "this address has a space, so its image or link is printed as text",
        hint: "put the address in angle brackets, as `![Cards](<my cards.png>)`, or write each space as `%20`",
    },
    Rule {
        pattern: r"^\{(?:[#.][\w-]+ )*(?:w|width|height|align|fig-align)=[^{}]*\}",
        starts_line: false,
        message: "attributes in braces are not read here, and are printed",
        hint: "to size a picture, use the `figure` directive and its `:width:`",
    },
    Rule {
        pattern: r"^\{[#.][A-Za-z][\w:-]*\}\s*$",
        starts_line: true,
        message: "attributes in braces are not read here, and are printed",
        hint: "to name what follows, write `(label)=` on a line before it",
    },
    Rule {
        pattern: r"^\$\$ *\([\w:-]+\)\s*$",
        starts_line: false,
        message: "a label after a formula is not read here, and is printed",
        hint: "use the `math` directive and its `:label:`",
    },
];

static PATTERNS: LazyLock<[Regex; RULES.len()]> =
    LazyLock::new(|| RULES.each_ref().map(|rule| Regex::new(rule.pattern).expect("the patterns are valid")));

/// Whether some rule could match here. Most lessons then need no pattern to be compiled.
fn is_suspect(rest: &str) -> bool {
    ["+++", "!!!", "???", "[!", "\\[", "\\(", "\\begin", "](", "{", "$"].iter().any(|start| rest.starts_with(start))
}

impl Parse<'_> {
    /// `range` is prose.
    pub(super) fn warn_of_other_dialects(&mut self, range: Range<usize>) {
        let text = &self.source.text;
        // The backslash before a bracket belongs to no event.
        let is_escaped = text[..range.start].ends_with('\\');
        if is_escaped && text[range.start..].starts_with(['[', '(']) {
            self.apply_rules(range.start - 1);
        }
        let marks = text[range.clone()].match_indices(['+', '!', '?', '[', ']', '\\', '{', '$']);
        for at in marks.map(|(at, _)| range.start + at).filter(|at| is_suspect(&text[*at..])) {
            if !text[..at].ends_with('\\') {
                self.apply_rules(at);
            }
        }
    }

    /// Warns of the first rule that matches at this offset.
    pub(super) fn apply_rules(&mut self, at: usize) {
        let text = &self.source.text;
        let rest = text[at..text.floor_char_boundary(at + LONGEST_MATCH)].lines().next().unwrap_or_default();
        let lead = text[..at].trim_end_matches([' ', '\t', '>']);
        let starts_line = lead.is_empty() || lead.ends_with('\n');
        let possible = RULES.iter().zip(&*PATTERNS).filter(|(rule, _)| starts_line || !rule.starts_line);
        if let Some((rule, found)) = possible.filter_map(|(rule, pattern)| Some((rule, pattern.find(rest)?))).next() {
            let fault = Fault::warning(self.source.span_of(found.as_str()), rule.message).hint(rule.hint);
            self.found.foreign.push(fault);
        }
    }

    /// A row is cut off after as many cells as the head has. `rest` is what follows its last one.
    pub(super) fn warn_of_lost_cells(&mut self, rest: Range<usize>) {
        let lost = self.source.text.get(rest).unwrap_or_default().trim_matches(['|', ' ', '\t', '\n']);
        if !lost.is_empty() {
            let fault =
                Fault::warning(self.source.span_of(lost), "this row has more cells than the head, so these are lost")
                    .hint("add a column, or write a bar inside a cell as `\\|`");
            self.found.foreign.push(fault);
        }
    }
}
