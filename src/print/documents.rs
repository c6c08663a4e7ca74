//! What each layout is given.

use std::collections::BTreeMap;

use serde::Serialize;

use super::data::{Flow, PanelKind, PaperNode, paragraph};
use super::decks::DeckData;
use super::key::KeyData;
use super::nodes::{Images, Typesetter};
use super::{Layout, PrintJob};
use crate::config::FrontMatter;
use crate::document::{ClassSet, Edition, SheetFormat};
use crate::figure::deck::{Deck, DeckKind, Paper, Sides, Unfit};
use crate::locale::{Words, say};

/// What all of a lesson's PDFs share.
#[derive(Clone, Copy)]
pub(crate) struct PrintContext<'a> {
    pub site: &'a str,
    pub lesson: &'a str,
    pub words: &'a Words,
    pub paper: Paper,
    pub images: Images<'a>,
}

/// A class set, with what is printed on its sheets besides their content.
pub(crate) struct Worksheet<'a> {
    pub title: Option<&'a str>,
    pub format: &'a SheetFormat,
    pub set: &'a ClassSet,
    /// By copy, from the first. It is empty if the sheets have no names.
    pub names: &'a [String],
}

#[derive(Serialize)]
struct Data<'a, T> {
    #[serde(flatten)]
    own: T,
    title: &'a str,
    site: &'a str,
    lesson: &'a str,
    language: &'a str,
    direction: &'a str,
    paper: &'a str,
    words: BTreeMap<&'a str, String>,
}

#[derive(Serialize)]
struct WorksheetData<'a> {
    header: Option<&'a str>,
    duplex: bool,
    copies: Vec<SheetData<'a>>,
}

#[derive(Serialize)]
struct SheetData<'a> {
    id: &'a str,
    name: Option<&'a str>,
    marks: Option<String>,
    c: Flow,
}

#[derive(Serialize)]
struct HandoutData<'a> {
    summary: Option<&'a str>,
    c: Flow,
    credits: Vec<Flow>,
}

impl PrintContext<'_> {
    fn job<T: Serialize>(&self, layout: Layout, title: String, fill: impl FnOnce(&mut Typesetter) -> T) -> PrintJob {
        let mut typesetter =
            Typesetter { words: self.words, find_image: self.images, images: BTreeMap::new(), faults: Vec::new() };
        let data = Data {
            own: fill(&mut typesetter),
            title: &title,
            site: self.site,
            lesson: self.lesson,
            language: self.words.language.split('-').next().unwrap_or_default(),
            direction: self.words.direction(),
            paper: if self.paper == Paper::A4 { "a4" } else { "us-letter" },
            words: self.words.with_prefix("paper-"),
        };
        let data = serde_json::to_value(data).expect("a layout's data is plain");
        let Typesetter { images, faults, .. } = typesetter;
        PrintJob { layout, title, paper: self.paper, sides: None, copies: 1, telling_page: 0, faults, data, images }
    }

    fn title_of(&self, worksheet: &Worksheet) -> String {
        worksheet.title.map_or_else(|| say!(self.words, "print-worksheet", lesson = self.lesson), Into::into)
    }

    pub(crate) fn sheets(&self, worksheet: &Worksheet) -> PrintJob {
        let SheetFormat { header, duplex } = worksheet.format;
        let job = self.job(Layout::Worksheet, self.title_of(worksheet), |typesetter| {
            let copies = worksheet.set.sheets.iter().map(|sheet| SheetData {
                id: &sheet.id,
                name: sheet.name_in(worksheet.names),
                marks: typesetter.marks("marks-total", worksheet.set.marks),
                c: typesetter.body(&sheet.content),
            });
            WorksheetData { header: header.as_deref(), duplex: *duplex, copies: copies.collect() }
        });
        PrintJob { copies: worksheet.set.sheets.len(), sides: duplex.then_some(Sides::DuplexLong), ..job }
    }

    /// `None` if the worksheet has nothing to answer.
    pub(crate) fn key(&self, worksheet: &Worksheet) -> Option<PrintJob> {
        if !worksheet.set.has_key() {
            return None;
        }
        let title = match &worksheet.set.level {
            Some(level) => {
                say!(self.words, "print-key-level", title = self.title_of(worksheet), level = level.as_str())
            }
            None => say!(self.words, "print-key", title = self.title_of(worksheet)),
        };
        let job = self.job(Layout::Key, title, |typesetter| KeyData::of(worksheet.set, worksheet.names, typesetter));
        Some(PrintJob { copies: worksheet.set.sheets.len(), ..job })
    }

    pub(crate) fn handout(&self, edition: &Edition, front_matter: &FrontMatter) -> PrintJob {
        self.job(Layout::Handout, self.lesson.into(), |typesetter| {
            let lists = edition.lists.each_ref();
            let [lists @ .., credits]: [Vec<Flow>; 4] =
                lists.map(|list| list.iter().map(|line| typesetter.nodes(line, &edition.footnotes)).collect());
            let mut c = self.opening(front_matter, lists);
            c.extend(typesetter.body(edition));
            HandoutData { summary: front_matter.summary.as_deref(), c, credits }
        })
    }

    /// A handout's ages and time, and then its materials, outcomes and standards.
    fn opening(&self, front_matter: &FrontMatter, lists: [Vec<Flow>; 3]) -> Flow {
        let ages = front_matter.ages.as_ref().map(|(_, ages)| say!(self.words, "page-ages", ages = ages));
        let time = front_matter.minutes.map(|minutes| say!(self.words, "page-minutes", count = minutes));
        let facts: Vec<String> = ages.into_iter().chain(time).collect();
        let mut flow = if facts.is_empty() { Vec::new() } else { vec![paragraph(facts.join(" · "))] };
        for (name, items) in FrontMatter::LISTS.iter().zip(lists).filter(|(_, items)| !items.is_empty()) {
            let (title, c) =
                (self.words.name("page", name).into_owned(), vec![PaperNode::List { start: None, items }.into()]);
            flow.push(PaperNode::Panel { kind: PanelKind::Note, title, stars: 0, c }.into());
        }
        flow
    }

    pub(crate) fn deck(&self, deck: &Deck, title: Option<&str>) -> Result<PrintJob, Unfit> {
        let data = DeckData::of(deck, self.paper, self.words)?;
        let title = title.map_or_else(|| say!(self.words, &format!("deck-{}", deck.kind.name())), Into::into);
        // The fronts of parity cards are blank.
        let telling_page = usize::from(deck.kind == DeckKind::Parity && deck.sides != Sides::Fold);
        Ok(PrintJob { sides: Some(deck.sides), telling_page, ..self.job(Layout::Deck, title, |_| data) })
    }
}
