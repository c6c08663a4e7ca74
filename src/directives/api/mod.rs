//! What a directive is written against.
//!
//! A directive declares a [`Kind`]. Its options are read once, from that declaration, before anything is computed.
//! It is then given a [`Call`], and returns a [`Computed`]: values, and the shape that it takes in the lesson.

mod call;
mod computed;
mod dealing;
mod form;
mod givens;
mod interior;
mod kind;
mod options;
mod pending;
mod practice;
mod readers;
mod synopsis;

pub(crate) use call::{Bindings, Call, LANGUAGE_DATA, Purpose, Setup, Surroundings, Trace};
pub use computed::Variation;
pub(crate) use computed::{Blank, Computed, Field, PrintFormat, Printout, Recording, Shape, Subject, Unworked};
pub(crate) use dealing::{Dealing, LEVEL, LEVELS, PREVIEW, REPEAT};
pub(crate) use form::Reading;
pub(crate) use givens::{AnswerPart, Givens, PartlyShown, REVEAL};
pub(crate) use interior::{Contents, Inner, Interior, Local, Section, Stream};
pub(crate) use kind::{
    Argument, Body, CAPTION, HIDDEN, Kind, LABEL, LEGEND, NAME, Noun, Placement, Privacy, Scoping, TITLE, Variety,
};
pub(crate) use options::{Declared, Opt, Options, Reader, cannot_be, read_as};
pub(crate) use pending::{Filled, Pending, read};
pub(crate) use practice::{PRACTICE, Practice, is_practised};
pub(crate) use readers::{
    Choice, Digits, Expr, FOR, Labels, Lines, Names, Numbers, Pattern, Reference, SEED, Sentence, Sequence, Switch,
    Text, Whole, first_repeat,
};
pub(crate) use synopsis::{
    LessonLink, ListedLesson, ListedLessons, Phrase, PrintJob, Synopses, Synopsis, listed_paths,
};
