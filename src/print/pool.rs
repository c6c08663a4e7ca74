//! A worksheet's pool: the copies that the maker can offer, as the layouts take them.
//!
//! `src/web/maker/` picks from it, and must arrive at the data that `context.rs` gives.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::PrintContext;
use super::data::Flow;
use super::document::SharedData;
use super::key::{AnswerData, mark_common, notes_of};
use super::nodes::Converter;
use crate::diagnostic::{Fault, any_error};
use crate::document::{ClassSet, KeyAnswer, Sheet, SheetFormat};
use crate::figure::deck::Paper;
use crate::lesson::SheetItem;
use crate::locale::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
struct Pool<'a> {
    shared: SharedData,
    title: String,
    header: Option<&'a str>,
    duplex: bool,
    /// The usual one first.
    papers: Vec<&'static str>,
    titles: Titles,
    /// By the number of marks, since a script cannot choose a plural.
    totals: Vec<Option<String>>,
    items: &'a [SheetItem],
    levels: Vec<Level<'a>>,
    images: BTreeMap<String, String>,
}

/// With `{title}` and `{level}` to be filled in.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct Titles {
    key: String,
    key_at_level: String,
    slips: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts", rename = "PoolLevel"))]
struct Level<'a> {
    name: Option<&'a str>,
    series: &'a str,
    notes: Flow,
    copies: Vec<PoolCopy>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct PoolCopy {
    c: Flow,
    answers: Vec<PoolAnswer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
struct PoolAnswer {
    #[serde(flatten)]
    in_key: AnswerData,
    /// The working without the teacher's notes, if there are any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    on_slip: Option<Flow>,
    /// A note for the key, with `{number}` to be filled in.
    repeats: Option<String>,
    /// Its share of the sheet's check letters.
    check: usize,
}

impl PrintContext<'_> {
    /// As JSON. `sets` has one for each level.
    pub(crate) fn pool(
        &self,
        title: Option<&str>,
        format: &SheetFormat,
        items: &[SheetItem],
        sets: &[ClassSet],
        faults: &mut Vec<Fault>,
    ) -> Vec<u8> {
        let words = self.words;
        let mut converter = Converter::new(self.words, self.images);
        converter.is_for_pool = true;
        let most_marks = sets.iter().flat_map(|set| set.sheets.first()).map(Sheet::marks).max();
        let mut levels: Vec<Level> = sets.iter().map(|set| level(set, &mut converter)).collect();
        let copies = levels.iter_mut().flat_map(|level| &mut level.copies);
        mark_common(copies.map(|copy| copy.answers.iter_mut().map(|answer| &mut answer.in_key).collect()));
        let others = Paper::CHOICES.into_iter().map(|(_, paper)| paper).filter(|paper| *paper != self.paper);
        let pool = Pool {
            shared: self.shared(),
            title: self.title_of(title),
            header: format.header.as_deref(),
            duplex: format.duplex,
            papers: [self.paper].into_iter().chain(others).map(Paper::typst_name).collect(),
            titles: Titles {
                key: say!(words, "print-key", title = "{title}"),
                key_at_level: say!(words, "print-key-level", title = "{title}", level = "{level}"),
                slips: say!(words, "print-slips", title = "{title}"),
            },
            totals: (0..=most_marks.unwrap_or(0)).map(|marks| converter.marks("marks-total", marks)).collect(),
            items,
            levels,
            images: converter.encoded_images(),
        };
        faults.append(&mut converter.faults);
        if any_error(faults) {
            return Vec::new();
        }
        serde_json::to_vec(&pool).expect("a pool is plain data")
    }
}

fn level<'a>(set: &'a ClassSet, converter: &mut Converter) -> Level<'a> {
    let notes = notes_of(set, converter);
    let copies = set.sheets.iter().map(|sheet| PoolCopy {
        c: converter.standing_alone(&sheet.content),
        answers: sheet.answers.iter().map(|own| answer(own, converter)).collect(),
    });
    Level { name: set.level(), series: set.series(), notes, copies: copies.collect() }
}

fn answer(answer: &KeyAnswer, converter: &mut Converter) -> PoolAnswer {
    let in_key = AnswerData::of(answer, &answer.with_notes, converter);
    let used_up = answer.numbered.used_up;
    PoolAnswer {
        on_slip: Some(converter.body(&answer.working)).filter(|working| *working != in_key.working),
        in_key,
        check: answer.numbered.check(),
        repeats: used_up.map(|count| say!(converter.words, "print-used-up", number = "{number}", count = count)),
    }
}
