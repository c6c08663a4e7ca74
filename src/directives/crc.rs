//! `crc`: check bits by long division, and the bursts that they catch.

use num_bigint::{BigInt, BigUint};

use super::api::{Call, Computed, Digits, Kind, Numbers, Opt, Pattern};
use super::shared::cards::{PALETTE, palette};
use super::shared::parts::{Parts, warn_if_empty};
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use crate::codes::crc::{Bursts, Polynomial};
use crate::diagnostic::Checked;
use crate::figure::crc::{division, word};
use crate::figure::strip::Strip;
use crate::figure::{Figure, digits};
use crate::locale::{Words, say};
use crate::value::Value;

/// The longest word whose division fits a page.
const LONGEST_DIVISION: usize = 36;

const BITS: Opt<Digits> = Opt::new("bits", Digits { base: 2, most: 128 });
const POLYNOMIAL: Opt<Pattern<Polynomial>> = Opt::new(
    "polynomial",
    Pattern { expected: "write from 2 to 33 bits, starting with 1: x³ + x + 1 is `1011`", parse: polynomial },
)
.default("1011");
const AT: Opt<Numbers> = Opt::new("at", Numbers::ANY);
const BURSTS: Opt<Numbers> = Opt::new("bursts", Numbers::ANY);
const SHOW: Opt<Parts> = Opt::new("show", Parts(&["cards", "division", "steps"])).default("cards, division, steps");

pub(super) static KIND: Kind = Kind {
    options: &[&BITS.required("11010011"), &POLYNOMIAL, &AT, &BURSTS, &SHOW, &PALETTE, &REVEAL],
    ..Kind::figure("crc", compute)
};

fn polynomial(typed: &str) -> Option<Polynomial> {
    Polynomial::new(&Digits { base: 2, most: 33 }.parse(typed)?)
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let message = call.value(&BITS);
    let first = call.count_from();
    let polynomial = call.value(&POLYNOMIAL);
    let sent = polynomial.encode(&message);
    let at = call.all_within(&AT, Numbers(first, first + sent.len() - 1))?;
    let mut received = sent.clone();
    at.iter().for_each(|&position| received[position - first] ^= 1);
    let lengths = call.all_within(&BURSTS, Numbers(1, sent.len()))?;
    let bursts: Vec<_> = lengths.into_iter().map(|length| (length, polynomial.bursts(length, sent.len()))).collect();

    let mut out = Computed::default();
    out.set("check", &sent[message.len()..]);
    out.set("codeword", &sent[..]);
    out.set("received", &received[..]);
    out.set("remainder", &polynomial.divide(&received).remainder[..]);
    out.set("accepted", polynomial.accepts(&received));
    let by_length = |count: fn(&Bursts) -> &BigUint| {
        Value::map(bursts.iter().map(|(length, counts)| (*length, BigInt::from(count(counts).clone()))))
    };
    out.set("tried", by_length(|counts| &counts.tried));
    out.set("missed", by_length(|counts| &counts.missed));

    let palette = palette(call, 2)?;
    let shown = call.value(&SHOW);
    let divided = if at.is_empty() { polynomial.pad(&message) } else { received.clone() };
    let mut drawings = Vec::new();
    if shown.contains(&"cards") {
        let strip = Strip { bits: &received, first, ringed: &at, palette: &palette };
        let title = say!(words, if at.is_empty() { "hamming-sent" } else { "hamming-received" });
        drawings.push(word(&strip, polynomial.degree(), words).titled(title));
    }
    if shown.contains(&"division") && sent.len() <= LONGEST_DIVISION {
        drawings.push(division(&polynomial, &divided, words));
    }
    out.figures.extend((!drawings.is_empty()).then_some(Figure::Drawings(drawings)));
    if shown.contains(&"steps") {
        out.show(Figure::Steps(steps(&polynomial, &divided, at.is_empty().then_some(&sent), words)));
    }
    if shown.contains(&"cards") {
        out.show(Figure::Note(say!(words, "crc-note")));
    }
    if !bursts.is_empty() {
        out.show(burst_table(&bursts, words));
        out.show(Figure::Note(say!(words, "crc-burst-note", length = sent.len())));
    }
    let givens: &[&str] = if at.is_empty() { &[] } else { &["received"] };
    conceal(call, &mut out, givens, |figures| {
        let bits = digits(if at.is_empty() { &message } else { &received }, "");
        let divisor = digits(polynomial.bits(), "");
        let task =
            say!(words, if at.is_empty() { "crc-to-send" } else { "crc-to-test" }, bits = bits, polynomial = divisor);
        [vec![Figure::Statement(task)], tables_to_fill(figures, 1)].concat()
    });
    warn_if_empty(call, &SHOW, &mut out);
    Ok(out)
}

/// The sender's, if it is given what is `sent`, and otherwise the receiver's.
fn steps(polynomial: &Polynomial, divided: &[u8], sent: Option<&Vec<u8>>, words: &Words) -> Vec<String> {
    let remainder = digits(&polynomial.divide(divided).remainder, "");
    let count = polynomial.degree();
    let divide = say!(words, "crc-divide", polynomial = digits(polynomial.bits(), ""), count = count);
    match sent {
        Some(sent) => vec![
            say!(words, "crc-pad", count = count, bits = digits(divided, "")),
            divide,
            say!(words, "crc-send", remainder = remainder, word = digits(sent, "")),
        ],
        None => vec![
            say!(words, "crc-take", bits = digits(divided, "")),
            divide,
            say!(words, if polynomial.accepts(divided) { "crc-missed" } else { "crc-noticed" }, remainder = remainder),
        ],
    }
}

fn burst_table(bursts: &[(usize, Bursts)], words: &Words) -> Figure {
    let head = ["crc-burst", "census-tried", "census-caught", "census-missed"].map(|key| say!(words, key));
    let row = |(length, Bursts { tried, missed }): &(usize, Bursts)| {
        vec![words.number(length), words.number(tried), words.number(tried - missed), words.number(missed)]
    };
    Figure::numbers(head.into(), bursts.iter().map(row).collect())
}
