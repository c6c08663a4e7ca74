//! From choices to the places where a pupil ticks, matches or orders them, and to what the key says.

use super::answers::{as_grid, look};
use super::variant::Posed;
use crate::codes::grid::Grid;
use crate::diagnostic::Checked;
use crate::directives::api::Call;
use crate::directives::shared::choices::{Choice, written_alike};
use crate::directives::shared::items::teacher_panel;
use crate::document::{Block, Item, Private, Sides, choice_letter};
use crate::figure::{AnswerInput, Drawing, Figure, MarkingRule, Pick, Table};
use crate::locale::{Words, say};
use crate::markdown::{Node, Tag};
use crate::value::Value;

pub(super) fn ask(call: &Call, posed: &Posed, is_shaded: bool, item: &mut Item) -> Checked<()> {
    let words = call.words();
    if !posed.asked.prompts.is_empty() {
        ask_to_match(posed, words, item);
        return Ok(());
    }
    let choices = posed.choices();
    let right = posed.right_places();
    let is_multiple = posed.asked.is_multiple;
    item.places.is_lettered = true;
    item.answer.text = posed.right_letters().join(", ");
    if is_multiple {
        item.sides.public.push(Node::Element(Tag::Paragraph, vec![Node::text(say!(words, "question-tick-all"))]));
    }
    let grids: Option<Vec<Grid>> = choices.iter().map(|choice| as_grid(&choice.value)).collect();
    let options: Vec<Pick> = if choices[0].content.is_some() {
        show_written(&choices, words, item);
        choices.iter().map(|choice| Pick { why: choice.why.clone(), ..Pick::default() }).collect()
    } else if let Some(grids) = grids.filter(|_| is_shaded || is_multiple) {
        let drawings: Vec<Drawing> =
            grids.iter().map(|grid| Ok(look(call, grid)?.cards(grid).draw(words))).collect::<Checked<_>>()?;
        let titled = drawings.iter().enumerate().map(|(place, drawing)| drawing.clone().titled(choice_letter(place)));
        item.places.figures.push(Figure::Drawings(titled.collect()));
        item.places.choices = vec![String::new(); drawings.len()];
        drawings.into_iter().map(|own| Pick { svg: Some(own.for_widget()), text: own.alt, ..Pick::default() }).collect()
    } else {
        item.places.choices = printed(posed, words);
        let texts: Vec<String> = right.iter().map(|&at| item.places.choices[at].clone()).collect();
        item.answer.text += &format!(" ({})", words.separated(&texts));
        item.places.choices.iter().map(|choice| Pick { text: choice.clone(), ..Pick::default() }).collect()
    };
    item.inputs.push(AnswerInput::Choice { label: None, options, right, is_lettered: true, is_multiple });
    Ok(())
}

/// Ends the question with its `choice` directives, and tells the teacher which mistake leads to each.
fn show_written(choices: &[&Choice], words: &Words, item: &mut Item) {
    let contents: Vec<&Sides> = choices.iter().filter_map(|choice| choice.content.as_ref()).collect();
    item.sides.public.push(Block::Choices(contents.iter().map(|sides| sides.public.clone()).collect()).into());
    let mut notes = Vec::new();
    for (place, (choice, content)) in choices.iter().zip(contents).enumerate() {
        if choice.is_right {
            item.sides.private.extend(content.private.iter().cloned());
            continue;
        }
        let why = choice.why.as_ref().map(|why| Node::text(format!("{}: {why}", choice_letter(place))));
        notes.extend(why.map(|why| Node::Element(Tag::Paragraph, vec![why])));
        // A wrong choice's working is no part of the solution.
        notes.extend(content.with_notes());
    }
    if !notes.is_empty() {
        let panel = teacher_panel(say!(words, "panel-teacher"));
        let on_page = vec![Block::Panel(panel, notes.clone()).into()];
        item.sides.private.push(Private { on_page, in_key: Some(notes), ..Private::default() });
    }
}

/// On paper the choices are lettered in a table, and each prompt has a box for a letter. In the page it has a menu.
fn ask_to_match(posed: &Posed, words: &Words, item: &mut Item) {
    let worded = |value: &Value| MarkingRule::default().worded(value, words);
    let options: Vec<String> = posed.choices().iter().map(|choice| worded(&choice.value)).collect();
    let rows =
        options.iter().enumerate().map(|(place, option)| vec![choice_letter(place), words.isolated(option)]).collect();
    let how = say!(words, if posed.asked.is_sequence { "question-sequence" } else { "question-match" });
    item.places.figures = vec![Figure::Table(Table::of_text(Vec::new(), rows, |_| false)), Figure::Note(how)];
    item.places.is_short = true;
    let mut answers = Vec::new();
    let mut pairs = Vec::new();
    for (prompt, partner) in &posed.asked.prompts {
        let label = worded(prompt);
        let right = posed.order.iter().position(|at| at == partner).expect("every choice is shown");
        answers.push(choice_letter(right));
        pairs.push(if posed.asked.is_sequence {
            options[right].clone()
        } else {
            format!("{label}: {}", options[right])
        });
        item.places.blanks.push(label.clone());
        item.inputs.push(AnswerInput::Menu { label, options: options.clone(), right });
    }
    item.answer.text = answers.join(", ");
    item.answer.in_page = Some(pairs.join("; "));
}

pub(super) fn printed(posed: &Posed, words: &Words) -> Vec<String> {
    let rule = &posed.asked.rule;
    written_alike(&posed.choices(), rule.is_money()).iter().map(|value| rule.worded(value, words)).collect()
}
