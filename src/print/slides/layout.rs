//! Where a slide's pieces go: its words together, before its pictures or after them, and those as large as they can be.
//!
//! Measures are in points.

use serde::Serialize;

use super::pieces::{Line, LineStyle, Picture, Piece};
use crate::print::data::{Flow, Inline, PaperTable};
use crate::print::measure::{CELL_PADDING, line_count};
use crate::print::runs::{Look, Run, plain, runs};

pub(in crate::print) const SLIDE: Frame = Frame { x: 0.0, y: 0.0, width: 960.0, height: 540.0 };
/// As the master has them.
pub(in crate::print) const BODY: Frame = Frame { x: 48.0, y: 116.0, width: 864.0, height: 396.0 };
pub(in crate::print) const TEXT_SIZE: f64 = 28.0;
pub(in crate::print) const INDENT: f64 = 36.0;
pub(in crate::print) const TITLE_SIZE: f64 = 36.0;
/// A list in more lists than this is indented no further.
pub(in crate::print) const DEEPEST: usize = 4;

/// The smallest type that the back row can read is the last of these.
const TEXT_SIZES: [f64; 3] = [TEXT_SIZE, 24.0, 20.0];
/// For one piece that no slide can hold otherwise.
const LAST_RESORT_SIZES: [f64; 3] = [16.0, 12.0, 8.0];
/// Code, captions and tables, as a share of the text's size.
pub(in crate::print) const SMALL: f64 = 0.8;
const LINE_HEIGHT: f64 = 1.2;
const MONOSPACE_WIDTH: f64 = 0.6;
const GAP: f64 = 20.0;
/// A drawing's pixel, in tenths of a point.
const SCALES: std::ops::RangeInclusive<u8> = 8..=24;
/// Past this scale, larger type is worth more than a larger drawing.
const AMPLE_SCALE: u8 = 14;
/// At the largest scale, this gives 30 pt.
const TABLE_SIZE_BY_SCALE: f64 = 1.25;
/// Columns are this much wider than their words if there is room, in case the slide is shown in a wider font.
const TABLE_SLACK: f64 = 1.25;
const SHARES_FOR_WORDS: [f64; 3] = [0.6, 0.48, 0.36];

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(in crate::print) struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Serialize)]
pub(in crate::print) struct Arrangement {
    pub lines: Vec<Line>,
    pub frame: Frame,
    /// Of the type.
    pub size: f64,
    pub objects: Vec<(Frame, Object)>,
}

#[derive(Serialize)]
pub(in crate::print) enum Object {
    Picture(Picture),
    /// Over a picture.
    Title(String),
    Table(SizedTable),
}

#[derive(Serialize)]
pub(in crate::print) struct SizedTable {
    pub table: PaperTable,
    pub widths: Vec<f64>,
    pub heights: Vec<f64>,
    /// Of its type.
    pub size: f64,
}

pub(super) fn title_fits(title: &[Inline]) -> bool {
    line_count(&plain(title), TITLE_SIZE, BODY.width) <= 2
}

/// `None` if they do not fit. A picture by itself always does, since it shrinks.
pub(super) fn arrange(pieces: &[Piece]) -> Option<Arrangement> {
    let is_lone = |piece: &Piece| matches!(piece, Piece::Pictures(all) if all.len() == 1);
    let is_huge = |piece: &Piece| is_lone(piece) && place(&[piece], BODY, TEXT_SIZE, *SCALES.start()).is_none();
    best(pieces, &TEXT_SIZES, if pieces.iter().any(is_huge) { 1 } else { *SCALES.start() })
}

/// On as few slides as will hold them, and on at least one.
pub(super) fn over_slides(mut pieces: Vec<Piece>) -> Vec<Arrangement> {
    let mut slides = Vec::new();
    let mut start = 0;
    while start < pieces.len() || slides.is_empty() {
        let fitting = (start + 1..=pieces.len()).map_while(|end| Some((end, arrange(&pieces[start..end])?))).last();
        if fitting.is_none()
            && let Some(halves) = pieces.get(start).and_then(Piece::halves)
        {
            pieces.splice(start..=start, halves);
            continue;
        }
        let (end, slide) = fitting.unwrap_or_else(|| (start + 1, squeezed(pieces.get(start..=start).unwrap_or(&[]))));
        slides.push(slide);
        start = end;
    }
    slides
}

