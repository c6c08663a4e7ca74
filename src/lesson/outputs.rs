//! Everything that a lesson's record holds, each with the place that it came from.

use std::collections::BTreeMap;

use super::compose::EvalOutput;
use super::prose::wording::{self, Line};
use super::resolved::{Declaration, Id, Resolved};
use super::scope::Scope;
use crate::diagnostic::Span;
use crate::directives::api::{Argument, Field, LANGUAGE_DATA, Trace};
use crate::python::Run;
use crate::value::Value;

#[derive(Default)]
pub(crate) struct Outputs<'a> {
    /// The lesson's settings that its figures depend on.
    pub settings: BTreeMap<&'static str, &'a str>,
    /// The version that ran its cells, such as `3.13`.
    pub python: Option<&'a str>,
    /// By their expressions.
    pub evals: BTreeMap<&'a str, &'a EvalOutput>,
    /// By their keys.
    pub results: BTreeMap<&'a str, ResultOutput<'a>>,
    /// Those outside any question.
    pub panels: Vec<Line>,
}

pub(crate) struct ResultOutput<'a> {
    pub kind: &'static str,
    pub span: Span,
    pub is_named: bool,
    /// Its options and its body.
    pub inputs: &'a [(&'static str, String)],
    /// A checksum of its draws, or 0 if it made none.
    pub drawn: u64,
    /// A checksum of all the copies that the maker offers of it, if `check` has dealt them.
    pub offered: Option<&'a str>,
    /// What it says, if it is a question, a puzzle or a deck with faces of its own.
    pub words: Vec<Line>,
    pub fields: &'a [Field],
    pub run: Option<&'a Run>,
    /// Its name means its one field.
    pub is_single: bool,
    /// Its values are lists by copy.
    pub varies: bool,
    /// The key of the worksheet that it stands in.
    pub printable: Option<&'a str>,
    /// If it is a question or a puzzle, the key of the pick or else the worksheet that it stands in.
    pub holder: Option<&'a str>,
    /// If it is a worksheet or a pick, the keys of its questions and puzzles in order.
    pub items: Vec<&'a str>,
    /// What its name means in an expression.
    pub value: Option<&'a Value>,
    /// The keys of the results that it is computed from.
    pub needs: Vec<&'a str>,
    /// The words that it computes with, which a translation may change.
    pub wording: Vec<&'a str>,
}

impl<'a> Outputs<'a> {
    pub(super) fn gather(lesson: &'a Resolved, scope: &'a Scope, evals: &'a BTreeMap<String, EvalOutput>) -> Self {
        let evals = evals.iter().map(|(expression, output)| (expression.as_str(), output)).collect();
        let mut outputs = Self { evals, panels: wording::of_panels(lesson), ..Self::default() };
        let key_of = |id: Id| lesson.declarations[id].key.as_str();
        for (id, declaration) in lesson.declarations.iter().enumerate() {
            // What stands in a question has its results in the question's.
            let result = scope.result(id);
            if result.is_none() && (declaration.owner.is_none() || declaration.inputs.is_empty()) {
                continue;
            }
            let inputs =
                result.and_then(|result| result.filled.as_ref()).map_or(&declaration.inputs, |filled| &filled.inputs);
            let trace = result.map(|result| &result.trace);
            for trace in scope.provided_by(id).map(|provided| &provided.trace).into_iter().chain(trace) {
                outputs.settings.extend(trace.settings.iter().map(|(name, value)| (*name, value.as_str())));
            }
            // A plain panel is only prose.
            if inputs.is_empty() && !matches!(declaration.kind.argument, Argument::Name | Argument::RequiredName) {
                continue;
            }
            let output = ResultOutput {
                kind: declaration.kind.name,
                span: declaration.span,
                is_named: declaration.is_named,
                inputs,
                drawn: result.map_or(0, |result| result.trace.drawn),
                offered: trace.and_then(|trace| trace.offered.as_deref()),
                words: if has_words(declaration) { wording::of_item(lesson, id) } else { Vec::new() },
                fields: result.map_or(&[], |result| &result.computed.fields),
                run: result.and_then(|result| result.computed.run.as_ref()),
                is_single: result.is_some_and(|result| result.computed.is_single),
                varies: declaration.kind.varies,
                printable: declaration.parent.and_then(|parent| lesson.printable_around(parent)).map(key_of),
                holder: holder_of(lesson, id).map(key_of),
                items: items_in(lesson, id).into_iter().map(key_of).collect(),
                value: result.map(|result| &result.value),
                needs: declaration.needs.iter().map(|need| key_of(need.id)).collect(),
                wording: computed_words(lesson, id, inputs, trace),
            };
            outputs.results.insert(&declaration.key, output);
        }
        outputs
    }
}

fn has_words(declaration: &Declaration) -> bool {
    let kind = declaration.kind;
    kind.varies && kind.holds_only.is_none() || kind.prints && kind.composes_itself && !declaration.children.is_empty()
}

fn holder_of(lesson: &Resolved, id: Id) -> Option<Id> {
    let kind_of = |id: Id| lesson.declarations[id].kind;
    lesson
        .lineage(id)
        .skip(1)
        .find(|&outer| kind_of(outer).prints || kind_of(outer).varies)
        .filter(|_| kind_of(id).varies)
}

fn items_in(lesson: &Resolved, id: Id) -> Vec<Id> {
    if lesson.declarations[id].kind.prints {
        return lesson.items_of(id).collect();
    }
    lesson.inside(id).filter(|&inner| holder_of(lesson, inner) == Some(id)).collect()
}

fn computed_words<'a>(
    lesson: &'a Resolved,
    id: Id,
    inputs: &'a [(&str, String)],
    trace: Option<&'a Trace>,
) -> Vec<&'a str> {
    let mut wording: Vec<&str> =
        LANGUAGE_DATA.iter().filter_map(|key| trace?.settings.get(key)).map(String::as_str).collect();
    // A question's draws are often of words, which stand between quotes in it.
    let inside = lesson.inside(id).map(|inner| &lesson.declarations[inner]).filter(|inner| inner.owner == Some(id));
    wording.extend(inside.clone().flat_map(|inner| {
        inner.body.text.split(['"', '\'']).skip(1).step_by(2).filter(|_| !inner.kind.holds_markdown())
    }));
    let own = [(lesson.declarations[id].kind, inputs)].into_iter();
    for (kind, inputs) in own.chain(inside.map(|inner| (inner.kind, &inner.inputs[..]))) {
        let is_translated =
            |name: &str| kind.all_options().any(|own| own.name() == name && own.declaration().is_translated);
        wording.extend(inputs.iter().filter(|(name, _)| is_translated(name)).map(|(_, value)| value.as_str()));
    }
    wording
}
