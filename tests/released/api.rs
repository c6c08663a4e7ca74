//! A program written against the public API of release 0.1.0.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigInt;
use oddrow::codes::census::{Tally, census};
use oddrow::codes::check_digit::{Mistake, Scheme, Step, barcode};
use oddrow::codes::draws::{Draws, seed_of};
use oddrow::codes::grid::{Diagnosis, Grid, GridError, Outcome, Parity, Position, Verdict};
use oddrow::codes::linear::{self, Code, Nearest};
use oddrow::codes::quad_search::{self, QuadFree};
use oddrow::codes::quad_square::Square;
use oddrow::codes::quads::{self, AffineMap, Unrealisable};
use oddrow::codes::word::{Alphabet, WordError};
use oddrow::codes::{hamming, nines};
use oddrow::{
    BuildOptions, CheckOptions, Deck, DeckKind, Diagnostic, Paper, Place, PrintOptions, Progress, Report, Severity,
    Sides,
};

/// `site` holds `content/a.md`, with a worksheet `w` that has a puzzle, and `class.txt`, with two names.
pub(crate) fn commands(site: &Path) {
    let done = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&done);
    let progress: Progress = Arc::new(move |_, all| counter.store(all, Ordering::Relaxed));
    let mut build = BuildOptions::default();
    (build.out, build.base_url) = (Some(site.join("out")), Some("https://example.org/".into()));
    (build.drafts, build.no_exec, build.progress) = (true, true, Some(progress));
    let Report { succeeded, diagnostics, lessons, pages, computed, pdfs, sheets, updated, .. } =
        oddrow::build(site, &build);
    assert!(succeeded && diagnostics.is_empty() && updated.is_empty() && done.load(Ordering::Relaxed) > 0);
    assert!(lessons == 1 && pages > 2 && computed > 0 && pdfs == 2 && sheets == 2);

    let mut check = CheckOptions::default();
    (check.no_exec, check.progress) = (true, None);
    let missing = oddrow::check(site, &check).diagnostics.remove(0);
    assert!(missing.render(false).contains("has no record") && missing.to_string() == missing.render(false));
    let Diagnostic { file, place, severity, message, hints, .. } = missing;
    let Place { line, column, length, text, .. } = *place.unwrap();
    assert!(file.ends_with("a.md") && !message.is_empty() && !hints.is_empty());
    assert!(line > 0 && column + length <= text.len() + 1);
    assert!(severity == Severity::Error && Severity::Note < Severity::Warning);
    check.update = true;
    assert_eq!(oddrow::check(site, &check).updated.len(), 1);

    let mut print = PrintOptions::default();
    (print.key, print.roster, print.copies) = (Some(site.join("key.pdf")), Some(site.join("class.txt")), None);
    (print.only, print.paper, print.seed, print.no_exec) = (Some(2), Some(Paper::Letter), Some(5), true);
    assert_eq!(oddrow::print(&site.join("content/a.md"), "w", &site.join("w.pdf"), &print).pdfs, 2);

    let mut deck = Deck::default();
    (deck.kind, deck.cards, deck.sets, deck.size) = (DeckKind::Binary, Some(2), Some(1), Some(30.0));
    (deck.sides, deck.solid) = (Sides::Fold, true);
    assert_eq!(oddrow::print_deck(&deck, Paper::A4, &site.join("deck.pdf")).sheets, 1);
}

pub(crate) fn grids() -> Result<(), GridError> {
    // random.seed(7); [random.randint(0, 9) for _ in range(3)]
    assert_eq!(Draws::new(7u8).digits(3, 10), [5, 2, 6]);
    let mut draws = Draws::new(seed_of("key"));
    assert!(draws.below(1) == 0 && draws.distinct(2, 2).len() == 2 && draws.positions(1, 1, 1) == [(0, 0)]);
    assert_eq!(Grid::random(2, 3, 2, &mut draws)?.size(), (2, 3));

    let data = Grid::new(vec![vec![1, 0], vec![1, 1]], 2)?;
    let sent = data.encode(Parity::Even)?;
    assert!(sent.data()? == data && sent.colours() == 2 && sent.rows().len() == 3);
    assert_eq!((sent.row_sums(), sent.column_sums()), (vec![2, 2, 2], vec![2, 2, 2]));
    let at: Position = (0, 1);
    let turned = sent.flip(&[at], 1)?;
    assert_eq!(turned.diagnose(Parity::Even).verdict(), Verdict::Located(at));
    let Diagnosis { odd_rows, odd_columns, .. } = turned.diagnose(Parity::Even);
    assert_eq!((odd_rows, odd_columns), (vec![0], vec![1]));
    assert!(turned.repair(Parity::Even) == sent && turned.outcome(&sent, Parity::Even) == Outcome::Repaired);

    let Tally { tried, caught, pointed, missed, .. } = census(6, 6, 2, 3).remove(3);
    assert_eq!([tried, caught, pointed, missed], [7140, 7140, 900, 0].map(BigInt::from));
    Ok(())
}

