//! LaTeX as MathML. The paper is set from the same MathML, so both accept the same formulas.

use std::ops::Range;
use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

const LONGEST: usize = 10_000;
const DEEPEST: usize = 64;

static CONVERTER: LazyLock<LatexToMathML> =
    LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).expect("there are no macros to be wrong"));

#[derive(Clone, Debug, Hash)]
pub(crate) struct Formula {
    pub latex: String,
    pub mathml: String,
    pub block: bool,
}

/// What is wrong with a range of LaTeX.
pub(crate) struct Unreadable {
    pub range: Range<usize>,
    pub reason: String,
}

impl Formula {
    pub(crate) fn new(latex: String, block: bool) -> Result<Self, Unreadable> {
        if latex.len() > LONGEST {
            return Err(Unreadable {
                range: 0..latex.len(),
                reason: format!("it is longer than the limit of {LONGEST} bytes"),
            });
        }
        if let Some(at) = too_deep(&latex) {
            return Err(Unreadable {
                range: at..at + 1,
                reason: format!("it nests deeper than the limit of {DEEPEST}"),
            });
        }
        let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
        match CONVERTER.convert_with_local_state(&latex, display) {
            Ok(converted) => Ok(Self { latex, mathml: converted.mathml, block }),
            Err(error) => Err(Unreadable { range: error.0.clone(), reason: error.error_message() }),
        }
    }
}

/// The converter recurses on braces, on `\left` and `\begin`, and on a run of commands such as `\sqrt\sqrt`.
fn too_deep(latex: &str) -> Option<usize> {
    let (mut depth, mut run) = (0usize, 0);
    for (at, c) in latex.char_indices() {
        let rest = &latex[at..];
        if c == '{' || rest.starts_with("\\left") || rest.starts_with("\\begin") {
            depth += 1;
        } else if c == '}' || rest.starts_with("\\right") || rest.starts_with("\\end") {
            depth = depth.saturating_sub(1);
        }
        run = match c {
            '\\' => run + 1,
            _ if c.is_ascii_alphabetic() || c.is_whitespace() => run,
            _ => 0,
        };
        if depth + run > DEEPEST {
            return Some(at);
        }
    }
    None
}
