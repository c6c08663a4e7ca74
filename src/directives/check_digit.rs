//! `check-digit`: the working for six schemes, and the mistakes that each one catches.

use super::api::{Blank, Call, Computed, Digits, Kind, Opt, Switch};
use super::shared::parts::Parts;
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use super::shared::schemes::{DIGITS, MOST_DIGITS, SCHEME, digits_of, known_digits, name, tables};
use crate::codes::check_digit::{Mistake, Scheme, Step};
use crate::diagnostic::Checked;
use crate::figure::bars::{barcode, digit_boxes};
use crate::figure::{Figure, digits};
use crate::locale::{Words, say};
use crate::value::Value;

const TYPED: Opt<Digits> = Opt::new("typed", Digits { base: 11, most: MOST_DIGITS + 1 });
const CENSUS: Opt<Switch> = Opt::switch("census");
const SHOW: Opt<Parts> =
    Opt::new("show", Parts(&["barcode", "tables", "working", "census"])).default("barcode, tables, working");

pub(super) static KIND: Kind = Kind {
    options: &[&SCHEME.required("ean13"), &DIGITS, &TYPED, &CENSUS, &SHOW, &REVEAL],
    ..Kind::figure("check-digit", compute)
};

const MISTAKES: [(&str, Mistake); 4] =
    [("single", Mistake::Single), ("swap", Mistake::Swap), ("twin", Mistake::Twin), ("jump", Mistake::Jump)];

fn compute(call: &Call) -> Checked<Computed> {
    let (words, scheme) = (call.words(), call.value(&SCHEME));
    let typed = typed_number(call, scheme)?;
    let Some(known) = known_digits(call, scheme)?.or_else(|| Some(typed.as_ref()?.split_last()?.1.to_vec())) else {
        return call.fail("`check-digit` needs `:digits:`", "add a line such as `:digits: 400638133393`");
    };
    let digit = scheme.check_digit(&known);
    let number = [&known[..], &[digit]].concat();
    let tested = typed.as_ref().unwrap_or(&number);

    let mut out = Computed::default();
    out.set("digit", digits(&[digit], ""));
    out.set("number", digits(&number, ""));
    out.set("accepted", scheme.accepts(tested));
    let shown = call.value(&SHOW);
    if shown.contains(&"barcode") && matches!(scheme, Scheme::Ean13 | Scheme::Upc) && typed.is_none() {
        out.show(Figure::drawing(barcode(&number, words)));
    }
    if shown.contains(&"tables") {
        out.figures.extend(tables(scheme, words));
    }
    if shown.contains(&"working") {
        out.figures.extend(working(scheme, tested, typed.is_some(), words));
    }

    let counts = MISTAKES.map(|(name, mistake)| (name, scheme.census(mistake)));
    out.set("tried", Value::map(counts.map(|(name, (tried, _))| (name, tried))));
    out.set("caught", Value::map(counts.map(|(name, (_, caught))| (name, caught))));

    let mut problem = vec![match &typed {
        Some(typed) => Figure::Statement(say!(words, "check-to-test", number = digits(typed, ""))),
        None => Figure::drawing(digit_boxes(&known, words)),
    }];
    if shown.contains(&"tables") {
        problem.extend(tables(scheme, words));
    }
    if typed.is_none() && !call.flag(&REVEAL) {
        out.blank = Some(Blank { value: digits(&[digit], "").into(), entry: None });
    }
    let before_census = out.figures.len();
    if call.flag(&CENSUS) || shown.contains(&"census") {
        let head = ["check-mistake", "census-tried", "census-caught", "census-missed"].map(|key| say!(words, key));
        let row = |(name, (tried, caught)): (&str, (usize, usize))| {
            [words.name("check-mistake", name).into_owned()]
                .into_iter()
                .chain([tried, caught, tried - caught].map(|count| words.number(count)))
                .collect()
        };
        out.show(Figure::labelled(head.into(), counts.map(row).into()));
        out.show(Figure::Note(say!(words, "check-census-note")));
    }
    conceal(call, &mut out, |figures| [problem, tables_to_fill(&figures[before_census..], 1)].concat());
    Ok(out)
}

fn typed_number(call: &Call, scheme: Scheme) -> Checked<Option<Vec<u8>>> {
    let Some(typed) = digits_of(call, &TYPED, scheme, 0)? else { return Ok(None) };
    if typed.iter().any(|digit| usize::from(*digit) >= scheme.modulus()) {
        return call.cannot_be(&TYPED, Digits { base: 10, most: MOST_DIGITS + 1 }.expected());
    }
    if typed.len() < 2 || scheme.working(&typed).is_none() {
        let hint = "write the digits and then the check digit, which alone may be X";
        return call.refuse(&TYPED, "this is not a whole number of this scheme", hint);
    }
    Ok(Some(typed))
}

/// The table and the steps: testing a whole number, or finding its last digit.
fn working(scheme: Scheme, number: &[u8], testing: bool, words: &Words) -> [Figure; 2] {
    let all: Vec<Step> = scheme.working(number).unwrap_or_default();
    let used = &all[..all.len() - usize::from(!testing)];
    let line = |key: &str, cells: Vec<String>| [vec![say!(words, key)], cells].concat();
    let digit_line = line("check-row-digit", number[..used.len()].iter().map(|&digit| digits(&[digit], "")).collect());
    let terms = used.iter().map(|step| step.term.to_string()).collect();
    let states = line("check-row-state", used.iter().map(|step| step.state.to_string()).collect());
    let weights: Option<Vec<String>> =
        (0..used.len()).map(|at| Some(format!("×{}", scheme.weight(number.len() - 1 - at)?))).collect();
    let (last, whole) = (digits(&number[number.len() - 1..], ""), digits(number, ""));
    let state = used.last().map_or(0, |step| step.state);
    let mut steps = vec![say!(words, &format!("check-rule-{}", name(scheme)))];
    let rows = match weights {
        Some(weights) => {
            steps.push(say!(
                words,
                "check-total",
                total = used.iter().map(|step| step.term).sum::<usize>(),
                modulus = scheme.modulus(),
                left = state
            ));
            vec![line("check-row-weight", weights), line("check-row-term", terms)]
        }
        None => {
            steps.push(say!(words, "check-state", state = state));
            if scheme == Scheme::Damm { vec![states] } else { vec![line("check-row-permuted", terms), states] }
        }
    };
    steps.push(match (testing, state) {
        (false, _) => say!(words, "check-found", digit = last, number = whole),
        (true, 0) => say!(words, "check-accepted", number = whole),
        (true, _) => say!(words, "check-refused", number = whole),
    });
    [Figure::by_digit(digit_line, rows), Figure::Steps(steps)]
}
