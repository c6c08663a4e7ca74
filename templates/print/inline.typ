// The nodes that sit within a line of text.

#import "style.typ": muted, typed, mono, has-long-word, text-width, writing-line
#import "large.typ": zoom
#import "maths.typ": inline-maths
#import "pictures.typ": asked-width

#let inline-kinds = ("em", "strong", "del", "code", "br", "task", "link", "footnote", "image", "math", "gap")

#let is-inline(node) = type(node) == str or (node.t in inline-kinds and not node.at("block", default: false))

/// The characters of some nodes, without their markup.
#let plain(nodes) = {
  ""
  for node in nodes {
    if type(node) == str { node } else if "c" in node { plain(node.c) } else { node.at("text", default: node.at("alt", default: "")) }
  }
}

/// Nobody can click on paper, so a link to the web is followed by its address.
#let web-link(node, body) = {
  let address = node.url.trim("/", at: end)
  for prefix in ("https://", "http://", "mailto:", "www.") { address = address.trim(prefix, at: start, repeat: false) }
  if node.clickable { link(node.url, body) } else { body }
  if address not in plain(node.c) { text(size: 0.85em, fill: muted)[#" ("#text(dir: ltr, typed(address)))] }
}

#let emphasis = (
  italic: emph,
  // A font's own raised letters may lack some that are needed.
  raised: super.with(typographic: false),
  lowered: sub.with(typographic: false),
  underlined: underline,
  marked: highlight.with(fill: luma(82%)),
)

#let inline-picture(node) = context {
  let is-sized = (node.share, node.width, node.height) != (none, none, none)
  let picture = box(image(node.src, alt: node.alt, width: if is-sized { calc.min(asked-width(node, text-width), text-width - 16mm) } else { auto }))
  if node.alt.trim() == "" { pdf.artifact(picture) } else { picture }
}

/// Inline nodes as content. `blocks` sets the paragraphs of a footnote.
#let inline(nodes, blocks) = {
  []
  for node in nodes {
    if type(node) == str { typed(node) }
    else if node.t == "em" { emphasis.at(node.at("style", default: "italic"))(inline(node.c, blocks)) }
    else if node.t == "strong" { strong(inline(node.c, blocks)) }
    else if node.t == "del" { strike(inline(node.c, blocks)) }
    else if node.t == "code" {
      text(dir: ltr, if has-long-word(node.text) { text(font: mono, size: 0.88em, typed(node.text)) } else { raw(node.text) })
    }
    else if node.t == "gap" { context box(width: 28mm * zoom(), height: 6mm * zoom(), baseline: 0.2em, stroke: (bottom: writing-line)) }
    else if node.t == "br" { linebreak() }
    else if node.t == "task" { if node.done [☑ ] else [☐ ] }
    else if node.t == "link" { web-link(node, inline(node.c, blocks)) }
    else if node.t == "math" { inline-maths(node) }
    else if node.t == "image" { inline-picture(node) }
    else if node.t == "footnote" {
      // The first paragraph runs on from the footnote's number.
      let opens-with-text = node.c.len() > 0 and type(node.c.first()) == dictionary and node.c.first().t == "p"
      footnote(numbering: _ => str(node.number), if opens-with-text { inline(node.c.first().c, blocks) + blocks(node.c.slice(1)) }
        else if node.c.all(is-inline) { inline(node.c, blocks) } else { blocks(node.c) })
    }
    else { panic("a `" + node.t + "` node cannot stand within a line of text") }
  }
}
