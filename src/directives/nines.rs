//! `nines`: casting out nines, and the errors that it misses.

use num_bigint::{BigInt, BigUint};

use super::api::{Call, Computed, Kind, Opt, Pattern};
use super::shared::reveal::{REVEAL, conceal, is_revealed, tables_to_fill};
use crate::codes::nines::{Operation, digit_sums, evaluate, remainder, unnoticed};
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::locale::say;

const LONGEST_SUM: usize = 400;
const HOW_TO_WRITE: &str =
    "write whole numbers with +, - or *, then = and the answer, as `1234 * 567 = 699678`, within 400 characters";

const SUM: Opt<Pattern<Sum>> =
    Opt::new("sum", Pattern { expected: HOW_TO_WRITE, parse: read }).required("1234 * 567 = 699678");

pub(super) static KIND: Kind = Kind { options: &[&SUM, &REVEAL], ..Kind::figure("nines", compute) };

type Terms = Vec<(Operation, BigInt)>;

#[derive(Clone)]
struct Sum {
    terms: Terms,
    claimed: BigInt,
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let Sum { terms, claimed } = call.value(&SUM);
    let result = evaluate(&terms);
    let small: Terms = terms.iter().map(|(operation, number)| (*operation, remainder(number))).collect();
    let left = remainder(&evaluate(&small));
    let right = remainder(&claimed);
    let passes = left == right;
    let correct = result == claimed;

    let row = |number: &BigInt| {
        let sums: Vec<String> = digit_sums(number).iter().map(BigInt::to_string).collect();
        vec![
            words.number(number),
            if sums.is_empty() { number.to_string() } else { sums.join(" → ") },
            remainder(number).to_string(),
        ]
    };
    let head = ["nines-number", "nines-digit-sum", "nines-left-over"].map(|key| say!(words, key));
    let written = |terms: &Terms| {
        let sign = |operation: &Operation| match operation {
            Operation::Add => " + ",
            Operation::Subtract => " − ",
            Operation::Multiply => " × ",
        };
        let parts = terms.iter().enumerate().map(|(place, (operation, number))| {
            format!("{}{}", if place > 0 { sign(operation) } else { "" }, words.number(number))
        });
        parts.collect::<String>()
    };
    let verdict = match (passes, correct) {
        (false, _) => say!(words, "nines-caught"),
        (true, false) => say!(words, "nines-fooled", result = words.number(&result)),
        (true, true) => {
            say!(words, "nines-right", others = words.list(unnoticed(&result).iter().map(|wrong| words.number(wrong))))
        }
    };
    let value = words.number(evaluate(&small));
    let steps = vec![
        say!(words, "nines-small-sum", sum = written(&small), value = value, left = left.to_string()),
        say!(words, "nines-answer", right = right.to_string()),
        verdict,
    ];
    let mut out = Computed::default();
    // As a task, it must not ask whether the sum is right, which passing the test does not show.
    let statement = if is_revealed(call) { "nines-claim" } else { "nines-to-test" };
    out.show(Figure::Statement(say!(words, statement, sum = written(&terms), answer = words.number(&claimed))));
    out.show(Figure::numbers(head.into(), terms.iter().map(|(_, number)| number).chain([&claimed]).map(row).collect()));
    out.show(Figure::Steps(steps));
    conceal(call, &mut out, &[], |figures| [&figures[..1], &tables_to_fill(figures, 1)].concat());
    out.set("passes", passes);
    out.set("correct", correct);
    out.set("left", left);
    out.set("right", right);
    out.set("result", result);
    Ok(out)
}

fn read(typed: &str) -> Option<Sum> {
    let (sum, answer) = typed.split_once('=').filter(|_| typed.len() <= LONGEST_SUM)?;
    let number = |text: &str| {
        let grouped_in_threes = text.trim().split([',', ' ']).skip(1).all(|group| group.len() == 3);
        text.replace([',', ' '], "").parse::<BigUint>().ok().filter(|_| grouped_in_threes).map(BigInt::from)
    };
    let operation = |sign: char| match sign {
        '+' => Some(Operation::Add),
        '-' => Some(Operation::Subtract),
        '*' | 'x' | 'X' | '·' => Some(Operation::Multiply),
        _ => None,
    };
    let operations = [Operation::Add].into_iter().chain(sum.chars().filter_map(operation));
    let terms: Terms = operations
        .zip(sum.split(|c| operation(c).is_some()))
        .map(|(operation, text)| Some((operation, number(text)?)))
        .collect::<Option<_>>()?;
    let answer = answer.trim().strip_prefix('-').map_or_else(|| number(answer), |size| Some(-number(size)?))?;
    (terms.len() > 1).then_some(Sum { terms, claimed: answer })
}
