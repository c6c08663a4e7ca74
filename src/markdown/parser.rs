//! pulldown-cmark's events, gathered into a tree.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{self as cmark, Alignment, BrokenLink, CodeBlockKind, Event, LinkType, Options, TagEnd};

use super::fences::{self, DEEPEST, Fence};
use super::footnote_marks::split_footnote_marks;
use super::secrets::{self, Region, Role};
use super::{Align, Destination, Directive, Excerpt, Leaf, Node, Shorthand, Syntax, Tag, Vocabulary};
use super::{autolinks, comments, masks, targets};
use crate::diagnostic::{Fault, Span, any_error, keep};

pub(crate) const UNCLOSED: &str = "this fence is never closed";

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_MATH);

/// The limit on elements and runs of text. Each needs about a kilobyte, and a 4 MB lesson could hold millions.
const MOST_PIECES: usize = 400_000;

/// What parsing finds besides the tree.
#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<Fault>,
    /// Warnings of what other tools would understand.
    pub foreign: Vec<Fault>,
    regions: Vec<Region>,
    /// Elements and runs of text, in directives too.
    pieces: usize,
}

/// Link definitions by lower-case label, each level seeing those of the levels around it.
struct Definitions<'a> {
    own: HashMap<String, (String, String)>,
    outer: Option<&'a Definitions<'a>>,
}

impl Definitions<'_> {
    fn get(&self, label: &str) -> Option<&(String, String)> {
        self.own.get(label).or_else(|| self.outer?.get(label))
    }
}

pub(super) struct Parse<'a> {
    pub source: &'a Excerpt,
    pub vocabulary: &'a Vocabulary,
    pub found: &'a mut Findings,
    definitions: &'a Definitions<'a>,
    depth: usize,
    top: Vec<Node<Syntax>>,
    open: Vec<(Tag, Vec<Node<Syntax>>)>,
    /// Where in the file a `[` stands behind a backslash.
    escaped_brackets: Vec<usize>,
    is_masked: bool,
    /// Where the last cell of a table ended.
    cell_end: usize,
}

/// `source` must stand unbroken in its file.
pub(crate) fn parse(source: &Excerpt, vocabulary: &Vocabulary, faults: &mut Vec<Fault>) -> Vec<Node<Syntax>> {
    let mut found = Findings::default();
    let nodes = parse_within(source, vocabulary, None, 0, &mut found);
    faults.extend(found.conclude(source, vocabulary));
    nodes
}

/// One line of Markdown, without a paragraph around it.
pub(crate) fn parse_inline(source: &Excerpt, vocabulary: &Vocabulary, faults: &mut Vec<Fault>) -> Vec<Node<Syntax>> {
    let mut found = Findings::default();
    let nodes = parse_line(source, vocabulary, None, 0, &mut found);
    faults.extend(found.conclude(source, vocabulary));
    nodes
}

impl Findings {
    /// Counts an event. The first that is past the limit is reported.
    fn is_full_after(&mut self, event: &Event, span: impl FnOnce() -> Span) -> bool {
        if matches!(event, Event::End(_)) {
            return false;
        }
        self.pieces += 1;
        if self.pieces == MOST_PIECES + 1 {
            let message =
                format!("here the lesson passes the limit of {MOST_PIECES} pieces, such as cells and runs of text");
            let hint = "split it into several lessons, or link to a long table as a file";
            self.faults.push(Fault::error(span(), message).hint(hint));
        }
        self.pieces > MOST_PIECES
    }

    fn conclude(mut self, source: &Excerpt, vocabulary: &Vocabulary) -> Vec<Fault> {
        secrets::check(source, &vocabulary.patterns, self.regions, &mut self.faults);
        // After an error, text may well have been read as something that it is not.
        if !any_error(&self.faults) {
            self.faults.append(&mut self.foreign);
        }
        self.faults
    }
}

fn parse_line(
    line: &Excerpt,
    vocabulary: &Vocabulary,
    outer: Option<&Definitions>,
    depth: usize,
    found: &mut Findings,
) -> Vec<Node<Syntax>> {
    // A leading letter keeps "1. Sent" from becoming a list; it is removed again below.
    let mut guarded = Excerpt::at(line.whole().start.saturating_sub(2), "x ");
    guarded.append(line, 0..line.text.len());
    guarded.text = guarded.text.replace('\n', " ");
    let Some(Node::Element(_, mut nodes)) = parse_within(&guarded, vocabulary, outer, depth, found).into_iter().next()
    else {
        return Vec::new();
    };
    if let Some(Node::Leaf(Leaf::Text(text, span))) = nodes.first_mut() {
        span.start += text.drain(..text.len().min(2)).count();
    }
    nodes
}

