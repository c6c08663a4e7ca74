// A deck of cards to cut out. The data says where each card lies, in millimetres from the top left.

#import "style.typ": *
#import "faces.typ": bleed, card-face, pattern, pitch-for, strokes
#import "written-faces.typ": scales-of, written-face

#let (title, faces, sides, sheets, solid) = (data.title, data.faces, data.sides, data.sheets, data.solid)
#let (width, height) = (data.width * 1mm, data.height * 1mm)
#let side-margin = data.side_margin * 1mm

#show: styled.with(title: title, size: 8pt)
#set page(width: width, height: height, margin: 0mm)
#set par(leading: 0.5em)
#show heading.where(level: 1): set text(size: 8pt)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

/// Lengths that agree to a hundredth of a millimetre are one cut.
#let rounded(length) = calc.round(length, digits: 2)

/// Joins (from, to) spans that touch.
#let merged(spans) = {
  let joined = ()
  for (from, to) in spans.sorted() {
    if joined.len() > 0 and from <= joined.last().last() + 0.02 { joined.last().last() = to } else { joined.push((from, to)) }
  }
  joined
}

/// The cuts along one axis, as (position, from, to). Neighbours share theirs.
#let cuts(corners, across, along) = {
  let spans = (:)
  for (position, from) in corners {
    for edge in (position, position + across) {
      let key = str(rounded(edge))
      spans.insert(key, spans.at(key, default: ()) + ((from, from + along),))
    }
  }
  for (edge, pieces) in spans { merged(pieces).map(((from, to)) => (float(edge) * 1mm, from * 1mm, to * 1mm)) }
}

#let cut-lines(sheet, fronts) = {
  let upright = cuts(fronts.map(card => (card.x, card.y)), sheet.card_width, sheet.card_height)
  let level = cuts(fronts.map(card => (card.y, card.x)), sheet.card_height, sheet.card_width)
  let (xs, ys) = (upright.map(cut => cut.first()), level.map(cut => cut.first()))
  // The edge on the fold is folded, not cut.
  if sheet.side == "fold" { upright = upright.filter(((x, ..)) => calc.abs(x - width / 2) > 0.1mm) }
  strokes(upright.map(((x, from, to)) => ((x, from), (x, to))) + level.map(((y, from, to)) => ((from, y), (to, y))), 0.2mm + luma(45%))

  let marks(edge, outwards) = (edge + outwards * 1.5mm, edge + outwards * 6mm)
  let ends = (marks(calc.min(..xs), -1), ..if sheet.side != "fold" { (marks(calc.max(..xs), 1),) })
  strokes({
    for (x, ..) in upright { (marks(calc.min(..ys), -1), marks(calc.max(..ys), 1)).map(mark => mark.map(y => (x, y))) }
    for y in ys { ends.map(mark => mark.map(x => (x, y))) }
  }, 0.2mm + black)
}

#let bleeds(card) = card.back and faces.at(card.face).at("bleed", default: false)

/// Backs that run past the cut. Each is a window on one page-sized pattern, so there are no seams
/// and a card looks the same wherever the printer lands it.
#let bleeding-backs(sheet) = for (index, face) in faces.enumerate() {
  if not face.at("bleed", default: false) or face.value == 0 { continue }
  let cards = sheet.cards.filter(card => card.face == index and card.back)
  let windows = ()
  for y in cards.map(card => card.y).dedup().sorted() {
    for span in merged(cards.filter(card => card.y == y).map(card => (card.x, card.x + sheet.card_width))) {
      let last = windows.at(-1, default: none)
      if last != none and last.span == span and y - last.to < 0.02 { windows.last().to = y + sheet.card_height }
      else { windows.push((span: span, from: y, to: y + sheet.card_height)) }
    }
  }
  for window in windows {
    let x = calc.max(window.span.first() * 1mm - bleed, if sheet.side == "fold" { width / 2 } else { 0mm })
    let y = window.from * 1mm - bleed
    let size = (width: window.span.last() * 1mm + bleed - x, height: window.to * 1mm + bleed - y)
    at(x, y, if solid { block(..size, fill: rgb(face.fill)) } else {
      block(..size, fill: white, clip: true, at(-x, -y, block(width: width, height: height, pattern(face, width, height, pitch-for(sheet.card_width * 1mm)))))
    })
  }
}

