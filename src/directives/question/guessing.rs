//! Ways in which a pupil could pick the right choice without working it out.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::choosing::printed;
use super::variant::{Posed, right_of};
use crate::diagnostic::{Fault, Severity};
use crate::document::choice_letter;
use crate::locale::Words;

/// With fewer variants, any choice is likely to stand out on all of them by chance.
const FEWEST_VARIANTS: usize = 10;
pub(super) const HIGHEST_SHARE: f64 = 0.9;

/// It adds nothing to the length of a formula as a pupil sees it.
static LATEX_MARKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\[a-zA-Z]+ ?|[{}^_]").expect("the pattern is valid"));

/// A way in which the right choice stands out on one variant.
#[derive(PartialEq)]
enum Tell {
    /// Such as "the largest", which a pupil might try with nothing but their own sheet.
    Plain(&'static str),
    /// Its rank by size, from the smallest. It takes several sheets to notice that.
    Rank(usize),
    Place(usize),
}

/// A remark if the right choice stands out in the same way on nearly every variant.
pub(super) fn check(variants: &[Posed], words: &Words) -> Option<Fault> {
    // A part may have the same choices on every variant of its question.
    let mut seen = HashSet::new();
    let different = variants.iter().filter(|posed| {
        seen.insert((right_of(posed.asked), BTreeSet::from_iter(posed.choices().iter().map(|choice| choice.look))))
    });
    let all: Vec<Vec<Tell>> = different.map(|posed| tells(posed, words)).collect::<Option<_>>()?;
    if all.len() < FEWEST_VARIANTS {
        return None;
    }
    let asked = variants[0].asked;
    let share = |tell: &Tell| all.iter().filter(|own| own.contains(tell)).count() as f64 / all.len() as f64;
    // A tell that is common enough is among those of the first tenth of the variants.
    let candidates = all.iter().take(all.len() / 10 + 1).flatten().filter(|tell| share(tell) >= HIGHEST_SHARE);
    let tell = candidates.min_by_key(|tell| matches!(tell, Tell::Rank(_)))?;
    let vary = match asked.wrong_span.is_some() {
        true => "a pupil could guess it: vary the wrong ones, as in `answer + choice([-1, 1])`",
        false => "a pupil could guess it: write a wrong one that stands out in the same way",
    };
    let (what, severity, hint) = match tell {
        Tell::Plain(what) => ((*what).into(), Severity::Warning, vary),
        Tell::Rank(rank) => (format!("number {rank} from the smallest"), Severity::Note, vary),
        Tell::Place(place) => (choice_letter(*place), Severity::Warning, "a pupil could guess it: let it be shuffled"),
    };
    let message = format!("the right choice is {what} on {:.0}% of the variants", (share(tell) * 100.0).floor());
    let fault = Fault { severity, ..Fault::warning(asked.wrong_span.unwrap_or(asked.span), message) };
    Some(fault.hint(hint).hint("if that is meant, add `:constant:`"))
}

/// `None` unless one choice is to be ticked.
fn tells(posed: &Posed, words: &Words) -> Option<Vec<Tell>> {
    let right = *posed.right_places().first().filter(|_| !posed.asked.is_multiple)?;
    let choices = posed.choices();
    let mut tells = Vec::new();
    if choices[right].is_last || !posed.asked.is_shuffled {
        tells.push(Tell::Place(right));
    }
    if let Some(numbers) = choices.iter().map(|choice| choice.value.as_number()).collect::<Option<Vec<_>>>() {
        tells.push(match numbers.iter().filter(|other| **other < numbers[right]).count() {
            0 => Tell::Plain("the smallest"),
            smaller if smaller + 1 == numbers.len() => Tell::Plain("the largest"),
            smaller if 2 * smaller + 1 == numbers.len() => Tell::Plain("the middle one in size"),
            smaller => Tell::Rank(smaller + 1),
        });
    }
    let printed = printed(posed, words);
    let mut others: Vec<String> = printed.iter().map(|text| LATEX_MARKUP.replace_all(text, "").into()).collect();
    let own = others.remove(right);
    let length = |text: &String| text.chars().count();
    if others.iter().all(|other| length(other) < length(&own)) {
        tells.push(Tell::Plain("the longest"));
    }
    if others.iter().all(|other| length(other) > length(&own)) {
        tells.push(Tell::Plain("the shortest"));
    }
    let form = |text: &String| [words.decimal_mark(), "/", "-", " "].map(|mark| text.contains(mark));
    if others.len() > 1 && others.iter().all(|other| form(other) != form(&own) && form(other) == form(&others[0])) {
        tells.push(Tell::Plain("the only one of its form"));
    }
    Some(tells)
}

/// A warning if a choice, a label or a unit is written in LaTeX, which would be printed as it is typed.
pub(super) fn check_latex(variants: &[Posed]) -> Option<Fault> {
    let is_latex =
        |text: &String| text.len() > 2 && text.starts_with('$') && text.ends_with('$') || text.contains("\\frac");
    let text = variants.iter().flat_map(|posed| posed.asked.plain_texts()).find(is_latex)?;
    let asked = variants[0].asked;
    let message = format!("this is plain text, so `{text}` would be printed as it is typed");
    if asked.rule.unit.as_ref() == Some(&text) {
        return Some(Fault::warning(asked.unit_span, message).hint("use characters such as ², ° and Ω"));
    }
    let hint = match asked.wrong_span {
        Some(_) => "in place of `:answer:` and `:wrong:`, write each in a `choice`, and give one the line `:right:`",
        None => "use characters such as ², × and ½, or put the formula in the question's text and give it a label",
    };
    Some(Fault::warning(asked.wrong_span.unwrap_or(asked.span), message).hint(hint))
}
