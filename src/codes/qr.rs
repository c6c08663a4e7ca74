//! QR codes: which module belongs to which byte, and how much damage the standard promises to repair.
//!
//! The `qrcode` crate does the encoding.

use std::collections::BTreeSet;

use qrcode::bits::Bits;
use qrcode::canvas::{Canvas, MaskPattern, Module};
use qrcode::ec::{construct_codewords, max_allowed_errors};
use qrcode::types::QrResult;
use qrcode::{Color, EcLevel, Version};

use super::grid::Position;

/// The largest version, which has 177 modules a side.
pub const LARGEST_VERSION: usize = 40;

/// The standard's masks, by their numbers.
const MASKS: [MaskPattern; 8] = [
    MaskPattern::Checkerboard,
    MaskPattern::HorizontalLines,
    MaskPattern::VerticalLines,
    MaskPattern::DiagonalLines,
    MaskPattern::LargeCheckerboard,
    MaskPattern::Fields,
    MaskPattern::Diamonds,
    MaskPattern::Meadow,
];

/// How much of a code is given to check bytes, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Low.
    L,
    /// Medium.
    M,
    /// Quartile.
    Q,
    /// High.
    H,
}

/// What a module is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// A finder, timing or alignment pattern, or the format or version bits.
    Fixed,
    /// A byte, by its number in the order in which they are laid. Data bytes come first.
    Byte(usize),
    /// Left over after the last byte.
    Spare,
}

/// An undamaged code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// From 1.
    pub version: usize,
    /// Rows of modules, 1 for dark.
    pub modules: Vec<Vec<u8>>,
    /// For each module.
    pub owners: Vec<Vec<Owner>>,
    /// In the order in which they are laid, which takes one from each block in turn.
    pub data_bytes: Vec<u8>,
    /// Likewise.
    pub check_bytes: Vec<u8>,
    /// The block of each byte.
    pub blocks: Vec<usize>,
    /// For each block, how many wrong bytes are sure to be repaired.
    pub correctable: Vec<usize>,
}

/// What has become of a code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The bytes with a wrong module.
    pub bytes: BTreeSet<usize>,
    /// How many of those each block has.
    pub by_block: Vec<usize>,
    /// Whether a fixed module is wrong. No check byte guards those.
    pub hits_fixed: bool,
    /// Whether the text is sure to be read.
    pub is_repairable: bool,
}

impl Level {
    fn of_crate(self) -> EcLevel {
        [EcLevel::L, EcLevel::M, EcLevel::Q, EcLevel::H][self as usize]
    }
}

/// The smallest version that holds this text, if any does.
pub fn smallest_version(text: &str, level: Level) -> Option<usize> {
    (1..=LARGEST_VERSION).find(|&version| padded(text, Version::Normal(version as i16), level.of_crate()).is_ok())
}

fn padded(text: &str, version: Version, level: EcLevel) -> QrResult<Vec<u8>> {
    const UTF_8: u32 = 26;
    let mut bits = Bits::new(version);
    if text.is_ascii() {
        bits.push_optimal_data(text.as_bytes())?;
    } else {
        // A scanner that is not told the encoding guesses it.
        bits.push_eci_designator(UTF_8)?;
        bits.push_byte_data(text.as_bytes())?;
    }
    bits.push_terminator(level)?;
    Ok(bits.into_bytes())
}

