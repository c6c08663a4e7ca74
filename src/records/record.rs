//! A record's contents, read from a file or made from a lesson's outputs.

use std::collections::BTreeMap;
use std::path::Path;

use num_traits::ToPrimitive;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::diagnostic::{Diagnostic, Fault};
use crate::directives::api::Recording;
use crate::files::shown;
use crate::lesson::{Outputs, ResultOutput};
use crate::python::Run;
use crate::source::Source;
use crate::value::Value;
use crate::yaml;

/// A release that records more raises this, and gives it as each new value's `since`.
pub(super) const FORMAT: u32 = 3;
/// The first format that holds what figures are made from, as well as their values.
const FORMAT_WITH_INPUTS: u32 = 2;
/// The first that holds questions' words, private panels and the maker's copies.
const FORMAT_WITH_WORDS: u32 = 3;

/// Holds the order of a worksheet's questions, which numbers its key.
pub(super) const ITEMS: &str = "order";
/// These hold an item's words, and the checksum of the maker's copies. No value's name has a space.
pub(super) const WORDS: &str = "it reads";
pub(super) const OFFERED: &str = "in the maker";
/// Holds the pick or the worksheet that an item is on.
pub(super) const HOLDER: &str = "it stands in";

pub(super) const UPDATE: &str = "oddrow check --update";
const LARGEST_RECORD: u64 = 64 << 20;

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Record {
    pub format: u32,
    /// The version that ran its cells. It is never compared, and only explains a difference.
    pub python: Option<String>,
    pub evals: Map<String, Json>,
    pub settings: Map<String, Json>,
    pub private: Vec<String>,
    pub results: Map<String, Json>,
    pub cells: BTreeMap<String, Run>,
}

/// What is in a record's place on the disk.
pub(super) enum Stored {
    Missing,
    Read(Box<Record>, Source),
    Damaged(Diagnostic),
    /// It must not be overwritten, since this version would lose what it does not know.
    Newer(Diagnostic),
}

/// Read first, since a newer record may have fields that this version does not know.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

impl Stored {
    pub(super) fn read(file: &Path) -> Self {
        if !file.exists() {
            return Self::Missing;
        }
        match Source::read(file, shown(file), LARGEST_RECORD) {
            Ok(source) => Self::parse(source),
            Err(diagnostic) => Self::Damaged(diagnostic),
        }
    }

    fn parse(source: Source) -> Self {
        let read = match yaml::read::<Versioned>(&source.text).map(|versioned| versioned.format) {
            Ok(0) => Err(Fault::error(0..1, "there is no format 0")),
            Ok(1..=FORMAT) => yaml::read(&source.text),
            Ok(format) => {
                let span = yaml::find_key(&source.text, "format", 0).map_or(0..0, |(_, value)| value);
                let message =
                    format!("this record has format {format}, and this oddrow reads only up to format {FORMAT}");
                return Self::Newer(source.locate(Fault::error(span, message).hint("upgrade oddrow")));
            }
            Err(fault) => Err(fault),
        };
        match read {
            Ok(record) => Self::Read(record, source),
            Err(fault) => {
                let damaged = Fault::error(fault.span, format!("this record is damaged: {}", fault.message))
                    .hint(format!("restore it from version control, or run `{UPDATE}` to write it afresh"));
                Self::Damaged(source.locate(damaged))
            }
        }
    }

    pub(super) fn record(&self) -> Option<&Record> {
        if let Self::Read(record, _) = self { Some(record) } else { None }
    }
}

impl Record {
    /// As the release of this format would have written it.
    pub(super) fn of(outputs: &Outputs, format: u32) -> Self {
        let mut record = Self { format, ..Self::default() };
        for (&expression, output) in &outputs.evals {
            record.evals.insert(expression.into(), plain(&output.value, Recording::Whole));
        }
        if format >= FORMAT_WITH_INPUTS {
            record.settings.extend(outputs.settings.iter().map(|(&name, &value)| (name.into(), value.into())));
        }
        if format >= FORMAT_WITH_WORDS {
            record.private =
                outputs.panels.iter().filter(|line| line.is_private).map(|line| line.text.clone()).collect();
        }
        for (&key, result) in &outputs.results {
            record.results.extend(entry(result, format).map(|entry| (key.into(), entry)));
            record.cells.extend(result.run.map(|run| (key.into(), run.clone())));
        }
        record.python = outputs.python.filter(|_| !record.cells.is_empty()).map(Into::into);
        record
    }

    pub(super) fn is_empty(&self) -> bool {
        self.results.is_empty() && self.evals.is_empty() && self.cells.is_empty() && self.private.is_empty()
    }
}

fn entry(result: &ResultOutput, format: u32) -> Option<Json> {
    let mut entry = Map::from_iter([("directive".into(), result.kind.into())]);
    if format >= FORMAT_WITH_INPUTS {
        if !result.inputs.is_empty() {
            entry.insert("options".into(), result.inputs.iter().map(|(name, value)| (*name, value.as_str())).collect());
        }
        if result.items.len() > 1 {
            entry.insert(ITEMS.into(), result.items.clone().into());
        }
        if result.drawn != 0 {
            entry.insert("drawn".into(), format!("{:016x}", result.drawn).into());
        }
    }
    if format >= FORMAT_WITH_WORDS {
        if !result.words.is_empty() {
            entry.insert(WORDS.into(), result.words.iter().map(|line| line.text.as_str()).collect());
        }
        entry.extend(result.holder.map(|key| (HOLDER.into(), key.into())));
        entry.extend(result.offered.map(|checksum| (OFFERED.into(), checksum.into())));
    }
    for field in result.fields.iter().filter(|field| field.recording != Recording::Never && field.since <= format) {
        entry.insert(field.name.clone(), plain(&field.value, field.recording));
    }
    (format >= FORMAT_WITH_INPUTS || entry.len() > 1).then_some(Json::Object(entry))
}

/// A value as YAML can hold it exactly. A grid's rows become strings of digits.
fn plain(value: &Value, recording: Recording) -> Json {
    match value {
        Value::None => Json::Null,
        Value::Bool(truth) => (*truth).into(),
        Value::Int(number) => number.to_i64().map_or_else(|| number.to_string().into(), Json::from),
        Value::Fraction(_) => match value.spelt().parse::<f64>() {
            Ok(float) if float.to_string() == value.spelt() => float.into(),
            _ => value.spelt().into(),
        },
        Value::Text(_) | Value::Styled(_) => value.spelt().into(),
        Value::List(cards) if recording == Recording::Digits && matches!(cards.first(), Some(Value::Int(_))) => {
            cards.iter().map(Value::to_string).collect::<String>().into()
        }
        Value::List(items) => items.iter().map(|item| plain(item, recording)).collect(),
        Value::Map(entries) => {
            Json::Object(entries.iter().map(|(key, item)| (key.to_string(), plain(item, Recording::Whole))).collect())
        }
    }
}
