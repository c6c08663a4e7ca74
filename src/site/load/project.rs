//! What a site has besides its lessons: its settings, templates, static files and words.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::discovery;
use super::messages;
use crate::built_in;
use crate::config::SiteConfig;
use crate::diagnostic::{Diagnostic, Severity, keep};
use crate::files::{Found, INCLUDES, shown, stamp};
use crate::locale::{Words, language_tag, say};
use crate::pictures;
use crate::print::{Fonts, Formats};
use crate::source::{LARGEST_TEXT, Source};
use crate::store::fingerprint;

/// Where diagnostics say that a built-in template is.
pub(crate) const BUILT_IN: &str = "built-in templates";

pub(crate) struct Template {
    /// As diagnostics show it.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
}

pub(crate) struct Project {
    pub root: PathBuf,
    pub config: SiteConfig,
    pub config_source: Source,
    /// The built-in ones, with the site's own laid over them.
    pub templates: BTreeMap<String, Template>,
    pub statics: Found,
    pub includes: Found,
    pub font_files: Vec<PathBuf>,
    locales: Vec<(String, Source)>,
    formats: OnceLock<Formats>,
    templates_hash: OnceLock<u128>,
}

impl Project {
    /// Only what is built in.
    pub(crate) fn bare() -> Self {
        Self::assemble(PathBuf::new(), Source::default(), Found::new(), Found::new(), &mut Vec::new())
    }

    pub(crate) fn load(root: &Path, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let path = root.join("content").join("site.yaml");
        let config = path.is_file().then(|| Source::read(&path, shown(&path), LARGEST_TEXT));
        let config = config.and_then(|read| keep(read, diagnostics)).unwrap_or_default();
        for misplaced in ["site.yaml", "content/site.yml"]
            .map(|name| root.join(name))
            .iter()
            .filter(|misplaced| !path.exists() && misplaced.exists())
        {
            diagnostics.push(
                Diagnostic::error(shown(misplaced), "these settings would be ignored")
                    .hint("move them to `content/site.yaml`"),
            );
        }
        // A site that includes nothing may keep anything in a folder of that name.
        let includes = discovery::find(root, INCLUDES, &mut Vec::new());
        let project = Self::assemble(
            root.into(),
            config,
            discovery::find(root, "templates", diagnostics),
            discovery::find(root, "static", diagnostics),
            diagnostics,
        );
        diagnostics.extend(unused_scripts(&project.statics));
        Self { includes, ..project }
    }

