//! Puzzles on a grid of cards.

use super::maker::{make, puzzle};
use crate::codes::draws::Draws;
use crate::codes::grid::{Grid, Outcome, Parity, Position, Verdict};
use crate::diagnostic::Checked;
use crate::directives::api::{
    Body, Call, Computed, Declared, Opt, PRACTICE, PartlyShown, Practice, Recording, Text, Variety, Whole,
};
use crate::directives::shared::alphabets::{self, ALPHABET, WORD};
use crate::directives::shared::cards::{
    self, COLOURS, COUNTS, DATA, DIGITS, OF, PALETTE, PARITY, grid_value, position_value,
};
use crate::directives::shared::damage::{AT, BY, COUNT, positions, verdict_name};
use crate::directives::shared::deal::{Variant, tag_of};
use crate::document::{Answer, Item, Task};
use crate::figure::cards::{Cards, Look};
use crate::figure::{AnswerInput, Figure};
use crate::locale::{Words, say};
use crate::typing::{entries, unquoted};
use crate::value::Value;

const WORDS: Opt<Text> = Opt::new("words", Text).translated();

pub(super) const ADD_PARITY: Variety = Variety {
    options: &[&DATA.default("5x5"), &OF.excludes(&["data"]), &COLOURS, &PARITY, &PALETTE, &DIGITS],
    body: ROWS,
    compute: add_parity,
};
pub(super) const FIND_FLIP: Variety = Variety { options: WITH_FLIPS, body: ROWS, compute: find_flip };
pub(super) const DIAGNOSE: Variety = Variety { options: WITH_FLIPS, body: ROWS, compute: diagnose };
pub(super) const DAMAGED_WORD: Variety = Variety {
    options: &[&WORD.excludes(&["words"]), &WORDS, &ALPHABET, &PALETTE, &COUNTS, &AT, &COUNT],
    body: Body::Nothing,
    compute: damaged_word,
};

const ROWS: Body = Body::Rows { excludes: &["data", "of"] };
const WITH_FLIPS: &[&dyn Declared] = &[
    &DATA.default("5x5"),
    &OF.excludes(&["data"]),
    &COLOURS,
    &PARITY,
    &PALETTE,
    &DIGITS,
    &COUNTS,
    &AT.excludes(&["count"]),
    &COUNT,
    &BY,
];

/// The layouts that a puzzle's options allow.
struct Layouts {
    fixed: Option<Grid>,
    size: (usize, usize),
    colours: u8,
    parity: Parity,
    look: Look,
}

/// Which cards of a layout are turned: those of `:at:`, or `:count:` of them, or one of the `usual` numbers.
struct Flips {
    at: Option<Vec<Position>>,
    count: Option<usize>,
    by: Option<usize>,
    usual: &'static [usize],
}

/// A layout as a pupil sees it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turned {
    shown: Grid,
    /// The turned card, if there is just one. Otherwise none is marked, so puzzles that look alike count as one.
    at: Option<Position>,
}

impl Layouts {
    fn read(call: &Call) -> Checked<Self> {
        let fixed = cards::given(call, false)?;
        let size = fixed.as_ref().map_or_else(|| call.value(&DATA), Grid::size);
        let colours = fixed.as_ref().map(Grid::colours).or(cards::colours(call)).unwrap_or(2);
        let look = cards::look(call, colours)?;
        let Some(parity) = look.parity else {
            return call.refuse(&PARITY, "a puzzle needs parity cards", "use `even` or `odd`");
        };
        // Whether odd parity is possible depends only on the size.
        cards::encode(call, &cards::random(size, colours, &mut Draws::new(0u8)), parity)?;
        Ok(Self { fixed, size, colours, parity, look })
    }

    fn whole(&self) -> (usize, usize) {
        (self.size.0 + 1, self.size.1 + 1)
    }

    fn cards(&self) -> usize {
        self.whole().0 * self.whole().1
    }

    fn task(&self, key: &str, words: &Words) -> Task {
        let text =
            |key: &str| format!("{} {}", self.look.rule(self.colours, words), say!(words, key, colours = self.colours));
        Task { text: text(key), in_page: Some(text(&format!("{key}-in-page"))), shared: Vec::new() }
    }

    fn flips(&self, call: &Call, usual: &'static [usize]) -> Checked<Flips> {
        let (rows, columns) = self.whole();
        Ok(Flips {
            at: positions(call, self.whole())?,
            count: call.within(&COUNT, Whole(0, rows * columns))?,
            by: call.within(&BY, Whole(1, usize::from(self.colours) - 1))?,
            usual,
        })
    }

