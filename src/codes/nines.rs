//! Casting out nines.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

/// An operation that casting out nines can check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// +
    Add,
    /// -
    Subtract,
    /// *, which binds tighter than the others.
    Multiply,
}

/// The value of a sum, given as each number with the operation before it. The first is added to zero.
pub fn evaluate(terms: &[(Operation, BigInt)]) -> BigInt {
    let mut total = BigInt::zero();
    let mut product = BigInt::zero();
    for (operation, number) in terms {
        match operation {
            Operation::Multiply => product *= number,
            Operation::Add | Operation::Subtract => {
                total += product;
                product = if *operation == Operation::Add { number.clone() } else { -number };
            }
        }
    }
    total + product
}

/// What is left, from 0 to 8, when the nines are cast out.
pub fn remainder(number: &BigInt) -> BigInt {
    number.mod_floor(&BigInt::from(9))
}

/// The sum of a number's digits, the sum of that sum's digits, and so on until one digit is left.
pub fn digit_sums(number: &BigInt) -> Vec<BigInt> {
    let next = |number: &BigInt| {
        let digits = number.magnitude().to_radix_le(10);
        (digits.len() > 1).then(|| digits.into_iter().map(BigInt::from).sum())
    };
    std::iter::successors(next(number), next).collect()
}

/// Wrong answers that pass the same test as `right`: two digits swapped, and a slip by a multiple of nine.
pub fn unnoticed(right: &BigInt) -> Vec<BigInt> {
    let mut digits = right.magnitude().to_radix_le(10);
    let swap_at =
        (1..digits.len()).find(|&at| digits[at] != digits[at - 1] && (digits[at - 1] != 0 || at + 1 < digits.len()));
    let swapped = swap_at.and_then(|at| {
        digits.swap(at, at - 1);
        BigInt::from_radix_le(right.sign(), &digits, 10)
    });
    let mut nine_more = right + 9;
    if swapped.as_ref() == Some(&nine_more) {
        nine_more = right + 90;
    }
    swapped.into_iter().chain([nine_more]).collect()
}
