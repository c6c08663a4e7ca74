//! Fonts for a document: the built-in ones, then the site's and the system's for what those lack.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use indexmap::IndexSet;
use typst::foundations::Bytes;
use typst::text::{Font, FontInfo, FontStyle};

use super::failure::is_invisible;

const TEXT_FAMILIES: [&str; 2] = ["Noto Sans", "DejaVu Sans"];
const MATHS_FONT: &str = "NewCMMath-Book";

static BUILT_IN: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let own = [
        notosans::REGULAR_TTF,
        notosans::BOLD_TTF,
        notosans::ITALIC_TTF,
        notosans::BOLD_ITALIC_TTF,
        dejavu::sans::regular(),
        dejavu::sans::bold(),
    ];
    let wanted = |font: &Font| {
        font.info().family == "DejaVu Sans Mono" || font.post_script_name().as_deref() == Some(MATHS_FONT)
    };
    let load = |bytes: &'static [u8]| Font::new(Bytes::new(bytes), 0);
    own.into_iter().filter_map(load).chain(typst_assets::fonts().filter_map(load).filter(wanted)).collect()
});

/// The maths font's file, which pages use too.
pub(crate) fn maths_font() -> &'static [u8] {
    BUILT_IN.iter().find(|font| font.post_script_name().as_deref() == Some(MATHS_FONT)).map_or(&[], |font| font.data())
}

/// A font on the disk, not yet loaded.
struct Face {
    info: FontInfo,
    path: PathBuf,
    index: u32,
}

pub(crate) struct Fonts {
    site_files: Vec<PathBuf>,
    site: OnceLock<Vec<Face>>,
    system: OnceLock<Vec<Face>>,
}

pub(super) struct Chosen {
    pub fonts: Vec<Font>,
    pub families: Vec<String>,
    pub uses_system: bool,
}

/// The fonts that the maker sets its PDFs in.
pub(crate) struct PortableFonts {
    pub files: Vec<Bytes>,
    pub families: Vec<String>,
    /// The first and last of each run of code points that some font has.
    pub coverage: Vec<[u32; 2]>,
}

impl Fonts {
    pub(crate) fn new(site_files: Vec<PathBuf>) -> Self {
        Self { site_files, site: OnceLock::new(), system: OnceLock::new() }
    }

    fn site_faces(&self) -> &[Face] {
        self.site
            .get_or_init(|| faces(|found| self.site_files.iter().for_each(|path| drop(found.load_font_file(path)))))
    }

    /// The built-in fonts and the site's. The system's may not be published.
    pub(crate) fn portable(&self) -> PortableFonts {
        let site = self.site_faces();
        let own_families = site.iter().map(|face| face.info.family.clone());
        let families: IndexSet<String> = TEXT_FAMILIES.map(Into::into).into_iter().chain(own_families).collect();
        let infos = BUILT_IN.iter().map(Font::info).chain(site.iter().map(|face| &face.info));
        let characters: BTreeSet<u32> = infos.flat_map(|info| info.coverage.iter()).collect();
        let characters = Vec::from_iter(characters);
        let runs = characters.chunk_by(|before, after| before + 1 == *after);
        // A collection's faces share one file.
        let own_files = site.iter().filter(|face| face.index == 0).filter_map(Face::load);
        PortableFonts {
            files: BUILT_IN.iter().cloned().chain(own_files).map(|font| font.data().clone()).collect(),
            families: families.into_iter().collect(),
            coverage: runs.map(|run| [run[0], run[run.len() - 1]]).collect(),
        }
    }

    /// Fonts that cover all these characters, or else one that no font has.
    pub(super) fn covering(&self, mut wanted: BTreeSet<char>) -> Result<Chosen, char> {
        let mut chosen =
            Chosen { fonts: BUILT_IN.clone(), families: TEXT_FAMILIES.map(Into::into).into(), uses_system: false };
        wanted.retain(|&c| !is_invisible(c) && !BUILT_IN.iter().any(|font| font.info().coverage.contains(c.into())));
        // The site's are always there, since its own layouts may name them.
        let site = self.site_faces();
        chosen.fonts.extend(site.iter().filter_map(Face::load));
        while let Some(family) = best_family(site, &mut wanted) {
            chosen.families.push(family.into());
        }
        while let Some(&missing) = wanted.first() {
            let system = self.system.get_or_init(|| faces(fontdb::Database::load_system_fonts));
            let family = best_family(system, &mut wanted).ok_or(missing)?;
            let is_usual = |face: &&Face| [400, 700].contains(&face.info.variant.weight.to_number());
            let (usual, others): (Vec<&Face>, Vec<&Face>) =
                system.iter().filter(|face| face.info.family == family).partition(is_usual);
            let weights = if usual.is_empty() { others } else { usual };
            chosen.fonts.extend(weights.into_iter().filter_map(Face::load));
            chosen.families.push(family.into());
            chosen.uses_system = true;
        }
        Ok(chosen)
    }
}

impl Face {
    fn load(&self) -> Option<Font> {
        Font::new(Bytes::new(std::fs::read(&self.path).ok()?), self.index)
    }
}

fn faces(load: impl FnOnce(&mut fontdb::Database)) -> Vec<Face> {
    let mut database = fontdb::Database::new();
    load(&mut database);
    let face = |found: &fontdb::FaceInfo| {
        let (fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _)) = &found.source else { return None };
        Some(Face { info: database.with_face_data(found.id, FontInfo::new)??, path: path.clone(), index: found.index })
    };
    // macOS has a font that "covers" every character with a box.
    let mut faces: Vec<Face> =
        database.faces().filter_map(face).filter(|face| !face.info.family.contains("LastResort")).collect();
    faces.sort_by(|a, b| (&a.info.family, &a.path, a.index).cmp(&(&b.info.family, &b.path, b.index)));
    faces
}

/// The family that covers the most of what is wanted, a plain sans if there is a choice. What it covers is struck off.
fn best_family<'a>(faces: &'a [Face], wanted: &mut BTreeSet<char>) -> Option<&'a str> {
    let covered = |face: &Face| wanted.iter().filter(|&&c| face.info.coverage.contains(c.into())).count();
    let rank = |face: &&Face| {
        let FontInfo { family, variant, .. } = &face.info;
        (Reverse(covered(face)), !family.contains("Sans"), family.contains("Mono"), variant.style != FontStyle::Normal)
    };
    let best = faces.iter().min_by_key(rank).filter(|face| covered(face) > 0)?;
    wanted.retain(|&c| !best.info.coverage.contains(c.into()));
    Some(&best.info.family)
}
