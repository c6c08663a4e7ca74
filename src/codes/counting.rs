//! Binomials and Krawtchouk polynomials, in exact integers.

use num_bigint::BigInt;
use num_traits::{One, Zero};

/// C(n, k) for k in `0..=up_to`.
pub(super) fn binomials(n: usize, up_to: usize) -> Vec<BigInt> {
    krawtchouk(n, 0, 2, up_to)
}

/// The coefficients of z^0 to z^up_to in (1 - z)^x (1 + (q - 1) z)^(n - x).
pub(super) fn krawtchouk(n: usize, x: usize, q: u8, up_to: usize) -> Vec<BigInt> {
    let n = n as i64;
    let x = x as i64;
    let q = i64::from(q);
    let mut values = vec![BigInt::one()];
    for k in 0..up_to as i64 {
        if k >= n {
            values.push(BigInt::zero());
            continue;
        }
        let mut next = &values[k as usize] * ((n - k) * (q - 1) + k - q * x);
        if k > 0 {
            next -= &values[k as usize - 1] * ((q - 1) * (n - k + 1));
        }
        values.push(next / (k + 1));
    }
    values
}
