//! The decks that the maker can offer, laid out beforehand so that the page decides no geometry.

use std::collections::{BTreeMap, BTreeSet};

use clap::ValueEnum;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::context::PrintContext;
use super::decks::{Face, faces};
use super::document::SharedData;
use super::nodes::Converter;
use crate::document::Edition;
use crate::figure::Palette;
use crate::figure::deck::{CardBlock, DEMONSTRATION_SIZE, Deck, DeckKind, Paper, SIDE_MARGIN, Sides};
use crate::locale::Words;

const MOST_SETS: usize = 20;

/// A deck as the maker's form describes one.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct DeckPreset {
    kind: DeckKind,
    cards: usize,
    size: f64,
    sets: usize,
    sides: Sides,
    solid: bool,
    demonstration: bool,
    colours: Vec<Colour>,
    /// A custom deck has one of its own.
    pub pool: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct Colour {
    fill: String,
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
struct DeckPool {
    shared: SharedData,
    papers: BTreeMap<&'static str, (f64, f64)>,
    default_paper: &'static str,
    side_margin: f64,
    colours: Vec<Colour>,
    demonstration_size: f64,
    kinds: Vec<KindOnOffer>,
    /// By `KIND/CARDS/SIZE/PAPER/SIDES`, and then by the number of sets.
    runs: BTreeMap<String, BTreeMap<usize, Vec<Run>>>,
    blocks: Vec<CardBlock>,
    images: BTreeMap<String, String>,
}

/// A place in `blocks`, and how many such pieces of paper follow each other.
type Run = (usize, usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct KindOnOffer {
    kind: DeckKind,
    title: String,
    colours: Vec<Colour>,
    /// By the number of cards in a set, as is `faces_of`.
    faces: BTreeMap<usize, Vec<Face>>,
    faces_of: BTreeMap<usize, Vec<(usize, usize)>>,
    cards: BTreeSet<usize>,
    sizes: Vec<f64>,
    defaults: DeckPreset,
}

impl DeckPreset {
    pub(crate) fn of(deck: &Deck, words: &Words) -> Self {
        let faces = deck.palette.faces.iter().take(deck.kind.colours().into());
        Self {
            kind: deck.kind,
            cards: deck.cards_in_a_set(),
            size: deck.card_width(),
            sets: deck.set_count(),
            sides: deck.sides,
            solid: deck.solid,
            demonstration: deck.is_class_pack(),
            colours: faces.map(|face| Colour { fill: face.fill.clone(), name: face.name(words) }).collect(),
            pool: None,
        }
    }
}

impl KindOnOffer {
    /// What a class would usually want, and whatever the site's own decks are.
    fn new(model: &Deck, presets: &[&DeckPreset], written: &[Edition], converter: &mut Converter) -> Self {
        let (kind, words) = (model.kind, converter.words);
        // On a smaller card, a face might not fit.
        let enlarged = [1.5, 2.0, 3.0].map(|times| (times * model.card_width()).round());
        let (usual_cards, usual_sizes): (&[usize], &[f64]) = match kind {
            DeckKind::Parity => (&[25, 36, 49, 64], &[20.0, 25.0, 30.0, 45.0, DEMONSTRATION_SIZE, 90.0]),
            DeckKind::ThreeColour => (&[36, 54], &[20.0, 25.0, 30.0, 45.0, DEMONSTRATION_SIZE]),
            DeckKind::Binary => (&[4, 5, 6, 8], &[25.0, 36.0, 45.0, DEMONSTRATION_SIZE, 90.0, 160.0]),
            DeckKind::Evenquads => (&[16, 32, 64], &[30.0, 40.0, 45.0, DEMONSTRATION_SIZE]),
            DeckKind::Custom => (&[], &enlarged),
        };
        let own = || presets.iter().filter(|preset| preset.kind == kind);
        let cards: BTreeSet<usize> = own().map(|preset| preset.cards).chain(usual_cards.iter().copied()).collect();
        let mut sizes: Vec<f64> = own().map(|preset| preset.size).chain(usual_sizes.iter().copied()).collect();
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        let mut all_faces = BTreeMap::new();
        let mut faces_of = BTreeMap::new();
        for &count in &cards {
            let deck = Deck { kind, cards: Some(count), ..Deck::default() };
            all_faces.insert(count, faces(&deck, written, converter));
            faces_of.insert(count, (0..count).map(|card| deck.faces_of(card)).collect());
        }
        let defaults = DeckPreset::of(model, words);
        let colours = defaults.colours.clone();
        Self { kind, title: kind.title(words), colours, faces: all_faces, faces_of, cards, sizes, defaults }
    }

    /// The model in each of the ways that are on offer.
    fn decks(&self, model: &Deck) -> Vec<Deck> {
        let mut decks = Vec::new();
        for &cards in &self.cards {
            for &size in &self.sizes {
                for &sides in Sides::value_variants() {
                    decks.push(Deck { cards: Some(cards), size: Some(size), sides, ..model.clone() });
                }
            }
        }
        decks
    }
}

impl PrintContext<'_> {
    /// The built-in kinds, as JSON.
    pub(crate) fn deck_pool(&self, presets: &[&DeckPreset]) -> Vec<u8> {
        let models = DeckKind::value_variants().iter().map(|&kind| Deck { kind, ..Deck::default() });
        self.pool_of(&Vec::from_iter(models), presets, &[])
    }

    /// One custom deck, as JSON.
    pub(crate) fn custom_pool(&self, deck: &Deck, written: &[Edition]) -> Vec<u8> {
        self.pool_of(std::slice::from_ref(deck), &[&DeckPreset::of(deck, self.words)], written)
    }

    fn pool_of(&self, models: &[Deck], presets: &[&DeckPreset], written: &[Edition]) -> Vec<u8> {
        let mut converter = Converter::new(self.words, self.images);
        let kinds =
            Vec::from_iter(models.iter().map(|model| KindOnOffer::new(model, presets, written, &mut converter)));
        let set_counts: BTreeSet<usize> = presets.iter().map(|preset| preset.sets).chain(1..=MOST_SETS).collect();
        let mut runs = BTreeMap::<_, BTreeMap<_, _>>::new();
        let mut blocks = IndexMap::new();
        for deck in kinds.iter().zip(models).flat_map(|(offer, model)| offer.decks(model)) {
            let kind = deck.kind.name();
            let cards = deck.cards_in_a_set();
            let size = deck.card_width();
            for &paper in Paper::value_variants() {
                let key = format!("{kind}/{cards}/{size}/{}/{}", paper.typst_name(), deck.sides.name());
                for &sets in &set_counts {
                    let Ok(laid_out) = deck.lay_out(sets, size, paper) else { continue };
                    let mut place = |block: CardBlock| blocks.insert_full(block.identity(), block).0;
                    let places = laid_out.into_iter().map(|(block, times)| (place(block), times)).collect();
                    runs.entry(key.clone()).or_default().insert(sets, places);
                }
            }
        }
        let colours = Palette::named_faces().map(|face| Colour { name: face.name(self.words), fill: face.fill });
        let pool = DeckPool {
            shared: self.shared(),
            papers: Paper::value_variants().iter().map(|paper| (paper.typst_name(), paper.size())).collect(),
            default_paper: self.paper.typst_name(),
            side_margin: SIDE_MARGIN,
            colours: colours.collect(),
            demonstration_size: DEMONSTRATION_SIZE,
            kinds,
            runs,
            blocks: blocks.into_values().collect(),
            images: converter.encoded_images(),
        };
        serde_json::to_vec(&pool).expect("a pool is plain data")
    }
}