fn squeezed(piece: &[Piece]) -> Arrangement {
    best(piece, &LAST_RESORT_SIZES, 1).unwrap_or_else(|| {
        let lines = piece.iter().cloned().flat_map(Piece::in_words).collect();
        Arrangement { lines, frame: BODY, size: LAST_RESORT_SIZES[2], objects: Vec::new() }
    })
}

fn best(pieces: &[Piece], sizes: &[f64], least_scale: u8) -> Option<Arrangement> {
    let (words, objects): (Vec<&Piece>, Vec<&Piece>) = pieces.iter().partition(|piece| matches!(piece, Piece::Line(_)));
    let lines: Vec<Line> = words.into_iter().cloned().flat_map(Piece::in_words).collect();
    let scales = Vec::from_iter(least_scale..=*SCALES.end());
    let mut candidates = Vec::new();
    for &size in sizes {
        for [frame, rest] in divisions(&lines, size, !objects.is_empty()) {
            let fitting = &scales[..scales.partition_point(|&scale| place(&objects, rest, size, scale).is_some())];
            let placed = fitting.last().and_then(|&scale| Some((scale, place(&objects, rest, size, scale)?)));
            candidates.extend(placed.map(|(scale, objects)| (scale, size, frame, objects)));
        }
    }
    // Of two that are as good, the first is the plainer.
    let ranked = candidates.into_iter().rev();
    let (_, size, frame, objects) =
        ranked.max_by_key(|(scale, size, ..)| (AMPLE_SCALE.min(*scale), *size as u8, *scale))?;
    let mut slide = Arrangement { lines, frame, size, objects };
    if !matches!(pieces.first(), None | Some(Piece::Line(_))) {
        slide.put_words_last();
    }
    Some(slide)
}

impl Arrangement {
    fn put_words_last(&mut self) {
        let words = self.frame;
        let is_beside = words.width < BODY.width;
        let (across, down) = if is_beside { (words.width + GAP, 0.0) } else { (0.0, words.height) };
        for (frame, _) in &mut self.objects {
            (frame.x, frame.y) = (frame.x - across, frame.y - down);
        }
        self.frame = Frame { x: BODY.x + BODY.width - words.width, y: BODY.y + BODY.height - words.height, ..words };
    }
}

/// The ways to divide the slide between its words, which must fit, and its other pieces.
fn divisions(lines: &[Line], size: f64, has_objects: bool) -> Vec<[Frame; 2]> {
    let height_at = |width: f64| lines.iter().map(|line| line.height(size, width)).sum::<f64>();
    let height = if has_objects { height_at(BODY.width) } else { BODY.height };
    let above = [Frame { height, ..BODY }, Frame { y: BODY.y + height, height: BODY.height - height, ..BODY }];
    let beside = SHARES_FOR_WORDS.iter().filter(|_| has_objects && !lines.is_empty()).map(|share| {
        let width = BODY.width * share;
        [Frame { width, ..BODY }, Frame { x: BODY.x + width + GAP, width: BODY.width - width - GAP, ..BODY }]
    });
    [above].into_iter().chain(beside).filter(|[words, _]| height_at(words.width) <= BODY.height).collect()
}

impl Line {
    fn height(&self, size: f64, width: f64) -> f64 {
        let room = width - INDENT * self.depth.min(DEEPEST) as f64;
        let text = plain(&self.c);
        let count = match self.style {
            LineStyle::Code => {
                let width = text.chars().count() as f64 * MONOSPACE_WIDTH * SMALL * size;
                return (width / room).ceil().max(1.0) * LINE_HEIGHT * SMALL * size;
            }
            LineStyle::Small => SMALL * line_count(&text, SMALL * size, room) as f64,
            _ => line_count(&text, size, room) as f64,
        };
        // Half a line follows each paragraph.
        ((count + stacked_rows(&self.c)) * LINE_HEIGHT + 0.5) * size
    }
}

