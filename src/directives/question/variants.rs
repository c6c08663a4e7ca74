//! Drawing one variant of a question, again and again until its conditions accept it.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use xxhash_rust::xxh3::Xxh3;

use super::memo::Memo;
use crate::codes::draws::{Draw, Draws};
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Contents, Expr, Interior, Local, Opt, first_repeat};
use crate::directives::shared::deal::{self, tag_of};
use crate::document::Sides;
use crate::expr::Expression;
use crate::value::Value;

pub(super) const ANSWER: Opt<Expr> = Opt::new("answer", Expr);
pub(super) const WHERE: Opt<Expr> = Opt::new("where", Expr);
pub(super) const WRONG: Opt<Expr> = Opt::new("wrong", Expr).seeing_own_value();

/// One for each letter.
const MOST_CHOICES: usize = 26;
/// A condition that fails this often in a row, or for this much work, is taken never to hold.
const MOST_REFUSALS: usize = 20_000;
const MOST_REFUSED_WORK: usize = 5_000_000;
/// One that has held before is given this many times as long.
const PATIENCE_ONCE_MET: usize = 10;
/// For all the variants of one question.
const MOST_WORK: usize = 300_000_000;
/// What starting a draw counts as, in an expression's steps.
const DRAW_WORK: usize = 20;

/// Two are equal if they look the same to a pupil, but for the order of their choices.
#[derive(Clone)]
pub(super) struct Variant {
    drawn: Rc<Drawn>,
    /// Shuffled, with the answer among them, or empty.
    pub choices: Vec<Value>,
}

pub(super) struct Drawn {
    identity: u128,
    /// A hash of the numbers that were drawn for it, unless they were many.
    trail: Option<u64>,
    pub sides: Sides,
    /// An open question has none.
    pub answer: Option<Value>,
    pub results: Vec<Local>,
    pub evals: Vec<(String, Value)>,
    pub remarks: Vec<Fault>,
}

#[derive(Clone, Copy)]
enum Refusal {
    Condition,
    EqualChoices,
}

type Outcome = Result<Variant, Refusal>;

/// An accepted draw, whose private panels have yet to be computed.
struct Posed {
    answer: Option<Value>,
    /// The answer, and then the wrong ones.
    choices: Vec<Value>,
    /// It has hashed those two.
    hasher: Xxh3,
}

/// An earlier attempt, before its choices were shuffled.
struct Remembered {
    outcome: Outcome,
    /// It counts again each time, so that no limit depends on what is remembered.
    work: usize,
}

/// Where one question's variants come from.
pub(super) struct Source<'a> {
    call: &'a Call<'a>,
    interior: Box<dyn Interior + 'a>,
    condition: Option<Expression>,
    answer: Option<Expression>,
    wrong: Option<Expression>,
    memo: Memo<Remembered>,
    /// Whether the question has ever drawn anything, besides the order of its choices.
    pub has_drawn: bool,
    pub attempts: usize,
    pub accepted: usize,
    /// How many of the attempts `:where:` refused.
    pub unmet: usize,
}

impl<'a> Source<'a> {
    pub(super) fn new(call: &'a Call<'a>) -> Checked<Self> {
        Ok(Self {
            call,
            interior: call.lesson.interior()?,
            condition: call.get(&WHERE),
            answer: call.get(&ANSWER),
            wrong: call.get(&WRONG),
            memo: Memo::new(),
            has_drawn: false,
            attempts: 0,
            accepted: 0,
            unmet: 0,
        })
    }

    pub(super) fn work(&self) -> usize {
        self.interior.stream().work.get()
    }

    /// The next variant of a stream. A fault in it comes with the values that were drawn.
    pub(super) fn draw(&mut self, draws: &mut Draws) -> Checked<Variant> {
        if self.work() > MOST_WORK {
            let hint = "draw so that `:where:` holds more often, use smaller figures, or print fewer copies";
            return self.call.fail("this question needs more work than the limit of 300 million steps", hint);
        }
        std::mem::swap(draws, &mut self.interior.stream().draws.borrow_mut());
        let variant = self.first_accepted();
        std::mem::swap(draws, &mut self.interior.stream().draws.borrow_mut());
        variant.map_err(|faults| {
            let results = self.interior.results();
            let named = results.iter().map(|local| format!("{} = {}", local.name, local.value.brief()));
            let drawn = format!("this variant has {}", named.collect::<Vec<_>>().join("; "));
            faults.into_iter().map(|fault| if results.is_empty() { fault } else { fault.hint(&drawn) }).collect()
        })
    }