impl Symbol {
    /// With no `mask`, the one that the standard rates best. `None` if the text does not fit, or if there is no such
    /// version or mask.
    pub fn new(text: &str, level: Level, version: usize, mask: Option<usize>) -> Option<Self> {
        let number = (1..=LARGEST_VERSION).contains(&version).then_some(Version::Normal(version as i16))?;
        let level = level.of_crate();
        let (data_bytes, check_bytes) = construct_codewords(&padded(text, number, level).ok()?, number, level).ok()?;
        let mut canvas = Canvas::new(number, level);
        canvas.draw_all_functional_patterns();
        let owners = owners(&canvas, 17 + 4 * version, data_bytes.len() + check_bytes.len());
        canvas.draw_data(&data_bytes, &check_bytes);
        match mask {
            Some(mask) => canvas.apply_mask(*MASKS.get(mask)?),
            None => canvas = canvas.apply_best_mask(),
        }
        let darks: Vec<u8> = canvas.into_colors().into_iter().map(|colour| u8::from(colour == Color::Dark)).collect();
        let mut blocks = blocks_of_data(data_bytes.len(), number, level).ok()?;
        let count = blocks.iter().max()? + 1;
        blocks.extend((0..check_bytes.len()).map(|byte| byte % count));
        Some(Self {
            version,
            modules: darks.chunks(owners.len()).map(Into::into).collect(),
            correctable: vec![max_allowed_errors(number, level).ok()? / count; count],
            owners,
            data_bytes,
            check_bytes,
            blocks,
        })
    }

    /// The modules on a side.
    pub fn size(&self) -> usize {
        self.modules.len()
    }

    /// The modules that belong to a byte, row by row.
    pub fn byte_modules(&self) -> Vec<Position> {
        self.positions().filter(|&(row, column)| matches!(self.owners[row][column], Owner::Byte(_))).collect()
    }

    /// Compares modules of the same size with these.
    pub fn assess(&self, shown: &[Vec<u8>]) -> Damage {
        let mut bytes = BTreeSet::new();
        let mut hits_fixed = false;
        for (row, column) in self.positions().filter(|&(row, column)| shown[row][column] != self.modules[row][column]) {
            match self.owners[row][column] {
                Owner::Byte(byte) => drop(bytes.insert(byte)),
                Owner::Fixed => hits_fixed = true,
                Owner::Spare => {}
            }
        }
        let mut by_block = vec![0; self.correctable.len()];
        bytes.iter().for_each(|&byte| by_block[self.blocks[byte]] += 1);
        let is_repairable = !hits_fixed && by_block.iter().zip(&self.correctable).all(|(wrong, most)| wrong <= most);
        Damage { bytes, by_block, hits_fixed, is_repairable }
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        let size = self.size();
        (0..size * size).map(move |index| (index / size, index % size))
    }
}

/// Bits are laid in strips two modules wide, from the bottom right corner, up and down in turn.
fn owners(fixed: &Canvas, size: usize, bytes: usize) -> Vec<Vec<Owner>> {
    const TIMING_COLUMN: usize = 6;
    let columns: Vec<usize> = (0..size).rev().filter(|&column| column != TIMING_COLUMN).collect();
    let mut owners = vec![vec![Owner::Fixed; size]; size];
    let mut bits = 0;
    for (strip, pair) in columns.chunks(2).enumerate() {
        for row in (0..size).map(|step| if strip % 2 == 0 { size - 1 - step } else { step }) {
            for &column in pair.iter().filter(|&&column| fixed.get(column as i16, row as i16) == Module::Empty) {
                owners[row][column] = if bits / 8 < bytes { Owner::Byte(bits / 8) } else { Owner::Spare };
                bits += 1;
            }
        }
    }
    owners
}

/// The crate keeps its table of blocks to itself, so it is given bytes that say their own places, to interleave.
fn blocks_of_data(count: usize, version: Version, level: EcLevel) -> QrResult<Vec<usize>> {
    let interleaved = |shift: u32| {
        let places: Vec<u8> = (0..count).map(|place| (place >> shift) as u8).collect();
        construct_codewords(&places, version, level).map(|(data, _)| data)
    };
    let halves = interleaved(8)?.into_iter().zip(interleaved(0)?);
    let places: Vec<usize> = halves.map(|(high, low)| u16::from_be_bytes([high, low]).into()).collect();
    // Every block's first byte is laid before the first block's second.
    let starts = &places[..places.iter().position(|&place| place == 1).unwrap_or(1)];
    Ok(places.iter().map(|place| starts.partition_point(|start| start <= place) - 1).collect())
}
