//! `check-digit`: the working of a scheme or of an author's own weights, and the mistakes that it catches.

mod working;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::api::{Blank, Call, Computed, Digits, Kind, Opt, Recording, Sequence, Switch, Whole};
use super::shared::parts::{Parts, warn_if_empty};
use super::shared::reveal::{REVEAL, conceal, is_revealed, tables_to_fill};
use super::shared::schemes::{DIGITS, MOST_DIGITS, SCHEME, digits_of, known_digits, tables};
use crate::codes::check_digit::{Census, Mistake, Rule, Scheme};
use crate::diagnostic::Checked;
use crate::figure::bars::{barcode, digit_boxes, smudged};
use crate::figure::{Figure, Widget, digits};
use crate::locale::{Words, say};
use crate::value::Value;
use working::Task;

const TYPED: Opt<Digits> = Opt::new("typed", Digits { base: 11, most: MOST_DIGITS + 1 });
const WEIGHTS: Opt<Sequence> = Opt::new("weights", Sequence { largest: 99, most: MOST_DIGITS + 1 });
/// A check digit is one sign, and X is the last there is.
const MODULUS: Opt<Whole> = Opt::new("modulus", Whole(2, 11));
const SMUDGE: Opt<Whole> = Opt::new("smudge", Whole::ANY);
const CENSUS: Opt<Switch> = Opt::switch("census");
const PLAY: Opt<Switch> = Opt::switch("play");
const SHOW: Opt<Parts> =
    Opt::new("show", Parts(&["barcode", "tables", "working", "census"])).default("barcode, tables, working");

pub(super) static KIND: Kind = Kind {
    options: &[
        &SCHEME.excludes(&["weights", "modulus"]),
        &WEIGHTS,
        &MODULUS,
        &DIGITS,
        &TYPED,
        &SMUDGE,
        &CENSUS,
        &SHOW,
        &PLAY,
        &REVEAL,
    ],
    ..Kind::figure("check-digit", compute)
};

const MISTAKES: [(&str, Mistake); 4] =
    [("single", Mistake::Single), ("swap", Mistake::Swap), ("twin", Mistake::Twin), ("jump", Mistake::Jump)];

/// What a directive is about.
struct Problem {
    rule: Rule,
    /// With the right check digit.
    number: Vec<u8>,
    /// What the task is about: `:typed:`, or else that.
    tested: Vec<u8>,
    task: Task,
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let shown = call.value(&SHOW);
    let problem = Problem::read(call)?;
    let Problem { rule, number, tested, task } = &problem;
    let mut out = problem.values();
    let lookups = match rule {
        Rule::Named(scheme) if shown.contains(&"tables") => tables(*scheme, words),
        _ => Vec::new(),
    };
    let (given, wanted) = match *task {
        Task::Complete => (Figure::drawing(digit_boxes(&number[..number.len() - 1], words)), number.last()),
        Task::Test => (Figure::Statement(say!(words, "check-to-test", number = digits(tested, ""))), None),
        Task::Recover(index) => (Figure::drawing(smudged(tested, index, words)), tested.get(index)),
    };
    match task {
        Task::Complete if shown.contains(&"barcode") && is_barcode(rule) => {
            out.show(Figure::drawing(barcode(number, words)))
        }
        Task::Recover(_) => out.show(given.clone()),
        _ => {}
    }
    out.figures.extend(lookups.clone());
    if shown.contains(&"working") {
        out.figures.extend(working::figures(rule, tested, *task, words));
    }
    if !is_revealed(call) {
        // A smudge leaves no box to write in.
        let boxed = wanted.filter(|_| *task == Task::Complete);
        out.blank = boxed.map(|&digit| Blank { value: digits(&[digit], "").into(), input: None });
    }
    let before_census = out.figures.len();
    if call.flag(&CENSUS) || shown.contains(&"census") {
        out.figures.extend(census_table(rule, words));
    }
    let givens: &[&str] = if *task == Task::Test { &["typed"] } else { &[] };
    conceal(call, &mut out, givens, |figures| {
        [vec![given], lookups, tables_to_fill(&figures[before_census..], 1)].concat()
    });
    if call.flag(&PLAY) {
        out.figures = vec![problem.game(call, std::mem::take(&mut out.figures))?];
    }
    warn_if_empty(call, &SHOW, &mut out);
    Ok(out)
}

fn is_barcode(rule: &Rule) -> bool {
    matches!(rule, Rule::Named(Scheme::Ean13 | Scheme::Upc | Scheme::Isbn13 | Scheme::Ean8))
}

impl Problem {
    fn read(call: &Call) -> Checked<Self> {
        let (known, typed) = match call.get(&SCHEME) {
            Some(scheme) => (known_digits(call, scheme)?, digits_of(call, &TYPED, scheme, 0)?),
            None => (call.get(&DIGITS), call.get(&TYPED)),
        };
        let Some(known) = known.or_else(|| Some(typed.as_ref()?.split_last()?.1.to_vec())) else {
            return call.fail("`check-digit` needs `:digits:`", "add a line such as `:digits: 400638133393`");
        };
        let rule = match call.get(&SCHEME) {
            Some(scheme) => Rule::Named(scheme),
            None => weighted(call, known.len())?,
        };
        if let Some(typed) = &typed {
            check_typed(call, &rule, typed)?;
        }
        let number = [&known[..], &[rule.check_digit(&known)]].concat();
        let mut task = if typed.is_some() { Task::Test } else { Task::Complete };
        let tested = typed.unwrap_or_else(|| number.clone());
        if call.has(&SMUDGE) {
            let first = call.count_from();
            task =
                Task::Recover(call.within(&SMUDGE, Whole(first, first + tested.len() - 1))?.unwrap_or(first) - first);
            if !rule.accepts(&tested) {
                let hint = "a check digit can mend a smudge only in a number that is otherwise right; give `:digits:`";
                return call.refuse(&SMUDGE, "the `:typed:` number fails its check", hint);
            }
        }
        Ok(Self { rule, number, tested, task })
    }

