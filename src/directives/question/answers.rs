//! From an answer that is written or shaded to the places where a pupil gives it, and to what the key says.

use num_traits::ToPrimitive;

use super::source::Source;
use super::variant::Variant;
use crate::codes::draws::Draws;
use crate::codes::grid::Grid;
use crate::diagnostic::Checked;
use crate::directives::api::{Blank, Call, Local};
use crate::directives::shared::asked::Asked;
use crate::directives::shared::cards::{self, LONGEST_SIDE};
use crate::document::{AnswerPlaces, Item};
use crate::figure::cards::Look;
use crate::figure::squares::empty_cards;
use crate::figure::{AnswerInput, Figure, MarkingRule};
use crate::locale::{Words, say, sort_alphabetically};
use crate::value::Value;

const MOST_BLANKS: usize = 30;
/// How many variants decide a [`Manner`].
const SAMPLES: usize = 40;

/// How one thing that is asked is answered.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// Its answers are cards to shade.
    pub is_shaded: bool,
    /// One of the question's figures has the place for its answer.
    is_in_figure: bool,
}

impl Manner {
    fn suiting(asked: &Asked, results: &[Local]) -> Self {
        Self {
            is_shaded: asked.gaps.is_empty() && asked.answer.as_ref().and_then(as_grid).is_some(),
            is_in_figure: blank_for(asked, results).is_some(),
        }
    }

    /// One for each thing that is asked. It must not depend on the copy, or on how many there are, so it is what suits
    /// a number of variants of its own.
    pub(super) fn of_all(source: &mut Source, first: &Variant) -> Vec<Self> {
        let mut manners = Vec::from_iter(first.asked.iter().map(|asked| Self::suiting(asked, &first.results)));
        for seed in 0..SAMPLES {
            if manners.iter().any(|manner| manner.is_shaded || manner.is_in_figure)
                && let Ok(variant) = source.draw(&mut Draws::new(seed))
            {
                for (manner, asked) in manners.iter_mut().zip(&variant.asked) {
                    let suiting = Self::suiting(asked, &variant.results);
                    manner.is_shaded &= suiting.is_shaded;
                    manner.is_in_figure &= suiting.is_in_figure;
                }
            }
        }
        manners
    }
}

fn blank_for<'r>(asked: &Asked, results: &'r [Local]) -> Option<&'r Blank> {
    results.iter().flat_map(|local| &local.blank).find(|blank| Some(&blank.value) == asked.answer.as_ref())
}

/// `results` are the question's figures and values.
pub(super) fn ask(call: &Call, asked: &Asked, results: &[Local], manner: Manner, item: &mut Item) -> Checked<()> {
    let words = call.words();
    let Some(answer) = &asked.answer else {
        // Its solution, or a table that is filled in, is all the answer that it has.
        if asked.sides.private.is_empty() {
            item.answer.text = say!(words, "question-open");
        }
        return Ok(());
    };
    if !asked.gaps.is_empty() {
        ask_to_fill(asked, words, item);
        return Ok(());
    }
    match as_grid(answer) {
        Some(grid) if manner.is_shaded => ask_to_shade(call, &grid, item)?,
        None if manner.is_shaded => {
            let message = format!("most copies have cards to shade, but {} is not a grid of cards", answer.brief());
            return asked.fail(message, "keep every entry below 6, or have it written out with `| str`");
        }
        _ => ask_to_write(asked, answer, words, item)?,
    }
    if !asked.has_line {
        item.places = AnswerPlaces::default();
    }
    // The key has that figure filled in.
    if let Some(blank) = blank_for(asked, results).filter(|_| manner.is_in_figure) {
        item.places = AnswerPlaces::default();
        item.answer.figures.clear();
        if let Some(input) = &blank.input {
            item.inputs = vec![input.clone()];
        }
    }
    Ok(())
}

