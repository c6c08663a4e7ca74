//! Holding a directive as it is written to its kind's declaration, with every fault reported.

use super::options::{Declaration, Parsed};
use super::{Argument, Body, Declared, Kind, Options, Variety};
use crate::diagnostic::{Fault, Span, keep_all};
use crate::expr::Template;
use crate::markdown::{Excerpt, Setting};
use crate::typing::{find_eval, short_hash, squeezed};

/// Past this many options on one directive, more errors would only bury the first.
const MOST_SETTINGS: usize = 100;
/// A record holds longer rows as a hash.
const LONGEST_RECORDED_ROWS: usize = 100;

#[derive(Default)]
pub(crate) struct Reading {
    pub options: Options,
    /// Its options and its body as a record holds them, less prose and defaults.
    pub inputs: Vec<(&'static str, String)>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Copy)]
pub(super) enum Stage<'a> {
    /// What holds an `{eval}` is left unread, as a [`Hole`].
    AsTyped,
    /// With the options that need not be read again.
    Filled(&'a Options),
}

/// An option or a body that holds `{eval}`s.
pub(super) struct Hole {
    /// `None` for the rows of the body.
    pub option: Option<Declaration>,
    pub template: Template,
}

/// `span` is the place of the directive's braces.
pub(super) fn read(
    kind: &Kind,
    span: Span,
    settings: &[Setting],
    body: &Excerpt,
    stage: Stage,
) -> (Reading, Vec<Hole>) {
    let mut form = Form::new(kind, span, settings, body, stage);
    form.check_names();
    if form.check_body() {
        form.read_body();
    }
    // A misspelt or misplaced option explains a missing one.
    let is_well_formed = form.reading.faults.is_empty();
    for option in form.declared.clone() {
        form.read_option(option, is_well_formed);
    }
    form.check_exclusions();
    (form.reading, form.holes)
}

struct Form<'a> {
    kind: &'a Kind,
    span: Span,
    settings: &'a [Setting],
    body: &'a Excerpt,
    stage: Stage<'a>,
    variety: Option<Variety>,
    /// The options of the kind and of its chosen variety.
    declared: Vec<&'static dyn Declared>,
    /// The options that are given, and are not switches at their defaults.
    in_force: Vec<&'static str>,
    reading: Reading,
    holes: Vec<Hole>,
}

impl<'a> Form<'a> {
    fn new(kind: &'a Kind, span: Span, settings: &'a [Setting], body: &'a Excerpt, stage: Stage<'a>) -> Self {
        let chosen = kind.varieties.and_then(|chooser| settings.iter().find(|setting| setting.name == chooser.name()));
        let variety = kind.varieties.zip(chosen);
        let variety = variety.and_then(|(chooser, setting)| Options(vec![chooser.read(setting).ok()?]).get(chooser));
        let mut declared = [kind.options, variety.map_or(&[], |variety| variety.options), kind.common_options].concat();
        // Whichever variety an `{eval}` will choose, the names that its options use must be known now.
        if matches!(stage, Stage::AsTyped) && chosen.is_some_and(|setting| find_eval(&setting.value.text).is_some()) {
            for option in kind.all_options() {
                let is_typed =
                    |setting: &Setting| setting.name == option.name() && find_eval(&setting.value.text).is_some();
                let names_results = option.declaration().is_fixed || settings.iter().any(is_typed);
                if names_results && declared.iter().all(|known| known.name() != option.name()) {
                    declared.push(option);
                }
            }
        }
        Self {
            kind,
            span,
            settings: &settings[..settings.len().min(MOST_SETTINGS)],
            body,
            stage,
            variety,
            declared,
            holes: Vec::new(),
            in_force: Vec::new(),
            reading: Reading::default(),
        }
    }

    fn refuse(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.reading.faults.push(Fault::error(span, message).hint(hint));
    }

    fn takes(&self, name: &str) -> bool {
        self.kind.all_options().any(|option| option.name() == name)
    }

    fn body_form(&self) -> Body {
        match self.variety.map_or(self.kind.body, |variety| variety.body) {
            Body::Definitions(read) => Body::Read(read),
            Body::MarkdownUnless { given, read } => {
                let is_given = self.settings.iter().any(|setting| given.contains(&setting.name.as_str()));
                if is_given { Body::Read(read) } else { Body::Markdown }
            }
            other => other,
        }
    }

