//! A report that pupils may read, as they can a public repository's log.
//!
//! Any message about a lesson may quote an answer, so none is kept. What is left is where each fault is, and the
//! changes to sentences that pupils see anyway.

use crate::address::lesson_stem;
use crate::diagnostic::{Diagnostic, Place, Severity};
use crate::files::{INCLUDES, RECORD_ENDING};
use crate::site::Report;

pub(super) fn without_answers(report: &Report) -> Report {
    let mut report = report.clone();
    report.diagnostics.retain(|diagnostic| diagnostic.severity > Severity::Note || !may_hold_answers(diagnostic));
    report.diagnostics.iter_mut().filter(|diagnostic| may_hold_answers(diagnostic)).for_each(keep_only_place);
    report.diagnostics.dedup();
    for question in &mut report.questions {
        question.variation.commonest_answer = None;
    }
    for lesson in &mut report.changes {
        lesson.sentences.retain(|sentence| !sentence.is_private);
        lesson.values.clear();
        lesson.stale.iter_mut().for_each(keep_only_place);
    }
    report
}

/// A layout's messages may quote the key that it was setting.
fn may_hold_answers(Diagnostic { file, .. }: &Diagnostic) -> bool {
    lesson_stem(file).is_some()
        || file.ends_with(RECORD_ENDING)
        || file.ends_with(".typ")
        || file.ends_with(".html")
        || file.split(['/', '\\']).any(|part| part == INCLUDES)
}

fn keep_only_place(diagnostic: &mut Diagnostic) {
    diagnostic.message = "something here needs attention; the details could give an answer away".into();
    diagnostic.hints = vec!["run `oddrow check` on your own computer to read them".into()];
    if let Some(place) = &mut diagnostic.place {
        // An underline's length tells that of the answer above it.
        **place = Place { length: 1, text: " ".repeat(place.column), ..**place };
    }
}
