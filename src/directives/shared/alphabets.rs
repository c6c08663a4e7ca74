//! Words as rows of cards.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::cards::{self, LONGEST_SIDE};
use crate::codes::grid::{Grid, Parity};
use crate::codes::word::{Alphabet, WordError};
use crate::diagnostic::{Checked, Fault};
use crate::directives::api::{Call, Opt, Text};
use crate::figure::{Figure, Table, digits};

pub(crate) const WORD: Opt<Text> = Opt::new("word", Text).translated();
pub(crate) const ALPHABET: Opt<Text> = Opt::new("alphabet", Text).translated();

/// Stands for a code that no letter has.
const NO_LETTER: &str = "□";

/// Composed, so that an accent is the same letter however it was encoded.
fn composed(text: &str) -> String {
    text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect()
}

/// `:alphabet:`, or else the language's own.
pub(crate) fn alphabet(call: &Call) -> Checked<Alphabet> {
    let typed = call.typed(&ALPHABET).map_or("", |typed| &typed.text);
    if typed.starts_with('[') && typed.ends_with(']') && typed.contains(',') {
        let hint = "write its letters with nothing between them, as `AB`; in quotes if brackets are among them";
        return call.refuse(&ALPHABET, "an alphabet is not a list", hint);
    }
    let letters = composed(&call.get(&ALPHABET).unwrap_or_else(|| call.language_data("alphabet")));
    Alphabet::new(letters.graphemes(true)).or_else(|error| match error {
        WordError::Repeated(place) => {
            let letter = letters.graphemes(true).nth(place).unwrap_or_default();
            let hint = "write each letter once, with nothing between them";
            call.refuse(&ALPHABET, format!("`{letter}` is in the alphabet twice"), hint)
        }
        _ => {
            let hint = "write them in order, in quotes if the first is a space: \" ABC\"";
            call.refuse(&ALPHABET, "an alphabet needs at least two letters", hint)
        }
    })
}

/// A word's whole layout. `word` is a slice of the value of `option`, or oddrow's own text.
pub(crate) fn encode(call: &Call, option: &Opt<Text>, word: &str, alphabet: &Alphabet) -> Checked<Grid> {
    let letters: Vec<(&str, String)> = word.graphemes(true).map(|typed| (typed, composed(typed))).collect();
    let most = LONGEST_SIDE * LONGEST_SIDE;
    if letters.len() * alphabet.width() > most {
        let message = format!("this word needs more cards than the limit of {most}");
        return call.refuse(option, message, "split it into several");
    }
    match alphabet.encode(letters.iter().map(|(_, letter)| letter.as_str())) {
        Ok(data) => cards::encode(call, &data, Parity::Even),
        Err(WordError::Unknown(place)) => {
            let (typed, letter) = &letters[place];
            let span = call.typed(option).map_or(call.span, |value| value.span_of(typed));
            let hint = if alphabet.letters().any(|known| known == letter.to_uppercase()) {
                format!("write it in capitals: `{}`", word.to_uppercase())
            } else {
                let known: String = alphabet.letters().collect();
                format!("the alphabet is \"{known}\"; give another with `:alphabet:`")
            };
            Err(Fault::error(span, format!("`{letter}` is not in the alphabet")).hint(hint).into())
        }
        Err(_) => call.refuse(option, "a word needs at least one letter", "write one, as `NEPAL`"),
    }
}

/// The letters that a whole layout spells.
pub(crate) fn letters<'a>(alphabet: &'a Alphabet, layout: &Grid) -> Vec<&'a str> {
    let decoded = layout.data().map(|data| alphabet.decode(&data)).unwrap_or_default();
    decoded.into_iter().map(|letter| letter.unwrap_or(NO_LETTER)).collect()
}

pub(crate) fn visible(letter: &str) -> String {
    if letter == " " { "␣" } else { letter }.into()
}

/// Each letter beside its bits, read down the columns.
pub(crate) fn alphabet_table(alphabet: &Alphabet) -> Figure {
    let letters: Vec<&str> = alphabet.letters().collect();
    let height = letters.len().div_ceil(if alphabet.width() > 5 { 6 } else { 8 }).max(2);
    let cell = |code: usize| {
        letters.get(code).map(|letter| format!("{}\u{a0}\u{a0}{}", digits(&alphabet.bits(code), ""), visible(letter)))
    };
    let columns = letters.len().div_ceil(height);
    let row = |row: usize| (0..columns).map(|column| cell(column * height + row).unwrap_or_default()).collect();
    Figure::Table(Table::of_text(Vec::new(), (0..height).map(row).collect(), |_| false))
}
