//! `code`: a binary linear code, or a proposed weight enumerator put to MacWilliams' test.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};

use super::api::{
    Body, Call, Choice, Computed, Digits, Kind, Opt, PartlyShown, Pattern, Reference, Switch, Whole, first_repeat,
};
use super::shared::codes::{self, GivenCode, by_weight, generator, generator_value, weights};
use super::shared::parts::Parts;
use super::shared::polynomials::{enumerator, matrix_figure, polynomial};
use super::shared::reveal::{REVEAL, conceal};
use crate::codes::linear::{self, Code, LONGEST, MOST_LISTED, pack, unpack};
use crate::diagnostic::Checked;
use crate::figure::bars::weight_chart;
use crate::figure::{Figure, digits};
use crate::locale::{Words, say};
use crate::value::Value;

/// Its working would show the other code's weights again.
const OF: Opt<Reference> = Opt::new("of", Reference { reads: "weights", ..codes::OF.reader });
const FAMILY: Opt<Choice<Family>> = Opt::new("family", Choice(&FAMILIES));
const LENGTH: Opt<Whole> = Opt::new("length", Whole(1, LONGEST));
const DUAL: Opt<Switch> = Opt::switch("dual");
const PUNCTURE: Opt<Whole> = Opt::new("puncture", Whole::ANY);
const EXTEND: Opt<Switch> = Opt::switch("extend");
const RECEIVED: Opt<Digits> = Opt::new("received", Digits { base: 2, most: LONGEST });
const ENUMERATOR: Opt<Pattern<Vec<(usize, BigInt)>>> =
    Opt::new("enumerator", Pattern { expected: HOW_TO_WRITE_WEIGHTS, parse: counts_by_weight });
const SHOW: Opt<Parts> = Opt::new("show", Parts(&["matrix", "enumerator", "chart", "dual"]));

pub(super) static KIND: Kind = Kind {
    options: &[
        &FAMILY,
        &LENGTH,
        &OF.excludes(&["family", "length", "enumerator"]),
        &DUAL,
        &PUNCTURE,
        &EXTEND,
        &RECEIVED,
        &ENUMERATOR.excludes(&["family", "dual", "puncture", "extend", "received"]),
        &SHOW,
        &REVEAL,
    ],
    body: Body::Rows { excludes: &["family", "length", "of", "enumerator"] },
    is_language: true,
    ..Kind::figure("code", compute)
};

const HOW_TO_WRITE_WEIGHTS: &str = "write each weight once, with its count, as `0:1 4:14 8:1`";
const LONGEST_COUNT: usize = 49;

#[derive(Clone, Copy)]
struct Family {
    is_golay: bool,
    is_extended: bool,
}

const FAMILIES: [(&str, Family); 4] = [
    ("hamming", Family { is_golay: false, is_extended: false }),
    ("extended-hamming", Family { is_golay: false, is_extended: true }),
    ("golay", Family { is_golay: true, is_extended: false }),
    ("extended-golay", Family { is_golay: true, is_extended: true }),
];

fn compute(call: &Call) -> Checked<Computed> {
    if let Some(counts) = call.get(&ENUMERATOR) {
        return proposed(call, counts);
    }
    let words = call.words();
    let GivenCode { code, typed_rows } = match codes::given(call)? {
        Some(given) => given,
        None => GivenCode { code: from_family(call)?, typed_rows: None },
    };
    let given_matrix = typed_rows.clone().unwrap_or_else(|| generator(&code));
    let changed = transformed(call, code.clone())?;
    // The author's own rows say more than the reduced ones, as long as they are still a basis.
    let matrix = typed_rows
        .filter(|rows| changed == code && rows.len() == code.dimension())
        .unwrap_or_else(|| generator(&changed));
    let is_changed = changed != code;
    let code = changed;
    let weights = weights(call, &code)?;
    let distance = linear::distance(&weights);
    let mut out = Computed::default();
    let shown = call.get(&SHOW).unwrap_or_else(|| vec!["matrix", "enumerator", "chart"]);
    if shown.contains(&"matrix") && !matrix.is_empty() {
        out.show(matrix_figure(&matrix));
    }
    out.set("length", code.length());
    out.set("dimension", code.dimension());
    out.set("words", BigInt::one() << code.dimension());
    out.set("distance", distance);
    add_weights(&mut out, &weights, &linear::mac_williams(&weights), &shown, words);
    out.set("perfect", linear::is_perfect(&weights));
    out.set_grid("generator", generator_value(&code));
    let summary = say!(
        words,
        "code-summary",
        length = code.length(),
        dimension = code.dimension(),
        count = words.number(BigInt::one() << code.dimension()),
        distance = distance.unwrap_or_default()
    );
    out.show(Figure::Note(summary));
    decode(call, &code, &mut out)?;
    // A dual or a shortened code is itself something to work out, so pupils see the code that it is made from.
    let givens: &[&str] = if is_changed { &[] } else { &["generator", "length"] };
    conceal(call, &mut out, givens, |_| {
        let arrived =
            call.get(&RECEIVED).map(|word| Figure::Statement(say!(words, "code-arrived", word = digits(&word, ""))));
        (!given_matrix.is_empty()).then(|| matrix_figure(&given_matrix)).into_iter().chain(arrived).collect()
    });
    if out.givens.is_some() {
        out.partly_shown.push(PartlyShown::only(call.span_of(&OF), "generator"));
    }
    out.offer(code);
    Ok(out)
}

