//! From what `rect`, `circle` and the other functions give to marks on a canvas.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use indexmap::IndexMap;
use kurbo::{BezPath, Point, Rect};
use num_traits::ToPrimitive;
use regex::Regex;

use crate::diagnostic::{Problem, suggestion};
use crate::figure::sketch::{Mark, Outline};
use crate::figure::{Palette, Swatch};
use crate::locale::Words;
use crate::markdown::Align;
use crate::value::{Key, Value};

const ANYWHERE: RangeInclusive<f64> = -100_000.0..=100_000.0;
const LENGTH: RangeInclusive<f64> = 0.0..=100_000.0;
/// Smaller type could not be read on paper.
const TYPE_SIZE: RangeInclusive<f64> = 10.0..=400.0;

/// An arc with such a radius would be cut into countless curves.
static HUGE_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[eE]\+?\d|(?:^|[^.\d])\d{9}").expect("the pattern is valid"));

type Read<T> = Result<T, Problem>;

struct Given<'a> {
    name: String,
    arguments: &'a IndexMap<Key, Value>,
}

/// The shape itself, and then its head if it is an arrow.
pub(super) fn read(value: &Value, words: &Words) -> Read<Vec<Mark>> {
    let hint = "use `rect`, `circle`, `line`, `arrow`, `polygon`, `path` or `text`, or a list of those";
    let no_shape = || Problem::new(format!("{} is not a shape", value.brief()), hint);
    let Value::Map(arguments) = value else { return Err(no_shape()) };
    let given = Given { name: arguments.get(&Key::from("shape")).ok_or_else(no_shape)?.spelt(), arguments };
    let outline = match given.name.as_str() {
        "rect" => {
            let size = (given.number("width", None, LENGTH)?, given.number("height", None, LENGTH)?);
            Outline::Rectangle(Rect::from_origin_size(given.place()?, size), given.number("radius", Some(0.0), LENGTH)?)
        }
        "circle" => Outline::Circle(given.place()?, given.number("radius", None, LENGTH)?),
        "line" | "arrow" => Outline::through(&given.points(2)?, false),
        "polygon" => Outline::through(&given.points(3)?, true),
        "path" => Outline::Path(given.path()?),
        "text" => given.text(words)?,
        _ => return Err(no_shape()),
    };
    let (fill, stroke) = if given.name == "text" { ("dark", "none") } else { ("none", "dark") };
    let mark = Mark {
        outline,
        fill: given.colour("fill", fill)?,
        stroke: given.colour("stroke", stroke)?,
        thickness: given.number("thickness", Some(1.5), 0.5..=100.0)?,
        is_dashed: given.flag("dashed")?,
    };
    if given.name != "arrow" {
        return Ok(vec![mark]);
    }
    let points = given.points(2)?;
    let outline = Outline::arrowhead(points[points.len() - 2], points[points.len() - 1], mark.thickness);
    let fill = mark.fill.clone().or(mark.stroke.clone());
    let head = Mark { outline, fill, stroke: mark.stroke.clone(), thickness: mark.thickness, is_dashed: false };
    Ok(vec![Mark { fill: None, ..mark }, head])
}

fn as_float(value: &Value, allowed: &RangeInclusive<f64>) -> Option<f64> {
    value.as_number()?.to_f64().filter(|number| allowed.contains(number))
}

impl Given<'_> {
    /// `default` is for an argument that may be left out.
    fn argument<T>(
        &self,
        name: &str,
        default: Option<T>,
        hint: impl Display,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Read<T> {
        let problem = |message: String| Problem::new(message, hint.to_string());
        let Some(value) = self.arguments.get(&Key::from(name)) else {
            return default.ok_or_else(|| problem(format!("`{}` needs `{name}`", self.name)));
        };
        read(value).ok_or_else(|| problem(format!("`{name}` of `{}` cannot be {}", self.name, value.brief())))
    }

    fn number(&self, name: &str, default: Option<f64>, allowed: RangeInclusive<f64>) -> Read<f64> {
        let hint = format_args!("give it a number from {} to {}", allowed.start(), allowed.end());
        self.argument(name, default, hint, |value| as_float(value, &allowed))
    }

    fn flag(&self, name: &str) -> Read<bool> {
        let truth = |value: &Value| if let Value::Bool(truth) = value { Some(*truth) } else { None };
        self.argument(name, Some(false), "give it true or false", truth)
    }

    fn place(&self) -> Read<Point> {
        Ok(Point::new(self.number("x", None, ANYWHERE)?, self.number("y", None, ANYWHERE)?))
    }

    fn points(&self, fewest: usize) -> Read<Vec<Point>> {
        let point = |pair: &Value| match pair.as_list()? {
            [x, y] => Some(Point::new(as_float(x, &ANYWHERE)?, as_float(y, &ANYWHERE)?)),
            _ => None,
        };
        let hint = format_args!("give it {fewest} or more, each as its x and its y: `[[0, 0], [40, 0], [40, 30]]`");
        self.argument("points", None, hint, |list| {
            list.as_list().filter(|list| list.len() >= fewest)?.iter().map(point).collect()
        })
    }

    fn path(&self) -> Read<BezPath> {
        self.argument("d", None, "give it SVG's path data, as `\"M 0 0 L 40 0 Q 60 20 40 40 Z\"`", |data| {
            let data = data.as_text().filter(|data| !HUGE_NUMBER.is_match(data))?;
            // kurbo would stop in silence at a stray character.
            svgtypes::PathParser::from(&*data).try_for_each(|segment| segment.map(drop)).ok()?;
            let path = BezPath::from_svg(&data).ok()?;
            (path.is_finite() && path.segments().next().is_some()).then_some(path)
        })
    }

    fn text(&self, words: &Words) -> Read<Outline> {
        let align = |value: &Value| match value.spelt().as_str() {
            "left" => Some(Align::Start),
            "centre" | "center" => Some(Align::Centre),
            "right" => Some(Align::End),
            _ => None,
        };
        Ok(Outline::Text {
            words: self.argument("value", None, "give it a text or a number", |value| value.printed(words))?,
            at: self.place()?,
            size: self.number("size", Some(14.0), TYPE_SIZE)?,
            align: self.argument("align", Some(Align::Centre), "give it \"left\", \"centre\" or \"right\"", align)?,
            is_bold: self.flag("bold")?,
        })
    }

    fn colour(&self, name: &str, default: &str) -> Read<Option<Swatch>> {
        let typed = self.arguments.get(&Key::from(name)).map_or(default.into(), Value::spelt);
        if ["none", "transparent"].contains(&typed.as_str()) {
            return Ok(None);
        }
        let hint = || suggestion(&typed, Palette::named_faces().map(|face| face.name));
        Swatch::read(&typed).map(Some).ok_or_else(|| Problem::new(format!("`{typed}` is not a colour"), hint()))
    }
}
