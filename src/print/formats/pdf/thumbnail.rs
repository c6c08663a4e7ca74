//! A small picture of a PDF's page.

use std::collections::HashMap;

use crate::print::formats::format::Thumbnail;
use typst_layout::Page;
use typst_render::RenderOptions;

/// Pixels across. Pages show it smaller, so that it stays sharp on a fine screen.
const WIDTH: f64 = 180.0;
const SHOWN_WIDTH: u32 = 120;
/// Four bits a pixel keep the file to a few kilobytes.
const COLOURS: usize = 16;

pub(super) fn draw(page: &Page) -> Option<Thumbnail> {
    let pixel_per_pt = (WIDTH / page.frame.size().x.max(page.frame.size().y / 2.0).to_pt()).into();
    let picture = typst_render::render(page, &RenderOptions { pixel_per_pt, ..RenderOptions::default() });
    // A layout may leave the page transparent, which paper shows as white.
    let on_white = |pixel: &[u8]| [0, 1, 2].map(|channel| pixel[channel].saturating_add(255 - pixel[3]));
    let pixels: Vec<[u8; 3]> = picture.data().chunks_exact(4).map(on_white).collect();
    let palette = commonest_apart(&pixels);
    let mut known = HashMap::new();
    let mut indexed = Vec::with_capacity(pixels.len());
    for (colour, length) in runs(&pixels) {
        let nearest = || (0..palette.len()).min_by_key(|&at| distance(palette[at], colour)).unwrap_or(0) as u8;
        indexed.extend(std::iter::repeat_n(*known.entry(colour).or_insert_with(nearest), length));
    }
    let pairs = indexed.chunks(picture.width() as usize).flat_map(|row| row.chunks(2));
    let packed: Vec<u8> = pairs.map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::Balanced);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().ok()?.write_image_data(&packed).ok()?;
    Some(Thumbnail { png: file, width: SHOWN_WIDTH, height: picture.height() * SHOWN_WIDTH / picture.width() })
}

/// Most of a page is long runs of white. Gives each run's colour and length.
fn runs(pixels: &[[u8; 3]]) -> impl Iterator<Item = ([u8; 3], usize)> {
    pixels.chunk_by(PartialEq::eq).map(|run| (run[0], run.len()))
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// The commonest colours, passing over any that is close to one already taken.
fn commonest_apart(pixels: &[[u8; 3]]) -> Vec<[u8; 3]> {
    let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
    runs(pixels).for_each(|(colour, length)| *counts.entry(colour).or_default() += length);
    let mut ranked: Vec<_> = counts.into_iter().map(|(colour, count)| (std::cmp::Reverse(count), colour)).collect();
    ranked.sort_unstable();
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for (_, colour) in ranked {
        let apart = if palette.len() < 4 { 40 } else { 80 };
        if palette.len() < COLOURS && palette.iter().all(|taken| distance(*taken, colour) > apart) {
            palette.push(colour);
        }
    }
    palette
}