fn parse_within(
    source: &Excerpt,
    vocabulary: &Vocabulary,
    outer: Option<&Definitions>,
    depth: usize,
    found: &mut Findings,
) -> Vec<Node<Syntax>> {
    let respelt = fences::respell(&source.text);
    let masked = masks::masked(&respelt);
    let mut undefined = Vec::new();
    let from_outside = |link: BrokenLink| {
        let defined = outer.and_then(|outer| outer.get(&link.reference.to_lowercase()));
        let after_word = source.text[..link.span.start].ends_with(|c: char| c.is_alphanumeric());
        if defined.is_none()
            && link.link_type == LinkType::Reference
            && !after_word
            && link.reference.contains(char::is_alphabetic)
        {
            let fault =
                Fault::warning(source.span(link.span), format!("the link `[{}]` is not defined", link.reference));
            undefined.push(fault.hint(format!("add a line `[{}]: ADDRESS` outside any directive", link.reference)));
        }
        defined.map(|(url, title)| (url.clone().into(), title.clone().into()))
    };
    let disguised = without_comment_lines(masked.as_deref().unwrap_or(&respelt), source, found);
    let mut events =
        cmark::Parser::new_with_broken_link_callback(&disguised, EXTENSIONS, Some(from_outside)).into_offset_iter();
    let own = events.reference_definitions().iter().map(|(label, link)| {
        (label.to_lowercase(), (link.dest.to_string(), link.title.as_deref().unwrap_or_default().to_owned()))
    });
    let definitions = Definitions { own: own.collect(), outer };
    let mut parse = Parse {
        source,
        vocabulary,
        found,
        definitions: &definitions,
        depth,
        top: Vec::new(),
        open: Vec::new(),
        escaped_brackets: Vec::new(),
        is_masked: masked.is_some(),
        cell_end: 0,
    };
    while let Some((event, range)) = events.next() {
        if depth + parse.open.len() > DEEPEST {
            let fault = Fault::error(source.span(range), format!("this nests deeper than the limit of {DEEPEST}"));
            parse.found.faults.push(fault.hint("use fewer levels of lists, quotes, emphasis and directives"));
            return parse.top;
        }
        if parse.found.is_full_after(&event, || source.span(range.clone())) {
            return parse.top;
        }
        match event {
            Event::Start(cmark::Tag::CodeBlock(kind)) => parse.code_block(&kind, &parse.verbatim(&mut events), range),
            Event::Start(cmark::Tag::HtmlBlock) => parse.html_block(&parse.verbatim(&mut events)),
            event => parse.event(event, range),
        }
    }
    let Parse { top, found, .. } = parse;
    drop(events);
    found.faults.append(&mut undefined);
    targets::with_targets(top)
}

/// Puts spaces in the place of each comment, so that every offset still holds. `text` is the source's, perhaps masked.
pub(super) fn without_comment_lines<'t>(text: &'t str, source: &Excerpt, found: &mut Findings) -> Cow<'t, str> {
    let mut blanked = Cow::from(text);
    for line in comments::comment_lines(text, EXTENSIONS) {
        found.regions.push(Region { span: source.span(line.clone()), role: Role::Understood });
        found.faults.extend(comments::wrapped_percentage(source, &line));
        blanked.to_mut().replace_range(line.clone(), &" ".repeat(line.len()));
    }
    blanked
}

