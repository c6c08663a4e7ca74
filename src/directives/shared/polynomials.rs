//! Weight enumerators and matrices, as maths.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use crate::figure::{Figure, Formula, digits};
use crate::locale::Words;

/// As maths while it fits a line, and as plain rows after that.
pub(crate) fn matrix_figure(rows: &[Vec<u8>]) -> Figure {
    let lines = |between: &str| rows.iter().map(|row| digits(row, between)).collect::<Vec<_>>();
    if rows[0].len() > 16 {
        return Figure::Listing {
            language: String::new(),
            code: lines(if rows[0].len() > 36 { "" } else { " " }).join("\n"),
        };
    }
    formula(format!("G = \\begin{{pmatrix}} {} \\end{{pmatrix}}", lines(" & ").join(" \\\\ ")))
}

pub(crate) fn enumerator(name: &str, weights: &[BigInt], words: &Words) -> Figure {
    polynomial(name, &weights.iter().map(|count| (count.clone(), BigInt::one())).collect::<Vec<_>>(), words)
}

/// Coefficients are fractions. A long polynomial is broken into aligned lines.
pub(crate) fn polynomial(name: &str, coefficients: &[(BigInt, BigInt)], words: &Words) -> Figure {
    const LINE: usize = 50;
    let number = |number: &BigInt| {
        words
            .number(number.abs())
            .chars()
            .map(|c| match c {
                '0'..='9' => c.to_string(),
                ',' | '.' => format!("{{{c}}}"),
                _ => "\\,".into(),
            })
            .collect::<String>()
    };
    let mut terms = String::new();
    let mut used = 0;
    for (power, (count, share)) in coefficients.iter().enumerate().filter(|(_, (count, _))| !count.is_zero()) {
        let room = words.number(count).chars().count() + 5;
        used += room;
        if used > LINE && !terms.is_empty() {
            terms += " \\\\ &\\quad ";
            used = room;
        }
        terms += if count.is_negative() {
            " - "
        } else if power > 0 {
            " + "
        } else {
            ""
        };
        if !share.is_one() {
            terms += &format!("\\tfrac{{{}}}{{{}}}", number(count), number(share));
        } else if power == 0 || !count.abs().is_one() {
            terms += &number(count);
        }
        terms += &match power {
            0 => String::new(),
            1 => "x".into(),
            _ => format!("x^{{{power}}}"),
        };
    }
    formula(if terms.contains('&') {
        format!("\\begin{{aligned}} {name}(x) &= {terms} \\end{{aligned}}")
    } else {
        format!("{name}(x) = {terms}")
    })
}

fn formula(latex: String) -> Figure {
    Formula::new(latex.clone(), true).map_or(Figure::Listing { language: String::new(), code: latex }, Figure::Formula)
}
