// One answer as a key or a slip gives it: its number, its words, its drawings and its working.
//
// A `look` has `size` (of the type), `labels` (of the type in drawings), `width` and `height` (of the page's text).
// It may say that it `is-dense`, when each of a class's sheets has many answers.

#import "style.typ": *
#import "nodes.typ": flow
#import "inline.typ": plain
#import "figures.typ": narrowest-columns
#import "legible.typ": with-labels
#import "puzzles.typ": badge
#import "marks.typ": label-of, marks-note

/// Nobody writes beside answers, so their margins are narrow enough for one more drawing in a row.
#let side-margin = 14mm
#let answers-width = paper-size.at(0) - 2 * side-margin

/// Whether these copies have so many answers in all that they must be set close together.
#let are-many(copies) = copies.len() > 5 and copies.any(copy => copy.answers.len() > 12)

#let is-dense(look) = look.at("is-dense", default: false)

#let indent(look) = 2.1 * look.size

/// Nodes made ready for a narrow column. Figures and panels lose their frames, which would cost more room
/// than what they hold, and a panel's title runs into its first paragraph.
#let compact(nodes, look) = () + for node in nodes {
  if type(node) == str { (node,) }
  else if node.t == "drawings" { (with-labels(node, look.labels),) }
  else if node.t == "figure" {
    compact(node.c.map(part => part + (in-figure: true)), look)
    if node.caption.len() > 0 { ((t: "p", c: node.caption),) }
  } else if node.t == "panel" {
    let (title, parts) = ((t: "em", c: (node.title,)), compact(node.c, look))
    let first = parts.at(0, default: "")
    if type(first) == dictionary and first.t == "p" { ((t: "p", c: (title, " · ", ..first.c)), ..parts.slice(1)) }
    else { ((t: "p", c: (title,)), ..parts) }
  } else if node.t == "list" {
    // A column is narrower than a list expects, but the steps of a solution need their numbers.
    (node + (narrowest: 30mm, items: node.items.map(item => compact(item, look))),)
  } else { (node,) }
}

/// The least width in which some compact nodes are still easy to read.
#let least-width(nodes, look) = calc.max(0mm, ..for node in nodes {
  if type(node) != dictionary { continue }
  if node.t == "drawings" { for item in node.items { (item.width * item.at("unit", default: look.labels / 12),) } }
  else if node.t == "table" {
    let rows = (node.head, ..node.rows).filter(row => row.len() > 0)
    // A cell of a dozen letters is not worth wrapping.
    let short = array.zip(..rows).map(column => calc.min(12, calc.max(..column.map(cell => plain(cell).len()))))
    (0.95 * look.size * narrowest-columns(rows).zip(short).map(letters => 0.6 * calc.max(..letters) + 1.1).sum(default: 0),)
  }
  else if node.t == "listing" { (7mm + 0.53 * look.size * calc.max(..node.text.split("\n").map(str.len)),) }
  else if node.t == "math" and node.block and "<mtable" in node.mathml {
    // Its lines cannot wrap.
    let lines = node.mathml.split("<mtr").map(line => line.replace(regex("^[^<]*>|<[^>]*>"), "").clusters().len())
    (0.62 * look.size * calc.max(..lines),)
  }
  else if node.t == "list" { (8mm + least-width(node.items.join(default: ()), look),) }
  else if "c" in node { (least-width(node.c, look),) }
})

/// An answer with its drawings and its working as one list of compact nodes, `body`, which needs the width `least`.
#let prepared(answer, look) = {
  let body = compact(answer.c + answer.working, look)
  (number: label-of(answer), marks: answer.marks, text: answer.text, body: body, least: least-width(body, look))
}

/// Keeps "column 3" on one line.
#let bound(words) = {
  let (said, ..rest) = words.split(" ")
  for word in rest {
    let is-bound = word != "" and word.len() <= 12 and word.first() in "0123456789" and not said.ends-with(",")
    said += if is-bound { "\u{a0}" } else { " " } + word
  }
  said
}

/// The number, and the answer in bold so that it can be marked at a glance.
#let headline(answer, look) = {
  let padding = if is-dense(look) { 0.24 } else { 0.44 } * look.size
  let is-part = answer.number.last() not in "0123456789"
  let number = if is-part or is-dense(look) { pad(top: padding, text(size: if answer.number.len() > 2 { 0.85em } else { 1em }, strong(answer.number))) } else { badge(answer.number, size: 1.6 * look.size) }
  let words = {
    if answer.text != "" { strong(typed(bound(answer.text))) + h(0.7em, weak: true) }
    if answer.marks != none { box(text(size: 1.1em, marks-note(answer.marks))) }
    if "follows" in answer { h(0.7em) + box(strong(answer.follows)) }
  }
  // A grid would lay these out twice.
  block(
    width: 100%, height: if words == none { 1.6 * look.size } else { auto }, below: 0mm, sticky: answer.body != (),
    inset: ((leading-side): indent(look), y: padding),
    place(dx: if direction == rtl { indent(look) } else { -indent(look) }, dy: -padding, number) + words,
  )
}

/// A prepared answer in a column `width` wide. Its body starts under its words, unless it needs their indent too.
#let answer-block(answer, width, look) = block(width: width, {
  let inset = calc.max(0mm, calc.min(width - answer.least, indent(look)))
  let opens-with-drawing = answer.body != () and type(answer.body.first()) == dictionary and answer.body.first().t == "drawings"
  let is-beside = opens-with-drawing and answer.text == "" and answer.marks == none and inset == indent(look)
  if is-beside { place(headline(answer, look)) } else { headline(answer, look) }
  if answer.body != () {
    let body = flow(answer.body, room: width - inset, unit: look.labels / 12)
    block(above: if is-beside { 0mm } else { 0.3em }, below: 0mm, width: 100%, inset: ((leading-side): inset, bottom: if is-dense(look) { 0.25em } else { 0em }), body)
  }
})
