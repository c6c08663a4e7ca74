//! The places where a pupil answers a practice question in the page, each with what is right there.

use serde::Serialize;

use super::cards::Look;
use super::{AnswerForm, MarkingRule, Swatch};
use crate::codes::grid::Grid;
use crate::locale::Words;
use crate::value::{Piece, Value};

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) enum AnswerInput {
    /// One box, for one value or for a list of them.
    Typed {
        label: Option<String>,
        parts: Vec<TypedPart>,
        /// What stands before the box, and after it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        unit: Option<[String; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        form: Option<AnswerForm>,
    },
    /// A list to pick one text from.
    Menu { label: String, options: Vec<String>, right: usize },
    Choice {
        label: Option<String>,
        options: Vec<Pick>,
        right: Vec<usize>,
        is_lettered: bool,
        /// Any number of them may be right.
        is_multiple: bool,
    },
    Cards {
        rows: Vec<Vec<u8>>,
        /// `None` where the pupil chooses.
        given: Vec<Vec<Option<u8>>>,
        colours: u8,
        has_parity: bool,
        faces: Vec<Swatch>,
        pip: bool,
        first: usize,
    },
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) enum TypedPart {
    /// Exactly, as `-3/4`, and as the key rounds it.
    Number {
        number: String,
        shown: String,
        /// The least and the most that are right.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        range: Option<[String; 2]>,
    },
    Text {
        text: String,
    },
}

/// One of the things to choose from.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts", rename = "ChoiceOption"))]
pub(crate) struct Pick {
    pub text: String,
    pub svg: Option<String>,
    /// In place of the text, for a choice that holds Markdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub html: Option<String>,
    /// What a pupil who chooses it wrongly is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

impl AnswerInput {
    pub(crate) fn typed(label: Option<String>, value: &Value) -> Self {
        Self::Typed { label, parts: parts(value, &MarkingRule::default()), unit: None, form: None }
    }

    pub(crate) fn marked_by(rule: &MarkingRule, label: Option<String>, value: &Value, words: &Words) -> Self {
        let unit = rule.unit.is_some().then(|| rule.affixes(words));
        Self::Typed { label, parts: parts(value, rule), unit, form: rule.form }
    }

    pub(crate) fn one_of(label: Option<String>, texts: &[String], right: usize) -> Self {
        let options = texts.iter().map(|text| Pick { text: text.clone(), ..Pick::default() }).collect();
        Self::Choice { label, options, right: vec![right], is_lettered: false, is_multiple: false }
    }

    /// The pupil chooses the parity cards if there are any, and otherwise every card.
    pub(crate) fn cards(right: &Grid, look: &Look, words: &Words) -> Self {
        let ((rows, columns), colours, has_parity) = (right.size(), right.colours(), look.parity.is_some());
        let given = right.rows().enumerate().map(|(row, cards)| {
            let is_given = |column: usize| has_parity && row + 1 < rows && column + 1 < columns;
            cards.iter().enumerate().map(|(column, &card)| is_given(column).then_some(card)).collect()
        });
        Self::Cards {
            rows: right.rows().map(Into::into).collect(),
            given: given.collect(),
            colours,
            has_parity,
            faces: look.palette.swatches(colours, words),
            pip: look.palette.needs_pip(colours),
            first: look.first,
        }
    }

    /// Whether it draws the cards itself.
    pub(crate) fn shows_cards(&self) -> bool {
        match self {
            Self::Choice { options, .. } => options.iter().any(|option| option.svg.is_some()),
            Self::Cards { .. } => true,
            _ => false,
        }
    }
}

fn parts(value: &Value, rule: &MarkingRule) -> Vec<TypedPart> {
    match (value.plain(), value.as_number()) {
        (Value::List(items), _) => items.iter().flat_map(|own| parts(own, rule)).collect(),
        (Value::Map(entries), _) => entries.values().flat_map(|own| parts(own, rule)).collect(),
        (_, Some(number)) => {
            let (Piece::Number { shown, .. } | Piece::Words(shown)) = Piece::of(value);
            let range = rule.range(&number).map(|ends| ends.map(|end| end.to_string()));
            vec![TypedPart::Number { number: number.to_string(), shown, range }]
        }
        (_, None) => vec![TypedPart::Text { text: value.spelt() }],
    }
}
