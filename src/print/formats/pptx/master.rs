//! What every slide inherits: the theme, the master and its layouts, and the master of the notes.

use std::fmt::Write;

use super::markup::{
    BODY_PLACE, NAMESPACES, NOTES_PLACE, NUMBER_PLACE, OPENING_TITLE_PLACE, SLIDE_IMAGE_PLACE, SUBTITLE_PLACE,
    TITLE_PLACE, add_part, placeholder, position, shape_tree,
};
use crate::print::document::SharedData;
use crate::print::formats::office::emu;
use crate::print::formats::office::package::{Package, Relationships};
use crate::print::slides::layout::{BODY, DEEPEST, Frame, INDENT, SLIDE, TEXT_SIZE, TITLE_SIZE};

const TABLE_STYLES: &str = include_str!("table-styles.xml");
/// As `table-styles.xml` has it.
pub(super) const TABLE_STYLE: &str = "{6F646472-6F77-4461-8461-5461626C6531}";
const COLOUR_MAP: &str = "<p:clrMap bg1=\"lt1\" tx1=\"dk1\" bg2=\"lt2\" tx2=\"dk2\" accent1=\"accent1\" \
    accent2=\"accent2\" accent3=\"accent3\" accent4=\"accent4\" accent5=\"accent5\" accent6=\"accent6\" \
    hlink=\"hlink\" folHlink=\"folHlink\"/>";
/// PowerPoint allows a master or a layout no lower id.
const MASTER_ID: u32 = 1 << 31;
pub(super) const NOTES_SIZE: f64 = 12.0;
const EMPTY: &str = "<a:p/>";

const TITLE: Frame = Frame { y: 14.0, height: 88.0, ..BODY };
const NUMBER: Frame = Frame { x: 852.0, y: 512.0, width: 60.0, height: 20.0 };
const BAND: Frame = Frame { height: 8.0, ..SLIDE };

#[derive(Clone, Copy)]
pub(super) enum Layout {
    Opening = 1,
    TitleAndText,
    TitleOnly,
}

impl Layout {
    pub(super) fn path(self) -> String {
        format!("slideLayouts/slideLayout{}.xml", self as u8)
    }

    fn content(self) -> String {
        let inherited = |id, place| placeholder(id, place, None, "", EMPTY);
        let number = inherited(4, NUMBER_PLACE);
        let (kind, name, shapes) = match self {
            Self::Opening => {
                let large = r#"<a:lvl1pPr><a:defRPr sz="5400"/></a:lvl1pPr>"#;
                let (title, below) =
                    (Frame { y: 110.0, height: 180.0, ..BODY }, Frame { y: 300.0, height: 170.0, ..BODY });
                let title = placeholder(2, OPENING_TITLE_PLACE, Some(title), large, EMPTY);
                ("title", "Title Slide", title + &placeholder(3, SUBTITLE_PLACE, Some(below), "", EMPTY))
            }
            Self::TitleAndText => {
                let shapes = [inherited(2, TITLE_PLACE), inherited(3, BODY_PLACE), number];
                ("tx", "Title and Text", shapes.concat())
            }
            Self::TitleOnly => ("titleOnly", "Title Only", inherited(2, TITLE_PLACE) + &number),
        };
        let tree = shape_tree(&shapes);
        format!(
            "<p:sldLayout {NAMESPACES} type=\"{kind}\" preserve=\"1\">\
            <p:cSld name=\"{name}\">{tree}</p:cSld></p:sldLayout>"
        )
    }
}

/// Gives the presentation's lists of its masters. `links` are the presentation's.
pub(super) fn add_masters(
    package: &mut Package,
    links: &mut Relationships,
    theme: &str,
    shared: &SharedData,
) -> String {
    let none = &Relationships::default();
    // Each master must have a theme of its own.
    for name in ["theme1", "theme2"] {
        package.add(&format!("ppt/theme/{name}.xml"), "officedocument.theme", theme, none);
    }
    // PowerPoint offers to repair a file that lacks the last two.
    let settings = [
        ("tableStyles", TABLE_STYLES.into()),
        ("presProps", format!("<p:presentationPr {NAMESPACES}/>")),
        ("viewProps", format!("<p:viewPr {NAMESPACES}/>")),
    ];
    for (kind, content) in settings {
        add_part(package, &format!("{kind}.xml"), kind, &content, none);
        links.add(kind, format!("{kind}.xml"));
    }
    add_slide_master(package, shared.direction == "rtl");
    add_notes_master(package);
    links.add("theme", "theme/theme1.xml");
    format!(
        "<p:sldMasterIdLst><p:sldMasterId id=\"{MASTER_ID}\" r:id=\"{}\"/></p:sldMasterIdLst>\
        <p:notesMasterIdLst><p:notesMasterId r:id=\"{}\"/></p:notesMasterIdLst>",
        links.add("slideMaster", "slideMasters/slideMaster1.xml"),
        links.add("notesMaster", "notesMasters/notesMaster1.xml"),
    )
}

