//! What holds lessons together: includes, references, the glossary, translations and the pull request.

mod includes;
mod mentions;
mod review;
mod translations;
