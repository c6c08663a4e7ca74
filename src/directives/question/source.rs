//! Drawing one variant of a question, again and again until its conditions accept it.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::rc::Rc;

use xxhash_rust::xxh3::Xxh3;

use super::choices::{self, Choice, MOST_CHOICES};
use super::memo::Memo;
use super::variant::{Drawn, Variant};
use crate::codes::draws::{Draw, Draws};
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Expr, Interior, Opt, Switch, first_repeat};
use crate::directives::shared::deal::tag_of;
use crate::document::Sides;
use crate::expr::Expression;
use crate::markdown::{Leaf, Node};
use crate::typing::find_eval;
use crate::value::Value;

pub(super) const ANSWER: Opt<Expr> = Opt::new("answer", Expr);
pub(super) const WHERE: Opt<Expr> = Opt::new("where", Expr);
pub(super) const WRONG: Opt<Expr> = Opt::new("wrong", Expr).seeing_own_value();
pub(super) const SHUFFLE: Opt<Switch> = Opt::switch("shuffle").default("true");

/// A condition that fails this often in a row, or for this much work, is taken never to hold.
const MOST_REFUSALS: usize = 20_000;
const MOST_REFUSED_WORK: usize = 5_000_000;
/// One that has held before is given this many times as long.
const PATIENCE_ONCE_MET: usize = 10;
/// For all the variants of one question.
const MOST_WORK: usize = 300_000_000;
/// What starting a draw counts as, in an expression's steps.
const DRAW_WORK: usize = 20;

#[derive(Clone, Copy)]
enum Refusal {
    Condition,
    EqualChoices,
}

type Outcome = Result<Variant, Refusal>;

