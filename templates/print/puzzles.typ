// A task and its numbered puzzles, side by side, with places for the answers.

#import "style.typ": *
#import "figures.typ": pixel, drawing-gap
#import "marks.typ": marks-note

#let gutter = 7mm
#let number-width = 9mm
#let writing-line = 0.6pt + luma(35%)

/// A number in a ring, as on both the sheet and its key.
#let badge(number, size: 7mm) = box(
  width: size, height: size, radius: 50%, stroke: 0.8pt,
  align(center + horizon, text(size: size * if number < 100 { 0.52 } else { 0.4 }, weight: "bold", str(number))),
)

/// Ruled lines, far enough apart for a child's handwriting.
#let writing-space(lines) = {
  let ruled(count) = block(breakable: false, above: 0mm, below: 0mm, width: 100%, height: count * 11mm, {
    for index in range(count) { place(dy: (index + 1) * 11mm, line(length: 100%, stroke: hairline)) }
  })
  let kept = calc.min(lines, 8)
  block(above: 1mm, below: 7mm, ruled(kept) + ruled(1) * (lines - kept))
}

#let answer-places(item, room) = {
  set text(size: 0.92em)
  if item.choices.len() > 0 {
    let tick-box = box(width: 5mm, height: 5mm, radius: 0.8mm, stroke: 0.8pt)
    for label in item.choices {
      block(above: 1.6mm, below: 0mm, inset: ((leading-side): 7.5mm, y: 1.1mm), {
        place(dx: if direction == rtl { 7.5mm } else { -7.5mm }, dy: -1.1mm, tick-box)
        par(typed(label))
      })
    }
  }
  // Two blanks share a line if their labels are short, as row and column are, or the line is long.
  let paired = item.blanks.len() == 2 and (item.blanks.join().clusters().len() <= 12 or room > 110mm)
  for (index, labels) in item.blanks.chunks(if paired { 2 } else { 1 }).enumerate() {
    let blanks = labels.map(label => [#typed(label) #box(width: 1fr, height: if index == 0 { 7mm } else { 10mm }, stroke: (bottom: writing-line))])
    block(above: 0mm, below: 0mm, width: 100%, par(blanks.join(h(2mm))))
  }
}

/// How wide a puzzle would like to be.
#let wanted-width(item) = number-width + calc.max(
  if item.blanks.len() + item.choices.len() > 0 { 44mm } else { 25mm },
  ..item.blanks.map(label => label.clusters().len() * 2.2mm + 25mm),
  ..item.c.map(node => if node.t == "drawings" {
    node.items.map(drawing => drawing.width * pixel + drawing-gap).sum() - drawing-gap
  } else { 70mm }),
)

/// `blocks(nodes, room)` sets figure nodes. A page may end between rows of puzzles, and nowhere else.
#let puzzles(node, room, blocks, caption) = {
  let (task, marks) = (par(typed(node.task)), node.at("marks", default: none))
  block(sticky: true, above: 1.3em, breakable: false, if marks == none { task } else {
    grid(columns: (1fr, auto), column-gutter: gutter, task, pad(top: 0.14em, marks-note(marks)))
  })
  if node.shared.len() > 0 { block(sticky: true, breakable: false, width: 100%, blocks(node.shared, room)) }
  // Drawings give up a little of their size if that fits another puzzle into the row.
  let wanted = calc.max(..node.items.map(wanted-width))
  let count = node.items.len()
  let most = calc.clamp(calc.floor((room + gutter) / (0.88 * wanted + gutter)), 1, count)
  let columns = calc.ceil(count / calc.ceil(count / most))
  let width = calc.min((room + gutter) / columns - gutter, calc.max(wanted, 80mm))
  let rows = node.items.chunks(columns)
  for (index, row) in rows.enumerate() {
    let cells = row.map(item => block(width: width, {
      place(badge(item.number))
      block(width: 100%, inset: ((leading-side): number-width), blocks(item.c, width - number-width) + answer-places(item, width))
    }))
    // A stack lays each puzzle out once; a grid would measure it first.
    block(
      breakable: false, above: 4mm, below: if row.first().blanks.len() > 0 { 7mm } else { 5mm },
      sticky: caption != none and index == rows.len() - 1,
      stack(dir: direction, spacing: gutter, ..cells),
    )
  }
  caption
}