    fn values(&self) -> Computed {
        let Self { rule, number, tested, task } = self;
        let mut out = Computed::default();
        out.set("digit", digits(&number[number.len() - 1..], ""));
        out.set("number", digits(number, ""));
        out.set("accepted", rule.accepts(tested));
        let censuses = MISTAKES.map(|(name, mistake)| (name, rule.census(mistake)));
        let by_kind =
            |value: fn(&Census) -> Value| Value::map(censuses.iter().map(|(name, census)| (*name, value(census))));
        out.set("tried", by_kind(|census| census.tried.into()));
        out.set("caught", by_kind(|census| census.caught.into()));

        let first_release = out.fields.len();
        let terms = || working::given_steps(rule, tested, *task).into_iter().map(|step| step.term);
        let adds = rule.weight(0).is_some();
        out.set("typed", digits(tested, ""));
        out.set("products", adds.then(|| Value::list(terms())));
        out.set("total", adds.then(|| terms().sum::<usize>()));
        // There can be a thousand, and they follow from the scheme.
        out.set("missed", missed(rule)).recording = Recording::Never;
        if let Task::Recover(index) = *task {
            out.set("smudged", digits(&tested[index..=index], ""));
            let candidates = rule.candidates(tested, index);
            out.set("candidates", Value::list(candidates.iter().map(|&digit| digits(&[digit], ""))));
        }
        out.fields[first_release..].iter_mut().for_each(|field| field.since = 2);
        out
    }

    fn game(&self, call: &Call, fallback: Vec<Figure>) -> Checked<Figure> {
        if !is_barcode(&self.rule) {
            let message = "only a barcode can be typed in the page";
            return call.refuse(&PLAY, message, "use `ean13`, `ean8`, `upc` or `isbn13`");
        }
        if !is_revealed(call) {
            let message = "the page would work out what this figure hides";
            return call.refuse(&PLAY, message, "leave it out, or write `:reveal: true`");
        }
        let settings = serde_json::json!({ "number": digits(&self.tested, "") });
        Ok(Figure::Widget(Widget::new("barcode", &settings, fallback)))
    }
}

/// By kind of mistake, what was meant and what was typed.
fn missed(rule: &Rule) -> Value {
    // Every variant of a question asks again.
    static KNOWN: Mutex<BTreeMap<u8, Value>> = Mutex::new(BTreeMap::new());
    let pair = |(meant, typed): &(Vec<u8>, Vec<u8>)| Value::list([digits(meant, ""), digits(typed, "")]);
    let of_kind = |mistake| Value::list(rule.census(mistake).missed.iter().map(pair));
    let all = || Value::map(MISTAKES.map(|(name, mistake)| (name, of_kind(mistake))));
    let Rule::Named(scheme) = rule else { return all() };
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(*scheme as u8).or_insert_with(all).clone()
}

/// The weights are repeated from the left. The check digit counts once, unless they are just enough to give it its own.
fn weighted(call: &Call, known: usize) -> Checked<Rule> {
    let Some(given) = call.get(&WEIGHTS) else {
        return call
            .fail("`check-digit` needs `:scheme:`", "add a line such as `:scheme: ean13`, or your own `:weights:`");
    };
    if given.len() > known + 1 {
        let message = format!("there are {} weights for a number of {} digits", given.len(), known + 1);
        return call.refuse(&WEIGHTS, message, "give one for each digit, or fewer to be repeated");
    }
    let modulus = call.get(&MODULUS).unwrap_or(10);
    let last = given.get(known).copied().unwrap_or(1);
    let weights = given.into_iter().cycle().take(known).chain([last]).collect();
    Rule::weighted(weights, modulus).map(Ok).unwrap_or_else(|| {
        let message = format!("with a weight of {last}, no check digit could complete some numbers");
        call.refuse(&WEIGHTS, message, format!("end with a weight that shares no factor with {modulus}, such as 1"))
    })
}

fn check_typed(call: &Call, rule: &Rule, typed: &[u8]) -> Checked<()> {
    if typed.iter().any(|digit| usize::from(*digit) >= rule.modulus().max(10)) {
        return call.cannot_be(&TYPED, Digits { base: 10, most: MOST_DIGITS + 1 }.expected());
    }
    let is_other_length = matches!(rule, Rule::Weighted { weights, .. } if weights.len() != typed.len());
    if typed.len() < 2 || is_other_length || rule.working(typed).is_none() {
        let hint = "write the digits and then the check digit, which alone may be X";
        return call.refuse(&TYPED, "this is not a whole number of this scheme", hint);
    }
    Ok(())
}

fn census_table(rule: &Rule, words: &Words) -> [Figure; 2] {
    let head = ["check-mistake", "census-tried", "census-caught", "census-missed"].map(|key| say!(words, key));
    let row = |(name, mistake): (&str, Mistake)| {
        let Census { tried, caught, .. } = *rule.census(mistake);
        let counts = [tried, caught, tried - caught].map(|count| words.number(count));
        [words.name("check-mistake", name).into_owned()].into_iter().chain(counts).collect()
    };
    [Figure::labelled(head.into(), MISTAKES.map(row).into()), Figure::Note(say!(words, "check-census-note"))]
}
