//! `qr`: a real QR code, its bytes, and whether it is sure to survive some damage.

use serde::Serialize;

use super::api::{Call, Choice, Computed, Kind, Opt, Pattern, Recording, SEED, Sequence, Switch, Text, Whole};
use super::shared::damage::{AT, COUNT, positions};
use super::shared::parts::{Parts, warn_if_empty};
use super::shared::reveal::{REVEAL, conceal, is_revealed};
use crate::codes::qr::{Damage, LARGEST_VERSION, Level, Owner, Symbol, smallest_version};
use crate::diagnostic::Checked;
use crate::figure::qr::{code, map};
use crate::figure::{Figure, Widget, digits};
use crate::locale::{Words, say};
use crate::value::Value;

/// Past this, a module is too small for a finger.
const LARGEST_TO_PLAY: usize = 10;
const LEVELS: [(&str, Level); 4] = [("L", Level::L), ("M", Level::M), ("Q", Level::Q), ("H", Level::H)];

const TEXT: Opt<Text> = Opt::new("text", Text).translated();
const LEVEL: Opt<Choice<Level>> = Opt::new("level", Choice(&LEVELS)).default("M");
const VERSION: Opt<Whole> = Opt::new("version", Whole(1, LARGEST_VERSION));
const MASK: Opt<Whole> = Opt::new("mask", Whole(0, 7));
const BLOT: Opt<Pattern<[usize; 4]>> =
    Opt::new("blot", Pattern { expected: "write one [row, column, height, width], as `[9, 9, 4, 6]`", parse: blot });
const SHOW: Opt<Parts> = Opt::new("show", Parts(&["code", "bytes", "table", "steps"])).default("code, bytes, steps");
const PLAY: Opt<Switch> = Opt::switch("play");

pub(super) static KIND: Kind = Kind {
    options: &[
        &TEXT.required("HELLO WORLD"),
        &LEVEL,
        &VERSION,
        &MASK,
        &AT.excludes(&["blot", "count", "seed"]),
        &BLOT.excludes(&["count", "seed"]),
        &COUNT,
        &SEED,
        &SHOW,
        &PLAY,
        &REVEAL,
    ],
    ..Kind::figure("qr", compute)
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts", rename = "QrSettings"))]
struct Settings<'a> {
    text: &'a str,
    /// Rows of digits, as printed and as the game starts.
    clean: Vec<String>,
    shown: Vec<String>,
    /// A byte's number, or -1 for a fixed module and -2 for a spare one.
    owners: Vec<Vec<isize>>,
    data_bytes: usize,
    blocks: &'a [usize],
    correctable: &'a [usize],
    first: usize,
}

fn blot(typed: &str) -> Option<[usize; 4]> {
    let numbers: [usize; 4] = Sequence { largest: 999, most: 4 }.parse(typed)?.try_into().ok()?;
    (!numbers[2..].contains(&0)).then_some(numbers)
}

fn compute(call: &Call) -> Checked<Computed> {
    let words = call.words();
    let text = call.value(&TEXT);
    let parts = call.value(&SHOW);
    let symbol = symbol(call, &text)?;
    let shown = damaged(call, &symbol)?;
    let damage = symbol.assess(&shown);
    let is_intact = shown == symbol.modules;

    let mut out = Computed::default();
    out.set("version", symbol.version);
    out.set("size", symbol.size());
    out.set_grid("bits", Value::list(shown.iter().map(|row| &row[..])));
    out.set("data_bytes", &symbol.data_bytes[..]);
    out.set("check_bytes", &symbol.check_bytes[..]);
    out.set("destroyed", Value::list(damage.bytes.iter().copied()));
    out.set("damaged", Value::list(damage.by_block.iter().copied()));
    out.set("correctable", Value::list(symbol.correctable.iter().copied()));
    let changed = shown.concat().into_iter().zip(symbol.modules.concat()).filter(|(now, before)| now != before).count();
    out.set("changed", changed).recording = Recording::Never;
    let outcome = match (is_intact, damage.is_repairable) {
        (true, _) => "intact",
        (false, true) => "repaired",
        (false, false) => "uncertain",
    };
    out.set("outcome", outcome);

    // A problem's picture must not say what a scanner would find.
    let alt = say!(words, "qr-alt", size = symbol.size());
    let mut drawings = Vec::new();
    if parts.contains(&"code") {
        let found = say!(words, if is_intact { "qr-alt-text" } else { "qr-alt-damaged" }, text = &text);
        drawings.push(code(&shown, format!("{alt} {found}")));
    }
    drawings.extend(parts.contains(&"bytes").then(|| map(&symbol, &shown, &damage.bytes, words)));
    out.figures.extend((!drawings.is_empty()).then_some(Figure::Drawings(drawings)));
    if parts.contains(&"table") {
        out.show(block_table(&symbol, &damage, words));
    }
    if parts.contains(&"steps") {
        let steps = if is_intact { making(&symbol, words) } else { judging(&symbol, &damage, changed, words) };
        out.show(Figure::Steps(steps));
    }
    if parts.contains(&"bytes") {
        out.show(Figure::Note(say!(words, if damage.bytes.is_empty() { "qr-note" } else { "qr-note-destroyed" })));
    }
    conceal(call, &mut out, &["version", "size", "bits", "correctable"], |_| {
        let clean_map = parts.contains(&"bytes").then(|| map(&symbol, &symbol.modules, &Default::default(), words));
        vec![Figure::Drawings([code(&shown, alt)].into_iter().chain(clean_map).collect())]
    });
    if call.flag(&PLAY) {
        out.figures = vec![game(call, &text, &symbol, &shown, std::mem::take(&mut out.figures))?];
    }
    warn_if_empty(call, &SHOW, &mut out);
    Ok(out)
}

