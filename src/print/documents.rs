//! What each layout is given.

use std::collections::BTreeMap;

use serde::Serialize;

use super::data::{Flow, PanelKind, PaperNode, paragraph};
use super::decks::DeckData;
use super::key::KeyData;
use super::nodes::{Converter, Images};
use super::{Layout, PrintJob};
use crate::config::FrontMatter;
use crate::document::{Audience, ClassSet, Edition, SheetFormat};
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
    /// Large print.
    pub large: bool,
}

#[derive(Serialize)]
struct Data<'a, T> {
    #[serde(flatten)]
    own: T,
    title: &'a str,
    paper: &'a str,
    #[serde(flatten)]
    shared: SharedData<'a>,
}

/// What every layout of a lesson is given alike.
#[derive(Serialize)]
pub(super) struct SharedData<'a> {
    site: &'a str,
    lesson: &'a str,
    language: &'a str,
    region: Option<&'a str>,
    direction: &'a str,
    words: BTreeMap<&'a str, String>,
}

#[derive(Serialize)]
struct WorksheetData<'a> {
    header: Option<&'a str>,
    duplex: bool,
    large: bool,
    copies: Vec<SheetData<'a>>,
}

#[derive(Serialize)]
struct SheetData<'a> {
    id: &'a str,
    name: Option<&'a str>,
    level: Option<&'a str>,
    marks: Option<String>,
    c: Flow,
}

#[derive(Serialize)]
struct HandoutData<'a> {
    summary: Option<&'a str>,
    c: Flow,
    credits: Vec<Flow>,
    has_answers: bool,
}

#[derive(Serialize)]
struct PlanData {
    facts: Vec<String>,
    lists: Vec<TitledList>,
    c: Flow,
}

#[derive(Serialize)]
struct TitledList {
    title: String,
    items: Vec<Flow>,
}

