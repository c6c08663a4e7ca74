//! What a question, or one of its parts, asks for on one variant. Both take the same options for it.

use num_rational::BigRational;
use num_traits::Signed;

use super::choices::{Choice, MOST_CHOICES};
use super::items::MARKS;
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault, Span};
use crate::directives::api::{self, Call, Declared, Expr, Opt, Pattern, Sentence, Switch, Whole, first_repeat};
use crate::document::{Nodes, Sides};
use crate::expr::Expression;
use crate::figure::{AnswerForm, MarkingRule, Tolerance};
use crate::typing::unquoted;
use crate::value::{Value, decimal};

pub(crate) const ANSWER: Opt<Expr> = Opt::new("answer", Expr).excludes(&["match", "sequence", "bank"]);
pub(crate) const WRONG: Opt<Expr> = Opt::new("wrong", Expr).seeing_own_value().excludes(&["tolerance", "form"]);
const UNIT: Opt<Sentence> = Opt::new("unit", Sentence).cosmetic().shown();
const TOLERANCE: Opt<Pattern<Tolerance>> =
    Opt::new("tolerance", Pattern { expected: "write a number or a percentage, as `0.05` or `2%`", parse: tolerance })
        .cosmetic();
const FORM: Opt<api::Choice<AnswerForm>> = Opt::new("form", api::Choice(&FORMS)).cosmetic().excludes(&["tolerance"]);
const MATCH: Opt<Expr> = Opt::new("match", Expr).excludes(&["sequence", "bank", "shuffle", "choices", "multiple"]);
const SEQUENCE: Opt<Expr> = Opt::new("sequence", Expr).excludes(&["bank", "shuffle", "choices", "multiple"]);
const MULTIPLE: Opt<Switch> = Opt::switch("multiple");
const SHUFFLE: Opt<Switch> = Opt::switch("shuffle").default("true");
const BANK: Opt<Expr> = Opt::new("bank", Expr);
const CHOICES: Opt<Whole> = Opt::new("choices", Whole(2, MOST_CHOICES));
/// Without it, the pupil answers on a figure, as by ringing a part of a drawing.
const LINE: Opt<Switch> = Opt::switch("line").default("true").cosmetic();
/// The author means one answer to be right on every copy.
const CONSTANT: Opt<Switch> = Opt::switch("constant").cosmetic();

pub(crate) const OPTIONS: &[&dyn Declared] = &[
    &ANSWER, &WRONG, &UNIT, &TOLERANCE, &FORM, &MATCH, &SEQUENCE, &MULTIPLE, &SHUFFLE, &BANK, &CHOICES, &LINE,
    &CONSTANT,
];

const LARGEST_BANK: usize = 100;

const FORMS: [(&str, AnswerForm); 3] = [
    ("lowest-terms", AnswerForm::LowestTerms),
    ("exact-case", AnswerForm::ExactCase),
    ("any-order", AnswerForm::AnyOrder),
];

fn tolerance(typed: &str) -> Option<Tolerance> {
    let size = |typed: &str| decimal::parse(typed.trim()).filter(BigRational::is_positive);
    match typed.strip_suffix('%') {
        Some(percent) => Some(Tolerance::Relative(size(percent)? / BigRational::from_integer(100.into()))),
        None => size(typed).map(Tolerance::Absolute),
    }
}

/// Gives an expression's value. The second argument is the answer, if the expression may use it.
pub(crate) type Evaluate<'e> = &'e mut dyn FnMut(&Expression, Option<&Value>) -> Checked<Value>;

#[derive(Clone, Default)]
pub(crate) struct Asked {
    /// That of its directive.
    pub id: usize,
    /// That of the option that makes its answer, or else of its directive.
    pub span: Span,
    /// That of `:wrong:`.
    pub wrong_span: Option<Span>,
    /// That of `:unit:`.
    pub unit_span: Span,
    pub marks: usize,
    /// An open question has none.
    pub answer: Option<Value>,
    /// Its answer is worked out from some name.
    pub is_computed: bool,
    pub is_constant: bool,
    /// The sheet gives it a place of its own for the answer.
    pub has_line: bool,
    pub rule: MarkingRule,
    /// As they are written.
    pub choices: Vec<Choice>,
    pub is_multiple: bool,
    pub is_shuffled: bool,
    /// How many choices a copy shows, if not all.
    pub most_shown: Option<usize>,
    /// What is to be matched, each with the place of its partner among the choices.
    pub prompts: Vec<(Value, usize)>,
    /// The prompts are places in an order.
    pub is_sequence: bool,
    pub bank: Vec<Value>,
    pub gaps: Vec<Value>,
    /// The id of the part from which a marker allows follow-through.
    pub follows: Option<usize>,
    /// The question's text between the part before and this one.
    pub lead: Nodes,
    pub sides: Sides,
}

