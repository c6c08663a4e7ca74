//! From one variety of puzzle to a set of them for every copy.

use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Opt, REPEAT, Text};
use crate::directives::shared::cards::DATA;
use crate::directives::shared::deal::{Variant, copy_count, deal};
use crate::directives::shared::items;
use crate::directives::shared::paper::wording;
use crate::directives::shared::practice;
use crate::document::{Answer, AnswerPlaces, Item, Task};
use crate::figure::{AnswerInput, Figure};

pub(super) const TASK: Opt<Text> = Opt::new("task", Text).cosmetic().prose();

/// The most cards or digits in all the copies of one directive, which keeps a class set printable.
const MOST_SYMBOLS: usize = 2_000_000;
const MOST_FIRST_TRIES: usize = 2000;

/// A puzzle that shows these figures, and is answered on them on paper and through `inputs` in the page.
pub(super) fn puzzle(figures: Vec<Figure>, inputs: Vec<AnswerInput>, mut answer: Answer) -> Item {
    if !answer.text.is_empty() {
        answer.in_brief.get_or_insert_with(|| answer.text.clone());
    }
    Item { places: AnswerPlaces { figures, ..AnswerPlaces::default() }, inputs, answer, ..Item::default() }
}

/// `symbols` counts the cards or digits in one puzzle. `draw` gives `None` if what it has drawn does not have exactly
/// one answer. Puzzles with the same `tag` count as one under a worksheet's `:distinct:`.
pub(super) fn make<T: Variant>(
    call: &Call,
    mut task: Task,
    symbols: usize,
    draw: impl Fn(&mut Draws) -> Option<T>,
    tag: impl Fn(&T) -> u64,
    build: impl Fn(&T) -> Item,
) -> Checked<Computed> {
    if let Some(text) = wording(call, &TASK) {
        task = Task { text, in_page: None, ..task };
    }
    if symbols * call.value(&REPEAT) * copy_count(call) > MOST_SYMBOLS {
        let message = format!("these puzzles come to more than the limit of {MOST_SYMBOLS} cards");
        return call.refuse(&DATA, message, "use smaller puzzles or fewer copies");
    }
    let first_tries = MOST_FIRST_TRIES.min(MOST_SYMBOLS / symbols);
    let Some(dealt) = deal(call, first_tries, |draws| Ok(draw(draws)), tag)? else {
        let message = "these options give no puzzle with exactly one right answer";
        return call.fail(message, "change fewer cards, or deal a smaller hand");
    };
    let mut out = Computed::default();
    if let Some(count) = dealt.used_up {
        let note =
            Fault::note(call.span, format!("these options allow only {count} different puzzles, so some repeat"));
        out.remarks.push(note.hint("for more variety use a larger grid, more words or more cards"));
    }
    let practised = practice::choose(call, &dealt, &mut out, |draws| Ok((0..first_tries).find_map(|_| draw(draws))))?;
    items::show(call, &mut out, Some(task), &dealt, &practised, |variant| Ok(build(variant)))?;
    Ok(out)
}