    fn assemble(
        root: PathBuf,
        config_source: Source,
        own_templates: Found,
        statics: Found,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut faults = Vec::from_iter(config_source.encoding_notes());
        let config = SiteConfig::read(&config_source.text, &mut faults);
        diagnostics.extend(config_source.locate_all(faults));
        let is_font = |path: &Path| {
            path.extension()
                .is_some_and(|extension| ["ttf", "otf", "ttc"].iter().any(|font| extension.eq_ignore_ascii_case(font)))
        };
        let font_files = own_templates.values().chain(statics.values()).filter(|path| is_font(path)).cloned().collect();
        let built_in = built_in::templates()
            .into_iter()
            .map(|(path, bytes)| (path.clone(), Template { name: format!("{BUILT_IN}/{path}"), bytes: bytes.into() }));
        let mut layers: Vec<(String, Template)> = built_in.collect();
        let built_in_count = layers.len();
        for (path, file) in own_templates.into_iter().filter(|(_, file)| !is_font(file)) {
            // A layout may put one of them on a sheet, as it does a school's crest.
            match pictures::read_to_publish(&file) {
                Ok(bytes) => layers.push((path, Template { name: shown(&file), bytes: bytes.into() })),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        // A site's Fluent file adds to the built-in one, so both are kept.
        let mut locales = Vec::new();
        for (path, template) in &layers {
            let Some(stem) = path.strip_prefix("locales/").and_then(|name| name.strip_suffix(".ftl")) else { continue };
            let Some(language) = language_tag(stem) else {
                let misnamed = Diagnostic::error(&template.name, "this file's name is not a language code");
                diagnostics.push(misnamed.hint("call it `fr.ftl` or `pt-BR.ftl`"));
                continue;
            };
            locales.extend(keep(template.text(), diagnostics).map(|text| (language, text)));
        }
        diagnostics.extend(check_own(&layers[built_in_count..], &locales));
        Self {
            root,
            config,
            config_source,
            templates: layers.into_iter().collect(),
            statics,
            includes: Found::new(),
            font_files,
            locales,
            formats: OnceLock::new(),
            templates_hash: OnceLock::new(),
        }
    }

    pub(crate) fn has_words_for(&self, language: &str) -> bool {
        self.locales.iter().any(|(of, _)| of == language || language.split('-').next() == Some(of))
    }

    pub(crate) fn words(&self, language: &str, diagnostics: &mut Vec<Diagnostic>) -> Words {
        Words::load(language, &self.locales, diagnostics)
    }

    pub(crate) fn title(&self, words: &Words) -> String {
        self.config.title.clone().unwrap_or_else(|| say!(words, "site-title"))
    }

    pub(crate) fn page_templates(&self, diagnostics: &mut Vec<Diagnostic>) -> BTreeMap<String, Source> {
        let pages = self.templates.iter().filter(|(path, _)| path.ends_with(".html"));
        pages.filter_map(|(path, template)| Some((path.clone(), keep(template.text(), diagnostics)?))).collect()
    }

    /// It changes with any template or font.
    pub(crate) fn templates_hash(&self) -> u128 {
        *self.templates_hash.get_or_init(|| {
            let templates: Vec<_> = self.templates.iter().map(|(path, own)| (path, &own.name, &own.bytes)).collect();
            let fonts: Vec<_> = self.font_files.iter().map(|file| (file, stamp(file.metadata()))).collect();
            fingerprint(&(templates, fonts))
        })
    }

    pub(crate) fn formats(&self) -> &Formats {
        self.formats.get_or_init(|| {
            let files = self
                .templates
                .iter()
                .map(|(path, template)| (path.clone(), template.name.clone(), template.bytes.to_vec()));
            Formats::new(files, Fonts::new(self.font_files.clone()))
        })
    }
}

/// What is doubtful in the site's own templates. `locales` has the built-in Fluent files too.
fn check_own(own: &[(String, Template)], locales: &[(String, Source)]) -> Vec<Diagnostic> {
    let is_text = |path: &str| [".html", ".typ", ".ftl"].iter().any(|ending| path.ends_with(ending));
    let texts = own.iter().filter(|(path, _)| is_text(path)).filter_map(|(_, template)| template.text().ok());
    let texts: Vec<Source> = texts.collect();
    let is_own = |locale: &Source| texts.iter().any(|text| text.name == locale.name);
    let (own_locales, built_in): (Vec<&Source>, Vec<&Source>) =
        locales.iter().map(|(_, locale)| locale).partition(|locale| is_own(locale));
    let notes = texts.iter().flat_map(|text| text.locate_all(text.encoding_notes().collect()));
    notes.chain(messages::check(&own_locales, &built_in, &texts)).collect()
}

impl Template {
    /// Its bytes, in UTF-8 if it is a layout.
    pub(crate) fn for_typst(&self, path: &str) -> Cow<'_, [u8]> {
        let text = path.ends_with(".typ").then(|| self.text().ok()).flatten();
        text.map_or(Cow::Borrowed(&self.bytes), |source| source.text.into_bytes().into())
    }

    fn text(&self) -> Result<Source, Diagnostic> {
        Source::decode(self.name.clone(), self.bytes.to_vec())
    }
}

/// A warning for each of a site's scripts that is named like a part of a bundle, and so overrides nothing.
fn unused_scripts(statics: &Found) -> Vec<Diagnostic> {
    const FEATURES: [&str; 6] = ["blocks-", "maker-", "practice-", "projector-", "python-", "trick-"];
    const HELPERS: [&str; 6] = ["bench", "board", "edits", "output", "parity", "test-report"];
    let bundles = built_in::statics();
    let mut warnings = Vec::new();
    for (path, file) in statics {
        let Some(name) = path.strip_prefix("assets/js/").and_then(|name| name.strip_suffix(".js")) else { continue };
        let is_part = HELPERS.contains(&name) || FEATURES.iter().any(|feature| name.starts_with(feature));
        if is_part && bundles.iter().all(|(bundle, _)| bundle != path) {
            let unused = Diagnostic::error(shown(file), "oddrow has no script of this name, so this overrides nothing")
                .hint("delete it; or, if it is a script of your own, give it another name");
            warnings.push(Diagnostic { severity: Severity::Warning, ..unused });
        }
    }
    warnings
}
