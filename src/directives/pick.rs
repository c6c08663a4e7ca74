//! `pick`: a bank of questions, of which each copy gets a few.

use std::sync::Arc;

use super::api::{
    Argument, Body, Call, Computed, Inner, Kind, LEVEL, Noun, Opt, Placement, Privacy, SEED, Shape, Whole,
};
use super::question;
use super::shared::deal::{copy_count, seed_of_copy, sheet_seed};
use super::shared::items::{self, by_copy};
use crate::codes::draws::Draws;
use crate::diagnostic::{Checked, Fault, counted};
use crate::document::{Item, ItemSet};

const COUNT: Opt<Whole> = Opt::new("count", Whole(1, 24)).default("1").fixed();

pub(super) static KIND: Kind = Kind {
    argument: Argument::Name,
    options: &[&COUNT, &LEVEL, &SEED],
    body: Body::Markdown,
    holds_only: Some(&question::KIND),
    placement: Placement::Outside(&[&question::KIND]),
    privacy: Privacy::Values,
    noun: Some(Noun::Question),
    varies: true,
    item_count: &COUNT,
    ..Kind::plain("pick", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    let bank = bank(call)?;
    let hands = hands(call, bank.len());
    // Its questions share the columns of a key, so each is marked whole.
    let whole = |item: &Item| Arc::new(Item { is_keyed_whole: true, ..item.clone() });
    let picked = |copy: usize| hands[copy].iter().map(|&at| whole(&bank[at].copies[copy][0])).collect();
    let tags = |copy: usize| hands[copy].iter().flat_map(|&at| bank[at].tags[copy].clone()).collect();
    // Practice goes round the questions in turn.
    let rounds = bank.iter().map(|set| set.practice.len()).max().unwrap_or(0);
    let practice = (0..rounds).flat_map(|round| bank.iter().filter_map(move |set| set.practice.get(round).cloned()));
    let set = Arc::new(ItemSet {
        task: None,
        copies: (0..hands.len()).map(picked).collect(),
        used_up: None,
        practice: practice.collect(),
        is_practice_shared: bank.iter().any(|set| set.is_practice_shared),
        other_level: items::other_level(call)?,
        tags: (0..hands.len()).map(tags).collect(),
        surveyed: bank.iter().flat_map(|set| set.surveyed.clone()).collect(),
    });
    let mut out = Computed::shaped(Shape::Items(Arc::clone(&set)));
    out.set("picked", by_copy(&hands, |at| (at + 1).into()));
    out.subject = Some(set);
    Ok(out)
}

/// What each of its questions has dealt.
fn bank<'a>(call: &Call<'a>) -> Checked<Vec<&'a ItemSet>> {
    let mut bank: Vec<&ItemSet> = Vec::new();
    for Inner { span, result, .. } in call.lesson.inside().into_iter().filter(|inner| inner.kind == question::KIND.name)
    {
        let set = result.and_then(Computed::items).ok_or_else(Vec::new)?;
        let marks = set.copies[0][0].marks;
        if let Some(usual) = bank.first().map(|first| first.copies[0][0].marks).filter(|usual| *usual != marks) {
            let message =
                format!("this has {}, but the first question of its `pick` has {usual}", counted(marks, "mark"));
            return Err(Fault::error(span, message)
                .hint("give them equal `:marks:`, so that all sheets have one total")
                .into());
        }
        bank.push(set);
    }
    if bank.len() < call.value(&COUNT) {
        let message = format!("this holds {}, but must give {}", counted(bank.len(), "question"), call.value(&COUNT));
        return call.refuse(&COUNT, message, "add questions, or lower `:count:`");
    }
    Ok(bank)
}

/// For each copy, places in the bank. A copy takes those that have been given least often, with ties drawn by lot.
fn hands(call: &Call, size: usize) -> Vec<Vec<usize>> {
    let seed = sheet_seed(call);
    let mut times_given = vec![0; size];
    let mut hands = Vec::new();
    for copy in 1..=copy_count(call) {
        let mut hand: Vec<usize> = (0..size).collect();
        call.draw_from(seed_of_copy(call, &seed, copy), |draws: &mut Draws| draws.shuffle(&mut hand));
        hand.sort_by_key(|&at| times_given[at]);
        hand.truncate(call.value(&COUNT));
        hand.sort_unstable();
        hand.iter().for_each(|&at| times_given[at] += 1);
        hands.push(hand);
    }
    hands
}