/// The lines that its tallest formula adds.
fn stacked_rows(line: &[Inline]) -> f64 {
    let rows = runs(line, Look::default()).into_iter().map(|(run, _)| match run {
        Run::Maths { mathml, .. } => {
            mathml.matches("<mtr").count().saturating_sub(1) + usize::from(mathml.contains("<mfrac"))
        }
        _ => 0,
    });
    rows.max().unwrap_or(0) as f64
}

/// One under another, in the middle of the frame. `None` if they do not fit in it.
fn place(pieces: &[&Piece], frame: Frame, size: f64, scale: u8) -> Option<Vec<(Frame, Object)>> {
    let mut placed = Vec::new();
    let mut y = 0.0;
    for piece in pieces {
        let rows = match piece {
            Piece::Pictures(pictures) => picture_rows(pictures, frame.width, SMALL * size, f64::from(scale) / 10.0),
            // A long table is not worth measuring.
            Piece::Table(table) if table.rows.len() as f64 * SMALL * size > frame.height => return None,
            Piece::Table(table) => vec![vec![table_at(table, frame.width, SMALL * size, scale)]],
            Piece::Line(_) => Vec::new(),
        };
        for row in rows {
            let width = row.iter().map(|(own, _)| own.x + own.width).fold(0.0, f64::max);
            let height = row.iter().map(|(own, _)| own.y + own.height).fold(0.0, f64::max);
            if width > frame.width + 0.5 || y + height > frame.height {
                return None;
            }
            let x = frame.x + (frame.width - width) / 2.0;
            placed.extend(row.into_iter().map(|(own, object)| (Frame { x: own.x + x, y: own.y + y, ..own }, object)));
            y += height + GAP;
        }
    }
    placed.iter_mut().for_each(|(own, _)| own.y += frame.y + (frame.height - y + GAP) / 2.0);
    Some(placed)
}

/// Each row's frames are measured from its own corner.
fn picture_rows(pictures: &[Picture], room: f64, size: f64, scale: f64) -> Vec<Vec<(Frame, Object)>> {
    let mut rows: Vec<Vec<(Frame, Object)>> = Vec::new();
    let mut x = f64::INFINITY;
    for picture in pictures {
        let [width, height] = picture.size().map(|side| side * scale);
        if x + width > room {
            rows.push(Vec::new());
            x = 0.0;
        }
        let row = rows.last_mut().expect("the first picture starts one");
        let y = picture.title().map_or(0.0, |title| line_count(title, size, width) as f64 * LINE_HEIGHT * size + 4.0);
        row.extend(picture.title().map(|title| (Frame { x, y: 0.0, width, height: y }, Object::Title(title.into()))));
        row.push((Frame { x, y, width, height }, Object::Picture(picture.clone())));
        x += width + GAP;
    }
    rows
}

/// Its type grows from `least` with the pictures' scale, as far as it can with no line wrapped.
fn table_at(table: &PaperTable, room: f64, least: f64, scale: u8) -> (Frame, Object) {
    let unwrapped = room / (TABLE_SLACK * table.widths(1.0, f64::INFINITY).iter().sum::<f64>());
    let size = least.max(unwrapped.min(TABLE_SIZE_BY_SCALE * f64::from(scale)).floor());
    let mut widths = table.widths(size, room);
    let slack = (room / widths.iter().sum::<f64>()).clamp(1.0, TABLE_SLACK);
    widths.iter_mut().for_each(|width| *width *= slack);
    let height = |row: &Vec<Flow>| {
        let cells = row.iter().zip(&widths);
        let lines = cells.map(|(cell, width)| {
            line_count(&plain(cell), size, width - 2.0 * CELL_PADDING * size + 0.1) as f64 + stacked_rows(cell)
        });
        (lines.fold(1.0, f64::max) * LINE_HEIGHT + 0.4) * size
    };
    let heights: Vec<f64> = table.all_rows().map(height).collect();
    let frame = Frame { x: 0.0, y: 0.0, width: widths.iter().sum(), height: heights.iter().sum() };
    (frame, Object::Table(SizedTable { table: table.clone(), widths, heights, size }))
}
