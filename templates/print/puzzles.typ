// A task and its numbered puzzles, side by side, with places for the answers.

#import "style.typ": *
#import "figures.typ": pixel, drawing-gap
#import "large.typ": headroom, is-large, large-pixel, zoom
#import "marks.typ": marks-note

#let gutter = 7mm
#let number-width = 9mm

/// A number in a ring, as on both the sheet and its key.
#let badge(number, size: 7mm) = box(
  width: size, height: size, radius: 50%, stroke: 0.8pt,
  align(center + horizon, text(size: size * if str(number).len() < 3 { 0.52 } else { 0.4 }, weight: "bold", str(number))),
)

/// Ruled lines, far enough apart for a child's handwriting.
#let writing-space(lines) = context {
  let pitch = 11mm * zoom()
  let ruled(count) = block(breakable: false, above: 0mm, below: 0mm, width: 100%, height: count * pitch, {
    for index in range(count) { place(dy: (index + 1) * pitch, line(length: 100%, stroke: hairline)) }
  })
  let kept = calc.min(lines, if is-large() { 4 } else { 8 })
  block(above: 1mm, below: 7mm, ruled(kept) + ruled(1) * (lines - kept))
}

#let tick-boxes(item, zoom) = {
  set text(size: 0.92em)
  if item.choices.len() > 0 {
    let tick-box = box(width: 5mm * zoom, height: 5mm * zoom, radius: 0.8mm, stroke: 0.8pt)
    for label in item.choices {
      block(above: 1.6mm * zoom, below: 0mm, inset: ((leading-side): 7.5mm * zoom, y: 1.1mm * zoom), {
        place(dx: zoom * if direction == rtl { 7.5mm } else { -7.5mm }, dy: -1.1mm * zoom, tick-box)
        par(typed(label))
      })
    }
  }
}

#let answer-places(item, room, zoom) = {
  tick-boxes(item, zoom)
  set text(size: 0.92em)
  // Two blanks share a line if their labels are short, as row and column are, or the line is long.
  let paired = item.blanks.len() == 2 and (item.blanks.join().clusters().len() <= 12 or room > 110mm * zoom)
  for (index, labels) in item.blanks.chunks(if paired { 2 } else { 1 }).enumerate() {
    let blanks = labels.map(label => [#typed(label) #box(width: 1fr, height: zoom * if index == 0 { 7mm } else { 10mm }, stroke: (bottom: writing-line))])
    block(above: 0mm, below: 0mm, width: 100%, par(blanks.join(h(2mm))))
  }
}

/// A large-print puzzle with its answer places beside its drawing, so that two fit a page.
/// It is `none` if there is no room, or if two would not fit even so. It needs a context.
#let with-places-beside(item, drawing, room, zoom) = {
  let labels = item.choices + item.blanks
  if labels == () or item.c.any(node => node.t != "drawings") { return none }
  let (width, height) = measure(drawing)
  let gap = 3mm
  let needed = calc.max(28mm * zoom, ..labels.join(" ").split(" ").map(word => measure(typed(word)).width + 7.5mm * zoom))
  if width + gap + needed > room or 2 * height + 7mm * zoom > text-height - headroom { return none }
  // The column is narrow, so a blank's line goes under its label.
  let blanks = item.blanks.map(label => block(
    width: 100%, above: 5mm * zoom, below: 0mm, inset: (bottom: 9mm * zoom), stroke: (bottom: writing-line), par(typed(label)),
  ))
  grid(columns: (width, 1fr), column-gutter: gap, drawing, grid.cell(align: horizon, tick-boxes(item, zoom) + blanks.join()))
}

/// How wide a puzzle would like to be, if a drawing's pixel is `unit`.
#let wanted-width(item, unit, zoom) = zoom * number-width + calc.max(
  zoom * if item.blanks.len() + item.choices.len() > 0 { 44mm } else { 25mm },
  ..item.blanks.map(label => zoom * (label.clusters().len() * 2.2mm + 25mm)),
  ..item.c.map(node => if node.t == "drawings" {
    node.items.map(drawing => drawing.width * unit + drawing-gap).sum() - drawing-gap
  } else { zoom * 70mm }),
)

/// `blocks(nodes, room)` sets figure nodes. A page may end between rows of puzzles, and nowhere else.
#let puzzles(node, room, blocks, caption) = context {
  let (large, zoom) = (is-large(), zoom())
  let indent = zoom * number-width
  let (task, marks) = (par(typed(node.task)), node.marks)
  block(sticky: true, above: 1.3em, breakable: false, if marks == none { task } else if large { par(typed(node.task) + [ ] + box(marks-note(marks))) } else {
    grid(columns: (1fr, auto), column-gutter: gutter, task, pad(top: 0.14em, marks-note(marks)))
  })
  if node.shared.len() > 0 { block(sticky: true, breakable: false, width: 100%, blocks(node.shared, room)) }
  // Drawings give up a little of their size if that fits another puzzle into the row, but not in large print.
  let wanted = calc.max(..node.items.map(item => wanted-width(item, if large { large-pixel } else { pixel }, zoom)))
  let least = if large { wanted } else { 0.88 * wanted }
  let count = node.items.len()
  let most = calc.clamp(calc.floor((room + gutter) / (least + gutter)), 1, count)
  let columns = calc.ceil(count / calc.ceil(count / most))
  let width = calc.min((room + gutter) / columns - gutter, if large { room } else { calc.max(wanted, 80mm) })
  let rows = node.items.chunks(columns)
  for (index, row) in rows.enumerate() {
    let cells = row.map(item => block(width: width, {
      place(badge(item.number, size: 7mm * zoom))
      let drawing = blocks(item.c, width - indent)
      let beside = if large { with-places-beside(item, drawing, width - indent, zoom) }
      block(width: 100%, inset: ((leading-side): indent), if beside != none { beside } else { drawing + answer-places(item, width, zoom) })
    }))
    // A stack lays each puzzle out once; a grid would measure it first.
    let body = stack(dir: direction, spacing: gutter, ..cells)
    block(
      breakable: large and measure(body).height > text-height - headroom, above: 4mm * zoom, below: zoom * if row.first().blanks.len() > 0 { 7mm } else { 5mm },
      sticky: caption != none and index == rows.len() - 1,
      body,
    )
  }
  caption
}