pub(crate) fn words_and_numbers() -> Result<(), WordError> {
    let alphabet = Alphabet::new(["A", "B", "C"])?;
    assert!(alphabet.letters().len() == 3 && alphabet.width() == 2 && alphabet.bits(2) == [1, 0]);
    assert_eq!(alphabet.decode(&alphabet.encode(["C"])?), [Some("C")]);

    let (scheme, pen) = (Scheme::Ean13, [4, 0, 0, 6, 3, 8, 1, 3, 3, 3, 9, 3, 1]);
    assert!(scheme.check_digit(&pen[..12]) == 1 && scheme.accepts(&pen) && barcode(&pen).len() == 95);
    assert_eq!((scheme.length(), scheme.modulus(), scheme.weight(1)), (Some(13), 10, Some(3)));
    let Step { term, state, .. } = scheme.working(&pen).unwrap().remove(0);
    assert!(term == 4 && state == 4 && scheme.census(Mistake::Swap) == (90, 80) && scheme.tables().is_empty());

    let number = BigInt::from(1234);
    let square = [(nines::Operation::Add, number.clone()), (nines::Operation::Multiply, number.clone())];
    assert!(nines::evaluate(&square) == 1_522_756.into() && nines::remainder(&number) == 1.into());
    assert!(nines::digit_sums(&number) == [10.into(), 1.into()] && !nines::unnoticed(&number).is_empty());

    let sent = hamming::encode(&[1, 0, 1, 1], false);
    let decoding: hamming::Decoding = hamming::decode(&sent, false);
    assert!(decoding.syndrome == 0 && !decoding.overall_fails && decoding.blamed.is_none());
    assert!(decoding.repaired == [0, 1, 1, 0, 0, 1, 1] && decoding.outcome(&sent) == Outcome::Intact);
    assert!(hamming::check_bits(4) == 3 && hamming::square_check_bits(5) == 11);
    assert!(hamming::check_positions(7).eq([1, 2, 4]));
    Ok(())
}

pub(crate) fn codes_and_quads() -> Result<(), Unrealisable> {
    let code = Code::hamming(7);
    let weights = code.weights().unwrap();
    assert!(linear::distance(&weights) == Some(3) && linear::is_perfect(&weights));
    assert!(linear::mac_williams(&weights)[4] == (7.into(), 1.into()) && code.dual().dimension() == 3);
    assert!(Code::span(code.length(), code.basis().iter().copied()) == code && code.words().unwrap().count() == 16);
    assert!(code.extend().unwrap().puncture(7).unwrap() == code && code.contains(0) && code.syndrome(0) == [0; 3]);
    let Nearest { word, unique, .. } = code.decode(linear::pack(&[0, 0, 1, 0, 0, 0, 0])).unwrap();
    assert!(linear::unpack(word, 7) == [0; 7] && unique);
    assert!(Code::golay().length() == 23 && Code::parity_grid(3, 3).dimension() == 4);
    assert_eq!((linear::LONGEST, linear::MOST_LISTED), (128, 26));

    let quad = quads::quad_code(&[0, 1, 2, 3]);
    assert!(quads::quads(&quads::realise(&quad)?) == [[0, 1, 2, 3]] && quads::deck_bits(&quad) == 2);
    let map = AffineMap::new(vec![0b10, 0b01], 1);
    assert!(map.apply(0) == 1 && map.collision().is_none() && quads::quads_in_deck(64) == 10_416);
    let QuadFree { cards, bound, proved, .. } = quad_search::no_quads(4);
    assert!(cards.len() == 6 && bound == 6 && proved && quad_search::quad_table(4)[&1].0 == 4);
    assert_eq!((quad_search::MOST_TABLE_CARDS, quad_search::MOST_PROVED_BITS), (11, 7));

    let square = Square::Semimagic;
    assert!(square.required().len() == 8 && square.smallest_code().dimension() == 7 && square.unasked().is_empty());
    assert!(square.codes()[&7] == 1 && square.deal(&mut Draws::new(1u8)).len() == 16);
    Ok(())
}
