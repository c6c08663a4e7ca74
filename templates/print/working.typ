// A key with worked solutions: a band across the page for each sheet, with its answers in columns.

#import "style.typ": *
#import "nodes.typ": flow
#import "figures.typ": pixel, narrowest-columns
#import "puzzles.typ": badge
#import "marks.typ": marks-note

#let size = 8pt
// An answer's drawing is only compared with the pupil's. The working's may have labels to read.
#let answer-unit = 0.45 * pixel
#let unit = 0.55 * pixel
#let gutter = 6mm
#let indent = 6mm
#let gap = 3mm

#let column-width(columns) = (text-width + gutter) / columns - gutter

/// Figures and panels without their frames, which would cost more room than what they hold.
/// A panel's title runs into its first paragraph.
#let unframed(nodes) = nodes.map(node => {
  if type(node) == str { (node,) }
  else if node.t == "figure" {
    unframed(node.c.map(part => part + (in-figure: true)))
    if node.caption.len() > 0 { ((t: "p", c: node.caption),) }
  } else if node.t == "panel" {
    let (title, parts) = ((t: "em", c: (node.title,)), unframed(node.c))
    let first = parts.at(0, default: "")
    if type(first) == dictionary and first.t == "p" { ((t: "p", c: (title, " · ", ..first.c)), ..parts.slice(1)) }
    else { ((t: "p", c: (title,)), ..parts) }
  } else if node.t == "list" {
    // A column is narrower than a list expects, but the steps of a solution need their numbers.
    (node + (narrowest: 30mm, items: node.items.map(unframed)),)
  } else { (node,) }
}).join(default: ())

/// The least width in which some nodes are still easy to read.
#let least-width(nodes) = calc.max(0mm, ..nodes.filter(node => type(node) == dictionary).map(node => {
  if node.t == "drawings" { 0.85 * unit * calc.max(0, ..node.items.map(drawing => drawing.width)) }
  else if node.t == "table" {
    let rows = (node.head, ..node.rows).filter(row => row.len() > 0)
    if rows.len() == 0 { 0mm } else { 7pt * narrowest-columns(rows).map(letters => 0.6 * letters + 1.1).sum() }
  }
  else if node.t == "listing" { 7mm + 0.603 * 7pt * calc.max(..node.text.split("\n").map(str.len)) }
  else if node.t == "list" { 8mm + least-width(node.items.join(default: ())) }
  else { least-width(node.at("c", default: ())) }
}))

#let working-of(answer) = answer.at("working", default: ())
#let width-for(answer) = indent + least-width(answer.c + working-of(answer))

/// The answer in bold, so that it can be marked at a glance, and under it the working.
#let worked-answer(answer, width) = {
  let marks = answer.at("marks", default: none)
  let parts = ((answer.c, answer-unit), (working-of(answer), unit)).filter(((nodes, _)) => nodes.len() > 0)
  block(width: width, {
    block(below: 0mm, sticky: parts.len() > 0, grid(
      columns: (indent, 1fr),
      badge(answer.number, size: 4.4mm),
      pad(y: 1.1mm, {
        if answer.text != "" { strong(typed(answer.text)) + h(2mm, weak: true) }
        if marks != none { box(text(size: 1.1em, marks-note(marks))) }
      }),
    ))
    for (index, (nodes, unit)) in parts.enumerate() {
      let body = flow(unframed(nodes), room: width - indent, unit: unit)
      block(above: if index == 0 { 0.9mm } else { 2mm }, below: 0mm, width: 100%, inset: ((leading-side): indent), body)
    }
  })
}

/// How many of `heights` go in each column, in order, for the tallest column to be as short as it can.
#let balanced(heights, columns) = {
  let limit = calc.max(heights.sum() / columns, ..heights)
  while true {
    let (counts, used, next-limit) = ((0,), 0mm, none)
    for height in heights {
      if used + height > limit + 0.01mm {
        if next-limit == none or used + height < next-limit { next-limit = used + height }
        counts.push(0)
        used = 0mm
      }
      counts.last() += 1
      used += height
    }
    if counts.len() <= columns { return counts }
    limit = next-limit
  }
}

/// Answers that read down each column in turn, and their height. It needs a context.
#let in-columns(answers, columns) = {
  let width = column-width(columns)
  let cells = answers.map(answer => worked-answer(answer, width))
  let heights = cells.map(cell => measure(cell).height + gap)
  let (stacks, from, height) = ((), 0, 0mm)
  for count in balanced(heights, columns) {
    stacks.push(stack(spacing: gap, ..cells.slice(from, count: count)))
    height = calc.max(height, heights.slice(from, count: count).sum())
    from += count
  }
  (body: stack(dir: direction, spacing: gutter, ..stacks), height: height)
}

/// Answers in order, as runs of those that fit a column. Each of the others has the page's width to itself.
#let runs(answers, columns) = {
  let found = ()
  for answer in answers {
    let own = if width-for(answer) <= column-width(columns) { columns } else { 1 }
    if found.len() == 0 or found.last().columns != own { found.push((columns: own, answers: ())) }
    found.last().answers.push(answer)
  }
  found
}

#let sheet-name(copy) = text(size: 10pt, {
  strong(say("sheet", id: copy.id))
  if copy.name != none { text(weight: "regular")[ · #typed(copy.name)] }
})

#let sheet-heading(copy) = block(
  width: 100%, above: 0mm, below: 2.5mm, sticky: true, inset: (top: 2mm), stroke: (top: rule),
  heading(level: 2, sheet-name(copy)),
)

/// A sheet too long for a page. Its answers read across, and each page says whose they are.
#let long-sheet(copy, columns) = grid(
  columns: (column-width(columns),) * columns, column-gutter: gutter, row-gutter: gap,
  grid.header(grid.cell(colspan: columns, sheet-heading(copy))),
  ..runs(copy.answers, columns).map(run => run.answers.map(answer => {
    let cell = worked-answer(answer, column-width(run.columns))
    grid.cell(colspan: if run.columns == 1 { columns } else { 1 }, breakable: measure(cell).height > text-height / 2, cell)
  })).flatten(),
)

#let worked-sheet(copy, columns) = context {
  let parts = runs(copy.answers, columns).map(run => in-columns(run.answers, run.columns))
  let fits = measure(sheet-heading(copy), width: text-width).height + parts.map(part => part.height).sum() <= text-height
  block(width: 100%, above: 5mm, breakable: not fits, if not fits { long-sheet(copy, columns) } else {
    sheet-heading(copy) + stack(spacing: gap, ..parts.map(part => part.body))
  })
}

/// Every sheet's answers. A sheet's stay on one page if a page can hold them.
#let worked-key(copies) = {
  set text(size: size)
  set par(leading: 0.55em, spacing: 0.8em)
  show heading: set block(above: 0.8em, below: 0.6em)
  let most = calc.max(..copies.map(copy => copy.answers.len()))
  let widths = copies.map(copy => copy.answers.map(width-for)).flatten()
  let columns = if most == 2 or widths.any(width => width > column-width(3) and width <= column-width(2)) { 2 } else { 3 }
  if most == 1 and calc.max(..widths) <= column-width(columns) {
    // With one answer each, the sheets themselves stand side by side.
    for row in copies.chunks(columns) {
      let width = column-width(columns)
      let body = grid(
        columns: (width,) * columns, column-gutter: gutter,
        ..row.map(copy => sheet-heading(copy) + worked-answer(copy.answers.first(), width)),
      )
      context block(above: 5mm, breakable: measure(body).height > text-height, body)
    }
  } else {
    for copy in copies { worked-sheet(copy, columns) }
  }
}
