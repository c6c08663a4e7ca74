//! The copies of a worksheet. Each sheet and its answers are cut from one document, so they cannot disagree.

use super::{Answers, Audience, Block, Document, Edition, Nodes, Part};
use crate::codes::draws::seed_of;
use crate::figure::Figure;
use crate::markdown::Node;

/// What all of a worksheet's sheets have in common on paper.
#[derive(Clone)]
pub(crate) struct SheetFormat {
    pub header: Option<String>,
    pub duplex: bool,
}

/// One copy, as a pupil gets it.
pub(crate) struct Sheet {
    /// From 1.
    pub number: usize,
    /// Such as `CPT-12`.
    pub id: String,
    pub content: Edition,
    pub answers: Vec<KeyAnswer>,
}

pub(crate) struct KeyAnswer {
    pub number: usize,
    /// 0 if it has none.
    pub marks: usize,
    pub text: String,
    pub figures: Vec<Figure>,
    pub working: Edition,
    /// On the first of a directive's items: how many different ones there were, if they ran out.
    pub used_up: Option<usize>,
}

pub(crate) struct ClassSet {
    /// What the key starts with.
    pub notes: Edition,
    pub sheets: Vec<Sheet>,
    /// The total of a sheet's marks, or 0.
    pub marks: usize,
    /// If the worksheet has several.
    pub level: Option<String>,
    /// The three letters of every sheet's id.
    series: String,
}

impl Sheet {
    /// `names` are by copy, from the first.
    pub(crate) fn name_in<'a>(&self, names: &'a [String]) -> Option<&'a str> {
        names.get(self.number - 1).map(String::as_str)
    }
}

impl ClassSet {
    /// A set with no sheets yet. Its letters change with the first copy's answers, so that an old sheet is never
    /// marked from a new key.
    pub(crate) fn new(seed: &str, first_copy: &Document) -> Self {
        let key = KeyContent::of(first_copy);
        let answers = key.answers.iter().flat_map(|answers| answers.items.iter());
        let spelt: String = answers.map(|answer| answer.value.to_string()).collect();
        Self {
            notes: first_copy.extract(&key.notes, Audience::Teacher),
            sheets: Vec::new(),
            marks: 0,
            level: None,
            series: series_letters(&format!("{seed}{spelt}")),
        }
    }

    pub(crate) fn add(&mut self, number: usize, copy: &Document) {
        let mut answers = Vec::new();
        for set in KeyContent::of(copy).answers {
            answers.extend(set.numbered().map(|(number, answer)| KeyAnswer {
                number,
                marks: set.marks,
                text: answer.text.clone(),
                figures: answer.figures.clone(),
                working: copy.extract(&answer.working, Audience::Teacher),
                used_up: set.used_up.filter(|_| number == set.first_number),
            }));
        }
        self.sheets.push(Sheet {
            number,
            id: format!("{}-{number}", self.series),
            content: copy.edition(Audience::Pupil),
            answers,
        });
    }

    pub(crate) fn has_key(&self) -> bool {
        !self.notes.body.is_empty() || self.sheets.iter().any(|sheet| !sheet.answers.is_empty())
    }
}

/// What a copy keeps from its pupil.
#[derive(Default)]
struct KeyContent {
    notes: Nodes,
    answers: Vec<Answers>,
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
                Node::Special(Part::Answers(answers)) => self.answers.push(answers.clone()),
                Node::Special(Part::Block(Block::Panel(_, children) | Block::Captioned(children, _)))
                | Node::Element(_, children) => {
                    self.gather(children);
                }
                _ => {}
            }
        }
    }
}

/// Three consonants, which spell no word and look like no digit.
fn series_letters(content: &str) -> String {
    const LETTERS: &[u8] = b"CDFHJKLMNPRTVWXZ";
    seed_of(content)
        .to_bytes_le()
        .iter()
        .cycle()
        .take(3)
        .map(|byte| char::from(LETTERS[usize::from(*byte) % LETTERS.len()]))
        .collect()
}
