//! `:reveal: false`, which shows pupils a problem and keeps its working for teachers.

pub(crate) use crate::directives::api::REVEAL;
use crate::directives::api::{Call, Computed, Givens, HIDDEN, Unworked};
use crate::figure::Figure;

/// Whether a figure shows pupils its working. In a question that working is likely to be what is asked for, so it is
/// shown only if the author says so.
pub(crate) fn is_revealed(call: &Call) -> bool {
    call.flag(&REVEAL) && (!call.is_posed || call.has(&REVEAL) || call.flag(&HIDDEN))
}

/// Does as [`withhold`], unless the working is revealed. Then the problem is kept for the wall.
pub(crate) fn conceal(
    call: &Call,
    out: &mut Computed,
    givens: &[&str],
    problem: impl FnOnce(&[Figure]) -> Vec<Figure>,
) {
    if !is_revealed(call) {
        withhold(out, givens, problem);
    } else if call.stream.is_none() {
        out.unworked = Some(Unworked::new(problem(&out.figures), givens));
    }
}

/// The figures so far become the answer. `problem` is given them, and says what stands in their place. `givens` are the
/// values that it shows, and all others become private.
pub(crate) fn withhold(out: &mut Computed, givens: &[&str], problem: impl FnOnce(&[Figure]) -> Vec<Figure>) {
    let problem = problem(&out.figures);
    out.answer = std::mem::replace(&mut out.figures, problem);
    out.givens = Some(Givens::fields(givens));
    // The legend stands under the problem already.
    let is_said = |note: &String| out.figures.iter().any(|figure| matches!(figure, Figure::Note(said) if said == note));
    out.answer.retain(|figure| !matches!(figure, Figure::Note(note) if is_said(note)));
}

/// The tables among some figures, with only their first `kept` columns filled in.
pub(crate) fn tables_to_fill(figures: &[Figure], kept: usize) -> Vec<Figure> {
    figures.iter().filter_map(|figure| figure.left_to_fill(kept)).collect()
}
