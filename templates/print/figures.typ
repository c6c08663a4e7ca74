// Drawings, tables, listings and pictures, each fitted to the room it has.
// Sizes come from the data, not from measuring, which keeps a large class set quick.

#import "style.typ": *
#import "inline.typ": plain
#import "large.typ": is-large, large-size, zoom
#import "pictures.typ": asked-width

/// The printed size of a drawing's pixel: a card of 32 is 8 mm wide.
#let pixel = 0.25mm
#let drawing-gap = 8mm
#let gap-at(unit) = drawing-gap * calc.min(1, unit / pixel)

/// Leaves a page room for a title, a task and a caption around the tallest drawing.
#let tallest = text-height - 75mm

#let fitted(item, room, unit) = calc.min(item.at("unit", default: unit), room / item.width, tallest / item.height)

/// Drawings in rows no wider than `room`, as (item, width, height) triples. An item may have a `unit` of its own.
#let drawing-rows(items, room, unit) = {
  let gap = gap-at(unit)
  // A little smaller and side by side is easier to compare than full size on two rows.
  let one-row = (room - gap * (items.len() - 1)) / items.map(item => item.width).sum(default: 1)
  if one-row >= 0.7 * unit { unit = calc.min(unit, one-row * 0.999) }
  let (rows, used) = ((), room)
  for item in items {
    let scale = fitted(item, room, unit)
    let width = item.width * scale
    if used + gap + width > room {
      rows.push(())
      used = -gap
    }
    rows.last().push((item, width, item.height * scale))
    used += gap + width
  }
  rows
}

#let drawings(node, room, unit) = for row in drawing-rows(node.items, room, unit) {
  let (pictures, titled) = ((), false)
  for (item, width, height) in row {
    pictures.push(image(bytes(item.svg), format: "svg", alt: item.alt, width: width, height: height))
    titled = titled or item.title != none
  }
  if row.len() == 1 and not titled { pictures.first(); continue }
  let titles = if titled {
    row.map(((item, ..)) => grid.cell(align: center + bottom, if item.title != none { text(size: 0.85em, weight: "bold", typed(item.title)) }))
  } else { () }
  let columns = if row.len() == 1 { 1 } else { row.map(((_, width, _)) => width) }
  block(breakable: false, grid(columns: columns, column-gutter: gap-at(unit), row-gutter: 0.6em, align: center + top, ..titles, ..pictures))
}

/// A picture on a line of its own, at the size a browser gives it or as large as fits.
#let picture(node, room) = context {
  let natural = measure(image(node.src))
  let scale = calc.min(zoom() * (asked-width(node, room) / natural.width), room / natural.width, tallest / natural.height)
  let body = image(node.src, alt: node.alt, width: natural.width * scale)
  // Without its block, an artifact at the foot of a page would take in the footnotes below it.
  align(center, if node.alt.trim() == "" { block(breakable: false, pdf.artifact(body)) } else { body })
}

/// About how many characters wide a table's columns are, wrapped as tightly as they can be.
#let narrowest-columns(rows) = array.zip(..rows).map(column => {
  calc.max(1, ..column.map(cell => calc.min(32, calc.max(..plain(cell).split(" ").map(word => word.clusters().len())))))
})

#let all-rows(node) = if node.head.len() > 0 { (node.head, ..node.rows) } else { node.rows }

/// The cells of the row at `y`, each set by `set-cell`, less those that another covers.
#let spanned(node, row, y, set-cell) = if node.spans == () { row.map(set-cell) } else {
  row.enumerate().map(((x, cell)) => {
    let span = node.spans.find(span => span.x <= x and x < span.x + span.columns and span.y <= y and y < span.y + span.rows)
    if span == none { (set-cell(cell),) }
    else if (span.x, span.y) == (x, y) { (table.cell(colspan: span.columns, rowspan: span.rows, set-cell(cell)),) }
  }).join(default: ())
}

/// A column's share of the room, by how much it says. Typst would give all the wordy ones the same.
#let by-length(column) = {
  let letters = column.map(cell => plain(cell).len()).sum() / column.len()
  if letters < 10 { auto } else { calc.sqrt(calc.max(letters, 36)) * 1fr }
}

