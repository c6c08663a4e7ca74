//! Linking each use of a name to the directive that defines it, once all are known.

use super::position::{Position, secrecy_of_answers};
use crate::diagnostic::Fault;
use crate::expr::Name;
use crate::lesson::resolved::{Need, Read, Resolved};

/// A name that is used, before it is looked up.
pub(super) struct Use {
    pub name: Name,
    pub position: Position,
    /// It is in an option or a body that `position.parent` is computed from, and not in its Markdown.
    pub is_input: bool,
}

/// Files a read with whatever will judge it, once it is known which values are hidden.
fn note_read(lesson: &mut Resolved, read: Read, position: Position, is_input: bool) {
    match (position.parent.filter(|_| is_input), position.owner) {
        // A scope's own options make its answer.
        (Some(user), Some(owner)) if user == owner || lesson.declarations[user].kind.makes_answer => {
            let secrecy = secrecy_of_answers(lesson, owner);
            lesson.declarations[owner].prints.push(Read { secrecy: secrecy.max(read.secrecy), ..read });
        }
        (Some(user), _) => lesson.declarations[user].reads.push(read),
        (None, Some(owner)) => lesson.declarations[owner].prints.push(read),
        (None, None) => lesson.prints.push(read),
    }
}

pub(super) fn link(lesson: &mut Resolved, Use { name, position, is_input }: &Use, faults: &mut Vec<Fault>) {
    let composer = lesson.composer_of(position.parent).filter(|&id| !is_input || position.parent != Some(id));
    if composer.is_some_and(|id| lesson.declarations[id].options.binds(&name.text)) {
        return;
    }
    if lesson.part_answered(position.parent, &name.text).is_some() {
        return faults.extend((!position.sees_own_value).then(|| not_yet_known(name)));
    }
    let Some(id) = lesson.names.get(position.owner, &name.text) else {
        let owner = position.owner.map(|owner| lesson.declarations[owner].kind);
        if let Some(kind) = owner.filter(|kind| kind.scoping.is_some_and(|scoping| scoping.own_value == name.text)) {
            let fault = Fault::error(name.span, format!("this {} has no `:{}:`", kind.name, name.text));
            return faults.push(fault.hint("add that option, straight after its opening fence"));
        }
        return faults.extend(lesson.names.unknown(position.owner, name));
    };
    let result = &lesson.declarations[id];
    let is_own_value = position.owner == Some(id) && result.key != name.text;
    if is_own_value {
        return faults.extend((!position.sees_own_value).then(|| not_yet_known(name)));
    }
    if let Some(holder) = lesson.composer_of(result.parent).filter(|&holder| Some(holder) != composer) {
        let message = format!("`{}` is known only inside its `{}`", name.text, lesson.declarations[holder].kind.name);
        return faults.push(Fault::error(name.span, message).hint("define it above that"));
    }
    faults.extend(position.secrecy.refuse(name, result.kind, result.secrecy));
    if let Some(composer) = composer.filter(|&own| own != id && !lesson.inside(own).contains(&id)) {
        lesson.declarations[composer].needs.push(Need { id, span: name.span });
    }
    let result = &lesson.declarations[id];
    let need = Need { id, span: name.span };
    match (position.parent, position.owner) {
        // What a scope takes from the lesson is ready before any of it is computed.
        (_, Some(owner)) if result.owner.is_none() => lesson.declarations[owner].needs.push(need),
        (Some(user), owner) if *is_input && owner != Some(user) => lesson.declarations[user].needs.push(need),
        (Some(user), None) => lesson.declarations[user].cites.push(id),
        _ => {}
    }
    note_read(lesson, Read { id, name: name.clone(), secrecy: position.secrecy }, *position, *is_input);
}

fn not_yet_known(name: &Name) -> Fault {
    let message = format!("`{}` is known only to `:wrong:`, a `solution`, a `teacher` panel and a `claim`", name.text);
    Fault::error(name.span, message).hint("give the value a name in a `let`, and use that here")
}
