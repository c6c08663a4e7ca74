//! How far a part of a lesson is kept from pupils. A part may use only what is no more secret than itself.

use crate::diagnostic::Fault;
use crate::directives::api::{Kind, Privacy};
use crate::expr::Name;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Secrecy {
    Public,
    /// Kept back from a sheet, but shown to a pupil who has practised.
    Working,
    Private,
}

impl Secrecy {
    /// That of a directive of this kind, and all in it. `is_practice` is whether it stands in something to practise.
    pub(super) fn within(self, kind: &Kind, is_practice: bool) -> Self {
        match kind.privacy {
            Privacy::Everything if kind.is_working && is_practice => self.max(Self::Working),
            Privacy::Everything => Self::Private,
            Privacy::Nothing | Privacy::Values => self,
        }
    }

    /// The error for using a result of this kind and secrecy here, if there is one.
    pub(super) fn refuse(self, name: &Name, kind: &Kind, secrecy: Self) -> Option<Fault> {
        let Name { text: name, span, .. } = name;
        let (message, hint) = if kind.privacy == Privacy::Values && self < Self::Private {
            let panels = if self == Self::Working { "`teacher`" } else { "`teacher` or `solution`" };
            (
                format!("`{name}` holds a {}'s answers, which pupils must not see", kind.name),
                format!("move this into a {panels} panel"),
            )
        } else if self < secrecy {
            (
                format!("`{name}` is defined for teachers only, so pupils' content cannot use it"),
                format!(
                    "move `{name}` out of its panel, with `:hidden:` if it should not be drawn, or move this into one"
                ),
            )
        } else {
            return None;
        };
        let fault = Fault::error(*span, message).hint(hint);
        Some(if self == Self::Working { fault.hint("with `:practice:`, pupils see the solution") } else { fault })
    }
}