    fn checksum(&self) -> u64 {
        self.interior.stream().draws.borrow().checksum()
    }

    fn first_accepted(&mut self) -> Checked<Variant> {
        let first_attempt = self.attempts;
        let work_before = self.work();
        loop {
            let before = self.checksum();
            let refusal = match self.attempt()? {
                Ok(variant) => return Ok(variant),
                Err(refusal) => refusal,
            };
            let refusals = self.attempts - first_attempt;
            let is_fixed = self.checksum() == before;
            let patience = if self.accepted > 0 { PATIENCE_ONCE_MET } else { 1 };
            if is_fixed
                || refusals >= patience * MOST_REFUSALS
                || self.work() - work_before > patience * MOST_REFUSED_WORK
            {
                return self.never_accepted(refusal, (!is_fixed).then_some(refusals));
            }
        }
    }

    /// `draws` is how many were refused in a row, unless nothing was drawn.
    fn never_accepted<T>(&self, refusal: Refusal, draws: Option<usize>) -> Checked<T> {
        let when = draws.map_or("whatever is drawn".into(), |draws| format!("in {draws} draws in a row"));
        match refusal {
            Refusal::Condition => self.call.refuse(
                &WHERE,
                format!("this condition is false {when}"),
                "widen the ranges, or draw so that it holds, as in `b = randint(1, a - 1)`",
            ),
            Refusal::EqualChoices => self.call.refuse(
                &WRONG,
                format!("two of the choices are equal {when}"),
                "each wrong answer must differ from the others and from the right one",
            ),
        }
    }

    fn attempt(&mut self) -> Checked<Outcome> {
        self.attempts += 1;
        self.interior.stream().work.update(|work| work + DRAW_WORK);
        let outcome = match self.recall() {
            Some(outcome) => outcome,
            None => self.compute()?,
        };
        match outcome {
            Ok(_) => self.accepted += 1,
            Err(Refusal::Condition) => self.unmet += 1,
            Err(Refusal::EqualChoices) => {}
        }
        Ok(outcome)
    }

    fn recall(&self) -> Option<Outcome> {
        let stream = self.interior.stream();
        let draws = &mut stream.draws.borrow_mut();
        let earlier = self.memo.recall(draws)?;
        stream.work.update(|work| work + earlier.work);
        let mut outcome = earlier.outcome.clone();
        if let Ok(variant) = &mut outcome {
            draws.shuffle(&mut variant.choices);
        }
        Some(outcome)
    }

    fn compute(&mut self) -> Checked<Outcome> {
        let before = self.checksum();
        let work_before = self.work();
        self.interior.stream().draws.borrow_mut().start_trail();
        let posed = self.pose()?;
        let trail = self.interior.stream().draws.borrow_mut().take_trail();
        let Posed { answer, choices, mut hasher } = match posed {
            Ok(posed) => posed,
            Err(refusal) => {
                self.remember(trail, Err(refusal), work_before);
                return Ok(Err(refusal));
            }
        };
        self.has_drawn |= self.checksum() != before;
        let mut shuffled = choices.clone();
        self.interior.stream().draws.borrow_mut().shuffle(&mut shuffled);
        let after_shuffle = self.checksum();

        let Contents { nodes, evals, settings, remarks } = self.interior.finish()?;
        settings.into_iter().for_each(|(name, value)| self.call.note_setting(name, value));
        let sides = Sides::of(&nodes);
        sides.hash_public(&mut hasher);
        let identity = hasher.digest128();
        let results = self.interior.results();
        let drawn =
            Rc::new(Drawn { identity, trail: trail.as_ref().map(tag_of), sides, answer, results, evals, remarks });
        // If a private panel has drawn numbers of its own, the trail does not tell all.
        if self.checksum() == after_shuffle {
            self.remember(trail, Ok(Variant { drawn: Rc::clone(&drawn), choices }), work_before);
        }
        Ok(Ok(Variant { drawn, choices: shuffled }))
    }

