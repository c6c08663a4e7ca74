//! `damaged-word`: a word is sent as bits, damaged, and repaired.

use super::api::{Call, Computed, Kind, Opt, SEED, Switch};
use super::shared::alphabets::{ALPHABET, WORD, alphabet, alphabet_table, encode, letters, visible};
use super::shared::cards::{self, COUNTS, Layout, PALETTE};
use super::shared::damage::{AT, COUNT, Damage, chosen_positions};
use super::shared::reveal::{REVEAL, conceal};
use crate::codes::grid::Parity;
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::figure::cards::{Cards, Look};
use crate::locale::say;
use crate::typing::unquoted;

const TABLE: Opt<Switch> = Opt::switch("table");

pub(super) static KIND: Kind = Kind {
    options: &[
        &WORD.required("NEPAL"),
        &ALPHABET,
        &AT.excludes(&["count", "seed"]),
        &COUNT.default("1"),
        &SEED,
        &TABLE,
        &COUNTS,
        &PALETTE,
        &REVEAL,
    ],
    ..Kind::figure("damaged-word", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let alphabet = alphabet(call)?;
    let sent = encode(call, &WORD, call.typed(&WORD).map_or("", |typed| unquoted(&typed.text)), &alphabet)?;
    let damage = Damage::new(&sent, &sent, chosen_positions(call, &sent)?, 1, Parity::Even);
    let repaired = damage.now.repair(Parity::Even);
    let look = Look { digits: true, ..cards::look(call, 2)? };
    let mut out = Computed::default();
    let mut drawings = Vec::new();
    for (name, layout) in [("sent", &sent), ("arrived", &damage.now), ("repaired", &repaired)] {
        let letters = letters(&alphabet, layout);
        out.set(name, letters.concat());
        if name != "repaired" || damage.found().is_some() {
            let visible: Vec<String> = letters.iter().map(|letter| visible(letter)).collect();
            let cards = Cards { letters: &visible, ..look.cards(layout) };
            let cards = if name == "arrived" { cards.marked(&damage.at) } else { cards };
            drawings.push(cards.draw(words).titled(say!(words, &format!("word-{name}"), word = letters.concat())));
        }
    }
    damage.set_values(&mut out, look.first);
    out.set("rows", sent.size().0);
    out.set("columns", sent.size().1);
    out.set("width", alphabet.width());
    out.figures = vec![Figure::Drawings(drawings), damage.explain(&look, words), look.legend(2, true, words)];
    conceal(call, &mut out, &["bits", "rows", "columns", "width"], |_| {
        vec![Figure::drawing(look.cards(&damage.now).draw(words)), look.legend(2, false, words)]
    });
    if call.flag(&TABLE) {
        out.show(alphabet_table(&alphabet));
        out.unworked.iter_mut().for_each(|unworked| unworked.figures.push(alphabet_table(&alphabet)));
    }
    out.offer(Layout { now: damage.now, sent, look });
    Ok(out)
}
