//! Lessons with a secret in a private place, damaged by the typos that authors make. The fuzz target uses this too.
//!
//! No typo removes or respells the marker that makes the place private, or moves the secret out from after it. So
//! whatever a lesson has become, either it is refused or pupils do not get the secret.

pub(crate) const SECRET: &str = "SECRETX";

const PUBLIC: [&str; 12] = [
    "Which card was turned?",
    "## A heading",
    "- one\n- two",
    "> A quotation.",
    "| a | b |\n|---|---|\n| 1 | 2 |",
    "```python\nprint(1)\n```",
    "```\nplain\n```",
    "<pre>\nx\n</pre>",
    "<div>\nx\n</div>",
    ":::{note}\nZero is even.\n:::",
    "```{grid}\n:data: 2x2\n```",
    "It costs $5, and $x^2$ is `code`. <!-- soon -->",
];

/// What stands in the private place. `@` is the secret.
const PRIVATE: [&str; 10] = [
    "@",
    "First.\n\n@",
    "- one\n- @",
    "Code:\n\n```\n\n@\n```\n\nMore.",
    "```\ncode\n```\n\n@",
    "```python\nprint(1)\n```\n@",
    ":::{hint}\nCount.\n:::\n\n@",
    "## @",
    "| a |\n|---|\n| @ |",
    "a --> b\n\n@",
];

/// What starts a container's first line, and each later one.
const CONTAINERS: [[&str; 2]; 6] =
    [["> ", "> "], ["- ", "  "], ["1. ", "   "], ["1. ", "\t\t"], ["    ", "    "], ["- ", ""]];

/// `choose(n)` gives a number below `n`.
pub(crate) fn lesson(choose: &mut dyn FnMut(usize) -> usize) -> String {
    let mut blocks: Vec<String> = (0..choose(4)).map(|_| PUBLIC[choose(PUBLIC.len())].to_owned()).collect();
    blocks.insert(choose(blocks.len() + 1), private_place(choose));
    if choose(3) == 0 {
        let [first, later] = CONTAINERS[choose(CONTAINERS.len())];
        let block = choose(blocks.len());
        blocks[block] = format!("{first}Look.\n\n{}", blocks[block]).replace('\n', &format!("\n{later}"));
    }
    let mut lines: Vec<String> = blocks.join("\n\n").lines().map(str::to_owned).collect();
    for _ in 0..choose(3) {
        typo(&mut lines, choose);
    }
    format!("# Title\n\n{}\n", lines.join("\n"))
}

fn private_place(choose: &mut dyn FnMut(usize) -> usize) -> String {
    let inside = PRIVATE[choose(PRIVATE.len())].replace('@', SECRET);
    let kind = ["teacher", "solution"][choose(2)];
    let fence = [":::", "::::", "```", "````", "~~~"][choose(5)];
    match choose(10) {
        0 => format!("<!--\n{inside}\n-->"),
        1 => format!("What is it? <!-- Answer: {inside}\n-->"),
        2 => format!("{fence}python {{{kind}}}\n{inside}\n{fence}"),
        3 => format!("{fence} {{{kind}}} A title\n{inside}\n{fence}"),
        4 => format!("---\naudience: \"teacher\"\n---\n{inside}"),
        _ => format!("{fence}{{{kind}}}\n{inside}\n{fence}"),
    }
}

fn typo(lines: &mut Vec<String>, choose: &mut dyn FnMut(usize) -> usize) {
    let at = choose(lines.len());
    let is_marker = ["teacher", "solution", "<!--"].iter().any(|marker| lines[at].contains(marker));
    // Without its own end, a comment that holds an arrow is a well-formed shorter one.
    let is_needed = lines[at].contains("-->") && lines.iter().any(|line| line.contains("a --> b"));
    match choose(7) {
        0 | 1 if !is_marker && !is_needed && !lines[at].contains(SECRET) => drop(lines.remove(at)),
        2 => lines.insert(at, String::new()),
        3 => lines[at].insert_str(0, [" ", "    ", "\t", "\u{a0}"][choose(4)]),
        4 if at > 0 => {
            let joined = lines.remove(at);
            lines[at - 1] += &format!(" {joined}");
        }
        5 => lines[at] = lines[at].replacen(":::", "::", 1).replacen("```", ["``", "'''"][choose(2)], 1),
        _ => lines[at] += [" ", "\u{a0}", "."][choose(3)],
    }
}
