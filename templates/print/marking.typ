// The table that a class is marked from: a line for each sheet, with its answers in words and a place for its score.

#import "style.typ": *
#import "answer.typ": bound
#import "arrange.typ": balanced, cut
#import "marks.typ": label-of, sheet-id

#let size = 8.5pt
#let padding = 1.4mm
#let score-width = 16mm
#let further-on = "↓"

/// A longer answer would push the other sheets off the page, so it is printed with the drawings.
#let is-in-table(answer) = answer.text != "" and answer.text.clusters().len() <= 60

#let entry(answer) = {
  if is-in-table(answer) { bound(answer.text) }
  else if answer.text != "" or answer.has-common or answer.c + answer.working != () { further-on }
  else { "–" }
}

/// A sheet that several pupils share has their names under the table.
#let name-of(sheet) = if sheet.names.len() == 1 { sheet.names.first() } else { "" }

/// All that a level's table says. Its sheets have the same questions.
#let table-of(level, sheets) = (
  level: level,
  total: sheets.first().total,
  questions: sheets.first().answers.map(answer => (number: label-of(answer), points: answer.points)),
  rows: sheets.map(sheet => (id: sheet.id, name: name-of(sheet), entries: sheet.answers.map(entry))),
  shared: sheets.filter(sheet => sheet.names.len() > 1).map(sheet => (id: sheet.id, names: sheet.names)),
)

#let says-something(marking) = marking.total > 0 or marking.rows.any(row => row.entries.any(entry => entry not in (further-on, "–")))

/// How wide a column must be to hold each of `texts` on one line, on two and on three. Only the longest are measured.
#let needs(texts, weight: "regular") = {
  let width(word) = calc.min(measure(text(size: size, weight: weight, word)).width, 45mm) + 0.27 * size
  let texts = texts.dedup()
  let longest-word = texts.join(" ").split(" ").sorted(key: str.len).last()
  let longest = texts.rev().sorted(key: str.len).rev().chunks(4).first()
  let measured = (longest-word, ..longest).map(words => words.split(" ").map(width))
  (1, 2, 3).map(lines => 2 * padding + calc.max(..measured.map(widths => cut(widths, balanced(widths, lines)).map(array.sum)).flatten()))
}

/// A table with what each of its columns `needs`. It needs a context.
#let measured(marking) = marking + (needs: (
  name: if marking.rows.any(row => row.name != "") {
    needs((say("name"), ..marking.rows.map(row => row.name))).map(width => calc.clamp(width / 1mm, 30, 48) * 1mm)
  },
  id: calc.min(needs((say("key-sheet"), say("key-marks"), ..marking.rows.map(row => row.id.slice(0, -3) + "WWW")), weight: "bold").first(), 30mm),
  entries: array.zip(..marking.rows.map(row => row.entries)).map(column => needs(("00", ..column))),
))

/// The widths of all the columns, if a cell may take so many `lines`.
#let widths(marking, lines) = {
  let (name, id, entries) = marking.needs
  (..if name != none { (name.at(lines - 1),) }, id, ..entries.map(need => need.at(lines - 1)), score-width)
}

/// Whether to turn the page on its side. That is worth it if it saves wrapping a long table's lines.
#let is-wide(markings, upright, sideways) = {
  if markings.map(marking => marking.rows.len()).sum(default: 0) <= 10 { return false }
  for lines in (1, 2) {
    let needed = calc.max(..markings.map(marking => widths(marking, lines).sum()))
    if needed <= sideways { return needed > upright }
  }
  false
}

#let strong-line = 0.9pt + black
#let thin-line = 0.35pt + luma(25%)
#let score(marking) = if marking.total > 0 { align(end, text(dir: ltr, "/ " + str(marking.total))) }
// The text font's arrow is too slight to notice.
#let shown(entry) = if entry == further-on { text(font: "DejaVu Sans", weight: "bold", entry) } else { typed(entry) }
#let points(question) = if question.points > 0 { str(question.points) } else { "–" }