    /// The place of the first `{eval}` that is still to be filled in.
    fn eval_in(&self, typed: &Excerpt) -> Option<Span> {
        find_eval(&typed.text).filter(|_| matches!(self.stage, Stage::AsTyped)).map(|role| typed.span_of(role))
    }

    fn leave_hole(&mut self, option: Option<Declaration>, typed: &Excerpt) {
        let template = keep_all(Template::parse(typed), &mut self.reading.faults);
        self.holes.extend(template.map(|template| Hole { option, template }));
    }

    fn check_names(&mut self) {
        for (place, setting) in self.settings.iter().enumerate() {
            let name = &setting.name;
            let span = setting.name_span;
            let kind = self.kind.name;
            if !self.takes(name) {
                let names: indexmap::IndexSet<&str> = self.kind.all_options().map(|option| option.name()).collect();
                let fault = Fault::error(span, format!("`{kind}` has no option called `{name}`"));
                self.reading.faults.push(fault.suggest(name, names));
            } else if self.settings[..place].iter().any(|earlier| earlier.name == *name) {
                self.refuse(span, format!("`:{name}:` is given twice"), "keep one of them");
            } else if let Some(variety) = self.variety
                && self.declared.iter().all(|option| option.name() != name)
            {
                let fault = Fault::error(span, format!("`:{name}:` does not apply to this kind of {kind}"));
                self.reading.faults.push(fault.suggest("", variety.options.iter().map(|option| option.name())));
            }
        }
    }

    /// Finds options that have slipped into the body, and a body that should not be there. False if it finds any.
    fn check_body(&mut self) -> bool {
        let body = self.body;
        let earlier_faults = self.reading.faults.len();
        let Some(line) = body.text.lines().next() else { return true };
        let span = body.span_of(line);
        let typed = line.trim();
        let word = typed.trim_start_matches(':').split([':', ' ']).next().unwrap_or_default();
        // A body that is read line by line may have colons of its own.
        let is_read = matches!(self.body_form(), Body::Read(_));
        let has_one_colon = typed.starts_with(':') || !is_read && typed[word.len()..].starts_with(':');
        // A panel's prose may well start with "name:" or "label:".
        let is_common = self.kind.common_options.iter().any(|option| option.name() == word);
        let is_prose = self.kind.argument == Argument::Title && is_common && !typed.starts_with(':');
        if has_one_colon && self.takes(word) && !is_prose {
            self.refuse(span, "this option is not marked as one", format!("write `:{word}: VALUE`, with both colons"));
        } else if typed == "---" && !self.kind.holds_markdown() && !self.declared.is_empty() {
            self.refuse(span, "options are not written as YAML here", "write each on one line, as `:data: 5x5`");
        } else if matches!(self.body_form(), Body::Nothing) {
            let variety = if self.variety.is_some() { "this kind of " } else { "" };
            let hint = "write each option on one line, as `:name: value`; words under a figure go in `:caption:`";
            self.refuse(span, format!("{variety}`{}` takes options, and nothing else", self.kind.name), hint);
        }
        let follows_option = self.settings.last().is_some_and(|last| span.start <= last.span().end + 2);
        if follows_option && line.starts_with([' ', '\t']) && (self.kind.makes_answer || self.kind.scoping.is_some()) {
            let hint =
                "join it to that line, or put brackets round the value; to start the text here, remove the indent";
            self.refuse(span, "this looks like the rest of the option above, and would be printed", hint);
        }
        let is_option = |line: &&str| {
            line.strip_prefix(':').and_then(|rest| rest.split_once(':')).is_some_and(|(name, _)| self.takes(name))
        };
        if let Some(line) = own_lines(&body.text).skip(1).find(is_option) {
            let hint = "options go first, straight after the opening fence";
            self.refuse(body.span_of(line), "this option comes too late", hint);
        }
        self.reading.faults.len() == earlier_faults
    }

