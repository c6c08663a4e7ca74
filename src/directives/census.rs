//! `census`: every possible pattern of flips, counted.

use num_bigint::BigInt;

use super::api::{Call, Computed, Kind, Numbers, Opt, PartlyShown, Switch};
use super::shared::cards::{self, COLOURS, DATA, OF, PALETTE};
use super::shared::reveal::{REVEAL, conceal, tables_to_fill};
use crate::codes::census::{Tally, census};
use crate::codes::grid::{Grid, Outcome, Parity, Position};
use crate::diagnostic::Checked;
use crate::figure::cards::Look;
use crate::figure::{Drawing, Figure};
use crate::locale::{Words, say};
use crate::value::Value;

const FLIPS: Opt<Numbers> = Opt::new("flips", Numbers(0, 64)).default("1-4");
const EXAMPLES: Opt<Switch> = Opt::switch("examples");

pub(super) static KIND: Kind = Kind {
    options: &[&OF.excludes(&["data"]), &DATA, &FLIPS, &COLOURS, &EXAMPLES, &PALETTE, &REVEAL],
    ..Kind::table("census", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let given = cards::referenced(call)?;
    let parity = given.map_or(Ok(Parity::Even), |layout| cards::parity_of(call, layout))?;
    let (rows, columns) = match (given, call.get(&DATA)) {
        (Some(layout), _) => layout.sent.size(),
        (None, Some((rows, columns))) => (rows + 1, columns + 1),
        (None, None) => return call.fail("`census` needs `:data:`", "add a line such as `:data: 5x5`, or `:of: NAME`"),
    };
    let colours = cards::colours(call).or(given.map(|layout| layout.sent.colours())).unwrap_or(2);
    let flips = call.value(&FLIPS);
    let most = flips.iter().copied().max().unwrap_or_default();
    if most > rows * columns {
        let message = format!("{most} cards cannot be turned when there are only {}", rows * columns);
        return call.refuse(&FLIPS, message, "ask for fewer flips");
    }
    let tallies = census(rows, columns, colours, most);
    let mut out = Computed::default();
    let by_flips =
        |column: fn(&Tally) -> &BigInt| Value::map(flips.iter().map(|&count| (count, column(&tallies[count]).clone())));
    out.set("tried", by_flips(|tally| &tally.tried));
    out.set("caught", by_flips(|tally| &tally.caught));
    out.set("pointed", by_flips(|tally| &tally.pointed));
    out.set("missed", by_flips(|tally| &tally.missed));
    out.set("cards", rows * columns);
    let head = ["flips", "tried", "caught", "pointed", "missed"].map(|name| words.name("census", name).into_owned());
    let row = |&count: &usize| {
        let Tally { tried, caught, pointed, missed } = &tallies[count];
        vec![count.to_string(), words.number(tried), words.number(caught), words.number(pointed), words.number(missed)]
    };
    out.show(Figure::numbers(head.into(), flips.iter().map(row).collect()));
    let note = Figure::Note(say!(words, "census-note", rows = rows, columns = columns));
    out.show(note.clone());
    if call.flag(&EXAMPLES) {
        let own = given
            .map(|layout| &layout.sent)
            .filter(|sent| sent.colours() == colours && sent.diagnose(parity).odd_rows.is_empty());
        let look = Look { parity: own.map(|_| parity).or(Some(Parity::Even)), ..cards::look(call, colours)? };
        let layout = match own {
            Some(sent) => sent.clone(),
            None => {
                let data = call.draw(|draws| cards::random((rows - 1, columns - 1), colours, draws));
                cards::encode(call, &data, Parity::Even)?
            }
        };
        out.figures.extend(examples(&layout, &look, words).chunks(2).map(|pair| Figure::Drawings(pair.into())));
        out.show(look.legend(colours, true, words));
    } else {
        out.partly_shown.push(PartlyShown { span: call.span_of(&OF), paths: Vec::new(), uses_the_rest: false });
    }
    conceal(call, &mut out, &["cards"], |figures| [tables_to_fill(figures, 1), vec![note]].concat());
    Ok(out)
}

/// The smallest pattern of each kind: the first one, two, three and four corners of a rectangle.
fn examples(layout: &Grid, look: &Look, words: &Words) -> Vec<Drawing> {
    let sides = |lines: usize| if lines > 3 { (1, lines - 2) } else { (0, 1) };
    let (top, bottom) = sides(layout.size().0);
    let (left, right) = sides(layout.size().1);
    let corners: [Position; 4] = [(top, left), (bottom, left), (bottom, right), (top, right)];
    let mut now = layout.clone();
    let example = |count: usize| {
        // Shifting alternate corners up and down keeps the lines right in any number of colours.
        let by = if count % 2 == 1 { 1 } else { layout.colours() - 1 };
        now = now.flip(&[corners[count - 1]], by).expect("the corners are in the grid");
        let key = match now.outcome(layout, look.parity.unwrap_or(Parity::Even)) {
            Outcome::Misled => "census-example-misled",
            Outcome::Missed => "census-example-missed",
            Outcome::Noticed => "census-example-noticed",
            Outcome::Intact | Outcome::Repaired => "census-example-repaired",
        };
        look.cards(&now).marked(&corners[..count]).draw(words).titled(say!(words, key))
    };
    (1..=4).map(example).collect()
}
