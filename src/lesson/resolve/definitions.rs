//! A body of `NAME = VALUE` lines, as a directive for each.

use crate::diagnostic::Fault;
use crate::markdown::Directive;
use crate::run_on::statements;

pub(super) fn split(whole: &Directive, faults: &mut Vec<Fault>) -> Vec<Directive> {
    let kind = &whole.kind;
    let body = &whole.body;
    let how = "write one `NAME = EXPRESSION` a line, as `side = 5`";
    if let Some(stray) =
        whole.argument.as_ref().map(|name| name.whole()).or(whole.settings.first().map(|option| option.name_span))
    {
        faults.push(Fault::error(stray, format!("`{kind}` takes no name and no option")).hint(how));
    }
    let lines = statements(&body.text, |line| line);
    if lines.is_empty() {
        faults.push(Fault::error(whole.span, format!("this `{kind}` names nothing")).hint(how));
    }
    let mut parts = Vec::new();
    for line in lines {
        let Some((name, value)) = line.split_once('=').filter(|(name, value)| is_definition(name, value)) else {
            if !whole.broken {
                faults.push(Fault::error(body.span_of(line), "this line does not give a name its value").hint(how));
            }
            continue;
        };
        parts.push(Directive {
            kind: kind.clone(),
            span: body.span_of(name.trim()),
            argument: Some(body.part(name.trim())),
            body: body.part(value.trim()),
            broken: whole.broken,
            ..Directive::default()
        });
    }
    parts
}

/// Not a comparison, and with something on each side.
fn is_definition(name: &str, value: &str) -> bool {
    !name.is_empty()
        && !name.ends_with(['<', '>', '!', '+', '-', '*', '/'])
        && !value.is_empty()
        && !value.starts_with('=')
}
