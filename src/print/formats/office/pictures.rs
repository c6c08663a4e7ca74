//! A document's pictures as PNG and JPEG, which every office program shows alike.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::sync::Arc;

use image::DynamicImage;
use indexmap::IndexMap;
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Tree};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage};

use super::package::Files;
use crate::print::data::PaperImage;
use crate::print::formats::failure::Failure;
use crate::print::formats::fonts::Fonts;

const MOST_PIXELS_ON_A_SIDE: f32 = 3000.0;

/// The pictures that a document has asked for, by their paths. They are made together at the end.
pub(in crate::print) struct Pictures<'a> {
    images: &'a BTreeMap<String, Vec<u8>>,
    pixels_per_point: f64,
    wanted: IndexMap<String, Wanted>,
    /// Those that are drawn in them.
    characters: BTreeSet<char>,
}

enum Wanted {
    /// With its width in pixels.
    Svg(Vec<u8>, u32),
    Raster(Vec<u8>, ExchangeFormat),
}

impl<'a> Pictures<'a> {
    pub(in crate::print) fn new(images: &'a BTreeMap<String, Vec<u8>>, dots_per_inch: f64) -> Self {
        Self { images, pixels_per_point: dots_per_inch / 72.0, wanted: IndexMap::new(), characters: BTreeSet::new() }
    }

    /// Gives its path. `width` is in points.
    pub(in crate::print) fn drawing(&mut self, svg: &str, width: f64) -> String {
        self.characters.extend(svg.chars().filter(|c| !c.is_ascii()));
        self.svg(svg.as_bytes(), width)
    }

    pub(in crate::print) fn image(&mut self, image: &PaperImage, width: f64) -> String {
        self.characters.extend(image.labels.chars());
        let bytes = &self.images[&image.src];
        let Some(format) = ExchangeFormat::detect(bytes) else { return self.svg(bytes, width) };
        let ending = if format == ExchangeFormat::Jpg { "jpeg" } else { "png" };
        self.add(&image.src, ending, || Wanted::Raster(bytes.clone(), format))
    }

    fn svg(&mut self, svg: &[u8], width: f64) -> String {
        let pixels = (width * self.pixels_per_point).ceil() as u32;
        self.add(&(svg, pixels), "png", || Wanted::Svg(svg.into(), pixels))
    }

    fn add(&mut self, key: &impl std::hash::Hash, ending: &str, wanted: impl FnOnce() -> Wanted) -> String {
        let path = format!("media/{:032x}.{ending}", crate::store::fingerprint(key));
        self.wanted.entry(path.clone()).or_insert_with(wanted);
        path
    }

    /// Also gives whether a font of the system's was used.
    pub(in crate::print) fn make(self, fonts: &Fonts) -> Result<(Files, bool), Failure> {
        let chosen = fonts.covering(self.characters).map_err(Failure::MissingGlyph)?;
        // An SVG may not read other files.
        let image_href_resolver = ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..Default::default() };
        let mut options =
            Options { font_family: chosen.families[0].clone(), image_href_resolver, ..Options::default() };
        let database = options.fontdb_mut();
        for font in &chosen.fonts {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font.data().clone())));
        }
        database.set_sans_serif_family(&chosen.families[0]);
        database.set_serif_family(&chosen.families[0]);
        let files = Vec::from_iter(self.wanted).into_par_iter().map(|(path, wanted)| {
            let bytes = match wanted {
                Wanted::Svg(svg, width) => draw(&svg, width, &options),
                Wanted::Raster(bytes, format) => upright(bytes, format),
            };
            Ok((path, bytes.ok_or(Failure::Picture)?))
        });
        Ok((files.collect::<Result<_, Failure>>()?, chosen.uses_system))
    }
}

fn draw(svg: &[u8], width: u32, options: &Options) -> Option<Vec<u8>> {
    let tree = Tree::from_data(svg, options).ok()?;
    let size = tree.size();
    let scale = f32::min(width as f32 / size.width(), MOST_PIXELS_ON_A_SIDE / size.width().max(size.height()));
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixels = Pixmap::new(width, height)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().ok()?.write_image_data(&pixels.take_demultiplied()).ok()?;
    Some(file)
}

/// Office programs differ on whether to turn a photograph as its camera says, and not all of them read WebP.
fn upright(bytes: Vec<u8>, format: ExchangeFormat) -> Option<Vec<u8>> {
    let image = RasterImage::plain(Bytes::new(bytes.clone()), format).ok()?;
    let mut file = Cursor::new(Vec::new());
    match format {
        ExchangeFormat::Jpg | ExchangeFormat::Png if image.exif_rotation().is_none_or(|way_up| way_up == 1) => {
            return Some(bytes);
        }
        ExchangeFormat::Jpg => {
            DynamicImage::from(image.dynamic().to_rgb8()).write_to(&mut file, image::ImageFormat::Jpeg)
        }
        _ => image.dynamic().write_to(&mut file, image::ImageFormat::Png),
    }
    .ok()?;
    Some(file.into_inner())
}
