//! `reed-solomon`: a message as points on a polynomial, with numbers lost or changed, and their repair.

use super::api::{Blank, Call, Computed, Declared, Kind, Numbers, Opt, Sequence, Whole};
use super::shared::damage::outcome_name;
use super::shared::parts::{Parts, warn_if_empty};
use super::shared::reveal::{REVEAL, conceal, is_revealed};
use crate::codes::reed_solomon::{LARGEST_MODULUS, ReedSolomon, is_modulus};
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::figure::reed_solomon::{boxes, graph};
use crate::locale::{Words, say};
use crate::typing::joined;
use crate::value::Value;

const LONGEST: usize = 64;
/// A graph has a line for each remainder.
const LARGEST_GRAPH: usize = 19;
const LONGEST_TABLE: usize = 16;
const NUMBERS: Sequence = Sequence { largest: LARGEST_MODULUS - 1, most: LONGEST };

const MESSAGE: Opt<Sequence> = Opt::new("message", NUMBERS);
const LENGTH: Opt<Whole> = Opt::new("length", Whole(1, LONGEST));
const MODULUS: Opt<Whole> = Opt::new("modulus", Whole(2, LARGEST_MODULUS)).default("7");
const ERASE: Opt<Numbers> = Opt::new("erase", Numbers::ANY);
const AT: Opt<Numbers> = Opt::new("at", Numbers::ANY);
const BY: Opt<Sequence> = Opt::new("by", NUMBERS).default("1");
const SHOW: Opt<Parts> =
    Opt::new("show", Parts(&["boxes", "graph", "differences", "steps"])).default("boxes, graph, steps");

pub(super) static KIND: Kind = Kind {
    options: &[&MESSAGE.required("[3, 1, 4]"), &LENGTH, &MODULUS, &ERASE, &AT, &BY, &SHOW, &REVEAL],
    ..Kind::figure("reed-solomon", compute)
};

/// One word's journey.
struct Transmission {
    code: ReedSolomon,
    modulus: usize,
    message: Vec<usize>,
    sent: Vec<usize>,
    received: Vec<Option<usize>>,
    decoded: Option<Vec<usize>>,
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let shown = call.value(&SHOW);
    let trip = Transmission::read(call)?;
    let Transmission { code, modulus, message, sent, received, decoded } = &trip;
    let mut out = Computed::default();
    out.set("coefficients", Value::list(code.coefficients(sent)));
    out.set("codeword", Value::list(sent.iter().copied()));
    out.set("received", Value::list(received.iter().copied()));
    out.set("repaired", decoded.clone().map(Value::list));
    out.set("outcome", outcome_name(code.outcome(sent, received)));

    let whole: Vec<_> = sent.iter().copied().map(Some).collect();
    let is_damaged = *received != whole;
    let row = |key: &str, word: &[Option<usize>], ringed: &[usize]| {
        boxes(word, message.len(), ringed, words).titled(say!(words, key))
    };
    let mut drawings = Vec::new();
    if shown.contains(&"boxes") {
        drawings.push(row("hamming-sent", &whole, &[]));
        drawings.extend(is_damaged.then(|| row("hamming-received", received, &trip.differing(sent))));
    }
    let has_graph = shown.contains(&"graph") && *modulus <= LARGEST_GRAPH;
    drawings.extend(has_graph.then(|| graph(received, decoded.as_deref().unwrap_or_default(), *modulus, words)));
    out.figures.extend((!drawings.is_empty()).then_some(Figure::Drawings(drawings)));
    if shown.contains(&"differences") {
        if sent.len() > LONGEST_TABLE {
            let message = format!("a table of differences has room for {LONGEST_TABLE} numbers, not {}", sent.len());
            return call.refuse(&SHOW, message, "leave `differences` out, or give a smaller `:length:`");
        }
        out.show(trip.differences(words));
    }
    if shown.contains(&"steps") {
        out.show(Figure::Steps(if is_damaged { trip.repair_steps(words) } else { trip.encoding_steps(words) }));
    }
    let notes = [(shown.contains(&"boxes"), "rs-note"), (has_graph, "rs-note-graph")];
    out.figures.extend(notes.iter().filter(|(applies, _)| *applies).map(|(_, key)| Figure::Note(say!(words, key))));
    if !is_revealed(call) && !is_damaged {
        out.blank = Some(Blank { value: Value::list(sent[message.len()..].iter().copied()), input: None });
    }
    let givens: &[&str] = if is_damaged { &["received"] } else { &[] };
    conceal(call, &mut out, givens, |_| {
        let to_send: Vec<_> = (0..sent.len()).map(|at| message.get(at).copied()).collect();
        let problem =
            if is_damaged { row("hamming-received", received, &[]) } else { row("hamming-sent", &to_send, &[]) };
        vec![
            Figure::drawing(problem),
            Figure::Note(say!(words, "rs-note-rule", modulus = *modulus, count = message.len())),
        ]
    });
    warn_if_empty(call, &SHOW, &mut out);
    Ok(out)
}

