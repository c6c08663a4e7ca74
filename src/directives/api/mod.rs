//! What a directive is written against.
//!
//! A directive declares a [`Kind`]. Its options are read once, from that declaration, before anything is computed.
//! It is then given a [`Call`], and returns a [`Computed`]: values, and the shape that it takes in the lesson.

mod call;
mod computed;
mod dealing;
mod form;
mod kind;
mod options;
mod readers;

pub(crate) use call::{Call, Inner, Setup, Surroundings, Trace};
pub(crate) use computed::{Computed, Field, Printout, PuzzleCopy, PuzzleSet, Recording, Shape, Stationery, Subject};
pub(crate) use dealing::{Dealing, MOST_COPIES};
pub(crate) use form::{Reading, read};
pub(crate) use kind::{Argument, Body, HIDDEN, Kind, LEGEND, Placement, Privacy, Variety};
pub(crate) use options::{Declared, Opt, Options, Reader, cannot_be, read_as};
pub(crate) use readers::{Choice, Digits, Names, Numbers, Pattern, Reference, SEED, Switch, Text, Whole, first_repeat};
