//! Finding a site's files, and loading its settings and its lessons.

pub(super) mod catalog;
pub(super) mod citations;
pub(super) mod discovery;
pub(super) mod entry;
pub(super) mod execution;
pub(super) mod glossary;
pub(super) mod includes;
pub(super) mod lesson;
pub(super) mod messages;
pub(super) mod photographs;
mod planning;
pub(super) mod privacy;
pub(super) mod project;
mod related;
pub(super) mod sources;
