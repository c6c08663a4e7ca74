//! One variant of a question, and what it is known by.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use xxhash_rust::xxh3::Xxh3;

use crate::diagnostic::{Checked, Span};
use crate::directives::api::{Call, Contents, Declared, Local};
use crate::directives::shared::asked::{self, Asked};
use crate::directives::shared::choices::Choice;
use crate::directives::shared::deal::{self, tag_of};
use crate::document::{Sides, choice_letter, part_letter};
use crate::expr::Expression;
use crate::markdown::Excerpt;
use crate::typing::short_hash;
use crate::value::Value;

/// Two are equal if they look the same to a pupil, but for the order of their choices.
#[derive(Clone)]
pub(super) struct Variant {
    pub drawn: Rc<Drawn>,
    /// For each thing that is asked, places in its choices, as they are shown.
    pub orders: Vec<Vec<usize>>,
}

pub(super) struct Drawn {
    /// A hash of its question's key.
    question: u64,
    /// A hash of all that a pupil sees, with its choices in no order.
    pub look: u128,
    /// A hash of what is right.
    pub right: u64,
    /// A hash of the numbers that were drawn for it, unless they were many.
    trail: Option<u64>,
    /// One for each part, or else just one.
    pub asked: Vec<Asked>,
    pub has_parts: bool,
    /// The text after the last part, and the solutions and notes that stand in no part.
    pub rest: Sides,
    /// An open question has none.
    pub answer: Option<Value>,
    pub results: Vec<Local>,
    evals: Vec<(String, Value)>,
    pub addresses: Vec<(String, Span)>,
    pub is_guarded: bool,
}

/// One thing that is asked, as one copy has it.
pub(super) struct Posed<'v> {
    pub asked: &'v Asked,
    /// Places in its choices, as they are shown.
    pub order: &'v [usize],
}

impl Drawn {
    /// With parts, it is a map by their letters.
    pub(super) fn answer_to(call: &Call, asked: &[Asked]) -> Option<Value> {
        if asked[0].id == call.id {
            return asked[0].answer.clone();
        }
        let answers =
            asked.iter().zip(1..).filter_map(|(own, at)| Some((part_letter(at).to_string(), own.answer.clone()?)));
        let answers: Vec<(String, Value)> = answers.collect();
        (!answers.is_empty())
            .then(|| Value::map(answers.iter().map(|(letter, answer)| (letter.as_str(), answer.clone()))))
    }

    /// Gives each thing that is asked its text.
    pub(super) fn new(call: &Call, mut asked: Vec<Asked>, contents: Contents, trail: Option<u64>) -> Checked<Self> {
        let mut rest = Sides::default();
        for section in contents.sections {
            let sides = Sides::of(&section.nodes);
            match asked.iter_mut().find(|own| own.id == section.directive.unwrap_or(call.id)) {
                Some(own) => {
                    own.lead = std::mem::take(&mut rest.public);
                    own.sides = sides;
                }
                None => {
                    rest.public.extend(sides.public);
                    rest.private.extend(sides.private);
                }
            }
        }
        asked.iter().try_for_each(Asked::check)?;
        check_answer_is_whole(&asked, &rest, &contents.evals)?;
        let mut hasher = Xxh3::new();
        for own in &asked {
            let choices = BTreeSet::from_iter(own.choices.iter().map(|choice| choice.look));
            (
                choices,
                Vec::from_iter(own.prompts.iter().map(|(prompt, _)| prompt)),
                &own.rule.unit,
                BTreeSet::from_iter(own.bank.iter().map(Value::spelt)),
            )
                .hash(&mut hasher);
            Sides::of(&own.lead).hash_public(&mut hasher);
            own.sides.hash_public(&mut hasher);
        }
        rest.hash_public(&mut hasher);
        let in_choices = asked.iter().flat_map(|own| &own.choices).flat_map(|choice| choice.addresses.clone());
        Ok(Self {
            question: tag_of(&call.key),
            look: hasher.digest128(),
            right: tag_of(&Vec::from_iter(asked.iter().map(right_of))),
            trail,
            has_parts: asked[0].id != call.id,
            answer: Self::answer_to(call, &asked),
            addresses: in_choices.chain(contents.addresses).collect(),
            asked,
            rest,
            results: contents.results,
            evals: contents.evals,
            is_guarded: contents.is_guarded,
        })
    }
}

/// Under `:choices:` a copy may show only some of the right choices, while `answer` lists them all.
fn check_answer_is_whole(asked: &[Asked], rest: &Sides, evals: &[(String, Value)]) -> Checked<()> {
    let prints_values = |sides: &Sides| !Sides::of(&sides.with_notes()).values().is_empty();
    let is_at_risk = |own: &&Asked| own.may_omit_right_choices() && (prints_values(&own.sides) || prints_values(rest));
    let reads_answer = |(eval, _): &(String, Value)| {
        let parsed = Expression::parse(&Excerpt::at(0, eval));
        parsed.is_ok_and(|parsed| parsed.names.iter().any(|name| name.text == asked::ANSWER.name()))
    };
    match asked.iter().find(is_at_risk) {
        Some(own) if evals.iter().any(reads_answer) => {
            let hint = "remove `:choices:`, or do not print `answer`: the key gives each copy's right choices";
            own.fail("this prints `answer`, which has right choices that some copies do not show", hint)
        }
        _ => Ok(()),
    }
}

