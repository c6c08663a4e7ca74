//! What a kind of directive declares about itself. Every stage reads this, and none knows a kind by name.

use super::givens::{PUBLIC, REVEAL};
use super::{Call, Choice, Computed, Declared, Opt, Options, REPEAT, Shape, Subject, Switch, Text, Whole};
use crate::diagnostic::{Checked, suggestion};
use crate::figure::Figure;
use crate::markdown::Shorthand;

pub(crate) const CAPTION: Opt<Text> = Opt::new("caption", Text).cosmetic().prose();
pub(crate) const HIDDEN: Opt<Switch> = Opt::switch("hidden").cosmetic();
pub(crate) const LEGEND: Opt<Switch> = Opt::new("legend", Switch).cosmetic().default("true");
/// Without it, the working that a figure hides is shown to nobody.
const WORKING: Opt<Switch> = Opt::new("working", Switch).cosmetic().default("true");
/// Any kind's, whatever parts it has.
const SHOW: Opt<Text> = Opt::new("show", Text);

/// What references call a directive whose argument is its title.
pub(crate) const NAME: Opt<Text> = Opt::new("name", Text).cosmetic().prose().fixed();
/// MyST's other word for it.
pub(crate) const LABEL: Opt<Text> = Opt::new("label", Text).cosmetic().prose().fixed();
pub(crate) const TITLE: Opt<Text> = Opt::new("title", Text).prose();

type Compute = fn(&Call) -> Checked<Computed>;
type Provide = fn(&Call) -> Checked<Subject>;

pub(crate) struct Kind {
    pub name: &'static str,
    pub argument: Argument,
    pub options: &'static [&'static dyn Declared],
    /// The options that it shares with every figure, if it is one.
    pub common_options: &'static [&'static dyn Declared],
    /// An option that chooses what other options and what body it takes.
    pub varieties: Option<&'static Opt<Choice<Variety>>>,
    pub body: Body,
    pub placement: Placement,
    pub privacy: Privacy,
    /// What a reference to it says, if there can be one.
    pub noun: Option<Noun>,
    /// It is a worked solution, which practice shows to pupils.
    pub is_working: bool,
    /// It fails unless what it says of other values is true.
    pub is_guard: bool,
    /// Its Markdown is not asserted, so an equation in it is not judged.
    pub may_be_false: bool,
    /// Its options go into the answer of the question around it.
    pub makes_answer: bool,
    /// It is a part of a question, inside which the question's own value is its own.
    pub is_part: bool,
    /// What it holds is computed only through [`super::Surroundings::compose`], and is known nowhere else.
    pub composes_itself: bool,
    /// It is the lesson's plan, which teachers also get as a PDF of its own.
    pub is_plan: bool,
    /// What it holds is only for the wall.
    pub is_slide: bool,
    pub scoping: Option<Scoping>,
    /// It becomes a PDF of its own.
    pub prints: bool,
    /// It differs on each copy of a worksheet, and is one of its items: see `shared/items.rs`.
    pub varies: bool,
    /// The option that says how many items it puts on a sheet.
    pub item_count: &'static Opt<Whole>,
    /// Its Markdown is nothing but directives of this kind.
    pub holds_only: Option<&'static Kind>,
    /// Its name is also a programming language's, so a listing in that language is no typo.
    pub is_language: bool,
    /// The places of the columns that its options leave blank, if it has columns.
    pub blank_columns: fn(&Options) -> Option<Vec<usize>>,
    /// Runs before the directives inside it, which can ask for what it gives.
    pub provide: Option<Provide>,
    /// Runs after the results that it names, and after those inside it that vary.
    pub compute: Compute,
}

/// What a directive holds has names of its own, and is computed only when the directive asks, as often as it likes.
#[derive(Clone, Copy)]
pub(crate) struct Scoping {
    /// What the private content inside calls the directive's own value, and the option that usually gives that.
    pub own_value: &'static str,
    /// Other options that give it one.
    pub also_valued_by: &'static [&'static str],
    /// The kinds that cannot stand inside, each with what to do instead.
    pub refuses: &'static [(&'static Kind, &'static str)],
}

#[derive(Clone, Copy)]
pub(crate) struct Variety {
    pub options: &'static [&'static dyn Declared],
    pub body: Body,
    pub compute: Compute,
}

/// Each but the last is numbered on its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Noun {
    Figure,
    Table,
    Question,
    Exercise,
    Equation,
    /// It is called by its title.
    Titled,
}

/// What follows the braces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Argument {
    Nothing,
    /// One word for the author's own use, which means nothing to oddrow.
    Label,
    Name,
    RequiredName,
    Title,
    /// A file, whose Markdown takes the directive's place.
    Path,
    /// A part of what it shows, such as an address or a language.
    Content,
    /// The name of another directive, whose result it uses.
    Figure,
}

