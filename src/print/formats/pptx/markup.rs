//! The markup that slides, layouts and masters have in common.

use crate::print::formats::office::emu;
use crate::print::formats::office::package::{Package, Relationships};
use crate::print::slides::layout::Frame;

pub(super) const NAMESPACES: &str = "xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\" \
    xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\" \
    xmlns:p=\"http://schemas.openxmlformats.org/presentationml/2006/main\"";
pub(super) const NO_INSETS: &str = r#"lIns="0" tIns="0" rIns="0" bIns="0""#;

/// A placeholder's name, and the attributes that say which it is.
type Place = (&'static str, &'static str);

pub(super) const TITLE_PLACE: Place = ("Title", r#"type="title""#);
pub(super) const BODY_PLACE: Place = ("Text", r#"type="body" idx="1""#);
pub(super) const NUMBER_PLACE: Place = ("Slide number", r#"type="sldNum" sz="quarter" idx="2""#);
pub(super) const OPENING_TITLE_PLACE: Place = ("Title", r#"type="ctrTitle""#);
pub(super) const SUBTITLE_PLACE: Place = ("Subtitle", r#"type="subTitle" idx="1""#);
pub(super) const SLIDE_IMAGE_PLACE: Place = ("Slide", r#"type="sldImg" idx="2""#);
pub(super) const NOTES_PLACE: Place = ("Notes", r#"type="body" idx="1""#);

pub(super) fn add_part(package: &mut Package, path: &str, kind: &str, content: &str, links: &Relationships) {
    package.add(&format!("ppt/{path}"), &format!("officedocument.presentationml.{kind}"), content, links);
}

pub(super) fn shape_tree(shapes: &str) -> String {
    let group = r#"<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>"#;
    format!("<p:spTree>{group}{shapes}</p:spTree>")
}

pub(super) fn corner_and_size(Frame { x, y, width, height }: Frame) -> String {
    format!(r#"<a:off x="{}" y="{}"/><a:ext cx="{}" cy="{}"/>"#, emu(x), emu(y), emu(width), emu(height))
}

pub(super) fn position(frame: Frame) -> String {
    format!(r#"<a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#, corner_and_size(frame))
}

/// With no frame it stands where its layout has it, and with no paragraphs it holds no text.
pub(super) fn placeholder(id: usize, place: Place, frame: Option<Frame>, styles: &str, paragraphs: &str) -> String {
    let (name, attributes) = place;
    let anchor = if [TITLE_PLACE, OPENING_TITLE_PLACE].contains(&place) { "b" } else { "t" };
    let body = format!(
        "<p:txBody><a:bodyPr {NO_INSETS} anchor=\"{anchor}\"><a:normAutofit/></a:bodyPr>\
        <a:lstStyle>{styles}</a:lstStyle>{paragraphs}</p:txBody>"
    );
    format!(
        "<p:sp><p:nvSpPr><p:cNvPr id=\"{id}\" name=\"{name}\"/><p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr>\
        <p:nvPr><p:ph {attributes}/></p:nvPr></p:nvSpPr><p:spPr>{}</p:spPr>{}</p:sp>",
        frame.map(position).unwrap_or_default(),
        if paragraphs.is_empty() { "" } else { &body },
    )
}
