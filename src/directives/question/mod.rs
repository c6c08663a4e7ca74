//! `question`: an author's own Markdown, computed afresh for every copy of a worksheet.

mod answers;
mod choosing;
mod guessing;
mod item;
mod memo;
mod source;
mod trials;
mod variant;

use super::api::{Argument, Body, Call, Computed, Kind, LEVEL, Noun, PRACTICE, Privacy, REPEAT, SEED, Scoping};
use super::shared::deal::{deal, tag_of};
use super::shared::items::{self, MARKS, by_copy};
use super::shared::{asked, practice};
use super::{blocks, deck, exercise, glossary, puzzle, python, trick, worksheet};
use crate::diagnostic::{Checked, Fault, counted};
use source::{Source, WHERE};
use variant::summary;

/// Under `:distinct:`, a variant may be refused for being on the sheet already.
const FIRST_TRIES: usize = 200;

const USE_EXPORTS: &str = "move the cell above the question, name its variables in `:export:`, and draw from those";
const MOVE_OUT: &str = "close the question first, or move this above it";

pub(super) static KIND: Kind = Kind {
    argument: Argument::Name,
    // The seed is no part of an unnamed question's key, so the one that `check` reports gives the variant that failed.
    options: &[&WHERE, &MARKS, &LEVEL, &REPEAT, &SEED.cosmetic(), &PRACTICE],
    common_options: asked::OPTIONS,
    body: Body::Markdown,
    privacy: Privacy::Values,
    noun: Some(Noun::Question),
    varies: true,
    scoping: Some(Scoping {
        own_value: "answer",
        also_valued_by: &["match", "sequence"],
        refuses: &[
            (&python::KIND, USE_EXPORTS),
            (&blocks::KIND, MOVE_OUT),
            (&trick::KIND, MOVE_OUT),
            (&puzzle::KIND, MOVE_OUT),
            (&exercise::KIND, MOVE_OUT),
            (&worksheet::KIND, MOVE_OUT),
            (&deck::KIND, MOVE_OUT),
            (&glossary::KIND, MOVE_OUT),
            (&KIND, "close the first question, or make this one a `part`"),
        ],
    }),
    ..Kind::plain("question", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    if call.body.text.is_empty() {
        return call.fail("this question is empty", "write what it asks between its fences");
    }
    let mut source = Source::new(call)?;
    let mut dealt =
        deal(call, FIRST_TRIES, |draws| source.draw(draws).map(Some), tag_of)?.expect("every draw gives a variant");
    let mut out = Computed::default();
    let practised = practice::choose(call, &dealt, &mut out, |draws| source.draw(draws).map(Some))?;
    // A question that draws nothing is meant to be the same for all.
    dealt.used_up = dealt.used_up.filter(|_| source.has_drawn);
    if let Some(count) = dealt.used_up {
        let message = format!("this question has only {}, so some repeat", counted(count, "different variant"));
        out.remarks
            .push(Fault::note(call.span, message).hint("for more variety draw from wider ranges or longer lists"));
    }
    if call.setup.is_checking {
        trials::run(call, &mut source, dealt.copies.iter().flatten(), &mut out)?;
    }
    let manners = answers::Manner::of_all(&mut source, &dealt.copies[0][0]);
    items::show(call, &mut out, None, &dealt, &practised, |variant| item::of(call, variant, &manners))?;
    out.remarks.append(&mut source.remarks);
    if !dealt.copies[0][0].has_parts && !dealt.copies[0][0].posed(0).right_letters().is_empty() {
        out.set("letter", by_copy(&dealt.copies, |variant| variant.posed(0).right_letters().join(", ").into()));
    }
    out.set("values", by_copy(&dealt.copies, summary));
    Ok(out)
}
