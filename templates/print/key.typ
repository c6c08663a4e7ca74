// The answer key: the teacher's notes, then every sheet's answers, drawn small.

#import "style.typ": *
#import "nodes.typ": flow
#import "figures.typ": pixel, drawing-gap
#import "puzzles.typ": badge
#import "marks.typ": marks-note
#import "working.typ": worked-key, working-of

#let title = data.title
#let unit = 0.42 * pixel
#let gutter = 4mm

#show: styled.with(title: title, size: 9.5pt)
#set page(footer: numbered-footer(dotted(say("key-footer"), title)))

#masthead(title, above: dotted(data.lesson, data.site))
#flow(data.notes, unit: 0.7 * pixel)

#let wanted-width(answer) = calc.min(text-width, calc.max(
  if answer.text.len() > 60 { 40mm } else { 25mm },
  ..answer.c.map(node => if node.t == "drawings" {
    node.items.map(drawing => drawing.width * unit + drawing-gap * (unit / pixel)).sum() - drawing-gap * (unit / pixel)
  } else { 54mm }),
))

/// Keeps "column 3" on one line.
#let bound(words) = words.split(" ").reduce((said, word) => {
  let is-bound = word != "" and word.first() in "0123456789" and not said.ends-with(",")
  said + if is-bound { "\u{a0}" } else { " " } + word
})

#let marks-of(answer) = if answer.at("marks", default: none) == none { "" } else { " [" + answer.marks + "]" }

/// `lines` is the most that any answer in the row is likely to take, which keeps the drawings level.
#let answer-cell(answer, width, lines) = block(width: width, {
  grid(
    columns: (5.5mm, 1fr),
    block(height: 0.8mm + 3.4mm * lines, badge(answer.number, size: 4.2mm)),
    pad(top: 1.1mm, typed(bound(answer.text)) + if marks-of(answer) != "" [ #box(text(size: 1.1em, marks-note(answer.marks)))]),
  )
  flow(answer.c, room: width, unit: unit)
})

/// One sheet's answers, in as many rows as `room` demands.
#let sheet(copy, widths, room) = {
  set text(size: 8pt)
  set par(leading: 0.5em, spacing: 1mm)
  block(width: 100%, sticky: true, below: 2mm, inset: (top: 2mm), stroke: (top: hairline), heading(level: 2, text(size: 9.5pt, {
    say("sheet", id: copy.id)
    if copy.name != none { text(weight: "regular")[ · #typed(copy.name)] }
  })))
  let (rows, used) = ((), room)
  for (answer, width) in copy.answers.zip(widths) {
    if used + gutter + width > room + 0.1mm {
      rows.push(())
      used = -gutter
    }
    rows.last().push((answer, width))
    used += gutter + width
  }
  for row in rows {
    // Spare room goes to the answers' words.
    let spare = (room + gutter) / row.len() - gutter - row.map(cell => cell.last()).sum() / row.len()
    let widths = row.map(cell => cell.last() + calc.min(spare, 12mm))
    let lines = calc.max(1, ..row.zip(widths).map((((answer, _), width)) => calc.ceil((answer.text + marks-of(answer)).len() * 1.4mm / (width - 5.5mm))))
    block(breakable: false, above: 2mm, stack(
      dir: direction, spacing: gutter,
      ..row.zip(widths).map((((answer, _), width)) => answer-cell(answer, width, lines)),
    ))
  }
}

#let copies = data.copies.filter(copy => copy.answers.len() > 0)
#if copies.any(copy => copy.answers.any(answer => working-of(answer).len() > 0)) {
  worked-key(copies)
} else if copies.len() > 0 {
  // Answers line up down the page. A copy of another level may have more or fewer of them.
  let each = copies.map(copy => copy.answers.map(wanted-width))
  let widths = range(calc.max(..each.map(array.len))).map(index => calc.max(..each.map(own => own.at(index, default: 0mm))))
  let wanted = calc.max(widths.sum() + gutter * (widths.len() - 1), 36mm)
  let abreast = calc.max(1, calc.floor((text-width + 2 * gutter) / (0.9 * wanted + 2 * gutter)))
  let room = (text-width + 2 * gutter) / abreast - 2 * gutter
  // Answers shrink a little if that fits a sheet's on one row, or another sheet beside it.
  if room < wanted and 0.9 * wanted <= room {
    let gaps = gutter * (widths.len() - 1)
    widths = widths.map(width => width * ((room - gaps) / (wanted - gaps)))
  }
  for row in copies.chunks(abreast) {
    let sheets = row.map(copy => sheet(copy, widths, room))
    block(above: 4mm, width: 100%, breakable: wanted > 3 * text-width, if abreast == 1 { sheets.first() } else {
      grid(columns: (room,) * abreast, column-gutter: 2 * gutter, ..sheets)
    })
  }
}
