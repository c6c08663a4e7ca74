//! The file under `includes/` that an author means.

use super::discovery::is_source;
use crate::address::composed;
use crate::diagnostic::{Problem, suggestion};
use crate::files::{Found, INCLUDES, shown};
use crate::source::{Included, LARGEST_TEXT, Source};
use crate::typing::unquoted;

/// A translation gets `grid.es.md` for `grid.md` if there is one, unless that is the very file that asks.
pub(crate) fn find_include(all: &Found, typed: &str, from: &str, suffix: Option<&str>) -> Result<Included, Problem> {
    let typed = composed(&unquoted(typed).replace('\\', "/"));
    let path = typed.trim_start_matches("./").trim_start_matches('/');
    let path = if all.contains_key(path) || !all.contains_key(&format!("{path}.md")) {
        path.into()
    } else {
        format!("{path}.md")
    };
    let translated = suffix
        .zip(path.rsplit_once('.'))
        .and_then(|(suffix, (stem, ending))| all.get(&format!("{stem}.{suffix}.{ending}")));
    let Some(file) = translated.filter(|file| shown(file) != from).or(all.get(&path)) else {
        let hint = match path.rsplit_once(&format!("{INCLUDES}/")) {
            Some((_, rest)) => format!("the path starts inside that folder: write `{rest}`"),
            None if all.is_empty() || path.contains("..") => {
                format!("put the file in `{INCLUDES}/`, a folder beside `content/`")
            }
            None => suggestion(&path, all.keys()),
        };
        return Err(Problem::new(format!("there is no `{path}` in `{INCLUDES}/`"), hint));
    };
    let source = Source::read(file, shown(file), LARGEST_TEXT).map_err(|failure| {
        let line = failure.place.map(|place| format!(" at line {}", place.line)).unwrap_or_default();
        Problem::new(
            format!("`{}` cannot be included: {}{line}", failure.file, failure.message),
            failure.hints.join("; "),
        )
    })?;
    let attachments = all.keys().filter(|other| !is_source(other)).cloned().collect();
    Ok(Included { start: 0, source, wanted_at: Vec::new(), path, attachments })
}
