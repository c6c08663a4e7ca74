//! What MyST and GitHub authors write, turned into the nodes that already mean it.

use super::comments::without_latex_comments;
use super::parser::{Parse, without_comment_lines};
use super::secrets::Role;
use super::tree::{ImageSize, Length};
use super::vocabulary::Shorthand;
use super::{Destination, Directive, Excerpt, Node, Setting, Syntax, Tag};
use crate::typing::unquoted;

impl Parse<'_> {
    /// `> [!NOTE]` is the panel of that name.
    pub(super) fn alert(&self, quote: &str, children: Vec<Node<Syntax>>) -> Node<Syntax> {
        let word = quote.split(['!', ']']).nth(1).unwrap_or_default();
        let kind = word.to_lowercase();
        let span = self.source.span_of(word);
        Node::Special(Syntax::Directive(Box::new(Directive { kind, span, children, ..Directive::default() })))
    }

    pub(super) fn displayed(&mut self, latex: Excerpt) -> Node<Syntax> {
        self.region(latex.whole(), Role::Braces);
        let latex = without_latex_comments(&latex, &mut self.found.faults);
        self.check_no_eval(&latex, "maths", "write `\\eval{all.tried[3]}` there");
        Node::Element(Tag::Paragraph, vec![Node::Special(Syntax::Maths { latex, block: true })])
    }

    /// Gives a directive the Markdown that it stands for.
    pub(super) fn spell_out(&mut self, directive: &mut Directive, shorthand: Shorthand) {
        take_yaml_options(directive);
        let argument = directive.argument.clone();
        let body = directive.body.clone();
        let kind = &directive.kind;
        match (shorthand, argument) {
            (Shorthand::Formula, Some(latex)) if body.text.is_empty() => directive.children.push(self.displayed(latex)),
            (Shorthand::Formula, None) if !body.text.is_empty() => directive.children.push(self.displayed(body)),
            (Shorthand::Formula, _) => {
                self.refuse(
                    directive.span,
                    format!("`{kind}` holds one formula"),
                    "write its LaTeX between the fences",
                );
            }
            (Shorthand::Image, None) => {
                let hint = "put its path after the braces, as `cards.png`";
                self.refuse(directive.span, format!("`{kind}` needs a picture"), hint);
            }
            (Shorthand::Image, Some(path)) => {
                let mut caption = body.clone();
                caption.text = without_comment_lines(&body.text, &body, self.found).into_owned();
                directive.caption = self.inline(&caption.part(caption.text.trim()));
                let alt = match directive.setting("alt") {
                    Some(alt) => self.inline(&alt.value),
                    None => vec![Node::text(Node::plain(&directive.caption, &Syntax::words))],
                };
                let [width, height] = ["width", "height"].map(|name| self.length(directive.setting(name)?));
                let url = unquoted(&path.text).into();
                let size = ImageSize::new(width, height);
                let image = Tag::Image(Destination { url, size, span: path.whole(), ..Destination::default() });
                directive.children = vec![Node::Element(Tag::Paragraph, vec![Node::Element(image, alt)])];
            }
        }
    }

    fn length(&mut self, setting: &Setting) -> Option<Length> {
        let is_possible = |length: &Length| setting.name == "width" || matches!(length, Length::Pixels(_));
        let length = Length::read(unquoted(&setting.value.text)).filter(is_possible);
        if length.is_none() {
            let hint = "write `300px` or `8cm`; a width may also be a share, as `50%`";
            self.refuse(setting.span(), format!("this is not a {}", setting.name), hint);
        }
        length
    }
}

/// Jupyter Book writes options as `name: value`, between two lines of `---`.
fn take_yaml_options(directive: &mut Directive) {
    let body = directive.body.clone();
    let Some((options, rest)) = body.text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---")) else {
        return;
    };
    for line in options.lines().filter(|line| !line.trim().is_empty()) {
        let (name, value) = line.split_once(':').unwrap_or((line, &line[line.len()..]));
        let name = name.trim();
        let value = body.part(value.trim());
        directive.settings.push(Setting { name: name.into(), name_span: body.span_of(name), value });
    }
    directive.body = body.part(rest.trim_start());
}
