//! Paragraphs and their runs, as a slide's shapes hold them.

use std::fmt::Write;

use crate::print::data::{Inline, text};
use crate::print::document::SharedData;
use crate::print::formats::office::maths::equation;
use crate::print::formats::office::package::Relationships;
use crate::print::formats::office::{LEFT_TO_RIGHT, without_isolates};
use crate::print::formats::xml::xml;
use crate::print::runs::{Look, Run, Shift, on_one_line, runs};
use crate::print::slides::layout::{DEEPEST, SMALL};
use crate::print::slides::pieces::{Line, LineStyle};

/// A formula with none of these reads as well on one line, which every program shows.
const STACKED: &[&str] =
    &["<mfrac", "<mtable", "<msqrt", "<mroot", "<mover", "<munder", "<msubsup", "<menclose", "border:"];
/// What PowerPoint can start a list at.
const FIRST_NUMBERS: std::ops::RangeInclusive<u64> = 1..=32_767;

pub(super) struct TextWriter<'a> {
    pub shared: &'a SharedData,
    pub links: Relationships,
    pub has_equations: bool,
}

/// What all of a paragraph's runs have, besides what they inherit.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// In points.
    pub size: Option<f64>,
    pub is_bold: bool,
    pub is_accented: bool,
    pub is_code: bool,
}

impl Style {
    fn size_attribute(self) -> String {
        self.size.map(|size| format!(r#" sz="{}""#, (size * 100.0).round())).unwrap_or_default()
    }
}

impl<'a> TextWriter<'a> {
    pub(super) fn new(shared: &'a SharedData) -> Self {
        Self { shared, links: Relationships::default(), has_equations: false }
    }

    /// `size` is that of plain text, which it inherits.
    pub(super) fn lines(&mut self, lines: &[Line], size: f64) -> String {
        let (small, usual) = (Some(SMALL * size), Style::default());
        let mut out = String::new();
        for (at, Line { c, style, depth }) in lines.iter().enumerate() {
            let level = depth.min(&DEEPEST);
            let unmarked = |more: &str| format!(r#"<a:pPr lvl="{level}" indent="0">{more}<a:buNone/></a:pPr>"#);
            let goes_on = lines.get(at + 1).is_some_and(|next| next.style == *style);
            out += &match *style {
                LineStyle::Plain => self.paragraph(&unmarked(""), c, usual),
                LineStyle::Label => {
                    self.paragraph(&unmarked(""), c, Style { is_bold: true, is_accented: true, ..usual })
                }
                LineStyle::Small => self.paragraph(&unmarked(""), c, Style { size: small, ..usual }),
                LineStyle::Code => {
                    let close = if goes_on { r#"<a:spcAft><a:spcPts val="0"/></a:spcAft>"# } else { "" };
                    self.paragraph(&unmarked(close), c, Style { size: small, is_code: true, ..usual })
                }
                LineStyle::Bullet => self.paragraph(&format!(r#"<a:pPr lvl="{level}"/>"#), c, usual),
                LineStyle::Numbered(number) if FIRST_NUMBERS.contains(&number) => {
                    let start = number - numbered_before(&lines[..at], *depth, number);
                    let counter = format!(r#"<a:buAutoNum type="arabicPeriod" startAt="{start}"/>"#);
                    self.paragraph(&format!(r#"<a:pPr lvl="{level}">{counter}</a:pPr>"#), c, usual)
                }
                LineStyle::Numbered(number) => {
                    self.paragraph(&unmarked(""), &[&text(format!("{number}. ")), &c[..]].concat(), usual)
                }
            };
        }
        out
    }

    /// `properties` are its own.
    pub(super) fn paragraph(&mut self, properties: &str, line: &[Inline], style: Style) -> String {
        let size = style.size_attribute();
        let mut out = format!("<a:p>{properties}");
        for (run, look) in runs(line, Look { is_bold: style.is_bold, is_code: style.is_code, ..Look::default() }) {
            match run {
                Run::Text(text) => out += &self.run(text, look, style),
                Run::Break => out += "<a:br/>",
                Run::Maths { mathml, is_block }
                    if self.has_equations && STACKED.iter().any(|tag| mathml.contains(tag)) =>
                {
                    let _ = write!(out, "<dm:m>{}</dm:m>", equation(mathml, is_block, maths_font));
                }
                Run::Maths { mathml, .. } => {
                    let edge = if self.shared.direction == "rtl" {
                        self.run(LEFT_TO_RIGHT, look, style)
                    } else {
                        String::new()
                    };
                    let pieces = on_one_line(mathml, look).into_iter().map(|(text, look)| self.run(&text, look, style));
                    let _ = write!(out, "{edge}{}{edge}", pieces.collect::<String>());
                }
                // A picture is a shape of its own, and a note is a line.
                Run::Image(_) | Run::Footnote(..) => {}
            }
        }
        format!("{out}<a:endParaRPr{size}/></a:p>")
    }

    fn run(&mut self, text: &str, look: Look, style: Style) -> String {
        if text.is_empty() {
            return String::new();
        }
        let chosen = |options: &[(bool, &'static str)]| -> String {
            options.iter().filter(|(applies, _)| *applies).map(|(_, markup)| *markup).collect()
        };
        let attributes = chosen(&[
            (look.is_bold, r#" b="1""#),
            (look.is_italic, r#" i="1""#),
            (look.is_underlined, r#" u="sng""#),
            (look.is_struck, r#" strike="sngStrike""#),
            (matches!(look.shift, Some(Shift::Raised)), r#" baseline="30000""#),
            (matches!(look.shift, Some(Shift::Lowered)), r#" baseline="-25000""#),
        ]);
        let inside = look.colour.map(fill).unwrap_or_default()
            + &chosen(&[
                (
                    style.is_accented && look.colour.is_none(),
                    r#"<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>"#,
                ),
                (look.is_marked, r#"<a:highlight><a:srgbClr val="FFE58A"/></a:highlight>"#),
                (look.is_code, r#"<a:latin typeface="Consolas" pitchFamily="49"/>"#),
            ]);
        let link =
            look.link.map(|url| format!(r#"<a:hlinkClick r:id="{}"/>"#, self.links.link(url))).unwrap_or_default();
        let (language, size) = (self.shared.language_tag(), style.size_attribute());
        format!(
            r#"<a:r><a:rPr lang="{language}"{size}{attributes}>{inside}{link}</a:rPr><a:t>{}</a:t></a:r>"#,
            xml(&without_isolates(text))
        )
    }
}

fn fill(colour: u32) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{colour:06X}"/></a:solidFill>"#)
}

fn maths_font(colour: Option<u32>) -> String {
    colour.map(|colour| format!("<a:rPr>{}</a:rPr>", fill(colour))).unwrap_or_default()
}

/// How many items PowerPoint has counted before this number. Any other paragraph at that depth starts its count again.
fn numbered_before(earlier: &[Line], depth: usize, number: u64) -> u64 {
    let level = earlier.iter().rev().filter(|line| line.depth <= depth);
    let counted = level.zip((1..number).rev());
    counted.take_while(|(line, wanted)| line.depth == depth && line.style == LineStyle::Numbered(*wanted)).count()
        as u64
}
