//! The test cases that `:tests:` generates. Records hold a hash of them, so they and their order must not change.
//!
//! Each set has plain cases, and then those that catch a plausible wrong program: see `tests/cases/exercise/wrong-*`.

use serde_json::{Value as Json, json};

use crate::codes::draws::Draws;
use crate::codes::grid::{Grid, Parity, Position, Verdict};
use crate::diagnostic::Checked;
use crate::directives::api::Call;
use crate::directives::shared::{alphabets, cards};
use crate::python::{Given, TestCase, Tests};

/// Fixed, so that editing an exercise's prose cannot change its cases.
const PLAIN_SEED: u8 = 1;
const TRAP_SEED: u8 = 2;

/// It is given `:function:`.
pub(super) type Generate = fn(&Call, Option<String>) -> Checked<Tests>;

pub(super) const GENERATORS: [(&str, Generate); 3] =
    [("diagnose", diagnose), ("damaged-word", damaged_word), ("odd-row", odd_row)];

fn diagnose(call: &Call, function: Option<String>) -> Checked<Tests> {
    // Two in a row, two in a column, two apart, and three in a row, a column and a diagonal.
    const TOO_MANY: [&[Position]; 6] = [
        &[(1, 0), (1, 2)],
        &[(0, 1), (2, 1)],
        &[(0, 0), (2, 3)],
        &[(1, 0), (1, 1), (1, 3)],
        &[(0, 2), (1, 2), (2, 2)],
        &[(0, 0), (1, 1), (2, 2)],
    ];
    let mut draws = Draws::new(PLAIN_SEED);
    let mut shown = Vec::new();
    // The second is not square, which shows up rows taken for columns.
    for size in [(3, 3), (2, 4)] {
        let layout = random_layout(call, size, &mut draws)?;
        shown.extend(single_flips(&layout).chain(flipped(&layout, &TOO_MANY)));
    }
    let earlier_count = shown.len();

    // Other sizes, turned corners, and longer runs of turned cards.
    let mut draws = Draws::new(TRAP_SEED);
    for size in [(5, 5), (6, 2), (1, 1), (2, 7)] {
        let mut patterns = vec![vec![], vec![(0, 0)], vec![(0, size.1)], vec![(size.0, 0)], vec![size]];
        for count in 4..=6 {
            patterns.push((0..count).map(|column| (1, column)).collect());
            patterns.push((0..count).map(|row| (row, 1)).collect());
            patterns.push((0..count).map(|line| (line, line)).collect());
        }
        shown.extend(flipped(&random_layout(call, size, &mut draws)?, &patterns));
    }
    let cases = shown.iter().map(diagnosis_case).collect();
    Ok(Tests { function: function.or(Some("diagnose".into())), cases, earlier_count })
}

fn damaged_word(call: &Call, function: Option<String>) -> Checked<Tests> {
    let alphabet = alphabets::alphabet(call)?;
    let mut draws = Draws::new(PLAIN_SEED);
    let mut cases = Vec::new();
    for (place, word) in call.language_data("sample-words").split_whitespace().take(8).enumerate() {
        let layout = alphabets::encode(call, &alphabets::WORD, word, &alphabet)?;
        let shown: Vec<Grid> = single_flips(&layout).collect();
        let picked = if place == 0 { (0..shown.len()).collect() } else { draws.distinct(1, shown.len()) };
        cases.extend(picked.into_iter().map(|at| grid_case(&shown[at], word.into())));
    }
    let earlier_count = cases.len();

    // Words shorter and longer than a row is wide, which between them use every letter.
    let mut letters: Vec<&str> = alphabet.letters().filter(|letter| letter.chars().all(char::is_alphabetic)).collect();
    if letters.is_empty() {
        letters = alphabet.letters().collect();
    }
    Draws::new(TRAP_SEED).shuffle(&mut letters);
    let mut letters = letters.into_iter().cycle();
    let width = alphabet.width();
    for length in [3, 1, 2, 6, 7, 9, 12] {
        let word: String = letters.by_ref().take(length).collect();
        let layout = alphabets::encode(call, &alphabets::WORD, &word, &alphabet)?;
        let flips: [&[Position]; 5] = [&[(0, width - 1)], &[(length - 1, 0)], &[(length, 0)], &[(length, width)], &[]];
        cases.extend(flipped(&layout, &flips).iter().map(|shown| grid_case(shown, word.as_str().into())));
    }
    Ok(Tests { function: function.or(Some("read_damaged".into())), cases, earlier_count })
}

