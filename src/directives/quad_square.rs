//! `quad-square`: semimagic, magic and strongly magic squares of EvenQuads cards.

use super::api::{Call, Choice, Computed, Kind, Opt, SEED};
use super::shared::hands::{self, LABELS};
use super::shared::parts::{Parts, warn_if_empty};
use super::shared::reveal::{REVEAL, conceal};
use super::shared::{codes, polynomials};
use crate::codes::linear::{is_perfect, unpack};
use crate::codes::quad_square::Square;
use crate::diagnostic::Checked;
use crate::figure::{Figure, digits};
use crate::locale::say;
use crate::value::Value;

const SQUARE: Opt<Choice<Square>> = Opt::new("kind", Choice(&SQUARES)).required("magic");
const SHOW: Opt<Parts> =
    Opt::new("show", Parts(&["cards", "enumerator", "codes", "hamming"])).default("cards, enumerator, codes, hamming");

pub(super) static KIND: Kind =
    Kind { options: &[&SQUARE, &SEED, &LABELS, &SHOW, &REVEAL], ..Kind::figure("quad-square", compute) };

const SQUARES: [(&str, Square); 3] =
    [("semimagic", Square::Semimagic), ("magic", Square::Magic), ("strongly-magic", Square::StronglyMagic)];

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let style = hands::style(call);
    let square = call.value(&SQUARE);
    let cards = call.draw(|draws| square.deal(draws));
    let code = square.smallest_code();
    let counts = square.codes();
    let weights = codes::weights(call, &code)?;
    let punctured = code.puncture(0).expect("a square has cells");
    let punctured_weights = codes::weights(call, &punctured)?;
    let broken: Vec<Vec<u8>> = square.unasked().into_iter().map(|word| unpack(word, 16)).collect();

    let mut out = Computed::default();
    out.set("cards", Value::list(cards.iter().copied()));
    out.set("dimension", code.dimension());
    out.set("weights", codes::by_weight(&weights));
    out.set("codes", Value::map(counts.clone()));
    out.set_grid("generator", codes::generator_value(&code));
    out.set("broken", Value::list(broken.iter().map(|cells| digits(cells, ""))));
    out.set("punctured_weights", codes::by_weight(&punctured_weights));
    out.set("punctured_perfect", is_perfect(&punctured_weights));

    let marked = |cells: &Vec<u8>| {
        let places: Vec<usize> = (0..16).filter(|&cell| cells[cell] == 1).collect();
        style.hand(&cards, 4, &places).titled(say!(words, "square-broken"))
    };
    let shown = call.value(&SHOW);
    if shown.contains(&"cards") {
        out.show(Figure::Drawings(if broken.is_empty() {
            vec![style.hand(&cards, 4, &[])]
        } else {
            broken.iter().map(marked).collect()
        }));
    }
    if shown.contains(&"enumerator") {
        let name = SQUARES.iter().find(|(_, kind)| *kind == square).map_or("", |(name, _)| name);
        out.show(Figure::Note(say!(words, "square-summary", kind = name, dimension = code.dimension())));
        out.show(polynomials::enumerator("W", &weights, words));
    }
    if shown.contains(&"codes") {
        let head = [say!(words, "square-dimension")].into_iter().chain(counts.keys().map(usize::to_string));
        let row = [say!(words, "square-codes")].into_iter().chain(counts.values().map(|count| words.number(count)));
        out.show(Figure::labelled(head.collect(), vec![row.collect()]));
    }
    // A perfect code of distance 3 is Hamming's, up to the order of its positions.
    if shown.contains(&"hamming") && is_perfect(&punctured_weights) {
        let note = say!(words, "square-hamming", length = punctured.length(), dimension = punctured.dimension());
        out.show(Figure::Note(note));
        out.show(polynomials::enumerator("W_{15}", &punctured_weights, words));
    }
    conceal(call, &mut out, &["cards"], |_| vec![Figure::drawing(style.hand(&cards, 4, &[]))]);
    warn_if_empty(call, &SHOW, &mut out);
    out.offer(code);
    Ok(out)
}