impl Asked {
    /// As far as its options say. Its `choice`s, its gaps and its text are added later.
    pub(crate) fn read(call: &Call, evaluate: Evaluate) -> Checked<Self> {
        let making = [&ANSWER, &MATCH, &SEQUENCE, &BANK].into_iter().find(|option| call.has(*option));
        let print = |eval: &Expression| eval.printed(&evaluate(eval, None)?, call.words());
        let unit = call.get(&UNIT).map(|unit| unit.fill(print)).transpose()?.map(|unit| unquoted(&unit.text).into());
        let mut asked = Self {
            id: call.id,
            span: making.map_or(call.span, |option| call.span_of(option)),
            wrong_span: call.has(&WRONG).then(|| call.span_of(&WRONG)),
            unit_span: call.span_of(&UNIT),
            marks: call.get(&MARKS).unwrap_or(0),
            is_computed: call.get(&ANSWER).is_some_and(|answer| !answer.names.is_empty()),
            is_constant: call.flag(&CONSTANT),
            has_line: call.flag(&LINE),
            rule: MarkingRule { unit, tolerance: call.get(&TOLERANCE), form: call.get(&FORM) },
            is_multiple: call.flag(&MULTIPLE),
            is_shuffled: call.flag(&SHUFFLE),
            most_shown: call.get(&CHOICES),
            ..Self::default()
        };
        let mut value_of = |option: &Opt<Expr>, answer: Option<&Value>| -> Checked<Option<Value>> {
            let Some(expression) = call.get(option) else { return Ok(None) };
            let value = evaluate(&expression, answer)?;
            expression.printed(&value, call.words()).map(|_| Some(value))
        };
        asked.answer = value_of(&ANSWER, None)?;
        if call.has(&WRONG) && asked.answer.is_none() {
            return call.refuse(&WRONG, "wrong answers need a right one", "add a line such as `:answer: rows + 1`");
        }
        if let Some(wrong) = value_of(&WRONG, asked.answer.as_ref())? {
            asked.add_wrong(call, &wrong)?;
        }
        if let Some(pairs) = value_of(&MATCH, None)? {
            asked.add_pairs(call, &pairs)?;
        }
        if let Some(sequence) = value_of(&SEQUENCE, None)? {
            let entries = list(call, &SEQUENCE, &sequence, 2, "write it in its right order, as `[1, 2, 4]`")?;
            asked.prompts = (0..entries.len()).map(|place| (Value::from(place + 1), place)).collect();
            asked.choices = entries.into_iter().map(|entry| Choice::of_value(entry, false, call.words())).collect();
            asked.is_sequence = true;
            asked.answer = Some(sequence);
        }
        if let Some(bank) = value_of(&BANK, None)? {
            asked.bank = list(call, &BANK, &bank, 2, "write its words, as `[\"odd\", \"even\"]`")?;
        }
        Ok(asked)
    }

    fn add_wrong(&mut self, call: &Call, wrong: &Value) -> Checked<()> {
        let answer = Value::from(self.answer.clone());
        let right = match self.is_multiple {
            true => list(call, &ANSWER, &answer, 1, "with `:multiple:`, list the right ones, as `[a, b]`")?,
            false => vec![answer],
        };
        let wrong = list(call, &WRONG, wrong, 1, "write them in square brackets, as `[answer + 1, answer - 1]`")?;
        self.choices.extend(right.into_iter().map(|value| Choice::of_value(value, true, call.words())));
        self.choices.extend(wrong.into_iter().map(|value| Choice::of_value(value, false, call.words())));
        Ok(())
    }

