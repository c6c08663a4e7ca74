//! An edition's words, by section, for the site's search.

use serde::Serialize;

use crate::document::{Block, Definition, Edition, Practice, Shown};
use crate::markdown::{Leaf, Node, Tag, raw_html};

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

fn gather(nodes: &[Node<Shown>], sections: &mut Vec<Section>) {
    for node in nodes {
        match node {
            Node::Leaf(Leaf::Text(text, _) | Leaf::Code(text)) => add(sections, text),
            Node::Leaf(Leaf::Html(html, _)) => add(sections, &raw_html::read(html).1),
            Node::Leaf(_) => add(sections, " "),
            Node::Element(Tag::Heading { id, .. }, children) => {
                sections.push(Section {
                    id: id.clone().unwrap_or_default(),
                    title: Node::plain(children, &Shown::words),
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
