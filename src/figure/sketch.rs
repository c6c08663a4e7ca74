//! An author's own drawing, made of shapes. It lies on white, so its colours mean the same on a dark page.

use std::fmt::Write;
use std::sync::LazyLock;

use kurbo::{BezPath, Point, Rect, Shape, Vec2};

use super::canvas::{CREAM, Canvas};
use super::{Drawing, Swatch};
use crate::markdown::Align;

/// Room round the canvas, for the lines along its edge and the tails of letters.
const MARGIN: usize = 4;
/// As a share of the size of the type.
const CAP_HEIGHT: f64 = 0.72;

/// Regular and bold, as on paper.
static FONTS: LazyLock<[ttf_parser::Face; 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF]
        .map(|font| ttf_parser::Face::parse(font, 0).expect("the font is built in"))
});

/// As a multiple of the type's size.
pub(crate) fn text_width(text: &str, is_bold: bool) -> f64 {
    let font = &FONTS[usize::from(is_bold)];
    let advance = |c: char| font.glyph_index(c).and_then(|glyph| font.glyph_hor_advance(glyph));
    let units: f64 = text.chars().map(|c| f64::from(advance(c).unwrap_or(font.units_per_em()))).sum();
    units / f64::from(font.units_per_em())
}

pub(crate) struct Mark {
    pub outline: Outline,
    pub fill: Option<Swatch>,
    pub stroke: Option<Swatch>,
    pub thickness: f64,
    pub is_dashed: bool,
}

pub(crate) enum Outline {
    /// With the radius of its corners.
    Rectangle(Rect, f64),
    Circle(Point, f64),
    Path(BezPath),
    /// `at` is on its baseline.
    Text {
        words: String,
        at: Point,
        size: f64,
        align: Align,
        is_bold: bool,
    },
}

impl Outline {
    pub(crate) fn through(points: &[Point], is_closed: bool) -> Self {
        let mut path = BezPath::new();
        path.move_to(points[0]);
        points[1..].iter().for_each(|&point| path.line_to(point));
        if is_closed {
            path.close_path();
        }
        Self::Path(path)
    }

    /// The head of an arrow along this stretch of line.
    pub(crate) fn arrowhead(from: Point, tip: Point, thickness: f64) -> Self {
        let back = Vec2::from_angle((from - tip).atan2()) * (4.0 + 2.0 * thickness);
        let aside = back.turn_90() * 0.4;
        Self::through(&[tip, tip + back + aside, tip + back - aside], true)
    }

    pub(crate) fn bounds(&self) -> Rect {
        match self {
            Self::Rectangle(rectangle, _) => *rectangle,
            Self::Circle(centre, radius) => Rect::from_center_size(*centre, (2.0 * radius, 2.0 * radius)),
            Self::Path(path) => path.bounding_box(),
            Self::Text { words, at, size, align, is_bold } => {
                let width = size * text_width(words, *is_bold);
                let left = match align {
                    Align::Start => at.x,
                    Align::Centre => at.x - width / 2.0,
                    Align::End => at.x - width,
                };
                Rect::new(left, at.y - CAP_HEIGHT * size, left + width, at.y)
            }
        }
    }
}

impl Mark {
    fn style(&self) -> String {
        // A tint would only print as grey speckle.
        let paint = |colour: &Option<Swatch>| match colour {
            Some(colour) if colour.fill == CREAM => "#ffffff".into(),
            Some(colour) => colour.fill.clone(),
            None => String::from("none"),
        };
        let thickness = self.thickness;
        let mut style =
            format!(r#"fill="{}" stroke="{}" stroke-width="{thickness}""#, paint(&self.fill), paint(&self.stroke));
        if self.is_dashed {
            let _ = write!(style, r#" stroke-dasharray="{}""#, 3.0 * thickness);
        }
        style
    }

    fn draw(&self, canvas: &mut Canvas) {
        let style = self.style();
        match &self.outline {
            Outline::Rectangle(rectangle, radius) => {
                let place = [("x", rectangle.x0), ("y", rectangle.y0), ("rx", *radius)];
                let size = [("width", rectangle.width()), ("height", rectangle.height())];
                canvas.element("rect", &[&place[..], &size].concat(), style, "");
            }
            Outline::Circle(at, radius) => {
                canvas.element("circle", &[("cx", at.x), ("cy", at.y), ("r", *radius)], style, "")
            }
            Outline::Path(path) => canvas.path(path.to_svg(), style),
            Outline::Text { words, at, size, align, is_bold } => {
                let anchor = match align {
                    Align::Start => "start",
                    Align::Centre => "middle",
                    Align::End => "end",
                };
                let weight = if *is_bold { 700 } else { 400 };
                let style = format!(r#"{style} text-anchor="{anchor}" font-weight="{weight}" paint-order="stroke""#);
                canvas.element("text", &[("x", at.x), ("y", at.y), ("font-size", *size)], style, words);
            }
        }
    }
}

pub(crate) fn draw(marks: &[Mark], (width, height): (usize, usize), alt: String) -> Drawing {
    let whole = (width + 2 * MARGIN, height + 2 * MARGIN);
    let mut canvas = Canvas::default();
    canvas.rectangle((0, 0), whole, MARGIN, r##"fill="#fff""##);
    let style = format!(r#"transform="translate({MARGIN} {MARGIN})" stroke-linejoin="round" stroke-linecap="round""#);
    canvas.group(style, |canvas| marks.iter().for_each(|mark| mark.draw(canvas)));
    canvas.finish(whole.0, whole.1, alt)
}