/// A sheet on each line. Rules guide the eye, a heavier one after every five, since grey stripes photocopy badly.
#let in-lines(marking, columns, room) = {
  let before = if marking.needs.name == none { 1 } else { 2 }
  let spare = calc.min((room - columns.sum()) / marking.questions.len(), 20mm)
  let heads = if marking.total > 0 { 2 } else { 1 }
  table(
    columns: columns.enumerate().map(((x, width)) => if x < before or x == columns.len() - 1 { width } else { width + spare }),
    inset: (x: padding, y: 1.8mm),
    stroke: (x, y) => (
      top: if y == 0 or calc.rem(y - heads, 5) == 0 { strong-line } else { thin-line },
      bottom: strong-line,
      (leading-side): if x in (before, columns.len() - 1) { strong-line } else if x > 0 { thin-line },
    ),
    table.header(
      ..(..if before == 2 { (say("name"),) }, say("key-sheet"), ..marking.questions.map(question => question.number), say("key-score")).map(strong),
      ..if marking.total > 0 {
        (table.cell(colspan: before, emph(say("key-marks"))), ..marking.questions.map(question => emph(points(question))), align(end, emph(str(marking.total))))
      },
    ),
    ..marking.rows.map(row => (
      ..if before == 2 { (typed(row.name),) }, strong(sheet-id(row.id)), ..row.entries.map(shown), score(marking),
    )).flatten().map(cell => table.cell(breakable: false, cell)),
  )
}

/// With too many answers for one line, a sheet takes several, and each answer has its number beside it.
#let folded(marking, room) = {
  let whose-width = calc.max(marking.needs.id, if marking.needs.name != none { marking.needs.name.last() } else { 0mm })
  let number-width = 5mm
  let spare = room - whose-width - score-width
  let count = marking.questions.len()
  let widest = number-width + calc.min(calc.max(..marking.needs.entries.map(need => need.first())), 42mm)
  let lines = calc.ceil(count / calc.max(1, calc.floor(spare / widest)))
  let across = calc.ceil(count / lines)
  let band(whose, entries, last) = {
    let whole = table.cell.with(rowspan: lines, breakable: lines > 15)
    let cells = marking.questions.zip(entries).map(((question, entry)) => {
      pad(..((leading-side): number-width), place(dx: if direction == rtl { number-width } else { -number-width }, strong(question.number)) + entry)
    })
    (table.hline(stroke: strong-line), whole(whose), whole(x: across + 1, last), ..cells, ..([],) * (lines * across - count))
  }
  table(
    columns: (whose-width, ..(spare / across,) * across, score-width),
    inset: (x: padding, y: 1.1mm),
    stroke: (x, _) => ((leading-side): if x in (1, across + 1) { strong-line } else if x > 0 { thin-line }),
    table.header(table.hline(stroke: strong-line), strong(say("key-sheet")), table.cell(colspan: across)[], strong(say("key-score")), table.hline(stroke: strong-line)),
    ..if marking.total > 0 {
      band(emph(say("key-marks")), marking.questions.map(question => emph("[" + points(question) + "]")), align(end, emph(str(marking.total))))
    },
    ..marking.rows.map(row => band(
      { if row.name != "" { typed(row.name) + linebreak() }; strong(sheet-id(row.id)) }, row.entries.map(shown), score(marking),
    )).flatten(),
    table.hline(stroke: strong-line),
  )
}

/// A measured table, on as few lines a sheet as `room` allows.
#let marking-table(marking, room) = {
  set text(size: size)
  set par(leading: 0.5em)
  let columns = (1, 2, 3).map(lines => widths(marking, lines)).find(columns => columns.sum() <= room)
  block(below: 2.5mm, if columns == none { folded(marking, room) } else { in-lines(marking, columns, room) })
  if marking.rows.any(row => further-on in row.entries) { par(say("key-further-on").split(further-on).map(typed).join(shown(further-on))) }
  for (id, names) in marking.shared { par[#strong(sheet-id(id)): #typed(names.join(" · "))] }
}