/// The size of type at which some rows just fit `room`.
#let fitting-size(rows, room) = room / narrowest-columns(rows).map(letters => 0.6 * letters + 1.1).sum()

/// `inline` sets a cell's nodes. A table too wide for `room` gets smaller type, unless it is in large print.
#let fitted-table(node, room, inline) = context {
  let rows = all-rows(node)
  let zoom = zoom()
  if rows.len() == 0 { return }
  // Such a table, as a scheme of work is, is read across the tops of its cells.
  let has-lists = node.spans == () and node.rows.any(row => row.any(cell => type(cell.at(0, default: none)) == str and cell.first().starts-with("•")))
  set text(size: if is-large() { large-size } else { calc.min(if has-lists { 0.8 } else { 0.92 } * text.size, fitting-size(rows, room)) })
  set text(dir: ltr) if node.ltr
  set par(leading: 0.55em)
  let is-empty(cell) = cell.all(part => type(part) == str and part.trim() == "")
  // An empty cell is there to be written in, unless the table is a figure's and does not say so.
  let writable = (node.writable or not node.at("in-figure", default: false)) and node.rows.any(row => row.any(is-empty))
  let share = calc.min(26mm * zoom, 0.85 * room / node.align.len(), node.at("cell-width", default: room))
  let blank = box(width: share - 1.1 * text.size, height: 5mm * zoom)
  let is-slim(column) = column.all(cell => cell.all(part => type(part) == str) and (plain(cell).clusters().len() * 0.6 + 1.1) * text.size < share)
  table(
    columns: array.zip(..rows).map(column => if writable and is-slim(column) { share } else if has-lists { by-length(column) } else { auto }),
    align: node.align.map(side => (left: start, center: center, right: end).at(side) + if has-lists { top } else { horizon }),
    inset: (x: 0.55em, y: 0.55em),
    stroke: (_, y) => (
      x: if writable or node.head.len() == 0 or node.spans != () { hairline },
      top: if y == 1 and node.head.len() > 0 { rule } else { hairline },
      bottom: hairline,
    ),
    ..if node.head.len() > 0 { (table.header(..spanned(node, node.head, 0, cell => text(weight: "bold", inline(cell)))),) },
    ..node.rows.enumerate(start: rows.len() - node.rows.len()).map(((y, row)) => {
      let is-kept-whole = has-lists and row.all(cell => plain(cell).len() < 800)
      spanned(node, row, y, cell => {
        if writable and is-empty(cell) { blank } else if is-kept-whole { table.cell(breakable: false, inline(cell)) } else { inline(cell) }
      })
    }).join(default: ()),
  )
}

/// The narrowest cell that a child can write a number in.
#let narrowest-blank = 14mm
#let smallest-type = 7pt

/// Whether a table's first column says what each row is, as it does under a heading row or in a table on its side.
#let has-row-headings(node) = node.head.len() > 0 or node.rows.all(row => row.first().any(part => type(part) == dictionary and part.t == "strong"))

/// `inline` sets a cell's nodes. A table is cut into bands, each with the rows' headings, if it may not shrink enough:
/// in large print, when it is on its side and its cells would get too narrow to write in, or below the smallest type.
#let data-table(node, room, inline) = context {
  let is-filled-in = node.writable and node.head.len() == 0
  if node.rows.len() == 0 or node.align.len() < 2 or node.spans != () { return fitted-table(node, room, inline) }
  let may-shrink = not (is-filled-in or is-large())
  if may-shrink and fitting-size(all-rows(node), room) >= smallest-type { return fitted-table(node, room, inline) }
  let scale = if may-shrink { 0.6 } else { zoom() }
  let widths = narrowest-columns(all-rows(node)).map(letters => scale * (2.6mm * letters + 4.7mm))
  if not is-filled-in and widths.sum() <= room { return fitted-table(node, room, inline) }
  let first = if is-filled-in or has-row-headings(node) { 1 } else { 0 }
  let count = widths.len() - first
  let spare = room - calc.min(first * widths.first(), room / 2)
  let most = calc.max(1, calc.floor(spare / calc.max(if is-filled-in { narrowest-blank * zoom() } else { 0mm }, ..widths.slice(first))))
  let each = calc.ceil(count / calc.ceil(count / most))
  for band in range(first, widths.len()).chunks(each) {
    let cut(row) = if row == () { () } else { (range(first) + band).map(index => row.at(index)) }
    let cell-width = calc.min(spare / each, 0.85 * room / (each + 1))
    fitted-table(node + (align: cut(node.align), head: cut(node.head), rows: node.rows.map(cut), cell-width: cell-width), room, inline)
  }
}

