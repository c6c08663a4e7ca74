//! What a deck of slides holds, with each thing in its place.

pub(super) mod layout;
pub(super) mod pieces;

use serde::Serialize;

use super::data::{Flow, text};
use super::flow::in_lines;
use super::nodes::Converter;
use crate::diagnostic::Fault;
use crate::document::{Edition, Slide};
use layout::{Arrangement, arrange, over_slides, title_fits};
use pieces::{Line, Piece, pieces};

#[derive(Serialize)]
pub(super) struct SlideData {
    pub title: Flow,
    pub body: Arrangement,
    pub notes: Vec<Line>,
}

/// A slide for each stage that differs from the one before, or several if one cannot hold it. That is a fault in a slide
/// that its author wrote. `lesson` is the title of one that has none.
pub(super) fn lay_out(slide: &Slide, lesson: &str, converter: &mut Converter) -> Vec<SlideData> {
    let title = in_lines(&converter.body(&slide.title)).filter(|own| !own.is_empty()).unwrap_or_else(|| text(lesson));
    let asked = pieces(&converter.body(&slide.stages[0]), false);
    let mut read = |edition: &Edition| pieces(&converter.body(edition), true);
    let notes: Vec<Line> = read(&slide.notes).into_iter().flat_map(Piece::in_words).collect();
    let [unfolded, hinted, answered] = slide.stages.each_ref().map(&mut read);
    let answered = if answered == unfolded { asked.clone() } else { answered };
    let [hints, answers] = slide.additions.each_ref().map(&mut read);
    let worked = read(&slide.worked);
    // Each has the name by which its author is told that it is too long. No author can shorten a figure's working.
    let mut stages = vec![(Some("this slide"), asked.clone())];
    let later = [("this slide's hint", hinted, Vec::new(), hints), ("this slide's answer", answered, worked, answers)];
    for (name, whole, worked, added) in later.into_iter().filter(|(_, whole, ..)| *whole != asked) {
        let apart = [(None, worked), (Some(name), added)].into_iter().filter(|(_, pieces)| !pieces.is_empty());
        let apart = Vec::from_iter(apart);
        stages.extend(if apart.is_empty() || arrange(&whole).is_some() { vec![(Some(name), whole)] } else { apart });
    }
    if let Some(span) = slide.span {
        let overfull = stages.iter().find_map(|(name, pieces)| name.filter(|_| arrange(pieces).is_none()));
        let overfull = overfull.or((!title_fits(&title)).then_some("this slide's title"));
        converter.faults.extend(overfull.map(|name| {
            Fault::warning(span, format!("{name} does not fit on the screen"))
                .hint("shorten it, or split it into two slides; what you will say can go in a `teacher` panel")
        }));
    }
    let stages = stages.into_iter().filter(|(_, pieces)| slide.span.is_some() || !pieces.is_empty());
    let bodies = stages.flat_map(|(_, pieces)| over_slides(pieces));
    bodies.map(|body| SlideData { title: title.clone(), body, notes: notes.clone() }).collect()
}
