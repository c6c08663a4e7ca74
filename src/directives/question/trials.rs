//! `check` tries to break a question, on variants that none of its copies has.

use indexmap::{IndexMap, IndexSet};

use super::guessing::{self, HIGHEST_SHARE};
use super::source::{ANSWER, Source, WHERE, WRONG};
use super::variant::Variant;
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Computed, Opt, Switch, Variation};
use crate::directives::shared::deal::{copy_count, seed_of_copy};
use crate::value::Value;

/// The author means one answer to be right on every copy.
pub(super) const CONSTANT: Opt<Switch> = Opt::switch("constant").cosmetic();

const NEW_VARIANTS: usize = 500;
/// In an expression's steps. A question that is slow to draw is tried on fewer variants.
const MOST_WORK: usize = 50_000_000;
const LOWEST_ACCEPTANCE: f64 = 0.01;
/// Sheets all differ, so a variant that is drawn this often is on far fewer of them than its author thinks.
const SKEWED_SHARE: f64 = 0.25;
const FEWEST_FOR_SKEW: usize = 30;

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
    let mut times_drawn: IndexMap<usize, usize> = IndexMap::new();
    // After this many misses in a row, a variant as likely as those seen is left once in twenty thousand times.
    let is_exhausted = |misses: usize, seen: usize| misses > 10 * seen + 100;
    while seen.len() < wanted && !is_exhausted(misses, seen.len()) && source.work() < most_work {
        seed += 1;
        let variant = source.draw(&mut Draws::new(seed_of_copy(call, &seed.into(), 1))).map_err(|faults| {
            let how = format!("no copy has this variant yet; to make it the first, give the question `:seed: {seed}`");
            faults.into_iter().map(|fault| fault.hint(&how)).collect::<Vec<_>>()
        })?;
        let (place, is_new) = seen.insert_full(variant);
        *times_drawn.entry(place).or_default() += 1;
        misses = if is_new { 0 } else { misses + 1 };
    }
    let mut answers: IndexMap<u64, (&Value, usize)> = IndexMap::new();
    for variant in &seen {
        if let Some(answer) = &variant.answer {
            answers.entry(variant.right).or_insert((answer, 0)).1 += 1;
        }
    }
    let commonest = answers.into_values().rev().max_by_key(|(_, count)| *count);
    let variation = Variation {
        variants: seen.len(),
        exhausted: is_exhausted(misses, seen.len()),
        acceptance: source.accepted as f64 / source.attempts as f64,
        commonest_answer: commonest.map(|(answer, _)| answer.spelt()),
        unguarded: commonest.is_some() && !seen.iter().any(|variant| variant.is_guarded),
        commonest_share: commonest.map_or(0.0, |(_, count)| count as f64 / seen.len() as f64),
    };
    if seen.len() < wanted && !variation.exhausted {
        let message =
            format!("this question is slow to draw, so only {} of its variants were tried", variation.variants);
        out.remarks.push(Fault::note(call.span, message));
    }
    let variants = Vec::from_iter(&seen);
    out.remarks.extend(rare_acceptance(call, source, &variation));
    if let Some((answer, _)) = commonest.filter(|_| source.has_drawn && !call.flag(&CONSTANT)) {
        out.remarks.extend(guessable(call, answer, &variation).or_else(|| guessing::check(call, &variants)));
    }
    out.remarks.extend(guessing::check_latex(call, &variants));
    out.remarks.extend(mixed_answers(call, &variants));
    let likeliest = times_drawn.into_values().max().unwrap_or(0) as f64 / seed.max(1) as f64;
    out.remarks.extend(skewed(call, likeliest, seen.len()));
    out.addresses = seen.iter().flat_map(|variant| variant.addresses.clone()).collect();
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

/// `likeliest` is the largest share of the draws that gave one variant.
fn skewed(call: &Call, likeliest: f64, variants: usize) -> Option<Fault> {
    let copies = copy_count(call);
    let message =
        format!("{:.0}% of the draws give one variant, but it is on at most 1 sheet in {copies}", likeliest * 100.0);
    let fault = Fault::warning(call.span, message)
        .hint("no variant is dealt twice while others are left, so a branch with many variants crowds out one with few")
        .hint("make each branch a question of its own, and put them in a `pick`, which gives each about as often");
    (likeliest >= SKEWED_SHARE && variants >= FEWEST_FOR_SKEW && likeliest * copies as f64 > 2.0).then_some(fault)
}

/// Boxes to tick on only some copies, or other blanks, would tell a pupil something of the answer.
fn mixed_answers(call: &Call, variants: &[&Variant]) -> Option<Fault> {
    let form = |answer: &Value| match answer {
        Value::Bool(_) => "yes or no",
        Value::Map(_) => "several blanks",
        _ => "one blank",
    };
    let mut forms = variants.iter().filter_map(|variant| variant.answer.as_ref()).map(form);
    let first = forms.next().filter(|_| variants[0].order.is_empty())?;
    let other = forms.find(|other| *other != first)?;
    let message = format!("some copies would ask for {first}, and others for {other}");
    Some(
        Fault::warning(call.span_of(&ANSWER), message).hint("give every variant the same kind of answer, such as text"),
    )
}
