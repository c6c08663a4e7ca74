//! One use of a directive: its options, its body, and the lesson around it.
//!
//! What a directive shows follows from its options, its body, the results that it names, the lesson's settings and
//! its draws. The last two can be had only through a `Call`, which keeps a [`Trace`] of them. That is how a record
//! covers every figure without knowing what is in any.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};

use num_bigint::BigUint;

use super::{
    AnswerPart, Computed, Contents, Declared, FOR, Inner, Interior, ListedLessons, Numbers, Opt, Options, Reader,
    Reference, SEED, Stream, Subject, Switch, Synopses, Whole, cannot_be,
};
use crate::codes::draws::{Draws, mix, seed_of};
use crate::diagnostic::{Checked, Fault, Span};
use crate::document::Item;
use crate::expr::{Context, Expression, Handling, Name, Step};
use crate::figure::Palette;
use crate::figure::deck::Paper;
use crate::locale::{Words, say};
use crate::markdown::Excerpt;
use crate::memory::MemoryBudget;
use crate::python::Runner;
use crate::value::Value;

/// The messages that are data and not wording.
pub(crate) const LANGUAGE_DATA: [&str; 2] = ["alphabet", "sample-words"];

/// What a lesson and its site have settled for all their directives.
#[derive(Clone)]
pub(crate) struct Setup<'a> {
    pub words: &'a Words,
    pub count_from: usize,
    pub palette: Palette,
    pub paper: Paper,
    pub runner: Runner<'a>,
    /// What varies is also tried on variants that no copy has.
    pub is_checking: bool,
    /// How many copies of each worksheet the maker offers, whether or not this build has one.
    pub offered_copies: usize,
    pub purpose: Purpose<'a>,
    /// The other lessons that this one lists.
    pub lessons: &'a ListedLessons,
    /// Theirs, when this lesson is computed to be shown.
    pub synopses: &'a Synopses,
    pub memory: MemoryBudget,
}

/// Why a lesson's items are being dealt.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// For its page, whose practice must keep clear of the variants with these fingerprints.
    Page(&'a HashSet<u64>),
    /// To find the fingerprints of all that its sheets have, the maker's included.
    Survey,
    /// For further sheets.
    Paper,
}

/// The lesson, as one directive sees it. `None` means that a fault has been reported already.
pub(crate) trait Surroundings {
    fn result(&self, name: &str) -> Option<&Computed>;

    fn value(&self, name: &str) -> Option<Value>;

    /// What this directive and those around it provide, from the inside out.
    fn provided(&self) -> Vec<&Subject>;

    /// The directives inside this one, at any depth, in order.
    fn inside(&self) -> Vec<Inner<'_>>;

    /// The results that vary, and stand before this one on its pupils' sheet.
    fn earlier(&self) -> Vec<&Computed>;

    /// The items on a worksheet's first copy, at a place in its levels.
    fn items_at(&self, level: usize) -> Vec<&Item>;

    /// Computes and composes what a directive holds, with these names known in it, if it composes itself.
    fn compose(&self, bindings: &Bindings) -> Checked<Contents>;

    /// For a directive with a scope of its own.
    fn interior(&self) -> Checked<Box<dyn Interior + '_>>;
}

/// Names with the values that they have in one round of a loop.
pub(crate) type Bindings = [(String, Value)];

/// What a directive used besides its options and its body.
#[derive(Default)]
pub(crate) struct Trace {
    /// The lesson's settings, unless they are at their defaults.
    pub settings: BTreeMap<&'static str, String>,
    /// A checksum of its draws, or 0 if it made none.
    pub drawn: u64,
    /// How many copies of it the maker offers, and their checksum. Only `check` deals them all.
    pub offered: Option<String>,
}

pub(crate) struct Call<'a> {
    /// Tells it from the lesson's other directives.
    pub id: usize,
    pub span: Span,
    /// Its name, or the hash that stands for one.
    pub key: &'a str,
    /// What follows its braces.
    pub argument: &'a str,
    pub options: &'a Options,
    pub body: &'a Excerpt,
    pub setup: &'a Setup<'a>,
    pub lesson: &'a dyn Surroundings,
    /// If it stands in a scope that is drawn afresh for each copy.
    pub stream: Option<&'a Stream>,
    /// It stands in the part of a question that pupils are shown.
    pub is_posed: bool,
    /// The parts of its values that a question's answer is made from, if pupils see it beside that question.
    pub in_answer: &'a [AnswerPart],
    pub trace: RefCell<Trace>,
}

