//! Everything that a lesson's record holds, each with the place that it came from.

use std::collections::BTreeMap;

use super::compose::EvalOutput;
use super::resolved::Resolved;
use super::scope::Scope;
use crate::diagnostic::Span;
use crate::directives::api::{Argument, Field};
use crate::python::Run;

#[derive(Default)]
pub(crate) struct Outputs<'a> {
    /// The lesson's settings that its figures depend on.
    pub settings: BTreeMap<&'static str, &'a str>,
    /// By their expressions.
    pub evals: BTreeMap<&'a str, &'a EvalOutput>,
    /// By their keys.
    pub results: BTreeMap<&'a str, ResultOutput<'a>>,
}

pub(crate) struct ResultOutput<'a> {
    pub kind: &'static str,
    pub span: Span,
    pub is_named: bool,
    /// Its options and its body.
    pub inputs: &'a [(&'static str, String)],
    /// A checksum of its draws, or 0 if it made none.
    pub drawn: u64,
    pub fields: &'a [Field],
    pub run: Option<&'a Run>,
}

impl<'a> Outputs<'a> {
    pub(super) fn gather(lesson: &'a Resolved, scope: &'a Scope, evals: &'a BTreeMap<String, EvalOutput>) -> Self {
        let evals = evals.iter().map(|(expression, output)| (expression.as_str(), output)).collect();
        let mut outputs = Self { evals, ..Self::default() };
        for (id, declaration) in lesson.declarations.iter().enumerate() {
            // What stands in a question has its results in the question's.
            let result = scope.result(id);
            if result.is_none() && (declaration.owner.is_none() || declaration.inputs.is_empty()) {
                continue;
            }
            let inputs = result.and_then(|result| result.inputs.as_ref()).unwrap_or(&declaration.inputs);
            for trace in scope
                .provided_by(id)
                .map(|provided| &provided.trace)
                .into_iter()
                .chain(result.map(|result| &result.trace))
            {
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
                fields: result.map_or(&[], |result| &result.computed.fields),
                run: result.and_then(|result| result.computed.run.as_ref()),
            };
            outputs.results.insert(&declaration.key, output);
        }
        outputs
    }
}
