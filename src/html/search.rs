//! An edition's words, by section, for the site's search.

use serde::Serialize;

use crate::document::{Block, Definition, Edition, Practice, Shown};
use crate::markdown::html_tree::{self, Piece, shown_text};
use crate::markdown::{Leaf, Node, Tag};

#[derive(Default, Serialize)]
struct Section {
    id: String,
    title: String,
    text: String,
}

/// One page's entry, as JSON.
pub(crate) fn entry(edition: &Edition, url: &str, title: &str, summary: Option<&str>, language: &str) -> String {
    #[derive(Serialize)]
    struct SearchEntry<'a> {
        url: &'a str,
        title: &'a str,
        language: &'a str,
        sections: Vec<Section>,
    }
    let mut sections =
        vec![Section { text: summary.map(|summary| format!("{summary} ")).unwrap_or_default(), ..Section::default() }];
    gather(&edition.body, &mut sections);
    edition.footnotes.iter().for_each(|note| gather(note, &mut sections));
    serde_json::to_string(&SearchEntry { url, title, language, sections }).unwrap_or_default()
}

fn add(sections: &mut [Section], words: &str) {
    if let Some(Section { text, .. }) = sections.last_mut() {
        for (place, line) in words.split('\n').enumerate() {
            text.extend([if place > 0 { " " } else { "" }, line]);
        }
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
                sections.push(Section {
                    id: id.clone().unwrap_or_default(),
                    title: shown_text(children, &Shown::words),
                    text: String::new(),
                });
            }
            Node::Element(Tag::Emphasis | Tag::Strong | Tag::Strike | Tag::Link(_), children) => {
                gather(children, sections)
            }
            Node::Element(_, children)
            | Node::Special(Shown::Block(
                Block::Figure { caption: children, .. }
                | Block::Printable { preview: children, .. }
                | Block::Question(_, children)
                | Block::Practice(Practice { printed: children, .. }),
            )) => {
                gather(children, sections);
                add(sections, " ");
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
                        sections.push(Section { id: anchor.clone(), title: names.join(", "), text: String::new() });
                    }
                    gather(meaning, sections);
                    add(sections, " ");
                }
            }
            Node::Special(words @ Shown::Block(Block::Value(_) | Block::Reference(_) | Block::Term(..))) => {
                add(sections, words.words());
            }
            Node::Special(_) => {}
        }
    }
}
