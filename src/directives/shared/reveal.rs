//! `:reveal: false`, which shows pupils a problem and keeps its working for teachers.

use crate::directives::api::{Call, Computed, Opt, Switch};
use crate::figure::Figure;

pub(crate) const REVEAL: Opt<Switch> = Opt::switch("reveal").default("true").cosmetic();

/// Unless they are revealed, the figures so far become the answer. `problem` is given them, and says what stands in
/// their place.
pub(crate) fn conceal(call: &Call, out: &mut Computed, problem: impl FnOnce(&[Figure]) -> Vec<Figure>) {
    if !call.flag(&REVEAL) {
        let problem = problem(&out.figures);
        out.answer = std::mem::replace(&mut out.figures, problem);
        // The legend stands under the problem already.
        let is_said =
            |note: &String| out.figures.iter().any(|figure| matches!(figure, Figure::Note(said) if said == note));
        out.answer.retain(|figure| !matches!(figure, Figure::Note(note) if is_said(note)));
    }
}

/// The tables among some figures, with only their first `kept` columns filled in.
pub(crate) fn tables_to_fill(figures: &[Figure], kept: usize) -> Vec<Figure> {
    figures.iter().filter_map(|figure| figure.left_to_fill(kept)).collect()
}
