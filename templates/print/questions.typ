// An author's own question: its number, its marks, and the places for its answer.

#import "style.typ": *
#import "inline.typ": plain
#import "figures.typ": drawing-gap, pixel, rough-height
#import "large.typ": headroom, is-large, large-pixel, zoom
#import "puzzles.typ": badge, number-width
#import "marks.typ": marks-note, marks-width

#let gap = 6mm

/// The height of a line of text, as a share of its size.
#let cap-height = 0.714

/// A, B, C, and after Z, AA.
#let letter(index) = numbering("A", index + 1)

#let widest(parts) = calc.max(..parts.map(part => measure(part).width))

#let tick-box(zoom) = box(width: 5mm * zoom, height: 5mm * zoom, radius: 0.8mm, stroke: 0.8pt)

/// A question's figures line up with its words.
#let in-question(nodes) = nodes.map(node => if type(node) == str { node } else { node + (in-question: true) })

#let choice-rows(cells, columns, width, zoom) = for (index, row) in cells.chunks(columns).enumerate() {
  block(
    above: zoom * if index == 0 { 4.5mm } else { 3mm }, below: 0mm, breakable: false,
    grid(columns: (width,) * columns, column-gutter: gap, ..row),
  )
}

/// The width that some nodes need, of the `room` that they may have. It needs a context.
#let natural-width(nodes, room, blocks) = calc.min(room, calc.max(0mm, ..nodes.map(node => {
  if type(node) == str or node.t == "p" and node.c.all(part => type(part) == str or part.t != "image") {
    measure(blocks((node,), room)).width
  } else if node.t == "figure" and node.caption == () {
    natural-width(node.c, room, blocks)
  } else if node.t == "drawings" {
    node.items.map(drawing => drawing.width * if is-large() { large-pixel } else { pixel } + drawing-gap).sum() - drawing-gap
  } else { room }
})))

/// Boxes to tick: on one line if they fit, or else in two columns or one. It needs a context.
#let choices(node, room) = {
  let zoom = zoom()
  let lettered = node.lettered
  let indent = zoom * if lettered { 14mm } else { 7.5mm }
  let count = node.choices.len()
  let wanted = indent + widest(node.choices.map(typed)) + gap
  let columns = if count * wanted <= room + gap { count } else if 2 * wanted <= room + gap { 2 } else { 1 }
  let width = calc.min((room + gap) / columns, calc.max(wanted, 32mm * zoom)) - gap
  // A choice's first line is level with its box.
  let level = (5mm * zoom - cap-height * text.size) / 2
  let cells = node.choices.enumerate().map(((index, words)) => grid(
    columns: (7.5mm * zoom, indent - 7.5mm * zoom, 1fr),
    tick-box(zoom), pad(top: level, if lettered { strong(letter(index)) }), pad(y: level, typed(words)),
  ))
  choice-rows(cells, columns, width + 0.01mm, zoom)
}

/// Choices that hold any nodes, which `blocks(nodes, room)` sets. Narrow ones stand side by side.
#let written-choices(node, room, blocks) = context {
  let zoom = zoom()
  let indent = 14mm * zoom
  let count = node.items.len()
  let wanted = indent + calc.max(..node.items.map(item => natural-width(item, room - indent, blocks))) + gap
  let columns = if count * wanted <= room + gap { count } else if 2 * wanted <= room + gap { 2 } else { 1 }
  let width = calc.min((room + gap) / columns, calc.max(wanted, 32mm * zoom)) - gap + 0.01mm
  let level = (5mm * zoom - cap-height * text.size) / 2
  let cells = node.items.enumerate().map(((index, item)) => grid(
    columns: (7.5mm * zoom, indent - 7.5mm * zoom, 1fr),
    tick-box(zoom), pad(top: level, strong(letter(index))), pad(y: level, blocks(in-question(item), width - indent)),
  ))
  choice-rows(cells, columns, width, zoom)
}

