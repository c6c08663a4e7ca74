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

/// What is on the screen at one moment.
struct Stage {
    /// By which its author is told that it is too long. No author can shorten a figure's working, so that has none.
    name: Option<&'static str>,
    pieces: Vec<Piece>,
}

/// A slide for each stage, or several if one cannot hold it. That is a fault in a slide that its author wrote.
/// `lesson` is the title of one that has none.
pub(super) fn lay_out(slide: &Slide, lesson: &str, converter: &mut Converter) -> Vec<SlideData> {
    let title = in_lines(&converter.body(&slide.title)).filter(|own| !own.is_empty()).unwrap_or_else(|| text(lesson));
    let notes: Vec<Line> = pieces(&converter.body(&slide.notes), true).into_iter().flat_map(Piece::in_words).collect();
    let mut stages = stages(slide, converter);
    if let Some(span) = slide.span {
        let overfull = stages.iter().find_map(|stage| stage.name.filter(|_| arrange(&stage.pieces).is_none()));
        let overfull = overfull.or((!title_fits(&title)).then_some("this slide's title"));
        converter.faults.extend(overfull.map(|name| {
            Fault::warning(span, format!("{name} does not fit on the screen"))
                .hint("shorten it, or split it into two slides; what you will say can go in a `teacher` panel")
        }));
    } else {
        stages.retain(|stage| !stage.pieces.is_empty());
    }
    let bodies = stages.into_iter().flat_map(|stage| over_slides(stage.pieces));
    bodies.map(|body| SlideData { title: title.clone(), body, notes: notes.clone() }).collect()
}

/// The question, and then its hint and its answer if it has them. What does not fit beside the question is by itself.
fn stages(slide: &Slide, converter: &mut Converter) -> Vec<Stage> {
    let asked = pieces(&converter.body(&slide.stages[0]), false);
    let mut read = |edition: &Edition| pieces(&converter.body(edition), true);
    let [unfolded, hinted, answered] = slide.stages.each_ref().map(&mut read);
    let [hints, answers] = slide.additions.each_ref().map(&mut read);
    let later = [
        (hinted != asked).then(|| ("this slide's hint", hinted, Vec::new(), hints)),
        (answered != unfolded).then(|| ("this slide's answer", answered, read(&slide.worked), answers)),
    ];
    let mut stages = vec![Stage { name: Some("this slide"), pieces: asked }];
    for (name, whole, worked, added) in later.into_iter().flatten() {
        let name = Some(name);
        if worked.is_empty() && added.is_empty() || arrange(&whole).is_some() {
            stages.push(Stage { name, pieces: whole });
        } else {
            let apart = [Stage { name: None, pieces: worked }, Stage { name, pieces: added }];
            stages.extend(apart.into_iter().filter(|stage| !stage.pieces.is_empty()));
        }
    }
    stages
}
