//! Finding the files that a lesson includes, and putting their Markdown in the place of the directives.

use crate::address::{self, Target};
use crate::diagnostic::{Fault, Problem, Span};
use crate::directives::api::Argument;
use crate::directives::{self, KINDS, VOCABULARY};
use crate::files::INCLUDES;
use crate::markdown::{Directive, Excerpt, Node, Syntax, Tag, parse};
use crate::source::{Included, LARGEST_TEXT, Source};

const MOST_NESTED: usize = 8;
const MOST_INCLUDES: usize = 1000;

fn is_include(directive: &Directive) -> bool {
    directives::kind(&directive.kind).is_some_and(|kind| kind.argument == Argument::Path)
}

/// Adds to a lesson every file that it includes, at any depth, starting from its own [`include_paths`]. `find` is
/// given a path as it was typed, and the name of the file that asks for it.
pub(crate) fn gather_includes(
    lesson: &mut Source,
    mut waiting: Vec<Excerpt>,
    find: impl Fn(&str, &str) -> Result<Included, Problem>,
    faults: &mut Vec<Fault>,
) {
    for _ in 0..MOST_INCLUDES {
        let Some(path) = waiting.pop() else { return };
        let at = path.whole().start;
        let found = match find(&path.text, &lesson.file_at(at).0.name) {
            Ok(found) => found,
            Err(problem) => {
                faults.push(problem.at(path.whole()));
                continue;
            }
        };
        let source = &found.source;
        if let Some(known) = lesson.included.iter_mut().find(|known| known.source.name == source.name) {
            known.wanted_at.push(at);
            continue;
        }
        let start = lesson.files().next_back().map_or(0, |(start, last)| start + last.text.len() + 1);
        if source.text.starts_with("---\n") && source.text.lines().nth(1).is_some_and(|line| line.contains(':')) {
            let fault = Fault::error(start..start + 3, "an included file has no front matter");
            faults.push(fault.hint("remove it; the lesson's own holds for all that it includes"));
        }
        waiting.extend(include_paths(start, &source.text));
        lesson.included.push(Included { start, wanted_at: vec![at], ..found });
    }
    faults.extend(waiting.pop().map(|path| too_much(path.whole())));
}

fn too_much(span: Span) -> Fault {
    let message =
        format!("a lesson may include {MOST_INCLUDES} files, {MOST_NESTED} deep, and {} MB", LARGEST_TEXT >> 20);
    Fault::error(span, message).hint("include fewer, or split the lesson")
}

/// The paths that some Markdown includes. It stands at offset `start`.
pub(crate) fn include_paths(start: usize, text: &str) -> Vec<Excerpt> {
    fn gather(nodes: &[Node<Syntax>], paths: &mut Vec<Excerpt>) {
        for node in nodes {
            match node {
                Node::Special(Syntax::Directive(own)) if is_include(own) => paths.extend(own.argument.clone()),
                Node::Special(Syntax::Directive(other)) => gather(&other.children, paths),
                other => gather(other.children(), paths),
            }
        }
    }
    let mut paths = Vec::new();
    if KINDS.iter().any(|kind| kind.argument == Argument::Path && text.contains(kind.name)) {
        gather(&parse(&Excerpt::at(start, text), &VOCABULARY, &mut Vec::new()), &mut paths);
    }
    paths
}

pub(super) struct Expander<'a> {
    lesson: &'a Source,
    /// The files that are being included, from the outside in.
    open: Vec<&'a Included>,
    files: usize,
    bytes: usize,
    /// Some file is left out, and the names that it gives are therefore unknown.
    pub has_gap: bool,
    faults: &'a mut Vec<Fault>,
}

impl<'a> Expander<'a> {
    pub(super) fn new(lesson: &'a Source, faults: &'a mut Vec<Fault>) -> Self {
        Self { lesson, open: Vec::new(), files: 0, bytes: 0, has_gap: false, faults }
    }

    pub(super) fn expand(&mut self, nodes: &mut Vec<Node<Syntax>>) {
        for mut node in std::mem::take(nodes) {
            match &mut node {
                Node::Special(Syntax::Directive(directive)) if is_include(directive) => {
                    let included = self.include(directive);
                    self.has_gap |= included.is_none();
                    nodes.extend(included.unwrap_or_default());
                    continue;
                }
                Node::Special(Syntax::Directive(directive)) => self.expand(&mut directive.children),
                Node::Element(_, children) => self.expand(children),
                _ => {}
            }
            nodes.push(node);
        }
    }

    fn include(&mut self, directive: &Directive) -> Option<Vec<Node<Syntax>>> {
        let kind = &directive.kind;
        let body = &directive.body;
        let stray = directive.settings.first().map(|option| option.name_span);
        let stray = stray.or((!body.text.is_empty() && !directive.broken).then(|| body.whole()));
        if stray.is_some() || directive.argument.is_none() {
            let fault =
                Fault::error(stray.unwrap_or(directive.span), format!("`{kind}` takes a path, and nothing else"));
            self.faults.push(fault.hint(format!("write `{{{kind}}} grid.md`, and the closing fence on the next line")));
            return None;
        }
        let span = directive.argument.as_ref()?.whole();
        let file = self.lesson.included.iter().find(|file| file.wanted_at.contains(&span.start))?;
        if let Some(first) = self.open.iter().position(|open| open.start == file.start) {
            let chain: Vec<&str> = self.open[first..].iter().chain([&file]).map(|open| &*open.source.name).collect();
            let fault = Fault::error(span, format!("this includes itself: {}", chain.join(", then ")));
            self.faults.push(fault.hint("move what they share into a file that includes neither"));
            return None;
        }
        self.files += 1;
        self.bytes += file.source.text.len();
        if self.open.len() == MOST_NESTED || self.files > MOST_INCLUDES || self.bytes as u64 > LARGEST_TEXT {
            self.faults.extend((!self.has_gap).then(|| too_much(span)));
            return None;
        }
        let mut nodes = parse(&Excerpt::at(file.start, &file.source.text), &VOCABULARY, self.faults);
        point_at_own_files(&mut nodes, file);
        self.open.push(file);
        self.expand(&mut nodes);
        self.open.pop();
        Some(nodes)
    }
}

/// An address in an included file means what is beside that file, if anything is, and else what is beside the lesson.
fn point_at_own_files(nodes: &mut [Node<Syntax>], file: &Included) {
    for node in nodes {
        if let Node::Element(Tag::Image(destination) | Tag::Link(destination), _) = node
            && let Target::Inside { path, rest } = address::target(&file.path, &destination.url)
            && !destination.url.starts_with('/')
            && file.attachments.contains(&path)
        {
            destination.url = format!("/{INCLUDES}/{}{rest}", address::encode(&path));
        }
        match node {
            Node::Element(_, children) => point_at_own_files(children, file),
            Node::Special(Syntax::Directive(directive)) => point_at_own_files(&mut directive.children, file),
            _ => {}
        }
    }
}
