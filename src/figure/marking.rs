//! The rule by which a written answer is marked. The key prints it, and practice applies it.

use icu_properties::props::{EnumeratedProperty, GeneralCategory};
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use serde::Serialize;

use crate::locale::{Words, say};
use crate::value::{Value, decimal};

#[derive(Clone, Default)]
pub(crate) struct MarkingRule {
    pub unit: Option<String>,
    pub tolerance: Option<Tolerance>,
    pub form: Option<AnswerForm>,
}

#[derive(Clone)]
pub(crate) enum Tolerance {
    Absolute(BigRational),
    /// As a share of the answer.
    Relative(BigRational),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) enum AnswerForm {
    LowestTerms,
    ExactCase,
    AnyOrder,
}

impl MarkingRule {
    /// The least and the most that are right for this number, if there is a tolerance.
    pub(crate) fn range(&self, number: &BigRational) -> Option<[BigRational; 2]> {
        let margin = match self.tolerance.as_ref()? {
            Tolerance::Absolute(margin) => margin.clone(),
            Tolerance::Relative(share) => (share * number).abs(),
        };
        // The ends are rounded to three digits of the margin, so that the key can print them whole.
        let leading_zeros = margin.denom().bits().saturating_sub(margin.numer().bits() + 1) * 3 / 10;
        let scale = (leading_zeros as i32..)
            .map(decimal::power_of_ten)
            .find(|scale| margin.is_zero() || &margin * scale >= decimal::power_of_ten(2))?;
        Some([number - &margin, number + &margin].map(|end| (end * &scale).round() / &scale))
    }

    /// What stands before a number, and after it. A currency's sign comes first where the language has it so.
    pub(crate) fn affixes(&self, words: &Words) -> [String; 2] {
        let unit = self.unit.clone().unwrap_or_default();
        if self.is_money() && words.decimal_mark() == "." { [unit, String::new()] } else { [String::new(), unit] }
    }

    pub(crate) fn is_money(&self) -> bool {
        self.unit
            .as_ref()
            .is_some_and(|unit| unit.chars().all(|c| GeneralCategory::for_char(c) == GeneralCategory::CurrencySymbol))
    }

    /// An answer as the key prints it, with what else is allowed.
    pub(crate) fn worded(&self, answer: &Value, words: &Words) -> String {
        if let Value::Map(parts) = answer {
            let parts: Vec<String> =
                parts.iter().map(|(label, part)| format!("{label}: {}", self.worded(part, words))).collect();
            return parts.join("; ");
        }
        let number = answer.as_number();
        let printed = match (answer, &number) {
            (Value::Bool(truth), _) => return say!(words, if *truth { "question-yes" } else { "question-no" }),
            (_, Some(number)) if self.form == Some(AnswerForm::LowestTerms) => {
                Value::fraction(number.clone()).printed(words)
            }
            (Value::Fraction(sum), _) if self.is_money() && (&**sum * decimal::power_of_ten(2)).is_integer() => {
                Value::fixed(sum, 2).printed(words)
            }
            _ => answer.printed(words),
        };
        let [before, after] = self.affixes(words);
        let space = if after.starts_with(char::is_alphanumeric) { " " } else { "" };
        let printed = printed.unwrap_or_default();
        let (sign, size) = printed.strip_prefix('-').map_or(("", &*printed), |size| ("-", size));
        let written = format!("{sign}{before}{size}{space}{after}");
        let range = number.and_then(|number| self.range(&number)).map(|range| {
            let [least, most] = range.map(|end| Value::from(end).printed(words).unwrap_or_default());
            say!(words, "answer-range", least = least, most = most)
        });
        let form = self.form.map(|form| match form {
            AnswerForm::LowestTerms => say!(words, "answer-lowest-terms"),
            AnswerForm::ExactCase => say!(words, "answer-exact-case"),
            AnswerForm::AnyOrder => say!(words, "answer-any-order"),
        });
        range.or(form).map_or(written.clone(), |allowed| format!("{written} ({allowed})"))
    }
}