    fn remember(&mut self, trail: Option<Vec<Draw>>, outcome: Outcome, work_before: usize) {
        if let Some(trail) = trail {
            self.memo.remember(&trail, Remembered { outcome, work: self.work() - work_before });
        }
    }

    /// Computes all that decides whether a draw is accepted.
    fn pose(&mut self) -> Checked<Result<Posed, Refusal>> {
        self.interior.restart();
        if !self.is_condition_met()? {
            return Ok(Err(Refusal::Condition));
        }
        self.interior.compute_public()?;
        let answer = self.compute_answer()?;
        let choices = self.compute_choices(answer.as_ref())?;
        let printed: Vec<_> = choices.iter().map(|choice| choice.printed(self.call.words())).collect();
        if first_repeat(&Vec::from_iter(&choices)).is_some() || first_repeat(&Vec::from_iter(&printed)).is_some() {
            return Ok(Err(Refusal::EqualChoices));
        }
        let mut hasher = Xxh3::new();
        (&answer, BTreeSet::from_iter(printed)).hash(&mut hasher);
        Ok(Ok(Posed { answer, choices, hasher }))
    }

    fn is_condition_met(&mut self) -> Checked<bool> {
        let Some(condition) = &self.condition else { return Ok(true) };
        match self.interior.evaluate(condition)? {
            Value::Bool(truth) => Ok(truth),
            other => {
                let message = format!("a condition must be true or false, but this is {}", other.brief());
                self.call.refuse(&WHERE, message, "compare it with something, as in `rows != columns`")
            }
        }
    }

    fn compute_answer(&mut self) -> Checked<Option<Value>> {
        let Some(expression) = &self.answer else { return Ok(None) };
        let answer = self.interior.evaluate(expression)?;
        expression.printed(&answer, self.call.words())?;
        self.interior.set_own_value(answer.clone());
        Ok(Some(answer))
    }

    /// The answer, and then the wrong ones.
    fn compute_choices(&mut self, answer: Option<&Value>) -> Checked<Vec<Value>> {
        let (Some(expression), Some(answer)) = (&self.wrong, answer) else { return Ok(Vec::new()) };
        let value = self.interior.evaluate(expression)?;
        expression.printed(&value, self.call.words())?;
        match &value {
            Value::List(wrong) if (1..MOST_CHOICES).contains(&wrong.len()) => {
                Ok([answer].into_iter().chain(wrong.iter()).cloned().collect())
            }
            other => {
                let message = format!(
                    "this should be a list of 1 to {} wrong answers, but it is {}",
                    MOST_CHOICES - 1,
                    other.brief()
                );
                self.call.refuse(&WRONG, message, "write them in square brackets, as `[answer + 1, answer - 1]`")
            }
        }
    }
}

/// A translation draws the same numbers, and computes the same values but for their words.
impl deal::Variant for Variant {
    fn wordless(&self) -> Vec<u64> {
        let answer = self.answer.as_ref().filter(|answer| !has_words(answer)).map(without_labels);
        let mut hashes = Vec::from_iter(self.trail.map(|trail| tag_of(&(trail, &answer))));
        // Other draws may lead to the same variant, so its values count too.
        let values = self.results.iter().map(|local| &local.value);
        if !self.answer.iter().chain(values.clone()).any(has_words) {
            hashes.push(tag_of(&(BTreeSet::from_iter(values.map(without_labels)), answer)));
        }
        hashes
    }
}

fn has_words(value: &Value) -> bool {
    without_labels(value).contains(char::is_alphabetic)
}

/// A value's text, less the keys of its maps, which may be translated.
fn without_labels(value: &Value) -> String {
    match value {
        Value::List(items) => items.iter().map(|item| without_labels(item) + ",").collect(),
        Value::Map(entries) => entries.values().map(|item| without_labels(item) + ",").collect(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        Value::None => String::new(),
        other => other.spelt(),
    }
}

impl Deref for Variant {
    type Target = Drawn;

    fn deref(&self) -> &Drawn {
        &self.drawn
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}
