//! What every possible set of k changed cards does to a layout, counted without trying any.
//!
//! A pattern is missed when it is itself a layout with all sums zero. It is pointed at when it is one
//! card away from such a layout. So everything follows from the number of those layouts by weight,
//! which MacWilliams' identity gives from the much smaller family "card (i, j) = u_i + v_j".

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::counting::{binomials, krawtchouk};

/// The patterns of one number of flips.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub tried: BigInt,
    /// Those that make some line wrong.
    pub caught: BigInt,
    /// Those that make exactly one row and one column wrong.
    pub pointed: BigInt,
    /// Those that leave every line right.
    pub missed: BigInt,
}

/// The tallies for 0 to `most_flips` flips on a whole layout, parity cards included.
///
/// # Panics
/// If the layout is smaller than 2 x 2 or has fewer than two colours.
pub fn census(rows: usize, columns: usize, colours: u8, most_flips: usize) -> Vec<Tally> {
    assert!(rows >= 2 && columns >= 2 && colours >= 2, "a whole layout");
    let cards = rows * columns;
    let q = usize::from(colours);
    let hidden = hidden_by_weight(rows, columns, colours, most_flips + 1);
    let tried = krawtchouk(cards, 0, colours, most_flips);
    let tally = |(k, tried): (usize, BigInt)| {
        // The one card that differs from a hidden pattern is added to it, recoloured, or dropped.
        let mut pointed = &hidden[k] * (k * (q - 2)) + &hidden[k + 1] * (k + 1);
        if k > 0 {
            pointed += &hidden[k - 1] * ((cards + 1).saturating_sub(k) * (q - 1));
        }
        Tally { caught: &tried - &hidden[k], tried, pointed, missed: hidden[k].clone() }
    };
    tried.into_iter().enumerate().map(tally).collect()
}

/// How many of the layouts "u_i + v_j" have each number of zero cards.
type ZeroCounts = BTreeMap<usize, BigInt>;

/// The number of patterns of each weight whose lines all sum to zero.
fn hidden_by_weight(rows: usize, columns: usize, colours: u8, up_to: usize) -> Vec<BigInt> {
    if colours == 2 {
        return transform(&two_colour_zeros(rows, columns), rows, columns, 2, up_to);
    }
    // A hidden pattern has at least two cards in any line that it touches, so it spans at most
    // `reach` rows and columns, and the count is a polynomial of that degree in each.
    let reach = (up_to / 2).max(1);
    let table = many_colour_zeros(rows.min(reach), columns.min(reach), colours);
    let row_weights = interpolation(rows, reach);
    let column_weights = interpolation(columns, reach);
    let mut hidden = vec![BigInt::zero(); up_to + 1];
    for (r, row_weight) in &row_weights {
        for (c, column_weight) in &column_weights {
            let weight = row_weight * column_weight;
            for (total, small) in hidden.iter_mut().zip(transform(&table[*r][*c], *r, *c, colours, up_to)) {
                *total += small * &weight;
            }
        }
    }
    hidden
}

fn transform(zeros: &ZeroCounts, rows: usize, columns: usize, colours: u8, up_to: usize) -> Vec<BigInt> {
    let cards = rows * columns;
    let mut sums = vec![BigInt::zero(); up_to + 1];
    for (zero_cards, count) in zeros {
        for (sum, term) in sums.iter_mut().zip(krawtchouk(cards, cards - zero_cards, colours, up_to)) {
            *sum += term * count;
        }
    }
    let layouts = BigInt::from(colours).pow((rows + columns) as u32);
    sums.into_iter().map(|sum| sum / &layouts).collect()
}

fn two_colour_zeros(rows: usize, columns: usize) -> ZeroCounts {
    let column_choices = binomials(columns, columns);
    let mut zeros = ZeroCounts::new();
    for (i, row_choice) in binomials(rows, rows).iter().enumerate() {
        for (j, column_choice) in column_choices.iter().enumerate() {
            *zeros.entry(i * j + (rows - i) * (columns - j)).or_default() += row_choice * column_choice;
        }
    }
    zeros
}

/// The zero counts of every size up to `rows` x `columns`.
///
/// Their generating function is the q-th power of the one-colour series, and the usual recurrence for
/// a power of a series gives each entry from the smaller ones.
fn many_colour_zeros(rows: usize, columns: usize, colours: u8) -> Vec<Vec<ZeroCounts>> {
    let choose: Vec<_> = (0..=rows.max(columns)).map(|n| binomials(n, n)).collect();
    let no_rows = |c: usize| ZeroCounts::from([(0, BigInt::from(colours).pow(c as u32))]);
    let mut table = vec![(0..=columns).map(no_rows).collect::<Vec<_>>()];
    for r in 1..=rows {
        table.push(Vec::new());
        for c in 0..=columns {
            if c < r && r <= columns {
                let mirrored = table[c][r].clone();
                table[r].push(mirrored);
                continue;
            }
            let mut sums = vec![BigInt::zero(); r * c + 1];
            for (i, j) in (0..=r).flat_map(|i| (0..=c).map(move |j| (i, j))).skip(1) {
                let factor = &choose[r][i] * &choose[c][j] * (i64::from(colours) * i as i64 - (r - i) as i64);
                for (zero_cards, count) in &table[r - i][c - j] {
                    sums[zero_cards + i * j] += count * &factor;
                }
            }
            let counts = sums.into_iter().map(|sum| sum / r).enumerate();
            table[r].push(counts.filter(|(_, count)| !count.is_zero()).collect());
        }
    }
    table
}

/// The weights that give a polynomial's value at `n` from its values at `0..=degree`.
fn interpolation(n: usize, degree: usize) -> Vec<(usize, BigInt)> {
    if n <= degree {
        return vec![(n, BigInt::one())];
    }
    let weight = |(at, choices): (usize, BigInt)| {
        let size = choices * &binomials(n - at - 1, degree - at)[degree - at];
        (at, if (degree - at).is_multiple_of(2) { size } else { -size })
    };
    binomials(n, degree).into_iter().enumerate().map(weight).collect()
}