    fn add_pairs(&mut self, call: &Call, pairs: &Value) -> Checked<()> {
        let hint = "write a list of pairs, as `[[\"bit\", 1], [\"byte\", 8]]`";
        for pair in list(call, &MATCH, pairs, 2, hint)? {
            let Some([prompt, partner]) = pair.as_list().and_then(|pair| <&[Value; 2]>::try_from(pair).ok()) else {
                return call.refuse(&MATCH, format!("{} is not a pair", pair.brief()), hint);
            };
            // Several may go with one partner.
            let known = self.choices.iter().position(|choice| choice.value == *partner);
            self.prompts.push((prompt.clone(), known.unwrap_or(self.choices.len())));
            self.choices.extend(known.is_none().then(|| Choice::of_value(partner.clone(), false, call.words())));
        }
        self.answer = Some(pairs.clone());
        Ok(())
    }

    pub(crate) fn fail<T>(&self, message: impl Into<String>, hint: &str) -> Checked<T> {
        Err(Fault::error(self.span, message).hint(hint).into())
    }

    /// Takes its answer from its `choice` directives.
    pub(crate) fn add_written(&mut self, choices: &[Choice]) -> Checked<()> {
        if self.answer.is_some() {
            let hint = "remove this line and any `:wrong:`, and give the right `choice` the line `:right:`";
            return self.fail("a question with a `choice` takes its answer from those", hint);
        }
        self.choices = choices.into();
        let right: Vec<Value> = choices.iter().filter(|choice| choice.is_right).map(|own| own.value.clone()).collect();
        self.answer = match &right[..] {
            [] => return self.fail("none of these choices is right", "give one of them the line `:right:`"),
            _ if self.is_multiple => Some(Value::list(right)),
            [only] => Some(only.clone()),
            several => {
                let hint = "leave `:right:` true for only one of them, or add `:multiple:`";
                return self.fail(format!("{} of these choices are right", several.len()), hint);
            }
        };
        Ok(())
    }

    /// Takes its answer from its gaps, each of which comes with its place.
    pub(crate) fn add_gaps(&mut self, gaps: &[(Value, Span)]) -> Checked<()> {
        if self.answer.is_some() {
            return self
                .fail("a question with a gap takes its answer from its gaps", "put each in a `part` of its own");
        }
        if let Some((value, span)) = gaps.iter().find(|(value, _)| !self.bank.is_empty() && !self.bank.contains(value))
        {
            let fault = Fault::error(*span, format!("this gap's answer, {}, is not in its `:bank:`", value.brief()));
            return Err(fault.hint("add it there, spelt in the same way").into());
        }
        self.gaps = gaps.iter().map(|(value, _)| value.clone()).collect();
        self.answer = Some(Value::list(self.gaps.clone()));
        Ok(())
    }

    /// Whether a pupil could not tell two of its choices, or two of its prompts, apart.
    pub(crate) fn has_equal_choices(&self) -> bool {
        let looks: Vec<u64> = self.choices.iter().map(|choice| choice.look).collect();
        let values: Vec<&Value> =
            self.choices.iter().filter(|own| own.content.is_none()).map(|own| &own.value).collect();
        let prompts: Vec<&Value> = self.prompts.iter().map(|(prompt, _)| prompt).collect();
        let is_one_partner = !prompts.is_empty() && looks.len() == 1;
        is_one_partner || first_repeat(&looks).is_some() || first_repeat(&values).or(first_repeat(&prompts)).is_some()
    }

    pub(crate) fn may_omit_right_choices(&self) -> bool {
        let right = self.choices.iter().filter(|choice| choice.is_right).count();
        right > 1 && self.most_shown.is_some_and(|most| most < self.choices.len())
    }

    /// What it prints that is not Markdown.
    pub(crate) fn plain_texts(&self) -> Vec<String> {
        let choices = self.choices.iter().filter(|choice| choice.content.is_none()).map(|choice| &choice.value);
        let values = choices.chain(self.prompts.iter().map(|(prompt, _)| prompt)).chain(&self.bank);
        let mut texts: Vec<String> = values.filter_map(Value::as_text).map(Into::into).collect();
        if let Some(Value::Map(blanks)) = &self.answer {
            texts.extend(blanks.keys().map(ToString::to_string));
        }
        texts.extend(self.rule.unit.clone());
        texts
    }

