//! The check digit schemes, as options name them and as tables show them.

use crate::codes::check_digit::Scheme;
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Choice, Digits, Opt};
use crate::figure::Figure;
use crate::locale::{Words, say};

pub(crate) const MOST_DIGITS: usize = 40;

pub(crate) const SCHEME: Opt<Choice<Scheme>> = Opt::new("scheme", Choice(&SCHEMES));
/// The number without its check digit.
pub(crate) const DIGITS: Opt<Digits> = Opt::new("digits", Digits { base: 10, most: MOST_DIGITS });

const SCHEMES: [(&str, Scheme); 6] = [
    ("ean13", Scheme::Ean13),
    ("upc", Scheme::Upc),
    ("isbn10", Scheme::Isbn10),
    ("luhn", Scheme::Luhn),
    ("verhoeff", Scheme::Verhoeff),
    ("damm", Scheme::Damm),
];

pub(crate) fn known_digits(call: &Call, scheme: Scheme) -> Checked<Option<Vec<u8>>> {
    digits_of(call, &DIGITS, scheme, 1)
}

/// An option's digits, which must be as many as the scheme has, less `left_out`.
pub(crate) fn digits_of(
    call: &Call,
    option: &Opt<Digits>,
    scheme: Scheme,
    left_out: usize,
) -> Checked<Option<Vec<u8>>> {
    let Some(digits) = call.get(option) else { return Ok(None) };
    if let Some(wanted) = scheme.length().map(|length| length - left_out)
        && wanted != digits.len()
    {
        let message = format!("`{}` takes {wanted} digits here, not {}", name(scheme), digits.len());
        return call.refuse(option, message, "`:digits:` leaves out the check digit, and `:typed:` includes it");
    }
    Ok(Some(digits))
}

pub(crate) fn name(scheme: Scheme) -> &'static str {
    SCHEMES.iter().find(|(_, known)| *known == scheme).map_or("", |(name, _)| name)
}

/// What Damm's and Verhoeff's schemes are looked up in. The others need no table.
pub(crate) fn tables(scheme: Scheme, words: &Words) -> Vec<Figure> {
    let table = |(key, rows): (&str, Vec<Vec<u8>>)| {
        let numbered =
            |label: String, cells: &[u8]| [label].into_iter().chain(cells.iter().map(u8::to_string)).collect();
        let head = numbered(say!(words, key), &Vec::from_iter(0..10));
        Figure::by_digit(head, rows.iter().enumerate().map(|(row, cells)| numbered(row.to_string(), cells)).collect())
    };
    let keys: &[&str] = if scheme == Scheme::Verhoeff {
        &["check-table-permuted", "check-table-product"]
    } else {
        &["check-table-damm"]
    };
    keys.iter().copied().zip(scheme.tables()).map(table).collect()
}
