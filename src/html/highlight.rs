//! Code coloured by syntect, with its scopes reduced to six short classes.

use std::collections::HashMap;
use std::sync::LazyLock;

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxDefinition, SyntaxSet, SyntaxSetBuilder};

use crate::figure::escape;

/// Grammars take time that grows faster than a line's length, so a longer line is left plain.
const LONGEST_LINE: usize = 2000;

static PYTHON: LazyLock<SyntaxSet> = LazyLock::new(|| {
    let mut builder = SyntaxSetBuilder::new();
    builder.add(
        SyntaxDefinition::load_from_str(include_str!("python.sublime-syntax"), true, None)
            .expect("the built-in grammar is valid"),
    );
    builder.build()
});
static OTHER_LANGUAGES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// The first prefix that fits a scope gives its class. An empty class leaves it plain.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "c"),
        ("string", "s"),
        ("constant.numeric", "n"),
        ("constant.language", "k"),
        ("keyword.operator", ""),
        ("keyword", "k"),
        ("storage", "k"),
        ("entity.name", "f"),
        ("markup.heading", "k"),
        ("support", "b"),
    ];
    classes.into_iter().filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class))).collect()
});

/// Remembers a lesson's listings, so that its second edition costs nothing.
#[derive(Default)]
pub(crate) struct Highlighter(HashMap<(String, String), String>);

impl Highlighter {
    pub(super) fn html(&mut self, language: &str, code: &str) -> &str {
        self.0.entry((language.to_lowercase(), code.into())).or_insert_with_key(|(language, code)| {
            coloured(language, code).unwrap_or_else(|| {
                let mut plain = String::new();
                escape(&mut plain, code);
                plain
            })
        })
    }
}

fn coloured(language: &str, code: &str) -> Option<String> {
    let (set, syntax) = match language {
        "" | "text" | "txt" | "plain" => return None,
        _ if code.lines().any(|line| line.len() > LONGEST_LINE) => return None,
        "python" | "py" | "python3" => (&*PYTHON, PYTHON.syntaxes().first()?),
        _ => (&*OTHER_LANGUAGES, OTHER_LANGUAGES.find_syntax_by_token(language)?),
    };
    let mut state = ParseState::new(syntax);
    let mut stack = ScopeStack::new();
    let mut html = String::with_capacity(code.len() * 3);
    let mut open = "";
    for line in code.split_inclusive('\n') {
        for (text, change) in ScopeRegionIterator::new(&state.parse_line(line, set).ok()?, line) {
            stack.apply(change).ok()?;
            let class_of =
                |scope: &Scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope)).map(|(_, class)| *class);
            let class = stack.as_slice().iter().rev().find_map(class_of).unwrap_or_default();
            if class != open && !text.is_empty() {
                html += if open.is_empty() { "" } else { "</span>" };
                if !class.is_empty() {
                    html.extend(["<span class=\"", class, "\">"]);
                }
                open = class;
            }
            escape(&mut html, text);
        }
    }
    Some(html + if open.is_empty() { "" } else { "</span>" })
}