impl<'a> Call<'a> {
    /// The paths to those of its values that are, as they stand, a question's answer or a part of that.
    pub(crate) fn answer_paths(&self) -> impl Iterator<Item = &[Step]> {
        self.in_answer.iter().filter(|part| part.handling == Handling::Copied).map(|part| &part.path[..])
    }

    /// The error for a figure that would show what [`Self::in_answer`] is made from.
    pub(crate) fn prints_answer<T>(&self) -> Checked<T> {
        let hint = "give it `:reveal: false`, or `:reveal: true` if pupils are to read the answer off";
        self.fail("this prints the answer to a question that it stands with", hint)
    }

    pub(crate) fn get<R: Reader>(&self, option: &Opt<R>) -> Option<R::Value> {
        self.options.get(option)
    }

    /// The value of an option that is required or has a default.
    pub(crate) fn value<R: Reader>(&self, option: &Opt<R>) -> R::Value {
        self.get(option).expect("the option is declared as required, or with a default")
    }

    pub(crate) fn flag(&self, option: &Opt<Switch>) -> bool {
        self.get(option).unwrap_or(false)
    }

    /// Whether the author typed it.
    pub(crate) fn has(&self, option: &dyn Declared) -> bool {
        self.options.has(option)
    }

    /// A number whose limits depend on the other options.
    pub(crate) fn within(&self, option: &Opt<Whole>, allowed: Whole) -> Checked<Option<usize>> {
        match self.get(option) {
            Some(number) if !allowed.contains(number) => self.cannot_be(option, allowed.expected()),
            number => Ok(number),
        }
    }

    /// As [`Self::within`], for a list. It is empty if the option is not given.
    pub(crate) fn all_within(&self, option: &Opt<Numbers>, allowed: Numbers) -> Checked<Vec<usize>> {
        let numbers = self.get(option).unwrap_or_default();
        if numbers.iter().any(|number| !(allowed.0..=allowed.1).contains(number)) {
            return self.cannot_be(option, allowed.expected());
        }
        Ok(numbers)
    }