    fn draw(&self, draws: &mut Draws) -> Option<Grid> {
        self.fixed.clone().unwrap_or_else(|| cards::random(self.size, self.colours, draws)).encode(self.parity).ok()
    }

    /// `None` if the turned cards would fool the magician.
    fn draw_turned(&self, flips: &Flips, draws: &mut Draws) -> Option<Turned> {
        let sent = self.draw(draws)?;
        let (rows, columns) = self.whole();
        let count = flips.count.unwrap_or_else(|| flips.usual[draws.below(flips.usual.len())]);
        let at = flips.at.clone().unwrap_or_else(|| draws.positions(count, rows, columns));
        let by = flips.by.unwrap_or_else(|| 1 + draws.below(usize::from(self.colours) - 1));
        let shown = sent.flip(&at, by as u8).ok()?;
        if matches!(shown.outcome(&sent, self.parity), Outcome::Misled | Outcome::Missed) {
            return None;
        }
        Some(Turned { shown, at: if let [only] = at[..] { Some(only) } else { None } })
    }
}

impl Variant for Turned {}
impl Variant for Grid {}

impl Turned {
    /// The cards unmarked for the pupil, and marked for the key. Each blank is a label's key, and what goes there.
    fn puzzle(&self, look: &Look, blanks: &[(&str, Value)], value: Value, text: String, words: &Words) -> Item {
        let unmarked = Figure::drawing(look.cards(&self.shown).draw(words));
        let marked = look.cards(&self.shown).marked(self.at.as_slice());
        let inputs = blanks.iter().map(|(key, right)| AnswerInput::typed(Some(say!(words, key)), right)).collect();
        let answer = Answer::new(value, text, vec![Figure::drawing(marked.draw(words))]);
        let mut item = puzzle(vec![unmarked], inputs, answer);
        item.places.blanks = blanks.iter().map(|(key, _)| say!(words, key)).collect();
        item
    }

    fn only_card(&self) -> Position {
        self.at.expect("the options turn exactly one card")
    }
}

fn add_parity(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let layouts = Layouts::read(call)?;
    let build = |layout: &Grid| {
        let cards = layouts.look.cards(layout);
        let blank = Figure::drawing(Cards { blank_parity: true, ..cards }.draw(words));
        let filled = Figure::drawing(cards.draw(words));
        let mut answer = Answer::new(grid_value(layout), String::new(), vec![filled]);
        answer.in_brief = parity_cards(layout, words);
        puzzle(vec![blank], vec![AnswerInput::cards(layout, &layouts.look, words)], answer)
    };
    let task = layouts.task("puzzle-add-parity", words);
    let mut out = make(call, task, layouts.cards(), |draws| layouts.draw(draws), tag_of, build)?;
    out.fields[0].recording = Recording::Digits;
    if call.value(&PRACTICE) == Practice::Off {
        out.partly_shown.push(PartlyShown::only(call.span_of(&OF), "data"));
    }
    Ok(out)
}

/// The parity cards down the side and along the bottom, as a pupil shades or numbers them.
/// `None` if they are too many to read at a glance.
fn parity_cards(layout: &Grid, words: &Words) -> Option<String> {
    const LONGEST_LINE: usize = 12;
    let mark = |&card: &u8| match card {
        _ if layout.colours() > 2 => char::from(b'0' + card),
        0 => '□',
        _ => '■',
    };
    let side: String = layout.rows().filter_map(<[u8]>::last).map(mark).collect();
    let bottom: String = layout.rows().last()?.iter().map(mark).collect();
    let (rows, columns) = layout.size();
    (rows.max(columns) <= LONGEST_LINE).then(|| say!(words, "puzzle-add-parity-answer", side = side, bottom = bottom))
}

fn find_flip(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let layouts = Layouts::read(call)?;
    require_one_card(call, layouts.whole())?;
    let flips = layouts.flips(call, &[1])?;
    let look = &layouts.look;
    let build = |turned: &Turned| {
        let at = turned.only_card();
        let blanks = [("puzzle-row", (at.0 + look.first).into()), ("puzzle-column", (at.1 + look.first).into())];
        let mut text = look.place(at, words);
        // With more than two colours, finding the card does not yet say what it was.
        let was =
            turned.shown.repair(layouts.parity).rows().nth(at.0).map(|row| row[at.1]).filter(|_| layouts.colours > 2);
        if let Some(was) = was {
            text = say!(words, "puzzle-was-answer", place = text, value = was);
        }
        let mut item = turned.puzzle(look, &blanks, position_value(at, look.first), text, words);
        if let Some(was) = was {
            let faces = look.palette.swatches(layouts.colours, words).into_iter().enumerate();
            let names: Vec<String> = faces.map(|(value, face)| format!("{value} ({})", face.name)).collect();
            item.places.blanks.push(say!(words, "puzzle-was"));
            item.inputs.push(AnswerInput::one_of(Some(say!(words, "puzzle-was")), &names, was.into()));
        }
        item
    };
    let task = layouts.task("puzzle-find-flip", words);
    make(call, task, layouts.cards(), |draws| layouts.draw_turned(&flips, draws), tag_of, build)
}