impl Transmission {
    fn read(call: &Call) -> Checked<Self> {
        let message = call.value(&MESSAGE);
        let modulus = call.value(&MODULUS);
        if !is_modulus(modulus) {
            let next = (modulus..).find(|&number| is_modulus(number)).unwrap_or(LARGEST_MODULUS);
            return call.refuse(&MODULUS, format!("{modulus} is not a prime"), format!("the next prime is {next}"));
        }
        if let Some(large) = message.iter().find(|&&number| number >= modulus) {
            let hint = format!("use numbers from 0 to {}, or a larger prime as `:modulus:`", modulus - 1);
            return call.refuse(&MESSAGE, format!("{large} is not a remainder after dividing by {modulus}"), hint);
        }
        let needed = call.get(&LENGTH).unwrap_or(message.len());
        if needed > modulus {
            let prime = (needed..).find(|&number| is_modulus(number)).unwrap_or(LARGEST_MODULUS);
            let problem = format!("a word has at most as many numbers as its modulus, {modulus}, and not {needed}");
            let option: &dyn Declared = if call.has(&LENGTH) { &LENGTH } else { &MESSAGE };
            return call.refuse(option, problem, format!("shorten it, or write `:modulus: {prime}`"));
        }
        let length = call.get(&LENGTH).unwrap_or(modulus.min(message.len() + 4));
        let Some(code) = ReedSolomon::new(message.len(), length, modulus) else {
            let hint = format!("the word starts with the message, so write {} or more", message.len());
            return call.refuse(&LENGTH, format!("a word of {length} cannot carry this message"), hint);
        };
        let sent = code.encode(&message);
        let received = damage(call, &sent, modulus)?;
        Ok(Self { decoded: code.decode(&received), code, modulus, message, sent, received })
    }

    /// The positions at which a number arrived that is not this word's.
    fn differing(&self, word: &[usize]) -> Vec<usize> {
        (0..word.len()).filter(|&at| self.received[at].is_some_and(|number| number != word[at])).collect()
    }

    /// The polynomial of a codeword, with `x` for its variable or a number in its place.
    fn formula(&self, word: &[usize], x: Option<usize>) -> String {
        let raised = |power: usize| -> String {
            let digit = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
            power.to_string().bytes().filter(|_| power > 1).filter_map(digit).collect()
        };
        let term = |(power, coefficient): (usize, usize)| match (power, coefficient, x) {
            (0, ..) => coefficient.to_string(),
            (_, 1, None) => format!("x{}", raised(power)),
            (.., None) => format!("{coefficient}x{}", raised(power)),
            (.., Some(x)) => format!("{coefficient} × {x}{}", raised(power)),
        };
        let terms = self.code.coefficients(word).into_iter().enumerate().filter(|(_, coefficient)| *coefficient > 0);
        let written = joined(terms.map(term), " + ");
        if written.is_empty() { "0".into() } else { written }
    }

