//! An edition's words, by section, for the site's search.

use serde::Serialize;

use crate::config::FrontMatter;
use crate::document::{Block, Definition, Edition, Practice, Shown};
use crate::locale::{Words, say};
use crate::markdown::html_tree::{self, Piece, shown_text};
use crate::markdown::{Leaf, Node, Tag};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.d.ts"))]
pub(crate) struct Section {
    id: String,
    title: String,
    text: String,
    /// Its address in the edition, if it is a file of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// A page, as the search knows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.d.ts"))]
pub(crate) struct SearchEntry<'a> {
    pub url: &'a str,
    pub title: &'a str,
    pub language: &'a str,
    pub sections: Vec<Section>,
}

impl Section {
    fn new(id: String, title: String) -> Self {
        Self { id, title, ..Self::default() }
    }

    pub(crate) fn of_file(url: String, title: String, text: String) -> Self {
        Self { title, text, file: Some(url), ..Self::default() }
    }
}

/// The page's opening, each of its headings and terms, and the lists of its front matter.
pub(crate) fn sections(edition: &Edition, front_matter: &FrontMatter, words: &Words) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let ages = front_matter.ages.as_ref().map(|(_, ages)| say!(words, "page-ages", ages = ages) + ".");
    for fact in front_matter.summary.iter().chain(&ages) {
        add(&mut sections, &format!("{fact} "));
    }
    gather(&edition.body, &mut sections);
    edition.footnotes.iter().for_each(|note| gather(note, &mut sections));
    for (name, lines) in FrontMatter::LISTS.iter().zip(&edition.lists).filter(|(_, lines)| !lines.is_empty()) {
        sections.push(Section::new(format!("oddrow-{name}"), words.name("page", name).into()));
        for (place, line) in lines.iter().enumerate() {
            add(&mut sections, if place > 0 { " · " } else { "" });
            gather(line, &mut sections);
        }
    }
    sections
}

fn add(sections: &mut [Section], words: &str) {
    if let Some(Section { text, .. }) = sections.last_mut() {
        text.push_str(&words.replace('\n', " "));
    }
}

fn gather_html(pieces: &[Piece<Shown>], sections: &mut Vec<Section>) {
    for piece in pieces {
        match piece {
            Piece::Markdown(node) => gather(std::slice::from_ref(node), sections),
            Piece::Element(element) if !["sup", "sub"].contains(&element.name()) => {
                let gap = if html_tree::parts_words(element) { " " } else { "" };
                add(sections, gap);
                gather_html(&element.children, sections);
                add(sections, gap);
            }
            words => add(sections, &html_tree::text_of(std::slice::from_ref(words), &Shown::words)),
        }
    }
}

fn gather(nodes: &[Node<Shown>], sections: &mut Vec<Section>) {
    if html_tree::has_html(nodes) {
        return gather_html(&html_tree::pieces(nodes), sections);
    }
    for node in nodes {
        match node {
            Node::Leaf(Leaf::Text(text, _) | Leaf::Code(text)) => add(sections, text),
            Node::Leaf(_) => add(sections, " "),
            Node::Element(Tag::Heading { id, .. }, children) => {
                sections.push(Section::new(id.clone().unwrap_or_default(), shown_text(children, &Shown::words)));
            }
            Node::Element(Tag::Emphasis | Tag::Strong | Tag::Strike | Tag::Link(_), children) => {
                gather(children, sections)
            }
            Node::Element(_, children)
            | Node::Special(Shown::Block(
                Block::Figure { caption: children, .. }
                | Block::Puzzles { caption: children, .. }
                | Block::Printable { preview: children, .. }
                | Block::Question(_, children)
                | Block::Part(_, children)
                | Block::Practice(Practice { printed: children, .. }),
            )) => {
                gather(children, sections);
                add(sections, " ");
            }
            Node::Special(Shown::Block(Block::Choices(choices))) => {
                for choice in choices {
                    gather(choice, sections);
                    add(sections, " ");
                }
            }
            Node::Special(Shown::Block(Block::Panel(panel, children))) => {
                add(sections, &format!("{}: ", panel.title));
                gather(children, sections);
            }
            Node::Special(Shown::Block(Block::Captioned(children, caption))) => {
                gather(children, sections);
                gather(caption, sections);
            }
            Node::Special(Shown::Block(Block::Glossary(terms))) => {
                for Definition { names, anchor, meaning, .. } in terms {
                    if anchor.is_empty() {
                        add(sections, &format!("{}: ", names.join(", ")));
                    } else {
                        sections.push(Section::new(anchor.clone(), names.join(", ")));
                    }
                    gather(meaning, sections);
                    add(sections, " ");
                }
            }
            Node::Special(
                words @ Shown::Block(Block::Value(_) | Block::Result(_) | Block::Reference(_) | Block::Term(..)),
            ) => {
                add(sections, words.words());
            }
            Node::Special(_) => {}
        }
    }
}