/// An accepted draw, whose private panels have yet to be computed.
struct Posed {
    answer: Option<Value>,
    /// From `:wrong:`: the answer, and then the wrong ones.
    choices: Vec<Choice>,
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
    is_shuffled: bool,
    memo: Memo<Remembered>,
    /// The first variant with each look, whatever its answer.
    by_look: HashMap<u128, Rc<Drawn>>,
    /// The first at each place, from any variant.
    pub remarks: Vec<Fault>,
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
            is_shuffled: call.flag(&SHUFFLE),
            memo: Memo::new(),
            by_look: HashMap::new(),
            remarks: Vec::new(),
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
            let rules = variant.written_choices.iter().map(|choice| &choice.rule);
            variant.order = choices::order(rules, self.is_shuffled.then_some(draws));
        }
        Some(outcome)
    }

    fn compute(&mut self) -> Checked<Outcome> {
        let before = self.checksum();
        let work_before = self.work();
        self.interior.stream().draws.borrow_mut().start_trail();
        let posed = self.pose()?;
        let trail = self.interior.stream().draws.borrow_mut().take_trail();
        let posed = match posed {
            Ok(posed) => posed,
            Err(refusal) => {
                self.remember(trail, Err(refusal), work_before);
                return Ok(Err(refusal));
            }
        };
        self.has_drawn |= self.checksum() != before;
        let rules = posed.choices.iter().map(|choice| &choice.rule).chain(self.interior.choice_rules());
        let order = choices::order(rules, self.is_shuffled.then_some(&mut self.interior.stream().draws.borrow_mut()));
        let after_shuffle = self.checksum();

        let Some(drawn) = self.finish(posed, trail.as_ref().map(tag_of))? else {
            return Ok(Err(Refusal::EqualChoices));
        };
        let alike = self.by_look.entry(drawn.look).or_insert_with(|| Rc::clone(&drawn));
        if alike.right != drawn.right {
            return Err(two_answers(self.call, alike, &drawn).into());
        }
        let variant = Variant { drawn, order };
        // If a private panel has drawn numbers of its own, the trail does not tell all.
        if self.checksum() == after_shuffle {
            self.remember(trail, Ok(variant.clone()), work_before);
        }
        Ok(Ok(variant))
    }

    /// Computes the rest of a variant. `None` if two of its `choice` directives look the same.
    fn finish(&mut self, Posed { mut answer, mut choices }: Posed, trail: Option<u64>) -> Checked<Option<Rc<Drawn>>> {
        let contents = self.interior.finish()?;
        contents.settings.into_iter().for_each(|(name, value)| self.call.note_setting(name, value));
        for remark in contents.remarks {
            if self.remarks.iter().all(|earlier| earlier.span != remark.span) {
                self.remarks.push(remark);
            }
        }
        choices.extend(contents.choices.into_iter().map(|(rule, nodes)| Choice::written(rule, &nodes)));
        let looks = BTreeSet::from_iter(choices.iter().map(|choice| choice.look));
        if looks.len() < choices.len() {
            return Ok(None);
        }
        let mut right = tag_of(&answer);
        if answer.is_none() && !choices.is_empty() {
            let chosen = self.right_choice(&choices)?;
            right = chosen.look;
            answer = Some(chosen.value.clone());
        }
        let sides = Sides::of(&contents.nodes);
        let mut hasher = Xxh3::new();
        looks.hash(&mut hasher);
        sides.hash_public(&mut hasher);
        Ok(Some(Rc::new(Drawn {
            look: hasher.digest128(),
            right,
            trail,
            sides,
            answer,
            written_choices: choices,
            results: self.interior.results(),
            evals: contents.evals,
            addresses: contents.addresses,
            is_guarded: contents.is_guarded,
        })))
    }

    fn right_choice<'c>(&self, choices: &'c [Choice]) -> Checked<&'c Choice> {
        match choices.iter().filter(|choice| choice.rule.is_right).collect::<Vec<_>>()[..] {
            _ if choices.len() > MOST_CHOICES || choices.len() < 2 => {
                self.call.fail(format!("a question needs from 2 to {MOST_CHOICES} choices"), "add some, or remove some")
            }
            [only] => Ok(only),
            [] => self.call.fail("none of this question's choices is right", "give one of them the line `:right:`"),
            ref several => {
                let message = format!("{} of this question's choices are right", several.len());
                self.call.fail(message, "leave `:right:` true for only one of them")
            }
        }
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
        if self.answer.is_some() && !self.interior.choice_rules().is_empty() {
            let hint = "remove `:answer:` and `:wrong:`, and give the right `choice` the line `:right:`";
            return self.call.refuse(&ANSWER, "a question with a `choice` takes its answer from those", hint);
        }
        let answer = self.compute_answer()?;
        let choices = self.compute_choices(answer.as_ref())?;
        let looks: Vec<u64> = choices.iter().map(|choice| choice.look).collect();
        let values: Vec<&Value> = choices.iter().map(|choice| &choice.value).collect();
        if first_repeat(&values).is_some() || first_repeat(&looks).is_some() {
            return Ok(Err(Refusal::EqualChoices));
        }
        Ok(Ok(Posed { answer, choices }))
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
    fn compute_choices(&mut self, answer: Option<&Value>) -> Checked<Vec<Choice>> {
        let (Some(expression), Some(answer)) = (&self.wrong, answer) else { return Ok(Vec::new()) };
        let value = self.interior.evaluate(expression)?;
        expression.printed(&value, self.call.words())?;
        match &value {
            Value::List(wrong) if (1..MOST_CHOICES).contains(&wrong.len()) => {
                let values = [answer].into_iter().chain(wrong.iter()).cloned().enumerate();
                Ok(values.map(|(place, value)| Choice::of_value(value, place == 0, self.call.words())).collect())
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

/// The error for two variants that a pupil cannot tell apart.
fn two_answers(call: &Call, one: &Drawn, other: &Drawn) -> Fault {
    let [first, second] = [one, other].map(|variant| Value::from(variant.answer.clone()).brief());
    let message = format!("two copies would read the same, but have the answers {first} and {second}");
    let fault = Fault::error(call.span_of(&ANSWER), message);
    let has_dead_eval = one
        .sides
        .public
        .iter()
        .any(|node| matches!(node, Node::Leaf(Leaf::Listing { code, .. }) if find_eval(code).is_some()));
    let differing = one.results.iter().zip(&other.results).find(|(own, theirs)| own.value != theirs.value);
    match differing.map(|(own, _)| &own.name) {
        Some(name) if has_dead_eval => fault
            .hint(format!("`{name}` is never shown, since `{{eval}}` is printed as it is typed in a plain listing"))
            .hint("make it a `listing` directive, which opens as ```{listing} python"),
        Some(name) => fault
            .hint(format!("they differ in `{name}`, which is never shown, or not in full"))
            .hint("print it with `{eval}`, or work the answer out from what is shown"),
        None => fault.hint("draw in a `let`, and print what is drawn with `{eval}`"),
    }
}