    fn encoding_steps(&self, words: &Words) -> Vec<String> {
        let count = self.message.len();
        let modulus = self.modulus;
        let formula = self.formula(&self.sent, None);
        let mut steps = vec![
            say!(words, "rs-points", count = count),
            say!(words, "rs-polynomial", degree = count - 1, formula = formula, modulus = modulus),
        ];
        if let Some(&next) = self.sent.get(count) {
            let sum = self.formula(&self.sent, Some(count));
            steps.push(say!(words, "rs-next", x = count, sum = sum, modulus = modulus, number = next));
        }
        steps.push(say!(words, "rs-send", word = joined(&self.sent, ", "), count = count));
        steps
    }

    fn repair_steps(&self, words: &Words) -> Vec<String> {
        let arrived = self.received.iter().flatten().count();
        let count = self.message.len();
        let lost = self.sent.len() - arrived;
        let Some(repairable) = self.code.repairable(lost) else {
            return vec![say!(words, "rs-too-few", arrived = arrived, count = count)];
        };
        let mut steps = vec![say!(words, "rs-spare", arrived = arrived, count = count, repairable = repairable)];
        let Some(decoded) = &self.decoded else {
            steps.push(say!(words, "rs-noticed", needed = arrived - repairable));
            return steps;
        };
        let agreeing = arrived - self.differing(decoded).len();
        let formula = self.formula(decoded, None);
        steps.push(say!(words, "rs-fits", formula = formula, modulus = self.modulus, agreeing = agreeing));
        let mended = (0..decoded.len()).filter(|&at| self.received[at] != Some(decoded[at]));
        let mended: Vec<_> = mended.map(|at| say!(words, "rs-put", number = decoded[at], x = at)).collect();
        steps.extend((!mended.is_empty()).then(|| say!(words, "rs-mend", changes = words.list(mended))));
        let key = if *decoded == self.sent { "rs-repaired" } else { "rs-misled" };
        steps.push(say!(words, key, message = joined(&decoded[..count], ", ")));
        steps
    }

    /// The codeword over its differences, of which the last row is constant. Adding back up is how a pupil extends it.
    fn differences(&self, words: &Words) -> Figure {
        let mut rows = vec![self.sent.clone()];
        while rows.len() < self.message.len() {
            let above = rows[rows.len() - 1].windows(2);
            rows.push(above.map(|pair| (pair[1] + self.modulus - pair[0]) % self.modulus).collect());
        }
        let line = |(order, numbers): (usize, &Vec<usize>)| {
            let label = say!(words, "rs-row", order = order);
            [label].into_iter().chain(vec![String::new(); order]).chain(numbers.iter().map(usize::to_string)).collect()
        };
        let head = [say!(words, "rs-position")].into_iter().chain((0..self.sent.len()).map(|at| at.to_string()));
        Figure::by_digit(head.collect(), rows.iter().enumerate().map(line).collect())
    }
}

fn damage(call: &Call, sent: &[usize], modulus: usize) -> Checked<Vec<Option<usize>>> {
    let erased = call.all_within(&ERASE, Numbers(0, sent.len() - 1))?;
    let at = call.all_within(&AT, Numbers(0, sent.len() - 1))?;
    let by = call.value(&BY);
    if let Some(both) = at.iter().find(|position| erased.contains(position)) {
        let message = format!("position {both} is both lost and changed");
        return call.refuse(&AT, message, "give it in `:erase:` or in `:at:`");
    }
    if call.has(&BY) && (at.is_empty() || ![1, at.len()].contains(&by.len())) {
        let hint = "give one amount for all the positions in `:at:`, or one for each";
        return call.refuse(&BY, "the amounts do not match the positions in `:at:`", hint);
    }
    if by.iter().any(|amount| !(1..modulus).contains(amount)) {
        return call.cannot_be(&BY, format!("write amounts from 1 to {}", modulus - 1));
    }
    let mut received: Vec<_> = sent.iter().copied().map(Some).collect();
    erased.iter().for_each(|&position| received[position] = None);
    for (&position, amount) in at.iter().zip(by.iter().cycle()) {
        received[position] = Some((sent[position] + amount) % modulus);
    }
    Ok(received)
}