    fn read_body(&mut self) {
        let text = &self.body.text;
        let recorded = match self.body_form() {
            Body::Rows { .. } if self.eval_in(self.body).is_some() => {
                return self.leave_hole(None, self.body);
            }
            Body::Code if let Some(span) = self.eval_in(self.body) => {
                let message = format!("`{{eval}}` does not work in the body of `{}`", self.kind.name);
                let hint = "a cell gets a value through `:given: NAME`, or an `{eval}` in `:input:`";
                return self.refuse(span, message, hint);
            }
            Body::Read(option) => {
                let setting = Setting { name: option.name().into(), name_span: self.span, value: self.body.clone() };
                if let Some(parsed) = self.parse(option, &setting) {
                    self.accept(parsed, None);
                }
                return;
            }
            Body::Rows { .. } | Body::Lessons if !text.is_empty() => {
                let spelt = text.lines().map(squeezed).filter(|row| !row.is_empty()).collect::<Vec<_>>().join(" ");
                if spelt.len() > LONGEST_RECORDED_ROWS { short_hash(&spelt) } else { spelt }
            }
            Body::Code if !text.is_empty() => short_hash(text),
            _ => return,
        };
        self.reading.inputs.push(("body", recorded));
    }

    fn read_option(&mut self, option: &dyn Declared, reports_missing: bool) {
        let name = option.name();
        let Some(setting) = self.settings.iter().find(|setting| setting.name == name) else {
            self.reading.options.0.extend(option.read_default());
            if let Some(example) = option.declaration().required.filter(|_| reports_missing) {
                let hint = format!("add a line such as `:{name}: {example}`");
                self.refuse(self.span, format!("`{}` needs `:{name}:`", self.kind.name), hint);
            }
            return;
        };
        // A caption is Markdown, with evals of its own.
        let has_own_evals = name == "caption" || option.declaration().has_own_evals;
        if let Some(span) = self.eval_in(&setting.value).filter(|_| !has_own_evals) {
            if option.declaration().is_fixed {
                let hint = "a name or an expression is written as it is, with no `{eval}` and no backticks";
                return self.refuse(span, format!("`{{eval}}` does not work in `:{name}:`"), hint);
            }
            return self.leave_hole(Some(*option.declaration()), &setting.value);
        }
        if let Some(parsed) = self.parse(option, setting) {
            self.accept(parsed, option.read_default());
        }
    }

    fn parse(&mut self, option: &dyn Declared, setting: &Setting) -> Option<Parsed> {
        match self.stage {
            Stage::Filled(known) if let Some(parsed) = known.find(option.name()) => Some(parsed.clone()),
            _ => keep_all(option.read(setting), &mut self.reading.faults),
        }
    }

    fn accept(&mut self, parsed: Parsed, default: Option<Parsed>) {
        let is_default = default.is_some_and(|default| default.spelling == parsed.spelling);
        if !(is_default && parsed.is_switch) {
            self.in_force.push(parsed.declaration.name);
        }
        if !is_default && !parsed.declaration.is_prose {
            self.reading.inputs.push((parsed.declaration.name, parsed.spelling.clone()));
        }
        self.reading.options.0.push(parsed);
    }

    fn check_exclusions(&mut self) {
        let mut rules = Vec::new();
        if let Body::Rows { excludes } = self.body_form()
            && !self.body.text.is_empty()
        {
            rules.push(("rows in the body".to_owned(), excludes));
        }
        for option in self.declared.iter().filter(|option| self.in_force.contains(&option.name())) {
            rules.push((format!("`:{}:`", option.name()), option.declaration().excludes));
        }
        for setting in self.settings {
            let name = setting.name.as_str();
            if let Some((other, _)) = rules.iter().find(|(_, excluded)| excluded.contains(&name))
                && self.in_force.contains(&name)
            {
                self.refuse(setting.span(), format!("`:{name}:` cannot be used with {other}"), "keep one or the other");
            }
        }
    }
}

/// The lines of a body that are in no fence of their own. The first always counts.
fn own_lines(body: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    body.lines().filter(move |line| {
        let is_own = depth == 0;
        if ["```", ":::", "~~~"].iter().any(|fence| line.contains(fence)) {
            let is_bare = !line.contains(char::is_alphabetic);
            depth += if is_bare && depth > 0 { -1 } else { 1 };
        }
        is_own
    })
}