fn odd_row(call: &Call, function: Option<String>) -> Checked<Tests> {
    const EVEN: [usize; 6] = [0, 6, 2, 4, 6, 0];
    let mut draws = Draws::new(PLAIN_SEED);
    let mut shown = Vec::new();
    for row in [Some(2), None, Some(0), Some(5), Some(3), Some(1), None, Some(4)] {
        let layout = random_layout(call, (5, 5), &mut draws)?;
        shown.push(row.and_then(|row| layout.flip(&[(row, draws.below(6))], 1).ok()).unwrap_or(layout));
    }
    let earlier_count = shown.len();

    // Each odd count in each row, among even counts that run from none of the cards to all.
    let mut all_counts = vec![EVEN, [0; 6]];
    for (row, odd) in (0..EVEN.len()).flat_map(|row| [(row, 1), (row, 3), (row, 5)]) {
        let mut counts = EVEN;
        counts[row] = odd;
        all_counts.push(counts);
    }
    let row_of = |count: usize| (0..EVEN.len()).map(|column| u8::from(column < count)).collect();
    shown.extend(all_counts.into_iter().filter_map(|counts| Grid::new(counts.map(row_of).into(), 2).ok()));
    let cases = shown.iter().map(|shown| odd_row_case(call, shown, function.is_some())).collect();
    Ok(Tests { function, cases, earlier_count })
}

fn random_layout(call: &Call, size: (usize, usize), draws: &mut Draws) -> Checked<Grid> {
    cards::encode(call, &cards::random(size, 2, draws), Parity::Even)
}

/// The layout untouched, and then with each single card turned.
fn single_flips(layout: &Grid) -> impl Iterator<Item = Grid> {
    let (rows, columns) = layout.size();
    let positions = (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)));
    [layout.clone()].into_iter().chain(positions.filter_map(|position| layout.flip(&[position], 1).ok()))
}

/// The layout with each pattern of cards turned, less the patterns that do not fit it.
fn flipped(layout: &Grid, patterns: &[impl AsRef<[Position]>]) -> Vec<Grid> {
    patterns.iter().filter_map(|pattern| layout.flip(pattern.as_ref(), 1).ok()).collect()
}

fn rows(layout: &Grid) -> Vec<Vec<u8>> {
    layout.rows().map(Into::into).collect()
}

fn grid_case(layout: &Grid, expect: Json) -> TestCase {
    TestCase { given: Given::Args(vec![rows(layout).into()]), expect, cards: Some(rows(layout)) }
}

fn diagnosis_case(shown: &Grid) -> TestCase {
    let expect = match shown.diagnose(Parity::Even).verdict() {
        Verdict::Fine => json!("fine"),
        Verdict::Located(position) => json!(position),
        Verdict::TooMany => json!("too many"),
    };
    grid_case(shown, expect)
}

fn odd_row_case(call: &Call, shown: &Grid, calls_function: bool) -> TestCase {
    let counts = shown.row_sums();
    let odd = shown.diagnose(Parity::Even).odd_rows.first().copied();
    let (given, expect) = if calls_function {
        (Given::Args(vec![counts.into()]), odd.map(Json::from))
    } else {
        let input = counts.iter().map(usize::to_string).collect();
        (Given::Input(input), odd.map(|row| (row + call.count_from()).to_string().into()))
    };
    TestCase { given, expect: expect.unwrap_or("none".into()), cards: Some(rows(shown)) }
}