fn add_slide_master(package: &mut Package, is_right_to_left: bool) {
    let path = "slideMasters/slideMaster1.xml";
    let mut links = Relationships::to("theme", "../theme/theme1.xml");
    let mut layouts = String::new();
    for layout in [Layout::Opening, Layout::TitleAndText, Layout::TitleOnly] {
        let to_master = Relationships::to("slideMaster", format!("../{path}"));
        add_part(package, &layout.path(), "slideLayout", &layout.content(), &to_master);
        let link = links.add("slideLayout", format!("../{}", layout.path()));
        let _ = write!(layouts, r#"<p:sldLayoutId id="{}" r:id="{link}"/>"#, MASTER_ID + layout as u32);
    }
    let small = format!(r#"<a:lvl1pPr algn="r">{}</a:lvl1pPr>"#, letters(12.0, "tx1", false));
    let band = format!(
        "<p:sp><p:nvSpPr><p:cNvPr id=\"5\" name=\"Band\"/><p:cNvSpPr/><p:nvPr userDrawn=\"1\"/></p:nvSpPr><p:spPr>{}\
        <a:solidFill><a:schemeClr val=\"accent1\"/></a:solidFill></p:spPr></p:sp>",
        position(BAND)
    );
    let tree = shape_tree(
        &[
            band,
            placeholder(2, TITLE_PLACE, Some(TITLE), "", EMPTY),
            placeholder(3, BODY_PLACE, Some(BODY), "", EMPTY),
            placeholder(4, NUMBER_PLACE, Some(NUMBER), &small, EMPTY),
        ]
        .concat(),
    );
    let master = format!(
        "<p:sldMaster {NAMESPACES}><p:cSld><p:bg><p:bgRef idx=\"1001\"><a:schemeClr val=\"bg1\"/></p:bgRef></p:bg>\
        {tree}</p:cSld>{COLOUR_MAP}<p:sldLayoutIdLst>{layouts}</p:sldLayoutIdLst>{}</p:sldMaster>",
        text_styles(is_right_to_left)
    );
    add_part(package, path, "slideMaster", &master, &links);
}

/// The first level is for plain paragraphs, and the others for lists.
fn text_styles(is_right_to_left: bool) -> String {
    let side = if is_right_to_left { r#"algn="r" rtl="1""# } else { r#"algn="l" rtl="0""# };
    let mut body = String::new();
    for depth in 0..=DEEPEST {
        let (hanging, bullet) = if depth == 0 { (0.0, "<a:buNone/>") } else { (-INDENT, r#"<a:buChar char="•"/>"#) };
        let _ = write!(
            body,
            "<a:lvl{level}pPr marL=\"{}\" indent=\"{}\" {side}><a:spcAft><a:spcPts val=\"1000\"/></a:spcAft>\
            <a:buClr><a:schemeClr val=\"accent1\"/></a:buClr>{bullet}{}</a:lvl{level}pPr>",
            emu(INDENT * depth as f64),
            emu(hanging),
            letters(TEXT_SIZE, "tx1", false),
            level = depth + 1,
        );
    }
    let title = format!("<a:lvl1pPr {side}>{}</a:lvl1pPr>", letters(TITLE_SIZE, "accent1", true));
    format!(
        "<p:txStyles><p:titleStyle>{title}</p:titleStyle><p:bodyStyle>{body}</p:bodyStyle><p:otherStyle/></p:txStyles>"
    )
}

fn letters(size: f64, colour: &str, is_bold: bool) -> String {
    format!(
        "<a:defRPr sz=\"{}\" b=\"{}\"><a:solidFill><a:schemeClr val=\"{colour}\"/></a:solidFill>\
        <a:latin typeface=\"+mn-lt\"/></a:defRPr>",
        size * 100.0,
        u8::from(is_bold),
    )
}

fn add_notes_master(package: &mut Package) {
    let picture = Frame { x: 54.0, y: 54.0, width: 432.0, height: 243.0 };
    let text = Frame { y: 324.0, height: 340.0, ..picture };
    let tree = shape_tree(
        &[placeholder(2, SLIDE_IMAGE_PLACE, Some(picture), "", ""), placeholder(3, NOTES_PLACE, Some(text), "", EMPTY)]
            .concat(),
    );
    let style = format!("<p:notesStyle><a:lvl1pPr>{}</a:lvl1pPr></p:notesStyle>", letters(NOTES_SIZE, "tx1", false));
    let master = format!("<p:notesMaster {NAMESPACES}><p:cSld>{tree}</p:cSld>{COLOUR_MAP}{style}</p:notesMaster>");
    let links = Relationships::to("theme", "../theme/theme2.xml");
    add_part(package, "notesMasters/notesMaster1.xml", "notesMaster", &master, &links);
}