impl PrintContext<'_> {
    pub(super) fn shared(&self) -> SharedData<'_> {
        SharedData {
            site: self.site,
            lesson: self.lesson,
            language: self.words.language.split('-').next().unwrap_or_default(),
            // Typst takes only a country's two letters.
            region: self.words.language.split('-').skip(1).find(|part| part.len() == 2),
            direction: self.words.direction(),
            words: self.words.with_prefix("paper-"),
        }
    }

    fn job<T: Serialize>(&self, layout: Layout, title: String, fill: impl FnOnce(&mut Converter) -> T) -> PrintJob {
        let mut converter = Converter::new(self.words, self.images);
        let data =
            Data { own: fill(&mut converter), title: &title, paper: self.paper.typst_name(), shared: self.shared() };
        let data = serde_json::to_value(data).expect("a layout's data is plain");
        let images = converter.images.files;
        let faults = converter.faults;
        PrintJob { layout, title, paper: self.paper, sides: None, copies: 1, shown_page: Some(0), faults, data, images }
    }

    pub(super) fn title_of(&self, own: Option<&str>) -> String {
        own.map_or_else(|| say!(self.words, "print-worksheet", lesson = self.lesson), Into::into)
    }

    pub(crate) fn sheets(&self, worksheet: &Worksheet) -> PrintJob {
        let Worksheet { title, format: SheetFormat { header, duplex }, set, large } = *worksheet;
        let job = self.job(Layout::Worksheet, self.title_of(title), |converter| {
            let copies = set.sheets.iter().map(|sheet| SheetData {
                id: &sheet.id,
                name: sheet.name.as_deref(),
                level: sheet.level.as_deref(),
                marks: converter.marks("marks-total", sheet.marks()),
                c: converter.standing_alone(&sheet.content),
            });
            WorksheetData { header: header.as_deref(), duplex: *duplex, large, copies: copies.collect() }
        });
        PrintJob { copies: set.sheets.len(), sides: duplex.then_some(Sides::DuplexLong), ..job }
    }

    /// `None` if the worksheet has no answers and no notes.
    pub(crate) fn key(&self, Worksheet { title, set, .. }: &Worksheet) -> Option<PrintJob> {
        if !set.has_key() {
            return None;
        }
        let title = match set.level() {
            Some(level) => say!(self.words, "print-key-level", title = self.title_of(*title), level = level),
            None => say!(self.words, "print-key", title = self.title_of(*title)),
        };
        let job = self.job(Layout::Key, title, |converter| KeyData::for_teacher(set, converter));
        Some(PrintJob { copies: set.sheets.len(), ..job })
    }

    /// `None` if the worksheet has no answers.
    pub(crate) fn slips(&self, Worksheet { title, set, large, .. }: &Worksheet) -> Option<PrintJob> {
        if !set.has_answers() {
            return None;
        }
        let title = say!(self.words, "print-slips", title = self.title_of(*title));
        let job = self.job(Layout::Slips, title, |converter| KeyData::for_slips(set, *large, converter));
        Some(PrintJob { copies: set.sheets.len(), ..job })
    }

    /// The teachers' says so in its title, which any layout prints.
    pub(crate) fn handout(&self, edition: &Edition, front_matter: &FrontMatter, audience: Audience) -> PrintJob {
        let has_answers = audience == Audience::Teacher;
        let title = if has_answers {
            say!(self.words, "print-teachers-handout", title = self.lesson)
        } else {
            self.lesson.into()
        };
        self.job(Layout::Handout, title, |converter| {
            let lists = edition.lists.each_ref();
            let mut writer = converter.writer(edition);
            let [lists @ .., credits]: [Vec<Flow>; 4] =
                lists.map(|list| list.iter().map(|line| writer.nodes(line)).collect());
            let mut c = self.opening(front_matter, lists);
            c.extend(writer.finish(&edition.body));
            HandoutData { summary: front_matter.summary.as_deref(), c, credits, has_answers }
        })
    }

    /// Under the lesson's materials and outcomes, which are the first two of its edition's lists.
    pub(crate) fn plan(&self, plan: &Edition, front_matter: &FrontMatter) -> PrintJob {
        self.job(Layout::Plan, say!(self.words, "print-plan", title = self.lesson), |converter| {
            let mut writer = converter.writer(plan);
            let named = FrontMatter::LISTS.iter().zip(&plan.lists).take(2).filter(|(_, lines)| !lines.is_empty());
            let lists = named.map(|(name, lines)| TitledList {
                title: self.words.name("page", name).into_owned(),
                items: lines.iter().map(|line| writer.nodes(line)).collect(),
            });
            PlanData { facts: self.facts(front_matter), lists: lists.collect(), c: writer.finish(&plan.body) }
        })
    }

    fn facts(&self, front_matter: &FrontMatter) -> Vec<String> {
        let ages = front_matter.ages.as_ref().map(|(_, ages)| say!(self.words, "page-ages", ages = ages));
        let time = front_matter.minutes.map(|minutes| say!(self.words, "page-minutes", count = minutes));
        ages.into_iter().chain(time).collect()
    }

    /// A handout's ages and time, and then its materials, outcomes and standards.
    fn opening(&self, front_matter: &FrontMatter, lists: [Vec<Flow>; 3]) -> Flow {
        let facts = self.facts(front_matter);
        let mut flow = if facts.is_empty() { Vec::new() } else { vec![paragraph(facts.join(" · "))] };
        for (name, items) in FrontMatter::LISTS.iter().zip(lists).filter(|(_, items)| !items.is_empty()) {
            let title = self.words.name("page", name).into_owned();
            let c = vec![PaperNode::List { start: None, items }.into()];
            flow.push(PaperNode::Panel { kind: PanelKind::Note, title, stars: 0, c }.into());
        }
        flow
    }

    pub(crate) fn deck(&self, deck: &Deck, title: Option<&str>) -> Result<PrintJob, Unfit> {
        let data = DeckData::of(deck, self.paper, self.words)?;
        let title = title.map_or_else(|| deck.kind.title(self.words), Into::into);
        // The fronts of parity cards are blank.
        let shown_page = Some(usize::from(deck.kind == DeckKind::Parity && deck.sides != Sides::Fold));
        Ok(PrintJob { sides: Some(deck.sides), shown_page, ..self.job(Layout::Deck, title, |_| data) })
    }
}
