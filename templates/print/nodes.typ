// A lesson's nodes as blocks on the page, and the rules for what stays together.

#import "style.typ": *
#import "inline.typ": inline, is-inline, plain
#import "maths.typ": block-maths
#import "figures.typ": *
#import "large.typ": large-pixel, large-size
#import "legible.typ": with-labels
#import "puzzles.typ": puzzles, writing-space
#import "questions.typ": question, question-part, written-choices

/// Anything shorter than this moves to the next page whole.
#let short = 75mm

/// Lists and quotations stop indenting here, however deeply they nest.
#let narrowest = 90mm

/// PDF/UA wants words in every heading, so one that is only a picture hides the picture's description.
#let section-heading(node, body) = {
  let title = plain(node.c).trim()
  if title == "" { return }
  let wordless = node.c.all(part => type(part) == dictionary and part.t in ("image", "link", "math"))
  heading(level: node.level, body + if wordless { box(place(hide(title))) })
}

#let panel(node, body, whole) = {
  let stars = if node.stars > 0 { h(0.7em) + text(weight: "regular", "★" * node.stars + "☆" * (3 - node.stars)) }
  let title = block(sticky: true, below: 0.85em, par(text(weight: "bold", typed(node.title) + stars)))
  // Kinds differ by their borders, since a tint costs toner and photocopies badly.
  let stroke = if node.kind in ("warning", "caution", "attention", "danger", "error") { 1.6pt + black }
    else if node.kind == "exercise" { 0.9pt + black }
    else if node.kind in ("teacher", "solution") { (paint: muted, thickness: 0.8pt, dash: "dashed") }
    else { hairline }
  block(width: 100%, inset: 4mm, radius: 2mm, stroke: stroke, breakable: not whole, title + body)
}

/// Whether `node` introduces `next`, and so must not end a page without it.
#let leads-into(node, next, room) = {
  if type(next) == str or node.t not in ("p", "list", "table", "figure") { return false }
  let introduces = next.t in ("space", "part") or (node.t == "p" and (
    next.t in ("puzzles", "question", "figure", "table", "listing", "math") or next.at("plain", default: false) or plain(node.c).trim().ends-with(":")
  ))
  introduces and rough-height((node,), room) < short
}

#let has-drawing(nodes) = nodes.any(node => type(node) == dictionary and (node.t == "drawings" or has-drawing(node.at("c", default: ()))))

/// Gathers runs of inline nodes into paragraphs, and lifts displayed formulae out of paragraphs.
#let paragraphs(nodes) = {
  let (blocks, run) = ((), ())
  for node in nodes + (none,) {
    if node != none and is-inline(node) { run.push(node); continue }
    if run != () and run.any(part => type(part) != str or part.trim() != "") {
      if type(run.first()) == str { run.first() = run.first().trim(at: start) }
      blocks.push((t: "p", c: run))
    }
    run = ()
    if node == none { break }
    if node.t == "p" and not node.c.all(is-inline) { blocks += paragraphs(node.c) } else { blocks.push(node) }
  }
  blocks
}

