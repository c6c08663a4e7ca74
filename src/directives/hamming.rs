//! `hamming`: encoding, the failing checks and the repair, step by step.

use super::api::{Call, Computed, Kind, Numbers, Opt};
use super::shared::cards::{PALETTE, palette};
use super::shared::damage::outcome_name;
use super::shared::hamming::{BITS, EXTENDED, checking_steps, covered, ones};
use super::shared::reveal::{REVEAL, conceal};
use crate::codes::hamming::{self, check_positions};
use crate::diagnostic::Checked;
use crate::figure::hamming::{circles, strip};
use crate::figure::{Drawing, Figure, digits};
use crate::locale::{Words, say};
use crate::value::Value;

const AT: Opt<Numbers> = Opt::new("at", Numbers::ANY);

pub(super) static KIND: Kind =
    Kind { options: &[&BITS.required("1011"), &AT, &EXTENDED, &PALETTE, &REVEAL], ..Kind::figure("hamming", compute) };

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let data = call.value(&BITS);
    let extended = call.flag(&EXTENDED);
    let palette = palette(call, 2)?;
    let sent = hamming::encode(&data, extended);
    let at = call.all_within(&AT, Numbers(1, sent.len()))?;
    let mut received = sent.clone();
    at.iter().for_each(|position| received[position - 1] ^= 1);
    let decoding = hamming::decode(&received, extended);
    let outcome = outcome_name(decoding.outcome(&sent));

    let mut out = Computed::default();
    out.set("data", &data[..]);
    out.set("codeword", &sent[..]);
    out.set("length", sent.len());
    out.set("checks", sent.len() - data.len());
    out.set("at", Value::list(at.iter().copied()));
    out.set("received", &received[..]);
    out.set("syndrome", decoding.syndrome);
    out.set("repaired", &decoding.repaired[..]);
    out.set("outcome", outcome);

    let picture = |key: &str, bits: &[u8], syndrome: usize, ringed: &[usize]| {
        let mut drawings: Vec<Drawing> = vec![strip(bits, extended, ringed, &palette, words).titled(say!(words, key))];
        drawings.extend((data.len() == 4).then(|| circles(bits, syndrome, ringed, &palette, words)));
        Figure::Drawings(drawings)
    };
    if at.is_empty() {
        out.show(picture("hamming-sent", &sent, 0, &[]));
        out.show(Figure::Steps(encoding_steps(&data, &sent, extended, words)));
    } else {
        out.show(Figure::drawing(strip(&sent, extended, &[], &palette, words).titled(say!(words, "hamming-sent"))));
        out.show(picture("hamming-received", &received, decoding.syndrome, &at));
        let mut steps = checking_steps(&received, &decoding, extended, words);
        let position = decoding.blamed.unwrap_or_default();
        let word = digits(&decoding.repaired, "");
        steps.push(say!(words, "hamming-outcome", outcome = outcome, position = position, word = word));
        out.show(Figure::Steps(steps));
    }
    let note = if data.len() == 4 && decoding.syndrome > 0 { "hamming-note-dashed" } else { "hamming-note" };
    out.show(Figure::Note(say!(words, note)));
    let givens: &[&str] = if at.is_empty() { &["data"] } else { &["received", "length", "checks"] };
    conceal(call, &mut out, givens, |_| {
        if at.is_empty() {
            return vec![Figure::Statement(say!(words, "hamming-to-send", bits = digits(&data, "")))];
        }
        let arrived = strip(&received, extended, &[], &palette, words).titled(say!(words, "hamming-received"));
        vec![Figure::drawing(arrived), Figure::Note(say!(words, "hamming-note"))]
    });
    // A class that is being taught the method is shown which checks fail.
    if let Some(unworked) = out.unworked.as_mut().filter(|_| !at.is_empty()) {
        let arrived = picture("hamming-received", &received, decoding.syndrome, &[]);
        unworked.figures = vec![arrived, Figure::Note(say!(words, note))];
    }
    Ok(out)
}

fn encoding_steps(data: &[u8], sent: &[u8], extended: bool, words: &Words) -> Vec<String> {
    let length = sent.len() - usize::from(extended);
    let mut steps =
        vec![say!(words, "hamming-place", bits = digits(data, ""), checks = words.list(check_positions(length)))];
    for check in check_positions(length) {
        let positions = words.list(covered(check, length).skip(1));
        let ones = ones(sent, covered(check, length).skip(1));
        let bit = sent[check - 1];
        steps.push(say!(words, "hamming-choose", check = check, positions = positions, ones = ones, bit = bit));
    }
    steps.extend(extended.then(|| {
        say!(words, "hamming-choose-overall", position = sent.len(), ones = ones(sent, 1..=length), bit = sent[length])
    }));
    steps
}