    /// It is an error if an option has nothing to act on.
    pub(crate) fn check(&self) -> Checked<()> {
        let shown = self.most_shown.map_or(self.choices.len(), |most| most.min(self.choices.len()));
        if shown == 1 || shown > MOST_CHOICES {
            let hint = "add some or remove some; `:choices:` shows only a few of many";
            return self.fail(format!("a copy needs from 2 to {MOST_CHOICES} choices, and this has {shown}"), hint);
        }
        let last = self.choices.iter().filter(|choice| choice.is_last).count();
        if shown < self.choices.len() && last >= shown {
            let message = format!("`:choices:` shows {shown}, but every copy has the {last} that are `:last:`");
            return self.fail(message, "raise `:choices:`, or remove a `:last:`");
        }
        if self.bank.len() > LARGEST_BANK {
            return self.fail(format!("this bank has more than the limit of {LARGEST_BANK} words"), "use fewer");
        }
        if self.choices.is_empty() && (self.is_multiple || !self.is_shuffled || self.most_shown.is_some()) {
            return self
                .fail("`:multiple:`, `:shuffle:` and `:choices:` need choices", "add `:wrong:`, or write `choice`s");
        }
        if !self.has_line && (!self.choices.is_empty() || !self.gaps.is_empty() || self.answer.is_none()) {
            return self.fail("`:line: false` needs an `:answer:`, and no choices or gaps", "remove that option");
        }
        if !self.bank.is_empty() && self.gaps.is_empty() {
            return self.fail("this bank has no gap to fill", "write one in the text, as {gap}`\"odd\"`");
        }
        // Those that a pupil writes, and does not pick.
        let answers: Vec<&Value> = match &self.answer {
            _ if !self.choices.is_empty() || !self.bank.is_empty() => Vec::new(),
            Some(Value::Map(entries)) => entries.values().collect(),
            answer if self.gaps.is_empty() => answer.iter().collect(),
            _ => self.gaps.iter().collect(),
        };
        let all_are = |test: fn(&Value) -> bool| !answers.is_empty() && answers.iter().all(|answer| test(answer));
        let MarkingRule { unit, tolerance, form } = &self.rule;
        let unmet = match form {
            Some(AnswerForm::LowestTerms) if !all_are(|own| own.as_number().is_some()) => {
                "`:form: lowest-terms` needs a number"
            }
            Some(AnswerForm::ExactCase) if !all_are(|own| own.as_text().is_some()) => {
                "`:form: exact-case` needs a text"
            }
            Some(AnswerForm::AnyOrder) if !all_are(|own| own.as_list().is_some()) => "`:form: any-order` needs a list",
            _ if tolerance.is_some() && !all_are(|own| own.as_number().is_some()) => "`:tolerance:` needs a number",
            _ if unit.is_some() && self.wrong_span.is_some() => return Ok(()),
            _ if unit.is_some() && !self.gaps.is_empty() => "`:unit:` needs a blank, and not a gap,",
            _ if unit.is_some() && !all_are(|own| !matches!(own, Value::Bool(_))) => {
                "`:unit:` needs something to write"
            }
            _ => return Ok(()),
        };
        self.fail(format!("{unmet} for an answer"), "give it such an answer, or remove that option")
    }

    /// The places of the choices as they are written, in the order in which one copy shows them.
    pub(crate) fn arrange(&self, draws: &mut Draws) -> Vec<usize> {
        let (last, mut order): (Vec<usize>, Vec<usize>) =
            (0..self.choices.len()).partition(|&at| self.choices[at].is_last);
        if let Some(most) = self.most_shown.filter(|most| *most < self.choices.len()) {
            draws.shuffle(&mut order);
            // One right choice is always among them.
            if let Some(right) = order.iter().position(|&at| self.choices[at].is_right) {
                order.swap(0, right);
            }
            order.truncate(most.saturating_sub(last.len()).max(1));
            order.sort_unstable();
        }
        // What is to be matched or ordered is never dealt already solved.
        let mut is_due = self.is_shuffled;
        while is_due {
            draws.shuffle(&mut order);
            is_due = !self.prompts.is_empty() && order.is_sorted();
        }
        order.extend(last);
        order
    }
}

/// An option's value as a list of at least `fewest` entries.
fn list(call: &Call, option: &dyn Declared, value: &Value, fewest: usize, hint: &str) -> Checked<Vec<Value>> {
    match value.as_list().filter(|entries| entries.len() >= fewest) {
        Some(entries) => Ok(entries.to_vec()),
        None => {
            call.refuse(option, format!("this should be a list of {fewest} or more, but it is {}", value.brief()), hint)
        }
    }
}