// Bold and italic survive a black-and-white printer; colours turn pale.
#let code-theme = bytes({
  let entry(scope, key, value) = "<dict><key>scope</key><string>" + scope + "</string><key>settings</key><dict><key>" + key + "</key><string>" + value + "</string></dict></dict>"
  "<plist version=\"1.0\"><dict><key>settings</key><array><dict><key>settings</key><dict/></dict>"
  entry("keyword - keyword.operator, keyword.operator.logical, storage", "fontStyle", "bold")
  entry("comment", "fontStyle", "italic")
  entry("comment", "foreground", "#4d4d4d")
  "</array></dict></plist>"
})

/// Code or its output. Long lines get smaller type, and past that they wrap.
#let monospaced(source, room, language: none, ..frame) = context {
  let source = source.trim("\n", at: end)
  let longest = calc.max(1, ..source.split("\n").map(line => line.clusters().len()))
  let fitting = (room - 7mm) / (0.603 * longest)
  let least = if is-large() { large-size } else { smallest-type }
  show raw: set text(size: calc.max(least, calc.min(0.85 * text.size, fitting)))
  set par(leading: 0.65em)
  let code = raw(source, block: true, lang: language, theme: code-theme, tab-size: 4)
  // Typst's time grows with the square of a paragraph's lines.
  show raw: it => if it.lines.len() <= 200 { it } else { for lines in it.lines.chunks(100) { block(spacing: 0.65em, lines.join(linebreak())) } }
  if fitting < least { code = { show regex("[!-~]{32,}"): word => breakable-word(word.text); code } }
  block(width: 100%, inset: 3mm, ..frame, align(left, text(dir: ltr, code)))
}

#let listing(node, room) = monospaced(node.text, room, language: if node.language != "" { node.language }, stroke: hairline, radius: 1.5mm)

#let output(node, room) = monospaced(node.text, room, stroke: (
  left: (paint: luma(45%), thickness: 2pt, dash: if node.error { "dotted" } else { "solid" }),
))

/// A rough height for some nodes: enough to tell what can be kept on one page.
#let rough-height(nodes, room) = {
  let line = 6mm
  let height = 0mm
  for node in nodes {
    height += if type(node) == str { line * (node.len() * 2.2mm / room) }
    else if node.t == "drawings" {
      drawing-rows(node.items, room, pixel).map(row => calc.max(..row.map(cell => cell.last())) + 2 * line).sum(default: 0mm)
    }
    else if node.t == "table" { node.rows.map(row => 3mm + line + rough-height(row.join(default: ()), room)).sum(default: 0mm) + 2 * line }
    else if node.t in ("listing", "output") { 5mm * (node.text.split("\n").len() + 2 + node.text.len() / 160) }
    else if node.t == "steps" { node.items.len() * line + rough-height(node.items, room) }
    else if node.t in ("list", "choices") { node.items.len() * line + rough-height(node.items.join(default: ()), room) }
    else if node.t == "part" { line + 10mm * (node.blanks + node.choices).len() + rough-height(node.c, room - 35mm) }
    else if node.t == "space" { node.lines * 11mm }
    else if node.t in ("image", "puzzles", "question") { text-height / 2 }
    else if node.t == "math" { if node.block { line * (2 + node.mathml.matches("<mtr").len()) } else { 1mm } }
    else if node.t in ("em", "strong", "del", "link") { rough-height(node.c, room) }
    else if node.t == "code" { rough-height((node.text,), room) }
    else { line + rough-height(node.at("c", default: ()), room) }
  }
  height
}
