//! From an answer's value to the places where a pupil gives it, and to what the key says.

use num_traits::ToPrimitive;

use super::variants::{ANSWER, Variant};
use crate::codes::grid::Grid;
use crate::diagnostic::Checked;
use crate::directives::api::Call;
use crate::directives::shared::cards::{self, LONGEST_SIDE};
use crate::document::{AnswerPlaces, Item};
use crate::figure::cards::Look;
use crate::figure::squares::empty_cards;
use crate::figure::{AnswerInput, Drawing, Figure, Pick};
use crate::locale::{Words, say};
use crate::value::Value;

const MOST_BLANKS: usize = 30;

pub(super) fn item(call: &Call, variant: &Variant) -> Checked<Item> {
    let mut item = Item { sides: variant.sides.clone(), ..Item::default() };
    item.answer.value = variant.answer.clone();
    let Some(answer) = &variant.answer else {
        // Its solution, or a table that is filled in, is all the answer that it has.
        if variant.sides.private.is_empty() {
            item.answer.text = say!(call.words(), "question-open");
        }
        return Ok(item);
    };
    if !variant.choices.is_empty() {
        ask_to_choose(call, variant, &mut item)?;
        return Ok(item);
    }
    match as_grid(answer) {
        Some(grid) => ask_to_shade(call, &grid, &mut item)?,
        None => ask_to_write(call, answer, &mut item)?,
    }
    // The figure has the place for the answer, and the key has that figure filled in.
    if let Some(blank) = variant.results.iter().flat_map(|local| &local.blank).find(|blank| blank.value == *answer) {
        item.places = AnswerPlaces::default();
        item.answer.figures.clear();
        item.inputs = blank.input.clone().map_or(item.inputs, |input| vec![input]);
    }
    Ok(item)
}

fn ask_to_write(call: &Call, answer: &Value, item: &mut Item) -> Checked<()> {
    let words = call.words();
    item.answer.text = worded(answer, words);
    match answer.plain() {
        Value::Bool(_) => {
            item.places.choices = yes_and_no(words).into();
            item.inputs.push(input(None, answer, words));
        }
        Value::Map(parts) if (1..=MOST_BLANKS).contains(&parts.len()) => {
            item.places.blanks = parts.keys().map(ToString::to_string).collect();
            item.inputs = parts.iter().map(|(label, part)| input(Some(label.to_string()), part, words)).collect();
        }
        Value::Map(_) => {
            let message = format!("an answer that is a map needs from 1 to {MOST_BLANKS} entries, one for each blank");
            return call.refuse(&ANSWER, message, "write it as `{\"row\": r, \"column\": c}`");
        }
        _ => {
            item.places.blanks.push(say!(words, "question-answer"));
            item.inputs.push(input(None, answer, words));
        }
    }
    Ok(())
}

fn ask_to_shade(call: &Call, grid: &Grid, item: &mut Item) -> Checked<()> {
    let words = call.words();
    let look = look(call, grid)?;
    item.places.figures.push(Figure::drawing(empty_cards(grid.size(), Some(look.first), words)));
    item.inputs.push(AnswerInput::cards(grid, &look, words));
    item.answer.figures.push(Figure::drawing(look.cards(grid).draw(words)));
    Ok(())
}

fn ask_to_choose(call: &Call, variant: &Variant, item: &mut Item) -> Checked<()> {
    let words = call.words();
    let right = right_place(variant);
    let places = &mut item.places;
    places.is_lettered = true;
    let options: Vec<Pick> = if let Some(grids) = variant.choices.iter().map(as_grid).collect::<Option<Vec<_>>>() {
        let drawings: Vec<Drawing> =
            grids.iter().map(|grid| Ok(look(call, grid)?.cards(grid).draw(words))).collect::<Checked<_>>()?;
        let titled = drawings.iter().enumerate().map(|(place, drawing)| drawing.clone().titled(letter(place)));
        places.figures.push(Figure::Drawings(titled.collect()));
        places.choices = vec![String::new(); drawings.len()];
        item.answer.text = letter(right);
        drawings.iter().map(|drawing| Pick { text: drawing.alt.clone(), svg: Some(drawing.for_widget()) }).collect()
    } else {
        places.choices = variant.choices.iter().map(|choice| worded(choice, words)).collect();
        item.answer.text = format!("{} ({})", letter(right), places.choices[right]);
        places.choices.iter().map(|choice| Pick { text: choice.clone(), svg: None }).collect()
    };
    item.inputs.push(AnswerInput::Choice { label: None, options, right: vec![right], is_lettered: true });
    Ok(())
}

fn look(call: &Call, grid: &Grid) -> Checked<Look> {
    Ok(Look { parity: None, ..cards::look(call, grid.colours())? })
}

fn right_place(variant: &Variant) -> usize {
    variant.choices.iter().position(|choice| Some(choice) == variant.answer.as_ref()).expect("the answer is a choice")
}

pub(super) fn right_letter(variant: &Variant) -> String {
    letter(right_place(variant))
}

fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

fn yes_and_no(words: &Words) -> [String; 2] {
    ["question-yes", "question-no"].map(|key| say!(words, key))
}

fn input(label: Option<String>, right: &Value, words: &Words) -> AnswerInput {
    match right {
        Value::Bool(truth) => AnswerInput::one_of(label, &yes_and_no(words), usize::from(!truth)),
        _ => AnswerInput::typed(label, right),
    }
}

/// As a pupil would write it. An answer has no `none` in it.
fn worded(value: &Value, words: &Words) -> String {
    match value {
        Value::Bool(truth) => say!(words, if *truth { "question-yes" } else { "question-no" }),
        Value::Map(parts) => {
            parts.iter().map(|(label, part)| format!("{label}: {}", worded(part, words))).collect::<Vec<_>>().join("; ")
        }
        _ => value.printed(words).unwrap_or_default(),
    }
}

/// A list of equal rows of cards' colours.
fn as_grid(value: &Value) -> Option<Grid> {
    let items = |list: &Value| match list {
        Value::List(items) if (1..=LONGEST_SIDE + 1).contains(&items.len()) => Some(items.clone()),
        _ => None,
    };
    let row = |row: &Value| items(row)?.iter().map(|card| card.as_int()?.to_u8().filter(|card| *card < 6)).collect();
    cards::from_rows(items(value)?.iter().map(row).collect::<Option<_>>()?)
}
