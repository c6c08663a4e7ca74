//! Raw HTML can put a block where Markdown never does. These bring a flow back to the shapes that layouts expect.

use super::data::{Flow, Inline, PaperNode, strong, text};

fn is_inline(part: &Inline) -> bool {
    use PaperNode::{Br, Code, Del, Em, Footnote, Gap, Image, Link, Math, Mention, Strong, Task, Total};
    let Inline::Node(node) = part else { return true };
    matches!(node, Br | Image(_) | Em { .. } | Strong { .. } | Del { .. } | Code { .. } | Task { .. })
        || matches!(node, Link { .. } | Footnote { .. } | Math { .. } | Mention { .. } | Gap | Total)
}

fn is_space(part: &Inline) -> bool {
    matches!(part, Inline::Text(words) if words.trim_ascii().is_empty())
}

fn trimmed(mut run: Flow) -> Flow {
    run.drain(..run.iter().take_while(|part| is_space(part)).count());
    while run.pop_if(|part| is_space(part)).is_some() {}
    if let Some(Inline::Text(words)) = run.first_mut() {
        *words = words.trim_ascii_start().into();
    }
    if let Some(Inline::Text(words)) = run.last_mut() {
        words.truncate(words.trim_ascii_end().len());
    }
    run
}

/// Replaces each run of inline parts, and each block, with what the two functions make of them.
fn by_runs(flow: Flow, mut on_run: impl FnMut(Flow) -> Flow, mut on_block: impl FnMut(Inline) -> Inline) -> Flow {
    let mut out = Vec::new();
    let mut parts = flow.into_iter().peekable();
    while parts.peek().is_some() {
        let run: Flow = std::iter::from_fn(|| parts.next_if(is_inline)).collect();
        out.extend(if run.iter().all(is_space) { run } else { on_run(run) });
        out.extend(parts.next().map(&mut on_block));
    }
    out
}

/// With its loose words gathered into paragraphs.
pub(super) fn blocks(flow: Flow) -> Flow {
    let mut blocks = by_runs(flow, |run| vec![PaperNode::P { c: trimmed(run) }.into()], |block| block);
    blocks.retain(|part| !is_space(part));
    blocks
}

/// With `wrap` around its words, even where they stand in paragraphs or lists.
pub(super) fn wrapped(flow: Flow, wrap: &dyn Fn(Flow) -> Inline) -> Flow {
    let on_block = |block| match block {
        Inline::Node(PaperNode::P { c }) => PaperNode::P { c: wrapped(c, wrap) }.into(),
        Inline::Node(PaperNode::List { start, items }) => {
            PaperNode::List { start, items: items.into_iter().map(|item| wrapped(item, wrap)).collect() }.into()
        }
        other => other,
    };
    by_runs(flow, |run| vec![wrap(run)], on_block)
}

/// For a cell, a caption or a heading: each block becomes a line. `None` if one cannot, as a figure cannot.
pub(super) fn in_lines(flow: &[Inline]) -> Option<Flow> {
    if flow.iter().all(is_inline) {
        return Some(trimmed(flow.into()));
    }
    let mut lines: Vec<Flow> = Vec::new();
    for block in blocks(flow.into()) {
        let Inline::Node(block) = block else { continue };
        match block {
            PaperNode::P { c } | PaperNode::Quote { c, .. } | PaperNode::H { c, .. } => lines.push(in_lines(&c)?),
            PaperNode::Figure { c, caption } => lines.extend([in_lines(&c)?, caption]),
            PaperNode::Panel { title, c, .. } => lines.extend([vec![strong(text(title))], in_lines(&c)?]),
            PaperNode::Listing { text, .. } => {
                lines.extend(text.lines().map(|line| vec![PaperNode::Code { text: line.into() }.into()]));
            }
            PaperNode::List { start, items } => {
                for (item, place) in items.iter().zip(0..) {
                    let marker = start.map_or("• ".into(), |start| format!("{}. ", start + place));
                    lines.push([text(marker), in_lines(item)?].concat());
                }
            }
            PaperNode::Table(table) => {
                let rows = [table.head].into_iter().chain(table.rows);
                lines.extend(rows.map(|cells| cells.join(&Inline::Text(" · ".into()))));
            }
            PaperNode::Rule => {}
            _ => return None,
        }
    }
    lines.retain(|line| !line.is_empty());
    Some(lines.join(&Inline::Node(PaperNode::Br)))
}

/// As [`blocks`], with each displayed formula in a paragraph of its own.
pub(super) fn paragraphs(flow: &[Inline]) -> Vec<PaperNode> {
    let is_displayed = |part: &Inline| matches!(part, Inline::Node(PaperNode::Math { block: true, .. }));
    let mut nodes = Vec::new();
    for block in blocks(flow.into()) {
        match block {
            Inline::Node(PaperNode::P { c }) => {
                let runs = c.chunk_by(|before, after| !is_displayed(before) && !is_displayed(after));
                let runs = runs.map(|run| trimmed(run.into())).filter(|run| !run.is_empty());
                nodes.extend(runs.map(|c| PaperNode::P { c }));
            }
            Inline::Node(other) => nodes.push(other),
            Inline::Text(_) => {}
        }
    }
    nodes
}