#[derive(Clone, Copy)]
pub(crate) enum Body {
    Nothing,
    Markdown,
    /// Rows of data, which cannot be given with these options.
    Rows {
        excludes: &'static [&'static str],
    },
    /// A program or YAML, taken as typed.
    Code,
    /// Read as if it were the value of this option.
    Read(&'static dyn Declared),
    /// One `NAME = VALUE` a line. Each is a directive of its own, whose value is read as this option's.
    Definitions(&'static dyn Declared),
    /// The parser turns it into the Markdown that it stands for.
    Shorthand(Shorthand),
    /// Terms, each with its meaning.
    Terms,
    /// The paths of other lessons, one a line.
    Lessons,
    /// Markdown, unless one of `given` is given. Then it is read as if it were the value of `read`.
    MarkdownUnless {
        given: &'static [&'static str],
        read: &'static dyn Declared,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Placement {
    Anywhere,
    /// In no other directive, list or quote.
    Alone,
    /// At any depth in one of these.
    Inside(&'static [&'static Kind]),
    /// With no other directive between.
    DirectlyInside(&'static Kind),
    /// In one of these, with no other directive, list or quote between.
    AtTopOf(&'static [&'static Kind]),
    /// At no depth in any of these.
    Outside(&'static [&'static Kind]),
}

/// What is kept from pupils.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Privacy {
    Nothing,
    /// Pupils see it, but their content cannot use its values, which are answers.
    Values,
    /// It and all that it holds. It may therefore use any name.
    Everything,
}

impl Kind {
    /// A public directive that may stand anywhere, and takes no name, option or body.
    pub(crate) const fn plain(name: &'static str, compute: Compute) -> Self {
        Self {
            name,
            argument: Argument::Nothing,
            options: &[],
            common_options: &[],
            varieties: None,
            body: Body::Nothing,
            placement: Placement::Anywhere,
            privacy: Privacy::Nothing,
            noun: None,
            is_working: false,
            is_guard: false,
            may_be_false: false,
            makes_answer: false,
            is_part: false,
            composes_itself: false,
            is_plan: false,
            is_slide: false,
            scoping: None,
            prints: false,
            varies: false,
            item_count: &REPEAT,
            holds_only: None,
            is_language: false,
            blank_columns: |_| None,
            provide: None,
            compute,
        }
    }

    /// A directive that may be named, and draws.
    pub(crate) const fn figure(name: &'static str, compute: Compute) -> Self {
        Self {
            argument: Argument::Name,
            common_options: &[&CAPTION, &HIDDEN, &LEGEND, &WORKING, &PUBLIC],
            noun: Some(Noun::Figure),
            ..Self::plain(name, compute)
        }
    }

    /// A figure that is a table.
    pub(crate) const fn table(name: &'static str, compute: Compute) -> Self {
        Self { noun: Some(Noun::Table), ..Self::figure(name, compute) }
    }

    /// A directive that holds Markdown under a title.
    pub(crate) const fn panel(name: &'static str, compute: Compute) -> Self {
        Self {
            argument: Argument::Title,
            body: Body::Markdown,
            common_options: &[&NAME, &LABEL],
            noun: Some(Noun::Titled),
            ..Self::plain(name, compute)
        }
    }

    pub(crate) fn holds_markdown(&self) -> bool {
        matches!(self.body, Body::Markdown | Body::MarkdownUnless { .. })
    }

    /// Every option that it takes in any of its varieties.
    pub(crate) fn all_options(&self) -> impl Iterator<Item = &'static dyn Declared> {
        let varieties = self.varieties.into_iter().flat_map(|chooser| chooser.reader.0);
        let varied = varieties.flat_map(|(_, variety)| variety.options);
        self.options.iter().chain(varied).chain(self.common_options).copied()
    }

    /// Computes, and applies the options that every figure has.
    pub(crate) fn run(&self, call: &Call) -> Checked<Computed> {
        let can_conceal = || self.all_options().any(|option| option.name() == REVEAL.name());
        if call.is_posed && call.has(&SHOW) && !call.has(&REVEAL) && !call.flag(&HIDDEN) && can_conceal() {
            let hint = "add `:reveal: true` if pupils may see them, or `:reveal: false` to keep them for the key";
            return call.refuse(&SHOW, "in a question, these parts may give the answer away", hint);
        }
        let mut computed = (self.compute)(call)?;
        if call.flag(&HIDDEN) {
            computed.shape = Shape::Nothing;
        }
        let unworked = computed.unworked.as_ref().filter(|own| own.comes_first && !call.has(&REVEAL));
        if computed.is_shown() && unworked.is_some_and(|own| own.is_needed_for(call.in_answer)) {
            return call.prints_answer();
        }
        if call.get(&LEGEND) == Some(false) {
            Figure::remove_notes(&mut computed.figures);
            computed.unworked.iter_mut().for_each(|unworked| Figure::remove_notes(&mut unworked.figures));
            Figure::remove_notes(&mut computed.answer);
        }
        if call.get(&WORKING) == Some(false) {
            computed.answer.clear();
        }
        for name in call.get(&PUBLIC).unwrap_or_default() {
            make_public(call, &mut computed, &name)?;
        }
        Ok(computed)
    }
}

fn make_public(call: &Call, computed: &mut Computed, name: &str) -> Checked<()> {
    let Some(givens) = &mut computed.givens else {
        return call.refuse(&PUBLIC, "this figure has no hidden values to make public", "remove `:public:`");
    };
    let names = computed.fields.iter().map(|field| &field.name);
    if names.clone().all(|known| known != name) {
        return call.refuse(&PUBLIC, format!("this figure has no value called `{name}`"), suggestion(name, names));
    }
    givens.add([Some(name.into())]);
    Ok(())
}
