//! The page templates, and their errors at their own lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentValue;
use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult};

use crate::diagnostic::{Diagnostic, Fault};
use crate::locale::Words;
use crate::source::Source;

pub(crate) struct Theme {
    tera: Tera,
    /// By their names within `templates/`.
    sources: BTreeMap<String, Source>,
}

impl Theme {
    pub(crate) fn load(
        sources: BTreeMap<String, Source>,
        languages: Arc<BTreeMap<String, Words>>,
    ) -> Result<Self, Diagnostic> {
        let mut tera = Tera::default();
        tera.register_function("t", move |arguments: Kwargs, state: &State| -> TeraResult<String> {
            let language: String = state.get("language")?.unwrap_or_default();
            let words =
                languages.get(&language).ok_or_else(|| tera::Error::message("`t` needs the variable `language`"))?;
            let variables = arguments.iter().filter_map(|(name, value)| {
                let text = || value.as_str().map_or_else(|| value.to_string().into(), FluentValue::from);
                Some((name.as_str()?, value.as_f64().map_or_else(text, FluentValue::from)))
            });
            words.try_say(arguments.must_get("key")?, variables.collect()).map_err(tera::Error::message)
        });
        let added = tera.add_raw_templates(sources.iter().map(|(name, source)| (name, &source.text)));
        let theme = Self { tera, sources };
        added.map_err(|error| theme.explain(&error, "")).map(|()| theme)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.sources.keys().map(String::as_str)
    }

    pub(crate) fn render(&self, template: &str, context: &Context) -> Result<String, Diagnostic> {
        let mut html = Vec::with_capacity(32 << 10);
        self.tera.render_to(template, context, &mut html).map_err(|error| self.explain(&error, template))?;
        String::from_utf8(html).map_err(|_| Diagnostic::error(template, "this template wrote bytes that are not text"))
    }

    fn explain(&self, error: &tera::Error, template: &str) -> Diagnostic {
        let whole = error.to_string();
        let (name, range, message) = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                (report.filename(), Some(report.span().range.clone()), report.message())
            }
            ErrorKind::MissingParent { current, parent } => {
                (current.as_str(), self.mention(current, parent), whole.as_str())
            }
            ErrorKind::CircularExtend { tpl, .. } => (tpl.as_str(), self.mention(tpl, "extends"), whole.as_str()),
            ErrorKind::CircularInclude { tpl, .. } => (tpl.as_str(), self.mention(tpl, "include"), whole.as_str()),
            _ => self.read_report(&whole).unwrap_or((template, None, &whole)),
        };
        let hint =
            "the manual's page on theming lists what each template is given; `oddrow theme` copies out a working one";
        match (self.sources.get(name), range) {
            (Some(source), Some(range)) => source.locate(Fault::error(range, message).hint(hint)),
            (source, _) => Diagnostic::error(source.map_or("templates", |source| &source.name), message).hint(hint),
        }
    }

    fn mention(&self, template: &str, word: &str) -> Option<std::ops::Range<usize>> {
        self.sources.get(template)?.text.find(word).map(|at| at..at + word.len())
    }

    /// Tera gives an unknown filter, function or include only as a finished report:
    /// `error: ...\n --> name:line:column`.
    fn read_report<'a>(&self, report: &'a str) -> Option<(&'a str, Option<std::ops::Range<usize>>, &'a str)> {
        let (message, rest) = report.split_once("-->")?;
        let mut place = rest.lines().next()?.trim().rsplitn(3, ':');
        let (column, line, name): (usize, usize, _) =
            (place.next()?.parse().ok()?, place.next()?.parse().ok()?, place.next()?);
        let text = &self.sources.get(name)?.text;
        let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let start = line_start + text[line_start..].char_indices().nth(column.saturating_sub(1))?.0;
        Some((name, Some(start..start + 1), message.trim().trim_start_matches("error: ")))
    }
}
