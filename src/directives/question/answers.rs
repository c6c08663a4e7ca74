//! From an answer's value to the places where a pupil gives it, and to what the key says.

use num_traits::ToPrimitive;

use super::choices::{Choice, letter, written_alike};
use super::source::{ANSWER, Source};
use super::variant::Variant;
use crate::codes::draws::Draws;
use crate::codes::grid::Grid;
use crate::diagnostic::Checked;
use crate::directives::api::Call;
use crate::directives::shared::cards::{self, LONGEST_SIDE};
use crate::document::{AnswerPlaces, Block, Item, Private, Sides};
use crate::figure::cards::Look;
use crate::figure::squares::empty_cards;
use crate::figure::{AnswerInput, Drawing, Figure, Pick};
use crate::locale::{Words, say};
use crate::markdown::{Node, Tag};
use crate::value::Value;

const MOST_BLANKS: usize = 30;
/// How many variants decide whether an answer is shaded.
const SAMPLES: usize = 40;

/// Whether the answers are cards to shade. That must not depend on the copy, or on how many there are, so it is decided
/// on variants of its own.
pub(super) fn is_shaded<'v>(source: &mut Source, mut dealt: impl Iterator<Item = &'v Variant>) -> bool {
    let is_grid = |variant: &Variant| variant.answer.as_ref().and_then(as_grid).is_some();
    dealt.any(is_grid)
        && (0..SAMPLES).all(|seed| source.draw(&mut Draws::new(seed)).ok().is_none_or(|variant| is_grid(&variant)))
}

pub(super) fn item(call: &Call, variant: &Variant, is_shaded: bool) -> Checked<Item> {
    let mut item = Item { sides: variant.sides.clone(), ..Item::default() };
    item.answer.value = variant.answer.clone();
    let Some(answer) = &variant.answer else {
        // Its solution, or a table that is filled in, is all the answer that it has.
        if variant.sides.private.is_empty() {
            item.answer.text = say!(call.words(), "question-open");
        }
        return Ok(item);
    };
    if let Some(right) = variant.right_place() {
        ask_to_choose(call, variant, right, is_shaded, &mut item)?;
        return Ok(item);
    }
    match as_grid(answer) {
        Some(grid) if is_shaded => ask_to_shade(call, &grid, &mut item)?,
        None if is_shaded => {
            let message = format!("most copies have cards to shade, but {} is not a grid of cards", answer.brief());
            return call.refuse(&ANSWER, message, "keep every entry below 6, or have it written out with `| str`");
        }
        _ => ask_to_write(call, answer, &mut item)?,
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

fn ask_to_choose(call: &Call, variant: &Variant, right: usize, is_shaded: bool, item: &mut Item) -> Checked<()> {
    let words = call.words();
    let choices = variant.choices();
    item.places.is_lettered = true;
    item.answer.text = letter(right);
    let grids: Option<Vec<Grid>> = choices.iter().map(|choice| as_grid(&choice.value)).collect();
    let options: Vec<Pick> = if choices[0].content.is_some() {
        show_written(&choices, right, item);
        choices.iter().map(|choice| Pick { why: choice.rule.why.clone(), ..Pick::default() }).collect()
    } else if let Some(grids) = grids.filter(|_| is_shaded) {
        let drawings: Vec<Drawing> =
            grids.iter().map(|grid| Ok(look(call, grid)?.cards(grid).draw(words))).collect::<Checked<_>>()?;
        let titled = drawings.iter().enumerate().map(|(place, drawing)| drawing.clone().titled(letter(place)));
        item.places.figures.push(Figure::Drawings(titled.collect()));
        item.places.choices = vec![String::new(); drawings.len()];
        drawings.into_iter().map(|own| Pick { svg: Some(own.for_widget()), text: own.alt, ..Pick::default() }).collect()
    } else {
        item.places.choices = printed_choices(&choices, words);
        item.answer.text += &format!(" ({})", item.places.choices[right]);
        item.places.choices.iter().map(|choice| Pick { text: choice.clone(), ..Pick::default() }).collect()
    };
    item.inputs.push(AnswerInput::Choice { label: None, options, right: vec![right], is_lettered: true });
    Ok(())
}

/// Ends the question with its `choice` directives, and tells the teacher which mistake leads to each.
fn show_written(choices: &[&Choice], right: usize, item: &mut Item) {
    let contents: Vec<&Sides> = choices.iter().filter_map(|choice| choice.content.as_ref()).collect();
    item.sides.public.push(Block::Choices(contents.iter().map(|sides| sides.public.clone()).collect()).into());
    item.sides.private.extend(contents[right].private.iter().cloned());
    let mut notes = Vec::new();
    for (place, choice) in choices.iter().enumerate().filter(|(place, _)| *place != right) {
        let why = choice.rule.why.as_ref().map(|why| Node::text(format!("{}: {why}", letter(place))));
        notes.extend(why.map(|why| Node::Element(Tag::Paragraph, vec![why])));
        // A wrong choice's working is no part of the solution.
        notes.extend(contents[place].with_notes());
    }
    item.sides.private.extend((!notes.is_empty()).then(|| Private { on_page: notes, ..Private::default() }));
}

pub(super) fn printed_choices(choices: &[&Choice], words: &Words) -> Vec<String> {
    written_alike(choices).iter().map(|value| worded(value, words)).collect()
}

fn look(call: &Call, grid: &Grid) -> Checked<Look> {
    Ok(Look { parity: None, ..cards::look(call, grid.colours())? })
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
