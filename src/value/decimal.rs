//! Fractions as decimals, and back.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

/// Past this power of ten, reading a number would only fill the memory.
const LARGEST_EXPONENT: u32 = 1000;

pub(crate) fn power_of_ten(exponent: i32) -> BigRational {
    BigRational::from(BigInt::from(10)).pow(exponent)
}

/// With exactly this many places. A half is rounded away from zero, as schools do.
pub(crate) fn fixed(number: &BigRational, places: usize) -> String {
    let scaled = (number * power_of_ten(places as i32)).round().to_integer();
    let digits = format!("{:0>width$}", scaled.magnitude().to_string(), width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    format!("{}{whole}{}{fraction}", if scaled.is_negative() { "-" } else { "" }, if places > 0 { "." } else { "" })
}

/// To this many significant digits with no zeros at the end, but with the whole part complete.
pub(crate) fn significant(number: &BigRational, digits: usize) -> String {
    let length = |whole: BigInt| whole.magnitude().to_string().len();
    let places = match number.abs() {
        size if size.is_zero() => 0,
        size if size.to_integer().is_zero() => digits + length(size.recip().ceil().to_integer() - 1) - 1,
        size => digits.saturating_sub(length(size.to_integer())),
    };
    fixed(number, places.max(1)).trim_end_matches('0').trim_end_matches('.').into()
}

/// `12`, `-0.25` or `1e-3`, exactly.
pub(crate) fn parse(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i32 = exponent.parse().ok().filter(|exponent: &i32| exponent.unsigned_abs() <= LARGEST_EXPONENT)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) || whole.contains('_') {
        return None;
    }
    let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
    Some(power_of_ten(exponent - i32::try_from(fraction.len()).ok()?) * digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fraction(top: i64, bottom: i64) -> BigRational {
        BigRational::new(top.into(), bottom.into())
    }

    #[test]
    fn decimals_are_read_exactly() {
        assert_eq!(["-0.25", ".5", "12e-1"].map(parse), [fraction(-1, 4), fraction(1, 2), fraction(6, 5)].map(Some));
        assert!(["", ".", "1.-5", "1_0", "inf", "1e9999"].into_iter().all(|text| parse(text).is_none()));
    }

    #[test]
    fn decimals_are_written_with_halves_away_from_zero() {
        let written = [fraction(201, 200), fraction(-1, 8), fraction(-1, 1000)].map(|number| fixed(&number, 2));
        assert_eq!(written, ["1.01", "-0.13", "0.00"]);
        let written = [fraction(2, 3), fraction(1, 300), fraction(1, 10), fraction(20_001, 2)]
            .map(|number| significant(&number, 3));
        assert_eq!(written, ["0.667", "0.00333", "0.1", "10000.5"]);
    }
}