    /// The option's value as it stands in the file.
    pub(crate) fn typed(&self, option: &dyn Declared) -> Option<&'a Excerpt> {
        self.options.setting(option.name()).map(|setting| &setting.value)
    }

    /// The option's place if it is given, and otherwise the directive's.
    pub(crate) fn span_of(&self, option: &dyn Declared) -> Span {
        self.options.setting(option.name()).map_or(self.span, |setting| setting.span())
    }

    /// An error at the directive, if the lesson has spent its budget for memory.
    pub(crate) fn check_memory(&self) -> Checked<()> {
        Ok(self.setup.memory.check(self.span)?)
    }

    /// An error at the directive.
    pub(crate) fn fail<T>(&self, message: impl Into<String>, hint: impl Into<String>) -> Checked<T> {
        Err(Fault::error(self.span, message).hint(hint).into())
    }

    /// An error at an option.
    pub(crate) fn refuse<T>(
        &self,
        option: &dyn Declared,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Checked<T> {
        Err(Fault::error(self.span_of(option), message).hint(hint).into())
    }

    pub(crate) fn cannot_be<T>(&self, option: &dyn Declared, hint: impl Into<String>) -> Checked<T> {
        match self.options.setting(option.name()) {
            Some(setting) => Err(cannot_be(setting, hint).into()),
            None => self.fail(format!("`:{}:` is needed here", option.name()), hint),
        }
    }

    pub(crate) fn result(&self, name: &Name) -> Checked<&'a Computed> {
        self.lesson.result(&name.text).ok_or_else(Vec::new)
    }

    /// What `pick` finds in the result that an option names.
    pub(crate) fn referenced<T>(
        &self,
        option: &Opt<Reference>,
        pick: impl FnOnce(&'a Computed) -> Option<T>,
    ) -> Checked<Option<T>> {
        let Some(name) = self.get(option) else { return Ok(None) };
        match pick(self.result(&name)?) {
            Some(picked) => Ok(Some(picked)),
            None => {
                let hint = format!("write the name of {}", option.reader.wanted);
                self.refuse(option, format!("`{}` cannot be used here", name.text), hint)
            }
        }
    }

    /// The nearest `T` that this directive, or one around it, provides.
    pub(crate) fn provided<T: Any>(&self) -> Option<&'a T> {
        self.lesson.provided().into_iter().find_map(|subject| subject.downcast_ref())
    }

    pub(crate) fn evaluate(&self, expression: &Expression) -> Checked<Value> {
        self.in_context(|context| expression.value(context))
    }

    pub(crate) fn evaluate_with(&self, expression: &Expression, bindings: &Bindings) -> Checked<Value> {
        let bound = |name: &str| bindings.iter().rfind(|(own, _)| own == name).map(|(_, value)| value.clone());
        expression.value(Stream::context(self.stream, &|name| bound(name).or_else(|| self.lesson.value(name))))
    }

    /// The rounds of its `:for:`, or one round with no names. It is an error if there are none, or more than `most`.
    pub(crate) fn rounds(&self, most: usize) -> Checked<Vec<Vec<(String, Value)>>> {
        let Some(rounds) = self.get(&FOR) else { return Ok(vec![Vec::new()]) };
        let rounds = self.in_context(|context| rounds.bindings(context))?;
        if !(1..=most).contains(&rounds.len()) {
            let message = format!("this gives {} entries", rounds.len());
            return self.refuse(&FOR, message, format!("it needs at least one, up to the limit of {most}"));
        }
        Ok(rounds)
    }

    /// What it holds, in one round. Any warnings go into `out`.
    pub(crate) fn compose(&self, round: &Bindings, out: &mut Computed) -> Checked<Contents> {
        let mut contents = self.lesson.compose(round)?;
        self.trace.borrow_mut().settings.append(&mut contents.settings);
        contents.remarks.retain(|remark| out.remarks.iter().all(|earlier| earlier.span != remark.span));
        out.remarks.append(&mut contents.remarks);
        Ok(contents)
    }

    pub(crate) fn in_context<T>(&self, evaluate: impl FnOnce(Context) -> T) -> T {
        evaluate(Stream::context(self.stream, &|name| self.lesson.value(name)))
    }

    pub(crate) fn words(&self) -> &'a Words {
        self.setup.words
    }

    pub(crate) fn note_setting(&self, name: &'static str, value: String) {
        self.trace.borrow_mut().settings.insert(name, value);
    }

    /// The number of the first row and column.
    pub(crate) fn count_from(&self) -> usize {
        if self.setup.count_from != 0 {
            self.note_setting("count_from", self.setup.count_from.to_string());
        }
        self.setup.count_from
    }

    pub(crate) fn lesson_palette(&self) -> &'a Palette {
        if self.setup.palette.chosen > 0 {
            self.note_setting("palette", self.setup.palette.typed.clone());
        }
        &self.setup.palette
    }

    /// One of [`LANGUAGE_DATA`].
    pub(crate) fn language_data(&self, key: &'static str) -> String {
        let data = say!(self.words(), key);
        self.note_setting(key, data.clone());
        data
    }

    /// Draws from `:seed:`, or else from the copy's stream, or else from the seed of the directive's key.
    pub(crate) fn draw<T>(&self, draw: impl FnOnce(&mut Draws) -> T) -> T {
        match (self.get(&SEED), self.stream) {
            (None, Some(stream)) => draw(&mut stream.draws.borrow_mut()),
            (seed, _) => self.draw_from(seed.unwrap_or_else(|| seed_of(self.key)), draw),
        }
    }

    pub(crate) fn draw_from<T>(&self, seed: BigUint, draw: impl FnOnce(&mut Draws) -> T) -> T {
        let mut draws = Draws::new(seed);
        let drawn = draw(&mut draws);
        let trace = &mut *self.trace.borrow_mut();
        trace.drawn = mix(trace.drawn, draws.checksum());
        drawn
    }
}