/// Labelled lines to write on, each with its unit. A long label wraps, and never shortens its line. It needs a context.
#let blanks(node, room) = {
  let zoom = zoom()
  let labels = node.blanks.map(typed)
  let (before, after) = node.unit.map(unit => if unit != "" { box(typed(unit)) })
  let room = room - measure([#before #box() #after]).width
  let (least, most) = if node.short { (12mm * zoom, 14mm * zoom) } else { (35mm * zoom, 70mm * zoom) }
  let label-width = calc.min(widest(labels) + 0.1mm, room - calc.min(1.4 * least, room / 2))
  let ruled(width) = [#before #box(width: width, height: 8mm * zoom, stroke: (bottom: writing-line)) #after]
  let row(..cells) = block(above: 2mm, below: 0mm, breakable: false, grid(align: bottom, column-gutter: 2mm, ..cells))
  // Short labels, such as row and column, share a line.
  let share = (room + gap) / labels.len() - gap - label-width - 2mm
  if labels.len() > 1 and share >= least and before == after {
    row(columns: 2 * labels.len(), ..labels.enumerate().map(((index, label)) => (
      if index > 0 { h(gap - 2mm) } + label, ruled(calc.min(share, most, 45mm * zoom)),
    )).flatten())
  } else {
    for label in labels {
      row(columns: (label-width, auto), pad(top: 3mm, label), ruled(calc.min(room - label-width - 2.1mm, most)))
    }
  }
}

/// Whether a question is so far short of a page that it need not be measured, which would lay it out twice.
#let is-short(node, room) = {
  let labels = node.blanks + node.choices
  plain(node.c + labels).len() < 600 and rough-height(node.c, room) + 10mm * labels.len() < 0.6 * text-height
}

/// A question that has to break still keeps its last words or figure with the places for the answer.
#let ending-kept(nodes, room, blocks) = {
  let last = nodes.at(-1, default: "")
  if type(last) == str or last.t not in ("p", "figure", "drawings", "part") { return blocks(nodes, room) }
  let ending = blocks((last,), room)
  blocks(nodes.slice(0, -1), room)
  if measure(ending, width: room).height > text-height / 2 { ending } else {
    block(width: 100%, breakable: false, sticky: true, ending)
  }
}

/// A question or a part. Its `label` is `indent` wide, its first line is `level` from the top, and `blocks(nodes, room)`
/// sets its nodes. A page ends within it only if no page could hold it. It needs a context.
#let asked(node, room, blocks, label: none, indent: 0mm, level: 0mm, spacing: 0mm) = {
  let (marks, total) = (node.marks, node.at("total", default: none))
  // Large print needs the whole width, so its marks stand over the question.
  let large = is-large()
  let beside = if marks != none and not large { marks-width } else { 0mm }
  let width = room - indent - beside
  let nodes = in-question(node.c)
  let places = {
    if node.choices.len() > 0 { choices(node, width) }
    if node.blanks.len() > 0 { blanks(node, width) }
    if total != none { block(width: 100%, above: 1.2em, align(end, text(size: 0.8em, weight: "bold", typed(total)))) }
  }
  let above = if marks != none and large { block(below: 1em, sticky: true, marks-note(marks)) }
  let worth = if marks != none and not large { pad(top: level + 0.14em, align(end, marks-note(marks))) }
  let cells(body) = (label, pad(top: level, above + body + places), worth)
  let widths = (indent, width, beside)
  let whole = stack(dir: direction, ..cells(blocks(nodes, width)).zip(widths).map(((cell, width)) => block(width: width, cell)))
  // A panel takes as much from the page's height as from its width.
  let page-height = text-height - (text-width - room) - if large { headroom } else { 0mm }
  let fits = (not large and is-short(node, width)) or measure(whole).height <= page-height
  block(width: 100%, above: spacing, below: spacing, breakable: not fits, if fits { whole } else {
    grid(columns: widths, ..cells(if places == none { blocks(nodes, width) } else { ending-kept(nodes, width, blocks) }))
  })
}

#let question(node, room, blocks) = context {
  let size = 7mm * zoom()
  let level = (size - cap-height * text.size) / 2
  asked(node, room, blocks, label: badge(node.number, size: size), indent: zoom() * number-width, level: level, spacing: 1.7em)
}

#let question-part(node, room, blocks) = context {
  asked(node, room, blocks, label: strong("(" + node.letter + ")"), indent: zoom() * number-width, spacing: 1.8em)
}
