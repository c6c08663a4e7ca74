//! `check` tries to break a question, on variants that none of its copies has.

use indexmap::{IndexMap, IndexSet};

use super::variants::{ANSWER, Source, Variant, WHERE, WRONG};
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Opt, Switch, Variation};
use crate::directives::shared::deal::seed_of_copy;
use crate::value::Value;

/// The author means one answer to be right on every copy.
pub(super) const CONSTANT: Opt<Switch> = Opt::switch("constant").cosmetic();

const NEW_VARIANTS: usize = 500;
/// In an expression's steps. A question that is slow to draw is tried on fewer variants.
const MOST_WORK: usize = 50_000_000;
const LOWEST_ACCEPTANCE: f64 = 0.01;
const HIGHEST_SHARE: f64 = 0.9;

pub(super) fn run<'v>(
    call: &Call,
    source: &mut Source,
    dealt: impl Iterator<Item = &'v Variant>,
    out: &mut Computed,
) -> Checked<()> {
    let mut seen: IndexSet<Variant> = dealt.cloned().collect();
    let wanted = seen.len() + NEW_VARIANTS;
    let most_work = source.work() + MOST_WORK;
    let mut seed = 0usize;
    let mut misses = 0;
    // After this many misses in a row, a variant as likely as those seen is left once in twenty thousand times.
    let is_exhausted = |misses: usize, seen: usize| misses > 10 * seen + 100;
    while seen.len() < wanted && !is_exhausted(misses, seen.len()) && source.work() < most_work {
        seed += 1;
        let variant = source.draw(&mut Draws::new(seed_of_copy(call, &seed.into(), 1))).map_err(|faults| {
            let how = format!("no copy has this variant yet; to make it the first, give the question `:seed: {seed}`");
            faults.into_iter().map(|fault| fault.hint(&how)).collect::<Vec<_>>()
        })?;
        misses = if seen.insert(variant) { 0 } else { misses + 1 };
    }
    let mut answers: IndexMap<&Value, usize> = IndexMap::new();
    for answer in seen.iter().filter_map(|variant| variant.answer.as_ref()) {
        *answers.entry(answer).or_default() += 1;
    }
    let commonest = answers.into_iter().rev().max_by_key(|(_, count)| *count);
    let variation = Variation {
        variants: seen.len(),
        exhausted: is_exhausted(misses, seen.len()),
        acceptance: source.accepted as f64 / source.attempts as f64,
        commonest_answer: commonest.map(|(answer, _)| answer.spelt()),
        commonest_share: commonest.map_or(0.0, |(_, count)| count as f64 / seen.len() as f64),
    };
    if seen.len() < wanted && !variation.exhausted {
        let message =
            format!("this question is slow to draw, so only {} of its variants were tried", variation.variants);
        out.remarks.push(Fault::note(call.span, message));
    }
    out.remarks.extend(rare_acceptance(call, source, &variation));
    if let Some((answer, _)) = commonest.filter(|_| source.has_drawn && !call.flag(&CONSTANT)) {
        out.remarks.extend(guessable(call, answer, &variation));
    }
    out.variation = Some(variation);
    Ok(())
}

fn rare_acceptance(call: &Call, source: &Source, variation: &Variation) -> Option<Fault> {
    if variation.acceptance >= LOWEST_ACCEPTANCE {
        return None;
    }
    let one_in = (1.0 / variation.acceptance).round();
    let equal_choices = source.attempts - source.accepted - source.unmet;
    Some(if source.unmet >= equal_choices {
        Fault::warning(call.span_of(&WHERE), format!("this condition accepts only about one draw in {one_in}"))
            .hint("draw so that it holds, as in `b = randint(1, a - 1)` for `b < a`")
    } else {
        Fault::warning(call.span_of(&WRONG), format!("the choices all differ in only about one draw in {one_in}"))
            .hint("choose wrong answers that seldom equal each other or the right one")
    })
}

fn guessable(call: &Call, answer: &Value, variation: &Variation) -> Option<Fault> {
    let percent = (variation.commonest_share * 100.0).floor();
    let message = format!("the answer is {} on {percent}% of this question's variants", answer.brief());
    let fault = Fault::warning(call.span_of(&ANSWER), message)
        .hint("a pupil could guess or copy it: draw the answer first, and build the question from it")
        .hint("if the answer is meant to stay the same, add `:constant:`");
    (variation.commonest_share >= HIGHEST_SHARE).then_some(fault)
}