fn symbol(call: &Call, text: &str) -> Checked<Symbol> {
    let level = call.value(&LEVEL);
    if text.is_empty() {
        return call.cannot_be(&TEXT, "write what the code should say, as `:text: HELLO WORLD`");
    }
    let Some(smallest) = smallest_version(text, level) else {
        return call.refuse(&TEXT, "this text is too long for any QR code", "shorten it, or use a lower `:level:`");
    };
    let version = call.get(&VERSION).unwrap_or(smallest);
    Symbol::new(text, level, version, call.get(&MASK)).map(Ok).unwrap_or_else(|| {
        let hint = format!("it needs version {smallest}; or shorten the text, or use a lower `:level:`");
        call.refuse(&VERSION, format!("this text does not fit version {version} at level {level:?}"), hint)
    })
}

/// The modules after a blot has darkened some, or some have been turned.
fn damaged(call: &Call, symbol: &Symbol) -> Checked<Vec<Vec<u8>>> {
    let mut shown = symbol.modules.clone();
    let size = symbol.size();
    if let Some([row, column, height, width]) = call.get(&BLOT) {
        let first = call.count_from();
        if row.min(column) < first || (row + height).max(column + width) > first + size {
            let hint = format!("rows and columns run from {first} to {}", first + size - 1);
            return call.refuse(&BLOT, "this blot runs off the code", hint);
        }
        shown[row - first..][..height].iter_mut().for_each(|line| line[column - first..][..width].fill(1));
    }
    let mut turned = positions(call, (size, size))?.unwrap_or_default();
    if call.has(&COUNT) || call.has(&SEED) {
        let modules = symbol.byte_modules();
        let count = call.within(&COUNT, Whole(0, modules.len()))?.unwrap_or(1);
        turned.extend(call.draw(|draws| draws.sample(modules.len(), count)).into_iter().map(|index| modules[index]));
    }
    turned.into_iter().for_each(|(row, column)| shown[row][column] ^= 1);
    Ok(shown)
}

fn making(symbol: &Symbol, words: &Words) -> Vec<String> {
    let data = symbol.data_bytes.len();
    let check = symbol.check_bytes.len();
    vec![
        say!(words, "qr-data", count = data),
        say!(words, "qr-check", count = check, blocks = symbol.correctable.len()),
        say!(words, "qr-lay", count = data + check, size = symbol.size()),
        say!(words, "qr-promise", count = symbol.correctable[0], blocks = symbol.correctable.len()),
    ]
}

fn judging(symbol: &Symbol, damage: &Damage, changed: usize, words: &Words) -> Vec<String> {
    let blocks = symbol.correctable.len();
    let mut steps = vec![say!(words, "qr-changed", modules = changed, count = damage.bytes.len())];
    if blocks > 1 {
        let worst = damage.by_block.iter().copied().max().unwrap_or(0);
        steps.push(say!(words, "qr-worst", blocks = blocks, count = worst));
    }
    steps.push(say!(words, "qr-promise", count = symbol.correctable[0], blocks = blocks));
    let verdict = if damage.is_repairable {
        "qr-repaired"
    } else if damage.hits_fixed {
        "qr-fixed"
    } else {
        "qr-beyond"
    };
    steps.push(say!(words, verdict));
    steps
}

fn block_table(symbol: &Symbol, damage: &Damage, words: &Words) -> Figure {
    let head =
        ["block", "data", "check", "correctable", "damaged"].map(|column| say!(words, &format!("qr-column-{column}")));
    let (data, check) = symbol.blocks.split_at(symbol.data_bytes.len());
    let row = |block: usize| {
        let count = |bytes: &[usize]| bytes.iter().filter(|&&own| own == block).count();
        [block, count(data), count(check), symbol.correctable[block], damage.by_block[block]]
            .map(|n| words.number(n))
            .into()
    };
    Figure::numbers(head.into(), (0..symbol.correctable.len()).map(row).collect())
}

fn game(call: &Call, text: &str, symbol: &Symbol, shown: &[Vec<u8>], fallback: Vec<Figure>) -> Checked<Figure> {
    if symbol.version > LARGEST_TO_PLAY {
        let message = format!("a code of version {} is too fine to scratch", symbol.version);
        let hint = format!("the limit is version {LARGEST_TO_PLAY}: lower `:version:`, or shorten the text");
        return call.refuse(&PLAY, message, hint);
    }
    if !is_revealed(call) {
        let message = "the game would show what this figure hides";
        return call.refuse(&PLAY, message, "leave it out, or write `:reveal: true`");
    }
    let rows = |modules: &[Vec<u8>]| modules.iter().map(|row| digits(row, "")).collect();
    let number = |owner: &Owner| match owner {
        Owner::Byte(byte) => byte.cast_signed(),
        Owner::Fixed => -1,
        Owner::Spare => -2,
    };
    let settings = Settings {
        text,
        clean: rows(&symbol.modules),
        shown: rows(shown),
        owners: symbol.owners.iter().map(|row| row.iter().map(number).collect()).collect(),
        data_bytes: symbol.data_bytes.len(),
        blocks: &symbol.blocks,
        correctable: &symbol.correctable,
        first: call.count_from(),
    };
    Ok(Figure::Widget(Widget { is_bulky: true, ..Widget::new("qr", &settings, fallback) }))
}