fn diagnose(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let layouts = Layouts::read(call)?;
    let flips = layouts.flips(call, &[0, 0, 1, 1, 1, 2, 2, 3])?;
    let look = &layouts.look;
    let build = |turned: &Turned| {
        let verdict = turned.shown.diagnose(layouts.parity).verdict();
        let (value, text) = match verdict {
            Verdict::Located(position) => (position_value(position, look.first), look.place(position, words)),
            verdict => (verdict_name(verdict).into(), words.name("puzzle", verdict_name(verdict)).into_owned()),
        };
        let mut puzzle = turned.puzzle(look, &[], value, text, words);
        let verdicts = ["fine", "located", "too-many"];
        let right =
            verdicts.iter().position(|name| *name == verdict_name(verdict)).expect("these are all the verdicts");
        puzzle.places.blanks = ["puzzle-row", "puzzle-column"].map(|key| say!(words, key)).into();
        puzzle.places.choices = verdicts.map(|verdict| words.name("puzzle", verdict).into_owned()).into();
        // Boxes for a position would give the verdict away.
        puzzle.inputs = vec![AnswerInput::one_of(None, &puzzle.places.choices, right)];
        puzzle
    };
    let task = layouts.task("puzzle-diagnose", words);
    make(call, task, layouts.cards(), |draws| layouts.draw_turned(&flips, draws), tag_of, build)
}

fn damaged_word(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let alphabet = alphabets::alphabet(call)?;
    let option = if call.has(&WORD) { &WORD } else { &WORDS };
    let samples;
    let list = match call.typed(option).map(|typed| unquoted(&typed.text)) {
        Some(word) if call.has(&WORD) => vec![word],
        Some(list) if list.contains([',', '[']) => entries(list),
        Some(list) => list.split_whitespace().collect(),
        None if call.has(&ALPHABET) => {
            return call.fail("`puzzle` needs `:words:`", "add a line such as `:words: [CAT, DOG]`");
        }
        None => {
            samples = call.language_data("sample-words");
            samples.split_whitespace().collect()
        }
    };
    let sent: Vec<Grid> =
        list.iter().map(|text| alphabets::encode(call, option, text, &alphabet)).collect::<Checked<_>>()?;
    let (Some(shortest), Some(longest)) = (sent.iter().map(Grid::size).min(), sent.iter().map(Grid::size).max()) else {
        return call.refuse(&WORDS, "there are no words here", "write a list, as `[CAT, DOG]`");
    };
    require_one_card(call, shortest)?;
    let at = positions(call, shortest)?;
    let look = Look { digits: true, ..cards::look(call, 2)? };
    let draw = |draws: &mut Draws| {
        let sent = &sent[draws.below(sent.len())];
        // Among the data cards, so that the word really arrives wrong.
        let at = at.clone().unwrap_or_else(|| draws.positions(1, sent.size().0 - 1, sent.size().1 - 1));
        let shown = sent.flip(&at, 1).ok()?;
        (shown.outcome(sent, Parity::Even) == Outcome::Repaired).then_some(Turned { shown, at: Some(at[0]) })
    };
    let word_of = |turned: &Turned| alphabets::letters(&alphabet, &turned.shown.repair(Parity::Even)).concat();
    let build = |turned: &Turned| {
        let word = word_of(turned);
        let text = format!("{word} ({})", look.place(turned.only_card(), words));
        turned.puzzle(&look, &[("puzzle-word", word.as_str().into())], word.into(), text, words)
    };
    let text = format!("{} {}", look.rule(2, words), say!(words, "puzzle-damaged-word", width = alphabet.width()));
    let task = Task { text, in_page: None, shared: vec![alphabets::alphabet_table(&alphabet)] };
    make(call, task, longest.0 * longest.1, draw, |turned| tag_of(&word_of(turned)), build)
}

fn require_one_card(call: &Call, size: (usize, usize)) -> Checked<()> {
    let option: &dyn Declared = if call.get(&COUNT).is_some_and(|count| count != 1) {
        &COUNT
    } else if positions(call, size)?.is_some_and(|at| at.len() != 1) {
        &AT
    } else {
        return Ok(());
    };
    let message = format!("with this `:{}:` there is no one right answer", option.name());
    call.refuse(option, message, "change only one card, or use `:kind: diagnose`")
}
