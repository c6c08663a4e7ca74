//! Writing the large files that belong to no one lesson.

use std::hash::Hash;

use crate::diagnostic::Diagnostic;
use crate::document::Audience;
use crate::output::{Output, Written};
use crate::store::{Artefact, Key, Store};

#[derive(Clone, Copy)]
pub(crate) struct SiteWriter<'a> {
    pub output: &'a Output,
    pub store: &'a Store,
}

impl Artefact for Vec<Written> {}

impl SiteWriter<'_> {
    /// Writes the files that `make` gives into each of the `editions`, unless those made earlier from the same `inputs`
    /// are still there.
    pub(crate) fn write(
        self,
        editions: &[Audience],
        inputs: &impl Hash,
        make: impl FnOnce() -> Result<Vec<(String, Vec<u8>)>, Diagnostic>,
    ) -> Result<Vec<Written>, Diagnostic> {
        let key = Key::<Vec<Written>>::of(&(editions, inputs));
        if let Some(earlier) = self.store.get(&key).filter(|earlier| self.output.still_has(earlier)) {
            return Ok(earlier.to_vec());
        }
        let mut written = Vec::new();
        for (path, bytes) in make()? {
            for edition in editions {
                written.push(self.output.put(format!("{}{path}", edition.folder()), &bytes)?);
            }
        }
        Ok(self.store.put(&key, written).to_vec())
    }
}
