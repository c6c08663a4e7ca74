//! Class sets and long keys, set in parts that are then joined. The pages are those that one run of Typst would give.
//!
//! Typst lays a document out twice, to learn its page numbers, and needs all the results of the first time for the
//! second. A part needs only its own, so the rest can be dropped as the work goes on.

use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::{Value as Json, json};
use typst::diag::SourceResult;
use typst::ecow::EcoVec;
use typst::engine::Engine;
use typst::foundations::{Content, Output, StyleChain, Target};
use typst::introspection::{EmptyIntrospector, Introspector, Tag};
use typst::layout::{Frame, FrameItem, Point};
use typst::model::{Destination, Document, DocumentInfo};
use typst_layout::PagedDocument;

use super::world::{Resources, json_file};
use super::{Failure, Layout, Purpose};

const ONE_COPY: &str = "parts/copy.typ";
const KEY_FOOTERS: &str = "parts/footers.typ";
const PART: &str = "/part.json";

/// Each with its path.
pub(super) const LAYOUTS: [(&str, &str); 2] = [
    (ONE_COPY, r#"#import "/print/worksheet.typ": class-set; #class-set((json("/part.json"),))"#),
    (KEY_FOOTERS, r#"#import "/print/key.typ": footers-alone; #footers-alone(json("/part.json"))"#),
];

pub(super) struct SetOfCopies {
    pub document: PagedDocument,
    /// Those of the copies that a check had no need to set.
    pub pages_left_out: usize,
}

/// A copy to set, and how many others it stands for.
struct Specimen {
    copy: Json,
    others: usize,
}

/// Sets each copy as a document of its own. Its words then have the same place in every one, and Typst lays them
/// out only once.
pub(super) fn class_set(resources: &Resources, mut data: Json, purpose: Purpose) -> Result<SetOfCopies, Failure> {
    let copies = std::mem::take(data["copies"].as_array_mut().expect("a worksheet's data has copies"));
    let specimens = match purpose {
        Purpose::Print => copies.into_iter().map(|copy| Specimen { copy, others: 0 }).collect(),
        Purpose::Check => one_of_each_shape(copies),
    };
    let shared = json_file(data);
    let set = specimens.into_par_iter().map(|Specimen { copy, others }| {
        let document = resources.sandbox(ONE_COPY, shared.clone()).with_file(PART, copy).compile::<PagedDocument>();
        document.map(|document| (document.pages().to_vec(), document.info().clone(), others))
    });
    let (mut pages, mut info, mut pages_left_out) = (EcoVec::new(), DocumentInfo::default(), 0);
    for (part, result) in set.collect::<Vec<_>>().into_iter().enumerate() {
        let (own_pages, own_info, others) = result?;
        pages_left_out += others * own_pages.len();
        info = own_info;
        for mut page in own_pages {
            relocate(&mut page.frame, part);
            pages.push(page);
        }
    }
    Ok(SetOfCopies { document: PagedDocument::new(pages, info), pages_left_out })
}

/// Lays a key out once, with no footers, and adds them when its pages have been counted.
pub(super) fn key(resources: &Resources, mut data: Json) -> Result<PagedDocument, Failure> {
    let content = ["copies", "notes"].map(|field| (field, std::mem::replace(&mut data[field], json!([]))));
    let without_content = json_file(data.clone());
    for (field, value) in content {
        data[field] = value;
    }
    data["footers"] = false.into();
    let FirstPass(body) = resources.sandbox(Layout::Key.path(), json_file(data)).compile()?;

    let are_sideways = body.pages().iter().map(|page| page.frame.width() > page.frame.height()).collect();
    let footers: PagedDocument =
        resources.sandbox(KEY_FOOTERS, without_content).with_file(PART, are_sideways).compile()?;
    let pages = body.pages().iter().zip(footers.pages()).map(|(page, footer)| {
        let (mut page, mut footer) = (page.clone(), footer.frame.clone());
        relocate(&mut footer, 0);
        page.frame.push_frame(Point::zero(), footer);
        page
    });
    Ok(PagedDocument::new(pages.collect(), body.info().clone()))
}

/// Copies of one shape differ only in their digits, which are all as wide, and in what their drawings show.
/// So they take as many pages, and a layout that can set one can set them all.
fn one_of_each_shape(copies: Vec<Json>) -> Vec<Specimen> {
    let mut by_shape: IndexMap<String, Specimen> = IndexMap::new();
    for copy in copies {
        let entry = by_shape.entry(shape("", &copy).to_string());
        entry.and_modify(|first| first.others += 1).or_insert(Specimen { copy, others: 0 });
    }
    by_shape.into_values().collect()
}

/// `field` is the name that `value` has in its node.
fn shape(field: &str, value: &Json) -> Json {
    match (field, value) {
        ("svg", _) => Json::Null,
        // PDF/UA refuses a drawing with no description.
        ("alt", Json::String(description)) => description.trim().is_empty().into(),
        ("src", _) => value.clone(),
        (_, Json::String(text)) => text.replace(|c: char| c.is_ascii_digit(), "0").into(),
        (_, Json::Array(items)) => items.iter().map(|item| shape("", item)).collect(),
        (_, Json::Object(fields)) => fields.iter().map(|(name, item)| (name.clone(), shape(name, item))).collect(),
        _ => value.clone(),
    }
}

/// Gives a part's elements locations that no other part has, since the PDF's tags and links go by them.
fn relocate(frame: &mut Frame, part: usize) {
    frame.retain(|item| {
        match item {
            FrameItem::Group(group) => {
                if let Some(parent) = &mut group.parent {
                    parent.location = parent.location.variant(part);
                }
                relocate(&mut group.frame, part);
            }
            FrameItem::Tag(Tag::Start(element, _)) => {
                let location = element.location().expect("a tagged element has a location");
                element.set_location(location.variant(part));
            }
            FrameItem::Tag(Tag::End(location, ..)) | FrameItem::Link(Destination::Location(location), _) => {
                *location = location.variant(part);
            }
            _ => {}
        }
        true
    });
}

/// A document that is laid out only once, since it tells Typst that nothing was learnt from that.
struct FirstPass(PagedDocument);

impl Output for FirstPass {
    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        PagedDocument::create(engine, content, styles).map(Self)
    }

    fn introspector(&self) -> &dyn Introspector {
        &EmptyIntrospector
    }
}
