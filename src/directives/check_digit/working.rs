//! A check digit's working, as a table and as steps.

use crate::codes::check_digit::{Rule, Scheme, Step};
use crate::directives::shared::schemes::rule_in_words;
use crate::figure::{Figure, digits};
use crate::locale::{Words, say};

/// What is asked about a whole number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    /// Its last digit.
    Complete,
    Test,
    /// The digit at this index, from the left.
    Recover(usize),
}

/// The steps of the digits that the task gives.
pub(super) fn given_steps(rule: &Rule, number: &[u8], task: Task) -> Vec<Step> {
    let mut steps = rule.working(number).unwrap_or_default();
    steps.truncate(number.len() - usize::from(task == Task::Complete));
    steps
}

pub(super) fn figures(rule: &Rule, number: &[u8], task: Task, words: &Words) -> Vec<Figure> {
    let used = given_steps(rule, number, task);
    let weights: Option<Vec<usize>> = (0..used.len()).map(|at| rule.weight(number.len() - 1 - at)).collect();
    let cell = |at: usize, known: String| if task == Task::Recover(at) { "?".into() } else { known };
    let line = |key: &str, text: &dyn Fn(usize) -> String| -> Vec<String> {
        [say!(words, key)].into_iter().chain((0..used.len()).map(text)).collect()
    };
    let term = |at: usize| cell(at, used[at].term.to_string());
    let mut steps = vec![rule_in_words(rule, words)];
    let rows = if let Some(weights) = &weights {
        let legible = (0..used.len()).filter(|&at| task != Task::Recover(at));
        let total = legible.map(|at| used[at].term).sum::<usize>();
        let modulus = rule.modulus();
        let key = if matches!(task, Task::Recover(_)) { "check-total-legible" } else { "check-total" };
        steps.push(say!(words, key, total = total, modulus = modulus, left = total % modulus));
        vec![line("check-row-weight", &|at| format!("×{}", weights[at])), line("check-row-term", &term)]
    } else if matches!(task, Task::Recover(_)) {
        Vec::new()
    } else {
        steps.push(say!(words, "check-state", state = used.last().map_or(0, |step| step.state)));
        let permuted = (*rule != Rule::Named(Scheme::Damm)).then(|| line("check-row-permuted", &term));
        permuted.into_iter().chain([line("check-row-state", &|at| used[at].state.to_string())]).collect()
    };
    steps.push(conclusion(rule, number, task, words));
    let head = line("check-row-digit", &|at| cell(at, digits(&number[at..=at], "")));
    (!rows.is_empty()).then(|| Figure::by_digit(head, rows)).into_iter().chain([Figure::Steps(steps)]).collect()
}

fn conclusion(rule: &Rule, number: &[u8], task: Task, words: &Words) -> String {
    let whole = digits(number, "");
    match task {
        Task::Complete => say!(words, "check-found", digit = digits(&number[number.len() - 1..], ""), number = whole),
        Task::Test if rule.accepts(number) => say!(words, "check-accepted", number = whole),
        Task::Test => say!(words, "check-refused", number = whole),
        Task::Recover(index) => {
            let candidates = rule.candidates(number, index);
            let listed = words.list(candidates.iter().map(|&digit| digits(&[digit], "")));
            say!(words, "check-recovered", count = candidates.len(), digits = listed, number = whole)
        }
    }
}
