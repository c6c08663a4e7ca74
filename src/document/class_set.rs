//! The copies of a worksheet. Each sheet and its answers are cut from one document, so they cannot disagree.

use super::{Audience, Block, Document, Edition, Nodes, Numbered, Part};
use crate::codes::draws::seed_of;
use crate::markdown::Node;
use crate::value::Value;

/// What all of a worksheet's sheets have in common on paper.
#[derive(Clone)]
pub(crate) struct SheetFormat {
    pub header: Option<String>,
    pub duplex: bool,
}

/// Which sheet one pupil gets.
#[derive(Clone)]
pub(crate) struct Seat {
    /// From 1.
    pub copy: usize,
    /// A place in the worksheet's levels.
    pub level: usize,
    pub name: Option<String>,
}

/// One copy, as a pupil gets it.
pub(crate) struct Sheet {
    /// Such as `CPT-12-KMT`.
    pub id: String,
    pub name: Option<String>,
    /// If the worksheet has several.
    pub level: Option<String>,
    pub content: Edition,
    pub answers: Vec<KeyAnswer>,
}

pub(crate) struct KeyAnswer {
    pub numbered: Numbered,
    /// Its worked solution.
    pub working: Edition,
    /// That, and what else its question tells the teacher.
    pub with_notes: Edition,
}

#[derive(Default)]
pub(crate) struct ClassSet {
    /// For the teacher, in the key: each level's name and its notes, in the order in which the sheets come to them.
    pub notes: Vec<(Option<String>, Edition)>,
    pub sheets: Vec<Sheet>,
}

/// What the sheets of one level have in common.
pub(crate) struct Series {
    /// The start of every sheet's id.
    pub letters: String,
    pub level: Option<String>,
    /// The positions of the items that are left out, in order.
    pub omitted: Vec<usize>,
}

impl Series {
    /// They change with the seed and with the first copy's answers.
    pub(crate) fn letters(seed: &str, first_copy: &Document) -> String {
        let items = KeyContent::of(first_copy).items;
        let spelt: String = items.iter().map(|own| Value::from(own.item.answer.value.clone()).to_string()).collect();
        let bytes = seed_of(&format!("{seed}{spelt}")).to_bytes_le();
        bytes.iter().cycle().take(3).map(|byte| letter(usize::from(*byte))).collect()
    }

    /// Its name, and what its first copy tells the teacher.
    pub(crate) fn notes(&self, first_copy: &Document) -> (Option<String>, Edition) {
        (self.level.clone(), first_copy.extract(&KeyContent::of(first_copy).notes, Audience::Teacher))
    }

    /// An id says what is left out, since that changes the numbers of the answers.
    pub(crate) fn sheet(&self, seat: &Seat, copy: &Document) -> Sheet {
        let items = KeyContent::of(copy).items;
        let sum: usize = items.iter().map(Numbered::check).sum();
        let check: String = [sum >> 8, sum >> 4, sum].map(letter).iter().collect();
        let answers = items.into_iter().map(|numbered| KeyAnswer {
            working: copy.extract_working(&numbered.item.sides.working()),
            with_notes: copy.extract(&numbered.item.sides.with_notes(), Audience::Teacher),
            numbered,
        });
        let omitted: String = self.omitted.iter().map(|position| format!("x{position}")).collect();
        Sheet {
            id: format!("{}-{}{omitted}-{check}", self.letters, seat.copy),
            name: seat.name.clone(),
            level: self.level.clone(),
            content: copy.edition(Audience::Pupil),
            answers: answers.collect(),
        }
    }
}

/// The last digit of a number in base 16, as a consonant. Those spell no word, and look like no digit.
fn letter(number: usize) -> char {
    b"CDFHJKLMNPRTVWXZ"[number % 16].into()
}

impl Numbered {
    /// Its share of a sheet's check letters, which spell the sum of these in base 16. So the maker can leave any out.
    pub(crate) fn check(&self) -> usize {
        let hash = seed_of(&format!("{}/{}", self.position, self.item.shown));
        hash.iter_u32_digits().next().unwrap_or(0) as usize % 4096
    }
}

impl Sheet {
    /// The total, or 0.
    pub(crate) fn marks(&self) -> usize {
        self.answers.iter().map(|answer| answer.numbered.item.marks).sum()
    }
}

impl ClassSet {
    /// The letters of its first sheet's id.
    pub(crate) fn series(&self) -> &str {
        self.sheets.first().and_then(|sheet| sheet.id.split('-').next()).unwrap_or_default()
    }

    pub(crate) fn has_answers(&self) -> bool {
        self.sheets.iter().any(|sheet| !sheet.answers.is_empty())
    }

    pub(crate) fn has_key(&self) -> bool {
        self.notes.iter().any(|(_, notes)| !notes.body.is_empty()) || self.has_answers()
    }

    /// The level of all its sheets, if they have one and the same.
    pub(crate) fn level(&self) -> Option<&str> {
        let first = self.sheets.first()?.level.as_deref();
        first.filter(|_| self.sheets.iter().all(|sheet| sheet.level.as_deref() == first))
    }
}

/// What a copy keeps from its pupil.
#[derive(Default)]
struct KeyContent {
    notes: Nodes,
    items: Vec<Numbered>,
}

impl KeyContent {
    fn of(copy: &Document) -> Self {
        let mut content = Self::default();
        content.gather(&copy.body);
        content
    }

    fn gather(&mut self, nodes: &[Node<Part>]) {
        for node in nodes {
            match node {
                Node::Special(Part::Private(private)) => self.notes.extend_from_slice(private.for_key()),
                Node::Special(Part::Answers(items)) => self.items.extend(items.iter().flat_map(Numbered::by_part)),
                Node::Special(Part::Block(Block::Panel(_, children) | Block::Captioned(children, _)))
                | Node::Element(_, children) => {
                    self.gather(children);
                }
                _ => {}
            }
        }
    }
}