fn ask_to_write(asked: &Asked, answer: &Value, words: &Words, item: &mut Item) -> Checked<()> {
    let rule = &asked.rule;
    item.answer.text = rule.worded(answer, words);
    item.places.unit = rule.affixes(words);
    match answer.plain() {
        Value::Bool(_) => {
            item.places.choices = yes_and_no(words).into();
            item.inputs.push(input(rule, None, answer, words));
        }
        Value::Map(parts) if (1..=MOST_BLANKS).contains(&parts.len()) => {
            item.places.blanks = parts.keys().map(ToString::to_string).collect();
            item.inputs = parts.iter().map(|(label, part)| input(rule, Some(label.to_string()), part, words)).collect();
        }
        Value::Map(_) => {
            let message = format!("an answer that is a map needs from 1 to {MOST_BLANKS} entries, one for each blank");
            return asked.fail(message, "write it as `{\"row\": r, \"column\": c}`");
        }
        _ => {
            item.places.blanks.push(say!(words, "question-answer"));
            item.inputs.push(input(rule, None, answer, words));
        }
    }
    Ok(())
}

fn ask_to_fill(Asked { gaps, bank, rule, .. }: &Asked, words: &Words, item: &mut Item) {
    let answers: Vec<String> = gaps.iter().map(|gap| rule.worded(gap, words)).collect();
    item.answer.text = answers.join("; ");
    // In the order in which it is typed, a bank would give the answers away.
    let mut options: Vec<String> = bank.iter().map(|word| rule.worded(word, words)).collect();
    sort_alphabetically(&words.language, &mut options, String::as_str);
    options.dedup();
    for (number, (gap, answer)) in (1..).zip(gaps.iter().zip(&answers)) {
        let label = say!(words, "question-gap", number = number as usize);
        item.inputs.push(match options.iter().position(|option| option == answer) {
            Some(right) => AnswerInput::Menu { label, options: options.clone(), right },
            None => AnswerInput::marked_by(rule, Some(label), &answer_as_typed(gap, answer), words),
        });
    }
    if !options.is_empty() {
        item.places.figures =
            vec![Figure::Note(say!(words, "question-bank")), Figure::Statement(options.join("\u{2002}·\u{2002}"))];
    }
}

/// Yes and no are typed into a gap as words.
fn answer_as_typed(gap: &Value, worded: &str) -> Value {
    if matches!(gap, Value::Bool(_)) { worded.into() } else { gap.clone() }
}

fn ask_to_shade(call: &Call, grid: &Grid, item: &mut Item) -> Checked<()> {
    let words = call.words();
    let look = look(call, grid)?;
    item.places.figures.push(Figure::drawing(empty_cards(grid.size(), Some(look.first), words)));
    item.inputs.push(AnswerInput::cards(grid, &look, words));
    item.answer.figures.push(Figure::drawing(look.cards(grid).draw(words)));
    Ok(())
}

pub(super) fn look(call: &Call, grid: &Grid) -> Checked<Look> {
    Ok(Look { parity: None, ..cards::look(call, grid.colours())? })
}

fn yes_and_no(words: &Words) -> [String; 2] {
    ["question-yes", "question-no"].map(|key| say!(words, key))
}

fn input(rule: &MarkingRule, label: Option<String>, right: &Value, words: &Words) -> AnswerInput {
    match right {
        Value::Bool(truth) => AnswerInput::one_of(label, &yes_and_no(words), usize::from(!truth)),
        _ => AnswerInput::marked_by(rule, label, right, words),
    }
}

/// A list of equal rows of cards' colours.
pub(super) fn as_grid(value: &Value) -> Option<Grid> {
    let items = |list: &Value| match list {
        Value::List(items) if (1..=LONGEST_SIDE + 1).contains(&items.len()) => Some(items.clone()),
        _ => None,
    };
    let row = |row: &Value| items(row)?.iter().map(|card| card.as_int()?.to_u8().filter(|card| *card < 6)).collect();
    cards::from_rows(items(value)?.iter().map(row).collect::<Option<_>>()?)
}