/// Nodes as content, in a column `room` wide. `unit` is the printed size of a drawing's pixel.
#let flow(nodes, room: text-width, unit: pixel) = {
  let line-of(nodes) = inline(nodes, flow)
  let large = unit >= large-pixel
  let height(nodes) = if large { 1.5 * rough-height(nodes, room / 1.5) } else { rough-height(nodes, room) }
  // A large drawing can fill a page by itself.
  let is-short(nodes, limit) = height(nodes) < limit and not (large and has-drawing(nodes))
  let caption(node) = if node.caption.len() > 0 {
    block(above: 0.9em, par(text(size: 0.88em, fill: muted, line-of(node.caption))))
  }
  let nodes = paragraphs(nodes)
  []
  for (index, node) in nodes.enumerate() {
    let kind = node.t
    let body = if kind == "p" {
      let lone-image = node.c.len() == 1 and type(node.c.first()) == dictionary and node.c.first().t == "image"
      if lone-image { picture(node.c.first(), room) } else { par(line-of(node.c)) }
    }
    else if kind == "h" { section-heading(node, line-of(node.c)) }
    else if kind in ("list", "quote") and room < node.at("narrowest", default: narrowest) {
      for part in node.at("items", default: (node.at("c", default: ()),)) { flow(part, room: room, unit: unit) }
    }
    else if kind == "list" {
      let tight = node.items.all(item => item.len() == 0 or is-inline(item.first()))
      let items = ()
      for item in node.items {
        let body = flow(item, room: room - 8mm, unit: unit)
        items.push(if is-short(item, short / 2) { block(breakable: false, width: 100%, body) } else { body })
      }
      let spacing = if tight { 0.85em } else { 1.15em }
      let is-checklist = node.items.all(item => item.len() > 0 and type(item.first()) == dictionary and item.first().t == "task")
      if node.start != none { enum(start: node.start, tight: false, spacing: spacing, ..items) }
      else { list(tight: false, spacing: spacing, ..if is-checklist { (marker: [], body-indent: 0mm) }, ..items) }
    }
    else if kind == "quote" and node.plain { block(above: 0.75em, inset: ((leading-side): 8mm), flow(node.c, room: room - 8mm, unit: unit)) }
    else if kind == "quote" {
      block(stroke: ((leading-side): 2pt + luma(60%)), inset: ((leading-side): 4mm, y: 1mm), flow(node.c, room: room - 4mm, unit: unit))
    }
    else if kind == "panel" { panel(node, flow(node.c, room: room - 8mm, unit: unit), is-short(node.c, short)) }
    else if kind == "figure" {
      let draws = node.c.any(part => part.t == "drawings")
      let whole = is-short(node.c, if draws { text-height - 30mm } else { short * 1.5 })
      let parts = flow(node.c.map(part => part + (in-figure: true)), room: room, unit: unit)
      // A question's figures line up with its words and with the places for its answer.
      let (side, around) = if node.at("in-question", default: false) { (start, 1.15em) } else { (center, 1.4em) }
      block(width: 100%, above: around, below: around, breakable: not whole, align(side, {
        if whole { parts } else { block(width: 100%, sticky: node.caption.len() > 0, parts) }
        caption(node)
      }))
    }
    else if kind == "drawings" { drawings(if large { with-labels(node, large-size) } else { node }, room, unit) }
    else if kind == "note" { par(text(size: 0.92em, typed(node.text))) }
    else if kind == "steps" { block(align(start, enum(tight: false, spacing: 0.85em, ..node.items.map(typed)))) }
    else if kind == "table" { block(breakable: height((node,)) > short * 1.5, data-table(node, room, line-of)) }
    else if kind == "listing" { block(breakable: height((node,)) > short * 1.5, listing(node, room)) }
    else if kind == "output" { block(breakable: height((node,)) > short, above: 0.7em, output(node, room)) }
    else if kind == "math" { block-maths(node, room) }
    else if kind == "puzzles" { puzzles(node, room, (parts, room) => flow(parts, room: room, unit: unit), caption(node)) }
    else if kind == "question" { question(node, room, (parts, room) => flow(parts, room: room, unit: unit)) }
    else if kind == "part" { question-part(node, room, (parts, room) => flow(parts, room: room, unit: unit)) }
    else if kind == "choices" { written-choices(node, room, (parts, room) => flow(parts, room: room, unit: unit)) }
    else if kind == "space" { writing-space(node.lines) }
    else if kind == "rule" { line(length: 100%, stroke: hairline) }
    else if kind == "pagebreak" { pagebreak(weak: true) }
    else { panic("paper has no layout for a `" + kind + "` node") }

    if index + 1 < nodes.len() and leads-into(node, nodes.at(index + 1), room) and (not large or is-short((node,), short)) { block(sticky: true, breakable: false, width: 100%, body) } else { body }
  }
}
