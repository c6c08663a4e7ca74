//! A directive's fence taken apart: its kind, its argument, its option lines and its body.

use super::{Directive, Excerpt, Setting};
use crate::diagnostic::{Fallible, Fault};
use crate::run_on::lines_to_close;

impl Directive {
    /// `info` is the opening line after its fence, and `content` the lines between the fences.
    pub(super) fn read(info: &Excerpt, content: &Excerpt) -> Fallible<Self> {
        let Some((inside, after)) = info.text.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
            let word = info.text.trim_start_matches(['{', '.']).split_whitespace().next().unwrap_or("KIND");
            let fault = Fault::error(info.whole(), "a directive's kind goes in braces, straight after the fence");
            return Err(fault.hint(format!("write `{{{word}}}`")));
        };
        if let Some((kind, name)) = inside.trim().split_once(' ') {
            return Err(Fault::error(info.span(0..inside.len() + 2), "only a directive's kind goes in its braces")
                .hint(format!("write `{{{kind}}} {}`", name.trim())));
        }
        let mut settings = Vec::new();
        let mut body_start = 0;
        while let Some(line) = content.text[body_start..].split_inclusive('\n').next() {
            let mut end = body_start + line.len();
            if let Some((name, value)) = option_line(line) {
                end += run_on_length(value, &content.text[end..]);
                let mut value = content.part(content.text[content.offset_of(value)..end].trim());
                value.text = value.text.replace('\n', " ");
                settings.push(Setting { name: name.to_owned(), name_span: content.span_of(name), value });
            } else if !line.trim().is_empty() {
                break;
            }
            body_start = end;
        }
        Ok(Self {
            kind: inside.trim().to_owned(),
            span: info.span(0..inside.len() + 2),
            argument: Some(after.trim()).filter(|argument| !argument.is_empty()).map(|argument| info.part(argument)),
            settings,
            body: content.slice(body_start..content.text.trim_end().len().max(body_start)),
            ..Self::default()
        })
    }

    /// Its argument and its option lines.
    pub(crate) fn typed_options(&self) -> String {
        let argument = self.argument.iter().map(|argument| argument.text.clone());
        let lines = self.settings.iter().map(|setting| format!("\n:{}: {}", setting.name, setting.value.text));
        argument.chain(lines).collect()
    }
}

/// How much of the text after an option's line it takes to close the brackets of its value.
fn run_on_length(value: &str, after: &str) -> usize {
    let lines = after.split_inclusive('\n').take_while(|line| !line.trim().is_empty() && option_line(line).is_none());
    lines.clone().take(lines_to_close(value, lines).unwrap_or(0)).map(str::len).sum()
}

fn option_line(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix(':')?.split_once(':')?;
    let name = name.trim();
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    is_name.then(|| (name, value.trim()))
}