/// A line that is 100 mm long only when the page is printed at full size, with inches beneath.
#let ruler = block(width: 100mm, height: 7mm, {
  let tick(x, length) = ((x, 4mm), (x, 4mm + length))
  strokes(
    (((0mm, 4mm), (100mm, 4mm)),)
      + range(101).map(n => tick(n * 1mm, if calc.rem(n, 10) == 0 { -2mm } else if calc.rem(n, 5) == 0 { -1.4mm } else { -0.8mm }))
      + range(4).map(n => tick(n * 1in, 1.6mm)),
    0.15mm + black,
  )
  set text(size: 5.5pt, dir: ltr)
  for n in range(11) { at(n * 10mm - 5mm, 0mm, box(width: 10mm, align(center, str(n * 10)))) }
  for n in range(1, 4) { at(n * 1in + 0.6mm, 5mm, str(n) + "″") }
})

#let millimetres(length) = str(calc.round(length, digits: 1)).replace(".", say("decimal-point"))

#let instructions(sheet, first) = {
  let name = shortened(title, 60)
  let size = say("deck-size", width: millimetres(sheet.card_width), height: millimetres(sheet.card_height))
  let which = dotted(say("deck-sheet", sheet: sheet.sheet, sheets: sheets), if sheet.side in ("front", "back") { say("deck-" + sheet.side) }, size)
  at(side-margin, 8mm, block(width: width - 2 * side-margin, grid(
    columns: (1fr, auto), column-gutter: 4mm, row-gutter: 1.8mm,
    if first { heading(level: 1, name) } else { text(weight: "bold", name) },
    text(weight: "bold", which),
    grid.cell(colspan: 2, if sheet.side == "back" { say("deck-cut-from-front") } else { say("deck-" + sides) }),
  )))
  if sheet.side != "back" {
    at(side-margin, height - 15.5mm, block(width: width - 2 * side-margin, grid(
      columns: (auto, 1fr), column-gutter: 6mm, align: horizon, pdf.artifact(ruler), say("deck-ruler"),
    )))
  }
}

#let face-name(face) = if face.kind == "plain" { face.name } else if face.kind == "dots" { say("deck-dots", dots: face.dots) } else { face.alt }

#let cards(sheet, scales) = {
  let (card-width, card-height) = (sheet.card_width * 1mm, sheet.card_height * 1mm)
  bleeding-backs(sheet)
  for card in sheet.cards {
    let face = faces.at(card.face)
    if bleeds(card) and not face.numeral { continue }
    let art = if face.kind == "written" { written-face(face, card-width, card-height, scales.at(int(card.back))) }
      else { card-face(face, card-width, card-height, solid, bleeds(card)) }
    at(card.x * 1mm, card.y * 1mm, if card.turned { rotate(180deg, art) } else { art })
  }
  let fronts = sheet.cards.filter(card => not card.back)
  if fronts.len() > 0 { cut-lines(sheet, fronts) }
  if sheet.side == "fold" {
    strokes((((width / 2, 18mm), (width / 2, height - 18mm)),), (thickness: 0.3mm, dash: (3mm, 1.2mm, 0.6mm, 1.2mm)))
  }
}

#let pages = data.pages

/// The cards of an author's own deck are all of one size.
#let (card_width: first-width, card_height: first-height, ..) = pages.first()

#context {
  let scales = scales-of(faces, first-width * 1mm, first-height * 1mm, sides != "single")
  for (index, sheet) in pages.enumerate() {
    pagebreak(weak: true)
    instructions(sheet, index == 0)
    let shown = sheet.cards.map(card => card.face).dedup().map(face => face-name(faces.at(face)))
    at(0mm, 0mm, figure(
      kind: image,
      alt: say("deck-cards", count: sheet.cards.len(), faces: shown.join("; ")),
      block(width: width, height: height, pdf.artifact(cards(sheet, scales))),
    ))
  }
}