/// A hash of its answer, or of the looks of its right choices.
pub(super) fn right_of(asked: &Asked) -> u64 {
    let right = BTreeSet::from_iter(asked.choices.iter().filter(|choice| choice.is_right).map(|choice| choice.look));
    if right.is_empty() { tag_of(&asked.answer) } else { tag_of(&right) }
}

impl Variant {
    pub(super) fn posed(&self, place: usize) -> Posed<'_> {
        Posed { asked: &self.asked[place], order: &self.orders[place] }
    }

    pub(super) fn all_posed(&self) -> impl Iterator<Item = Posed<'_>> {
        (0..self.asked.len()).map(|place| self.posed(place))
    }
}

impl<'v> Posed<'v> {
    /// As they are shown.
    pub(super) fn choices(&self) -> Vec<&'v Choice> {
        self.order.iter().map(|&place| &self.asked.choices[place]).collect()
    }

    /// Among the choices as they are shown.
    pub(super) fn right_places(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&at| self.asked.choices[self.order[at]].is_right).collect()
    }

    pub(super) fn right_letters(&self) -> Vec<String> {
        self.right_places().into_iter().map(choice_letter).collect()
    }
}

impl Drawn {
    /// A hash of all that leads up to its first answer that varies, and of that answer, whatever the wrong choices.
    fn opening(&self) -> u64 {
        let mut hasher = Xxh3::new();
        let varies = |own: &Asked| own.answer.is_some() && !own.is_constant;
        let first = self.asked.iter().position(varies).unwrap_or(self.asked.len() - 1);
        for own in &self.asked[..=first] {
            Sides::of(&own.lead).hash_public(&mut hasher);
            own.sides.hash_public(&mut hasher);
        }
        if first + 1 == self.asked.len() {
            self.rest.hash_public(&mut hasher);
        }
        let own = &self.asked[first];
        // The same pairs may be listed in any order.
        let pairs = own.prompts.iter().map(|(prompt, partner)| (tag_of(prompt), own.choices[*partner].look));
        match BTreeSet::from_iter(pairs) {
            pairs if pairs.is_empty() => right_of(own).hash(&mut hasher),
            pairs => pairs.hash(&mut hasher),
        }
        hasher.finish()
    }

    /// A hash of one answer and its values. It leaves out those of other parts, and words that have nothing to do with
    /// any answer, such as a drawn name.
    fn essence(&self, place: usize) -> Option<u64> {
        let asked = &self.asked[place];
        let counts = |local: &&Local| match &local.bears_on[..] {
            [] => local.is_given && !has_words(&local.value),
            askers => askers.contains(&asked.id),
        };
        let values: Vec<&Value> = self.results.iter().filter(counts).map(|local| &local.value).collect();
        let is_computed = self.results.iter().any(|local| local.bears_on.contains(&asked.id));
        is_computed.then(|| tag_of(&(self.question, place, values, right_of(asked))))
    }
}

impl deal::Variant for Variant {
    fn gists(&self) -> Vec<u64> {
        (0..self.asked.len()).filter_map(|place| self.essence(place)).chain([self.opening()]).collect()
    }

    /// A translation draws the same numbers, and computes the same values but for their words.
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

    fn shown_values(&self) -> u64 {
        let seen = self.results.iter().filter(|local| local.is_seen).map(|local| local.value.to_string());
        let mut values: Vec<String> = seen.chain(self.rest.values()).collect();
        for posed in self.all_posed() {
            let Asked { lead, sides, answer, .. } = posed.asked;
            values.extend(Sides::of(lead).values().into_iter().chain(sides.values()));
            for choice in posed.choices() {
                values.extend(choice.content.as_ref().map_or_else(|| vec![choice.value.to_string()], Sides::values));
            }
            let letters = posed.right_letters();
            values.push(if letters.is_empty() { without_labels(&answer.clone().into()) } else { letters.concat() });
        }
        tag_of(&values)
    }

    fn recorded(&self) -> String {
        format!("{} {}", Value::from(self.answer.clone()), summary(self))
    }
}

/// One line that changes if anything computed on this copy does. A figure's values are many, so they are hashed.
pub(super) fn summary(variant: &Variant) -> Value {
    let results = variant.results.iter().map(|local| match local.is_single {
        true => format!("{} = {}", local.name, local.value),
        false => format!("{} #{}", local.name, short_hash(&local.value.to_string())),
    });
    let is_new =
        |expression: &String| expression != "answer" && variant.results.iter().all(|local| local.name != *expression);
    let evals = variant.evals.iter().filter(|(expression, _)| is_new(expression));
    let evals = evals.map(|(expression, value)| format!("{expression} = {value}"));
    let choices = variant.all_posed().filter(|posed| !posed.order.is_empty()).map(|posed| {
        format!("choices = {}", Value::list(posed.choices().into_iter().map(|choice| choice.value.clone())))
    });
    results.chain(evals).chain(choices).collect::<Vec<_>>().join("; ").into()
}

fn has_words(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().any(has_words),
        Value::Map(entries) => entries.values().any(has_words),
        Value::Int(_) => false,
        other => without_labels(other).contains(char::is_alphabetic),
    }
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
        self.look == other.look
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.look.hash(state);
    }
}