impl Parse<'_> {
    pub(super) fn siblings(&mut self) -> &mut Vec<Node<Syntax>> {
        self.open.last_mut().map_or(&mut self.top, |(_, children)| children)
    }

    pub(super) fn inline(&mut self, line: &Excerpt) -> Vec<Node<Syntax>> {
        parse_line(line, self.vocabulary, Some(self.definitions), self.depth + self.open.len(), self.found)
    }

    pub(super) fn region(&mut self, span: Span, role: Role) {
        self.found.regions.push(Region { span, role });
    }

    fn leaf(&mut self, leaf: Leaf) {
        self.siblings().push(Node::Leaf(leaf));
    }

    fn unmasked<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.is_masked { masks::unmasked(text) } else { text.into() }
    }

    fn event(&mut self, event: Event, range: Range<usize>) {
        let span = self.source.span(range.clone());
        match event {
            Event::Start(tag) => self.open.push((self.tag(tag, range), Vec::new())),
            Event::End(end) => self.close(end, range),
            Event::Text(text) => {
                if text.starts_with('[') && self.source.text[..range.start].ends_with('\\') {
                    self.escaped_brackets.push(span.start);
                }
                self.check_text(range.clone());
                self.warn_of_other_dialects(range.clone());
                self.text(&self.unmasked(&text), range);
            }
            Event::SoftBreak => self.line_end(range),
            Event::Code(code) => self.code(&self.unmasked(&code), range),
            Event::InlineMath(latex) => self.maths(&self.unmasked(&latex), false, range),
            Event::DisplayMath(latex) => self.maths(&self.unmasked(&latex), true, range),
            Event::InlineHtml(html) if html.starts_with("<!--") => self.region(span, Role::Comment),
            Event::Html(html) | Event::InlineHtml(html) => {
                self.check_no_eval(&self.source.slice(range), "an HTML tag", "write the link or the image in Markdown");
                self.leaf(Leaf::Html(self.unmasked(&html).into(), span));
            }
            Event::FootnoteReference(label) => self.leaf(Leaf::FootnoteMark(label.to_lowercase(), span)),
            Event::HardBreak => self.leaf(Leaf::Break),
            Event::Rule => self.leaf(Leaf::Rule),
            Event::TaskListMarker(done) => self.leaf(Leaf::Task(done)),
        }
    }

    fn tag(&self, tag: cmark::Tag, range: Range<usize>) -> Tag {
        let span = self.source.span(range);
        let destination = |url: String, title: cmark::CowStr| Destination {
            url: self.unmasked(&url).into(),
            title: self.unmasked(&title).into(),
            span,
            ..Destination::default()
        };
        match tag {
            cmark::Tag::Heading { level, id, .. } => {
                Tag::Heading { level: level as u8, id: id.map(|id| id.into_string()), span }
            }
            cmark::Tag::BlockQuote(_) => Tag::Quote,
            cmark::Tag::List(first) => Tag::List(first),
            cmark::Tag::Item => Tag::Item,
            cmark::Tag::DefinitionList => Tag::Definitions,
            cmark::Tag::DefinitionListTitle => Tag::DefinedTerm,
            cmark::Tag::DefinitionListDefinition => Tag::Definition,
            cmark::Tag::Table(columns) => Tag::Table(columns.into_iter().map(align).collect()),
            cmark::Tag::TableHead | cmark::Tag::TableRow => Tag::Row,
            cmark::Tag::TableCell => Tag::Cell,
            cmark::Tag::Emphasis => Tag::Emphasis,
            cmark::Tag::Strong => Tag::Strong,
            cmark::Tag::Strikethrough => Tag::Strike,
            cmark::Tag::Link { link_type: LinkType::Email, dest_url, title, .. } => {
                Tag::Link(destination(format!("mailto:{dest_url}"), title))
            }
            cmark::Tag::Link { dest_url, title, .. } => Tag::Link(destination(dest_url.into_string(), title)),
            cmark::Tag::Image { dest_url, title, .. } => Tag::Image(destination(dest_url.into_string(), title)),
            cmark::Tag::FootnoteDefinition(label) => Tag::Footnote(label.to_lowercase(), span),
            _ => Tag::Paragraph,
        }
    }

    fn close(&mut self, end: TagEnd, range: Range<usize>) {
        let Some((tag, mut children)) = self.open.pop() else { return };
        if let Tag::Heading { id: None, .. } = tag {
            // Only `{#id}` is an attribute. Other braces, as in "The set {1, 2}", belong to the heading.
            let line = self.source.text[range.clone()].lines().next().unwrap_or_default().trim_end();
            let braces = line.rfind('{').map(|at| &line[at..]).filter(|braces| braces.ends_with('}'));
            let kept = matches!(children.last(), Some(Node::Leaf(Leaf::Text(text, _))) if text.ends_with('}'));
            children.extend(braces.filter(|_| !kept).map(|braces| Node::text(format!(" {braces}"))));
        }
        children = split_footnote_marks(children, &self.escaped_brackets);
        let is_link = |tag: &Tag| matches!(tag, Tag::Link(_) | Tag::Image(_));
        if !is_link(&tag) && !self.open.iter().any(|(outer, _)| is_link(outer)) {
            children = autolinks::with_links(children);
        }
        match end {
            TagEnd::TableCell => self.cell_end = range.end,
            TagEnd::TableRow => self.warn_of_lost_cells(self.cell_end..range.end),
            TagEnd::BlockQuote(_) | TagEnd::Item => children = targets::with_targets(children),
            _ => {}
        }
        let node = match end {
            TagEnd::BlockQuote(Some(_)) => self.alert(&self.source.text[range], children),
            _ => Node::Element(tag, children),
        };
        self.siblings().push(node);
    }

    /// The lines of a code or HTML block, from the real text.
    fn verbatim<'e>(&self, events: &mut impl Iterator<Item = (Event<'e>, Range<usize>)>) -> Excerpt {
        let mut content = Excerpt::default();
        while let Some((Event::Text(text) | Event::Html(text), range)) = events.next() {
            if text.len() == range.len() {
                content.append(self.source, range);
            } else {
                // Spaces that stand for part of a tab.
                content.append_made(&text, self.source.span(range));
            }
        }
        content
    }

    /// An author's comments may hold answers, so they are not published.
    fn without_comments(&mut self, html: &Excerpt) -> Excerpt {
        let mut kept = Excerpt::default();
        let mut done = 0;
        while let Some(start) = html.text[done..].find("<!--").map(|at| done + at) {
            kept.append(html, done..start);
            let Some(length) = html.text[start + 2..].find("-->") else {
                let fault = Fault::error(html.span(start..start + 4), "this comment is never closed");
                self.found.faults.push(fault.hint("end it with `-->`; inside other HTML, it cannot hold a blank line"));
                return kept;
            };
            done = start + length + 5;
            self.region(html.span(start..done), Role::Comment);
        }
        kept.append(html, done..html.text.len());
        kept
    }

    fn html_block(&mut self, html: &Excerpt) {
        let opens = |tag: &str| html.text.trim_start().starts_with(tag);
        // A browser reads no comment inside these.
        let is_plain_text = opens("<script") || opens("<style") || opens("<textarea");
        let raw = is_plain_text || opens("<pre");
        if is_plain_text {
            self.region(html.whole(), Role::Braces);
        }
        let html = &if is_plain_text { html.clone() } else { self.without_comments(html) };
        if html.text.trim().is_empty() {
            return;
        }
        if let Some(line) = directive_line(&html.text).filter(|_| !raw) {
            let message = "this directive is inside raw HTML, and would be printed as text";
            self.refuse(html.span_of(line), message, "leave a blank line between the HTML and the fence");
        } else if !raw {
            self.found.faults.extend(comments::in_raw_html(html));
            self.check_no_eval(html, "a block of raw HTML", "leave a blank line after the opening tag");
        }
        self.leaf(Leaf::Html(html.text.clone(), html.whole()));
    }

    fn code_block(&mut self, kind: &CodeBlockKind, content: &Excerpt, range: Range<usize>) {
        let source = self.source;
        let whole = source.text[range].trim_start();
        let Some(fence) = Fence::read(whole).filter(|_| kind.is_fenced()) else {
            if let Some(line) = directive_line(content.text.lines().next().unwrap_or_default()) {
                let message = "this directive is indented so far that it would be printed as code";
                let hint = "indent it less; to show a directive, put it inside a longer code fence";
                self.refuse(content.span_of(line), message, hint);
            }
            return self.leaf(Leaf::Listing { language: String::new(), code: content.text.clone() });
        };
        let closed = self.check_closed(fence, whole, content);
        if fence.is_directive() {
            return self.directive(fence, whole, content, closed);
        }
        let language = fence.info.split([' ', '\t', ',']).next().unwrap_or_default();
        if closed && self.vocabulary.get(language).is_some_and(|known| known.shorthand == Some(Shorthand::Formula)) {
            let formula = self.displayed(content.clone());
            return self.siblings().push(formula);
        }
        self.region(content.whole(), if closed { listing_role(fence, whole, content) } else { Role::Understood });
        self.check_listing(language, content);
        self.leaf(Leaf::Listing { language: language.into(), code: content.text.clone() });
    }

    fn check_closed(&mut self, fence: Fence, whole: &str, content: &Excerpt) -> bool {
        let has_last_line = whole.trim_end().lines().count() > content.text.lines().count() + 1;
        // A second directive on the same fence, inside a body that is not Markdown, has lent its closing line.
        let reopens = |line: &str| {
            fence.is_reopened_by(line) && Fence::read(line.trim_start()).is_some_and(|inner| inner.is_directive())
        };
        let raw_directive =
            fence.is_directive() && !self.vocabulary.opened_by(fence.info).is_some_and(|known| known.holds_markdown);
        let closed = has_last_line && !(raw_directive && content.text.lines().any(reopens));
        let is_spare = fence.info.is_empty() && self.follows_unclosed_fence();
        if !closed && !is_spare {
            let mark = fence.mark.to_string().repeat(fence.length);
            let mut fault = Fault::error(self.source.span_of(whole), UNCLOSED)
                .hint(format!("end it with a line that holds only {mark}"));
            if fence.mark == ':' && content.text.lines().any(|line| fence.is_reopened_by(line)) {
                fault =
                    fault.hint("a closing fence closes the nearest one, so it may be one inside this that lacks it");
            } else if self.depth > 0 {
                fault = fault.hint("a fence that holds another is made of colons, at least as many as that one has");
            }
            self.found.faults.push(fault);
        }
        closed
    }

    fn directive(&mut self, fence: Fence, whole: &str, content: &Excerpt, closed: bool) {
        let directive = keep(Directive::read(&self.source.part(fence.info), content), &mut self.found.faults);
        let known = directive.as_ref().and_then(|directive| self.vocabulary.get(&directive.kind));
        if known.is_none() {
            self.region(self.source.span_of(whole), Role::Understood);
        }
        let Some(mut directive) = directive else { return };
        directive.broken = !closed;
        if known.is_some_and(|known| known.is_private) {
            self.region(Span { end: directive.span.end, ..self.source.span_of(whole) }, Role::Understood);
            if closed {
                self.check_early_close(fence, whole);
            }
        }
        if let Some(caption) = directive.setting("caption") {
            directive.caption = self.inline(&caption.value);
        }
        let is_given = |option: &&str| directive.setting(option).is_some();
        let holds_markdown =
            known.is_some_and(|known| known.holds_markdown && !known.unless_given.iter().any(is_given));
        if let Some(shorthand) = known.and_then(|known| known.shorthand).filter(|_| closed) {
            self.spell_out(&mut directive, shorthand);
        } else if holds_markdown {
            directive.title = directive.argument.as_ref().map(|title| self.inline(title)).unwrap_or_default();
            let depth = self.depth + self.open.len() + 1;
            // A fence inside that is never closed explains why this one is not.
            let own = self.found.faults.iter().rposition(|fault| !closed && fault.message == UNCLOSED);
            let own = own.map(|at| self.found.faults.remove(at));
            let earlier = self.found.faults.len();
            directive.children =
                parse_within(&directive.body, self.vocabulary, Some(self.definitions), depth, self.found);
            let is_explained = self.found.faults[earlier..].iter().any(|fault| fault.message == UNCLOSED);
            self.found.faults.extend(own.filter(|_| !is_explained));
        } else if known.is_some() {
            self.region(directive.body.whole(), if closed { Role::Program } else { Role::Understood });
        }
        self.siblings().push(Node::Special(Syntax::Directive(Box::new(directive))));
    }
}

/// Whether a closed listing's fences were surely meant as a pair.
fn listing_role(opener: Fence, whole: &str, content: &Excerpt) -> Role {
    let closer_length = whole.trim_end().len() - whole.trim_end().trim_end_matches(opener.mark).len();
    let opens_like_a_closer = opener.info.is_empty() && content.text.starts_with('\n');
    if content.text.lines().any(|line| opener.is_reopened_by(line)) {
        Role::Misfenced
    } else if opens_like_a_closer || closer_length != opener.length {
        Role::Braces
    } else {
        Role::Example
    }
}

/// The first line that opens a directive.
fn directive_line(text: &str) -> Option<&str> {
    let mut lines = text.lines().map(str::trim_start);
    lines.find(|line| Fence::read(line).is_some_and(|fence| fence.info.starts_with('{')))
}

fn align(alignment: Alignment) -> Align {
    match alignment {
        Alignment::None | Alignment::Left => Align::Start,
        Alignment::Center => Align::Centre,
        Alignment::Right => Align::End,
    }
}
