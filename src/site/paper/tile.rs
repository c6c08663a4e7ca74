//! A PDF as the page templates see it.

use serde::{Deserialize, Serialize};

use crate::address::{encode, relative};
use crate::document::Audience;
use crate::html::search::Section;
use crate::locale::{Words, say};
use crate::print::DocumentKind;

/// Until `seen_from`, its addresses are paths in the edition.
#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub kind: DocumentKind,
    pub title: String,
    /// What tells it from a lesson's others of its kind.
    pub name: Option<String>,
    pub url: String,
    pub thumbnail: String,
    pub thumbnail_width: u32,
    pub thumbnail_height: u32,
    pub pages: usize,
    pub sheets: usize,
    pub copies: usize,
    pub paper: String,
    pub sides: String,
    pub others: Vec<OtherPaper>,
    /// Only teachers get these.
    pub formats: Vec<OtherFormat>,
    /// It must not be handed out.
    pub has_answers: bool,
    /// What the maker calls its worksheet or deck, if it offers it.
    pub maker_id: Option<String>,
    pub maker_url: Option<String>,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub(crate) struct OtherPaper {
    pub paper: String,
    pub url: String,
    pub pages: usize,
    pub sheets: usize,
}

/// The same thing for another program.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub(crate) struct OtherFormat {
    pub name: String,
    pub url: String,
}

/// The page that shows a tile.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint<'a> {
    pub page: &'a str,
    pub audience: Audience,
    /// The path of the maker in the page's language, if there is one.
    pub maker: Option<&'a str>,
}

impl Tile {
    pub(crate) fn for_search(&self, words: &Words) -> Section {
        let mut facts = vec![words.name("page-kind", &self.kind.name()).into_owned(), "PDF".into()];
        facts.extend(self.has_answers.then(|| say!(words, "page-has-answers")));
        Section::of_file(encode(&self.url), self.title.clone(), facts.join(" · "))
    }

    pub(crate) fn seen_from(&self, Viewpoint { page, audience, maker }: Viewpoint) -> Self {
        let others = self.others.iter().map(|other| OtherPaper { url: relative(page, &other.url), ..other.clone() });
        let formats = self.formats.iter().filter(|_| audience == Audience::Teacher);
        let formats = formats.map(|other| OtherFormat { url: relative(page, &other.url), ..other.clone() });
        let maker = maker.zip(self.maker_id.as_ref()).filter(|_| audience == Audience::Teacher);
        Self {
            url: relative(page, &self.url),
            thumbnail: relative(page, &self.thumbnail),
            others: others.collect(),
            formats: formats.collect(),
            maker_url: maker.map(|(maker, id)| format!("{}#{}", relative(page, maker), encode(id))),
            ..self.clone()
        }
    }
}
