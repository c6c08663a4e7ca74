//! Which folders a build writes its editions to.

use std::path::{Path, PathBuf};

use crate::address::encode;
use crate::diagnostic::Diagnostic;
use crate::document::Audience;
use crate::files::{SOURCE_FOLDERS, resolved, shown};

#[derive(Clone, Hash)]
pub(crate) struct Places {
    pub pupils: PathBuf,
    pub teachers: TeachersPlace,
}

#[derive(Clone, Hash)]
pub(crate) enum TeachersPlace {
    /// Their edition is not built.
    Nowhere,
    /// In the pupils' folder, whose static files it shares.
    Inside,
    /// In a folder that is whole by itself.
    Apart(PathBuf),
}

impl Places {
    /// Where the teachers' edition is when it is inside the pupils' folder.
    pub(crate) fn inner_folder(&self) -> PathBuf {
        self.pupils.join(Audience::Teacher.folder().trim_end_matches('/'))
    }

    /// The address of the pupils' folder from the teachers', if the two stand side by side. Any longer way would write
    /// this computer's paths into the pages.
    pub(crate) fn way_to_pupils(&self) -> Option<String> {
        let TeachersPlace::Apart(teachers) = &self.teachers else { return None };
        let pupils = resolved(&self.pupils);
        let name = pupils.file_name()?.to_str()?;
        (pupils.parent() == resolved(teachers).parent()).then(|| format!("../{}/", encode(name)))
    }

    /// Refuses folders that would mix a build with its sources, or one edition with the other.
    pub(super) fn check(&self, site: &Path) -> Result<(), Diagnostic> {
        refuse_sources(&self.pupils, site, "public")?;
        let TeachersPlace::Apart(teachers) = &self.teachers else { return Ok(()) };
        refuse_sources(teachers, site, "teachers")?;
        // A later build with no flags would call the usual folder safe to publish.
        for pupils in [&self.pupils, &site.join("public")] {
            let Some(relation) = relation(teachers, pupils) else { continue };
            let message = format!("the teachers' folder {relation} the pupils' folder, `{}`", shown(pupils));
            return Err(Diagnostic::error(shown(teachers), message)
                .hint("give each edition a folder of its own, with `--out` and `--teachers-out`"));
        }
        Ok(())
    }
}

fn refuse_sources(out: &Path, site: &Path, usual_name: &str) -> Result<(), Diagnostic> {
    for folder in SOURCE_FOLDERS {
        if let Some(relation) = relation(out, &site.join(folder)) {
            let message = format!("this output folder {relation} the site's `{folder}` folder");
            return Err(Diagnostic::error(out.display().to_string(), message)
                .hint(format!("build into a folder of its own, such as `{usual_name}`")));
        }
    }
    Ok(())
}

/// How one folder overlaps another, in the words of a message.
fn relation(folder: &Path, other: &Path) -> Option<&'static str> {
    let folder = resolved(folder);
    let other = resolved(other);
    match (other.starts_with(&folder), folder.starts_with(&other)) {
        (true, true) => Some("is"),
        (true, false) => Some("holds"),
        (false, true) => Some("lies inside"),
        (false, false) => None,
    }
}
