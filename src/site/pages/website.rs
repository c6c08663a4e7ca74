//! What all of a site's pages are rendered with.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::address::{encode, way_up};
use crate::built_in;
use crate::diagnostic::{Diagnostic, Fault, keep};
use crate::document::Audience;
use crate::html::Theme;
use crate::output::{Places, TeachersPlace};
use crate::runtimes::Runtimes;
use crate::site::load::sources::Sources;
use crate::store::fingerprint;

pub(crate) struct Website<'a> {
    pub sources: &'a Sources,
    pub theme: Theme,
    pub runtimes: &'a Runtimes,
    pub base_url: Option<String>,
    /// The teachers' edition has a folder of its own, with its own copy of every static file.
    pub is_split: bool,
    /// See [`Places::way_to_pupils`].
    way_to_pupils: Option<String>,
    /// Its path in the site.
    pub logo: Option<String>,
    /// The built-in static files and the site's own.
    pub static_paths: BTreeSet<String>,
    /// A hash of what every page depends on: the settings, templates, words and static paths.
    pub frame_hash: u128,
}

impl<'a> Website<'a> {
    /// `base_url` overrides the one in `site.yaml`. A site that is only being checked has no `places`.
    pub(crate) fn new(
        sources: &'a Sources,
        runtimes: &'a Runtimes,
        base_url: Option<&str>,
        places: Option<&Places>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let project = &sources.project;
        let theme = Theme::load(project.page_templates(diagnostics), Arc::clone(&sources.words))?;
        let base_url = match base_url {
            Some(typed) => Some(
                crate::config::base_url(typed)
                    .map_err(|hint| Diagnostic::error(typed, "this is not a base URL").hint(hint))?,
            ),
            None => project.config.base_url.clone(),
        };
        let static_paths = built_in::statics().into_keys().chain(project.statics.keys().cloned()).collect();
        let logo = keep(find_logo(sources, &static_paths), diagnostics).flatten();
        let is_split = places.is_some_and(|places| matches!(places.teachers, TeachersPlace::Apart(_)));
        let way_to_pupils = places.and_then(Places::way_to_pupils);
        let settings = (&project.config_source.text, &base_url, &logo, sources.catalog.extent.teachers, is_split);
        let frame_hash = fingerprint(&(settings, project.templates_hash(), &static_paths));
        Ok(Self { sources, theme, runtimes, base_url, is_split, way_to_pupils, logo, static_paths, frame_hash })
    }

    pub(crate) fn is_static(&self, path: &str) -> bool {
        self.static_paths.contains(path)
    }

    /// The edition whose folder holds the static files that this edition's pages load.
    pub(crate) fn static_owner(&self, audience: Audience) -> Audience {
        if self.is_split { audience } else { Audience::Pupil }
    }

    /// The way from the top of an edition to its static files.
    pub(crate) fn way_to_statics(&self, audience: Audience) -> &'static str {
        if self.static_owner(audience) == audience { "" } else { "../" }
    }

    /// The whole address of a page, if it is published and the site has one.
    pub(crate) fn absolute(&self, audience: Audience, path: &str) -> Option<String> {
        if self.is_split && audience == Audience::Teacher {
            return None;
        }
        let base = self.base_url.as_ref().filter(|base| base.starts_with("http"))?;
        Some(format!("{base}{}{}", audience.folder(), encode(path)))
    }

    /// The address of the pupils' page from the teachers' page of the same path, if there is a way.
    pub(crate) fn pupils_view(&self, path: &str) -> Option<String> {
        let by_way_of = |way: &str| format!("{}{way}{}", way_up(path), encode(path));
        if !self.is_split {
            return Some(by_way_of("../"));
        }
        // The published page can be reached from wherever the teachers' folder is copied to.
        self.absolute(Audience::Pupil, path).or_else(|| self.way_to_pupils.as_deref().map(by_way_of))
    }
}

fn find_logo(sources: &Sources, static_paths: &BTreeSet<String>) -> Result<Option<String>, Diagnostic> {
    let Some((typed, span)) = &sources.project.config.theme.logo else { return Ok(None) };
    let path = ["/", "static/", "content/"]
        .iter()
        .fold(typed.as_str(), |path, start| path.strip_prefix(start).unwrap_or(path));
    if static_paths.contains(path) || sources.content.contains_key(path) {
        return Ok(Some(path.into()));
    }
    let missing = Fault::error(*span, format!("there is no `{path}` in the site"))
        .hint("put the logo under `static/`, and give its path from there");
    Err(sources.project.config_source.locate(missing))
}
