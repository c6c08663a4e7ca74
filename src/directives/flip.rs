//! `flip`: some cards are turned, and the magician looks for them.

use super::api::{Call, Computed, Givens, HIDDEN, Kind, Opt, SEED, Switch, Unworked, Whole};
use super::shared::cards::{self, COUNTS, Layout, OF, PALETTE};
use super::shared::damage::{AT, BY, COUNT, Damage, chosen_positions};
use crate::diagnostic::Checked;
use crate::figure::Figure;
use crate::figure::cards::Look;
use crate::locale::say;

const REVEAL: Opt<Switch> = Opt::switch("reveal").cosmetic();
/// With no default of its own, since it follows the grid's.
const DIGITS: Opt<Switch> = Opt::new("digits", Switch).cosmetic();

pub(super) static KIND: Kind = Kind {
    options: &[
        &OF.required("trick"),
        &AT.excludes(&["count", "seed"]),
        &COUNT.default("1"),
        &SEED,
        &BY.default("1"),
        &REVEAL,
        &COUNTS,
        &DIGITS,
        &PALETTE,
    ],
    ..Kind::figure("flip", compute)
};

fn compute(call: &Call) -> Checked<Computed> {
    let before = cards::referenced(call)?.expect("`:of:` is required");
    let parity = cards::parity_of(call, before)?;
    let colours = before.now.colours();
    let words = call.words();
    let by = call.within(&BY, Whole(1, usize::from(colours) - 1))?.unwrap_or(1) as u8;
    let digits = call.get(&DIGITS).unwrap_or(before.look.digits);
    let look = Look { parity: Some(parity), digits, ..cards::look(call, colours)? };
    let damage = Damage::new(&before.now, &before.sent, chosen_positions(call, &before.now)?, by, parity);
    let mut out = Computed::default();
    damage.set_values(&mut out, look.first);
    let marked = look.cards(&damage.now).marked(&damage.at).draw(words);
    let explained = [damage.explain(&look, words), look.legend(colours, true, words)];
    let problem = || vec![Figure::drawing(look.cards(&damage.now).draw(words)), look.legend(colours, false, words)];
    if call.stream.is_none() {
        out.unworked = Some(Unworked::new(if call.flag(&REVEAL) { problem() } else { Vec::new() }, &["bits"]));
    }
    if call.flag(&REVEAL) {
        let unturned = look.cards(&before.now).draw(words).titled(say!(words, "flip-before"));
        out.show(Figure::Drawings(vec![unturned, marked.titled(say!(words, "flip-after"))]));
        out.figures.extend(explained);
    } else {
        out.figures = problem();
        out.answer = [Figure::drawing(marked)].into_iter().chain(explained).collect();
        // Unmarked cards are its usual look, which a lesson's prose often goes on to explain.
        let is_a_problem = call.has(&REVEAL) || call.is_posed && !call.flag(&HIDDEN);
        out.givens = is_a_problem.then(|| Givens::fields(&["bits"]));
    }
    out.offer(Layout { now: damage.now, sent: before.sent.clone(), look });
    Ok(out)
}