/// A code's weights and its dual's, as values, and as whichever figures are `shown`.
fn add_weights(out: &mut Computed, weights: &[BigInt], dual: &[(BigInt, BigInt)], shown: &[&str], words: &Words) {
    out.set("weights", by_weight(weights));
    out.set("dual_weights", Value::map(dual.iter().map(spelt).enumerate()));
    if shown.contains(&"enumerator") {
        out.show(enumerator("W", weights, words));
    }
    if shown.contains(&"dual") {
        out.show(polynomial("W^{\\perp}", dual, words));
    }
    if shown.contains(&"chart") {
        out.show(Figure::drawing(weight_chart(weights, words)));
    }
}

/// One of a dual's weights, which is a fraction only if no such code exists.
fn spelt((count, share): &(BigInt, BigInt)) -> Value {
    if share.is_one() { Value::from(count.clone()) } else { format!("{count}/{share}").into() }
}

fn from_family(call: &Call) -> Checked<Code> {
    let Some(Family { is_golay, is_extended }) = call.get(&FAMILY) else {
        return call
            .fail("this code has no words", "write its generator rows, or add `:family: hamming` or `:of: NAME`");
    };
    let extra = usize::from(is_extended);
    let length = call.within(&LENGTH, Whole(3 + extra, LONGEST))?;
    if is_golay && length.is_some_and(|length| length != 23 + extra) {
        return call.refuse(&LENGTH, format!("this Golay code has length {}", 23 + extra), "remove `:length:`");
    }
    let plain = if is_golay { Code::golay() } else { Code::hamming(length.map_or(7, |length| length - extra)) };
    Ok(plain.extend().filter(|_| is_extended).unwrap_or(plain))
}

fn transformed(call: &Call, mut code: Code) -> Checked<Code> {
    if call.flag(&DUAL) {
        code = code.dual();
    }
    if call.has(&PUNCTURE) {
        let first = call.count_from();
        let position = call.within(&PUNCTURE, Whole(first, first + code.length() - 1))?;
        match position.and_then(|position| code.puncture(position - first)) {
            Some(shorter) if shorter.length() > 0 => code = shorter,
            _ => return call.refuse(&PUNCTURE, "this would leave no bits", "use a longer code"),
        }
    }
    if call.flag(&EXTEND) {
        let Some(longer) = code.extend() else {
            return call.refuse(&EXTEND, format!("this goes past the limit of {LONGEST} bits"), "use a shorter code");
        };
        code = longer;
    }
    Ok(code)
}

fn decode(call: &Call, code: &Code, out: &mut Computed) -> Checked<()> {
    let Some(received) = call.get(&RECEIVED) else { return Ok(()) };
    if received.len() != code.length() {
        return call.refuse(
            &RECEIVED,
            format!("this word has {} bits, but the code's length is {}", received.len(), code.length()),
            "give one bit for each position",
        );
    }
    let Some(nearest) = code.decode(pack(&received)) else {
        return call.refuse(
            &RECEIVED,
            format!("decoding this would try more error patterns than the limit of 2^{MOST_LISTED}"),
            "use a word nearer to the code",
        );
    };
    let syndrome = code.syndrome(pack(&received));
    let decoded = unpack(nearest.word, code.length());
    let words = call.words();
    let errors = (nearest.word ^ pack(&received)).count_ones();
    let mut steps = vec![
        say!(words, "code-syndrome", received = digits(&received, ""), syndrome = digits(&syndrome, "")),
        say!(words, "code-decoded", errors = errors, decoded = digits(&decoded, "")),
    ];
    if !nearest.unique {
        steps.push(say!(words, "code-decoded-tie"));
    }
    out.show(Figure::Steps(steps));
    out.set("syndrome", &syndrome[..]);
    out.set("decoded", &decoded[..]);
    out.set("unique", nearest.unique);
    Ok(())
}

/// `0:1 4:14 8:1`.
fn counts_by_weight(typed: &str) -> Option<Vec<(usize, BigInt)>> {
    let mut counts = Vec::new();
    for pair in typed.trim_matches(['{', '}']).replace(": ", ":").split([' ', ',']).filter(|pair| !pair.is_empty()) {
        let (weight, count) = pair.split_once(':').filter(|(_, count)| count.len() <= LONGEST_COUNT)?;
        counts.push((weight.parse().ok()?, count.parse::<BigUint>().ok()?.into()));
    }
    let weights: Vec<usize> = counts.iter().map(|(weight, _)| *weight).collect();
    first_repeat(&weights).is_none().then_some(counts)
}

fn proposed(call: &Call, counts: Vec<(usize, BigInt)>) -> Checked<Computed> {
    let words = call.words();
    let Some(length) = call.get(&LENGTH) else {
        return call.fail("`code` needs `:length:`", "add a line such as `:length: 8`");
    };
    let mut weights = vec![BigInt::zero(); length + 1];
    for (weight, count) in counts {
        if weight > length {
            return call
                .cannot_be(&ENUMERATOR, format!("{HOW_TO_WRITE_WEIGHTS}; weights go up to the length, {length}"));
        }
        weights[weight] = count;
    }
    if !weights[0].is_one() {
        return call.refuse(&ENUMERATOR, "every linear code has exactly one word of weight 0", "start with `0:1`");
    }
    let dual = linear::mac_williams(&weights);
    let obstacle = dual.iter().position(|(count, share)| count.is_negative() || !share.is_one());
    let shown = call.get(&SHOW).unwrap_or_else(|| vec!["enumerator", "dual"]);
    let mut out = Computed::default();
    out.set("length", length);
    add_weights(&mut out, &weights, &dual, &shown, words);
    out.set("possible", obstacle.is_none());
    out.show(Figure::Note(match obstacle {
        Some(weight) => {
            let count = spelt(&dual[weight]).to_string().replace('"', "").replace('-', "−");
            say!(words, "code-impossible", weight = weight, count = count)
        }
        None => say!(words, "code-possible"),
    }));
    conceal(call, &mut out, &["length", "weights"], |_| vec![enumerator("W", &weights, words)]);
    Ok(out)
}
